"""A process that plays some tables, each in a thread of its own.

Every message begins with a table's number. The server sends `"open", id`, then whatever `Loop.take` takes,
and at last `"close"`. A table sends `"text", client, text`, `"dismiss", client, reason`,
`"picture", number, picture`, `"idle"` and `"failed", reason`.
"""

import gc
import os
import signal
import sys
import threading
from contextlib import suppress
from functools import partial
from pathlib import Path
from queue import SimpleQueue

from interpreter.web.folder import Folder
from interpreter.web.replies import Json, error_reply
from interpreter.web.worker import Pipe

# A message is read as soon as this while another thread thinks, which then gives way to it.
_SECONDS_BETWEEN_THREADS = 0.0005
# About 8 MB of positions for each table. Older ones are played again when they are wanted.
_KEPT_SLOTS = 1_000_000


def serve_tables(pipe: Pipe, root: Path, origin: str | None) -> None:
    # The server ends its tables.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.setswitchinterval(_SECONDS_BETWEEN_THREADS)
    # Messages name files from here.
    os.chdir(root)
    from interpreter.scenarios import history
    from interpreter.web.tables.loop import Loop

    history.KEPT_SLOTS = _KEPT_SLOTS
    inboxes: dict[int, SimpleQueue[Json]] = {}
    sending = threading.Lock()

    def post(*message: object) -> None:
        with sending, suppress(OSError):
            pipe.send(message)

    def play(number: int, table: str, inbox: SimpleQueue[Json]) -> None:
        try:
            Loop(partial(post, number), Folder(root), table, origin, inbox).run()
        except Exception as error:
            post(number, "failed", error_reply(error)["error"]["message"])
        gc.collect()

    with suppress(EOFError, OSError):
        while True:
            number, *message = pipe.recv()
            if message[0] == "open":
                inboxes[number] = SimpleQueue()
                threading.Thread(target=play, args=(number, message[1], inboxes[number])).start()
            else:
                (inboxes.pop(number) if message[0] == "close" else inboxes[number]).put(message)
    # The server has gone, and nothing waits for a bot that still thinks.
    os._exit(0)
