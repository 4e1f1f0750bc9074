"""The embedded pool: sorted lines in compressed blocks, so that looking up one card unpacks one block.

The file opens with an index, one text line of each block's first key and size. A line of a block holds tab-separated
fields: key, name, layout, colour identity, `T` for a tournament card, the reason why it is unread, and one term for
each face. The name of a face has a line of two fields: its key, and the key of its card.
"""

from __future__ import annotations

import mmap
import zlib
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import accumulate
from pathlib import Path

from mtglogic.cards.model import Card, Face, normalise
from mtglogic.cards.support import check
from mtglogic.store.location import current_file
from mtglogic.terms import Fn, parse_fn, text

POOL = Path(__file__).with_name("pool.bin")
_BLOCK_LINES = 200


def lookup(name: str, *, checked: bool = True) -> Card | None:
    """Find a card by its full name or a face's. With `checked=False`, terms that no rule reads are no objection."""
    card = _card(current_file(POOL), normalise(name))
    return check(card) if card and checked else card


def all_cards(*, checked: bool = True) -> Iterator[Card]:
    """Every card of the pool, in order of name."""
    for fields in _rows(current_file(POOL)):
        yield check(_decode(fields)) if checked else _decode(fields)


def names(supported_only: bool = False) -> list[str]:
    """The full names of the pool's cards, in order."""
    return [
        fields[1]
        for fields in _rows(current_file(POOL))
        if not supported_only or (not fields[5] and check(_decode(fields)).unsupported is None)
    ]


def suggest(name: str) -> list[str]:
    """Up to three names that were perhaps meant, the likeliest first."""
    import difflib

    key = normalise(name)[:200]
    known = {normalise(part): part for fields in _rows(current_file(POOL)) for part in fields[1].split(" // ")}
    begun = [other for other in known if other.startswith((key + ",", key + " "))]
    close = difflib.get_close_matches(key, known, n=3, cutoff=0.75)
    ranked = begun + close if len(begun) < 3 else close + begun
    return [known[other] for other in dict.fromkeys(ranked)][:3]


def build_pool(source_path: Path | str, out_path: Path | str = POOL) -> int:
    """Compile a Scryfall file (JSON or JSON Lines, plain or gzipped) into a pool. Returns the number of cards."""
    from mtglogic.cards.source import compile_source

    return write_pool(compile_source(Path(source_path)), Path(out_path))


def write_pool(cards: Iterable[Card], path: Path, base: Path | None = None) -> int:
    """Write cards as a pool, followed by the other cards of the pool `base`.

    Where names collide, full names beat face names and tournament cards beat others.
    """
    ranked = sorted(cards, key=lambda card: (not card.tournament, card.name))
    lines: dict[str, str] = {}
    for card in ranked:
        lines.setdefault(normalise(card.name), _encode(card))
    count = len(lines)
    for key, _, rest in (line.partition("\t") for line in (_lines(base) if base else ())):
        lines.setdefault(key, rest)
    for card in ranked:
        for face in card.faces:
            lines.setdefault(normalise(face.name), normalise(card.name))
    draft = path.with_name(path.name + ".new")
    keys = sorted(lines)
    groups = [keys[start : start + _BLOCK_LINES] for start in range(0, len(keys), _BLOCK_LINES)]
    blocks = [zlib.compress("\n".join(f"{key}\t{lines[key]}" for key in group).encode(), 9) for group in groups]
    index = "\t".join(f"{group[0]}\t{len(block)}" for group, block in zip(groups, blocks, strict=True))
    draft.write_bytes(b"".join([index.encode(), b"\n", *blocks]))
    draft.replace(path)
    _opened.cache_clear()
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
def _opened(path: Path) -> tuple[mmap.mmap, list[str], list[int]]:
    """The file, the first key of each block, and where the blocks start and end."""
    with path.open("rb") as file:
        data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    index = data.readline().decode().rstrip("\n").split("\t")
    return data, index[:-1:2], list(accumulate(map(int, index[1::2]), initial=data.tell()))


def _block(path: Path, number: int) -> list[str]:
    data, _, bounds = _opened(path)
    return zlib.decompress(data[bounds[number] : bounds[number + 1]]).decode().split("\n")


@lru_cache(maxsize=4096)
def _card(path: Path, key: str) -> Card | None:
    number = bisect_right(_opened(path)[1], key) - 1
    for line in _block(path, number) if number >= 0 else ():
        if line.startswith(key + "\t"):
            fields = line.split("\t")
            return _card(path, fields[1]) if len(fields) == 2 else _decode(fields)
    return None


def _rows(path: Path) -> Iterator[list[str]]:
    return (fields for line in _lines(path) if len(fields := line.split("\t")) > 2)


def _lines(path: Path) -> Iterator[str]:
    return (line for number in range(len(_opened(path)[1])) for line in _block(path, number))
