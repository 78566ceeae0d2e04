"""Makes the new texts of the files when values are changed."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from interpreter.rulebook import outline
from interpreter.rulebook.entry_patterns import GeneratedKey
from interpreter.rulebook.house_rule_edits import HouseRuleEditor
from interpreter.rulebook.sheets.names import id_from_name
from interpreter.rulebook.short_forms import inner_entries
from interpreter.source.nodes import Mapping, Node, Scalar, Sequence
from interpreter.source.spans import Span
from interpreter.source.trees import plain
from interpreter.source.yaml_edits import NotEditable, YamlEditor
from interpreter.source.yaml_values import InlineDict
from interpreter.workspace.values.cell_text import TypedValues, sheet_text, text_of, yaml_value
from interpreter.workspace.values.forms import listed_rows, value_key
from interpreter.workspace.values.grids import Member
from interpreter.workspace.values.reading import Values
from interpreter.workspace.values.records import Cell, FormField, Grid, Row, ValuePath
from interpreter.workspace.values.sheet_rows import CatalogCsv

_LONGEST_INLINE_ENTRY = 90


class ValueWriter:
    """A value of the user's own CSV file is changed there. Any other goes into the house rule or, in a game,
    into the file that holds it. Workbooks are never written. Every method may raise `NotEditable`.
    """

    def __init__(self, values: Values, read: Callable[[Path], str]) -> None:
        if not values.check.is_current:
            raise NotEditable("A file has a mistake that keeps it from being read. Mend that first.")
        self._values, self._read = values, read
        self.root = values.root
        self._typed = TypedValues(values.root)
        self._rule = HouseRuleEditor(read(values.file)) if values.is_house_rule else None
        self._editors: dict[Path, YamlEditor] = {}
        self._sheets: dict[str, CatalogCsv] = {}
        self._rows: dict[str, dict[str, Row]] = {}

    def texts(self) -> dict[Path, str]:
        """The files that change."""
        after = {path: editor.text() for path, editor in self._editors.items()}
        after |= {each.path: each.editor.text() for each in self._sheets.values()}
        after |= {self._values.file: self._rule.text()} if self._rule else {}
        return {path: text for path, text in after.items() if text != self._read(path)}

    def grid(self, catalog: str) -> Grid:
        if catalog not in self._values.catalog_names:
            raise _gone(catalog)
        return self._values.grid(catalog)

    def row(self, catalog: str, id: str) -> Row:
        if catalog not in self._rows:
            self._rows[catalog] = {each.id: each for each in self.grid(catalog).rows}
        if id not in self._rows[catalog]:
            raise _gone(id)
        return self._rows[catalog][id]

    def set_field(self, path: ValuePath, typed: str) -> None:
        """For a value of a form."""
        field = self._field(path)
        control, inner = field.cell.control, (*path, value_key(path))
        node = self._typed.read(typed.strip() or ("[]" if control.is_list else ""), path[-1], control)
        if node is None:
            raise NotEditable("This needs a value.")
        value = yaml_value(node)
        if rows := listed_rows(self.root, path):
            self._set_listed_row(path, rows, value)
            return
        if self._rule is None:
            editor = self._editor(field.span)
            editor.set(inner if isinstance(editor.get(path), dict) else path, value)
            return
        is_long = isinstance(self._rule.written(path), dict) or self._rule.written(inner) is not None
        beneath = self._beneath(inner) or self._beneath(path)
        is_same = beneath and text_of(beneath, control) == text_of(node, control)
        self._rule.change(inner if is_long else path, value, value if is_same else None)

    def _field(self, path: ValuePath) -> FormField:
        fields = (field for form in self._values.forms for group in form.groups.values() for field in group)
        field = next((each for each in fields if each.cell.path == path), None)
        if field is None:
            raise _gone(path[-1])
        return field

    def _set_listed_row(self, path: ValuePath, rows: Sequence, value: str) -> None:
        """Such a row has no name, so a house rule changes the whole list."""
        home, at = path[:-1], int(path[-1]) - 1
        if self._rule is None:
            self._editor(rows.span).set((*home, at), value)
            return
        after = [value if number == at else plain(each) for number, each in enumerate(rows.items)]
        beneath = self._beneath(home)
        self._rule.change(home, after, after if beneath and plain(beneath) == after else None)

    def set_cell(self, row: Row, column: str, typed: str) -> None:
        """Empty text gives the cell its default."""
        cell = row.cells.get(column)
        if cell is None or cell.control.sort == "steps" or row.state == "removed":
            return
        node = self._typed.read(typed, column, cell.control)
        text = text_of(node, cell.control)
        if text == cell.text if node else cell.node is None:
            return
        self._refuse_inner(row)
        if found := self._in_csv(row, cell):
            found[0].set(found[1], column, sheet_text(node, column, cell.control))
        elif self._rule is None and node:
            self._editor(row.span).set(cell.path, yaml_value(self._as_written(node)))
        elif self._rule is None:
            self._editor(row.span).remove(cell.path)
        elif node:
            beneath, value = self._beneath(cell.path), yaml_value(self._as_written(node))
            is_same = text == (text_of(beneath, cell.control) if beneath else cell.default_text)
            self._rule.change(cell.path, value, value if is_same else None)
        else:
            self._take_out(cell.path)

    def add_row(self, catalog: str, typed: dict[str, str], with_first_values: bool = False) -> str:
        """Gives the new entry's id. `with_first_values` fills in what the kind requires."""
        grid, kind = self.grid(catalog), outline.catalogs(self.root)[catalog][0]
        members = self._values.catalogs.members(kind, kind)
        if "is" in members and (narrow := self._typed.read(typed.get("is", ""), "is", members["is"].control)):
            members = self._values.catalogs.members(kind, text_of(narrow, members["is"].control))
        nodes = {}
        for key, member in members.items():
            text = typed.get(key, "") or (_first_value(member) if with_first_values else "")
            node = None if member.control.sort == "steps" else self._typed.read(text, key, member.control)
            if node and text_of(node, member.control) != text_of(member.default, member.control):
                nodes[key] = node
        name = typed.get("name", "")
        id = self._free_id(id_from_name(name) or kind)
        last = grid.rows[-1] if grid.rows else None
        found = self._in_csv(last) if last and last.sheet is last.span else None
        if found and (id == id_from_name(name) or "id" in found[0].columns):
            sheet, number = found[0], found[0].editor.add_row()
            sheet.set(number, "id", id if "id" in sheet.columns else "")
            for key, node in nodes.items():
                sheet.set(number, key, sheet_text(node, key, members[key].control))
            return id
        entry = {key: yaml_value(node) for key, node in nodes.items()}
        value = InlineDict(entry) if len(str(entry)) <= _LONGEST_INLINE_ENTRY else entry
        if self._rule:
            self._rule.add((*grid.path, id), value)
        else:
            self._editor_of(self._home_of(grid)).set((*grid.path, id), value)
        return id

    def remove_row(self, catalog: str, id: str) -> None:
        row, path = self.row(catalog, id), (*self.grid(catalog).path, id)
        self._refuse_inner(row)
        entries = outline.node_at(self.root, *path[:-1])
        if self._rule is None and isinstance(entries, Mapping) and type(entries.keys.get(id)) is GeneratedKey:
            raise NotEditable(f"`{id}` comes from a pattern. Change the pattern, or give this row 0 copies.")
        if found := self._in_csv(row):
            found[0].editor.remove_row(found[1])
        if self._rule is None:
            if not found:
                self._editor(row.span).remove(path)
        elif found and row.state == "added":
            self._rule.restore(path)
        elif row.state != "removed":
            self._rule.remove(path)

    def put_back_field(self, path: ValuePath) -> None:
        if listed_rows(self.root, path):
            cell = self._field(path).cell
            self.set_field(path, cell.base_text or cell.text)
            return
        is_long = isinstance(self._base(path), Mapping) and self._rule and self._rule.written(path) is None
        self._put_back((*path, value_key(path)) if is_long else path)

    def put_back_row(self, catalog: str, id: str, column: str | None = None) -> None:
        """Makes a row, or one cell of it, what it is without the house rule."""
        found, path = self._in_csv(self.row(catalog, id)), (*self.grid(catalog).path, id)
        if found and column:
            found[0].set(found[1], column, "")
        elif found:
            found[0].editor.remove_row(found[1])
        self._put_back((*path, column) if column else path, is_cleared_beneath=bool(found))

    def _put_back(self, path: ValuePath, is_cleared_beneath: bool = False) -> None:
        if self._rule is None:
            return
        base, beneath = self._base(path), self._beneath(path)
        is_as_base = is_cleared_beneath or yaml_value(beneath) == yaml_value(base)
        if is_as_base and not self._rule.is_inside_own_part(path):
            self._rule.restore(path)
        elif base:
            self._rule.change(path, yaml_value(base))
        else:
            self._take_out(path)

    def _take_out(self, path: ValuePath) -> None:
        assert self._rule
        if self._beneath(path) or self._rule.is_inside_own_part(path):
            self._rule.remove(path)
        else:
            self._rule.restore(path)

    @cached_property
    def _inner(self) -> dict[str, Node]:
        """An entry that a house rule's base has written inside another can be changed like any other."""
        entries = inner_entries(self.root).items()
        return {
            id: node
            for id, node in entries
            if Path(node.span.file.name).absolute() == self._values.file or not self._rule
        }

    def _refuse_inner(self, row: Row) -> None:
        if written := self._inner.get(row.id):
            place = f"`{Path(written.span.file.name).name}`, line {written.span.line}"
            raise NotEditable(f"This row is written inside another, in {place}. Change it there.")

    def _as_written(self, node: Node) -> Node:
        """An entry that is written inside a cell would be lost if the cell had only its id."""
        if isinstance(node, Sequence):
            return Sequence(node.span, list(map(self._as_written, node.items)))
        return self._inner.get(node.text, node) if isinstance(node, Scalar) else node

    def _base(self, path: ValuePath) -> Node | None:
        return self._values.base and outline.node_at(self._values.base, *path)

    def _beneath(self, path: ValuePath) -> Node | None:
        return self._values.beneath and outline.node_at(self._values.beneath, *path)

    def _in_csv(self, row: Row, cell: Cell | None = None) -> tuple[CatalogCsv, int] | None:
        """The sheet and the row's number in it, if that is where the row or the cell is changed."""
        grid = row.sheet and self._values.own_sheet(row.sheet)
        if not row.sheet or not grid or grid.tab:
            return None
        if cell and self._rule:
            # The name of a row that changes an entry only picks that entry out.
            is_pick = cell.path[-1] == "name" and row.sheet is not row.span
            if is_pick or self._rule.written(cell.path) is not None:
                return None
        if grid.name not in self._sheets:
            self._sheets[grid.name] = CatalogCsv(self.root, row.catalog, grid)
        return self._sheets[grid.name], self._sheets[grid.name].row_at(row.sheet)

    def _editor(self, span: Span) -> YamlEditor:
        """For the YAML file that declares something at the span."""
        path, sheet = Path(span.file.name).absolute(), self._values.own_sheet(span)
        if sheet or not isinstance(self._editor_of(path).get(), dict):
            where = sheet.place_name(span.start).rpartition(",")[0] if sheet else f"line {span.line}"
            raise NotEditable(f"This row is in `{path.name}`, {where}. Change it there and save that file.")
        return self._editor_of(path)

    def _editor_of(self, path: Path) -> YamlEditor:
        if path not in self._editors:
            self._editors[path] = YamlEditor(self._read(path))
        return self._editors[path]

    def _home_of(self, grid: Grid) -> Path:
        """The last YAML file that has entries of the catalog, or else the one that declares it."""
        section = outline.node_at(self.root, *grid.path[:2]) or self.root
        files = dict.fromkeys([section.span.file, *(row.span.file for row in grid.rows)])
        paths = [Path(each.name).absolute() for each in files if each.is_yaml]
        return next(
            (each for each in paths[::-1] if isinstance(self._editor_of(each).get(), dict)), self._values.file
        )

    @cached_property
    def _taken(self) -> set[str]:
        assert self._values.check.checked
        context = self._values.check.checked.context
        rows = (row.id for each in self._values.catalog_names for row in self._values.grid(each).rows)
        return {*context.meanings, *context.kinds, *rows}

    def _free_id(self, stem: str) -> str:
        """An id that means nothing yet, since a second meaning would make the rules that use it ambiguous."""
        id, number = stem, 1
        while id in self._taken:
            number += 1
            id = f"{stem}_{number}"
        self._taken.add(id)
        return id


def _gone(name: str) -> NotEditable:
    return NotEditable(f"`{name}` is no longer there.")


def _first_value(member: Member) -> str:
    control = member.control
    if not member.is_required:
        return ""
    if control.options:
        return control.options[0][0]
    number = f"{max(control.least or 0, min(1, 1 if control.most is None else control.most)):g}"
    return {"number": number, "amount": "1", "truth": "no", "die": "d6", "text": "?"}.get(control.sort, "")
