"""Follows a simulated game act by act: to write it down, or to work out all that its rules say."""

from interpreter.game import Game
from interpreter.runtime.values import Value
from interpreter.runtime.waits import Draw, Roll
from interpreter.scenarios import Act
from interpreter.scenarios.recorder import Recorder


class Journal:
    """Writes a game down while it is played."""

    def __init__(self, game: Game) -> None:
        self.game, self.recorder = game, Recorder()

    def note(self, before: Game, act: Act, after: Game) -> None:
        """Takes an act that has been played."""
        self.recorder.add(before, act)
        self.game = after

    def apply(self, act: Act) -> None:
        """Plays an act on the journal's own game."""
        self.recorder.add(self.game, act)
        self.game = act.apply(self.game)

    def replay(self, log: list[Value]) -> None:
        """Applies each answer, card and list of faces of a playout's log."""
        for value in log:
            pending = self.game.pending
            self.apply(
                Act("roll" if type(pending) is Roll else "draw" if type(pending) is Draw else "answer", value)
            )


class TracedReplay(Journal):
    """Plays each act again on a traced game, which alone works out the texts of `say` steps and prompts."""

    def __init__(self, game: Game) -> None:
        super().__init__(game.with_trace(True))

    def note(self, before: Game, act: Act, after: Game) -> None:
        self.apply(act)

    def apply(self, act: Act) -> None:
        self.game = act.apply(self.game)
