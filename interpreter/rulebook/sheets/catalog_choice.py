"""Which catalog a sheet is meant for, going by its title or by its headers."""

from collections.abc import Sequence

from interpreter.rulebook import outline
from interpreter.rulebook.sheets.columns import Headers, catalog_kinds, columns_of
from interpreter.rulebook.sheets.names import bare_title, loose
from interpreter.rulebook.sheets.writing import LONGEST_TAB
from interpreter.source.nodes import Node

# Any catalog has these, so they tell nothing about a sheet.
_COMMON_KEYS = {"id", "name", "is", "copies", "holds", "text", None}


def catalog_named(root: Node, title: str) -> str | None:
    """The catalog that a file or a tab is called after, be it by its kind or by its kind's plural."""
    # Downloads are named like `My game - Weapons (2)`.
    bare = bare_title(title)
    for wanted in filter(None, map(loose, (title, bare, bare.rpartition(" - ")[2]))):
        names = {catalog: catalog_names(root, catalog, kind) for catalog, kind in catalog_kinds(root).items()}
        own = [each for each in names if each == title] or [
            each for each in names if wanted in (loose(each), loose(each[:LONGEST_TAB]))
        ]
        if len(found := own or [catalog for catalog in names if wanted in names[catalog]]) == 1:
            return found[0]
    return None


def catalog_names(root: Node, catalog: str, kind: str) -> set[str]:
    declared = [outline.node_at(root, "catalogs", catalog), outline.node_at(root, "kinds", kind)]
    labels = [node.text_of(key) for node in declared if node for key in ("name", "plural")]
    names = {loose(name) for name in (catalog, kind, *labels) if name}
    return names | {name + "s" for name in names} | {name.removesuffix("s") for name in names}


def best_fitting(root: Node, rows: Sequence[Sequence[str]]) -> str | None:
    """The catalog whose fields are named most in one of these rows, if any field is."""

    def known_columns(kind: str) -> tuple[int, int]:
        """A catalog also takes the fields of narrower kinds, so its own settle a tie."""
        headers = Headers(root, kind)
        keys = max((set(map(headers.key_for, row)) - _COMMON_KEYS for row in rows), key=len)
        return len(keys), len(keys.intersection(columns_of(root, kind)))

    scores = {catalog: known_columns(kind) for catalog, kind in catalog_kinds(root).items()}
    return max((each for each in scores if scores[each][0]), key=scores.__getitem__, default=None)
