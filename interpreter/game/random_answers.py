"""How random play answers a decision or a chance, so that one seed gives one game on either machine.

Candidates are drawn, without putting them back, until one is legal. That makes every legal answer equally
likely. The resumable machine has tested them all beforehand; a run-through tests only those that it draws.
"""

from collections.abc import Callable, Iterable
from itertools import islice
from math import floor
from random import Random

from interpreter.game import Game
from interpreter.runtime.values import Value
from interpreter.runtime.waits import ACTION, DONE, ONE, SEVERAL, Decision, Draw, Roll

# Gives numbers from 0 up to 1.
Uniform = Callable[[], float]


def throw(roll: Roll, uniform: Uniform) -> list[Value]:
    faces = roll.die.faces
    sides = len(faces)
    return [faces[floor(uniform() * sides)] for _ in range(roll.dice)]


def draw(deck: Draw, uniform: Uniform) -> Value:
    return deck.cards[floor(uniform() * len(deck.cards))]


def sample(chance: Roll | Draw, uniform: Uniform) -> Value:
    """One of the chance's outcomes."""
    if not isinstance(chance, Roll):
        return draw(chance, uniform)
    if chance.added or (chance.total and chance.keep is not None):
        return chance.settle(throw(chance, uniform))
    # What `settle` gives, without finding each face's side again.
    labels = chance.labels or chance.die.faces
    sides, rolled = len(labels), []
    for _ in range(chance.dice):
        rolled.append(labels[floor(uniform() * sides)])
    return sum(rolled) if chance.total else tuple(sorted(rolled))


def random_answer(game: Game, choices: Random) -> Value:
    """A legal answer to the pending decision, if one can be found."""
    decision, uniform = game.pending, choices.random
    assert isinstance(decision, Decision)
    if (menu := decision.menu) is not None:
        options = decision.allowed or decision.options
        if len(options) == len(menu.actions) * len(decision.actors) + menu.optional:
            return options[floor(uniform() * len(options))]
        legal = {each if each is DONE else each[:2]: each for each in options}
        candidates = game.machine.menus.candidates(game.world, menu, decision.actors)
        return next((legal[each] for each in drawn(candidates, uniform) if each in legal), DONE)
    if decision.unsettled:
        return _unsettled_answer(game, decision, choices)
    if decision.candidates is not None:
        return next(each for each in drawn(decision.candidates, uniform) if each in decision.options)
    if decision.allowed is not None:
        allowed = set(decision.allowed)
        answers = decision._replace(allowed=None).answers()
        return next(each for each in drawn(answers, uniform) if each in allowed)
    return any_answer(decision, choices)


def drawn(candidates: Iterable[Value], uniform: Uniform) -> Iterable[Value]:
    """The candidates in random order. Each costs one number, when it is asked for."""
    left = list(candidates)
    while left:
        yield left.pop(floor(uniform() * len(left)))


def any_answer(decision: Decision, choices: Random) -> Value:
    """For a decision whose answers are all legal. Of several, each number of them is equally likely."""
    options, uniform = decision.options, choices.random
    if decision.shape in (ONE, ACTION):
        return options[floor(uniform() * len(options))]
    if decision.shape != SEVERAL:
        return decision.random_answer(choices)
    size = decision.least + floor(uniform() * (decision.most - decision.least + 1))
    if size < 2:
        return (options[floor(uniform() * len(options))],) if size else ()
    return decision.in_order(tuple(islice(drawn(options, uniform), size)))


def _unsettled_answer(game: Game, decision: Decision, choices: Random) -> Value:
    """There were too many choices to try all. Those that are drawn may still be quick to settle."""
    if decision.shape == ONE:
        for answer in drawn(decision.options, choices.random):
            if (verdict := game.verdict(answer)) is None:
                break
            if verdict:
                return answer
    return game.random_answer(choices)
