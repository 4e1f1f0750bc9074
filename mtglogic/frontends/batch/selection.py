"""Choose which scenarios to run."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from itertools import islice

from mtglogic.errors import MalformedError
from mtglogic.play.states.catalogue import Catalogue
from mtglogic.scenario.model import Scenario, Unreadable
from mtglogic.scenario.reader import Draft, finish


def select(
    drafts: Sequence[Draft | Unreadable],
    *,
    ids: Sequence[str] = (),
    match: Sequence[str] = (),
    tags: Sequence[str] = (),
    supported: bool = False,
    sample: int | None = None,
) -> list[Scenario | Unreadable]:
    """Those with one of `ids`, one of `match` in their id or title, and all of `tags`; then a fixed sample of these.

    What is unreadable and has no id might have been wanted, so it is always kept.
    """
    if missing := sorted(set(ids) - {draft.id for draft in drafts}):
        raise MalformedError(f"no scenario has the id {missing[0]!r}")
    kept: dict[int, Scenario | Unreadable] = {
        place: draft for place, draft in enumerate(drafts) if isinstance(draft, Unreadable) and not draft.id
    }
    wanted = [
        place
        for place, draft in enumerate(drafts)
        if place not in kept and (not ids or draft.id in ids) and _fits(draft, match, tags)
    ]
    read = ((place, finish(drafts[place])) for place in sorted(wanted, key=lambda place: _lot(drafts[place])))
    kept.update(islice((item for item in read if not (supported and _has_unsupported_cards(item[1]))), sample))
    if not kept:
        raise MalformedError("no scenario fits the options that choose among them")
    return [kept[place] for place in sorted(kept)]


def _fits(draft: Draft | Unreadable, match: Sequence[str], tags: Sequence[str]) -> bool:
    label = f"{draft.id or ''}\n{draft.title or ''}".casefold()
    # A tag with slashes is a path: `cards/mana` needs both `cards` and `mana`, unless it is a tag itself.
    own = {tag.casefold() for tag in draft.tags}
    tagged = all(tag.casefold() in own or own.issuperset(tag.casefold().split("/")) for tag in tags)
    return tagged and (not match or any(text.casefold() in label for text in match))


def _has_unsupported_cards(scenario: Scenario | Unreadable) -> bool:
    try:
        return isinstance(scenario, Scenario) and bool(Catalogue(scenario.position).unsupported())
    except MalformedError:  # Checking it will report this.
        return False


def _lot(draft: Draft | Unreadable) -> bytes:
    """A scenario's place in the sample depends on its label alone, so a larger sample holds every smaller one."""
    return hashlib.sha256((draft.id or draft.title or str(draft.where.line)).encode()).digest()
