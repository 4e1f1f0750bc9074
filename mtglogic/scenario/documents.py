"""Split a text into its scenarios, each a tree or the reason why it is none."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from mtglogic.errors import MalformedError
from mtglogic.scenario import limits
from mtglogic.scenario.files import suffix
from mtglogic.scenario.forge import puzzle_tree
from mtglogic.scenario.model import Unreadable, Where
from mtglogic.scenario.nodes import Node, Pairs, from_data

# Numbers stay as they were written: 702.10 is not 702.1.
_DECODER = json.JSONDecoder(object_pairs_hook=Pairs, parse_float=str, parse_int=str, parse_constant=str)
_JSON_VALUE = re.compile(r'"(?:[^"\\]|\\.)*"|[\[{]|[^\s,:\]}]+')
_JSON_LINE = re.compile(r'^\{\s*".*\}[ \t]*\n\s*\{\s*"', re.MULTILINE)
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)  # Left on by pasting from Markdown.
_JSON_COMMENT = re.compile(r"^[ \t]*//.*", re.MULTILINE)
_VISIBLE = re.compile(r"\S")
_YAML_BREAK = re.compile(r"^(?:---|\.\.\.)(?=\s|\Z)|^%(?:YAML|TAG) .*", re.MULTILINE)


def documents(text: str, file: str) -> Iterator[Node | Unreadable]:
    """The scenarios of a text in YAML, JSON or JSON Lines, where a list holds one in each item; or a Forge puzzle."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").rstrip("\x1a")
    text = _FENCE.sub("", text)
    if text.lstrip().lower().startswith(("[metadata]", "[state]")):
        yield _puzzle(text, file)
        return
    bracketed = text.lstrip().startswith(("{", "[", "//"))
    text = _JSON_COMMENT.sub("", text) if bracketed else text
    found = _json(text, file) if bracketed else None
    if found is None or isinstance(found, Unreadable):
        if bracketed and (suffix(file) in (".jsonl", ".ndjson") or _JSON_LINE.search(text)):
            found = _json_lines(text, file)
        else:
            found = iter([found]) if found and suffix(file) == ".json" else _yaml(text, file)
    for document in found:
        yield from document.each() if isinstance(document, Node) else [document]


def _puzzle(text: str, file: str) -> Node | Unreadable:
    try:
        return puzzle_tree(text, file)
    except MalformedError as error:
        return Unreadable(str(error), where=Where(file))


def _json(text: str, file: str, line: int = 1) -> Iterator[Node | Unreadable] | Unreadable:
    """Every JSON value of the text, or the first fault in its syntax."""
    values, at = [], 0
    while visible := _VISIBLE.search(text, at):
        line += text.count("\n", at, visible.start())
        try:
            value, at = _DECODER.raw_decode(text, visible.start())
        except json.JSONDecodeError as error:
            return _unreadable(Where(file, line + text.count("\n", visible.start(), error.pos)), error)
        except RecursionError:
            return _unreadable(Where(file, line), f"nested deeper than the limit of {limits.NESTING} levels")
        source = text[visible.start() : at]
        values.append((value, source, line))
        line += source.count("\n")
    return (tree for value, source, first in values for tree in _json_trees(value, source, Where(file, first)))


def _json_trees(value: object, source: str, start: Where) -> Iterator[Node | Unreadable]:
    places = _places(source, start)
    several = isinstance(value, list) and not isinstance(value, Pairs)
    if several:
        next(places)
    try:
        for item in value if several and isinstance(value, list) else [value]:
            yield from_data(item, places.__next__)
    except MalformedError as error:
        yield Unreadable(str(error), where=start)


def _places(source: str, place: Where) -> Iterator[Where]:
    """The place of each key and value of valid JSON."""
    if "\n" not in source:
        while True:
            yield place
    at = 0
    for token in _JSON_VALUE.finditer(source):
        if passed := source.count("\n", at, token.start()):
            place = Where(place.file, place.line + passed)
        at = token.start()
        yield place


def _json_lines(text: str, file: str) -> Iterator[Node | Unreadable]:
    for number, line in enumerate(text.split("\n"), 1):
        found = _json(line, file, number)
        yield from [found] if isinstance(found, Unreadable) else found


def yaml_document(text: str, start: Where) -> Node:
    """The tree of one YAML document."""
    from mtglogic.scenario.yaml_tree import yaml_tree  # noqa: PLC0415 (start-up)

    return yaml_tree(text, start)


def _yaml(text: str, file: str) -> Iterator[Node | Unreadable]:
    line = 1
    for source in _YAML_BREAK.split(text):
        try:
            if source and not source.isspace():
                yield yaml_document(source, Where(file, line))
        except MalformedError as error:
            named = re.search(r"^id: *['\"]?([\w./#:-]+)", source, re.MULTILINE)
            yield Unreadable(str(error), id=named[1] if named else None, where=Where(file, line))
        line += source.count("\n")


def _unreadable(where: Where, cause: str | json.JSONDecodeError) -> Unreadable:
    message = cause if isinstance(cause, str) else f"not valid JSON: {cause.msg} (column {cause.colno})"
    return Unreadable(str(where.error(message)), where=where)
