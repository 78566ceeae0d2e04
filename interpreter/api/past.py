"""The way by which a game came about, from which each seat's observation is worked out when it is wanted."""

from typing import Any

from interpreter.game import Game
from interpreter.game.acts import Act
from interpreter.game.observation import Observation
from interpreter.game.pickling import dumped_state, loaded_state
from interpreter.runtime.values import Thing


class Past:
    """An act and all before it. The first has no act, only the `table` before play."""

    __slots__ = ("act", "earlier", "seen", "table")

    def __init__(self, table: Game, act: Act | None = None, earlier: "Past | None" = None) -> None:
        self.table, self.act, self.earlier = table, act, earlier
        # For each seat that has asked: its observation, and the game.
        self.seen: dict[Thing, tuple[Observation, Game]] = {}

    def then(self, act: Act) -> "Past":
        return Past(self.table, act, self)

    def observation(self, seat: Thing) -> Observation:
        """Plays on from the last observation that this seat asked for."""
        acts, past = [], self
        while seat not in past.seen and past.earlier is not None and past.act is not None:
            acts.append(past.act)
            past = past.earlier
        seen, game = past.seen.get(seat) or (Observation(self.table, seat), self.table)
        for act in reversed(acts):
            game = act.apply(game)
            seen = seen.after(game)
        self.seen[seat] = seen, game
        return seen

    def __deepcopy__(self, memo: object) -> "Past":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        acts, past = [], self
        while past.earlier is not None:
            acts.append(past.act)
            past = past.earlier
        return _unpickled, (self.table, dumped_state(self.table.book.rules, acts))


def _unpickled(table: Game, acts: bytes) -> Past:
    past = Past(table)
    for act in reversed(loaded_state(table.book.rules, acts)):
        past = past.then(act)
    return past
