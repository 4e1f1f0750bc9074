"""The names of the dungeons and their rooms, as the rules spell them."""

from __future__ import annotations

import re

from mtglogic.cards import normalise
from mtglogic.machine import rulebook
from mtglogic.scenario.model import Where
from mtglogic.scenario.nodes import hint


@rulebook.kept
def _names() -> dict[str, dict[str, str]]:
    """Each `dungeon` and each `room`, by its normal form."""
    found: dict[str, dict[str, str]] = {"dungeon": {}, "room": {}}
    for rule in rulebook.rules():
        if rule.heads == ("passage",):
            dungeon, *rooms = re.findall(r'"([^"]+)"', rule.text)
            found["dungeon"][normalise(dungeon)] = dungeon
            found["room"].update((normalise(room), room) for room in rooms)
    return found


def is_place(word: str) -> bool:
    """Whether a word names a dungeon or a room."""
    return any(normalise(word) in names for names in _names().values())


def spelt(kind: str, word: str, where: Where) -> str:
    """The name of a `dungeon` or a `room`. Raises `MalformedError` if there is none."""
    names = _names()[kind]
    if normalise(word) not in names:
        raise where.error(f"no {kind} is named {word!r}{hint(word, names.values())}")
    return names[normalise(word)]
