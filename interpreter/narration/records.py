"""What is told, as frozen data that a terminal or a page can show in its own way.

A record holds no colours, no indentation and none of the marks with which a terminal opens a line.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from interpreter.source.spans import Span

Sort = Literal[
    "phase",  # A phase in which something is about to happen.
    "headline",  # An action is taken, or a player is done. Also the heading of a list or a sheet.
    "ending",
    "say",  # A line of the book's own.
    "roll",
    "draw",
    "answer",
    "change",  # Fields change, or a thing comes or goes.
    "refusal",
    "working",  # A formula, a modifier or a named value, in an explanation.
    "command",  # A step of a scenario or a correction, as it was written.
    "held",  # An expectation that was met.
    "description",  # An author's sentence about a scenario or a rule.
    "note",  # An aside of ours.
    "text",
]
Role = Literal[
    "plain",
    "thing",  # The name of a thing.
    "name",  # What the rest of the line is about, such as a field.
    "aside",
    "chance",  # A face, a card or a probability.
    "question",
    "key",  # Something to type.
    "good",
    "bad",
]


class Fragment(NamedTuple):
    """A run of text within a line. `thing` is the id of the thing that it names."""

    text: str
    role: Role = "plain"
    thing: str | None = None


class Dice(NamedTuple):
    """Dice as they fell, as players read them. `total` and `scores` are empty where the roll has none."""

    die: str
    sides: int
    faces: tuple[str, ...]
    total: str = ""
    scores: tuple[str, ...] = ()
    # Where the layout gives any of the faces a `sign`: that of each, or else an empty text.
    signs: tuple[str, ...] = ()


class Cards(NamedTuple):
    """What was drawn. `deck` is the id of the deck's field, and empty for a `pick`."""

    deck: str
    cards: tuple[Fragment, ...]


class Change(NamedTuple):
    """A field's value before and after, as players read them. `thing` and `field` are ids."""

    thing: str
    field: str
    before: str
    after: str
    span: Span


@dataclass(frozen=True, slots=True)
class Line:
    """One line of a transcript, an explanation or a view."""

    sort: Sort
    fragments: tuple[Fragment, ...]
    # How many levels it stands under a headline.
    depth: int = 0
    # The step or the rule that it comes from, and that rule's address, such as `actions.buy`.
    span: Span | None = None
    path: str = ""
    # Whether the reader asked for places, so that `span` is spelt out beside the text.
    cited: bool = False
    dice: Dice | None = None
    drawn: Cards | None = None
    changes: tuple[Change, ...] = ()

    @property
    def text(self) -> str:
        return "".join(each.text for each in self.fragments)

    @property
    def things(self) -> tuple[str, ...]:
        """The ids of the things that the line names, each once."""
        return tuple(dict.fromkeys(each.thing for each in self.fragments if each.thing is not None))


def line(
    sort: Sort, *parts: str | Fragment, depth: int = 0, span: Span | None = None, path: str = ""
) -> Line:
    """A line of some texts and fragments."""
    fragments = tuple(Fragment(each) if isinstance(each, str) else each for each in parts)
    return Line(sort, fragments, depth, span, path)
