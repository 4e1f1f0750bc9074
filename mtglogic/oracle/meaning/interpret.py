"""Run the passes over one reading."""

from __future__ import annotations

import re
from collections.abc import Sequence

from mtglogic.oracle.engine.trees import (
    ANY,
    NOTHING,
    SELF,
    Value,
    find,
    items,
    join,
    named,
    nodes,
    replace,
    rewrite,
    with_arg,
)
from mtglogic.oracle.meaning.checks import BINDERS, check, check_own_it, check_wording
from mtglogic.oracle.meaning.hoisting import arriving_as, conditional_targets, hoist
from mtglogic.oracle.meaning.links import check_links, entrusted, entrusting
from mtglogic.oracle.meaning.marks import PREFERRED, TYPE_ASPECTS, Sealed, Setting, UnclearError
from mtglogic.oracle.meaning.references import References
from mtglogic.oracle.meaning.scope import attach_sentences, define_x
from mtglogic.terms import Fn, fn

_NUMBERED_BY_TARGET = {
    "targeting": 0,
    "target": 0,
    "dividing": 0,
    "target_set": 0,
    "put_divided": 0,
    "damage_divided": 1,
}


def preferred(readings: list[Value]) -> list[Value]:
    """Where a wording has a rule of its own (CR 111.3, 707.9), the readings that ignore that rule are dropped."""
    if len(readings) < 2:
        return readings
    marks = [sum(node == PREFERRED for node in nodes(reading)) for reading in readings]
    return [reading for reading, count in zip(readings, marks, strict=True) if count == max(marks)]


def interpret(reading: Value, words: Sequence[str], setting: Setting) -> tuple[Value, ...]:
    """The abilities that a reading of these words means. Raises `UnclearError` if we cannot be sure of them."""
    check_wording(reading, words, setting)
    keepers = []
    if quotations := find(reading, "Quoted"):
        inner = Setting(is_creature=True)
        sealed = {
            quoted: join("and", [Sealed(ability) for ability in interpret(quoted.args[0], words, inner)])
            for quoted in quotations
        }
        sealed = {quoted: entrusted(abilities) for quoted, abilities in sealed.items()}
        for abilities in sealed.values():
            keepers += [ability for ability in items(abilities) if find(ability.term, "entrusted")]
            check_links([ability.term for ability in items(abilities)])
        reading = rewrite(reading, lambda node: _unquoted(node, sealed))
    if find(reading, "ChosenType"):
        aspects = {step.args[0].name for step in find(reading, "choose_value")} & TYPE_ASPECTS or {setting.chosen_type}
        if len(aspects) > 1 or "" in aspects:
            raise UnclearError("no one type has been chosen")
        aspect = fn(aspects.pop())
        kind = fn("subtype", fn("creature" if aspect.name == "creature_type" else "land"))
        reading = replace(
            reading, fn("TypeInstead", fn("ChosenType")), fn("and", fn("clear", kind), fn("add_chosen", aspect))
        )
        reading = replace(reading, fn("ChosenType"), aspect)
    reading = rewrite(reading, lambda node: _stative(node, words)) if find(reading, "put") else reading
    reading = rewrite(reading, lambda node: _from_one_player(node, words)) if "target" in words else reading
    references = References(reading, words, setting)
    reading = references.substitute(attach_sentences(reading, references.origins))
    for keeper in keepers:
        reading = entrusting(reading, keeper)
    finished, notes = [], []
    for ability in items(reading, "Abilities"):
        for part in items(define_x(ability) if find(ability, "Where") else ability, "Abilities"):
            tidied = _tidy(hoist(_zoned(part)))
            tidied = _tidy(arriving_as(tidied)) if find(tidied, "Being") else tidied
            tidied = conditional_targets(tidied) if named(tidied, "spell") else tidied
            if noted := find(tidied, "AsCast"):
                notes += [fn("noted", mark.args[0]) for mark in noted]
                tidied = replace(tidied, noted[0], fn("exists", fn("and", SELF, fn("paid", fn("noted")))))
            check(tidied, setting)
            check_own_it(tidied, words)
            finished.append(_finish(tidied, setting))
    return (*finished, *notes[:1])


def _from_one_player(node: Value, words: Sequence[str]) -> Value:
    """Several targets "an opponent controls", or "from a graveyard", are all one player's."""
    if node.name != "Mention" or not named(node.args[4], "Target") or node.args[4].args[2] == 1:
        return None
    target, said = node.args[4], " ".join(words[node.args[0] : node.args[1]])
    relation = "same_controller" if "an opponent controls" in said else None
    relation = "same_owner" if re.search("from (a|an opponent 's|a player 's) graveyard", said) else relation
    if relation is None or named(target.args[3], "Jointly"):
        return None
    return with_arg(node, 4, with_arg(target, 3, fn("Jointly", target.args[3], fn(relation))))


