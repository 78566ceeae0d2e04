"""Warnings about values that are allowed, but that hardly mean what their author thinks."""

import re

from interpreter.checker.context import Scope
from interpreter.source.nodes import Rewritten, Scalar


def doubt_value(scope: Scope, scalar: Scalar) -> None:
    text = scalar.text
    if text.isalnum() or len(text) > 12:
        return
    if (found := re.fullmatch(r"([0-9]+)[-–]([0-9]+)", text)) and int(found[1]) < int(found[2]):
        low, high = int(found[1]), int(found[2])
        dice = f"1d{high - low + 1}" + (f" + {low - 1}" if low > 1 else " - 1" if low == 0 else "")
        message = f"This is {low} minus {high}, which is {low - high}."
        remedy = f"Write `{low} to {high}` for a range, or `{dice}` for a roll."
    elif re.fullmatch(r"[1-9][0-9]{0,2}\.000", text):
        message = f"The point is a decimal point, so this is {text.partition('.')[0]}."
        remedy = f"Write `{text.replace('.', '')}` or `{text.partition('.')[0]}`."
    elif re.fullmatch(r"\+ ?[0-9]+", text) and _replaces_unsigned(scalar):
        amount = text[1:].strip()
        message = f"This replaces the old value with {amount}."
        remedy = f"Write `original + {amount}` to add to it, or `{amount}` to replace it."
    else:
        return
    scope.report.warn("doubtful-value", message, scalar.span, remedy)


def _replaces_unsigned(scalar: Scalar) -> bool:
    original = scalar.original if isinstance(scalar, Rewritten) else None
    return original is not None and not original.span.text.startswith(("+", "-"))


def doubt_assignment(scope: Scope, scalar: Scalar) -> None:
    if found := re.match(r"([\w.]+) =([-+]) ", scalar.text):
        message = f"`={found[2]}` replaces the old value."
        remedy = f"To change it by that much, write `{found[1]} {found[2]}= {scalar.text[found.end() :]}`."
        scope.report.warn("doubtful-value", message, scalar.span_of(found.end(1) + 1, found.end(2)), remedy)


def doubt_text(scope: Scope, scalar: Scalar) -> None:
    for found in re.finditer(r"(?<![\w{])[\[<$]((\w+)(?:\.\w+)*)[\]>]?", scalar.text):
        in_braces = scalar.text.rfind("{", 0, found.start()) > scalar.text.rfind("}", 0, found.start())
        if found[2] in scope.names and not in_braces:
            message, remedy = (
                "This is shown just as it is written.",
                f"For its value, write `{{{found[1]}}}`.",
            )
            scope.report.warn("doubtful-value", message, scalar.span_of(*found.span()), remedy)
