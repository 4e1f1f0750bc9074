"""Write the parts of a scenario back as plain data, which reads again as an equal value. Defaults are left out."""

from __future__ import annotations

from dataclasses import MISSING, fields
from typing import Any

from mtglogic.scenario import model
from mtglogic.terms import text

_VERBS = {model.Cast: "cast", model.Activate: "activate", model.Special: "special", model.Play: "play"}
_MAPPINGS = ("counters", "this_turn")
_MANA = ("mana", "produces")


def write_scenario(scenario: model.Scenario) -> dict[str, Any]:
    """A whole scenario."""
    data = _keys(scenario, "position")
    labels = {key: data.pop(key) for key in ("id", "title", "source", "tags", "rulings") if key in data}
    return labels | write_position(scenario.position) | data


def write_position(position: model.Position) -> dict[str, Any]:
    """A position, which is also a scenario without a script."""
    turn = position.turn
    data = {
        "variant": position.variant.replace("_", "-") if position.variant != "standard" else None,
        "teams": _plain(position.teams),
        "cards": [dict(card) for card in position.cards],
        "players": {player.name: _keys(player, "name") for player in position.players},
        "turn": {"number": turn.number, "player": turn.player, "before" if turn.before else "step": turn.step},
        "facts": [text(fact) for fact in position.facts],
    }
    return {key: value for key, value in data.items() if value}


def write_step(step: model.Step) -> dict[str, Any]:
    """A script step, its action first."""
    match step:
        case model.Cast() | model.Activate() | model.Special() | model.Play():
            return {_VERBS[type(step)]: _plain(step.card)} | _keys(step, "card")
        case model.Attack():
            return {"attack": "any" if step.attackers is None else _plain(step.attackers)} | _keys(step, "attackers")
        case model.Block():
            return {"block": "any" if step.blockers is None else _plain(step.blockers)} | _keys(step, "blockers")
        case model.Choose():
            return {"choose": _plain(step.values[0] if len(step.values) == 1 else step.values)} | _keys(step, "values")
        case model.Resolve():
            return {"resolve": step.count or "all"} | _keys(step, "count")
        case model.Pay():
            return {"pay": step.cost} | _keys(step, "cost")
        case model.Expect():
            return {"expect": _plain(step.expectations)} | _keys(step, "expectations")
        case model.Concede():
            return {"concede": True} | _keys(step)
    raise TypeError(f"not a step: {step!r}")


def write_part(part: model.Part) -> Any:
    """Any part below a position or a script: a reference, a zone entry, a condition, an expectation..."""
    match part:
        case model.Step():
            return write_step(part)
        case model.Ref(name=str()):
            return part.name
        case model.Moment(turn=None):
            return part.step
        case model.Attacker(defender=None):
            return write_part(part.card)
        case model.Entry() if part.card and part == model.Entry(part.card, count=part.count):
            return part.card if part.count == 1 else f"{part.count} {part.card}"
        case model.Objects(card=None):
            return {"zone": part.zone} | _keys(part)
        case model.Triggered():
            return {"triggered": write_part(part.source)} | _keys(part, "source")
        case model.Holds():
            return {part.quantifier: _plain(part.conditions)}
        case model.OutcomeCount():
            return {"outcomes": part.count}
        case model.Legality():
            return {"legal" if part.legal else "illegal": write_step(part.step)} | _keys(part, "legal", "step")
        case model.ScriptIllegal():
            return {"script": "illegal"} | _keys(part)
    return _keys(part)


def _keys(part: model.Part, *left_out: str) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for field in fields(part):
        key, value = field.name.rstrip("_"), getattr(part, field.name)
        if key == "where" or key in left_out or (field.default is not MISSING and value == field.default):
            continue
        if key in _MAPPINGS:
            data[key] = dict(value)
        elif key in _MANA:
            data[key] = "".join(f"{{{letter}}}" for letter in value) if len(value) <= 100 else _tally(value)
        elif key == "commander_damage":
            data[key] = {str(commander): amount for commander, amount in value}
        elif key == "pt":
            data[key] = "{}/{}".format(*value)
        else:
            data[key] = text(value) if key == "limit" else _plain(value)
    return data


def _tally(mana: model.Mana) -> dict[str, int]:
    return {letter: mana.count(letter) for letter in dict.fromkeys(mana)}


def _plain(value: object) -> Any:
    if isinstance(value, model.Part):
        return write_part(value)
    return [_plain(item) for item in value] if isinstance(value, tuple) else value
