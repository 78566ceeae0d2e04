"""One self-contained HTML page of results: no scripts, and nothing fetched."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from interpreter.render.charts import svg
from interpreter.render.documents import Block
from interpreter.runtime.values import is_text
from interpreter.source.atomic_writes import write_safely
from interpreter.source.plain_text import clean

TEMPLATE = Path(__file__).with_name("report.html.jinja")


def write_report(path: Path, title: str, blocks: Sequence[Block]) -> None:
    numbers = count(1)
    environment = Environment(
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: clean(value) if is_text(value) else value,
    )
    environment.filters["svg"] = lambda chart: Markup(svg(chart, next(numbers)))
    environment.filters["sort_of"] = lambda block: type(block).__name__
    page = environment.from_string(TEMPLATE.read_text(encoding="utf-8")).render(title=title, blocks=blocks)
    write_safely(path, page + "\n")
