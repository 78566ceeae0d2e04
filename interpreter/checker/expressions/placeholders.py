"""Text with `{…}` in it."""

from interpreter import ir
from interpreter.checker.context import Scope
from interpreter.checker.expressions.reader import Reader
from interpreter.runtime.templates import braces_in, plain_template, template_of
from interpreter.runtime.values import Phrase, Template
from interpreter.source.diagnostics import rewriting
from interpreter.source.nodes import Scalar


def template(reader: Reader, start: int, end: int) -> tuple[Template, tuple[ir.Expr, ...]]:
    text = reader.scalar.text
    made, values = template_of(text[start:end]), []
    for found in braces_in(text, start, end) if "{" in text or "}" in text else ():
        if found["lone"]:
            remedy = rewriting(
                "Put a value between `{{` and `}}`, or write `{}` for the brace itself.", found[0] * 2
            )
            span = reader.scalar.span_of(*found.span())
            reader.scope.report.error("bad-placeholder", "This brace has no partner.", span, remedy)
        elif found["hole"] is not None:
            values.append(reader.inner(pure="text").read(*found.span("hole")).expr)
    if not reader.scope.context.sealed and made.source:
        reader.scope.context.rules.templates.setdefault(made.source, (made, reader.scalar.span))
    return made, tuple(values)


def phrase(reader: Reader) -> ir.Expr:
    made, values = template(reader, 0, len(reader.scalar.text.rstrip()))
    return ir.Apply(Phrase, (ir.Const(made), ir.Items(values))) if values else ir.Const(Phrase(made, ()))


def literal_text(scope: Scope, scalar: Scalar) -> ir.Expr:
    if not scope.context.sealed and scalar.text:
        scope.context.rules.templates.setdefault(scalar.text, (plain_template(scalar.text), scalar.span))
    return ir.Const(scalar.text)


def stock_phrase(source: str, *values: ir.Expr) -> ir.Expr:
    """Builds a phrase in our own words, for a rule whose author gave none."""
    return ir.Apply(Phrase, (ir.Const(template_of(source)), ir.Items(values)))
