"""Rolls dice that explode, are rerolled, clamped, kept or counted, such as `4d6ro1kh3`.

The dice are rolled in batches. Between two batches no more is remembered than the result still needs,
so that exact odds meet few different states.
"""

from typing import NamedTuple

from interpreter.runtime.dice import dice_count
from interpreter.runtime.limits import FUEL, refuel
from interpreter.runtime.values import Number, Value
from interpreter.runtime.waits import Bounce, Frames, Roll
from interpreter.runtime.world import World

Numbers = tuple[int, ...]
# For each side: 1 if it is rerolled, 1 if it explodes, and what it is worth.
Labels = tuple[tuple[int, int, int], ...]


class Plan(NamedTuple):
    """`roll` has the labels of a new die, and `rerolled` those of a die that is rolled again."""

    roll: Roll
    rerolled: Labels
    compounds: bool = False
    # In order, each of `kh`, `kl`, `dh` and `dl` that applies, with its number of dice.
    selections: tuple[tuple[str, int], ...] = ()
    # The lowest and the highest value that is a success, if successes are counted at the end.
    successes: tuple[int, int] | None = None


def roll_modified(frames: Frames, number: Number, plan: Plan) -> Bounce:
    count = dice_count(number)
    if not count:
        return frames, 0, False
    return ("more_modified_dice", (plan, (), (), 0), frames), plan.roll._replace(dice=count), True


def more_modified_dice(
    world: World, frames: Frames, rolled: Value, plan: Plan, done: Numbers, owed: Numbers, carried: int
) -> Bounce:
    """Takes in one batch, and waits for the next: first its rerolls, then the dice that exploded.

    `done` holds the values of finished dice, or just their sum. `owed` has, for each die that is still to
    come, what it is added to: 0 unless it compounds. `carried` is the same for the dice of this batch.
    """
    if plan.roll.added:
        again, exploded, worth = rolled
        done, owed = (sum(done) + worth,), owed + (0,) * exploded
    else:
        again = sum(rerolls for rerolls, _, _ in rolled)
        stay = [(explodes, carried + worth) for rerolls, explodes, worth in rolled if not rerolls]
        owed = tuple(sorted((*owed, *(value * plan.compounds for explodes, value in stay if explodes))))
        finished = (value for explodes, value in stay if not (explodes and plan.compounds))
        done = _still_needed(plan, tuple(sorted((*done, *finished))), owed)
    world[FUEL] -= again + len(owed) + len(done)
    if world[FUEL] < 0:
        refuel(world, plan.roll.span)
    if again:
        roll = plan.roll._replace(dice=again, labels=plan.rerolled)
    elif owed:
        carried, count = owed[0], owed.count(owed[0])
        roll, owed = plan.roll._replace(dice=count), owed[count:]
    else:
        for word, number in plan.selections:
            done = selected(done, word, number)
        low, high = plan.successes or (0, 0)
        return frames, sum(low <= each <= high for each in done) if plan.successes else sum(done), False
    return ("more_modified_dice", (plan, done, owed, carried), frames), roll, True


def selected(values: Numbers, word: str, number: int) -> Numbers:
    """What keeping or dropping so many leaves of the sorted values."""
    cut = max(0, len(values) - number) if word[1] == "h" else number
    return values[cut:] if word in ("kh", "dl") else values[:cut]


def _still_needed(plan: Plan, done: Numbers, owed: Numbers) -> Numbers:
    if not plan.selections:
        assert plan.successes
        low, high = plan.successes
        return (low,) * sum(low <= each <= high for each in done)
    word, number = plan.selections[0]
    if word == "kh" and plan.compounds and done and plan.rerolled[0][2] >= 0:
        # A die that is already ahead of all finished ones is sure to take a place from them.
        number = max(0, number - sum(each >= done[-1] for each in owed))
    return selected(done, word, number) if word[0] == "k" else done
