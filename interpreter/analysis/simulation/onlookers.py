"""Keeps the observations of the bots that think, in a book with secrets."""

from collections.abc import Iterable

from interpreter.analysis.simulation.journal import TracedReplay
from interpreter.game import Game
from interpreter.game.observation import Observation
from interpreter.runtime.values import Thing, Value
from interpreter.scenarios import Act


class Onlookers(TracedReplay):
    """Follows a game from the table before play. A seat learns from a trace, which playouts do not keep."""

    def __init__(self, table: Game, seats: Iterable[Thing]) -> None:
        super().__init__(table)
        self._seen = {
            seat: Observation(self.game, seat, keeps_text=False, keeps_events=False) for seat in seats
        }
        # The log of the playout under way, and how much of it has been followed.
        self.log: list[Value] = []
        self._followed = 0

    def apply(self, act: Act) -> None:
        super().apply(act)
        if self._seen:
            later = Observation.all_after(list(self._seen.values()), self.game)
            self._seen = dict(zip(self._seen, later, strict=True))

    def observation(self, seat: Thing) -> Observation:
        self.replay(self.log[self._followed :])
        self._followed = len(self.log)
        if seat not in self._seen:
            self._seen[seat] = Observation(self.game, seat, keeps_text=False, keeps_events=False)
        return self._seen[seat]
