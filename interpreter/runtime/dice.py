"""Turns a rule's dice into the rolls that the game waits for."""

from collections.abc import Sequence

from interpreter.runtime.limits import LONGEST_LIST, MOST_DICE, MOST_SIDES, Fault, too_large
from interpreter.runtime.operations import amount, whole
from interpreter.runtime.values import Die, Number, Value
from interpreter.runtime.waits import Bounce, Frames, Roll
from interpreter.runtime.world import TRACE, World
from interpreter.source.spans import Span

# What becomes of a die in a pool. One that simply stays has 0, as `int(False)`.
EXPLODES, REROLLS = 1, 2
Sides = tuple[Value, ...]


def numbered_die(sides: Number) -> Die:
    count = whole(sides, "The number of sides")
    if count < 1:
        raise Fault("bad-die", f"A die cannot have {count} sides.", "Give it at least one.")
    if count > MOST_SIDES:
        raise too_large("This die", f"{MOST_SIDES:,} sides")
    return Die(f"d{count}", range(1, count + 1))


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
    sides = len(die.faces)
    if not count:
        return frames, (), False
    roll = Roll(die, count, span, False, None, scored, scored, workings)
    if explodes is None and rerolls is None:
        return frames, roll, True
    never = (False,) * sides
    final = tuple(zip(map(int, explodes or never), scored or die.faces, strict=True))
    fresh = tuple(
        (REROLLS, 0) if again else label for label, again in zip(final, rerolls or never, strict=True)
    )
    roll = roll._replace(labels=fresh, dice=0)
    return ("more_dice", (roll, final, summed, (), 0), frames), roll._replace(dice=count), True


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
    pool = tuple(sorted((*pool, *(score for status, score in rolled if status != REROLLS))))
    if summed:
        # Pools with one total are then one game, which keeps exact odds quick.
        pool = (sum(pool),)
    again = sum(status == REROLLS for status, _ in rolled)
    owed += sum(status == EXPLODES for status, _ in rolled)
    if len(pool) > LONGEST_LIST:
        fault = too_large("This exploding roll", f"{LONGEST_LIST:,} dice")
        raise Fault(fault.code, fault.message, "Let fewer faces explode.", roll.span)
    if again:
        return (
            ("more_dice", (roll, final, summed, pool, owed), frames),
            roll._replace(dice=again, labels=final),
            True,
        )
    if owed:
        return ("more_dice", (roll, final, summed, pool, 0), frames), roll._replace(dice=owed), True
    return frames, pool, False
