"""What each kind of a book is on the table. Whatever its layout leaves out is inferred from the types."""

import re
from collections.abc import Iterable
from typing import NamedTuple
from weakref import WeakKeyDictionary

from interpreter.game import Book
from interpreter.ir.layout import NO_LAYOUT, FieldLayout, FromField, KindLayout, Limit, Paint
from interpreter.ir.rules import Rules
from interpreter.runtime.types import (
    NUMBER,
    TEXT,
    THING,
    TRUTH,
    CellType,
    Choice,
    DeckOf,
    Field,
    Kind,
    ListOf,
    Type,
)
from interpreter.runtime.values import Thing
from interpreter.runtime.waits import Action
from interpreter.runtime.world import PLAYERS
from interpreter.scene.playing_cards import CARD_WORDS, PLAYING_CARD

BOARD_FORMS = ("place", "square")
SQUARE_ID = re.compile(r"([a-z])([1-9][0-9]?)")
# The text fields that give a look without any layout.
_LOOK_FIELDS = (("colour", "color"), ("icon",))
_PLACE_FIELDS = ("at", "location", "place", "position")
_PLANS: WeakKeyDictionary[Book, "Plan"] = WeakKeyDictionary()


class Shown(NamedTuple):
    """A field on a card or a sheet. Unless the layout has `wanted` it, a plain 0 is left out."""

    field: Field
    style: str
    out_of: Limit | None
    paint: Paint
    wanted: bool
    is_detail: bool
    during: tuple[str, ...]
    not_during: tuple[str, ...]
    # A `list` whose things lie on the table as sheets. Print only names them.
    as_sheets: bool


class KindPlan(NamedTuple):
    """`layout` includes what the kind inherits. `at` says where a thing stands, and `owner` whose it is."""

    form: str
    layout: KindLayout
    at: Field | None
    owner: Field | None
    shown: tuple[Shown, ...]
    # The fields that give the colour and the icon, if any.
    look_fields: tuple[str, ...]
    # The fields whose cells are marked on their board. They are not among those `shown`.
    highlights: tuple[Shown, ...]


def plan_of(book: Book) -> "Plan":
    if book not in _PLANS:
        _PLANS[book] = Plan(book.rules)
    return _PLANS[book]


def item_of(of: Type) -> Type:
    """The type of the items of a list or a deck, or else the type itself."""
    return of.item if isinstance(of, ListOf | DeckOf) else of


def are_related(one: Type, other: Kind) -> bool:
    return isinstance(one, Kind) and one is not THING and (one in other.lineage or other in one.lineage)


def is_enemy(kind: Kind) -> bool:
    return any(each.name == "enemy" for each in kind.lineage)


def stored(kind: Kind) -> list[Field]:
    return [each for each in kind.fields.values() if not each.derived]


def has_coordinates(kind: Kind) -> bool:
    return {each.name for each in stored(kind) if each.type is NUMBER} >= {"x", "y"}


def _is_playing_card(kind: Kind) -> bool:
    suit = kind.fields["suit"].type if kind.fields.keys() >= {"rank", "suit"} else None
    return isinstance(suit, Choice) and CARD_WORDS.keys() >= set(suit.words)


def _look_fields(kind: Kind) -> tuple[str, ...]:
    texts = {each.name for each in kind.fields.values() if each.type is TEXT}
    return tuple(next((each for each in names if each in texts), "") for names in _LOOK_FIELDS)


