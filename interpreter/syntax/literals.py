"""How fixed values are spelt in expressions."""

import re

from interpreter.syntax.tree import Dice, Literal

CONSTANTS = {"yes": True, "true": True, "no": False, "false": False, "nothing": None}
KEYWORDS = frozenset({"and", "or", "not", "if", "else", "for", "in", "is", "mod", *CONSTANTS})
# As JSON and spreadsheets write them. A book's own names hide these.
TYPED_CONSTANTS = {
    spelling: value
    for word, value in {"yes": True, "true": True, "no": False, "false": False, "null": None}.items()
    for spelling in (word, word.title(), word.upper())
} | CONSTANTS
DICE = re.compile(r"([0-9]*)[dDwWkK]([0-9]+)(?:k([hl])([0-9]+))?")


def dice_at(start: int, text: str) -> Dice:
    """The tree of a text that `DICE` matches."""
    found, end = DICE.fullmatch(text), start + len(text)
    assert found is not None
    count, sides, which, kept = found.groups()
    keep = None if kept is None else int(kept) * (1 if which == "h" else -1)
    return Dice(start, end, 1, Literal(start, end, 1, int(count)) if count else None, int(sides), keep)


def text_literal(text: str) -> str:
    """The expression that gives this text."""
    text = " ".join(text.split())
    return f"‘{text}’" if '"' in text and "'" in text else f"'{text}'" if '"' in text else f'"{text}"'
