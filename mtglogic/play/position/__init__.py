"""From a scenario's position to its opening states, and from a state back to a position."""
