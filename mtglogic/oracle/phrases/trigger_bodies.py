"""Wording that recurs in the conditions and instructions of triggered abilities."""

from __future__ import annotations

from dataclasses import replace

from mtglogic.oracle.builders.abilities import base_size
from mtglogic.oracle.builders.clauses import actions, by, followed_by, payable, statements
from mtglogic.oracle.builders.descriptions import BATTLEFIELD, OPPONENTS, unzoned, without
from mtglogic.oracle.builders.events import event
from mtglogic.oracle.builders.lists import all_of, just, one_of
from mtglogic.oracle.builders.mentions import IT, THAT_PLAYER, THEM, THEY, choice, each, pronoun, without_mention, zoned
from mtglogic.oracle.engine.templates import Span, builder, slot
from mtglogic.oracle.engine.trees import Draft, Several, find, find_nodes, has, items, join, named, t, with_arg
from mtglogic.oracle.grammar import phrases, rule
from mtglogic.oracle.nodes import (
    ACTOR,
    OBJECT,
    PLAYER,
    PLAYERS,
    Choosing,
    Clause,
    If,
    Mention,
    Payment,
    Reference,
    Steps,
    Target,
)
from mtglogic.oracle.sorts import Amount, Changes, Condition, Costs, Data, Instruction, Things
from mtglogic.oracle.values import Counters, Size


@builder
def _attacking(defender: Things) -> Things:
    """CR 508.6."""
    return t.and_(OPPONENTS, t.controller(t.and_(BATTLEFIELD, t.attacking(defender))))


@builder
def _random_opponent(span: Span) -> Mention:
    return choice(span, PLAYER, t.any, t.choose_random(span.start, t.you, 1, OPPONENTS))


@builder
def _size_of(model: Things) -> Changes:
    return base_size.run(Size(t.sum(t.power, model), t.sum(t.toughness, model)))


@builder
def _one_kind_of(holder: Things, options: Several[Counters]) -> Instruction:
    return one_of(ACTOR, [t.put_counters(holder, one.kind, one.amount) for one in options.members])


@builder
def _counter(kind: Data) -> Counters:
    return Counters(kind, 1)


@builder
def _may_pay(span: Span, cost: Costs) -> Clause:
    return Clause(span.start, span.end, t.you, t.may(t.you, Payment(by.run(t.you, cost))))


@builder
def _colours_spent_on(spell: Things) -> Amount:
    spent = [t.compare(t.mana_spent(spell, t.value(colour)), t.gt, 0) for colour in (t.w, t.u, t.b, t.r, t.g)]
    return join("plus", [t.when(condition, 1, 0) for condition in spent])


@builder
def _greater(first: Amount, second: Amount) -> Amount:
    return t.when(t.compare(first, t.gt, second), first, second)


@builder
def _card_of(spell: Things) -> Things | None:
    return without(spell, t.spell) if t.spell in items(spell) and not has(spell, "cast_from", "controlled_by") else None


@builder
def _surplus(things: Things) -> Amount:
    return t.when(t.exists(things), t.minus(t.count(things), 1), 0)


phrases(
    "players",
    {
        "each opponent attacking that player": each(PLAYERS, _attacking(THAT_PLAYER)),
        "each of <player>'s opponents": each(PLAYERS, t.opponents(slot.player)),
    },
)
phrases("one_recipient", {"an opponent chosen at random": _random_opponent()})
phrases("known", {"that mount or vehicle": pronoun(OBJECT, "permanent")})
phrases("population", {"them": THEM})
phrases(
    "measure",
    {
        "their total <stat>": t.sum(slot.stat, THEM),
        "the greatest power and/or toughness among <population>": _greater(
            t.greatest(t.power, slot.population), t.greatest(t.toughness, slot.population)
        ),
    },
)
phrases(
    "counted",
    {
        "<one> beyond the first": _surplus(slot.one),
        "color of mana spent to cast that spell": _colours_spent_on(without_mention(pronoun(OBJECT, "spell"))),
        "player who discarded a card this turn": t.count(t.actors(t.this_turn(event(t.discarded)))),
    },
)
phrases("token_kind", {"walker token[s]": t.predefined("Walker")})
phrases(
    "duration",
    {
        "until <self> leaves the battlefield": t.while_(t.exists(t.and_(t.self, BATTLEFIELD))),
        "for as long as they're the monarch": t.while_(t.exists(t.and_(THEY, t.monarch))),
    },
)
phrases(
    "one_castable",
    {"(a|an) <one> <source_zone> <last_modifier>": all_of(slot.source_zone, _card_of(slot.one), slot.last_modifier)},
)
for _category, _noun in (("counted", "one"), ("counted_plural", "many")):
    phrases(
        _category,
        {
            f"<things:{_noun}> they've cast this turn": t.count(
                t.objects(t.this_turn(event(t.cast, unzoned(slot.things), player=THEY)))
            )
        },
    )
