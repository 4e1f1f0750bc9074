"""Which files hold scenarios."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path

from mtglogic.errors import MalformedError
from mtglogic.text_files import STDIN

SUFFIXES = (".yaml", ".yml", ".json", ".jsonl", ".ndjson", ".pzl")
DISPUTED = "disputed.yaml"  # What `corpus --disputed` reads. It may lie among the scenarios.


def suffix(name: str) -> str:
    """The suffix that tells a file's format, past any `.gz`."""
    return os.path.splitext(name.lower().removesuffix(".gz"))[1]


def find_files(paths: Iterable[str | os.PathLike[str]]) -> list[str]:
    """The paths, with each folder replaced by the scenario files below it. Hidden files and folders are left out."""
    found: list[str] = []
    for path in (os.fspath(given) for given in paths):
        if path == STDIN or not os.path.isdir(path):
            found.append(path)
            continue
        below = [
            str(file)
            for file in sorted(Path(path).rglob("*"))
            if suffix(file.name) in SUFFIXES
            and not any(part.startswith(".") for part in file.relative_to(path).parts)
            and file.name != DISPUTED
            and not file.is_dir()
        ]
        if not below:
            raise MalformedError(f"{path}: holds no scenario files ({', '.join(SUFFIXES)})")
        found += below
    return list(dict.fromkeys(found))
