"""Run asp/decks on a list: facts in, faults and doubts out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from mtglogic.cards import Card
from mtglogic.cards.legalities import legalities_of
from mtglogic.decks.reader import Line
from mtglogic.errors import EncodingError, MalformedError
from mtglogic.machine.solver import Answer, Program, solve
from mtglogic.resources import folder
from mtglogic.scenario.nodes import hint, quote, word
from mtglogic.terms import Fn, fn, subterms

_SPELLINGS = {"edh": "commander", "draft": "limited", "sealed": "limited", "historicbrawl": "brawl"}


class Format(NamedTuple):
    """A format. Its `kind` is constructed, limited or commander, and `size` is the least that a deck may have."""

    name: str
    kind: str
    size: int


@cache
def formats() -> dict[str, Format]:
    """The formats that the rules know, by name."""
    found = {}
    for term in _solve(()).reports:
        match term:
            case Fn("format", (Fn(name), Fn(kind), int(size))):
                found[name] = Format(name, kind, size)
    return found


def find_format(written: str) -> Format:
    """A format by name, in any usual spelling."""
    key = word(written).replace("_", "")
    found = formats().get(_SPELLINGS.get(key, key))
    if found is None:
        raise MalformedError(f"unknown format {quote(written)}{hint(written, formats())}")
    return found


def judge(lines: Sequence[Line], played: Format) -> Answer:
    """What the rules derive for a list."""
    copies: Counter[tuple[str, str]] = Counter()
    for line in lines:
        copies[line.name, line.part] += line.copies
    facts = [fn("format", fn(played.name))]
    for (name, part), total in copies.items():
        facts.append(fn("companion", name) if part == "companion" else fn("listed", name, fn(part), total))
    for name, card in {line.name: line.card for line in lines}.items():
        facts += _card_facts(card, played) if card else [fn("unrecognised", name)]
    return _solve(facts)


def _card_facts(card: Card, played: Format) -> Iterator[Fn]:
    yield fn("status", card.name, fn(legalities_of(card.name).statuses.get(played.name, "unknown")))
    yield fn("card_layout", card.name, fn(card.layout))
    yield from (fn("deck_building", card.name, term) for term in card.deck_building)
    yield from (fn("card_identity", card.name, fn(colour)) for colour in card.identity)
    for number, face in enumerate(card.faces, 1):
        for term in face.characteristics:
            if term.name != "ability":
                yield fn("on_face", card.name, number, term)
            if term.name == "mana_cost":
                pips = (part for part in subterms(term) if part.name == "pips")
                yield from (fn("cost_symbols", card.name, number, *part.args) for part in pips)


def _solve(facts: Iterable[Fn]) -> Answer:
    files = sorted((folder("asp") / "decks").glob("*.lp"))
    program = "".join(path.read_text(encoding="utf-8") for path in files)
    shown = "#show illegal/2. #show undecided/1. #show report/1.\n"
    answers = solve(Program(program + shown), "".join(f"{fact}.\n" for fact in facts))
    if len(answers) != 1:
        raise EncodingError(f"the rules for decks have {len(answers)} answer sets")
    return answers[0]
