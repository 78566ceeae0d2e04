"""What a printed page holds. Every string is plain text in the reader's language."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from interpreter.narration.grid_drawings import GridDrawing, Terrain

# Stands in every file that we write, which may therefore be written again.
SIGNATURE = "Written by rulebrew print"
# The numbers of the house rules that touch something.
Marks = tuple[int, ...]


@dataclass
class Rule:
    title: str
    text: str = ""
    # Labelled details, such as a cost.
    facts: list[tuple[str, str]] = field(default_factory=list)
    marks: Marks = ()
    inner: "list[Rule]" = field(default_factory=list)


@dataclass
class Cell:
    text: str
    marks: Marks = ()


@dataclass
class Row:
    """A row of a table. Its `text` and `rules` run under the cells."""

    cells: list[Cell]
    text: str = ""
    rules: list[Rule] = field(default_factory=list)


@dataclass
class PrintedTable:
    columns: list[str]
    rows: list[Row]

    def is_narrow(self, column: int) -> bool:
        """Whether a column holds only numbers, dice and ticks, which look best centred."""
        return column > 0 and all(
            len(text) <= 7 and (not text[:1].isalpha() or text[1:].isdigit())
            for text in (row.cells[column].text for row in self.rows)
        )


@dataclass
class Place:
    name: str
    x: float
    y: float
    group: int | None
    stands_out: bool
    # Where its name is written, and the SVG `text-anchor`.
    label: tuple[float, float, str] = (0, 0, "middle")


@dataclass
class Map:
    width: float
    height: float
    places: list[Place]
    links: list[tuple[Place, Place]]
    groups: list[str]
    # What the larger places are.
    emphasis: str
    # Each group's colour, where the layout gives one.
    colours: list[str | None]
    # Pairs of places with their group's colour between them.
    lands: list[tuple[Place, Place]] = field(default_factory=list)


@dataclass
class PrintedGrid:
    drawing: "GridDrawing"
    # The same as text, where a picture cannot be shown.
    lines: list[str]
    # Of each terrain that the layout gives one.
    colours: "dict[Terrain, str | None]"


@dataclass
class Section:
    """A part of a chapter. `layout` is `cards`, `prose` or `steps`."""

    title: str = ""
    text: str = ""
    layout: str = "prose"
    rules: list[Rule] = field(default_factory=list)
    tables: list[tuple[str, PrintedTable]] = field(default_factory=list)
    facts: list[tuple[str, str]] = field(default_factory=list)
    map: Map | None = None
    marks: Marks = ()
    grid: PrintedGrid | None = None


@dataclass
class Chapter:
    title: str
    sections: list[Section]


@dataclass
class Page:
    language: str
    title: str
    players: str
    text: str
    chapters: list[Chapter]
    contents_title: str
    house_rules_title: str
    house_rules: list[Rule]
