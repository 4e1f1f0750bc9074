"""The public surface, a name to a line in surface.txt. A release may add lines, and never change or remove one."""

import contextlib
import dataclasses
import inspect
import io
import json
import shlex
from pathlib import Path

import click
import pytest

import mtglogic
from mtglogic.frontends import cli
from mtglogic.frontends.cli.commands import Listed
from mtglogic.scenario.schema import scenario_schema

ROOT = Path(__file__).parents[2]
PINNED = Path(__file__).with_name("surface.txt").read_text(encoding="utf-8").splitlines()
NOT_PUBLIC = ("Game.scenario", "Game.machine", "Game.progress")
FOR_MAINTAINERS = "For maintainers"

SICK = "examples/summoning-sickness.yaml"
ASKED = {
    "actions": f"actions {SICK}",
    "why-not": f"why-not {SICK} --step '{{cast: Grizzly Bears}}'",
    "why": "why --mine Forest --theirs 'Urborg, Tomb of Yawgmoth'",
    "outcomes": "outcomes examples/open-target.yaml",
    "mana": "mana --mine Forest",
    "facts": "facts --mine Forest",
    "solve": "solve --hand Forest --goal '{card: Forest}'",
    "count": "count --mine Forest --pay G",
    "count --list": "count --mine Forest --pay G --list",
    "check": f"check {SICK}",
    "corpus": f"corpus {SICK}",
    "verify": f"verify {SICK}",
    "verify --together": f"verify {SICK} --together",
    "ledger list": "ledger list 24ec14ec3751",
    "ledger run": "ledger run devoid-everywhere --sample 1",
    "deck": "deck tests/compatibility/deck.txt --format modern",
    "cards show": "cards show Shock",
    "cards search": "cards search Shock",
    "(no answer)": "outcomes --mine Forest --free Nobody",
}
OPEN_ENDED = ("actions", "step", "state", "script", "lines", "goal", "counts", "tags", "tested")
"""JSON fields that hold parts of a scenario, which the schema pins, or whose keys depend on the input."""


def parameters(function):
    signature = inspect.signature(function)
    bare = [it.replace(annotation=it.empty) for it in signature.parameters.values() if it.name != "self"]
    return str(signature.replace(parameters=bare, return_annotation=signature.empty))


def python():
    for name in mtglogic.__all__:
        kind = getattr(mtglogic, name)
        if issubclass(kind, Exception):
            yield f"{name}({kind.__base__.__name__})"
            continue
        fields = [field.name for field in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else ()
        if hasattr(kind, "_fields"):  # Callers may unpack it, so not even a field can be added.
            yield f"{name}({', '.join(kind._fields)})"
            continue
        for member in dict.fromkeys([*fields, *vars(kind)]):
            if f"{name}.{member}" not in NOT_PUBLIC and (member[0] != "_" or member in ("__iter__", "__bool__")):
                value = getattr(kind, member, None)
                yield f"{name}.{member}{parameters(value) if inspect.isroutine(value) else ''}"


def commands(command=cli.mtglogic, path="mtglogic"):
    if (command.help or "").startswith(FOR_MAINTAINERS):
        return
    yield " ".join([path, *(it.human_readable_name for it in command.params if isinstance(it, click.Argument))])
    for option in command.params:
        if isinstance(option, click.Option) and not (option.help or "").startswith(FOR_MAINTAINERS):
            value = "" if option.is_flag else " VALUE..." if option.multiple else " VALUE"
            yield from (f"{path} {flag}{value}" for flag in (*option.opts, *option.secondary_opts))
    for name, below in getattr(command, "commands", {}).items():
        yield from commands(below.load() if isinstance(below, Listed) else below, f"{path} {name}")


def fields(data, path):
    if isinstance(data, list):
        for item in data:
            yield from fields(item, path)
    elif isinstance(data, dict):
        yield from (f"{path}{key}" for key in data)
        for key in data.keys() - OPEN_ENDED:
            yield from fields(data[key], f"{path}{key}.")


def answers():
    for name, line in ASKED.items():
        with contextlib.chdir(ROOT), contextlib.redirect_stdout(io.StringIO()) as out:
            cli.run([*shlex.split(line), "--json"])
        yield from fields(json.loads(out.getvalue()), f"{name}: ")


def routes():
    app = pytest.importorskip("mtglogic.frontends.web.app").create_app(1).openapi()

    def keys(part):
        schema = part["content"]["application/json"]["schema"] if part else {}
        return app["components"]["schemas"][schema["$ref"].split("/")[-1]]["properties"] if "$ref" in schema else ()

    for path, methods in app["paths"].items():
        for method, route in methods.items():
            yield (name := f"{method.upper()} {path}")
            taken = [*keys(route.get("requestBody")), *(it["name"] for it in route.get("parameters", ()))]
            yield from (f"{name} takes {key}" for key in taken)
            yield from (f"{name} gives {key}" for key in keys(route["responses"]["200"]))


def tools():
    found = vars(pytest.importorskip("mtglogic.frontends.assistant.server")._Tools)
    return (f"{name}{parameters(tool)}" for name, tool in found.items() if name[0] != "_")


def scenario_keys(schema=None, path=""):
    if schema is None:
        for name, definition in scenario_schema()["definitions"].items():
            yield from scenario_keys(definition, name)
    elif schema and isinstance(schema, dict):
        yield from (f"{path} = {word}" for word in schema.get("enum", ()) if not path.endswith((".before", ".step")))
        for key, below in schema.get("properties", {}).items():
            yield f"{path}.{key}"
            yield from scenario_keys(below, f"{path}.{key}")
        for below in (*schema.get("anyOf", ()), schema.get("items", {}), schema.get("additionalProperties", {})):
            yield from scenario_keys(below, path)


def has_only_gained_options(pinned, now):
    """Whether a signature is a pinned one with further parameters at its end, each with a default."""
    added = now.removeprefix(pinned[:-1] + ", ")
    return pinned.endswith(")") and added != now and all("=" in it or it == "*" for it in added.split(", "))


PARTS = {"python": python, "cli": commands, "json": answers, "web": routes, "mcp": tools, "scenario": scenario_keys}


@pytest.mark.parametrize("part", PARTS)
def test_the_surface_is_as_pinned(part):
    found = {f"{part}\t{line}" for line in PARTS[part]()}
    pinned = {line for line in PINNED if line.startswith(f"{part}\t")}
    found |= {line for line in pinned for now in found if has_only_gained_options(line, now)}
    assert not pinned - found, "these would break users:\n" + "\n".join(sorted(pinned - found))
    assert not found - pinned, "if these are meant to be public, pin them:\n" + "\n".join(sorted(found - pinned))
