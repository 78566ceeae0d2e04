"""Dice with modifiers, such as `3d6!` or `4d6dl1`, and percentile and Fudge dice."""

from interpreter import ir
from interpreter.checker.context import Typed
from interpreter.checker.expressions.reader import Reader
from interpreter.runtime.dice import numbered_die
from interpreter.runtime.limits import LARGEST_NUMBER, Fault
from interpreter.runtime.modified_dice import Plan, roll_modified
from interpreter.runtime.types import NUMBER, DieOf, Type
from interpreter.runtime.values import Die
from interpreter.runtime.waits import Roll
from interpreter.source.spans import Span
from interpreter.syntax import tree
from interpreter.syntax.dice_modifiers import Modifier, read_notation

FUDGE_DIE = Die("dF", (-1, 0, 1))
_SELECTIONS = ("kh", "kl", "dh", "dl")


def check(reader: Reader, part: tree.ModifiedDice, hint: Type | None) -> Typed:
    sides, modifiers = read_notation(part.notation)
    if sides is not None and not modifiers:
        return reader.check(tree.Dice(part.start, part.end, part.depth, part.count, sides, None), hint)
    if isinstance(hint, DieOf) and part.count is None and not modifiers:
        return Typed(ir.Const(FUDGE_DIE), DieOf(NUMBER))
    span, count = reader.span(part), fixed_count(part)
    try:
        plan = plan_of(part, span)
    except Fault as fault:
        return reader.error(fault.code, fault.message, part, fault.remedy)
    if sides is not None and count and len(modifiers) == len(plan.selections) == 1:
        # Keeping alone is one roll, whose odds are known without listing the faces.
        word, number = plan.selections[0]
        keep = number if word == "kh" else -number
        return reader.check(tree.Dice(part.start, part.end, part.depth, part.count, sides, keep), NUMBER)
    reader.scope.needs_freedom("rolls dice", span)
    dice = reader.expect(part.count, NUMBER).expr if part.count else ir.Const(1)
    return Typed(ir.Delegate(roll_modified, (dice, ir.Const(plan)), span), NUMBER)


def fixed_count(part: tree.Dice | tree.ModifiedDice) -> int | None:
    """The number of dice, if it is written as a number."""
    if part.count is None:
        return 1
    return part.count.value if type(part.count) is tree.Literal and type(part.count.value) is int else None


def plan_of(part: tree.ModifiedDice, span: Span) -> Plan:
    """Raises a `Fault` for modifiers that make no sense."""
    sides, modifiers = read_notation(part.notation)
    die = FUDGE_DIE if sides is None else numbered_die(sides)
    given = {each.purpose: each for each in modifiers}
    if len(given) < len(modifiers):
        remedy = "Give each once. One test can cover several faces, as in `2d6ro<3` or `3d6!>=5`."
        raise Fault("bad-die", "These dice have the same sort of modifier twice.", remedy)
    explode, reroll = given.get("explode"), given.get("reroll")
    exploding = _faces(die, explode, die.faces[-1], "explode")
    rerolled = _faces(die, reroll, die.faces[0], "be rerolled")
    repeated = rerolled if reroll and reroll.word == "rr" else set()
    if len(exploding | repeated) == len(die.faces):
        message = "Every face of this die is rolled again, so it would never stop."
        raise Fault("bad-die", message, "Leave a face out.")
    compounds = explode is not None and explode.word == "!!"
    selections = _selections(modifiers, None if explode and not compounds else fixed_count(part))
    successes = _interval(given["cs"], 0) if "cs" in given else None
    added = not selections and not (compounds and successes)
    scores = _clamped(die, given)
    if added and successes:
        scores, successes = tuple(int(successes[0] <= each <= successes[1]) for each in scores), None
    fresh, again = (
        tuple(
            (1, 0, 0) if face in faces else (0, int(face in exploding), score)
            for face, score in zip(die.faces, scores, strict=True)
        )
        for faces in (rerolled, repeated)
    )
    shown = None if scores == tuple(die.faces) else scores
    roll = Roll(die, 0, span, labels=fresh, scores=shown, added=added)
    return Plan(roll, again, compounds, selections, successes)


def _interval(test: Modifier, usual: int) -> tuple[int, int]:
    """The lowest and the highest value that passes the test."""
    number, strict = usual if test.number is None else test.number, "=" not in test.sign
    return (
        -LARGEST_NUMBER if "<" in test.sign else number + strict,
        LARGEST_NUMBER if ">" in test.sign else number - strict,
    )


def _faces(die: Die, test: Modifier | None, usual: int, verb: str) -> set[int]:
    if test is None:
        return set()
    low, high = _interval(test, usual)
    if faces := {face for face in die.faces if low <= face <= high}:
        return faces
    remedy = f"Its faces go from {die.faces[0]} to {die.faces[-1]}."
    if test.sign in ("<", ">"):
        remedy += f" `{test.sign}` leaves the number itself out, and `{test.sign}=` takes it in."
    if test.purpose == "explode":
        remedy += " To compare the total, put a space after the `!`."
    raise Fault("bad-die", f"No face of a {die.name} would {verb}.", remedy)


def _clamped(die: Die, given: dict[str, Modifier]) -> tuple[int, ...]:
    least = _interval(given["min"], 0)[0] if "min" in given else -LARGEST_NUMBER
    most = _interval(given["max"], 0)[0] if "max" in given else LARGEST_NUMBER
    if least > most:
        raise Fault("bad-die", f"No face can be at least {least} and at most {most}.", "Swap the numbers.")
    return tuple(min(max(face, least), most) for face in die.faces)


def _selections(modifiers: list[Modifier], count: int | None) -> tuple[tuple[str, int], ...]:
    """Where the number of dice is known, dropping some is put as keeping the others."""
    found = []
    for each in modifiers:
        if each.purpose not in _SELECTIONS:
            continue
        word, number = each.purpose, 1 if each.number is None else each.number
        if count and word[0] == "d":
            word, number = "kh" if word == "dl" else "kl", count - number
        if word[0] == "k" and number < 1:
            raise Fault("bad-die", "This leaves no die to count.", "Keep at least one, or roll more.")
        count = count and min(count, number)
        found.append((word, number))
    return tuple(found)
