"""Read the text of one face. A line is accepted only if every word is consumed and exactly one meaning results."""

from __future__ import annotations

import importlib
import pkgutil
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from mtglogic.oracle import phrases, words, written
from mtglogic.oracle.engine.grammar import Grammar
from mtglogic.oracle.engine.parser import Parse, TooAmbiguousError
from mtglogic.oracle.engine.trees import Draft, Node, Tree, find, functor, has, named, t
from mtglogic.oracle.grammar import GRAMMAR
from mtglogic.oracle.meaning.interpret import interpret, preferred
from mtglogic.oracle.meaning.links import check_links
from mtglogic.oracle.meaning.setting import TYPE_ASPECTS, Setting, UnclearError
from mtglogic.terms import Fn, Term, fn, subterms
from mtglogic.vocabulary.subtypes import CARD_TYPES

_STATIONED = 99
"""The place, on its line, of the ability that a Spacecraft has by the rules and not by its words."""
_KINDS_THAT_MATTER = frozenset({*CARD_TYPES, "aura", "equipment", "vehicle", "spacecraft"})
"""Lines of cards that differ only in other subtypes are read once."""
_WORKS_ON_A_SPELL = (
    "keyword",
    "additional_cost",
    "optional_cost",
    "alternative_cost",
    "mana_only_from",
    "x_only",
    "announced",
    "noted_number",
    "flash_if",
    "fleeting_flash",
    "castable_by",
    "noted",
    "own_cost",
    "cast_only_if",
    "flash_with",
    "defining",
)


class Problem(NamedTuple):
    """Why a line has no reading, or more than one."""

    line: int
    problem: str
    detail: str

    def __str__(self) -> str:
        return f"line {self.line} {self.problem}: {self.detail}"


class Reading(NamedTuple):
    """The `ability(Id, Ability)` terms of the lines that were read, and what is wrong with the others."""

    abilities: list[Fn]
    problems: list[Problem]
    written: list[int]
    """The lines whose terms are from a written reading, and not from the grammar."""


class _Meaning(NamedTuple):
    """What some words mean, or why reading failed, for a line whose number is still to be filled in."""

    abilities: tuple[Draft, ...] = ()
    failure: Problem | None = None
    is_written: bool = False


class _Ability(NamedTuple):
    line: int
    place: int
    term: Draft
    is_written: bool = False


_Found: TypeAlias = list[_Ability]
_Lines: TypeAlias = list[tuple[int, tuple[str, ...]]]


def read_text(text: str, characteristics: Sequence[Fn], *, fused_second: bool = False) -> Reading:
    """Read a face that has this Oracle text and these other characteristics.

    The second half of a card with fuse numbers its targets from 11, and a card with splice from 21, since one
    spell may hold both texts.
    """
    name = next(str(term.args[0]) for term in characteristics if term.name == "name")
    legendary = fn("supertype", fn("legendary")) in characteristics
    types = frozenset(str(term.args[-1]).lower() for term in characteristics if term.name in ("type", "subtype"))
    has_x = any(node.name == "x" for term in characteristics for node in subterms(term))
    kinds = types & _KINDS_THAT_MATTER
    setting = Setting(kinds, has_x=has_x, offset=20 if "Splice onto" in text else 10 * fused_second)
    found: _Found = []
    instructions: _Lines = []
    problems: list[Problem] = []
    for number, line in words.lines(text):
        said = words.split(line, name, legendary)
        abilities, failure, is_written = _read("line", said, setting._replace(line=number))
        if setting.is_spell and not (abilities and all(map(_works_on_a_spell, abilities))):
            instructions.append((number, said))
        elif failure:
            problems.append(failure._replace(line=number))
        else:
            found += [_Ability(number, place, ability, is_written) for place, ability in enumerate(abilities, 1)]
            setting = _after(setting, abilities)
    if "spacecraft" in types and any(term.name == "power" for term in characteristics):
        found += _stationed(text, problems)
    if instructions:
        found += _spell(instructions, setting, problems)
    if len({it.term for it in found if it.term.name == "noted"}) > 1:
        noting = sorted({it.line for it in found if it.term.name == "noted"})
        problems += [Problem(line, "is unclear", "several things are noted as the spell is cast") for line in noting]
    problems += _broken_links(found)
    unread = {problem.line for problem in problems}
    kept = sorted(it for it in found if it.line not in unread or it.place == _STATIONED)
    terms = [fn("ability", fn("id", it.line, it.place), as_term(it.term)) for it in kept]
    return Reading(terms, problems, sorted({it.line for it in kept if it.is_written}))


def joined(lines: Iterable[tuple[str, ...]]) -> tuple[str, ...]:
    """The words of several lines that are read as one."""
    return tuple(word for line in lines for word in (words.PARAGRAPH, *line))[1:]


def as_term(tree: Tree) -> Term:
    if isinstance(tree, Draft):
        return Fn(tree.name, tuple(map(as_term, tree.args)))
    assert not isinstance(tree, Node), f"{tree} is left in a finished ability"
    return tree


