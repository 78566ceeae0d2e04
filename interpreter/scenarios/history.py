"""The acts of a game, in a bounded amount of memory.

Every act is kept, but only as many positions as fit a budget. A position that has been let go is played
again from the nearest one before it, which gives the same game, since dice and cards are acts too.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar, overload

from interpreter.game import Game
from interpreter.game.acts import Act, Played
from interpreter.source.diagnostics import InputError

# Counted in slots of a world, of 8 bytes each.
KEPT_SLOTS = 4_000_000
_SLOTS_PER_EVENT, _SLOTS_PER_GAME = 25, 100
_Item = TypeVar("_Item")


class Stretch(Sequence[_Item]):
    """Some places of a history, whose items are fetched only when they are read."""

    def __init__(self, fetch: Callable[[int], _Item], places: range) -> None:
        self._fetch, self._places = fetch, places

    def __len__(self) -> int:
        return len(self._places)

    def __iter__(self) -> Iterator[_Item]:
        return map(self._fetch, self._places)

    @overload
    def __getitem__(self, at: int) -> _Item: ...
    @overload
    def __getitem__(self, at: slice) -> "Stretch[_Item]": ...
    def __getitem__(self, at: int | slice) -> "_Item | Stretch[_Item]":
        if isinstance(at, slice):
            return Stretch(self._fetch, self._places[at])
        return self._fetch(self._places[at])


class History:
    """Reading it from front to back plays each act at most once more."""

    def __init__(self, first: Game) -> None:
        self._acts: list[Act] = []
        # By the number of acts that lead to each.
        self._games = {0: first}
        self._slots = _size(first)

    def __len__(self) -> int:
        return len(self._acts)

    def append(self, played: Played) -> None:
        self._keep(len(self._acts) + 1, played.after)
        self._acts.append(played.act)

    def truncate(self, length: int) -> list[Act]:
        """Forgets all but the first acts, and gives the rest."""
        dropped = self._acts[length:]
        del self._acts[length:]
        for count in range(length + 1, length + len(dropped) + 1):
            if game := self._games.pop(count, None):
                self._slots -= _size(game)
        return dropped

    def since(self, start: int) -> Stretch[Played]:
        """From that act to the one that is now the last."""
        return Stretch(self.played, range(start, len(self._acts)))

    def act(self, at: int) -> Act:
        return self._acts[at]

    def played(self, at: int) -> Played:
        return Played(self.game_after(at), self._acts[at], self.game_after(at + 1))

    def game_after(self, count: int) -> Game:
        """The position after the first `count` acts."""
        start = count
        while start not in self._games:
            start -= 1
        game = self._games[start]
        for at in range(start, count):
            game = _played_again(self._acts[at], game)
            self._keep(at + 1, game)
        return game

    def _keep(self, count: int, game: Game) -> None:
        if self._slots > KEPT_SLOTS:
            # Older positions go through this more often, so they lie further apart: undo stays quick.
            kept = {0, len(self._acts), *sorted(self._games)[::2]} & self._games.keys()
            self._games = {each: self._games[each] for each in kept}
            self._slots = sum(map(_size, self._games.values()))
        self._games[count] = game
        self._slots += _size(game)


def _size(game: Game) -> int:
    return len(game.world) + _SLOTS_PER_EVENT * len(game.events) + _SLOTS_PER_GAME


def _played_again(act: Act, game: Game) -> Game:
    try:
        return act.apply(game, insist=True)
    except InputError:
        # A failed scenario ends with the act that failed.
        return game.with_trace(game.machine.traced)
