"""Lines for the terminal: wrapped between words, and laid out in columns."""

from collections.abc import Iterable, Sequence

from rich.text import Text

from interpreter.narration.records import Line
from interpreter.render.diagnostics import as_text
from interpreter.render.lines import line_as_text
from interpreter.render.terminal import output
from interpreter.source.diagnostics import InputError, RulebrewError
from interpreter.source.plain_text import clean

NOTE, TROUBLE, QUESTION, KEY = "dim", "red", "bold cyan", "green"
GAP = 3


class Screen:
    def __init__(self) -> None:
        self.console = output()

    @property
    def width(self) -> int:
        return max(20, self.console.width)

    def say(self, text: str = "", style: str = "") -> None:
        self.show(Text(line, style) for line in clean(text).split("\n"))

    def show(self, lines: Iterable[Text], hanging: int = 2) -> None:
        if self.console.is_terminal:
            lines = [part for line in lines for part in self.wrapped(line, hanging)]
        if parts := list(lines):
            self.console.print(Text("\n").join(parts))

    def tell(self, lines: Iterable[Line]) -> None:
        self.show(map(line_as_text, lines))

    def complain(self, error: RulebrewError) -> None:
        if not isinstance(error, InputError):
            self.say(str(error), TROUBLE)
            return
        details = getattr(error, "details", {})
        for each in error.diagnostics:
            self.console.print(as_text(each, details.get(each, ())))

    def wrapped(self, line: Text, hanging: int) -> list[Text]:
        """Piped lines stay whole, so that they can be searched."""
        if line.cell_len <= self.width or not self.console.is_terminal:
            return [line]
        depth = len(line.plain) - len(line.plain.lstrip(" "))
        indent, hanging = (
            min(depth, self.width // 3),
            hanging * bool(depth) if hanging < self.width // 2 else 2,
        )
        rest = line[depth:]
        parts = [*rest.wrap(self.console, self.width - indent, overflow="fold")][:1]
        rest = rest[len(parts[0].plain.rstrip()) :]
        rest = rest[len(rest) - len(rest.plain.lstrip(" ")) :]
        parts += rest.wrap(self.console, self.width - indent - hanging, overflow="fold") if rest else []
        for part in parts:
            part.rstrip()
        return [Text.assemble(" " * (indent + hanging * bool(at)), part) for at, part in enumerate(parts)]

    def columns(self, cells: Sequence[Text], margin: int = 0) -> list[Text]:
        """Read downwards. What fits on one line stays on one."""
        fewest = sum(cell.cell_len for cell in cells) // self.width
        for rows in range(max(1, min(fewest, len(cells))), len(cells) + 1):
            stacks = [cells[at : at + rows] for at in range(0, len(cells), rows)]
            widths = [max(cell.cell_len for cell in stack) + GAP for stack in stacks]
            if sum(widths) + margin < self.width or rows == len(cells):
                lines = [Text("  ") for _ in range(rows)]
                for stack, width in zip(stacks, widths, strict=True):
                    for line, cell in zip(lines, stack, strict=False):
                        line.append_text(cell).append(" " * (width - cell.cell_len))
                for line in lines:
                    line.rstrip()
                return lines
        return []
