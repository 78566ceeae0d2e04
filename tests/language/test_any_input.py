"""Whatever is typed, the outcome is a value, a playable game or a located error."""

import re
import shutil
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

from interpreter.game import Game, Refusal, load_book
from interpreter.runtime.builtins import BUILTINS
from interpreter.runtime.waits import Decision, Draw, Over, Roll
from interpreter.source.diagnostics import InputError, Report
from interpreter.source.nodes import Scalar, loose_scalar
from interpreter.source.reader import parse_yaml
from interpreter.source.trees import descendants

BOOKS = Path(__file__).parents[2] / "rulebooks"
BOOK = """
    choices: {reach: [near, far]}
    lookups: {penalty: {near: 1}}
    dice: {scatter: {faces: [near, far]}}
    kinds:
      place: {fields: {roads: {type: list of place, two_way: yes}, near: 1, far: 2, next: place or nothing}}
    table: {deck: {type: deck of place, default: map}, n: 0}
    catalogs: {map: {kind: place, entries: {a: {roads: [b]}, b: {}}}}
"""
ATOMS = [
    "0", "1", "-2", "1.5", "yes", "nothing", "near", "a", "a.next", "map", "[]", "[1, 2]", "reach", "d6",
    "2d6kh1", "table", "table.deck", "table.n", "scatter", "place", "'x{a}'", "players", "it", "face",
    "first([])", "first(1 to 0)", "[a.next]", "[[1], []]", "penalty[far]", "[nothing]", "create(place)",
    "[1, nothing]",
]  # fmt: skip
OPERATORS = ["+", "-", "*", "/", "mod", "to", "<", "==", "in", "is", "and", "or"]


def _compound(inner):
    named = st.sampled_from(["", "", "", "by = ", "score = ", "explode = ", "through = ", "near = "])
    return st.one_of(
        st.builds("({} {} {})".format, inner, st.sampled_from(OPERATORS), inner),
        st.builds("{}({})".format, st.sampled_from(list(BUILTINS)), inner),
        st.builds("{}({}, {}{})".format, st.sampled_from(list(BUILTINS)), inner, named, inner),
        st.builds(
            "{}({}, {}, {}{})".format, st.sampled_from(["roll", "distance"]), inner, inner, named, inner
        ),
        st.builds("({} if {} else {})".format, inner, inner, inner),
        st.builds("[{} for it in {}]".format, inner, inner),
        st.builds("({})[{}]".format, inner, inner),
        st.builds(
            "({}).{}".format, inner, st.sampled_from(["near", "next", "roads", "name", "holder", "entry"])
        ),
        st.builds("({})d6".format, inner),
    )


NUMBERS = st.sampled_from(["0", "1", "7", "2.5", "1d6", "2d4"])
# Most compounds have the wrong types, the more so the more built-ins there are. These seldom have.
SUMS = st.builds("({} {} {})".format, NUMBERS, st.sampled_from("+-*/"), NUMBERS)
EXPRESSIONS = st.recursive(st.sampled_from(ATOMS) | SUMS, _compound, max_leaves=4)


def assert_located(error):
    for each in error.diagnostics:
        assert 0 <= each.span.start <= len(each.span.file.text) and each.message
        assert not re.search(r"NoneType|Traceback|jsonschema|[Ll]ark\b", each.message)


def evaluate(table, text):
    """Whether the text gave a value."""
    script = table.book.script()
    try:
        snippet = table.checked(
            lambda node, report: script.name("x", node, report), loose_scalar(text, "typed")
        )
        game, generator = table.game.run(snippet), Random(0)
        while isinstance(game.pending, Roll | Draw):
            game = game.chance(generator)
        assert isinstance(
            game.label_of(game.evaluate(table.checked(script.expression, loose_scalar("x", "x")))), str
        )
    except InputError as error:
        assert_located(error)
        return False
    return True


def test_any_expression_gives_a_value_or_a_located_error(table):
    game, gave_value = table(BOOK), Counter()

    @seed(1)
    @settings(max_examples=400, deadline=None, database=None, suppress_health_check=list(HealthCheck))
    @given(EXPRESSIONS | st.text("ad61 .,()[]{}\"'=<+-!é", max_size=12))
    def check(text):
        gave_value[evaluate(game, text)] += 1

    check()
    assert min(gave_value[True], gave_value[False]) >= 30, gave_value


