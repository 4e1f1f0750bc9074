"""Decklists: reading the usual exports, and checking them against the construction rules in asp/decks."""
