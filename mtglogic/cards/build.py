"""Make the built-in pool from a Scryfall bulk file, or check that it is what the grammar makes of one."""

from __future__ import annotations

import gc
from pathlib import Path

from mtglogic.cards import legalities, pool, records
from mtglogic.cards.compiler import compile_card
from mtglogic.cards.model import FORMATS, Card
from mtglogic.cards.scryfall import read_file
from mtglogic.errors import MalformedError


def compile_file(path: Path) -> list[Card]:
    """Compile every card of a file, whether or not the rules read its terms."""
    sources = read_file(path).cards.values()
    if not sources:
        raise MalformedError(f"{path}: holds no cards")
    collecting = gc.isenabled()
    gc.disable()  # Millions of small terms stay alive, and looking through them for cycles is slow.
    try:
        return [compile_card(source, checked=False) for source in sources]
    except MalformedError as error:
        raise MalformedError(f"{path}: {error}") from None
    finally:
        if collecting:
            gc.enable()


def build_pool(source: Path, folder: Path = pool.BUILT_IN) -> int:
    """Compile a file of cards into a pool. Returns the number of cards."""
    return pool.write_volumes(compile_file(source), folder)


def build_legalities(source: Path, date: str) -> None:
    """Write the built-in legalities. Their source names a format only where it knows more than "not legal"."""
    unlisted = dict.fromkeys(FORMATS, "not_listed")
    cards = (card for card in read_file(source).cards.values() if "legalities" in card)
    dated = ((card | {"legalities": unlisted | card["legalities"]}, date) for card in cards)
    legalities.write_table(dated, legalities.BUILT_IN, {})


def differences(source: Path, folder: Path = pool.BUILT_IN) -> dict[str, list[str]]:
    """For each card that building would change, the lines that it would lose (`-`) and gain (`+`)."""
    kept = {key: record for path in pool.volumes(folder) for key, record in records.by_key(path.read_bytes()).items()}
    fresh = records.keyed(compile_file(source))
    found = {}
    for key in sorted(kept.keys() | fresh.keys()):
        if (old := kept.get(key, "")) != (new := fresh.get(key, "")):
            found[records.name_of(new or old)] = [*_only_in(old, new, "-"), *_only_in(new, old, "+")]
    return found


def _only_in(record: str, other: str, sign: str) -> list[str]:
    return [f"{sign} {' '.join(line.split())}" for line in record.splitlines() if line not in other.splitlines()]
