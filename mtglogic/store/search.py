"""Find cards by part of their name."""

from __future__ import annotations

import re
from functools import cache

from mtglogic.cards import names, normalise, suggest


def search(words: str) -> list[str]:
    """The cards whose name holds every word: an exact name first, then those that begin so, then at a word's start."""
    key = _key(words[:200])
    wanted = key.split()
    found = [(other, name) for other, name in _index() if wanted and all(word in other for word in wanted)]
    found.sort(key=lambda row: (row[0] != key, not row[0].startswith(key), f" {key}" not in row[0]))
    return [name for _, name in found]


def search_or_suggest(words: str) -> dict[str, list[str]]:
    """The `cards` that a search finds or, if there are none, `suggestions` with a similar spelling."""
    found = search(words)
    return {"cards": found, "suggestions": [] if found else suggest(words)}


def _key(name: str) -> str:
    return " ".join(re.sub(r"[-/]", " ", re.sub(r"[',:.\"!]", "", normalise(name))).split())


@cache
def _index() -> list[tuple[str, str]]:
    return [(_key(name), name) for name in names()]
