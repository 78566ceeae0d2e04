"""All that a guest can reach: a page with its script and styles, one table's socket, and its pictures."""

import secrets
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import ASGIApp
from starlette.websockets import WebSocket

from interpreter.web.assets import asset_route
from interpreter.web.guard import Door, Guard, page_policy
from interpreter.web.tables.connection import Connection, picture_response, turn_away
from interpreter.web.tables.hub import Hub
from interpreter.web.tables.links import NO_LINK, Link

_ASSETS = ("guest.js", "guest.css", "logo.svg")
_PAGE = """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>Rulebrew</title>
<link rel="icon" href="/logo.svg">
<link rel="stylesheet" href="/guest.css?key={key}">
<script type="module" src="/guest.js?key={key}" nonce="{nonce}"></script>
<noscript>The table needs JavaScript.</noscript>
</html>
"""


def make_guest_app(hub: Hub, host: str) -> ASGIApp:
    def link_of(request: HTTPConnection) -> Link | None:
        return hub.links.find(request.query_params.get("key", ""))

    def admits(request: HTTPConnection) -> bool:
        """The socket looks at the key itself, so that it can tell the page what is wrong."""
        return request.url.path in ("/table", "/logo.svg") or link_of(request) is not None

    async def page(request: Request) -> Response:
        nonce = secrets.token_urlsafe(16)
        html = _PAGE.format(key=quote(request.query_params["key"]), nonce=nonce)
        return HTMLResponse(html, headers={"Content-Security-Policy": page_policy(host, nonce)})

    async def table(socket: WebSocket) -> None:
        if link := link_of(socket):
            await Connection(socket, link.key).serve(hub, link.table)
        else:
            await turn_away(socket, NO_LINK)

    async def picture(request: Request) -> Response:
        link, query = link_of(request), request.query_params
        return await picture_response(link and hub.running(link.table), query["key"], query.get("name", ""))

    routes = [Route("/", page), WebSocketRoute("/table", table), Route("/picture", picture)]
    door = Door({host}, admits, "Use the link just as the host gave it to you.", NO_LINK)
    return Guard(Starlette(routes=[*routes, *map(asset_route, _ASSETS)]), door)
