"""Catalogs as tables, with the values that the entries have on a freshly laid table."""

from itertools import groupby

from interpreter.ir.rules import Entry
from interpreter.narration.game_access import field_of, held_by, origin_of, rating_of
from interpreter.narration.own_words import own
from interpreter.render.printing.maps import is_place
from interpreter.render.printing.page import Cell, PrintedTable, Row, Rule, Section
from interpreter.render.printing.rule_prose import Narrator
from interpreter.rulebook import outline
from interpreter.runtime.types import Field, ListOf
from interpreter.runtime.values import Thing
from interpreter.source.nodes import Node, Scalar
from interpreter.source.plain_text import sentence

NONE = "–"
# More columns than this do not fit across a sheet of paper, so long values go under the row.
_MOST_COLUMNS = 7
_HOLDS = "holds"


def catalog_sections(narrator: Narrator) -> list[Section]:
    sections = []
    for name, group in groupby(narrator.entries, lambda entry: entry.catalog):
        entries, declared = list(group), outline.node_at(narrator.root, "catalogs", name)
        table = _table(narrator, entries)
        section = Section(narrator.title(("catalogs", name)), narrator.text(declared), tables=[("", table)])
        sections.append(section)
    return sections


def _table(narrator: Narrator, entries: list[Entry]) -> PrintedTable:
    values = [entry_values(narrator, entry) for entry in entries]
    written = {key.text for entry in entries for key, _ in entry.node.pairs()}
    for entry, row in zip(entries, values, strict=True) if "copies" in written else ():
        row.setdefault("copies", entry.node.text_of("copies", "1"))
    # A field that no entry sets, and that is the same for all, is for play to fill in.
    columns = [
        column
        for column in dict.fromkeys(key for row in values for key in row)
        if column in written or len({row[column] for row in values if column in row}) > 1
    ]
    # So is one that only starts as a copy of another.
    columns = [column for column in columns if column in written or not _mirrors(narrator, entries, column)]
    columns.sort(key=lambda column: column == _HOLDS)
    long = [each for each in columns if any(len(row.get(each, "")) > 12 for row in values)]
    below = long if len(columns) > _MOST_COLUMNS else []
    across = [column for column in columns if column not in below]

    def heading(column: str) -> str:
        return sentence(own(narrator.voice, "Has") if column == _HOLDS else narrator.word(column))

    rows = []
    for entry, row in zip(entries, values, strict=True):
        path = tuple(entry.path.split("."))
        marks = narrator.marks(path, entry.node)
        cells = [Cell(sentence(narrator.label(entry.thing)), marks)]
        for column in across:
            own_marks = narrator.marks((*path, column), entry.node.get(column))
            is_new = narrator.marks((*path, "name"))
            cells.append(Cell(row.get(column, NONE), tuple(each for each in own_marks if each not in is_new)))
        notes = [f"{heading(each)}: {row[each]}." for each in below if row.get(each, NONE) != NONE]
        rules = own_rules(narrator, entry)
        rows.append(Row(cells, " ".join([narrator.text(entry.node), *notes]).strip(), rules))
    return PrintedTable([own(narrator.voice, "Name"), *map(heading, across)], rows)


def own_rules(narrator: Narrator, entry: Entry) -> list[Rule]:
    path = entry.path.split(".")
    return [
        narrator.rule((*path, section, key.text), node)
        for section in ("actions", "triggers", "modifiers")
        for key, node in entry.node.pairs_of(section)
        if (section == "actions" or node.get("text")) and narrator.shows(*path, section, key.text)
    ]


def _mirrors(narrator: Narrator, entries: list[Entry], name: str) -> bool:
    root = narrator.root
    fields = (
        outline.members(root, kind, "fields").get(name) for kind in {each.kind.name for each in entries}
    )
    defaults = [outline.default_of(root, field) for field in fields if field]
    copied = {each.text if isinstance(each, Scalar) else "" for each in defaults}
    return any(copied == {f"self.{key.text}"} for entry in entries for key, _ in entry.node.pairs())


def entry_values(narrator: Narrator, entry: Entry) -> dict[str, str]:
    """By the name of each stored field, and of each procedure that gives a value."""
    hidden: tuple[str, ...] = ("x", "y") if is_place(entry.kind) else ()
    # A terrain's colour is there to be seen on the map.
    legends = (each for board in narrator.book.rules.boards.values() for each in board.signs.values())
    hidden += ("colour", "color") * any(entry.thing in each for each in legends)
    values = {
        name: _value(narrator, entry.thing, field)
        for name, field in entry.kind.fields.items()
        if not field.derived
        and name not in hidden
        and narrator.shows("kinds", entry.kind.name, "fields", name)
    }
    for name, declared in outline.members(narrator.root, entry.kind.name, "procedures").items():
        if declared.get("gives"):
            values[name] = _procedure(narrator, entry, entry.node.get(name) or declared.get("do"))
    if held := held_by(narrator.game.world, entry.thing):
        values[_HOLDS] = ", ".join(_rated(narrator, entry, thing) for thing in held)
    return values


def _value(narrator: Narrator, thing: Thing, field: Field) -> str:
    value = field_of(narrator.game.world, thing, field)
    if value is None or value is False or (isinstance(field.type, ListOf) and not value):
        return NONE
    return "✓" if value is True else narrator.label(value)


def _procedure(narrator: Narrator, entry: Entry, node: Node | None) -> str:
    return narrator.amount(node, entry.path) or NONE


def _rated(narrator: Narrator, holder: Entry, thing: Thing) -> str:
    """A rating is told where the book writes one, even a 1."""
    world = narrator.game.world
    rated = {key.text for item in holder.node.items_of(_HOLDS) for key, _ in item.pairs()}
    is_rated = rating_of(world, thing) != 1 or origin_of(world, thing).id in rated
    return narrator.label(thing) + f" {narrator.label(rating_of(world, thing))}" * is_rated
