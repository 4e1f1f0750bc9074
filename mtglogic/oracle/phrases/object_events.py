"""Trigger events of counters, of changes of zone, and of what keywords make happen."""

from __future__ import annotations

from mtglogic.oracle.builders.descriptions import OPPONENTS, as_quality
from mtglogic.oracle.builders.events import event, narrow, on, role
from mtglogic.oracle.builders.lists import all_of, just
from mtglogic.oracle.engine.templates import Span, builder, slot
from mtglogic.oracle.engine.trees import Several, has, items, join, named, t
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.nodes import OBJECT, OBJECTS
from mtglogic.oracle.sorts import Things, Trigger, Zone
from mtglogic.oracle.values import Bound, ObjectEvent, OfSize, Participant, PlayerEvent, Role

_OFF_THE_BATTLEFIELD = (t.hand, t.library, t.stack, t.exile, t.command)


@builder
def _moves(span: Span, thing: Participant, origins: Several[Zone], ends: Several[Zone]) -> Trigger | None:
    """A move between any of some zones. "One or more" is one batch for them all."""
    patterns = [on.run(span, t.moves(here, there), thing) for here in origins.members for there in ends.members]
    either = join("either", [one.args[0] if named(one, "batch") else one for one in patterns])
    return t.batch(either) if named(patterns[0], "batch") else either


@builder
def _cards(participant: Participant) -> Participant | None:
    return participant if isinstance(participant, Role) and t.card in items(participant.things) else None


@builder
def _single(participant: Participant) -> Participant | None:
    return None if isinstance(participant, Role) and participant.entity is OBJECTS else participant


@builder
def _plain(things: Things) -> Things | None:
    """A description that a following one cannot be taken to share."""
    return things if has(things, "controlled_by") else None


@builder
def _done_by(span: Span, player: Participant, deed: PlayerEvent) -> Trigger | None:
    return on.run(span, deed.kind, deed.thing, player, deed.other)


@builder
def _any_players(span: Span, deed: PlayerEvent) -> Trigger | None:
    """Once for all the players, so what they act on must be "one or more" too."""
    pattern = on.run(span, deed.kind, deed.thing, t.any, deed.other)
    return pattern if named(pattern, "batch") else None


@builder
def _rolling(bound: Bound, pattern: Trigger) -> OfSize:
    return OfSize(bound, pattern)


