"""Dice that other rollers read and this language does not, or reads otherwise, and what to write for them."""

import re
from typing import NamedTuple

_WRITTEN = re.compile(
    r"(?<![\w.])(?=[0-9]*[dw][0-9f%]|[0-9]+d\b)(?P<count>[0-9]*)[dw](?P<sides>[0-9]+|f|%|\b)"
    r"(?P<rest>(?:\w|!(?!=)|(?<=[a-z!])(?:[<>]=?|=)(?=[-(\w]))*)",
    re.IGNORECASE | re.ASCII,
)
_DICE = r"[0-9]*[dD][0-9fF%][\w!<>=]*"
_MODIFIERS = (
    "Dice take `!`, `!!`, `ro`, `rr`, `min`, `max`, `kh`, `kl`, `dh`, `dl` and `cs`, as in `4d6ro1kh3`."
)
# A pattern for what follows the sides, what it does, and the advice. `{faces}` is the call for the faces.
_UNSUPPORTED = (
    (r"(?<!c)s[ad]?$", "sorts the dice", "Leave that out for the total. `{faces}` lists them, lowest first."),
    (
        r"(?:!|r[or]|cs)(?:[<>]=?|=)[^0-9=]",
        "tests its dice against something other than plain digits",
        "Use `roll`, as in `count(face for face in {faces} if face >= target)`; it also takes `explode` and "
        "`reroll`. To compare the total, put spaces round the sign.",
    ),
    (r"cs$", "does not say what a success is", "Add a test, as in `5d10cs>=7`."),
    (r"!p", "has penetrating dice", "Roll them in a `while` step that takes 1 off each further die."),
    (
        r"c?f[<>=0-9]",
        "counts failures",
        "Score the faces, as in `sum(roll(5, d10, score = 1 if face >= 7 else -1 if face == 1 else 0))`.",
    ),
    (r"^[ex]", "explodes dice in another roller's way", "Dice explode with `!`, as in `3d6!` or `3d6!>=5`."),
    (r"m[ia][0-9]", "clamps faces in another roller's way", "Use `min` and `max`, as in `4d6min2`."),
    (r"p[hl][0-9]", "drops dice in another roller's way", "Use `dl` and `dh`, as in `4d6dl1`."),
)


class Notation(NamedTuple):
    """`advice` has a `{}` for each of the `equivalents`. Several mean that rollers disagree."""

    start: int
    end: int
    message: str
    advice: str
    equivalents: tuple[str, ...] = ()


def foreign_notation(text: str, at: int) -> Notation | None:
    """The notation that covers the offset `at`, if it is more than this language's own dice."""
    if around := _group(text, at) or _label(text, at):
        return around
    found = next((each for each in _WRITTEN.finditer(text) if each.start() <= at < each.end()), None)
    if not found or (found["sides"] and not found["rest"]):
        return None
    written, count, rest = found[0], found["count"], found["rest"].lower()
    head = text[found.start() : found.start("rest")]
    if not found["sides"]:
        advice = f"Add the number of sides, as in `{count}d6`."
        return Notation(*found.span(), f"`{written}` does not say which dice.", advice)
    if bare := re.search(r"(?<![a-qs-z])(?<!r)r(?![a-jln-z_])", rest):
        message = f"`{written}` rerolls once in some rollers, and again and again in others."
        forms = tuple(head + rest[: bare.end()] + letter + rest[bare.end() :] for letter in "or")
        return Notation(
            *found.span(), message, "Write `{}` to reroll once, or `{}` to go on rerolling.", forms
        )
    if not count and re.fullmatch(r"\w*(r[or]|cs)=[0-9]+", rest):
        return Notation(
            *found.span(), f"`{written}` needs the number of dice.", "Write `{}`.", ("1" + written,)
        )
    # A name such as `d6_table` only happens to begin like dice.
    if not count and "!" not in rest and not text[: found.start()].endswith(")"):
        return None
    # `3d6x10` multiplies in old books; some rollers explode on the face after the `x`.
    if (
        re.fullmatch("x[0-9]{1,9}", rest)
        and found["sides"][:9].isdigit()
        and int(rest[1:]) > int(found["sides"][:9])
    ):
        message = f"`{written}` multiplies with a letter."
        return Notation(*found.span(), message, "Write `{}`.", (f"{head} * {rest[1:]}",))
    for pattern, doing, advice in _UNSUPPORTED:
        if re.search(pattern, rest):
            message = f"Rulebrew does not read `{written}`, which {doing}."
            return Notation(
                *found.span(), message, advice.format(faces=f"roll({count or 1}, d{found['sides']})")
            )
    return Notation(*found.span(), f"`{written}` is a dice notation that Rulebrew does not read.", _MODIFIERS)


