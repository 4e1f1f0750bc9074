"""Make the built-in pool from a Scryfall bulk file, or check that it is what the grammar makes of one."""

from __future__ import annotations

from pathlib import Path

from mtglogic.cards import pool, records
from mtglogic.cards.source import compile_source


def build_pool(source: Path, folder: Path = pool.BUILT_IN) -> int:
    """Compile a file of cards into a pool. Returns the number of cards."""
    return pool.write_volumes(compile_source(source), folder)


def differences(source: Path, folder: Path = pool.BUILT_IN) -> dict[str, list[str]]:
    """For each card that building would change, the lines that it would lose (`-`) and gain (`+`)."""
    kept = {key: record for path in pool.volumes(folder) for key, record in records.by_key(path.read_bytes()).items()}
    fresh = records.keyed(compile_source(source))
    found = {}
    for key in sorted(kept.keys() | fresh.keys()):
        if (old := kept.get(key, "")) != (new := fresh.get(key, "")):
            found[records.name_of(new or old)] = [*_only_in(old, new, "-"), *_only_in(new, old, "+")]
    return found


def _only_in(record: str, other: str, sign: str) -> list[str]:
    return [f"{sign} {' '.join(line.split())}" for line in record.splitlines() if line not in other.splitlines()]
