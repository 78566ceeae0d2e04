"""Bounds that keep any rulebook from hanging or exhausting memory. They may only ever rise."""

from fractions import Fraction
from time import thread_time

from interpreter.runtime.values import Number, Value
from interpreter.source.spans import Span

STEPS_BETWEEN_DECISIONS = 1_000_000
SECONDS_BETWEEN_DECISIONS = 20
LARGEST_NUMBER = 10**100
LONGEST_LIST = 10_000
LONGEST_TEXT = 10_000
MOST_DICE = 1_000
MOST_SIDES = 10_000
WORLD_SIZE = 2_000_000
CALL_DEPTH = 200
FORCED_ANSWERS = 20_000
MOST_PLAYERS = 100

# Steps are handed out in rations, so that compiled code only counts down and the clock is seldom read.
RATION = 5_000
FUEL, METER = 0, 1
ENDLESS_RULE = "endless-rule"


class Fault(Exception):
    """A rule cannot go on. The machine adds the place and the chain of rules."""

    def __init__(self, code: str, message: str, remedy: str = "", span: Span | None = None) -> None:
        super().__init__(code, message, remedy, span)
        self.code, self.message, self.remedy, self.span = code, message, remedy, span


def fresh_budget(world: list[Value]) -> None:
    world[FUEL], world[METER] = RATION, None


def refuel(world: list[Value], span: Span | None = None) -> None:
    spent, started = world[METER] or (0, thread_time())
    spent += RATION - world[FUEL]
    if spent >= STEPS_BETWEEN_DECISIONS or thread_time() - started > SECONDS_BETWEEN_DECISIONS:
        raise endless(span)
    world[FUEL], world[METER] = RATION, (spent, started)


def refund(world: list[Value], earlier: tuple[int, float] | None) -> None:
    """Takes back the steps that were counted since the meter read `earlier`. The clock runs on."""
    world[METER] = (earlier[0] if earlier else 0, world[METER][1])


def renew_steps(world: list[Value]) -> None:
    """Starts counting steps afresh, for a job of many separate parts. The clock runs on."""
    if world[METER] is not None:
        refund(world, None)


def spend(world: list[Value], items: tuple[Value, ...]) -> tuple[Value, ...]:
    world[FUEL] -= len(items)
    if world[FUEL] < 0:
        refuel(world)
    return items


def endless(span: Span | None = None) -> Fault:
    return Fault(
        ENDLESS_RULE,
        "This rule goes on and on without anyone getting to decide anything.",
        "Check that each loop and each repeating phase has a way to end.",
        span,
    )


def is_endless(failure: Exception) -> bool:
    return isinstance(failure, Fault) and failure.code == ENDLESS_RULE


def nothing_here() -> Fault:
    return Fault(
        "nothing-here",
        "A value here is `nothing`, so the rule cannot use it.",
        "Give it a value first, or test it with `… is not nothing`.",
    )


def too_deep() -> Fault:
    return Fault(
        "too-deep",
        "These rules call each other too deeply.",
        "Check that a rule that calls itself, or a trigger that sets itself off, has a way to stop.",
    )


def too_large(what: str, limit: str) -> Fault:
    return Fault(
        "too-large", f"{what} is too large: the limit is {limit}.", "Look for a value that keeps growing."
    )


def sized(number: Number) -> Number:
    if type(number) is int and -1_000_000_000 < number < 1_000_000_000:
        return number
    if type(number) is Fraction:
        if number.denominator > LARGEST_NUMBER:
            raise too_large("This fraction", "100 digits")
        if number.denominator == 1:
            number = number.numerator
    if -LARGEST_NUMBER < number < LARGEST_NUMBER:
        return number
    raise too_large("This number", "100 digits")


def check_length(length: int) -> None:
    if length > LONGEST_LIST:
        raise too_large("This list", f"{LONGEST_LIST:,} items")


def bounded(items: tuple[Value, ...]) -> tuple[Value, ...]:
    if len(items) > LONGEST_LIST:
        check_length(len(items))
    return items
