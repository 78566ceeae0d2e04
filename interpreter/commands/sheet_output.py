"""`--format csv`, and the spreadsheets that `show` writes."""

import sys
from pathlib import Path

import click

from interpreter.render.terminal import errors
from interpreter.rulebook.sheets.columns import catalog_kinds
from interpreter.rulebook.sheets.export import catalog_sheet
from interpreter.rulebook.sheets.writing import Rows, csv_text, workbook_bytes
from interpreter.source.atomic_writes import NotWritten, holds_something, write_safely
from interpreter.source.ci_commands import defused
from interpreter.source.decoding import normalised
from interpreter.source.diagnostics import argument_error, suggest
from interpreter.source.nodes import Node
from interpreter.source.plain_text import clean

_PATHS_LISTED = 3


def print_csv(rows: Rows) -> None:
    """What goes into a file or a pipe is UTF-8, whatever the terminal's encoding."""
    text = defused(csv_text(rows))
    click.echo(text if sys.stdout and sys.stdout.isatty() else text.encode(), nl=False)


def check_sheet_file(path: Path, output_format: str, overwrite: bool) -> None:
    suffix = path.suffix.lower()
    if suffix not in (".xlsx", ".csv"):
        raise click.BadParameter("Give a name that ends in .xlsx or .csv.", param_hint="--output")
    if output_format not in ("text", suffix[1:]):
        raise click.UsageError(f"A name that ends in {suffix} does not suit --format {output_format}.")
    if holds_something(path) and not overwrite:
        raise NotWritten(path, "it is there already. Name another file, or add --overwrite")


def write_catalogs(root: Node, name: str | None, path: Path | None) -> None:
    """Writes the catalog called `name`, or all of them. With no `path`, prints CSV."""
    is_workbook = path is not None and path.suffix.lower() == ".xlsx"
    sheets = [catalog_sheet(root, each) for each in _chosen(root, name, is_workbook)]
    if path is None:
        print_csv(sheets[0].rows)
    else:
        # Without a byte order mark, Excel reads a CSV file in its own code page.
        tabs = {each.name: each.rows for each in sheets}
        write_safely(path, workbook_bytes(tabs) if is_workbook else "\ufeff" + csv_text(sheets[0].rows))
        errors().print(clean(f"Wrote {path}."), style="dim")
    if left_out := [rule for each in sheets for rule in each.left_out]:
        more = f" and {len(left_out) - _PATHS_LISTED:,} more" if left_out[_PATHS_LISTED:] else ""
        listed = ", ".join(left_out[:_PATHS_LISTED]) + more
        errors().print(clean(f"A cell holds no rules, so these are left out: {listed}."), style="dim")


def _chosen(root: Node, name: str | None, takes_several: bool) -> list[str]:
    catalogs = list(catalog_kinds(root))
    if name is not None:
        catalog = normalised(name).removeprefix("catalogs.")
        if catalog not in catalogs:
            message = f"Only a catalog can be a spreadsheet, and there is none called `{catalog}`."
            raise argument_error(
                "unknown-catalog", message, catalog, "command line", suggest(catalog, catalogs)
            )
        return [catalog]
    if not catalogs:
        raise click.UsageError("This book has no catalogs, and only a catalog can be a spreadsheet.")
    if len(catalogs) > 1 and not takes_several:
        listed = clean(", ".join(catalogs))
        raise click.UsageError(
            f"CSV holds one catalog. Name one of {listed}, or write all with -o FILE.xlsx."
        )
    return catalogs
