"""From a file's content to its grids."""

import json
import re
from base64 import b64decode, b64encode
from dataclasses import dataclass, field
from pathlib import PurePath

from interpreter.rulebook.sheets.csv_files import read_csv
from interpreter.source.decoding import decode, file_start
from interpreter.source.diagnostics import InputError, Report
from interpreter.source.grids import Grid
from interpreter.source.nodes import Mapping, Node, Scalar, Sequence
from interpreter.source.reader import parse_yaml
from interpreter.source.spans import SourceFile, Span

CSV_SUFFIXES = (".csv", ".tsv")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".ods")
SHEET_SUFFIXES = (*CSV_SUFFIXES, *WORKBOOK_SUFFIXES)
# A saved game may have any name, also that of a spreadsheet or a pack. It is known by its first words.
SAVE_START = "# A saved game."
_OTHER_WORKBOOKS = (".xls", ".xlsb", ".numbers", ".fods", ".gsheet")
_JSON_TEXT = r'"(?:[^"\\\n]|\\.)*+"?'
_JSON_ESCAPE = r"(?i)\\(?:(ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2})|.)"


@dataclass(eq=False, slots=True)
class Sheets(Node):
    """A whole CSV file or workbook. The text of its span's file is what a save stores: see `content_of`."""

    grids: list[Grid] = field(default_factory=list)


@dataclass(frozen=True)
class IncludedSheet:
    """`content` is a `Sheets` or a list of records. `item` is its name or long form in `include`."""

    content: Node
    file: Scalar
    item: Node
    # The key under which a JSON file has these records. It counts in place of the file's name.
    title: str = ""


def sheets_in(node: Node, file: Scalar, item: Node) -> list[IncludedSheet]:
    """What an included file holds for catalogs. Empty if it holds sections of a book."""
    if isinstance(node, Sheets | Sequence):
        return [IncludedSheet(node, file, item)]
    lists = [
        IncludedSheet(value, file, item, key.text)
        for key, value in node.pairs()
        if isinstance(value, Sequence) and key.text not in ("include", "view", "remove")
    ]
    return lists if file.text.lower().endswith(".json") and len(lists) == len(node.pairs()) else []


def is_workbook(name: str) -> bool:
    return name.lower().endswith(WORKBOOK_SUFFIXES)


def content_of(name: str, stored: str) -> str | bytes:
    """A file's content, from its text in `Sources.texts`. There a workbook is in Base64."""
    if not is_workbook(name):
        return stored
    try:
        return b64decode(stored)
    except ValueError:
        return b""


def _is_tab_separated(content: str | bytes) -> bool:
    """Excel saves such text as .txt, but a book may also include YAML by that name."""
    text = content if isinstance(content, str) else decode("", content, Report())
    return text is None or ("\t" in text and not isinstance(parse_yaml("", text, Report()), Mapping))


def parse_file(name: str, content: str | bytes, report: Report) -> Node | None:
    """Reads a CSV file or a workbook if the name ends like one, and anything else as YAML."""
    is_save = content[: len(SAVE_START)] == (SAVE_START if isinstance(content, str) else SAVE_START.encode())
    suffix = "" if is_save else PurePath(name).suffix.lower()
    try:
        if suffix in CSV_SUFFIXES or (suffix == ".txt" and _is_tab_separated(content)):
            grid = read_csv(name, content)
            return Sheets(Span(grid, 0, 0), [grid])
        if suffix in WORKBOOK_SUFFIXES:
            from interpreter.rulebook.sheets.workbooks import read_workbook

            data = content.encode() if isinstance(content, str) else content
            return Sheets(Span(SourceFile(name, b64encode(data).decode()), 0, 0), read_workbook(name, data))
    except InputError as error:
        report.extend(error.diagnostics)
        return None
    if suffix in _OTHER_WORKBOOKS:
        message = f"A workbook whose name ends in `{suffix}` cannot be read."
        report.error("unreadable-sheet", message, file_start(name), "Save it as .xlsx, .ods or CSV UTF-8.")
        return None
    text = content if isinstance(content, str) else decode(name, content, report)
    if text is None:
        return None
    return parse_yaml(name, re.sub(_JSON_TEXT, _as_yaml_text, text) if suffix == ".json" else text, report)


def _as_yaml_text(written: re.Match[str]) -> str:
    """JSON escapes an emoji as two halves, which YAML refuses. Spaces keep what follows in its place."""

    def whole(escape: re.Match[str]) -> str:
        return "\\U" + format(ord(json.loads(f'"{escape[0].lower()}"')), "08X") if escape[1] else escape[0]

    return re.sub(_JSON_ESCAPE, whole, written[0]).ljust(len(written[0]))
