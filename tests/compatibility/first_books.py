"""Digests of a merged book's sections. `first-books.yaml` has those that the first release's loader gave."""

import hashlib
import json

NO_RULES = ("include",)
# The checker reads these by name. Elsewhere the order is that of hooks, menus, fields or entries.
UNORDERED = ("formulas", "procedures", "phases")
ORDERED = ("fields", "entries", "needs", "choose", "of", "actions", "triggers", "modifiers")


def _spelt_alike(part, key, is_ordered):
    if isinstance(part, list):
        return [_spelt_alike(each, "", False) for each in part]
    if not isinstance(part, dict):
        return part
    if key == "fields":
        # A field with only a type or a default may be written short.
        part = {name: _short(field) for name, field in part.items()}
    pairs = [[name, _spelt_alike(value, name, name in ORDERED)] for name, value in part.items()]
    return pairs if is_ordered else sorted(pairs, key=lambda pair: pair[0])


def _short(field):
    is_short = isinstance(field, dict) and list(field) in (["type"], ["default"])
    return next(iter(field.values())) if is_short else field


def digests(book):
    texts = {
        name: json.dumps(_spelt_alike(section, name, name not in UNORDERED))
        for name, section in sorted(book.items())
        if name not in NO_RULES
    }
    return {name: hashlib.sha256(text.encode()).hexdigest()[:16] for name, text in texts.items()}
