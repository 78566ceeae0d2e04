"""One page's socket to a table. It passes text on, and holds the page to the limits."""

import asyncio
import json
from contextlib import suppress
from time import monotonic

from starlette.responses import PlainTextResponse, Response
from starlette.websockets import WebSocket, WebSocketDisconnect

from interpreter.web import limits
from interpreter.web.replies import Json, RequestRefused
from interpreter.web.tables.hub import Hub, RunningTable

_UNSUPPORTED_DATA, _TOO_FAST, _TOO_LARGE, _COME_BACK, _DISMISSED = 1003, 1008, 1009, 1012, 4000
_TOO_MANY = "That was too much at once, so it was not done. Try again."
# A drawing may hold a script, which must not run even if its address is opened.
_PICTURE_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox",
    "Cache-Control": "private, max-age=600",
}


async def turn_away(socket: WebSocket, reason: str) -> None:
    """A browser tells its page nothing of a handshake that is refused, so this accepts first."""
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.accept()
        await socket.send_text(json.dumps({"error": {"message": reason}}))
        await socket.close(_DISMISSED)


async def picture_response(table: RunningTable | None, key: str | None, name: str) -> Response:
    found = table and await table.picture(key, name)
    if not found:
        return PlainTextResponse("There is no such picture.", 404)
    return Response(found[0], media_type=found[1], headers=_PICTURE_HEADERS)


class Connection:
    """The host's has no `key`."""

    def __init__(self, socket: WebSocket, key: str | None) -> None:
        self._socket, self._key, self.is_host = socket, key, key is None
        # Texts, and at last the code to close with.
        self._outbox: asyncio.Queue[str | int] = asyncio.Queue()
        self._is_closing, self._unanswered = False, 0
        self._allowance, self._counted_at = float(limits.TABLE_MESSAGES_AT_ONCE), monotonic()

    async def serve(self, hub: Hub, table: str) -> None:
        try:
            running = hub.table(table)
        except RequestRefused as refusal:
            await turn_away(self._socket, str(refusal))
            return
        number = running.join(self, self._key)
        try:
            await self._socket.accept()
            tasks = [asyncio.create_task(each) for each in (self._read(running, number), self._write())]
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for each in tasks:
                each.cancel()
        finally:
            running.leave(number)

    def deliver(self, text: str, *, is_reply: bool) -> None:
        self._unanswered -= is_reply
        if self._outbox.qsize() >= limits.TABLE_UNSENT_MESSAGES:
            self._close(_COME_BACK)
        elif not self._is_closing:
            self._outbox.put_nowait(text)

    def dismiss(self, reason: str | None) -> None:
        if reason:
            self.deliver(json.dumps({"error": {"message": reason}}), is_reply=False)
        self._close(_DISMISSED if reason else _COME_BACK)

    def _close(self, code: int) -> None:
        if not self._is_closing:
            self._is_closing = True
            self._outbox.put_nowait(code)

    async def _write(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while isinstance(next_out := await self._outbox.get(), str):
                await self._socket.send_text(next_out)
            await self._socket.close(next_out)

    async def _read(self, running: RunningTable, client: int) -> None:
        while (received := await self._socket.receive())["type"] == "websocket.receive":
            if not self._is_closing:
                self._take(running, client, received.get("text") or "")

    def _take(self, running: RunningTable, client: int, text: str) -> None:
        if len(text.encode()) > limits.TABLE_MESSAGE_BYTES:
            self._close(_TOO_LARGE)
            return
        if (allowance := self._spend()) < -limits.TABLE_MESSAGES_AT_ONCE:
            self._close(_TOO_FAST)
            return
        match _parsed(text):
            case {"id": int(number), "method": str()}:
                if allowance < 0 or self._unanswered >= limits.TABLE_OPEN_REQUESTS:
                    self.deliver(json.dumps({"id": number, "error": {"message": _TOO_MANY}}), is_reply=False)
                else:
                    self._unanswered += 1
                    # As text, since lists that lie deep in one another cannot be pickled.
                    running.send("request", client, text)
            case {"cancel": int()}:
                pass
            case _:
                self._close(_UNSUPPORTED_DATA)

    def _spend(self) -> float:
        """What is left of the allowance, which fills up again at a steady rate."""
        now = monotonic()
        earned = (now - self._counted_at) * limits.TABLE_MESSAGES_A_SECOND
        self._allowance, self._counted_at = (
            min(self._allowance + earned, limits.TABLE_MESSAGES_AT_ONCE) - 1,
            now,
        )
        return self._allowance


def _parsed(text: str) -> Json:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None
