"""A played game as a scenario, with what each step changed as its expectations."""

from collections.abc import Mapping

from interpreter.checker.scripts import Script
from interpreter.game import Game
from interpreter.game.acts import Played, at_rest, is_certain
from interpreter.runtime.trace import Event
from interpreter.runtime.waits import Over
from interpreter.scenarios.expectations import OBSERVED, Observer
from interpreter.scenarios.recorder import Recorder
from interpreter.source.trees import Plain


def opens_step(played: Played) -> bool:
    """Whether a scenario would begin a new step with this act."""
    return played.act.sort in ("run", "take", "answer") and at_rest(played.before)


class Chronicle:
    """Writes a game down from `game` on, which is its start or a position between two steps.

    `header` has the `players`, `let` and `given` of that position. Only traced games give expectations.
    """

    def __init__(self, game: Game, header: Mapping[str, Plain], observer: Observer | None = None) -> None:
        self._game, self._header, self._script = game, header, game.book.script()
        self._recorder, self._observer = Recorder(), observer or Observer()
        self._checks: list[dict[str, Plain]] = []
        self._events: list[Event] = []

    def add(self, played: Played, script: Script | None = None) -> None:
        """`script` has the names that are known after the act."""
        if opens_step(played):
            self._checks.append(self._observed())
            self._events = []
        self._recorder.add(played.before, played.act)
        if played.act.sort != "given":
            self._events += (each for each in played.after.events if isinstance(each, OBSERVED))
        self._game, self._script = played.after, script or self._script

    def scenario(self) -> dict[str, Plain]:
        script = self._recorder.script(self._game)
        first, *rest = *self._checks, self._observed()
        start, steps = script.get("start"), script["steps"]
        if first and start:
            script["start"] = {**start, **first} if isinstance(start, dict) else {"phase": start, **first}
        assert isinstance(steps, list)
        for step, checks in zip(steps, rest, strict=True):
            assert isinstance(step, dict)
            step |= checks
        return {**self._header, **{key: part for key, part in script.items() if part}}

    def _observed(self) -> dict[str, Plain]:
        game = self._game
        checks: dict[str, Plain] = {}
        # A replay goes on past a certain answer, and would find other values.
        if is_certain(game):
            return checks
        if conditions := self._events and self._observer.conditions(self._events, game, self._script):
            checks["expect"] = [*conditions]
        if isinstance(game.pending, Over) and game.pending.ending:
            checks["ending"] = game.pending.ending
            checks["winners"] = [game.id_of(each) for each in game.pending.winners]
        return checks
