"""The card objects and rulings that updates brought, kept in each edition for look-up and for compiling again."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from mtglogic.cards import normalise, store_location
from mtglogic.cards.scryfall import Contents
from mtglogic.errors import MalformedError

FILE = "texts.sqlite"
_TABLES = """
    CREATE TABLE IF NOT EXISTS cards (key TEXT PRIMARY KEY, oracle_id TEXT, date TEXT, object TEXT);
    CREATE TABLE IF NOT EXISTS rulings (card TEXT, date TEXT, text TEXT, UNIQUE (card, date, text));
"""


def add(folder: Path, contents: Contents) -> None:
    """Put cards and rulings in an edition, in place of what it had for the same cards."""
    with _database(folder) as database:
        database.executescript(_TABLES)
        for key, card in contents.cards.items():
            old = database.execute("SELECT oracle_id FROM cards WHERE key = ?", (key,)).fetchone()
            oracle_id = _storable(str(card.get("oracle_id") or (old[0] if old else "")))
            row = (key, oracle_id, contents.date, json.dumps(card))
            database.execute("REPLACE INTO cards VALUES (?, ?, ?, ?)", row)
        ids = dict(database.execute("SELECT oracle_id, key FROM cards WHERE oracle_id != ''"))
        rows = [
            (ids.get(card) or _storable(normalise(card)), _storable(date), _storable(text))
            for card, date, text in contents.rulings
        ]
        database.executemany("DELETE FROM rulings WHERE card = ?", {row[:1] for row in rows})
        database.executemany("INSERT OR IGNORE INTO rulings VALUES (?, ?, ?)", rows)


def kept(folder: Path) -> list[Contents]:
    """Every card object of an edition, grouped by the date of its data."""
    dated: dict[str, Contents] = {}
    with _database(folder) as database:
        for key, date, source in database.execute("SELECT key, date, object FROM cards"):
            dated.setdefault(date, Contents(date=date)).cards[key] = json.loads(source)
    return list(dated.values())


def about(name: str) -> dict[str, Any]:
    """A card's `oracle_text` for each face and its `rulings`. Either is None if no update has brought any."""
    folder, key = store_location.edition(), normalise(name)
    if folder is None:
        return {"oracle_text": None, "rulings": None}
    with _database(folder) as database:
        row = database.execute("SELECT oracle_id, object FROM cards WHERE key = ?", (key,)).fetchone()
        oracle_id, source = row or ("", None)
        query = "SELECT DISTINCT date, text FROM rulings WHERE card IN (?, ?) ORDER BY date, rowid"
        rulings = [{"date": date, "text": text} for date, text in database.execute(query, (key, oracle_id))]
        any_rulings = database.execute("SELECT 1 FROM rulings LIMIT 1").fetchone()
    card = json.loads(source) if source else None
    faces = [face.get("oracle_text") or "" for face in card.get("card_faces") or [card]] if card else None
    return {"oracle_text": faces, "rulings": rulings if any_rulings else None}


def _storable(text: str) -> str:
    """JSON can hold half of a surrogate pair, and SQLite cannot."""
    return text.encode(errors="replace").decode()


@contextmanager
def _database(folder: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(folder / FILE)) as database, database:
            yield database
    except sqlite3.Error as error:
        raise MalformedError(f"{folder / FILE}: {error}; `mtglogic cards update --reset` starts afresh") from None