phrases(
    "fact",
    {
        "<own> is in the command zone or on the battlefield": zoned(
            t.anywhere, t.exists(t.and_(slot.own, t.or_(t.in_(t.command), BATTLEFIELD)))
        ),
        "it's the <ordinal> time": t.compare(t.resolutions, t.eq, slot.ordinal),
        "<known> attacked this combat": t.exists(t.and_(slot.known, t.attacked_this_combat)),
        "<known> attacked or blocked this combat": t.exists(
            t.and_(slot.known, t.or_(t.attacked_this_combat, t.blocked_this_combat))
        ),
        "(a|an) <first:kind> and (a|an) <second:kind> attacked this combat": t.both(
            t.exists(t.and_(slot.first, t.attacked_this_combat)), t.exists(t.and_(slot.second, t.attacked_this_combat))
        ),
        "your team controls another <one>": t.exists(
            t.except_(t.and_(slot.one, t.controlled_by(t.except_(t.players, OPPONENTS))), t.self)
        ),
        "<known> has greater power or toughness than <self>": t.exists(
            t.and_(
                slot.known,
                t.or_(
                    t.stat(t.power, t.gt, t.sum(t.power, t.self)), t.stat(t.toughness, t.gt, t.sum(t.toughness, t.self))
                ),
            )
        ),
        "<known> has the greatest power or is tied for greatest power among <many>": t.exists(
            t.and_(slot.known, t.stat(t.power, t.ge, t.greatest(t.power, slot.many)))
        ),
        "<known> didn't have <feature>": t.none(t.and_(slot.known, slot.feature)),
        "<known> is put into a graveyard this way": t.exists(
            t.this_way(event(t.moves(t.battlefield, t.graveyard), slot.known))
        ),
        "<known> (is|'s) attacking (a|an) <one>": t.exists(t.and_(slot.known, t.attacking(slot.one))),
    },
)
phrases(
    "past",
    {
        "that player had another <one> enter the battlefield under their control": t.compare(
            t.count(t.this_turn(event(t.enters, unzoned(slot.one), THAT_PLAYER))), t.ge, 2
        ),
        "you attacked with a token": t.exists(t.this_turn(event(t.attacks, t.token, t.you))),
        "you attacked with a commander": t.exists(t.this_turn(event(t.attacks, t.commander, t.you))),
    },
)
phrases(
    "token_entry",
    {
        "tapped and attacking <player> or a planeswalker they control": t.and_(
            t.tapped, t.attacking(t.side_of(slot.player))
        )
    },
)
phrases(
    "tokens",
    {"<count> <token_kind> and that's <token_entry>": t.create(ACTOR, slot.count, slot.token_kind, slot.token_entry)},
)
phrases(
    "opening",
    {
        "at the beginning of each of your main phases": t.either(
            event(t.begins(t.main1), player=t.you), event(t.begins(t.main2), player=t.you)
        )
    },
)
phrases(
    "last_clause",
    {
        "you may pay <payment> and <do>": _may_pay(t.and_(slot.payment, payable(slot.do))),
        "you may <do> or pay <payment>": _may_pay(t.either_cost(payable(slot.do), slot.payment)),
    },
)
phrases("caused", {"<players> <do_all>": by(slot.players, slot.do_all)})
actions(
    {
        "choose an opponent at random": Choosing(_random_opponent()),
        "choose new targets for (that|the) spell": t.retarget(ACTOR, pronoun(OBJECT, "spell")),
        "copy <single> , except the copy is <form>": t.copy_spell(ACTOR, slot.single, t.same_targets, slot.form),
        "investigate <that_many> times": t.investigate(ACTOR, slot.that_many),
        "double its power <duration>": t.apply(IT, t.pump(t.own(t.power), 0), slot.duration),
        "double its power and toughness <duration>": t.apply(
            IT, t.pump(t.own(t.power), t.own(t.toughness)), slot.duration
        ),
        "double the power of <group> <duration>": t.apply(slot.group, t.pump(t.own(t.power), 0), slot.duration),
        "change <first:single>'s base power and toughness to <second:single>'s power and toughness <duration>": t.apply(
            slot.first, _size_of(slot.second), slot.duration
        ),
        "change the base power and toughness of <things> to <single>'s power and toughness <duration>": t.apply(
            slot.things, _size_of(slot.single), slot.duration
        ),
        "put your choice of <first:counters> or <second:counters> on <single>": _one_kind_of(
            slot.single, just(slot.first, slot.second)
        ),
        "put your choice of a <first:counter_kind> , <second:counter_kind> , or <third:counter_kind> counter on "
        "<single>": _one_kind_of(slot.single, just(_counter(slot.first), _counter(slot.second), _counter(slot.third))),
    }
)
statements(
    {
        "<possessor> base power become[s] equal to <amount> <duration>": t.apply(
            slot.possessor, t.base_power(slot.amount), slot.duration
        ),
        "the base power and toughness of <things> become[s] <size> <duration>": t.apply(
            slot.things, base_size(slot.size), slot.duration
        ),
        "<whose> life total become <amount>": t.set_life(slot.whose, slot.amount),
        "during any turn <past> , you may play <playable>": t.ongoing(
            t.provided(slot.past, t.you), t.rule(t.may_play(slot.playable)), t.forever
        ),
    }
)


