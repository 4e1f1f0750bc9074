"""Print plain data through the templates: as text for a terminal, as Markdown or as HTML."""

from __future__ import annotations

import re
from functools import cache
from typing import Any, Literal, TypeAlias

import click
import jinja2
from markupsafe import Markup, escape

from mtglogic.render import printable
from mtglogic.resources import folder
from mtglogic.wording.steps import flow, moment_words, step_words, timed_step_words

Form: TypeAlias = Literal["txt", "md", "html"]

_MARKDOWN = re.compile(r"[\\`*_\[\]<|~&@]|^[-+#=>]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")
_SYMBOL = re.compile(r"\{([0-9A-Z]{1,7}(?:/[A-Z]){0,2})\}")


class _Styled(str):
    """Text whose only escapes or marks are our own."""


def render(template: str, form: Form = "txt", /, **values: Any) -> str:
    """The text of templates/TEMPLATE.FORM.j2. No value can add an escape, a mark or a tag of its own."""
    return _environment(form).get_template(f"{template}.{form}.j2").render(**values)


@cache
def _environment(form: Form) -> jinja2.Environment:
    def finalize(value: object) -> str:
        if isinstance(value, _Styled | Markup):
            return value
        text = printable(str(value))
        return _MARKDOWN.sub(r"\\\g<0>", text) if form == "md" else text

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(folder("templates")),
        undefined=jinja2.StrictUndefined,
        autoescape=form == "html",
        finalize=finalize,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"style": _style, "counted": _counted, "symbols": _symbols, "yaml": flow}
    environment.filters |= {"step": step_words, "timed_step": timed_step_words, "moment": moment_words}
    environment.filters["ours"] = _Styled  # For a macro's lines, whose values have been made safe already.
    return environment


def _style(value: object, style: str) -> str:
    text = printable(str(value))
    return _Styled(click.style(text, bold=True) if style == "bold" else click.style(text, fg=style))


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _symbols(value: object) -> Markup:
    """HTML for some text, with its mana symbols drawn."""

    def symbol(found: re.Match[str]) -> str:
        colours = [part.lower() for part in found[1].split("/") if part in tuple("WUBRG")] or ["c"]
        shades = f"--one:var(--{colours[0]});--two:var(--{colours[-1]})"
        return f'<abbr class="mana" style="{shades}" title="{found[0]}">{found[1]}</abbr>'

    return Markup(_SYMBOL.sub(symbol, str(escape(printable(str(value))))))
