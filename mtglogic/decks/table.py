"""Each card's legalities and deck-building traits.

A line of the gzipped table holds tab-separated fields: the card's key, the date of its legalities, a letter for each of
`FORMATS`, and its traits. Rebuild the embedded one with `python -m mtglogic.store.legalities SOURCE DATE`.
"""

from __future__ import annotations

import gzip
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from mtglogic.cards import normalise, store_location
from mtglogic.cards.model import FORMATS
from mtglogic.decks.traits import traits
from mtglogic.terms import Fn, parse_fn, text

TABLE = Path(__file__).with_name("legalities.gz")
_STATUSES = {"L": "legal", "B": "banned", "R": "restricted", "N": "not_legal", "-": "not_listed", "?": "unknown"}
_LETTERS = {status: letter for letter, status in _STATUSES.items()}


class Entry(NamedTuple):
    """What the table knows of a card. `not_listed` is a status known only to be something other than legal."""

    date: str
    statuses: dict[str, str]
    traits: tuple[Fn, ...]


def entry(name: str) -> Entry:
    """A card's entry, by its full name."""
    key, edition = normalise(name), store_location.in_use()
    built_in = rows(TABLE).get(key, "\t")
    date, letters, *written = (rows(edition / TABLE.name).get(key, built_in) if edition else built_in).split("\t")
    if not letters:
        date, letters = built_in.split("\t")[:2]
    statuses = {played: _STATUSES[letter] for played, letter in zip(FORMATS, letters, strict=False)}
    return Entry(date, statuses, tuple(map(parse_fn, written)))


def write_table(cards: Iterable[tuple[Mapping[str, Any], str]], path: Path, earlier: Mapping[str, str]) -> None:
    """Write Scryfall card objects, each with its date, over `earlier`, which keeps any legalities they lack."""
    table = dict(earlier)
    for card, date in cards:
        key = normalise(card["name"])
        if legalities := card.get("legalities"):
            known = [date, "".join(_LETTERS.get(str(legalities.get(played)), "?") for played in FORMATS)]
        else:
            known = table.get(key, "\t").split("\t")[:2]
        table[key] = "\t".join([*known, *map(text, traits(card))])
    lines = "".join(f"{key}\t{table[key]}\n" for key in sorted(table))
    path.write_bytes(gzip.compress(lines.encode(errors="replace"), 6, mtime=0))


@cache
def rows(path: Path) -> dict[str, str]:
    """The rest of each line of a table, by its key."""
    lines = gzip.decompress(path.read_bytes()).decode().split("\n")[:-1]
    return {key: rest for key, _, rest in (line.partition("\t") for line in lines)}
