"""The short cut for simple expressions must agree with the grammar."""

from random import Random

import pytest

from interpreter.syntax.grammar import tree_of
from interpreter.syntax.simple_forms import simple_tree

PLAIN = ["a", "b_1", "x.y", "x.y.z", "7", "010", "yes", "nothing", "2d6", "d6", "4d6kh3", "to", "island"]
ODD = ["d6x", "notes", "1.5", "a.", ".a", "a.1", "x.if", "x.no", "d6.x", "not", "in", "3x", "é", "1234567890"]
SIGNS = ["==", "!=", "<=", ">=", "<", ">", "+", "-", "*", "/", "=", "+=", "-=", "*=", "=>", "**"]
OPERATORS = [*SIGNS, "in", "is", "and", "or", "mod", "to", "not"]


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
    texts = [made_up(random) for _ in range(4000)]
    simple = {text: tree for text in texts if (tree := simple_tree(text, goal))}
    assert len(simple) > 300
    for text, tree in simple.items():
        assert repr(tree) == repr(tree_of(text, goal)), text
