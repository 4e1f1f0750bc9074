"""The ledger: official rulings as claims. It holds ids, card names and our own model-labelled words, never a ruling's.

`claims/` has the claims, `invented_cards.yaml` the cards that set their scenes, `carriers.tsv` every card that carries
the same text as a ruling named by a claim, and `traces.tsv` one recorded run of each claim.
"""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from mtglogic import cards
from mtglogic.errors import MalformedError
from mtglogic.scenario.model import Where
from mtglogic.scenario.nodes import quote
from mtglogic.text_files import file_text
from mtglogic.verify import claims as reading
from mtglogic.verify.card_properties import CardProperties
from mtglogic.verify.claims import Claim
from mtglogic.verify.drift import digest
from mtglogic.verify.ledger.invented_cards import with_props

FOLDER = Path(__file__).parent
CARRIERS = FOLDER / "carriers.tsv"
TRACES = FOLDER / "traces.tsv"


class Trace(NamedTuple):
    """A card on which a claim follows, and the CR rules whose encodings fire as it is tested."""

    card: str
    rules: tuple[str, ...]


class Entry(NamedTuple):
    """A ruling on one card, with a claim that formalises it. `text` is the id that stands for all that read alike."""

    ruling: str
    card: str
    text: str
    claim: Claim

    def instance(self) -> Claim:
        """The claim, made about this card."""
        card = cards.lookup(self.card, checked=False)
        if card is None:
            raise MalformedError(f"the ledger names an unknown card, {quote(self.card)}")
        return replace(with_props(self.claim), bindings={"card": CardProperties(card)}, rulings=(self.ruling,))


@cache
def claims() -> tuple[Claim, ...]:
    """Every claim of the ledger. Each has a variable `card` that is still to be given."""
    files = sorted((FOLDER / "claims").glob("*.yaml"))
    return tuple(claim for file in files for claim in reading.read_text(file_text(str(file)), f"ledger/{file.name}"))


@cache
def entries() -> tuple[Entry, ...]:
    """Each claim on each card that carries one of its rulings."""
    carriers = {text: rest for text, *rest in _rows(CARRIERS)}
    return tuple(
        Entry(ruling, card, text, claim)
        for claim in claims()
        for text in claim.rulings
        for ruling, _, card in (carrier.partition(" ") for carrier in carriers.get(text, ()))
    )


def find(wanted: str) -> list[Entry]:
    """The entries for a ruling's id, a claim's id or a card's name."""
    found = [entry for entry in entries() if wanted in (entry.ruling, entry.claim.id)]
    if found:
        return found
    card = cards.lookup(wanted, checked=False)
    names = [card.name] if card else [entry.card for entry in entries() if _begins(entry.card, wanted)]
    if len(set(names)) != 1:
        close = sorted(set(names))[:3] or cards.suggest(wanted)
        advice = f"; did you mean {' or '.join(map(repr, close))}?" if close else ""
        raise MalformedError(f"{quote(wanted)} is not a file, a card, or the id of a ruling in the ledger{advice}")
    return [entry for entry in entries() if entry.card == names[0]]


def link(rulings_file: str) -> int:
    """Rewrite the carriers from JSON Lines of `{id, card, text}`. Returns their number."""
    by_text: dict[str, list[tuple[str, str]]] = defaultdict(list)
    texts = {}
    for number, line in enumerate(file_text(rulings_file).split("\n"), 1):
        try:
            row = json.loads(line) if line.strip() else None
            if row is not None:
                texts[row["id"]] = digest(row["text"])
                by_text[texts[row["id"]]].append((row["card"].strip(), row["id"]))
        except (ValueError, LookupError, TypeError, AttributeError):
            raise Where(rulings_file, number).error("expected a JSON object with `id`, `card` and `text`") from None
    rows, owners = {}, dict[str, str]()
    for claim in claims():
        for ruling in claim.rulings:
            if ruling not in texts:
                raise claim.where.error(f"{rulings_file} has no ruling with the id {ruling}")
            if owners.setdefault(texts[ruling], ruling) != ruling:
                raise claim.where.error(
                    f"the ruling {ruling} has the same text as {owners[texts[ruling]]}: use that id"
                )
            known = {card: found for card, found in by_text[texts[ruling]] if cards.lookup(card, checked=False)}
            rows[ruling] = [f"{known[card]} {card}" for card in sorted(known)]
    _write(CARRIERS, rows)
    entries.cache_clear()
    return sum(map(len, rows.values()))


def traces() -> dict[str, Trace]:
    """The recorded run of each claim, by its id."""
    return {name: Trace(card, tuple(numbers)) for name, card, *numbers in _rows(TRACES)}


def record(found: Mapping[str, Trace]) -> None:
    """Rewrite what `traces` reads."""
    _write(TRACES, {name: (trace.card, *trace.rules) for name, trace in found.items()})


def witnesses() -> list[Entry]:
    """Each claim on the card of its recorded run."""
    chosen = {name: trace.card for name, trace in traces().items()}
    return list({entry.claim.id: entry for entry in entries() if chosen.get(entry.claim.id) == entry.card}.values())


def _begins(name: str, start: str) -> bool:
    return cards.normalise(name).startswith(tuple(cards.normalise(start) + mark for mark in ", "))


def _rows(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()]


def _write(path: Path, rows: Mapping[str, Iterable[str]]) -> None:
    path.write_text("".join("\t".join((key, *rows[key])) + "\n" for key in sorted(rows)), encoding="utf-8")
