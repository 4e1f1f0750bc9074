"""The commands about claims and rulings: `verify`, `ledger` and `drift`."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import click

from mtglogic.errors import UnsupportedError
from mtglogic.frontends.cli.options import Seconds, max_memory_option
from mtglogic.frontends.cli.output import Exit, json_option, reporting_errors, show, show_json
from mtglogic.frontends.cli.progress import gather
from mtglogic.scenario.files import SUFFIXES, suffix
from mtglogic.text_files import STDIN, file_text, label
from mtglogic.verify import citations, claims, ledger, reports
from mtglogic.verify import drift as drifting
from mtglogic.verify.batch import verify_all
from mtglogic.verify.claims import Claim
from mtglogic.verify.consistency import find_clash
from mtglogic.verify.ledger import Entry, running
from mtglogic.verify.reports import clash_data
from mtglogic.workers.supervision import supervised

_timeout = click.option("--timeout", type=Seconds(), default=60, show_default=True, help="The limit for each position.")


@click.command()
@click.argument("targets", metavar="TARGET...", nargs=-1, required=True)
@click.option("--rests-on", is_flag=True, help="Find the CR rules that each claim needs, by switching them off.")
@click.option("--negate", is_flag=True, help="Test the opposite of each claim.")
@click.option("--together", is_flag=True, help="Ask whether the claims can all hold, and which clash if not.")
@click.option("--save", type=click.Path(path_type=Path), metavar="FOLDER", help="Write counterexamples there.")
@_timeout
@max_memory_option
@json_option
@reporting_errors
def verify(
    targets: tuple[str, ...], rests_on: bool, negate: bool, together: bool, save: Path | None, **options: Any
) -> int:
    """Test claims and official rulings against the rules.

    A TARGET is a file or folder of claims, or else a card's name or a ruling's id, to look up in the ledger.
    """
    if together and (rests_on or save):
        raise click.UsageError("--together goes with neither --rests-on nor --save.")
    claims = [replace(claim, negated=negate) for target in targets for claim in _claims(target)]
    if together:
        return _together(claims, **options)
    results = []
    for result in verify_all(claims, rests_on=rests_on, timeout=options["timeout"], max_memory=options["max_memory"]):
        result["saved"] = None
        if save and result["counterexample"]:
            result["saved"] = str(reports.save(result, save))
        if not options["as_json"]:
            scenario = result["counterexample"] and reports.scenario_text(result["counterexample"])
            show("verdict", result=result, scenario=scenario)
        results.append(result)
    counts = Counter(result["verdict"] for result in results)
    if options["as_json"]:
        show_json({"results": results, "counts": counts})
    else:
        show("verdicts", counts=counts, from_ledger=any(result["card"] for result in results))
    return _status(counts) or (Exit.ANSWERED if set(counts) == {"follows"} else Exit.NO_ANSWER)


def _claims(target: str) -> list[Claim]:
    if target == STDIN or os.path.exists(target) or suffix(target) in SUFFIXES:
        return claims.read_paths([target])
    entries = ledger.find(target)
    if not entries:
        raise UnsupportedError(f"the ledger has no ruling on {target}; write one as a claim (see docs/rulings.md)")
    return [entry.instance() for entry in entries]


def _together(claims: list[Claim], timeout: float, max_memory: int, as_json: bool) -> int:
    data = clash_data(claims, supervised(lambda: find_clash(claims, timeout=timeout), max_memory))
    show_json(data) if as_json else show("clash", **data)
    return Exit.ANSWERED if data["consistent"] else Exit.FAILED


def _status(counts: Counter[str]) -> int:
    if counts["error"]:
        return Exit.BAD_INPUT
    return Exit.FAILED if counts["contradicted"] or counts["some_choices"] else Exit.ANSWERED


@click.group("ledger")
def ledger_group() -> None:
    """List, run and maintain the ledger of formalised rulings."""


def _entries(targets: Iterable[str]) -> list[Entry]:
    return [entry for target in targets for entry in ledger.find(target)] if targets else list(ledger.entries())


@ledger_group.command("list")
@click.argument("targets", metavar="[TARGET]...", nargs=-1)
@json_option
@reporting_errors
def list_claims(targets: tuple[str, ...], as_json: bool) -> None:
    """Print each claim, with the cards that carry its ruling. A TARGET is a card, or a ruling's or claim's id."""
    listed: dict[str, dict[str, Any]] = {}
    for entry in _entries(targets):
        claim = listed.setdefault(entry.claim.id, {"id": entry.claim.id, "claim": entry.claim.statement, "cards": []})
        claim["cards"].append({"card": entry.card, "ruling": entry.ruling})
    data = {"claims": list(listed.values()), "labelled_by": "model"}
    show_json(data) if as_json else show("ledger_list", **data)


@ledger_group.command("run")
@click.argument("targets", metavar="[TARGET]...", nargs=-1)
@click.option("--sample", type=click.IntRange(1), metavar="N", help="Only N cards for each ruling text.")
@click.option("-j", "--jobs", type=click.IntRange(1, 256), default=1, metavar="N", help="Processes to use.")
@_timeout
@max_memory_option
@json_option
@reporting_errors
def run_ledger(targets: tuple[str, ...], sample: int | None, as_json: bool, **options: Any) -> int:
    """Test each claim and its negation on every supported card that carries its ruling."""
    entries = running.runnable(_entries(targets), sample)
    results = gather(running.run(entries, **options), len(entries))
    data: dict[str, Any] = running.summarise(results) | {"complete": len(results) == len(entries)}
    show_json(data) if as_json else show("ledger_run", **data)
    return _status(data["counts"]) if data["complete"] else Exit.INTERRUPTED


@ledger_group.command("link")
@click.argument("rulings", type=click.Path(dir_okay=False))
@reporting_errors
def link_ledger(rulings: str) -> None:
    """For maintainers: find the cards that carry each claim's ruling.

    RULINGS has `id`, `card` and `text` in JSON Lines.
    """
    click.echo(f"{ledger.link(rulings):,} cards and rulings in {ledger.CARRIERS}")


@ledger_group.command("trace")
@click.option("--all", "afresh", is_flag=True, help="Also the claims that already have a record.")
@_timeout
@max_memory_option
@reporting_errors
def trace_ledger(afresh: bool, timeout: float, max_memory: int) -> None:
    """For maintainers: record a card on which each claim follows, and the CR rules that fire."""
    known = {claim.id for claim in ledger.claims()}
    traces = {name: trace for name, trace in ledger.traces().items() if name in known}
    for claim in ledger.claims():
        if (afresh or claim.id not in traces) and (
            trace := supervised(partial(running.trace, claim, timeout), max_memory)
        ):
            traces[claim.id] = trace
        ledger.record(traces)
    click.echo(f"{len(traces):,} of {len(known):,} claims in {ledger.TRACES}")


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True))
@click.option("--record", is_flag=True, help="For maintainers: afterwards, keep this edition's hashes.")
@json_option
@reporting_errors
def drift(file: str, record: bool, as_json: bool) -> int:
    """Compare the cited rules with a text file of the Comprehensive Rules, and say what each change touches."""
    edition = drifting.read_edition(file_text(file), label(file))
    used = {name: trace.rules for name, trace in ledger.traces().items()}
    changes = [
        reports.drift_data(found, [claim for claim in ledger.claims() if found.number in used.get(claim.id, ())])
        for found in drifting.drift(edition)
    ]
    cited = len({citation.number for citation in citations.citations()})
    data = {"edition": edition.date, "recorded": drifting.recorded().date, "cited": cited, "changes": changes}
    show_json(data) if as_json else show("drift", **data)
    if record:
        drifting.record(edition)
    return Exit.FAILED if changes else Exit.ANSWERED
