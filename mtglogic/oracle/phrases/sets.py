"""Several things that are picked out together: "cards with different names", targets that share one zone."""

from __future__ import annotations

from dataclasses import replace

from mtglogic.oracle.builders.descriptions import BATTLEFIELD, located
from mtglogic.oracle.builders.lists import all_of, just, several
from mtglogic.oracle.builders.mentions import (
    choice_step,
    declared,
    each,
    more_than_one,
    picked,
    targeted,
    together,
    with_step,
)
from mtglogic.oracle.engine.templates import Span, builder, slot
from mtglogic.oracle.engine.trees import Several, Tree, has, items, join, named, t, with_arg
from mtglogic.oracle.grammar import phrases, rule
from mtglogic.oracle.nodes import OBJECT, OBJECTS, Jointly, Mention, Target, every
from mtglogic.oracle.sorts import Relation, Stat, Things
from mtglogic.oracle.values import ONE, Bound, Noun, Range

CANDIDATE = t.var("candidate")
"""Each thing in turn, in a description that `satisfying` holds."""


@builder
def _placed(things: Things) -> Things | None:
    return things if located(things) else None


@builder
def _optional(number: Range) -> Range | None:
    """A selection with a relation must be one that may take nothing."""
    return number if number.least == 0 and number.most != 1 else None


@builder
def _not_by_total(relation: Relation) -> Relation | None:
    """Targets with a limit on their total have a phrase of their own."""
    return None if named(relation, "total_at_most") else relation


@builder
def _unplaced_card(things: Things) -> Things | None:
    return things if t.card in items(things) and not located(things) else None


@builder
def _graveyards_of(span: Span, number: Range) -> Things:
    players = Target(span.start + 1, number.least, number.most, t.players)
    return each.run(span, OBJECTS, t.and_(t.in_(t.graveyard), t.owned_by(players)))


phrases(
    "joint_relation",
    {
        "with different names": t.none_share(t.name),
        "with different <stats>": t.all_differ(slot.stats),
        "with different controllers": t.one_per_controller,
        "with equal <stat>": t.all_equal(slot.stat),
        "with total <stat> <number> or less": t.total_at_most(slot.stat, slot.number),
        "that share a <aspect>": t.sharing(slot.aspect),
        "that share no creature types": t.none_share(t.creature_type),
        "that [each] have different names": t.none_share(t.name),
    },
)
phrases(
    "targets",
    {
        "<range> target <any_many> <joint_relation> [<whereabouts>]": targeted(
            OBJECT,
            more_than_one(slot.range),
            Jointly(
                _placed(all_of(slot.whereabouts.default(t.any), slot.any_many)), _not_by_total(slot.joint_relation)
            ),
        )
    },
)
phrases(
    "pick",
    {
        "<range> <any_many> <joint_relation> [<whereabouts>]": picked(
            _optional(slot.range),
            all_of(slot.whereabouts.default(t.any), slot.any_many, t.jointly(slot.joint_relation)),
        )
    },
)
phrases(
    "card_target",
    {
        "target <any_one>": targeted(OBJECT, ONE, _unplaced_card(slot.any_one)),
        "up to one target <any_one>": targeted(OBJECT, Range(0, 1), _unplaced_card(slot.any_one)),
    },
)
phrases(
    "card_targets",
    {
        "<first:card_target> [,] and <second:card_target>": just(slot.first, slot.second),
        "<card_target> , <card_targets>": several(just(slot.card_target), slot.card_targets),
    },
)
phrases("moved", {"<range> target players ' graveyards": _graveyards_of(slot.range)})


@rule("sought", "<found:sought> <relation:joint_relation> [<test:modifier>]")
def _sought_jointly(found: Mention, relation: Relation, test: Things | None) -> Mention | None:
    search = choice_step(found)
    if not named(search, "search") or search.args[3] == 1 or has(search, "jointly"):
        return None
    return with_step(found, with_arg(with_arg(search, 2, 0), -1, every(search.args[-1], test, t.jointly(relation))))


@rule("things", "<targets:card_targets> <whereabouts>")
def _all_from(span: Span, targets: Several[Mention], whereabouts: Things) -> Things | None:
    """A zone after the last of several targets is that of them all."""
    if has(whereabouts, Target):
        return None
    first, *rest = (
        replace(one, shown=replace(declared(one), things=every(whereabouts, declared(one).things)))
        for one in targets.members
    )
    return together.run(span, first, join("or", rest))


def _permanents_satisfying(noun: Noun, condition: Tree) -> Noun | None:
    if noun.place != BATTLEFIELD or noun.closed:
        return None
    return replace(noun, tests=every(noun.tests, t.satisfying(*CANDIDATE.args, t.battlefield, condition)))


@rule("noun", "<noun> with total power and toughness <bound>")
def _by_total_size(noun: Noun, bound: Bound) -> Noun | None:
    total = t.plus(t.sum(t.power, CANDIDATE), t.sum(t.toughness, CANDIDATE))
    return _permanents_satisfying(noun, t.compare(total, bound.relation, bound.amount))


@rule("noun", "<noun> with <stat> of the chosen quality")
def _by_parity(noun: Noun, stat: Stat) -> Noun | None:
    number = t.sum(stat, CANDIDATE)
    is_even = t.compare(t.times(2, t.half(t.down, number)), t.eq, number)
    even, odd = (t.exists(t.and_(t.choice(t.chosen_word), t.value(word))) for word in ("even", "odd"))
    return _permanents_satisfying(noun, t.either(t.both(even, is_even), t.both(odd, t.unless(is_even))))
