"""Lets through only requests from the workbench's own page, and tells the browser what that page may do."""

import secrets
from collections.abc import Callable, Collection
from typing import NamedTuple

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    # The address holds the token.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
# The printed rules are a book's text, shown in a frame. No script runs there, but the page may print them.
PRINTED_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'self'; sandbox allow-same-origin allow-modals"
)
_NO_TOKEN = (
    "This address is not complete, or is left over from an earlier start.\n"
    "Open the whole address that `rulebrew serve` printed."
)


def page_policy(host: str, nonce: str) -> str:
    """The nonce is for the style sheet that the editor writes."""
    return (
        f"default-src 'none'; script-src 'self'; style-src 'self' 'nonce-{nonce}'; img-src 'self' data:; "
        f"font-src data:; connect-src 'self' ws://{host}; frame-src 'self'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'"
    )


class Door(NamedTuple):
    """Who is let in: those who ask for one of the `hosts`, and whom `admits` accepts. Others read a text."""

    hosts: Collection[str]
    admits: Callable[[HTTPConnection], bool]
    wrong_host: str
    not_admitted: str


def host_header(name: str, port: int) -> str:
    return f"{name}:{port}".removesuffix(":80")


def workbench_door(token: str, port: int) -> Door:
    def admits(request: HTTPConnection) -> bool:
        return secrets.compare_digest(request.query_params.get("token", "").encode(), token.encode())

    hosts = {host_header(name, port) for name in ("127.0.0.1", "localhost")}
    return Door(hosts, admits, "The workbench answers only at 127.0.0.1.", _NO_TOKEN)


class Guard:
    """Starlette's own check of `Host` knows no ports, and does not look at a WebSocket's `Origin`."""

    def __init__(self, app: ASGIApp, door: Door) -> None:
        self._app, self._door = app, door

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        refusal = None if scope["type"] == "lifespan" else self._refusal(HTTPConnection(scope))
        if refusal is None:
            await self._app(scope, receive, send_with_headers)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        else:
            await PlainTextResponse(refusal, 403)(scope, receive, send_with_headers)

    def _refusal(self, request: HTTPConnection) -> str | None:
        host = request.headers.get("host")
        if host not in self._door.hosts:
            return self._door.wrong_host
        # Browsers leave the origin out of a page's own GET requests, and of no others.
        own = f"http://{host}"
        if request.headers.get("origin", own if request.scope.get("method") == "GET" else None) != own:
            return "The workbench answers only its own page."
        return None if self._door.admits(request) else self._door.not_admitted
