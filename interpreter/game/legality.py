"""Finds out whether an action can be completed, and which answers to one of its pieces lead there.

The usual way is to try every choice, depth first. Where there are too many, a fixed sample is tried instead.
A sample can show that the action is possible but never that it is not, so the matter may stay unsettled.
"""

from collections.abc import Iterator
from random import Random

from interpreter.runtime import selections
from interpreter.runtime.limits import FUEL, METER, RATION, Fault, fresh_budget, is_endless, refuel
from interpreter.runtime.values import Value, Values
from interpreter.runtime.waits import FREE_TEXT, ONE, SEVERAL, Action, Decision
from interpreter.runtime.world import BEHAVIOUR, Blocks, World

SAMPLES = 600
ENOUGH_FOUND = 40
# With so many pieces still to choose, even small ones can come to more choices than are searched.
MANY_PIECES = 5


class TooManyChoices(Exception):
    """A question has too many answers to try each."""


def overflowed(stop: Exception) -> bool:
    """Whether a search stopped for its size, and not for a mistake in a rule."""
    return isinstance(stop, TooManyChoices) or is_endless(stop)


class Legality:
    """`values` are those that an action's rules take, with the first `level` of its pieces chosen."""

    def __init__(self, blocks: Blocks) -> None:
        self.blocks = blocks

    def possible(
        self, world: World, action: Action, values: Values, level: int, tries: Iterator[int] | None = None
    ) -> bool:
        """Tries every choice, and so may raise what `overflowed` knows. `tries` counts down those left."""
        blocks, check = self.blocks, action.checks[level]
        if check is not None and blocks[check](world, *values) is not None:
            return False
        if level >= action.sure_from:
            return True
        piece = action.pieces[level]
        if piece.options is None:
            asked = blocks[piece.rule](world, *values)
            if piece.matters:
                answers = all_answers(world, asked)
            elif asked.shape == SEVERAL and asked.default is not None:
                # Any answer will do, and the default is one.
                answers = iter((asked.default,))
            else:
                answers = asked.answers()
        else:
            answers = blocks[piece.options](world, *values)
            if level + 1 == action.sure_from and action.checks[level + 1] is None:
                return len(answers) > 0
        # After the last piece only its check is left, which needs no call of this method.
        last_check = action.checks[level + 1] if level + 1 >= action.sure_from else None
        if tries is None and action.sure_from - level >= MANY_PIECES:
            tries = iter(range(world[BEHAVIOUR].most_searched, 0, -1))
        for answer in answers:
            if tries is not None and not next(tries, 0):
                raise TooManyChoices
            world[FUEL] -= 1
            if world[FUEL] < 0:
                refuel(world, piece.span)
            if last_check is not None:
                if blocks[last_check](world, *values, answer) is None:
                    return True
            elif self.possible(world, action, (*values, answer), level + 1, tries):
                return True
            if not piece.matters:
                break
        return False

    def verdict(self, world: World, action: Action, values: Values, level: int) -> bool | None:
        """Like `possible`, but None where that overflows and no sample is legal."""
        try:
            return self.possible(world, action, values, level)
        except (TooManyChoices, Fault) as stop:
            if not overflowed(stop):
                raise
        if self._legal_samples(world, action, values, level, 1):
            return True
        return False if level >= action.sure_from else None

    def legal_answers(
        self, world: World, action: Action, values: Values, level: int, asked: Decision
    ) -> tuple[Values, bool]:
        """The answers with which the action can be completed, and whether those are all."""
        legal = []
        try:
            for answer in asked.options if asked.shape == ONE else all_answers(world, asked):
                world[FUEL] -= 1
                if world[FUEL] < 0:
                    refuel(world, action.pieces[level].span)
                if self.possible(world, action, (*values, answer), level + 1):
                    legal.append(answer)
        except (TooManyChoices, Fault) as stop:
            if not overflowed(stop):
                raise
            found = self._legal_samples(world, action, values, level, ENOUGH_FOUND)
            return tuple(dict.fromkeys([*legal, *(each[len(values)] for each in found)])), False
        return tuple(legal), True

    def _legal_samples(
        self, world: World, action: Action, values: Values, level: int, enough: int
    ) -> list[Values]:
        """The samples share a step budget of their own, since the search may have used up the game's."""
        meter, found = world[METER], list[Values]()
        fresh_budget(world)
        for number in range(1 if level >= action.sure_from else SAMPLES):
            try:
                chosen = self._sample(world, action, values, level, number)
            except Fault as fault:
                if number == 0 or not is_endless(fault):
                    raise
                break
            if chosen is not None:
                found.append(chosen)
                if len(found) == enough:
                    break
        world[FUEL], world[METER] = RATION, meter
        return found

    def _sample(self, world: World, action: Action, values: Values, level: int, number: int) -> Values | None:
        """One way to choose the remaining pieces, if it is legal."""
        while (check := action.checks[level]) is None or self.blocks[check](world, *values) is None:
            if level >= action.sure_from:
                return values
            asked = self.blocks[action.pieces[level].rule](world, *values)
            if not asked.well_formed(asked.default):
                break
            world[FUEL] -= len(asked.options)
            if world[FUEL] < 0:
                refuel(world, action.pieces[level].span)
            values, level = (*values, _sampled_answer(asked, level, number)), level + 1
        return None


def all_answers(world: World, asked: Decision) -> Iterator[Value]:
    if asked.has_more_answers_than(world[BEHAVIOUR].most_searched):
        raise TooManyChoices
    return asked.answers()


def _sampled_answer(asked: Decision, level: int, number: int) -> Value:
    """The same for the same number, so what was found for the offer is found again for each piece.

    Needs mostly bound a total from above or below, so the sample leans to the extremes.
    """
    if number == 0 or asked.shape == FREE_TEXT:
        return asked.default
    options, least, most, generator = asked.options, asked.least, asked.most, Random(number * 100 + level)
    if asked.shape == ONE:
        return options[-1] if number == 1 else generator.choice(options)
    if number % 3 == 0:
        return asked.random_answer(generator)
    if asked.shape != SEVERAL:
        receivers = tuple(generator.sample(options, len(options)))
        return asked.in_order(next(selections.shares(receivers, asked.points, least, most)))
    if number % 3 == 2:
        start = number // 3 % len(options) if options else 0
        return asked.in_order((options[start:] + options[:start])[: min(max(least, 1), most)])
    size = most if number % 30 == 1 else min(most, least + generator.randint(2, 6))
    return asked.in_order(generator.sample(options, size))
