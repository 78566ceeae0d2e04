"""One thing that completion offers."""

from collections.abc import Iterable
from typing import NamedTuple

from interpreter.checker.symbols.index import Symbol, SymbolIndex
from interpreter.runtime.types import UNKNOWN, Kind, ListOf, Type, fits
from interpreter.workspace.language.descriptions import Help, describe_symbol, describe_word


class Suggestion(NamedTuple):
    label: str
    insert: str
    # A symbol's sort, or `key`, `value`, `path` or `keyword`.
    sort: str
    detail: str
    help: Help


def named(symbols: Iterable[Symbol], suffix: str = "") -> list[Suggestion]:
    return [
        Suggestion(each.name, each.name + suffix, each.sort, each.type_words, describe_symbol(each))
        for each in symbols
    ]


def values(words: Iterable[str], detail: str = "", suffix: str = "") -> list[Suggestion]:
    return [Suggestion(word, word + suffix, "value", detail, Help(word)) for word in words]


def keywords(words: Iterable[str]) -> list[Suggestion]:
    return [Suggestion(word, word, "keyword", "", describe_word(word)) for word in words]


def of_sort(index: SymbolIndex, *sorts: str) -> list[Symbol]:
    """Those of a book and of a script over it, in the order of `sorts`."""
    symbols = [each for one in index.chain() for each in one.symbols]
    return [each for sort in sorts for each in symbols if each.sort == sort]


def fields_of(index: SymbolIndex, kind: Type | None) -> list[Symbol]:
    """The fields that a thing of this kind can be given."""
    own = kind.fields.values() if isinstance(kind, Kind) else ()
    return [symbol for field in own if not field.derived for symbol in index.named(field.span)]


def suits(given: Type | None, wanted: Type | None) -> bool:
    """Whether a value is of the wanted type, or an item for such a list."""
    if given is None or wanted is None or UNKNOWN in (given, wanted):
        return False
    if isinstance(given, Kind) and isinstance(wanted, Kind):
        # A scenario's kinds come from another check than the index's, so they are other objects.
        return wanted.name in (each.name for each in given.lineage)
    return fits(given, wanted) or (isinstance(wanted, ListOf) and suits(given, wanted.item))
