"""What to print, and on what. All lengths are in millimetres."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from interpreter.source.diagnostics import RulebrewError


class Size(NamedTuple):
    width: float
    height: float


PAPERS = {"a4": Size(210, 297), "letter": Size(215.9, 279.4)}
CARD_SIZES = {
    "poker": Size(63.5, 88.9),
    "bridge": Size(57.15, 88.9),
    "euro": Size(59, 92),
    "mini": Size(44, 68),
    "tarot": Size(70, 120),
    "square": Size(70, 70),
    "large": Size(88.9, 127),
}
BLEED = 3
# Few printers reach closer to the edge of the paper.
MARGIN = 6
MOST_CARDS = 2_000
MOST_TOKENS = 2_000
MOST_SHEETS = 200
MOST_TILES = 64
_SIDES = 40, 190
_OWN_SIZE = re.compile(r"\s*(\d{1,4}(?:[.,]\d+)?)\s*[x×]\s*(\d{1,4}(?:[.,]\d+)?)\s*(?:mm)?\s*")


class CannotPrint(RulebrewError):
    """The order does not suit the book, or is past a limit."""


@dataclass(frozen=True)
class Order:
    """`whole` is all that the game needs, with its rules. `changed` keeps only what house rules change."""

    catalogs: tuple[str, ...] = ()
    card: Size = CARD_SIZES["poker"]
    paper: Size = PAPERS["a4"]
    for_players: bool = False
    tokens: bool = False
    board: bool = False
    sheets: bool = False
    whole: bool = False
    changed: bool = False
    backs: bool = False
    bleed: bool = False
    saves_ink: bool = False

    @property
    def is_empty(self) -> bool:
        return not (self.catalogs or self.tokens or self.board or self.sheets or self.whole or self.changed)


def card_size(written: str) -> Size:
    """A usual size by its name, or one such as `60x90`."""
    name = written.strip().lower()
    if name in CARD_SIZES:
        return CARD_SIZES[name]
    least, most = _SIDES
    if found := _OWN_SIZE.fullmatch(name):
        size = Size(*(float(each.replace(",", ".")) for each in found.groups()))
        if least <= min(size) and max(size) <= most:
            return size
    raise CannotPrint(
        f"A card's size is one of {', '.join(CARD_SIZES)}, "
        f"or else its width and height from {least} to {most} millimetres, as in 60x90."
    )
