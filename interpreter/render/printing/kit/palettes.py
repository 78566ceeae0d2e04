"""The shades of one colour. They are mixed here, so that any browser and printer can show them."""

from functools import lru_cache
from typing import NamedTuple

from PIL.ImageColor import getrgb

INK, SOFT, RULED, WHITE, CREAM = "#27221c", "#655d53", "#b9b0a1", "#ffffff", "#fffdf6"
# As on the table.
SEAT_COLOURS = ("#cf3a32", "#2a68c9", "#efb810", "#7b3fb5", "#12876a", "#ee7d2b", "#ec8fc0", "#55c3dd")
USUAL = "#7d6a4f"


class Palette(NamedTuple):
    """`ink` can be read on `fill`, and `strong` and `deep` on paper."""

    fill: str
    ink: str
    strong: str
    deep: str
    wash: str
    paper: str


def mixed(colour: str, other: str, share: float) -> str:
    """With this share of the other."""
    parts = zip(getrgb(colour)[:3], getrgb(other)[:3], strict=True)
    return "#" + "".join(f"{round(one + (two - one) * share):02x}" for one, two in parts)


def lightness(colour: str) -> float:
    red, green, blue = getrgb(colour)[:3]
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def darkened(colour: str, most: float) -> str:
    return mixed(colour, "black", 1 - most / max(lightness(colour), most))


@lru_cache(maxsize=256)
def palette_of(colour: str, saves_ink: bool) -> Palette:
    strong, deep = darkened(colour, 0.45), darkened(colour, min(0.24, lightness(colour) * 0.62) or 0.01)
    if saves_ink:
        return Palette(WHITE, strong, strong, strong, WHITE, WHITE)
    ink = INK if lightness(colour) > 0.62 else WHITE
    return Palette(mixed(colour, colour, 0), ink, strong, deep, mixed(CREAM, colour, 0.14), CREAM)
