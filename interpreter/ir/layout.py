"""A book's `layout`, checked: how its pieces look on the table and in print. No rule reads it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from interpreter.runtime.types import Kind
from interpreter.runtime.values import Number


class FromField(NamedTuple):
    """Stands for what a field holds: a text itself, or else the look of a word or a thing."""

    name: str


class Paint(NamedTuple):
    """A look as it is written. A picture is a name inside the book's folder."""

    colour: str | FromField | None = None
    icon: str | FromField | None = None
    picture: str | FromField | None = None

    def over(self, other: "Paint") -> "Paint":
        return Paint(self.colour or other.colour, self.icon or other.icon, self.picture or other.picture)


class FieldLayout(NamedTuple):
    """An empty `style` is left to the field's type."""

    name: str
    style: str = ""
    out_of: FromField | int | None = None
    paint: Paint = Paint()


class KindLayout(NamedTuple):
    """What is empty or None was not written, and is inferred. The texts after `form` name fields."""

    paint: Paint = Paint()
    back: Paint = Paint()
    board: Paint = Paint()
    show: tuple[FieldLayout, ...] | None = None
    corner: tuple[str, ...] = ()
    row: tuple[int, int] | None = None
    form: str = ""
    at: str = ""
    links: str = ""
    group: str = ""
    large: str = ""


class EntryLayout(NamedTuple):
    paint: Paint = Paint()
    position: tuple[Number, Number] | None = None


@dataclass(frozen=True)
class BookLayout:
    """`kinds` includes the table's. Each has only what was written for it, and not for its ancestors."""

    kinds: Mapping[Kind, KindLayout] = field(default_factory=dict)
    entries: Mapping[str, EntryLayout] = field(default_factory=dict)
    words: Mapping[str, Paint] = field(default_factory=dict)
    grids: Mapping[str, Paint] = field(default_factory=dict)
    seats: tuple[Paint, ...] = ()
