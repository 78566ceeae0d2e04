"""What happened, as data. Transcripts, explanations and coverage are all read from these events."""

from dataclasses import dataclass
from typing import NamedTuple

from interpreter.runtime.values import Phrase, Thing, Value
from interpreter.runtime.waits import Decision, Draw, Over, Roll
from interpreter.source.spans import Span

# Who may see something. None is everyone.
Seats = tuple[Thing, ...] | None


@dataclass(frozen=True, eq=False)
class Point:
    """A rule or a branch. `path` is the rule's address, such as `actions.buy`.

    `sort` is formula, procedure, action, phase, trigger, modifier, ending, branch or refusal.
    """

    sort: str
    name: str
    path: str
    span: Span


class Entered(NamedTuple):
    rule: Point
    values: tuple[tuple[str, Value], ...]


class Left(NamedTuple):
    rule: Point
    result: Value


class Reached(NamedTuple):
    point: Point


class Modified(NamedTuple):
    rule: Point
    operation: str
    amount: Value
    result: Value


class Named(NamedTuple):
    name: str
    value: Value
    span: Span


class Changed(NamedTuple):
    # A thing, or the word that is a grid's cell, which has no row in the world.
    thing: Value
    field: str
    before: Value
    after: Value
    span: Span


class Said(NamedTuple):
    phrase: Phrase
    span: Span
    to: Seats = None


class Shown(NamedTuple):
    """`what` is the expression as written. Where it is a stored field, `owner` and `field` name that."""

    what: str
    value: Value
    to: Seats
    span: Span
    owner: Thing | None = None
    field: str = ""


class Veiled(NamedTuple):
    """From here on, what is rolled, answered and said reaches only these seats."""

    seats: Seats


class Made(NamedTuple):
    thing: Thing


class Given(NamedTuple):
    thing: Thing
    holder: Thing


class Removed(NamedTuple):
    thing: Thing
    holder: Thing | None
    expired: bool


class Rolled(NamedTuple):
    roll: Roll
    faces: tuple[Value, ...]


class Drew(NamedTuple):
    draw: Draw
    card: Value


class Answered(NamedTuple):
    decision: Decision
    answer: Value


class Ended(NamedTuple):
    over: Over


Event = (
    Entered | Left | Reached | Modified | Named | Changed | Said | Made | Given | Removed
    | Rolled | Drew | Answered | Ended | Shown | Veiled
)  # fmt: skip