@rule("steps", "<steps> <others:players> does the same .")
def _likewise(steps: Steps, others: Things) -> Steps | None:
    last = steps.last
    if not isinstance(last, Clause) or has(last, Target, Reference):
        return None
    if not named(last.verb, "create", "draw", "gain_life"):
        return None
    return followed_by.run(steps, replace(last, actor=others, verb=with_arg(last.verb, 0, others)))


@rule("steps", "<steps> if you (don't|didn't) put (it|the card|a card) <_:place> [this way] , <sentence>")
def _if_left_on_top(steps: Steps, sentence: Instruction) -> Steps | None:
    """The one card that was looked at is then still in the library."""
    tops = set(find(steps, "top"))
    if len(tops) != 1 or (top := tops.pop()).args[2] != 1 or len(find(steps, "put", "move")) != 1:
        return None
    return followed_by.run(steps, If(t.exists(t.and_(t.var(top.args[0]), t.in_(t.library))), sentence))


@rule("steps", "<steps> put the rest on the bottom of your library in a random order .")
def _those_not_cast(span: Span, steps: Steps) -> Steps | None:
    """Of the cards that were looked at, one may have been cast."""
    tops = set(find(steps, "top"))
    if len(tops) != 1 or not has(steps.last, "cast_now") or has(steps, "move", "put"):
        return None
    rest = t.and_(t.var(tops.pop().args[0]), t.in_(t.library))
    return followed_by.run(steps, Clause(span.end - 1, span.end, t.you, t.move(rest, t.library_bottom_random)))


@rule("steps", "<steps> if it doesn't , <sentence>")
def _if_it_lacks(steps: Steps, sentence: Instruction) -> Steps | None:
    """After "if it has", this is the other case."""
    match steps.last:
        case Draft("if", (Draft("exists") as condition, then, t.nothing)) if has(condition, "with_counter", "counters"):
            return steps.with_last(t.if_(condition, then, sentence))
    return None


@rule("qualified", "if <condition> , remove (those counters|them|them all) and <chain>")
def _cashing_in(condition: Condition, chain: Instruction) -> Instruction | None:
    """ "Those counters" are the ones that the condition has counted."""
    match condition:
        case Draft("compare", (Draft("sum", (Draft("counters", (kind,)), holder)), t.ge, _)) | Draft(
            "exists", (Draft("and", (holder, Draft("stat", (Draft("counters", (kind,)), t.ge, _)))),)
        ):
            start = min(one.start for one in find_nodes(chain, Clause))
            removal = Clause(start - 1, start - 1, t.you, t.remove_counters(holder, kind, t.all))
            return If(condition, t.seq(removal, chain))
    return None
