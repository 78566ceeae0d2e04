"""Which tokens a game needs, and how many: figures, markers in the players' colours, and counters."""

from collections.abc import Iterator
from typing import NamedTuple

from interpreter.ir.layout import FromSetting, Paint
from interpreter.narration.game_access import origin_of
from interpreter.render.printing.kit.faces import copies_of
from interpreter.render.printing.kit.palettes import SEAT_COLOURS
from interpreter.render.printing.rule_prose import Narrator
from interpreter.runtime.types import THING, Field, Kind
from interpreter.runtime.world import PLAYERS
from interpreter.scene.pieces import Pieces
from interpreter.scene.plans import is_enemy
from interpreter.scene.records import Look

# Guesses, for where `layout.tokens` is silent. No rule says how many a game can come to need.
_OPPONENTS, _UNNAMED_FIGURES, _MARKERS = 4, 9, 6
_COUNTERS, _COUNTERS_FOR_EACH_PLACE, _MOST_COUNTERS = 18, 3, 99


class Token(NamedTuple):
    id: str
    name: str
    look: Look
    # Shown if it has no icon.
    sign: str = ""


class Heap(NamedTuple):
    """`guessed` is the name under which `layout.tokens` could give the `size`, if that is only a guess."""

    token: Token
    size: int
    guessed: str = ""


def token_heaps(narrator: Narrator, pieces: Pieces, cells: int) -> list[Heap]:
    """`pieces` are of a game that has begun with all its players. `cells` counts those of its grids."""
    maker = _HeapMaker(narrator, pieces)
    figures = list(maker.figures())
    has_figures = any(map(maker.stands, pieces.seen.plan.rules.kinds.values())) and figures
    heaps = [*figures, *maker.markers(0 if has_figures else cells), *maker.counters()]
    return [each for each in heaps if each.size > 0]


def seat_colour(pieces: Pieces, seat: int) -> str:
    return pieces.looks.of(pieces.seen.players[seat]).colour or SEAT_COLOURS[seat % len(SEAT_COLOURS)]


