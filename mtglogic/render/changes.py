"""What differs between two positions, each as plain data, in words."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from mtglogic.render.steps import moment_words, value_words
from mtglogic.render.wording import table
from mtglogic.scenario.model import ZONES

_Data = Mapping[str, Any]


class _Object(NamedTuple):
    name: str
    player: str
    zone: str
    status: tuple[tuple[str, str], ...]  # Words, by the key that they describe.


def changes(before: _Data, after: _Data) -> list[str]:
    """One line for each difference. Like objects that fared alike share a line."""
    lines = [line for name, now in after["players"].items() for line in _player(name, before["players"][name], now)]
    old, new = _objects(before), _objects(after)
    gone, came = old - new, new - old
    # The likeliest pairs first: an object that stayed where it was, then one of the same player's, then any namesake.
    for shared in (3, 2, 1):
        for was in list(gone):
            for now in [now for now in came if now[:shared] == was[:shared]]:
                if count := min(gone[was], came[now]):
                    gone[was] -= count
                    came[now] -= count
                    lines.append(_changed(was, now, count))
    # An omitted library is a supply, whose size means nothing.
    lines += [f"{_named(was, n)}: left the {was.zone}" for was, n in (+gone).items() if was.name != "unknown card"]
    lines += [
        ", ".join([f"{_named(now, n)}: new in {now.zone}", *dict(now.status).values()]) for now, n in (+came).items()
    ]
    if _moment(before) != _moment(after):
        lines.append(f"now {_moment(after)}")
    return lines


def _moment(position: _Data) -> str:
    turn = position.get("turn", {})
    step = moment_words(turn["step"]) if "step" in turn else f"before the {moment_words(turn.get('before', 'main1'))}"
    return f"{_whose(turn.get('player'))} turn {turn.get('number', 1)}, {step}"


def _player(name: str, before: _Data, after: _Data) -> Iterator[str]:
    if before.get("life") != after.get("life"):
        yield f"{name}: life {before.get('life', 'at the start')} -> {after.get('life')}"
    if before.get("mana") != after.get("mana"):
        yield f"{name}: mana {_mana(before)} -> {_mana(after)}"
    if before.get("restricted_mana") != after.get("restricted_mana"):
        yield f"{name}: restricted mana {''.join(map(_mana, after.get('restricted_mana', ()))) or 'none'}"
    old, new = before.get("counters", {}), after.get("counters", {})
    for kind in old | new:
        if old.get(kind, 0) != new.get(kind, 0):
            yield f"{name}: {kind} counters {old.get(kind, 0)} -> {new.get(kind, 0)}"
    if after.get("monarch") and not before.get("monarch"):
        yield f"{name}: is the monarch"


def _mana(holder: _Data) -> str:
    mana = holder.get("mana") or "none"
    return mana if isinstance(mana, str) else " ".join(f"{{{letter}}}x{amount}" for letter, amount in mana.items())


def _objects(position: _Data) -> Counter[_Object]:
    found: Counter[_Object] = Counter()
    for player, zones in position["players"].items():
        for zone in ZONES:
            for written in zones.get(zone) or ():
                entry = _mapping(written)
                token = f"{entry['token'].removesuffix(' Token')} token" if "token" in entry else "unknown card"
                found[_Object(entry.get("card", token), player, zone, _status(entry))] += entry.get("count", 1)
    return found


def _mapping(entry: str | _Data) -> _Data:
    if not isinstance(entry, str):
        return entry
    counted = re.fullmatch("([0-9]+) (.+)", entry)
    return {"card": counted[2], "count": int(counted[1])} if counted else {"card": entry}


def _status(entry: _Data) -> tuple[tuple[str, str], ...]:
    found = [(key, form.format(value_words(entry[key]))) for key, form in table("status").items() if entry.get(key)]
    if entry.get("attacking") is True:
        found = [(key, key if key == "attacking" else words) for key, words in found]
    counters = sorted((entry.get("counters") or {}).items())
    return (*found, *((f"{kind} counters", f"{n} {kind} counter{'s' * (n != 1)}") for kind, n in counters if n))


def _whose(player: str) -> str:
    return "my" if player == "Me" else f"{player}'s"


def _named(thing: _Object, count: int) -> str:
    return f"{_whose(thing.player)} {thing.name}" + (f" x{count}" if count > 1 else "")


def _changed(was: _Object, now: _Object, count: int) -> str:
    old, new = dict(was.status), dict(now.status)
    if was.zone != now.zone:
        whose = f"{_whose(now.player)} " if now.player != was.player else ""
        parts = [f"{was.zone} -> {whose}{now.zone}", *new.values()]
    else:
        parts = [f"now controlled by {now.player}"] if now.player != was.player else []
        parts += [words for key, words in new.items() if old.get(key) != words]
        parts += [table("lost_status").get(key, f"no {key}") for key in old if key not in new]
    return f"{_named(was, count)}: {', '.join(parts)}"
