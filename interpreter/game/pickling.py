"""Pickles the state of a game apart from its book.

A game's state points at parts of the book, such as kinds and actions, which are told apart by identity.
Checking the same sources always makes the same parts in the same order, so each is written as its number.
"""

import pickle
from io import BytesIO
from typing import Any
from weakref import WeakKeyDictionary

from interpreter.ir.rules import Rules
from interpreter.runtime.types import THING
from interpreter.runtime.waits import DONE, IDLE
from interpreter.source.trees import descendants

_PARTS: WeakKeyDictionary[Rules, dict[int, tuple[int, object]]] = WeakKeyDictionary()


def dumped_state(rules: Rules, state: object) -> bytes:
    parts = _numbered_parts(rules)

    class Pickler(pickle.Pickler):
        def persistent_id(self, value: object) -> int | None:
            return parts[id(value)][0] if id(value) in parts else None

    Pickler(stream := BytesIO()).dump(state)
    return stream.getvalue()


def loaded_state(rules: Rules, data: bytes) -> Any:
    parts = dict(_numbered_parts(rules).values())

    class Unpickler(pickle.Unpickler):
        def persistent_load(self, number: int) -> object:
            return parts[number]

    return Unpickler(BytesIO(data)).load()


def _numbered_parts(rules: Rules) -> dict[int, tuple[int, object]]:
    """Each part with its number, by its `id`."""
    if rules not in _PARTS:
        kinds = [THING, rules.world[rules.table].kind, *rules.kinds.values()]
        fields = [field for kind in kinds for field in kind.fields.values()]
        files = dict.fromkeys(node.span.file for node in descendants(rules.root))
        parts = [DONE, IDLE, *kinds, *fields, *rules.actions, *rules.menus, *rules.points]
        parts += [*rules.by_key.values(), *files]
        _PARTS[rules] = {id(part): (number, part) for number, part in enumerate(parts)}
    return _PARTS[rules]
