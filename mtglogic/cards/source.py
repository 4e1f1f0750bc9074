"""Scryfall bulk files: JSON or JSON Lines, plain or gzipped."""

from __future__ import annotations

import gc
import gzip
import json
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mtglogic.cards.model import Card
from mtglogic.cards.scryfall import compile_card
from mtglogic.errors import MalformedError

_NOT_CARDS = ("token", "double_faced_token", "emblem", "art_series", "reversible_card")


def read_source(path: Path) -> list[Any]:
    """The card objects in a file. Tokens, emblems and art cards are left out."""
    try:
        data = path.read_bytes()
        content = (gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data).decode("utf-8-sig")
    except (OSError, EOFError, zlib.error, UnicodeDecodeError) as error:
        raise MalformedError(f"{path}: cannot be read: {error}") from None
    decoder, at, found = json.JSONDecoder(), 0, []
    while True:
        while at < len(content) and content[at].isspace():
            at += 1
        if at == len(content):
            break
        try:
            value, at = decoder.raw_decode(content, at)
        except json.JSONDecodeError as error:
            raise MalformedError(f"{path}:{error.lineno}: not JSON: {error.msg}") from None
        except (RecursionError, ValueError):
            raise MalformedError(f"{path}: nested too deeply, or a number is too long") from None
        if isinstance(value, dict) and value.get("object") == "list":
            value = value.get("data")
        found += value if isinstance(value, list) else [value]
    if not found:
        raise MalformedError(f"{path}: holds no cards")
    return [item for item in found if not (isinstance(item, dict) and item.get("layout") in _NOT_CARDS)]


def compile_source(path: Path) -> Iterator[Card]:
    """Compile every card of a file, whether or not the rules read its terms."""
    collecting = gc.isenabled()
    gc.disable()  # Millions of small terms stay alive, and looking through them for cycles is slow.
    try:
        for number, item in enumerate(read_source(path), 1):
            try:
                yield compile_card(item, checked=False)
            except MalformedError as error:
                raise MalformedError(f"{path}: card {number}: {error}") from None
    finally:
        if collecting:
            gc.enable()
