"""`rulebrew schema`"""

import os
from pathlib import Path

import click

from interpreter.commands.options import note_unused, print_json_text, rule_options
from interpreter.game.earlier_releases import NamedRules
from interpreter.render.terminal import output
from interpreter.rulebook.editor_schemas import DOCUMENTS, schema_text
from interpreter.rulebook.loader import Files, Sources, parse_settings
from interpreter.rulebook.locations import real
from interpreter.rulebook.new_files import SCHEMA_FOLDER, schema_files
from interpreter.source.atomic_writes import NotWritten, write_safely
from interpreter.source.diagnostics import Report
from interpreter.source.plain_text import clean


@click.command("schema")
@click.argument("book", required=False)
@rule_options
@click.option("--for", "document", type=click.Choice(DOCUMENTS), default="rulebook", help="The sort of file.")
@click.option("--write", is_flag=True, help=f"Write all three into {SCHEMA_FOLDER}/ beside BOOK, or here.")
def command(
    book: str | None, house_rules: tuple[str, ...], settings: tuple[str, ...], document: str, write: bool
) -> None:
    """Print a JSON Schema, with which an editor completes and explains keys.

    With BOOK it knows that book's fields and names.
    """
    if book is None and (house_rules or settings):
        raise click.UsageError("--with and --set need a BOOK.")
    root = None if book is None else _load(book, house_rules, settings).root
    if not write:
        print_json_text(schema_text(document, root))
        return
    note_unused("with --write, which writes all three", "document")
    home = Path(book) if book and os.path.exists(book) else Path()
    home = home if home.is_dir() else home.parent
    for name, text in schema_files(root).items():
        path = home / name
        # A stranger's book may come with a link here that leads to some other file.
        if real(path) != real(home) / name:
            raise NotWritten(path, "it is a link to somewhere else. Delete it first")
        write_safely(path, text, make_folders=True)
        output().print(clean(f"Wrote {path}"))


def _load(book: str, house_rules: tuple[str, ...], settings: tuple[str, ...]) -> Sources:
    """Names and types are not checked: an editor's help is most wanted while they are wrong."""
    report = Report()
    parsed = parse_settings(settings, report)
    sources = NamedRules(book, house_rules, Files()).fitting_sources(report, parsed)
    report.raise_errors()
    assert sources is not None
    return sources
