"""Sorts the ends of a search into outcomes, and says how each differs from the position."""
