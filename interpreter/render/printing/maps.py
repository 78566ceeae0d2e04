"""Lays out a map from the entries that have `x`, `y` and a two-way field."""

import math
from collections.abc import Iterator
from itertools import combinations

from interpreter.narration.game_access import field_of
from interpreter.render.printing.page import Map, Place
from interpreter.render.printing.rule_prose import Narrator
from interpreter.runtime.types import Kind
from interpreter.runtime.values import Thing
from interpreter.scene.maps import group_and_large, map_of
from interpreter.scene.pieces import Pieces
from interpreter.scene.placement import Point
from interpreter.scene.plans import has_coordinates
from interpreter.scene.sight import SeenGame
from interpreter.source.plain_text import sentence

# The rough size of a letter of a label.
_LETTER = 8.4, 14
# Finding a free spot for each label takes time by the square of the places.
_MOST_PLACED_LABELS = 150
_MOST_SHAPED_LANDS = 60
# As in the style sheet.
_LAND_WIDTH = 92


def is_place(kind: Kind) -> bool:
    return has_coordinates(kind) and any(field.two_way for field in kind.fields.values())


def maps(narrator: Narrator) -> list[Map]:
    """The book's maps. Places whose kinds share an ancestor that is a place are drawn together."""
    things: dict[Kind, list[Thing]] = {}
    world = narrator.game.world
    for entry in narrator.entries:
        kinds = [kind for kind in entry.kind.lineage if is_place(kind)]
        if kinds and all(field_of(world, entry.thing, entry.kind.fields[name]) is not None for name in "xy"):
            things.setdefault(kinds[-1], []).append(entry.thing)
    return [_map(narrator, kind, places) for kind, places in things.items()]


def _map(narrator: Narrator, kind: Kind, things: list[Thing]) -> Map:
    pieces = Pieces(SeenGame(narrator.game), narrator.voice)
    board, large = map_of(pieces, kind, things), group_and_large(pieces.seen, kind, things)[1]
    names = {key: sentence(piece.name) for key, piece in pieces.finished().items()}
    groups = [each for each in dict.fromkeys(place.group for place in board.places) if each]
    places = {
        each.piece: Place(
            names[each.piece], each.x, each.y, groups.index(each.group) if each.group else None, each.large
        )
        for each in board.places
    }
    drawn = Map(
        board.width,
        board.height,
        list(places.values()),
        [(places[each.start], places[each.end]) for each in board.links],
        [names[each] for each in groups],
        sentence(narrator.word(large.name)) if large else "",
        [pieces.finished()[each].look.colour for each in groups],
    )
    drawn.lands = _lands(drawn)
    _place_labels(drawn)
    return drawn


def _lands(drawn: Map) -> list[tuple[Place, Place]]:
    """Colour spreads between the places of a group, wherever it keeps clear of the others."""
    pairs = [(each, each) for each in drawn.places] + drawn.links
    if len(drawn.places) <= _MOST_SHAPED_LANDS:
        for one, other in combinations(drawn.places, 2):
            strangers = [(each.x, each.y) for each in drawn.places if each.group != one.group]
            way = _along((one.x, one.y), (other.x, other.y))[::3] if one.group == other.group else []
            if way and all(math.dist(point, each) > _LAND_WIDTH for point in way for each in strangers):
                pairs.append((one, other))
    return [(one, other) for one, other in pairs if one.group == other.group]


def _place_labels(drawn: Map) -> None:
    """Each name goes to the side of its place where it covers least."""
    taken: list[Point] = []
    if len(drawn.places) <= _MOST_PLACED_LABELS:
        for one, other in drawn.links[: 4 * _MOST_PLACED_LABELS]:
            taken += _along((one.x, one.y), (other.x, other.y))
        taken += [(each.x + dx, each.y + dy) for each in drawn.places for dx in (-8, 8) for dy in (-8, 8)]
    for place in drawn.places:
        width = len(place.name) * _LETTER[0]
        spots = []
        for x, y, anchor in _spots(place):
            left = x - width * {"start": 0, "middle": 0.5, "end": 1}[anchor]
            covered = sum(
                left - 3 < px < left + width + 3 and y - _LETTER[1] < py < y + 5 for px, py in taken
            )
            spots.append((covered + 100 * (left < 0 or left + width > drawn.width), left, (x, y, anchor)))
        _, left, place.label = min(spots, key=lambda each: each[0])
        if len(drawn.places) <= _MOST_PLACED_LABELS:
            for y in (place.label[1], place.label[1] - _LETTER[1] / 2):
                taken += _along((left, y), (left + min(width, drawn.width), y))


def _spots(place: Place) -> Iterator[tuple[float, float, str]]:
    gap = 18 if place.stands_out else 14
    for dx, dy in ((0, 1), (0, -1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1)):
        reach = gap * (0.7 if dx and dy else 1)
        x, y = place.x + dx * reach, place.y + dy * reach + (0, 5, 11)[dy + 1]
        yield round(x, 1), round(y, 1), ("end", "middle", "start")[dx + 1]


def _along(start: Point, end: Point) -> list[Point]:
    steps = max(1, round(math.dist(start, end) / 8))
    return [
        (start[0] + (end[0] - start[0]) * at / steps, start[1] + (end[1] - start[1]) * at / steps)
        for at in range(steps + 1)
    ]
