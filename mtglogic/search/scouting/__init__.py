"""Looks for a winning strategy by guesswork. What it finds is only advice to the exact search, which checks it."""
