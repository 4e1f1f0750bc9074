"""Triggered abilities: how they open, where they work, and delayed ones."""

from __future__ import annotations

from mtglogic.oracle.engine.notation import lexeme, macro, rule, rules
from mtglogic.oracle.engine.trees import ANY, SELF, YOU, Value, find, items, join, named
from mtglogic.oracle.meaning.marks import shown
from mtglogic.oracle.phrases.events import provided
from mtglogic.terms import Fn, fn

_CHAPTERS = {numeral: number for number, numeral in enumerate(("i", "ii", "iii", "iv", "v", "vi"), 1)}


rules("skipped_step", {"<step>": "$1", "untap step[s]": "untap", "upkeep step[s]": "upkeep"})
rules("step", {"upkeep[s]": "upkeep", "draw step[s]": "draw", "end step[s]": "end"})
rules("step", {"(precombat|first) main phase[s]": "main1", "(postcombat|second) main phase[s]": "main2"})
rules(
    "turn_of",
    {
        "(your|each of your)": "you",
        "(each|the)": "any",
        "each player's": 'Role(@, @@, "player", players)',
        "each opponent's": 'Role(@, @@, "player", opponents(you))',
        "each other player's": 'Role(@, @@, "player", except(players, you))',
        "enchanted (player|opponent)'s": 'Role(@, @@, "player", host)',
    },
)
rules(
    "opening",
    {
        "(when|whenever) <event>": "$1",
        "(when|whenever) <event> <time>": "Provided($2, $1)",
        "(when|whenever) <event> while <condition>": "Provided($2, $1)",
        "(when|whenever) <event> for the first time each turn": "FirstTime($1)",
        "(when|whenever) <event> or <event>": "either($1, $2)",
        "when <condition>": "state(Standing($1))",
        "whenever <own> attacks , if you attacked with creatures with total power <bound> this combat": "Provided(Compare(sum(power, Every(in(battlefield), attacking, controlled_by(you))), $2), On(@, attacks, $1, any, any))",
        "at the beginning of <turn_of> <step>": "On(@@, begins($2), any, $1, any)",
        "at the beginning of the <step> of <host>'s controller": 'On(@@, begins($1), any, Role(@@, @@, "player", controller(Hosted(@, @, $2))), any)',
        "at the beginning of combat on <turn_of> turn": "On(@@, begins(begin_combat), any, $1, any)",
        "at the beginning of each combat": "event(begins(begin_combat), any, any, any)",
        "at end of combat": "event(begins(end_combat), any, any, any)",
    },
)
rules("openings", {"<opening>": "$1", "<opening> and <opening>": "either($1, $2)"})


@macro
def _first_time(pattern: Value) -> Value:
    """`nth` counts each player's events apart, which is wrong where any player may do the thing to one object."""
    if not named(pattern, "event"):
        return None
    kind, thing, player, other = map(shown, pattern.args)
    if player != ANY or not named(kind, "targeted", "counters_put") or fn("controlled_by", YOU) in items(other):
        return fn("nth", 1, pattern)
    if thing != SELF:
        return None
    so_far = fn("count", fn("this_turn", fn("event", kind, thing, ANY, other)))
    return provided(fn("compare", so_far, fn("le"), 1), pattern)


@macro
def _standing(condition: Value) -> Value:
    return None if find(condition, "this_turn", "this_way", "was_cast", "Ref") else condition


rules("trigger_limit", {"this ability triggers only once each turn .": "1"})
rules("trigger_limit", {"this ability triggers only twice each turn .": "2"})


def _zone(pattern: Value) -> Value:
    """CR 113.6k: a trigger works where its event can happen to its own card."""
    zones = set()
    for event in find(pattern, "event"):
        kind, own = shown(event.args[0]), SELF in items(shown(event.args[1]))
        if own and kind.name == "cast":
            zones.add("stack")
        elif own and kind.name in ("cycled", "discarded", "milled"):
            zones.add("anywhere")
        elif own and kind.name == "moves" and not named(kind.args[0], "battlefield"):
            zones.add("graveyard" if named(kind.args[0], "graveyard") else kind.args[1].name)
        elif SELF in items(shown(event.args[1]), "or") and kind.name in ("cast", "cycled"):
            return None
        else:
            zones.add("battlefield")
    return fn(zones.pop() if zones else "battlefield") if len(zones) < 2 else None


@rule("line", "<openings> , [if <condition> ,] <trigger_body> [<trigger_limit>]")
def _triggered(pattern: Value, condition: Value, body: Value, limit: Value) -> Value:
    """CR 603.4: an "if" straight after the event is checked on triggering and again on resolution."""
    if named(pattern, "Sizable"):
        # The size of an event never changes, so testing it twice is the same as testing it once.
        large_enough = fn("compare", fn("number", fn("amount")), *pattern.args[0].args)
        pattern, condition = pattern.args[1], join("both", [large_enough, condition])
    zone = _zone(pattern)
    if zone is None and named(pattern, "either") and limit is None:
        apart = [_triggered(one, condition, body, None) for one in pattern.args]
        return None if None in apart or find(body, "Ref") else Fn("Abilities", tuple(apart))
    body = body if condition is None else fn("intervening", condition, body)
    return (
        None if zone is None else fn("triggered", zone, pattern, body if limit is None else fn("per_turn", limit, body))
    )


