"""Sum up the results of a corpus."""

from __future__ import annotations

import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from mtglogic.errors import MalformedError
from mtglogic.scenario.documents import documents
from mtglogic.scenario.model import Unreadable
from mtglogic.text_files import file_text

VERDICTS = ("passed", "wrong", "disputed", "unsupported", "undecided", "error")
_RENAMED = {"pass": "passed", "fail": "wrong"}

_Row = dict[str, Any]


def read_disputed(path: str) -> dict[str, str]:
    """The reason for each id in a file of `id: reason`."""
    disputes = {}
    for document in documents(file_text(path), path):
        if isinstance(document, Unreadable):
            raise MalformedError(document.message)
        for key, reason in document.entries("`id: reason`", str):
            disputes[key.text()] = reason.text("the reason why the case is disputed")
    return disputes


def summarise(results: Sequence[_Row], disputes: Mapping[str, str]) -> dict[str, Any]:
    """Counts in all and by tag, the times of the cases that pass, and what blocks the unsupported ones."""
    rows = [{**result, "verdict": _verdict(result, disputes)} for result in results]
    tagged = defaultdict(list)
    for row in rows:
        for tag in set(row["tags"]):
            tagged[tag].append(row)
    seconds = sorted(row["seconds"] for row in rows if row["verdict"] == "passed")
    return {
        "counts": _counts(rows),
        "tags": {tag: _counts(tagged[tag]) for tag in sorted(tagged, key=lambda tag: (-len(tagged[tag]), tag))},
        "seconds": {"median": statistics.median(seconds), "p90": seconds[math.ceil(0.9 * len(seconds)) - 1]}
        if seconds
        else None,
        "blockers": _blockers(row for row in rows if row["verdict"] == "unsupported"),
        "needless_disputes": [row["id"] for row in rows if row["id"] in disputes and row["verdict"] == "passed"],
        "results": rows,
    }


def _verdict(result: _Row, disputes: Mapping[str, str]) -> str:
    status: str = result["status"]
    return "disputed" if status == "fail" and result["id"] in disputes else _RENAMED.get(status, status)


def _counts(rows: Sequence[_Row]) -> dict[str, int]:
    found = Counter(row["verdict"] for row in rows)
    return {"total": len(rows)} | {verdict: found[verdict] for verdict in VERDICTS}


def _blockers(rows: Iterable[_Row]) -> list[_Row]:
    """Each blocker with the cases that it holds up, and those that it alone does. With no card, it is the message."""
    held: Counter[str] = Counter()
    alone: Counter[str] = Counter()
    for row in rows:
        blockers = set(row["blockers"] or [row["message"]])
        held.update(blockers)
        alone.update(blockers if len(blockers) == 1 else ())
    ranked = sorted(held, key=lambda blocker: (-held[blocker], -alone[blocker], blocker))
    return [{"blocker": blocker, "cases": held[blocker], "alone": alone[blocker]} for blocker in ranked]
