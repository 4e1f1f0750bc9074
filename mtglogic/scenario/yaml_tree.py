"""One YAML document as a tree, forgiving what people leave unquoted: mana symbols, colons in names, and tabs.

The tree is built from the parser's events, so scalars stay text and the limits apply before anything grows.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

import yaml

from mtglogic.errors import MalformedError
from mtglogic.scenario import limits
from mtglogic.scenario.model import Where
from mtglogic.scenario.nodes import Node, quote

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULL = ("", "~", "null", "Null", "NULL")
_SYMBOL = r"\{[\w/]{1,7}\}"
_TEXT_KEYS = "title|source|oracle_text|name|card|cast|play|activate|special|attached_to|triggered"
_REPAIRS = (
    # A run of mana symbols as a value.
    re.compile(rf"""((?:\w:|[\[,]|^\s*-) *)((?:{_SYMBOL} *)+{_SYMBOL})(?= *(?:[,\]}}#]|$))"""),
    # The rest of a line as the value of a key that takes text.
    re.compile(rf"""^([ -]*(?:{_TEXT_KEYS}): +)((?![|>'])\S.*?)(?= +#|\s*$)""", re.IGNORECASE),
    # A name with a colon, inside braces.
    re.compile(rf"""([{{,] *(?:{_TEXT_KEYS}): +)([^\s"'\[{{][^,:{{}}]*: [^,:{{}}]*?)(?= *[,}}])""", re.IGNORECASE),
)


def yaml_tree(source: str, start: Where) -> Node:
    """Read a document that begins at `start`."""
    if len(source) > limits.SCENARIO_CHARACTERS:
        raise start.error(f"one scenario is larger than the limit of {limits.SCENARIO_CHARACTERS // 2**20} MiB")
    source = re.sub("[\u00a0\u2007\u202f\u0085\u2028\u2029]", " ", source).replace("\u200b", "")
    if "\t" not in source:
        return _repaired(source, start)
    # How wide a tab is was the editor's secret: accept the text if all the widths that make sense of it agree.
    readings, faults = [], []
    for width in (2, 4, 8):
        try:
            readings.append(_repaired(_expand_tabs(source, width), start))
        except _SyntaxError as fault:
            faults.append(fault)
    if not readings:
        raise faults[0]
    if any(_shape(reading) != _shape(readings[0]) for reading in readings[1:]):
        line = start.line + source.count("\n", 0, source.index("\t"))
        raise Where(start.file, line).error("the meaning depends on how wide a tab is; indent with spaces only")
    return readings[0]


def _expand_tabs(source: str, width: int) -> str:
    indented = re.sub(r"(?m)^[ \t]+(?:-[ \t]+)?", lambda found: found[0].expandtabs(width), source)
    return indented.replace("\t", " ")


def _shape(node: Node) -> object:
    if node.pairs is not None:
        return [(_shape(key), _shape(value)) for key, value in node.pairs]
    return node.scalar if node.items is None else [_shape(item) for item in node.items]


