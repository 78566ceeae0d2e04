"""`rulebrew pack`"""

from pathlib import Path

import click

from interpreter.commands.options import rule_options
from interpreter.render.terminal import output
from interpreter.rulebook.files import real
from interpreter.rulebook.packs.archive import PACK_SUFFIX
from interpreter.scenarios import Library, Overrides
from interpreter.source.plain_text import clean, counted, one_line
from interpreter.source.shell_words import as_argument
from interpreter.workspace.packs.making import make_pack, write_pack


@click.command("pack")
@click.argument("book")
@click.option(
    "-o",
    "--output",
    "file",
    type=click.Path(path_type=Path),
    metavar=f"FILE{PACK_SUFFIX}",
    help="The file to write. Without it, BOOK's name is taken.",
)
@rule_options
def command(book: str, file: Path | None, house_rules: tuple[str, ...], settings: tuple[str, ...]) -> None:
    """Write a book or a house rule, with all of your files that it needs, as one file to pass on.

    Every command takes that file in place of BOOK.
    """
    pack = make_pack(book, Library(Overrides(house_rules, settings)))
    file = file or Path(real(Path(book)).stem + PACK_SUFFIX)
    file = file if file.suffix or not file.name else file.with_suffix(PACK_SUFFIX)
    write_pack(file, pack.data)
    console = output()
    console.print(clean(f"Wrote {file}, with {counted(len(pack.names), 'file')}:"))
    for name in pack.names:
        console.print(f"  {one_line(name)}", style="dim")
    console.print("\nA friend can drop it on the workbench, or run:")
    console.print(clean(f"  rulebrew play {as_argument(file.name)}"), style="bold")
