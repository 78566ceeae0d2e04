"""Opens the port and runs the server."""

import secrets
import socket
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlencode

import uvicorn

from interpreter.rulebook.locations import real
from interpreter.rulebook.packs.archive import PACK_SUFFIX
from interpreter.source.diagnostics import RulebrewError
from interpreter.web import limits
from interpreter.web.bundle import require_bundle
from interpreter.web.folder import Folder
from interpreter.web.routes import make_app

HOST = "127.0.0.1"
# A browser keeps unsaved text for each port, so the same ones are tried first each time.
USUAL_PORTS = range(8642, 8652)


def serve(path: Path, port: int | None, on_listening: Callable[[str], None]) -> None:
    """Serves a folder, or a file's folder with that file open, until Ctrl-C.

    `on_listening` gets the address.
    """
    require_bundle()
    folder = Folder(real(path if path.is_dir() else path.parent))
    token = secrets.token_urlsafe(24)
    with _listen(port) as listener:
        port = listener.getsockname()[1]
        config = uvicorn.Config(
            make_app(folder, token, port),
            ws="websockets-sansio",
            ws_max_size=limits.MESSAGE_BYTES,
            ws_per_message_deflate=False,
            # A log of requests would hold the token.
            access_log=False,
            log_level="error",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        # A pack is listed on the start screen.
        is_project = not path.is_dir() and path.suffix.lower() != PACK_SUFFIX
        opened = "#" + urlencode({"project": folder.id_of(real(path))}) if is_project else ""
        on_listening(f"http://{HOST}:{port}/?token={token}{opened}")
        uvicorn.Server(config).run([listener])


def _listen(port: int | None) -> socket.socket:
    reason = ""
    for each in (*USUAL_PORTS, 0) if port is None else (port,):
        try:
            return socket.create_server((HOST, each))
        except OSError as error:
            reason = (error.strerror or "").partition(" (")[0].lower()
    raise RulebrewError(f"Port {port} cannot be used: {reason}. Leave `--port` out to get a free one.")
