"""Guesses what the author of a malformed expression meant."""

import re

from lark import UnexpectedInput, UnexpectedToken

from interpreter.syntax.builder import Misspelt

_OTHER_SPELLINGS = {
    "&&": "and", "||": "or", "=>": ">=", "=<": "<=", "<>": "!=", "===": "==", "&": "and", "|": "or",
    "%": "mod", "!": "not",
}  # fmt: skip
_WORDS = {"AND": "and", "OR": "or", "NOT": "not", "And": "and", "Or": "or", "x": "*", "equals": "=="}
_CLOSERS = {"(": ")", "[": "]"}


def explain(text: str, failure: UnexpectedInput) -> Misspelt:
    if not isinstance(failure, UnexpectedToken):
        start = failure.pos_in_stream or 0
        return _other_spelling(text, start) or _strange_character(text, start)
    if failure.token.type == "$END":
        return _cut_short(text, failure)
    start, end = failure.token.start_pos or 0, failure.token.end_pos or 0
    return _other_spelling(text, start) or Misspelt(*_out_of_place(text, start, end, failure), start, end)


def _rewritten(text: str, start: int, end: int, replacement: str) -> str:
    return f"Write `{' '.join((text[:start] + replacement + text[end:]).split())}`."


def _other_spelling(text: str, at: int) -> Misspelt | None:
    if text[at] == "!" and re.search(r"[dD]\d+$", text[:at]):
        remedy = "Write it like `sum(roll(3, d6, explode = face == 6))`."
        return Misspelt("Exploding dice are not written with `!`.", remedy, at, at + 1)
    for wrong, right in _OTHER_SPELLINGS.items():
        for start in range(max(0, at - len(wrong) + 1), at + 1):
            if text.startswith(wrong, start):
                end = start + len(wrong)
                remedy = _rewritten(text, start, end, f" {right} ")
                return Misspelt(f"The language writes `{right}`, not `{wrong}`.", remedy, start, end)
    return None


def _strange_character(text: str, at: int) -> Misspelt:
    character = text[at]
    if character in "\"'“”„‘’":
        message, remedy = "This quote is never closed.", "Put the same quote at the end of the text."
    elif character in "{}":
        message = "Braces belong only inside text."
        remedy = f"Write `{text.replace('{', '').replace('}', '').strip()}`."
    elif character == "?":
        message, remedy = "An expression has no `?`.", "To choose, write it like `2 if far else 1`."
    else:
        shown = character if character.isprintable() else f"U+{ord(character):04X}"
        message, remedy = f"`{shown}` has no meaning in an expression.", "Remove it, or put text in quotes."
    return Misspelt(message, remedy, at, at + 1)


def _cut_short(text: str, failure: UnexpectedToken) -> Misspelt:
    end = len(text.rstrip())
    if not text.strip():
        remedy = "Write a number, a name or a formula."
        return Misspelt("A value is missing here.", remedy, len(text), len(text))
    opened = []
    for found in re.finditer(r"\"[^\"]*\"|'[^']*'|[][()]", text):
        if found[0] in _CLOSERS:
            opened.append(found.start())
        elif found[0] in ")]" and opened:
            opened.pop()
    last = text.split()[-1]
    if opened:
        at = opened[-1]
        return Misspelt(f"This `{text[at]}` is never closed.", f"Add `{_CLOSERS[text[at]]}`.", at, at + 1)
    if "ELSE" in failure.expected:
        remedy = "Write it like `2 if far else 0`. To run a step only sometimes, use `if:` with `then:`."
        return Misspelt("This `if` has no `else`.", remedy, end - len(last), end)
    message = f"The expression stops short after `{last}`."
    return Misspelt(message, "Add what should follow.", end - len(last), end)


def _out_of_place(text: str, start: int, end: int, failure: UnexpectedToken) -> tuple[str, str]:
    word, sort, before = text[start:end], failure.token.type, text[:start].rstrip()
    if word == "=":
        if not before:
            return "An expression does not begin with `=`.", _rewritten(text, start, end, "")
        return "To compare two values, write `==`.", _rewritten(text, start, end, "==")
    if word in _WORDS and "AND" in failure.expected:
        right = _WORDS[word]
        return f"The language writes `{right}`, not `{word}`.", _rewritten(text, start, end, right)
    if word == "," and before[-1:].isdigit() and text[end : end + 1].isdigit():
        return "A decimal number takes a point, and a list takes brackets.", _rewritten(text, start, end, ".")
    if word == ",":
        return "A comma belongs only in a list or a call.", "Put a list in brackets, as in `[1, 2]`."
    if sort == "COMPARE" and re.search(r"[<>]|==", before):
        return "One comparison cannot follow another.", "Join two with `and`, as in `1 < x and x < 5`."
    if word in ")]":
        remedy = "Check the brackets and what is between them."
        return f"This `{word}` comes too early, or closes nothing.", remedy
    if sort == "CHANGE":
        remedy = "Put it on its own line under `do`."
        return f"`{word}` changes something, so it can only be a step of its own.", remedy
    if sort in ("NAME", "NUMBER", "DICE", "TEXT") and before:
        previous = re.findall(r"\w+|\S", before)[-1]
        if len(text.split()) > 3 and re.fullmatch(r"[\w\s.]*", text):
            remedy = "Write it with names and signs, as in `actor.life >= 3`, or put text in quotes."
            return "This is a sentence, which rules cannot work out.", remedy
        if previous.isidentifier() and sort == "NAME":
            words = re.match(r"\w+(?: +\w+)*", text[start:])
            joined = "_".join([previous, *(words[0] if words else word).split()])
            remedy = f"If it is one name, write `{joined}`. Otherwise add an operator, or put text in quotes."
        else:
            remedy = "Put an operator such as `+` or `*` between them."
        return f"`{word}` follows `{previous}` with nothing between them.", remedy
    return f"`{word}` cannot stand here.", "Check for a missing value before it, or an operator too many."
