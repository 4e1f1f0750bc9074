"""Triggered abilities: how they open, where they work, and delayed ones."""

from __future__ import annotations

from mtglogic.oracle.builders.amounts import compared
from mtglogic.oracle.builders.clauses import one_step
from mtglogic.oracle.builders.descriptions import BATTLEFIELD, OPPONENTS
from mtglogic.oracle.builders.event_parts import from_event
from mtglogic.oracle.builders.events import event, on, provided, role
from mtglogic.oracle.builders.lists import all_of, just, several
from mtglogic.oracle.builders.mentions import hosted
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import Several, Tree, find, find_nodes, has, items, join, named, t
from mtglogic.oracle.grammar import lexeme, phrases, rule
from mtglogic.oracle.nodes import (
    PLAYER,
    Abilities,
    Clause,
    If,
    Mention,
    Reference,
    Steps,
    Target,
    TargetScope,
    Where,
    shown,
)
from mtglogic.oracle.sorts import Ability, Body, Condition, Duration, Instruction, Things, Trigger
from mtglogic.oracle.values import OfSize

_CHAPTERS = {numeral: number for number, numeral in enumerate(("i", "ii", "iii", "iv", "v", "vi"), 1)}


@builder
def _first_time(pattern: Trigger) -> Trigger | None:
    """`nth` counts each player's events apart, which is wrong where any player may do the thing to one object."""
    if named(pattern, "batch") and named(inner := pattern.args[0], "event"):
        is_yours = shown(inner.args[2]) == t.you or t.owned_by(t.you) in items(shown(inner.args[1]))
        return t.nth(1, pattern) if is_yours else None
    if not named(pattern, "event"):
        return None
    kind, thing, player, other = map(shown, pattern.args)
    if player != t.any or not named(kind, "targeted", "counters_put") or t.controlled_by(t.you) in items(other):
        return t.nth(1, pattern)
    if thing != t.self:
        return None
    return provided.run(t.compare(t.count(t.this_turn(t.event(kind, thing, t.any, other))), t.le, 1), pattern)


@builder
def _standing(condition: Condition) -> Condition | None:
    return None if has(condition, "this_turn", "this_way", "was_cast", Reference) else condition


@builder
def _delayed(pattern: Trigger, effect: Instruction, duration: Duration) -> Instruction:
    """CR 603.7."""
    return t.install(t.triggered(t.anywhere, pattern, TargetScope(effect)), duration)


@builder
def _postponed(moment: Trigger, effect: Instruction) -> Instruction:
    """CR 601.2c: where the time follows the verb, a target belongs to the ability that makes the delayed one."""
    body = effect if has(effect, Target) else TargetScope(effect)
    return t.install(t.triggered(t.anywhere, moment, body), t.once(t.forever))


@builder
def _only_reference(things: Things) -> Things | None:
    return things if isinstance(things, Reference) else None


@lexeme("chapter")
def _chapter(word: str) -> Trigger | None:
    return t.chapter(_CHAPTERS[word]) if word in _CHAPTERS else None


phrases("skipped_step", {"<step>": slot.step, "untap step[s]": t.untap, "upkeep step[s]": t.upkeep})
phrases(
    "step",
    {
        "upkeep[s]": t.upkeep,
        "draw step[s]": t.draw,
        "end step[s]": t.end,
        "(precombat|first) main phase[s]": t.main1,
        "(postcombat|second) main phase[s]": t.main2,
    },
)
phrases(
    "turn_of",
    {
        "(your|each of your)": t.you,
        "(each|the)": t.any,
        "each player's": role(PLAYER, t.players),
        "each opponent's": role(PLAYER, OPPONENTS),
        "each other player's": role(PLAYER, t.except_(t.players, t.you)),
        "enchanted (player|opponent)'s": role(PLAYER, t.host),
    },
)
phrases(
    "opening",
    {
        "(when|whenever) <event>": slot.event,
        "(when|whenever) <event> <time>": provided(slot.time, slot.event),
        "(when|whenever) <event> while <condition>": provided(slot.condition, slot.event),
        "(when|whenever) <event> for the first time each turn": _first_time(slot.event),
        "(when|whenever) <first:event> or <second:event>": t.either(slot.first, slot.second),
        "when <condition>": t.state(_standing(slot.condition)),
        "whenever <own> attacks , if you attacked with creatures with total power <bound> this combat": provided(
            compared(t.sum(t.power, all_of(BATTLEFIELD, t.attacking, t.controlled_by(t.you))), slot.bound),
            on.at_start(t.attacks, slot.own),
        ),
        "at the beginning of <turn_of> <step>": on(t.begins(slot.step), player=slot.turn_of),
        "at the beginning of the <step> of <host>'s controller": on(
            t.begins(slot.step), player=role.at_end(PLAYER, t.controller(hosted.at_start(slot.host)))
        ),
        "at the beginning of combat on <turn_of> turn": on(t.begins(t.begin_combat), player=slot.turn_of),
        "at the beginning of each combat": event(t.begins(t.begin_combat)),
        "at end of combat": event(t.begins(t.end_combat)),
        "at end of combat on your turn": event(t.begins(t.end_combat), player=t.you),
    },
)
phrases(
    "openings", {"<opening>": slot.opening, "<first:opening> and <second:opening>": t.either(slot.first, slot.second)}
)
phrases(
    "trigger_limit",
    {"this ability triggers only once each turn .": 1, "this ability triggers only twice each turn .": 2},
)
phrases(
    "chapters", {"<chapter>": just(slot.chapter), "<chapter> , <chapters>": several(just(slot.chapter), slot.chapters)}
)
phrases(
    "later",
    {
        "at the beginning of the next end step": event(t.begins(t.end)),
        "at the beginning of your next <step>": event(t.begins(slot.step), player=t.you),
        "at the beginning of the next [turn's] upkeep": event(t.begins(t.upkeep)),
        "at the beginning of your next main phase": t.either(
            event(t.begins(t.main1), player=t.you), event(t.begins(t.main2), player=t.you)
        ),
        "at the beginning of the next cleanup step": event(t.begins(t.cleanup)),
        "at (end of combat|the end of combat)": event(t.begins(t.end_combat)),
    },
)
phrases(
    "delayed",
    {
        "<later> , <chain>": _delayed(slot.later, slot.chain, t.once(t.forever)),
        "<clause> when <event> this turn": _delayed(slot.event, one_step(slot.clause), t.once(t.end_of_turn)),
        "<clause> <later>": _postponed(slot.later, one_step(slot.clause)),
        "<clause> <later> if <condition>": _postponed(
            slot.later, t.if_(slot.condition, one_step(slot.clause), t.nothing)
        ),
        "when <event> this turn , <chain>": _delayed(slot.event, slot.chain, t.once(t.end_of_turn)),
        "whenever <event> this turn , <chain>": _delayed(slot.event, slot.chain, t.end_of_turn),
        "<duration> , whenever <event> , <chain>": _delayed(slot.event, slot.chain, slot.duration),
        "when you next cast <participant> this turn , <chain>": _delayed(
            on.at_start(t.cast, slot.participant, player=t.you), slot.chain, t.once(t.end_of_turn)
        ),
        "when <departure> , <chain>": _delayed(slot.departure, slot.chain, t.once(t.forever)),
        "<clause> when <departure>": _delayed(slot.departure, one_step(slot.clause), t.once(t.forever)),
    },
)
phrases(
    "departure",
    {
        "<known> dies": on(t.moves(t.battlefield, t.graveyard), _only_reference(slot.known)),
        "<known> leaves the battlefield": on(t.moves(t.battlefield, t.anywhere), _only_reference(slot.known)),
    },
)


