import re
from pathlib import Path

import pytest

from interpreter.runtime.builtins import BUILTINS

BOOK = """
    settings: {goal: 10, würfel: 2, siła: 3}
    choices: {reach: [close, near, far]}
    lookups:
      penalty: {close: 0, near: 2, far: 4}
      bonus: {1 to 3: 0, 4 to 5: 1}
    kinds:
      weapon:
        fields: {price: number, close: 1, near: 2, far: {value: self.near * 2}}
    weapons:
      axe: {price: 7}
      bow: {price: 9, name: Long bow}
      club: {price: 7}
"""
VALUES = {
    "1 + 2 * 3 - 4": "3",
    "7 / 2 + 1 / 3": "23/6",
    "0.1 + 0.2 == 0.3": "yes",
    "-7 mod 3": "2",
    "010": "10",
    "round_down(-7 / 2) + round_up(7 / 2) + abs(-1)": "1",
    "not 1 > 2 and (no or yes)": "yes",
    "würfel × siła − 1 ≥ 5": "yes",
    '“a” == "a"': "yes",
    "1 if no else 2 if no else 3": "3",
    "2 to 4": "[2, 3, 4]",
    "4 to 2": "[]",
    "[5, 3, 3] - [3] + 1": "[5, 3, 1]",
    "[a * b for a in 1 to 2 for b in [10, 20] if a * b != 20]": "[10, 40]",
    "(1 to 5)[2]": "2",
    "count([1, 6, 6], 6) + sum([]) + highest([]) + highest([4, 1]) + min(3, 2, 5)": "8",
    "starting_with(1 to 4, 3) + take(sorted(1 to 4, by = -it), 1)": "[3, 4, 1, 2, 4]",
    "unique([2, 1, 2]) + repeated(7, 2)": "[2, 1, 7, 7]",
    "position(reach, far)": "3",
    "penalty[near] + bonus[5]": "3",
    "sorted(weapons, by = -it.price)": "[bow, axe, club]",
    "lowest(weapons, by = it.price)": "axe",
    "first([w for w in weapons if w.price > 99]) is nothing": "yes",
    "axe[r] for r in reach": "[1, 2, 4]",
    "bow is weapon and bow is not axe and weapons.bow in weapons": "yes",
    '"{bow} costs {bow.price + settings.goal} {{gold}}"': "Long bow costs 19 {gold}",
}


def test_values(table):
    game = table(BOOK)
    assert {text: game[text] for text in VALUES} == VALUES


@pytest.mark.parametrize(
    ("text", "code", "marked", "remedy"),
    [
        ("goal = 3", "bad-expression", "=", "goal == 3"),
        ("goal > 1 && yes", "bad-expression", "&&", "goal > 1 and yes"),
        ("goal => 1", "bad-expression", "=>", "goal >= 1"),
        ("1,5", "bad-expression", ",", "1.5"),
        ("max(1, 2", "bad-expression", "(", ")"),
        ("1 < goal < 3", "bad-expression", "<", "and"),
        ("1 if yes", "bad-expression", "yes", "else"),
        ("Axe.price", "unknown-name", "Axe", "`axe`"),
        ("axe.prize", "unknown-name", "prize", "`price`"),
        ("round-down(2)", "unknown-name", "round-down", "`round_down`"),
        ("goal and yes", "wrong-type", "goal", "> 0"),
        ("near == 'near'", "wrong-type", "'near'", "without quotes"),
        ("weapons.price", "unknown-name", "price", "`axe`"),
        ("count(1, 2, 3)", "bad-call", "count(1, 2, 3)", "count(list)"),
        ("max([1, 2])", "bad-call", "max([1, 2])", "highest(list)"),
        ("1 / (goal - 10)", "division-by-zero", "1 / (goal - 10)", "max(1"),
        ("bonus[6]", "no-such-row", "bonus[6]", "row"),
        ("[1][2]", "no-such-item", "[1][2]", "from 1"),
        ("1 to 1.5", "not-whole", "1 to 1.5", "round_down"),
        ("1 to 99999999999", "too-large", "1 to 99999999999", ""),
        (
            "1 + first(weapons - weapons).price",
            "nothing-here",
            "first(weapons - weapons).price",
            "is not nothing",
        ),
        (
            "1 + first(weapons - weapons).far",
            "nothing-here",
            "first(weapons - weapons).far",
            "is not nothing",
        ),
        ("1d6", "not-pure", "1d6", "procedure"),
        ("+".join("1" * 500), "expression-too-large", "+".join("1" * 500), "sum"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_marked_and_has_a_remedy(traced, failure, text, code, marked, remedy):
    found = failure(traced(BOOK).value, text)
    assert (found.code, found.span.text[: len(marked)]) == (code, marked)
    assert remedy in found.remedy


def test_a_hyphenated_name_is_one_mistake(traced, failure):
    found = failure(traced("settings: {hit_points: 3}").value, "hit-points + 1")
    assert (found.span.text, found.remedy) == ("hit-points", "Did you mean `hit_points`?")


def test_a_books_own_name_hides_a_built_in(table):
    assert table("formulas: {count: {of: {n: number}, value: n + 100}}")["count(1)"] == "101"


def test_a_rulebooks_words_never_become_python(table):
    game = table("""
        settings: {__import__: 1, S: 2, v0: 3, lambda: 4}
        formulas:
          exec: {of: {R: number}, value: R + __import__ + S + v0 + lambda}
    """)
    assert game["exec(10)"] == "20"
    assert game['"\'); raise SystemExit #\x01\x03"'] == "'); raise SystemExit #\x01\x03"


def test_the_manual_lists_exactly_the_built_ins():
    page = (Path(__file__).parents[2] / "docs" / "expressions.md").read_text(encoding="utf-8")
    calls = [
        row.split("|")[1] for row in page.partition("## Built-ins")[2].splitlines() if row.startswith("|")
    ]
    assert set(re.findall(r"`(\w+)\(", " ".join(calls))) == set(BUILTINS)
