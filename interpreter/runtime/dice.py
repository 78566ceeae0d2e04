"""Turns a rule's dice into the rolls that the game waits for."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import repeat

from interpreter.runtime.limits import LONGEST_LIST, MOST_DICE, MOST_SIDES, Fault, nothing_here, too_large
from interpreter.runtime.operations import amount, whole
from interpreter.runtime.values import Die, Number, Value
from interpreter.runtime.waits import Bounce, Frames, Roll
from interpreter.runtime.world import TRACE, World
from interpreter.source.spans import Span

# What becomes of a die in a pool. One that simply stays has 0, as `int(False)`.
EXPLODES, REROLLS = 1, 2
Sides = tuple[Value, ...]
# Rolls are hot, and this is twice as quick as a named tuple's own constructor.
_new = tuple.__new__


def numbered_die(sides: Number) -> Die:
    count = whole(sides, "The number of sides")
    if count < 1:
        raise Fault("bad-die", f"A die cannot have {count} sides.", "Give it at least one.")
    if count > MOST_SIDES:
        raise too_large("This die", f"{MOST_SIDES:,} sides")
    return _numbered_die(count)


@lru_cache(maxsize=64)
def _numbered_die(sides: int) -> Die:
    return Die(f"d{sides}", range(1, sides + 1))


def dice_count(number: Number) -> int:
    count = amount(number, "The number of dice")
    if count > MOST_DICE:
        raise too_large("This roll", f"{MOST_DICE:,} dice")
    return count


def roll_total(frames: Frames, number: Number, die: Die, keep: int | None, span: Span) -> Bounce:
    count = dice_count(number)
    return (frames, Roll(die, count, span, True, keep), True) if count else (frames, 0, False)


def faces(die: Die) -> Sequence[Value]:
    return die.faces


def set_aside(world: World, start: int, score: Value) -> tuple[Value, Value]:
    """Takes the events of scoring one side out of the trace; they return if that side comes up."""
    events = tuple(world[TRACE][start:])
    del world[TRACE][start:]
    return score, events


def roll_pool(
    frames: Frames,
    number: Number,
    die: Die,
    span: Span,
    scored: Sides | None,
    explodes: Sides | None,
    rerolls: Sides | None,
    traced: bool,
    summed: bool = False,
) -> Bounce:
    """Waits for a pool of dice, and for any that are rolled again.

    `scored`, `explodes` and `rerolls` have one item for each side. A `summed` pool may be just its total.
    """
    count = dice_count(number)
    workings = None
    if traced and scored is not None:
        scored, workings = zip(*scored, strict=True)
    if scored is not None and None in scored:
        raise Fault("nothing-here", "A face of this die scores `nothing`.", "Give every face a score.")
    if explodes is not None and all(explodes):
        raise Fault(
            "bad-die", "This die explodes on every face, so it would never stop.", "Leave a face out."
        )
    if die is None:
        raise nothing_here()
    if not count:
        return frames, (), False
    if explodes is None and rerolls is None:
        return frames, _new(Roll, (die, count, span, False, None, scored, scored, workings, False)), True
    fresh, final = _labels(scored or die.faces, explodes, rerolls)
    roll = _new(Roll, (die, 0, span, False, None, fresh, scored, workings, False))
    return ("more_dice", (roll, final, summed, (), 0), frames), _with_dice(roll, count, fresh), True


def _labels(scores: Sequence[Value], explodes: Sides | None, rerolls: Sides | None) -> tuple[Sides, Sides]:
    """For each side, what becomes of the die and its score: of a fresh die, and of one that is rerolled."""
    final = tuple(zip(map(int, explodes) if explodes else repeat(0), scores, strict=False))
    if rerolls is None:
        return final, final
    return tuple([(REROLLS, 0) if rerolls[at] else label for at, label in enumerate(final)]), final


def _with_dice(roll: Roll, dice: int, labels: Sides | None) -> Roll:
    die, _, span, total, keep, _, scores, workings, added = roll
    return _new(Roll, (die, dice, span, total, keep, labels, scores, workings, added))


def more_dice(
    world: World,
    frames: Frames,
    rolled: Sides,
    roll: Roll,
    final: Sides,
    summed: bool,
    pool: Sides,
    owed: int,
) -> Bounce:
    """Goes on with a pool: first the rerolls, then one new die for each that exploded."""
    scores, again = list(pool), 0
    for status, score in rolled:
        if status == REROLLS:
            again += 1
        else:
            scores.append(score)
            owed += status == EXPLODES
    # Pools with one total are one game if only that is read, which keeps exact odds quick.
    pool = (sum(scores),) if summed else tuple(sorted(scores))
    if len(pool) > LONGEST_LIST:
        fault = too_large("This exploding roll", f"{LONGEST_LIST:,} dice")
        raise Fault(fault.code, fault.message, "Let fewer faces explode.", roll.span)
    if again:
        return ("more_dice", (roll, final, summed, pool, owed), frames), _with_dice(roll, again, final), True
    if owed:
        return (
            ("more_dice", (roll, final, summed, pool, 0), frames),
            _with_dice(roll, owed, roll.labels),
            True,
        )
    return frames, pool, False
