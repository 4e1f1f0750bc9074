"""Time mtglogic in a warm process: `python -m benchmarks.warm BOARD RUNS [attack]`."""

from __future__ import annotations

import json
import statistics
import sys
import time
from pathlib import Path

from mtglogic import Game

CREATURES = ("Llanowar Elves", "Grizzly Bears")


def main(board: str, runs: int, attack: bool) -> None:
    """Each run builds and asks a position that the process has not seen, so that no remembered answer serves."""
    data, samples = json.loads(Path(board).read_text()), []
    first = next(iter(data["players"].values()))
    if attack:
        data["script"] = [{"attack": [name for name in first["battlefield"] if name in CREATURES]}]
    for run in range(runs + 1):
        # A new object gives every later one another id, and so differs in facts that every stage reads.
        first["battlefield"] = ["Forest", *first["battlefield"]] if run else first["battlefield"]
        began = time.process_time()
        game = Game.from_dict(data)
        assert game.outcomes().complete if attack else game.legal_actions()
        samples.append(time.process_time() - began)
    print(json.dumps({"seconds": statistics.median(samples[1:])}))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), sys.argv[3:] == ["attack"])
