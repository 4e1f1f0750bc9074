"""Time python-mtg 0.1.1 on a board, in an interpreter that has it: `python peer.py BOARD [attack]`."""

from __future__ import annotations

import json
import os
import statistics
import sys
import time
from importlib import import_module
from pathlib import Path
from typing import Any


def clock() -> float:
    """Processor seconds, with those of any process that the engine has started."""
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def main(board: str, attack: bool) -> None:
    """Its first answer counts its import, but neither the interpreter's start nor its exit."""
    players = [zones | {"library": 20} for zones in json.loads(Path(board).read_text())["players"].values()]
    began = clock()
    mtg, bridge, driver, env = map(import_module, ("mtg", "mtg.bridge_to_engine", "mtg.driver", "mtg.engine.env"))

    def build(step: str) -> Any:
        state = bridge.make_state(dict(zip(("alice", "bob"), players, strict=True)))
        state["current_step"], state["_explicit_lands"] = {(step,)}, True
        env._develop_if_main(state)  # This is where it works out the available mana.
        return mtg.Game.from_state(state)

    found, first, warm = len(build("precombat_main").legal_moves), clock() - began, []
    for _ in range(5):
        driver.clear_cache()
        began = clock()
        len(build("precombat_main").legal_moves)
        warm.append(clock() - began)
    figures = {"moves": found, "first_answer_s": first, "warm_ms": 1000 * statistics.median(warm)}
    if attack:
        game = build("declare_attackers")
        everything = max(game.legal_moves, key=lambda move: len(move.attackers))
        driver.clear_cache()
        began = clock()
        game.push(everything, checked=False)
        figures["attack_s"] = clock() - began
    print(json.dumps(figures))


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:] == ["attack"])
