"""The names that a `layout` takes: the book's kinds, entries, words and fields, and colours and icons."""

from interpreter.runtime.icons import COMMON_ICONS
from interpreter.runtime.looks import COLOUR_NAMES
from interpreter.workspace.language.probes import Probe
from interpreter.workspace.language.suggestions import Suggestion, named, of_sort, values

_SECTION_SORTS = {"kinds": "kind", "entries": "entry", "words": "word"}
_FIELD_LISTS = ("show", "details")
_FIELD_KEYS = (*_FIELD_LISTS, "corner", "at", "links", "group", "large", "out_of", "from")


def layout_keys(probe: Probe, path: tuple[str, ...]) -> list[Suggestion]:
    """`path` leads to the mapping, and begins with `layout`."""
    if len(path) == 2 and path[1] in _SECTION_SORTS:
        return named(of_sort(probe.index, _SECTION_SORTS[path[1]]), ": ")
    if path[1:] == ("tokens",):
        return named(of_sort(probe.index, "entry", "kind", "field"), ": ")
    return _fields(probe, path, ": ") if path[-1] in _FIELD_LISTS else []


def layout_values(probe: Probe, path: tuple[str, ...]) -> list[Suggestion]:
    if path[-1] in ("colour", "icon"):
        return values(sorted(COLOUR_NAMES if path[-1] == "colour" else COMMON_ICONS))
    return _fields(probe, path) if path[-1] in _FIELD_KEYS else []


def _fields(probe: Probe, path: tuple[str, ...], suffix: str = "") -> list[Suggestion]:
    rules = probe.index.rules
    if len(path) < 3:
        return []
    if path[1] == "table":
        kind = rules.world[rules.table].kind if rules.world else None
    else:
        entry_kinds = (each.kind for each in rules.entries if each.id == path[2])
        kind = rules.kinds.get(path[2]) if path[1] == "kinds" else next(entry_kinds, None)
    fields = kind.fields.values() if kind else ()
    return named((symbol for field in fields for symbol in probe.index.named(field.span)), suffix)
