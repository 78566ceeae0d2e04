"""A book's grids with what stands on them, as plain data for a terminal, a printed page or a browser.

Positions are in cell widths, from the top left corner of the drawing to the centre of a cell.
"""

from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

from interpreter.game import Game
from interpreter.ir.rules import Snippet
from interpreter.narration.game_access import cell_field_of, field_of, origin_of, unused_entries
from interpreter.narration.voice import Voice
from interpreter.runtime.boards.geometry import HEX, TRACK, Layout
from interpreter.runtime.boards.layers import TERRAIN, Board
from interpreter.runtime.looks import LONGEST_SIGN
from interpreter.runtime.types import HEADER_SIZE, CellType, Field, ListOf
from interpreter.runtime.values import Thing, Value, Word
from interpreter.source.diagnostics import RulebrewError
from interpreter.source.plain_text import column_letters, one_line, sentence

HEX_HEIGHT = 2 / sqrt(3)


class Piece(NamedTuple):
    """What is on a cell: a thing, with its id and its player's number, or else the value of a field."""

    sign: str
    label: str
    thing: str | None = None
    seat: int | None = None


class Terrain(NamedTuple):
    """`value` is the word or the entry, by which a layout gives it a look."""

    sign: str
    label: str
    value: Value


class DrawnCell(NamedTuple):
    """`line` and `place` count the map's rows and signs from 0. `caption` is the id without its grid."""

    id: str
    caption: str
    line: int
    place: int
    x: float
    y: float
    terrain: Terrain | None
    pieces: tuple[Piece, ...]
    # The thing or the value behind each piece.
    values: tuple[Value, ...]


class GridDrawing(NamedTuple):
    """`columns` and `rows` are the labels along the edges, of which a track has none."""

    id: str
    name: str
    shape: str
    width: float
    height: float
    columns: tuple[str, ...]
    rows: tuple[str, ...]
    cells: tuple[DrawnCell, ...]

    @property
    def terrains(self) -> list[Terrain]:
        return list(dict.fromkeys(cell.terrain for cell in self.cells if cell.terrain))

    @property
    def pieces(self) -> list[Piece]:
        return list(dict.fromkeys(piece for cell in self.cells for piece in cell.pieces))


def grid_drawings(game: Game, voice: Voice, *, secrets: bool = True) -> list[GridDrawing]:
    """Each grid, as declared. Without `secrets`, no field that has a `seen_by` is drawn."""
    artist, rules = _Artist(game, voice, secrets), game.book.rules
    drawn = {
        layout.name: artist.grid(board, layout)
        for board in rules.boards.values()
        for layout in board.geometry.layouts
    }
    return [drawn[name.text] for name, _ in rules.root.pairs_of("grids")]


def cell_contents(
    game: Game, voice: Voice, cell: Word
) -> tuple[str, tuple[tuple[str, str], ...], tuple[str, ...]]:
    """A cell's kind, each field with its value, and the things that stand on it, as players read them."""
    artist = _Artist(game, voice, secrets=True)
    kind = next(each.kind for each in game.book.rules.boards.values() if cell in each.geometry.sites)
    fields = (
        (one_line(voice.word(name)), artist.label(artist.value(cell, field)))
        for name, field in kind.fields.items()
    )
    return kind.name, tuple(fields), tuple(map(artist.label, artist.standing.get(cell, ())))


