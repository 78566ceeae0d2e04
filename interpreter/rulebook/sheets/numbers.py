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
_CURRENCY = r"(?:[€£¥₩₪₴₹₺₽]|(?:US|R)?\$|zł|Kč|kr\.?|CHF|EUR|GBP|PLN|USD)"
_MONEY = re.compile(rf"([-−]?)(?:{_CURRENCY}\s*(-?[0-9].*)|([0-9].{{0,40}}?)\s?{_CURRENCY})")
# The accounting format shows 0 as a dash, and a negative number in brackets.
_NO_MONEY = re.compile(rf"{_CURRENCY}\s*-|-\s*{_CURRENCY}")
_BRACKETED = re.compile(rf"(?:{_CURRENCY}\s*)?\(([^()]{{1,40}})\)")
# As in `12,-`.
_NO_CENTS = re.compile(r"(?<=[0-9])[.,][-–]{1,2}$")
_MIXED_FRACTION = re.compile(r"([0-9]{1,9}) +([0-9]{1,2}/[0-9]{1,2})|([0-9]{0,9}) ?([¼-¾⅐-⅞])")
_DECIMAL_COMMA = re.compile(
    r"-?(?:(?:[0-9]+|[0-9]{1,3}(?:[. \xa0\u202f][0-9]{3})+),[0-9]{1,2}|[0-9]{1,3}(?:\.[0-9]{3}){2,})"
)
# What the spreadsheets of countries with a decimal comma write for TRUE and FALSE.
_TRUTHS_ABROAD = re.compile(
    "WAHR|FALSCH|PRAWDA|FAŁSZ|VRAI|FAUX|VERO|VERDADEIRO|FALSO|WAAR|ONWAAR|SANT|FALSKT"
)


def suspected_sign(grid: Grid) -> DecimalSign:
    """Spreadsheets separate with semicolons where the comma is the decimal sign, but Google's does not."""
    texts = (_without_currency(cell.text) for row in grid.rows for cell in row)
    signs = (_DECIMAL_COMMA.fullmatch(each) or _TRUTHS_ABROAD.fullmatch(each) for each in texts)
    return "perhaps comma" if grid.separator == ";" or any(signs) else "unknown"


def _without_currency(text: str) -> str:
    return "".join(money.groups("")) if (money := _MONEY.fullmatch(text)) else text


def read_number(cell: Scalar, decimal: DecimalSign) -> str | None:
    """The number as the language writes it, or None if it is none. Raises `InputError` on `1,200`."""
    if _NO_MONEY.fullmatch(cell.text):
        return "0"
    inner = _BRACKETED.fullmatch(cell.text)
    size = read_number(Scalar(cell.span, inner[1]), decimal) if inner else None
    if size and size.replace(".", "").isdigit():
        message = f"`{cell.text}` may mean -{size}, as in accounts, or {size}."
        raise InputError.at("ambiguous-cell", message, cell.span, write(f"-{size}", size))
    text = _NO_CENTS.sub("", _without_currency(cell.text))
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
    # Nor has money three decimals.
    if grouped[2] == "." and decimal == "unknown" and not digits.endswith("0") and text == cell.text:
        return fraction
    message = (
        f"`{cell.text}` may mean {whole} or {fraction}: the sign may part thousands, or begin a fraction."
    )
    remedy = write(whole) if digits.endswith("000") else write(whole, fraction + "0" * (digits[-1] != "0"))
    if isinstance(cell.span.file, Grid):
        advice = "Or add `decimal: comma` or `decimal: point` where the file is included."
        remedy = Remedy(f"{remedy} {advice}", *changes_of(remedy))
    raise InputError.at("ambiguous-cell", message, cell.span, remedy)


def _joined(whole: str, fraction: str) -> str:
    return f"{whole or 0}.{fraction}".rstrip("0").rstrip(".")
