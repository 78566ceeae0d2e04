"""Results as plain blocks, so that the terminal and the HTML report show the same thing."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from interpreter.source.plain_text import clean, one_line

LONGEST_BAR = 40
_EIGHTHS = " ▏▎▍▌▋▊▉"


@dataclass(frozen=True)
class Heading:
    title: str
    text: str = ""
    level: int = 1


@dataclass(frozen=True)
class Note:
    text: str
    warning: bool = False


@dataclass(frozen=True)
class Bars:
    """A chart of shares, for pages only. With `positions` the labels are numbers along an axis."""

    title: str
    labels: Sequence[str]
    series: dict[str, Sequence[float]] | dict[str, list[float]]
    positions: Sequence[float] | None = None
    # For a series of estimates: the low and the high end of each share.
    intervals: dict[str, Sequence[tuple[float, float]]] | None = None


@dataclass(frozen=True)
class Lines:
    """A chart of a figure against a varied name, for pages only."""

    title: str
    axis: str
    labels: Sequence[str]
    series: dict[str, list[float]]
    chances: bool


@dataclass(frozen=True)
class FigureTable:
    """A table of figures, of which the first `labels` columns and the last `remarks` are words.

    Terminals draw its `bars`, and pages its `chart`.
    """

    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    title: str = ""
    caption: str = ""
    labels: int = 1
    remarks: int = 0
    bars: Sequence[float] = ()
    chart: Bars | Lines | None = None

    def is_figure(self, column: int) -> bool:
        return self.labels <= column < len(self.header) - self.remarks


@dataclass(frozen=True)
class Listing:
    """Lines under a title, each with a mark: `-` for what was, `+` for what is, or a space."""

    title: str
    lines: Sequence[tuple[str, str]]


Block = Heading | Note | FigureTable | Listing | Bars | Lines


def show(console: Console, blocks: Iterable[Block]) -> None:
    """Prints the blocks, but for charts."""
    previous: Block | None = None
    for block in blocks:
        if isinstance(block, Bars | Lines):
            continue
        close = isinstance(previous, Heading) or (
            type(previous) is type(block) and type(block) in (Note, Listing)
        )
        if previous and (isinstance(block, Heading) or not close):
            console.print()
        wrap = isinstance(block, Note | Heading) and console.is_terminal
        console.print(Text("\n").join(_lines(block, console)), soft_wrap=not wrap)
        previous = block


def _lines(block: Heading | Note | FigureTable | Listing, console: Console) -> Iterable[Text]:
    if isinstance(block, Heading):
        yield Text(one_line(block.title), "bold underline" if block.level == 1 else "bold")
        if block.text:
            yield Text(clean(block.text.strip()), "dim")
    elif isinstance(block, Note):
        yield Text(clean(block.text), "yellow" if block.warning else "")
    elif isinstance(block, Listing):
        yield Text(one_line(block.title))
        for mark, line in block.lines:
            yield Text(f"  {mark} {clean(line)}".rstrip(), {"-": "red", "+": "green"}.get(mark, ""))
    else:
        yield from _table(block, console)


def _table(table: FigureTable, console: Console) -> Iterable[Text]:
    """Rich's own tables cut figures short in a narrow terminal, and take seconds when they are long."""
    rows = [[one_line(cell) for cell in row] for row in (table.header, *table.rows)]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    room = max(10, min(LONGEST_BAR, console.width - sum(widths) - 2 * len(widths) - 1))
    tallest = max(table.bars, default=0) or 1
    if table.title:
        yield Text(one_line(table.title), "bold")
    for at, row in enumerate(rows):
        pads = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        cells = [pads[n] + cell if table.is_figure(n) else cell + pads[n] for n, cell in enumerate(row)]
        line = Text("  ".join(cells), "" if at else "bold")
        if at and table.bars:
            whole, part = divmod(round(table.bars[at - 1] / tallest * room * 8), 8)
            fine = console.encoding.startswith("utf")
            line.append("  " + "█" * whole + _EIGHTHS[part if fine else 0], "cyan")
        line.rstrip()
        yield line
    if table.caption:
        yield Text(one_line(table.caption))
