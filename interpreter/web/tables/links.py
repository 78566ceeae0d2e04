"""The keys that let guests in. Each is a hidden file, so it outlives the server and is in no save."""

import hashlib
import json
import secrets
from pathlib import Path
from typing import NamedTuple

from interpreter.source.atomic_writes import write_safely
from interpreter.web.folder import GAMES_FOLDER

NO_LINK = "This link has been withdrawn, or is not complete. Ask the host for a new one."


class Link(NamedTuple):
    """`seat` is None for onlookers."""

    key: str
    table: str
    seat: str | None


class Links:
    def __init__(self, root: Path) -> None:
        self._folder = root / GAMES_FOLDER / ".links"

    def _file(self, key: str) -> Path:
        return self._folder / f"{hashlib.sha256(key.encode(errors='replace')).hexdigest()[:32]}.json"

    def find(self, key: str) -> Link | None:
        link = _read(self._file(key))
        return link if link and link.key == key else None

    def of_table(self, table: str) -> list[Link]:
        found = map(_read, sorted(self._folder.glob("*.json")))
        return [each for each in found if each and each.table == table]

    def add(self, table: str, seat: str | None) -> Link:
        self._keep(link := Link(secrets.token_urlsafe(16), table, seat))
        return link

    def remove(self, link: Link) -> None:
        self._file(link.key).unlink(missing_ok=True)

    def hand_on(self, table: str, successor: str) -> None:
        for link in self.of_table(table):
            self._keep(link._replace(table=successor))

    def _keep(self, link: Link) -> None:
        if not self._folder.is_dir():
            self._folder.mkdir(mode=0o700, parents=True)
            write_safely(self._folder / ".gitignore", "*\n")
        write_safely(self._file(link.key), json.dumps(link))


def _read(path: Path) -> Link | None:
    try:
        match json.loads(path.read_bytes()):
            case [str(key), str(table), str() | None as seat]:
                return Link(key, table, seat)
    except (OSError, ValueError):
        pass
    return None
