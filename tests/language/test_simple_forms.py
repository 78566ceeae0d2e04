"""The short cut for simple expressions must agree with the grammar."""

from random import Random

import pytest

from interpreter.syntax.grammar import tree_of
from interpreter.syntax.simple_forms import simple_tree

PLAIN = ["a", "b_1", "x.y", "x.y.z", "7", "010", "yes", "nothing", "2d6", "d6", "4d6kh3", "to", "island"]
ODD = ["d6x", "notes", "1.5", "a.", ".a", "a.1", "x.if", "x.no", "d6.x", "not", "in", "3x", "é", "1234567890"]
SIGNS = ["==", "!=", "<=", ">=", "<", ">", "+", "-", "*", "/", "=", "+=", "-=", "*=", "=>", "**"]
OPERATORS = [*SIGNS, "in", "is", "and", "or", "mod", "to", "not"]
# Each `_` is a part of any form, so many of the texts break a rule of precedence.
SHAPES = [
    *(f"_ {each} _" for each in (*OPERATORS, "not in", "is not", "and not")),
    *(f"_{each}_" for each in SIGNS),
    *(
        "not _",
        "-_",
        "+ _",
        "(_)",
        "(_)d6",
        "(_) d8kl1",
        "(_)2d6",
        "_.x",
        "_ . to",
        "_[_]",
        "[]",
        "[_, _]",
        "_()",
    ),
    *("f(_, _)", "f(_ = _)", "f(_, k = _)", "_ if _ else _", "_ for x in _", "[_ for to in _ if _]", "_ _"),
    *("f(_ for x in _ for y in _, _)", "[_, _ for x in _]", "'a (b'", '"{_} or"', "_\n", "_,", "_)", "'_"),
]
DICE_LIKE = ["d6ro", "2d6ro", "d6k3", "4d6k3", "d6!", "d%", "dF", "W20", "2d6cs", "d6r", "99999999d6", "٣"]


def operand(random):
    values = random.choice([", ", ", ", ","]).join(random.choices(PLAIN, k=random.randrange(4)))
    word = random.choice(random.choice([PLAIN, PLAIN + ODD]))
    return random.choice([word, word, word, f"{word}({values})", f"[{values}]", f"{word}[{values}]"])


def form(random):
    count = random.choice([0, 0, 1, 1, 1, 2])
    rest = "".join(f" {random.choice(OPERATORS)} {operand(random)}" for _ in range(count))
    return random.choice(["", "", "not "]) + operand(random) + rest


def made_up(random):
    rest = "".join(
        random.choice([" and ", " or "]) + form(random) for _ in range(random.choice([0, 0, 1, 2, 3]))
    )
    return random.choice(["", "  "]) + form(random) + rest


@pytest.mark.parametrize("goal", ["value", "statement"])
def test_a_simple_tree_is_the_tree_of_the_grammar(goal):
    random = Random(1)
    texts = [made_up(random) for _ in range(2500)]
    simple = {text: tree for text in texts if (tree := simple_tree(text, goal))}
    assert len(simple) > 300
    for text, tree in simple.items():
        assert repr(tree) == repr(tree_of(text, goal)), text


def nested(random, depth):
    if depth == 0 or random.random() < 0.2:
        return random.choice(PLAIN if random.random() < 0.93 else ODD + DICE_LIKE)
    first, *rest = random.choice(SHAPES).split("_")
    return first + "".join(nested(random, depth - 1) + each for each in rest)


@pytest.mark.parametrize("goal", ["value", "statement"])
def test_nested_forms_are_read_as_the_grammar_reads_them(goal):
    random = Random(2)
    texts = [nested(random, random.randint(1, 3)) for _ in range(2500)]
    simple = {text: tree for text in texts if (tree := simple_tree(text, goal))}
    assert len(simple) > 500
    for text, tree in simple.items():
        assert repr(tree) == repr(tree_of(text, goal)), text


def test_deep_nesting_is_left_to_the_grammar():
    assert simple_tree("(" * 2000 + "1" + ")" * 2000, "value") is None
