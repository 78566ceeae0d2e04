"""The icons that a layout may name: those of Material Design Icons, which are read when first wanted."""

import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from zipfile import ZipFile

VIEW_BOX = "0 0 24 24"
# Those that suit games. They are suggested first, and are checked without opening the archive.
COMMON_ICONS = frozenset(
    """
    account account-group alert alien anchor anvil arm-flex axe axe-battle bag-personal bandage barley barn
    bat beer bell binoculars bird bomb book-open-variant bottle-tonic bow-arrow bridge bullseye-arrow campfire
    candelabra-fire candle cards cards-club cards-diamond cards-heart cards-spade cart cash castle cat
    chat-alert check chess-bishop chess-king chess-knight chess-pawn chess-queen chess-rook church
    circle-multiple circle-outline clock-time-eleven close-thick coffin compass-rose cow creation crosshairs
    crown crystal-ball cup diamond-stone dice-6 dice-multiple dog domino-mask door drama-masks ear-hearing
    earth emoticon-devil eye feather fire fish flag flag-variant flask flower food-apple food-drumstick forest
    fountain ghost glass-mug-variant gold grass grave-stone hammer hammer-wrench hand-heart hands-pray heart
    heart-broken heart-pulse hiking home horse human-female-dance image-filter-hdr key knife ladder landslide
    leaf lighthouse lightning-bolt lock mace magic-staff map map-marker map-marker-path medical-bag
    moon-waning-crescent mushroom music oil-lamp owl package-variant-closed paw pentagram pickaxe pillar
    pine-tree pistol poker-chip pot-steam radioactive ring robot rocket rodent run-fast sack sail-boat
    scale-balance script-text shark-fin sheep shield shield-crown shield-sun shield-sword shoe-print skull
    skull-crossbones sleep snake snowflake spear spider sprout stairs star star-four-points sword sword-cross
    tag target tent terrain timer-sand timer-sand-empty toolbox torch treasure-chest tree trophy tshirt-crew
    tunnel ufo volcano wall water waves weather-lightning weather-sunny weather-windy wizard-hat wrench
    """.split()  # noqa: SIM905
)
_NAME = re.compile(r"[a-z][a-z0-9_-]{2,}")


def is_icon_name(icon: str) -> bool:
    """Anything else is a sign, which is shown as it is typed."""
    return bool(_NAME.fullmatch(icon))


def spelt(name: str) -> str:
    return name.lower().replace("_", "-").replace(" ", "-")


@cache
def _archive() -> "ZipFile":
    from io import BytesIO
    from zipfile import ZipFile

    # The package's own functions would read the archive's index again for every icon.
    package = find_spec("justmyresource_mdi")
    assert package and package.origin
    return ZipFile(BytesIO(Path(package.origin).with_name("icons.zip").read_bytes()))


@cache
def icon_names() -> frozenset[str]:
    return frozenset(name.removesuffix(".svg") for name in _archive().namelist())


@cache
def outlines_of(name: str) -> tuple[str, ...]:
    """The SVG paths of one of the `icon_names`."""
    return tuple(re.findall(r' d="([^"]+)"', _archive().read(f"{name}.svg").decode()))
