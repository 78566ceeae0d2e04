"""`rulebrew new`"""

from collections.abc import Mapping
from pathlib import Path

import click

from interpreter.commands.options import open_rules
from interpreter.render.terminal import output
from interpreter.rulebook.book_templates import templates_of
from interpreter.rulebook.bundled import MAIN_FILE, bundled_folder
from interpreter.rulebook.files import Files
from interpreter.rulebook.locations import find_book, real
from interpreter.rulebook.new_files import SCHEMA_FOLDER, copy_of_book, from_template, house_rule_over
from interpreter.scene.pictures import copied_pictures
from interpreter.source.atomic_writes import write_new
from interpreter.source.diagnostics import Report, argument_error, suggest
from interpreter.source.nodes import loose_scalar
from interpreter.source.plain_text import clean
from interpreter.source.shell_words import as_argument

STARTER = "starter"
_FILES_LISTED = 8


@click.command("new")
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--extends", "base", metavar="BOOK", help="Write a house rule over this book.")
@click.option("--copy", "original", metavar="BOOK", help="Start from a copy of this book.")
@click.option("--template", metavar="NAME", help="With --extends, start from one of the book's templates.")
def command(folder: Path, base: str | None, original: str | None, template: str | None) -> None:
    """Write a small commented game, or a house rule, into FOLDER.

    It comes with scenarios that pass and with schemas for your editor. Nothing is overwritten.
    """
    if base is not None and original is not None:
        raise click.UsageError("Give --extends or --copy, not both.")
    if template is not None and base is None:
        raise click.UsageError("Name the template's book with --extends.")
    files = _house_rule(base, folder, template) if base is not None else _game(original, folder)
    write_new(folder, files)
    console = output()
    names = [name for name in files if not name.startswith(SCHEMA_FOLDER)]
    for name in names[:_FILES_LISTED]:
        console.print(clean(f"Wrote {folder / name}"))
    if len(names) > _FILES_LISTED:
        console.print(f"and {len(names) - _FILES_LISTED} more")
    typed = as_argument(folder)
    console.print(clean(f"\nOpen {folder / names[0]} in a text editor. After each change, run:"))
    second = "play" if template else "run"
    console.print(clean(f"  rulebrew validate {typed}\n  rulebrew {second} {typed}"), style="bold")
    for name, path in _templates(base).items() if base is not None and template is None else ():
        document = Files().glance(path)
        about = document.text_of("name", name) if document else name
        console.print(clean(f"\nFor “{about}”, use a new folder and add --template {as_argument(name)}"))


def _game(original: str | None, folder: Path) -> dict[str, str | bytes]:
    sources = open_rules(str(bundled_folder(STARTER)) if original is None else original).sources
    assert sources is not None
    report = Report()
    if sources.house_rules:
        place = loose_scalar(original or "", "--copy").span
        report.error(
            "not-a-rulebook", "This is a house rule, not a book.", place, "Build on it with --extends."
        )
    files = copy_of_book(sources, folder, report) | copied_pictures(sources, report)
    report.raise_errors()
    return files


def _templates(base: str) -> dict[str, Path]:
    main = find_book(loose_scalar(base, "--extends"), Report())
    return templates_of(real(main).parent, Files()) if main and main.name == MAIN_FILE else {}


def _house_rule(base: str, folder: Path, template: str | None) -> Mapping[str, str | bytes]:
    sources = open_rules(base).sources
    path = find_book(loose_scalar(base, "--extends"), Report())
    assert sources is not None and path is not None
    bundled = bundled_folder(base)
    book = base if bundled and real(bundled) == real(path).parent else path
    if template is None:
        return house_rule_over(sources, book, folder)
    if template not in (known := _templates(base)):
        remedy = suggest(template, known) if known else "Leave out --template: it has none."
        raise argument_error("missing-file", "The book has no such template.", template, "--template", remedy)
    return from_template(known[template], book, folder, Files())
