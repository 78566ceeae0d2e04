"""Gathers the forms and grids of a book or house rule, and puts each mistake at its cell."""

from bisect import bisect_left
from fractions import Fraction
from functools import cached_property
from pathlib import Path

from interpreter.rulebook import outline
from interpreter.rulebook.files import Files
from interpreter.rulebook.house_rules import VERBS
from interpreter.rulebook.loader import load_sources
from interpreter.source.diagnostics import Diagnostic, Report
from interpreter.source.nodes import Node
from interpreter.source.spans import Span
from interpreter.source.trees import plain
from interpreter.source.yaml_values import on_one_line
from interpreter.workspace.values.cell_text import NUMBER
from interpreter.workspace.values.controls import Controls
from interpreter.workspace.values.forms import Forms
from interpreter.workspace.values.grids import Catalogs
from interpreter.workspace.values.records import Form, Grid
from interpreter.workspace.workspace import Check


class Values:
    """`check` is that of the book or house rule in `file`, and must have `sources` and `checked`."""

    def __init__(self, file: Path, check: Check, files: Files) -> None:
        assert check.sources and check.checked
        self.file, self.check = file, check
        self.root: Node = check.sources.root
        self.is_house_rule = bool(check.sources.house_rules)
        self.base = _base_of(file, files) if self.is_house_rule else None
        self._settings = check.checked.rules.settings
        good = check.last_good_book
        self._controls = Controls([check.checked, *([good.checked] if good else [])])
        self.catalogs = Catalogs(self.root, self._controls)
        self._grids: dict[str, Grid] = {}
        self._mistakes: dict[str, list[Diagnostic]] = {}
        for each in sorted(check.diagnostics if check.is_current else [], key=lambda each: each.span.start):
            self._mistakes.setdefault(each.span.file.name, []).append(each)

    @cached_property
    def forms(self) -> list[Form]:
        """The settings, and the other forms if they hold anything."""
        forms = Forms(self.root, self.base, self._controls)
        found = [
            forms.settings(),
            *(each for each in (forms.starting_values(), forms.lookups()) if each.groups),
        ]
        for field in (field for form in found for group in form.groups.values() for field in group):
            cell = field.cell
            cell.mistake = cell.node and self._mistake_in(cell.node.span)
            value = self._settings.get(field.name) if cell.path[0] == "settings" else None
            if type(value) in (int, Fraction) and not cell.mistake and not NUMBER.fullmatch(cell.text):
                field.result = f"{float(value):g}"  # type: ignore[arg-type]
        return found

    @cached_property
    def catalog_names(self) -> list[str]:
        return list(outline.catalogs(self.root))

    def grid(self, name: str) -> Grid:
        if name not in self._grids:
            base = self.base and Catalogs(self.base, self._controls)
            grid = self._grids[name] = self.catalogs.grid(name, base)
            for row in grid.rows if self._mistakes else ():
                for cell in row.cells.values() if row.state != "removed" else ():
                    cell.mistake = cell.node and self._mistake_in(cell.node.span)
                if not any(cell.is_missing for cell in row.cells.values()):
                    row.mistake = self._mistake_in(row.span)
        return self._grids[name]

    def _mistake_in(self, span: Span) -> Diagnostic | None:
        """The first error, or else the first warning."""
        in_file = self._mistakes.get(span.file.name, [])
        first, last = (
            bisect_left(in_file, at, key=lambda each: each.span.start) for at in (span.start, span.end)
        )
        return min(in_file[first:last], key=lambda each: each.severity, default=None)


def _base_of(file: Path, files: Files) -> Node | None:
    """The merged rules as they are with this house rule emptied of its changes."""
    document = files.glance(file)
    if document is None:
        return None
    kept = {key.text: plain(node) for key, node in document.pairs() if key.text not in (*VERBS, "include")}
    emptied = Files({**files.buffers, files.real(file): on_one_line(kept)}, files.parsed)
    sources = load_sources(file, Report(), files=emptied, partial=True)
    return sources and sources.root
