"""What differs between the position and an end state, in words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from mtglogic.play.results import Change
from mtglogic.play.states.profiles import card_name, object_status, places, player_notes, profile, waiting_effects
from mtglogic.play.states.trace import Trace
from mtglogic.play.states.view import View, about, changed
from mtglogic.play.states.words import number
from mtglogic.terms import Term
from mtglogic.wording.steps import moment_words
from mtglogic.wording.tables import table

_DESCRIBING = ("zone", "card", "printed_values", "owner", "counters", "copies")
_NAMING_ANOTHER = ("attached", "attacking", "blocking")
_ARRIVALS = {"battlefield": "enters", "graveyard": "buried", "exile": "exiled", "hand": "returns"}


class _Object(NamedTuple):
    card: str  # What it is whatever effects do to it.
    player: str
    zone: str
    status: tuple[tuple[str, str], ...] = ()  # Words, by what they describe.
    traits: tuple[str, ...] = ()  # Name, power and toughness, colours, type line.
    abilities: tuple[str, ...] = ()


class Changes:
    """Compares end states with one opening. An object about which no fact has changed is described only once."""

    def __init__(self, opening: View, labels: Collection[str] = (), *, brief: bool = False) -> None:
        """Objects with these `labels` are told apart from others of their name.

        In `brief`, nothing is said of who attacked or blocked once the combat is decided.
        """
        self._opening, self._labels, self._brief = opening, labels, brief
        self._known = {thing: self._object(opening, thing, player, zone) for thing, player, zone in places(opening)}

    def of_players(self, end: View, players: Collection[Term], payers: Collection[Term]) -> Iterator[Change]:
        """A line for each player's life, and one for all else about them, but not the mana that `payers` began with."""
        start = self._opening
        for player, name in end.names.player_names.items():
            if player not in players:
                continue
            old, new = (view.value("life", view.team(player)) for view in (start, end))
            if old != new:
                yield Change(name, "life", f"life {old} -> {new}", life=(number(old or 0), number(new or 0)))
            notes = {
                key: it for key, it in player_notes(start, player).items() if key != "mana" or player not in payers
            }
            if parts := _status_differences(notes, player_notes(end, player)):
                result = end.value("result", player)
                is_new = result != start.value("result", player)
                yield Change(name, str(result) if is_new else "player", ", ".join(parts))

    def of_objects(
        self, end: View, only: Collection[Term] | None, but: Collection[Term], trace: Trace | None
    ) -> Iterator[Change]:
        """A line for each object that has changed. Like objects that fared alike share one.

        A token leaves nothing behind, so it takes a `trace` to know where it went.
        """
        touched = self._touched(end)
        old, new = Counter[_Object](), Counter[_Object]()
        for thing, (described, count) in self._known.items():
            if (only is None or thing in only) and thing not in but:
                old[described] += count
        for thing, player, zone in places(end):
            if (only is None or thing in only) and thing not in but:
                known = None if thing in touched else self._known.get(thing)
                described, count = known or self._object(end, thing, player, zone)
                new[described] += count
        if self._brief and (end.step == "end_combat" or "over" in end.state.groups):
            old, new = _out_of_combat(old), _out_of_combat(new)
        gone, came = old - new, new - old
        # The likeliest pairs first: an object that stayed where it was, then one of the same player's, then a namesake.
        for shared in (3, 2, 1):
            for was in list(gone):
                for now in [now for now in came if now[:shared] == was[:shared]]:
                    if count := min(gone[was], came[now]):
                        gone[was] -= count
                        came[now] -= count
                        yield _change(was, _kind(was, now.zone), _differences(was, now), count)
        for was, count in (+gone).items():
            ends = {zone for thing, zone in trace.went.items() if self._is(thing, was)} if trace else set()
            yield _change(was, _kind(was, ends.pop() if len(ends) == 1 else ""), [f"left the {was.zone}"], count)
        for now, count in (+came).items():
            yield _change(now, _ARRIVALS.get(now.zone, "moves"), [f"new in {now.zone}", *_arrived(now)], count)

    def of_the_game(self, end: View) -> Iterator[Change]:
        """The effects that have begun to wait, and the moment."""
        start = self._opening
        for effect in (Counter(waiting_effects(end)) - Counter(waiting_effects(start))).elements():
            yield Change("waiting", "effect", effect)
        if (start.turn, start.step) != (end.turn, end.step):
            active = whose(end.name(end.active[0]))
            yield Change("", "moment", f"now {active} turn {end.turn}, {moment_words(end.step)}")

    def _is(self, thing: Term, described: _Object) -> bool:
        return thing in self._known and self._known[thing][0][:3] == described[:3]

    def _touched(self, end: View) -> set[Term]:
        start = self._opening
        touched = changed(start.state, end.state, (*_DESCRIBING, *table("status")))
        touched |= changed(start.board, end.board, ("has", "ability"))
        return touched.union(*(about(end.state, name) for name in _NAMING_ANOTHER))

    def _object(self, view: View, thing: Term, player: Term, zone: str) -> tuple[_Object, int]:
        label = view.value("label", thing)
        card = card_name(view, thing) + (f" ({label})" if label in self._labels else "")
        described = _Object(card, view.name(player), zone)
        if zone != "library":
            described = described._replace(status=tuple(object_status(view, thing).items()))
        if zone == "battlefield":
            it = profile(view, thing)
            colours = " and ".join(table("colours")[letter.lower()] for letter in it.colours) or "colorless"
            traits = (it.name, it.size, colours, it.type_line)
            described = described._replace(traits=traits, abilities=tuple(sorted(it.abilities)))
        return described, view.size(thing)


