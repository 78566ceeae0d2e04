"""Parses part of a YAML value, and reports what is wrong with it in plain words."""

import re
from collections.abc import Callable
from functools import lru_cache

from interpreter.source.diagnostics import Report, rewriting
from interpreter.source.nodes import Scalar
from interpreter.syntax.literals import DICE, KEYWORDS
from interpreter.syntax.simple_forms import SIGN_AFTER_WORD, simple_tree
from interpreter.syntax.tree import Dice, ModifiedDice, Tree

LONGEST_EXPRESSION = 5_000
DEEPEST_EXPRESSION = 80
NAME = r"[^\W\d][\w\u0300-\u036f\u0900-\u0dff\u0e31-\u0e4e]*"
_NAME = re.compile(NAME)
_SIGNS_OUTSIDE_DICE = {"<": "＜", ">": "＞", "<=": "≤ ", ">=": "≥ "}


@lru_cache(maxsize=4096)
def _parse(text: str, goal: str) -> Tree | None:
    if simple := simple_tree(text, goal):
        return simple
    from interpreter.syntax.grammar import tree_of

    return tree_of(text, goal)


def parses(text: str, goal: str = "value") -> bool:
    return _parse(text, goal) is not None


def parse(
    scalar: Scalar,
    report: Report,
    start: int = 0,
    end: int | None = None,
    goal: str = "value",
    is_name: Callable[[str], bool] | None = None,
) -> Tree | None:
    """The tree of `scalar.text[start:end]`, or None after reporting why there is none.

    `goal` is `value`, or `statement` to allow an assignment too. Offsets in the tree count from the
    start of the scalar. `is_name` tells the declared names, which hide dice that are spelt like them.
    """
    text = " " * start + scalar.text[start:end] if start or end is not None else scalar.text
    if len(text) - start > LONGEST_EXPRESSION:
        message = f"This expression is longer than {LONGEST_EXPRESSION:,} characters."
        report.error("expression-too-large", message, scalar.span, "Split it into several formulas.")
        return None
    if is_name and ("<" in text or ">" in text) and SIGN_AFTER_WORD.search(text):
        text = _with_names_kept(text, is_name)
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


def _with_names_kept(text: str, is_name: Callable[[str], bool]) -> str:
    """Respells the sign in `d6ro<3`, in as many characters, if that compares a name and is no dice."""

    def respelt(found: re.Match[str]) -> str:
        is_declared = is_name(found[1]) or f"for {found[1]} " in text
        return found[1] + _SIGNS_OUTSIDE_DICE[found[2]] if is_declared else found[0]

    return re.sub(r"(?i)\b([dwk][0-9f]\w*)(?<=ro|rr|cs)([<>]=?)", respelt, text)


def name_as_dice(name: str, start: int, end: int) -> Tree | None:
    """The dice that an undeclared name spells, such as `dF` or `d20kh`."""
    is_dice = name[0] in "dDwWkK" and isinstance(_parse("1" + name, "value"), ModifiedDice | Dice)
    return ModifiedDice(start, end, 1, None, name) if is_dice else None


@lru_cache(maxsize=4096)
def _is_sound_name(text: str) -> bool:
    return bool(_NAME.fullmatch(text)) and not DICE.fullmatch(text) and text not in KEYWORDS


def check_name(name: Scalar, report: Report, in_expressions: bool = True) -> bool:
    """Whether a declared name can be written wherever it will be needed."""
    text = name.text
    if _is_sound_name(text):
        return True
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
