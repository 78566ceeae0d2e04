"""Symbols, and the index that records and looks up their occurrences."""

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple

from interpreter.ir.rules import Rules
from interpreter.runtime.types import CellType, Kind, Type
from interpreter.source.nodes import loose_scalar
from interpreter.source.spans import Span

Sort = Literal[
    "kind", "field", "plural", "entry", "catalog", "setting", "choice", "word", "die", "lookup", "formula",
    "procedure", "parameter", "local", "action", "need", "tag", "phase", "ending", "currency", "modifier",
    "trigger", "check", "built-in", "table",
]  # fmt: skip
# The span of a declaration, or a namespace and a name. One key may stand for several symbols.
Key = Span | tuple[str, str]
# The key of all symbols that any expression of the book may name.
EVERYWHERE: Key = ("everywhere", "")


@dataclass(frozen=True, eq=False)
class Symbol:
    name: str
    sort: Sort
    # The rule path, as in `kinds.hero.fields.life`. For a parameter or a local, that of its rule.
    path: str
    # The name itself, without quotes. None for what the language provides, such as `actor` or `count`.
    declaration: Span | None
    # For what is called or looked up, the type of the result.
    type: Type | None = None
    # The type as a hover shows it: `a list of card`, or `harm(target: hero) gives a number`.
    type_words: str = ""
    text: str = ""
    # From the name to the end of its definition, for outlines.
    extent: Span | None = None
    # Whether the language gives this spelling a meaning, as with the phase `game`.
    reserved: bool = False


class Occurrence(NamedTuple):
    symbol: Symbol
    span: Span


