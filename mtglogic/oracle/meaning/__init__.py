"""From one reading of a line to terms of the ability language: references, scope, hoisting and final checks."""

from mtglogic.oracle.meaning.interpret import interpret, preferred
from mtglogic.oracle.meaning.marks import Setting, UnclearError

__all__ = ["Setting", "UnclearError", "interpret", "preferred"]
