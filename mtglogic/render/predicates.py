"""Writes docs/predicates.md from the declarations in asp/."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby

from mtglogic import declarations
from mtglogic.declarations import COMPARISONS, DERIVED, LIFETIMES, Predicate


def index() -> str:
    """The page, as Markdown."""
    return "".join(f"{line}\n" for line in _lines())


def _lines() -> Iterator[str]:
    yield "# Predicates\n"
    yield "Every predicate that files of `asp/` share, under the file that declares it. Any other is local to its file."
    yield "`mtglogic predicates > docs/predicates.md` writes this page from the [declarations](rules.md#declarations)."
    yield "\n## Tags\n\n| How long it lasts | Meaning |\n|---|---|"
    yield from (f"| {'No tag' if tag == DERIVED else f'`{tag}`'} | {meaning} |" for tag, meaning in LIFETIMES.items())
    yield "\n| In outcomes | Meaning |\n|---|---|"
    yield from (f"| `{tag}` | {meaning} |" for tag, meaning in COMPARISONS.items())
    yield "\nA large predicate is `split by` the functor of one argument, so that a rule reads only its own part."
    by_file = groupby(declarations.predicates().values(), key=lambda predicate: predicate.file)
    for folder, files in groupby(by_file, key=lambda group: group[0].partition("/")[0]):
        yield f"\n## {folder}"
        for file, predicates in files:
            yield f"\n### [{file}](../asp/{file})\n\n| Predicate | Meaning | Tags |\n|---|---|---|"
            yield from map(_row, predicates)


def _row(predicate: Predicate) -> str:
    arguments = f"({', '.join(predicate.arguments)})" if predicate.arguments else ""
    split = None if predicate.split_by is None else f"split by {predicate.arguments[predicate.split_by]}"
    tags = (tag for tag in (predicate.lifetime, predicate.comparison, split) if tag and tag != DERIVED)
    meaning = re.sub(r"[|<]", r"\\\g<0>", predicate.meaning)
    return f"| `{predicate.name}{arguments}` | {meaning} | {', '.join(tags)} |"
