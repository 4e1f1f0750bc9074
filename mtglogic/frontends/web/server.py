"""Listen on an address and serve the application."""

from __future__ import annotations

import ipaddress
import socket
from collections.abc import Callable, Collection

import uvicorn

from mtglogic.errors import MalformedError
from mtglogic.frontends.web.app import create_app


def serve(
    host: str, port: int, timeout: float, max_memory: int, names: Collection[str], ready: Callable[[str, bool], None]
) -> None:
    """Serve until interrupted. `ready` is given the page's address, and whether other machines can reach it."""
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        raise MalformedError(f"cannot listen on {host}, port {port}: {error}; try --port") from None
    with listener:
        address, port = listener.getsockname()[:2]
        exposed = not ipaddress.ip_address(address).is_loopback
        app = create_app(timeout, (*names, host), any_address=exposed, max_memory=max_memory)
        config = uvicorn.Config(app, log_level="warning", ws="none", limit_concurrency=200, timeout_graceful_shutdown=1)
        ready(f"http://{f'[{host}]' if ':' in host else host}:{port}/", exposed)
        uvicorn.Server(config).run([listener])
