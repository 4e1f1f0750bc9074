"""Fills in a tree of input for one member of a family: `$name`, `$(expression)`, and parts with an `if`."""

from __future__ import annotations

import re
from typing import Any

from mtglogic.scenario.nodes import Node, from_data, quote
from mtglogic.verify.card_properties import CardProperties
from mtglogic.verify.expressions import Bindings, evaluate

_PLAIN_SLOT = re.compile(r"[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*")
_NONE_OF_THEM = re.compile(r"0x? +[^\d\s]")


def fill(node: Node, bindings: Bindings) -> Node | None:
    """The tree with its slots filled. None if it is left out: by its `if`, or because its value is `none`."""
    if node.scalar is not None:
        return _fill_scalar(node, node.scalar, bindings)
    if node.items is not None:
        items = []
        for item in node.items:
            if (filled := fill(item, bindings)) is not None:
                items += filled.items if filled.items is not None and item.items is None else [filled]
        return Node(node.where, items=[item for item in items if not _NONE_OF_THEM.match(item.scalar or "")])
    if node.pairs is None:
        return node
    if "if" in node.keys():  # noqa: SIM118 (a node is no mapping)
        values = dict(zip(node.keys(), (value for _, value in node.pairs), strict=True))
        holds = value_of_expression(values["if"], bindings)
        if "then" in values or "else" in values:
            node.fields("a choice", ("if", "then", "else"))
            branch = values.get("then" if holds else "else")
            return None if branch is None else fill(branch, bindings)
        if not holds:
            return None
    filled_pairs = [(fill(key, bindings), fill(value, bindings)) for key, value in node.pairs if not key.says("if")]
    return Node(node.where, pairs=[(key, value) for key, value in filled_pairs if key and value])


def value_of_expression(node: Node, bindings: Bindings) -> Any:
    """The value of a scalar that is an expression as a whole. A `$` before it is forgiven."""
    return evaluate(re.sub(r"\$(?=[\w(])", "", node.text("an expression")), bindings, node.where)


def value_of(node: Node) -> Any:
    """A tree as the value of a variable: numbers and truth values are recognised, and the rest stays text."""

    def typed(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(typed, value))
        if isinstance(value, dict):
            return {key: typed(item) for key, item in value.items()}
        if isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,9}", value):
            return int(value)
        return {"true": True, "false": False}.get(value, value)

    return typed(node.plain())


def plain(value: Any) -> Any:
    """A value as data: each card becomes its name."""
    if isinstance(value, list):
        return list(map(plain, value))
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return value.name if isinstance(value, CardProperties) else value


def written(value: Any) -> str:
    """A value as a claim would write it."""
    if isinstance(value, list):
        return f"[{', '.join(map(written, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {written(item)}" for key, item in value.items()) + "}"
    return str(value).lower() if isinstance(value, bool) or value is None else str(value)


def _fill_scalar(node: Node, text: str, bindings: Bindings) -> Node | None:
    parts: list[Any] = []
    while (start := text.find("$")) >= 0:
        parts += [text[:start]] if start else []
        source, text = _slot(node, text[start + 1 :])
        parts.append("$" if source is None else evaluate(source, bindings, node.where))
    if not parts:
        return node
    if len(parts) > 1 or text:
        return Node(node.where, "".join(map(written, parts)) + text, loose=node.loose)
    return None if parts[0] is None else from_data(plain(parts[0]), lambda: node.where)


def _slot(node: Node, text: str) -> tuple[str | None, str]:
    """The expression at the start of the text that follows a `$`, and the rest. `$$` is a dollar sign."""
    if found := _PLAIN_SLOT.match(text):
        return found[0], text[found.end() :]
    if not text.startswith("("):
        return None, text.removeprefix("$")
    depth = 0
    for token in re.finditer(r"""'[^']*'|"[^"]*"|[()]""", text):
        depth += (token[0] == "(") - (token[0] == ")")
        if depth == 0:
            return text[1 : token.start()], text[token.end() :]
    raise node.error(f"{quote('$' + text)} has no closing bracket; if it holds a comma, put the whole value in quotes")
