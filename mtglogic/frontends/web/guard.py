"""What every request must pass before the application sees it, and the headers on every reply."""

from __future__ import annotations

import asyncio
import ipaddress
import json
import re
from collections import Counter
from collections.abc import Collection
from typing import Any

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mtglogic.scenario.nodes import quote

MOST_BYTES = 2**20
_SECONDS_TO_SEND = 10
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([^\s:/@\[\]]+))(?::[0-9]{1,5})?")
_HEADERS = [
    (b"content-security-policy", b"default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"),
    (b"x-content-type-options", b"nosniff"),
    (b"cache-control", b"no-cache"),
]


class _RefusedError(Exception):
    """An HTTP status and its cause."""


class Guard:
    """Checks Host and Origin, so that another site's page cannot use this server, and caps what a request sends.

    `names` are further host names to answer to. With `any_address`, so is every IP address: unlike a name, another
    site cannot point one at this machine.
    """

    def __init__(self, app: ASGIApp, names: Collection[str] = (), any_address: bool = False) -> None:
        self.app, self.names, self.any_address = app, {"localhost", *map(str.lower, names)}, any_address

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_HEADERS]
            await send(message)

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        try:
            headers = Headers(scope=scope)
            self._check_sender(headers)
            unread: list[Message] = [{"type": "http.request", "body": await _body(headers, receive)}]
        except _RefusedError as refusal:
            code, cause = refusal.args
            reply = JSONResponse({"status": "error", "message": cause, "reasons": []}, code)
            await reply(scope, receive, send_with_headers)
        else:
            await self.app(scope, replay, send_with_headers)

    def _check_sender(self, headers: Headers) -> None:
        host = headers.get("host", "").lower()
        found = _HOST.fullmatch(host)
        if not found or not self._answers_to(found[1] or found[2]):
            raise _RefusedError(403, f"this server does not answer to the host {quote(host)}; see --allow-host")
        if headers.get("origin", f"http://{host}").lower() not in (f"http://{host}", f"https://{host}"):
            raise _RefusedError(403, "this server does not answer the pages of other sites")

    def _answers_to(self, name: str) -> bool:
        try:
            return ipaddress.ip_address(name).is_loopback or self.any_address
        except ValueError:
            return name in self.names


async def _body(headers: Headers, receive: Receive) -> bytes:
    too_large = _RefusedError(413, f"a request may have at most {MOST_BYTES:,} bytes")
    if int(headers.get("content-length", "0")) > MOST_BYTES:
        raise too_large
    body, more = bytearray(), True
    try:
        async with asyncio.timeout(_SECONDS_TO_SEND):
            while more:
                message = await receive()
                body += message.get("body", b"")
                more = message.get("more_body", False)
                if len(body) > MOST_BYTES:
                    raise too_large
    except TimeoutError:
        raise _RefusedError(408, f"a request must be sent within {_SECONDS_TO_SEND} seconds") from None
    if body:
        _check_json(headers, body)
    return bytes(body)


def _check_json(headers: Headers, body: bytearray) -> None:
    if headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise _RefusedError(415, "send JSON, with the header Content-Type: application/json")
    try:
        json.loads(body, object_pairs_hook=_distinct)
    except (ValueError, RecursionError) as error:
        raise _RefusedError(400, f"not valid JSON: {error}") from None


def _distinct(pairs: list[tuple[str, Any]]) -> None:
    """The framework's parser would keep the last of two values, without a word."""
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise _RefusedError(400, f"the key {quote(key)} is given twice")
