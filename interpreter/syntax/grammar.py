"""Runs the Lark grammar, and puts its failures into plain words."""

import re
from contextlib import suppress
from functools import cache
from importlib.util import cache_from_source
from pathlib import Path
from typing import cast

from lark import Lark, UnexpectedInput

from interpreter.source.diagnostics import Diagnostic, Remedy, Rewrite, changes_of, rewriting
from interpreter.source.nodes import Scalar
from interpreter.source.scalar_edits import in_quotes
from interpreter.syntax.builder import Builder, Misspelt
from interpreter.syntax.literals import text_literal
from interpreter.syntax.mistakes import NO_SENTENCE, ONE_NAME, REMOVE, WRITE, explain, foreign_dice
from interpreter.syntax.rewordings import QUOTED, reworded
from interpreter.syntax.tree import Tree

_GRAMMAR = Path(__file__).with_name("grammar.lark")
_MOST_MENDED = 8


@cache
def _parser() -> Lark:
    return Lark(
        _GRAMMAR.read_text(encoding="utf-8"),
        parser="lalr",
        lexer="basic",
        start=["value", "statement"],
        transformer=Builder(),
        cache=_table_file() or False,
    )


def _table_file() -> str | None:
    """Lark keeps its tables as a pickle, which can run code. So they go where Python's own byte-code goes."""
    with suppress(OSError):
        path = Path(cache_from_source(str(_GRAMMAR))).with_suffix(".tables")
        path.parent.mkdir(parents=True, exist_ok=True)
        return str(path)
    return None


def _parse(text: str, goal: str) -> Tree:
    return cast(Tree, _parser().parse(text, start=goal))


def tree_of(text: str, goal: str) -> Tree | None:
    try:
        return _parse(text, goal)
    except (Misspelt, UnexpectedInput):
        return None


def syntax_error(scalar: Scalar, text: str, goal: str, is_whole_value: bool) -> Diagnostic:
    """Why `text`, a part of the scalar, has no tree."""
    mistake = _mistake_in(text, goal)
    assert mistake
    remedy = _remedy(mistake, scalar, text, goal)
    if mistake.remedy in (ONE_NAME, NO_SENTENCE, REMOVE):
        remedy = _or_as_text(remedy, scalar, is_whole_value)
    return Diagnostic("bad-expression", mistake.message, scalar.span_of(mistake.start, mistake.end), remedy)


def _mistake_in(text: str, goal: str) -> Misspelt | None:
    try:
        _parse(text, goal)
    except Misspelt as mistake:
        return mistake
    except UnexpectedInput as failure:
        return (
            foreign_dice(text, failure)
            or reworded(text, lambda mended: tree_of(mended, goal) is not None)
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


def _or_as_text(remedy: str, scalar: Scalar, is_whole_value: bool) -> str:
    """YAML takes the first pair of quotes around a whole value, so text there needs a second."""
    if not re.search(r"[^\W\d]{3}", scalar.text):
        return remedy
    if not (is_whole_value and scalar.span.file.is_yaml):
        return Remedy(f"{remedy} If it is text, put it in quotes.", *changes_of(remedy))
    literal = text_literal(scalar.text)
    advice = f"{remedy} If it is text, it needs two pairs of quotes here: `{in_quotes(literal)}`"
    return Remedy(advice, *changes_of(remedy), Rewrite(literal, scalar.span))