def _repaired(source: str, start: Where) -> Node:
    """Parse, quoting what needs it on each line at which the parser stops."""
    # Each repair parses the document again, so a long one is allowed fewer.
    for _ in range(min(limits.REPAIRS, 2 + limits.SCENARIO_CHARACTERS // (len(source) + 1))):
        try:
            return _Builder(source, start).document()
        except yaml.MarkedYAMLError as error:
            lines = source.split("\n")
            at = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
            mended = _quote_line(lines[at])
            if mended == lines[at]:
                raise _SyntaxError(str(_syntax_error(error, lines, at, start))) from None
            source = "\n".join([*lines[:at], mended, *lines[at + 1 :]])
        except (yaml.YAMLError, UnicodeError):
            odd = next((at for at, letter in enumerate(source) if letter != "\n" and not letter.isprintable()), 0)
            place = Where(start.file, start.line + source.count("\n", 0, odd))
            raise place.error(f"the control character {source[odd]!r} is not allowed") from None
    raise start.error("too many values lack quotes; put quotes around mana symbols and around text with a colon")


def _quote_line(line: str) -> str:
    for repair in _REPAIRS if len(line) <= limits.TEXT else ():
        mended = repair.sub(lambda found: found[1] + "'" + found[2].replace("'", "''") + "'", line)
        if mended != line and not re.match(r"""[ -]*\w+: +"[^"]*("\s*(#.*)?)?$""", line):
            return mended
    return line


def _syntax_error(error: yaml.MarkedYAMLError, lines: list[str], at: int, start: Where) -> MalformedError:
    if "nesting depth" in str(error.problem):  # Some builds of the parser have a far higher limit of their own.
        return Where(start.file, start.line + at).error(f"nested deeper than the limit of {limits.NESTING} levels")
    cause = f"not valid YAML: {error.problem}"
    if error.context_mark and error.context_mark.line != at:
        cause += f" ({error.context} from line {start.line + error.context_mark.line})"
    if lines[at].strip():
        cause += f", at {quote(lines[at].strip())}"
    return Where(start.file, start.line + at).error(cause)


class _SyntaxError(MalformedError):
    """The text is not YAML."""


class _Builder:
    def __init__(self, source: str, start: Where) -> None:
        self.events: Iterator[Any] = yaml.parse(source, Loader=_LOADER)
        self.start = start
        self.anchors: dict[str, tuple[Node, int, int]] = {}  # With the number of values and of levels in each.
        self.size = 0
        self.deepest = 0

    def document(self) -> Node:
        root = Node(self.start)
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                root = self.node(next(self.events), 0, flow=False)
        return root

    def node(self, event: Any, depth: int, *, flow: bool) -> Node:
        where = Where(self.start.file, self.start.line + event.start_mark.line)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise where.error(f"the alias *{event.anchor} has no anchor before it")
            node, size, levels = self.anchors[event.anchor]
            self.grow(size, depth + levels, where)
            return node
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            raise where.error(f"YAML tags such as {quote(event.tag)} are not read; put quotes around the value")
        before, outer, self.deepest = self.size, self.deepest, depth
        self.grow(1, depth, where)
        if isinstance(event, yaml.ScalarEvent):
            node = self.scalar(event, where, flow=flow)
        else:
            inside = []
            while not isinstance(child := next(self.events), yaml.CollectionEndEvent):
                inside.append(self.node(child, depth + 1, flow=bool(event.flow_style)))
            is_list = isinstance(event, yaml.SequenceStartEvent)
            node = Node(where, items=inside) if is_list else self.mapping(inside, where)
        if event.anchor:
            self.anchors[event.anchor] = node, self.size - before, self.deepest - depth
        self.deepest = max(outer, self.deepest)
        return node

    def grow(self, size: int, depth: int, where: Where) -> None:
        self.size, self.deepest = self.size + size, max(self.deepest, depth)
        if depth > limits.NESTING:
            raise where.error(f"nested deeper than the limit of {limits.NESTING} levels")
        if self.size > limits.VALUES:
            raise where.error(f"more than the limit of {limits.VALUES:,} values in one scenario, aliases included")

    @staticmethod
    def scalar(event: Any, where: Where, *, flow: bool) -> Node:
        text: str = event.value
        if event.style:
            return Node(where, text)
        if text in _NULL:
            return Node(where, loose=flow and not text)
        if text[0] + text[-1] in ("\u201c\u201d", "\u2018\u2019"):
            return Node(where, text[1:-1])
        return Node(where, text, loose=flow)

    @staticmethod
    def mapping(inside: list[Node], where: Where) -> Node:
        pairs = list(zip(inside[::2], inside[1::2], strict=True))
        if len(pairs) == 1 and inside[1].empty and inside[1].loose:
            symbol = f"{{{inside[0].scalar}}}"
            if re.fullmatch(r"\{(?:[0-9]+|[WUBRGCSX]|\w(?:/\w){1,2})\}", symbol, re.IGNORECASE):
                return Node(where, symbol)
        own = [(key, value) for key, value in pairs if key.scalar != "<<"]
        taken = {key.scalar for key, _ in own}
        for merged in (item for key, value in pairs if key.scalar == "<<" for item in value.each()):
            if merged.pairs is None:
                raise merged.unexpected("a mapping to merge")
            own += [(key, value) for key, value in merged.pairs if key.scalar not in taken]
            taken.update(key.scalar for key, _ in merged.pairs)
        return Node(where, pairs=own)
