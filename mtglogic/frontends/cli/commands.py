"""Every command: its line in `--help`, and where it is. Its module is imported only when it is run."""

from __future__ import annotations

import pkgutil

import click


class Listed(click.Command):
    """Stands in a group for the command at `place`, a `module:function` of this package."""

    def __init__(self, name: str, place: str, summary: str) -> None:
        super().__init__(name, help=summary)
        self.place = place

    def load(self) -> click.Command:
        """The command itself."""
        command: click.Command = pkgutil.resolve_name(f"{__package__}.{self.place}")
        return command


class Group(click.Group):
    """A group that may hold `Listed` commands."""

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """The command that the arguments begin with, loaded."""
        name, command, rest = super().resolve_command(ctx, args)
        return name, command.load() if isinstance(command, Listed) else command, rest


_CARDS = (
    Listed("list", "cards:list_cards", "Print the full name of each card."),
    Listed("show", "cards:show_card", "Show what a card was compiled to, and whether it is supported."),
    Listed("search", "cards:search", "Find cards by words of their names."),
    Listed("rulings", "store:rulings", "Show the text and rulings that an update brought."),
    Listed("update", "store:update", "Fetch and compile Scryfall's cards and rulings."),
    Listed("coverage", "pool:coverage", "Count the supported cards, and rank what blocks the others."),
    Listed("build", "pool:build", "For maintainers: compile the built-in pool."),
)
COMMANDS = (
    Listed("actions", "questions:actions", "List the legal actions, and why the others are not."),
    Listed("why-not", "questions:why_not", "Give every reason against one step, or say that it is legal."),
    Listed("why", "questions:why", "Explain a permanent: its layers, and the mana it could produce."),
    Listed("mana", "questions:mana", "Show what mana each permanent could produce."),
    Listed("count", "questions:count", "Count or stream the ways to attack, block or pay."),
    Listed("facts", "questions:facts", "Print the facts that a position becomes."),
    Listed("outcomes", "lines:outcomes", "List every distinct way that the script can end."),
    Listed("solve", "lines:solve", "Find how to win this turn, or to reach another goal."),
    Listed("report", "lines:report", "Write one HTML page of boards, outcomes and explanations."),
    Listed("check", "checks:check", "Test the expectations of scenarios in files and folders."),
    Listed("corpus", "checks:corpus", "Measure a corpus: wrong cases, results by tag, times, blockers."),
    Listed("verify", "rulings:verify", "Test claims and official rulings against the rules."),
    Listed("ledger", "rulings:ledger_group", "List, run and maintain the ledger of formalised rulings."),
    Listed("drift", "rulings:drift", "Compare the cited rules with an edition of the CR."),
    Listed("deck", "decks:deck", "Check a decklist against a format's rules and bans."),
    Group("cards", _CARDS, help="List, show, measure and rebuild the card pool."),
    Listed("serve", "integrations:serve", "Serve a page for building a board, and a JSON API."),
    Listed("mcp", "integrations:mcp", "Answer an AI assistant over MCP, on stdin and stdout."),
    Listed("schema", "integrations:schema", "Print the JSON Schema of a scenario, for editors."),
    Listed("program", "rules:program", "For maintainers: write a task as a program for plain clingo."),
    Listed("predicates", "rules:predicates", "For maintainers: write the index of shared predicates."),
    Listed("completion", "completion:completion", "Print a shell's completion script."),
)
