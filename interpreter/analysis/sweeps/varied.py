"""Reads `--vary`: the names and paths of a sweep, and the values that each runs through."""

import re
from collections.abc import Callable, Container, Iterator, Sequence
from decimal import Decimal
from itertools import product
from math import prod
from typing import NamedTuple

from interpreter.game import Book
from interpreter.source.decoding import normalised
from interpreter.source.diagnostics import InputError
from interpreter.source.nodes import Scalar, loose_scalar
from interpreter.syntax.literals import CONSTANTS

MOST_CELLS = 1_000
_NUMBER = r"-?[0-9]{1,18}(?:\.[0-9]{1,9})?"
_END = rf"(?:\+(?!-))?({_NUMBER})"
_RANGE = re.compile(rf"{_END} *(?:\.\.\.?|…| to ) *{_END}(?: *(?:by|step) *({_NUMBER}))?", re.IGNORECASE)
_DASHED = re.compile(rf"({_NUMBER})( *[-–] *)({_NUMBER})")
# For each varied name, one of its values as written.
Values = tuple[tuple[str, str], ...]


class Varied(NamedTuple):
    """One `--vary`, with its ranges written out."""

    name: Scalar
    values: tuple[str, ...]


def described(values: Values) -> str:
    return ", ".join(f"{name} = {value}" for name, value in values)


def is_number(value: str) -> bool:
    return bool(re.fullmatch(_NUMBER, value))


def plain_values(values: Values) -> dict[str, int | float | bool | str]:
    """For programs, with numbers and truths no longer as text."""

    def typed(value: str) -> int | float | bool | str:
        if is_number(value):
            return float(value) if "." in value else int(value)
        truth = CONSTANTS.get(value)
        return truth if isinstance(truth, bool) else value

    return {name: typed(value) for name, value in values}


def cells(
    varied: Sequence[Varied],
    book: Book | None,
    load: Callable[[Values], object],
    singles: Container[str] = (),
) -> list[Values]:
    """Every combination of the values.

    A catalog's name stands for each of its entries in turn, unless the question wants the whole list:
    `load` tells which, by raising `InputError` for values that the question cannot take. The names among
    `singles` are known to want one entry.
    """
    catalogs: dict[str, list[str]] = {}
    for entry in book.rules.entries if book else ():
        catalogs.setdefault(entry.catalog, []).append(entry.id)
    trial = tuple((name.text, max(values, key=catalogs.__contains__)) for name, values in varied)
    listed = [name for name, value in trial if value in catalogs]
    if listed and (any(name in singles for name in listed) or not _loads(load, trial)):
        varied = [
            Varied(
                name, tuple(dict.fromkeys(each for value in values for each in catalogs.get(value, [value])))
            )
            for name, values in varied
        ]
        if prod(len(each.values) for each in varied) > MOST_CELLS:
            raise _too_many_cells(varied[-1].name)
    return list(product(*([(name.text, value) for value in values] for name, values in varied)))


def _loads(load: Callable[[Values], object], values: Values) -> bool:
    try:
        load(values)
    except InputError:
        return False
    return True


def parse_varied(arguments: Sequence[str]) -> list[Varied]:
    """Each is PATH=1..6, PATH=10..50 by 5, PATH=a,b,c or a mix of these."""
    found: dict[str, Varied] = {}
    for argument in arguments:
        whole = loose_scalar(normalised(argument), "--vary")
        name, _, listed = (part.strip() for part in whole.text.partition("="))
        name = re.sub(r"^settings\.(\w+)(\.value)?$", r"\1", name)
        items = list(_items(listed))
        if not name or not all(items):
            raise bad_vary("This is not a name and its values.", whole, "Write `dice=1..6` or `dice=2,4,8`.")
        if _has_comma_in_number(listed):
            remedy = "Write numbers as in `0.5` and `1000`. If a list is meant, put a space after each comma."
            raise bad_vary("A comma parts values here, but seems to stand inside a number.", whole, remedy)
        if name in found:
            raise bad_vary(f"`{name}` is varied twice.", whole, "Give all its values at once, with commas.")
        values = dict.fromkeys(value for item in items for value in _spread(item, whole))
        found[name] = Varied(Scalar(whole.span, name), tuple(values))
        if prod(len(each.values) for each in found.values()) > MOST_CELLS:
            raise _too_many_cells(whole)
    return list(found.values())


