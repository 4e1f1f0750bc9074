"""Where the store is, and which of its editions is in use. Every card lookup comes here, so it imports little.

An update writes a whole new edition, then names it in the file `current`. That one rename is what replaces the store.
"""

from __future__ import annotations

import os
import sys
import zlib
from functools import cache
from pathlib import Path

import platformdirs

VERSION = 1
"""Of the store's layout. Each version has its own folder."""

CARDS, LEGALITIES = "cards.txt", "legalities.gz"
"""The files of an edition that questions read."""

_PACKAGE = Path(__file__).resolve().parents[1]
_COMPILER = ("oracle/**/*.py", "oracle/written/*.yaml", "vocabulary/*.py", "vocabulary/terms/*", "cards/*.py")


def root() -> Path:
    """The folder of the editions."""
    if chosen := os.environ.get("MTGLOGIC_DATA"):
        return Path(chosen, f"cards-v{VERSION}")
    # platformdirs reads neither of these variables on Windows, where a store may have been put by either.
    home = os.environ.get("XDG_DATA_HOME") or (os.environ.get("LOCALAPPDATA") if sys.platform == "win32" else None)
    folder = Path(home, "mtglogic").expanduser() if home else platformdirs.user_data_path("mtglogic", appauthor=False)
    return folder / f"cards-v{VERSION}"


def edition() -> Path | None:
    """The folder that the last finished update wrote."""
    try:
        name = (root() / "current").read_text(encoding="ascii").strip()
    except (OSError, ValueError):
        return None
    return root() / name if name and (root() / name).is_dir() else None


@cache
def compiler() -> str:
    """A checksum of the compiler of cards. Terms that other code wrote may mean something else."""
    checksum = 0
    for path in sorted(path for pattern in _COMPILER for path in _PACKAGE.glob(pattern)):
        checksum = zlib.crc32(path.read_bytes(), checksum)
    return f"{checksum:08x}"


def is_usable(folder: Path) -> bool:
    """Whether an edition is whole, and was compiled by this code."""
    files = (CARDS, LEGALITIES)
    return folder.name.startswith(compiler()) and all((folder / name).is_file() for name in files)


@cache
def in_use() -> Path | None:
    """The edition that this process reads, from first to last."""
    folder = edition()
    if folder is None or is_usable(folder):
        return folder
    print(
        "warning: your updated cards are damaged or from another version of mtglogic, so the built-in ones are used; "
        "run `mtglogic cards update --recompile`",
        file=sys.stderr,
    )
    return None
