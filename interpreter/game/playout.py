"""Plays a game on in one world, changed in place: the loop under simulations and searches."""

from collections.abc import Callable
from random import Random

from interpreter.game import Game
from interpreter.game.pauses import may_pause
from interpreter.game.random_answers import Uniform, draw, random_answer, sample, throw
from interpreter.runtime.limits import FUEL, METER, RATION, fresh_budget
from interpreter.runtime.values import Value
from interpreter.runtime.waits import Action, Decision, Draw, Move, Roll
from interpreter.runtime.world import TRACE

__all__ = ["Uniform", "draw", "go_on", "play_out", "roll_out", "sample", "throw"]

MOST_FORCED = 200


def go_on(game: Game, value: Value) -> Game:
    """Goes on with an answer or an outcome, and through the questions that answer themselves."""
    may_pause()
    world, frames, pending = game.world[:], game.frames, game.pending
    for _ in range(MOST_FORCED):
        if type(pending) is Decision:
            fresh_budget(world)
        frames, pending = game.machine.resume(world, frames, value)
        if type(pending) is not Decision or not pending.forced:
            break
        value = pending.default
    return Game(game.book, game.machine, world, frames, pending)


def roll_out(game: Game, generator: Random, most_answers: int) -> Game:
    """Plays a game on at random from any position, as quickly as can be.

    The result is only for judging: it is over, or it stands where `most_answers` ran out and can be
    evaluated there. It cannot be played on. Raises what `play_out` raises.
    """
    from interpreter.game.run_through.machine import run_through

    end = run_through(game, generator.random, generator, most_answers, [])
    return end or play_out(game, generator.random, generator, most_answers, [])


def play_out(
    game: Game,
    dice: Uniform,
    choices: Random,
    most_answers: int,
    taken: list[Action],
    decide: Callable[[Game], Value] | None = None,
    log: list[Value] | None = None,
) -> Game:
    """Plays until nothing is pending, or until `most_answers` have been given. No events are kept.

    Answers come from `decide`, which must keep no game that it is shown, or else at random. Each action is
    added to `taken`, and each answer, card and list of faces to `log`.
    """
    book, machine, world, frames = game.book, game.machine, game.world[:], game.frames
    pending: Value = game.pending
    resume, traced = machine.resume, machine.traced
    while True:
        sort = type(pending)
        if sort is Decision:
            if most_answers <= 0:
                break
            most_answers -= 1
            if decide is not None:
                value = decide(Game(book, machine, world, frames, pending))
            else:
                value = random_answer(Game(book, machine, world, frames, pending), choices)
            if type(value) is Move:
                taken.append(value.action)
            if log is not None:
                log.append(value)
            # `fresh_budget`, written out since this is the hottest loop.
            world[FUEL], world[METER] = RATION, None
        elif sort is Roll:
            if pending.dice == 1 and pending.total and pending.keep is None and log is None:
                faces = pending.die.faces
                value = faces[int(dice() * len(faces))]
            else:
                faces = throw(pending, dice)
                if log is not None:
                    log.append(faces)
                value = pending.settle(faces)
        elif sort is Draw:
            value = draw(pending, dice)
            if log is not None:
                log.append(value)
        else:
            break
        if traced:
            world[TRACE] = []
        frames, pending = resume(world, frames, value)
    world[TRACE] = None
    return Game(book, machine, world, frames, pending)
