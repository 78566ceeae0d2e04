"""A checked book as later stages see it: its rules by key, its starting world and its declarations."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from interpreter.ir.nodes import Rule
from interpreter.runtime.frozen import Freezable
from interpreter.runtime.trace import Point
from interpreter.runtime.types import Field, Kind, Type
from interpreter.runtime.values import Phrase, Template, Thing, Value, Word
from interpreter.runtime.waits import Action, Menu
from interpreter.source.nodes import Node
from interpreter.source.spans import SourceFile, Span

if TYPE_CHECKING:
    from interpreter.ir.layout import BookLayout
    from interpreter.runtime.boards.layers import Board

FIRST_PHASE = "game"


@dataclass(frozen=True)
class Snippet:
    """Checked steps or a checked expression, for `Game.run` or `Game.evaluate`."""

    rule: str
    type: Type


@dataclass(eq=False)
class Entry(Freezable):
    """An entry of a catalog. `thing` is its row in the starting world."""

    id: str
    catalog: str
    path: str
    kind: Kind
    node: Node
    span: Span
    thing: Thing = Thing(0)


class DataCheck(NamedTuple):
    """One of a book's own `checks`. Its rule gives a subject and a message for each failure."""

    name: str
    rule: str
    span: Span


class TableLayout(NamedTuple):
    """A random table, for printing. A run has its lowest and highest number, and its result's place."""

    roll: str
    results: tuple[Node, ...]
    runs: tuple[tuple[int | None, int | None, int], ...]


@dataclass(eq=False)
class Rules(Freezable):
    """A whole checked book. The checker fills it in, and freezes it when it has finished."""

    root: Node
    by_key: dict[str, Rule] = field(default_factory=dict)
    # The world before the setup rule has run: the table, the game master and every entry.
    world: list[Value] = field(default_factory=list)
    table: Thing = Thing(0)
    game_master: Thing | None = None
    player_range: tuple[int, int] = (1, 1)
    kinds: dict[str, Kind] = field(default_factory=dict)
    # The stored fields that a step, a cost or a reset of the book may change. Two-way fields may change too.
    changed_fields: set[Field] = field(default_factory=set)
    settings: dict[str, Value] = field(default_factory=dict)
    # The settings that rules read only from the world. Another value for one of these needs no new check.
    setting_slots: dict[str, int] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)
    entry_ids: set[str] = field(default_factory=set)
    # The grids, by the kind of their cells.
    boards: "dict[str, Board]" = field(default_factory=dict)
    actions: list[Action] = field(default_factory=list)
    # Several entries may each have an action of one name.
    actions_by_name: dict[str, list[Action]] = field(default_factory=dict)
    action_tags: set[str] = field(default_factory=set)
    menus: list[Menu] = field(default_factory=list)
    # The type of the options of each question, piece and optional trigger, by name.
    questions: dict[str, list[Type]] = field(default_factory=dict)
    # The names of the needs, costs, limits and pieces that can refuse an action.
    refusals: set[str] = field(default_factory=set)
    # Every rule and branch, for coverage.
    points: list[Point] = field(default_factory=list)
    # Every text that players may read, by its source, for translations.
    templates: dict[str, tuple[Template, Span]] = field(default_factory=dict)
    # For each rule's path, the names that its author may use in it.
    scopes: dict[str, dict[str, Type]] = field(default_factory=dict)
    # For each `text` node, its phrase or, if it has placeholders, what gives that.
    descriptions: dict[Node, Phrase | Snippet] = field(default_factory=dict)
    tables: dict[str, TableLayout] = field(default_factory=dict)
    data_checks: list[DataCheck] = field(default_factory=list)
    # The files of the house rules, to tell their places from the book's own.
    house_rule_files: frozenset[SourceFile] = frozenset()
    # Whether anything is kept from any seat.
    secrets: bool = False
    setup_rule: str = ""
    endings_rule: str = ""
    game_rule: str | None = None
    view: Snippet | None = None
    # Takes the player.
    evaluation: Snippet | None = None
    layout: "BookLayout | None" = None

    def is_cell(self, name: str) -> bool:
        return any(name in board.geometry.sites for board in self.boards.values())

    def cell_value(self, world: list[Value], cell: Word, name: str) -> Value:
        """What a stored field of a grid's cell holds in this world."""
        board = next(each for each in self.boards.values() if cell in each.geometry.sites)
        return board.value(world, cell, name)
