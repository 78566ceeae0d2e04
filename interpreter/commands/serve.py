"""`rulebrew serve`"""

import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

import click

from interpreter.source.plain_text import one_line
from interpreter.web.server import serve


@click.command("serve")
@click.argument("path", default=".", type=click.Path(exists=True, path_type=Path))
@click.option("--port", type=click.IntRange(0, 65535), help="Listen on this port. 0 takes any free one.")
@click.option("--no-browser", is_flag=True, help="Print the address, and do not open it.")
def command(path: Path, port: int | None, no_browser: bool) -> None:
    """Open the workbench in your browser.

    PATH is the folder that holds your games and house rules, or one of their files. Without it, this folder.
    """

    def announce(address: str) -> None:
        click.echo(address)
        folder = one_line(str((path if path.is_dir() else path.parent).resolve()))
        click.echo(f"The workbench is at that address, and keeps your files in {folder}.", err=True)
        click.echo("Leave this window open while you work. Ctrl-C stops it.", err=True)
        if not no_browser:
            # Some browsers' commands return only when their window is closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    with suppress(KeyboardInterrupt):
        serve(path, port, announce)
