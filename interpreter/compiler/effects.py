"""Which rules may wait, and which may come to call themselves."""

from collections.abc import Iterable
from weakref import WeakKeyDictionary

from interpreter import ir


class Effects:
    def __init__(self) -> None:
        # Weak, because a script's rules must not live on in the book's program.
        self._direct: WeakKeyDictionary[ir.Rule, tuple[bool, set[ir.Rule]]] = WeakKeyDictionary()
        self._waits: WeakKeyDictionary[ir.Rule, bool] = WeakKeyDictionary()

    def waits(self, rule: ir.Rule) -> bool:
        if rule not in self._waits:
            self._waits[rule] = any(self._scan(each)[0] for each in self._reach([rule]))
        return self._waits[rule]

    def recursive(self, rule: ir.Rule) -> bool:
        return rule in self._reach(self._scan(rule)[1])

    def _reach(self, start: Iterable[ir.Rule]) -> Iterable[ir.Rule]:
        queue = list(start)
        seen = set(queue)
        for rule in queue:
            yield rule
            queue += self._scan(rule)[1] - seen
            seen |= self._scan(rule)[1]

    def _scan(self, rule: ir.Rule) -> tuple[bool, set[ir.Rule]]:
        if rule not in self._direct:
            waits, calls = rule.resumable, set()
            parts: list[object] = [] if rule.pure else list(rule.body)
            while parts:
                part = parts.pop()
                if isinstance(part, ir.Rule):
                    calls.add(part)
                elif isinstance(part, list | tuple):
                    parts += part
                elif isinstance(part, ir.Part) and not isinstance(part, ir.Const | ir.Var | ir.Note):
                    waits = waits or isinstance(part, ir.Wait | ir.Delegate)
                    parts += [getattr(part, name) for name in getattr(part, "__slots__", ())]
            self._direct[rule] = waits, {each for each in calls if not each.pure}
        return self._direct[rule]
