"""Read script steps and expectations, each of which may hold the other."""

from __future__ import annotations

from typing import Any

from mtglogic.scenario import model, words
from mtglogic.scenario.conditions import read_condition
from mtglogic.scenario.names import Names
from mtglogic.scenario.nodes import Fields, Node, hint, quote

_COMMON = ("by", "at", "respond")
_PAID = ("targets", "x", "modes", "pay", "using", "divide")
_VERBS = {
    "cast": (*_PAID, "with"),
    "activate": (*_PAID, "ability", "produces"),
    "special": (*_PAID, "kind"),
    "play": (),
    "attack": (),
    "block": (),
    "choose": ("for",),
    "resolve": (),
    "concede": (),
    "expect": (),
    "pay": (),
}
_SPELLINGS = {"target": "targets", "mode": "modes"}
_QUANTIFIERS = ("always", "possible", "never")
_EXPECTATIONS = (*_QUANTIFIERS, "outcomes", "legal", "illegal", "script")


def read_step(node: Node, names: Names, *, asked: bool = False) -> model.Step:
    """A step of a script or, if `asked`, one whose legality is in question."""
    verb = _verb(node)
    if verb == "pay" and not asked:
        raise node.error("`pay` alone is not an action; ask about it under `legal` or `illegal`")
    if verb == "expect" and asked:
        raise node.error("`expect` is not an action, so it is neither legal nor illegal")
    fields = node.fields(f"a step with `{verb}`", (verb, *_VERBS[verb], *_COMMON), _SPELLINGS)
    value = fields[verb]
    keys: dict[str, Any] = {
        "by": fields.get("by", names.player),
        "at": fields.get("at", words.moment),
        "respond": fields.flag("respond"),
        "where": node.where,
    }
    match verb:
        case "cast":
            with_ = fields.get("with", lambda found: tuple(map(words.keyword, words.listed(found))))
            return model.Cast(names.ref(value), with_, **keys, **_paid(fields, names))
        case "activate":
            ability, produces = fields.get("ability", Node.positive), fields.get("produces", words.mana)
            return model.Activate(names.ref(value), ability, produces, **keys, **_paid(fields, names))
        case "special":
            kind = fields.get("kind", lambda found: found.one_of("special action", model.SPECIAL_KINDS))
            return model.Special(names.ref(value), kind, **keys, **_paid(fields, names))
        case "play":
            return model.Play(names.ref(value), **keys)
        case "attack":
            return model.Attack(None if value.says("any") else _attackers(value, names), **keys)
        case "block":
            return model.Block(None if value.says("any") else _blockers(value, names), **keys)
        case "choose":
            return model.Choose(_choices(value, names), fields.get("for", names.ref), **keys)
        case "resolve":
            if not value.says("all") and not value.is_number():
                raise value.unexpected("`all` or a number")
            return model.Resolve(None if value.says("all") else value.positive(), **keys)
        case "concede":
            if not value.truth():
                raise value.unexpected("`concede: true`")
            return model.Concede(**keys)
        case "pay":
            return model.Pay(words.cost(value), **keys)
    return model.Expect(read_expectations(value, names), **keys)


def _verb(node: Node) -> str:
    if not node.pairs:
        raise node.unexpected("a step, such as {cast: NAME}")
    keys = node.keys()
    verbs = [verb for verb in _VERBS if verb in keys]
    if len(set(verbs) - {"pay"}) > 1:
        raise node.error(f"one step has both `{verbs[0]}` and `{verbs[1]}`; begin each step with a dash")
    further = {*_COMMON, *_SPELLINGS, *(key for keys in _VERBS.values() for key in keys)}
    strange = next((key for key in keys if key not in further), None)
    if verbs and (verbs != ["pay"] or strange is None):
        return verbs[0]
    if strange:
        raise node.error(f"unknown action {quote(strange)}{hint(strange, _VERBS)}")
    raise node.error(f"the step names no action; expected one of: {', '.join(_VERBS)}")


def _paid(fields: Fields, names: Names) -> dict[str, Any]:
    return {
        "targets": fields.get("targets", names.refs) or (),
        "x": fields.get("x", Node.number),
        "modes": tuple(item.positive() for item in fields.each("modes")),
        "pay": fields.get("pay", names.counted_refs),
        "using": fields.get("using", names.counted_refs) or (),
        "divide": tuple(item.number() for item in fields.each("divide")),
    }


def _given(node: Node, wanted: str) -> Node:
    if node.empty:
        raise node.unexpected(wanted)
    return node


def _attackers(node: Node, names: Names) -> tuple[model.Attacker, ...]:
    found = []
    for item in names.rejoined(_given(node, "a list of attackers, or `any`")):
        defender = None
        if item.pairs is not None and item.keys() != ["face_down"]:
            fields = item.fields("an attacker", ("card", "defender"))
            item, defender = fields["card"], fields.get("defender", names.ref)
        found += [model.Attacker(card, defender, where=item.where) for card in names.counted_refs(item)]
    return tuple(found)


def _blockers(node: Node, names: Names) -> tuple[model.Blocker, ...]:
    found = []
    for item in _given(node, "a list of {card, attacker}, or `any`").each():
        fields = item.fields("a block, {card, attacker},", ("card", "attacker"))
        attacker = names.ref(fields["attacker"])
        found += [model.Blocker(card, attacker, where=item.where) for card in names.counted_refs(fields["card"])]
    return tuple(found)


def _choices(node: Node, names: Names) -> tuple[model.Choice, ...]:
    return tuple(
        item.truth() if item.is_truth() else item.signed() if item.is_number() else names.ref(item)
        for item in names.rejoined(_given(node, "a value to choose"))
    )


def read_expectations(node: Node, names: Names) -> tuple[model.Expectation, ...]:
    """A list of expectations. One mapping may hold several."""
    found = []
    for item in node.each():
        fields = item.fields("an expectation", (*_EXPECTATIONS, "because"))
        if "because" in fields and ("illegal" in fields) == ("script" in fields):
            raise item.error("`because` goes with either `illegal` or `script: illegal`")
        if not fields.values:
            raise item.unexpected("an expectation, such as {always: ...}")
        because = fields.get("because", words.rule_numbers) or ()
        found += [_expectation(key, value, because, names) for key, value in fields.values.items() if key != "because"]
    return tuple(found)


def _expectation(key: str, value: Node, because: tuple[str, ...], names: Names) -> model.Expectation:
    if key in _QUANTIFIERS:
        conditions = tuple(read_condition(item, names) for item in _given(value, "conditions").each())
        return model.Holds(key, conditions, where=value.where)
    if key == "outcomes":
        return model.OutcomeCount(value.number(), where=value.where)
    if key == "script":
        if not value.says("illegal"):
            raise value.unexpected("`script: illegal`")
        return model.ScriptIllegal(because, where=value.where)
    step = read_step(value, names, asked=True)
    return model.Legality(key == "legal", step, because if key == "illegal" else (), where=value.where)
