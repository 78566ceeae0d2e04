"""Numbers as spreadsheets in different countries write them."""

import re
from decimal import Decimal
from typing import Literal
from unicodedata import normalize

from interpreter.source.diagnostics import InputError, Remedy, changes_of, write
from interpreter.source.grids import Grid
from interpreter.source.nodes import Scalar

# The sign before a number's fraction: stated by the author, or only suspected to be a comma, or unknown.
DecimalSign = Literal["point", "comma", "perhaps comma", "unknown"]

_GROUPED = re.compile(
    r"([1-9][0-9]{0,2}([.,'’ \xa0\u202f\u2009])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]([0-9]+))?"
)
_PLAIN = re.compile(r"([0-9]*)[.,]([0-9]+)")
_SCIENTIFIC = re.compile(r"[0-9](?:[.,][0-9]+)?[eE][-+]?[0-9]{1,2}")
# A cell in a currency format is saved to CSV as it is shown.
_CURRENCY = r"(?:[€£¥₹₽]|(?:US|R)?\$|zł|Kč)"
_MONEY = re.compile(rf"([-−]?)(?:{_CURRENCY}\s*(-?[0-9].*)|([0-9].{{0,40}}?)\s?{_CURRENCY})")
_MIXED_FRACTION = re.compile(r"([0-9]{1,9}) +([0-9]{1,2}/[0-9]{1,2})|([0-9]{0,9}) ?([¼-¾⅐-⅞])")
_DECIMAL_COMMA = re.compile(r"-?[0-9]+,[0-9]{1,2}")


def suspected_sign(grid: Grid) -> DecimalSign:
    """Spreadsheets separate with semicolons where the comma is the decimal sign."""
    commas = (_DECIMAL_COMMA.fullmatch(cell.text) for row in grid.rows for cell in row)
    return "perhaps comma" if grid.separator == ";" or any(commas) else "unknown"


def read_number(cell: Scalar, decimal: DecimalSign) -> str | None:
    """The number as the language writes it, or None if it is none. Raises `InputError` on `1,200`."""
    text = "".join(money.groups("")) if (money := _MONEY.fullmatch(cell.text)) else cell.text
    sign, digits = (text[0], text[1:]) if text.startswith(tuple("+-−–")) else ("", text)
    sign = sign and ("+" if sign == "+" else "-")
    if digits.isascii() and digits.isdigit():
        return sign + digits
    if mixed := _MIXED_FRACTION.fullmatch(digits):
        part = mixed[2] or normalize("NFKC", mixed[4]).replace("⁄", "/")
        return f"{sign}{int(mixed[1] or mixed[3] or 0)} {sign or '+'} {part}"
    if _SCIENTIFIC.fullmatch(digits):
        return f"{sign}{Decimal(digits.replace(',', '.')):f}"
    grouped, plain = _GROUPED.fullmatch(digits), _PLAIN.fullmatch(digits)
    whole = sign + _joined(re.sub(r"\D", "", grouped[1]), grouped[3] or "") if grouped else None
    fraction = sign + _joined(plain[1], plain[2]) if plain else None
    if not (grouped and whole and fraction):
        return whole or fraction
    if decimal in ("point", "comma"):
        return fraction if (grouped[2] == ".") == (decimal == "point") else whole
    # A spreadsheet drops the last zeros of a fraction, so `1.200` is doubtful even where points are usual.
    if grouped[2] == "." and decimal == "unknown" and not digits.endswith("0"):
        return fraction
    message = (
        f"`{cell.text}` may mean {whole} or {fraction}: the sign may part thousands, or begin a fraction."
    )
    remedy = write(whole) if digits.endswith("000") else write(whole, fraction + "0" * (digits[-1] != "0"))
    advice = " Or add `decimal: comma` or `decimal: point` where the file is included."
    raise InputError.at("ambiguous-cell", message, cell.span, Remedy(remedy + advice, *changes_of(remedy)))


def _joined(whole: str, fraction: str) -> str:
    return f"{whole or 0}.{fraction}".rstrip("0").rstrip(".")
