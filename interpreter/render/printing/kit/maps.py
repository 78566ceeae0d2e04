"""Draws a map as the table does, as a land in a sea or as a floor plan. It is measured in pixels."""

from collections.abc import Iterator, Mapping
from functools import partial

from markupsafe import Markup

from interpreter.render.printing.kit.canvas import Canvas
from interpreter.render.printing.kit.fonts import BOLD, TITLE
from interpreter.render.printing.kit.palettes import INK, SOFT, WHITE, darkened, lightness, mixed
from interpreter.render.printing.kit.svg import circle, group, moved, path, rect
from interpreter.render.printing.kit.text_blocks import Run, fitted
from interpreter.render.printing.kit.tiles import Board
from interpreter.scene.lands.plots import ROOM, map_plan
from interpreter.scene.records import Look, MapBoard, Piece, Site, Territory

# Millimetres to a pixel, at which tokens of 20 mm stand round a place without covering its neighbours.
_SCALES = {"land": 0.44, "rooms": 0.36}
_KEPT_WHOLE = {"land": (-52, -25, 52, 44), "rooms": (-ROOM[0] / 2, -ROOM[1] / 2, ROOM[0] / 2, ROOM[1] / 2)}
_SEA, _FLOOR = "#6fa9bd", "#3a4258"
_LANDS = ("#7fae5c", "#d9b44f", "#c9805a", "#79aaa6", "#a68bbd", "#b3b765", "#cf8b9b", "#8c9fc9")
_PARCHMENT, _GOLD, _EARTH = "#fffaea", "#f3d98b", "#5d4b30"
_FLOOR_SIZE = 6


