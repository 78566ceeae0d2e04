"""Reads the commonest short expressions, which Lark would take ten times as long over.

An operand here is a number, a roll, a name with its fields, or a call or a list with such values. A simple
form is one operand, or two with an operator between them, with or without `not`; `and` and `or` may join
several. All else, and every mistake, is left to the grammar.
"""

import re

from interpreter.syntax.literals import CONSTANTS, DICE, KEYWORDS, dice_at
from interpreter.syntax.tree import Assignment, Binary, Call, Items, Literal, Member, Name, Tree, Unary

_MOST_JOINED = 8
_WORD = re.compile(r"[\w.]+", re.ASCII)
_WORDS = r"(?:[\w.]+(?:, [\w.]+)*)?"
_OPERAND = rf"[\w.]+(?:\({_WORDS}\))?|\[{_WORDS}\]"
_FORM = re.compile(
    rf" *(?P<not>not )?(?P<left>{_OPERAND})"
    rf"(?: (?:(?P<operator>[=!<>]=|[-+*/<>]|i[sn])|(?P<assigns>[-+]?=)) (?P<right>{_OPERAND}))?",
    re.ASCII,
)


def simple_tree(text: str, goal: str) -> Tree | None:
    """The tree that the grammar would give, or None if only the grammar can tell."""
    if text.count(" or ") + text.count(" and ") > _MOST_JOINED:
        return None
    for word in ("or", "and"):
        if f" {word} " in text:
            before, _, after = text.rpartition(f" {word} ")
            left, right = simple_tree(before, "value"), simple_tree(after.rjust(len(text)), "value")
            return _joined(Binary, word, left, right)
    found = _FORM.fullmatch(text)
    if not found or (found["assigns"] and (found["not"] or goal != "statement")):
        return None
    part = _operand(text, *found.span("left"))
    if found["right"]:
        form, operator = Assignment if found["assigns"] else Binary, found["assigns"] or found["operator"]
        part = _joined(form, operator, part, _operand(text, *found.span("right")))
    if part and found["not"]:
        return Unary(found.start("not"), part.end, part.depth + 1, "not", part)
    return part


def _joined(
    form: type[Binary | Assignment], operator: str, left: Tree | None, right: Tree | None
) -> Tree | None:
    if not (left and right):
        return None
    return form(left.start, right.end, 1 + max(left.depth, right.depth), operator, left, right)


def _operand(text: str, start: int, end: int) -> Tree | None:
    words = []
    for found in _WORD.finditer(text, start, end):
        if not (word := _word(found.start(), found[0])):
            return None
        words.append(word)
    if text[end - 1] not in ")]":
        return words[0]
    depth = 1 + max([each.depth for each in words], default=0)
    return (
        Items(start, end, depth, words)
        if text[start] == "["
        else Call(start, end, depth, words[0], words[1:])
    )


def _word(start: int, word: str) -> Tree | None:
    if word in CONSTANTS:
        return Literal(start, start + len(word), 1, CONSTANTS[word])
    if len(word) < 10 and word.isdigit():
        return Literal(start, start + len(word), 1, int(word))
    if len(word) < 10 and DICE.fullmatch(word):
        return dice_at(start, word)
    if not all(map(_is_plain_name, names := word.split("."))):
        return None
    part: Tree = Name(start, start + len(names[0]), 1, names[0])
    for name in names[1:]:
        field = Name(part.end + 1, part.end + 1 + len(name), 1, name)
        part = Member(start, field.end, part.depth + 1, part, field)
    return part


def _is_plain_name(text: str) -> bool:
    return text.isidentifier() and text not in KEYWORDS and not DICE.fullmatch(text)
