"""Shows a project's settings and catalogs as forms and grids, and changes them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

from interpreter.rulebook.garbage import collector_paused
from interpreter.source import grids
from interpreter.source.yaml_edits import NotEditable
from interpreter.web.jobs.request import Request, job
from interpreter.web.replies import Record, RequestRefused
from interpreter.workspace.values import pasting
from interpreter.workspace.values.reading import Values
from interpreter.workspace.values.records import Cell, Control, Form, Grid, Row
from interpreter.workspace.values.writing import ValueWriter


@job
@collector_paused()
def show(request: Request) -> Record:
    """While a file cannot be read, `current` is false and the rest is as it last was."""
    if not request.check.sources or not request.check.checked:
        return {"current": False, "forms": [], "grids": []}
    values = Values(request.project, request.check, request.files)
    return {
        "current": request.check.is_current,
        "forms": [_form(request, each) for each in values.forms],
        "grids": [_grid(request, values.grid(each)) for each in values.catalog_names],
    }


@job
def set_field(request: Request, path: list[str], text: str) -> Record:
    with _writing(request) as (writer, result):
        writer.set_field(tuple(path), text)
    return result


@job
def set_cells(request: Request, catalog: str, cells: list[tuple[str, str, str]]) -> Record:
    """Each cell is a row's id, a column's key and the text."""
    with _writing(request) as (writer, result):
        for id, column, text in cells:
            writer.set_cell(writer.row(catalog, id), column, text)
    return result


@job
def add_row(request: Request, catalog: str, name: str) -> Record:
    with _writing(request) as (writer, result):
        result["id"] = writer.add_row(catalog, {"name": name}, with_first_values=True)
    return result


@job
def remove_rows(request: Request, catalog: str, rows: list[str]) -> Record:
    with _writing(request) as (writer, result):
        for id in rows:
            writer.remove_row(catalog, id)
    return result


@job
def put_back_field(request: Request, path: list[str]) -> Record:
    with _writing(request) as (writer, result):
        writer.put_back_field(tuple(path))
    return result


@job
def put_back_rows(request: Request, catalog: str, rows: list[str], column: str | None = None) -> Record:
    """Whole rows, or their cells in one column."""
    with _writing(request) as (writer, result):
        for id in rows:
            writer.put_back_row(catalog, id, column)
    return result


@job
def paste(
    request: Request, catalog: str, text: str, rows: list[str], columns: list[str], size: list[int]
) -> Record:
    with _writing(request) as (writer, result):
        height, width = min(size[0], len(rows)), min(size[1], len(columns))
        pasted = pasting.paste(writer, catalog, text, rows, columns, (height, width))
    return result | {
        "added": pasted.added,
        "changed": pasted.changed,
        "unknownColumns": pasted.unknown_columns,
        "leftOut": pasted.left_out,
    }


@contextmanager
def _writing(request: Request) -> Iterator[tuple[ValueWriter, Record]]:
    """The record gets the `changes` when the block ends."""
    if not request.check.sources or not request.check.checked:
        raise RequestRefused("The rules have a mistake. Mend that first.")
    result: Record = {}
    try:
        values = Values(request.project, request.check, request.files)
        writer = ValueWriter(values, lambda path: request.typed_text(path) or "")
        yield writer, result
        result["changes"] = [request.change(path, text) for path, text in writer.texts().items()]
    except NotEditable as refusal:
        raise RequestRefused(str(refusal)) from None


def _control(control: Control) -> Record:
    return {
        "sort": control.sort,
        "list": control.is_list,
        "options": control.options,
        "least": control.least,
        "most": control.most,
    }


def _cell(request: Request, cell: Cell) -> Record:
    """Only what is out of the ordinary is sent, since there may be thousands of rows."""
    is_steps = cell.control.sort == "steps"
    notable = {
        "default": cell.node is None,
        "computed": cell.is_computed,
        "missing": cell.is_missing,
        "mistake": cell.mistake and request.diagnostic(cell.mistake),
        "steps": is_steps and cell.node and request.place(cell.node.span),
    }
    record = {"text": cell.text} | {key: value for key, value in notable.items() if value}
    return record if cell.base_text is None else record | {"base": cell.base_text}


def _form(request: Request, form: Form) -> Record:
    groups = [
        {
            "title": title,
            "fields": [
                {
                    "path": each.cell.path,
                    "name": each.name,
                    "text": each.text,
                    "added": each.is_added,
                    "result": each.result,
                    "control": _control(each.cell.control),
                    "cell": _cell(request, each.cell),
                }
                for each in fields
            ],
        }
        for title, fields in form.groups.items()
    ]
    return {"name": form.name, "groups": groups}


def _row(request: Request, row: Row, file_id: Callable[[str], str]) -> Record:
    span = row.sheet or row.span
    return {
        "id": row.id,
        "name": row.name,
        "state": row.state,
        "file": file_id(span.file.name),
        "line": span.line,
        "workbookPlace": span.file.place_name(span.start).rpartition(",")[0]
        if isinstance(span.file, grids.Grid) and span.file.tab
        else "",
        "mistake": row.mistake and request.diagnostic(row.mistake),
        "cells": {key: _cell(request, cell) for key, cell in row.cells.items()},
    }


def _grid(request: Request, grid: Grid) -> Record:
    columns = [
        {"key": each.key, "text": each.text, "unused": each.is_unused, "control": _control(each.control)}
        for each in grid.columns
    ]
    file_id = cache(request.folder.id_of)
    rows = [_row(request, each, file_id) for each in grid.rows]
    return {
        "name": grid.name,
        "text": grid.text,
        "kind": grid.kind,
        "path": grid.path,
        "columns": columns,
        "rows": rows,
    }
