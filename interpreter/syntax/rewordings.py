"""Table talk that is no expression, such as `35 points` or `actor has token`, and what it stands for."""

import re
from collections.abc import Callable
from decimal import Decimal
from typing import NamedTuple

from interpreter.syntax.builder import Misspelt
from interpreter.syntax.mistakes import WRITE

LONGEST_REWORDED = 300
_PATH = r"[^\W\d][\w.]*"
_COMPARISONS = {
    "less than or equal to": "<=", "greater than or equal to": ">=", "less than": "<", "fewer than": "<",
    "lower than": "<", "smaller than": "<", "below": "<", "under": "<", "more than": ">",
    "greater than": ">", "higher than": ">", "bigger than": ">", "above": ">", "over": ">",
    "at least": ">=", "at most": "<=", "not equal to": "!=", "equal to": "==",
}  # fmt: skip
_SIGNS = {"plus": "+", "minus": "-", "times": "*", "multiplied by": "*", "divided by": "/"}
QUOTED = r"""(?<!\w)(?:"[^"]*"|'[^']*')"""
_PERCENTAGE = r"(?<![\w.])([0-9]+(?:\.[0-9]+)?) ?%"
_NO_PERCENTAGES = "There are no percentages."
_NO_UNIT = "A number is written without its unit."
# Words that change the number before them, so that leaving them out would give another value.
_NOT_UNITS = (
    "or|and|to|if|else|mod|x|k|twice|squared|cubed|doubled|halved|dozens?|hundred|thousand|million|percent"
    "|half|halves|thirds?|quarters?|less|fewer|more|extra|d|dice"
)
# After dice, an unknown word is as likely to be a rule, such as `advantage`.
_DICE_UNITS = "damage|dmg|points?|life|hp|gold|gp|sp|cp|coins?|xp|rounds?|turns?|hours?|days?"
_Replacement = str | Callable[[re.Match[str]], str]


class Rewording(NamedTuple):
    """`other` is a second reading, for advice with two `{}`. An `example` is shown, but is no fix."""

    pattern: str
    replacement: _Replacement
    message: str
    advice: str = WRITE
    other: _Replacement = ""
    example: bool = False


def _share(found: re.Match[str]) -> str:
    return f"{Decimal(found[1]).scaleb(-2).normalize():f}"


