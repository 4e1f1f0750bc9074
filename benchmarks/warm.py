"""Time legal actions in a warm process: `python -m benchmarks.warm BOARD RUNS`."""

from __future__ import annotations

import json
import statistics
import sys
import time
from pathlib import Path

from mtglogic import Game


def main(board: str, runs: int) -> None:
    """Each run builds and asks a position that the process has not seen, so that no remembered answer serves."""
    data, samples = json.loads(Path(board).read_text()), []
    first = next(iter(data["players"].values()))
    for run in range(runs + 1):
        # A new object gives every later one another id, and so differs in facts that every stage reads.
        first["battlefield"] = ["Forest", *first["battlefield"]] if run else first["battlefield"]
        began = time.perf_counter()
        Game.from_dict(data).legal_actions()
        samples.append(time.perf_counter() - began)
    print(json.dumps({"ms": 1000 * statistics.median(samples[1:])}))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
