"""From paths to text: folders, standard input, compression and encodings."""

from __future__ import annotations

import codecs
import io
import os
import sys
from collections.abc import Iterable
from pathlib import Path

from mtglogic.errors import MalformedError
from mtglogic.scenario import limits

STDIN = "-"
SUFFIXES = (".yaml", ".yml", ".json", ".jsonl", ".ndjson", ".pzl")
DISPUTED = "disputed.yaml"  # What `corpus --disputed` reads. It may lie among the scenarios.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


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


def label(path: str) -> str:
    """What messages call a path."""
    return "<stdin>" if path == STDIN else path


def file_text(path: str) -> str:
    """The text of a file, or of standard input."""
    try:
        if path == STDIN:
            data = sys.stdin.buffer.read(limits.FILE_BYTES + 1)
        else:
            with open(path, "rb") as file:
                data = file.read(limits.FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        raise MalformedError(f"{label(path)}: cannot be read: {getattr(error, 'strerror', error)}") from None
    if data.startswith(b"\x1f\x8b") and len(data) <= limits.FILE_BYTES:
        data = _decompress(data, label(path))
    if len(data) > limits.FILE_BYTES:
        raise MalformedError(f"{label(path)}: larger than the limit of {limits.FILE_BYTES // 2**20} MiB")
    return _decode(data, label(path))


def _decompress(data: bytes, name: str) -> bytes:
    import gzip
    import zlib

    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            return file.read(limits.FILE_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise MalformedError(f"{name}: damaged gzip data: {error}") from None


def _decode(data: bytes, name: str) -> str:
    marked = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    if not marked and b"\0" in data[:2]:
        marked = "utf-16-be" if data[0] == 0 else "utf-16-le"
    for encoding in [marked] if marked else ["utf-8", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise MalformedError(f"{name}: not a text file; save it as UTF-8")
