"""Where the rules and templates are: inside the package once installed, beside it in a checkout."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parent


def folder(name: Literal["asp", "templates"]) -> Path:
    """The folder of that name."""
    installed = _PACKAGE / name
    return installed if installed.is_dir() else _PACKAGE.parent / name
