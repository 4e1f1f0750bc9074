"""The embedded pool: a sorted text file that is searched by bisection, never loaded whole for one card.

A line holds tab-separated fields: key, name, layout, colour identity, `T` for a tournament card, the reason why it is
unread, and one term for each face. The name of a face has a line of two fields: its key, and the key of its card.
"""

from __future__ import annotations

import mmap
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path

from mtglogic.cards.model import Card, Face, normalise
from mtglogic.cards.support import check
from mtglogic.terms import Fn, parse_fn, text

POOL = Path(__file__).with_name("pool.txt")


def lookup(name: str, *, checked: bool = True) -> Card | None:
    """Find a card by its full name or a face's. With `checked=False`, terms that no rule reads are no objection."""
    card = _card(POOL, normalise(name))
    return check(card) if card and checked else card


def all_cards(*, checked: bool = True) -> Iterator[Card]:
    """Every card of the pool, in order of name."""
    for fields in _rows(POOL):
        yield check(_decode(fields)) if checked else _decode(fields)


def names(supported_only: bool = False) -> list[str]:
    """The full names of the pool's cards, in order."""
    return [
        fields[1]
        for fields in _rows(POOL)
        if not supported_only or (not fields[5] and check(_decode(fields)).unsupported is None)
    ]


def suggest(name: str) -> list[str]:
    """Up to three names that were perhaps meant, the likeliest first."""
    import difflib

    key = normalise(name)[:200]
    known = {normalise(part): part for fields in _rows(POOL) for part in fields[1].split(" // ")}
    begun = [other for other in known if other.startswith((key + ",", key + " "))]
    close = difflib.get_close_matches(key, known, n=3, cutoff=0.75)
    ranked = begun + close if len(begun) < 3 else close + begun
    return [known[other] for other in dict.fromkeys(ranked)][:3]


def build_pool(source_path: Path | str, out_path: Path | str = POOL) -> int:
    """Compile a Scryfall file (JSON or JSON Lines, plain or gzipped) into a pool. Returns the number of cards."""
    from mtglogic.cards.source import compile_source

    return write_pool(compile_source(Path(source_path)), Path(out_path))


def write_pool(cards: Iterable[Card], path: Path) -> int:
    """Write cards as a pool. Where names collide, full names beat face names and tournament cards beat others."""
    ranked = sorted(cards, key=lambda card: (not card.tournament, card.name))
    lines: dict[str, str] = {}
    for card in ranked:
        lines.setdefault(normalise(card.name), _encode(card))
    count = len(lines)
    for card in ranked:
        for face in card.faces:
            lines.setdefault(normalise(face.name), normalise(card.name))
    draft = path.with_name(path.name + ".new")
    draft.write_bytes(b"".join(sorted(f"{key}\t{rest}\n".encode() for key, rest in lines.items())))
    draft.replace(path)
    _mapped.cache_clear()
    _card.cache_clear()
    return count


def _encode(card: Card) -> str:
    mark = (card.unsupported or "").partition(":")[0]  # What follows the colon quotes the card's text.
    faces = (text(Fn("", face.characteristics)) for face in card.faces)
    return "\t".join((card.name, card.layout, "".join(card.identity), "T" * card.tournament, mark, *faces))


def _decode(fields: list[str]) -> Card:
    _, name, layout, identity, tournament, mark, *written = fields
    faces = []
    for source in written:
        terms = tuple(term for term in parse_fn(source).args if isinstance(term, Fn))
        faces.append(Face(str(terms[0].args[0]), terms))
    return Card(name, layout, tuple(faces), tuple(identity), bool(tournament), mark or None)


@cache
def _mapped(path: Path) -> mmap.mmap:
    with path.open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)


@lru_cache(maxsize=4096)
def _card(path: Path, key: str) -> Card | None:
    data, wanted = _mapped(path), key.encode(errors="replace") + b"\t"
    low, high = 0, len(data)
    while low < high:
        start = data.rfind(b"\n", 0, (low + high) // 2) + 1
        end = data.find(b"\n", start)
        line = data[start:end]
        if line.startswith(wanted):
            fields = line.decode().split("\t")
            return _card(path, fields[1]) if len(fields) == 2 else _decode(fields)
        low, high = (end + 1, high) if line < wanted else (low, start)
    return None


def _rows(path: Path) -> Iterator[list[str]]:
    with path.open(encoding="utf-8") as file:
        for line in file:
            fields = line.rstrip("\n").split("\t")
            if len(fields) > 2:
                yield fields
