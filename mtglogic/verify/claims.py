"""Claims: scenarios with variables, each of which stands for a family of positions."""

from __future__ import annotations

import keyword
import os
from collections.abc import Iterable
from dataclasses import dataclass, field

from mtglogic.errors import MalformedError
from mtglogic.scenario.documents import documents
from mtglogic.scenario.files import find_files
from mtglogic.scenario.model import Where
from mtglogic.scenario.model.scenario import LABEL_KEYS, SCENARIO_KEYS
from mtglogic.scenario.nodes import Node, quote
from mtglogic.text_files import file_text, label
from mtglogic.verify.expressions import BUILT_IN, Bindings

_OWN_KEYS = ("claim", "outdated", "for", "let", "where", "given")
_PASSED_ON = SCENARIO_KEYS.keys() - {*LABEL_KEYS, "$schema"}


@dataclass(frozen=True)
class Claim:
    """A statement about every position of a family."""

    id: str
    statement: str
    rulings: tuple[str, ...]
    variables: tuple[tuple[str, Node], ...]
    definitions: tuple[tuple[str, Node], ...]
    filters: tuple[Node, ...]
    premise: Node | None
    scenario: Node
    bindings: Bindings = field(default_factory=dict)  # Values that are fixed from outside, such as the ledger's `card`.
    negated: bool = False
    outdated: str | None = None  # Why today's rules are known to contradict it.

    @property
    def where(self) -> Where:
        """Where it is written."""
        return self.scenario.where


def read_paths(paths: Iterable[str | os.PathLike[str]]) -> list[Claim]:
    """The claims in files and folders."""
    return [claim for path in find_files(paths) for claim in read_text(file_text(path), label(path))]


def read_text(text: str, file: str = "<text>") -> list[Claim]:
    """The claims in YAML, JSON or JSON Lines. A plain scenario is a claim about one position."""
    claims = []
    for document in documents(text, file):
        if not isinstance(document, Node):
            raise MalformedError(document.message)
        claims.append(_claim(document))
    if not claims:
        raise Where(file).error("holds no claim")
    return claims


def _claim(node: Node) -> Claim:
    fields = node.fields("a claim", (*_OWN_KEYS, *SCENARIO_KEYS))
    variables, definitions = (_named(fields.values.get(key), key) for key in ("for", "let"))
    if twice := {name for name, _ in variables} & {name for name, _ in definitions}:
        raise fields["let"].error(f"{quote(min(twice))} is under both `for` and `let`")
    pairs = [(Node(value.where, key), value) for key, value in fields.values.items() if key in _PASSED_ON]
    return Claim(
        id=fields.get("id", Node.name) or f"{os.path.basename(node.where.file)}:{node.where.line}",
        statement=fields.get("claim", Node.text) or fields.get("title", Node.text) or "",
        rulings=tuple(item.name() for item in fields.each("rulings")),
        variables=variables,
        definitions=definitions,
        filters=tuple(fields.each("where")),
        premise=fields.values.get("given"),
        scenario=Node(node.where, pairs=pairs),
        outdated=fields.get("outdated", Node.text),
    )


def _named(node: Node | None, key: str) -> tuple[tuple[str, Node], ...]:
    named = []
    for written, value in node.entries(f"the names under `{key}`", str) if node else ():
        name = written.name()
        if not (name.isascii() and name.isidentifier()) or keyword.iskeyword(name) or name in BUILT_IN:
            raise written.error(f"{quote(name)} cannot be the name of a variable")
        named.append((name, value))
    return tuple(named)
