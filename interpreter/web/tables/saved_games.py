"""Finds the saved games of the served folder, by their first lines and without playing them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from interpreter.rulebook.bundled import MAIN_FILE, bundled_root
from interpreter.rulebook.files import Files
from interpreter.rulebook.locations import SUFFIXES, find_book, find_house_rule, real
from interpreter.scenarios.references import References
from interpreter.source import limits
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import Node, Scalar
from interpreter.source.plain_text import one_line
from interpreter.source.reader import parse_yaml
from interpreter.web.folder import Folder
from interpreter.web.replies import Record, RequestRefused

_HEAD_BYTES = 8_000
_HEAD = re.compile(r"(?ms)\A.*?^save:.*?^scenarios:[^\n]*\n[^\n]*\n")


class SavedGame(NamedTuple):
    """`head` is the file as far as its title, and `project` the main file of its game or house rule."""

    path: Path
    head: Node
    project: Path | None


def references_to(project: Path) -> References:
    """A bundled game goes by its name, which holds on any machine."""
    if not project.is_relative_to(bundled_root()):
        return References(project)
    book, *inside = project.relative_to(bundled_root()).parts
    return References(book, () if inside == [MAIN_FILE] else (Path(inside[1]).stem,))


def saved_game(path: Path, files: Files) -> SavedGame | None:
    try:
        with path.open("rb") as stream:
            found = _HEAD.match(stream.read(_HEAD_BYTES).decode("utf-8-sig", errors="replace"))
    except OSError:
        return None
    head = found and parse_yaml(path.name, found[0].replace("\r\n", "\n"), Report())
    if not head:
        return None
    named, rules = head.get("rulebook"), head.scalars_of("with")
    project = find_book(named, Report(), path, files) if isinstance(named, Scalar) else None
    if project and rules:
        project = find_house_rule(rules[-1], real(project).parent, Report(), path, files)
    return SavedGame(path, head, project and real(project))


def saved_game_at(folder: Folder, table: str, files: Files) -> SavedGame:
    path = folder.writable(table)
    if not path.is_file():
        raise RequestRefused(f"There is no `{table}`. It may have been moved or deleted.")
    if (found := saved_game(path, files)) is None:
        raise RequestRefused(f"`{table}` is not a saved game.")
    return found


def saves_of(folder: Folder, project: Path, files: Files) -> list[Record]:
    """Newest first."""
    found = []
    for path in files_near(folder, project):
        with suppress(RequestRefused, OSError):
            save = saved_game_at(folder, folder.id_of(path), files)
            if save.project == project:
                found.append(_summary(folder, save))
    return sorted(found, key=lambda each: each["when"], reverse=True)


def files_near(folder: Folder, project: Path) -> Iterator[Path]:
    """The YAML files in the folder, in the folders inside it, and beside the project."""
    places = (*folder.root.glob("*"), *folder.root.glob("*/*"), *project.parent.glob("*"))
    return iter({real(each) for each in places if each.suffix in SUFFIXES})


def _summary(folder: Folder, save: SavedGame) -> Record:
    with save.path.open("rb") as stream:
        steps = stream.read(limits.SAVE_BYTES).partition(b"\nrules:")[0]
    titles = [title.text for title, _ in save.head.pairs_of("scenarios")]
    note = save.head.get("save")
    return {
        "file": folder.id_of(save.path),
        "title": one_line(titles[0]) if titles else save.path.stem,
        "when": datetime.fromtimestamp(save.path.stat().st_mtime, UTC).isoformat(timespec="milliseconds"),
        "moves": len(re.findall(rb"(?m)^ {6}- \{?(?:do|run): ", steps)),
        # Earlier saves have no `over`.
        "isOver": bool((note and note.get("over")) or re.search(rb"(?m)^ {6,8}ending: ", steps)),
    }
