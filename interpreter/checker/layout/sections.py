"""The sections of a layout, each checked against the names that the book declares."""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction

from interpreter.checker.context import Context
from interpreter.checker.layout.kinds import kind_layout, whole_number
from interpreter.checker.layout.paints import LayoutReader
from interpreter.ir.layout import NAMED_SECTIONS, BookLayout, EntryLayout, FromSetting, KindLayout, Paint
from interpreter.ir.rules import Entry
from interpreter.rulebook.outline import RULES_WITH_STEPS, catalogs, rules_named
from interpreter.runtime.types import CellType, Choice, DeckOf, Kind, ListOf
from interpreter.runtime.values import Number
from interpreter.source.diagnostics import Diagnostic, suggest
from interpreter.source.nodes import Broken, Node, Scalar

_MOST_NOTES = 4
_COORDINATE = re.compile(r"-?[0-9]{1,9}(\.[0-9]{1,9})?")


def check_layout(context: Context, node: Node, is_judged: bool) -> BookLayout:
    """It is not judged while the rules have errors, of which it would only report the echoes."""
    reader = LayoutReader(context, is_judged)
    _check_recap(reader, node.get("recap") or Node(node.span))
    return BookLayout(
        dict(_kinds(reader, node)),
        dict(_entries(reader, node)),
        dict(_words(reader, node)),
        dict(_grids(reader, node)),
        tuple(reader.paint(each) for each in node.items_of("seats")),
        reader.pictures,
        tuple(_game_masters_names(reader, node)),
        tuple(_token_counts(reader, node)),
        tuple(_menu_order(reader, node)),
    )


def _note_uses(context: Context, name: Scalar, sections: Iterable[str]) -> None:
    """The name may be that of a catalog, of an entry, or of a rule in one of the sections."""
    if context.symbols:
        homes = ("catalogs", *catalogs(context.root))
        for key in (
            *(("values", f"{each}.{name.text}") for each in homes),
            *((each, name.text) for each in sections),
        ):
            context.note_use(key, name.span)


def _check_recap(reader: LayoutReader, recap: Node) -> None:
    context, root = reader.context, reader.context.root
    reader.phases(recap, "chapters")
    for name in recap.scalars_of("tell"):
        _note_uses(context, name, RULES_WITH_STEPS)
        if not rules_named(root, name.text):
            known = [key.text for section in RULES_WITH_STEPS for key, _ in root.pairs_of(section)]
            reader.report_unknown("rule or catalog", name, [*known, *catalogs(root)])


def _game_masters_names(reader: LayoutReader, layout: Node) -> Iterator[str]:
    context, written = reader.context, layout.scalars_of("for_game_master")
    if not written:
        return
    known = {key.text for section in NAMED_SECTIONS for key, _ in context.root.pairs_of(section)}
    known |= {*catalogs(context.root), *context.rules.entry_ids, *context.rules.action_tags}
    for name in written:
        _note_uses(context, name, ("kinds", *NAMED_SECTIONS))
        if name.text not in context.kinds and name.text not in known:
            reader.report_unknown("part of the book", name, sorted(known))
        yield name.text


def _menu_order(reader: LayoutReader, layout: Node) -> Iterator[str]:
    rules = reader.context.rules
    for name in layout.scalars_of("menu_order"):
        _note_uses(reader.context, name, ("actions", "tags"))
        if name.text not in rules.actions_by_name and name.text not in rules.action_tags:
            reader.report_unknown("action or tag", name, [*rules.actions_by_name, *sorted(rules.action_tags)])
        yield name.text


def _kinds_with_fields(context: Context) -> list[Kind]:
    """Those of things, of the table and of cells."""
    cells = (each.kind for each in context.rules.boards.values())
    return [*context.kinds.values(), context.table_kind, *cells]


def _token_counts(reader: LayoutReader, layout: Node) -> Iterator[tuple[str, FromSetting | int]]:
    context, written = reader.context, layout.pairs_of("tokens")
    if not written:
        return
    fields = {name: field for kind in _kinds_with_fields(context) for name, field in kind.fields.items()}
    known = dict.fromkeys([*(each.id for each in context.rules.entries), *context.kinds, *fields])
    for name, node in written:
        _note_uses(context, name, ("kinds",))
        if name.text in fields:
            context.note_use(fields[name.text].span, name.span)
        count = whole_number(reader, node.text, node.span) if isinstance(node, Scalar) else None
        if name.text not in known:
            reader.report_unknown("entry, kind or field", name, list(known))
        elif count is None or (isinstance(count, int) and count < 0):
            message = "A number of tokens is a whole number from 0 up, or a setting that holds one."
            reader.report(node.span).error("wrong-type", message, node.span, f"Write `{name.text}: 12`.")
        else:
            yield name.text, count