class _HeapMaker:
    """Whatever `layout.tokens` names gets tokens, even if the table shows it in another way."""

    def __init__(self, narrator: Narrator, pieces: Pieces) -> None:
        self._narrator, self._pieces = narrator, pieces
        self._seen, self._plan, self._rules = pieces.seen, pieces.seen.plan, narrator.book.rules
        self._stated = {
            name: int(self._rules.settings[count.name]) if isinstance(count, FromSetting) else count
            for name, count in self._plan.layout.tokens
        }

    def _stated_for(self, kind: Kind, entry: str = "") -> int | None:
        """An entry's own number comes first, and then that of its narrowest kind."""
        names = [entry]
        while kind.parent is not None:
            names.append(kind.name)
            kind = kind.parent
        return next((self._stated[each] for each in (*names, kind.name) if each in self._stated), None)

    def _is_printed(self, kind: Kind) -> bool:
        return self._narrator.shows("kinds", kind.name) and kind is not THING and kind.slot != PLAYERS

    def stands(self, kind: Kind) -> bool:
        """Whether such things are figures on a board."""
        if not self._is_printed(kind):
            return False
        plan = self._plan[kind]
        return bool(plan.at) and plan.form in ("sheet", "token") and self._plan.is_figure(kind)

    def figures(self) -> Iterator[Heap]:
        narrator, pieces, seen, plan = self._narrator, self._pieces, self._seen, self._plan
        # What is dealt belongs to whoever draws it, and so has no player's colour.
        owned = [
            (each, seat)
            for each in seen.things
            if self.stands(kind := seen.kind_of(each))
            and not plan.is_dealt(kind)
            and (seat := seen.seat_of(each)) is not None
        ]
        ids = {each.thing: each.id for each in self._rules.entries}
        for thing, seat in owned:
            original = origin_of(seen.world, thing).entry or thing
            look = pieces.looks.of(thing)._replace(colour=seat_colour(pieces, seat))
            stated = self._stated_for(seen.kind_of(thing), ids.get(original, ""))
            yield _heap(Token("", pieces.label(original), look), stated, 1)
        in_play = {origin_of(seen.world, each).entry for each, _ in owned}
        for entry in narrator.entries:
            stated = self._stated_for(entry.kind, entry.id)
            if entry.thing in in_play or (stated is None and not self.stands(entry.kind)):
                continue
            look, back = pieces.looks.of(entry.thing), pieces.looks.painted(plan[entry.kind].layout.back)
            token = Token(
                entry.id, pieces.label(entry.thing), look._replace(colour=look.colour or back.colour)
            )
            if is_enemy(entry.kind) and not entry.node.get("copies"):
                yield _heap(token, stated, _OPPONENTS, entry.id)
            else:
                yield _heap(token, stated, copies_of(narrator, entry))
        made = (*(each.kind for each in self._rules.entries), *(seen.kind_of(each) for each, _ in owned))
        known = {kind for each in made for kind in each.lineage}
        for kind in self._rules.kinds.values():
            if kind not in known and (
                self.stands(kind) or (kind.name in self._stated and self._is_printed(kind))
            ):
                token = Token("", pieces.kind_name(kind), pieces.looks.painted(plan[kind].layout.paint))
                yield _heap(token, self._stated_for(kind), _UNNAMED_FIGURES, kind.name)

    def markers(self, cells: int) -> Iterator[Heap]:
        """With a board and no figures, the players fill its cells."""
        pieces, players = self._pieces, self._seen.players
        kind = self._seen.kind_of(players[0])
        stated, share = self._stated_for(kind), -(-cells // len(players))
        has_board = cells or self._plan.boards or self._plan[kind].at
        for seat, player in enumerate(
            players if stated or (has_board and self._rules.game_master is None) else ()
        ):
            name = pieces.add(player)
            piece = pieces.finished()[name]
            token = Token("", piece.name, piece.look._replace(colour=seat_colour(pieces, seat)), piece.mark)
            yield _heap(token, stated, share or _MARKERS, "" if share else kind.name)

    def counters(self) -> Iterator[Heap]:
        heaps: dict[str, Heap] = {}
        kinds = [*self._rules.kinds.values(), self._seen.kind_of(self._rules.table)]
        kinds = [each for each in kinds if each is not THING and self._narrator.shows("kinds", each.name)]
        for kind in kinds:
            plan, is_figure = self._plan[kind], self._plan.is_figure(kind)
            for field, style, _, paint, *_ in plan.shown:
                is_marker = style == "flag" and paint.icon and plan.form != "card" and not is_figure
                if style != "counter" and not is_marker and field.name not in self._stated:
                    continue
                owners = 1 if is_figure else len(self._seen.members(kind)) or 1
                usual = owners if is_marker else max(_COUNTERS, _COUNTERS_FOR_EACH_PLACE * owners)
                guessed = "" if is_marker and owners <= _MOST_COUNTERS else field.name
                token = self._counter(kind, field, paint)
                heap = _heap(token, self._stated.get(field.name), min(usual, _MOST_COUNTERS), guessed)
                heaps.setdefault(field.name, heap)
        for kind in (*kinds, *(each.kind for each in self._rules.boards.values())):
            for name, field in kind.fields.items():
                if name in self._stated and name not in heaps:
                    heaps[name] = Heap(self._counter(kind, field, Paint()), self._stated[name])
        return iter(heaps.values())

    def _counter(self, kind: Kind, field: Field, paint: Paint) -> Token:
        return Token("", self._pieces.field_words(kind, field)[0], self._pieces.looks.painted(paint))


def _heap(token: Token, stated: int | None, usual: int, guessed: str = "") -> Heap:
    return Heap(token, usual, guessed) if stated is None else Heap(token, stated)
