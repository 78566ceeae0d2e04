"""What forms and grids are made of."""

from dataclasses import dataclass, field
from typing import Literal

from interpreter.source.diagnostics import Diagnostic
from interpreter.source.nodes import Node
from interpreter.source.spans import Span

ValuePath = tuple[str, ...]
# `amount` is a number or dice. `steps` can be changed only in the editor.
Sort = Literal["number", "amount", "truth", "text", "choice", "die", "formula", "steps"]


@dataclass(frozen=True)
class Control:
    """How a value is edited. `options` pairs each word or entry that it may be with its name."""

    sort: Sort
    is_list: bool = False
    options: tuple[tuple[str, str], ...] = ()
    least: float | None = None
    most: float | None = None
    # What the options are: the words of a choice, the entries of a kind, or a kind and its narrower ones.
    names: tuple[Literal["word", "entry", "kind"], str] | None = None


@dataclass(slots=True)
class Cell:
    path: ValuePath
    control: Control
    text: str
    # None if the value is not written, so that `text` is its default.
    node: Node | None
    # The text without the house rule, if that is another.
    base_text: str | None = None
    # The default is worked out for each thing.
    is_computed: bool = False
    # Nothing is written, and there is no default.
    is_missing: bool = False
    mistake: Diagnostic | None = None
    default_text: str = ""


@dataclass(frozen=True)
class Column:
    key: str
    text: str
    control: Control
    # No entry gives it a value, and none has to.
    is_unused: bool


@dataclass
class Row:
    """`cells` lacks the columns that the entry's kind does not have."""

    catalog: str
    id: str
    name: str
    span: Span
    state: Literal["", "added", "changed", "removed"]
    cells: dict[str, Cell]
    mistake: Diagnostic | None = None
    # A cell of its row in one of the project's own sheets. It is `span` if that row adds the entry.
    sheet: Span | None = None


@dataclass
class Grid:
    """`path` leads to the catalog's entries."""

    name: str
    text: str
    kind: str
    path: ValuePath
    columns: list[Column]
    rows: list[Row]


@dataclass
class FormField:
    name: str
    text: str
    span: Span
    cell: Cell
    is_added: bool = False
    # What a setting comes to, where it is written as a sum.
    result: str = ""


@dataclass
class Form:
    name: str
    groups: dict[str, list[FormField]] = field(default_factory=dict)
