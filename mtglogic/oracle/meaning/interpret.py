"""Run the passes over one reading."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from mtglogic.oracle.engine.trees import (
    Branch,
    Draft,
    Tree,
    branches,
    find,
    find_nodes,
    functor,
    has,
    items,
    join,
    named,
    rewrite,
    rewrite_nodes,
    swap,
    t,
    with_arg,
)
from mtglogic.oracle.meaning.checks import BINDERS, check_wording, checked
from mtglogic.oracle.meaning.gaps import with_gaps_filled
from mtglogic.oracle.meaning.hoisting import arriving_as, conditional_targets, hoist
from mtglogic.oracle.meaning.links import check_links, entrusted, entrusting
from mtglogic.oracle.meaning.placers import after_choices
from mtglogic.oracle.meaning.references import References
from mtglogic.oracle.meaning.scope import attach_sentences, define_x
from mtglogic.oracle.meaning.setting import TYPE_ASPECTS, Setting, UnclearError
from mtglogic.oracle.nodes import (
    BEING,
    CHOSEN_TYPE,
    CHOSEN_TYPE_INSTEAD,
    PREFERRED,
    AsCast,
    Clause,
    Jointly,
    Mention,
    Quoted,
    Sealed,
    Target,
    Where,
    Zoned,
    abilities_in,
)

_NUMBERED_BY_TARGET = {
    "targeting": 0,
    "target": 0,
    "dividing": 0,
    "target_set": 0,
    "aimed_by": 0,
    "put_divided": 0,
    "damage_divided": 1,
}


def preferred(readings: list[Tree]) -> list[Tree]:
    """Where a wording has a rule of its own (CR 111.3, 707.9), the readings that ignore that rule are dropped."""
    if len(readings) < 2:
        return readings
    marks = [sum(branch is PREFERRED for branch in branches(reading)) for reading in readings]
    return [reading for reading, count in zip(readings, marks, strict=True) if count == max(marks)]


def interpret(reading: Tree, words: Sequence[str], setting: Setting) -> tuple[Draft, ...]:
    """The abilities that a reading of these words means. Raises `UnclearError` if we cannot be sure of them."""
    check_wording(reading, words, setting)
    quotations = {quoted: _quotation(quoted, words) for quoted in find_nodes(reading, Quoted)}
    if quotations:
        _check_grantor(reading, quotations)
        reading = rewrite(reading, lambda branch: _unquoted(branch, quotations))
    if has(reading, CHOSEN_TYPE, CHOSEN_TYPE_INSTEAD):
        reading = _with_chosen_type(reading, setting)
    if has(reading, "put", "turn_face_down"):
        reading = rewrite_nodes(reading, Clause, lambda clause: _stative(clause, words))
    if "target" in words:
        reading = rewrite_nodes(reading, Mention, lambda mention: _from_one_player(mention, words))
    references = References(reading, words, setting._replace(works_elsewhere=has(reading, Zoned)))
    reading = with_gaps_filled(references.substitute(attach_sentences(reading, references.origins)))
    for quoted in (quoted for quotation in quotations.values() for quoted in quotation):
        reading = entrusting(reading, quoted) if has(quoted.term, "entrusted") else reading
    finished, notes = [], []
    for ability in abilities_in(reading):
        for part in abilities_in(define_x(ability) if has(ability, Where) else ability):
            tidied = after_choices(_tidy(hoist(_zoned(part))))
            tidied = _tidy(arriving_as(tidied)) if has(tidied, BEING) else tidied
            tidied = conditional_targets(tidied) if named(tidied, "spell") else tidied
            if noted := find_nodes(tidied, AsCast):
                notes.append(t.noted(noted[0].condition))
                tidied = swap(tidied, noted[0], t.exists(t.and_(t.self, t.paid(t.noted))))
            finished.append(_numbered(checked(tidied, words, setting), setting))
    return (*finished, *notes[:1])


def _quotation(quoted: Quoted, words: Sequence[str]) -> list[Sealed]:
    abilities = entrusted(interpret(quoted.abilities, words, Setting(frozenset({"creature"}))))
    check_links(abilities)
    return [Sealed(ability) for ability in abilities]


def _check_grantor(reading: Tree, quotations: Mapping[Quoted, list[Sealed]]) -> None:
    """CR 201.5a: the rules know the grantor only of an activated or triggered ability that a static one gives."""
    naming = [one.term for quotation in quotations.values() for one in quotation if has(one.term, "grantor")]
    if naming and not (
        all(named(ability, "continuous") for ability in abilities_in(reading))
        and all(named(one, "activated", "triggered") and not has(one, "gain", "token", "emblem") for one in naming)
        and not any(has(one.args[1], "grantor") for one in naming if named(one, "triggered"))
        and not any(has(one, "sacrifice") and t.controller(t.grantor) in branches(one) for one in naming)
    ):
        raise UnclearError("a quoted ability names a card that it cannot find")


def _unquoted(branch: Branch, quotations: Mapping[Quoted, list[Sealed]]) -> Tree | None:
    match branch:
        case Draft("gain", (Quoted() as quoted,)):
            return join("and", [t.gain(ability) for ability in quotations[quoted]])
        case Draft("emblem", (owner, Draft("ability", (_, Quoted() as quoted)))):
            numbered = [t.ability(t.id(1, number), one) for number, one in enumerate(quotations[quoted], 1)]
            return t.emblem(owner, join("and", numbered))
        case Quoted():
            if len(quotations[branch]) > 1:
                raise UnclearError("a quotation holds several abilities")
            return quotations[branch][0]
    return None


def _with_chosen_type(reading: Tree, setting: Setting) -> Tree:
    chosen_here = {functor(step.args[0]) for step in find(reading, "choose_value")} & TYPE_ASPECTS
    aspects = chosen_here or {setting.chosen_type}
    if len(aspects) > 1 or "" in aspects:
        raise UnclearError("no one type has been chosen")
    aspect = Draft(aspects.pop())
    cleared = t.clear(t.subtype(t.creature if aspect == t.creature_type else t.land))
    return swap(swap(reading, CHOSEN_TYPE_INSTEAD, t.and_(cleared, t.add_chosen(aspect))), CHOSEN_TYPE, aspect)


def _from_one_player(mention: Mention, words: Sequence[str]) -> Mention | None:
    """Several targets "an opponent controls", or "from a graveyard", are all one player's."""
    target = mention.shown
    if not isinstance(target, Target) or target.most == 1 or isinstance(target.things, Jointly):
        return None
    said = " ".join(words[mention.start : mention.end])
    relation = t.same_controller if "an opponent controls" in said else None
    relation = t.same_owner if re.search("from (a|an opponent 's|a player 's) graveyard", said) else relation
    if relation is None:
        return None
    return replace(mention, shown=replace(target, things=Jointly(target.things, relation)))


