"""The `--html` option."""

from collections.abc import Sequence
from pathlib import Path

import click

from interpreter.render.documents import Block
from interpreter.render.terminal import errors
from interpreter.source.plain_text import clean


def _checked(ctx: click.Context, parameter: click.Parameter, path: Path | None) -> Path | None:
    """Before the work is done, and so that a forgotten name never costs a rulebook."""
    if path is not None and path.suffix.lower() not in (".html", ".htm"):
        raise click.BadParameter("Give a name that ends in .html, such as report.html.")
    if path is not None and not path.parent.is_dir():
        raise click.BadParameter(clean(f"There is no folder {path.parent}."))
    return path


html_option = click.option(
    "--html",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    callback=_checked,
    help="Also write a report with charts.",
)


def write_html(path: Path | None, title: str, blocks: Sequence[Block]) -> None:
    if path is not None:
        from interpreter.render.reports import write_report

        write_report(path, title, blocks)
        errors().print(clean(f"Wrote {path}."), style="dim")
