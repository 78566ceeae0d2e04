"""The keys of a table's rows as books print them: `01–40`, `71,72`, `96–00`, `19+`, `3 or less`."""

import re
from math import inf
from typing import NamedTuple

OTHERWISE = "otherwise"
_NUMBER = r"[-−]?[0-9]{1,9}"
_RANGE = rf"({_NUMBER}) *(?:[-–—−]|\.\.) *({_NUMBER})"
_OR_MORE = rf"({_NUMBER}) *(?:\+|(?:or|and) (?:more|higher|above|over|up))|(?:≥|>=) *({_NUMBER})"
_OR_LESS = rf"({_NUMBER}) *(?:or|and) (?:less|fewer|lower|below|under)|(?:≤|<=) *({_NUMBER})"
_BEYOND = rf"([<>]) *({_NUMBER})"
_THOUSANDS = re.compile(r"[1-9][0-9]?(,[0-9]{3})+|.*,000")


class Interval(NamedTuple):
    """The numbers from `low` to `high`, both included. An open end is infinite."""

    low: float
    high: float


def printed_intervals(key: str) -> list[Interval]:
    """The numbers that the key covers. Empty for any other key, which is then an expression."""
    parts = [part.strip() for part in key.split(",")]
    if _THOUSANDS.fullmatch(key) or (len(parts) == 1 and re.fullmatch(_NUMBER, key)):
        return []
    intervals = [_interval(part, is_first=at == 0) for at, part in enumerate(parts)]
    return [each for each in intervals if each] if all(intervals) else []


def table_intervals(key: str) -> list[Interval]:
    """As `printed_intervals`, for a random table, whose keys are never expressions."""
    if re.fullmatch(_NUMBER, key):
        return [Interval(_number(key), _number(key))]
    return printed_intervals(key.lower().replace(" to ", "–"))


def _interval(part: str, *, is_first: bool) -> Interval | None:
    if found := re.fullmatch(_OR_MORE, part):
        return Interval(_number(found[1] or found[2]), inf)
    if found := re.fullmatch(_OR_LESS, part):
        return Interval(-inf, _number(found[1] or found[2]))
    if found := re.fullmatch(_BEYOND, part):
        edge = _number(found[2])
        return Interval(-inf, edge - 1) if found[1] == "<" else Interval(edge + 1, inf)
    if re.fullmatch(_NUMBER, part):
        number = _number(part) if is_first else _highest_face(part)
        return Interval(number, number)
    if found := re.fullmatch(_RANGE, part):
        low = _number(found[1])
        high = _highest_face(found[2]) if low > 0 else _number(found[2])
        return Interval(low, high) if low <= high else None
    return None


def _highest_face(written: str) -> int:
    """The number at the end of a range, where `0` on a d10 is 10 and `00` on a d100 is 100."""
    return _number(written) or int("1" + written.lstrip("-−"))


def _number(written: str) -> int:
    return int(written.replace("−", "-"))
