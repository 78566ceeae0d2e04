"""`rulebrew show`"""

from pathlib import Path

import click

from interpreter.checker import check_book
from interpreter.commands.options import (
    format_option,
    note_unused,
    open_rules,
    overwrite_option,
    print_json,
    rule_options,
)
from interpreter.commands.sheet_output import check_sheet_file, write_catalogs
from interpreter.game import Book
from interpreter.game.earlier_releases import NamedRules
from interpreter.render.diagnostics import as_json, show_diagnostics
from interpreter.render.lookup_text import show_named, show_overview
from interpreter.render.terminal import errors, output
from interpreter.rulebook.loader import Files, parse_settings
from interpreter.source.decoding import normalised
from interpreter.source.diagnostics import InputError, Report
from interpreter.source.nodes import loose_scalar
from interpreter.workspace.lookup import Lookup


@click.command("show")
@click.argument("book")
@click.argument("name", required=False)
@rule_options
@format_option("csv")
@click.option(
    "-o", "--output", "file", type=click.Path(dir_okay=False, path_type=Path), metavar="FILE",
    help="Write the catalogs as a .xlsx workbook, or one as a .csv file.",
)  # fmt: skip
@overwrite_option
def command(
    book: str,
    name: str | None,
    house_rules: tuple[str, ...],
    settings: tuple[str, ...],
    output_format: str,
    file: Path | None,
    overwrite: bool,
) -> None:
    """List a book's settings, catalogs and rules, or show the one called NAME.

    A rule is shown as house rules leave it, with the file that each part came from and the names that can
    be used inside it. NAME may be a path such as actions.buy.cost, or `builtins`.

    A catalog that is written as CSV or as a workbook can be edited and included again.
    """
    if file:
        check_sheet_file(file, output_format, overwrite)
    else:
        note_unused("without --output", "overwrite")
    if file or output_format == "csv":
        write_catalogs(open_rules(book, house_rules, settings).rules.root, name, file)
        return
    report = Report()
    parsed = parse_settings(settings, report)
    sources = NamedRules(book, house_rules, Files()).fitting_sources(report, parsed)
    if sources is None:
        raise InputError(report.diagnostics)
    # A book with mistakes is shown too: that is when its author needs to look things up.
    checked = check_book(sources.root, report, sources.house_rules)
    opened = Book(checked, sources)
    if not report.error_count:
        opened.check_data(report)
    lookup = Lookup(sources, opened.rules, None if report.error_count else opened.starting_world())
    facts = (
        lookup.overview() if name is None else lookup.named(loose_scalar(normalised(name), "command line"))
    )
    mistakes = report.errors
    if output_format == "json":
        print_json(facts | {"diagnostics": [as_json(each) for each in mistakes]})
    else:
        (show_overview if name is None else show_named)(output(), facts)
        show_diagnostics(errors(), mistakes)
    if mistakes:
        raise SystemExit(1)
