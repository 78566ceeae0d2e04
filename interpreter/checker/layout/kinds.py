"""The layout of one kind: what it is on the table, where it stands, and the fields that it shows."""

import re
from collections.abc import Callable, Iterator
from fractions import Fraction

from interpreter.checker.layout.paints import LayoutReader
from interpreter.ir.layout import FieldLayout, FromField, FromSetting, KindLayout, Limit
from interpreter.runtime.types import (
    NUMBER,
    TEXT,
    TRUTH,
    CellType,
    Choice,
    DeckOf,
    Kind,
    ListOf,
    Type,
)
from interpreter.source.nodes import Mapping, Node, Scalar
from interpreter.source.spans import Span

_RANGE = re.compile(r"\s*(\S+) +to +(\S+)\s*")
_Demand = tuple[Callable[[Type], bool], str]


def _is_single(of: Type) -> bool:
    return of is NUMBER or of is TEXT or isinstance(of, Kind | Choice)


def _is_cells(of: Type) -> bool:
    return isinstance(of.item if isinstance(of, ListOf) else of, CellType | Kind)


_A_NUMBER: _Demand = (lambda of: of is NUMBER), "a number"
_A_TRUTH: _Demand = (lambda of: of is TRUTH), "yes or no"
_CARDS: _Demand = (lambda of: _is_single(of.item if isinstance(of, ListOf | DeckOf) else of)), "cards"
_ANYTHING: _Demand = (lambda of: True), ""
_STYLES = {"number": _A_NUMBER, "bar": _A_NUMBER, "counters": _A_NUMBER, "flag": _A_TRUTH}
_STYLES |= dict.fromkeys(("fan", "stack", "row", "list"), _CARDS)
_STYLES["sheet"] = (lambda of: isinstance(of.item if isinstance(of, ListOf) else of, Kind)), "things"
_STYLES["highlight"] = _is_cells, "cells or squares"


def kind_layout(reader: LayoutReader, kind: Kind, node: Node) -> KindLayout:
    def named(key: str, fits: Callable[[Type], bool], wanted: str) -> str:
        return reader.field_of_type(kind, node.get(key), fits, wanted)

    def is_own_list(of: Type) -> bool:
        return isinstance(of, ListOf) and of.item in kind.lineage

    corner = (reader.field_of_type(kind, each, _is_single, "one value") for each in node.scalars_of("corner"))
    show = node.get("show")
    details = [each._replace(is_detail=True) for each in _shown(reader, kind, node.get("details"))]
    return KindLayout(
        paint=reader.paint(node, kind),
        back=reader.paint(node.get("back")),
        board=reader.paint(node.get("board")),
        show=(*_shown(reader, kind, show), *details) if show or details else None,
        corner=tuple(filter(None, corner)),
        track=_track(reader, node.get("track")),
        form=node.text_of("as"),
        at=named("at", lambda of: of is NUMBER or isinstance(of, Kind | CellType), "a place or a number"),
        links=named("links", is_own_list, f"a list of {kind}"),
        group=named("group", lambda of: isinstance(of, Kind | Choice), "a word or a thing"),
        large=named("large", *_A_TRUTH),
    )


def _shown(reader: LayoutReader, kind: Kind, show: Node | None) -> Iterator[FieldLayout]:
    if show is None:
        return
    listed = [(each, Node(each.span)) for each in show.listed() if isinstance(each, Scalar)]
    for key, node in show.pairs() or listed:
        style = node.text if isinstance(node, Scalar) else node.text_of("as")
        style = style or ("bar" if node.get("out_of") else "")
        if name := reader.field_of_type(kind, key, *_STYLES.get(style, _ANYTHING)):
            paint = reader.paint(node if isinstance(node, Mapping) else None, kind)
            out_of = _out_of(reader, kind, node.get("out_of"))
            during, not_during = reader.phases(node, "during"), reader.phases(node, "not_during")
            yield FieldLayout(name, style.removesuffix("s"), out_of, paint, False, during, not_during)


def whole_number(reader: LayoutReader, text: str, span: Span) -> FromSetting | int | None:
    """A number as written, or a setting that holds one."""
    if re.fullmatch(r"-?[0-9]{1,9}", text):
        return int(text)
    if type(reader.context.rules.settings.get(text)) not in (int, Fraction):
        return None
    reader.context.note_use(("values", f"settings.{text}"), span)
    return FromSetting(text)


def _out_of(reader: LayoutReader, kind: Kind, node: Node | None) -> Limit | None:
    if not isinstance(node, Scalar):
        return None
    if node.text not in kind.fields and (number := whole_number(reader, node.text, node.span)):
        return number
    name = reader.field_of_type(kind, node, *_A_NUMBER)
    return FromField(name) if name else None


def _track(reader: LayoutReader, node: Node | None) -> tuple[FromSetting | int, ...]:
    if not isinstance(node, Scalar):
        return ()
    if match := _RANGE.fullmatch(node.text):
        first, last = (whole_number(reader, match[at], node.span_of(*match.span(at))) for at in (1, 2))
        if first is not None and last is not None:
            return first, last
    message = "A track runs from one whole number, or a setting that holds one, to another."
    reader.report(node.span).error("wrong-type", message, node.span, "Write it as in `1 to 10`.")
    return ()
