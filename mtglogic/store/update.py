"""Build a new edition of the store, and switch to it only once it is whole."""

from __future__ import annotations

import json
import os
import shutil
import tempfile
import time
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock

from mtglogic.cards import Card, compile_card, store_location
from mtglogic.cards.legalities import read_table, write_table
from mtglogic.cards.pool import write_updates
from mtglogic.cards.scryfall import Contents, read_file
from mtglogic.errors import MalformedError
from mtglogic.store import download, texts

_MANIFEST, _DRAFT = "manifest.json", "draft-"
_UNDATED = "unknown"


class Display(NamedTuple):
    """How an update shows itself. `bar(label, length)` gives a function that advances the bar."""

    bar: Callable[[str, int], AbstractContextManager[Callable[[int], None]]]
    tell: Callable[[str], None]


def from_files(paths: Sequence[Path], date: str | None, display: Display) -> dict[str, Any]:
    """Add the cards and rulings of files. With none, compile the store's own cards again."""
    batches = [read_file(path) for path in paths]
    for batch in batches:
        batch.date = date or batch.date
    if not paths and store_location.edition() is None:
        raise MalformedError("there are no updated cards to compile again")
    with _draft() as draft:
        return _publish(draft, batches, display, _manifest())


def from_scryfall(api: str, display: Display, *, force: bool = False) -> dict[str, Any]:
    """Fetch the cards and rulings, unless the store has them from the last day or Scryfall has nothing newer."""
    before = {} if force else _manifest()
    if before.get("api") == api and 0 <= time.time() - before.get("fetched", 0) < download.CACHE_SECONDS:
        return _unchanged(display)
    bulks = download.offered(api, ("oracle_cards", "rulings"), display.tell)
    stamps = [bulk.updated_at for bulk in bulks]
    if before.get("api") == api and before.get("updated_at") == stamps:
        return _unchanged(display)
    with _draft() as draft:
        batches, saved = [], draft / "download"
        for label, bulk in zip(("cards", "rulings"), bulks, strict=True):
            with display.bar(f"Fetching {label}", bulk.size) as advance:
                for size in download.fetch(bulk, saved, display.tell):
                    advance(size)
            batches.append(read_file(saved, bulk.url))
            batches[-1].date = "".join(filter(str.isprintable, bulk.updated_at[:10]))
        saved.unlink()
        return _publish(draft, batches, display, {"api": api, "fetched": time.time(), "updated_at": stamps})


def reset() -> None:
    """Go back to the cards that ship with the package."""
    with _writing():
        (store_location.root() / "current").unlink(missing_ok=True)
        _tidy(keep=())


def _unchanged(display: Display) -> dict[str, Any]:
    folder = store_location.edition()
    if folder and not store_location.is_usable(folder):
        return from_files((), None, display)
    return {"updated": False, "cards": 0, "rulings": 0, "skipped": [], "store": str(store_location.root())}


def _manifest() -> dict[str, Any]:
    folder = store_location.edition()
    try:
        found = json.loads((folder / _MANIFEST).read_bytes()) if folder else {}
    except (OSError, ValueError):
        return {}
    return found if isinstance(found, dict) else {}


@contextmanager
def _writing() -> Iterator[None]:
    """Updates take turns. Each builds on the edition before it, so one would otherwise lose the other's cards."""
    try:
        store_location.root().mkdir(parents=True, exist_ok=True)
        with FileLock(store_location.root().with_suffix(".lock")):
            yield
    except OSError as error:
        raise MalformedError(f"{store_location.root()}: cannot be written: {error.strerror}") from None


@contextmanager
def _draft() -> Iterator[Path]:
    with _writing():
        draft = Path(tempfile.mkdtemp(prefix=_DRAFT, dir=store_location.root()))
        try:
            yield draft
        finally:
            shutil.rmtree(draft, ignore_errors=True)


def _publish(draft: Path, fresh: list[Contents], display: Display, manifest: dict[str, Any]) -> dict[str, Any]:
    old = store_location.edition()
    reusable = old if old and fresh and store_location.is_usable(old) else None
    batches = [*(texts.kept(old) if old and not reusable else ()), *fresh]
    if old:
        shutil.copyfile(old / texts.FILE, draft / texts.FILE)
    cards, skipped = _compile(batches, display)
    write_updates(cards, draft, reusable)
    dated = ((card, batch.date or _UNDATED) for batch in batches for card in batch.cards.values())
    earlier = read_table(reusable / store_location.LEGALITIES) if reusable else _legalities(old, batches)
    write_table(dated, draft / store_location.LEGALITIES, earlier)
    for batch in sorted(fresh, key=lambda batch: not batch.cards):  # Rulings find their cards by Oracle id.
        texts.add(draft, batch)
    (draft / _MANIFEST).write_text(json.dumps(manifest))
    _switch(draft, old)
    rulings = len({ruling for batch in fresh for ruling in batch.rulings})
    return {
        "updated": True,
        "cards": len(cards),
        "rulings": rulings,
        "skipped": skipped,
        "store": str(store_location.root()),
    }


def _legalities(old: Path | None, batches: Sequence[Contents]) -> dict[str, str]:
    """The old edition's rows for the updated cards. Their last objects may lack legalities that earlier ones had."""
    try:
        found = read_table(old / store_location.LEGALITIES) if old else {}
    except (OSError, EOFError, zlib.error):  # Compiling again is also how a damaged edition is mended.
        return {}
    return {key: found[key] for batch in batches for key in batch.cards if key in found}


def _compile(batches: Sequence[Contents], display: Display) -> tuple[list[Card], list[str]]:
    """A card that cannot be compiled is dropped from its batch and reported, so one oddity does not stop an update."""
    sources = {key: source for batch in batches for key, source in batch.cards.items()}
    cards, skipped = [], []
    with display.bar("Compiling cards", len(sources)) as advance:
        for key, source in sources.items():
            try:
                cards.append(compile_card(source, checked=False))
            except Exception as error:
                fault = f"{source['name']}: a fault in mtglogic: {error!r}"
                skipped.append(str(error) if isinstance(error, MalformedError) else fault)
                for batch in batches:
                    batch.cards.pop(key, None)
            advance(1)
    if skipped and not cards:
        raise MalformedError(f"no card could be compiled: {skipped[0]}")
    return cards, skipped


def _switch(draft: Path, old: Path | None) -> None:
    name = f"{store_location.compiler()}-{draft.name.removeprefix(_DRAFT)}"
    (draft / "current").write_text(name)
    for path in draft.iterdir():
        with path.open("rb+") as file:
            os.fsync(file.fileno())
    new = draft.rename(draft.with_name(name))
    (new / "current").replace(store_location.root() / "current")
    _tidy(keep=(new, old))  # A running server may still be reading the old one.


def _tidy(keep: Iterable[Path | None]) -> None:
    """Delete other editions, and the drafts of updates that were killed."""
    for folder in set(store_location.root().glob("*-*")) - set(keep):
        shutil.rmtree(folder, ignore_errors=True)
