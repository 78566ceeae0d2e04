"""Declares a book's grids: first the types of their cells, then their names, and last their values."""

from collections.abc import Iterator
from functools import partial

from interpreter import ir
from interpreter.checker.boards.maps import MOST_CELLS, PLAIN, Drawn, read_grid
from interpreter.checker.context import Context, Lazy
from interpreter.checker.conversions import widened
from interpreter.checker.declarations.constants import constant, fixed
from interpreter.checker.expressions import bounded, checks
from interpreter.checker.type_names import SIMPLE
from interpreter.rulebook.outline import node_at
from interpreter.runtime.boards.geometry import DIRECTIONS, TRACK, Geometry
from interpreter.runtime.boards.layers import TERRAIN, Board, layer_of
from interpreter.runtime.types import (
    HEADER_SIZE,
    NOTHING,
    THING,
    UNKNOWN,
    CellType,
    Choice,
    DeckOf,
    Field,
    Kind,
    ListOf,
    Type,
    common,
    fits,
    wording,
)
from interpreter.runtime.values import Value, Word
from interpreter.runtime.world import Unset
from interpreter.source.diagnostics import suggest
from interpreter.source.nodes import Broken, Mapping, Node, Scalar
from interpreter.syntax.parser import check_name

DIRECTION = "direction"
_KIND_KEYS = ("name", "text", "fields")
_FIELD_KEYS = ("name", "text", "type", "default", "value", "at_least", "at_most")
_USE_A_THING = "Take it out. What needs it can be a thing with a field such as `at: {}`."


