"""Gathers changes of fields, so that a transcript can tell their net effect after the story."""

from collections import Counter

from interpreter.narration.voice import Voice
from interpreter.runtime.trace import Changed
from interpreter.runtime.values import Deck, Thing, Value
from interpreter.runtime.world import Unset, World


class Ledger:
    def __init__(self, voice: Voice) -> None:
        self.voice = voice
        self._changes: dict[Thing, dict[str, tuple[Value, Value]]] = {}
        self._gone: set[Thing] = set()

    def note(self, change: Changed) -> None:
        fields = self._changes.setdefault(change.thing, {})
        fields[change.field] = fields.get(change.field, (change.before,))[0], change.after

    def forget(self, thing: Thing) -> None:
        self._gone.add(thing)

    def settle(self, world: World) -> list[str]:
        """One line for each thing that is not as it was."""
        changes = {thing: fields for thing, fields in self._changes.items() if thing not in self._gone}
        self._changes, self._gone = {}, set()
        return [line for thing, fields in changes.items() if (line := self._line(world, thing, fields))]

    def _line(self, world: World, thing: Thing, fields: dict[str, tuple[Value, Value]]) -> str:
        voice = self.voice
        told = [
            (voice.word(name), self._change(world, before, after))
            for name, (before, after) in fields.items()
            if before is not Unset and before != after and not isinstance(after, Deck)
        ]
        parts = [f"{field} {change}" for field, change in told]
        if told and thing != voice.book.rules.table:
            parts[0] = voice.wording(
                "changed", thing=voice.label(world, thing), field=told[0][0], change=told[0][1]
            )
        return "; ".join(parts)

    def _change(self, world: World, before: Value, after: Value) -> str:
        def label(value: Value) -> str:
            return self.voice.label(world, value)

        if type(before) is tuple and type(after) is tuple and Counter(before) != Counter(after):
            moved = (("+", Counter(after) - Counter(before)), ("−", Counter(before) - Counter(after)))
            return " ".join(f"{sign} {label(tuple(items.elements()))}" for sign, items in moved if items)
        if before is None or isinstance(before, bool | tuple):
            return f"→ {label(after)}"
        return f"{label(before)} → {label(after)}"
