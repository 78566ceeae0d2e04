"""Lays a catalog out in rows and columns."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from interpreter.rulebook import outline
from interpreter.rulebook.sheets.columns import narrower_kinds
from interpreter.source.nodes import Mapping, Node, Scalar
from interpreter.workspace.values.cell_text import fits_in_cell, text_of
from interpreter.workspace.values.controls import AMOUNT, PLAIN_TEXT, STEPS, Controls
from interpreter.workspace.values.records import Cell, Column, Control, Grid, Row, ValuePath

_RULE_KEYS = ("actions", "modifiers", "triggers")
_FIRST_KEYS, _LAST_KEYS = ("name", "is"), ("holds", *_RULE_KEYS, "text")
_TEXTS = {
    "is": "The kind of thing that it is.",
    "copies": "How many of it the catalog holds.",
    "holds": "What it has from the start.",
}
_LITERAL = re.compile(r"-?[\w.]*")


@dataclass(frozen=True)
class Member:
    """A key that the entries of a kind may have."""

    control: Control
    text: str = ""
    default: Node | None = None
    is_required: bool = False

    @cached_property
    def default_text(self) -> str:
        return text_of(self.default, self.control)


@dataclass
class Catalogs:
    """The catalogs of one merged tree."""

    root: Node
    controls: Controls
    _members: dict[tuple[str, str], dict[str, Member]] = field(default_factory=dict)

    def grid(self, name: str, base: "Catalogs | None") -> Grid:
        kind, entries = outline.catalogs(self.root)[name]
        path = (name,) if entries is self.root.get(name) else ("catalogs", name, "entries")
        rows = self._rows(name, path)
        if base:
            rows = _compared(rows, base._rows(name, path))
        catalog, declared = (
            outline.node_at(self.root, *each) or Node(self.root.span)
            for each in (("catalogs", name), ("kinds", kind))
        )
        text, label = catalog.text_of("text") or declared.text_of("text"), declared.text_of("name", kind)
        return Grid(name, text, label.replace("_", " "), path, self._columns(kind, rows), rows)

    def members(self, catalog_kind: str, kind: str) -> dict[str, Member]:
        """For an entry of the catalog whose `is` says `kind`, which may be wrong or empty."""
        kind = kind if outline.node_at(self.root, "kinds", kind) else catalog_kind
        if (catalog_kind, kind) not in self._members:
            self._members[catalog_kind, kind] = self._read_members(catalog_kind, kind)
        return self._members[catalog_kind, kind]

    def _read_members(self, catalog_kind: str, kind: str) -> dict[str, Member]:
        root, lineage = self.root, outline.lineage(self.root, kind)
        found = {"name": Member(PLAIN_TEXT)}
        kinds = narrower_kinds(root, catalog_kind)
        if len(kinds) > 1:
            control = Control(
                "choice", options=tuple((each, "") for each in kinds), names=("kind", catalog_kind)
            )
            found["is"] = Member(control, _TEXTS["is"], Scalar(root.span, catalog_kind))
        for declared in (outline.node_at(root, "kinds", each) or root for each in lineage):
            for key, spec in declared.pairs_of("fields"):
                if not spec.get("value"):
                    default, earlier = outline.default_of(root, spec), found.get(key.text)
                    typed = spec.text if isinstance(spec, Scalar) else spec.text_of("type")
                    may_be_empty = typed.startswith(("list ", "deck ")) or typed.endswith(" or nothing")
                    text = spec.text_of("text") or (earlier.text if earlier else "")
                    control = self.controls.of_field(kind, key.text)
                    found[key.text] = Member(control, text, default, not default and not may_be_empty)
            for key, spec in declared.pairs_of("procedures"):
                earlier = found.get(key.text)
                gives_number = spec.text_of("gives") == "number" and not spec.get("of")
                control = earlier.control if earlier else AMOUNT if gives_number else STEPS
                default = spec.get("do") if isinstance(spec, Mapping) else spec
                found[key.text] = Member(
                    control, spec.text_of("text"), default, control is AMOUNT and not default
                )
        found.setdefault("copies", Member(Control("number"), _TEXTS["copies"], Scalar(root.span, "1")))
        found["holds"] = Member(self.controls.of_holdings(lineage), _TEXTS["holds"])
        return found | dict.fromkeys(_RULE_KEYS, Member(STEPS)) | {"text": Member(PLAIN_TEXT)}

    def _rows(self, name: str, path: ValuePath) -> list[Row]:
        catalog_kind, entries = outline.catalogs(self.root).get(name, ("", None))
        rows = []
        for key, entry in entries.pairs() if entries else ():
            members = self.members(catalog_kind, entry.text_of("is"))
            cells = {
                column: _cell((*path, key.text, column), member, entry.get(column))
                for column, member in members.items()
            }
            if cells["name"].node is None:
                cells["name"].text = key.text.replace("_", " ")
            rows.append(Row(name, key.text, cells["name"].text, key.span, "", cells))
        return rows

    def _columns(self, kind: str, rows: list[Row]) -> list[Column]:
        members = dict(self.members(kind, kind))
        for own in dict.fromkeys(row.cells["is"].text for row in rows if "is" in row.cells):
            members = members | self.members(kind, own) | members
        used = {"name", *(key for key, member in members.items() if member.is_required)}
        used |= {key for row in rows for key, cell in row.cells.items() if cell.node or cell.base_text}
        keys = sorted(
            members, key=lambda key: _LAST_KEYS.index(key) if key in _LAST_KEYS else -1 - (key in _FIRST_KEYS)
        )
        return [
            Column(key, members[key].text, members[key].control, key not in used)
            for key in keys
            if key in used or members[key].control is not STEPS
        ]


def _cell(path: ValuePath, member: Member, node: Node | None) -> Cell:
    control = member.control if fits_in_cell(node, member.control) else STEPS
    text = text_of(node, control) if node else member.default_text
    is_computed = node is None and control.sort != "text" and not _is_literal(text, control)
    return Cell(
        path,
        control,
        text,
        node,
        is_computed=is_computed,
        is_missing=not node and member.is_required,
        default_text=member.default_text,
    )


def _is_literal(text: str, control: Control) -> bool:
    if control.sort in ("number", "amount"):
        return not re.search("[a-ce-zA-Z]", text)
    return control.is_list or bool(_LITERAL.fullmatch(text))


def _compared(rows: list[Row], base_rows: list[Row]) -> list[Row]:
    """Marks what differs, and puts removed rows back in their places."""
    now = {row.id: row for row in rows}
    for before in base_rows:
        row = now.get(before.id)
        if row is None:
            before.state = "removed"
            continue
        for key, cell in row.cells.items():
            old = before.cells.get(key)
            old_text = old.text if old else ""
            # A default that changed is marked where it is declared.
            if (cell.node or (old and old.node)) and cell.text != old_text:
                cell.base_text, row.state = old_text, "changed"
    known = {row.id for row in base_rows}
    added = [row for row in rows if row.id not in known]
    for row in added:
        row.state = "added"
    return [now.get(row.id, row) for row in base_rows] + added
