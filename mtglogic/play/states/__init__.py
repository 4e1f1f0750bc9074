"""Reads states: their cards, names and objects, and what tells one from another."""
