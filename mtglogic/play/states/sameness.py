"""The key that tells outcomes apart: players, objects, known library order and pending effects, up to renaming."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from functools import lru_cache

from mtglogic import declarations
from mtglogic.machine import symmetry
from mtglogic.machine.state import NO_FACTS, template
from mtglogic.play.states.view import View, about, by_subject
from mtglogic.play.states.words import functor, number
from mtglogic.terms import Fn, Term, fn, parse_fn, subterms, text

_OF_THE_GAME = declarations.compared("compared")
_OF_THE_MOMENT = declarations.compared("compared until the end")
_OF_A_THING = declarations.compared("compared by object")
_BEFORE_COMBAT_DAMAGE = declarations.compared("compared before damage")


def outcome_key(view: View, *, libraries: bool = True) -> Hashable:
    """Equal for two states exactly when they are the same outcome.

    Every card is somewhere, so what leaving out the `libraries` hides is only their order.
    """
    state = view.state
    present = {thing for thing, zone in view.zones.items() if zone != "library"} | set(about(state, "phased_out"))
    effects = {
        effect
        for effect in about(state, "lasting")
        if view.rows("installed", effect) or any(_is_there(row[0], present) for row in view.rows("alters", effect))
    }
    live = {number(functor(thing).args[0]) for thing in present | effects}
    facts = [fact for name in _OF_THE_GAME for fact in state.groups.get(name, NO_FACTS)]
    facts += map(text, (*(_libraries(view) if libraries else ()), *_stack(view)))
    facts += (text(fact) for effect in effects for fact in _effect(view, effect, present))
    facts += (fact for fact in state.groups.get("link", NO_FACTS) if live.issuperset(template(fact)[1]))
    own: dict[Term, list[str]] = {thing: [] for thing in present | effects}
    if "over" not in state.groups:
        facts += (fact for name in _OF_THE_MOMENT for fact in state.groups.get(name, NO_FACTS))
        own.update((thing, ["sick(o(%d))"]) for thing in present if _is_sick(view, thing))
    for source, name in (*((state, name) for name in _of_a_thing(view)), (view.board, "has"), (view.board, "ability")):
        for thing, its in by_subject(name, source.groups.get(name, NO_FACTS)).items():
            if thing in own or not _is_an_id(thing):
                forms, others = _sorted_out(its)
                own.get(thing, []).extend(forms)
                facts += others
    # Most objects have to do with no other, and need no renaming: it is enough to count those that look alike.
    linked = {_without_the_dead(fact, live) for fact in facts}
    for this in {this for fact in linked for this in template(fact)[1]}:
        linked.update(form % this for form in own.pop(fn("o", this)))
    return frozenset(Counter(map(frozenset, own.values())).items()), symmetry.canonical(linked)


def portrait(view: View, thing: Term) -> frozenset[Term]:
    """What `outcome_key` reads about one object or player. Each other object in it is only a kind of card or token."""
    if view.zones.get(thing) == "library":
        return frozenset([fn("zone", fn("library")), fn("owner", kind_of(view, thing))])
    facts = [fn(name, *row) for name in (*_OF_THE_GAME, *_of_a_thing(view)) for row in view.rows(name, thing)]
    facts += (fn("has", *row) for row in about(view.board, "has").get(thing, ()))
    abilities = Counter(row[1] for row in about(view.board, "ability").get(thing, ()))
    facts += (fn("ability", *pair) for pair in abilities.items())
    if "over" not in view.state.groups and _is_sick(view, thing):
        facts.append(fn("sick"))
    if thing in view.names.player_names:
        team = view.team(thing)
        facts += (fn("life", *row) for row in view.rows("life", team))
        facts += (fn("counters", *row) for row in view.rows("counters", team) if row[0] == "poison")
        facts.append(fn("extra_turns", sum(row[1] == thing for row in view.state.rows("extra_turn"))))
    effects: Counter[Fn] = Counter()
    for effect in about(view.state, "lasting"):
        parts = [fn(fact.name, *fact.args[1:]) for fact in _effect(view, effect, {thing}) if _concerns(fact, thing)]
        binds = (part.name == "bound" and part.args[0] != fn("you") and part.args[1] == thing for part in parts)
        if any(part.name == "alters" for part in parts) or (view.rows("installed", effect) and any(binds)):
            effects[fn("effect", *sorted((_by_kind(view, part) for part in parts), key=text))] += 1
    facts += (fn("under", *pair) for pair in effects.items())
    return frozenset(_by_kind(view, fact) for fact in facts)


def kind_of(view: View, thing: Term) -> Fn:
    """What stays the same wherever an object goes: whose it is, and which card or what token."""
    what = view.value("card", thing) or view.value("printed_values", thing)
    return fn("kind", view.value("owner", thing) or "", _without_ids(what or ""))


def _concerns(fact: Fn, thing: Term) -> bool:
    return fact.name != "alters" or fact.args[1] == thing


def _by_kind(view: View, term: Term) -> Term:
    if not isinstance(term, Fn) or not term.args:
        return term
    return kind_of(view, term) if term.name == "o" else Fn(term.name, tuple(_by_kind(view, it) for it in term.args))


def _without_ids(term: Term) -> Term:
    return term if isinstance(term, str) else template(text(term))[0]


def _of_a_thing(view: View) -> tuple[str, ...]:
    return _OF_A_THING + _BEFORE_COMBAT_DAMAGE * (view.step in ("attackers", "blockers", "first_strike_damage"))


@lru_cache(maxsize=50_000)
def _sorted_out(facts: tuple[str, ...]) -> tuple[list[str], list[str]]:
    """Of one predicate's facts about one thing: the forms of those whose only id is that thing, and the others."""
    first = parse_fn(facts[0])
    if first.name == "ability":  # Abilities count with their number, but not with where each came from.
        counts = Counter(parse_fn(fact).args[2] for fact in facts)
        facts = tuple(text(fn("ability", first.args[0], *pair)) for pair in counts.items())
    alone = {fact for fact in facts if len(template(fact)[1]) == 1 and _is_an_id(first.args[0])}
    return [template(fact)[0] for fact in alone], [fact for fact in facts if fact not in alone]


def _is_an_id(thing: Term) -> bool:
    return isinstance(thing, Fn) and thing.name == "o"


def _is_there(thing: Term, present: set[Term]) -> bool:
    return not _is_an_id(thing) or thing in present


def _without_the_dead(fact: str, live: set[int]) -> str:
    form, ids = template(fact)
    if live.issuperset(ids):
        return fact
    return form.replace("o(%d)", "%s") % tuple(f"o({this})" if this in live else "gone" for this in ids)


def _is_sick(view: View, thing: Term) -> bool:
    return view.zones.get(thing) == "battlefield" and fn("creature") in view.has(thing, "type") and view.is_new(thing)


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
