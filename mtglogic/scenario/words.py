"""The small vocabularies of the format, in their usual spellings: steps, zones, mana, counters and rule numbers."""

from __future__ import annotations

import re
from typing import TypeAlias

from mtglogic import declarations
from mtglogic.scenario import limits
from mtglogic.scenario.nodes import Node, hint, quote, word

STEPS = declarations.in_order("step")
DOORS = {"none": (), "left": ("left",), "right": ("right",), "both": ("left", "right")}
"""The words for which halves of a Room are unlocked."""

ZONES = ("battlefield", "hand", "library", "graveyard", "exile", "command", "sideboard")
MANA_TYPES = ("W", "U", "B", "R", "G", "C")
COLOURS = {"white": "W", "blue": "U", "black": "B", "red": "R", "green": "G", "colorless": "C"}

Amounts: TypeAlias = tuple[tuple[str, int], ...]
"""Numbers by name, in the order written: `dict(amounts)` makes them a mapping."""

Mana: TypeAlias = tuple[str, ...]
"""One letter for each mana, in the order of `MANA_TYPES`: `("R", "G", "G")`."""

_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"))

_STEP_SPELLINGS = {
    "main1": "main, main 1, m1, first main, 1st main, precombat main, pre combat main",
    "begin_combat": "beginning of combat, beginning combat, begin of combat, start of combat, combat begin",
    "attackers": "declare attackers, declare attacks, attack, attacks",
    "blockers": "declare blockers, declare blocks, block, blocks",
    "first_strike_damage": "first strike, first combat damage, first strike combat damage",
    "combat_damage": "damage",
    "end_combat": "end of combat, combat end, eoc",
    "main2": "main 2, m2, second main, 2nd main, postcombat main, post combat main",
    "end": "end of turn, end turn, eot",
    "cleanup": "clean up",
}
_STEPS = {
    word(spelling).replace("_", ""): step
    for step in STEPS
    for spelling in (step, *filter(None, _STEP_SPELLINGS.get(step, "").split(",")))
}
ZONE_SPELLINGS = {"command_zone": "command", "exiled": "exile"}
_COLOUR_WORDS = {**COLOURS, "colourless": "C"}
_COLOUR_NAMES = {letter: name for name, letter in COLOURS.items()}
_COST_SYMBOL = re.compile(r"[0-9]{1,7}|[WUBRGCSX]|[WUBRGC2]/[WUBRG]|[WUBRG](?:/[WUBRG])?/P")
_RULE = re.compile(r"(?:(?:cr|rule) ?)?([0-9]{3}(?:\.[0-9]{1,3}[a-z]{0,2})?)\.?")


def step(node: Node) -> str:
    """The name of a step."""
    written = node.name("a step")
    key = "".join(part for part in word(written).split("_") if part not in ("step", "phase", "the"))
    if key == "combat":
        raise node.error("combat has several steps; name one, such as begin_combat or attackers")
    if key not in _STEPS:
        raise node.error(f"unknown step {quote(written)}{hint(written, STEPS)}")
    return _STEPS[key]


def _symbols(node: Node) -> list[str]:
    """The insides of the mana symbols in `{2}{G}{G}`, `2GG`, `green` or a list of these."""
    found: list[str] = []
    for item in node.each():
        for part in re.split(r"[\s,]+", item.text("mana, such as {2}{G}").upper()):
            if part.lower() in _COLOUR_WORDS:
                found.append(_COLOUR_WORDS[part.lower()])
                continue
            symbols = [token.strip("{}") for token in re.findall(r"\{[^{}]*\}|[0-9]+(?!/)|.(?:/.)*", part)]
            if not all(_COST_SYMBOL.fullmatch(symbol) for symbol in symbols):
                raise item.unexpected("mana, such as {2}{G}")
            found += symbols
    return found


