"""Parses part of a YAML value, and reports what is wrong with it in plain words."""

import re
from functools import lru_cache

from interpreter.source.diagnostics import Report, rewriting
from interpreter.source.nodes import Scalar
from interpreter.syntax.literals import DICE, KEYWORDS
from interpreter.syntax.simple_forms import simple_tree
from interpreter.syntax.tree import Tree

LONGEST_EXPRESSION = 5_000
DEEPEST_EXPRESSION = 80
NAME = r"[^\W\d][\w\u0300-\u036f\u0900-\u0dff\u0e31-\u0e4e]*"
_NAME = re.compile(NAME)


@lru_cache(maxsize=4096)
def _parse(text: str, goal: str) -> Tree | None:
    if simple := simple_tree(text, goal):
        return simple
    from interpreter.syntax.grammar import tree_of

    return tree_of(text, goal)


def parses(text: str, goal: str = "value") -> bool:
    return _parse(text, goal) is not None


def parse(
    scalar: Scalar, report: Report, start: int = 0, end: int | None = None, goal: str = "value"
) -> Tree | None:
    """The tree of `scalar.text[start:end]`, or None after reporting why there is none.

    `goal` is `value`, or `statement` to allow an assignment too. Offsets in the tree count from the
    start of the scalar.
    """
    text = " " * start + scalar.text[start:end]
    if len(text) - start > LONGEST_EXPRESSION:
        message = f"This expression is longer than {LONGEST_EXPRESSION:,} characters."
        report.error("expression-too-large", message, scalar.span, "Split it into several formulas.")
        return None
    parsed = _parse(text, goal)
    if parsed is None:
        from interpreter.syntax.grammar import syntax_error

        report.add(syntax_error(scalar, text, goal, (start, end, goal) == (0, None, "value")))
        return None
    if parsed.depth > DEEPEST_EXPRESSION:
        message = f"This expression has more than {DEEPEST_EXPRESSION} parts inside one another."
        remedy = "Split it into several formulas, or add a long list up with `sum([…])`."
        report.error("expression-too-large", message, scalar.span, remedy)
        return None
    return parsed


def check_name(name: Scalar, report: Report, in_expressions: bool = True) -> bool:
    """Whether a declared name can be written wherever it will be needed."""
    text = name.text
    if not _NAME.fullmatch(text):
        mended = re.sub(r"\W+", "_", text).strip("_")
        mended = mended if _NAME.fullmatch(mended) else "my_" + (mended or "name")
        problem = "a name is made of letters, digits and `_`, and does not begin with a digit"
        remedy = rewriting("Write `{}`. What players read can go in `name`.", mended, old=text)
    elif in_expressions and DICE.fullmatch(text):
        problem, remedy = "it reads as dice", f"Choose another, such as `{text[0]}_{text[1:]}`."
    elif in_expressions and text in KEYWORDS:
        problem, remedy = "it is a word of the language", f"Choose another, such as `{text}_value`."
    else:
        return True
    report.error("bad-name", f"`{text}` cannot be a name: {problem}.", name.span, remedy)
    return False
