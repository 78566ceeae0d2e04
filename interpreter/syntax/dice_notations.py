"""Dice as other rollers write them, such as `4dF` or `3d6!`, and the expression that means the same."""

import operator
import re
from collections.abc import Callable
from typing import NamedTuple

_TEST = r"(?:[<>]=?|=)?[0-9]{1,4}"
_WRITTEN = re.compile(
    r"(?<![\w.])(?=[0-9]*[dw][0-9f%]|[0-9]+d\b)(?P<count>[0-9]{0,4})[dw](?P<sides>[0-9]{1,4}(?![0-9])|f|%|\b)"
    rf"(?:(?P<each>!!|!(?!=)|ro|rr|r|min|max|x)(?P<faces>{_TEST})?)?"
    rf"(?:(?P<keep>kh|kl|k|dh|dl|d)(?P<kept>[0-9]{{0,4}})|cs(?P<successes>{_TEST}))?"
    r"(?P<rest>(?:\w|!(?!=))*)",
    re.IGNORECASE | re.ASCII,
)
_COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "==": operator.eq,
}  # fmt: skip
NO_EQUIVALENT = (
    "There is no short form for it. Say what happens to the dice with `roll`, as in "
    "`sum(roll(3, d6, explode = face == 6))`; it also takes `reroll` and `score`."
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
    found = next((each for each in _WRITTEN.finditer(text) if each.start() <= at < each.end()), None)
    if not found or (found["sides"].isdigit() and found.end("sides") == found.end()):
        return None
    # A name such as `dwarf` or `d6_table` only happens to begin like dice.
    if not found["count"] and found["rest"]:
        return None
    if not found["sides"]:
        advice = f"Add the number of sides, as in `{found['count']}d6`."
        return Notation(*found.span(), f"`{found[0]}` does not say which dice.", advice)
    message = f"`{found[0]}` is a dice notation that Rulebrew does not read."
    meanings = ("ro", "rr") if (found["each"] or "").lower() == "r" else ((found["each"] or "").lower(),)
    counted_apart = text[: found.start()].endswith(")")
    forms = () if found["rest"] or counted_apart else tuple(_equivalent(found, each) for each in meanings)
    if not any(forms):
        return Notation(*found.span(), message, NO_EQUIVALENT)
    advice = "Write `{}`."
    if len(forms) == 2:
        message = f"`{found[0]}` rerolls once in some rollers, and again and again in others."
        advice = "Write `{}` to reroll once" + (", or `{}` to go on rerolling." if forms[1] else ".")
    return Notation(*found.span(), message, advice, tuple(filter(None, forms)))


def _equivalent(found: re.Match[str], each: str) -> str:
    """Empty where the language has no expression that is sure to mean the same."""
    count, keep = int(found["count"] or 1), (found["keep"] or "").lower()
    fudge, later = found["sides"] in "fF", bool(keep or found["successes"])
    sides = 3 if fudge else 100 if found["sides"] == "%" else int(found["sides"])
    if each == "x":
        # `3d6x10` multiplies in old books; some rollers explode on the face after the `x`.
        factor = found["faces"] or ""
        multiplies = factor.isdigit() and int(factor) > sides and not later and not fudge
        return f"({count}d{sides} * {factor})" if multiplies else ""
    if (fudge and each) or (later and each == "!!") or (keep and each == "!"):
        return ""
    pool = f"roll({count}, d3, score = face - 2)" if fudge else _pool(count, sides, each, found["faces"])
    if not pool:
        return ""
    if found["successes"]:
        return f"count(face for face in {pool} if face {' '.join(map(str, _test(found['successes'])))})"
    if not keep:
        return f"sum({pool})" if each or fudge else f"{found['count']}d{sides}"
    kept = int(found["kept"] or 1) if keep[0] == "k" else count - int(found["kept"] or 1)
    highest = keep in ("k", "kh", "d", "dl")
    if not 0 < kept <= count:
        return ""
    if each or fudge:
        return f"sum(take(sorted({pool}{', by = -it' * highest}), {kept}))"
    return f"{count}d{sides}k{'h' if highest else 'l'}{kept}"


def _pool(count: int, sides: int, each: str, faces: str | None) -> str:
    dice = f"{count}, d{sides}"
    if not each:
        return f"roll({dice})"
    if each in ("min", "max"):
        bound = "max" if each == "min" else "min"
        return f"roll({dice}, score = {bound}(face, {faces}))" if faces and faces.isdigit() else ""
    sign, number = _test(faces or str(sides if "!" in each else 1))
    if each == "ro":
        return f"roll({dice}, reroll = face {sign} {number})"
    others = [face for face in range(1, sides + 1) if not _COMPARISONS[sign](face, number)]
    if not others:
        return ""
    if each != "rr":
        return f"roll({dice}, explode = face {sign} {number})"
    # Rerolling until a face is allowed is the same as rolling a die that has only those faces.
    if others[-1] - others[0] >= len(others):
        return f"roll({count}, d{sides - 1}, score = face if face < {number} else face + 1)"
    return f"roll({count}, d{len(others)}{f', score = face + {others[0] - 1}' * (others[0] > 1)})"


def _test(written: str) -> tuple[str, int]:
    sign = written.rstrip("0123456789")
    return "==" if sign in ("", "=") else sign, int(written[len(sign) :])


def other_readings(text: str) -> list[str]:
    """How a valid expression is read, where other rollers and some books would read it otherwise."""
    notes = [
        f"`{found[0]}` is read as one die with {found[1]} sides. "
        f"For a d6 for each digit, write `{digit_dice(int(found[1]))}`."
        for found in re.finditer(r"(?<![\w.)])1?[dDwWkK](666?)(?!\w)", text)
    ]
    if found := re.fullmatch(r"\s*([0-9]+)[dD]([0-9]+)([<>]=?)([0-9]+)\s*", text):
        count, sides, sign, number = found.groups()
        # A number that no single die can pass is plainly meant for the total.
        if count != "1" and int(number) <= int(sides):
            successes = f"count(face for face in roll({count}, d{sides}) if face {sign} {number})"
            notes.append(f"`{found[0].strip()}` compares the total. To count successes, write `{successes}`.")
    # Polish writes dice with `k`, but so do games that roll d10s and keep the best few.
    for found in re.finditer(r"(?<![\w.])([0-9]{1,2})k([1-357])(?!\w)", text):
        if int(found[1]) > int(found[2]):
            notes.append(
                f"`{found[0]}` is read as `{found[1]}d{found[2]}`. "
                f"To roll d10s and keep the best, write `{found[1]}d10kh{found[2]}`."
            )
    for found in re.finditer(r"(?<![\w.)])([0-9]*)[dD]([0-9]+)!=([0-9]+)", text):
        exploding = f"sum(roll({found[1] or 1}, d{found[2]}, explode = face == {found[3]}))"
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
