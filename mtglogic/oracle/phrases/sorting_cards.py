"""Dealing out cards that were revealed, milled or moved earlier in the same effect."""

from __future__ import annotations

from mtglogic.oracle.builders.clauses import actions, by, statements
from mtglogic.oracle.builders.descriptions import done_to, located, only_permanents, unzoned
from mtglogic.oracle.builders.events import event
from mtglogic.oracle.builders.lists import all_of, in_order, one_of
from mtglogic.oracle.builders.mentions import (
    AMONG_THEM,
    IT,
    THE_REST,
    THEY,
    again,
    all_those,
    choice,
    choice_step,
    each,
    picked,
    placed,
    with_step,
    within,
)
from mtglogic.oracle.engine.templates import Span, builder, slot
from mtglogic.oracle.engine.trees import has, items, named, t, with_arg
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.nodes import ACTOR, OBJECTS, Choosing, Mention, Reference, Target, every
from mtglogic.oracle.sorts import Amount, Instruction, Things, Zone
from mtglogic.oracle.values import ONE, Arranged, Range

_BURIED, _DIED = t.moves(t.anywhere, t.graveyard), t.moves(t.battlefield, t.graveyard)


@builder
def _either_place(chooser: Things, thing: Things, first: Zone, second: Zone) -> Instruction:
    return one_of(chooser, [t.move(thing, first), t.move(thing, second)])


@builder
def _both_from(first: Mention, second: Mention, zone: Things) -> Things | None:
    """A zone after the second of two choices is that of both, and one card cannot be both."""
    one, two = choice_step(first), choice_step(second)
    if not named(one, "choose") or not named(two, "choose") or has(zone, Reference, Target):
        return None
    if any(t.card not in items(step.args[-1]) or located(step.args[-1]) for step in (one, two)):
        return None
    others = t.except_(every(zone, two.args[-1]), first.referent)
    return t.or_(
        with_step(first, with_arg(one, -1, every(zone, one.args[-1]))), with_step(second, with_arg(two, -1, others))
    )


@builder
def _some_from_anywhere(span: Span, owner: Things, most: Amount, things: Things) -> Instruction | None:
    if t.card not in items(things):
        return None
    zones = t.or_(t.in_(t.graveyard), t.or_(t.in_(t.hand), t.in_(t.library)))
    step = t.search(span.end - 1, ACTOR, 0, most, every(zones, things, t.owned_by(owner)))
    return Choosing(choice(Span(span.end - 1, span.end), OBJECTS, things, step))


phrases(
    "group",
    {
        "the rest of the (revealed cards|cards revealed this way)": THE_REST,
        "all cards revealed this way that weren't put onto the battlefield": each(
            OBJECTS, t.and_(all_those("revealed"), t.in_(t.library))
        ),
    },
)
phrases("earlier_group", {"milled this way": t.objects(t.this_way(event(t.milled)))})
phrases(
    "whereabouts",
    {
        "put into (a graveyard|graveyards|their graveyard) this way": t.objects(t.this_way(event(_BURIED))),
        "put into your graveyard this way": t.objects(t.this_way(event(_BURIED, t.owned_by(t.you)))),
        "from <whose> hand and graveyard": t.and_(t.or_(t.in_(t.hand), t.in_(t.graveyard)), t.owned_by(slot.whose)),
        "from all hands and graveyards": t.or_(t.in_(t.hand), t.in_(t.graveyard)),
        "you own in exile and in your graveyard": t.and_(t.or_(t.in_(t.exile), t.in_(t.graveyard)), t.owned_by(t.you)),
    },
)
phrases(
    "population",
    {"[the] <any_many> <done_this_way>": t.objects(t.this_way(done_to(slot.done_this_way, slot.any_many)))},
)
for _category, _s, _noun in (("counted", "", "one"), ("counted_plural", "s", "many")):
    phrases(
        _category,
        {
            f"<things:{_noun}> returned [to its owner's hand] this way": t.count(
                t.objects(t.this_way(event(t.moves(t.battlefield, t.hand), unzoned(only_permanents(slot.things)))))
            ),
            f"<things:{_noun}> put into your graveyard from the battlefield this turn": t.count(
                t.objects(t.this_turn(event(_DIED, all_of(unzoned(only_permanents(slot.things)), t.owned_by(t.you)))))
            ),
            f"<things:{_noun}> that were put into graveyards from the battlefield this turn": t.count(
                t.objects(t.this_turn(event(_DIED, unzoned(only_permanents(slot.things)))))
            ),
            f"card type{_s} among cards discarded this way": t.distinct(
                t.type, t.objects(t.this_way(event(t.discarded)))
            ),
            f"card{_s} returned to your hand this way": t.count(
                t.objects(t.this_way(event(t.moves(t.anywhere, t.hand), t.and_(t.card, t.owned_by(t.you)))))
            ),
            f"card{_s} exiled from their hand this way": t.count(
                t.objects(t.this_way(event(t.moves(t.hand, t.exile))))
            ),
        },
    )
