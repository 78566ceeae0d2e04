"""The types of the language, and the kinds that a rulebook declares."""

from dataclasses import dataclass, field

from interpreter.runtime.frozen import Freezable
from interpreter.runtime.values import Thing, Value
from interpreter.source.spans import Span

HEADER_SIZE = 4


@dataclass(frozen=True)
class Basic:
    name: str
    wording: str

    def __str__(self) -> str:
        return self.name


NUMBER = Basic("number", "a number")
TRUTH = Basic("truth", "yes or no")
TEXT = Basic("text", "text")
NOTHING = Basic("nothing", "nothing")
NO_RESULT = Basic("no result", "no result")
# The type of a part that has been reported as wrong. It fits everywhere, so one mistake gives one message.
UNKNOWN = Basic("unknown", "something")


@dataclass(frozen=True)
class ListOf:
    item: "Type"

    def __str__(self) -> str:
        return f"list of {self.item}"


@dataclass(frozen=True)
class DeckOf:
    item: "Type"

    def __str__(self) -> str:
        return f"deck of {self.item}"


@dataclass(frozen=True)
class TallyOf:
    key: "Type"

    def __str__(self) -> str:
        return f"number for each {self.key}"


@dataclass(frozen=True)
class DieOf:
    item: "Type"

    def __str__(self) -> str:
        return "die" if self.item is NUMBER else f"die of {self.item}"


@dataclass(frozen=True)
class Choice:
    words: tuple[str, ...]
    name: str = ""

    def __str__(self) -> str:
        return self.name or " or ".join(self.words)


class CellType(Choice):
    """A kind of cell. Its words are the ids of the cells in all its grids."""


@dataclass(eq=False)
class Field(Freezable):
    name: str
    type: "Type"
    span: Span
    offset: int = 0
    # The rule that works out a derived field, which has no place in the row.
    derived: str | None = None
    two_way: bool = False
    refill: bool = False
    resets: bool = False
    # Declared with `or nothing`.
    optional: bool = False
    # The bounds of a number, where it declares them.
    at_least: Value = None
    at_most: Value = None
    # For a secret, the rule that takes its owner and gives who sees it.
    seen_by: str | None = None


@dataclass(eq=False)
class Kind(Freezable):
    name: str
    parent: "Kind | None" = None
    label: str = ""
    # Where the world lists the things of this kind that are in play.
    slot: int = 0
    fields: dict[str, Field] = field(default_factory=dict)
    blank: list[Value] = field(default_factory=list)
    defaults_rule: str | None = None
    seat_rule: str | None = None
    # The rule that takes such a thing and one that it holds, and gives who sees the latter.
    holds_seen_by: str | None = None
    # For each entry, the offsets that it left to a computed default, which its copies work out afresh.
    recomputed: dict[Thing, tuple[int, ...]] = field(default_factory=dict)
    lineage: "tuple[Kind, ...]" = ()

    def __post_init__(self) -> None:
        self.lineage = (self, *self.parent.lineage) if self.parent else (self,)

    def is_optional(self, field: str) -> bool:
        return field in self.fields and self.fields[field].optional

    def __str__(self) -> str:
        return self.name

    __repr__ = __str__


THING = Kind("thing")
Type = Basic | ListOf | DeckOf | TallyOf | DieOf | Choice | Kind


def fits(given: Type, wanted: Type) -> bool:
    if given is wanted or given is UNKNOWN or wanted is UNKNOWN:
        return True
    if type(given) is Kind:
        return type(wanted) is Kind and wanted in given.lineage
    if given is NOTHING:
        return wanted is not TRUTH and not isinstance(wanted, ListOf | DeckOf | TallyOf)
    match given, wanted:
        case Choice(), Choice():
            return set(given.words) <= set(wanted.words)
        case (ListOf(item), ListOf(other)) | (DeckOf(item), DeckOf(other)) | (DieOf(item), DieOf(other)):
            return item is NOTHING or fits(item, other)
    return given == wanted


def common(first: Type, second: Type) -> Type | None:
    """The narrowest type that holds both."""
    if first is UNKNOWN or second is UNKNOWN:
        return UNKNOWN
    if fits(second, first):
        return first
    if fits(first, second):
        return second
    match first, second:
        case Kind(), Kind():
            return next(kind for kind in first.lineage if kind in second.lineage)
        case Choice(), Choice():
            return Choice(tuple(dict.fromkeys(first.words + second.words)))
        case (ListOf(one), ListOf(other)) | (DieOf(one), DieOf(other)):
            if item := common(one, other):
                return ListOf(item) if isinstance(first, ListOf) else DieOf(item)
    return None


def wording(of: Type) -> str:
    """The type as a message names it."""
    if isinstance(of, Basic):
        return of.wording
    if isinstance(of, Choice) and not isinstance(of, CellType):
        words = ", ".join(of.words[:8]) + (", …" if len(of.words) > 8 else "")
        return f"the word `{words}`" if len(of.words) == 1 else f"one of {words}"
    if of == ListOf(NOTHING):
        return "an empty list"
    sounds_like_vowel = str(of)[0] in "aeiou" and not str(of).startswith(("uni", "use", "uti", "one"))
    return f"{'an' if sounds_like_vowel else 'a'} {of}"
