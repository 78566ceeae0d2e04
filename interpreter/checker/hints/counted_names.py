"""Explains a count beside an entry's name, as in `2 guard`, where each thing must be named by itself."""

import re

from interpreter.checker.context import Scope
from interpreter.source.diagnostics import Edit, closest, editing
from interpreter.source.nodes import Node, Scalar

_COUNT, _NAME = r"(?P<count>[1-9][0-9]?)", r"(?P<name>[^\W\d]\w*)"
_FORMS = (rf"{_COUNT}(?: ?[x×*])? +{_NAME}", rf"{_NAME}(?: +[x×*]? ?| ?\(){_COUNT}\)?")
_MOST_WRITTEN_OUT = 6


def refuse_counted_names(scope: Scope, value: Node, is_list: bool) -> bool:
    """`value` should be a thing or a list of them, which no name with a count ever is."""
    counted = [
        (item, *found)
        for item in value.listed()
        if isinstance(item, Scalar) and not item.text.isidentifier() and (found := _counted(scope, item.text))
    ]
    for item, name, count in counted:
        names = ", ".join([name] * count)
        if not is_list:
            remedy = f"There is room for only one here. Write `{name}`."
        elif count <= _MOST_WRITTEN_OUT and item.span.text == item.text and value.span.text.startswith("["):
            remedy = editing(f"List `{name}` once for each: `{names}`.", Edit(item.span, names))
        else:
            remedy = f"List `{name}` once for each, as in `[{name}, {name}]`."
        scope.report.error("bad-expression", "A name takes no count beside it.", item.span, remedy)
    return bool(counted)


def _counted(scope: Scope, text: str) -> tuple[str, int] | None:
    """The entry that is meant, though it be in the plural or misspelt, and how many."""
    found = next(filter(None, (re.fullmatch(each, text) for each in _FORMS)), None)
    # `guard(2)` may be a call.
    if found is None or found["name"] in scope.context.routines:
        return None
    entries = scope.context.rules.entry_ids
    name = found["name"] if found["name"] in entries else closest(found["name"], sorted(entries))
    return (name, int(found["count"])) if name else None
