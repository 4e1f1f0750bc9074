"""Script steps, as plain data, in words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import Any

from mtglogic.wording.tables import table


def step_words(step: Mapping[str, Any]) -> str:
    """`{cast: Shock, targets: [Nik]}` is "cast Shock, targeting Nik". Who acts, and when, is left out."""
    forms = table("steps")
    given = {key: value for key, value in step.items() if key not in ("by", "at", "respond")}
    if next(iter(given), None) == "pay":
        return f"pay {given['pay']}"
    if given.get("with") == []:
        del given["with"]
    if given.get("pay") == []:
        given["pay"] = "mana in the pool"
    return ", ".join(forms.get(key, key + " {0}").format(value_words(value)) for key, value in given.items())


def timed_step_words(step: Mapping[str, Any]) -> str:
    """A step with who takes it, and when: "(end step) Nik, in response: cast Shock"."""
    at = step.get("at")
    when = f"({moment_words(at['step'] if isinstance(at, Mapping) else at)}) " if at else ""
    if "resolve" in step:
        return f"{when}let {'everything' if step['resolve'] == 'all' else step['resolve']} resolve"
    who = step.get("by", "") + ", in response" * bool(step.get("respond"))
    return f"{when}{who}{': ' * bool(who)}{step_words(step)}"


def moment_words(step: str) -> str:
    """The name of a step of the turn."""
    return table("moments").get(step, step)


def flow(data: Any) -> str:
    """Data as one line of YAML."""
    import yaml  # noqa: PLC0415 (start-up)

    written = yaml.safe_dump([data], default_flow_style=True, sort_keys=False, width=2**30, allow_unicode=True)
    return written.strip()[1:-1]


def value_words(value: Any) -> str:
    """A reference, an attacker, a blocker, or a list of them."""
    match value:
        case list() | tuple():
            counts = Counter(map(value_words, value))
            if any(isinstance(item, int) for item in value):
                return ", ".join(map(str, value))
            return ", ".join(name if n == 1 else f"{n} {name}" for name, n in counts.items()) or "nothing"
        case {"ability_of": source}:
            return f"an ability of {value_words(source)}"
        case {"face_down": True}:
            return "a face-down object"
        case {"card": card, "defender": defender}:
            return f"{value_words(card)} (at {value_words(defender)})"
        case {"card": card, "attacker": attacker}:
            return f"{value_words(card)} (on {value_words(attacker)})"
        case {"card": card}:
            return value_words(card)
        case bool():
            return "yes" if value else "no"
    return str(value)