class Grids:
    """Making it reads the maps and declares the types of cells, which the kinds' fields may name."""

    def __init__(self, context: Context) -> None:
        self.context, self.report = context, context.report
        self.drawn: dict[str, list[Drawn]] = {}
        room, has_grid = MOST_CELLS, False
        for name, node in context.root.pairs_of("grids"):
            check_name(name, self.report)
            is_track = node.text_of("shape") == TRACK
            drawn = read_grid(self.report, name, node, f"{name.text}_" * (is_track or has_grid), room)
            room, has_grid = room - len(drawn.parts), has_grid or not is_track
            self.drawn.setdefault(self._kind_name(name, node), []).append(drawn)
        for kind, grids in self.drawn.items():
            cells = CellType(tuple(cell for each in grids for cell in each.parts), kind)
            geometry = Geometry(tuple(each.layout for each in grids))
            context.rules.boards[kind] = Board(cells, geometry, Kind(kind, THING, kind))
        shapes = (each.layout.shape for grids in self.drawn.values() for each in grids)
        words = dict.fromkeys(word for shape in shapes for word in DIRECTIONS[shape])
        self.directions = Choice(tuple(words), DIRECTION)
        if not node_at(context.root, "kinds", DIRECTION):
            context.choices.setdefault(DIRECTION, self.directions)
        # The cells of a map with an error are not known, and their uses are not reported as well.
        context.has_lost_cells = not all(each.parts for grids in self.drawn.values() for each in grids)

    def _kind_name(self, name: Scalar, node: Node) -> str:
        written = node.get("kind")
        kind = written if isinstance(written, Scalar) else Scalar(name.span, "cell")
        declared = [key.text for key, _ in self.context.root.pairs_of("kinds")]
        if kind.text in (*SIMPLE, "player", "table", *self.context.choices):
            message = f"`{kind.text}` is already the name of a type."
            self.report.error("duplicate-name", message, kind.span, "Give the grid a `kind` of its own.")
            return "a cell"
        if kind.text != "cell":
            self.context.find("kind", dict.fromkeys(declared), kind.text, kind.span)
        return kind.text

    def declare_names(self) -> None:
        """Runs when the book's own names are known, since those hide the directions."""
        context = self.context
        for name, grids in self.drawn.items():
            board = context.rules.boards[name]
            board.kind = context.kinds.get(name, board.kind)
            self._check_kind(name)
            for each in grids:
                context.declare(each.name.text, "grids", fixed(each.layout.cells, ListOf(board.type)))
                for cell in each.parts:
                    context.declare(cell, each.name.text, fixed(cell, board.type))
            self._declare_terrain(board, grids)
            for field in board.kind.fields.values():
                if not field.derived:
                    board.slots[field.name] = len(context.rules.world)
                    context.rules.world.append(())
        if context.choices.get(DIRECTION) is self.directions and DIRECTION not in context.meanings:
            words = tuple(map(Word, self.directions.words))
            context.declare(DIRECTION, "choices", fixed(words, ListOf(self.directions)))
        for word in self.directions.words:
            if word not in context.meanings:
                context.declare(word, DIRECTION, fixed(Word(word), Choice((word,))))

    def _check_kind(self, name: str) -> None:
        """A cell has no row in the world, so it cannot do what only things can."""
        root, remedy = self.context.root, _USE_A_THING.format(name)
        node = node_at(root, "kinds", name) or Node(root.span)
        keys = [key for key, _ in node.pairs() if key.text not in _KIND_KEYS]
        for _, field in node.pairs_of("fields"):
            keys += [key for key, _ in field.pairs() if key.text not in _FIELD_KEYS]
        for key in keys:
            self.report.error("misplaced-key", f"The cells of a grid take no `{key.text}`.", key.span, remedy)
        for _, other in root.pairs_of("kinds"):
            if other.text_of("is") == name and (parent := other.get("is")):
                message = f"`{name}` is the kind of a grid's cells, which has no narrower kinds."
                self.report.error("wrong-type", message, parent.span, "Tell cells apart by their `terrain`.")

    def _declare_terrain(self, board: Board, grids: list[Drawn]) -> None:
        """Gives the kind the field `terrain`, with the type of what the legends name, unless it has it."""
        context, kind = self.context, board.kind
        named = [each for grid in grids for _, meaning in grid.legend.values() for each in _terrains(meaning)]
        singles = [
            each for grid in grids for _, cell in grid.node.pairs_of("cells") for each in _terrains(cell)
        ]
        if TERRAIN in kind.fields or not (named or singles):
            return
        self._declare_words(named or singles)
        field = kind.fields[TERRAIN] = Field(
            TERRAIN, UNKNOWN, grids[0].name.span.part(0, 0), HEADER_SIZE + len(kind.blank)
        )
        kind.blank.append(None)
        found = partial(self._terrain_type, f"grids.{grids[0].name.text}", named or singles)
        of: Lazy[Type] = context.later(Scalar(field.span, TERRAIN), found, UNKNOWN)
        context.field_types[field] = of

    def _declare_words(self, terrains: list[Scalar]) -> None:
        """A legend that names nothing of the book's declares its words. In any other, a new one is a typo."""
        context, made_up = self.context, self.context.legend_words
        if all(
            each.text in made_up or (each.text.isidentifier() and each.text not in context.meanings)
            for each in terrains
        ):
            for each in terrains:
                if each.text not in made_up and check_name(each, self.report):
                    context.declare(each.text, TERRAIN, fixed(Word(each.text), Choice((each.text,))))
                    made_up[each.text] = each

    def _terrain_type(self, path: str, written: list[Scalar]) -> Type:
        of: Type = NOTHING
        for each in written:
            found = constant(self.context, path, each, None if of is NOTHING else of).type
            if (shared := common(of, found)) is None:
                message = f"This is {wording(found)}, but the legend began with {wording(of)}."
                self.report.error("wrong-type", message, each.span, "Keep the terrains alike.")
            of = shared or UNKNOWN
        made_up = Choice(tuple(self.context.legend_words), TERRAIN)
        return made_up if isinstance(of, Choice) and fits(of, made_up) else widened(self.context, of)

    def lay_cells(self) -> None:
        """Fills the layers of the starting world, once the kinds are finished."""
        for name, grids in self.drawn.items():
            board = self.context.rules.boards[name]
            defaults = self._defaults(board)
            cells = [values for grid in grids for values in self._cells(board, grid, defaults)]
            for field, slot in board.slots.items():
                self.context.rules.world[slot] = layer_of([each.get(field) for each in cells])

    def _defaults(self, board: Board) -> dict[str, Value]:
        """Leaves out the fields that every cell must be given."""
        kind, defaults = board.kind, {}
        for name in board.slots:
            field = kind.fields[name]
            field.type, value = self.context.field_types[field](), kind.blank[field.offset - HEADER_SIZE]
            is_implied = name == TERRAIN and not node_at(
                self.context.root, "kinds", kind.name, "fields", name
            )
            if isinstance(field.type, DeckOf):
                remedy = _USE_A_THING.format(kind)
                self.report.error("wrong-type", "A cell cannot hold a deck.", field.span, remedy)
            if name in self.context.required.get(kind, ()) or (is_implied and isinstance(field.type, Kind)):
                continue
            if value is Unset:
                message, remedy = "A cell's default must be fixed.", "To work it out, write `value`."
                self.report.error("not-fixed", message, field.span, remedy)
            defaults[name] = None if value is Unset else value
        return defaults

    def _cells(self, board: Board, grid: Drawn, defaults: dict[str, Value]) -> Iterator[dict[str, Value]]:
        path = f"grids.{grid.name.text}"
        by_sign = {sign: self._values(board, path, node) for sign, (_, node) in grid.legend.items()}
        signs = board.signs[grid.name.text] = {}
        for sign, values in sorted(by_sign.items(), key=lambda each: len(each[1])):
            if TERRAIN in values:
                signs.setdefault(values[TERRAIN], sign)
        # After another error, a field may only seem to be missing.
        reported = {*grid.legend, PLAIN} if self.report.error_count else set()
        for sign, single in grid.parts.values():
            values = defaults | by_sign.get(sign, {}) | self._values(board, path, single)
            if len(values) < len(board.slots) and sign not in reported and (sign in by_sign or sign == PLAIN):
                reported.add(sign)
                missing = next(name for name in board.slots if name not in values)
                place = grid.legend[sign][0] if sign in grid.legend else grid.name
                remedy = f'Give it in the legend, as in `"{sign}": {{{missing}: …}}`.'
                self.report.error(
                    "missing-field", f"The cells drawn `{sign}` have no `{missing}`.", place.span, remedy
                )
            yield values

    def _values(self, board: Board, path: str, meaning: Node | None) -> dict[str, Value]:
        """What a line of the legend, or of `cells`, gives: a terrain, or fields."""
        if meaning is None or isinstance(meaning, Broken):
            return {}
        context, kind, values = self.context, board.kind, {}
        pairs = meaning.pairs() or [(Scalar(each.span, TERRAIN), each) for each in _terrains(meaning)]
        for key, node in pairs:
            if key.text not in board.slots:
                remedy = suggest(key.text, board.slots, f"Declare it under `kinds.{kind}.fields`.")
                message = f"{wording(board.type).capitalize()} has no field `{key.text}` to set."
                self.report.error("unknown-name", message, key.span, remedy)
                continue
            field, scope = kind.fields[key.text], context.scope(path, pure="a map")
            if isinstance(meaning, Mapping):
                context.note_use(field.span, key.span)
            with context.settings.fixed():
                value = checks.field_value(scope, node, field.type, field.optional)
            value = bounded.first_value(context, kind, key.text, value, node.span)
            if not isinstance(value, ir.Const):
                remedy = "Write a number, yes or no, a word or an entry. Set anything else in a phase."
                self.report.error("not-fixed", "This cannot be fixed before play begins.", node.span, remedy)
            values[key.text] = value.value if isinstance(value, ir.Const) else None
        return values


def _terrains(meaning: Node) -> list[Scalar]:
    """The terrain that a line of the legend names, if it names one."""
    named = meaning.get(TERRAIN) or meaning
    return [named] if isinstance(named, Scalar) and named.text not in ("", "nothing") else []
