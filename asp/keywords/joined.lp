% Keywords that put more text on one spell, or carry a spell's text elsewhere.

%! splicing(Card, Cost)

% CR 702.102a: from the hand, both halves may be cast as one spell. CR 702.102c: for both mana costs.
halves(Card, Name, and(mana(One), mana(Two))) :-
    carries(Card, fuse), zone(Card, hand), card(Card, Name), printed(face(Name, 1), mana_cost(One)),
    printed(face(Name, 2), mana_cost(Two)).
method(Card, fuse, usual, Cost) :- halves(Card, _, Cost).
method_values(Card, fuse, fused(Name)) :- halves(Card, Name, _).
way(Player, Card, fuse, fused(Name), nothing) :- at_price(Player, Card, unpaid), halves(Card, Name, _).
wrong_face(fused(Name)) :- halves(_, Name, _), request(face(_)), not request(with(fuse)).
% CR 702.102b: it has the characteristics of both. CR 702.102d: the left half's instructions come first.
side(fused(Name), face(Name, 1)) :- asks_traits(fused(Name)).
right_half(Name, Trait) :- asks_traits(fused(Name)), printed(face(Name, 2), Trait).
trait(fused(Name), ability(id(Line + 20, Detail), Ability)) :-
    right_half(Name, ability(id(Line, Detail), Ability)).
trait(fused(Name), Trait) :-
    right_half(Name, Trait), Trait = (name(_); type(_); supertype(_); subtype(_, _); colour(_); mana_cost(_)).
price(Object, Side, Pips) :- shape(Object, fused(Name)), printed(face(Name, Side), mana_cost(Pips)).

% CR 702.47a: cards with splice in the caster's hand may add their text to a spell of that kind, each for its
% cost.
judges(Kind, on(Card)) :- splice_card(Card, Kind, _).
splice_card(Card, Kind, Cost) :-
    proposing(_), actor(Player), ability(Card, _, keyword(splice(Kind, Cost))), zone(Card, hand),
    owner(Card, Player).
may_splice(Card, Cost) :-
    splice_card(Card, Kind, Cost), proposing(Spell), is(Kind, on(Card), Spell),
    request(with(splice)) : request(with_only).
{ splicing(Card, Cost) } :- may_splice(Card, Cost).
:- may_splice(_, _), request(with(splice)), not splicing(_, _).
named_repeatable(splice) :- may_splice(_, _).
add(charged(Spell, splice(Card), Cost)) :- splicing(Card, Cost), proposing(Spell).
report(event("702.47a", splice(Card, Spell))) :- splicing(Card, _), proposing(Spell).
% CR 702.47b: the spell's own text comes first, and its caster orders the rest.
1 { splice_place(Card, 1..Count) } 1 :- splicing(Card, _), Count = #count { Other : splicing(Other, _) }.
:- splice_place(One, Place), splice_place(Two, Place), One < Two.
spliced_text(5000 + 100 * Place, Body) :- splice_place(Card, Place), ability(Card, _, spell(Body)).
then(modes_and_targets, announce(Line, Body), Spell) :- spliced_text(Line, Body), proposing(Spell).

% The texts of one spell must not number their targets alike.
joined_text(Line, Body) :- spliced_text(Line, Body).
joined_text(Line, Body) :- proposing(Spell), ability(Spell, id(Line, _), spell(Body)), spliced_text(_, _).
opened(Body) :- joined_text(_, Body).
slot_of_text(Line, Slot) :- joined_text(Line, Body), within(Body, targeting(Slot, _, _, _, _)).
unsupported(targets_of_joined_texts) :- slot_of_text(One, Slot), slot_of_text(Two, Slot), One < Two.

% CR 702.99a: a card with cipher may end by being exiled, encoded on a creature. A copy has no card.
add(program(Spell,
        line(9500,
            if(exists(and(self, card)),
                seq(choose(bearer, you, 0, 1, Own),
                if(exists(var(bearer)), seq(move(self, exile), encode), nothing)), nothing)))) :-
    proposing(Spell), offers(cipher), Own = and(in(battlefield), and(type(creature), controlled_by(you))).
% While it stays there, the creature's combat damage to a player lets its controller cast a copy for nothing.
then(next, apply(var(bearer), gain(triggered(battlefield, event(damage(combat), self, any, players), Recast)),
        while(exists(and(value(Card), in(exile))))), Spell) :-
    do(encode, Spell), latest(Spell, Card), zone(Card, exile),
    Recast = may(you, seq(copy_card(encoded, value(Card)), cast_now(you, var(encoded), unpaid))).
