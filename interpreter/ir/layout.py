"""A book's `layout`, checked: how its pieces look on the table and in print. No rule reads it."""

from collections.abc import Mapping
from typing import NamedTuple

from interpreter.runtime.types import Kind
from interpreter.runtime.values import Number
from interpreter.source.spans import Span

# Besides catalogs and entries, `for_game_master` may name the parts of these sections.
NAMED_SECTIONS = (
    *("kinds", "actions", "tags", "phases", "endings", "tables", "lookups"),
    *("procedures", "formulas", "triggers", "modifiers", "settings"),
)


class FromField(NamedTuple):
    """Stands for what a field holds: a text itself, or else the look of a word or a thing."""

    name: str


class FromSetting(NamedTuple):
    name: str


# The full value of a bar.
Limit = FromField | FromSetting | int


class Paint(NamedTuple):
    """A look as it is written. A picture is a name inside the book's folder."""

    colour: str | FromField | None = None
    icon: str | FromField | None = None
    picture: str | FromField | None = None

    def over(self, other: "Paint") -> "Paint":
        return Paint(self.colour or other.colour, self.icon or other.icon, self.picture or other.picture)


class FieldLayout(NamedTuple):
    """An empty `style` is left to the field's type. Without phases under `during`, it is always shown."""

    name: str
    style: str = ""
    out_of: Limit | None = None
    paint: Paint = Paint()
    is_detail: bool = False
    during: tuple[str, ...] = ()
    not_during: tuple[str, ...] = ()


class KindLayout(NamedTuple):
    """What is empty or None was not written, and is inferred. The texts after `form` name fields."""

    paint: Paint = Paint()
    back: Paint = Paint()
    board: Paint = Paint()
    show: tuple[FieldLayout, ...] | None = None
    corner: tuple[str, ...] = ()
    track: tuple[FromSetting | int, ...] = ()
    form: str = ""
    at: str = ""
    links: str = ""
    group: str = ""
    large: str = ""


class EntryLayout(NamedTuple):
    paint: Paint = Paint()
    position: tuple[Number, Number] | None = None
    sign: str = ""


class BookLayout(NamedTuple):
    """`kinds` includes the table's. Each has only what was written for it, and not for its ancestors."""

    kinds: Mapping[Kind, KindLayout]
    entries: Mapping[str, EntryLayout]
    words: Mapping[str, Paint]
    grids: Mapping[str, Paint]
    seats: tuple[Paint, ...]
    # Every picture that is named, with a place that names it.
    pictures: Mapping[str, Span]
    # The names of the parts that are not printed for players.
    for_game_master: tuple[str, ...] = ()
    # How many tokens to print, by the name of an entry, a kind or a field.
    tokens: tuple[tuple[str, FromSetting | int], ...] = ()
    # The actions and tags that a menu begins with.
    menu_order: tuple[str, ...] = ()


NO_LAYOUT = BookLayout({}, {}, {}, {}, (), {})
