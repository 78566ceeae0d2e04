"""A page as one HTML file that needs nothing else: no script, no font and no picture is fetched."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from interpreter.render.printing.page import SIGNATURE, Page
from interpreter.source.ci_commands import HTML_ESCAPE, escaped
from interpreter.source.plain_text import clean

# Pale enough to write on, and told apart by the legend's order once they repeat.
_COLOURS = ("#8fb8de", "#7cc7b5", "#e9c46a", "#9dbb6f", "#e39a82", "#b9a0d4", "#d9a0b8", "#b5ab9a")


def as_html(page: Page) -> str:
    return rendered("page.html.jinja", page=page)


def rendered(name: str, **parts: object) -> str:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    template = environment.get_template(name)
    return escaped(clean(template.render(parts, signature=SIGNATURE, colours=_COLOURS)), HTML_ESCAPE)
