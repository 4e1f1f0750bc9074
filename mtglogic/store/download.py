"""Fetch Scryfall's bulk files, on Scryfall's terms: named requests, a pause after a 429, and once a day at most."""

from __future__ import annotations

import http.client
import json
import math
import urllib.error
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import tenacity

from mtglogic.errors import MalformedError

API = "https://api.scryfall.com"
CACHE_SECONDS = 24 * 60 * 60
MOST_BYTES = 2**30
_ATTEMPTS, _USUAL_WAIT, _LONGEST_WAIT, _SILENCE = 3, 30, 300, 60
_CHUNK = 2**16

Tell = Callable[[str], None]


class Bulk(NamedTuple):
    """A file on offer. `size` is in bytes, or 0 if it is not stated."""

    url: str
    updated_at: str
    size: int


def offered(api: str, kinds: tuple[str, ...], tell: Tell) -> list[Bulk]:
    """The bulk file of each kind."""
    url = f"{api.rstrip('/')}/bulk-data"
    with _opened(url, tell) as reply:
        body = reply.read(2**20)
    try:
        entries = {entry["type"]: entry for entry in json.loads(body)["data"]}
        found = [
            Bulk(
                str(entry.get("jsonl_download_uri") or entry["download_uri"]),
                str(entry["updated_at"]),
                int(entry.get("compressed_size", 0)),
            )
            for entry in map(entries.__getitem__, kinds)
        ]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise MalformedError(f"{url}: not a list of bulk files with {' and '.join(kinds)}") from None
    for bulk in found:
        if not bulk.url.startswith(("https://", f"{urlsplit(url).scheme}://")):
            raise MalformedError(f"{url}: refused to follow the link {bulk.url!r}")
    return found


def fetch(bulk: Bulk, path: Path, tell: Tell) -> Iterator[int]:
    """Save a file, giving the size of each piece as it arrives."""
    total = 0
    with path.open("wb") as file, _opened(bulk.url, tell) as reply:
        while piece := reply.read(_CHUNK):
            total += file.write(piece)
            if total > MOST_BYTES:
                raise MalformedError(f"{bulk.url}: larger than the limit of 1 GiB")
            yield len(piece)
        if reply.length:
            raise MalformedError(f"{bulk.url}: the download was cut short")


@contextmanager
def _opened(url: str, tell: Tell) -> Iterator[http.client.HTTPResponse]:
    try:
        with _request(url, tell) as reply:
            yield reply
    except (OSError, ValueError, http.client.HTTPException) as error:
        cause = error if isinstance(error, urllib.error.HTTPError) else getattr(error, "reason", error)
        raise MalformedError(f"{url}: could not be fetched: {cause}") from None


def _request(url: str, tell: Tell) -> http.client.HTTPResponse:
    """urllib is the client because it uses the system's own proxies and certificates."""
    if urlsplit(url).scheme not in ("http", "https"):
        raise ValueError("not an http or https address")
    headers = {"User-Agent": f"mtglogic/{version('mtglogic')}", "Accept": "application/json;q=0.9,*/*;q=0.8"}
    retrying = tenacity.Retrying(
        retry=tenacity.retry_if_exception(lambda error: _pause(error) <= _LONGEST_WAIT),
        wait=tenacity.wait_exception(_pause),
        stop=tenacity.stop_after_attempt(_ATTEMPTS),
        before_sleep=lambda attempt: tell(f"Too many requests; waiting {attempt.upcoming_sleep:.0f} s."),
        reraise=True,
    )
    request = urllib.request.Request(url, headers=headers)
    reply: http.client.HTTPResponse = retrying(urllib.request.urlopen, request, timeout=_SILENCE)
    return reply


def _pause(error: BaseException) -> float:
    """How many seconds Scryfall wants us to wait. No wait mends any error but a 429."""
    if not isinstance(error, urllib.error.HTTPError) or error.code != http.HTTPStatus.TOO_MANY_REQUESTS:
        return math.inf
    asked = error.headers.get("Retry-After", "")
    return int(asked) if asked.isdecimal() else _USUAL_WAIT
