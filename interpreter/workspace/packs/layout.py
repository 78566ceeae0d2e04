"""Gives each file its place in a pack."""

import os
import posixpath
import unicodedata
from itertools import count
from pathlib import Path

from interpreter.rulebook.bundled import HOUSE_RULE_FILE, MAIN_FILE, bundled_names
from interpreter.scenarios import is_scenario_file
from interpreter.workspace.packs.contents import Contents


def places_of(contents: Contents, top: Path | None) -> dict[Path, str]:
    """The folders of books and house rules keep their insides, since `include` counts on that.

    The folder of `top` becomes the pack's own, and the file gets its usual name. Where that cannot be, or
    without a `top`, no file has that name. The other folders are named for what they hold, not as on this
    machine.
    """
    owners = [*contents.books, *contents.house_rules]
    folders = dict.fromkeys(each.parent for each in owners)
    homes = [each for each in folders if not any(outer in folders for outer in each.parents)]
    usual = MAIN_FILE if top in contents.books else HOUSE_RULE_FILE
    if top and top in contents.books:
        homes = [top.parent, *(each for each in homes if each != top.parent)]
    elif top and top.parent not in homes:
        top = None
    if top and any(top.with_name(name) in contents.files.keys() - {top} for name in (MAIN_FILE, usual)):
        top = None
    inner = {}
    for path in contents.files:
        whole = Path(os.path.abspath(path))
        home = next(each for each in homes if each in whole.parents)
        inner[path] = home, unicodedata.normalize("NFC", whole.relative_to(home).as_posix())
    taken = {name.partition("/")[0].casefold() for home, name in inner.values() if top and home == top.parent}
    prefixes = {top.parent: ""} if top else {}
    for home in homes:
        if home not in prefixes:
            stem = "game" if any(book.parent == home for book in contents.books) else "rules"
            prefixes[home] = _unused(stem, taken)
    places = {path: posixpath.join(prefixes[home], name) for path, (home, name) in inner.items()}
    if top:
        if top.name != usual == HOUSE_RULE_FILE:
            _shelve_scenarios(contents, places)
        places[top] = usual
    return places


def _unused(stem: str, taken: set[str]) -> str:
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    taken.add(name := next(each for each in names if each not in taken and each not in bundled_names()))
    return name


def _shelve_scenarios(contents: Contents, places: dict[Path, str]) -> None:
    """`run` on a house rule's file plays its book's scenarios, but on a folder those at the top."""
    for path, name in places.items():
        shelved = f"scenarios/{name}"
        if "/" not in name and is_scenario_file(path, contents.disk) and shelved not in places.values():
            places[path] = shelved
