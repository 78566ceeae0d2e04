"""Tokens: one for each figure, a heap for each kind of counter, and markers in the players' colours."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from interpreter.narration.game_access import origin_of
from interpreter.narration.own_words import own
from interpreter.render.printing.kit.canvas import Canvas, Sheet
from interpreter.render.printing.kit.faces import copies_of
from interpreter.render.printing.kit.fonts import BOLD
from interpreter.render.printing.kit.order import MOST_TOKENS, CannotPrint
from interpreter.render.printing.kit.palettes import INK, SEAT_COLOURS, WHITE
from interpreter.render.printing.kit.svg import circle, group, line, moved, rect
from interpreter.render.printing.kit.text_blocks import Run
from interpreter.render.printing.rule_prose import Narrator
from interpreter.runtime.types import THING, Kind
from interpreter.runtime.world import PLAYERS
from interpreter.scene.pieces import Pieces
from interpreter.scene.plans import is_enemy
from interpreter.scene.records import Look

SIDE = 20
_MARGIN = 14
# No book says how many of these a game can come to need.
_OPPONENTS, _UNNAMED_FIGURES, _MARKERS = 4, 9, 6
_COUNTERS, _COUNTERS_FOR_EACH_PLACE, _MOST_COUNTERS = 18, 3, 99


class Token(NamedTuple):
    id: str
    name: str
    look: Look
    # Shown if it has no icon.
    sign: str = ""


def token_heaps(narrator: Narrator, pieces: Pieces, cells: int) -> list[tuple[Token, int]]:
    """`pieces` are of a game that has begun with all its players. `cells` counts those of its grids."""
    figures = list(_figures(narrator, pieces))
    return [*figures, *_markers(pieces, 0 if figures else cells), *_counters(narrator, pieces)]


def seat_colour(pieces: Pieces, seat: int) -> str:
    return pieces.looks.of(pieces.seen.players[seat]).colour or SEAT_COLOURS[seat % len(SEAT_COLOURS)]


def _figures(narrator: Narrator, pieces: Pieces) -> Iterator[tuple[Token, int]]:
    seen, plan, rules = pieces.seen, pieces.seen.plan, narrator.book.rules

    def stands(kind: Kind) -> bool:
        is_shown = narrator.shows("kinds", kind.name) and kind is not THING and kind.slot != PLAYERS
        return (
            is_shown
            and bool(plan[kind].at)
            and plan[kind].form in ("sheet", "token")
            and plan.is_figure(kind)
        )

    # What is dealt belongs to whoever draws it, and so has no player's colour.
    owned = [
        (each, seat)
        for each in seen.things
        if stands(kind := seen.kind_of(each))
        and not plan.is_dealt(kind)
        and (seat := seen.seat_of(each)) is not None
    ]
    in_play = {origin_of(seen.world, each).entry for each, _ in owned}
    entries = [each for each in narrator.entries if stands(each.kind) and each.thing not in in_play]
    for thing, seat in owned:
        name = pieces.label(origin_of(seen.world, thing).entry or thing)
        yield Token("", name, pieces.looks.of(thing)._replace(colour=seat_colour(pieces, seat))), 1
    for entry in entries:
        is_opponent = is_enemy(entry.kind) and not entry.node.get("copies")
        look, back = pieces.looks.of(entry.thing), pieces.looks.painted(plan[entry.kind].layout.back)
        token = Token(entry.id, pieces.label(entry.thing), look._replace(colour=look.colour or back.colour))
        yield token, _OPPONENTS if is_opponent else copies_of(narrator, entry)
    known = {
        kind
        for each in (*(each.kind for each in rules.entries), *(seen.kind_of(each) for each, _ in owned))
        for kind in each.lineage
    }
    for kind in rules.kinds.values():
        if kind not in known and stands(kind):
            yield (
                Token("", pieces.kind_name(kind), pieces.looks.painted(plan[kind].layout.paint)),
                _UNNAMED_FIGURES,
            )


def _markers(pieces: Pieces, cells: int) -> Iterator[tuple[Token, int]]:
    """With a board and no figures, the players fill its cells."""
    seen = pieces.seen
    if seen.plan.rules.game_master is None and (
        cells or seen.plan.boards or seen.plan[seen.kind_of(seen.players[0])].at
    ):
        for seat, player in enumerate(seen.players):
            name = pieces.add(player)
            piece = pieces.finished()[name]
            look = piece.look._replace(colour=seat_colour(pieces, seat))
            yield Token("", piece.name, look, piece.mark), -(-cells // len(seen.players)) or _MARKERS


def _counters(narrator: Narrator, pieces: Pieces) -> Iterator[tuple[Token, int]]:
    seen, plan, done = pieces.seen, pieces.seen.plan, set()
    for kind in (*plan.rules.kinds.values(), seen.kind_of(plan.rules.table)):
        for shown in plan[kind].shown if kind is not THING and narrator.shows("kinds", kind.name) else ():
            is_marker = (
                shown.style == "flag"
                and shown.paint.icon
                and plan[kind].form != "card"
                and not plan.is_figure(kind)
            )
            if (shown.style == "counter" or is_marker) and shown.field.name not in done:
                done.add(shown.field.name)
                owners = 1 if plan.is_figure(kind) else len(seen.members(kind)) or 1
                count = (
                    max(_COUNTERS, _COUNTERS_FOR_EACH_PLACE * owners) if shown.style == "counter" else owners
                )
                label = pieces.field_words(kind, shown.field)[0]
                yield Token("", label, pieces.looks.painted(shown.paint)), min(count, _MOST_COUNTERS)


def token_pages(canvas: Canvas, heaps: Sequence[tuple[Token, int]]) -> Iterator[Sheet]:
    """They touch, to be cut into squares with straight cuts, or punched out round."""
    if (total := sum(count for _, count in heaps)) > MOST_TOKENS:
        raise CannotPrint(f"That would be {total:,} tokens, and one file may have {MOST_TOKENS:,}.")
    tokens = [token for token, count in heaps for _ in range(count)]
    paper, part = canvas.order.paper, own(canvas.voice, "Tokens")
    columns, rows = (int((side - 2 * _MARGIN) / SIDE) for side in paper)
    left, top = (paper.width - columns * SIDE) / 2, (paper.height - rows * SIDE) / 2
    for start in range(0, len(tokens), columns * rows):
        these = tokens[start : start + columns * rows]
        drawn = (
            moved(
                at % columns * SIDE, at // columns * SIDE, canvas.reused(each, partial(_token, canvas, each))
            )
            for at, each in enumerate(these)
        )
        across, down = min(columns, len(these)), -(-len(these) // columns)
        marks = (
            *(
                line(at * SIDE, y, 0, 3.5, INK, 0.15)
                for at in range(across + 1)
                for y in (-4.5, down * SIDE + 1)
            ),
            *(
                line(x, at * SIDE, 3.5, 0, INK, 0.15)
                for at in range(down + 1)
                for x in (-4.5, across * SIDE + 1)
            ),
        )
        yield Sheet(part, part, moved(left, top, *drawn, *marks))


def _token(canvas: Canvas, token: Token) -> Markup:
    palette, middle = canvas.palette(token.look.colour), SIDE / 2
    name = canvas.label(Run(token.name, BOLD, palette.ink), 13, 4.9, 2.05, 1.5, token.id)
    initials = "".join(each[0] for each in token.name.split()[:2]).upper()
    picture = canvas.picture(token.look, 1, 1, 18, 18)
    return group(
        rect(
            0,
            0,
            SIDE,
            SIDE,
            WHITE if canvas.order.saves_ink else palette.deep,
            stroke="#c8c8c8",
            stroke_width=0.1,
        ),
        circle(
            middle,
            middle,
            9,
            palette.fill,
            stroke=palette.ink if canvas.order.saves_ink else palette.paper,
            stroke_width=0.45,
        ),
        canvas.clipped("M1 10a9 9 0 1 0 18 0a9 9 0 1 0-18 0", picture)
        if picture
        else group(
            canvas.icon(token.look.icon or token.sign or initials, middle, 7.2, 8.6, palette.ink),
            name.around(middle, 13.9),
        ),
    )
