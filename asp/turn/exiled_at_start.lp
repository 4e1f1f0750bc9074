% A position may say that a card is exiled with a permanent. Where that permanent exiles cards only until it
% leaves the battlefield (CR 610.3), the card is due back then, in the zone that the ability takes cards from.

% The permanent may have lost the ability since, or turned its other face up.
holds_in_exile(Source, Card) :-
    starting, mentions("exile_until_leaves"), link(Source, exiled, Card),
    not exiled_until_leaves(Source, Card, _).
holder_ability(Source, Ability) :- holds_in_exile(Source, _), ability(Source, _, Ability).
holder_ability(Source, Ability) :-
    holds_in_exile(Source, _), card(Source, Name), printed(face(Name, _), ability(_, Ability)).
% Its instructions are those of its abilities, and of the reflexive abilities that they make (CR 603.12).
holder_body(Source, Body) :-
    holder_ability(Source, (triggered(battlefield, _, Body); activated(battlefield, _, Body))).
holder_body(Source, Inner) :- holder_body(Source, Body), within(Body, reflexive(Inner)).
opened(Body) :- holder_body(_, Body).

% CR 610.3: what it exiles is described by that instruction, or where those cards were targeted or chosen.
takes_away(Source, Body, Things) :- holder_body(Source, Body), within(Body, exile_until_leaves(Things)).
takes_away(Source, Body, Things) :-
    takes_away(Source, Body, target(Slot)), within(Body, targeting(Slot, _, _, Things, _)).
takes_away(Source, Body, Things) :-
    takes_away(Source, Body, var(Name)),
    within(Body, (choose(Name, _, _, _, Things); remember(Name, Things))).
takes_away(Source, Body, (One; Two)) :- takes_away(Source, Body, (and(One, Two); or(One, Two))).
takes_away(Source, Body, Things) :- takes_away(Source, Body, except(Things, _)).
% The description names a zone, unless it is of something in combat or of what has just entered.
taken_from(Source, Zone) :- takes_away(Source, _, in(Zone)).
taken_from(Source, battlefield) :- takes_away(Source, _, (host; attacking; blocking)).
taken_from(Source, battlefield) :-
    takes_away(Source, Body, var(object; other)),
    holder_ability(Source, triggered(_, event(Kind, _, _, _), Body)),
    Kind = (enters; attacks; blocks_creature; damage(combat)).

% The position leaves it open if that is not one zone, or if the permanent also exiles cards for good.
return_unsaid(Source) :- takes_away(Source, _, _), #count { Zone : taken_from(Source, Zone) } != 1.
return_unsaid(Source) :-
    takes_away(Source, _, _), holder_body(Source, Body), within(Body, move(Things, exile)), Things != self.
% CR 610.3: otherwise the card will go back there.
add(exiled_until_leaves(Source, Card, Zone)) :-
    holds_in_exile(Source, Card), taken_from(Source, Zone), not return_unsaid(Source).
% What was left open matters only when the permanent leaves.
add(exiled_until_leaves(Source, Card, unsaid)) :- holds_in_exile(Source, Card), return_unsaid(Source).
undecided(exiled_how(Card)) :- vanishes(Source), exiled_until_leaves(Source, Card, unsaid), zone(Card, exile).