def _zone(pattern: Tree) -> Tree | None:
    """CR 113.6k: a trigger works where its event can happen to its own card."""
    zones: set[Tree] = set()
    for one in find(pattern, "event"):
        kind, thing = shown(one.args[0]), shown(one.args[1])
        kind = kind.args[0] if named(kind, "caused") else kind
        own = t.self in items(thing)
        if own and named(kind, "cast"):
            zones.add(t.stack)
        elif own and named(kind, "cycled", "discarded", "milled", "plotted"):
            zones.add(t.anywhere)
        elif own and named(kind, "moves") and kind.args[0] != t.battlefield:
            zones.add(t.graveyard if kind.args[0] == t.graveyard else kind.args[1])
        elif t.self in items(thing, "or") and named(kind, "cast", "cycled"):
            return None
        else:
            zones.add(t.battlefield)
    return None if len(zones) > 1 else zones.pop() if zones else t.battlefield


@rule("line", "<pattern:openings> , [if <condition> ,] <body:trigger_body> [<limit:trigger_limit>]")
def _triggered(pattern: Trigger, condition: Condition | None, body: Body, limit: int | None) -> Ability | None:
    """CR 603.4: an "if" straight after the event is checked on triggering and again on resolution."""
    if isinstance(pattern, OfSize):
        # The size of an event never changes, so testing it twice is the same as testing it once.
        large_enough = compared.run(t.number(t.amount), pattern.bound)
        pattern, condition = pattern.pattern, join("both", [large_enough, condition])
    zone = _zone(pattern)
    if zone is None:
        if not named(pattern, "either") or limit is not None or has(body, Reference):
            return None
        first, second = (_triggered(one, condition, body, None) for one in pattern.args)
        return None if first is None or second is None else Abilities((first, second))
    body = from_event(pattern, body if condition is None else t.intervening(condition, body))
    return t.triggered(zone, pattern, body if limit is None else t.per_turn(limit, body))


@rule("trigger_body", "<body>")
def _trigger_body(body: Body) -> Body | None:
    """A body that opens with "if" is read by `_triggered`."""
    match body:
        case TargetScope(Steps((If() as first, *_) | (Where(scope=If() as first), *_))):
            then, otherwise = (
                [one.start for one in find_nodes(side, Clause)] for side in (first.then, first.otherwise)
            )
            return body if otherwise and min(otherwise) <= min(then) else None
    return body


@rule("line", "<chapters> \u2014 <body>")
def _saga(chapters: Several[Trigger], body: Body) -> Ability:
    return Abilities(tuple(t.triggered(t.battlefield, chapter, body) for chapter in chapters.members))


@rule("line", "you may exert <own> as it attacks . [when you do , <body>]")
def _exert(own: Mention, body: Body | None) -> Ability:
    """CR 701.43d."""
    if body is None:
        return t.keyword(t.exert)
    return Abilities((t.keyword(t.exert), t.triggered(t.battlefield, t.event(t.exerted, own, t.any, t.any), body)))


@rule(
    "line",
    "when <own> enters or the creature it haunts dies , <body>",
    "when [<own> enters or] the creature <self> haunts dies , <body>",
)
def _haunting(own: Mention | None, body: Body) -> Ability:
    """CR 702.55c."""
    haunting = t.triggered(t.exile, t.event(t.moves(t.battlefield, t.graveyard), t.haunted, t.any, t.any), body)
    if own is None:
        return haunting
    return Abilities((t.triggered(t.battlefield, t.event(t.enters, own, t.any, t.any), body), haunting))
