"""The server's addresses: the page, its script and styles, its sockets, pictures, manual and printouts."""

import hashlib
import os
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import ASGIApp
from starlette.websockets import WebSocket

from interpreter.web.assets import asset_route
from interpreter.web.channel import Channel
from interpreter.web.guard import PRINTED_POLICY, Guard, page_policy, workbench_door
from interpreter.web.manual.route import manual
from interpreter.web.replies import Record, RequestRefused, error_reply
from interpreter.web.services import Services
from interpreter.web.tables.connection import Connection, picture_response
from interpreter.web.tables.hub import Hub
from interpreter.web.uploads import read_upload

_ASSETS = ("main.js", "main.css", "manual.css", "logo.svg")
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


def make_app(hub: Hub, token: str, port: int) -> ASGIApp:
    folder, services = hub.folder, Services(hub)

    async def page(request: Request) -> Response:
        nonce = secrets.token_urlsafe(16)
        # The browser files its drafts under this, since one port serves another folder another day.
        key = hashlib.sha256(os.fsencode(folder.root)).hexdigest()[:16]
        policy = page_policy(request.headers["host"], nonce)
        html = _PAGE.format(folder=key, token=token, nonce=nonce)
        return HTMLResponse(html, headers={"Content-Security-Policy": policy})

    async def printed(request: Request) -> Response:
        async def no_parts(part: Record) -> None: ...

        query = request.query_params
        choices = {
            name: value for name, value in query.items() if name not in ("project", "revision", "token")
        }
        job = {"project": query.get("project"), "params": choices}
        reply = await services.answer("printing.pages", job, no_parts)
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

    async def table(connection: WebSocket) -> None:
        await Connection(connection, None).serve(hub, connection.query_params.get("table", ""))

    async def picture(request: Request) -> Response:
        query = request.query_params
        return await picture_response(hub.running(query.get("table", "")), None, query.get("name", ""))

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
        WebSocketRoute("/table", table),
        Route("/picture", picture),
        Route("/manual", manual),
        *map(asset_route, _ASSETS),
    ]
    return Guard(Starlette(routes=routes, lifespan=lifespan), workbench_door(token, port))
