"""Runs the rules in asp/ on sets of facts. Nothing here knows a rule of Magic."""
