"""For front ends: who is yet to choose in a simultaneous phase, and how to ask them in any order."""

from interpreter.game.game import Game
from interpreter.runtime.trace import Entered
from interpreter.runtime.values import Thing
from interpreter.runtime.waits import Decision, Frames


def _sealing_frame(game: Game) -> Frames:
    """The frame that waits for the choice under way, if the game asks for a part of one."""
    frames = game.frames
    if not isinstance(game.pending, Decision) or frames is None:
        return None
    while frames is not None and frames[0] in ("seal_move", "seal_piece", "seal_pieces"):
        frames = frames[2]
    return frames if frames is not None and frames[0] == "seal_next" else None


def yet_to_choose(game: Game) -> tuple[Thing, ...]:
    """The actors who have not sealed their choice, beginning with the one who is asked."""
    frame = _sealing_frame(game)
    return tuple(who for who, _ in frame[1][1]) if frame else ()


def is_sealing(game: Game, actor: Thing) -> bool:
    return yet_to_choose(game)[:1] == (actor,)


def is_turned_up(game: Game) -> bool:
    """Whether the answer that led to this traced game was the last of its round to be sealed."""
    return any(isinstance(each, Entered) and each.rule.sort == "phase" for each in game.events)


def asked_early(game: Game, actor: Thing) -> Game:
    """A side game in which one of those `yet_to_choose` is asked now. It stops when that choice is made."""
    frame = _sealing_frame(game)
    assert frame is not None
    menu, choosers = frame[1]
    chooser = next(each for each in choosers if each[0] == actor)
    return game._resume(("seal_next", (menu, (chooser,)), None), None, [])
