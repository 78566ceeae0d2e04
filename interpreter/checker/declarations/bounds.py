"""A field's `at_least` and `at_most`, as they are declared."""

from interpreter import ir
from interpreter.checker.context import Context
from interpreter.checker.conversions import fitted
from interpreter.checker.declarations.constants import constant
from interpreter.checker.declarations.kinds import Declared
from interpreter.runtime.bounds import OUT_OF_BOUNDS
from interpreter.runtime.types import NUMBER, UNKNOWN, Field
from interpreter.source.nodes import Node, Scalar


def declare_bounds(context: Context, declared: Declared) -> None:
    """Runs once the settings are known, and before any step or default is checked."""
    kind = declared.kind
    for name, spec in declared.fields:
        written = [(key, node) for key, node in spec.pairs() if key.text in ("at_least", "at_most")]
        field = kind.fields.get(name.text)
        if not written or field is None:
            continue
        key = written[0][0]
        if field.derived:
            remedy = "Limit its `value` with `min` or `max` instead."
            message = f"`{key.text}` cannot go with `value`."
            context.report.error("misplaced-key", message, key.span, remedy)
        elif kind.parent and name.text in kind.parent.fields:
            message = f"`{name.text}` comes from `{kind.parent}`, and has its bounds."
            remedy = f"Put `{key.text}` where the field is first declared."
            context.report.error("misplaced-key", message, key.span, remedy)
        else:
            _declare(context, field, written)


def _declare(context: Context, field: Field, written: list[tuple[Scalar, Node]]) -> None:
    for key, node in written:
        if isinstance(node, Scalar) and "self." in node.text:
            remedy = "Write a number or a setting. For a limit that varies, use `min` or `max` in the steps."
            context.report.error("not-fixed", "A bound is the same for every thing.", node.span, remedy)
            continue
        bound = fitted(context, constant(context, field.name, node), NUMBER, node.span).expr
        setattr(field, key.text, bound.value if isinstance(bound, ir.Const) else None)
    key, node = written[-1]
    if field.at_least is not None and field.at_most is not None and field.at_least > field.at_most:
        message = f"No number is at least {field.at_least} and at most {field.at_most}."
        context.report.error(OUT_OF_BOUNDS, message, node.span, "Swap the two bounds, or change one.")
        field.at_least = field.at_most = None

    def check_type() -> None:
        if context.field_types[field]() not in (NUMBER, UNKNOWN):
            message = f"Only a number has bounds, and `{field.name}` is not one."
            context.report.error("wrong-type", message, key.span, f"Take `{key.text}` out.")

    context.unfinished.append(check_type)
