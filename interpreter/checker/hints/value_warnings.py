"""Warnings about values that are allowed, but that hardly mean what their author thinks."""

import re

from interpreter.checker.context import Scope
from interpreter.checker.expressions.reader import Reader
from interpreter.runtime.types import DeckOf, ListOf, Type
from interpreter.source.diagnostics import Report, rewriting, write
from interpreter.source.nodes import Rewritten, Scalar
from interpreter.syntax import tree
from interpreter.syntax.dice_notations import dice_between, digit_dice

# The sign comes first, and only then the look behind it, so that the search can skip all other characters.
_OTHER_PLACEHOLDER = re.compile(r"[\[<$](?<![\w{].)((\w+)(?:\.\w+)*)[\]>]?")
_TURNED_SIGNS = re.compile(r"([\w.]+) =([-+]) ")


def _dashed_range(text: str) -> tuple[int, int] | None:
    found = text[:1].isdigit() and re.fullmatch(r"([0-9]{1,6})[-–]([0-9]{1,6})", text)
    return (int(found[1]), int(found[2])) if found and int(found[1]) < int(found[2]) else None


def refuse_dashed_range(report: Report, scalar: Scalar) -> bool:
    """Reports `1-6` where a list is needed."""
    if ends := _dashed_range(scalar.text):
        message = f"A list is needed here, but this is {ends[0]} minus {ends[1]}."
        report.error("wrong-type", message, scalar.span, write(f"{ends[0]} to {ends[1]}"))
    return ends is not None


def doubt_subtraction(reader: Reader, part: tree.Binary, hint: Type | None) -> None:
    """Warns of `1-6`, and proposes only what is allowed in its place."""
    if part.end - part.start > 13 or not (ends := _dashed_range(reader.source(part))):
        return
    (low, high), place = ends, reader.scope.pure
    if isinstance(hint, ListOf | DeckOf):
        remedy = rewriting("Write `{}` for a range.", f"{low} to {high}")
    elif not place:
        remedy = rewriting("Write `{}` for a roll.", dice_between(low, high))
    else:
        advice = f"No dice may be rolled in {place}. Write one number, such as the average: `{{}}`."
        remedy = rewriting(advice, str((low + high + 1) // 2))
    message = f"This is {low} minus {high}, which is {low - high}."
    reader.scope.report.warn("doubtful-value", message, reader.span(part), remedy)


def doubt_digit_dice(reader: Reader, part: tree.Dice) -> None:
    """Warns of `d66`, which most books read as a tens die and a units die."""
    if (digits := digit_dice(part.sides)) and re.fullmatch(r"\(?1?\D\d+\)?", reader.source(part)):
        message = f"This is one die with {part.sides} sides, not a d6 for each digit."
        advice = f"Write `{{}}` for a d6 for each digit, or `{{}}` to keep the {part.sides} sides."
        remedy = rewriting(advice, f"({digits})", f"sum(roll(1, die({part.sides})))")
        reader.scope.report.warn("doubtful-value", message, reader.span(part), remedy)


def doubt_value(scope: Scope, scalar: Scalar) -> None:
    """Warns of `1.000`, and of `+2` in a house rule."""
    text = scalar.text
    if len(text) > 12 or text[:1].isalpha() or text.isalnum():
        return
    if re.fullmatch(r"[1-9][0-9]{0,2}\.000", text):
        message = f"The point is a decimal point, so this is {text.partition('.')[0]}."
        remedy = write(text.replace(".", ""), text.partition(".")[0])
    elif re.fullmatch(r"\+ ?[0-9]+", text) and _replaces_unsigned(scalar):
        amount = text[1:].strip()
        message = f"This replaces the old value with {amount}."
        remedy = rewriting("Write `{}` to add to it, or `{}` to replace it.", f"original + {amount}", amount)
    else:
        return
    scope.report.warn("doubtful-value", message, scalar.span, remedy)


def _replaces_unsigned(scalar: Scalar) -> bool:
    original = scalar.original if isinstance(scalar, Rewritten) else None
    return original is not None and not original.span.text.startswith(("+", "-"))


def doubt_assignment(scope: Scope, scalar: Scalar) -> None:
    if found := _TURNED_SIGNS.match(scalar.text):
        message = f"`={found[2]}` replaces the old value."
        step = f"{found[1]} {found[2]}= {scalar.text[found.end() :]}".strip()
        remedy = rewriting("To change it by that much, write `{}`.", step, old=scalar.span)
        scope.report.warn("doubtful-value", message, scalar.span_of(found.end(1) + 1, found.end(2)), remedy)


def doubt_text(scope: Scope, scalar: Scalar) -> None:
    for found in _OTHER_PLACEHOLDER.finditer(scalar.text):
        in_braces = scalar.text.rfind("{", 0, found.start()) > scalar.text.rfind("}", 0, found.start())
        if found[2] in scope.names and not in_braces:
            message, remedy = (
                "This is shown just as it is written.",
                rewriting("For its value, write `{}`.", f"{{{found[1]}}}"),
            )
            scope.report.warn("doubtful-value", message, scalar.span_of(*found.span()), remedy)