def _has_comma_in_number(listed: str) -> bool:
    """As in `1,000`, or in `0,5..1,5`, which would be 0, the range from 5 down to 1, and 5."""
    if not re.fullmatch(r"[-0-9,. ]+(by[0-9,. ]+)?", listed):
        return False
    ranges = re.findall(r"([0-9]{1,18}),([0-9]{1,18}) *\.\. *([0-9]{1,18})(?![0-9.])(?=(,?))", listed)
    # `10,5..1` falls all the way, and `01,02,03` is padded throughout.
    turns = (
        int(first) > int(last) and (more or int(before) <= int(first)) for before, first, last, more in ranges
    )
    return any(turns) or bool(re.search("[0-9],0[0-9]", listed) and not re.match(" *0[0-9]", listed))


def _items(listed: str) -> Iterator[str]:
    """Splits at the commas outside brackets and quotes."""
    depth = start = 0
    for found in re.finditer(r'"[^"]*"|[][(),]', listed):
        depth += (found[0] in ("(", "[")) - (found[0] in (")", "]"))
        if found[0] == "," and not depth:
            yield listed[start : found.start()].strip()
            start = found.end()
    yield listed[start:].strip()


def _spread(item: str, whole: Scalar) -> Sequence[str]:
    found = _RANGE.fullmatch(item.replace("−", "-"))
    if not found:
        start = whole.text.rindex(item)
        place = Scalar(whole.span_of(start, start + len(item)), item)
        # As an expression this is a subtraction, which is hardly what was meant.
        dashed = _DASHED.fullmatch(item)
        if dashed and (" " not in dashed[2] or Decimal(dashed[1]) < Decimal(dashed[3])):
            remedy = f"For a range write `{dashed[1]}..{dashed[3]}`."
            raise bad_vary(f"`{item}` could be a range or a subtraction.", place, remedy)
        if re.fullmatch(r"[^\"']*(\.\.|…)[^\"']*|[0-9]+(:[0-9]+)+", item):
            remedy = 'A range runs between two numbers, as in `1..40`, or in steps, as in `"10..100 by 5"`.'
            raise bad_vary(f"`{item}` is no range.", place, remedy)
        if re.fullmatch(rf"{_NUMBER}(?:(?: *; *| +(?!-)){_NUMBER})+", item):
            remedy = f"Write `{re.sub('[ ;]+', ',', item)}`."
            raise bad_vary("Values have commas between them.", place, remedy)
        return [item]
    first, last, step = (Decimal(each or 1) for each in found.groups())
    if not step or (not found[3] and (last - first) % 1):
        remedy = f'Say how large they are, as in `"{found[1]}..{found[2]} by {"1" if found[3] else "0.1"}"`.'
        raise bad_vary(f"The steps of `{item}` do not lead to its end.", whole, remedy)
    count = int(abs((last - first) / step))
    if count >= MOST_CELLS:
        raise _too_many_cells(whole)
    step = step.copy_sign(last - first)
    return [f"{(first + step * each).normalize() + 0:f}" for each in range(count + 1)]


def _too_many_cells(whole: Scalar) -> InputError:
    return bad_vary(
        f"This table would have more than {MOST_CELLS:,} cells.",
        whole,
        'Give fewer values, or larger steps, as in `"1..5000 by 100"`.',
    )


def bad_vary(message: str, whole: Scalar, remedy: str) -> InputError:
    """The error for a `--vary` that cannot be used."""
    return InputError.at("bad-option", message, whole.span, remedy)
