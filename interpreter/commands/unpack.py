"""`rulebrew unpack`"""

from pathlib import Path

import click

from interpreter.render.terminal import output
from interpreter.rulebook.packs.archive import open_pack
from interpreter.source.atomic_writes import write_new
from interpreter.source.decoding import display_name
from interpreter.source.diagnostics import argument_error
from interpreter.source.plain_text import clean, counted
from interpreter.source.shell_words import as_argument
from interpreter.workspace.packs.unpacking import files_to_unpack


@click.command("unpack")
@click.argument("file", type=click.Path(path_type=Path))
@click.argument("folder", type=click.Path(path_type=Path), required=False)
def command(file: Path, folder: Path | None) -> None:
    """Write the files of a pack into FOLDER, to edit them.

    Without FOLDER, one is named after the pack. Nothing is overwritten.
    """
    if not file.is_file():
        message = f"There is no pack `{file}`." if not file.is_dir() else f"`{file}` is a folder already."
        raise argument_error("missing-file", message, str(file), "command line", "Check its name and folder.")
    pack, folder = open_pack(file), folder or Path(file.stem)
    write_new(folder, files_to_unpack(pack, display_name(file)))
    console = output()
    console.print(clean(f"Wrote {counted(len(pack.files), 'file')} into {folder}"))
    console.print(clean(f"\nOpen {folder / pack.main_name} in a text editor. After each change, run:"))
    console.print(clean(f"  rulebrew validate {as_argument(folder)}"), style="bold")
