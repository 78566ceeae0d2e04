"""Opens the ports and runs the server."""

import asyncio
import errno
import secrets
import socket
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

import uvicorn
from starlette.types import ASGIApp

from interpreter.rulebook.locations import real
from interpreter.rulebook.packs.archive import PACK_SUFFIX
from interpreter.source.diagnostics import RulebrewError
from interpreter.web import limits
from interpreter.web.bundle import require_bundle
from interpreter.web.folder import Folder
from interpreter.web.guard import host_header
from interpreter.web.routes import make_app
from interpreter.web.tables.guest_app import make_guest_app
from interpreter.web.tables.hub import Hub
from interpreter.web.tables.network import own_address

HOST = "127.0.0.1"
# A browser keeps unsaved text for each port, so the same ones are tried first each time.
USUAL_PORTS = range(8642, 8652)
# A link names its port, so it outlives a restart only if that stays the same.
USUAL_GUEST_PORTS = range(8652, 8662)


class Share(NamedTuple):
    """Where guests are listened for. Unless given, at the machine's own address and a usual port."""

    address: str | None = None
    port: int | None = None


def serve(
    path: Path, port: int | None, on_listening: Callable[[str, str | None], None], share: Share | None = None
) -> None:
    """Serves a folder, or a file's folder with that file open, until Ctrl-C.

    `on_listening` gets the workbench's address, and that of the guests if there is one.
    """
    require_bundle()
    folder = Folder(real(path if path.is_dir() else path.parent))
    token = secrets.token_urlsafe(24)
    with ExitStack() as stack:
        listener = stack.enter_context(_listen(HOST, port, USUAL_PORTS, "--port"))
        port, guests, host = listener.getsockname()[1], None, ""
        if share:
            address = share.address or own_address()
            guests = stack.enter_context(_listen(address, share.port, USUAL_GUEST_PORTS, "--share-port"))
            host = host_header(*guests.getsockname())
        hub = Hub(folder, f"http://{host}" if guests else None)
        workbench = _config(make_app(hub, token, port), limits.MESSAGE_BYTES)
        # A pack is listed on the start screen.
        is_project = not path.is_dir() and path.suffix.lower() != PACK_SUFFIX
        opened = "#" + urlencode({"project": folder.id_of(real(path))}) if is_project else ""
        on_listening(f"http://{HOST}:{port}/?token={token}{opened}", hub.origin)
        if guests is None:
            uvicorn.Server(workbench).run([listener])
            return
        config = _config(make_guest_app(hub, host), limits.TABLE_MESSAGE_BYTES, limits.GUEST_CONNECTIONS)
        _SharingServer(workbench, config, guests).run([listener])


def _config(app: ASGIApp, message_bytes: int, connections: int | None = None) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        ws="websockets-sansio",
        ws_max_size=message_bytes,
        ws_per_message_deflate=False,
        limit_concurrency=connections,
        # A log of requests would hold the token.
        access_log=False,
        log_level="error",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=2,
    )


class _GuestServer(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Ctrl-C goes to the workbench's server, and this one ends with it."""
        yield


class _SharingServer(uvicorn.Server):
    """Runs the guests' server for as long as it runs itself."""

    def __init__(self, config: uvicorn.Config, for_guests: uvicorn.Config, listener: socket.socket) -> None:
        super().__init__(config)
        self._guests, self._listener = _GuestServer(for_guests), listener

    async def main_loop(self) -> None:
        beside = asyncio.create_task(self._guests.serve([self._listener]))
        await super().main_loop()
        self._guests.should_exit = True
        await beside


def _listen(address: str, port: int | None, usual: range, option: str) -> socket.socket:
    reason = ""
    for each in (*usual, 0) if port is None else (port,):
        try:
            return socket.create_server((address, each))
        except OSError as error:
            if error.errno == errno.EADDRNOTAVAIL:
                raise RulebrewError(f"{address} is not an address of this computer.") from None
            reason = (error.strerror or "").partition(" (")[0].lower()
    raise RulebrewError(f"Port {port} cannot be used: {reason}. Leave `{option}` out to get a free one.")
