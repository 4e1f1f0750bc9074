"""The commands that ask one question about one moment of a game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click

from mtglogic.frontends.cli.asking import markdown_option, question
from mtglogic.frontends.cli.output import Exit, complain, show_json
from mtglogic.render import printable
from mtglogic.render.data import actions_data, explanations_data, reason_data, reason_lines
from mtglogic.wording.steps import step_words, value_words

if TYPE_CHECKING:
    from mtglogic.api import Game
    from mtglogic.frontends.cli.asker import Asker


@question
@click.option("--player", metavar="NAME", help="Whose actions. By default, the player who acts next.")
@click.option("--expand", is_flag=True, help="List every complete action, with its targets, X and payment.")
@click.option("--respond", is_flag=True, help="Do not wait for the stack to empty.")
@markdown_option
def actions(ask: Asker, **options: Any) -> int:
    """List the legal actions, and why the others are not."""
    found = ask(lambda game: game.legal_actions(**options))
    ask.tell("actions", actions_data(found))
    if ask.as_json and not found.complete:
        complain(f"{found.status}: {found.gap}")
    return Exit.ANSWERED if found.complete else Exit.NO_ANSWER


@question
@click.option("--step", required=True, metavar="STEP", help='A script step, such as "{attack: [Grizzly Bears]}".')
@markdown_option
def why_not(ask: Asker, step: str) -> None:
    """Give every reason against one step, or say that it is legal."""
    written = ask.tidied(step)
    reasons = ask(lambda game: game.why_not(step))
    data = {"step": written, "legal": not reasons, "reasons": list(map(reason_data, reasons))}
    ask.tell("why_not", data | {"why": reason_lines(reasons)})


@question
@click.option("--card", metavar="NAME", help="Which object. By default, every permanent.")
@markdown_option
def why(ask: Asker, card: str | None) -> None:
    """Explain a permanent: its layers, and the mana it could produce."""
    ask.tell("why", explanations_data(ask(lambda game: game.why(card))))


@question
@markdown_option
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

    def stream(game: Game) -> None:
        for way in game.ways(step):
            words = f"pay with {value_words(way.step['pay'] or 'mana in the pool')}" if pay else step_words(way.step)
            show_json(ask.preface | way._asdict()) if ask.as_json else click.echo(
                printable(f"{way.times:>8,} x {words}")
            )

    ask(stream)
    return Exit.ANSWERED
