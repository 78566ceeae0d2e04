"""Where each number came from: the formulas, modifiers and named values of a trace, with their places."""

from collections.abc import Sequence
from dataclasses import replace

from interpreter.narration.records import Line, line
from interpreter.narration.voice import Voice
from interpreter.runtime.trace import (
    Answered,
    Changed,
    Drew,
    Entered,
    Event,
    Left,
    Modified,
    Named,
    Point,
    Rolled,
    Said,
)
from interpreter.runtime.values import Value
from interpreter.runtime.waits import Move
from interpreter.runtime.world import World
from interpreter.source.plain_text import one_line
from interpreter.source.spans import Span

DEEPEST = 12
_OPERATIONS = {"set": "set to", "at_least": "at least", "at_most": "at most"}


def without_preparation(events: Sequence[Event], choosing: bool) -> Sequence[Event]:
    """Leaves out the formulas that only listed an action's options and tested its needs."""
    for at, event in enumerate(events):
        if isinstance(event, Entered) and event.rule.sort == "action":
            return events[at:]
        if isinstance(event, Entered | Left) and event.rule.sort != "formula":
            return events
        if isinstance(event, Rolled | Drew | Changed | Said):
            return events
        if isinstance(event, Answered) and not (event.decision.move or isinstance(event.answer, Move)):
            return events
    return () if choosing else events


class Workings:
    """Follows the rules that are under way, from one batch of events to the next."""

    def __init__(self, voice: Voice) -> None:
        self.voice = voice
        # Each rule, and whether its first line already gave its result.
        self._open: list[tuple[Point, bool]] = []
        self._results: dict[int, Value] = {}
        self._known: set[tuple[Entered, Value]] = set()

    @property
    def depth(self) -> int:
        return 1 + min(len(self._open), DEEPEST)

    def look_ahead(self, events: Sequence[Event]) -> list[Event]:
        """Finds each formula's result for the line of its call, and leaves out what was just worked out."""
        kept: list[Event] = []
        entered: list[tuple[int, Entered]] = []
        self._results = {}
        for event in events:
            kept.append(event)
            if isinstance(event, Entered) and event.rule.sort == "formula":
                entered.append((len(kept) - 1, event))
            elif isinstance(event, Left) and entered and entered[-1][1].rule is event.rule:
                at, call = entered.pop()
                if (call, event.result) in self._known:
                    self._results = {place: value for place, value in self._results.items() if place < at}
                    del kept[at + any(isinstance(each, Entered | Modified) for each in kept[at + 1 :]) :]
                    if len(kept) == at:
                        continue
                    kept.append(event)
                self._known.add((call, event.result))
                self._results[at] = event.result
            elif isinstance(event, Entered) and event.rule.sort in ("action", "phase"):
                self._known.clear()
        return kept

    def reset(self) -> None:
        self._open.clear()

    def line(self, world: World, at: int, event: Event) -> Line | None:
        """The working for the event at this place among those that `look_ahead` kept, if it has one."""
        if isinstance(event, Entered) and event.rule.sort in ("formula", "procedure", "trigger"):
            values = ", ".join(f"{name} = {self._shown(world, value)}" for name, value in event.values)
            name = event.rule.name
            text = (
                f"trigger {name}" if event.rule.sort == "trigger" else f"{name}({values})" if values else name
            )
            if at in self._results:
                text += f" = {self._shown(world, self._results[at])}"
            call = self._working(text, event.rule.span, event.rule.path)
            self._open.append((event.rule, at in self._results))
            return call
        if isinstance(event, Left) and any(rule is event.rule for rule, _ in self._open):
            while (left := self._open.pop())[0] is not event.rule:
                pass
            if not left[1] and event.result is not None and event.rule.sort == "procedure":
                text = f"{event.rule.name} gives {self._shown(world, event.result)}"
                return replace(self._working(text, event.rule.span, event.rule.path), cited=False)
        if isinstance(event, Modified):
            operation = _OPERATIONS.get(event.operation, event.operation)
            amount, result = self._shown(world, event.amount), self._shown(world, event.result)
            text = f"{event.rule.name}: {operation} {amount} → {result}"
            return self._working(text, event.rule.span, event.rule.path)
        if isinstance(event, Named):
            return self._working(f"{event.name} = {self._shown(world, event.value)}", event.span)
        return None

    def placed(self, talk: Line, event: Event) -> Line:
        """A line of table talk, set among the workings."""
        return replace(talk, depth=self.depth, cited=isinstance(event, Rolled | Drew | Changed))

    def _working(self, text: str, span: Span, path: str = "") -> Line:
        return replace(line("working", one_line(text), depth=self.depth, span=span, path=path), cited=True)

    def _shown(self, world: World, value: Value) -> str:
        label = self.voice.label(world, value)
        return f"[{label if value else ''}]" if type(value) is tuple else label
