"""Text with `{…}` in it."""

import re
from typing import TYPE_CHECKING

from interpreter.checker import ir
from interpreter.checker.context import Scope
from interpreter.runtime.values import Phrase, Template, plain_template
from interpreter.source.nodes import Scalar

if TYPE_CHECKING:
    from interpreter.checker.expressions import Reader

_BRACES = re.compile(r"\{\{|\}\}|\{[^{}]*\}|[{}]")


def template(reader: "Reader", start: int, end: int) -> tuple[Template, tuple[ir.Expr, ...]]:
    text, inner = reader.scalar.text, reader.inner(pure="text")
    parts, holes, values, at = [""], [], [], start
    for found in _BRACES.finditer(text, start, end):
        parts[-1] += text[at : found.start()]
        at = found.end()
        if found[0] in ("{{", "}}"):
            parts[-1] += found[0][0]
        elif len(found[0]) == 1:
            remedy = f"Put a value between `{{` and `}}`, or write `{found[0] * 2}` for the brace itself."
            span = reader.scalar.span_of(found.start(), at)
            reader.scope.report.error("bad-placeholder", "This brace has no partner.", span, remedy)
        else:
            holes.append(found[0][1:-1].strip())
            values.append(inner.read(found.start() + 1, at - 1).expr)
            parts.append("")
    parts[-1] += text[at:end]
    made = Template(text[start:end], tuple(parts), tuple(holes))
    if not reader.scope.context.sealed and made.source:
        reader.scope.context.rules.templates.setdefault(made.source, (made, reader.scalar.span))
    return made, tuple(values)


def phrase(reader: "Reader") -> ir.Expr:
    made, values = template(reader, 0, len(reader.scalar.text.rstrip()))
    return ir.Apply(Phrase, (ir.Const(made), ir.Items(values))) if values else ir.Const(Phrase(made, ()))


def literal_text(scope: Scope, scalar: Scalar) -> ir.Expr:
    if not scope.context.sealed and scalar.text:
        scope.context.rules.templates.setdefault(scalar.text, (plain_template(scalar.text), scalar.span))
    return ir.Const(scalar.text)


def stock_phrase(source: str, *values: ir.Expr) -> ir.Expr:
    """Wording of our own, for a rule whose author gave none."""
    pieces = re.split(r"\{(\w+)\}", source)
    return ir.Apply(
        Phrase, (ir.Const(Template(source, tuple(pieces[::2]), tuple(pieces[1::2]))), ir.Items(values))
    )
