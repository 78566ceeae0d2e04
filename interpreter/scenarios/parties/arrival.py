"""Brings a fitted party into a scenario, in place of the figures that it or its book would make."""

from collections.abc import Iterator

from interpreter.checker.scripts import Script
from interpreter.game import Book
from interpreter.ir.rules import Snippet
from interpreter.runtime.parties import Pattern
from interpreter.runtime.types import Kind
from interpreter.runtime.world import HELD
from interpreter.scenarios.parties.fitting import entry_named
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import Mapping, Node, Scalar
from interpreter.source.trees import descendants

OPPONENTS = "enemies"


class Arrival:
    def __init__(self, book: Book, party: Mapping) -> None:
        self._book, self._party = book, party
        held = {each.text for _, sheet in party.pairs() for each in _names_in(sheet.get("holds"))}
        self._figures = {
            name.text: pattern
            for name, sheet in party.pairs()
            if name.text not in held and (pattern := self._pattern(sheet))
        }
        self._replaced = frozenset(self._like_the_figures())

    def _pattern(self, sheet: Node) -> Pattern | None:
        if entry := entry_named(self._book, sheet.text_of("is")):
            return entry.kind, entry.thing
        kind = self._book.rules.kinds.get(sheet.text_of("is"))
        return (kind, None) if kind else None

    def _like_the_figures(self) -> Iterator[Pattern]:
        """Things of their kinds. Where heroes and monsters share a kind, their catalogs tell them apart."""
        entries = self._book.rules.entries
        for kind in {kind for kind, _ in self._figures.values()}:
            of_kind = [each for each in entries if each.kind is kind]
            homes = {each.catalog for each in of_kind if (kind, each.thing) in self._figures.values()}
            homes = homes or {each.catalog for each in of_kind} - {OPPONENTS}
            yield kind, None
            yield from ((kind, each.thing) for each in of_kind if each.catalog in homes)

    def snippets(self, script: Script, report: Report, *, sets_up: bool) -> list[Snippet]:
        """`sets_up` says that the game is played from its beginning."""
        world, usual = self._book.starting_world(None), []
        for name, sheet in self._party.pairs():
            entry = entry_named(self._book, sheet.text_of("is", name.text))
            usual.append(len(world[entry.thing + HELD]) if entry and sheet.get("holds") else 0)
        made = script.given(self._party, report, is_party=True)
        replaced = self._replaced if sets_up else frozenset()
        return [made, script.settle(list(self._party.keys.values()), usual, replaced, self._party.span)]

    def in_place_of(self, given: Mapping, script: Script, report: Report) -> tuple[list[Snippet], Mapping]:
        """Steps that give the names of a scenario's own figures to the party's, and what is left to give.

        The scenario still gives their situation: the fields that name other things, and those that reset.
        """
        waiting, snippets, rest = dict(self._figures), [], Mapping(given.span)
        for name, sheet in given.pairs():
            pattern = self._pattern(sheet)
            fitting = [each for each, (kind, _) in waiting.items() if pattern and kind is pattern[0]]
            if pattern and pattern in self._replaced and fitting:
                figure = name.text if name.text in fitting else fitting[0]
                del waiting[figure]
                if figure != name.text:
                    snippets.append(script.name(name.text, self._party.keys[figure], report, name.span))
                sheet = _situation(sheet, pattern[0])
            rest.put(name, sheet)
        return snippets, rest


def _situation(sheet: Node, kind: Kind) -> Mapping:
    kept = Mapping(sheet.span)
    for key, value in sheet.pairs():
        field = kind.fields.get(key.text)
        if field and (field.resets or field.two_way or isinstance(field.type, Kind)):
            kept.put(key, value)
    return kept


def _names_in(holds: Node | None) -> Iterator[Scalar]:
    for each in descendants(holds) if holds else ():
        yield from (key for key, _ in each.pairs())
        if isinstance(each, Scalar):
            yield each
