"""Records that the checker fills in step by step, and that nothing may change afterwards.

A frozen list or dict is still a list or a dict, as quick to read, and its slices and copies are plain ones.
"""

from collections.abc import Iterable
from dataclasses import FrozenInstanceError
from itertools import repeat
from typing import Any, NoReturn, Self


def _refuse(*arguments: object, **named: object) -> NoReturn:
    raise FrozenInstanceError("A checked book cannot be changed.")


class FrozenList(list[Any]):
    __slots__ = ()
    append = extend = insert = remove = pop = clear = sort = reverse = _refuse
    __setitem__ = __delitem__ = __iadd__ = __imul__ = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenList, (self[:],)


class FrozenDict(dict[Any, Any]):
    __slots__ = ()
    setdefault = update = pop = popitem = clear = __setitem__ = __delitem__ = __ior__ = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenDict, (self.copy(),)


class Freezable:
    """A base for dataclasses. `dataclasses.replace` gives an unfrozen record with the same frozen parts."""

    _frozen = False

    def __setattr__(self, name: str, value: object) -> None:
        if self._frozen:
            _refuse()
        object.__setattr__(self, name, value)

    def thawed(self, **changes: object) -> Self:
        """Like `dataclasses.replace`, but for any class, and quick enough for each step of each scenario."""
        twin, attributes = object.__new__(type(self)), vars(self).copy()
        attributes.update(changes, _frozen=False)
        object.__setattr__(twin, "__dict__", attributes)
        return twin

    def freeze(self) -> None:
        """Also freezes the lists, dicts and sets that it holds, and the `Freezable` records in those."""
        if not self._frozen:
            self._frozen = True
            for name in getattr(self, "__dataclass_fields__", None) or list(vars(self)):
                if isinstance(value := getattr(self, name), _MUTABLE):
                    object.__setattr__(self, name, _frozen(value))


_MUTABLE = (list, dict, set, Freezable)


def _is_flat(values: Iterable[object]) -> bool:
    """Goes by the values' classes, of which there are few."""
    return not any(map(issubclass, set(map(type, values)), repeat(_MUTABLE)))


def _frozen(value: object) -> object:
    if type(value) is list:
        return FrozenList(value if _is_flat(value) else map(_frozen, value))
    if type(value) is dict:
        return (
            FrozenDict(value)
            if _is_flat(value.values())
            else FrozenDict(zip(value, map(_frozen, value.values()), strict=True))
        )
    if isinstance(value, Freezable):
        value.freeze()
    return frozenset(value) if type(value) is set else value
