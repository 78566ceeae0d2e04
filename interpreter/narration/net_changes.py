"""Gathers changes of fields, so that a transcript can tell their net effect after the story."""

from collections import Counter

from interpreter.narration.fragments import Fragments, as_sentence, joined, plain
from interpreter.narration.records import Change, Line
from interpreter.narration.voice import Voice
from interpreter.runtime.labels import id_of
from interpreter.runtime.trace import Changed
from interpreter.runtime.values import Deck, Tally, Thing, Value
from interpreter.runtime.world import Unset, World
from interpreter.source.plain_text import one_line

# A field's change from its first value to its latest, and the path of the rule that made the latest.
_Net = tuple[Changed, str]


class NetChanges:
    """Changes that have not been told yet. Several changes of one field are told as one."""

    def __init__(self, voice: Voice) -> None:
        self.voice = voice
        self._changes: dict[Thing, dict[str, _Net]] = {}
        self._gone: set[Thing] = set()

    def note(self, change: Changed, path: str) -> None:
        fields = self._changes.setdefault(change.thing, {})
        if change.field in fields:
            change = change._replace(before=fields[change.field][0].before)
        fields[change.field] = change, path

    def forget(self, thing: Thing) -> None:
        """Nothing will be told of a thing that has left play."""
        self._gone.add(thing)

    def settle(self, world: World) -> list[Line]:
        """One line for each thing that is not as it was. The gathering then starts afresh."""
        changes = [fields for thing, fields in self._changes.items() if thing not in self._gone]
        self._changes, self._gone = {}, set()
        told = ([net for net in fields.values() if _is_told(net[0])] for fields in changes)
        return [self._line(world, nets) for nets in told if nets]

    def _line(self, world: World, nets: list[_Net]) -> Line:
        voice, (first, path) = self.voice, nets[0]
        told = [(plain(voice.word(each.field)), self._difference(world, each)) for each, _ in nets]
        parts = [joined(" ", each) for each in told]
        if first.thing != voice.book.rules.table:
            thing = voice.fragments(world, first.thing)
            parts[0] = voice.worded("changed", thing=thing, field=told[0][0], change=told[0][1])
        changes = tuple(self._record(world, each) for each, _ in nets)
        return Line("change", as_sentence(joined("; ", parts)), 1, first.span, path, changes=changes)

    def _record(self, world: World, change: Changed) -> Change:
        before, after = (one_line(self.voice.label(world, each)) for each in (change.before, change.after))
        return Change(id_of(world, change.thing), change.field, before, after, change.span)

    def _difference(self, world: World, change: Changed) -> Fragments:
        def shown(value: Value, sign: str = "") -> Fragments:
            return plain(sign) + self.voice.fragments(world, value)

        before, after = change.before, change.after
        if items := _changed_items(before, after):
            return joined(
                ", ", (shown(key, "[") + shown(old, "] ") + shown(new, " → ") for key, old, new in items)
            )
        if type(before) is tuple and type(after) is tuple and Counter(before) != Counter(after):
            moved = (("+ ", Counter(after) - Counter(before)), ("− ", Counter(before) - Counter(after)))
            return joined(" ", (shown(tuple(items.elements()), sign) for sign, items in moved if items))
        if before is None or isinstance(before, bool | tuple):
            return shown(after, "→ ")
        return shown(before) + shown(after, " → ")


def _changed_items(before: Value, after: Value) -> list[tuple[Value, Value, Value]]:
    """Each key of a tally that changed, or the one place of a list, with its old and its new value."""
    if isinstance(before, Tally):
        old, new = dict(before), dict(after)
        return [(key, old.get(key, 0), new.get(key, 0)) for key in old | new if old.get(key) != new.get(key)]
    if type(before) is not tuple or len(before) != len(after) or len(before) < 2 or type(before[0]) is Thing:
        return []
    items = [(at, *pair) for at, pair in enumerate(zip(before, after, strict=True), 1) if pair[0] != pair[1]]
    return items if len(items) == 1 else []


def _is_told(change: Changed) -> bool:
    return change.before is not Unset and change.before != change.after and not isinstance(change.after, Deck)
