"""Permanents that are solved (CR 719), harnessed (CR 701.64) or prepared (CR 722)."""

from __future__ import annotations

from mtglogic.oracle.builders.clauses import actions
from mtglogic.oracle.builders.events import event, provided
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import Draft, Tree, has, t, with_arg
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.nodes import Abilities, Zoned, abilities_in
from mtglogic.oracle.sorts import Ability
from mtglogic.oracle.values import SUBJECT, PlayerEvent

_SOLVED = t.exists(t.and_(t.self, t.solved))


def _only_when_solved(ability: Tree) -> Tree | None:
    match ability:
        case Draft("continuous", (t.battlefield, subject, _)):
            return with_arg(ability, 1, t.provided(_SOLVED, subject))
        case Draft("activated", (t.battlefield, cost, _)):
            return with_arg(ability, 1, t.and_(cost, t.only_if(_SOLVED)))
        case Draft("triggered" | "replacement", (t.battlefield, pattern, _)) if has(pattern, "event"):
            limited = provided.run(_SOLVED, pattern)
            return None if limited is None else with_arg(ability, 1, limited)
    return None


@builder
def _solved(line: Ability) -> Ability | None:
    """CR 702.169: a Case always has the ability, which works only once it is solved."""
    parts = [limited for ability in abilities_in(line) if (limited := _only_when_solved(ability))]
    return Abilities(tuple(parts)) if len(parts) == len(abilities_in(line)) and not has(line, Zoned) else None


phrases(
    "line",
    {
        "to solve \u2014 <condition> .": t.triggered(
            t.battlefield,
            event(t.begins(t.end), player=t.you),
            t.intervening(t.both(slot.condition, t.none(t.and_(t.self, t.solved))), t.solve(t.self)),
        ),
        "solved \u2014 <line>": _solved(slot.line),
    },
)
phrases("player_event", {"solve[s] <participant>": PlayerEvent(t.solved, thing=slot.participant)})
actions({"harness <own>": t.harness(slot.own)})
phrases("arriving", {"prepared": t.prepare(t.var(t.object))})
phrases("object_verb", {"become[s] prepared": t.prepare(SUBJECT), "become[s] unprepared": t.unprepare(SUBJECT)})


phrases(
    "object_verb",
    {
        "(is|are|'s|'re|become) no longer goaded": t.ungoad(SUBJECT),
        "(is|are|'s|'re|become) no longer suspected": t.unsuspect(SUBJECT),
    },
)