def _group(text: str, at: int) -> Notation | None:
    found = re.compile(r"\{([^{}]*)\}(?:k([hl]?)([0-9]*)(?!\w)|([\w<>=]*))").match(text, at)
    if not found or not re.search(rf"\b{_DICE}", found[1]):
        return None
    message, rolls = f"`{found[0]}` is a group of rolls in braces, which Rulebrew does not read.", found[1]
    if "," in rolls and found[2] is not None:
        order, best = ("", "min") if found[2] == "l" else (", by = -it", "max")
        several = f"sum(take(sorted([{rolls}]{order}), {found[3]}))"
        return Notation(
            *found.span(), message, "Write `{}`.", (f"{best}({rolls})" if found[3] in ("", "1") else several,)
        )
    if found[4] == "":
        return Notation(*found.span(), message, "Write `{}`.", (f"sum([{rolls}])",))
    advice = (
        "Put the rolls in a list, as in `highest([2d6, 1d12])` or `count(n for n in [2d6, 1d12] if n > 7)`."
    )
    return Notation(*found.span(), message, advice)


def _label(text: str, at: int) -> Notation | None:
    for found in re.finditer(rf"\b{_DICE}(?: *[-+] *[0-9]+)?( *\[[^\[\]]*\]| *#.*)", text):
        if found.start(1) <= at < found.end(1):
            return label_notation(text, *found.span(1))
    return None


def label_notation(text: str, start: int, end: int) -> Notation:
    message = f"`{text[start:end].strip()}` is a label on a roll, which Rulebrew does not read."
    return Notation(
        start, end, message, "Leave it out. In a rule, name a roll with a step like `let fire = 2d6`."
    )


def other_readings(text: str) -> list[str]:
    """How a valid expression is read, where other rollers and some books would read it otherwise."""
    notes = [
        f"`{found[0]}` is read as one die with {found[1]} sides. "
        f"For a d6 for each digit, write `{digit_dice(int(found[1]))}`."
        for found in re.finditer(r"(?<![\w.)])1?[dDwWkK](666?)(?!\w)", text)
    ]
    if found := re.fullmatch(r"\s*([0-9]+)[dD]([0-9]+)((?:[a-z!]+[0-9]+)*)([<>]=?)([0-9]+)\s*", text):
        count, sides, modifiers, sign, number = found.groups()
        # A number that no single die can pass is plainly meant for the total.
        if count != "1" and "cs" not in modifiers and int(number) <= int(sides):
            successes = f"{count}d{sides}{modifiers}cs{sign}{number}"
            notes.append(f"`{found[0].strip()}` compares the total. To count successes, write `{successes}`.")
    # Polish writes dice with `k`, but so do games that roll d10s and keep the best few.
    for found in re.finditer(r"(?<![\w.])([0-9]{1,2})k([1-357])(?!\w)", text):
        if int(found[1]) > int(found[2]):
            notes.append(
                f"`{found[0]}` is read as `{found[1]}d{found[2]}`. "
                f"To roll d10s and keep the best, write `{found[1]}d10kh{found[2]}`."
            )
    for found in re.finditer(r"(?<![\w.)])([0-9]*)[dD]([0-9]+)!=([0-9]+)", text):
        exploding = f"{found[1]}d{found[2]}!{found[3]}"
        notes.append(
            f"`{found[0]}` asks whether the total is not {found[3]}. For exploding dice, write `{exploding}`."
        )
    return notes


def digit_dice(sides: int) -> str:
    """What `d66` and `d666` mean in the books that use them: a d6 for each digit."""
    return {66: "10 * d6 + d6", 666: "100 * d6 + 10 * d6 + d6"}.get(sides, "")


def dice_between(low: int, high: int) -> str:
    """Dice that give each number from `low` to `high`. Books print `2-12` for two dice."""
    if 2 <= low <= 5 and high / low in (4, 6, 8, 10, 12, 20):
        return f"{low}d{high // low}"
    return f"1d{high - low + 1}" + (f" + {low - 1}" if low > 1 else f" - {1 - low}" if low < 1 else "")
