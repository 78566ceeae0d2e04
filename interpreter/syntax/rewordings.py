"""Table talk that is no expression, such as `35 points` or `actor has token`, and what it stands for."""

import re
from collections.abc import Callable
from typing import NamedTuple

from interpreter.syntax.builder import Misspelt

LONGEST_REWORDED = 300
_PATH = r"[^\W\d][\w.]*"
_COMPARISONS = {
    "less than or equal to": "<=", "greater than or equal to": ">=", "less than": "<", "fewer than": "<",
    "lower than": "<", "smaller than": "<", "below": "<", "under": "<", "more than": ">",
    "greater than": ">", "higher than": ">", "bigger than": ">", "above": ">", "over": ">",
    "at least": ">=", "at most": "<=", "not equal to": "!=", "equal to": "==",
}  # fmt: skip
_SIGNS = {"plus": "+", "minus": "-", "times": "*", "multiplied by": "*", "divided by": "/"}


class Rewording(NamedTuple):
    pattern: str
    replacement: str | Callable[[re.Match[str]], str]
    message: str
    advice: str = "Write `{}`."


_REWORDINGS = (
    Rewording(r"(?<=\d) +(?=[dD]\d)|(?<=\d[dD]) +(?=\d)", "", "Dice are written without a space."),
    Rewording(r"\b(\d*[dD])%", r"\g<1>100", "Percentile dice have 100 sides."),
    Rewording(r"\broll (?:an? )?(?=\d*[dD]\d)", "", "Dice roll themselves where they are written."),
    Rewording(
        r"(?<![\w.])(\d+) ?%",
        lambda found: f"{int(found[1]) / 100:g}",
        "There are no percentages.",
        "Write `{}`, and multiply by it where you want a share of something.",
    ),
    Rewording(r"\bthen\s*$", "", "`then` is a key of its own.", "Write `{}`, and `then:` on the next line."),
    Rewording(r"^\s*(?:if|when|only if) ", "", "A condition stands by itself, with no word before it."),
    Rewording(r"[$€£](?=\d)|(?<=\d) ?[$€£]", "", "A number is written without its unit."),
    Rewording(
        r"(?<![\w.])((?:\d*[dD])?\d+(?:\.\d+)?) ?(?!(?:or|and|to|if|else|mod|x)\b)[^\W\d]+\s*$",
        r"\1",
        "A number is written without its unit.",
        "Write `{}`. If the word is a name, put an operator such as `*` before it.",
    ),
    Rewording(
        r"^(\d+)\+$",
        r"\1 to 100",
        "A `+` after a number does not mean `or more`.",
        "Write a range such as `{}`, or compare with `>=`.",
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
    Rewording(r"\bfor (?:each|every|all) ", "for ", "In an expression, `for` stands alone."),
    Rewording(r"\b(?:where|with|when)\b", "if", "A condition inside an expression begins with `if`."),
    Rewording(rf"^\s*add (.+) to ({_PATH})\s*$", r"\2 += \1", "A step adds with `+=`."),
    Rewording(
        rf"^\s*(?:subtract|take|remove) (.+) from ({_PATH})\s*$", r"\2 -= \1", "A step takes away with `-=`."
    ),
    Rewording(r"^\s*(\w+) (?:gains|gets) (\w+) (\w+)\s*$", r"\1.\3 += \2", "A step adds with `+=`."),
    Rewording(r"^\s*(\w+) (?:loses|pays) (\w+) (\w+)\s*$", r"\1.\3 -= \2", "A step takes away with `-=`."),
    Rewording(r"([-+])\1\s*$", r" \1= 1", "A step says how much it adds or takes away."),
    Rewording(rf"({_PATH}) */= *(.+)", r"\1 = \1 / (\2)", "There is no `/=`."),
    Rewording(r"[.;]\s*$", "", "An expression ends without a full stop or a semicolon."),
    Rewording(r";.*", "", "A line holds one step.", "Write `{}`, and give the next step a line of its own."),
)  # fmt: skip


def reworded(text: str, parses: Callable[[str], bool]) -> Misspelt | None:
    """Only a rewording that mends the whole text is offered."""
    if len(text.lstrip()) > LONGEST_REWORDED:
        return None
    margin = len(text) - len(text.lstrip())
    text = text[margin:]
    for pattern, replacement, message, advice in _REWORDINGS:
        found = re.search(pattern, text)
        if found and parses(mended := re.sub(pattern, replacement, text)):
            remedy = advice.format(" ".join(mended.split()))
            return Misspelt(message, remedy, margin + found.start(), margin + found.end())
    return None
