"""Tests the values that go into a field with bounds. A field without any gets no test.

A first value is tested at once. A step may overshoot if its rule mends that before it ends, as in
`life -= 3` followed by `life = max(0, life)`, so a rule gathers its breaches and tests them at its end.
"""

from collections.abc import Sequence

from interpreter import ir
from interpreter.checker.context import Context, Results, Scope
from interpreter.checker.expressions.access import Place
from interpreter.ir.nodes import Steps
from interpreter.runtime import bounds
from interpreter.runtime.limits import Fault
from interpreter.runtime.types import NUMBER, Field, Kind
from interpreter.source.spans import Span


def _has_bounds(context: Context, fields: Sequence[Field]) -> bool:
    return any(
        (each.at_least is not None or each.at_most is not None) and context.field_types[each]() is NUMBER
        for each in fields
    )


def first_value(context: Context, kind: Kind, name: str, value: ir.Expr, span: Span) -> ir.Expr:
    """`value`, written at `span`, as what the field `name` starts with. A fixed one is tested now."""
    field = kind.fields.get(name)
    if field is None or not _has_bounds(context, [field]):
        return value
    if not isinstance(value, ir.Const):
        return ir.Apply(bounds.first_value, (ir.Const(field), value, ir.Const(span)), span)
    try:
        bounds.first_value(field, value.value, span)
    except Fault as fault:
        context.report.error(fault.code, fault.message, span, fault.remedy, [("the field", field.span)])
    return value


def after_change(scope: Scope, place: Place, value: ir.Expr, span: Span) -> Steps:
    """What follows a step that stores `value` in a settled place."""
    if not _has_bounds(scope.context, place.fields):
        return []
    breaches = scope.results.breaches = scope.results.breaches or ir.Var()
    arguments = (breaches, place.owner, place.field(), value, ir.Const(span))
    return [ir.Set(breaches, ir.Apply(bounds.after_change, arguments, span))]


def tested_on_leaving(steps: Steps, results: Results) -> Steps:
    """The steps of a whole rule, with a test of its breaches on every way out."""
    breaches = results.breaches
    if breaches is None:
        return steps

    def test() -> ir.Stmt:
        return ir.If(breaches, [ir.Do(ir.Apply(bounds.refuse_breaches, (breaches,), None, "world"))])

    def tested(inner: Steps) -> Steps:
        rewritten: Steps = []
        for step in inner:
            if isinstance(step, ir.Return):
                rewritten.append(test())
            elif isinstance(step, ir.If):
                step.then, step.otherwise = tested(step.then), tested(step.otherwise)
            elif isinstance(step, ir.Loop | ir.Each):
                step.body = tested(step.body)
            rewritten.append(step)
        return rewritten

    ends_itself = bool(steps) and isinstance(steps[-1], ir.Return)
    return [ir.Set(breaches, ir.Const(())), *tested(steps), *([] if ends_itself else [test()])]
