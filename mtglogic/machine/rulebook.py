"""Loads the rules in asp/ and their plans, through caches that are keyed by content and so cannot go stale."""

from __future__ import annotations

import contextlib
import hashlib
import marshal
import os
import sys
import zlib
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import platformdirs

from mtglogic import declarations
from mtglogic.machine import syntax, tokens
from mtglogic.machine.compiled.rules import Plans
from mtglogic.machine.syntax import Rule, Use
from mtglogic.resources import folder

_Plain = TypeVar("_Plain")


@cache
def rules() -> tuple[Rule, ...]:
    """Every rule that ships with the package."""
    return tuple(map(Rule._make, (row for rows in _index().values() for row in rows)))


@cache
def plans() -> Plans:
    """The plans for `rules()`."""
    translator = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("compiled/*.py")))
    version = hashlib.sha256(translator).hexdigest()
    digest = hashlib.sha256((version + "".join(_sources())).encode()).hexdigest()
    if known := _load("plans").get(digest):
        return Plans._make(known)
    made = plan(rules(), version)
    _save("plans", {digest: tuple(made)})
    return made


def plan(some: Sequence[Rule], version: str | None = None) -> Plans:
    """Plans for any rules. With the `version` of the translator, each rule's translation is kept for the next time."""
    from mtglogic.machine.compiled.plans import plan, translate  # noqa: PLC0415 (start-up)

    known = _load("translations").get(version, {}) if version else {}
    current = {rule.text: known.get(rule.text) or translate(rule) for rule in some}
    if version:
        _save("translations", {version: current})
    return plan(some, [current[rule.text] for rule in some])


@cache
def _sources() -> dict[str, tuple[str, str]]:
    """The name and the text of each file, under a hash of those and of the code that reads them."""
    code = Path(syntax.__file__).read_bytes() + Path(tokens.__file__).read_bytes()
    reader = hashlib.sha256(code + repr(syntax.FAMILIES).encode()).hexdigest()
    files = declarations.sources().items()
    return {hashlib.sha256((reader + name + source).encode()).hexdigest(): (name, source) for name, source in files}


def _index() -> dict[str, list[Any]]:
    """The rules of each file, under its hash. Most questions need only the plans, and never load these."""
    known = _load("index")
    current = {key: known.get(key) or _flatten(syntax.read_rules(*file)) for key, file in _sources().items()}
    if current.keys() != known.keys():
        _save("index", current)
    return current


def kept(survey: Callable[[], _Plain]) -> Callable[[], _Plain]:
    """Keep what a function finds in `rules()`, until they or the function's file change. It must be plain data."""

    @cache
    def known() -> _Plain:
        source = Path(sys.modules[survey.__module__].__file__ or "").read_bytes()
        digest, name = hashlib.sha256(source + "".join(_sources()).encode()).hexdigest(), survey.__name__.strip("_")
        found: _Plain | None = _load(name).get(digest)
        if found is None:
            found = survey()
            _save(name, {digest: found})
        return found

    return known


@kept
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


def _cache_file(name: str) -> Path:
    home = platformdirs.user_cache_path("mtglogic", appauthor=False)
    checkout = hashlib.sha256(bytes(folder("asp"))).hexdigest()[:16]
    return home / f"{name}-{checkout}-{sys.implementation.cache_tag}"


def _load(name: str) -> dict[str, Any]:
    try:
        stored = _cache_file(name).read_bytes()
        known = marshal.loads(memoryview(stored)[4:]) if stored[:4] == _checksum(memoryview(stored)[4:]) else {}
    except (OSError, EOFError, ValueError, TypeError):
        return {}
    return known if isinstance(known, dict) else {}


def _save(name: str, content: dict[str, Any]) -> None:
    """Without a writable cache folder, each process reads the rules itself."""
    store, data = _cache_file(name), marshal.dumps(content)
    with contextlib.suppress(OSError):
        store.parent.mkdir(parents=True, exist_ok=True)
        scratch = store.with_suffix(f".{os.getpid()}")
        scratch.write_bytes(_checksum(data) + data)
        scratch.replace(store)


def _checksum(data: bytes | memoryview) -> bytes:
    """Plans hold code, which must not run if the file has been damaged."""
    return zlib.crc32(data).to_bytes(4)
