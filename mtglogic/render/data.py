"""The API's answers as plain data: what `--json` prints, and what the templates are given."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from mtglogic.errors import IllegalError, MalformedError, MtglogicError, UndecidedError, UnsupportedError
from mtglogic.terms import Fn, fn
from mtglogic.wording.phrases import change_words, phrase, sentence
from mtglogic.wording.tables import table

if TYPE_CHECKING:
    from mtglogic.play.results import Actions, Choice, Event, Explanation, ManaWay, Outcomes, Profile, Reason, Result
    from mtglogic.scenario.model import Scenario, Unreadable

_STATUSES = {
    MalformedError: "error",
    IllegalError: "illegal",
    UnsupportedError: "unsupported",
    UndecidedError: "undecided",
}
_NOTABLE = (
    "untriggered",
    "lapses",
    "did_not_trigger",
    "does_not_resolve",
    "no_legal_choice",
    "no_mana",
    "flip",
    "roll",
    "at_random",
)
"""Events that no list of changes shows, so that they are told even when the others are not."""


def reason_data(reason: Reason) -> dict[str, Any]:
    """An objection: its rule, its term, and a sentence that cites the rule."""
    return {"rule": reason.rule, "reason": str(reason.term), "text": str(reason)}


def error_data(error: Exception) -> dict[str, Any]:
    """Why a question got no answer. Whatever is not the input's doing or a limit is a `fault`: a bug in mtglogic."""
    status = next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), "fault")
    meant = isinstance(error, MtglogicError)
    message = str(error) if meant else f"a fault in mtglogic: {type(error).__name__}: {error}"
    return {"status": status, "message": message, "reasons": list(map(reason_data, getattr(error, "reasons", ())))}


def reason_lines(reasons: Iterable[Reason]) -> list[str]:
    """One sentence for each distinct reason, citing all its rules."""
    rules: dict[str, dict[str, None]] = {}
    for reason in reasons:
        rules.setdefault(sentence("reasons", reason.term), {}).update({reason.rule: None} if reason.rule else {})
    return [f"{text} (CR {', '.join(cited)})" if cited else text for text, cited in rules.items()]


def actions_data(actions: Actions) -> dict[str, Any]:
    """The legal steps, the refused ones with their reasons, and those in doubt."""
    refused = [
        {"step": step, "reasons": list(map(reason_data, reasons)), "why": reason_lines(reasons)}
        for step, reasons in actions.refused
    ]
    data = {"actions": list(actions.legal), "refused": refused, "doubtful": [it._asdict() for it in actions.doubtful]}
    # An incomplete list also has the fields of a question without an answer, whose exit status it shares.
    cause: dict[str, Any] = (
        {} if actions.complete else {"status": actions.status, "message": actions.gap, "reasons": []}
    )
    return data | {"complete": actions.complete, "gap": actions.gap} | cause


def outcomes_data(outcomes: Outcomes) -> dict[str, Any]:
    """Each outcome with its choices, its events, what changed and its state, and what sets it apart from the others."""
    changed = [list(outcome.changes) for outcome in outcomes]
    common = [line for line in changed[0] if all(line in other for other in changed)] if changed else []
    by_all = set.intersection(*(set(outcome.choices) for outcome in outcomes)) if outcomes else set()
    found = [
        {
            "choices": [_choice_data(choice) | {"separates": choice not in by_all} for choice in outcome.choices],
            "events": list(map(event_data, outcome.events)),
            "changes": lines,
            "own_changes": [line for line in lines if line not in common],
            "state": outcome.state,
            "script": outcome.script,
            "payments": list(outcome.payments),
        }
        for outcome, lines in zip(outcomes, changed, strict=True)
    ]
    return {"complete": outcomes.complete, "gap": outcomes.gap, "common": common, "outcomes": found}


def is_notable(event: Event) -> bool:
    """Whether an event is told even when the others are not."""
    return isinstance(event.term, Fn) and event.term.name in _NOTABLE


def event_data(event: Event) -> dict[str, Any]:
    """An event: its rule, its term, and a sentence that cites the rule."""
    return {"rule": event.rule, "event": str(event.term), "text": str(event), "notable": is_notable(event)}


def explanations_data(explanations: Iterable[Explanation]) -> dict[str, Any]:
    """Each object's layers and ways to make mana."""
    return {
        "explanations": [
            {
                "player": it.player,
                "copiable": _profile_data(it.copiable),
                "effects": list(map(_effect_data, it.effects)),
                "result": _profile_data(it.result),
                "mana": list(map(_way_data, it.mana)),
            }
            for it in explanations
        ]
    }


def _profile_data(profile: Profile) -> dict[str, Any]:
    colours = " and ".join(table("colours")[letter.lower()] for letter in profile.colours) or "colorless"
    abilities = ", ".join(text if n == 1 else f"{text} (x{n})" for text, n in Counter(profile.abilities).items())
    described = " ".join(filter(None, [profile.size, colours, profile.type_line]))
    return profile._asdict() | {"text": f"{described}, with {abilities or 'no abilities'}"}


def _effect_data(effect: Event) -> dict[str, Any]:
    match effect.term:
        case Fn("layered", (source, Fn("", made))):
            worded = effect._replace(term=fn("layered", source, "; ".join(map(change_words, made))))
        case _:
            worded = effect
    return event_data(effect) | {"text": str(worded), "layer": table("layers")[effect.rule]}


def _way_data(way: ManaWay) -> dict[str, Any]:
    made = "".join(f"{{{letter}}}" for letter in way.types) or "no mana"
    return way._asdict() | {
        "events": list(map(event_data, way.events)),
        "text": f"{way.card} could produce {made}",
        "notable": len(way.events) > 1,
    }


def _choice_data(choice: Choice) -> dict[str, Any]:
    values, kind = list(map(phrase, choice.values)), str(choice.kind)
    return {"player": choice.player, "kind": kind, "source": choice.source, "values": values, "text": str(choice)}


def result_data(scenario: Scenario | Unreadable, result: Result) -> dict[str, Any]:
    """A scenario's labels and its verdict."""
    return {
        "id": scenario.id,
        "title": scenario.title,
        "file": scenario.where.file,
        "line": scenario.where.line,
        "source": getattr(scenario, "source", None),
        "tags": scenario.tags,
        "rulings": getattr(scenario, "rulings", ()),
        "status": result.status,
        "message": result.message,
        "seconds": round(result.seconds, 4),
        "blockers": result.blockers,
        "reasons": list(map(reason_data, result.reasons)),
    }
