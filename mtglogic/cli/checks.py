"""The commands that test many scenarios: `check` and `corpus`."""

from __future__ import annotations

import sys
from collections import Counter
from typing import TYPE_CHECKING, Any

import click

from mtglogic.cli.options import Seconds
from mtglogic.cli.output import Exit, json_option, reporting_errors, show, show_json

if TYPE_CHECKING:
    from mtglogic.scenario.model import Scenario, Unreadable

_paths = click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(readable=False))
_jobs = click.option("-j", "--jobs", type=click.IntRange(1, 256), default=1, metavar="N", help="Processes to use.")
_match = click.option("--match", metavar="TEXT", multiple=True, help="Only scenarios with this in their id or title.")
_tag = click.option("--tag", metavar="TAG", multiple=True, help="Only scenarios with this tag. Repeat to need several.")


@click.command()
@_paths
@_match
@_tag
@_jobs
@click.option("--timeout", type=Seconds(), help="The limit for each scenario.")
@click.option("-v", "--verbose", is_flag=True, help="List the scenarios that pass too.")
@json_option
@reporting_errors
def check(
    paths: tuple[str, ...],
    match: tuple[str, ...],
    tag: tuple[str, ...],
    jobs: int,
    timeout: float | None,
    verbose: bool,
    as_json: bool,
) -> int:
    """Test the expectations of scenarios in files and folders."""
    from mtglogic.batch.selection import select
    from mtglogic.scenario.reader import read_paths

    results = _run(select(read_paths(paths), match, tag), jobs, timeout)
    counts = Counter(result["status"] for result in results)
    data = {"results": results, "counts": counts}
    show_json(data) if as_json else show("check", verbose=verbose, **data)
    if counts["error"] or counts["fail"]:
        return Exit.BAD_INPUT if counts["error"] else Exit.FAILED
    return Exit.ANSWERED if counts["pass"] == len(results) else Exit.NO_ANSWER


@click.command()
@_paths
@_match
@_tag
@click.option("--sample", type=click.IntRange(1), metavar="N", help="Only N scenarios, the same ones on every run.")
@click.option("--disputed", type=click.Path(), metavar="FILE", help="`id: reason` for each case held to be wrong.")
@_jobs
@click.option("--timeout", type=Seconds(), default=20, show_default=True, help="The limit for each scenario.")
@click.option("--top", type=click.IntRange(0), default=20, metavar="N", help="Rows in each ranking (20).")
@json_option
@reporting_errors
def corpus(
    paths: tuple[str, ...],
    match: tuple[str, ...],
    tag: tuple[str, ...],
    sample: int | None,
    disputed: str | None,
    jobs: int,
    timeout: float,
    top: int,
    as_json: bool,
) -> int:
    """Measure a corpus: results by tag, times and blockers.

    Only a wrong answer that is not disputed, or an error, makes the exit status other than 0.
    """
    from mtglogic.batch.selection import select
    from mtglogic.batch.summary import read_disputed, summarise
    from mtglogic.scenario.reader import read_paths

    disputes = read_disputed(disputed) if disputed else {}
    data = summarise(_run(select(read_paths(paths), match, tag, sample), jobs, timeout), disputes)
    show_json(data) if as_json else show("corpus", top=top, **data)
    return Exit.BAD_INPUT if data["counts"]["error"] else Exit.FAILED if data["counts"]["wrong"] else Exit.ANSWERED


def _run(scenarios: list[Scenario | Unreadable], jobs: int, timeout: float | None) -> list[dict[str, Any]]:
    """Each scenario's result as data, in the order given, with a progress bar on a terminal."""
    from mtglogic.batch.workers import check_all
    from mtglogic.render.data import result_data

    quiet = len(scenarios) == 1 or not sys.stderr.isatty()
    checked = check_all(scenarios, jobs=jobs, timeout=timeout)
    with click.progressbar(checked, len(scenarios), hidden=quiet, show_pos=True, file=sys.stderr) as bar:
        results = dict(bar)
    return [result_data(scenario, results[index]) for index, scenario in enumerate(scenarios)]