class SymbolIndex:
    """A script's index has its book's as `base`: it knows those symbols, but holds only its own occurrences.

    Files are named as in diagnostics, and offsets are those of `Span`. Once filled, threads may share it.
    """

    def __init__(self, base: "SymbolIndex | None" = None) -> None:
        self.base = base
        # What the checker made of the book. Empty until a book has been declared.
        self.rules: Rules = base.rules if base else Rules(loose_scalar("", ""))
        # In the order declared, without those of `base`.
        self.symbols: list[Symbol] = []
        self._by_key: dict[Key, dict[Symbol, None]] = {}
        self._uses: list[tuple[Key, Span]] = []
        self._links: list[tuple[Key, ...]] = []
        self._scopes: dict[Span, list[Key]] = {}
        self._owners: dict[Span, Key | Kind] = {}
        self._resolved: _Occurrences | None = None

    # What the checker records.

    def declare(self, symbol: Symbol, *keys: Key) -> None:
        """The first key is the symbol's own: a rule that is checked twice declares its names once."""
        if not self.named(keys[0]):
            self.symbols.append(symbol)
            self._by_key[keys[0]] = {symbol: None}
        self.add_keys(keys[0], *keys[1:])

    def add_keys(self, known: Key, *keys: Key) -> None:
        for key in keys:
            self._by_key.setdefault(key, {}).update(dict.fromkeys(self.named(known)))
        self._resolved = None

    def use(self, key: Key, span: Span) -> None:
        """`span` may hold more than the name, as `list of card` does."""
        self._uses.append((key, span))
        self._resolved = None

    def link(self, *keys: Key) -> None:
        """These symbols find one another by their spelling, so they can only be renamed together."""
        self._links.append(keys)
        self._resolved = None

    def note_scope(self, span: Span, names: list[Key], replace: bool = False) -> None:
        if replace or span not in self._scopes:
            self._scopes[span] = names

    def note_owner(self, name: Span, owner: Key | Kind) -> None:
        """What stands before the dot of a name: a thing of some kind, or the key of a list of members."""
        self._owners[name] = owner

    # What an editor asks.

    def named(self, key: Key) -> list[Symbol]:
        own = list(self._by_key.get(key, ()))
        return own + self.base.named(key) if self.base else own

    def at(self, file: str, offset: int) -> list[Occurrence]:
        """The name that the offset lies in or just after. It has several symbols where, say, a trigger on a
        tag reads a piece that each of the tag's actions declares."""
        found = self._occurrences.by_file.get(file, {})
        span = next((each for each in found if each.start <= offset <= each.end), None)
        return [Occurrence(symbol, span) for symbol in found[span]] if span else []

    def written_at(self, name: Span | None) -> list[Symbol]:
        """Like `at`, for the exact place of a name."""
        return self._occurrences.by_file.get(name.file.name, {}).get(name, []) if name else []

    def uses(self, symbol: Symbol) -> list[Span]:
        """In order of file and place, without the declaration."""
        return in_order(set(self._occurrences.by_symbol.get(symbol, ())) - {symbol.declaration})

    def use_count(self, symbol: Symbol) -> int:
        """Here and in `base`."""
        return sum(len(index._occurrences.by_symbol.get(symbol, ())) for index in self.chain())

    def renamed_with(self, symbol: Symbol) -> list[Symbol]:
        """The symbol, and all that share an occurrence or are linked with it, directly or through others."""
        group = [symbol]
        groups = [each for index in self.chain() for each in index._occurrences.groups.get(symbol.name, ())]
        for each in group:
            group += {other: None for some in groups if each in some for other in some if other not in group}
        return group

    def spans_to_rename(self, symbol: Symbol) -> list[Span] | None:
        """All that must get the new name, here and in `base`; None if the language fixes the name."""
        group = self.renamed_with(symbol)
        if any(each.reserved or each.declaration is None for each in group):
            return None
        spans = {span for each in group for index in self.chain() for span in index.uses(each)}
        return in_order(spans | {each.declaration for each in group if each.declaration})

    def names_at(self, file: str, offset: int) -> list[Symbol]:
        """What an expression may name there: the rule's own names, then the book's, then the built-ins."""
        around = [
            each for each in self._scopes if each.file.name == file and each.start <= offset <= each.end
        ]
        keys = self._scopes[min(around, key=lambda each: each.end - each.start)] if around else []
        own = [symbol for key in keys for symbol in self.named(key)]
        hidden = {each.name for each in own}
        called = ("formula", "procedure", "built-in")
        return own + [
            each for each in self.named(EVERYWHERE) if each.name not in hidden or each.sort in called
        ]

    def members(self, of: Type | None) -> list[Symbol]:
        """The fields and procedures that may follow a value of this type and a dot."""
        if isinstance(of, CellType):
            return self.named(("cell members", of.name))
        return self.named(("members", of.name)) if isinstance(of, Kind) else []

    def members_at(self, file: str, offset: int) -> list[Symbol]:
        """What may stand in place of the name after a dot, whether or not that name is known."""
        for span, owner in self._owners.items():
            if span.file.name == file and span.start <= offset <= span.end:
                return self.members(owner) if isinstance(owner, Kind) else self.named(owner)
        return []

    def chain(self) -> "list[SymbolIndex]":
        """This index and those that it rests on."""
        return [self, *self.base.chain()] if self.base else [self]

    @property
    def _occurrences(self) -> "_Occurrences":
        if self._resolved is None:
            found = _Occurrences({}, {}, {})
            for symbol in self.symbols:
                found.add(symbol, symbol.declaration)
            for key, span in dict.fromkeys(self._uses):
                for symbol in self.named(key):
                    found.add(symbol, name_within(span, symbol.name))
            shared = [each for in_file in found.by_file.values() for each in in_file.values()]
            linked = [
                [each for key in keys for each in self.named(key)] for keys in dict.fromkeys(self._links)
            ]
            for group in (*shared, *linked):
                if len(group) > 1:
                    found.groups.setdefault(group[0].name, []).append(group)
            self._resolved = found
        return self._resolved


class _Occurrences(NamedTuple):
    by_file: dict[str, dict[Span, list[Symbol]]]
    by_symbol: dict[Symbol, list[Span]]
    # For each name, the symbols that share an occurrence or a link.
    groups: dict[str, list[list[Symbol]]]

    def add(self, symbol: Symbol, span: Span | None) -> None:
        if span is not None:
            symbols = self.by_file.setdefault(span.file.name, {}).setdefault(span, [])
            if symbol not in symbols:
                symbols.append(symbol)
                self.by_symbol.setdefault(symbol, []).append(span)


def name_within(span: Span, name: str) -> Span | None:
    """The last place in `span` where the name stands as a whole word."""
    if span.text == name:
        return span
    places = [found.span() for found in re.finditer(rf"(?<!\w){re.escape(name)}(?!\w)", span.text)]
    return span.part(*places[-1]) if places else None


def in_order(spans: set[Span]) -> list[Span]:
    return sorted(spans, key=lambda each: (each.file.name, each.start))
