"""What differs between two boards, each as `explain.profiles.board_data` gives it, in words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from mtglogic.render.steps import moment_words
from mtglogic.render.wording import table

_Data = Mapping[str, Any]


class _Object(NamedTuple):
    card: str  # What it is whatever effects do to it.
    player: str
    zone: str
    status: tuple[tuple[str, str], ...]  # Words, by what they describe.
    traits: tuple[str, ...]  # Name, power and toughness, colours, type line.
    abilities: tuple[str, ...]


def changes(before: _Data, after: _Data) -> list[str]:
    """One line for each difference. Like objects that fared alike share a line."""
    lines = [line for pair in zip(before["players"], after["players"], strict=True) for line in _player(*pair)]
    old, new = _objects(before), _objects(after)
    gone, came = old - new, new - old
    # The likeliest pairs first: an object that stayed where it was, then one of the same player's, then any namesake.
    for shared in (3, 2, 1):
        for was in list(gone):
            for now in [now for now in came if now[:shared] == was[:shared]]:
                if count := min(gone[was], came[now]):
                    gone[was] -= count
                    came[now] -= count
                    lines.append(f"{_named(was, count)}: {', '.join(_differences(was, now))}")
    lines += [f"{_named(was, n)}: left the {was.zone}" for was, n in (+gone).items()]
    lines += [f"{_named(now, n)}: {', '.join([f'new in {now.zone}', *_arrived(now)])}" for now, n in (+came).items()]
    waiting: Counter[str] = Counter(after["effects"]) - Counter(before["effects"])
    lines += [f"waiting: {effect}" for effect in waiting.elements()]
    if (before["turn"], before["step"]) != (after["turn"], after["step"]):
        lines.append(f"now {_whose(after['active'][0])} turn {after['turn']}, {moment_words(after['step'])}")
    return lines


def _player(before: _Data, after: _Data) -> Iterator[str]:
    if before["life"] != after["life"]:
        yield f"{after['name']}: life {before['life']} -> {after['life']}"
    if parts := _status_differences(before["notes"], after["notes"]):
        yield f"{after['name']}: {', '.join(parts)}"


def _objects(board: _Data) -> Counter[_Object]:
    found: Counter[_Object] = Counter()
    for player in board["players"]:
        for zone, cards in player["zones"].items():
            for card in cards:
                colours = " and ".join(table("colours")[letter.lower()] for letter in card["colours"]) or "colorless"
                traits = (card["name"], card["size"], colours, card["type_line"]) if zone == "battlefield" else ()
                abilities = tuple(sorted(card["abilities"])) if traits else ()
                status = tuple(card["status"].items())
                found[_Object(card["card"], player["name"], zone, status, traits, abilities)] += card["count"]
    return found


def _whose(player: str) -> str:
    return "my" if player == "Me" else f"{player}'s"


def _named(thing: _Object, count: int) -> str:
    return f"{_whose(thing.player)} {thing.card}" + (f" x{count}" if count > 1 else "")


def _arrived(now: _Object) -> list[str]:
    name, size = now.traits[:2] or ("", "")
    return [
        *([f"as {name}"] if name.removesuffix(" Token") not in now.card else []),
        *filter(None, [size]),
        *dict(now.status).values(),
    ]


def _differences(was: _Object, now: _Object) -> list[str]:
    if was.zone != now.zone:
        whose = f"{_whose(now.player)} " if now.player != was.player else ""
        return [f"{was.zone} -> {whose}{now.zone}", *_arrived(now)]
    parts = [f"now controlled by {now.player}"] if now.player != was.player else []
    parts += [f"now {new}" for old, new in zip(was.traits, now.traits, strict=True) if new and new != old]
    parts += [f"gains {ability}" for ability in Counter(now.abilities) - Counter(was.abilities)]
    parts += [f"loses {ability}" for ability in Counter(was.abilities) - Counter(now.abilities)]
    return [*parts, *_status_differences(dict(was.status), dict(now.status))]


def _status_differences(old: Mapping[str, str], new: Mapping[str, str]) -> list[str]:
    lost = (table("lost_status").get(key, f"no {key}") for key in old if key not in new)
    return [*(words for key, words in new.items() if old.get(key) != words), *lost]
