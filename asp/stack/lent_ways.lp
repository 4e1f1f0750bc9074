% Keywords that an effect gives to spells and that offer another cost (CR 601.2b, 118.9), or that a spell gets
% for how it was paid for.

%! lent_way(Keyword): This keyword, which an effect lends to spells, offers an alternative cost.

% These are covered.
lent_way(Keyword) :-
    subject_to(_, spells_have(_, Keyword), _),
    Keyword = (prowl(_); freerunning(_); emerge(_); evoke(_); web_slinging(_)).

% CR 601.2a, 601.2b: the player may go by a keyword that the card will have once it is a spell.
on_loan(Card, Things, Context, Keyword) :-
    lent_way(Keyword), subject_to(Player, spells_have(Things, Keyword), Context), wants_to_cast(Player, Card).
tests_particular(Things, Context) :- on_loan(_, Things, Context, _).
will_have(Card, Keyword) :- on_loan(Card, Things, Context, Keyword), is(Things, Context, Card).
card_keyword(Card, Keyword) :- will_have(Card, Keyword), Keyword != emerge(own_mana_cost).
% CR 118.6: its cost may be the card's mana cost, if there is one.
card_keyword(Card, emerge(mana(Pips))) :- will_have(Card, emerge(own_mana_cost)), has(Card, mana_cost(Pips)).

% The card is judged as it is, so one that may be another spell, or is another player's, is refused.
unsupported(lent_keyword(Keyword)) :-
    on_loan(Card, _, _, Keyword), usual(_, Card), card(Card, Name), printed(face(Name, 2), _),
    not layout(Name, transform).
unsupported(lent_keyword(Keyword)) :-
    will_have(Card, Keyword), usual(Player, Card), wants_to_cast(Player, Card), not owner(Card, Player).

% CR 601.2i: a keyword that goes by the mana spent is gained once that is paid, before casting triggers.
then(total_cost(1), weigh_payment, Spell) :-
    mentions("paid_spells_have"; "first_paid_spell_has"), proposing(Spell).
when_paid(Spell, Condition, Keyword, Context) :-
    subject_to(Player, paid_spells_have(Condition, Keyword), Context), do(weigh_payment, Spell),
    actor(Player).
when_paid(Spell, Condition, Keyword, Context) :-
    subject_to(Player, first_paid_spell_has(Condition, Keyword), Context), do(weigh_payment, Spell),
    actor(Player), not uses(Player, paid_so(Condition), _).
need(Condition, Spell) :- when_paid(Spell, Condition, _, _).
add(lent(Spell, Context, Keyword)) :- when_paid(Spell, Condition, Keyword, Context), holds(Condition, Spell).
% The first such spell of a turn is noted, even before that effect's source is on the battlefield.
counted_payment(Spell, Condition) :-
    do(weigh_payment, Spell),
    printed(_, ability(_, continuous(_, _, rule(first_paid_spell_has(Condition, _))))).
need(Condition, Spell) :- counted_payment(Spell, Condition).
add(uses(Player, paid_so(Condition), 1)) :-
    counted_payment(Spell, Condition), holds(Condition, Spell), actor(Player).
