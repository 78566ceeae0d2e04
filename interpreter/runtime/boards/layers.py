"""The fields of cells. A layer has one field's value for every cell of a kind, and takes one slot.

It is a tuple of short tuples, so a change copies one of those and the outer one, and shares all the others.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from interpreter.runtime.boards.geometry import Geometry
from interpreter.runtime.frozen import Freezable
from interpreter.runtime.types import CellType, Kind
from interpreter.runtime.values import Value, Values, Word
from interpreter.runtime.world import World

CHUNK = 64
TERRAIN = "terrain"
Layer = tuple[Values, ...]


def layer_of(values: Sequence[Value]) -> Layer:
    return tuple(tuple(values[start : start + CHUNK]) for start in range(0, len(values), CHUNK))


def read(geometry: Geometry, cell: Word, layer: Layer) -> Value:
    """The layer comes last, because working out the cell may change it."""
    serial = geometry.sites[cell].serial
    return layer[serial // CHUNK][serial % CHUNK]


def changed(layer: Layer, geometry: Geometry, cell: Word, value: Value) -> Layer:
    at, place = divmod(geometry.sites[cell].serial, CHUNK)
    chunk = (*layer[at][:place], value, *layer[at][place + 1 :])
    return (*layer[:at], chunk, *layer[at + 1 :])


@dataclass(eq=False)
class Board(Freezable):
    """One kind of cell, with all its grids. `kind` declares the fields, but no thing is ever of it."""

    type: CellType
    geometry: Geometry
    kind: Kind
    # The slot of each stored field's layer.
    slots: dict[str, int] = field(default_factory=dict)
    # For each grid, the character that its legend has for each terrain.
    signs: dict[str, dict[Value, str]] = field(default_factory=dict)

    def value(self, world: World, cell: Word, name: str) -> Value:
        return read(self.geometry, cell, world[self.slots[name]])

    def differences(self, earlier: World, world: World) -> Iterator[tuple[Word, str, Value]]:
        """Each cell and field that has another value than it had, with the new one."""
        for name, slot in self.slots.items():
            for cell in self.type.words if world[slot] != earlier[slot] else ():
                if (now := self.value(world, Word(cell), name)) != self.value(earlier, Word(cell), name):
                    yield Word(cell), name, now
