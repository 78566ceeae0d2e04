"""Everything that has happened in a game, with the way back and forward again."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import NamedTuple

from interpreter.checker.scripts import Script
from interpreter.game import Game
from interpreter.game.acts import Act, Played, at_rest, is_certain
from interpreter.runtime.trace import Changed, Drew, Entered, Event, Given, Made, Removed, Rolled, Said, Shown
from interpreter.runtime.values import Thing
from interpreter.runtime.waits import Decision, Draw, Roll
from interpreter.scenarios.chronicle import opens_step
from interpreter.scenarios.history import History, Stretch

_RESULTS = (Changed, Drew, Given, Made, Removed, Rolled, Said, Shown)


class Moment(NamedTuple):
    """An act, and the names that corrections and scenarios have introduced up to and with it."""

    played: Played
    script: Script


@dataclass(frozen=True, eq=False, slots=True)
class Mark:
    """What is known of an act without its positions. Each is one object, which redo brings back."""

    script: Script
    # Whether a person's answer begins here. Undo returns to just before such an act.
    typed: bool = False
    opens_step: bool = False
    # The rolls and draws so far.
    chances: int = 0
    # How many acts in a row a replay would have to supply by itself.
    certain: int = 0
    # The act's events, cut wherever a phase begins: whether anything happens in each section.
    sections: tuple[bool, ...] = ()
    # For a `typed` act, the seat whose answer it is. Dice and cards are nobody's.
    seat: Thing | None = None


# The sections that make up one result, each as the place of its act and its number within the act.
Result = list[tuple[int, int]]


class Timeline:
    """Generators are made from the seed and the count of what has happened, so undo restores them too."""

    def __init__(self, game: Game, seed: str) -> None:
        self.first, self.seed = game, seed
        self._history = History(game)
        # One more than there are acts: the first stands for the table before play.
        self._marks = [Mark(game.book.script())]
        self._step_starts = [0]
        self._undone: list[list[tuple[Act, Mark]]] = []

    def __len__(self) -> int:
        return len(self._marks) - 1

    @property
    def game(self) -> Game:
        return self._history.game_after(len(self))

    @property
    def last(self) -> Mark:
        return self._marks[-1]

    @property
    def script(self) -> Script:
        return self.last.script

    @property
    def moments(self) -> Stretch[Moment]:
        return Stretch(self._moment, range(len(self)))

    @property
    def has_typed(self) -> bool:
        return any(each.typed for each in self._marks)

    def mark_after(self, count: int) -> Mark | None:
        """The mark that the timeline ended with when it had `count` acts, if it is that long."""
        return self._marks[count] if count <= len(self) else None

    def _moment(self, at: int) -> Moment:
        return Moment(self.played(at), self._marks[at + 1].script)

    def played(self, at: int) -> Played:
        return self._history.played(at)

    def corrections(self) -> Iterator[Played]:
        return (self.played(at) for at in range(len(self)) if self._history.act(at).sort == "run")

    def dice(self) -> Random:
        """Choices do not move the dice on, so a roll that is undone comes up the same."""
        return Random(f"{self.seed} dice {self.last.chances}")

    def whims(self) -> Random:
        """For bots and estimates, which must not see the dice to come."""
        return Random(f"{self.seed} whims {len(self)}")

    def by_chance(self) -> Act:
        """The pending roll or draw, as the seed has it."""
        pending = self.game.pending
        if isinstance(pending, Roll):
            return Act("roll", pending.throw(self.dice()))
        assert isinstance(pending, Draw)
        return Act("draw", self.dice().choice(pending.cards))

    def add(self, played: Played, *, typed: bool = False, script: Script | None = None) -> None:
        last, sort = self.last, played.act.sort
        certain = last.certain + 1 if sort == "answer" and is_certain(played.before) else 0
        sections = sections_with_results(played)
        chances = last.chances + (sort in ("roll", "draw"))
        seat = _seat_behind(played) if typed else None
        self._append(
            played, Mark(script or last.script, typed, opens_step(played), chances, certain, sections, seat)
        )
        self._undone.clear()

    def add_typed(self, history: Iterable[Played], script: Script | None = None) -> None:
        """Adds the acts of one answer, which undo takes back together."""
        for at, played in enumerate(history):
            self.add(played, typed=not at, script=script)

    def _append(self, played: Played, mark: Mark) -> None:
        # Ctrl-C may have left an act or a step without its mark.
        self._truncate(len(self))
        self._history.append(played)
        if mark.opens_step:
            self._step_starts.append(len(self))
        self._marks.append(mark)

    def _truncate(self, length: int) -> list[Act]:
        del self._marks[length + 1 :]
        while len(self._step_starts) > 1 and self._step_starts[-1] >= length:
            self._step_starts.pop()
        return self._history.truncate(length)

    def mark_of(self, at: int) -> Mark:
        return self._marks[at + 1]

    def last_answer(self, waits_for_person: Callable[[Game], bool], seat: Thing | None = None) -> int | None:
        """The place of the act to which undo goes back. That is never where a bot would at once play on."""
        for at in reversed(range(len(self))):
            mark = self._marks[at + 1]
            if mark.typed and seat in (None, mark.seat) and waits_for_person(self._history.game_after(at)):
                return at
        return None

    def undo(self, at: int) -> None:
        """Takes back the act at this place, and all later ones."""
        marks = self._marks[at + 1 :]
        self._undone.append(list(zip(self._truncate(at), marks, strict=False)))

    def cut(self, at: int) -> None:
        """Like `undo`, but for good."""
        self._truncate(at)
        self._undone.clear()

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> bool:
        """Plays again what the last undo took back. False if there is no such thing."""
        again = self._undone.pop() if self._undone else []
        for act, mark in again:
            game = self.game
            self._append(Played(game, act, act.apply(game, insist=True)), mark)
        return bool(again)

    @property
    def step_count(self) -> int:
        """The number of the step that is under way or has just ended. The start is step 0."""
        starts = self._step_starts
        return len(starts) - 1 - (len(starts) > 1 and starts[-1] >= len(self))

    def step_places(self, number: int) -> range:
        """The places of a step's acts."""
        end = self._step_starts[number + 1] if number < self.step_count else len(self)
        return range(self._step_starts[number], end)

    def after_step(self, number: int) -> Game:
        return self.played(self.step_places(number).stop - 1).after

    def step_at(self, at: int) -> int:
        """The number of the step that an act belongs to."""
        return bisect_right(self._step_starts, at) - 1

    def finished_steps(self) -> list[Sequence[Moment]]:
        """The start, then each step that was played to its end."""
        count = self.step_count + (not self.step_count or at_rest(self.game))
        return [Stretch(self._moment, self.step_places(number)) for number in range(count)]

    def results(self, sections: Sequence[tuple[bool, ...]] | None = None) -> list[Result]:
        """The game, cut wherever an action or a phase begins, without the parts in which nothing happens.

        `sections` stand in for those of the marks, for a seat that has not seen everything.
        """
        marks = self._marks[1:]
        sections = sections or [each.sections for each in marks]
        parts: list[Result] = [[]]
        for at, mark in enumerate(marks):
            for number in range(len(sections[at])):
                if number or mark.opens_step:
                    parts.append([])
                parts[-1].append((at, number))
        return [part for part in parts if any(sections[at][number] for at, number in part)]


def _seat_behind(played: Played) -> Thing | None:
    before, act, _ = played
    if act.sort == "run":
        return before.book.rules.game_master
    if isinstance(before.pending, Decision) and (act.sort == "answer" or act.value in before.pending.options):
        return before.seat(before.pending.who)
    return before.seat(act.value.actor) if act.sort == "take" else None


def acts_of(results: Iterable[Result], act_at: Callable[[int], Played]) -> Iterator[Played]:
    """The acts of some results, each with only the events that belong to its result."""
    for at, number in (section for result in results for section in result):
        before, act, after = played = act_at(at)
        events = _sections(played)[number]
        game = Game(after.book, after.machine, after.world, after.frames, after.pending, events)
        yield Played(before, Act("answer") if number else act, game)


def sections_with_results(played: Played) -> tuple[bool, ...]:
    return tuple(any(isinstance(each, _RESULTS) for each in part) for part in _sections(played))


def _sections(played: Played) -> list[Sequence[Event]]:
    events = () if played.act.sort == "given" else played.after.events
    cuts = [at for at, each in enumerate(events) if isinstance(each, Entered) and each.rule.sort == "phase"]
    return [events[start:end] for start, end in pairwise([0, *cuts, len(events)])]