def _spell(lines: _Lines, setting: Setting, problems: list[Problem]) -> _Found:
    """All the instructions of an instant or sorcery are one ability, so that later lines can refer to earlier ones."""

    def read(some: _Lines) -> tuple[_Found, Problem | None]:
        first, said = some[0][0], joined(line for _, line in some)
        abilities, failure, is_written = _read("spell_text", said, setting._replace(line=first))
        found = [_Ability(first, place, ability, is_written) for place, ability in enumerate(abilities, 1)]
        return found, failure._replace(line=some[-1][0]) if failure else None

    found, problem = read(lines)
    if problem is None:
        return found
    kept: _Lines = []
    for place, line in enumerate(lines):
        # After a line is left out, a word that points back might find the wrong thing. So the line must stand alone.
        problem = read([line])[1] if len(kept) < place else None
        longer, problem = ([], problem) if problem else read([*kept, line])
        if problem:
            problems.append(problem)
        else:
            found, kept = longer, [*kept, line]
    return found


def _broken_links(found: _Found) -> Iterator[Problem]:
    """The lines that speak of something which no other line supplies."""

    def doubt(abilities: list[Draft]) -> str | None:
        try:
            check_links(abilities)
        except UnclearError as unclear:
            return str(unclear)
        return None

    if doubt([it.term for it in found]):
        lines = {line: [it.term for it in found if it.line == line] for line, *_ in sorted(found)}
        whole = [ability for abilities in lines.values() if not doubt(abilities) for ability in abilities]
        for line, abilities in lines.items():
            if why := doubt([*whole, *abilities]):
                yield Problem(line, "is unclear", why)


def _stationed(text: str, problems: list[Problem]) -> _Found:
    """CR 721.2b: a Spacecraft with power and toughness is a creature from its last station symbol on."""
    bands = [(number, line.split()[1]) for number, line in words.lines(text) if line.startswith("charge ")]
    if not bands:
        problems.append(Problem(1, "is unclear", "nothing says when the Spacecraft is a creature"))
        return []
    number, least = bands[-1]
    charged = t.and_(t.self, t.stat(t.counters("charge"), t.ge, int(least)))
    return [_Ability(number, _STATIONED, t.continuous(t.battlefield, charged, t.add(t.type(t.creature))))]


def _works_on_a_spell(ability: Draft) -> bool:
    return ability.name in _WORKS_ON_A_SPELL or not named(ability.args[0], "battlefield")


def _after(setting: Setting, abilities: tuple[Draft, ...]) -> Setting:
    """What a card's costs and choices let its later lines refer to."""
    for ability in abilities:
        if chosen := {functor(step.args[0]) for step in find(ability, "choose_value")} & TYPE_ASPECTS:
            setting = setting._replace(chosen_type=min(chosen) if len(chosen) == 1 else "")
        if any(named(step.args[0], "permanent") for step in find(ability, "choose_value")):
            setting = setting._replace(chosen_permanent=True)
        if ability.name in ("additional_cost", "optional_cost") or has(ability, "kicker", "madness", "foretell"):
            paid = tuple(
                step
                for step in find(ability, "sacrifice", "discard", "move", "reveal", "tap", "remove_counters")
                if step.args
            )
            setting = setting._replace(has_x=setting.has_x or has(ability, "x"), paid=setting.paid + paid)
    return setting


@cache
def built_grammar() -> Grammar:
    """The grammar with all its phrases. They are loaded at first need, since most runs read no card text."""
    for module in pkgutil.iter_modules(phrases.__path__):
        importlib.import_module(f"{phrases.__name__}.{module.name}")
    GRAMMAR.build()
    return GRAMMAR


@lru_cache(maxsize=4096)
def _read(start: str, said: tuple[str, ...], setting: Setting) -> _Meaning:
    """Read by the grammar, or else by a written reading. That has fixed numbers for its targets, so takes no offset."""
    is_cleavable = start == "spell_text" and "[" in said
    abilities, failure = _cleavable(said, setting) if is_cleavable else _parsed(start, said, setting)
    given = written.meaning(said) if failure and not setting.offset else ()
    if given and any(ability.name == "spell" for ability in given) == (start == "spell_text"):
        return _Meaning(given, is_written=True)
    return _Meaning(abilities, failure)


def _cleavable(said: tuple[str, ...], setting: Setting) -> tuple[tuple[Draft, ...], Problem | None]:
    """CR 702.148a: the text is read with the words in brackets, and again without them."""
    bodies = []
    for kept in (words.cleaved(said), tuple(word for word in said if word not in ("[", "]"))):
        abilities, failure = _parsed("spell_text", kept, setting)
        if failure or len(abilities) != 1:
            return (), failure or Problem(0, "is unclear", "a spell with cleave notes something as it is cast")
        bodies.append(abilities[0].args[0])
    return (t.spell(t.if_cleaved(*bodies)),), None


def _parsed(start: str, said: tuple[str, ...], setting: Setting) -> tuple[tuple[Draft, ...], Problem | None]:
    grammar = built_grammar()
    parse = Parse(said)
    meanings, doubts = [], []
    try:
        for reading in preferred(list(dict.fromkeys(parse.whole(grammar.category(start))))):
            try:
                meanings.append(interpret(reading, said, setting))
            except UnclearError as doubt:
                doubts.append(str(doubt))
    except (TooAmbiguousError, RecursionError):
        return (), Problem(0, "is too involved", " ".join(said[:8]))
    meanings = list(dict.fromkeys(meanings))
    if len(meanings) == 1:
        return meanings[0], None
    if meanings:
        return (), Problem(
            0,
            "has several meanings",
            " or ".join(" ".join(str(as_term(ability)) for ability in meaning) for meaning in meanings[:2]),
        )
    if doubts:
        return (), Problem(0, "is unclear", doubts[0])
    at = min(parse.furthest, len(said) - 1)
    return (), Problem(0, "is not read", f"reading stopped at \u201c{' '.join(said[at : at + 8])}\u201d")
