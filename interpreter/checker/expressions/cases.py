"""A value written as cases, of which the first that fits wins."""

import re

from interpreter import ir
from interpreter.checker.context import WRONG, Scope, Typed
from interpreter.checker.conversions import fitted
from interpreter.checker.expressions.reader import Reader
from interpreter.runtime.types import TRUTH, UNKNOWN, Type, common, wording
from interpreter.source.diagnostics import rewriting
from interpreter.source.nodes import Mapping, Node, Scalar, Sequence

# Each case nests the compiled code one level deeper.
MOST_CASES = 40
_WHEN = re.compile(r"when(?:\s+|(?=\())")
_OTHER_WORDS = {"if": "when", "elif": "when", "when": "when", "else": "otherwise", "otherwise": "otherwise"}
_FORM = "Begin each line with a dash, as in `- when face >= 4: hit`, and end with `- otherwise: miss`."


def check(scope: Scope, node: Sequence, hint: Type | None, reader_of: type[Reader]) -> Typed:
    """Checks a list of `when CONDITION: VALUE` lines that ends with `otherwise: VALUE`."""
    lines = _lines(scope, node)
    if lines is None:
        return WRONG
    cases: list[tuple[ir.Expr, ir.Expr]] = []
    result: Type | None = None
    for key, written in lines:
        reader = reader_of(scope, key)
        test: ir.Expr = ir.YES
        if when := _WHEN.match(key.text):
            condition = reader.read(when.end(), hint=TRUTH)
            test = fitted(scope.context, condition, TRUTH, key.span_of(when.end(), len(key.text))).expr
        value = reader.original(written, hint or result)
        shared = common(result or value.type, value.type)
        if result is not None and shared is None:
            message = f"This is {wording(value.type)}, but the cases above give {wording(result)}."
            scope.report.error("wrong-type", message, written.span, "Make all the values alike.")
        result = shared or UNKNOWN
        point = scope.context.point("branch", "then" if when else "else", scope.path, written.span)
        cases.append((test, ir.Reach(point, value.expr)))
    made = cases.pop()[1]
    for test, then in reversed(cases):
        made = ir.Cond(test, then, made)
    return Typed(made, result or UNKNOWN)


def _lines(scope: Scope, node: Sequence) -> list[tuple[Scalar, Node]] | None:
    """Each case's key and value, or None after reporting the first line that is no case."""
    lines: list[tuple[Scalar, Node]] = []
    for item in node.items:
        pairs = list(item.pairs()) if isinstance(item, Mapping) else []
        if len(pairs) != 1:
            scope.report.error("bad-case", "This is not one case.", item.span, _FORM)
            return None
        key, value = pairs[0]
        if lines and lines[-1][0].text == "otherwise":
            remedy = "Put `otherwise` last."
            scope.report.error("bad-case", "No case can follow `otherwise`.", key.span, remedy)
            return None
        if key.text != "otherwise" and not _WHEN.match(key.text):
            word, _, rest = key.text.partition(" ")
            meant, remedy = _OTHER_WORDS.get(word.lower()), _FORM
            if meant == ("when" if rest else "otherwise"):
                remedy = rewriting("Write `{}`.", meant, old=key.span_of(0, len(word)))
            message = "A case begins with `when` and its condition, or is `otherwise`."
            scope.report.error("bad-case", message, key.span, remedy)
            return None
        lines.append((key, value))
    if len(lines) > MOST_CASES:
        remedy = "Use a lookup, or let `otherwise` call a formula with the rest."
        scope.report.error("bad-case", f"There are more than {MOST_CASES} cases here.", node.span, remedy)
        return None
    if lines[-1][0].text != "otherwise":
        remedy = "Add a last line such as `- otherwise: 0`."
        scope.report.error("bad-case", "Nothing says what holds if no case fits.", lines[-1][0].span, remedy)
        return None
    return lines
