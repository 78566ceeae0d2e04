"""Turns the rows of included sheets into a book's entries, or into a house rule's changes."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from interpreter.rulebook import outline
from interpreter.rulebook.shapes import check_shape
from interpreter.rulebook.sheets.cells import CellReader, is_blank, is_filler
from interpreter.rulebook.sheets.columns import Column, catalog_columns, columns_of
from interpreter.rulebook.sheets.export import cell_text
from interpreter.rulebook.sheets.names import id_from_name, is_id, loose
from interpreter.rulebook.sheets.random_tables import split_off_tables
from interpreter.rulebook.sheets.reading import IncludedSheet
from interpreter.rulebook.sheets.tables import Table, tables_of
from interpreter.source import limits
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import Broken, Mapping, Node, Scalar
from interpreter.source.trees import copied


@dataclass
class Row:
    """`old` is the entry that the row names, if the book has it. `entry` then holds only what differs."""

    table: Table
    key: Scalar
    cells: dict[str, Node]
    old: Node | None
    entry: Node = field(init=False)

    @property
    def catalog_path(self) -> tuple[str, ...]:
        name = self.table.catalog
        return (name,) if name in outline.CATALOG_SECTIONS else ("catalogs", name, "entries")


def read_rows(root: Node, sheets: list[IncludedSheet], report: Report) -> list[Row] | None:
    """None if a whole sheet cannot be used: all that it names would be reported as unknown."""
    found = Report()
    tables = [table for sheet in sheets for table in tables_of(root, sheet, found)]
    is_whole = not found.error_count
    rows = list(_named_rows(root, tables, found))
    builder = _EntryBuilder(root, found)
    # All ids are known before any value is read, so a cell may name an entry further down.
    for row in rows:
        name = row.cells.get("name")
        builder.cells.expect_entry(
            row.table.kind, row.key.text, name.text if isinstance(name, Scalar) else ""
        )
    for row in rows:
        row.entry = builder.entry(row)
    errors = found.errors
    warnings = [each for each in found.diagnostics if each.severity == "warning"]
    report.extend(errors[: limits.MESSAGES_PER_FILE] + warnings[: limits.MESSAGES_PER_FILE])
    if len(errors) > limits.MESSAGES_PER_FILE:
        report.add(limits.too_many_errors(errors[limits.MESSAGES_PER_FILE].span))
        return None
    return rows if is_whole else None


def add_to_book(root: Mapping, sheets: list[IncludedSheet], report: Report) -> bool:
    """Changes `root`, but no tree that it shares with other books. False as for `read_rows`."""
    tables, sheets = split_off_tables(root, sheets, report)
    for name, table in tables:
        if not isinstance(section := root.get("tables"), Mapping):
            root.put(Scalar(name.span, "tables"), section := Mapping(name.span))
        if name.text in section.keys:
            message, notes = (
                f"There are two tables named `{name.text}`.",
                [("The first is here.", section.keys[name.text].span)],
            )
            report.error("duplicate-key", message, name.span, "Rename one of them.", notes)
        section.put(name, check_shape(table, "random_table", report))
    rows = read_rows(root, sheets, report)
    homes: dict[str, Mapping] = {}
    for row in rows or ():
        if row.table.catalog not in homes:
            homes[row.table.catalog] = _entries_to_fill(root, row)
        entries = homes[row.table.catalog]
        if row.old:
            _report_clash(row.key, entries.keys[row.key.text], report)
        else:
            entries.put(row.key, check_shape(row.entry, "entry", report))
    return rows is not None


def _entries_to_fill(root: Mapping, row: Row) -> Mapping:
    holder = root
    for name in row.catalog_path:
        old = holder.get(name)
        own = Mapping(old.span if old else row.key.span)
        for key, value in old.pairs() if old else ():
            own.put(key, value)
        holder.put(holder.keys.get(name) or Scalar(row.key.span, name), own)
        holder = own
    return holder


def _named_rows(root: Node, tables: list[Table], report: Report) -> Iterator[Row]:
    catalogs = outline.catalogs(root)
    taken: dict[tuple[str, str], Scalar] = {}
    for table in tables:
        entries = catalogs[table.catalog][1].pairs() if table.catalog in catalogs else []
        olds = {key.text: entry for key, entry in entries}
        by_name: dict[str, list[str]] = {}
        for entry_id, entry in olds.items():
            for name in {loose(entry_id), loose(entry.text_of("name"))}:
                by_name.setdefault(name, []).append(entry_id)
        for span, cells in table.rows:
            given = _names_in(cells, table.id_key)
            if not given and all(map(is_filler, cells.values())):
                continue
            if not given or not (entry_id := id_from_name(given[0].text)):
                message = "This row has no name with a letter or a digit in it."
                remedy = "Give it a name or an id, or clear the row."
                report.error("missing-value", message, given[0].span if given else span, remedy)
                continue
            if given[0] is cells.get(table.id_key):
                is_exact = given[0].text in olds or (is_id(given[0].text) and entry_id not in olds)
                entry_id = given[0].text if is_exact else entry_id
            elif entry_id not in olds and (alike := by_name.get(loose(given[0].text))):
                if len(alike) > 1:
                    message = f"`{given[0].text}` may be `{alike[0]}` or `{alike[1]}`."
                    report.error("ambiguous-name", message, given[0].span, "Say which in a column `Id`.")
                    continue
                entry_id = alike[0]
            key = Scalar(given[0].span, entry_id)
            if (first := taken.setdefault((table.catalog, entry_id), key)) is key:
                yield Row(table, key, cells, olds.get(entry_id))
            else:
                _report_clash(key, first, report)


def _names_in(cells: dict[str, Node], id_key: str) -> list[Scalar]:
    """The row's id and name, the better first. An id such as `17` only numbers the row."""
    given = [each for key in (id_key, "name") if isinstance(each := cells.get(key), Scalar) and each.text]
    return given[::-1] if given and given[0].text.isdigit() else given


