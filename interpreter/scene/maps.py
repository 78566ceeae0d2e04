"""Maps: places with the links between them, their groups, and what stands on them."""

from collections.abc import Sequence
from fractions import Fraction

from interpreter.runtime.audiences import HIDDEN
from interpreter.runtime.types import TRUTH, Choice, Field, Kind
from interpreter.runtime.values import Number, Thing, Value
from interpreter.runtime.world import PLAYERS
from interpreter.scene.pieces import Pieces
from interpreter.scene.placement import Point, arranged
from interpreter.scene.plans import has_coordinates, stored
from interpreter.scene.records import Link, MapBoard, MapPlace
from interpreter.scene.sight import SeenGame

_LARGEST = 720, 600
_MARGIN = 110, 64
_LONGEST_STEP = 110


def position_of(seen: SeenGame, thing: Thing) -> tuple[Number, Number] | None:
    """Where the layout puts a place, or else its own `x` and `y`."""
    if written := seen.entry_layout(thing).position:
        return written
    if not has_coordinates(seen.kind_of(thing)):
        return None
    x, y = (seen.named_value(thing, name) for name in "xy")
    return (x, y) if isinstance(x, int | Fraction) and isinstance(y, int | Fraction) else None


def group_and_large(seen: SeenGame, kind: Kind, places: Sequence[Thing]) -> tuple[Field | None, Field | None]:
    """The fields that group the places and mark the large ones: those that their entries are written with."""
    layout, entries = seen.plan[kind].layout, seen.plan.entries
    written = [entries[each].node for each in places if each in entries]
    telling = [
        field
        for field in stored(kind)
        if any(node.get(field.name) for node in written)
        and 1 < len({seen.value(each, field) for each in places}) < len(places)
    ]
    groups = (each for each in telling if isinstance(each.type, Kind | Choice))
    groups = (each for each in groups if not (isinstance(each.type, Kind) and each.type.slot == PLAYERS))
    return (
        kind.fields.get(layout.group) or next(groups, None),
        kind.fields.get(layout.large) or next((each for each in telling if each.type is TRUTH), None),
    )


def map_of(pieces: Pieces, kind: Kind, places: list[Thing]) -> MapBoard:
    seen, plan = pieces.seen, pieces.seen.plan
    numbers = {thing: at for at, thing in enumerate(places)}
    field = plan.links_of(kind)
    neighbours = {thing: seen.value(thing, field) if field else () for thing in places}
    ways = {
        (numbers[thing], numbers[other]): None
        for thing, others in neighbours.items()
        for other in (() if others is HIDDEN else others)
        if other in numbers and other != thing
    }
    given = [position_of(seen, each) for each in places]
    points, size = _scaled(_completed(given, tuple(ways)))
    group, large = group_and_large(seen, kind, places)
    ids = pieces.place(places)

    def grouped(value: Value) -> str | None:
        return next(iter(pieces.place([value])), None)

    drawn = tuple(
        MapPlace(
            name,
            *point,
            grouped(seen.value(thing, group)) if group else None,
            large is not None and seen.value(thing, large) is True,
            pieces.place(seen.standing.get((None, thing), ())),
        )
        for thing, name, point in zip(places, ids, points, strict=True)
    )
    links = tuple(
        Link(ids[one], ids[other], (other, one) not in ways)
        for one, other in ways
        if one < other or (other, one) not in ways
    )
    style = "land" if group or has_coordinates(kind) else "rooms"
    look = pieces.looks.painted(plan[kind].layout.board)
    return MapBoard(kind.name, pieces.kind_name(kind), *size, look, style, drawn, links)


def places_in_use(seen: SeenGame, kind: Kind) -> list[Thing]:
    """The places of a kind. Of catalogs with no link between them, only those on which something stands."""
    places, field = seen.members(kind), seen.plan.links_of(kind)
    catalogs: dict[str, list[Thing]] = {}
    for thing in places:
        entry = seen.plan.entries.get(thing)
        catalogs.setdefault(entry.catalog if entry else "", []).append(thing)
    if len(catalogs) > 1 and field:
        apart = [
            each
            for each in catalogs.values()
            for inside in [set(each)]
            if all((others := seen.value(thing, field)) is HIDDEN or inside >= set(others) for thing in each)
        ]
        used = [each for each in apart if any((None, thing) in seen.standing for thing in each)]
        if used and len(apart) == len(catalogs):
            return [thing for each in used for thing in each]
    return places


def _completed(
    given: list[tuple[Number, Number] | None], links: tuple[tuple[int, int], ...]
) -> list[tuple[Number, Number]]:
    """A few places without a position go in a row below the others. If most have none, all are arranged."""
    known = [each for each in given if each]
    if 2 * len(known) <= len(given):
        return [(Fraction(x), Fraction(y)) for x, y in arranged(len(given), links)]
    xs, ys = zip(*known, strict=True)
    missing = len(given) - len(known)
    step = max(Fraction(max(max(xs) - min(xs), max(ys) - min(ys))) / max(missing, 3), Fraction(1, 1000))
    spare = ((min(xs) + step * at, max(ys) + step) for at in range(missing))
    return [each or next(spare) for each in given]


def _scaled(points: list[tuple[Number, Number]]) -> tuple[list[Point], Point]:
    """Exact until the end, since a coordinate may be too large for a float."""
    xs, ys = zip(*points, strict=True)
    spreads = max(xs) - min(xs), max(ys) - min(ys)
    scales = [Fraction(room) / spread for room, spread in zip(_LARGEST, spreads, strict=True) if spread]
    scale = min(scales, default=Fraction(1))
    if all(type(each) is int for each in (*xs, *ys)):
        scale = min(scale, Fraction(_LONGEST_STEP))
    left, top = min(xs), min(ys)
    scaled = [
        (round(float((x - left) * scale) + _MARGIN[0], 1), round(float((y - top) * scale) + _MARGIN[1], 1))
        for x, y in points
    ]
    return scaled, (round(spreads[0] * scale) + 2 * _MARGIN[0], round(spreads[1] * scale) + 2 * _MARGIN[1])
