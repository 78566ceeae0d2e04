"""The values that rules compute with. All are immutable and hashable.

Numbers are `int` or `Fraction`, truth is `bool`, lists are tuples, text is `str` and nothing is `None`.
"""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

# The checker has proved the types, so the runtime does not restate them.
Value = Any
Values = tuple[Value, ...]
Number = int | Fraction


class Thing(int):
    """The place in the world where a thing's row begins."""

    __slots__ = ()


class Word(str):
    """A value of a choice."""

    __slots__ = ()


class Die(NamedTuple):
    name: str
    faces: Sequence[Value]


class Deck(NamedTuple):
    """A deck of cards. Its shuffled part is a sorted `bag`, so there is no hidden order to see."""

    top: tuple[Value, ...] = ()
    bag: tuple[Value, ...] = ()
    bottom: tuple[Value, ...] = ()
    discards: tuple[Value, ...] = ()


class Tally(tuple[tuple[Value, Number], ...]):
    """A number for each key, as pairs in the order of the keys, without zeros: each has one spelling."""

    __slots__ = ()


class Template(NamedTuple):
    """Text with placeholders. `parts` has one item more than `holes`, the placeholders as written."""

    source: str
    parts: tuple[str, ...]
    holes: tuple[str, ...]
    # Empty, or for each hole what turns its text into another: a plural's form, or a name's.
    inflections: tuple[Callable[[str], str] | None, ...] = ()

    def fill(self, shown: Sequence[str]) -> str:
        if self.inflections:
            shown = [form(text) if form else text for form, text in zip(self.inflections, shown, strict=True)]
        return self.parts[0] + "".join(text + part for text, part in zip(shown, self.parts[1:], strict=True))


class FilledText(str):
    """Text that a game keeps, such as a name. Rules see only the text; a translation sees how it was made.

    `parts` has, for each hole of `template`, what was put there and the entry or word that this named.
    """

    template: Template
    parts: tuple[tuple[str, Thing | Word | None], ...]
    # How many such texts stand within one another.
    depth: int


def is_text(value: Value) -> bool:
    """False for a value of a choice, though that is a `str` too."""
    return type(value) in (str, FilledText)


class Phrase(NamedTuple):
    """A line for players, kept apart from its values so that it can be translated."""

    template: Template
    values: tuple[Value, ...]
