"""Answers the rules' decisions from a script's pending `choose` steps."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple, cast

from mtglogic.cards import lookup, normalise
from mtglogic.errors import MalformedError
from mtglogic.machine.runner import Branch
from mtglogic.machine.solver import Answer, Decision
from mtglogic.play.position.table import Table
from mtglogic.play.states import words
from mtglogic.play.states.view import View
from mtglogic.scenario.model import Choice, Choose, Ref, Step
from mtglogic.terms import Fn, Term, fn


class Pending(NamedTuple):
    """A `choose` that has not been used, by its place in the script, and who was active when the script passed it."""

    place: int
    active: tuple[Term, ...] | None = None


def pending(branch: Branch) -> tuple[Pending, ...]:
    """The unused `choose` steps of a line, which it keeps in its memory."""
    return cast("tuple[Pending, ...]", branch.memory or ())


def armed(branch: Branch, script: Sequence[Step], place: int) -> Branch:
    """The branch with the run of `choose` steps that starts at `place` added.

    They are added early, because the rules do not pause between the end of one step and the decisions that follow it.
    """
    run = takewhile(lambda later: isinstance(script[later], Choose), range(place, len(script)))
    return branch._replace(memory=(*pending(branch), *map(Pending, run)))


def before(branch: Branch, place: int) -> Branch:
    """The branch with only the `choose` steps that come before a place in the script."""
    return branch._replace(memory=tuple(item for item in pending(branch) if item.place < place))


@dataclass
class Chooser:
    """The guide for a run at one place in the script. Later `choose` steps count once a branch is `past` that step."""

    table: Table
    script: Sequence[Step]
    place: int
    past: Callable[[Branch], bool]

    def __call__(self, branch: Branch, answers: Sequence[Answer]) -> Iterable[tuple[Answer, Hashable]]:
        waiting, view = pending(branch), self.table.view(branch.state)
        for item in waiting:
            if self._is_due(item, branch, view):
                fitting = [
                    answer for answer in answers if answer.decision and self._answers(item, answer.decision, view)
                ]
                if fitting:
                    return [(answer, tuple(other for other in waiting if other != item)) for answer in fitting]
        return [(answer, waiting) for answer in answers]

    def _is_due(self, item: Pending, branch: Branch, view: View) -> bool:
        if item.place < self.place:
            return True
        moments = [step.at for step in self.script[self.place : item.place + 1] if isinstance(step, Choose) and step.at]
        return self.past(branch) and all(map(view.is_at, moments))

    def _answers(self, item: Pending, decision: Decision, view: View) -> bool:
        step = self.script[item.place]
        assert isinstance(step, Choose)
        if step.by:
            if decision.player != self.table.names.players[step.by]:
                return False
        elif not step.for_ and decision.player not in (item.active or view.active):
            return False
        if step.for_ and not _is_or_comes_from(view, step.for_, decision.context):
            return False
        values = [part for value in decision.values for part in _spread(value)]
        if len(step.values) == 1 and len(set(values)) == 1:
            values = values[:1]  # "Green" answers a choice between {G}{G}{G} and {R}{R}{R}.
        return _pair_off(view, step.values, values)


def _spread(value: Term) -> list[Term]:
    if isinstance(value, Fn) and value.name == "m":
        return [fn(letter.lower()) for letter in words.mana_letters(value)]
    return [value]


def _pair_off(view: View, wanted: Sequence[Choice], values: list[Term]) -> bool:
    if len(wanted) != len(values):
        return False
    return not wanted or any(
        _means(view, wanted[0], value) and _pair_off(view, wanted[1:], values[:place] + values[place + 1 :])
        for place, value in enumerate(values)
    )


def _means(view: View, choice: Choice, value: Term) -> bool:
    if isinstance(choice, bool):
        return value == fn("yes" if choice else "no")
    match value:
        case Fn("more_than", (int(limit),)):  # It stands for all the numbers that are not offered one by one.
            return isinstance(choice, int) and choice > limit
    if isinstance(choice, int) or isinstance(value, int):
        return choice == value
    word = normalise(choice.name or "")
    match value:
        case Fn("o" | "p", (int(),)):
            try:
                return _is_or_comes_from(view, choice, value)
            except MalformedError:  # The word is a colour or a type, and no name.
                return False
        case Fn("name", (Fn("another", ()),)):  # It stands for every name that no card in the game has.
            traits = (words.functor(row[1]) for row in view.state.rows("printed"))
            printed = {normalise(str(trait.args[0])) for trait in traits if trait.name == "name"}
            return word not in printed and lookup(word, checked=False) is not None
        case str(name) | Fn(_, (*_, str(name))):
            return normalise(name) == word
        case Fn(name, ()) | Fn(_, (Fn(name, ()),)):
            return name.replace("_", " ") == word or fn(name) == words.mana_type(word)
    return False


def _is_or_comes_from(view: View, ref: Ref, thing: Term) -> bool:
    source = view.source(thing)
    return view.fits(ref, thing) or (source is not None and view.fits(ref, source))
