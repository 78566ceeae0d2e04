"""Everything that has happened in a game, with the way back and forward again."""

from collections.abc import Callable, Iterable
from random import Random
from typing import NamedTuple

from interpreter.checker.scripts import Script
from interpreter.game import Game
from interpreter.scenarios import Played


class Moment(NamedTuple):
    played: Played
    # The names that corrections and scenarios have introduced so far.
    script: Script
    # Whether a line that someone typed begins here. Undo returns to just before such a moment.
    typed: bool
    chances: int


class Timeline:
    """Generators are made from the seed and the count of what has happened, so undo restores them too."""

    def __init__(self, game: Game, seed: str) -> None:
        self.first, self.seed = game, seed
        self.moments: list[Moment] = []
        self._first_script = game.book.script()
        self._undone: list[list[Moment]] = []

    @property
    def game(self) -> Game:
        return self.moments[-1].played.after if self.moments else self.first

    @property
    def script(self) -> Script:
        return self.moments[-1].script if self.moments else self._first_script

    @property
    def _chances(self) -> int:
        return self.moments[-1].chances if self.moments else 0

    def dice(self) -> Random:
        """Choices do not move the dice on, so a roll that is undone comes up the same."""
        return Random(f"{self.seed} dice {self._chances}")

    def whims(self) -> Random:
        """For bots and estimates, which must not see the dice to come."""
        return Random(f"{self.seed} whims {len(self.moments)}")

    def add(self, played: Played, *, typed: bool = False, script: Script | None = None) -> None:
        chances = self._chances + (played.act.sort in ("roll", "draw"))
        self.moments.append(Moment(played, script or self.script, typed, chances))
        self._undone.clear()

    def add_typed(self, history: Iterable[Played], script: Script | None = None) -> None:
        for at, played in enumerate(history):
            self.add(played, typed=not at, script=script)

    def undo(self, waits_for_person: Callable[[Game], bool]) -> list[Moment]:
        """Gives what was taken back. It never stops where a bot would at once play on."""
        for at in reversed(range(len(self.moments))):
            if self.moments[at].typed and waits_for_person(self.moments[at].played.before):
                self._undone.append(self.moments[at:])
                del self.moments[at:]
                return self._undone[-1]
        return []

    def redo(self) -> list[Moment]:
        again = self._undone.pop() if self._undone else []
        self.moments += again
        return again