class _Artist:
    def __init__(self, game: Game, voice: Voice, secrets: bool) -> None:
        self.game, self.voice, self.world, self.secrets = game, voice, game.world, secrets
        self._terrains: dict[tuple[str, Value], Terrain] = {}
        self.standing: dict[Word, list[Thing]] = {}
        for thing in (*game.things, *unused_entries(game)):
            for cell in self._cells_of(thing):
                self.standing.setdefault(cell, []).append(thing)

    def grid(self, board: Board, layout: Layout) -> GridDrawing:
        is_hex, cells = layout.shape == HEX, list[DrawnCell]()
        height = HEX_HEIGHT if is_hex else 1
        pitch = height * 0.75 if is_hex else 1
        for line, row in enumerate(layout.rows):
            shift = 0.5 * (is_hex and (line + layout.top_shifted) % 2)
            for place, cell in enumerate(row):
                if cell is not None:
                    caption = cell.rpartition("_")[2]
                    centre = place + shift + 0.5, round(line * pitch + height / 2, 4)
                    pieces = self._pieces(board, cell)
                    terrain = self._terrain(board, layout, cell)
                    contents = tuple(pieces), tuple(pieces.values())
                    cells.append(DrawnCell(str(cell), caption, line, place, *centre, terrain, *contents))
        lines, across = len(layout.rows), max(map(len, layout.rows))
        labelled = layout.shape != TRACK
        return GridDrawing(
            layout.name,
            sentence(self.voice.name(layout.name, f"grids.{layout.name}")),
            layout.shape,
            across + 0.5 * (is_hex and lines > 1),
            round((lines - 1) * pitch + height, 4),
            tuple(column_letters(place + 1) for place in range(across * labelled)),
            tuple(str(layout.row_number(line)) for line in range(lines * labelled)),
            tuple(cells),
        )

    def _cells_of(self, thing: Thing) -> list[Word]:
        """A thing stands where its field `at` says, or else its first field that holds a cell."""
        fields = origin_of(self.world, thing).kind.fields
        single = (each for each in fields.values() if isinstance(each.type, CellType) and not each.derived)
        at = fields.get("at")
        is_cells = at and isinstance(at.type.item if isinstance(at.type, ListOf) else at.type, CellType)
        field = at if is_cells else next(single, None)
        value = self.value(thing, field) if field else None
        return [each for each in (value if type(value) is tuple else (value,)) if isinstance(each, Word)]

    def value(self, owner: Value, field: Field) -> Value:
        if field.seen_by and not self.secrets:
            return None
        if not field.derived:
            is_thing = isinstance(owner, Thing)
            return (
                field_of(self.world, owner, field)
                if is_thing
                else cell_field_of(self.game, owner, field.name)
            )
        try:
            return self.game.evaluate(Snippet(field.derived, field.type), owner)
        except RulebrewError:
            # The rule fails here, or reads what this seat cannot see.
            return None

    def label(self, value: Value) -> str:
        return one_line(self.voice.label(self.world, value))

    def _own_text(self, owner: Value, fields: dict[str, Field], name: str) -> str:
        value = self.value(owner, fields[name]) if name in fields else None
        return "" if value is None else self.label(value)

    def _terrain(self, board: Board, layout: Layout, cell: Word) -> Terrain | None:
        field = board.kind.fields.get(TERRAIN)
        if field is None or (value := self.value(cell, field)) is None:
            return None
        if (layout.name, value) not in self._terrains:
            label = self.label(value)
            is_default = not field.derived and value is board.kind.blank[field.offset - HEADER_SIZE]
            sign = board.signs[layout.name].get(value) or ("." if is_default else label[:1])
            found = Terrain(one_line(sign) or " ", label, value)
            self._terrains[layout.name, value] = found
        return self._terrains[layout.name, value]

    def _pieces(self, board: Board, cell: Word) -> dict[Piece, Value]:
        standing = {self._piece(each): each for each in self.standing.get(cell, ())}
        return standing | dict(self._marks(board, cell))

    def _marks(self, board: Board, cell: Word) -> Iterator[tuple[Piece, Value]]:
        """The cell's own `sign` if its kind has one, and else each field that is not at its default."""
        fields = board.kind.fields
        if "sign" in fields:
            if sign := self._own_text(cell, fields, "sign")[:LONGEST_SIGN]:
                yield Piece(sign, ""), None
            return
        for field in (fields[name] for name in board.slots if name != TERRAIN):
            value, usual = self.value(cell, field), board.kind.blank[field.offset - HEADER_SIZE]
            if value is None or value is False or (type(value) is type(usual) and value == usual):
                continue
            name = one_line(self.voice.word(field.name))
            for each in value if type(value) is tuple else (value,):
                if isinstance(each, Thing):
                    yield self._piece(each), each
                elif each is True:
                    yield Piece(name[:1], name), each
                else:
                    label = self.label(each)
                    sign = label[: 1 if isinstance(each, str) else LONGEST_SIGN]
                    yield Piece(sign, f"{name} {label}"), each

    def _piece(self, thing: Thing) -> Piece:
        players, origin, label = self.game.players, origin_of(self.world, thing), sentence(self.label(thing))
        owner = self._owner(thing)
        seat = players.index(owner) + 1 if owner in players else None
        if owner == thing and seat:
            usual = "XO"[seat - 1] if len(players) <= 2 else f"P{seat}"
        else:
            # Copies are often named alike, as in "North archer", so it is the entry that gives the letter.
            initial = (label if origin.entry is None else sentence(self.label(origin.entry)))[:1]
            usual = initial + (str(seat) if seat and len(players) > 1 else "")
        sign = self._sign_in_layout(origin.entry) or self._own_text(thing, origin.kind.fields, "sign")
        return Piece(sign[:LONGEST_SIGN] or usual, label, origin.id, seat)

    def _sign_in_layout(self, entry: Thing | None) -> str:
        layout = self.game.book.rules.layout
        found = layout.entries.get(origin_of(self.world, entry).id) if layout and entry is not None else None
        return one_line(found.sign) if found else ""

    def _owner(self, thing: Thing) -> Thing | None:
        """Goes by the thing's own fields, and not by its `seat`, for which the host always stands in."""
        players = self.game.players
        if thing in players:
            return thing
        fields = origin_of(self.world, thing).kind.fields.values()
        player = origin_of(self.world, players[0]).kind
        owner: Thing | None = next((self.value(thing, each) for each in fields if each.type is player), None)
        return owner
