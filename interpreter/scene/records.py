"""The parts of a scene. `web/client/src/scene/types.ts` describes each field."""

from collections.abc import Mapping
from typing import Any, NamedTuple

_JSON_KEYS = {"view_box": "viewBox", "one_way": "oneWay", "start": "from", "end": "to", "size": "count"}


class Sign(NamedTuple):
    sign: str


class Drawing(NamedTuple):
    view_box: str
    paths: tuple[str, ...]
    outlined: bool = False


class Look(NamedTuple):
    colour: str | None = None
    icon: str | None = None
    picture: str | None = None


class Stat(NamedTuple):
    id: str
    label: str
    value: str
    number: float | None
    most: float | None
    style: str
    look: Look
    text: str
    detail: bool


class PlayedCard(NamedTuple):
    piece: str
    seat: int | None


class Pile(NamedTuple):
    id: str
    label: str
    style: str
    size: int
    seen: tuple[str, ...]
    back: Look
    single: bool = False
    detail: bool = False
    played: tuple[PlayedCard, ...] = ()


class OwnAction(NamedTuple):
    name: str
    text: str


class Piece(NamedTuple):
    id: str
    name: str
    kind: str = ""
    text: str = ""
    look: Look = Look()
    seat: int | None = None
    mark: str = ""
    shape: str = "card"
    stats: tuple[Stat, ...] = ()
    piles: tuple[Pile, ...] = ()
    actions: tuple[OwnAction, ...] = ()
    back: Look = Look()


class MapPlace(NamedTuple):
    piece: str
    x: float
    y: float
    group: str | None
    large: bool
    standing: tuple[str, ...]


class Link(NamedTuple):
    start: str
    end: str
    one_way: bool


class Spot(NamedTuple):
    x: float
    y: float


class Site(NamedTuple):
    id: str
    group: str | None
    x: float
    y: float


class Road(NamedTuple):
    path: str
    arrow: str | None


class Territory(NamedTuple):
    group: str | None
    outline: str
    name: Spot
    drawings: tuple[Spot, ...]


class MapPlan(NamedTuple):
    width: float
    height: float
    sites: tuple[Site, ...]
    roads: tuple[Road, ...]
    coast: str = ""
    territories: tuple[Territory, ...] = ()


class MapBoard(NamedTuple):
    id: str
    name: str
    width: float
    height: float
    look: Look
    style: str
    places: tuple[MapPlace, ...]
    links: tuple[Link, ...]
    plan: MapPlan | None = None


class Ground(NamedTuple):
    label: str
    look: Look


class GridCell(NamedTuple):
    id: str
    caption: str
    x: float
    y: float
    terrain: Ground | None
    standing: tuple[str, ...]


class GridBoard(NamedTuple):
    id: str
    name: str
    shape: str
    width: float
    height: float
    columns: tuple[str, ...]
    rows: tuple[str, ...]
    look: Look
    cells: tuple[GridCell, ...]


class Area(NamedTuple):
    id: str
    name: str
    seat: int | None
    look: Look
    stats: tuple[Stat, ...]
    piles: tuple[Pile, ...]
    sheets: tuple[str, ...]


class Scene(NamedTuple):
    maps: tuple[MapBoard, ...]
    grids: tuple[GridBoard, ...]
    areas: tuple[Area, ...]
    pieces: Mapping[str, Piece]
    icons: Mapping[str, Sign | Drawing]
    highlights: Mapping[str, str]


def scene_json(scene: Scene) -> dict[str, Any]:
    """The scene as the browser gets it: dicts, lists and plain values."""
    whole: dict[str, Any] = _plain(scene)
    return whole


def _plain(part: Any) -> Any:
    if type(part) is dict:
        return {key: _plain(each) for key, each in part.items()}
    if type(part) is tuple:
        return [_plain(each) for each in part]
    if not hasattr(part, "_fields"):
        return part
    return {_JSON_KEYS.get(key, key): _plain(each) for key, each in zip(part._fields, part, strict=True)}
