"""Read scenarios from files, text or Python data.

A file or text gives a list in which a scenario that cannot be read is an `Unreadable`, so that it hides no other.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress

from mtglogic.cards import compile_card
from mtglogic.errors import MalformedError
from mtglogic.scenario.documents import documents, yaml_document
from mtglogic.scenario.files import find_files
from mtglogic.scenario.model import Condition, Moment, Position, Ref, Scenario, Step, Unreadable, Where
from mtglogic.scenario.model.conditions import CONDITION
from mtglogic.scenario.model.forms import words_of
from mtglogic.scenario.model.parts import mapping
from mtglogic.scenario.model.position import read_position
from mtglogic.scenario.model.references import MOMENT, REF
from mtglogic.scenario.model.scenario import FORMAT, LABELS, SCENARIO_KEYS
from mtglogic.scenario.model.script import ASKED_STEP
from mtglogic.scenario.names import Names
from mtglogic.scenario.nodes import Node, from_data, word
from mtglogic.scenario.possible import check_position
from mtglogic.text_files import file_text, label

_NO_NAMES = Names(())


class Draft:
    """A scenario of which only the labels have been read. Choosing among drafts saves reading the rest."""

    def __init__(self, node: Node) -> None:
        self._node, self.where = node, node.where
        values = {word(key.scalar or ""): value for key, value in node.pairs or ()}
        labels: dict[str, tuple[str, ...]] = {}
        for key in values.keys() & {"id", "title", "tags"}:
            with suppress(MalformedError):
                labels[key] = LABELS.read(values[key], _NO_NAMES) if key == "tags" else (values[key].text(),)
        self.id, self.title = (labels[key][0] if key in labels else None for key in ("id", "title"))
        self.tags = labels.get("tags", ())

    def read(self) -> Scenario | Unreadable:
        """The whole scenario."""
        try:
            return _scenario(self._node)
        except MalformedError as error:
            return Unreadable(str(error), self.id, self.title, self.tags, where=self.where)


def draft_paths(paths: Iterable[str | os.PathLike[str]]) -> list[Draft | Unreadable]:
    """The scenarios in files and folders, not yet read."""
    found: list[Draft | Unreadable] = []
    for path in paths:
        try:
            found += [draft for file in find_files([path]) for draft in _draft_file(file)]
        except MalformedError as error:
            found.append(Unreadable(str(error), where=Where(os.fspath(path))))
    return found


def finish(draft: Draft | Unreadable) -> Scenario | Unreadable:
    """Read the rest of a draft."""
    return draft.read() if isinstance(draft, Draft) else draft


def read_paths(paths: Iterable[str | os.PathLike[str]]) -> list[Scenario | Unreadable]:
    """The scenarios in files and folders."""
    return list(map(finish, draft_paths(paths)))


def read_file(path: str | os.PathLike[str]) -> list[Scenario | Unreadable]:
    """The scenarios in a file, or with `-` on standard input. The list is never empty."""
    return list(map(finish, _draft_file(os.fspath(path))))


def read_text(text: str, file: str = "<text>") -> list[Scenario | Unreadable]:
    """The scenarios in YAML, JSON or JSON Lines. The list is never empty."""
    return list(map(finish, _draft_text(text, file)))


def _draft_file(name: str) -> list[Draft | Unreadable]:
    try:
        return _draft_text(file_text(name), label(name))
    except MalformedError as error:
        return [Unreadable(str(error), where=Where(label(name)))]


def _draft_text(text: str, file: str) -> list[Draft | Unreadable]:
    found = [Draft(tree) if isinstance(tree, Node) else tree for tree in documents(text, file)]
    return found or [Unreadable(f"{file}: holds no scenario", where=Where(file))]


def read_data(data: object) -> Scenario:
    """One scenario from dicts, lists, strings and numbers."""
    return _scenario(from_data(data, Where))


def read_step(data: object, position: Position) -> Step:
    """One script step, or a `pay` question, from Python data or a line of YAML, with the names of a position."""
    return ASKED_STEP.read(_node(data), _names(position))


def read_conditions(data: object, position: Position) -> tuple[Condition, ...]:
    """One condition or a list of them, given as a step is."""
    return words_of(CONDITION).read(_node(data), _names(position))


def read_moment(data: object) -> Moment:
    """The name of a step, or a turn and a step, given as a step is."""
    return MOMENT.read(_node(data), _NO_NAMES)


def read_ref(data: object, position: Position) -> Ref:
    """A reference as a script has it: a name, or a mapping as Python data or in braces."""
    is_a_name = isinstance(data, str) and not data.lstrip().startswith("{")
    return REF.read(from_data(data, Where) if is_a_name else _node(data), _names(position))


def read_player(name: str, position: Position) -> str:
    """A player's name as the position spells it."""
    return str(read_step({"concede": True, "by": name}, position).by)


def _node(data: object) -> Node:
    if isinstance(data, str):
        return yaml_document(data, Where())
    return from_data(data, Where)


def _names(position: Position) -> Names:
    custom = [compile_card(card, checked=False) for card in position.cards]
    return Names([player.name for player in position.players], custom)


def read_value(text: str) -> object:
    """A line of YAML, such as a zone entry in braces, as Python data for `read_data`."""
    return yaml_document(text, Where()).plain()


def only(found: Sequence[Scenario | Unreadable]) -> Scenario:
    """The one scenario of a file or text. Raises `MalformedError` if it is unreadable, or if there are several."""
    if len(found) > 1:
        raise Where(found[0].where.file).error(f"holds {len(found)} scenarios, where one was expected")
    if isinstance(found[0], Unreadable):
        raise MalformedError(found[0].message)
    return found[0]


def _scenario(node: Node) -> Scenario:
    given = mapping(node, "a scenario", SCENARIO_KEYS)
    if "format" in given:
        FORMAT.read(given["format"], _NO_NAMES)
    position, names = read_position(given)
    check_position(position, names)
    return Scenario(position, **Scenario.read_keys(given, names), where=node.where)
