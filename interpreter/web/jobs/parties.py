"""Takes a party out of a game at the table, and lists those that could join a new one."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from interpreter.game import Book
from interpreter.scenarios.parties.fitting import entry_named
from interpreter.scenarios.parties.members import players_figures
from interpreter.scenarios.parties.reading import read_party
from interpreter.scenarios.parties.writing import party_file
from interpreter.session import Request as GameRequest
from interpreter.session import open_game
from interpreter.source.atomic_writes import write_safely
from interpreter.source.diagnostics import InputError
from interpreter.source.nodes import Node
from interpreter.source.plain_text import one_line
from interpreter.web.jobs.request import Request, job
from interpreter.web.replies import Record, RequestRefused
from interpreter.web.tables.saved_games import files_near, saved_game_at

_HEAD_BYTES = 2_000
_THINGS = re.compile(rb"(?m)^things:")


@job
def take(request: Request, table: str) -> Record:
    """Writes the players' figures to a new file beside the save."""
    save = saved_game_at(request.folder, table, request.files).path
    game = open_game(GameRequest(str(save))).timeline.game
    if not (figures := players_figures(game)):
        raise RequestRefused("The players have no figures in this game.")
    text, left_out = party_file(game, figures)
    path = request.folder.unused_name(f"{save.stem}-party", ".yaml", save.parent)
    write_safely(path, text)
    return {"file": request.folder.id_of(path), "note": " ".join(left_out)}


@job
def listing(request: Request) -> list[Record]:
    """The folder's parties whose figures are of kinds that the open game has, newest first."""
    found = []
    for path in files_near(request.folder, request.project):
        with suppress(OSError, InputError, RequestRefused):
            file = request.folder.id_of(path)
            party = _party_in(request.folder.writable(file))
            if party and (names := list(_names(party, request.book))):
                record = {"file": file, "names": names, "players": int(party.text_of("players", "0"))}
                found.append((path.stat().st_mtime, record))
    return [record for _, record in sorted(found, key=lambda each: each[0], reverse=True)]


def _party_in(path: Path) -> Node | None:
    with path.open("rb") as stream:
        looks_like_one = _THINGS.search(stream.read(_HEAD_BYTES))
    return read_party(path) if looks_like_one else None


def _names(party: Node, book: Book) -> Iterator[str]:
    held = {each for _, sheet in party.pairs_of("things") for each in sheet.texts_of("holds")}
    for name, sheet in party.pairs_of("things"):
        made_of = sheet.text_of("is")
        if name.text not in held and (made_of in book.rules.kinds or entry_named(book, made_of)):
            yield one_line(sheet.text_of("name", name.text))
