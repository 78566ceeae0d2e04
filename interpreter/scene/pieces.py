"""Makes the pieces of one scene, each with the stats and piles that its kind shows."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from interpreter.ir.layout import FromField, FromSetting
from interpreter.narration.game_access import held_by, holder_of, origin_of
from interpreter.narration.own_words import own
from interpreter.narration.rule_texts import text_of
from interpreter.narration.voice import Voice
from interpreter.runtime import decks
from interpreter.runtime.audiences import HIDDEN
from interpreter.runtime.looks import LONGEST_SIGN
from interpreter.runtime.types import HEADER_SIZE, Field, Kind, Type
from interpreter.runtime.values import Deck, Thing, Value, Word
from interpreter.runtime.world import PLAYERS
from interpreter.scene.looks import Looks
from interpreter.scene.plans import Shown, item_of
from interpreter.scene.records import Look, OwnAction, Piece, Pile, Stat
from interpreter.scene.sight import SeenGame, piece_id
from interpreter.source.plain_text import one_line, sentence

PILE_STYLES = ("fan", "stack", "row", "list")
LONGEST_VALUE = 200
_SHAPES = ("card", "disc", "mark")
# A browser holds no larger whole number exactly.
_LARGEST_NUMBER = 2**53


def number_of(value: Value) -> float | None:
    if type(value) not in (int, Fraction) or abs(value) > _LARGEST_NUMBER:
        return None
    return value if type(value) is int else float(value)


class Pieces:
    """`add` gives a piece's id at once, and `finished` makes those that were added and all that they name.

    `phases` are those that run. Print has none, and shows the fields of every phase.
    """

    def __init__(self, seen: SeenGame, voice: Voice, phases: tuple[str, ...] | None = None) -> None:
        self.seen, self.voice, self.looks, self._phases = seen, voice, Looks(seen), phases
        # The things that lie in a pile or stand on a board.
        self.placed: set[Thing] = set()
        self._ids: dict[Thing, str] = {}
        self._waiting: list[Thing] = []
        self._made: dict[str, Piece] = {}
        self._fields: dict[Field, tuple[str, str]] = {}

    def add(self, value: Value) -> str:
        if not isinstance(value, Thing):
            name = self.label(value)
            mark = self.looks.sign_of(value) or (name if number_of(value) is not None else "")
            return self.put(Piece(self.seen.game.id_of(value), name, look=self.looks.of(value), mark=mark))
        if value not in self._ids:
            self._ids[value] = piece_id(self.seen.game, value)
            self._waiting.append(value)
        return self._ids[value]

    def put(self, piece: Piece) -> str:
        self._made.setdefault(piece.id, piece)
        return piece.id

    def place(self, values: Iterable[Value]) -> tuple[str, ...]:
        """Adds those that the seat sees, as lying or standing somewhere."""
        values = [each for each in values if each is not None and self.seen.sees(each)]
        self.placed.update(each for each in values if isinstance(each, Thing))
        return tuple(map(self.add, values))

    def finished(self) -> dict[str, Piece]:
        while self._waiting:
            thing = self._waiting.pop()
            # A thing that has left play may have handed its id on.
            if self._ids[thing] not in self._made or not origin_of(self.seen.world, thing).removed:
                self._made[self._ids[thing]] = self._piece(thing)
        return dict(sorted(self._made.items()))

    def label(self, value: Value) -> str:
        label = one_line(self.voice.label(self.seen.world, value))
        return label if len(label) <= LONGEST_VALUE else label[:LONGEST_VALUE] + "…"

    def kind_name(self, kind: Kind) -> str:
        return sentence(self.voice.name(kind.name, f"kinds.{kind.name}"))

    def _text(self, path: str) -> str:
        return text_of(self.seen.game, self.voice, self.voice.declaration(path))

    def _piece(self, thing: Thing) -> Piece:
        seen, origin = self.seen, origin_of(self.seen.world, thing)
        plan, entry = seen.plan[origin.kind], seen.plan.entries.get(origin.entry or Thing(0))
        is_held = holder_of(seen.world, thing) is not None
        actions = seen.plan.actions.get(origin.entry, ()) if entry else ()
        # A player's own fields are in that seat's area.
        stats, piles = ((), ()) if origin.kind.slot == PLAYERS else self.contents(thing)
        return Piece(
            self._ids[thing],
            sentence(self.voice.rated(seen.world, thing) if is_held else self.label(thing)),
            self.kind_name(origin.kind),
            self._text(entry.path if entry else f"kinds.{origin.kind.name}"),
            self.looks.of(thing),
            seen.seat_of(thing),
            self._mark(thing),
            plan.form if plan.form in _SHAPES else "token",
            stats,
            piles,
            tuple(OwnAction(sentence(self.voice.name(a.name, a.path)), self._text(a.path)) for a in actions),
            self.looks.painted(plan.layout.back, thing),
        )

    def _mark(self, thing: Thing) -> str:
        seen = self.seen
        if thing in seen.players:
            at, is_pair = seen.players.index(thing), len(seen.players) <= 2
            return "XO"[at] if is_pair and not seen.plan[seen.kind_of(thing)].at else str(at + 1)
        if written := seen.entry_layout(thing).sign:
            return one_line(written)[:LONGEST_SIGN]
        names = seen.plan[seen.kind_of(thing)].layout.corner or ("sign",)
        values = (seen.named_value(thing, each) for each in names)
        return "".join(self.looks.sign_of(each) or self.label(each) for each in values if each is not None)

    def contents(self, thing: Thing) -> tuple[tuple[Stat, ...], tuple[Pile, ...]]:
        """The thing's fields, and then what it holds."""
        stats, piles = list[Stat](), list[Pile]()
        for shown in self._due(thing, self.seen.plan[self.seen.kind_of(thing)].shown):
            if shown.as_sheets and self._phases is not None:
                continue
            value = self.seen.value(thing, shown.field)
            if shown.style in PILE_STYLES:
                piles += (each._replace(detail=shown.is_detail) for each in self._piles(thing, shown, value))
            elif not self._says_nothing(thing, shown, value):
                stats.append(self._stat(thing, shown, value))
        return tuple(stats), (*piles, *self._held(thing))

    def sheets_named_by(self, thing: Thing) -> list[Thing]:
        """What its fields lay out as sheets, and then what theirs do."""
        seen, found = self.seen, [thing]
        known = {thing}
        for owner in found:
            for shown in self._due(owner, seen.plan[seen.kind_of(owner)].shown):
                value = seen.value(owner, shown.field) if shown.as_sheets else ()
                for each in value if type(value) is tuple else (value,):
                    if isinstance(each, Thing) and seen.sees(each) and each not in known:
                        known.add(each)
                        found.append(each)
        return found[1:]

    def _due(self, thing: Thing, fields: Iterable[Shown]) -> Iterator[Shown]:
        phases = self._phases
        for each in fields:
            if phases is None or (
                (not each.during or any(name in phases for name in each.during))
                and not any(self.seen.is_in_phase(thing, name) for name in each.not_during)
            ):
                yield each

    def highlights(self, things: Iterable[Thing]) -> dict[str, str]:
        """The cells and squares that their fields mark, each with the name of the field."""
        seen, found = self.seen, dict[str, str]()
        for thing in things:
            kind = seen.kind_of(thing)
            for shown in self._due(thing, seen.plan[kind].highlights):
                value, name = seen.value(thing, shown.field), self.field_words(kind, shown.field)[0]
                cells = value if type(value) is tuple else (value,)
                found |= {piece_id(seen.game, each): name for each in cells if each and seen.sees(each)}
        return found

    def _says_nothing(self, thing: Thing, shown: Shown, value: Value) -> bool:
        if value is None or value is False or value in ((), ""):
            return True
        kind, field = self.seen.kind_of(thing), shown.field
        if isinstance(shown.out_of, FromField) and self._phases is not None and type(value) is int:
            full = self.seen.named_value(thing, shown.out_of.name)
            return type(full) is int and value == full == 0
        if shown.wanted or shown.out_of or kind.slot == PLAYERS or thing == self.seen.plan.rules.table:
            return False
        usual = 0 if field.derived else kind.blank[field.offset - HEADER_SIZE]
        return type(value) is int and type(usual) is int and value == usual == 0

    def field_words(self, kind: Kind, field: Field) -> tuple[str, str]:
        """Its name, and the book's sentence about it."""
        if field not in self._fields:
            is_table = kind is self.seen.kind_of(self.seen.plan.rules.table)
            paths = [f"kinds.{each.name}.fields.{field.name}" for each in kind.lineage]
            paths = [f"table.{field.name}"] if is_table else paths
            path = next(filter(self.voice.declaration, paths), "")
            name = sentence(self.voice.name(field.name, path))
            self._fields[field] = name, next(filter(None, map(self._text, paths)), "")
        return self._fields[field]

    def _stat(self, thing: Thing, shown: Shown, value: Value) -> Stat:
        label, text = self.field_words(self.seen.kind_of(thing), shown.field)
        most: Value = shown.out_of or (shown.field.at_most if shown.style == "bar" else None)
        if isinstance(most, FromField):
            most = self.seen.named_value(thing, most.name)
        elif isinstance(most, FromSetting):
            most = self.seen.plan.rules.settings[most.name]
        elif most is None and shown.style == "bar":
            most = self._starting_value(thing, shown.field)
        paint = shown.paint
        look = (
            self.looks.painted(paint, thing)
            if any(paint) or type(value) is not Word
            else self.looks.of(value)
        )
        number, most, style = number_of(value), number_of(most), shown.style
        if value is HIDDEN and style == "flag":
            style = "text"
        elif style != "flag" and style != "text" and (number is None or (style == "bar" and most is None)):
            style = "number"
        return Stat(
            shown.field.name, label, self.label(value), number, most, style, look, text, shown.is_detail
        )

    def _starting_value(self, thing: Thing, field: Field) -> Value:
        """What the thing's entry has, or else a new thing of its kind."""
        origin = origin_of(self.seen.world, thing)
        if origin.entry is not None:
            return self.seen.value(origin.entry, field)
        return None if field.derived else origin.kind.blank[field.offset - HEADER_SIZE]

    def _piles(self, thing: Thing, shown: Shown, value: Value) -> Iterator[Pile]:
        field = shown.field
        name, label = (
            f"{piece_id(self.seen.game, thing)}.{field.name}",
            self.field_words(self.seen.kind_of(thing), field)[0],
        )
        back = self.looks.painted(shown.paint, thing) if any(shown.paint) else self._back(item_of(field.type))
        if isinstance(value, Deck):
            yield Pile(name, label, "stack", decks.size(value), (), back)
            if cards := value.discards[::-1]:
                label = own(self.voice, "{deck}: discards", deck=label)
                yield Pile(f"{name}.discards", label, "stack", len(cards), self.place(cards), back)
            return
        # A field for one card holds nothing, or else 0, while there is none.
        cards = value if type(value) is tuple else (value,) if value else ()
        if shown.style == "fan" and all(self.seen.sees(each) for each in cards):
            cards = self._sorted(cards)
        if cards or shown.style != "list":
            yield Pile(
                name, label, shown.style, len(cards), self.place(cards), back, type(value) is not tuple
            )

    def _sorted(self, hand: tuple[Value, ...]) -> tuple[Value, ...]:
        """A hand is held in the order of its catalog, or of its numbers."""
        if all(isinstance(each, Thing) for each in hand):
            return tuple(sorted(hand, key=lambda each: origin_of(self.seen.world, each).entry or 0))
        return tuple(sorted(hand)) if all(number_of(each) is not None for each in hand) else hand

    def _back(self, item: Type) -> Look:
        return self.looks.painted(self.seen.plan[item].layout.back) if isinstance(item, Kind) else Look()

    def _held(self, holder: Thing) -> Iterator[Pile]:
        """One pile for each family of kinds, such as items and conditions."""
        families: dict[Kind, list[Thing]] = {}
        for thing in held_by(self.seen.world, holder):
            kind = self.seen.kind_of(thing)
            if self.seen.plan[kind].form != "hidden":
                families.setdefault(kind.lineage[-2], []).append(thing)
        for kind, things in families.items():
            name = f"{piece_id(self.seen.game, holder)}/{kind.name}"
            yield Pile(name, self.kind_name(kind), "list", len(things), self.place(things), self._back(kind))
