"""How chances, means and measured values are written."""

from decimal import Context, Decimal
from fractions import Fraction
from math import isfinite

from interpreter.runtime.labels import id_of
from interpreter.runtime.values import Value

LONGEST_FRACTION = 25
_DECIMALS = Context(prec=150)


def percent(chance: Fraction | float) -> str:
    """A chance to two decimals. It is never rounded to 0% or 100%."""
    if chance in (0, 1):
        return f"{int(chance) * 100}%"
    shown = f"{float(chance):.2%}"
    return {"0.00%": "<0.01%", "100.00%": ">99.99%"}.get(shown, shown)


def decimal(number: Fraction | float, places: int = 3) -> str:
    shown = f"{_as_decimal(number):,.{places}f}".rstrip("0").rstrip(".")
    return f"{_as_decimal(number):.2g}" if number and shown in ("0", "-0") else shown


def _as_decimal(number: Fraction | float) -> Decimal:
    exact = Fraction(number)
    return _DECIMALS.divide(exact.numerator, exact.denominator)


def short_fraction(number: Fraction) -> str:
    """Such as `7/36`, or empty if the fraction is too long to be read."""
    short = max(abs(number.numerator), number.denominator) < 10**LONGEST_FRACTION
    return str(number) if short and len(str(number)) <= LONGEST_FRACTION else ""


def spelt(value: Value) -> str:
    """A measured value as a scenario writes it."""
    return id_of([], value)


def json_key(value: Value) -> str:
    if type(value) is bool:
        return "true" if value else "false"
    return str(value) if type(value) is Fraction else spelt(value)


def json_float(estimate: float) -> float | None:
    """An estimate to six decimals. None stands for infinity, the width of an interval from one game."""
    return round(estimate, 6) if isfinite(estimate) else None


def scientific(number: Fraction) -> str:
    return f"{_as_decimal(number):.1e}"
