"""Finds the row of a random table."""

from bisect import bisect_right
from operator import itemgetter

from interpreter.runtime.limits import Fault
from interpreter.runtime.values import FilledText, Number, Template

# The lowest and the highest number of a run, and its row. None is an open end.
Run = tuple[int | None, int | None, int]


def row_for(runs: tuple[Run, ...], otherwise: int | None, number: Number, name: str) -> int:
    """`runs` are in rising order, so only the first can lack a lower end."""
    if runs:
        low, high, row = runs[bisect_right(runs, number, lo=1, key=itemgetter(0)) - 1]
        if (low is None or low <= number) and (high is None or number <= high):
            return row
    if otherwise is None:
        remedy = "Add a row for it, or give the first or last row an open end, as in `3 or less` and `19+`."
        raise Fault("no-such-row", f"The table `{name}` has no row for {number}.", remedy)
    return otherwise


def sentence_of(templates: tuple[Template | None, ...], row: int) -> str:
    """A row without placeholders, as text that can be translated even within another text."""
    template = templates[row]
    assert template is not None
    text = FilledText(template.parts[0])
    text.template, text.parts, text.depth = template, (), 0
    return text
