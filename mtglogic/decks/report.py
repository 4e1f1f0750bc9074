"""A deck's legality as plain data."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mtglogic.cards import lookup
from mtglogic.cards.legalities import legalities_of
from mtglogic.decks import rules
from mtglogic.decks.layout import arrange
from mtglogic.decks.reader import Decklist, did_you_mean
from mtglogic.terms import Fn, Term, fn
from mtglogic.wording import phrases, tables

_MOST_SUGGESTIONS = 10  # Each is a search of the whole pool.


def check_deck(
    deck: Decklist,
    format_name: str,
    *,
    commanders: Sequence[str] = (),
    companion: str | None = None,
    ignore_sideboard: bool = False,
) -> dict[str, Any]:
    """Every violation and every doubt. The `status` is `illegal`, or else `unknown` if there is a doubt, or `legal`."""
    played = rules.find_format(format_name)
    deck = Decklist(list(deck.lines), list(deck.notes), deck.headed)
    arrange(deck, played, commanders, companion)
    companions = list(dict.fromkeys(line.name for line in deck.lines if line.part == "companion"))
    lines = [line for line in deck.lines if not ignore_sideboard or line.part != "sideboard" or line.name in companions]
    answer = rules.judge(lines, played)
    places = {line.name: line.number for line in reversed(lines)}
    violations = _sorted([_finding("deck_faults", fault, places, rule) for rule, fault in answer.objections])
    doubts = _sorted([_finding("deck_doubts", doubt, places) for doubt in answer.undecided])
    for doubt in [doubt for doubt in doubts if doubt["reason"].startswith("unrecognised(")][:_MOST_SUGGESTIONS]:
        doubt["text"] += did_you_mean(doubt["card"]) or "; if it is new, run `mtglogic cards update`"
    known = sorted({line.name for line in lines if line.card})
    return {
        "status": "illegal" if violations else "unknown" if doubts else "legal",
        "format": played.name,
        "cards": sum(line.copies for line in lines if line.part in ("main", "commander")),
        "sideboard": sum(line.copies for line in lines if line.part == "sideboard"),
        "commanders": [line.name for line in lines if line.part == "commander"],
        "companions": companions,
        "identity": [colour.upper() for colour in "wubrg" if fn("identity", fn(colour)) in answer.reports],
        "ban_data": [] if played.kind == "limited" else sorted({legalities_of(name).date for name in known} - {""}),
        "violations": violations,
        "unknown": doubts,
        "notes": deck.notes,
        "unsupported": [name for name in known if (card := lookup(name)) and card.unsupported],
    }


def _finding(words: str, term: Term, places: dict[str, int], rule: str = "") -> dict[str, Any]:
    assert isinstance(term, Fn)
    card = next((arg for arg in term.args if isinstance(arg, str)), None)
    if f"{term.name}/{len(term.args)}" in tables.table(words):
        text = phrases.sentence(words, term)
    else:
        text = f"unless a card allows it, {phrases.sentence('deck_faults', term)}"
    line = places.get(card or "") or None
    return {
        "rule": rule,
        "reason": str(term),
        "text": f"{text} (CR {rule})" if rule else text,
        "card": card,
        "line": line,
    }


def _sorted(findings: list[dict[str, Any]]) -> list[dict[str, Any]]:
    return sorted(findings, key=lambda finding: (finding["line"] or 0, finding["text"]))