phrases(
    "participant",
    {
        "your commander": role(OBJECT, t.and_(t.commander, t.owned_by(t.you))),
        "<self> or (a|an) <attachment_status> <one>": role(
            OBJECT, t.or_(t.self, all_of(slot.one, slot.attachment_status))
        ),
        "<_:host> or another <one>": role(OBJECT, t.or_(t.host, slot.one)),
        "another <first:one> or (a|an) <second:one>": role(
            OBJECT, t.or_(t.except_(_plain(slot.first), t.self), slot.second)
        ),
    },
)
phrases(
    "origins",
    {
        "from anywhere other than the battlefield": Several(_OFF_THE_BATTLEFIELD),
        "from your hand or library": just(t.hand, t.library),
        "from their library": just(t.library),
    },
)
phrases(
    "object_event",
    {
        "become[s] unattached from <participant>": ObjectEvent(t.unattached, other=slot.participant),
        "evolves": ObjectEvent(t.evolved),
        "trains": ObjectEvent(t.trained),
        "mentors <participant>": ObjectEvent(t.mentored, other=slot.participant),
        "enlists <participant>": ObjectEvent(t.enlisted, other=slot.participant),
        "becomes crewed": ObjectEvent(t.crewed),
        "becomes renowned": ObjectEvent(t.became_renowned),
        "(is|are) put into graveyards from anywhere": ObjectEvent(t.moves(t.anywhere, t.graveyard)),
        "(is|are) put into a library from anywhere": ObjectEvent(t.moves(t.anywhere, t.library)),
        "(is|are) returned to hand": ObjectEvent(t.moves(t.battlefield, t.hand)),
    },
)
phrases(
    "object_events",
    {
        "is put into a graveyard from the battlefield or <object_event>": just(
            ObjectEvent(t.moves(t.battlefield, t.graveyard)), slot.object_event
        ),
        "dies or is put into the command zone": just(
            ObjectEvent(t.moves(t.battlefield, t.graveyard)), ObjectEvent(t.moves(t.battlefield, t.command))
        ),
        "is sacrificed or destroyed": just(ObjectEvent(t.sacrificed), ObjectEvent(t.destroyed)),
    },
)
phrases(
    "player_event",
    {
        "searches their library": PlayerEvent(t.searched_library),
        "pay[s] life": PlayerEvent(t.life_paid),
        "loses the game": PlayerEvent(t.lost_game),
        "collect evidence": PlayerEvent(t.collected_evidence),
        "give a gift": PlayerEvent(t.gave_gift),
        "choose <participant> as your ring-bearer": PlayerEvent(t.chose_ring_bearer, thing=slot.participant),
        "roll[s] a die": PlayerEvent(t.rolled),
        "roll[s] one or more dice": PlayerEvent(t.rolled_dice),
    },
)
phrases("counter_sort", {"<counter_kind> counter": slot.counter_kind, "counter": t.any})
phrases(
    "event",
    {
        "(a|an) <counter_sort> is put on <participant>": t.each_unit(
            on(t.counters_put(slot.counter_sort), _single(slot.participant))
        ),
        "you put (a|an) <counter_sort> on <participant>": t.each_unit(
            on(t.counters_put(slot.counter_sort), _single(slot.participant), player=t.you)
        ),
        "(a|an) <counter_sort> is removed from <participant>": t.each_unit(
            on(t.counters_removed(slot.counter_sort), _single(slot.participant))
        ),
        "one or more counters are put on <participant>": t.batch_by(
            t.object, on(t.counters_put(t.any), _single(slot.participant))
        ),
        "<person> put[s] one or more counters on <object_or_player>": t.batch_by(
            t.object, on(t.counters_put(t.any), _single(slot.object_or_player), player=slot.person)
        ),
        "you get one or more {e}": on(t.counters_put("energy"), t.you),
        "you roll a <numeral> or higher": _rolling(Bound(t.ge, slot.numeral), on(t.rolled, player=t.you)),
        "<participant> (is|are) put into <graveyard_of> <origins>": _moves(
            narrow(_cards(slot.participant), slot.graveyard_of), slot.origins, just(t.graveyard)
        ),
        "<participant> leave[s] the battlefield without dying": _moves(
            slot.participant, just(t.battlefield), just(t.hand, t.library, t.exile, t.command)
        ),
        "<participant> leaves the battlefield , if it didn't die": _moves(
            slot.participant, just(t.battlefield), just(t.hand, t.library, t.exile, t.command)
        ),
        "you roll a 1 or 2": _rolling(Bound(t.le, 2), on(t.rolled, player=t.you)),
        "<participant> (is|are) put into exile from your <zone>": on(
            t.moves(slot.zone, t.exile), narrow(_cards(slot.participant), t.owned_by(t.you))
        ),
        "<participant> (is|are) put into exile from graveyards and/or the battlefield": _moves(
            _cards(slot.participant), just(t.graveyard, t.battlefield), just(t.exile)
        ),
        "<participant> is returned to your hand from the battlefield": on(
            t.moves(t.battlefield, t.hand), narrow(slot.participant, t.owned_by(t.you))
        ),
        "<participant> transforms into (a|an) <noun>": on(
            t.transformed, narrow(slot.participant, as_quality(slot.noun))
        ),
        "<first:event> , or <second:event> , or <third:event>": t.either(slot.first, t.either(slot.second, slot.third)),
        "<someone_else> draws their <ordinal> card during their turn": t.nth(
            slot.ordinal, on(t.drawn, player=narrow(slot.someone_else, t.active_player))
        ),
        "<person> <player_event> during their turn": _done_by(narrow(slot.person, t.active_player), slot.player_event),
        "<person> <player_event> for the first time during each of their turns": t.nth(
            1, _done_by(narrow(slot.person, t.active_player), slot.player_event)
        ),
        "you <player_event> for the first time during each of your turns": t.nth(
            1, _done_by(t.and_(t.you, t.active_player), slot.player_event)
        ),
        "one or more opponents lose life": t.batch(event(t.life_lost, player=OPPONENTS)),
        "one or more players <player_event>": _any_players(slot.player_event),
    },
)
