"""The commands that ask one question about one position."""

from __future__ import annotations

import functools
import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import click

from mtglogic.cli.options import Seconds
from mtglogic.cli.output import Exit, json_option, reporting_errors, show, show_json
from mtglogic.cli.watch import watched
from mtglogic.render import printable

if TYPE_CHECKING:
    from mtglogic.api import Game

T = TypeVar("T")

_POSITION = (
    click.argument("file", required=False, type=click.Path(allow_dash=True, readable=False)),
    click.option("--id", "id_", metavar="ID", help="Which scenario of FILE, if it holds several."),
    click.option("--mine", metavar="CARD", multiple=True, help='Without FILE: your permanent, such as "2 Forest".'),
    click.option("--theirs", metavar="CARD", multiple=True, help="Without FILE: your opponent's permanent."),
    click.option("--hand", metavar="CARD", multiple=True, help="Without FILE: a card in your hand."),
    click.option("--timeout", type=Seconds(), help="Give up after this long."),
    click.option("--max-states", type=click.IntRange(1), metavar="N", help="Give up after this many states."),
    click.option("--max-memory", type=click.IntRange(1), metavar="MB", help="Give up past this much memory."),
    click.option("--cr", metavar="FILE", envvar="MTGLOGIC_CR", help="Quote cited rules from this copy of the CR."),
    json_option,
)
_markdown = click.option("--markdown", is_flag=True, help="Print the position and the answer as Markdown.")
_until = click.option("--until", metavar="STEP", help='Where play ends: a step, or "{turn: 2, step: main1}".')


class _Asker(NamedTuple):
    """A game, the way to ask it something within the command's limits, and the way to print the answer."""

    game: Game
    max_memory: int | None
    as_json: bool
    markdown: bool
    rules: dict[str, str]

    def __call__(self, ask: Callable[[Game], T], *, in_part: bool = True) -> T:
        return watched(self.game, ask, self.max_memory, in_part=in_part)

    def tell(self, template: str, data: dict[str, Any], **style: Any) -> None:
        """Print an answer in the form that was asked for."""
        quoted = self.quotes(data)
        if self.as_json:
            show_json(data | ({"quotes": quoted} if quoted else {}))
        elif self.markdown:
            from mtglogic.render.report import situation_data
            from mtglogic.render.text import render

            situation = situation_data(self.game.options())
            for name, values in (("situation", situation), (template, data | style), ("quotes", {"quotes": quoted})):
                click.echo(render(f"markdown/{name}", "md", **values), nl=False)
        else:
            show(template, **data, **style)
            if quoted:
                show("quotes", quotes=quoted)

    def quotes(self, data: object) -> dict[str, str]:
        """The text of the rules that an answer cites, if the user has supplied it."""
        if not self.rules:
            return {}
        from mtglogic.render.quotes import quotes

        return quotes(data, self.rules)


def _question(answer: Callable[..., int | None]) -> click.Command:
    """Make a command of a function whose first argument asks the game: a file's, or a quick board."""

    @functools.wraps(answer)
    def command(file: str | None, id_: str | None, timeout: float | None, **options: Any) -> int | None:
        board = {side: options.pop(side) for side in ("mine", "theirs", "hand")}
        if (file is None) != any(board.values()) or (id_ and file is None):
            raise click.UsageError("Give either a FILE, or a board with --mine, --theirs and --hand.")
        game = _quick_board(board) if file is None else _from_file(file, id_)
        game = game.options(timeout=timeout, max_states=options.pop("max_states"))
        as_json, markdown = options.pop("as_json"), options.pop("markdown", False)
        if as_json and markdown:
            raise click.UsageError("Give --json or --markdown, not both.")
        return answer(_Asker(game, options.pop("max_memory"), as_json, markdown, _rules(options.pop("cr"))), **options)

    return click.command()(functools.reduce(lambda f, add: add(f), reversed(_POSITION), reporting_errors(command)))


def _rules(path: str | None) -> dict[str, str]:
    if not path:
        return {}
    from mtglogic.render.quotes import read_rules

    return read_rules(path)


def _quick_board(board: dict[str, tuple[str, ...]]) -> Game:
    from mtglogic.api import Game
    from mtglogic.scenario.reader import read_value

    # An entry in braces is a mapping, as in a file.
    return Game.from_board(
        **{
            side: [read_value(entry) if entry.lstrip().startswith("{") else entry for entry in entries]
            for side, entries in board.items()
        }
    )


def _from_file(file: str, id_: str | None) -> Game:
    from mtglogic.api import Game
    from mtglogic.scenario.nodes import hint, quote
    from mtglogic.scenario.reader import only, read_file

    found = read_file(file)
    chosen = [scenario for scenario in found if id_ in (None, scenario.id)]
    place = found[0].where._replace(line=0)
    if id_ and not chosen:
        if len(found) == 1:
            only(found)  # If the file is unreadable, that is the cause.
        ids = (scenario.id for scenario in found if scenario.id)
        raise place.error(f"no scenario has the id {quote(id_)}{hint(id_, ids, listing=False)}")
    if len(chosen) > 1 and not id_:
        raise place.error(f"holds {len(chosen)} scenarios; pick one with --id")
    return Game(only(chosen))


@_question
@click.option("--player", metavar="NAME", help="Whose actions. By default, the player who acts next.")
@click.option("--expand", is_flag=True, help="List every complete action, with its targets, X and payment.")
@click.option("--respond", is_flag=True, help="Do not wait for the stack to empty.")
@_markdown
def actions(ask: _Asker, **options: Any) -> None:
    """List the legal actions, and why the others are not."""
    from mtglogic.render.data import actions_data

    ask.tell("actions", actions_data(ask(lambda game: game.legal_actions(**options))))


