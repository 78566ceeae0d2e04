"""The workbench's fonts, measured as browsers measure them, and embedded with only the letters used."""

from base64 import b64encode
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

import uharfbuzz as hb

# The browser takes a letter that our fonts lack from one of its own, which is seldom wider than this.
_UNKNOWN_WIDTH = 1.25


class Font(NamedTuple):
    """`name` is its class in the page."""

    name: str
    package: str
    file: str
    weight: int


TITLE = Font("title", "fontpkg_fraunces", "Fraunces[SOFT,WONK,opsz,wght].ttf", 650)
PLAIN = Font("plain", "fontpkg_inter", "Inter[opsz,wght].ttf", 400)
BOLD = PLAIN._replace(name="bold", weight=650)
ITALIC = PLAIN._replace(name="italic", file="Inter-Italic[opsz,wght].ttf")
FONTS = TITLE, PLAIN, BOLD, ITALIC


@cache
def _face(font: Font) -> hb.Face:
    return hb.Face((files(font.package) / "files" / font.file).read_bytes())


def _axes(font: Font) -> dict[str, float]:
    return {"wght": font.weight, "opsz": 14} | ({"WONK": 0, "SOFT": 0} if font == TITLE else {})


@cache
def _shaper(font: Font) -> hb.Font:
    shaper = hb.Font(_face(font))
    shaper.set_variations(_axes(font))
    return shaper


@lru_cache(maxsize=50_000)
def width_of(text: str, font: Font) -> float:
    """At size 1. What the title font lacks, such as Cyrillic, is set in the bold one."""
    shaper = _shaper(font)
    known = "".join(each for each in text if shaper.get_nominal_glyph(ord(each)))
    if font == TITLE and known != text:
        return sum(width_of(each, TITLE if each in known else BOLD) for each in text)
    buffer = hb.Buffer()
    buffer.add_str(known)
    buffer.guess_segment_properties()
    hb.shape(shaper, buffer)
    advance: float = sum(each.x_advance for each in buffer.glyph_positions or ()) / _face(font).upem
    return advance + _UNKNOWN_WIDTH * (len(text) - len(known))


def embedded(font: Font, letters: set[str]) -> str:
    """The address of the font, with only these letters in it."""
    face, wanted = _face(font), hb.SubsetInput()
    wanted.unicode_set.update(map(ord, letters))
    for axis, value in _axes(font).items():
        wanted.pin_axis_location(face, axis, value)
    # The copyright notice and the licence stay with the font.
    wanted.name_id_set.update((0, 13, 14))
    return "data:font/ttf;base64," + b64encode(hb.subset(face, wanted).blob.data).decode()
