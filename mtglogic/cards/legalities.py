"""Where each card is legal: the built-in table, with any that the user's store lays over it.

A line of a gzipped table holds tab-separated fields: the card's key, the date of its legalities, and a letter for each
of `FORMATS`. A store of the first release has further fields, which are ignored.
"""

from __future__ import annotations

import gzip
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from mtglogic.cards import store_location
from mtglogic.cards.model import FORMATS, normalise

BUILT_IN = Path(__file__).with_name(store_location.LEGALITIES)
_STATUSES = {"L": "legal", "B": "banned", "R": "restricted", "N": "not_legal", "-": "not_listed", "?": "unknown"}
_LETTERS = {status: letter for letter, status in _STATUSES.items()}


class Legalities(NamedTuple):
    """A card's status in each format. `not_listed` is one that is known only to be something other than legal."""

    date: str
    statuses: dict[str, str]


def legalities_of(name: str) -> Legalities:
    """What is known of a card, by its full name."""
    key, edition = normalise(name), store_location.in_use()
    updated = read_table(edition / store_location.LEGALITIES) if edition else {}
    date, letters, *_ = (updated.get(key) or read_table(BUILT_IN).get(key, "\t")).split("\t")
    return Legalities(date, {played: _STATUSES[letter] for played, letter in zip(FORMATS, letters, strict=False)})


def write_table(cards: Iterable[tuple[Mapping[str, Any], str]], path: Path, earlier: Mapping[str, str]) -> None:
    """Write the legalities of those Scryfall card objects that have any, each with its date, over earlier rows."""
    table = dict(earlier)
    for card, date in cards:
        if given := card.get("legalities"):
            letters = "".join(_LETTERS.get(str(given.get(played)), "?") for played in FORMATS)
            table[normalise(card["name"])] = f"{date}\t{letters}"
    lines = "".join(f"{key}\t{table[key]}\n" for key in sorted(table))
    path.write_bytes(gzip.compress(lines.encode(errors="replace"), 6, mtime=0))


@cache
def read_table(path: Path) -> dict[str, str]:
    """The rest of each line that has legalities, by its key."""
    lines = gzip.decompress(path.read_bytes()).decode().split("\n")[:-1]
    return {key: rest for key, _, rest in (line.partition("\t") for line in lines) if not rest.startswith("\t")}
