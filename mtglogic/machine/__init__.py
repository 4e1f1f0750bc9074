"""Runs the rules in asp/ on sets of facts. Nothing here knows a rule of Magic."""

import gc


def collect_less_often() -> None:
    """For a process of our own. Memos hold millions of objects and few cycles, so the collector mostly wastes time."""
    gc.set_threshold(200_000, 20, 4)
