"""Print plain data through the text templates."""

from __future__ import annotations

from functools import cache
from typing import Any

import click
import jinja2

from mtglogic.render import printable
from mtglogic.render.steps import flow, step_words, timed_step_words
from mtglogic.resources import folder


class _Styled(str):
    """Text whose only escapes are our own."""


def render(template: str, **values: Any) -> str:
    """The text of templates/TEMPLATE.txt.j2, with ANSI styles. No value can add an escape of its own."""
    return _environment().get_template(f"{template}.txt.j2").render(**values)


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(folder("templates")),
        undefined=jinja2.StrictUndefined,
        finalize=lambda value: value if isinstance(value, _Styled) else printable(str(value)),
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {
        "style": _style,
        "step": step_words,
        "timed_step": timed_step_words,
        "counted": _counted,
        "yaml": flow,
    }
    return environment


def _style(value: object, style: str) -> str:
    text = printable(str(value))
    return _Styled(click.style(text, bold=True) if style == "bold" else click.style(text, fg=style))


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
