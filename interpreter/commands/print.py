"""`rulebrew print`"""

import os
import sys
from pathlib import Path

import click

from interpreter.commands.options import lang_option, open_rules, reader_option, rule_options
from interpreter.game import Book
from interpreter.narration.translations.checks import Originals, skeleton
from interpreter.narration.translations.translated_voice import find_translation, voice_for
from interpreter.narration.voice import Voice
from interpreter.render.printing.chapters import page_of
from interpreter.render.printing.kit.order import BLEED, PAPERS, CannotPrint, Order, card_size
from interpreter.render.printing.markdown import as_markdown
from interpreter.render.printing.page import SIGNATURE
from interpreter.render.terminal import errors
from interpreter.rulebook.files import Files
from interpreter.scenarios import Library, Overrides
from interpreter.source.atomic_writes import write_safely
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import loose_scalar
from interpreter.source.plain_text import clean, counted

_FORMATS = {".html": "html", ".htm": "html", ".md": "markdown", ".markdown": "markdown"}
_MOST_MISFITS = 20
_LONGEST_NAME = 60


def _catalog_names(
    context: click.Context, option: click.Parameter, names: tuple[str, ...]
) -> tuple[str, ...]:
    """Click would take the next option for the name that was left out."""
    if any(name.startswith("-") for name in names):
        raise click.UsageError(
            "--cards needs a catalog's name, as in --cards pack. For every deck, use --all."
        )
    return names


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
@reader_option("For players, leave out what is the game master's.")
@click.option(
    "--cards",
    "catalogs",
    multiple=True,
    metavar="CATALOG",
    callback=_catalog_names,
    help="Print a catalog as cards.",
)
@click.option("--changed", is_flag=True, help="Print only the cards that house rules change.")
@click.option("--tokens", is_flag=True, help="Print tokens for the figures and counters.")
@click.option("--board", is_flag=True, help="Print the map or the grid, over several pages.")
@click.option("--sheets", is_flag=True, help="Print blank character sheets.")
@click.option("--from", "save", metavar="SAVE", help="Print character sheets filled from a saved game.")
@click.option("--all", "whole", is_flag=True, help="Print the whole game: all of these, and the rules.")
@click.option("--size", help="poker (the usual), bridge, euro, mini, tarot, square, large, or as in 60x90.")
@click.option("--paper", type=click.Choice(list(PAPERS), case_sensitive=False), help="A4 without it.")
@click.option("--backs", is_flag=True, help="Follow each page of cards with their backs.")
@click.option("--bleed", is_flag=True, help=f"Let each card's colour run {BLEED} mm past the cut.")
@click.option("--save-ink", "saves_ink", is_flag=True, help="Draw outlines in place of coloured areas.")
def command(
    book: str,
    house_rules: tuple[str, ...],
    settings: tuple[str, ...],
    lang: str | None,
    output: Path | None,
    output_format: str | None,
    missing: bool,
    reader: str | None = None,
    catalogs: tuple[str, ...] = (),
    save: str | None = None,
    size: str | None = None,
    paper: str | None = None,
    **flags: bool,
) -> None:
    """Make pages to print: the rules, cards, tokens, boards and character sheets.

    Every number comes from the rules, and what house rules change is marked.
    """
    if missing and not lang:
        raise click.UsageError("--missing needs a language, as in --lang de.")
    if missing and (output_format or reader):
        raise click.UsageError("--missing writes all that is left as YAML, so leave --format and --for out.")
    if output:
        output_format = _checked(output, output_format, missing)
    names = tuple(name.strip() for each in catalogs for name in each.split(","))
    flags["sheets"] = bool(flags.get("sheets") or save)
    try:
        order = Order(names, card_size(size or "poker"), PAPERS[paper or "a4"], reader == "players", **flags)
        if order.is_empty and (size or paper or any(flags.values())):
            raise CannotPrint(
                "Say what to print: --cards CATALOG, --changed, --tokens, --board, --sheets or --all."
            )
        if (size or order.backs or order.bleed) and not (names or order.changed or order.whole):
            raise CannotPrint(
                "--size, --backs and --bleed are for cards. Add --cards CATALOG, or leave them out."
            )
        if not order.is_empty and (missing or output_format == "markdown"):
            raise CannotPrint(
                "Cards, tokens, boards and character sheets are written as HTML, as with -o cards.html."
            )
        rules = open_rules(book, house_rules, settings)
        if not order.is_empty:
            text = _kit(rules, lang, order, save)
        elif lang and missing:
            text = _missing(rules, lang)
        else:
            text = _page(rules, lang, output_format, order.for_players)
    except CannotPrint as error:
        raise click.UsageError(clean(str(error))) from None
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
        problem += " A browser saves the page as a PDF." * (suffix == ".pdf")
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


def _page(book: Book, lang: str | None, output_format: str | None, for_players: bool) -> str:
    translated = voice_for(book, lang) if lang is not None else None
    page = page_of(book, translated or Voice(book), translated.code if translated else "", for_players)
    if output_format != "html":
        return as_markdown(page)
    from interpreter.render.printing.html import as_html

    return as_html(page)


def _kit(book: Book, lang: str | None, order: Order, save: str | None) -> str:
    from interpreter.render.printing.kit.assembly import kit_of
    from interpreter.render.printing.kit.origins import origins_of, save_warning

    origins = origins_of(book, order, lang, save, Files())
    if warning := save_warning(origins):
        errors().print(clean(warning), style="yellow", markup=False)
    kit = kit_of(origins, order)
    for each in kit.misfits[:_MOST_MISFITS]:
        name = each.name[:_LONGEST_NAME] + "…" * (len(each.name) > _LONGEST_NAME)
        message = (
            f"{each.span}: " * bool(each.span)
            + f"The text of “{name}” does not fit, even in the smallest type."
        )
        errors().print(clean(message), style="yellow", markup=False)
    if kit.misfits:
        advice = "in full on the last pages. Shorten the text, or choose a larger --size."
        errors().print(f"{counted(len(kit.misfits), 'such text is', 'such texts are')} given {advice}")
    return kit.html


def _missing(book: Book, lang: str) -> str:
    """The book's own house rules count too, as they do for `validate`."""
    report, library = Report(), Library(Overrides())
    files = library.own_files(book, "house-rules")
    versions = [library.book(loose_scalar(str(path), "command line"), report) for path in files]
    translation = find_translation(book, lang, report)
    report.raise_errors()
    return skeleton(Originals.of([book, *filter(None, versions)]), translation)
