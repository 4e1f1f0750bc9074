"""Runs the ledger: each claim on each supported card that carries its ruling."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Generator, Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any

from mtglogic import cards
from mtglogic.errors import MtglogicError
from mtglogic.verify import ledger
from mtglogic.verify.batch import stopped_data
from mtglogic.verify.claims import Claim
from mtglogic.verify.family import each_member, lot
from mtglogic.verify.ledger import Entry
from mtglogic.verify.needed_rules import rules_used
from mtglogic.verify.reports import claim_data, verdict_data
from mtglogic.verify.verdicts import verify
from mtglogic.workers.batches import run_all
from mtglogic.workers.supervision import Stopped

Data = dict[str, Any]
_TRIES = 4


def runnable(entries: Iterable[Entry], sample: int | None = None) -> list[Entry]:
    """Those whose card is supported and fits the claim. A `sample` is of each ruling text, and never varies."""
    chosen: dict[tuple[str, str], list[Entry]] = defaultdict(list)
    for entry in sorted(entries, key=lambda entry: lot(entry.card)):
        kept = chosen[entry.claim.id, entry.text]
        if len(kept) != sample and _fits(entry):
            kept.append(entry)
    return [entry for key in sorted(chosen) for entry in chosen[key]]


def _fits(entry: Entry) -> bool:
    card = cards.lookup(entry.card)
    if card is None or card.unsupported:
        return False
    try:
        return any(each_member(entry.instance()))
    except MtglogicError:  # Running it will report this.
        return True


def run(
    entries: Sequence[Entry], *, jobs: int = 1, timeout: float | None = None, max_memory: int | None = None
) -> Generator[Data, None, None]:
    """Each entry's result, in order."""
    places = {id(entry): place for place, entry in enumerate(ledger.entries())}
    work, waiting = partial(_result_at, timeout=timeout), [places[id(entry)] for entry in entries]
    ahead: dict[int, Data | Stopped] = {}
    with closing(run_all(work, waiting, jobs=jobs, max_memory=max_memory)) as results:
        for index, entry in enumerate(entries):
            while index not in ahead:
                ahead.update([next(results)])
            found = ahead.pop(index)
            if isinstance(found, Stopped):
                found = stopped_data(entry.instance(), found) | {"text": entry.text, "negation": None}
            yield found


def _result_at(place: int, timeout: float | None) -> Data:
    return result(ledger.entries()[place], timeout)


def result(entry: Entry, timeout: float | None = None) -> Data:
    """The verdict on a card, and if the claim follows, whether its negation is contradicted."""
    claim = entry.instance()
    try:
        verdict = verify(claim, timeout=timeout)
        negation = verify(replace(claim, negated=True), timeout=timeout).kind if verdict.kind == "follows" else None
    except MtglogicError as error:
        return claim_data(claim) | {"verdict": "error", "message": str(error), "text": entry.text, "negation": None}
    return verdict_data(verdict) | {"text": entry.text, "negation": negation}


def trace(claim: Claim, timeout: float | None = None) -> ledger.Trace | None:
    """A run of a claim in which every position follows, on one of the cards with the least text."""
    carriers = [entry for entry in ledger.entries() if entry.claim is claim and not claim.outdated]
    carriers.sort(key=lambda entry: (len(repr(cards.lookup(entry.card))), entry.card))
    for entry in islice(filter(_fits, carriers), _TRIES):
        with suppress(MtglogicError):
            if rules := rules_used(entry.instance(), timeout=timeout):
                return ledger.Trace(entry.card, rules)
    return None


def summarise(results: Sequence[Data]) -> Data:
    """A card and ruling count as verified if every claim about them follows and has its negation contradicted."""
    pairs: dict[tuple[str, str], bool] = defaultdict(lambda: True)
    for found in results:
        pairs[found["text"], found["card"]] &= found["negation"] == "contradicted"
    verified = [pair for pair, good in pairs.items() if good]
    return {
        "ledger": {"claims": len(ledger.claims()), "texts": len({entry.text for entry in ledger.entries()})},
        "verified": {
            "pairs": len(verified),
            "texts": len({text for text, _ in verified}),
            "cards": len({card for _, card in verified}),
            "positions": sum(found["tested"]["follows"] for found in results if found["negation"] == "contradicted"),
        },
        "counts": Counter(map(_standing, results)),
        "results": results,
    }


def _standing(found: Data) -> str:
    """The verdict; `outdated` for a contradiction that the ledger knows of; `error` for one that should be there."""
    if found["outdated"] and found["verdict"] in ("contradicted", "follows"):
        return "outdated" if found["verdict"] == "contradicted" else "error"
    return "error" if found["negation"] == "follows" else str(found["verdict"])
