"""The grammar that compiles Oracle text to the terms of docs/abilities.md."""

from mtglogic.oracle.reader import UnreadError, read_text

__all__ = ["UnreadError", "read_text"]