def cost(node: Node) -> str:
    """A mana cost, in braces."""
    symbols = _symbols(node)
    if not symbols:
        raise node.unexpected("a mana cost, such as {2}{G}")
    if sum(int(symbol) for symbol in symbols if symbol.isdigit()) > limits.NUMBER:
        raise node.error(f"the cost is beyond the limit of {limits.NUMBER:,} on numbers")
    return "".join(f"{{{symbol}}}" for symbol in symbols)


def mana(node: Node) -> Mana:
    """An amount of mana, each of a type. A mapping gives the amount of each type: `{G: 12}`."""
    if node.pairs is not None:
        symbols = [symbol for key, n in node.entries("mana") for symbol in _one_symbol(key) * n.number()]
    else:
        symbols = _symbols(node)
    for symbol in symbols:
        if symbol not in MANA_TYPES:
            raise node.error(
                f"{{{symbol}}} is a cost, not a type of mana; write each mana out, with {{C}} if colourless"
            )
    return tuple(sorted(symbols, key=MANA_TYPES.index))


def _one_symbol(node: Node) -> list[str]:
    symbols = _symbols(node)
    if len(symbols) != 1:
        raise node.unexpected("a type of mana")
    return symbols


def mana_types(node: Node) -> Mana:
    """A set of mana types."""
    return tuple(dict.fromkeys(mana(node)))


def colour_or_word(text: str) -> str:
    """A colour by its word, however it was written. Other text is left as it is."""
    letter = _COLOUR_WORDS.get(text.lower(), text.upper().removeprefix("{").removesuffix("}"))
    return _COLOUR_NAMES.get(letter, text)


def keyword(node: Node) -> str:
    """A keyword, in lower case."""
    return " ".join(node.name("a keyword").lower().replace("_", " ").split())


def ability(node: Node) -> int | str:
    """Which ability is meant: a line as a number, a loyalty cost such as "+2" or "-X", or a keyword."""
    wanted = "a line's number, a loyalty cost with its sign (+2, -3, +0), or a keyword"
    written = node.name(wanted).translate(_DASHES)
    if cost := re.fullmatch(r"([-+]) ?(?:([0-9]+)|[Xx])", written):
        size = Node(node.where, cost[2]).number() if cost[2] else "X"
        return f"{cost[1] if size else '+'}{size}"
    if node.is_number() and written[0] not in "+-" and node.number() > 0:
        return node.number()
    if not re.fullmatch("[A-Za-z][A-Za-z _-]+", written):
        raise node.unexpected(wanted)
    return keyword(node)


def listed(node: Node) -> list[Node]:
    """The items of a list of words, which may also be one text with commas."""
    if node.scalar is None:
        return node.each()
    return [Node(node.where, part) for part in node.text().split(",") if part.strip()]


def _counter_kind(text: str) -> str:
    kind = " ".join(text.lower().replace("\u2212", "-").replace("\u2013", "-").replace("_", " ").split())
    kind = re.sub(r" counters?$", "", kind)
    return kind.replace(" ", "") if "/" in kind else kind


def counters(node: Node) -> Amounts:
    """Numbers of counters, by kind."""
    found = []
    for key, value in node.entries("counters, such as {+1/+1: 2},", _counter_kind):
        kind = _counter_kind(key.name())
        if not re.fullmatch(r"[-+][0-9]{1,3}/[-+][0-9]{1,3}|[^\W\d][^/:]*", kind):
            raise key.unexpected("a kind of counter, such as +1/+1 or charge")
        found.append((kind, value.number()))
    return tuple(found)


def power_and_toughness(node: Node) -> tuple[int, int]:
    """`4/4`."""
    parts = node.text("power and toughness, such as 4/4").split("/")
    if len(parts) != 2:
        raise node.unexpected("power and toughness, such as 4/4")
    return Node(node.where, parts[0]).signed(), Node(node.where, parts[1]).signed()


def rule_numbers(node: Node) -> tuple[str, ...]:
    """Numbers of the Comprehensive Rules."""
    found = []
    for item in listed(node):
        if not (number := _RULE.fullmatch(item.text("a rule number").lower())):
            raise item.unexpected("a rule number, such as 302.6")
        found.append(number[1])
    return tuple(found)
