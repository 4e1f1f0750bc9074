"""Which rules of the Comprehensive Rules (CR) the files in asp/ cite, and which ASP rules encode each."""

from __future__ import annotations

import re
from collections import defaultdict
from functools import cache
from itertools import groupby, takewhile
from typing import NamedTuple

from mtglogic.machine import rulebook
from mtglogic.machine.syntax import Rule
from mtglogic.resources import folder

_NUMBER = r"[1-9]\d\d(?:\.\d+[a-z]{0,2})?\b"
_RUN = re.compile(rf"\bCR {_NUMBER}(?:-[a-z]\b)?(?:(?:, | and | or | to |-|, and ){_NUMBER}(?:-[a-z]\b)?)*")
_OPENING = re.compile(rf"(?:^|\. )({_RUN.pattern})")
_QUOTED = re.compile(r'"([1-9]\d\d\.\d+[a-z]{0,2})"')


class Citation(NamedTuple):
    """A place in asp/ that names a CR number."""

    number: str
    file: str
    line: int


def order(number: str) -> tuple[int, int, int, str]:
    """Sorts CR numbers as the CR does."""
    section, rule, letters = re.findall(r"(\d+)\.?(\d*)([a-z]*)", number)[0]
    return int(section), int(rule or 0), len(letters), letters


def numbers_in(line: str) -> list[str]:
    """The CR numbers in a line of an .lp file: those after "CR" in a comment, and those in quotes."""
    found = []
    for run in _RUN.findall(line):
        for number, last in re.findall(rf"({_NUMBER})(?:-([a-z])\b)?", run):
            letters = map(chr, range(ord(number[-1]), ord(last) + 1)) if last and number[-1].isalpha() else number[-1]
            found += [number[:-1] + letter for letter in letters if letter not in "lo"]
    return [*found, *_QUOTED.findall(line)]


@cache
def _lines() -> dict[str, list[str]]:
    root = folder("asp")
    files = sorted(root.rglob("*.lp"))
    return {path.relative_to(root).as_posix(): path.read_text(encoding="utf-8").split("\n") for path in files}


def citations() -> list[Citation]:
    """Every citation in asp/."""
    lines = ((file, place, line) for file, lines in _lines().items() for place, line in enumerate(lines, 1))
    return [Citation(number, file, place) for file, place, line in lines for number in dict.fromkeys(numbers_in(line))]


@cache
def encodings() -> dict[str, tuple[Rule, ...]]:
    """The ASP rules of each CR number: those that quote it, or else those below a comment that cites it.

    A citation that opens a sentence reaches down to the next comment that has one, or to a blank line. Any other
    counts only in a comment without one, and only as far as the next comment.
    """
    found: dict[str, list[Rule]] = defaultdict(list)
    for rule in rulebook.rules():
        for number in dict.fromkeys(_QUOTED.findall(rule.text) or _heading(_lines()[rule.file], rule.line)):
            found[number].append(rule)
    return {number: tuple(found[number]) for number in sorted(found, key=order)}


def _heading(lines: list[str], start: int) -> list[str]:
    comments = _comments_above(lines, start)
    openings = [numbers_in(" ".join(_OPENING.findall(comment))) for comment in comments]
    in_passing = numbers_in(comments[0]) if comments and not openings[0] else []
    return [*next(filter(None, openings), []), *in_passing]


def _comments_above(lines: list[str], start: int) -> list[str]:
    """The comments between a line and the blank line above it, nearest first."""
    paragraph = takewhile(bool, map(str.strip, reversed(lines[:start])))
    runs = groupby(paragraph, key=lambda line: line.startswith("%"))
    return [" ".join(line.lstrip(" %") for line in reversed(list(run))) for is_comment, run in runs if is_comment]
