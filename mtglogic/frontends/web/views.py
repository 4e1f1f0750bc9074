"""The page and its answers, as HTML from templates/web."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cache
from typing import Any

import jinja2

from mtglogic.frontends.service.questions import Data
from mtglogic.resources import folder
from mtglogic.scenario.model import STEPS, ZONES, Scenario, write
from mtglogic.scenario.reader import read_file
from mtglogic.wording.steps import step_words

_MOST_OUTCOMES = 500
_DEEPEST = 20


@dataclass
class Branch:
    """Choices that some outcomes share, followed by those outcomes or by further choices."""

    choices: list[str]
    size: int
    outcomes: list[Data] = field(default_factory=list)
    branches: list[Branch] = field(default_factory=list)


def outcome_tree(outcomes: list[Data], start: int = 0, depth: int = 0) -> Branch:
    """Group outcomes by their choices from `start` on. A run of choices with no alternative is one branch."""
    ways = [[choice["text"] for choice in outcome["choices"][start:]] for outcome in outcomes]
    shared = next((at for at, texts in enumerate(zip(*ways, strict=False)) if len(set(texts)) > 1), None)
    shared = min(map(len, ways), default=0) if shared is None else shared
    tree = Branch(ways[0][:shared] if ways else [], len(outcomes))
    groups: dict[object, list[Data]] = {}
    for number, (way, outcome) in enumerate(zip(ways, outcomes, strict=True)):
        if len(way) == shared:
            tree.outcomes.append(outcome)
        else:
            groups.setdefault(way[shared] if depth < _DEEPEST else number, []).append(outcome)
    tree.branches = [outcome_tree(group, start + shared, depth + 1) for group in groups.values()]
    return tree


def _sentences(reasons: list[Data]) -> list[str]:
    """Each objection once, with all the rules that make it."""
    rules: dict[str, dict[str, None]] = {}
    for reason in reasons:
        cited = rules.setdefault(reason["text"].removesuffix(f" (CR {reason['rule']})"), {})
        cited |= {reason["rule"]: None} if reason["rule"] else {}
    return [f"{text} (CR {', '.join(cited)})" if cited else text for text, cited in rules.items()]


@cache
def examples() -> dict[str, Data]:
    """The scenarios that ship with the package, by the stem of their file."""
    files = sorted(folder("templates").with_name("examples").glob("*.yaml"))
    firsts = {path.stem: read_file(path)[0] for path in files}
    return {name: write(first) for name, first in firsts.items() if isinstance(first, Scenario)}


def page() -> str:
    """The whole page, with an empty board."""
    titles = {name: scenario.get("title", name) for name, scenario in examples().items()}
    return render("page", examples=titles, steps=STEPS, zones=ZONES)


def render(template: str, /, **values: Any) -> str:
    """One template, after a note of what was assumed. Every value is escaped."""
    names = ("assumed", template) if values.get("assumed") else (template,)
    return "".join(_environment().get_template(f"{name}.html.j2").render(**values) for name in names)


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(folder("templates") / "web"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"step": step_words, "tree": outcome_tree, "sentences": _sentences}
    environment.globals["most_outcomes"] = _MOST_OUTCOMES
    environment.policies["json.dumps_kwargs"] = {}  # A step's action comes first.
    return environment
