% Some mana may be spent as though it were of another colour (CR 609.4b). paying.lp has the effects that
% allow this for all mana.

%! passed_off(Type, Number, Key): The plan counts this much more, or less, mana as being of the type.

% An effect may allow it for one type in every payment.
may_pass_as(From, Limit, To) :-
    paying_mana(Player), subject_to(Player, spend_as(From, To), _), on_hand(From, Limit).
% A rider may allow it for one spell: for colourless mana, or for mana from snow sources.
subject(Things) :- do(any_colour_from(Things, _), _).
add(paid(Spell, loose(Which))) :- do(any_colour_from(Things, Which), _), among(Things, Spell).
loose_mana(Which) :- do(pay_mana(casting), Spell), paid(Spell, loose(Which)).
may_pass_as(c, Limit, Colour) :- loose_mana(c), on_hand(c, Limit), colour(Colour).
may_pass_as(Type, snow, Colour) :- loose_mana(snow), on_hand(Type, snow), colour(Colour).
% CR 107.4h: mana that is snow and has another limit too is not supported.
unsupported(snow_mana_with_other_marks) :-
    loose_mana(snow), limit_on_hand(limited(_, Source); from(Source); shielding(_, _, Source)),
    has(Source, supertype(snow)).

% An effect may allow it for one colour, for the abilities of some sources or for those that it gives.
wild_for(Colour, Things, Context) :-
    do(pay_mana(activating), _), actor(Player), subject_to(Player, spend_as_any_on(Colour, Things), Context).
tests_particular(Things, Context) :- wild_for(_, Things, Context).
wild_colour(Colour) :-
    wild_for(Colour, Things, Context), context(Ability), bound(Ability, self, Source),
    is(Things, Context, Source).
wild_colour(u) :-
    do(pay_mana(activating), Ability), origin(Ability, key(_, id(0, borrowed(_, _, _, blue_as_any_price)))).
may_pass_as(From, Limit, Colour) :- wild_colour(From), on_hand(From, Limit), colour(Colour).
any_type_may_matter :- wild_colour(_).

% CR 602.2b: an ability's own text may allow only mana of some colour to be spent on it.
not_an_instruction(Key) :- item(Key, paid_only_with(_)).
add(bound(Context, only_colours, Values)) :- item(_, paid_only_with(Values)), context(Context).
colour_limit(Values) :-
    mentions("paid_only_with"), do(pay_mana(_), Context), bound(Context, only_colours, Values).
subject(Values) :- colour_limit(Values).
:- colour_limit(Values), spends(Type, _, Number), Number > 0, not among(Values, Type).
any_type_may_matter :- colour_limit(_).

% The plan says how much of what it spends passes for each colour that is called for.
1 { passes_as(From, Limit, To, 0..Total) } 1 :-
    may_pass_as(From, Limit, To), plans, From != To, Limit != aid, spendable(Limit), owed(Total),
    mana_due((To; hybrid(To, _); hybrid(_, To)), _).
:- passes_as(From, Limit, _, _), spends(From, Limit, Spent),
   #sum { Number, To : passes_as(From, Limit, To, Number) } > Spent.
% That mana then counts as the one colour, and not as the other.
passed_off(To, Number, from(From, Limit)) :- passes_as(From, Limit, To, Number).
passed_off(From, -Number, to(To, Limit)) :- passes_as(From, Limit, To, Number).

% Machinery. A payment then tries every type of mana, and pays for each filter by itself.
any_type_may_matter :- paying_mana(Player), subject_to(Player, spend_as(_, _), _).
any_type_may_matter :- loose_mana(_).
elaborate_filter(Object, Id) :-
    filter_cost(Object, Id, _), paying_mana(Player), subject_to(Player, spend_as(_, _), _).