def _stative(clause: Clause, words: Sequence[str]) -> Clause | None:
    """Mark the changes that something "is" or "has", as against those that it "becomes" or "gains"."""
    match clause.verb:
        case Draft("apply", (things, changes, t.forever)) if words[clause.start] in ("is", "'s", "are", "has", "have"):
            return replace(clause, verb=t.apply(things, changes, BEING))
    return None


def _zoned(ability: Tree) -> Tree:
    """CR 113.6m: an ability that moves its own card out of a zone works there, unless it first puts the card there."""
    zones = {mark.zone for mark in find_nodes(ability, Zoned)}
    if not zones:
        return ability
    found = rewrite_nodes(
        ability, Zoned, lambda mark: t.found_in(mark.zone, t.self) if mark.term == t.self else mark.term
    )
    ability = rewrite_nodes(ability, Zoned, lambda mark: mark.term)
    if len(zones) > 1 or not named(ability, "activated", "triggered", "continuous", "replacement"):
        raise UnclearError("the ability's zone is unclear")
    opening = ability.args[1]
    if ability.name == "triggered" and any(t.self in items(event.args[1], "or") for event in find(opening, "event")):
        is_there = all(
            named(event.args[0], "moves") and event.args[0].args[1] in zones for event in find(opening, "event")
        )
        return ability if is_there else found
    if ability.name == "triggered" and has(opening, "host"):
        if zones == {t.graveyard} and opening == t.event(t.moves(t.battlefield, t.graveyard), t.host, t.any, t.any):
            there = t.found_in(t.graveyard, t.self)  # CR 400.7f.
            return swap(found, there, t.and_(there, t.owned_by(t.you)))
        raise UnclearError("the ability's zone is unclear")
    if ability.name == "activated" and t.sacrifice(t.self) in branches(opening):
        return found
    return with_arg(ability, 0, zones.pop())


def _tidy(tree: Tree) -> Tree:
    """Nest lists to the right, so that readings which differ only in grouping are equal."""

    def change(branch: Branch) -> Tree | None:
        if type(branch) is not Draft:
            return t.nothing if branch is PREFERRED else None
        name, args = branch
        if name == "event" and named(args[0], "cast", "copied", "countered") and t.spell in branches(args[1]):
            return t.event(args[0], _tidy(_any_spell(args[1])), *map(_tidy, args[2:]))
        if name not in ("and", "or", "seq"):
            return None
        parts = [_tidy(part) for part in items(branch, name)]
        if name == "and" and t.any in parts:
            return join("and", [part for part in parts if part != t.any], t.any)
        return join(name, parts)

    return rewrite(tree, change)


def _any_spell(things: Tree) -> Tree:
    """Only spells are cast, so the pattern need not say so."""
    if named(things, "and", "or"):
        return things(*map(_any_spell, things.args))
    if named(things, "except"):
        return with_arg(things, 0, _any_spell(things.args[0]))
    return t.any if things == t.spell else things


def _numbered(ability: Draft, setting: Setting) -> Draft:
    """Number targets from 1 and variables from ten times the line, so that one spell's lines share no name."""
    declared = sorted({start for term in find(ability, "targeting") if isinstance(start := term.args[0], int)})
    targets: dict[Tree, int] = {start: number for number, start in enumerate(declared, 1 + setting.offset)}
    bound = dict.fromkeys(term.args[0] for term in find(ability, *BINDERS))
    names = {start: number for number, start in enumerate(bound, 10 * (setting.line + setting.offset) + 1)}

    def renumbered(term: Draft) -> Draft:
        args = [
            arg.term if type(arg) is Sealed else renumbered(arg) if type(arg) is Draft and arg.args else arg
            for arg in term.args
        ]
        if term.name in _NUMBERED_BY_TARGET:
            args[_NUMBERED_BY_TARGET[term.name]] = targets[args[_NUMBERED_BY_TARGET[term.name]]]
        elif term.name == "var" or term.name in BINDERS:
            args[0] = names.get(args[0], args[0])
        return term(*args)

    return renumbered(ability)
