"""Keeps the observations of the bots that think, in a book with secrets."""

from collections.abc import Callable, Iterable

from interpreter.analysis.simulation.journal import TracedReplay
from interpreter.game import Game
from interpreter.game.observation import Observation
from interpreter.game.random_answers import Uniform, draw, throw
from interpreter.runtime.values import Thing, Value
from interpreter.runtime.waits import Action, Decision, Draw, Move, Roll
from interpreter.scenarios import Act


class Onlookers(TracedReplay):
    """Follows a game from the table before play. A seat learns from a trace, which playouts do not keep."""

    def __init__(self, table: Game, seats: Iterable[Thing]) -> None:
        super().__init__(table)
        self._seen = {
            seat: Observation(self.game, seat, keeps_text=False, keeps_events=False) for seat in seats
        }
        # For a driver that plays the game itself: its answers, cards and faces that are yet to be followed.
        self.log: list[Value] = []

    def apply(self, act: Act) -> None:
        super().apply(act)
        if self._seen:
            later = Observation.all_after(list(self._seen.values()), self.game)
            self._seen = dict(zip(self._seen, later, strict=True))

    def play_out(
        self,
        dice: Uniform,
        most_answers: int,
        taken: list[Action],
        decide: Callable[[Game], Value],
        log: list[Value],
    ) -> Game:
        """Does what `playout.play_out` does on the game that is followed, so that it is played only once."""
        while True:
            pending = self.game.pending
            if isinstance(pending, Roll):
                act = Act("roll", throw(pending, dice))
            elif isinstance(pending, Draw):
                act = Act("draw", draw(pending, dice))
            elif isinstance(pending, Decision) and most_answers > 0:
                act, most_answers = Act("answer", decide(self.game)), most_answers - 1
                if type(act.value) is Move:
                    taken.append(act.value.action)
            else:
                return self.game.with_trace(False)
            log.append(act.value)
            self.apply(act)

    def observation(self, seat: Thing) -> Observation:
        self.replay(self.log)
        self.log.clear()
        if seat not in self._seen:
            self._seen[seat] = Observation(self.game, seat, keeps_text=False, keeps_events=False)
        return self._seen[seat]
