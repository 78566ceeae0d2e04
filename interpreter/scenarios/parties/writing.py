"""Writes things of a game, with all that they hold, as a party file."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from interpreter.game import Game
from interpreter.rulebook.includes import FORMAT
from interpreter.rulebook.short_forms import open_fields
from interpreter.runtime.types import HEADER_SIZE, Field
from interpreter.runtime.values import Deck, Thing, Value
from interpreter.runtime.world import EXPIRING, HELD, HOLDER, RATING, Unset
from interpreter.scenarios.expectations import shortest_name
from interpreter.scenarios.parties.open_values import reads_as_name
from interpreter.scenarios.positions import Unnameable, spelt
from interpreter.scenarios.yaml_writer import storable, yaml_text
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import loose_scalar
from interpreter.source.plain_text import one_line
from interpreter.source.trees import Plain
from interpreter.syntax.parser import check_name

PREFACE = "# A party. Edit it as you like; `rulebrew play BOOK --bring FILE` begins a game with it.\n"
_LONGEST_ID = 40


class PartyFile(NamedTuple):
    """`left_out` tells of each field that named something which stays behind."""

    text: str
    left_out: list[str]


def party_file(game: Game, things: Sequence[Thing]) -> PartyFile:
    party = _Party(game, things)
    document: dict[str, Plain] = {"format": FORMAT, "players": str(len(game.players)), "things": party.sheets}
    return PartyFile(PREFACE + yaml_text(document), party.left_out)


class _Party:
    """Timed holdings and fields that reset belong to the game that is over, and are not written."""

    def __init__(self, game: Game, things: Sequence[Thing]) -> None:
        self._game, self._world = game, game.world
        self._base = game.book.starting_world(len(game.players))
        self._timed = {timer.thing for timer in game.world[EXPIRING]}
        self._members = set(self._with_holdings(things))
        self._ids: dict[Thing, str] = {}
        self.left_out: list[str] = []
        # A held copy needs a sheet of its own only if it differs from its entry, or a field names it.
        named = {each for member in self._members for each in self._named_by(member)} & self._members
        for each in dict.fromkeys((*things, *self._with_holdings(things))):
            if each in things or each in named or not self._is_plain_copy(each):
                self._ids[each] = self._new_id(each)
        self.sheets: dict[str, Plain] = {name: self._sheet(each) for each, name in self._ids.items()}

    def _holdings(self, holder: Thing) -> list[Thing]:
        return [each for each in self._world[holder + HELD] if each not in self._timed]

    def _with_holdings(self, things: Iterable[Thing]) -> Iterator[Thing]:
        for each in things:
            yield each
            yield from self._with_holdings(self._holdings(each))

    def _fields(self, thing: Thing) -> list[Field]:
        fields = self._world[thing].kind.fields.values()
        return [each for each in fields if not each.derived and not each.resets]

    def _named_by(self, thing: Thing) -> Iterator[Thing]:
        for field in self._fields(thing):
            yield from (each for each in _items(self._world[thing + field.offset]) if isinstance(each, Thing))

    def _is_plain_copy(self, thing: Thing) -> bool:
        world, origin = self._world, self._world[thing]
        if origin.entry is None or origin.name not in (None, world[origin.entry].name):
            return False
        offsets = [each.offset for each in self._fields(thing)]
        return (
            all(world[thing + each] == self._base[origin.entry + each] for each in offsets)
            and self._entries(self._holdings(thing)) == self._entries(self._base[origin.entry + HELD])
            and all(map(self._is_plain_copy, self._holdings(thing)))
        )

    def _entries(self, things: Iterable[Thing]) -> Counter[tuple[Thing | None, Value]]:
        return Counter((self._world[each].entry, self._world[each + RATING]) for each in things)

    def _is_made(self, thing: Thing) -> bool:
        """False for what is there in every game: a player, the table, an entry."""
        return thing >= len(self._base) or self._world[thing + HOLDER] is not None

    def _new_id(self, thing: Thing) -> str:
        """Made from its name. It must not be one that the book has, or that play would give."""
        if not self._is_made(thing):
            return shortest_name(self._game, thing)
        stem = "_".join(re.findall(r"[^\W_]+", self._game.label_of(thing).lower()))[:_LONGEST_ID]
        if holder := self._ids.get(self._world[thing + HOLDER]):
            stem = f"{stem}_of_{holder}"
        tries = (stem, f"our_{stem}")
        return next(
            each
            for names in (tries, (f"our_{stem}_{number}" for number in count(2)))
            for each in names
            if each not in self._ids.values() and self._is_free(each)
        )

    def _is_free(self, name: str) -> bool:
        written, report = loose_scalar(name, "name"), Report()
        if not check_name(written, Report()):
            return False
        self._game.book.script().expression(written, report)
        return any(each.code == "unknown-name" for each in report.diagnostics)

    def _sheet(self, thing: Thing) -> dict[str, Plain]:
        world, origin = self._world, self._world[thing]
        sheet: dict[str, Plain] = {}
        pattern = origin.entry if self._is_made(thing) else thing
        # What is held follows its entry into the new rules. A figure must do without its entry if need be.
        is_whole = self._is_made(thing) and (pattern is None or world[thing + HOLDER] is None)
        if self._is_made(thing):
            entry = None if pattern is None else shortest_name(self._game, pattern)
            sheet["is"] = origin.kind.name if is_whole or entry is None else entry
            if is_whole and entry and not self._is_passing(pattern):
                sheet["entry"] = entry
            if name := origin.name or (is_whole and pattern is not None and world[pattern].name):
                sheet["name"] = storable(name)
        for field in self._fields(thing):
            usual = [] if pattern is None else [self._base[pattern + field.offset]]
            usual += [origin.kind.blank[field.offset - HEADER_SIZE]] * is_whole
            if any(each is Unset or each != world[thing + field.offset] for each in usual):
                sheet |= self._field(thing, field)
        holdings = [self._holding(each) for each in self._holdings(thing)]
        if holdings or (pattern is not None and self._base[pattern + HELD]):
            sheet["holds"] = holdings
        return sheet

    def _is_passing(self, pattern: Thing | None) -> bool:
        """Whether it is a house rule's entry that has no more to it than the figure's sheet.

        The next game is likely to lack it, or to mean somebody else by its id.
        """
        rules = self._game.book.rules
        entry = next(each for each in rules.entries if each.thing == pattern)
        return (
            entry.node.span.file in rules.house_rule_files
            and all(
                key.text in (*entry.kind.fields, "is", "name", "text", "holds")
                for key, _ in entry.node.pairs()
            )
            and all(each.catalog == entry.catalog for each in rules.entries if each.kind is entry.kind)
        )

    def _field(self, thing: Thing, field: Field, is_inner: bool = False) -> dict[str, Plain]:
        value, kind = self._world[thing + field.offset], self._world[thing].kind
        if field.name in open_fields(self._game.book.rules.root, kind.name) and not field.two_way:
            named = [each for each in _items(value) if isinstance(each, Thing)]
            if named and self._members.isdisjoint(named) and not is_inner:
                written = [self._written_out(each) for each in named]
                return {field.name: written if type(value) is tuple else written[0]}
        behind = [each for each in _items(value) if isinstance(each, Thing) and not self._name_of(each)]
        if behind and not field.two_way:
            whose, what = self._game.label_of(thing), self._game.label_of(tuple(behind))
            self.left_out.append(one_line(f"{whose}'s `{field.name}` names {what}, which stays behind."))
        if behind and isinstance(value, tuple | Deck):
            value = tuple(each for each in _items(value) if not (isinstance(each, Thing) and each in behind))
        try:
            return {field.name: spelt(self._game, value, self._name_of)}
        except Unnameable:
            return {}

    def _written_out(self, thing: Thing) -> Plain:
        """An entry that the next game may lack, as a field with `adds_to` takes it."""
        kind, name = self._world[thing].kind, storable(self._game.label_of(thing))
        sheet: dict[str, Plain] = {"name": name}
        for field in self._fields(thing):
            if self._world[thing + field.offset] != kind.blank[field.offset - HEADER_SIZE]:
                sheet |= self._field(thing, field, is_inner=True)
        return sheet if len(sheet) > 1 or not reads_as_name(name) else name

    def _name_of(self, thing: Thing) -> str | None:
        return self._ids.get(thing) if self._is_made(thing) else shortest_name(self._game, thing)

    def _holding(self, thing: Thing) -> Plain:
        name = self._ids.get(thing) or shortest_name(self._game, self._world[thing].entry)
        rating = self._world[thing + RATING]
        return name if rating == 1 else {name: self._game.id_of(rating)}


def _items(value: Value) -> tuple[Value, ...]:
    if isinstance(value, Deck):
        return (*value.top, *value.bag, *value.bottom)
    return value if type(value) is tuple else (value,)
