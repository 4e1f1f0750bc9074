"""Rebuild the built-in legalities: `python -m mtglogic.store.legalities SOURCE DATE`."""

import sys
from pathlib import Path

from mtglogic.cards.model import FORMATS
from mtglogic.cards.scryfall import read_file
from mtglogic.decks.table import TABLE, write_table


def _rebuild(source: str, date: str) -> None:
    """The source of the embedded data names a format only where it knows more than "not legal"."""
    cards = read_file(Path(source)).cards.values()
    unlisted = dict.fromkeys(FORMATS, "not_listed")
    filled = (card | {"legalities": unlisted | card["legalities"]} if "legalities" in card else card for card in cards)
    write_table(((card, date) for card in filled), TABLE, {})


if __name__ == "__main__":
    _rebuild(*sys.argv[1:])
