"""`rulebrew serve`"""

import os
import threading
import webbrowser
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path

import click

from interpreter.source.plain_text import clean, one_line
from interpreter.web.server import Share, serve


def _address(context: click.Context, option: click.Parameter, written: str | None) -> str | None:
    """A link must name one address, so 0.0.0.0, which stands for all, will not do."""
    with suppress(ValueError):
        if written is None or not IPv4Address(written).is_unspecified:
            return written
    raise click.BadParameter("Give one address of this computer, such as 192.168.1.20.")


def _make_folder(path: Path) -> None:
    if path.suffix:
        raise click.BadParameter(clean(f"There is no file {path}."), param_hint="PATH")
    try:
        path.mkdir()
    except OSError as error:
        reason = f"The folder {path} cannot be made: {(error.strerror or '').lower()}."
        raise click.BadParameter(clean(reason), param_hint="PATH") from None


@click.command("serve")
@click.argument("path", default=".", type=click.Path(path_type=Path))
@click.option("--port", type=click.IntRange(0, 65535), help="Listen on this port. 0 takes any free one.")
@click.option("--no-browser", is_flag=True, help="Print the address, and do not open it.")
@click.option("--share", is_flag=True, help="Let friends on your network join a table by link.")
@click.option(
    "--share-on",
    metavar="ADDRESS",
    callback=_address,
    help="Let friends join at this address of the computer, not its usual one.",
)
@click.option("--share-port", type=click.IntRange(0, 65535), help="Let friends join on this port.")
def command(
    path: Path, port: int | None, no_browser: bool, share: bool, share_on: str | None, share_port: int | None
) -> None:
    """Open the workbench in your browser.

    PATH is the folder that holds your games and house rules, or one of their files. Without it, this folder.
    A folder that is not there yet is made.
    """
    if not os.path.lexists(path):
        _make_folder(path)

    def announce(address: str, for_guests: str | None) -> None:
        click.echo(address)
        folder = one_line(str((path if path.is_dir() else path.parent).resolve()))
        click.echo(f"The workbench is at that address, and keeps your files in {folder}.", err=True)
        if for_guests:
            click.echo(
                f"Friends can join at {for_guests}, by the links that a table gives you. "
                "This is plain HTTP: use it only on a network that you trust.",
                err=True,
            )
        click.echo("Leave this window open while you work. Ctrl-C stops it.", err=True)
        if not no_browser:
            # Some browsers' commands return only when their window is closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    shares = share or share_on is not None or share_port is not None
    with suppress(KeyboardInterrupt):
        serve(path, port, announce, Share(share_on, share_port) if shares else None)
