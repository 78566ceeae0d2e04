"""Hands each request to whoever answers it: the server itself, or a lane."""

import asyncio
from collections.abc import Awaitable, Callable

from interpreter.web.file_requests import FILE_METHODS, FileRequests
from interpreter.web.folder import OUTSIDE
from interpreter.web.jobs import LANES, OCCASIONAL_LANES, LaneName
from interpreter.web.lanes import Lane
from interpreter.web.replies import Record, RequestRefused, call_with, error_reply
from interpreter.web.tables.hub import Hub

_IDLE_SECONDS = 60


class Services:
    def __init__(self, hub: Hub) -> None:
        folder, self._hub = hub.folder, hub
        self._files = FileRequests(folder)
        self._lanes: dict[LaneName, Lane] = {
            name: Lane(folder.root, _IDLE_SECONDS if name in OCCASIONAL_LANES else None)
            for name in LANES.values()
        }

    def start(self) -> None:
        """The first worker warms up while the browser opens."""
        self._lanes["quick"].start()

    def close(self) -> None:
        self._hub.close()
        for lane in self._lanes.values():
            lane.close()

    async def answer(
        self, method: str, request: Record, on_part: Callable[[Record], Awaitable[None]]
    ) -> Record:
        if method in FILE_METHODS:
            try:
                params = request.get("params", {})
                return {
                    "result": await asyncio.to_thread(call_with, FILE_METHODS[method], self._files, params)
                }
            except Exception as error:
                return error_reply(error)
        lane = LANES.get(method.partition(".")[0])
        if lane is None:
            return error_reply(RequestRefused(f"There is no request `{method}`."))
        reply = await self._lanes[lane].run(method, request, on_part)
        if method == "projects.check" and "result" in reply:
            self._files.outside.update(each for each in reply["result"]["files"] if each.startswith(OUTSIDE))
        elif method == "tables.setup" and "result" in reply:
            reply["result"]["sharing"] = self._hub.origin is not None
        elif method == "tables.adopt" and "result" in reply:
            self._hub.hand_on(request["params"]["table"], reply["result"]["table"])
        return reply
