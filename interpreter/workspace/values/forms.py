"""Lays out the values that belong to no catalog: settings, starting values, lookups and random tables."""

import re
from collections.abc import Iterator
from pathlib import PurePath

from interpreter.rulebook import outline
from interpreter.source.nodes import Mapping, Node, Scalar, Sequence
from interpreter.workspace.values.cell_text import fits_in_cell, text_of
from interpreter.workspace.values.controls import FORMULA, STEPS, Controls
from interpreter.workspace.values.records import Cell, Control, Form, FormField, ValuePath

# A short comment above a setting heads it and those that follow.
_HEADING = re.compile(r"\s*# (\w[^.:`]{0,40})")


class Forms:
    def __init__(self, root: Node, base: Node | None, controls: Controls) -> None:
        self._root, self._base, self._controls = root, base, controls

    def settings(self) -> Form:
        form, heading, file = Form("settings"), "", None
        for key, node in self._root.pairs_of("settings"):
            path = ("settings", key.text)
            control = self._controls.of_setting(key.text, self._value(self._base or self._root, path))
            field = self._field(path, key, node, control)
            if key.span.file is not file:
                file = key.span.file
                heading = PurePath(file.name).stem
                heading = "General" if heading == "rulebook" else heading
            if key.span.line > 1 and (comment := _HEADING.fullmatch(file.line_text(key.span.line - 1))):
                heading = comment[1]
            form.groups.setdefault("Added by this house rule" if field.is_added else heading, []).append(
                field
            )
        return form

    def starting_values(self) -> Form:
        form = Form("starting-values")
        for kind, above, fields in self._kinds():
            for key, spec in fields.pairs():
                default = None if spec.get("value") else outline.default_of(self._root, spec)
                if default:
                    control = self._controls.of_field(kind, key.text)
                    # Without a stated type, text needs quotes of its own.
                    control = FORMULA if control.sort == "text" and not spec.get("type") else control
                    field = self._field((*above, key.text), key, spec, control)
                    form.groups.setdefault(kind, []).append(field)
        return form

    def lookups(self) -> Form:
        form = Form("lookup-tables")
        for name, table in self._root.pairs_of("lookups"):
            for key, node in table.pairs():
                # A dot would end the key in a house rule's path.
                if "." not in key.text:
                    path = ("lookups", name.text, key.text)
                    control = self._controls.by_looks(self._value(self._base or self._root, path) or node)
                    form.groups.setdefault(name.text, []).append(self._field(path, key, node, control))
        return form

    def random_tables(self) -> Form:
        """The rows of a plain list go by their numbers, from 1."""
        form = Form("random-tables")
        for name, table in self._root.pairs_of("tables"):
            home, fields = ("tables", name.text), form.groups.setdefault(name.text, [])
            result = FORMULA if table.get("gives") else Control("text")
            for part, body in table.pairs():
                if part.text == "roll":
                    fields.append(self._field((*home, "roll"), part, body, FORMULA))
                elif part.text in ("rows", "weights"):
                    control = result if part.text == "rows" else Control("number", least=0)
                    items = enumerate(body.items if isinstance(body, Sequence) else (), 1)
                    for key, node in body.pairs() or [(Scalar(row.span, str(at)), row) for at, row in items]:
                        # A dot would end the key in a house rule's path.
                        own = STEPS if "." in key.text else control
                        fields.append(self._field((*home, part.text, key.text), key, node, own))
        return form

    def _kinds(self) -> Iterator[tuple[str, ValuePath, Node]]:
        if table := self._root.get("table"):
            yield "table", ("table",), table
        for name, kind in self._root.pairs_of("kinds"):
            if fields := kind.get("fields"):
                yield name.text, ("kinds", name.text, "fields"), fields

    def _field(self, path: ValuePath, key: Scalar, spec: Node, control: Control) -> FormField:
        node, before = self._value(self._root, path), self._base and self._value(self._base, path)
        control = control if fits_in_cell(node, control) else STEPS
        cell = Cell(path, control, text_of(node, control), node)
        if before and text_of(before, control) != cell.text:
            cell.base_text = text_of(before, control)
        return FormField(key.text, spec.text_of("text"), key.span, cell, bool(self._base) and not before)

    @staticmethod
    def _value(root: Node, path: ValuePath) -> Node | None:
        if rows := listed_rows(root, path):
            return next(iter(rows.items[int(path[-1]) - 1 :]), None)
        node = outline.node_at(root, *path)
        return node.get(value_key(path)) if isinstance(node, Mapping) else node


def listed_rows(root: Node, path: ValuePath) -> Sequence | None:
    """The plain list that the path names a row of, if it does."""
    rows = outline.node_at(root, *path[:-1]) if path[0] == "tables" and path[-1].isdecimal() else None
    return rows if isinstance(rows, Sequence) else None


def value_key(path: ValuePath) -> str:
    """Where the long form of a setting or a field has its value."""
    return "value" if path[0] == "settings" else "default"
