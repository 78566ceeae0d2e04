"""The files of a new game or house rule, by their names within the new folder."""

import json
import os
import re
from collections.abc import Container
from pathlib import Path, PurePosixPath

from interpreter.rulebook import outline
from interpreter.rulebook.bundled import HOUSE_RULE_FILE, MAIN_FILE
from interpreter.rulebook.editor_schemas import DOCUMENTS, schema_text
from interpreter.rulebook.files import Content, Files
from interpreter.rulebook.locations import joined, real
from interpreter.rulebook.sheets.reading import Sheets
from interpreter.rulebook.sources import Sources
from interpreter.source.decoding import decode, display_name
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import Node, Scalar, Sequence
from interpreter.source.reader import parse_yaml

SCHEMA_FOLDER = ".schemas"
_POINTER = "# yaml-language-server: $schema="
# A book's folders, each with the schema of its files.
_SHELVES = {
    "scenarios": "scenario",
    "odds": "scenario",
    "house-rules": "house-rule",
    "templates": "house-rule",
    "lang": "",
}

_BARE_HOUSE_RULE = """\
# A house rule lists what differs from a game. Whatever follows a # is a comment.
extends: game
name: title
"""
_HOUSE_RULE = """\
# A house rule lists what differs from a book. Whatever follows a # is a comment.
# Change something and save. Then, in this folder:
#   rulebrew validate .              finds mistakes
#   rulebrew run .                   plays scenarios.yaml
#   rulebrew run {file}     plays the book's own scenarios, to show what your rule upsets
#   rulebrew show {file}    lists what there is to change
extends: {extends}
name: {title}
text: Say here what this changes, and why.

# Each line is the path to a part of the book, and its new value.
change:
  {path}: {value}    # as in the book; try another

# To use one of these, take away its # marks and put in names from the book.
# add:
#   settings.my_number: 3
# insert:
#   actions.NAME.do:
#     steps:
#       - say: "Well done, {{actor}}"
# remove:
#   - actions.NAME
"""
_SCENARIOS = """\
# A scenario says who does what and how the dice fall, and then what must be true.
# When you change the house rule, make this one expect the new value.
rulebook: {file}
scenarios:
  The house rule is in force:
    steps:
      - expect: {expected}
"""


def schema_files(root: Node | None) -> dict[str, str]:
    return {f"{SCHEMA_FOLDER}/{document}.schema.json": schema_text(document, root) for document in DOCUMENTS}


def _pointing(name: str, document: str, text: str) -> str:
    """The text with a first line that shows an editor its schema."""
    text = re.sub(rf"\A{re.escape(_POINTER)}.*\n", "", text)
    up = "../" * (len(PurePosixPath(name).parts) - 1) or "./"
    return f"{_POINTER}{up}{SCHEMA_FOLDER}/{document}.schema.json\n{text}" if document else text


def _written(text: str) -> str:
    """Any text as a YAML value."""
    if re.fullmatch(r"[\w.][\w ./-]*\w|\w", text):
        return text
    return json.dumps("".join(each if each.isprintable() else " " for each in text), ensure_ascii=False)


def _title(folder: Path) -> str:
    words = re.sub(r"[-_{}\s]+", " ", real(folder).name).strip() or "Untitled"
    return _written(words[0].upper() + words[1:])


def _with_value(text: str, key: str, value: str, only_if: str | None = None) -> str:
    """Replaces one top-level value, and leaves the comments and the layout as they are."""
    document = parse_yaml("", text, Report())
    old = document.get(key) if document else None
    if not isinstance(old, Scalar) or "\n" in old.span.text or only_if not in (None, old.text):
        return text
    return f"{text[: old.span.start]}{'' if old.span.text else ' '}{value}{text[old.span.end :]}"


def copy_of_book(sources: Sources, folder: Path, report: Report, title: str = "") -> dict[str, str | bytes]:
    """Without a `title`, the copy is named after its folder."""
    assert sources.folder is not None
    (_, main), *included = sources.texts.items()
    texts = {
        MAIN_FILE: _with_value(main, "name", _written(title) if title else _title(folder)),
        **dict(included),
    }
    files: dict[str, str | bytes] = {}
    disk = Files()
    for name, text in texts.items():
        files[name] = _sheet(sources.folder / name) or _pointing(name, "rulebook", text)
    for shelf, document in _SHELVES.items():
        for path in disk.yaml_below(sources.folder / shelf):
            name = path.relative_to(sources.folder).as_posix()
            inside = real(path).is_relative_to(sources.folder)
            content = disk.content(path, report) if inside and name not in files else None
            if isinstance(content, bytes) and (decoded := decode(display_name(path), content, report)):
                text = decoded
                # A file that names its book must now name the copy.
                home = "/".join([".."] * name.count("/"))
                for key in ("rulebook", "extends"):
                    text = _with_value(text, key, home, only_if=sources.folder.name)
                files[name] = _pointing(name, document, text)
                if document == "house-rule":
                    files |= included_by(path, sources.folder, files)
    return {**files, **schema_files(sources.root)}


