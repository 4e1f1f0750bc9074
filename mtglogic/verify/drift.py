"""Compares an edition of the Comprehensive Rules with the one that the rules were written from, by hashes alone."""

from __future__ import annotations

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from mtglogic.errors import MalformedError
from mtglogic.verify.citations import Citation, citations, order

HASHES = Path(__file__).with_name("cr-hashes.tsv")
_RULE = re.compile(r"([1-9]\d\d(?:\.\d+[a-z]{0,2})?)\.?\s+(\S.*)")
_DATE = re.compile(r"effective as of ([A-Z][a-z]+ \d{1,2}, \d{4})")
_STRAIGHT = str.maketrans("‘’“”", "''\"\"")


class Edition(NamedTuple):
    """An edition of the CR: its date, and a hash of each numbered rule."""

    date: str
    hashes: dict[str, str]


@dataclass(frozen=True)
class Drift:
    """A cited number that an edition lacks, or under which it says something else."""

    number: str
    change: Literal["missing", "changed"]
    moved_to: str | None  # Where the edition has the old words, if anywhere.
    cited: tuple[Citation, ...]


def digest(text: str) -> str:
    """A short hash of some prose. Spacing and the style of quotes make no difference."""
    return hashlib.sha256(" ".join(text.translate(_STRAIGHT).split()).encode(errors="replace")).hexdigest()[:10]


def read_edition(text: str, file: str) -> Edition:
    """The text file that Wizards of the Coast publishes. A rule's examples are no part of it."""
    paragraphs: dict[str, list[str]] = {}
    current: list[str] = []
    for line in map(str.strip, text.splitlines()):
        if line == "Glossary" and any("." in number for number in paragraphs):
            break
        if found := _RULE.fullmatch(line):
            current = paragraphs[found[1]] = [found[2]]
        elif not line or line.startswith("Example:"):
            current = []
        else:
            current.append(line)
    if not any("." in number for number in paragraphs):
        raise MalformedError(f"{file}: holds no numbered rules; give the Comprehensive Rules as a text file")
    date = _DATE.search(text)
    return Edition(date[1] if date else "undated", {n: digest(" ".join(lines)) for n, lines in paragraphs.items()})


def recorded() -> Edition:
    """The edition that the rules were written from."""
    date, *rows = HASHES.read_text(encoding="utf-8").splitlines()
    return Edition(date, {number: hashed for number, _, hashed in (row.partition("\t") for row in rows)})


def record(edition: Edition) -> None:
    """Take an edition to be the one that the rules were written from."""
    rows = [f"{number}\t{edition.hashes[number]}" for number in sorted(edition.hashes, key=order)]
    HASHES.write_text("\n".join([edition.date, *rows, ""]), encoding="utf-8")


def drift(edition: Edition, cited: Iterable[Citation] | None = None) -> list[Drift]:
    """What has become of the cited numbers in an edition."""
    before = recorded().hashes
    places: dict[str, list[Citation]] = defaultdict(list)
    for citation in citations() if cited is None else cited:
        places[citation.number].append(citation)
    found = []
    for number in sorted(places, key=order):
        old, new = before.get(number), edition.hashes.get(number)
        if new is None or new != old:
            same = [other for other, hashed in edition.hashes.items() if hashed == old and before.get(other) != old]
            moved_to = same[0] if len(same) == 1 else None
            found.append(Drift(number, "missing" if new is None else "changed", moved_to, tuple(places[number])))
    return found