def _out_of_combat(objects: Counter[_Object]) -> Counter[_Object]:
    found = Counter[_Object]()
    for it, count in objects.items():
        status = tuple(pair for pair in it.status if pair[0] not in ("attacking", "blocking"))
        found[it if status == it.status else it._replace(status=status)] += count
    return found


def whose(player: str) -> str:
    """A player's name as a possessive."""
    return "my" if player == "Me" else f"{player}'s"


def _change(thing: _Object, kind: str, parts: list[str], count: int) -> Change:
    return Change(f"{whose(thing.player)} {thing.card}", kind, ", ".join(parts), count, thing.player)


def _kind(was: _Object, zone: str) -> str:
    if was.zone == zone:
        return "changes"
    if zone == "graveyard" and was.traits and any(kind in was.traits[3] for kind in ("Creature", "Planeswalker")):
        return "dies"
    return _ARRIVALS.get(zone, "leaves" if was.traits else "moves")


def _arrived(now: _Object) -> list[str]:
    name, size = now.traits[:2] or ("", "")
    return [
        *([f"as {name}"] if name.removesuffix(" Token") not in now.card else []),
        *filter(None, [size]),
        *dict(now.status).values(),
    ]


def _differences(was: _Object, now: _Object) -> list[str]:
    if was.zone != now.zone:
        other = f"{whose(now.player)} " if now.player != was.player else ""
        return [f"{was.zone} -> {other}{now.zone}", *_arrived(now)]
    parts = [f"now controlled by {now.player}"] if now.player != was.player else []
    parts += [f"now {new}" for old, new in zip(was.traits, now.traits, strict=True) if new and new != old]
    parts += [f"gains {ability}" for ability in Counter(now.abilities) - Counter(was.abilities)]
    parts += [f"loses {ability}" for ability in Counter(was.abilities) - Counter(now.abilities)]
    return [*parts, *_status_differences(dict(was.status), dict(now.status))]


def _status_differences(old: Mapping[str, str], new: Mapping[str, str]) -> list[str]:
    lost = (table("lost_status").get(key, f"no {key}") for key in old if key not in new)
    return [*(words for key, words in new.items() if old.get(key) != words), *lost]