def _sheet(path: Path) -> Content | None:
    """The bytes of a sheet or a list of records, which must be copied just as they are."""
    is_sheet = isinstance(Files().glance(path), Sheets | Sequence)
    return Files().content(path, Report()) if is_sheet else None


def included_by(
    rule: Path, home: Path, known: Container[str] = (), files: Files | None = None
) -> dict[str, str | bytes]:
    """The files that a house rule includes, by their names within `home`."""
    files = files or Files()
    found: dict[str, str | bytes] = {}
    waiting = [rule]
    while waiting:
        document = files.glance(file := waiting.pop())
        for item in document.items_of("include") if document else ():
            written = item.get("file") or item
            path = real(joined(file.parent, written.text)) if isinstance(written, Scalar) else home
            name = path.relative_to(home).as_posix() if home in path.parents else ""
            if name and name not in found and name not in known and (data := files.content(path, Report())):
                found[name] = data
                waiting.append(path)
    return found


def _reference(book: str | Path, folder: Path) -> str:
    """How a file in the folder names a bundled game or a path."""
    if isinstance(book, str):
        return _written(book)
    try:
        return _written(Path(os.path.relpath(real(book), real(folder))).as_posix())
    except ValueError:  # On Windows no relative path leads to another drive.
        return _written(real(book).as_posix())


def empty_book(title: str) -> str:
    return f"format: 1\nname: {_written(title)}\n"


def titled_house_rule(title: str, book: str | Path, folder: Path) -> str:
    """A house rule with no changes, under this title and over this book."""
    return _with_value(
        _with_value(_BARE_HOUSE_RULE, "extends", _reference(book, folder)), "name", _written(title)
    )


def from_template(
    template: Path, book: str | Path, folder: Path, files: Files, title: str = ""
) -> dict[str, str | bytes]:
    """A copy of a house rule, with what it includes. Without a `title`, it is named after its folder."""
    text = _with_value(
        _pointing(HOUSE_RULE_FILE, "", files.text(template)), "extends", _reference(book, folder)
    )
    rule = _with_value(text, "name", _written(title) if title else _title(folder))
    return {HOUSE_RULE_FILE: rule, **included_by(template, template.parent, files=files)}


def house_rule_over(sources: Sources, book: str | Path, folder: Path) -> dict[str, str]:
    """`book` is a bundled name or a path. The rule changes nothing yet, so every scenario still passes."""
    path, value = next(
        iter(_numbers(sources.root)), ("name", _written(sources.root.text_of("name") or "Untitled"))
    )
    expected = "count(players) >= 1" if path == "name" else f"{path} == {value}"
    rule = _HOUSE_RULE.format(
        file=HOUSE_RULE_FILE, extends=_reference(book, folder), title=_title(folder), path=path, value=value
    )
    scenarios = _SCENARIOS.format(file=HOUSE_RULE_FILE, expected=expected)
    return {
        HOUSE_RULE_FILE: _pointing(HOUSE_RULE_FILE, "house-rule", rule),
        "scenarios.yaml": _pointing("scenarios.yaml", "scenario", scenarios),
    } | schema_files(sources.root)


def _numbers(root: Node) -> list[tuple[str, str]]:
    """The plain numbers of a book, each by a path that is also an expression for it."""
    found = [(f"settings.{name.text}", node.get("value") or node) for name, node in root.pairs_of("settings")]
    for catalog, (kind, entries) in outline.catalogs(root).items():
        fields = outline.members(root, kind, "fields")
        for name, entry in entries.pairs():
            found += [
                (f"{catalog}.{name.text}.{key.text}", node)
                for key, node in entry.pairs()
                if key.text in fields
            ]
    return [(path, node.text) for path, node in found if isinstance(node, Scalar) and node.text.isdecimal()]
