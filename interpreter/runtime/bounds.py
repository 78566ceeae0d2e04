"""Keeps a number field within the `at_least` and `at_most` that it declares."""

from typing import NamedTuple

from interpreter.runtime.limits import Fault
from interpreter.runtime.types import Field
from interpreter.runtime.values import Thing, Value
from interpreter.runtime.world import World
from interpreter.source.spans import Span

OUT_OF_BOUNDS = "out-of-bounds"


class Breach(NamedTuple):
    """A step has put a field of `owner` out of its bounds, and no later step of the rule has mended that."""

    owner: Thing
    field: Field
    span: Span


def broken_bound(field: Field, value: Value) -> str:
    """The bound that the value does not keep, in words. Empty if it keeps both."""
    if value is not None and field.at_least is not None and value < field.at_least:
        return f"at least {field.at_least}"
    if value is not None and field.at_most is not None and value > field.at_most:
        return f"at most {field.at_most}"
    return ""


def first_value(field: Field, value: Value, span: Span) -> Value:
    """The value that a field starts with, if it is within the bounds."""
    if bound := broken_bound(field, value):
        message = f"`{field.name}` must be {bound}, but this is {value}."
        raise Fault(OUT_OF_BOUNDS, message, "Give another value, or widen the field's bounds.", span)
    return value


def after_change(
    breaches: tuple[Breach, ...], owner: Thing, field: Field, value: Value, span: Span
) -> tuple[Breach, ...]:
    """The breaches that are open once a step has stored `value`. Each keeps the step that began it."""
    others = breaches and tuple(each for each in breaches if each.owner != owner or each.field is not field)
    if not broken_bound(field, value):
        return others
    return breaches if len(others) < len(breaches) else (*breaches, Breach(owner, field, span))


def refuse_breaches(world: World, breaches: tuple[Breach, ...]) -> None:
    for owner, field, span in breaches:
        value = world[owner + field.offset]
        # Another rule may have mended it in the meantime.
        if bound := broken_bound(field, value):
            message = f"This leaves `{world[owner].id}.{field.name}` at {value}, but it must be {bound}."
            too_low = field.at_least is not None and value < field.at_least
            limit = f"max({field.at_least}, …)" if too_low else f"min({field.at_most}, …)"
            raise Fault(OUT_OF_BOUNDS, message, f"Test the value first, or limit it with `{limit}`.", span)
