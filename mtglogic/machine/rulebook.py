"""Loads the rules in asp/, through a cache that is keyed by each file's content and so cannot go stale."""

from __future__ import annotations

import contextlib
import hashlib
import marshal
import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from mtglogic.machine import syntax, tokens
from mtglogic.machine.syntax import Rule, Use
from mtglogic.resources import folder

_PROGRAMS_OF_THEIR_OWN = ("decks",)


def files() -> list[Path]:
    """The files that hold the rules of play."""
    return sorted(path for path in folder("asp").rglob("*.lp") if path.parent.name not in _PROGRAMS_OF_THEIR_OWN)


@cache
def rules() -> tuple[Rule, ...]:
    """Every rule that ships with the package."""
    root = folder("asp")
    reader = Path(syntax.__file__).read_bytes() + Path(tokens.__file__).read_bytes()
    store = _cache_file(root)
    known = _load(store)
    current: dict[str, list[Any]] = {}
    for path in files():
        name, source = path.relative_to(root).as_posix(), path.read_bytes()
        digest = hashlib.sha256(reader + name.encode() + source).hexdigest()
        current[digest] = known[digest] if digest in known else _flatten(syntax.read_rules(name, source.decode()))
    if current.keys() != known.keys():
        _save(store, current)
    return tuple(Rule._make(row) for rows in current.values() for row in rows)


@cache
def vocabulary() -> frozenset[tuple[str, int]]:
    """The functors and constants, with their arity, that some rule looks for or that `data` facts declare."""
    symbols = {symbol for rule in rules() for symbol in (rule.supplies if rule.heads == ("data",) else rule.tested)}
    symbols = {symbol for symbol in symbols if symbol[0] != '"'}
    return frozenset((name, int(arity)) for name, _, arity in (symbol.partition("/") for symbol in symbols))


def _flatten(found: Iterable[Rule]) -> list[Any]:
    """Plain tuples, which is all that marshal takes."""

    def plain(uses: tuple[Use, ...]) -> tuple[Any, ...]:
        return tuple(map(tuple, uses))

    return [tuple(rule._replace(needs=tuple(map(plain, rule.needs)))) for rule in found]


def _cache_file(root: Path) -> Path:
    home = Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"))
    return home / "mtglogic" / f"index-{hashlib.sha256(bytes(root)).hexdigest()[:16]}-{marshal.version}"


def _load(store: Path) -> dict[str, list[Any]]:
    try:
        known = marshal.loads(store.read_bytes())
    except (OSError, EOFError, ValueError, TypeError):
        return {}
    return known if isinstance(known, dict) else {}


def _save(store: Path, index: dict[str, list[Any]]) -> None:
    """Without a writable cache folder, each process reads the rules itself."""
    with contextlib.suppress(OSError):
        store.parent.mkdir(parents=True, exist_ok=True)
        scratch = store.with_suffix(f".{os.getpid()}")
        scratch.write_bytes(marshal.dumps(index))
        scratch.replace(store)
