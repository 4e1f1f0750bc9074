"""The commands that ask one question about one position."""

from __future__ import annotations

import functools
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
    json_option,
)
_until = click.option("--until", metavar="STEP", help='Where play ends: a step, or "{turn: 2, step: main1}".')


class _Asker(NamedTuple):
    """A game, and the way to ask it something within the command's limits."""

    game: Game
    max_memory: int | None

    def __call__(self, ask: Callable[[Game], T]) -> T:
        return watched(self.game, ask, self.max_memory)


def _question(answer: Callable[..., int | None]) -> click.Command:
    """Make a command of a function whose first argument asks the game: a file's, or a quick board."""

    @functools.wraps(answer)
    def command(file: str | None, id_: str | None, timeout: float | None, **options: Any) -> int | None:
        board = {side: options.pop(side) for side in ("mine", "theirs", "hand")}
        if (file is None) != any(board.values()) or (id_ and file is None):
            raise click.UsageError("Give either a FILE, or a board with --mine, --theirs and --hand.")
        game = _quick_board(board) if file is None else _from_file(file, id_)
        game = game.options(timeout=timeout, max_states=options.pop("max_states"))
        return answer(_Asker(game, options.pop("max_memory")), **options)

    return click.command()(functools.reduce(lambda f, add: add(f), reversed(_POSITION), reporting_errors(command)))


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
def actions(ask: _Asker, player: str | None, expand: bool, respond: bool, as_json: bool) -> None:
    """List the legal actions, and why the others are not."""
    from mtglogic.render.data import actions_data

    data = actions_data(ask(lambda game: game.legal_actions(player, expand=expand, respond=respond)))
    show_json(data) if as_json else show("actions", **data)


@_question
@click.option("--events", is_flag=True, help="Also show what happened, with the rule behind each event.")
@click.option("--free", metavar="NAME", multiple=True, help="After the script, this player may do anything legal.")
@_until
def outcomes(ask: _Asker, events: bool, free: tuple[str, ...], until: str | None, as_json: bool) -> int:
    """List every distinct way that the script can end."""
    from mtglogic.render.data import outcomes_data

    data = outcomes_data(ask(lambda game: game.outcomes(free=free, until=until)))
    show_json(data) if as_json else show("outcomes", with_events=events, **data)
    return Exit.ANSWERED if data["complete"] else Exit.NO_ANSWER


@_question
def mana(ask: _Asker, as_json: bool) -> None:
    """Show what mana each permanent could produce."""
    permanents = [producer._asdict() for producer in ask(lambda game: game.could_produce())]
    show_json({"permanents": permanents}) if as_json else show("mana", permanents=permanents)


@_question
def facts(ask: _Asker, as_json: bool) -> None:
    """Print the facts that a position becomes."""
    found = ask.game.facts()
    show_json({"facts": found}) if as_json else click.echo("\n".join(f"{printable(fact)}." for fact in found))


@_question
@click.option("--goal", metavar="CONDITIONS", help='What to reach, such as "{card: Hill Giant, zone: graveyard}".')
@click.option("--player", metavar="NAME", help="Who seeks the goal. By default, the active player.")
@_until
@click.option("--any-line", is_flag=True, help="Let the opponents and chance help.")
@click.option("--repeats", type=click.IntRange(1), default=8, show_default=True, help="Uses of one ability in a line.")
def solve(ask: _Asker, as_json: bool, **options: Any) -> int:
    """Find how to win this turn, or to reach another goal, or prove that there is no way."""
    from mtglogic.render.solution import solution_data

    solution = ask(lambda game: game.solve(**options))
    data = solution_data(solution, ask.game.to_dict().get("script", []))
    show_json(data) if as_json else show("solve", **data)
    return Exit.NO_ANSWER if solution.reachable is None else Exit.ANSWERED


COMMANDS = (actions, outcomes, solve, mana, facts)
