% Keywords that let a card be cast from its owner's graveyard.
% Most derive method(Card, Keyword, graveyard, Cost).

% CR 702.34a: flashback has a cost of its own.
method(Card, flashback, graveyard, Cost) :- card_keyword(Card, flashback(Cost)).
% CR 702.34a, 702.133a: with flashback or jump-start, the spell must be an instant or a sorcery.
illegal("702.34a", not_that_way(Spell)) :-
    proposing(Spell), paid(Spell, (flashback; jump_start)), not has(Spell, type(instant)),
    not has(Spell, type(sorcery)).
% CR 702.34a, 702.127a, 702.133a, 702.180a: a spell cast with flashback, aftermath, jump-start or harmonize is
% exiled wherever else it would go from the stack.
exiled_from_stack(Spell) :-
    lists_replacements, paid(Spell, (flashback; jump_start; harmonize)), zone(Spell, stack).
exiled_from_stack(Spell) :- lists_replacements, ability(Spell, _, keyword(aftermath)), zone(Spell, stack).
replacement_effect(rule("702.34a", Spell), on(Spell), event(moves(stack, anywhere), self, any, any),
        to_zone(exile)) :-
    exiled_from_stack(Spell).

% CR 702.81a: retrace adds the discard of a land.
method(Card, retrace, graveyard,
        and(own_mana_cost,
            seq(choose(fuel, you, 1, 1, and(in(hand), and(type(land), owned_by(you)))),
                discard(var(fuel))))) :-
    card_keyword(Card, retrace).

% CR 702.127a: a half with aftermath is cast from a graveyard and from nowhere else.
way(Player, Card, normal, Face, own_mana_cost) :-
    wants_to_cast(Player, Card), card_keyword(Card, aftermath), zone(Card, graveyard), owner(Card, Player),
    spell_side(Card, Face), printed(Face, ability(_, keyword(aftermath))).
illegal("702.127a", only_from_graveyard(Spell)) :-
    proposing(Spell), ability(Spell, _, keyword(aftermath)), not paid(Spell, cast_from(graveyard)).

% CR 702.133a: jump-start adds the discard of any card.
method(Card, jump_start, graveyard,
        and(own_mana_cost, seq(choose(fuel, you, 1, 1, and(in(hand), owned_by(you))), discard(var(fuel))))) :-
    card_keyword(Card, jump_start).

% CR 702.138a: escape has a cost of its own.
method(Card, escape, graveyard, Cost) :- card_keyword(Card, escape(Cost)).

% CR 702.146a: disturb casts the back face.
method(Card, disturb, graveyard, Cost) :- card_keyword(Card, disturb(Cost)).
method_values(Card, disturb, face(Name, 2)) :- card_keyword(Card, disturb(_)), card(Card, Name).

% CR 702.180a: harmonize may also tap a creature, whose power comes off the cost.
method(Card, harmonize, graveyard, and(Cost, tap(var(accompanist)))) :- card_keyword(Card, harmonize(Cost)).
then(preliminaries,
        choose(accompanist, you, 0, 1,
            and(in(battlefield), and(type(creature), and(non(tapped), controlled_by(you))))),
        Spell) :-
    proposing(Spell), paid(Spell, harmonize).
discount(harmonize, Power) :-
    totalling(Spell), bound(Spell, accompanist, Creature), has(Creature, power(Power)).

% CR 702.187b: mayhem, on the turn that its owner discarded it.
method(Card, mayhem, graveyard, Cost) :-
    card_keyword(Card, mayhem(Cost)), history(happened(discarded, Card, _, _, _), _).
rules_recall(this_turn, discarded) :- mentions("mayhem").
% CR 702.187c: without a cost, it is simply played.
may_play_card(Player, Card) :-
    asks_about(Player, Card), ability(Card, _, keyword(mayhem)), zone(Card, graveyard),
    history(happened(discarded, Card, Player, _, _), _).
