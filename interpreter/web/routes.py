"""The server's addresses: the page, its script and styles, its socket, and the printed rules."""

import hashlib
import os
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import ASGIApp
from starlette.websockets import WebSocket

from interpreter.web.bundle import STATIC
from interpreter.web.channel import Channel
from interpreter.web.folder import Folder
from interpreter.web.guard import PRINTED_POLICY, Guard, page_policy
from interpreter.web.replies import Record, RequestRefused, error_reply
from interpreter.web.services import Services
from interpreter.web.uploads import read_upload

# Named here, since Windows takes them from its registry, where other programs change them.
_ASSETS = {"main.js": "text/javascript", "main.css": "text/css", "logo.svg": "image/svg+xml"}
_PAGE = """\
<!doctype html>
<html lang="en" data-folder="{folder}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Rulebrew</title>
<link rel="icon" href="/logo.svg?token={token}">
<link rel="stylesheet" href="/main.css?token={token}">
<script type="module" src="/main.js?token={token}" nonce="{nonce}"></script>
<noscript>The workbench needs JavaScript.</noscript>
</html>
"""


def make_app(folder: Folder, token: str, port: int) -> ASGIApp:
    services = Services(folder)

    async def page(request: Request) -> Response:
        nonce = secrets.token_urlsafe(16)
        # The browser files its drafts under this, since one port serves another folder another day.
        key = hashlib.sha256(os.fsencode(folder.root)).hexdigest()[:16]
        policy = page_policy(request.headers["host"], nonce)
        html = _PAGE.format(folder=key, token=token, nonce=nonce)
        return HTMLResponse(html, headers={"Content-Security-Policy": policy})

    async def asset(request: Request) -> Response:
        name = request.url.path.removeprefix("/")
        return FileResponse(STATIC / name, media_type=_ASSETS[name])

    async def printed(request: Request) -> Response:
        async def no_parts(part: Record) -> None: ...

        query = request.query_params
        job = {"project": query.get("project"), "params": {"lang": query.get("lang", "")}}
        reply = await services.answer("tools.printed", job, no_parts)
        headers = {"Content-Security-Policy": PRINTED_POLICY}
        if "error" in reply:
            return PlainTextResponse(reply["error"]["message"], 422, headers)
        return HTMLResponse(reply["result"]["html"], headers=headers)

    async def upload(request: Request) -> Response:
        async def ignore(part: Record) -> None:
            """These jobs answer all at once."""

        try:
            method, message = await read_upload(request)
        except RequestRefused as refusal:
            return JSONResponse(error_reply(refusal), 400, {"Connection": "close"})
        return JSONResponse(await services.answer(method, message, ignore))

    async def socket(connection: WebSocket) -> None:
        await Channel(connection, services).serve()

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        services.start()
        yield
        services.close()

    routes = [
        Route("/", page),
        Route("/printed", printed),
        Route("/upload", upload, methods=["POST"]),
        WebSocketRoute("/socket", socket),
        *(Route(f"/{name}", asset) for name in _ASSETS),
    ]
    return Guard(Starlette(routes=routes, lifespan=lifespan), token, port)