def _report_clash(key: Scalar, first: Scalar, report: Report) -> None:
    message = f"`{key.span.text}` gives the id `{key.text}`, which `{first.span.text}` has already."
    remedy = "Rename one, or give each its own word in a column `Id`. For copies, give a `Quantity`."
    report.error("duplicate-key", message, key.span, remedy, [("The first is here.", first.span)])


class _EntryBuilder:
    def __init__(self, root: Node, report: Report) -> None:
        self.root = root
        self.cells = CellReader(root, report)
        self._columns: dict[tuple[str, bool], dict[str, Column]] = {}

    def _columns_of(self, kind: str, or_narrower: bool = False) -> dict[str, Column]:
        if (kind, or_narrower) not in self._columns:
            self._columns[kind, or_narrower] = (catalog_columns if or_narrower else columns_of)(
                self.root, kind
            )
        return self._columns[kind, or_narrower]

    def entry(self, row: Row) -> Mapping:
        table, entry = row.table, Mapping(row.key.span)
        kind = row.old and row.old.text_of("is") or table.kind
        for key, cell in sorted(row.cells.items(), key=lambda each: each[0] != "is"):
            own = self._columns_of(table.kind if key == "is" else kind).get(key)
            column = own or self._columns_of(table.kind, or_narrower=True)[key]
            # A name that only picks out the entry does not rename it.
            if key == table.id_key or is_blank(cell, column) or (row.old and cell.span is row.key.span):
                continue
            old = row.old and row.old.get(key)
            written = cell_text(old, column) if old else None
            if isinstance(cell, Scalar) and cell.text == written:
                continue
            value = self.cells.read(cell, column, table.decimal)
            if written is not None and cell_text(value, column) == written:
                continue
            if key == "is" and isinstance(value, Scalar):
                if value.text == kind:
                    continue
                kind = value.text
            if key == "name" and isinstance(value, Broken):
                continue
            # A field that this row's kind lacks is the cell's mistake, not the header's.
            entry.put(Scalar(table.headers[key].span if own else cell.span, key), copied(value))
        return entry
