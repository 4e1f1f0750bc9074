"""The invented cards of invented_cards.yaml, with which the ledger's claims set their scenes."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from mtglogic.scenario.model import Where
from mtglogic.scenario.nodes import Node, from_data
from mtglogic.scenario.yaml_tree import yaml_tree
from mtglogic.text_files import file_text
from mtglogic.verify.claims import Claim


def with_props(claim: Claim) -> Claim:
    """The claim with the props that it names as its custom cards."""
    trees = (claim.scenario, *(node for _, node in (*claim.variables, *claim.definitions)))
    written = "\n".join(scalar for tree in trees for scalar in _scalars(tree))
    used = [card for name, card in _props().items() if name in written]
    pairs = claim.scenario.pairs or []
    used += [card for key, value in pairs if key.says("cards") for card in value.each()]
    rest = [(key, value) for key, value in pairs if not key.says("cards")]
    custom = Node(claim.where, "cards"), Node(claim.where, items=used)
    return replace(claim, scenario=Node(claim.where, pairs=[custom, *rest]))


@cache
def _props() -> dict[str, Node]:
    """Each prop as a custom card."""
    file = Path(__file__).with_name("invented_cards.yaml")
    props = {}
    for key, value in yaml_tree(file_text(str(file)), Where("ledger/invented_cards.yaml", 1)).entries("the props"):
        type_line, *size, text = (part.strip() for part in value.text().split("|"))
        type_line, brace, cost = type_line.partition("{")
        card = {"name": key.name(), "type_line": type_line.strip(), "oracle_text": text}
        card |= {} if "Land" in type_line else {"mana_cost": brace + cost or "{0}"}
        card |= dict(zip(("power", "toughness"), size[0].split("/"), strict=True)) if size else {}
        props[key.name()] = from_data(card, lambda: value.where)  # noqa: B023 (it is called at once)
    return props


def _scalars(node: Node) -> Iterator[str]:
    yield node.scalar or ""
    for part in node.items or (value for _, value in node.pairs or ()):
        yield from _scalars(part)
