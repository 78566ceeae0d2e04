"""Gathers the forms and grids of a book or house rule, and puts each mistake at its cell."""

from bisect import bisect_left
from fractions import Fraction
from functools import cached_property
from pathlib import Path

from interpreter.rulebook import outline
from interpreter.rulebook.files import Files
from interpreter.rulebook.house_rules import VERBS
from interpreter.rulebook.loader import load_sources
from interpreter.rulebook.sources import Sources
from interpreter.source import grids
from interpreter.source.diagnostics import Diagnostic, Report
from interpreter.source.nodes import Node
from interpreter.source.spans import Span
from interpreter.source.trees import plain
from interpreter.source.yaml_values import on_one_line
from interpreter.workspace.values.cell_text import NUMBER
from interpreter.workspace.values.controls import Controls
from interpreter.workspace.values.forms import Forms
from interpreter.workspace.values.grids import Catalogs
from interpreter.workspace.values.records import Form, Grid, Row, ValuePath
from interpreter.workspace.workspace import Check


class Values:
    """`check` is that of the book or house rule in `file`, and must have `sources` and `checked`."""

    def __init__(self, file: Path, check: Check, files: Files) -> None:
        assert check.sources and check.checked
        self.file, self.check = file, check
        self.root: Node = check.sources.root
        self.is_house_rule = bool(check.sources.house_rules)
        self._files, self._release = files, check.sources.release
        base = _without((*VERBS, "include"), file, files, self._release) if self.is_house_rule else None
        self.base = base.root if base else None
        self._base_files = {each.name for each in base.files} if base else set()
        own_changes = check.sources.house_rules[-1].changes if self.is_house_rule else ()
        self._altered = {each.path[:2] for each in own_changes}
        self._removals = {each.path: each.span for each in own_changes if each.verb == "remove"}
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
            *(
                each
                for each in (forms.starting_values(), forms.lookups(), forms.random_tables())
                if each.groups
            ),
        ]
        for field in (field for form in found for group in form.groups.values() for field in group):
            cell = field.cell
            cell.mistake = self._mistake_in(cell.node.span) if cell.node else None
            value = self._settings.get(field.name) if cell.path[0] == "settings" else None
            if type(value) in (int, Fraction) and not cell.mistake and not NUMBER.fullmatch(cell.text):
                field.result = f"{float(value):g}"  # type: ignore[arg-type]
        return found

    @cached_property
    def beneath(self) -> Node | None:
        """What the lines of the house rule's own file apply to: the base, and the files that it includes."""
        document = self._files.glance(self.file)
        sources = (
            _without(VERBS, self.file, self._files, self._release)
            if self.base and document and document.get("include")
            else None
        )
        return sources.root if sources else self.base

    def own_sheet(self, span: Span) -> grids.Grid | None:
        """The sheet that the span is in, unless that belongs to the base."""
        return (
            span.file
            if isinstance(span.file, grids.Grid) and span.file.name not in self._base_files
            else None
        )

    @cached_property
    def catalog_names(self) -> list[str]:
        return list(outline.catalogs(self.root))

    def grid(self, name: str) -> Grid:
        if name not in self._grids:
            is_altered = any(name in path or path == ("catalogs",) for path in self._altered)
            base = Catalogs(self.base, self._controls) if self.base and is_altered else None
            grid = self._grids[name] = self.catalogs.grid(name, base)
            for row in grid.rows:
                spans = (row.span, *(cell.node.span for cell in row.cells.values() if cell.node))
                row.sheet = next(filter(self.own_sheet, spans), None)
                if self._mistakes:
                    self._mark_mistakes(row, (*grid.path, row.id))
        return self._grids[name]

    def _mark_mistakes(self, row: Row, path: ValuePath) -> None:
        if row.state == "removed":
            removal = self._removals.get(path)
            uses = (each for each in self.check.diagnostics if any(span == removal for _, span in each.notes))
            row.mistake = (self._mistake_in(removal) or next(uses, None)) if removal else None
            return
        for cell in row.cells.values():
            cell.mistake = self._mistake_in(cell.node.span) if cell.node else None
        if not any(cell.is_missing for cell in row.cells.values()):
            row.mistake = self._mistake_in(row.span)

    def _mistake_in(self, span: Span) -> Diagnostic | None:
        """The first error, or else the first warning."""
        in_file = self._mistakes.get(span.file.name, [])
        first, last = (
            bisect_left(in_file, at, key=lambda each: each.span.start) for at in (span.start, span.end)
        )
        return min(in_file[first:last], key=lambda each: each.severity, default=None)


def _without(keys: tuple[str, ...], file: Path, files: Files, release: Path | None) -> Sources | None:
    """The merged rules as they are with these keys left out of the house rule."""
    document = files.glance(file)
    if document is None:
        return None
    kept = {key.text: plain(node) for key, node in document.pairs() if key.text not in keys}
    # Under a name of its own, or the house rule's tree and its checked book would drop out of their caches.
    twin = files.real(file).with_name(f"without {keys[-1]} {file.name}")
    emptied = Files({**files.buffers, twin: on_one_line(kept)}, files.parsed)
    return load_sources(twin, Report(), files=emptied, partial=True, release=release)