class MapArt:
    def __init__(self, canvas: Canvas, board: MapBoard, pieces: Mapping[str, Piece]) -> None:
        self.canvas, self.board, self.pieces, self.plan = canvas, board, pieces, map_plan(board)
        self.saves_ink = canvas.order.saves_ink
        self.sites = {each.id: each for each in self.plan.sites}
        self.colours = {
            each.group: self._look(each.group).colour or _LANDS[at % len(_LANDS)]
            for at, each in enumerate(self.plan.territories)
        }

    def _look(self, piece: str | None) -> Look:
        return self.pieces[piece].look if piece else Look()

    def drawn(self) -> Board:
        plan, is_land = self.plan, self.board.style == "land"
        picture = self.canvas.picture(self.board.look, 0, 0, plan.width, plan.height)
        parts = self._land(picture) if is_land else self._rooms(picture)
        drawing = group(*parts, stroke_linecap="round", stroke_linejoin="round")
        left, top, right, bottom = _KEPT_WHOLE[self.board.style]
        spots = [*((each.x, each.y) for each in plan.sites), *(each.name for each in plan.territories)]
        boxes = [(x + left, y + top, x + right, y + bottom) for x, y in spots]
        return Board(plan.width, plan.height, _SCALES[self.board.style], 1.4, drawing, boxes)

    def located(self, piece: str) -> Markup | None:
        """The land in small, one unit across, with this place marked."""
        if piece not in self.sites or not self.plan.coast:
            return None
        plan, site, side = self.plan, self.sites[piece], max(self.plan.width, self.plan.height)
        deep = darkened(self.colours[site.group], 0.24)
        land = self.canvas.reused(("small", self.board.id, site.group), partial(self._small_land, site.group))
        pin = moved(
            min(max(site.x, side * 0.09), plan.width - side * 0.09),
            min(max(site.y, side * 0.09), plan.height - side * 0.09),
            circle(0, 0, 100, deep, stroke=_PARCHMENT, stroke_width=12),
            self.canvas.icon(self._look(piece).icon or "map-marker", 0, 0, 130, _PARCHMENT),
            scale=side / 1050,
        )
        return moved(-plan.width / side / 2, -plan.height / side / 2, land, pin, scale=1 / side)

    def _small_land(self, own: str | None) -> Markup:
        plan, thin = self.plan, max(self.plan.width, self.plan.height) / 250
        pale = WHITE if self.saves_ink else "#f6efdc"
        lands = (
            path(
                each.outline,
                self.colours[own] if each.group == own else pale,
                stroke="#b5a888",
                stroke_width=thin,
            )
            for each in plan.territories
        )
        return group(
            self.canvas.clipped(plan.coast, *lands),
            path(plan.coast, stroke=_EARTH, stroke_width=1.4 * thin),
            path("".join(each.path for each in plan.roads), stroke="#8c7b5a", stroke_width=thin),
            *(circle(each.x, each.y, 3 * thin, _EARTH) for each in plan.sites),
        )

    def _land(self, picture: Markup) -> Iterator[Markup]:
        plan = self.plan
        yield picture or group(*self._ground())
        yield from self._roads("#8a7350", WHITE if self.saves_ink else "#fdf3d9", 4.5)
        for territory in plan.territories:
            if territory.group:
                yield self._region(territory, self.pieces[territory.group], has_scenery=not picture)
        for site, place in zip(plan.sites, self.board.places, strict=True):
            yield moved(site.x, site.y, *self._place(site, place.large))
        if not self.saves_ink:
            yield rect(0, 0, plan.width, plan.height, stroke="#f3e6c6", stroke_width=12)
        yield rect(6, 6, plan.width - 12, plan.height - 12, stroke=_EARTH, stroke_width=1.2)

    def _ground(self) -> Iterator[Markup]:
        plan, coast, sea = self.plan, self.plan.coast, mixed(self.board.look.colour or _SEA, WHITE, 0.12)
        if self.saves_ink:
            yield path(coast, stroke=mixed(sea, WHITE, 0.4), stroke_width=17)
            yield path(coast, stroke=WHITE, stroke_width=15.5)
        else:
            yield rect(0, 0, plan.width, plan.height, self.canvas.glow(sea, mixed(sea, "#0b2d4a", 0.2)))
            yield from (
                path(coast, stroke=WHITE, stroke_opacity=0.15, stroke_width=each) for each in (64, 38, 16)
            )
            yield moved(0, 4, path(coast, "#6d5a3c"))
        yield moved(plan.width - 66, 66, _compass(sea if self.saves_ink else mixed(sea, WHITE, 0.55)))
        borders = "".join(each.outline for each in plan.territories)
        yield self.canvas.clipped(
            coast,
            *map(self._territory, plan.territories),
            path(borders, stroke="#4a3a22", stroke_opacity=0.45, stroke_width=1.5),
            "" if self.saves_ink else path(coast, stroke="#f6ead0", stroke_width=8),
        )
        yield path(coast, stroke=_EARTH, stroke_width=1.5)

    def _ground_colour(self, territory: Territory) -> str:
        return WHITE if self.saves_ink else mixed(self.colours[territory.group], "#fbf1d6", 0.28)

    def _territory(self, territory: Territory) -> Markup:
        colour, ground = self.colours[territory.group], self._ground_colour(territory)
        rim = colour if self.saves_ink else mixed(mixed(colour, ground, 0.2), "#3a2a10", 0.08)
        edges = path(
            territory.outline + self.plan.coast, stroke=rim, stroke_width=8 if self.saves_ink else 26
        )
        return path(territory.outline, ground, stroke=ground) + self.canvas.clipped(territory.outline, edges)

    def _roads(self, edge: str, middle: str, width: float) -> Iterator[Markup]:
        roads = "".join(each.path for each in self.plan.roads)
        yield path(roads, stroke=edge, stroke_width=width + 2.6)
        yield path(roads, stroke=middle, stroke_width=width)
        for road in self.plan.roads:
            if road.arrow:
                yield path(
                    "M-7-9 9 0-7 9z", _PARCHMENT, stroke=_EARTH, stroke_width=1.5, transform=road.arrow
                )

    def _region(self, territory: Territory, piece: Piece, has_scenery: bool) -> Markup:
        ink, ground = darkened(self.colours[territory.group], 0.22), self._ground_colour(territory)
        name = self.canvas.label(Run(piece.name.upper(), TITLE, ink), 116, 50, 14, _FLOOR_SIZE, piece.id)
        scenery = (
            self.canvas.icon(
                piece.look.icon,
                *spot,
                20 + at % 3 * 4,
                mixed(self.colours[territory.group], ground, 0.3)
                if self.saves_ink
                else mixed(ground, ink, 0.3),
            )
            for at, spot in enumerate(territory.drawings if has_scenery else ())
        )
        halo = name.around(*territory.name, stroke=ground, stroke_width=4)
        return group(*scenery, halo, name.around(*territory.name))

    def _place(self, site: Site, is_large: bool) -> Iterator[Markup]:
        piece, canvas = self.pieces[site.id], self.canvas
        deep = darkened(piece.look.colour or self.colours[site.group], 0.25)
        is_solid, light = is_large and not self.saves_ink, WHITE if self.saves_ink else _PARCHMENT
        fill, ink = (deep, "#fbeec4") if is_solid else (light, deep)
        if is_large:
            yield rect(-23, -23, 46, 46, fill, rx=13, stroke=deep, stroke_width=1.5)
            yield rect(-20.5, -20.5, 41, 41, rx=11, stroke=_GOLD if is_solid else deep, stroke_width=2.5)
        else:
            yield circle(0, 0, 17, fill, stroke=deep, stroke_width=2.5)
        icon = piece.look.icon or ("star" if is_large else "circle-medium")
        picture = canvas.picture(piece.look, -16, -16, 32, 32)
        round_outline = "M-16 0a16 16 0 1 0 32 0a16 16 0 1 0-32 0"
        yield (
            canvas.clipped(round_outline, picture)
            if picture
            else canvas.icon(icon, 0, 0, 28 if is_large else 21, ink)
        )
        run = Run(piece.name, TITLE, ink if is_solid else INK)
        name = canvas.label(run, 106, 30, 13 if is_large else 11.5, _FLOOR_SIZE, site.id)
        top = 24 if is_large else 19
        yield rect(
            -name.width / 2 - 6,
            top,
            name.width + 12,
            name.height + 4,
            fill,
            rx=5,
            stroke=deep,
            stroke_width=0.6,
        )
        yield name.drawn(0, top + 2)

    def _rooms(self, picture: Markup) -> Iterator[Markup]:
        plan, (width, height) = self.plan, ROOM
        floor = self.board.look.colour or _FLOOR
        wall = darkened(floor, 0.3) if self.saves_ink or lightness(floor) > 0.5 else mixed(floor, WHITE, 0.45)
        yield picture or rect(0, 0, plan.width, plan.height, WHITE if self.saves_ink else floor)
        yield from self._roads(wall, WHITE if self.saves_ink else mixed(floor, WHITE, 0.86), 34)
        for site in plan.sites:
            piece = self.pieces[site.id]
            palette = self.canvas.palette(piece.look.colour or floor)
            name = self.canvas.label(
                Run(piece.name, TITLE, palette.deep), width - 24, 24, 17, _FLOOR_SIZE, site.id
            )
            facts = (
                each.label + f" {each.value}" * (each.style != "flag")
                for each in piece.stats
                if each.number != 0 and each.value != "?"
            )
            stats = fitted([[Run(" · ".join(facts), BOLD, SOFT)]], width - 24, 30, 11, _FLOOR_SIZE)
            yield moved(
                site.x - width / 2,
                site.y - height / 2,
                rect(
                    0,
                    0,
                    width,
                    height,
                    palette.wash if piece.look.colour else palette.paper,
                    rx=10,
                    stroke=wall,
                    stroke_width=3,
                ),
                self.canvas.picture(piece.look, 4, 4, width - 8, height - 8)
                or self.canvas.icon(
                    piece.look.icon, width / 2, height / 2 + 8, 74, mixed(palette.paper, palette.strong, 0.2)
                ),
                name.around(12, 19, "start"),
                stats.drawn(12, height - 8 - stats.height, "start"),
            )


def _compass(colour: str) -> Markup:
    point = path("M0 0V-46L-7-7z") + path("M0 0V-46L7-7z", colour)
    points = (moved(0, 0, point, turn=at * 45, scale=0.55 if at % 2 else 1) for at in range(8))
    return group(circle(0, 0, 27), circle(0, 0, 31), *points, stroke=colour)
