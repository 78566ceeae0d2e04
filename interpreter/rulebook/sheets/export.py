"""Catalogs as rows that can be included again."""

import json
import re
from dataclasses import dataclass, replace

from interpreter.rulebook import outline
from interpreter.rulebook.sheets.columns import (
    Column,
    catalog_columns,
    catalog_kinds,
    columns_of,
    id_key,
    narrower_kinds,
)
from interpreter.rulebook.sheets.writing import SheetValue, as_number
from interpreter.source.nodes import Mapping, Node, Rewritten, Scalar, Sequence
from interpreter.source.trees import is_null
from interpreter.syntax.literals import TYPED_CONSTANTS


@dataclass(frozen=True)
class CatalogSheet:
    """`rows` begins with the header. `left_out` are the paths of rules, which no cell can hold."""

    name: str
    rows: list[list[SheetValue]]
    left_out: list[str]


def catalog_sheet(root: Node, catalog: str) -> CatalogSheet:
    """An entry's cell is empty where it takes its kind's default."""
    kind = catalog_kinds(root)[catalog]
    entries = outline.catalogs(root).get(catalog, (kind, Node(root.span)))[1].pairs()
    used = {key.text for _, entry in entries for key, _ in entry.pairs()}
    known, ids = catalog_columns(root, kind), id_key(root, kind)
    offered = {ids, "name", "text", *used, *_settable(root, kind)}
    keys = [key for key, column in known.items() if key in offered]
    by_kind = {each: known | columns_of(root, each) for each in narrower_kinds(root, kind)}
    rows, left_out = [], []
    for entry_id, entry in entries:
        columns = by_kind.get(entry.text_of("is"), known)
        row: dict[str, SheetValue] = {}
        for key, value in entry.pairs():
            text = cell_text(value, columns[key.text]) if key.text in columns else None
            if text is None:
                left_out.append(f"{catalog}.{entry_id.text}.{key.text}")
            elif text:
                row[key.text] = _typed(text, columns[key.text])
        rows.append(row | {ids: entry_id.text})
    keys = [key for key in keys if known[key].holds != "steps" or any(key in row for row in rows)]
    return CatalogSheet(catalog, [[*keys], *([row.get(key) for key in keys] for row in rows)], left_out)


def _settable(root: Node, kind: str) -> list[str]:
    """What a new row may want to fill in, though no entry does so yet."""
    fields = outline.members(root, kind, "fields")
    stored = [name for name, field in fields.items() if not field.get("value") and not field.get("resets")]
    return [*stored, *outline.members(root, kind, "procedures")]


def _typed(text: str, column: Column) -> SheetValue:
    if column.holds == "truth" and not column.is_list and text in ("yes", "no"):
        return text == "yes"
    return as_number(text) if column.holds in ("number", "anything") else text


def cell_text(value: Node, column: Column) -> str | None:
    """The value as a cell holds it, in one spelling. None for steps and other rules."""
    if isinstance(value, Scalar):
        return _scalar_text(value, column)
    if column.key == "holds" and isinstance(value, Mapping):
        ratings = [(key.text, cell_text(rating, Column("", "number"))) for key, rating in value.pairs()]
        return "; ".join(f"{name}: {rating}" for name, rating in ratings)
    if not isinstance(value, Sequence) or column.holds == "steps":
        return None
    items = [text for item in value.items if (text := cell_text(item, column)) is not None]
    if len(items) < len(value.items) or not (column.is_list or column.holds == "anything"):
        return None
    if column.holds == "text":
        is_plain = items and all(item and not re.search(r"[,;\n()\[\]]", item) for item in items)
        return "; ".join(items) if is_plain else json.dumps(items, ensure_ascii=False)
    are_names = all(re.fullmatch(r"-?[\w.]+", item) for item in items) and len(items) > 1
    is_plain_list = column.is_list and (
        are_names or column.key == "holds" or len(items) == 1 and items[0].isalnum()
    )
    return "; ".join(items) if items and is_plain_list else f"[{', '.join(items)}]"


def _scalar_text(value: Scalar, column: Column) -> str | None:
    text = value.text.strip()
    if column.holds == "text" and not column.is_list:
        return "" if is_null(value) else text
    if isinstance(value, Rewritten) and value.original and re.search(r"\boriginal\b", text):
        old = cell_text(value.original, replace(column, is_list=False, holds="anything"))
        return old and re.sub(r"\boriginal\b", lambda _: old if old.isalnum() else f"({old})", text)
    if column.holds == "truth" and isinstance(truth := TYPED_CONSTANTS.get(text), bool):
        return "yes" if truth else "no"
    if column.holds != "text" and re.fullmatch(r"-?[0-9]+\.[0-9]+", text):
        return text.rstrip("0").rstrip(".")
    return text
