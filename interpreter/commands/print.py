"""`rulebrew print`"""

import os
import sys
from pathlib import Path

import click

from interpreter.commands.options import lang_option, open_rules, rule_options
from interpreter.game import Book
from interpreter.narration.translations.checks import Originals, skeleton
from interpreter.narration.translations.translated_voice import find_translation, voice_for
from interpreter.narration.voice import Voice
from interpreter.render.printing.chapters import page_of
from interpreter.render.printing.markdown import as_markdown
from interpreter.render.printing.page import SIGNATURE
from interpreter.render.terminal import errors
from interpreter.scenarios import Library, Overrides
from interpreter.source.atomic_writes import write_safely
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import loose_scalar
from interpreter.source.plain_text import clean

_FORMATS = {".html": "html", ".htm": "html", ".md": "markdown", ".markdown": "markdown"}


@click.command("print")
@click.argument("book")
@rule_options
@lang_option
@click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write to a file, such as rules.html or rules.md.",
)
@click.option(
    "--format",
    "output_format",
    type=click.Choice(["markdown", "html"]),
    help="Without it, the file's ending decides, or else Markdown.",
)
@click.option("--missing", is_flag=True, help="With --lang: list what is not translated, ready to fill in.")
def command(
    book: str,
    house_rules: tuple[str, ...],
    settings: tuple[str, ...],
    lang: str | None,
    output: Path | None,
    output_format: str | None,
    missing: bool,
) -> None:
    """Write the rules out for the table, as Markdown or as one HTML page.

    Every number comes from the rules, and what house rules change is marked.
    """
    if missing and not lang:
        raise click.UsageError("--missing needs a language, as in --lang de.")
    if missing and output_format:
        raise click.UsageError("--missing writes YAML, so leave --format out.")
    if output:
        output_format = _checked(output, output_format, missing)
    rules = open_rules(book, house_rules, settings)
    text = _missing(rules, lang) if lang and missing else _page(rules, lang, output_format)
    if not text:
        errors().print("Everything is translated.")
    elif output:
        write_safely(output, text, make_folders=True)
        errors().print(clean(f"Wrote {output}."), style="dim")
    else:
        # What goes into a file or a pipe is UTF-8, whatever the terminal's encoding.
        click.echo(text if sys.stdout and sys.stdout.isatty() else text.encode(), nl=False)


def _checked(path: Path, wanted: str | None, missing: bool) -> str | None:
    """The format for the file. A slip in its name must never cost the user another file."""
    suffix = path.suffix.lower()
    if suffix not in ((".yaml", ".yml") if missing else _FORMATS):
        problem = f"Give a name that ends in {'.yaml' if missing else '.html or .md'}."
    elif wanted and wanted != _FORMATS[suffix]:
        problem = f"A name that ends in {suffix} does not suit --format {wanted}."
    elif os.path.lexists(path) and (missing or not _is_ours(path)):
        problem = f"{path} is there already, and is no printed page. Choose another name, or delete it first."
    else:
        return _FORMATS.get(suffix)
    raise click.BadParameter(clean(problem), param_hint="--output")


def _is_ours(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        start = file.read(200)
    return not start or SIGNATURE.encode() in start


def _page(book: Book, lang: str | None, output_format: str | None) -> str:
    translated = voice_for(book, lang) if lang is not None else None
    page = page_of(book, translated or Voice(book), translated.code if translated else "")
    if output_format != "html":
        return as_markdown(page)
    from interpreter.render.printing.html import as_html

    return as_html(page)


def _missing(book: Book, lang: str) -> str:
    """The book's own house rules count too, as they do for `validate`."""
    report, library = Report(), Library(Overrides())
    files = library.own_files(book, "house-rules")
    versions = [library.book(loose_scalar(str(path), "command line"), report) for path in files]
    translation = find_translation(book, lang, report)
    report.raise_errors()
    return skeleton(Originals.of([book, *filter(None, versions)]), translation)