_REWORDINGS = (
    Rewording(r"(?<=\d) +(?=[dD]\d)|(?<=\d[dD]) +(?=\d)", "", "Dice are written without a space."),
    Rewording(r"(?:^/r|/?\broll) (?:an? )?(?=\d*[dD]\d)", "", "Dice roll themselves where they are written."),
    Rewording(r"([dD]100 *[<>=]+ *[0-9]+) ?%", r"\1", "A `d100` is compared with a plain number."),
    Rewording(rf"{_PERCENTAGE} (?:of|\*) ", lambda found: f"{_share(found)} * ", _NO_PERCENTAGES),
    Rewording(rf"(?<=\* ){_PERCENTAGE}", _share, _NO_PERCENTAGES),
    Rewording(
        rf"^{_PERCENTAGE}$",
        _share,
        _NO_PERCENTAGES,
        "Write `{}` for a share to multiply by, or `{}` for a chance to compare with a `d100`.",
        other=r"\1",
    ),
    Rewording(
        rf"{_PERCENTAGE}(?! *[-\w(])",
        _share,
        _NO_PERCENTAGES,
        "Multiply by the share, as in `price * 1.1` for 10% more.",
        example=True,
    ),
    Rewording(r"\bthen\s*$", "", "`then` is a key of its own.", "Write `{}`, and `then:` on the next line."),
    Rewording(r"^\s*(?:if|when|only if) ", "", "A condition stands by itself, with no word before it."),
    Rewording(r"[$€£](?=\d)|(?<=\d) ?[$€£]", "", _NO_UNIT),
    Rewording(rf"(?i)(?<![\w.])(\d*d\d+) (?:{_DICE_UNITS})\s*$", r"\1", _NO_UNIT),
    Rewording(
        rf"(?i)(?<![\w.])(\d+(?:\.\d+)?) ?(?!(?:{_NOT_UNITS})\b)[^\W\d]+\s*$",
        r"\1",
        _NO_UNIT,
        "Write `{}`. If the word is a name, put an operator such as `*` before it.",
    ),
    Rewording(
        r"^(\d+)\+$",
        r"\1 to 100",
        "A `+` after a number does not mean `or more`.",
        "Write a range such as `{}`, or compare with `>=`.",
        example=True,
    ),
    Rewording(r"\bduring (?:an? |the )?(\w+)", r"during(\1)", "`during` is a built-in."),
    Rewording(r"['’]s +", ".", "A field is reached with a dot."),
    Rewording(
        rf"\b(?:is )?({'|'.join(_COMPARISONS)})\b",
        lambda found: _COMPARISONS[found[1]],
        "Numbers are compared with signs.",
    ),
    Rewording(
        rf"(?<= )({'|'.join(_SIGNS)})(?= )", lambda found: _SIGNS[found[1]], "Sums are written with signs."
    ),
    Rewording(
        rf"({_PATH}) (?:has no|does not have(?: an?)?) (\w+)", r"not has(\1, \2)", "`has` is a built-in."
    ),
    Rewording(rf"({_PATH}) (?:has|holds) (?:an? )?(\w+)", r"has(\1, \2)", "`has` is a built-in."),
    Rewording(r"\b(is(?: not)?) an? (?=\w)", r"\1 ", "`is` takes a kind or an entry, without `a`."),
    Rewording(
        rf"({_PATH}) (?:except|without|but not|other than) ({_PATH})\s*$",
        r"x for x in \1 if x != \2",
        "To leave something out of a list, go through it with `for`.",
    ),
    Rewording(r"\bfor (?:each|every|all) ", "for ", "In an expression, `for` stands alone."),
    Rewording(r"\b(?:where|with|when)\b", "if", "A condition inside an expression begins with `if`."),
    Rewording(rf"^\s*add (.+) to ({_PATH})\s*$", r"\2 += \1", "A step adds with `+=`."),
    Rewording(
        rf"^\s*(?:subtract|take|remove) (.+) from ({_PATH})\s*$", r"\2 -= \1", "A step takes away with `-=`."
    ),
    Rewording(
        r"^\s*(\w+) (?:gains|gets) (?!an? |the )(\w+) (\w+)\s*$",
        r"\1.\3 += \2",
        "A step adds with `+=`.",
    ),
    Rewording(
        r"^\s*(\w+) (?:loses|pays) (?!an? |the )(\w+) (\w+)\s*$",
        r"\1.\3 -= \2",
        "A step takes away with `-=`.",
    ),
    Rewording(r"([-+])\1\s*$", r" \1= 1", "A step says how much it adds or takes away."),
    Rewording(rf"({_PATH}) */= *(.+)", r"\1 = \1 / (\2)", "There is no `/=`."),
    Rewording(r"[.;]\s*$", "", "An expression ends without a full stop or a semicolon."),
    Rewording(
        r";.*",
        "",
        "A line holds one step.",
        "Give what follows the `;` a line of its own.",
        example=True,
    ),
)


def reworded(text: str, parses: Callable[[str], bool]) -> Misspelt | None:
    """Only a rewording that mends the whole text is offered."""
    if len(text.lstrip()) > LONGEST_REWORDED:
        return None
    margin = len(text) - len(text.lstrip())
    text = text[margin:]
    quotes = [range(*each.span()) for each in re.finditer(QUOTED, text)]
    for rule in _REWORDINGS:
        found = [
            each
            for each in re.finditer(rule.pattern, text)
            if not any(each.start() in quote for quote in quotes)
        ]
        if found and parses(mended := _replaced(text, found, rule.replacement)):
            place = margin + found[0].start(), margin + found[0].end()
            if rule.example:
                return Misspelt(rule.message, rule.advice.format(mended), *place)
            others = [_replaced(text, found, rule.other)] if rule.other else []
            return Misspelt(rule.message, rule.advice, *place, mended, *others)
    return None


def _replaced(text: str, found: list[re.Match[str]], replacement: _Replacement) -> str:
    for each in reversed(found):
        new = each.expand(replacement) if isinstance(replacement, str) else replacement(each)
        text = text[: each.start()] + new + text[each.end() :]
    return text
