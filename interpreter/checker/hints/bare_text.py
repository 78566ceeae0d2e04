"""Sentences in the rows of a lookup, where an expression is read."""

import re

from interpreter.checker.context import Context
from interpreter.source.diagnostics import Edit, closest, editing
from interpreter.source.nodes import Node, Scalar
from interpreter.source.scalar_edits import in_quotes, splice
from interpreter.syntax.literals import TYPED_CONSTANTS, text_literal
from interpreter.syntax.parser import parses


def report_bare_text(context: Context, values: list[Node]) -> list[Node]:
    """Reports, in one message, the values that were meant as text, and returns them."""
    scalars = [each for each in values if isinstance(each, Scalar) and _may_be_text(context, each.text)]
    if not any(each.quoted or each.text[0].isupper() or len(each.text.split()) > 2 for each in scalars):
        return []
    first = scalars[0]
    message = "A lookup's value is an expression, so text in it needs quotes of its own."
    advice = (
        "To roll on these rows, move them from `lookups` to `tables`, under `rows`, where sentences need no "
        f"quotes. Or give each text two pairs of quotes: `{in_quotes(text_literal(first.text))}`"
    )
    here = {each.span: each.text for each in scalars if each.span.file is first.span.file}
    edits = (Edit(*splice(span, text_literal(text))) for span, text in here.items())
    context.report.error("bad-expression", message, first.span, editing(advice, *edits))
    return list(scalars)


def _may_be_text(context: Context, text: str) -> bool:
    if text.isidentifier():
        is_known = text in TYPED_CONSTANTS or text in context.meanings
        return text[0].isupper() and not is_known and not closest(text, context.meanings)
    has_signs = re.search(r"[=<>*\[\]_]|\w\(", text)
    return bool(re.search(r"[^\W\d]{2}", text)) and not has_signs and not parses(text)
