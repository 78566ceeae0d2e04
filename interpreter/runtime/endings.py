"""Ends a game at once, from however deep in its rules."""

from typing import NoReturn

from interpreter.runtime.limits import Fault
from interpreter.runtime.values import Number, Thing, Values
from interpreter.runtime.waits import Over
from interpreter.runtime.world import PLAYERS, Blocks, Origin, World, seat_of


class GameOver(Exception):
    """Its one argument is the `Over`. It has no constructor of its own, which would be slower."""

    @property
    def over(self) -> Over:
        over: Over = self.args[0]
        return over


def finish(world: World, blocks: Blocks, ending: str, winners: tuple[Thing | None, ...]) -> NoReturn:
    # Past the constructor of a named tuple, which a short game would notice.
    raise GameOver(tuple.__new__(Over, (ending, _seats(world, blocks, winners), (), False)))


def finish_with_scores(
    world: World,
    blocks: Blocks,
    ending: str,
    winners: tuple[Thing | None, ...] | None,
    scores: tuple[tuple[Thing, Number | None], ...],
    lowest_is_best: bool,
) -> NoReturn:
    """Without `winners`, those still in play who have the best score win."""
    known = {player: score for player, score in scores if score is not None}
    if len(known) < len(scores):
        raise Fault("nothing-here", "A player's score is `nothing` here.", "Give every player a number.")
    if winners is None:
        best = (min if lowest_is_best else max)((known[each] for each in world[PLAYERS]), default=0)
        winners = tuple([each for each in world[PLAYERS] if known[each] == best])
    raise GameOver(Over(ending, _seats(world, blocks, winners), tuple(known.items()), lowest_is_best))


def all_players(world: World, game_master: Thing | None) -> tuple[Thing, ...]:
    """In seat order, with those who have been removed."""
    rows = [Thing(at) for at, value in enumerate(world) if type(value) is Origin]
    return tuple([each for each in rows if world[each].kind.slot == PLAYERS and each != game_master])


def _seats(world: World, blocks: Blocks, things: Values) -> tuple[Thing, ...]:
    if not things or (len(things) == 1 and things[0] in world[PLAYERS]):
        return things
    return tuple(sorted({seat_of(world, blocks, each) for each in things if each is not None}))
