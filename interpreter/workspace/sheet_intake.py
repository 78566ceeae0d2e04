"""Works out how a sheet that a user hands over would join a book or a house rule."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from interpreter.rulebook import outline
from interpreter.rulebook.sheets.catalog_choice import best_fitting, catalog_named
from interpreter.rulebook.sheets.columns import RULE_KEYS, Headers, catalog_kinds
from interpreter.rulebook.sheets.names import id_from_name
from interpreter.rulebook.sheets.reading import IncludedSheet, Sheets
from interpreter.rulebook.sheets.tables import ROWS_ABOVE_HEADER, tables_of
from interpreter.source.diagnostics import Report
from interpreter.source.grids import Cell, Grid
from interpreter.source.nodes import Mapping as MappingNode
from interpreter.source.nodes import Node, Scalar
from interpreter.source.trees import plain
from interpreter.source.yaml_values import InlineDict, InlineList

# What may be done with an unknown column, besides giving it the name of a field.
IGNORE, DECLARE = "-", "+"
_NOT_OFFERED = ("id", "entry id", "name", "is", "holds", *RULE_KEYS)


@dataclass
class UnknownColumn:
    header: str
    use: str
    # The default with which it would be declared.
    default: str


@dataclass
class Part:
    """A CSV file or a tab. Without a `catalog` it is left out."""

    tab: str
    catalog: str
    rows: int = 0
    unknown: list[UnknownColumn] = field(default_factory=list)
    # The fields that no column fills.
    free: list[str] = field(default_factory=list)


@dataclass
class Effect:
    """The names of a catalog's entries."""

    catalog: str
    added: list[str]
    changed: list[str]
    removed: list[str]


def parts_of(root: Node, name: str, sheets: Sheets, choices: Mapping[str, Any]) -> list[Part]:
    """`choices` may hold, by tab, a `catalog` and the uses of `columns`. The rest is guessed."""
    grids = [grid for grid in sheets.grids if grid.rows]
    parts = []
    for grid in grids:
        chosen = choices.get(grid.tab, {})
        titles = [grid.tab, Path(name).stem] if len(grids) == 1 else [grid.tab]
        part = Part(grid.tab, chosen["catalog"] if "catalog" in chosen else _guess(root, grid, titles))
        if part.catalog in catalog_kinds(root):
            _survey(root, grid, part, chosen.get("columns", {}))
        parts.append(part)
    return parts


def _guess(root: Node, grid: Grid, titles: list[str]) -> str:
    if named := next(filter(None, (catalog_named(root, title) for title in titles)), None):
        return named
    rows = [[cell.text for cell in row] for row in grid.rows[: ROWS_ABOVE_HEADER + 1]]
    return "" if grid.is_hidden else best_fitting(root, rows) or ""


def _survey(root: Node, grid: Grid, part: Part, uses: Mapping[str, str]) -> None:
    place = grid.rows[0][0].span
    item = MappingNode(place)
    item.put(Scalar(place, "catalog"), Scalar(place, part.catalog))
    for table in tables_of(root, IncludedSheet(Sheets(place, [grid]), Scalar(place, ""), item), Report()):
        known = list(table.headers.values())
        at = next(at for at, row in enumerate(grid.rows) if known[0] in row)
        part.rows = len(table.rows)
        part.free = [
            key for key in Headers(root, table.kind).keys if key not in (*table.headers, *_NOT_OFFERED)
        ]
        for cell in grid.rows[at]:
            if cell.text and cell not in known:
                use = uses.get(cell.text, IGNORE)
                below = [row[cell.column - 1] for row in grid.rows[at + 1 :] if len(row) >= cell.column]
                use = use if use in (DECLARE, *part.free) else IGNORE
                part.unknown.append(UnknownColumn(cell.text, use, _default_for(below)))


def _default_for(cells: list[Cell]) -> str:
    texts = {cell.text.lower() for cell in cells} - {""}
    if texts and all(re.fullmatch(r"[-+]?\d+([.,]\d+)?|\d*d\d+ *([-+] *\d+)?", text) for text in texts):
        return "0"
    return "no" if texts and texts <= {"true", "false", "yes", "no"} else '""'


def include_items(root: Node, name: str, parts: Sequence[Part]) -> list[Any]:
    """The shortest items of `include` that say what was chosen."""
    items: list[Any] = []
    for part in parts:
        item = InlineDict(file=name)
        if len(parts) > 1:
            item["tab"] = part.tab
        if catalog_named(root, part.tab or Path(name).stem) != part.catalog:
            item["catalog"] = part.catalog
        if renamed := {each.header: each.use for each in part.unknown if each.use not in (IGNORE, DECLARE)}:
            item["columns"] = InlineDict(renamed)
        if ignored := [each.header for each in part.unknown if each.use == IGNORE]:
            item["ignore"] = InlineList(ignored)
        items += [item] if part.catalog else []
    is_plain = len(items) == len(parts) and all(item.keys() <= {"file", "tab"} for item in items)
    return [name] if items and is_plain else items


def new_fields(root: Node, parts: Sequence[Part]) -> dict[tuple[str, ...], str]:
    """The path and the default of each field that is to be declared."""
    kinds = catalog_kinds(root)
    return {
        ("kinds", kinds[part.catalog], "fields", id_from_name(each.header)): each.default
        for part in parts
        for each in part.unknown
        if each.use == DECLARE
    }


def effects_between(before: Node, after: Node) -> list[Effect]:
    old_catalogs, effects = outline.catalogs(before), []
    for catalog, (_, entries) in outline.catalogs(after).items():
        old = _by_id(old_catalogs[catalog][1]) if catalog in old_catalogs else {}
        new = _by_id(entries)
        effect = Effect(
            catalog,
            added=[_title(key, new) for key in new if key not in old],
            changed=[_title(key, new) for key in new if key in old and plain(old[key]) != plain(new[key])],
            removed=[_title(key, old) for key in old if key not in new],
        )
        effects += [effect] if effect.added or effect.changed or effect.removed else []
    return effects


def _by_id(entries: Node) -> dict[str, Node]:
    return {key.text: entry for key, entry in entries.pairs()}


def _title(key: str, entries: dict[str, Node]) -> str:
    return entries[key].text_of("name") or key.replace("_", " ").capitalize()
