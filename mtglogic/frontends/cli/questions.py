"""The commands that ask one question about one position."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

import click

from mtglogic.frontends.cli.asking import Asker, question
from mtglogic.frontends.cli.output import Exit, complain, show_json
from mtglogic.render import printable

if TYPE_CHECKING:
    from mtglogic.api import Game

_markdown = click.option("--markdown", is_flag=True, help="Print the position and the answer as Markdown.")
_until = click.option("--until", metavar="STEP", help='Where play ends: a step, or "{turn: 2, step: main1}".')


@question
@click.option("--player", metavar="NAME", help="Whose actions. By default, the player who acts next.")
@click.option("--expand", is_flag=True, help="List every complete action, with its targets, X and payment.")
@click.option("--respond", is_flag=True, help="Do not wait for the stack to empty.")
@_markdown
def actions(ask: Asker, **options: Any) -> int:
    """List the legal actions, and why the others are not."""
    from mtglogic.render.data import actions_data

    found = ask(lambda game: game.legal_actions(**options))
    ask.tell("actions", actions_data(found))
    if ask.as_json and not found.complete:
        complain(f"{found.status}: {found.gap}")
    return Exit.ANSWERED if found.complete else Exit.NO_ANSWER


@question
@click.option("--step", required=True, metavar="STEP", help='A script step, such as "{attack: [Grizzly Bears]}".')
@_markdown
def why_not(ask: Asker, step: str) -> None:
    """Give every reason against one step, or say that it is legal."""
    from mtglogic.render.data import reason_data, reason_lines
    from mtglogic.scenario.reader import read_step
    from mtglogic.scenario.writer import write_step

    written = write_step(read_step(step, ask.game.scenario.position))
    reasons = ask(lambda game: game.why_not(step))
    data = {"step": written, "legal": not reasons, "reasons": list(map(reason_data, reasons))}
    ask.tell("why_not", data | {"why": reason_lines(reasons)})


@question
@click.option("--card", metavar="NAME", help="Which object. By default, every permanent.")
@_markdown
def why(ask: Asker, card: str | None) -> None:
    """Explain a permanent: its layers, and the mana it could produce."""
    from mtglogic.render.data import explanations_data

    ask.tell("why", explanations_data(ask(lambda game: game.why(card))))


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
@_markdown
def outcomes(ask: Asker, events: bool, brief: bool | None, whole: bool, **options: Any) -> int:
    """List every distinct way that the script can end."""
    is_brief = not ask.as_json if brief is None else brief
    found = ask(lambda game: game.outcomes(brief=is_brief, **options))
    if ask.as_json:
        from mtglogic.render.data import outcomes_data

        ask.tell("outcomes", outcomes_data(found))
    else:
        from mtglogic.render.summary import summary_data

        ask.tell("outcomes", summary_data(found, brief=is_brief, about=options["about"], events=events, whole=whole))
    return Exit.ANSWERED if found.complete else Exit.NO_ANSWER


@question
@_markdown
def mana(ask: Asker) -> None:
    """Show what mana each permanent could produce."""
    permanents = [producer._asdict() for producer in ask(lambda game: game.could_produce())]
    ask.tell("mana", {"permanents": permanents})


@question
def facts(ask: Asker) -> None:
    """Print the facts that a position becomes."""
    found = ask.game.facts()
    if ask.as_json:
        show_json(ask.preface | {"facts": found})
        return
    if assumed := ask.preface.get("assumed"):
        click.echo(printable(f"% Assumed: the unsupported lines of these cards do nothing: {'; '.join(assumed)}"))
    click.echo("\n".join(f"{printable(fact)}." for fact in found))


@question
@click.option("--goal", metavar="CONDITIONS", help='What to reach, such as "{card: Hill Giant, zone: graveyard}".')
@click.option("--player", metavar="NAME", help="Who seeks the goal. By default, the active player.")
@_until
@click.option("--any-line", is_flag=True, help="Let the opponents and chance help.")
@click.option("--repeats", type=click.IntRange(1), default=8, show_default=True, help="Uses of one ability in a line.")
@_markdown
def solve(ask: Asker, **options: Any) -> int:
    """Find how to win this turn, or to reach another goal, or prove that there is no way."""
    from mtglogic.render.solution import solution_data

    solution = ask(lambda game: game.solve(**options))
    ask.tell("solve", solution_data(solution, ask.game.to_dict().get("script", [])))
    return Exit.NO_ANSWER if solution.reachable is None else Exit.ANSWERED


@question
@click.option("-o", "--out", metavar="FILE", help="Where to write it. By default, standard output.")
def report(ask: Asker, out: str | None) -> int:
    """Write one self-contained HTML page: boards, outcomes as a tree, and explanations."""
    from pathlib import Path

    from mtglogic.errors import MalformedError
    from mtglogic.render.report import report_data
    from mtglogic.render.text import render

    data = ask.preface | ask(report_data, in_part=False)
    data["quotes"] = ask.quotes(data)
    page = json.dumps(data) + "\n" if ask.as_json else render("report/report", "html", **data)
    if out is None:
        click.echo(page.encode(), nl=False)
    else:
        try:
            Path(out).write_text(page, encoding="utf-8")
        except (OSError, ValueError) as error:
            raise MalformedError(f"{out}: cannot be written: {getattr(error, 'strerror', error)}") from None
    incomplete = data["problems"] or any(data[part] and not data[part]["complete"] for part in ("outcomes", "actions"))
    return Exit.NO_ANSWER if incomplete else Exit.ANSWERED


@question
@click.option("--attacks", is_flag=True, help="The declarations of attackers.")
@click.option("--blocks", is_flag=True, help="The declarations of blockers, after a script that attacks.")
@click.option("--pay", metavar="COST", help="The sets of sources that pay a mana cost.")
@click.option("--list", "listing", is_flag=True, help="Print each group as it is found; with --json, an object a line.")
def count(ask: Asker, attacks: bool, blocks: bool, pay: str | None, listing: bool) -> int:
    """Count or stream the ways to attack, block or pay."""
    if attacks + blocks + bool(pay) != 1:
        raise click.UsageError("Give one of --attacks, --blocks and --pay.")
    step = {"pay": pay} if pay else {"attack" if attacks else "block": "any"}
    if not listing:
        counted = ask(lambda game: game.count(step))
        ask.tell("count", counted._asdict() | {"complete": not counted.gap})
        return Exit.NO_ANSWER if counted.gap else Exit.ANSWERED
    from mtglogic.wording.steps import step_words, value_words

    def stream(game: Game) -> None:
        for way in game.ways(step):
            words = f"pay with {value_words(way.step['pay'] or 'mana in the pool')}" if pay else step_words(way.step)
            show_json(ask.preface | way._asdict()) if ask.as_json else click.echo(
                printable(f"{way.times:>8,} x {words}")
            )

    ask(stream)
    return Exit.ANSWERED


COMMANDS = (actions, count, why_not, why, report, outcomes, solve, mana, facts)
