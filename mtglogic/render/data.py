"""The API's answers as plain data: what `--json` prints, and what the templates are given."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from mtglogic.render.changes import changes
from mtglogic.render.wording import phrase, sentence

if TYPE_CHECKING:
    from mtglogic.play.results import Actions, Choice, Outcomes, Reason, Result
    from mtglogic.scenario.model import Scenario, Unreadable


def reason_data(reason: Reason) -> dict[str, Any]:
    """An objection: its rule, its term, and a sentence that cites the rule."""
    return {"rule": reason.rule, "reason": str(reason.term), "text": str(reason)}


def reason_lines(reasons: Iterable[Reason]) -> list[str]:
    """One sentence for each distinct reason, citing all its rules."""
    rules: dict[str, dict[str, None]] = {}
    for reason in reasons:
        rules.setdefault(sentence("reasons", reason.term), {}).update({reason.rule: None} if reason.rule else {})
    return [f"{text} (CR {', '.join(cited)})" if cited else text for text, cited in rules.items()]


def actions_data(actions: Actions) -> dict[str, Any]:
    """The legal steps, and the refused ones with their reasons."""
    refused = [
        {"step": step, "reasons": list(map(reason_data, reasons)), "why": reason_lines(reasons)}
        for step, reasons in actions.refused
    ]
    return {"actions": list(actions.legal), "refused": refused}


def outcomes_data(outcomes: Outcomes) -> dict[str, Any]:
    """Each outcome with its choices, its events, what changed and its state."""
    found = [
        {
            "choices": list(map(_choice_data, outcome.choices)),
            "events": [{"rule": event.rule, "event": str(event.term), "text": str(event)} for event in outcome.events],
            "changes": changes(outcomes.start, outcome.state),
            "state": outcome.state,
            "script": outcome.script,
        }
        for outcome in outcomes
    ]
    return {"complete": outcomes.complete, "gap": outcomes.gap, "outcomes": found}


def _choice_data(choice: Choice) -> dict[str, Any]:
    values = list(map(phrase, choice.values))
    asker = f" for {choice.source}" if choice.source else ""
    text = f"{choice.player} {sentence('decisions', choice.kind)}{asker}: {', '.join(values) or 'none'}"
    return {"player": choice.player, "kind": str(choice.kind), "source": choice.source, "values": values, "text": text}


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
