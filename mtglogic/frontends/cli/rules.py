"""The commands for those who write the rules in asp/."""

from __future__ import annotations

import contextlib
from dataclasses import replace

import click

from mtglogic.api import Game
from mtglogic.errors import IllegalError, MalformedError, UndecidedError, UnsupportedError
from mtglogic.frontends.cli.asker import Asker
from mtglogic.frontends.cli.asking import question
from mtglogic.frontends.cli.output import show_json
from mtglogic.machine.runner import Machine
from mtglogic.machine.standalone import Recorder, TaskFound
from mtglogic.render import printable
from mtglogic.render.predicates import index


@question
@click.option("--task", metavar="TASK", help="A task's number in the list, or a name for the first such task.")
@click.option("--actions", is_flag=True, help="Go on to the tasks that list the legal actions.")
def program(ask: Asker, task: str | None, actions: bool) -> None:
    """For maintainers: list the tasks that a script runs, or write one as a program for plain clingo."""
    machine = Machine()
    recorder = machine.evaluator = Recorder(task)

    def play(game: Game) -> str | None:
        game = replace(game, machine=machine)
        try:
            # The task that is wanted may be the very one that refuses the script.
            with contextlib.suppress(IllegalError, UndecidedError, UnsupportedError):
                game.legal_actions() if actions else game.outcomes()
        except TaskFound as found:
            return found.program
        return None

    written = ask(play, in_part=False)
    if task is None:
        written = "".join(f"{number:4} {it}\n" for number, it in enumerate(recorder.tasks, 1))
    elif written is None:
        raise MalformedError(f"none of the {len(recorder.tasks)} tasks is {task!r}; leave out --task to list them")
    if ask.as_json:
        show_json(ask.preface | ({"program": written} if task else {"tasks": recorder.tasks}))
    else:
        click.echo("\n".join(map(printable, written.splitlines())))


@click.command()
def predicates() -> None:
    """For maintainers: write the index of shared predicates, as Markdown."""
    click.echo(index(), nl=False)
