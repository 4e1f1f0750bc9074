"""The commands that test many scenarios: `check` and `corpus`."""

from __future__ import annotations

import functools
from collections import Counter
from collections.abc import Callable
from typing import Any

import click

from mtglogic import api
from mtglogic.frontends.batch.selection import select
from mtglogic.frontends.batch.summary import read_disputed, summarise
from mtglogic.frontends.batch.workers import check_all
from mtglogic.frontends.cli.options import Seconds, assume_blank_option, clingo_only_option, max_memory_option
from mtglogic.frontends.cli.output import Exit, json_option, reporting_errors, show, show_json
from mtglogic.frontends.cli.progress import gather
from mtglogic.render.data import result_data
from mtglogic.render.junit import write_junit
from mtglogic.scenario.reader import draft_paths

_BATCH = (
    click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(readable=False)),
    click.option("--id", "ids", metavar="ID", multiple=True, help="Only the scenario with this id. Repeat for more."),
    click.option("--match", metavar="TEXT", multiple=True, help="Only scenarios with this in their id or title."),
    click.option("--tag", "tags", metavar="TAG", multiple=True, help="Only with this tag. Repeat to need several."),
    click.option("--supported", is_flag=True, help="Only scenarios whose cards are all supported."),
    click.option("--sample", type=click.IntRange(1), metavar="N", help="Only N scenarios, the same on every run."),
    click.option("-j", "--jobs", type=click.IntRange(1, 256), default=1, metavar="N", help="Processes to use."),
    click.option("--scheduler", metavar="ADDRESS", help="Run on the Dask cluster with this scheduler."),
    max_memory_option,
    assume_blank_option,
    clingo_only_option,
    json_option,
)


def _batch(command: Callable[..., int]) -> click.Command:
    return click.command()(functools.reduce(lambda f, add: add(f), reversed(_BATCH), reporting_errors(command)))


@_batch
@click.option("--timeout", type=Seconds(), help="The limit for each scenario.")
@click.option("-v", "--verbose", is_flag=True, help="List the scenarios that pass too.")
@click.option("--junit", type=click.Path(), metavar="FILE", help="Also write the results as JUnit XML.")
def check(verbose: bool, junit: str | None, as_json: bool, **options: Any) -> int:
    """Test the expectations of scenarios in files and folders."""
    results, complete = _run(**options)
    counts = Counter(result["status"] for result in results)
    data = _preface(results, as_json) | {"results": results, "counts": counts, "complete": complete}
    show_json(data) if as_json else show("check", verbose=verbose, **data)
    if junit:
        write_junit(results, junit)
    if not complete:
        return Exit.INTERRUPTED
    if counts["error"] or counts["fail"]:
        return Exit.BAD_INPUT if counts["error"] else Exit.FAILED
    return Exit.ANSWERED if counts["pass"] == len(results) else Exit.NO_ANSWER


@_batch
@click.option("--disputed", type=click.Path(), metavar="FILE", help="`id: reason` for each case held to be wrong.")
@click.option("--timeout", type=Seconds(), default=20, show_default=True, help="The limit for each scenario.")
@click.option("--top", type=click.IntRange(0), default=20, metavar="N", help="Rows in each ranking (20).")
def corpus(disputed: str | None, top: int, as_json: bool, **options: Any) -> int:
    """Measure a corpus: the cases that went wrong, results by tag, times and blockers.

    Only a wrong answer that is not disputed, or an error, makes the exit status other than 0.
    """
    disputes = read_disputed(disputed) if disputed else {}
    results, complete = _run(**options)
    data = _preface(results, as_json) | summarise(results, disputes)
    data["complete"] = complete
    show_json(data) if as_json else show("corpus", top=top, **data)
    if not complete:
        return Exit.INTERRUPTED
    return Exit.BAD_INPUT if data["counts"]["error"] else Exit.FAILED if data["counts"]["wrong"] else Exit.ANSWERED


def _preface(results: list[dict[str, Any]], as_json: bool) -> dict[str, Any]:
    """The cards that were assumed to be blank in any scenario, for the head of the JSON. Text is printed at once."""
    if not any("assumed" in result for result in results):
        return {}
    assumed = sorted({name for result in results for name in result["assumed"]})
    if assumed and not as_json:
        show("assumed", assumed=assumed)
    return {"assumed": assumed}


def _run(
    paths: tuple[str, ...],
    jobs: int,
    scheduler: str | None,
    timeout: float | None,
    max_memory: int,
    assume_blank: bool,
    **choice: Any,
) -> tuple[list[dict[str, Any]], bool]:
    """Each scenario's result as data, in the order given, and whether all were checked: Ctrl-C keeps those so far."""
    scenarios = select(draft_paths(paths), **choice)
    checker = functools.partial(api.check, assume_blank=assume_blank)
    if scheduler:
        from mtglogic.frontends.batch.cluster import check_on_cluster  # noqa: PLC0415 (extra)

        checked = check_on_cluster(scenarios, scheduler, timeout=timeout, checker=checker)
    else:
        checked = check_all(scenarios, jobs=jobs, timeout=timeout, max_memory=max_memory, checker=checker)
    results = dict(gather(checked, len(scenarios)))
    rows = [
        ({"assumed": result.assumed} if assume_blank else {}) | result_data(scenarios[index], result)
        for index, result in sorted(results.items())
    ]
    return rows, len(results) == len(scenarios)
