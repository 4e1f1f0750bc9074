"""Read what a face says about building a deck (CR 113.6n).

This is a pass of its own over the lines, because a card that the rules cannot play may still be in a deck.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from mtglogic.oracle import words
from mtglogic.oracle.engine.parser import Parse, TooAmbiguousError
from mtglogic.oracle.engine.trees import items
from mtglogic.oracle.reader import as_term, built_grammar
from mtglogic.terms import Fn, fn

_DASH = re.compile("^(Companion|Partner) ?[\u2014\u2013] ?", re.MULTILINE)
_PARTNER_KIND = re.compile("(?<=^Partner\u2014).*[^.]")
_KEYWORD_LIST = re.compile(r"[^,.:\"\u2014]+(?:, [^,.:\"\u2014]+)+")
_ABOUT_DECKS = re.compile(
    r"\bdecks? (?:with .+ )?(?:can|may|must)|deck size|deck construction|(?:be|as) your commanders?\b|for ante\b",
    re.IGNORECASE,
)


def read_deck_building(text: str, name: str, *, legendary: bool) -> list[Fn]:
    """The terms of the sort `deck_building` for a face that has this Oracle text."""
    # With no spaces round the dash, `words.lines` keeps both sides of it.
    lines = words.lines(_DASH.sub("\\1\u2014", text))
    return [term for _, line in lines for part in _abilities(line) for term in _read(part, name, legendary)]


def _abilities(line: str) -> Iterator[str]:
    """Each keyword of a list is read alone, so that one which is unknown does not hide the others."""
    if _KEYWORD_LIST.fullmatch(line) and not line.startswith("Partner with "):
        yield from line.split(", ")
    else:
        yield _PARTNER_KIND.sub(lambda kind: f"\u00ab{kind[0].lower()}\u00bb", line)


def _read(ability: str, name: str, legendary: bool) -> list[Fn]:
    own = ability.removesuffix(".").replace(f"named {name}", f"named {words.OWN_NAME}")
    said = words.split(own, name, legendary)
    try:
        readings = set(Parse(said).whole(built_grammar().category("deck_line")))
    except (TooAmbiguousError, RecursionError):
        readings = set()
    if len(readings) == 1:
        return [term for term in map(as_term, items(readings.pop())) if isinstance(term, Fn)]
    if said[:2] == ("companion", "\u2014"):
        return [fn("companion", fn("unread"))]
    return [fn("unread")] if readings or _ABOUT_DECKS.search(ability) else []
