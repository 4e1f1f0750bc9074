"""The command that sets up a shell's completion."""

import click
from click.shell_completion import shell_complete

COMPLETE_VARIABLE = "_MTGLOGIC_COMPLETE"


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"]))
@click.pass_context
def completion(context: click.Context, shell: str) -> None:
    """Print a shell's completion script.

    \b
    bash, zsh:  eval "$(mtglogic completion bash)"
    fish:       mtglogic completion fish | source
    """
    shell_complete(context.find_root().command, {}, "mtglogic", COMPLETE_VARIABLE, f"{shell}_source")
