"""Choose which scenarios to run."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence

from mtglogic.errors import MalformedError
from mtglogic.scenario.model import Scenario, Unreadable


def select(
    scenarios: Sequence[Scenario | Unreadable], match: Sequence[str], tags: Sequence[str], sample: int | None = None
) -> list[Scenario | Unreadable]:
    """Those whose id or title holds one of `match` and that have all of `tags`, then a fixed sample of these.

    What is unreadable and has no id might have been wanted, so it is always kept.
    """
    unknown = {id(scenario) for scenario in scenarios if isinstance(scenario, Unreadable) and not scenario.id}
    wanted = [scenario for scenario in scenarios if id(scenario) not in unknown and _fits(scenario, match, tags)]
    if sample is not None:
        wanted = sorted(wanted, key=_lot)[:sample]
    kept = unknown | set(map(id, wanted))
    if not kept:
        raise MalformedError("no scenario fits --match and --tag")
    return [scenario for scenario in scenarios if id(scenario) in kept]


def _fits(scenario: Scenario | Unreadable, match: Sequence[str], tags: Sequence[str]) -> bool:
    label = f"{scenario.id or ''}\n{scenario.title or ''}".casefold()
    # A tag with slashes is a path: `cards/mana` needs both `cards` and `mana`, unless it is a tag itself.
    own = {tag.casefold() for tag in scenario.tags}
    tagged = all(tag.casefold() in own or own.issuperset(tag.casefold().split("/")) for tag in tags)
    return tagged and (not match or any(text.casefold() in label for text in match))


def _lot(scenario: Scenario | Unreadable) -> bytes:
    """A scenario's place in the sample depends on its label alone, so a larger sample holds every smaller one."""
    return hashlib.sha256((scenario.id or scenario.title or str(scenario.where.line)).encode()).digest()
