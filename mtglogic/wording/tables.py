"""The tables of templates/wording/."""

import tomllib
from functools import cache

from mtglogic.resources import folder


@cache
def table(name: str) -> dict[str, str]:
    """Sentences by `functor/arity`, in which `{0}` is the first argument."""
    return _tables()[name]


@cache
def _tables() -> dict[str, dict[str, str]]:
    tables: dict[str, dict[str, str]] = {}
    for path in sorted((folder("templates") / "wording").glob("*.toml")):
        for name, entries in tomllib.loads(path.read_text(encoding="utf-8")).items():
            tables.setdefault(name, {}).update(entries)
    return tables
