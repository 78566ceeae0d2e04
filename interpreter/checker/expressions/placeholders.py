"""Text with `{…}` in it."""

import re
from typing import Literal

from interpreter import ir
from interpreter.checker.context import Scope
from interpreter.checker.conversions import fitted
from interpreter.checker.expressions.reader import Reader
from interpreter.runtime.plurals import ENGLISH, PLURAL_SPELLING, is_known, miscount
from interpreter.runtime.templates import braces_in, plain_template, template_of, value_length
from interpreter.runtime.types import NUMBER
from interpreter.runtime.values import Phrase, Template
from interpreter.source.diagnostics import rewriting
from interpreter.source.nodes import Scalar

Rolls = Literal["nothing", "tables", "anything"]


def template(
    reader: Reader, start: int, end: int, rolls: Rolls = "nothing"
) -> tuple[Template, tuple[ir.Expr, ...]]:
    """`rolls` says what a placeholder may roll."""
    text = reader.scalar.text
    language = reader.scope.context.root.text_of("language", ENGLISH) if "|" in text else ENGLISH
    made, values = template_of(text[start:end], language), []
    for found in braces_in(text, start, end) if "{" in text or "}" in text else ():
        if found["lone"]:
            remedy = rewriting(
                "Put a value between `{{` and `}}`, or write `{}` for the brace itself.", found[0] * 2
            )
            span = reader.scalar.span_of(*found.span())
            reader.scope.report.error("bad-placeholder", "This brace has no partner.", span, remedy)
        elif found["hole"] is not None:
            values.append(_value(reader, found, language, rolls))
    if not reader.scope.context.sealed and made.source:
        reader.scope.context.rules.templates.setdefault(made.source, (made, reader.scalar.span))
    return made, tuple(values)


def _value(reader: Reader, found: re.Match[str], language: str, rolls: Rolls) -> ir.Expr:
    start, end = found.span("hole")
    bar = start + value_length(found["hole"])
    name = found["hole"].partition("[")[0].strip()
    may_roll = rolls == "anything" or (rolls == "tables" and reader.scope.names_table(name))
    value = reader.inner(pure="" if may_roll else "text").read(start, bar)
    if bar == end:
        return value.expr
    context, span = reader.scope.context, reader.scalar.span_of(*found.span())
    if not is_known(language) and (written := context.root.get("language")):
        message = f"The plurals of the language `{language}` are not known."
        context.report.error(
            "bad-placeholder", message, written.span, "Give its code, such as `pl` or `pt-BR`."
        )
    elif trouble := miscount(reader.scalar.text.count("|", bar, end), language):
        advice = " If the book is not in English, say so at its top, as in `language: pl`."
        remedy = PLURAL_SPELLING + advice * (language == ENGLISH)
        context.report.error("bad-placeholder", trouble, span, remedy)
    return fitted(context, value, NUMBER, reader.scalar.span_of(start, bar)).expr


def phrase(reader: Reader, steps: ir.Steps | None = None) -> ir.Expr:
    """With `steps`, the text may name tables. They are rolled there, even in a game that words no text."""
    made, values = template(
        reader, 0, len(reader.scalar.text.rstrip()), "nothing" if steps is None else "tables"
    )
    if steps is not None:
        values = tuple(
            ir.kept(each, steps) if isinstance(each, ir.Call) and not each.rule.pure else each
            for each in values
        )
    return ir.Apply(Phrase, (ir.Const(made), ir.Items(values))) if values else ir.Const(Phrase(made, ()))


def literal_text(scope: Scope, scalar: Scalar) -> ir.Expr:
    if not scope.context.sealed and scalar.text:
        scope.context.rules.templates.setdefault(scalar.text, (plain_template(scalar.text), scalar.span))
    return ir.Const(scalar.text)


def stock_phrase(source: str, *values: ir.Expr) -> ir.Expr:
    """Builds a phrase in our own words, for a rule whose author gave none."""
    return ir.Apply(Phrase, (ir.Const(template_of(source)), ir.Items(values)))
