"""Tests claims about the game against the rules. docs/rulings.md is its manual."""