@_question
@click.option("--step", required=True, metavar="STEP", help='A script step, such as "{attack: [Grizzly Bears]}".')
@_markdown
def why_not(ask: _Asker, step: str) -> None:
    """Give every reason against one step, or say that it is legal."""
    from mtglogic.render.data import reason_data, reason_lines
    from mtglogic.scenario.reader import read_step
    from mtglogic.scenario.writer import write_step

    written = write_step(read_step(step, ask.game.scenario.position))
    reasons = ask(lambda game: game.why_not(step))
    data = {"step": written, "legal": not reasons, "reasons": list(map(reason_data, reasons))}
    ask.tell("why_not", data | {"why": reason_lines(reasons)})


@_question
@click.option("--card", metavar="NAME", help="Which object. By default, every permanent.")
@_markdown
def why(ask: _Asker, card: str | None) -> None:
    """Explain a permanent: its layers, and the mana it could produce."""
    from mtglogic.render.data import explanations_data

    ask.tell("why", explanations_data(ask(lambda game: game.why(card))))


@_question
@click.option("--events", is_flag=True, help="Also show what happened, with the rule behind each event.")
@click.option("--free", metavar="NAME", multiple=True, help="After the script, this player may do anything legal.")
@_until
@_markdown
def outcomes(ask: _Asker, events: bool, free: tuple[str, ...], until: str | None) -> int:
    """List every distinct way that the script can end."""
    from mtglogic.render.data import outcomes_data

    data = outcomes_data(ask(lambda game: game.outcomes(free=free, until=until)))
    ask.tell("outcomes", data, with_events=events)
    return Exit.ANSWERED if data["complete"] else Exit.NO_ANSWER


@_question
@_markdown
def mana(ask: _Asker) -> None:
    """Show what mana each permanent could produce."""
    permanents = [producer._asdict() for producer in ask(lambda game: game.could_produce())]
    ask.tell("mana", {"permanents": permanents})


@_question
def facts(ask: _Asker) -> None:
    """Print the facts that a position becomes."""
    found = ask.game.facts()
    show_json({"facts": found}) if ask.as_json else click.echo("\n".join(f"{printable(fact)}." for fact in found))


@_question
@click.option("--goal", metavar="CONDITIONS", help='What to reach, such as "{card: Hill Giant, zone: graveyard}".')
@click.option("--player", metavar="NAME", help="Who seeks the goal. By default, the active player.")
@_until
@click.option("--any-line", is_flag=True, help="Let the opponents and chance help.")
@click.option("--repeats", type=click.IntRange(1), default=8, show_default=True, help="Uses of one ability in a line.")
@_markdown
def solve(ask: _Asker, **options: Any) -> int:
    """Find how to win this turn, or to reach another goal, or prove that there is no way."""
    from mtglogic.render.solution import solution_data

    solution = ask(lambda game: game.solve(**options))
    ask.tell("solve", solution_data(solution, ask.game.to_dict().get("script", [])))
    return Exit.NO_ANSWER if solution.reachable is None else Exit.ANSWERED


@_question
@click.option("-o", "--out", metavar="FILE", help="Where to write it. By default, standard output.")
def report(ask: _Asker, out: str | None) -> int:
    """Write one self-contained HTML page: boards, outcomes as a tree, and explanations."""
    from pathlib import Path

    from mtglogic.errors import MalformedError
    from mtglogic.render.report import report_data
    from mtglogic.render.text import render

    data = ask(report_data, in_part=False)
    data["quotes"] = ask.quotes(data)
    page = json.dumps(data) + "\n" if ask.as_json else render("report/report", "html", **data)
    if out is None:
        click.echo(page.encode(), nl=False)
    else:
        try:
            Path(out).write_text(page, encoding="utf-8")
        except (OSError, ValueError) as error:
            raise MalformedError(f"{out}: cannot be written: {getattr(error, 'strerror', error)}") from None
    incomplete = data["problems"] or (data["outcomes"] and not data["outcomes"]["complete"])
    return Exit.NO_ANSWER if incomplete else Exit.ANSWERED


@_question
@click.option("--attacks", is_flag=True, help="The declarations of attackers.")
@click.option("--blocks", is_flag=True, help="The declarations of blockers, after a script that attacks.")
@click.option("--pay", metavar="COST", help="The sets of sources that pay a mana cost.")
@click.option("--list", "listing", is_flag=True, help="Print each group as it is found; with --json, an object a line.")
def count(ask: _Asker, attacks: bool, blocks: bool, pay: str | None, listing: bool) -> int:
    """Count or stream the ways to attack, block or pay."""
    if attacks + blocks + bool(pay) != 1:
        raise click.UsageError("Give one of --attacks, --blocks and --pay.")
    step = {"pay": pay} if pay else {"attack" if attacks else "block": "any"}
    if not listing:
        counted = ask(lambda game: game.count(step))
        ask.tell("count", counted._asdict() | {"complete": not counted.gap})
        return Exit.NO_ANSWER if counted.gap else Exit.ANSWERED
    from mtglogic.render.steps import step_words, value_words

    def stream(game: Game) -> None:
        for way in game.ways(step):
            words = f"pay with {value_words(way.step['pay'] or 'mana in the pool')}" if pay else step_words(way.step)
            show_json(way._asdict()) if ask.as_json else click.echo(printable(f"{way.times:>8,} x {words}"))

    ask(stream)
    return Exit.ANSWERED


COMMANDS = (actions, count, why_not, why, report, outcomes, solve, mana, facts)
