"""The luck of one run-through, and how it answers the rules' waits."""

from collections.abc import Callable
from math import floor
from random import Random

from interpreter.game.random_answers import Uniform, any_answer, sample
from interpreter.runtime.decks import begin_draw, end_draw
from interpreter.runtime.limits import CALL_DEPTH, METER, STEPS_BETWEEN_DECISIONS, fresh_budget, too_deep
from interpreter.runtime.types import Field
from interpreter.runtime.values import Deck, Value, Values
from interpreter.runtime.waits import Action, Decision, Draw, Roll
from interpreter.runtime.world import World
from interpreter.source.spans import Span

# A run-through counts steps and paused rules more coarsely, so it gives up well before the real limits.
MOST_STEPS, DEEPEST = STEPS_BETWEEN_DECISIONS // 10, CALL_DEPTH // 4


class GivenUp(Exception):
    """This game needs the resumable machine."""


class OutOfAnswers(Exception):
    """A decision has come after the last answer that was to be given."""


class Playout:
    """`left` is how many answers may still be given, and `taken` lists the actions."""

    __slots__ = ("choices", "depth", "dice", "left", "taken", "uniform")

    def __init__(self, dice: Uniform, choices: Random, most_answers: int, taken: list[Action]) -> None:
        self.dice: Callable[[], float] = dice
        self.choices, self.uniform, self.left, self.taken = choices, choices.random, most_answers, taken
        self.depth = 0

    def descend(self) -> None:
        """Counts a call of a rule that waits and may call itself."""
        self.depth += 1
        if self.depth > DEEPEST:
            raise too_deep()

    def check(self, world: World) -> None:
        """Follows the counting of a decision. It is needed only if `left` is below 0 or the meter runs."""
        if world[METER] and world[METER][0] > MOST_STEPS:
            raise GivenUp
        if self.left < 0:
            raise OutOfAnswers
        fresh_budget(world)


def answer(world: World, playout: Playout, pending: Value) -> Value:
    """For a chance, or a question that is no part of an action."""
    if type(pending) is Draw:
        return pending[0][floor(playout.dice() * len(pending[0]))]
    if type(pending) is Roll:
        return sample(pending, playout.dice)
    if type(pending) is not Decision:
        raise GivenUp
    playout.left -= 1
    if playout.left < 0 or world[METER]:
        playout.check(world)
    return any_answer(pending, playout.choices)


def choose(world: World, playout: Playout, options: Values) -> Value:
    """For a choice of one."""
    count = len(options)
    if count > 1 and len({*options}) < count:
        options = tuple(dict.fromkeys(options))
        count = len(options)
    elif not count:
        raise GivenUp
    playout.left -= 1
    if playout.left < 0 or world[METER]:
        playout.check(world)
    return options[floor(playout.uniform() * count)]


def take_card(world: World, playout: Playout, slot: int, field: Field, span: Span) -> Value:
    """Draws from a deck. The usual case, a card from its shuffled part, needs no `Draw`."""
    top, bag, bottom, discards = world[slot]
    if top or not bag:
        return end_draw(world, slot, answer(world, playout, begin_draw(world, slot, field, span)))
    cards = [*bag]
    card = cards.pop(floor(playout.dice() * len(cards)))
    world[slot] = tuple.__new__(Deck, (top, (*cards,), bottom, discards))
    return card
