"""Parses part of a YAML value, and reports what is wrong with it in plain words."""

import re
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import cast

from lark import Lark, UnexpectedInput

from interpreter.source.diagnostics import Remedy, Report, Rewrite, changes_of, rewriting
from interpreter.source.nodes import Scalar
from interpreter.source.scalar_edits import in_quotes
from interpreter.syntax.builder import CONSTANTS, DICE, Builder, Misspelt
from interpreter.syntax.mistakes import NO_SENTENCE, ONE_NAME, REMOVE, WRITE, explain, foreign_dice
from interpreter.syntax.rewordings import QUOTED, reworded
from interpreter.syntax.tree import Literal, Name, Tree

LONGEST_EXPRESSION = 5_000
DEEPEST_EXPRESSION = 80
_MOST_MENDED = 8
KEYWORDS = frozenset({"and", "or", "not", "if", "else", "for", "in", "is", "mod", *CONSTANTS})
NAME = r"[^\W\d][\w\u0300-\u036f\u0900-\u0dff\u0e31-\u0e4e]*"


@cache
def _parser() -> Lark:
    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", lexer="basic", start=["value", "statement"], transformer=Builder())


@lru_cache(maxsize=4096)
def _parse(text: str, goal: str) -> Tree:
    # Most values in a catalog are one number or one name.
    if text.isascii() and text.isdigit() and len(text) < 10:
        return Literal(0, len(text), 1, int(text))
    if text.isascii() and text.isidentifier() and text not in KEYWORDS and not DICE.fullmatch(text):
        return Name(0, len(text), 1, text)
    return cast(Tree, _parser().parse(text, start=goal))


def parses(text: str, goal: str = "value") -> bool:
    try:
        _parse(text, goal)
    except (Misspelt, UnexpectedInput):
        return False
    return True


def _mistake_in(text: str, goal: str) -> Misspelt | None:
    try:
        _parse(text, goal)
    except Misspelt as mistake:
        return mistake
    except UnexpectedInput as failure:
        return (
            foreign_dice(text, failure)
            or reworded(text, partial(parses, goal=goal))
            or explain(text, failure)
        )
    return None


def _fully_mended(text: str, goal: str) -> str:
    """The text with its further plain slips mended too, such as a second `&&`. Empty if that fails."""
    for _ in range(_MOST_MENDED):
        mistake = _mistake_in(text, goal)
        if mistake is None:
            return re.sub(rf"({QUOTED})|\s+", lambda found: found[1] or " ", text).strip()
        if mistake.remedy != WRITE:
            break
        (text,) = mistake.mended
    return ""


def _remedy(mistake: Misspelt, scalar: Scalar, text: str, goal: str) -> str:
    """A rewrite is proposed only if it parses."""
    if not mistake.mended:
        return mistake.remedy
    ways = [_fully_mended(each, goal) for each in mistake.mended]
    if not all(ways):
        return "Change that, and check the rest of the expression, which cannot be read either."
    whole = scalar.span_of(len(text) - len(text.lstrip()), len(text.rstrip()))
    return rewriting(mistake.remedy, *ways, old=whole)


def text_literal(text: str) -> str:
    """The expression that gives this text."""
    text = " ".join(text.split())
    return f"‘{text}’" if '"' in text and "'" in text else f"'{text}'" if '"' in text else f'"{text}"'


def _or_as_text(remedy: str, scalar: Scalar, is_whole_value: bool) -> str:
    """YAML takes the first pair of quotes around a whole value, so text there needs a second."""
    if not is_whole_value:
        return Remedy(f"{remedy} If it is text, put it in quotes.", *changes_of(remedy))
    literal = text_literal(scalar.text)
    advice = f"{remedy} If it is text, it needs two pairs of quotes here: `{in_quotes(literal)}`"
    return Remedy(advice, *changes_of(remedy), Rewrite(literal, scalar.span))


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
    if mistake := _mistake_in(text, goal):
        span = scalar.span_of(mistake.start, mistake.end)
        remedy = _remedy(mistake, scalar, text, goal)
        if mistake.remedy in (ONE_NAME, NO_SENTENCE, REMOVE):
            remedy = _or_as_text(remedy, scalar, (start, end, goal) == (0, None, "value"))
        report.error("bad-expression", mistake.message, span, remedy)
        return None
    parsed = _parse(text, goal)
    if parsed.depth > DEEPEST_EXPRESSION:
        message = f"This expression has more than {DEEPEST_EXPRESSION} parts inside one another."
        remedy = "Split it into several formulas, or add a long list up with `sum([…])`."
        report.error("expression-too-large", message, scalar.span, remedy)
        return None
    return parsed


def check_name(name: Scalar, report: Report, in_expressions: bool = True) -> bool:
    """Whether a declared name can be written wherever it will be needed."""
    text = name.text
    if not re.fullmatch(NAME, text):
        mended = re.sub(r"\W+", "_", text).strip("_")
        mended = mended if re.fullmatch(NAME, mended) else "my_" + (mended or "name")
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
