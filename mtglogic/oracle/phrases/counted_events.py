"""Trigger events that count: the second spell of a turn, two blockers, four damage."""

from __future__ import annotations

from mtglogic.oracle.builders.descriptions import YOUR_TURN
from mtglogic.oracle.builders.events import event, narrow, on, provided, role
from mtglogic.oracle.builders.lists import equal
from mtglogic.oracle.builders.mentions import mention
from mtglogic.oracle.engine.templates import Span, builder, slot
from mtglogic.oracle.engine.trees import t
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.nodes import OBJECT, PLAYER
from mtglogic.oracle.sorts import Things, Trigger
from mtglogic.oracle.values import Bound, OfSize, Participant


@builder
def _sized(bound: Bound, pattern: Trigger) -> OfSize:
    return OfSize(bound, pattern)


@builder
def _several(number: int) -> Bound | None:
    return Bound(t.ge, number) if number > 1 else None


@builder
def _again(spells: Things) -> Things:
    """The players who have cast two or more such spells this turn, the one of the event included."""
    return t.stat(t.times_this_turn(event(t.cast, spells)), t.ge, 2)


@builder
def _repeater(player: Participant, spells: Things) -> Participant | None:
    return t.and_(t.you, _again.run(spells)) if player == t.you else narrow.run(player, _again.run(spells))


@builder
def _first_for_it(pattern: Trigger) -> Trigger:
    return t.nth(1, t.batch_by(t.object, pattern))


@builder
def _owner(span: Span) -> Things:
    """No test, but "that player" is then the owner of the event's object."""
    return mention(Span(span.end - 1, span.end), PLAYER, t.any, t.any, t.owner(t.var(t.object)))


phrases(
    "event",
    {
        "<person> cast[s] (a|an) <first:one> other than (your|the) first <second:one> [they cast|that player casts] "
        "each turn": on(
            t.cast, role(OBJECT, equal(slot.first, slot.second)), player=_repeater(slot.person, slot.first)
        ),
        "you cast a spell during your turn other than your first spell that turn": provided(
            YOUR_TURN, on(t.cast, role(OBJECT, t.spell), player=_repeater(t.you, t.spell))
        ),
        "you cast a spell , if it's the <ordinal> <one> you cast this turn": t.nth(
            slot.ordinal, on(t.cast, role(OBJECT, slot.one), player=t.you)
        ),
        "you draw your <first:ordinal> or <second:ordinal> card each turn": t.either(
            t.nth(slot.first, event(t.drawn, player=t.you)), t.nth(slot.second, event(t.drawn, player=t.you))
        ),
        "you roll your <ordinal> die each turn": t.nth(slot.ordinal, event(t.rolled, player=t.you)),
        "one or more counters are put on <participant> , "
        "if it's the first time counters have been put on that creature this turn": _first_for_it(
            on(t.counters_put(t.any), slot.participant)
        ),
        "one or more <first:counter_kind> counters are put on <participant> , if it's the first time "
        "<second:counter_kind> counters have been put on that permanent this turn": _first_for_it(
            on(t.counters_put(equal(slot.first, slot.second)), slot.participant)
        ),
        "<own> blocks <numeral> or more creatures": _sized(
            _several(slot.numeral), t.batch(event(t.blocks_creature, slot.own))
        ),
        "<participant> becomes blocked by <numeral> or more creatures": _sized(
            _several(slot.numeral), t.batch_for_each_other(on(t.blocks_creature, other=slot.participant))
        ),
        "<own> deals <bound> damage": _sized(slot.bound, on(t.deals(t.any), slot.own)),
        "<person> is dealt <bound> damage by a single source": _sized(
            slot.bound, on(t.damage(t.any), other=slot.person)
        ),
        "the ring tempts you , if you chose a creature other than <own> as your ring-bearer": event(
            t.chose_ring_bearer, t.except_(t.any, slot.own), t.you
        ),
        "<participant> becomes tapped , if it isn't being declared as an attacker": on(
            t.tapped, narrow(slot.participant, t.non(t.being_declared))
        ),
        "<participant> is put into a player's graveyard from the battlefield": on(
            t.moves(t.battlefield, t.graveyard), slot.participant, player=_owner()
        ),
        "<participant> is returned to a player's hand": on(
            t.moves(t.battlefield, t.hand), slot.participant, player=_owner()
        ),
    },
)