@rule("trigger_body", "<body>")
def _trigger_body(body: Value) -> Value:
    return None if named(body, "Body") and _opens_with_if(body) else body


def _opens_with_if(body: Value) -> bool:
    first = body.args[0].args[0]
    first = first.args[1] if named(first, "Where") else first
    if not named(first, "If"):
        return False
    places = [[clause.args[0] for clause in find(branch, "Clause")] for branch in first.args[1:]]
    return not places[1] or min(places[0]) < min(places[1])


@lexeme("chapter")
def _chapter(word: str) -> Value:
    return fn("chapter", _CHAPTERS[word]) if word in _CHAPTERS else None


rules("chapters", {"<chapter>": "$1", "<chapter> , <chapters>": "and($1, $2)"})


@rule("line", "<chapters> \u2014 <body>")
def _saga(chapters: Value, body: Value) -> Value:
    return Fn("Abilities", tuple(fn("triggered", fn("battlefield"), chapter, body) for chapter in items(chapters)))


rules(
    "later",
    {
        "at the beginning of the next end step": "event(begins(end), any, any, any)",
        "at the beginning of your next <step>": "event(begins($1), any, you, any)",
        "at the beginning of the next [turn's] upkeep": "event(begins(upkeep), any, any, any)",
        "at the beginning of your next main phase": "either(event(begins(main1), any, you, any), event(begins(main2), any, you, any))",
        "at the beginning of the next cleanup step": "event(begins(cleanup), any, any, any)",
        "at (end of combat|the end of combat)": "event(begins(end_combat), any, any, any)",
    },
)
rules(
    "delayed",
    {
        "<later> , <chain>": "Delayed($1, $2, once(forever))",
        "<clause> when <event> this turn": "Delayed($2, Single($1), once(end_of_turn))",
        "<clause> <later>": "Postponed($2, Single($1))",
        "<clause> <later> if <condition>": "Postponed($2, if($3, Single($1), nothing))",
        "when <event> this turn , <chain>": "Delayed($1, $2, once(end_of_turn))",
        "whenever <event> this turn , <chain>": "Delayed($1, $2, end_of_turn)",
        "<duration> , whenever <event> , <chain>": "Delayed($2, $3, $1)",
        "when you next cast <party> this turn , <chain>": "Delayed(On(@, cast, $1, you, any), $2, once(end_of_turn))",
    },
)


@macro
def _delayed(pattern: Value, effect: Value, duration: Value) -> Value:
    """CR 603.7."""
    return fn("install", fn("triggered", fn("anywhere"), pattern, fn("Body", effect)), duration)


@macro
def _postponed(moment: Value, effect: Value) -> Value:
    """CR 601.2c: where the time follows the verb, a target belongs to the ability that makes the delayed one."""
    body = effect if find(effect, "Target") else fn("Body", effect)
    return fn("install", fn("triggered", fn("anywhere"), moment, body), fn("once", fn("forever")))


@rule("line", "you may exert <own> as it attacks . [when you do , <body>]")
def _exert(own: Value, body: Value) -> Value:
    """CR 701.43d."""
    keyword = fn("keyword", fn("exert"))
    trigger = fn("triggered", fn("battlefield"), fn("event", fn("exerted"), own, ANY, ANY), body)
    return keyword if body is None else fn("Abilities", keyword, trigger)


rules("departure", {"<known> dies": "On(@@, moves(battlefield, graveyard), Pronoun($1), any, any)"})
rules("departure", {"<known> leaves the battlefield": "On(@@, moves(battlefield, anywhere), Pronoun($1), any, any)"})
rules("delayed", {"when <departure> , <chain>": "Delayed($1, $2, once(forever))"})
rules("delayed", {"<clause> when <departure>": "Delayed($2, Single($1), once(forever))"})


@macro
def _pronoun(known: Value) -> Value:
    return known if named(known, "Ref") else None


@rule(
    "line",
    "when <own> enters or the creature it haunts dies , <body>",
    "when [<own> enters or] the creature <self> haunts dies , <body>",
)
def _haunting(own: Value, *rest: Value) -> Value:
    """CR 702.55c."""
    body = rest[-1]
    death = fn("event", fn("moves", fn("battlefield"), fn("graveyard")), fn("haunted"), ANY, ANY)
    haunting = fn("triggered", fn("exile"), death, body)
    entering = fn("triggered", fn("battlefield"), fn("event", fn("enters"), own, ANY, ANY), body)
    return haunting if own is None else fn("Abilities", entering, haunting)
