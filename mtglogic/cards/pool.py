"""The embedded pool: sorted lines in compressed blocks, so that looking up one card unpacks one block.

The file opens with an index, one text line of each block's first key and size. The first block has no key: it holds
common text, on which the compression of the others draws. A line of a block holds tab-separated fields: key, name,
layout, colour identity, `T` for a tournament card, the reason why it is unread, its unread parts, and the terms of its
faces. Each face begins with its name. The name of a face has a line of two fields: its key, and the key of its card.
"""

from __future__ import annotations

import mmap
import zlib
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

from mtglogic.cards.model import Card, Face, Unread, normalise
from mtglogic.cards.support import check
from mtglogic.store.location import current_file
from mtglogic.terms import parse_fn, text

POOL = Path(__file__).with_name("pool.bin")
_BLOCK_LINES = 16
_COMMON_BYTES = 2**15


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
    common = _common(lines.values())
    blocks = [_packed("\n".join(f"{key}\t{lines[key]}" for key in group).encode(), common) for group in groups]
    blocks, firsts = [zlib.compress(common, 9), *blocks], ["", *(group[0] for group in groups)]
    index = "\t".join(f"{key}\t{len(block)}" for key, block in zip(firsts, blocks, strict=True))
    draft.write_bytes(b"".join([index.encode(), b"\n", *blocks]))
    draft.replace(path)
    _opened.cache_clear()
    _card.cache_clear()
    return count


def _common(lines: Iterable[str]) -> bytes:
    """The most frequent fields, with the commonest last, where they are cheapest to refer to."""
    counts = Counter(field for line in lines for field in line.split("\t"))
    return "\t".join(sorted(counts, key=lambda field: (counts[field], field))).encode()[-_COMMON_BYTES:]


def _packed(data: bytes, common: bytes) -> bytes:
    packer = zlib.compressobj(9, zdict=common)
    return packer.compress(data) + packer.flush()


def _encode(card: Card) -> str:
    mark = (card.unsupported or "").partition(":")[0]  # What follows the colon quotes the card's text.
    unread = ";".join(f"{it.face}:{it.line}:{it.kind}:{' '.join(sorted(map(text, it.reach)))}" for it in card.unread)
    terms = (text(term) for face in card.faces for term in face.characteristics)
    return "\t".join((card.name, card.layout, "".join(card.identity), "T" * card.tournament, mark, unread, *terms))


def _decode(fields: list[str]) -> Card:
    _, name, layout, identity, tournament, mark, parts, *written = fields
    terms = tuple(map(parse_fn, written))
    starts = [place for place, term in enumerate(terms) if term.name == "name"]
    faces = tuple(Face(str(terms[start].args[0]), terms[start:end]) for start, end in pairwise([*starts, len(terms)]))
    unread = tuple(
        Unread(int(face), int(line), kind, frozenset(map(parse_fn, reach.split())))
        for face, line, kind, reach in (part.split(":") for part in parts.split(";") if part)
    )
    return Card(name, layout, faces, tuple(identity), bool(tournament), mark or None, unread)


class _File(NamedTuple):
    data: mmap.mmap
    keys: list[str]  # The first of each block.
    bounds: list[int]  # Where the blocks start and end.
    common: bytes


@cache
def _opened(path: Path) -> _File:
    with path.open("rb") as file:
        data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    index = data.readline().decode().rstrip("\n").split("\t")
    start, *bounds = accumulate(map(int, index[1::2]), initial=data.tell())
    return _File(data, index[2::2], bounds, zlib.decompress(data[start : bounds[0]]))


def _block(path: Path, number: int) -> str:
    data, _, bounds, common = _opened(path)
    return zlib.decompressobj(zdict=common).decompress(data[bounds[number] : bounds[number + 1]]).decode()


@lru_cache(maxsize=4096)
def _card(path: Path, key: str) -> Card | None:
    number = bisect_right(_opened(path).keys, key) - 1
    _, found, rest = f"\n{_block(path, number)}".partition(f"\n{key}\t") if number >= 0 else ("", "", "")
    if not found:
        return None
    fields = [key, *rest.partition("\n")[0].split("\t")]
    return _card(path, fields[1]) if len(fields) == 2 else _decode(fields)


def _rows(path: Path) -> Iterator[list[str]]:
    return (fields for line in _lines(path) if len(fields := line.split("\t")) > 2)


def _lines(path: Path) -> Iterator[str]:
    return (line for number in range(len(_opened(path).keys)) for line in _block(path, number).split("\n"))
