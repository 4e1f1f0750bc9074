"""The commands that connect other programs: a browser, an AI assistant and an editor."""

from __future__ import annotations

import json
from importlib.util import find_spec

import click

from mtglogic.errors import MalformedError
from mtglogic.frontends.cli.options import Seconds, max_memory_option
from mtglogic.frontends.cli.output import complain, reporting_errors
from mtglogic.scenario.schema import scenario_schema

_timeout = click.option("--timeout", type=Seconds(), default=30, show_default=True, help="The limit for each question.")


def _require(extra: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise MalformedError(f'this command needs the {extra} extra; in a clone, run: pip install ".[{extra}]"')


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8642, show_default=True, help="0 takes any free port.")
@click.option("--allow-host", metavar="NAME", multiple=True, help="A further host name to answer to.")
@_timeout
@max_memory_option
@reporting_errors
def serve(host: str, port: int, allow_host: tuple[str, ...], timeout: float, max_memory: int) -> None:
    """Serve a page for building a board, and a JSON API."""
    _require("web", "fastapi", "uvicorn")
    from mtglogic.frontends.web import server  # noqa: PLC0415 (extra)

    def ready(address: str, exposed: bool) -> None:
        click.echo(f"Open {address} in a browser. Ctrl-C stops the server.")
        if exposed:
            complain("warning: there is no password, so anyone who can reach this address can use the server")

    server.serve(host, port, timeout, max_memory, allow_host, ready)


@click.command()
@_timeout
@max_memory_option
@reporting_errors
def mcp(timeout: float, max_memory: int) -> None:
    """Answer an AI assistant over MCP, on stdin and stdout."""
    _require("mcp", "mcp")
    from mtglogic.frontends.assistant import server  # noqa: PLC0415 (extra)

    server.serve(timeout, max_memory)


@click.command()
def schema() -> None:
    """Print the JSON Schema of a scenario, for editors."""
    click.echo(json.dumps(scenario_schema(), indent=2))
