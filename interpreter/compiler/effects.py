"""Which rules may wait, and which may come to call themselves."""

from collections.abc import Iterator
from functools import cache
from typing import Any
from weakref import WeakKeyDictionary

from interpreter import ir
from interpreter.ir.script_rules import ScriptRule

# Whether a rule itself waits, and the rules that it calls and that may.
_Direct = tuple[bool, set[ir.Rule]]


class Effects:
    def __init__(self) -> None:
        self._direct: dict[ir.Rule, _Direct] = {}
        # Weak, because a script's rules must not live on in the book's program. No rule calls one of those.
        self._waits: WeakKeyDictionary[ir.Rule, bool] = WeakKeyDictionary()

    def waits(self, rule: ir.Rule) -> bool:
        if rule.resumable or rule.pure:
            return rule.resumable
        if (known := self._waits.get(rule)) is None:
            waits, calls = self._scan(rule)
            known = self._waits[rule] = waits or any(self._scan(each)[0] for each in self._reach(calls))
        return known

    def recursive(self, rule: ir.Rule) -> bool:
        return not isinstance(rule, ScriptRule) and rule in self._reach(self._scan(rule)[1])

    def _reach(self, start: set[ir.Rule]) -> Iterator[ir.Rule]:
        queue, seen = list(start), set(start)
        for rule in queue:
            yield rule
            if new := (self._direct.get(rule) or self._scan(rule))[1] - seen:
                queue += new
                seen |= new

    def _scan(self, rule: ir.Rule) -> _Direct:
        found = self._direct.get(rule) or _direct_effects(rule)
        if not isinstance(rule, ScriptRule):
            self._direct[rule] = found
        return found


def _direct_effects(rule: ir.Rule) -> _Direct:
    waits, calls = rule.resumable, set()
    parts: list[Any] = [] if rule.pure else list(rule.body)
    for part in parts:
        sort: Any = type(part)
        if sort is list or sort is tuple:
            parts += part
        elif names := inner_parts(sort):
            waits = waits or sort is ir.Wait or sort is ir.Delegate
            for name in names:
                parts.append(getattr(part, name))
        elif isinstance(part, ir.Rule) and not part.pure:
            calls.add(part)
    return waits, calls


@cache
def inner_parts(sort: type) -> tuple[str, ...]:
    """The attributes in which a part of this class may hold a wait or a call."""
    if not issubclass(sort, ir.Part) or issubclass(sort, ir.Const | ir.Var | ir.Note):
        return ()
    slots = (name for each in sort.__mro__ for name in getattr(each, "__slots__", ()))
    return tuple(name for name in slots if name != "span")


def parts_inside(part: ir.Part) -> Iterator[ir.Part]:
    sort: type = type(part)
    for name in inner_parts(sort):
        inner = getattr(part, name)
        for each in inner if isinstance(inner, tuple | list) else (inner,):
            if isinstance(each, ir.Part):
                yield each
