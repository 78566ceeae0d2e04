"""`rulebrew lsp`"""

import click

from interpreter.lsp.server import serve
from interpreter.rulebook.garbage import collect_for_editing


@click.command("lsp")
# Many editors add this flag by themselves.
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)
def command() -> None:
    """Help a text editor with rulebooks, as its language server.

    Your editor starts this command, and speaks with it on standard input and output. It then marks mistakes,
    completes and explains names, and renames them.
    """
    collect_for_editing()
    serve()
