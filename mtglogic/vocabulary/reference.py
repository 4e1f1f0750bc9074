"""Writes docs/abilities.md from the definition: `python -m mtglogic.vocabulary.reference`."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from mtglogic.vocabulary.definition import INTEGER, NO_RULES, Signature, Sort, read_term, sorts

PAGE = Path(__file__).parents[2] / "docs" / "abilities.md"
_OPENING = """\
# The ability language

The [grammar](grammar.md) compiles Oracle text to these terms, and the rules in `asp/` interpret them. A card is
supported only when every word is read, one meaning results, each term stands in a place that takes its sort, and the
rules read it there.

This page is made from the definition in [`mtglogic/vocabulary/terms/`](../mtglogic/vocabulary/terms). To add a term or
a keyword, give it one line there and run `python -m mtglogic.vocabulary.reference`.

Terms are in clingo's syntax. An argument is written `Name: sort`, or just `Things` if its sort is `things`.

| Sort | Takes |
|---|---|
| One with a star, such as `cost*` | A list: one item, `and(Item, List)`, or `nothing` for the empty list |
| `data` | A plain value, which is not checked. A kind of counter is `pt(1, 1)`, `keyword(flying)` or a string such as \
`"charge"`, `"loyalty"`, `"poison"` or `"energy"` |
| `word` | One of the names that the term's row gives |
"""


def page() -> str:
    """The reference page."""
    index = " ".join(f"[`{name}`](#{name})" for name in sorted(sorts()))
    blocks = (block for sort in sorts().values() for block in _section(sort))
    return "\n\n".join([f"{_OPENING}| {index} | The terms below |", *blocks]) + "\n"


def _section(sort: Sort) -> Iterator[str]:
    yield f"## {sort.name}"
    others = "an integer" if sort.includes == INTEGER else f"any [`{sort.includes}`](#{sort.includes})"
    yield f"**{sort.title}.**" + (f" This sort also takes {others}." if sort.includes else "")
    for mark, lines in groupby(sort.lines, key=lambda line: line[0] if line[0] in ">#" else ""):
        if mark == ">":
            yield "\n".join(line[2:] for line in lines)
        elif mark == "#":
            yield from (f"#{line}" for line in lines)
        else:
            yield "\n".join(["| Term | Meaning |", "|---|---|", *map(_row, map(read_term, lines))])


def _row(term: Signature) -> str:
    arguments = ", ".join(name if sort == name.lower() else f"{name}: {sort}" for name, sort in term.arguments)
    reach = ", ".join(f"`{tag}`" for tag in term.tags if tag != NO_RULES)
    notes = (f" Reach: {reach}." if reach else "") + (" *No rule reads this term.*" if NO_RULES in term.tags else "")
    return f"| `{term.name}{f'({arguments})' if arguments else ''}` | {term.meaning}{notes} |"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
