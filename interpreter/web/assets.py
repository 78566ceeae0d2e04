"""Serves the built scripts, styles and logo."""

from pathlib import PurePosixPath

from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from interpreter.web.bundle import STATIC

# Named here, since Windows takes them from its registry, where other programs change them.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def asset_route(name: str) -> Route:
    async def asset(request: Request) -> Response:
        return FileResponse(STATIC / name, media_type=_TYPES[PurePosixPath(name).suffix])

    return Route(f"/{name}", asset)
