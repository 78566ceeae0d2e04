"""The records of `narration` as text for a terminal: indented, marked and coloured."""

from pathlib import PurePath

from rich.text import Text

from interpreter.narration.records import Line, Role, Sort
from interpreter.source.plain_text import clean, one_line

INDENT = "  "
SORT_STYLES: dict[Sort, str] = {
    "phase": "bold magenta",
    "headline": "bold",
    "ending": "bold",
    "roll": "yellow",
    "draw": "yellow",
    "answer": "italic",
    "change": "dim",
    "refusal": "red",
    "working": "cyan",
    "command": "bold",
    "held": "dim green",
    "description": "italic",
    "note": "dim",
}
ROLE_STYLES: dict[Role, str] = {
    "name": "bold",
    "aside": "dim",
    "chance": "yellow",
    "question": "bold cyan",
    "key": "green",
    "good": "green",
    "bad": "red",
}
_MARKS: dict[Sort, tuple[str, str]] = {"phase": ("— ", " —"), "change": ("· ", ""), "command": ("> ", "")}


def line_as_text(line: Line) -> Text:
    """The line as a terminal shows it. A `cited` line ends with its file and line number."""
    opening, closing = _MARKS.get(line.sort, ("", ""))
    fragments = ((clean(each.text), ROLE_STYLES.get(each.role, "")) for each in line.fragments)
    body = Text.assemble(opening, *fragments, closing, style=SORT_STYLES.get(line.sort, ""))
    text = Text.assemble(INDENT * line.depth, ("✓ " * (line.sort == "held"), "green"), body)
    if line.cited and line.span:
        place = f"  ({one_line(PurePath(line.span.file.name).name)}:{line.span.line})"
        text.append(place, "bold dim" if line.sort == "headline" else "dim")
    return text
