"""Ends a game at once, from however deep in its rules."""

from typing import NoReturn

from interpreter.runtime.values import Thing
from interpreter.runtime.waits import Over
from interpreter.runtime.world import Blocks, World, seat_of


class GameOver(Exception):
    def __init__(self, over: Over) -> None:
        super().__init__(over)
        self.over = over


def finish(world: World, blocks: Blocks, ending: str, winners: tuple[Thing | None, ...]) -> NoReturn:
    seats = {seat_of(world, blocks, each) for each in winners if each is not None}
    raise GameOver(Over(ending, tuple(sorted(seats))))
