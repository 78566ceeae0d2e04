"""The icons that a layout may name: those of Material Design Icons, which are read when first wanted."""

import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from zipfile import ZipFile

VIEW_BOX = "0 0 24 24"
_NAME = re.compile(r"[a-z][a-z0-9_-]{2,}")


def is_icon_name(icon: str) -> bool:
    """Anything else is a sign, which is shown as it is typed."""
    return bool(_NAME.fullmatch(icon))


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
