"""Guesses what the author of a malformed expression meant."""

import re

from lark import UnexpectedInput, UnexpectedToken

from interpreter.syntax.builder import Misspelt
from interpreter.syntax.dice_notations import foreign_notation
from interpreter.syntax.literals import DICE

WRITE = "Write `{}`."
# Remedies for words that may have been meant as text. The parser adds how text is written in that place.
ONE_NAME = "If it is one name, write `{}`. Otherwise add an operator."
REMOVE = "Take it out, or use one of the signs `+`, `-`, `*` and `/`."
NO_SENTENCE = "Write it with names and signs, as in `actor.life >= 3`."
_OTHER_SPELLINGS = {
    "&&": "and", "||": "or", "=>": ">=", "=<": "<=", "<>": "!=", "===": "==", "!==": "!=",
    "&": "and", "|": "or", "%": "mod", "!": "not",
}  # fmt: skip
_WORDS = {"AND": "and", "OR": "or", "NOT": "not", "And": "and", "Or": "or", "x": "*", "equals": "=="}
_CLOSERS = {"(": ")", "[": "]"}


def explain(text: str, failure: UnexpectedInput) -> Misspelt:
    """The mistake at the place where the parser stopped."""
    if not isinstance(failure, UnexpectedToken):
        start = failure.pos_in_stream or 0
        return _other_spelling(text, start) or _strange_character(text, start)
    if failure.token.type == "$END":
        return _cut_short(text, failure)
    start, end = failure.token.start_pos or 0, failure.token.end_pos or 0
    return (
        _other_spelling(text, start)
        or _mendable(text, start, end, failure)
        or Misspelt(*_out_of_place(text, start, end, failure), start, end)
    )


def foreign_dice(text: str, failure: UnexpectedInput) -> Misspelt | None:
    """The mistake, if the parser stopped inside another roller's notation."""
    notation = foreign_notation(text, failure.pos_in_stream or 0)
    if notation is None:
        return None
    start, end, message, advice, equivalents = notation
    return Misspelt(message, advice, start, end, *(text[:start] + each + text[end:] for each in equivalents))


def _replaced(message: str, text: str, start: int, end: int, replacement: str) -> Misspelt:
    return Misspelt(message, WRITE, start, end, text[:start] + replacement + text[end:])


def _other_spelling(text: str, at: int) -> Misspelt | None:
    for wrong, right in _OTHER_SPELLINGS.items():
        for start in range(max(0, at - len(wrong) + 1), at + 1):
            if text.startswith(wrong, start):
                message = f"The language writes `{right}`, not `{wrong}`."
                return _replaced(message, text, start, start + len(wrong), f" {right} ")
    return None


def _mendable(text: str, start: int, end: int, failure: UnexpectedToken) -> Misspelt | None:
    """A word or a sign that is out of place, where it is plain what belongs there."""
    word, before = text[start:end], text[:start].rstrip()
    if word == "=":
        if not before:
            return _replaced("An expression does not begin with `=`.", text, start, end, "")
        return _replaced("To compare two values, write `==`.", text, start, end, "==")
    if word in _WORDS and "AND" in failure.expected:
        message = f"The language writes `{_WORDS[word]}`, not `{word}`."
        return _replaced(message, text, start, end, _WORDS[word])
    if word == ",":
        return _comma_in_number(text, start)
    previous = re.search(r"(?<!\w)[^\W\d]\w*$", before[-80:])
    if failure.token.type != "NAME" or not previous or DICE.fullmatch(previous[0]) or _is_sentence(text):
        return None
    rest = re.sub(r"^\w+(?: +(?!(?:and|or|not|if|else|for|in|is|to|mod)\b)\w+)*", _joined, text[start:])
    message = f"`{word}` follows `{previous[0]}` with nothing between them."
    return Misspelt(message, ONE_NAME, start, end, f"{before}_{rest}")


def _joined(words: re.Match[str]) -> str:
    return "_".join(words[0].split())