phrases(
    "clause",
    {
        "put <first:placed> , <second:placed> , and <third:placed>": by(
            t.you, in_order(slot.first, in_order(slot.second, slot.third))
        )
    },
)
phrases("destination", {"<place_number> from the top": t.library_at(slot.place_number)})
phrases("pick", {"(a|an) <any_one> of their choice <modifier>": picked(ONE, all_of(slot.any_one, slot.modifier))})
actions(
    {
        "discard all <any_many>": t.discard(each(OBJECTS, all_of(t.in_(t.hand), slot.any_many, t.owned_by(ACTOR)))),
        "discard a number of cards equal to <amount>": t.discard(
            within(picked(Range(slot.amount, slot.amount), t.card), t.and_(t.in_(t.hand), t.owned_by(t.var(t.chooser))))
        ),
        "put <single> on your choice of the top or bottom of its owner's library": _either_place(
            t.you, slot.single, t.library_top, t.library_bottom
        ),
        "put <known> on the top or bottom of your library": _either_place(
            ACTOR, slot.known, t.library_top, t.library_bottom
        ),
        "cloak <pick>": t.cloak(ACTOR, placed(slot.pick)),
        "manifest <numeral> of those cards": t.manifest(ACTOR, picked(Range(slot.numeral, slot.numeral), AMONG_THEM)),
        "choose a card name other than a basic land card name": t.choose_name(ACTOR, t.non(t.supertype(t.basic))),
        "put <known> into your hand or graveyard": _either_place(ACTOR, slot.known, t.hand, t.graveyard),
        "search <searched_player> graveyard , hand , and library for up to <number> <any_many>": _some_from_anywhere(
            slot.searched_player, slot.number, slot.any_many
        ),
    }
)
statements(
    {
        "the owner of <target> puts it into their library <place_number> from the top or on the bottom": _either_place(
            t.owner(again(slot.target)), slot.target, t.library_at(slot.place_number), t.library_bottom
        ),
        "its owner puts it on their choice of the top or bottom of their library": _either_place(
            t.owner(IT), IT, t.library_top, t.library_bottom
        ),
    }
)
phrases("fact", {"you searched your library this way": t.compare(t.number(t.searched), t.eq, 1)})
phrases(
    "entry_term",
    {
        "with a number of <counter_kind> counters on it equal to <amount>": t.counters(slot.counter_kind, slot.amount),
        "with (a|an) <first:counter_kind> counter and (a|an) <second:counter_kind> counter on it": t.and_(
            t.counters(slot.first, 1), t.counters(slot.second, 1)
        ),
    },
)
phrases(
    "object",
    {"<first:pick> and <second:pick> <whereabouts>": _both_from(slot.first, slot.second, slot.whereabouts)},
)
phrases("destination", {"on top of the library in any order": Arranged(t.library_top)})
phrases(
    "modifier",
    {
        "that you cycled or discarded this turn": t.objects(t.this_turn(event(t.discarded, player=t.you))),
    },
)
phrases(
    "counted_plural",
    {"cards (they've|that player has) drawn this turn": t.count(t.objects(t.this_turn(event(t.drawn, player=THEY))))},
)
phrases(
    "group",
    {
        "all <plural_kind> that were attached to it": each(
            OBJECTS, all_of(t.in_(t.battlefield), slot.plural_kind, t.attached_to(IT))
        )
    },
)