def _kinds(reader: LayoutReader, layout: Node) -> Iterator[tuple[Kind, KindLayout]]:
    context = reader.context
    if table := layout.get("table"):
        yield context.table_kind, kind_layout(reader, context.table_kind, table)
    for name, node in layout.pairs_of("kinds"):
        context.note_use(("kinds", name.text), name.span)
        if kind := context.kinds.get(name.text):
            yield kind, kind_layout(reader, kind, node)
        elif name.text in context.rules.boards:
            message = f"`{name.text}` is the kind of a grid's cells, not of things."
            remedy = "Give the look of each terrain under `words` or `entries`, and the grid's under `grids`."
            reader.report(name.span).error("wrong-type", message, name.span, remedy)
        else:
            reader.report_unknown("kind", name, list(context.kinds))


def _entries(reader: LayoutReader, layout: Node) -> Iterator[tuple[str, EntryLayout]]:
    """Content is swapped and thinned out all the time, so an entry that is gone is only warned of."""
    known: dict[str, Entry] = {each.id: each for each in reader.context.rules.entries}
    gone = []
    for name, node in layout.pairs_of("entries"):
        if entry := known.get(name.text):
            reader.context.note_use(("values", f"{entry.catalog}.{entry.id}"), name.span)
            position = _position(reader, node.get("position"))
            yield name.text, EntryLayout(reader.paint(node, entry.kind), position, node.text_of("sign"))
        elif reader.is_judged(name.span):
            gone.append(name)
    if gone:
        first, *others = gone
        message = f"There is no entry named `{first.text}`, so its look is not used."
        message += f" The same goes for {len(others)} more." * bool(others)
        notes = tuple(("not an entry either", each.span) for each in others[:_MOST_NOTES])
        remedy = suggest(first.text, known, "Take it out of the layout.")
        reader.context.report.add(
            Diagnostic("unused-look", message, first.span, remedy, "warning", notes=notes)
        )


def _position(reader: LayoutReader, node: Node | None) -> tuple[Number, Number] | None:
    if node is None or isinstance(node, Broken):
        return None
    texts = [each.text for each in node.listed() if isinstance(each, Scalar)]
    if len(texts) == 2 and all(map(_COORDINATE.fullmatch, texts)):
        x, y = (Fraction(each) if "." in each else int(each) for each in texts)
        return x, y
    message = "A position is two numbers: how far to the right, and how far down."
    reader.report(node.span).error("wrong-type", message, node.span, "Write it as in `[3, 1]`.")
    return None


def _words(reader: LayoutReader, layout: Node) -> Iterator[tuple[str, Paint]]:
    context, written = reader.context, layout.pairs_of("words")
    if not written:
        return
    types = (field.type for kind in _kinds_with_fields(context) for field in kind.fields.values())
    items = (each.item if isinstance(each, ListOf | DeckOf) else each for each in types)
    choices = (each for each in (*context.choices.values(), *items) if isinstance(each, Choice))
    known = {word: None for each in choices if not isinstance(each, CellType) for word in each.words}
    for name, node in written:
        if name.text in known:
            is_terrain = name.text in context.legend_words
            key = ("values", f"terrain.{name.text}") if is_terrain else ("words", name.text)
            context.note_use(key, name.span)
            yield name.text, reader.paint(node)
        elif any(each.id == name.text for each in context.rules.entries):
            message = f"`{name.text}` is an entry, not a word of a choice."
            reader.report(name.span).error("wrong-type", message, name.span, "Move it under `entries`.")
        else:
            reader.report_unknown("word", name, list(known))


def _grids(reader: LayoutReader, layout: Node) -> Iterator[tuple[str, Paint]]:
    known = [key.text for key, _ in reader.context.root.pairs_of("grids")]
    for name, node in layout.pairs_of("grids"):
        if name.text in known:
            reader.context.note_use(("values", f"grids.{name.text}"), name.span)
            yield name.text, reader.paint(node)
        else:
            reader.report_unknown("grid", name, known)
