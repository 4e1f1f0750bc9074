"""The grammar that compiles Oracle text to the terms of docs/abilities.md."""

import re

from mtglogic.terms import Fn


class UnreadError(Exception):
    """A line that the grammar does not read."""


def read_text(text: str, characteristics: list[Fn]) -> list[Fn]:
    """The abilities in a face's text."""
    if re.sub(r"\(.*?\)", "", text).strip():
        raise UnreadError("line 1 is not read")
    return []