def _stative(node: Value, words: Sequence[str]) -> Value:
    """Mark the changes that something "is" or "has", as against those that it "becomes" or "gains"."""
    if (
        node.name != "Clause"
        or not named(node.args[3], "apply")
        or words[node.args[0]] not in ("is", "'s", "are", "has", "have")
    ):
        return None
    effect = node.args[3]
    return with_arg(node, 3, with_arg(effect, 2, fn("Being"))) if named(effect.args[2], "forever") else None


def _unquoted(node: Value, sealed: dict[Value, Value]) -> Value:
    if node.name == "gain" and named(node.args[0], "Quoted"):
        return join("and", [fn("gain", ability) for ability in items(sealed[node.args[0]])])
    if node.name == "emblem" and named(node.args[1], "ability") and named(node.args[1].args[1], "Quoted"):
        abilities = enumerate(items(sealed[node.args[1].args[1]]), 1)
        return with_arg(node, 1, join("and", [fn("ability", fn("id", 1, at), one) for at, one in abilities]))
    if node.name != "Quoted":
        return None
    if named(sealed[node], "and"):
        raise UnclearError("a quotation holds several abilities")
    return sealed[node]


def _zoned(ability: Value) -> Value:
    """CR 113.6m: an ability that moves its own card out of a zone works there, unless it first puts the card there."""
    marks = find(ability, "Zoned")
    if not marks:
        return ability
    zones = {mark.args[0] for mark in marks}
    ability = rewrite(ability, lambda node: node.args[1] if node.name == "Zoned" else None)
    if len(zones) > 1 or not named(ability, "activated", "triggered", "continuous", "replacement"):
        raise UnclearError("the ability's zone is unclear")
    opening = ability.args[1]
    if ability.name == "triggered" and any(SELF in items(event.args[1], "or") for event in find(opening, "event")):
        return ability
    if ability.name == "triggered" and find(opening, "host"):
        raise UnclearError("the ability's zone is unclear")
    if ability.name == "activated" and fn("sacrifice", SELF) in nodes(opening):
        return ability
    return with_arg(ability, 0, zones.pop())


def _tidy(term: Value) -> Value:
    """Nest lists to the right, so that readings which differ only in grouping are equal."""

    def change(node: Value) -> Value:
        if (
            node.name == "event"
            and named(node.args[0], "cast", "copied", "countered")
            and fn("spell") in nodes(node.args[1])
        ):
            return Fn("event", (node.args[0], _tidy(_any_spell(node.args[1])), *map(_tidy, node.args[2:])))
        if node.name not in ("and", "or", "seq"):
            return NOTHING if node == PREFERRED else None
        parts = [_tidy(part) for part in items(node, node.name)]
        if node.name == "and" and ANY in parts:
            return join("and", [part for part in parts if part != ANY], ANY)
        return join(node.name, parts)

    return rewrite(term, change)


def _any_spell(things: Value) -> Value:
    """Only spells are cast, so the pattern need not say so."""
    if named(things, "and", "or"):
        return Fn(things.name, tuple(map(_any_spell, things.args)))
    if named(things, "except"):
        return with_arg(things, 0, _any_spell(things.args[0]))
    return ANY if things == fn("spell") else things


def _finish(ability: Value, setting: Setting) -> Value:
    """Number targets from 1 and variables from ten times the line, so that one spell's lines share no name."""
    everything = list(nodes(ability))
    declared = sorted({node.args[0] for node in everything if node.name == "targeting"})
    targets = {at: number for number, at in enumerate(declared, 1 + setting.offset)}
    bound = dict.fromkeys(node.args[0] for node in everything if node.name in BINDERS)
    names = {at: number for number, at in enumerate(bound, 10 * (setting.line + setting.offset) + 1)}

    def renumber(term: Value) -> Value:
        if isinstance(term, Sealed):
            return term.term
        if type(term) is not Fn or not term.args:
            return term
        args = [renumber(arg) for arg in term.args]
        if term.name in _NUMBERED_BY_TARGET:
            args[_NUMBERED_BY_TARGET[term.name]] = targets[args[_NUMBERED_BY_TARGET[term.name]]]
        elif term.name == "var" or term.name in BINDERS:
            args[0] = names.get(args[0], args[0])
        return Fn(term.name, tuple(args))

    return renumber(ability)
