"""From one reading of a line to terms of the ability language: references, scope, hoisting and final checks."""