def _is_sentence(text: str) -> bool:
    return len(text.split()) > 3 and bool(re.fullmatch(r"[\w\s.]*", text))


def _comma_in_number(text: str, at: int) -> Misspelt | None:
    numbers = re.finditer(r"(?<![\w.])[0-9]+(?:,[0-9]+)+(?![\w.])", text)
    found = next((each for each in numbers if each.start() < at < each.end()), None)
    if not found:
        return None
    ways = {}
    if re.fullmatch(r"[1-9][0-9]{0,2}(,[0-9]{3})+", found[0]):
        ways["for thousands"] = found[0].replace(",", "")
    if found[0].count(",") == 1 and not found[0].endswith(",000"):
        ways["for a decimal number"] = found[0].replace(",", ".")
    if not ways or (found[0] == text.strip() and not re.search(",0[0-9]", found[0])):
        ways["for a list"] = f"[{found[0].replace(',', ', ')}]"
    remedy = "Write " + ", or ".join(f"`{{}}` {purpose}" for purpose in ways) + "."
    mended = (text[: found.start()] + each + text[found.end() :] for each in ways.values())
    return Misspelt("A number has no comma in it, and a list takes brackets.", remedy, at, at + 1, *mended)


def _strange_character(text: str, at: int) -> Misspelt:
    character = text[at]
    if character in "\"'“”„‘’":
        message, remedy = "This quote is never closed.", "Put the same quote at the end of the text."
    elif character in "{}":
        bare = text[:at] + text[at:].replace("{", "(").replace("}", ")")
        # Parentheses keep `{a + b} * 2` together, and are needless around one name.
        bare = bare[:at] + re.sub(r"(?<![\w)])\(([\w.]+)\)(?!\w)", r"\1", bare[at:])
        return Misspelt("Braces belong only inside text.", WRITE, at, at + 1, bare)
    elif character == "?":
        message, remedy = "An expression has no `?`.", "To choose, write it like `2 if far else 1`."
    else:
        shown = character if character.isprintable() else f"U+{ord(character):04X}"
        message, remedy = f"`{shown}` has no meaning in an expression.", REMOVE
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
        message, closer = f"This `{text[at]}` is never closed.", _CLOSERS[text[at]]
        # With a sign after the bracket, only the author knows where it closes.
        if re.search(r"[-+*/<>=]|\b(?:and|or|if)\b", text[at:]):
            return Misspelt(message, f"Add `{closer}` where it ends.", at, at + 1)
        return Misspelt(message, f"Add `{closer}`, to make `{{}}`.", at, at + 1, text[:end] + closer)
    if "ELSE" in failure.expected:
        remedy = "Write it like `2 if far else 0`. To run a step only sometimes, use `if:` with `then:`."
        return Misspelt("This `if` has no `else`.", remedy, end - len(last), end)
    message = f"The expression stops short after `{last}`."
    return Misspelt(message, "Add what should follow.", end - len(last), end)


def _out_of_place(text: str, start: int, end: int, failure: UnexpectedToken) -> tuple[str, str]:
    word, sort, before = text[start:end], failure.token.type, text[:start].rstrip()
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
    if sort in ("NAME", "NUMBER", "DICE", "MODIFIED_DICE", "TEXT") and before:
        previous = re.findall(r"\w+|\S", before)[-1]
        if _is_sentence(text):
            return "This is a sentence, which rules cannot work out.", NO_SENTENCE
        remedy = "Put an operator such as `+` or `*` between them."
        if DICE.fullmatch(previous):
            remedy += (
                " If it says how to roll, write it like `2d20kh1` or `4d6kl3` to keep some dice, and like "
                "`sum(roll(3, d6, reroll = face == 1))` for the rest."
            )
        return f"`{word}` follows `{previous}` with nothing between them.", remedy
    return f"`{word}` cannot stand here.", "Check for a missing value before it, or an operator too many."
