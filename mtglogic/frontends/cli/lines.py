"""The commands that follow play to its ends: `outcomes`, `solve` and `report`."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

import click

from mtglogic.errors import MalformedError
from mtglogic.frontends.cli.asker import Asker
from mtglogic.frontends.cli.asking import markdown_option, question
from mtglogic.frontends.cli.output import Exit, rendered
from mtglogic.render.data import outcomes_data
from mtglogic.render.report import report_data
from mtglogic.render.solution import solution_data
from mtglogic.render.summary import summary_data

_until = click.option("--until", metavar="STEP", help='Where play ends: a step, or "{turn: 2, step: main1}".')


@question
@click.option("--events", is_flag=True, help="Also show what happened, with the rule behind each event.")
@click.option("--free", metavar="NAME", multiple=True, help="After the script, this player may do anything legal.")
@_until
@click.option(
    "--brief/--exact",
    default=None,
    help="Leave out how mana was paid, library order and unseen cards, or not. Text is brief, and JSON exact.",
)
@click.option("--about", metavar="REF", multiple=True, help="Tell outcomes apart only by this player, card or id.")
@click.option("--all", "whole", is_flag=True, help="Do not cut long lists. JSON is never cut.")
@markdown_option
def outcomes(ask: Asker, events: bool, brief: bool | None, whole: bool, **options: Any) -> int:
    """List every distinct way that the script can end."""
    is_brief = not ask.as_json if brief is None else brief
    found = ask(lambda game: game.outcomes(brief=is_brief, **options))
    if ask.as_json:
        ask.tell("outcomes", outcomes_data(found))
    else:
        ask.tell("outcomes", summary_data(found, brief=is_brief, about=options["about"], events=events, whole=whole))
    return Exit.ANSWERED if found.complete else Exit.NO_ANSWER


@question
@click.option("--goal", metavar="CONDITIONS", help='What to reach, such as "{card: Hill Giant, zone: graveyard}".')
@click.option("--player", metavar="NAME", help="Who seeks the goal. By default, the active player.")
@_until
@click.option("--any-line", is_flag=True, help="Let the opponents and chance help.")
@click.option("--repeats", type=click.IntRange(1), default=8, show_default=True, help="Uses of one ability in a line.")
@markdown_option
def solve(ask: Asker, **options: Any) -> int:
    """Find how to win this turn, or to reach another goal, or prove that there is no way."""
    solution = ask(lambda game: game.solve(**options))
    ask.tell("solve", solution_data(solution, ask.game.to_dict().get("script", [])))
    return Exit.NO_ANSWER if solution.reachable is None else Exit.ANSWERED


@question
@click.option("-o", "--out", metavar="FILE", help="Where to write it. By default, standard output.")
def report(ask: Asker, out: str | None) -> int:
    """Write one self-contained HTML page: boards, outcomes as a tree, and explanations."""
    data = ask.preface | ask(report_data, in_part=False)
    data["quotes"] = ask.quotes(data)
    page = json.dumps(data) + "\n" if ask.as_json else rendered("report/report", "html", **data)
    if out is None:
        click.echo(page.encode(), nl=False)
    else:
        try:
            Path(out).write_text(page, encoding="utf-8")
        except (OSError, ValueError) as error:
            raise MalformedError(f"{out}: cannot be written: {getattr(error, 'strerror', error)}") from None
    incomplete = data["problems"] or any(data[part] and not data[part]["complete"] for part in ("outcomes", "actions"))
    return Exit.NO_ANSWER if incomplete else Exit.ANSWERED
