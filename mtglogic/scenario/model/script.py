"""Script steps and expectations, each of which may hold the other."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import KW_ONLY, replace
from functools import partial
from typing import Any, TypeAlias

from mtglogic.scenario import words
from mtglogic.scenario.model.conditions import CONDITION, Condition
from mtglogic.scenario.model.forms import (
    COUNT,
    FLAG,
    KEYWORDS,
    MANA,
    PLAYER,
    POSITIVE,
    PRINTED,
    SIGNED,
    STRING,
    Form,
    among,
    defined,
    either,
    list_of,
    nameless,
    one_of,
    some,
)
from mtglogic.scenario.model.parts import Key, Keys, Part, frozen, key, mapping, merged, schema_of, write
from mtglogic.scenario.model.references import COUNTED_REFS, MOMENT, REF, REFS, Moment, Ref
from mtglogic.scenario.names import Names
from mtglogic.scenario.nodes import Node, hint, quote
from mtglogic.scenario.words import Mana


def _present(node: Node, wanted: str) -> Node:
    if node.empty:
        raise node.unexpected(wanted)
    return node


# Steps


@frozen
class Step(Part):
    """What every script step takes. Its class is named for its verb, which is the key of its main field."""

    _: KW_ONLY
    by: str | None = key(PLAYER, "The player who acts", default=None)
    at: Moment | None = key(MOMENT, "The step to play on to first", default=None)
    respond: bool = key(FLAG, "Act without waiting for the stack to empty", default=False)

    def written(self) -> dict[str, Any]:
        """The verb comes first."""
        verb = type(self).__name__.lower()
        return {verb: self._written(verb), **super().written()}


@frozen
class PaidStep(Step):
    """A step with a cost and choices. In `pay` and `using`, `2 Forest` has become two references."""

    _: KW_ONLY
    targets: tuple[Ref, ...] = key(REFS, "In the order of the card's text", default=(), spellings=("target",))
    x: int | None = key(COUNT, "The value of X", default=None)
    modes: tuple[int, ...] = key(list_of(POSITIVE), "Numbered from 1", default=(), spellings=("mode",))
    pay: tuple[Ref, ...] | None = key(COUNTED_REFS, "The permanents to get mana from", default=None)
    using: tuple[Ref, ...] = key(COUNTED_REFS, "What a cost sacrifices, taps, discards or exiles", default=())
    divide: tuple[int, ...] = key(list_of(COUNT), "Each target's share, in the order of the targets", default=())


@frozen
class Cast(PaidStep):
    """Cast a spell."""

    card: Ref = key(REF, "Cast a spell", name="cast")
    with_: tuple[str, ...] | None = key(KEYWORDS, "The optional or alternative costs, such as kicker", default=None)


_ABILITY = nameless(words.ability, either(SIGNED.schema, STRING))


@frozen
class Activate(PaidStep):
    """Activate an ability. A loyalty cost is text that starts with its sign, so only a line is a number."""

    card: Ref = key(REF, "Activate an ability", name="activate")
    ability: int | str | None = key(
        _ABILITY, "Its line of the Oracle text, from 1; a loyalty cost such as +2 or -3; or its keyword", default=None
    )
    produces: Mana | None = key(MANA, "The mana to add", default=None)


_SPECIAL_KIND = one_of(
    "special action",
    ("turn_face_up", "suspend", "foretell", "plot", "unlock", "companion", "end_effect", "ignore_effect"),
)


@frozen
class Special(PaidStep):
    """Take a special action, of one kind or of any that the object offers."""

    card: Ref = key(REF, "Take a special action", name="special")
    kind: str | None = key(_SPECIAL_KIND, "Which special action", default=None)


@frozen
class Play(Step):
    """Play a land."""

    card: Ref = key(REF, "Play a land", name="play")


def _conceding(node: Node) -> bool:
    if not node.truth():
        raise node.unexpected("`concede: true`")
    return True


@frozen
class Concede(Step):
    """Leave the game."""

    concede: bool = key(nameless(_conceding, FLAG.schema), "Concede the game", default=True)


@frozen
class Attacker(Part):
    """One creature of an attack."""

    card: Ref = key(REF, "The attacker")
    defender: Ref | None = key(REF, "What it attacks", default=None)

    def written(self) -> Any:
        """Without a defender, the reference stands alone."""
        return super().written() if self.defender else self.card.written()


@frozen
class Blocker(Part):
    """One creature blocking one attacker."""

    card: Ref = key(REF, "The blocker")
    attacker: Ref = key(REF, "What it blocks")


def _attackers(node: Node, names: Names) -> tuple[Attacker, ...] | None:
    if node.says("any"):
        return None
    found = []
    for item in names.rejoined(_present(node, "a list of attackers, or `any`")):
        others = {}
        if item.pairs is not None and item.keys() != ["face_down"]:
            given = mapping(item, "an attacker", Attacker.declared())
            item, others = given["card"], Attacker.read_keys(given, names, but="card")
        found += [Attacker(card, **others, where=item.where) for card in COUNTED_REFS.read(item, names)]
    return tuple(found)


def _blockers(node: Node, names: Names) -> tuple[Blocker, ...] | None:
    if node.says("any"):
        return None
    found = []
    for item in _present(node, "a list of {card, attacker}, or `any`").each():
        given = mapping(item, "a block, {card, attacker},", Blocker.declared())
        others = Blocker.read_keys(given, names, but="card")
        found += [Blocker(card, **others, where=item.where) for card in COUNTED_REFS.read(given["card"], names)]
    return tuple(found)


def _or_any(declaration: tuple[Part, ...] | None) -> Any:
    return "any" if declaration is None else write(declaration)


_ATTACKERS = Form(_attackers, some(either(REF.schema, schema_of(Attacker.declared()))), _or_any)
_BLOCKERS = Form(_blockers, either(some(schema_of(Blocker.declared())), among(["any"])), _or_any)


@frozen
class Attack(Step):
    """The whole declaration, or with `None` every legal one."""

    attackers: tuple[Attacker, ...] | None = key(_ATTACKERS, "All the attackers, or any", name="attack")


@frozen
class Block(Step):
    """The whole declaration, or with `None` every legal one."""

    blockers: tuple[Blocker, ...] | None = key(_BLOCKERS, "All the blockers, or any", name="block")


Choice: TypeAlias = bool | int | Ref
"""A colour or a type is a `Ref` too, by its name as written: only the decision tells what a word stands for."""


def _choices(node: Node, names: Names) -> tuple[Choice, ...]:
    return tuple(
        item.truth() if item.is_truth() else item.signed() if item.is_number() else REF.read(item, names)
        for item in names.rejoined(_present(node, "a value to choose"))
    )


_CHOICES = Form(
    _choices,
    some(either(REF.schema, FLAG.schema, SIGNED.schema)),
    lambda values: write(values[0] if len(values) == 1 else values),
)


@frozen
class Choose(Step):
    """Answer a decision. A single value is a tuple of one."""

    values: tuple[Choice, ...] = key(_CHOICES, "The answer to the player's next decision that offers it", name="choose")
    for_: Ref | None = key(REF, "The source whose decision this answers", default=None)


def _how_many(node: Node) -> int | None:
    if not node.says("all") and not node.is_number():
        raise node.unexpected("`all` or a number")
    return None if node.says("all") else node.positive()


_HOW_MANY = nameless(_how_many, either(among(["all"]), POSITIVE.schema), lambda count: count or "all")


@frozen
class Resolve(Step):
    """Resolve the top object `count` times, or with `None` the whole stack."""

    count: int | None = key(_HOW_MANY, "Pass until all, or this many, have resolved", default=None, name="resolve")


@frozen
class Pay(Step):
    """Could a mana cost be paid? Only under `legal` and `illegal`. It is in braces and upper case: "{2}{G}{W/U}"."""

    cost: str = key(nameless(words.cost, MANA.schema), "Alone, a mana cost to ask about", name="pay")


def _expectations(node: Node, names: Names) -> tuple[Expectation, ...]:
    """One mapping may hold several."""
    found = []
    for item in node.each():
        given = mapping(item, "an expectation", EXPECTATION_KEYS)
        if "because" in given and ("illegal" in given) == ("script" in given):
            raise item.error("`because` goes with either `illegal` or `script: illegal`")
        if not given.values:
            raise item.unexpected("an expectation, such as {always: ...}")
        read = {name: EXPECTATION_KEYS[name].form.read(value, names) for name, value in given.values.items()}
        because = read.pop("because", ())
        found += [replace(it, because=because) if name in ("illegal", "script") else it for name, it in read.items()]
    return tuple(found)


EXPECTATIONS = Form(_expectations, some(defined("expectation")))


@frozen
class Expect(Step):
    """Expectations about this moment."""

    expectations: tuple[Expectation, ...] = key(EXPECTATIONS, "Expectations about this moment", name="expect")


_VERBS: dict[str, type[Step]] = {
    kind.__name__.lower(): kind
    for kind in (Cast, Activate, Special, Play, Attack, Block, Choose, Resolve, Concede, Expect, Pay)
}
STEP_KEYS = merged(*(kind.declared() for kind in _VERBS.values()))
_FURTHER_KEYS = {
    spelling
    for verb, kind in _VERBS.items()
    for name, it in kind.declared().items()
    for spelling in (name, *it.spellings)
    if name != verb
}


def _step(node: Node, names: Names, *, asked: bool) -> Step:
    verb = _verb(node)
    if verb == "pay" and not asked:
        raise node.error("`pay` alone is not an action; ask about it under `legal` or `illegal`")
    if verb == "expect" and asked:
        raise node.error("`expect` is not an action, so it is neither legal nor illegal")
    kind = _VERBS[verb]
    return kind(**kind.read_keys(mapping(node, f"a step with `{verb}`", kind.declared()), names), where=node.where)


def _verb(node: Node) -> str:
    if not node.pairs:
        raise node.unexpected("a step, such as {cast: NAME}")
    keys = node.keys()
    verbs = [verb for verb in _VERBS if verb in keys]
    if len(set(verbs) - {"pay"}) > 1:
        raise node.error(f"one step has both `{verbs[0]}` and `{verbs[1]}`; begin each step with a dash")
    strange = next((name for name in keys if name not in _FURTHER_KEYS), None)
    if verbs and (verbs != ["pay"] or strange is None):
        return verbs[0]
    if strange:
        raise node.error(f"unknown action {quote(strange)}{hint(strange, _VERBS)}")
    raise node.error(f"the step names no action; expected one of: {', '.join(_VERBS)}")


SCRIPT_STEP = Form(partial(_step, asked=False), defined("step"))
ASKED_STEP = Form(partial(_step, asked=True), defined("step"))
"""A step whose legality is in question."""


# Expectations


@frozen
class Holds(Part):
    """`always`, `possible` or `never`: every outcome, one or none meets all the conditions."""

    quantifier: str
    conditions: tuple[Condition, ...]

    def written(self) -> Any:
        """The quantifier is the key."""
        return {self.quantifier: write(self.conditions)}


@frozen
class OutcomeCount(Part):
    """There are exactly `count` outcomes."""

    count: int

    def written(self) -> Any:
        """As `outcomes`."""
        return {"outcomes": self.count}


@frozen
class Legality(Part):
    """A step could come next in some branch, or in none."""

    legal: bool
    step: Step
    because: tuple[str, ...] = ()

    def written(self) -> Any:
        """As `legal` or `illegal`."""
        return {"legal" if self.legal else "illegal": write(self.step)} | _because(self.because)


@frozen
class ScriptIllegal(Part):
    """No branch completes the script."""

    because: tuple[str, ...] = ()

    def written(self) -> Any:
        """As `script: illegal`."""
        return {"script": "illegal"} | _because(self.because)


Expectation: TypeAlias = Holds | OutcomeCount | Legality | ScriptIllegal


def _because(rules: tuple[str, ...]) -> dict[str, Any]:
    return {"because": list(rules)} if rules else {}


def _as(make: Callable[..., Expectation], form: Form[Any]) -> Form[Expectation]:
    """The form of an expectation that is made of one value."""
    return Form(lambda node, names: make(form.read(node, names), where=node.where), form.schema)


def _script_illegal(node: Node) -> ScriptIllegal:
    if not node.says("illegal"):
        raise node.unexpected("`script: illegal`")
    return ScriptIllegal(where=node.where)


_CONDITIONS = list_of(CONDITION, lambda node: _present(node, "conditions").each())
EXPECTATION_KEYS: Keys = {
    "always": Key(_as(partial(Holds, "always"), _CONDITIONS), "Every outcome meets these conditions"),
    "possible": Key(_as(partial(Holds, "possible"), _CONDITIONS), "Some outcome meets them all"),
    "never": Key(_as(partial(Holds, "never"), _CONDITIONS), "No outcome meets them all"),
    "outcomes": Key(_as(OutcomeCount, COUNT), "There are exactly this many outcomes"),
    "legal": Key(_as(partial(Legality, True), ASKED_STEP), "This step could come next"),
    "illegal": Key(_as(partial(Legality, False), ASKED_STEP), "This step could not come next"),
    "script": Key(nameless(_script_illegal, among(["illegal"])), "No branch finishes the script"),
    "because": Key(nameless(words.rule_numbers, some(PRINTED)), "Rule numbers, one of which the refusal must cite"),
}
