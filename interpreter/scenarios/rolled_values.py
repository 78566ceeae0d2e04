"""Works out an answer under `always`, or a measure, that rolls dice.

The dice are rolled in a side game, a copy that is thrown away. So the game itself, and any save of it, holds
only the answer.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from fractions import Fraction

from interpreter.game import Game
from interpreter.game.playout import Uniform, sample
from interpreter.ir.rules import Snippet
from interpreter.runtime.distributions import Weighted
from interpreter.runtime.limits import FORCED_ANSWERS, endless, fresh_budget
from interpreter.runtime.script_names import Result
from interpreter.runtime.values import Value
from interpreter.runtime.waits import Decision, Draw, Roll
from interpreter.source.diagnostics import InputError

# An exploding die never stops branching, so ways that are together less likely than this are left out.
NEGLIGIBLE = Fraction(1, 10**12)


def side_game(game: Game, expression: Snippet, *values: Value) -> Game:
    """A copy of the game that waits for the expression's first chance, or already has its result."""
    world = game.world[:]
    fresh_budget(world)
    machine = game.book.machine(False)
    frames, pending = machine.resume(world, ("call", (expression.rule, *values), None), None)
    return past_questions(Game(game.book, machine, world, frames, pending))


def past_questions(side: Game) -> Game:
    """A procedure that the expression calls gets the default for each of its questions."""
    for _ in range(FORCED_ANSWERS):
        if not isinstance(side.pending, Decision):
            return side
        side = side.answer(side.pending.default)
    fault = endless()
    raise InputError.at(fault.code, fault.message, side.book.rules.root.span, fault.remedy)


def result_of(side: Game) -> Value:
    """Nothing, if a procedure has ended the game instead of giving a value."""
    pending: object = side.pending
    return pending.value if isinstance(pending, Result) else None


def at_random(side: Game, dice: Uniform) -> Game:
    while isinstance(side.pending, Roll | Draw):
        side = past_questions(side.outcome(sample(side.pending, dice)))
    return side


def every_way(side: Game, outcomes_of: Callable[[Roll | Draw], Weighted]) -> Iterator[tuple[Game, Fraction]]:
    """Each way in which the side game can finish, with its chance. `outcomes_of` may raise to give up."""
    games, chances = {side.key(): side}, {side.key(): Fraction(1)}
    while games:
        later: dict[Hashable, Game] = {}
        later_chances: dict[Hashable, Fraction] = defaultdict(Fraction)
        is_negligible = sum(chances.values()) < NEGLIGIBLE
        for key, game in games.items():
            if not isinstance(game.pending, Roll | Draw):
                yield game, chances[key]
            elif not is_negligible:
                outcomes = outcomes_of(game.pending)
                share = chances[key] / sum(weight for _, weight in outcomes)
                for value, weight in outcomes:
                    after = past_questions(game.outcome(value))
                    later[next_key := after.key()] = after
                    later_chances[next_key] += share * weight
        games, chances = later, later_chances
