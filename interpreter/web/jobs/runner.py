"""Turns a page's request into a call of a job, and whatever comes of that into replies."""

from collections.abc import Generator
from importlib import import_module
from pathlib import Path

from interpreter.source.diagnostics import InputError
from interpreter.web.folder import Folder
from interpreter.web.jobs.request import JOBS, Request
from interpreter.web.replies import Record, RequestRefused, call_with, error_reply
from interpreter.workspace import Workspace


class JobRunner:
    def __init__(self, root: Path) -> None:
        self._folder, self._workspace = Folder(root), Workspace()
        self._buffered: set[Path] = set()

    def replies(self, method: str, message: Record) -> Generator[Record, None, None]:
        """Any number of parts, and then a result or an error."""
        request = Request(self._workspace, self._folder, message.get("project"))
        try:
            module, _, name = method.partition(".")
            function = getattr(import_module(f"{__package__}.{module}"), name, None)
            if not callable(function) or function not in JOBS:
                raise RequestRefused(f"There is no request `{method}`.")
            self._take_buffers(message.get("buffers", {}))
            result = call_with(function, request, message.get("params", {}))
            if isinstance(result, Generator):
                try:
                    while True:
                        yield {"part": next(result)}
                        # Another job may have had its turn.
                        self._take_buffers(message.get("buffers", {}))
                except StopIteration as end:
                    result = end.value
            yield {"result": result}
        except InputError as error:
            found = [request.diagnostic(each) for each in error.diagnostics]
            first = next((each for each in found if each["severity"] == "error"), found[0])
            yield {
                "error": {"message": f"{first['message']} {first['remedy']}".strip(), "diagnostics": found}
            }
        except Exception as error:
            yield error_reply(error)

    def _take_buffers(self, buffers: dict[str, str]) -> None:
        texts = {self._folder.writable(file): str(text) for file, text in buffers.items()}
        self._buffered |= texts.keys()
        for path in self._buffered - texts.keys():
            self._workspace.drop_buffer(path)
        for path, text in texts.items():
            self._workspace.set_buffer(path, text)
        self._buffered = set(texts)
