"""The key that tells outcomes apart: players, objects, known library order and pending effects, up to renaming."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator

from mtglogic.machine import symmetry
from mtglogic.machine.state import NO_FACTS, template
from mtglogic.play.view import View, about
from mtglogic.play.words import functor, number
from mtglogic.terms import Fn, Term, fn, subterms, text

_OF_THE_GAME = (
    *("life", "pool", "result", "monarch", "commander_damage", "extra_turn"),
    *("time_of_day", "temptations", "pace", "blessed"),
)
_OF_THE_MOMENT = ("turn", "active", "step", "phases", "last_regular")
_OF_A_THING = (
    *("zone", "owner", "card", "token", "mould", "commander", "casts", "phased_out", "stack_ability"),
    *("tapped", "counters", "damage", "attached", "chosen", "attacking", "blocking", "frozen", "exerted", "protector"),
    *("monstrous", "suspected", "ring_bearer", "jailed", "renowned", "class_rank", "component", "on_adventure"),
    *("emblem", "aside", "soulmate", "haunts", "flipped", "underneath", "phased_with"),
    *("entered_under", "ever_used", "ripe", "newcomer", "greeted", "echo_due", "mutations"),
)
_BEFORE_COMBAT_DAMAGE = ("blocked", "band")
_IN_PART = ("has", "ability", "link", "lasting", "installed", "alters", "bound", "stacked", "depth", "copies", "held")

COMPARED = frozenset((*_OF_THE_GAME, *_OF_THE_MOMENT, *_OF_A_THING, *_BEFORE_COMBAT_DAMAGE, *_IN_PART))
"""The predicates that the key reads. tests/play/test_sameness.py says why each of the others is left out."""


def outcome_key(view: View) -> Hashable:
    """Equal for two states exactly when they are the same outcome."""
    state = view.state
    present = {thing for thing, zone in view.zones.items() if zone != "library"} | set(about(state, "phased_out"))
    effects = {
        effect
        for effect in about(state, "lasting")
        if view.rows("installed", effect) or any(_is_there(row[0], present) for row in view.rows("alters", effect))
    }
    live = {number(functor(thing).args[0]) for thing in present | effects}
    facts = [fact for name in _OF_THE_GAME for fact in state.groups.get(name, NO_FACTS)]
    facts += map(text, (*_libraries(view), *_abilities(view, present), *_stack(view)))
    facts += (text(fact) for effect in effects for fact in _effect(view, effect, present))
    if "over" not in state.groups:
        facts += (fact for name in _OF_THE_MOMENT for fact in state.groups.get(name, NO_FACTS))
        facts += map(text, _summoning_sick(view))
    names = _OF_A_THING + _BEFORE_COMBAT_DAMAGE * (view.step in ("attackers", "blockers", "first_strike_damage"))
    described = [fact for name in names for fact in state.groups.get(name, NO_FACTS)]
    for fact in (*described, *view.board.groups.get("has", NO_FACTS)):
        form, ids = template(fact)
        if not form.partition("(")[2].startswith("o(") or ids[0] in live:
            facts.append(fact)
    facts += (fact for fact in state.groups.get("link", NO_FACTS) if live.issuperset(template(fact)[1]))
    return symmetry.canonical({_without_the_dead(fact, live) for fact in facts})


def _is_there(thing: Term, present: set[Term]) -> bool:
    return not (isinstance(thing, Fn) and thing.name == "o") or thing in present


def _without_the_dead(fact: str, live: set[int]) -> str:
    form, ids = template(fact)
    if live.issuperset(ids):
        return fact
    return form.replace("o(%d)", "%s") % tuple(f"o({this})" if this in live else "gone" for this in ids)


def _summoning_sick(view: View) -> Iterator[Fn]:
    for thing, zone in view.zones.items():
        if zone == "battlefield" and fn("creature") in view.has(thing, "type") and view.is_new(thing):
            yield fn("sick", thing)


def _abilities(view: View, present: set[Term]) -> Iterator[Fn]:
    """Abilities with their number, but not where each came from."""
    for thing, rows in about(view.board, "ability").items():
        if _is_there(thing, present):
            yield from (fn("ability", thing, it, count) for it, count in Counter(row[1] for row in rows).items())


def _effect(view: View, effect: Term, present: set[Term]) -> Iterator[Fn]:
    """An effect, with only those variables that it still reads."""
    facts = [fn(name, effect, *row) for name in ("lasting", "installed") for row in view.rows(name, effect)]
    facts += [fn("alters", effect, *row) for row in view.rows("alters", effect) if _is_there(row[0], present)]
    read = {term for fact in facts for term in subterms(fact)}
    names = {term.name for term in read}
    read |= {fn("self")} if names & {"host", "choice", "linked"} else set()
    read |= {fn("you")} if view.rows("installed", effect) or any("your" in name for name in names) else set()
    read.add(fn("shield"))  # What a shield has left.
    yield from facts
    for name, value in view.rows("bound", effect):
        if read.intersection((name, fn("var", name), fn("number", name))) and _is_there(value, present):
            yield fn("bound", effect, name, value)


def _stack(view: View) -> Iterator[Fn]:
    heights = sorted({number(row[1]) for row in view.state.rows("stacked")})
    for thing, height in view.state.rows("stacked"):
        if view.zones.get(thing) == "stack":
            yield fn("stacked", thing, heights.index(number(height)))
            yield from (fn("bound", thing, *row) for row in view.rows("bound", thing))


def _libraries(view: View) -> Iterator[Fn]:
    """Each library as piles from the top. The order within a pile is unknown, or moot when its cards are alike."""
    depths: dict[Term, dict[int, Counter[Term]]] = defaultdict(lambda: defaultdict(Counter))
    for thing, zone in view.zones.items():
        if zone == "library":
            pile = depths[view.value("owner", thing) or ""][number(view.value("depth", thing) or 0)]
            pile[view.value("card", thing) or ""] += view.size(thing)
    for owner, by_depth in depths.items():
        piles: list[Counter[Term]] = []
        for _, pile in sorted(by_depth.items()):
            if piles and len(piles[-1] + pile) == 1:
                piles[-1] += pile
            else:
                piles.append(pile)
        for rank, pile in enumerate(piles):
            yield from (fn("library", owner, rank, card, count) for card, count in pile.items())
