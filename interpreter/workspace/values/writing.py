"""Makes the new texts of the files when values are changed."""

import re
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Any

from interpreter.rulebook import outline
from interpreter.rulebook.house_rule_edits import HouseRuleEditor
from interpreter.source.nodes import Mapping, Node
from interpreter.source.spans import Span
from interpreter.source.trees import plain
from interpreter.source.yaml_edits import NotEditable, YamlEditor
from interpreter.source.yaml_values import InlineDict, as_read
from interpreter.workspace.values.cell_text import text_of, value_of
from interpreter.workspace.values.forms import value_key
from interpreter.workspace.values.grids import Member
from interpreter.workspace.values.reading import Values
from interpreter.workspace.values.records import Cell, Grid, Row, ValuePath

_LONGEST_INLINE_ENTRY = 90


class ValueWriter:
    """A house rule takes every change. In a game, a change goes to the file that holds the value.

    Every method may raise `NotEditable`.
    """

    def __init__(self, values: Values, read: Callable[[Path], str]) -> None:
        if not values.check.is_current:
            raise NotEditable("A file has a mistake that keeps it from being read. Mend that first.")
        self.values, self._read = values, read
        self._rule = HouseRuleEditor(read(values.file)) if values.is_house_rule else None
        self._editors: dict[Path, YamlEditor] = {}
        self._rows: dict[str, dict[str, Row]] = {}
        self._taken: set[str] = set()

    def texts(self) -> dict[Path, str]:
        """The files that change."""
        editors: dict[Path, Any] = {self.values.file: self._rule} if self._rule else self._editors
        after = {path: editor.text() for path, editor in editors.items()}
        return {path: text for path, text in after.items() if text != self._read(path)}

    def row(self, catalog: str, id: str) -> Row:
        if catalog not in self._rows:
            self._rows[catalog] = {each.id: each for each in self.grid(catalog).rows}
        if id not in self._rows[catalog]:
            raise NotEditable(f"`{id}` is no longer there.")
        return self._rows[catalog][id]

    def grid(self, catalog: str) -> Grid:
        if catalog not in self.values.catalog_names:
            raise NotEditable(f"`{catalog}` is no longer there.")
        return self.values.grid(catalog)

    def set_field(self, path: ValuePath, typed: str) -> None:
        """For a value of a form."""
        fields = (field for form in self.values.forms for group in form.groups.values() for field in group)
        field = next((each for each in fields if each.cell.path == path), None)
        if field is None:
            raise NotEditable(f"`{path[-1]}` is no longer there.")
        cell, inner = field.cell, (*path, value_key(path))
        if not typed.strip() and not cell.control.is_list:
            raise NotEditable("This needs a value.")
        value = value_of(typed, cell.control)
        if self._rule is None:
            editor = self._editor(field.span)
            editor.set(inner if isinstance(editor.get(path), dict) else path, value)
            return
        is_long = isinstance(self._rule.written(path), dict) or self._rule.written(inner) is not None
        base = self._base(inner) or self._base(path)
        self._change(inner if is_long else path, value, cell, base)

    def set_cell(self, row: Row, column: str, typed: str) -> None:
        """Empty text gives the cell its default."""
        cell, typed = row.cells.get(column), typed.strip()
        if cell is None or cell.control.sort == "steps" or row.state == "removed" or typed == cell.text:
            return
        if not typed:
            self._clear(row, cell)
        elif self._rule is None:
            self._editor(row.span).set(cell.path, value_of(typed, cell.control))
        else:
            self._change(cell.path, value_of(typed, cell.control), cell, self._base(cell.path))

    def add_row(self, catalog: str, typed: dict[str, str], with_first_values: bool = False) -> str:
        """Gives the new entry's id. `with_first_values` fills in what the kind requires."""
        grid, kind = self.grid(catalog), outline.catalogs(self.values.root)[catalog][0]
        members = self.values.catalogs.members(kind, kind)
        if typed.get("is", "").strip() and "is" in members:
            narrow = value_of(typed["is"], members["is"].control)
            members = self.values.catalogs.members(
                kind, narrow if outline.lineage(self.values.root, narrow) else kind
            )
        entry = {}
        for key, member in members.items():
            text = typed.get(key, "").strip() or (_first_value(member) if with_first_values else "")
            if text and member.control.sort != "steps" and text != text_of(member.default, member.control):
                entry[key] = value_of(text, member.control)
        id = self._free_id(typed.get("name", ""), kind)
        value = InlineDict(entry) if len(str(entry)) <= _LONGEST_INLINE_ENTRY else entry
        if self._rule:
            self._rule.add((*grid.path, id), value)
        else:
            section = outline.node_at(self.values.root, *grid.path[:2]) or self.values.root
            spans = [row.span for row in grid.rows if row.span.file.is_yaml]
            self._editor(spans[-1] if spans else section.span).set((*grid.path, id), value)
        return id

    def remove_row(self, catalog: str, id: str) -> None:
        row, path = self.row(catalog, id), (*self.grid(catalog).path, id)
        if self._rule is None:
            self._editor(row.span).remove(path)
        elif row.state != "removed":
            self._rule.remove(path)

    def put_back(self, path: ValuePath) -> None:
        """Makes a setting, a cell or a row what it is without the house rule."""
        if self._rule is None:
            return
        base = self._base(path)
        if not self._rule.is_inside_own_part(path):
            is_long = isinstance(base, Mapping) and path[0] in ("settings", "table", "kinds")
            has_own_line = self._rule.written(path) is not None
            self._rule.restore((*path, value_key(path)) if is_long and not has_own_line else path)
        elif base:
            self._rule.change(path, plain(base))
        else:
            self._rule.remove(path)

    def _change(self, path: ValuePath, value: Any, cell: Cell, base: Node | None) -> None:
        assert self._rule
        was = cell.text if cell.base_text is None else cell.base_text
        is_as_before = as_read(value) == as_read(value_of(was, cell.control))
        is_known = base is not None or (cell.node is None or cell.base_text is not None)
        self._rule.change(path, value, as_read(value) if is_as_before and is_known else None)

    def _clear(self, row: Row, cell: Cell) -> None:
        if cell.node is None:
            return
        if self._rule is None:
            self._editor(row.span).remove(cell.path)
        elif self._base(cell.path) or self._rule.is_inside_own_part(cell.path):
            self._rule.remove(cell.path)
        else:
            self._rule.restore(cell.path)

    def _base(self, path: ValuePath) -> Node | None:
        return self.values.base and outline.node_at(self.values.base, *path)

    def _editor(self, span: Span) -> YamlEditor:
        path = Path(span.file.name).absolute()
        if path not in self._editors:
            self._editors[path] = YamlEditor(self._read(path))
        return self._editors[path]

    def _free_id(self, name: str, kind: str) -> str:
        """An id that means nothing yet, since a second meaning would make the rules that use it ambiguous."""
        assert self.values.check.checked
        if not self._taken:
            rows = (row.id for each in self.values.catalog_names for row in self.values.grid(each).rows)
            context = self.values.check.checked.context
            self._taken = {*context.meanings, *context.kinds, *rows}
        stem = id = id_from_name(name) or kind
        number = 1
        while id in self._taken:
            number += 1
            id = f"{stem}_{number}"
        self._taken.add(id)
        return id


def id_from_name(name: str) -> str:
    return "_".join(
        re.findall(
            r"[a-z0-9]+", unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
        )
    )


def _first_value(member: Member) -> str:
    control = member.control
    if not member.is_required:
        return ""
    if control.options:
        return control.options[0][0]
    number = f"{max(control.least or 0, min(1, 1 if control.most is None else control.most)):g}"
    return {"number": number, "amount": "1", "truth": "no", "die": "d6", "text": "?"}.get(control.sort, "")