class Plan:
    """`boards` has the kinds whose things make up a map or a grid, without those that descend from one."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.layout = rules, rules.layout or NO_LAYOUT
        self.entries = {each.thing: each for each in rules.entries}
        self.actions: dict[Thing | None, list[Action]] = {}
        for action in rules.actions:
            self.actions.setdefault(action.entry, []).append(action)
        self._table: Kind = rules.world[rules.table].kind
        self._kinds = [each for each in rules.kinds.values() if each is not THING]
        is_usual = any(map(_is_playing_card, self._kinds))
        self.words = {**(CARD_WORDS if is_usual else {}), **self.layout.words}
        self._layouts: dict[Kind, KindLayout] = {}
        self._plans: dict[Kind, KindPlan] = {}
        fields = [field for kind in (*self._kinds, self._table) for field in stored(kind)]
        self._dealt = {each.type.item for each in fields if isinstance(each.type, DeckOf)}
        self._secret = {item_of(each.type) for each in fields if each.seen_by}
        self._listed = {each.type.item for each in fields if isinstance(each.type, ListOf)}
        self._pointed_to = {each.type for kind in self._kinds for each in stored(kind)}
        self._actors = {each.by for each in rules.actions}
        found = {kind: form for kind in self._kinds if (form := self._board_form(kind))}
        self.boards = {kind: form for kind, form in found.items() if not found.keys() & kind.lineage[1:]}

    def __getitem__(self, kind: Kind) -> KindPlan:
        if kind not in self._plans:
            layout, at, owner = self.layout_of(kind), self._at(kind), self._owner(kind)
            shown = tuple(self._shown(kind, layout, (at, owner, self.links_of(kind))))
            limits = {each.out_of.name for each in shown if isinstance(each.out_of, FromField)}
            highlights = tuple(each for each in shown if each.style == "highlight")
            shown = tuple(each for each in shown if each.wanted or each.field.name not in limits)
            shown = tuple(each for each in shown if each not in highlights)
            form, looks = self._form(kind), _look_fields(kind)
            self._plans[kind] = KindPlan(form, layout, at, owner, shown, looks, highlights)
        return self._plans[kind]

    def layout_of(self, kind: Kind) -> KindLayout:
        if kind not in self._layouts:
            own = self.layout.kinds.get(kind, KindLayout())
            above = self.layout_of(kind.parent) if kind.parent else KindLayout()
            if _is_playing_card(kind) and not above.corner:
                above = above._replace(paint=above.paint.over(PLAYING_CARD.paint), corner=PLAYING_CARD.corner)
            merged = KindLayout._make(mine or theirs for mine, theirs in zip(own, above, strict=True))
            shown = {each.name: each for each in (*(above.show or ()), *(own.show or ()))}
            self._layouts[kind] = merged._replace(
                paint=own.paint.over(above.paint),
                back=own.back.over(above.back),
                show=None if own.show is None and above.show is None else tuple(shown.values()),
            )
        return self._layouts[kind]

    def is_dealt(self, kind: Kind) -> bool:
        return any(are_related(each, kind) for each in self._dealt)

    def is_figure(self, kind: Kind) -> bool:
        return self._acts(kind) or bool(self[kind].owner) or self.layout_of(kind).form == "token"

    def may_lie_hidden(self, kind: Kind) -> bool:
        return self.is_dealt(kind) or any(are_related(each, kind) for each in self._secret)

    def board_of(self, of: Type) -> Kind | None:
        return (
            next((each for each in of.lineage if each in self.boards), None) if isinstance(of, Kind) else None
        )

    def links_of(self, kind: Kind) -> Field | None:
        """The list of a place's neighbours."""
        if named := self.layout_of(kind).links:
            return kind.fields[named]
        lists = [
            each
            for each in stored(kind)
            if isinstance(each.type, ListOf) and are_related(each.type.item, kind)
        ]
        return max(lists, key=lambda each: each.two_way, default=None)

    def _acts(self, kind: Kind) -> bool:
        return kind.slot == PLAYERS or bool(kind.seat_rule) or not self._actors.isdisjoint(kind.lineage[:-1])

    def _board_form(self, kind: Kind) -> str:
        if form := self.layout_of(kind).form:
            return form if form in BOARD_FORMS else ""
        if self._acts(kind):
            return ""
        links, is_pointed_to = self.links_of(kind), kind in self._pointed_to
        if (links and is_pointed_to) or (has_coordinates(kind) and (links or is_pointed_to)):
            return "place"
        ids = [each.id for each in self.rules.entries if kind in each.kind.lineage]
        return "square" if len(ids) > 3 and all(map(SQUARE_ID.fullmatch, ids)) else ""

    def _form(self, kind: Kind) -> str:
        if board := self.board_of(kind):
            return self.boards[board]
        if form := self.layout_of(kind).form:
            return form
        if kind.slot == PLAYERS:
            return "token" if self._at(kind) else "mark"
        if self._acts(kind):
            return "sheet"
        if self.is_dealt(kind) or any(are_related(each, kind) for each in self._listed):
            return "card"
        return "token" if self._at(kind) else "sheet"

    def _at(self, kind: Kind) -> Field | None:
        if named := self.layout_of(kind).at:
            return kind.fields[named]
        if self.board_of(kind) or kind is self._table:
            return None
        places = [
            each for each in stored(kind) if self.board_of(each.type) or isinstance(each.type, CellType)
        ]
        # What names several places, such as a route, stands on none of them.
        usual = places[0] if len(places) == 1 or (places and self._acts(kind)) else None
        return next((each for each in places if each.name in _PLACE_FIELDS), usual)

    def _owner(self, kind: Kind) -> Field | None:
        if kind is self._table or kind.slot == PLAYERS:
            return None
        players = [each for each in stored(kind) if isinstance(each.type, Kind) and each.type.slot == PLAYERS]
        return next((each for each in players if each.name == "owner" or self._at(kind)), None)

    def _shown(self, kind: Kind, layout: KindLayout, drawn: tuple[Field | None, ...]) -> Iterable[Shown]:
        """The fields that the layout names, and those that it cannot know of. Failing that, all that tell."""
        named = {each.name for each in layout.show or ()}
        for each in layout.show or ():
            if each.style != "hidden":
                yield self._styled(kind, each, wanted=True)
        looks = {each.name for each in layout.paint if type(each) is FromField}
        told = {"sign", layout.group, layout.large, *layout.corner, *looks, *_look_fields(kind), *named}
        if self.board_of(kind):
            told |= {"x", "y"}
        for field in kind.fields.values():
            is_new = layout.show is None or field.span.file in self.rules.house_rule_files
            if is_new and field not in drawn and field.name not in told and self._tells(field):
                yield self._styled(kind, FieldLayout(field.name), wanted=False)

    def _tells(self, field: Field) -> bool:
        """A derived list, or a list of cells, is there for the rules' sake."""
        if not isinstance(field.type, ListOf):
            return not (field.derived and isinstance(field.type, Kind))
        board = self.board_of(field.type.item)
        is_squares = board is not None and self.boards[board] == "square"
        return not (field.derived or is_squares or isinstance(field.type.item, CellType))

    def _styled(self, kind: Kind, written: FieldLayout, wanted: bool) -> Shown:
        field, out_of = kind.fields[written.name], written.out_of
        if out_of is None and not written.style and field.type is NUMBER:
            fuller = (kind.fields.get(f"{each}_{field.name}") for each in ("full", "max"))
            out_of = next((FromField(each.name) for each in fuller if each and each.type is NUMBER), None)
        style = written.style or ("bar" if out_of else self._usual_style(kind, field))
        style, as_sheets = ("list", True) if style == "sheet" else (style, False)
        phases = written.during, written.not_during
        return Shown(field, style, out_of, written.paint, wanted, written.is_detail, *phases, as_sheets)

    def _usual_style(self, kind: Kind, field: Field) -> str:
        if field.type is NUMBER or field.type is TRUTH:
            return "number" if field.type is NUMBER else "flag"
        if isinstance(field.type, DeckOf):
            return "stack"
        item, in_area = item_of(field.type), kind is self._table or kind.slot == PLAYERS
        is_card = isinstance(item, Kind) and item is not THING and self._form(item) == "card"
        if not isinstance(field.type, ListOf):
            return "row" if is_card and in_area else "text"
        if not in_area:
            return "list" if is_card else "text"
        if field.name == "hand" or field.seen_by:
            return "row" if kind is self._table else "fan"
        return "row" if is_card or (isinstance(item, Kind) and self.is_dealt(item)) else "text"
