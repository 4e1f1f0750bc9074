"""The text of a user's file, or of standard input, however it was compressed and encoded."""

from __future__ import annotations

import gzip
import io
import json
import sys
import zlib

import charset_normalizer

from mtglogic.errors import MalformedError

STDIN = "-"
MOST_BYTES = 32 * 2**20
"""The limit on a file, after decompression."""


def label(path: str) -> str:
    """What messages call a path."""
    return "<stdin>" if path == STDIN else path


def file_text(path: str) -> str:
    """The text of a file, or of standard input."""
    try:
        if path == STDIN:
            data = sys.stdin.buffer.read(MOST_BYTES + 1)
        else:
            with open(path, "rb") as file:
                data = file.read(MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        raise MalformedError(f"{label(path)}: cannot be read: {getattr(error, 'strerror', error)}") from None
    if data.startswith(b"\x1f\x8b") and len(data) <= MOST_BYTES:
        data = _decompress(data, label(path))
    if len(data) > MOST_BYTES:
        raise MalformedError(f"{label(path)}: larger than the limit of {MOST_BYTES // 2**20} MiB")
    return decode(data, label(path))


def _decompress(data: bytes, name: str) -> bytes:
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            return file.read(MOST_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise MalformedError(f"{name}: damaged gzip data: {error}") from None


def decode(data: bytes, name: str) -> str:
    """Bytes as text. `name` is what a message calls them."""
    # Sampling one character leaves the choice to validity. By their looks, dashes and accents pass for other encodings.
    found = charset_normalizer.from_bytes(
        data,
        steps=1,
        chunk_size=1,
        threshold=100,
        preemptive_behaviour=False,
        cp_isolation=[json.detect_encoding(data).removesuffix("-sig"), "cp1252"],
    ).best()
    if found is None or "\0" in str(found):
        raise MalformedError(f"{name}: not a text file; save it as UTF-8")
    return str(found)
