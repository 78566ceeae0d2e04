"""Reads `--vary`: the names of a table of odds, and the values that each runs through."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from math import prod
from typing import NamedTuple

from interpreter.game import Book
from interpreter.source.decoding import normalised
from interpreter.source.diagnostics import InputError
from interpreter.source.nodes import Scalar, loose_scalar

MOST_CELLS = 1_000
# For each varied name, one of its values as written.
Values = tuple[tuple[str, str], ...]


class Varied(NamedTuple):
    """One `--vary`, with its ranges written out."""

    name: Scalar
    values: tuple[str, ...]


def cells(varied: Sequence[Varied], book: Book | None, load: Callable[[Values], object]) -> Iterator[Values]:
    """Every combination of the values.

    A catalog's name stands for each of its entries in turn, unless the question wants the whole list:
    `load` tells which, by raising `InputError` for values that the question cannot take.
    """
    catalogs: dict[str, list[str]] = {}
    for entry in book.rules.entries if book else ():
        catalogs.setdefault(entry.catalog, []).append(entry.id)
    trial = tuple((name.text, max(values, key=catalogs.__contains__)) for name, values in varied)
    try:
        if any(value in catalogs for _, value in trial):
            load(trial)
    except InputError:
        varied = [
            Varied(
                name, tuple(dict.fromkeys(each for value in values for each in catalogs.get(value, [value])))
            )
            for name, values in varied
        ]
        if prod(len(each.values) for each in varied) > MOST_CELLS:
            raise _too_many_cells(varied[-1].name) from None
    return product(*([(name.text, value) for value in values] for name, values in varied))


def parse_varied(arguments: Sequence[str]) -> list[Varied]:
    """Each is NAME=1..6, NAME=a,b,c or a mix of the two."""
    found: dict[str, Varied] = {}
    for argument in arguments:
        whole = loose_scalar(normalised(argument), "--vary")
        name, _, listed = (part.strip() for part in whole.text.partition("="))
        items = list(_items(listed))
        if not name or not all(items):
            raise bad_vary("This is not a name and its values.", whole, "Write `dice=1..6` or `dice=2,4,8`.")
        if name in found:
            raise bad_vary(f"`{name}` is varied twice.", whole, "Give all its values at once, with commas.")
        values = dict.fromkeys(value for item in items for value in _spread(item, whole))
        found[name] = Varied(Scalar(whole.span, name), tuple(values))
        if prod(len(each.values) for each in found.values()) > MOST_CELLS:
            raise _too_many_cells(whole)
    return list(found.values())


def _items(listed: str) -> Iterator[str]:
    """Splits at the commas outside brackets."""
    depth = start = 0
    for at, character in enumerate(listed):
        depth += (character in "([") - (character in ")]")
        if character == "," and not depth:
            yield listed[start:at].strip()
            start = at + 1
    yield listed[start:].strip()


def _spread(item: str, whole: Scalar) -> Sequence[str]:
    found = re.fullmatch(r"(-?[0-9]{1,100}) *(?:\.\.\.?|…| to ) *(-?[0-9]{1,100})", item)
    if not found:
        # As an expression this is a subtraction, which is hardly what was meant.
        if re.fullmatch(r"[0-9]+[-–][0-9]+", item):
            remedy = f"For a range write `{re.sub('[-–]', '..', item)}`."
            raise bad_vary(f"`{item}` could be a range or a subtraction.", whole, remedy)
        return [item]
    first, last = int(found[1]), int(found[2])
    if abs(last - first) >= MOST_CELLS:
        raise _too_many_cells(whole)
    step = 1 if first <= last else -1
    return [str(each) for each in range(first, last + step, step)]


def _too_many_cells(whole: Scalar) -> InputError:
    return bad_vary(f"This table would have more than {MOST_CELLS:,} cells.", whole, "Give fewer values.")


def bad_vary(message: str, whole: Scalar, remedy: str) -> InputError:
    """The error for a `--vary` that cannot be used."""
    return InputError.at("bad-option", message, whole.span, remedy)
