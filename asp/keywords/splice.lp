% Splice (CR 702.47).

%! splicing(Card, Cost): In this branch the card is spliced onto the spell that is being cast, for that cost.

% CR 702.47a: any cards with splice in the caster's hand may add their text to a spell of that kind.
splice_card(Card, Kind, Cost) :-
    proposing(_), actor(Player), ability(Card, _, keyword(splice(Kind, Cost))), zone(Card, hand),
    owner(Card, Player).
tests_particular(Kind, on(Card)) :- splice_card(Card, Kind, _).
may_splice(Card, Cost) :-
    splice_card(Card, Kind, Cost), proposing(Spell), is(Kind, on(Card), Spell),
    request(with(splice)) : request(with_only).
{ splicing(Card, Cost) } :- may_splice(Card, Cost).
% CR 702.47a: each adds its cost to the spell's.
add(charged(Spell, splice(Card), Cost)) :- splicing(Card, Cost), proposing(Spell).
report(event("702.47a", splice(Card, Spell))) :- splicing(Card, _), proposing(Spell).

% CR 702.47b: the spell's own text comes first, and its caster orders the rest.
1 { splice_place(Card, 1..Count) } 1 :- splicing(Card, _), Count = #count { Other : splicing(Other, _) }.
:- splice_place(One, Place), splice_place(Two, Place), One < Two.
spliced_text(5000 + 100 * Place, Body) :- splice_place(Card, Place), ability(Card, _, spell(Body)).
then(modes_and_targets, announce(Line, Body), Spell) :- spliced_text(Line, Body), proposing(Spell).

% CR 702.47d: targets are chosen for the added text too. Each text numbers its own targets from the start.
joined_text(Line, Body) :- spliced_text(Line, Body).
joined_text(Line, Body) :- proposing(Spell), ability(Spell, id(Line, _), spell(Body)), spliced_text(_, _).
opened(Body) :- joined_text(_, Body).
slot_of_text(Line, Slot) :- joined_text(Line, Body), within(Body, targeting(Slot, _, _, _, _)).
% Two texts that number a target alike are not covered.
unsupported(targets_of_joined_texts) :- slot_of_text(One, Slot), slot_of_text(Two, Slot), One < Two.

% Machinery. A script that says "with splice" splices some card.
:- may_splice(_, _), request(with(splice)), not splicing(_, _).
named_repeatable(splice) :- may_splice(_, _).
