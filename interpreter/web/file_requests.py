"""The requests `files.…`, which the server answers itself, so that no rule can hold up a save."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from interpreter.web.documents import read_document, remove_document, save_document, stamp_of
from interpreter.web.folder import OUTSIDE, Folder
from interpreter.web.replies import Json, Record, RequestRefused


class FileRequests:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        # Files outside the folder that a project is made from. They may be read, and nothing else there.
        self.outside: set[str] = set()

    def read(self, file: str) -> Record:
        return read_document(self._outside(file) or self.folder.readable(file))

    def save(self, file: str, text: str, version: str | None) -> Record:
        return save_document(self.folder.writable(file), text, version)

    def remove(self, file: str, version: str) -> None:
        remove_document(self.folder.writable(file), version)

    def stamps(self, files: list[str]) -> Record:
        found = {}
        for file in files:
            with suppress(RequestRefused):
                found[file] = stamp_of(self._outside(file) or self.folder.path_of(file))
        return found

    def _outside(self, file: str) -> Path | None:
        return Path(file.removeprefix(OUTSIDE)) if file in self.outside else None


FILE_METHODS: dict[str, Callable[..., Json]] = {
    "files.read": FileRequests.read,
    "files.save": FileRequests.save,
    "files.remove": FileRequests.remove,
    "files.stamps": FileRequests.stamps,
}
