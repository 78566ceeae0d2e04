"""One page's WebSocket.

The page sends `{"id", "method", "params", "project", "buffers"}`, or `{"cancel": id}`. It gets any number of
`{"id", "part"}` and then `{"id", "result"}` or `{"id", "error"}`. A cancelled request gets nothing more.
"""

import asyncio
import json
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from interpreter.web import limits
from interpreter.web.replies import Json, Record
from interpreter.web.services import Services

_UNSUPPORTED_DATA = 1003


class Channel:
    def __init__(self, socket: WebSocket, services: Services) -> None:
        self._socket, self._services = socket, services
        self._open: dict[int, asyncio.Task[None]] = {}

    async def serve(self) -> None:
        await self._socket.accept()
        try:
            while (received := await self._socket.receive())["type"] == "websocket.receive":
                if not self._take(received.get("text") or ""):
                    await self._socket.close(_UNSUPPORTED_DATA)
                    return
        finally:
            for task in self._open.values():
                task.cancel()

    def _take(self, text: str) -> bool:
        """False for what the page never sends."""
        try:
            message: Json = json.loads(text)
        except (ValueError, RecursionError):
            return False
        match message:
            case {"cancel": int(number)}:
                if task := self._open.pop(number, None):
                    task.cancel()
            case {"id": int(number), "method": str(method)} if self._has_room_for(number):
                self._open[number] = asyncio.create_task(self._answer(number, method, message))
            case _:
                return False
        return True

    def _has_room_for(self, number: int) -> bool:
        return number not in self._open and len(self._open) < limits.OPEN_REQUESTS

    async def _answer(self, number: int, method: str, request: Record) -> None:
        async def send(reply: Record) -> None:
            # A page that has gone is noticed by `serve`.
            with suppress(WebSocketDisconnect, RuntimeError):
                await self._socket.send_text(json.dumps({"id": number, **reply}))

        reply = await self._services.answer(method, request, send)
        self._open.pop(number, None)
        await send(reply)
