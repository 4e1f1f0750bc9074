"""Templates: trees with holes, which say what a phrase means.

`slot.player` is what the phrase's `<player>` means. Calling a `builder` in a template defers the call until the phrase
has been read. Terms and nodes are written as anywhere else: `t.draw(slot.player, 1)`, `Range(0, slot.number)`.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache
from inspect import Signature, signature
from typing import Generic, Literal, NamedTuple, ParamSpec, TypeAlias, TypeVar

from mtglogic.oracle.engine.parser import Build
from mtglogic.oracle.engine.trees import Draft, Node, Tree

_P = ParamSpec("_P")
_Result = TypeVar("_Result", bound=Tree | None)

Function: TypeAlias = Callable[..., Tree | None]
"""Makes a meaning from others. None rejects the reading."""

_Extent: TypeAlias = Literal["whole", "start", "end"]


class GrammarError(Exception):
    """A phrase is written wrongly."""


class Span(NamedTuple):
    """Where a phrase starts and ends, in words. A builder gets it by having a first parameter `span: Span`."""

    start: int
    end: int


class Slot(Node):
    """The meaning of one of the pattern's slots."""

    name: str
    fallback: Tree | None = None

    def default(self, fallback: Tree) -> Slot:
        """For a slot in `[brackets]`: what stands in when it is left out."""
        return Slot(self.name, fallback)


class _Slots:
    def __getattr__(self, name: str) -> Slot:
        return Slot(name)


slot = _Slots()


class Call(Node):
    """A call of a builder, to be made when the phrase has been read."""

    function: Function
    args: tuple[Tree, ...]
    extent: _Extent

    def children(self) -> tuple[Tree, ...]:
        return self.args


class builder(Generic[_P, _Result]):
    """Let templates call a function. Other functions call it as `name.run(...)`."""

    def __init__(self, function: Callable[_P, _Result]) -> None:
        self.run = function

    def __call__(self, *args: Tree, **keywords: Tree) -> Call:
        return self._deferred(args, keywords, "whole")

    def at_start(self, *args: Tree, **keywords: Tree) -> Call:
        """The same call, with an empty span where the phrase starts."""
        return self._deferred(args, keywords, "start")

    def at_end(self, *args: Tree, **keywords: Tree) -> Call:
        """The same call, with an empty span where the phrase ends."""
        return self._deferred(args, keywords, "end")

    def _deferred(self, args: tuple[Tree, ...], keywords: dict[str, Tree], extent: _Extent) -> Call:
        try:
            bound = parameters(self.run).bind(*args, **keywords)
        except TypeError as error:
            raise GrammarError(f"{self.run.__name__}: {error}") from None
        bound.apply_defaults()
        return Call(self.run, bound.args, extent)


@cache
def takes_span(function: Function) -> bool:
    """Whether a function asks for the span of its phrase."""
    return next(iter(signature(function).parameters), "") == "span"


@cache
def parameters(function: Function) -> Signature:
    """The parameters that a template or a pattern supplies: all but the span."""
    whole = signature(function)
    return whole.replace(parameters=list(whole.parameters.values())[takes_span(function) :])


def compile_template(template: Tree, places: Mapping[str, int]) -> Build:
    """The function that fills a template in. `places` says where the value of each slot that was read is."""
    if isinstance(template, Slot):
        if template.name in places:
            place = places[template.name]
            return lambda values, _start, _end: values[place]
        if template.fallback is None:
            raise GrammarError(f"<{template.name}> may be left out, so write slot.{template.name}.default(...)")
        return compile_template(template.fallback, places)
    if _is_constant(template):
        return lambda _values, _start, _end: template
    parts = [compile_template(part, places) for part in _parts(template)]
    make = _maker(template)
    extent = template.extent if isinstance(template, Call) and takes_span(template.function) else None

    def build(values: tuple[Tree, ...], start: int, end: int) -> Tree | None:
        args = []
        for part in parts:
            if (arg := part(values, start, end)) is None:
                return None
            args.append(arg)
        if extent is None:
            return make(*args)
        return make(Span(end if extent == "end" else start, start if extent == "start" else end), *args)

    return build


def _parts(template: Tree) -> tuple[Tree, ...]:
    return template.args if isinstance(template, Draft) else template.children() if isinstance(template, Node) else ()


def _is_constant(template: Tree) -> bool:
    return not isinstance(template, Slot | Call) and all(map(_is_constant, _parts(template)))


def _maker(template: Tree) -> Function:
    if isinstance(template, Call):
        return template.function
    if isinstance(template, Draft):
        return template.__call__
    assert isinstance(template, Node)
    return lambda *children: template.with_children(children)
