"""A number that differs between the base and the variant, for play that stands for both.

An enemy with 4 points of life and one with 5 fight alike until the fourth is lost. So sums are worked out for
both sides, and a test may pass on as long as it comes out the same for both.
"""

import operator
from collections.abc import Callable
from typing import NoReturn

from interpreter.runtime.values import Value

_Operation = Callable[[Value, Value], Value]


class SidesPart(Exception):
    """What comes next may not be the same for the base and the variant."""


def _for_both(operation: _Operation, reflected: bool = False) -> Callable[["TwoNumbers", Value], Value]:
    def method(self: "TwoNumbers", other: Value) -> Value:
        old, new = (other.old, other.new) if type(other) is TwoNumbers else (other, other)
        if reflected:
            old, new = operation(old, self.old), operation(new, self.new)
        else:
            old, new = operation(self.old, old), operation(self.new, new)
        if type(old) is type(new) is bool and old == new:
            return old
        if type(old) is type(new) is int:
            return old if old == new else TwoNumbers(old, new)
        raise SidesPart

    return method


class TwoNumbers:
    """Two different whole numbers. Any use but those below raises, so neither can stand in for the other."""

    __slots__ = ("new", "old")

    def __init__(self, old: int, new: int) -> None:
        self.old, self.new = old, new

    def _refuse(self, *arguments: object) -> NoReturn:
        raise SidesPart

    __add__ = __radd__ = _for_both(operator.add)
    __mul__ = __rmul__ = _for_both(operator.mul)
    __sub__, __rsub__ = _for_both(operator.sub), _for_both(operator.sub, reflected=True)
    __lt__, __le__, __gt__, __ge__ = map(_for_both, (operator.lt, operator.le, operator.gt, operator.ge))
    __eq__, __ne__ = map(_for_both, (operator.eq, operator.ne))
    __bool__ = __hash__ = __repr__ = __format__ = __getattr__ = _refuse
