"""Where the bundled rulebooks and the schemas are."""

from pathlib import Path

MAIN_FILE = "rulebook.yaml"
HOUSE_RULE_FILE = "house-rule.yaml"
_PACKAGE = Path(__file__).resolve().parent.parent


def _data_folder(name: str) -> Path:
    # A wheel has the data inside the package; a checkout and an editable install have it alongside.
    inside = _PACKAGE / name
    return inside if inside.is_dir() else _PACKAGE.parent / name


def bundled_names() -> list[str]:
    return sorted(path.parent.name for path in _data_folder("rulebooks").glob(f"*/{MAIN_FILE}"))


def bundled_folder(name: str) -> Path | None:
    return _data_folder("rulebooks") / name if name in bundled_names() else None


def schema_path(document: str) -> Path:
    """`document` is `rulebook`, `house-rule` or `scenario`."""
    return _data_folder("schemas") / f"{document}.schema.json"
