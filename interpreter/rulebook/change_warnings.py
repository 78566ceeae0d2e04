"""Warns of a `change` that may lose more than its writer meant it to."""

import re

from interpreter.rulebook.dotted_paths import Place, short_path
from interpreter.source.diagnostics import Diagnostic, Report
from interpreter.source.nodes import Mapping, Node, Rewritten, Scalar
from interpreter.source.spans import Span


def warn_of_override(place: Place, old: Node, new: Node, span: Span, report: Report) -> None:
    """`old` was written by this same house rule, in this file or in one that it includes."""
    builds_on_it = isinstance(new, Scalar) and re.search(r"\boriginal\b", new.text)
    if not builds_on_it and (old.span.file is not span.file or isinstance(old, Rewritten)):
        message = f"This house rule sets `{'.'.join(short_path(place.path))}` twice, and this one counts."
        notes = (("The other is here.", old.span),)
        report.add(Diagnostic("overridden", message, span, "Keep one of the two.", "warning", notes))


def warn_of_loss(place: Place, old: Mapping, new: Mapping, span: Span, report: Report) -> None:
    lost = [key for key in old.values if key not in new.values and key not in ("name", "text")]
    if lost and new.values and new.values.keys() <= old.values.keys():
        shown = ", ".join(f"`{key}`" for key in lost[:5]) + (" and more" if len(lost) > 5 else "")
        message = f"This replaces all of `{place}`, which loses {shown}."
        remedy = f"To keep the rest, change `{place}.{next(iter(new.values))}`. To lose it, use `remove`."
        report.warn("replaces-whole", message, span, remedy)
