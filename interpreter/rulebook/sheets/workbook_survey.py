"""Looks through a workbook's XML for what calamine does not tell.

calamine gives an error value and a formula with no stored value as empty cells. It also takes memory for the
whole rectangle round a tab's cells, so the size of that must be known before it reads.
"""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import IO
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from interpreter.source import limits
from interpreter.source.grids import Sort

_REFERENCE = re.compile(r"([A-Z]{1,3})([0-9]+)")


class TooLarge(Exception):
    def __init__(self, tab: str) -> None:
        self.tab = tab


@dataclass
class Survey:
    """One tab. Places are a row and a column, counted from 1."""

    tab: str = ""
    rows: int = 0
    columns: int = 0
    faults: dict[tuple[int, int], tuple[str, Sort]] = field(default_factory=dict)
    # The height of each merged cell.
    merged: dict[tuple[int, int], int] = field(default_factory=dict)

    def reach(self, row: int, column: int) -> None:
        self.rows, self.columns = max(self.rows, row), max(self.columns, column)
        if row > limits.SHEET_ROWS or column > limits.SHEET_COLUMNS:
            raise TooLarge(self.tab)


def survey(archive: ZipFile) -> dict[str, Survey]:
    """By tab. Raises `TooLarge`, or whatever the XML's reader raises."""
    tabs = _ods_tabs(archive) if "content.xml" in archive.namelist() else _xlsx_tabs(archive)
    found, cells = {}, 0
    for tab in tabs:
        found[tab.tab] = tab
        cells += tab.rows * tab.columns + sum(tab.merged.values())
        if cells > limits.WORKBOOK_CELLS:
            raise TooLarge(tab.tab)
    return found


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _attributes(element: Element) -> dict[str, str]:
    """Without their namespaces. Of two with one name the later wins, which is LibreOffice's own."""
    return {_local(name): value for name, value in element.items()}


def _place(reference: str) -> tuple[int, int]:
    found = _REFERENCE.fullmatch(reference.upper())
    if not found:
        raise ValueError(reference)
    letters = enumerate(reversed(found[1]))
    return int(found[2]), sum((ord(letter) - ord("A") + 1) * 26**power for power, letter in letters)


def _xlsx_tabs(archive: ZipFile) -> Iterator[Survey]:
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    parts = {each.attrib["Id"]: posixpath.join("/xl", each.attrib["Target"])[1:] for each in links}
    for sheet in fromstring(archive.read("xl/workbook.xml")).iterfind("{*}sheets/{*}sheet"):
        with archive.open(parts.pop(_attributes(sheet)["id"])) as stream:
            yield _xlsx_tab(Survey(sheet.attrib["name"]), stream)


def _xlsx_tab(found: Survey, stream: IO[bytes]) -> Survey:
    row = 0
    for _, element in iterparse(stream):
        tag = _local(element.tag)
        if tag == "mergeCell":
            first, _, last = element.attrib["ref"].partition(":")
            found.merged[_place(first)] = min(_place(last or first)[0], found.rows) - _place(first)[0] + 1
        elif tag == "row":
            row, column = int(element.get("r", row + 1)), 0
            for cell in element:
                row, column = _place(cell.attrib["r"]) if "r" in cell.attrib else (row, column + 1)
                if inner := {_local(each.tag): each.text or "" for each in cell}:
                    found.reach(row, column)
                if cell.get("t") == "e":
                    found.faults[row, column] = inner.get("v") or "#N/A", "error"
                elif "f" in inner and not _has_value(cell, inner):
                    found.faults[row, column] = "=" + inner["f"], "formula"
            element.clear()
    return found


def _has_value(cell: Element, inner: dict[str, str]) -> bool:
    """A formula may have given an empty text, which looks much like no value."""
    return bool(inner.get("v")) or "is" in inner or (cell.get("t") == "str" and "v" in inner)


def _ods_tabs(archive: ZipFile) -> Iterator[Survey]:
    found, row = Survey(), 1
    with archive.open("content.xml") as stream:
        for event, element in iterparse(stream, ("start", "end")):
            match event, _local(element.tag):
                case "start", "table":
                    found, row = Survey(_attributes(element).get("name", "")), 1
                case "end", "table":
                    yield found
                case "end", "table-row":
                    height = max(1, int(_attributes(element).get("number-rows-repeated", 1)))
                    _ods_row(found, element, row, height)
                    row += height
                    element.clear()


def _ods_row(found: Survey, cells: Element, row: int, height: int) -> None:
    column = 1
    for cell in cells:
        said = _attributes(cell)
        width = max(1, int(said.get("number-columns-repeated", 1)))
        sort, formula = said.get("value-type"), said.get("formula", "")
        if sort or formula:
            found.reach(row + height - 1, column + width - 1)
            found.merged[row, column] = min(int(said.get("number-rows-spanned", 0)), limits.SHEET_ROWS)
        if sort == "error":
            found.faults[row, column] = "".join(cell.itertext()).strip() or "#N/A", "error"
        elif formula and not sort and not len(cell):
            found.faults[row, column] = "=" + formula.partition("=")[2], "formula"
        column += width
