"""The grammar that compiles Oracle text to the terms of docs/abilities.md."""

from mtglogic.oracle.reader import read_text

__all__ = ["read_text"]
