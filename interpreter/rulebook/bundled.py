"""Where the bundled rulebooks, the schemas and the manual are."""

from functools import cache
from pathlib import Path

MAIN_FILE = "rulebook.yaml"
HOUSE_RULE_FILE = "house-rule.yaml"
_PACKAGE = Path(__file__).resolve().parent.parent


def _data_folder(name: str) -> Path:
    # A wheel has the data inside the package; a checkout and an editable install have it alongside.
    inside = _PACKAGE / name
    return inside if inside.is_dir() else _PACKAGE.parent / name


@cache
def bundled_root() -> Path:
    return _data_folder("rulebooks")


def manual_folder() -> Path:
    return _data_folder("docs")


def bundled_names() -> list[str]:
    return sorted(path.parent.name for path in bundled_root().glob(f"*/{MAIN_FILE}"))


def bundled_folder(name: str) -> Path | None:
    return bundled_root() / name if name in bundled_names() else None


def schema_path(document: str) -> Path:
    """`document` is `rulebook`, `house-rule` or `scenario`."""
    return _data_folder("schemas") / f"{document}.schema.json"


def is_bundled(path: Path) -> bool:
    return path.is_relative_to(bundled_root())
