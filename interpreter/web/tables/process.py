"""A table's own process.

It takes `("join", client, key)`, `("leave", client)`, `("request", client, text)` and
`("picture", number, key, name)`. It sends `("text", client, text)`, `("dismiss", client, reason)`,
`("picture", number, picture)`, `("failed", reason)` and `("idle",)`.
"""

import os
import signal
import sys
from pathlib import Path

from interpreter.web.folder import Folder
from interpreter.web.replies import error_reply
from interpreter.web.worker import Pipe

# An answer takes over from the thread that works out odds as soon as this.
_SECONDS_BETWEEN_THREADS = 0.0005


def serve_table(pipe: Pipe, root: Path, table: str, origin: str | None) -> None:
    # The server ends its tables.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.setswitchinterval(_SECONDS_BETWEEN_THREADS)
    # Messages name files from here.
    os.chdir(root)
    from interpreter.web.tables.loop import Loop

    try:
        Loop(pipe, Folder(root), table, origin).run()
    except (EOFError, ConnectionError):
        pass
    except Exception as error:
        pipe.send(("failed", error_reply(error)["error"]["message"]))
    # Nothing waits for odds that are still being worked out.
    os._exit(0)
