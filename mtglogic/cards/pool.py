"""The pool of compiled cards: those in the folder `built_in`, with any that the user's store lays over them.

Both are `records`. The built-in ones are divided into volumes like an encyclopedia's, each named for where it starts.
"""

from __future__ import annotations

import difflib
import mmap
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path

from mtglogic.cards import records, store_location
from mtglogic.cards.model import Card, normalise
from mtglogic.cards.support import check

BUILT_IN = Path(__file__).with_name("built_in")
_OTHER_NAMES = Path(__file__).with_name("other_names.tsv")
_VOLUMES = """
    a an b bl br c ch co d di e f fl g go h i j k l m me n o p pr q r ri s se si sp st t th ti u v w x
""".split()  # noqa: SIM905


def lookup(name: str, *, checked: bool = True) -> Card | None:
    """Find a card by its full name or a face's. With `checked=False`, terms that no rule reads are no objection."""
    card = _card(_updates(), normalise(own_name(name)))
    return check(card) if card and checked else card


def own_name(name: str) -> str:
    """The name itself, unless it is only what some printing calls a card or a face."""
    key = normalise(name)
    return name if _card(_updates(), key) else _other_names().get(key, name)


def all_cards(*, checked: bool = True) -> Iterator[Card]:
    """Every card of the pool, in order of name."""
    for card in map(records.decode, _card_records()):
        yield check(card) if checked else card


def with_layout(layout: str) -> Iterator[Card]:
    """The cards of one layout, whether or not the rules read their terms."""
    return (records.decode(record) for record in _card_records() if record.split("\t", 2)[1] == layout)


def names(supported_only: bool = False) -> list[str]:
    """The full names of the pool's cards, in order."""
    if supported_only:
        read = (card for card in all_cards(checked=False) if not card.unsupported)
        return [card.name for card in read if not check(card).unsupported]
    return list(map(records.name_of, _card_records()))


def suggest(name: str) -> list[str]:
    """Up to three names that were perhaps meant, the likeliest first."""
    key = normalise(name)[:200]
    known = {normalise(part): part for full in names() for part in full.split(" // ")}
    begun = [other for other in known if other.startswith((key + ",", key + " "))]
    close = difflib.get_close_matches(key, known, n=3, cutoff=0.75)
    ranked = begun + close if len(begun) < 3 else close + begun
    return [known[other] for other in dict.fromkeys(ranked)][:3]


def files() -> list[Path]:
    """The files that the cards are read from."""
    return [*volumes(BUILT_IN), *filter(None, [_updates()])]


def volumes(folder: Path) -> list[Path]:
    """The volumes of a pool, in order."""
    return [folder / f"{start}.txt" for start in _VOLUMES]


def write_volumes(cards: Iterable[Card], folder: Path) -> int:
    """Write cards as a pool like the built-in one. Returns how many it holds."""
    found = records.keyed(cards)
    contents: list[dict[str, str]] = [{} for _ in _VOLUMES]
    for key, record in found.items():
        contents[_volume_number(key)][key] = record
    folder.mkdir(exist_ok=True)
    for path, content in zip(volumes(folder), contents, strict=True):
        draft = path.with_suffix(".new")  # A running process may have the old file mapped.
        draft.write_bytes(records.joined(content))
        draft.replace(path)
    _text.cache_clear()
    _card.cache_clear()
    return sum(map(records.is_card, found.values()))


def write_updates(cards: Iterable[Card], edition: Path, earlier: Path | None) -> None:
    """Write the cards of an edition of the store, over those of an earlier one."""
    old = records.by_key((earlier / store_location.CARDS).read_bytes()) if earlier else {}
    new = records.keyed(cards)
    full = {key: record for key, record in new.items() if records.is_card(record)}
    (edition / store_location.CARDS).write_bytes(records.joined(new | old | full))


def _updates() -> Path | None:
    edition = store_location.in_use()
    return edition / store_location.CARDS if edition else None


@cache
def _other_names() -> dict[str, str]:
    rows = (line.split("\t") for line in _OTHER_NAMES.read_text(encoding="utf-8").splitlines())
    return {normalise(other): own for other, own in rows}


def _volume_number(key: str) -> int:
    return max(bisect_right(_VOLUMES, key) - 1, 0)


@cache
def _text(path: Path) -> records.Text:
    with path.open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) if file.read(1) else b""


@lru_cache(maxsize=4096)
def _card(updates: Path | None, key: str) -> Card | None:
    """An updated card comes first, then a built-in card or face, and then the face of an updated card."""
    record = records.find(_text(updates), key) if updates else None
    if not (record and records.is_card(record)):
        record = records.find(_text(BUILT_IN / f"{_VOLUMES[_volume_number(key)]}.txt"), key) or record
    if record is None:
        return None
    return records.decode(record) if records.is_card(record) else _card(updates, normalise(records.pointed_to(record)))


def _card_records() -> Iterator[str]:
    built_in = (record for path in volumes(BUILT_IN) for record in records.split(path.read_bytes()))
    if not (updates := _updates()):
        return filter(records.is_card, built_in)
    every = filter(records.is_card, (*built_in, *records.split(_text(updates))))
    latest = {normalise(records.name_of(record)): record for record in every}
    return (latest[key] for key in sorted(latest))