# Each may stand for any other of its group, so that the book stays valid and its game goes otherwise.
ALIKE = [
    (r"(?<= )(?:[<>]=?)(?= )", ["<", "<=", ">", ">="]),
    (r"(?<= )[=!]=(?= )", ["==", "!="]),
    (r"(?<= )[-+]=(?= )", ["+=", "-="]),
    (r"(?<= )(?:and|or)(?= (?!nothing))", ["and", "or"]),
    (r"\b(?:any|all)(?=\()", ["any", "all"]),
    (r"\b(?:min|max)(?=\()", ["min", "max"]),
    (r"\b(?:yes|no)\b", ["yes", "no"]),
    (r"(?<![\w.])[0-9]+(?![\w.])", ["0", "1", "2", "7"]),
]


def alter_a_rule(text, generator):
    """The text with one sign or number of a rule changed, or None if it has none."""
    nodes = list(descendants(parse_yaml("book", text, Report())))
    fixed = {
        node.get(key) for node in nodes for key in ("text", "name", "say", "prompt", "refusal", "format")
    }
    changes = [
        (node.span.start + found.start(), node.span.start + found.end(), other)
        for node in nodes
        if isinstance(node, Scalar) and node not in fixed
        for pattern, group in ALIKE
        for found in re.finditer(pattern, node.span.text)
        for other in group
        if other != found[0]
    ]
    if not changes:
        return None
    start, end, other = generator.choice(changes)
    return text[:start] + other + text[end:]


def garble(text, generator):
    lines = text.split("\n")
    at, words = generator.randrange(len(lines)), re.findall(r"\w+", text)
    tokens = re.findall(r"\w+|\s+|.", lines[at]) or [""]
    choice = generator.randrange(8)
    if choice == 0:
        del lines[at]
    elif choice == 1:
        lines.insert(generator.randrange(len(lines)), lines[at])
    elif choice == 2:
        lines[at] = (
            lines[at].partition(":")[0] + ": " + generator.choice(["", "[]", "{}", "nothing", "-1", "[[1]]"])
        )
    elif choice == 3:
        tokens[generator.randrange(len(tokens))] = generator.choice(["", *"-:,.[]{}()'\"#"])
        lines[at] = "".join(tokens)
    else:
        places = [place for place, token in enumerate(tokens) if token.isalnum() or "_" in token] or [0]
        tokens[generator.choice(places)] = generator.choice([*words, "0", "nothing"])
        lines[at] = "".join(tokens)
    return "\n".join(lines)


def play_mutants(name, folder, seeds, mutate):
    """How many of the mutants loaded."""
    shutil.copytree(
        BOOKS / name,
        folder,
        ignore=shutil.ignore_patterns("scenarios", "odds", "house-rules", "lang", "releases"),
    )
    files, loaded = sorted(folder.rglob("*.yaml")), 0
    for number in seeds:
        generator = Random(number)
        mutant = None
        while mutant is None:
            path = generator.choice(files)
            original = path.read_text(encoding="utf-8")
            mutant = mutate(original, generator)
        path.write_text(mutant, encoding="utf-8")
        try:
            book = load_book(folder)
            loaded += 1
            game = Game.set_up(book, traced=number % 2 == 0).begin()
            for _ in range(200):
                if isinstance(game.pending, Decision):
                    game = game.answer(game.pending.random_answer(generator))
                elif not isinstance(game.pending, Over):
                    game = game.chance(generator)
            game.view()
        except InputError as error:
            assert_located(error)
        except Refusal as refusal:
            pytest.fail(f"mutant {number} refused an answer that it had offered: {refusal}")
        finally:
            path.write_text(original, encoding="utf-8")
    return loaded


@pytest.mark.parametrize("name", sorted(each.name for each in BOOKS.iterdir() if each.is_dir()))
def test_any_mutation_of_a_bundled_book_gives_diagnostics_or_a_playable_game(name, tmp_path):
    assert play_mutants(name, tmp_path / "altered", range(8), alter_a_rule) >= 5
    play_mutants(name, tmp_path / "garbled", range(4), garble)
