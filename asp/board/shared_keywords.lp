% Having the keywords that other objects have (CR 702.1c).

% CR 613.1f: it happens in layer 6, where those objects are found as for borrowed abilities (borrowing.lp).
layer_of(Effect, gain_keywords(Things, Names), abilities) :-
    in_view(abilities), change(Effect, gain_keywords(Things, Names)).
borrowing(Effect, Context, Things, keywords(Names)) :-
    pending(Effect, gain_keywords(Things, Names)), effect(Effect, Context, _, _).
listed(Names) :- pending(_, gain_keywords(_, Names)).

% CR 702.1c: a keyword that is named is gained in each variant that one of them has.
on_show(Effect, Names, Keyword) :-
    borrows_from(Effect, Lender, keywords(Names)), ability(Lender, _, keyword(Keyword)).
variant_of(Keyword, Keyword) :- on_show(_, _, Keyword).
variant_of(hexproof_from(Things), hexproof) :- on_show(_, _, hexproof_from(Things)).
variant_of(protection(Things), protection) :- on_show(_, _, protection(Things)).
variant_of(landwalk(Things), landwalk) :- on_show(_, _, landwalk(Things)).
variant_of(trample_over_planeswalkers, trample) :- on_show(_, _, trample_over_planeswalkers).
% Each object that the effect applies to gains them.
does(Effect, Object, gain(keyword(Keyword))) :-
    on_show(Effect, Names, Keyword), variant_of(Keyword, Name), part(Names, Name), affects(Effect, Object).
data(protection; landwalk).

% The abilities of an unknown card are not known.
depends_on_hidden(Lender) :- borrows_from(_, Lender, _), hidden(Lender).
