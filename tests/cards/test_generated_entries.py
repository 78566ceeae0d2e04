import pickle

import pytest

import interpreter

PACK = """
    settings: {top: 2}
    choices: {suit: [clubs, hearts]}
    kinds:
      card: {fields: {suit: suit, value: number, points: 0}}
    catalogs:
      pack:
        kind: card
        entries:
          "{suit}_{value}": {suit: suit, value: 1 to top, name: "{value} of {suit}"}
          hearts_2: {points: 5}
          joker: {suit: clubs, value: 0}
    phases: {game: {do: let all = pack}}
"""


def value(path, expression, **options):
    return interpreter.load(path, **options).start().value(expression)


def test_an_id_with_fields_gives_every_combination(book):
    path = book(PACK)
    assert interpreter.validate(path) == []
    assert value(path, "pack") == ("clubs_1", "clubs_2", "hearts_1", "hearts_2", "joker")
    assert value(path, "[c.points + c.value for c in pack]") == (1, 2, 1, 7, 0)
    assert value(path, "hearts_2.name") == "2 of hearts"


def test_lists_ranges_and_copies(book):
    path = book(
        PACK.replace("value: 1 to top", "value: [-1, 2 to top], copies: 2").replace(
            "suit: suit, value: [", "suit: [hearts], value: ["
        )
    )
    assert value(path, "pack") == ("hearts_minus_1",) * 2 + ("hearts_2",) * 2 + ("joker",)


def test_a_setting_changes_the_range(book, write):
    path = book(PACK)
    assert value(path, "count(pack)", settings={"top": 3}) == 7
    cases = """
        rulebook: rulebook.yaml
        scenarios:
          Usual: {steps: [expect: count(pack) == 5]}
          Short: {settings: {top: 1}, steps: [expect: count(pack) == 3]}
    """
    assert [each.passed for each in interpreter.run(write("cases.yaml", cases))] == [True, True]


def test_house_rules_point_at_entries_and_alter_what_is_generated(book, write, command):
    path = book(PACK)
    rule = """
        extends: rulebook.yaml
        change: {pack.clubs_2.points: 9, pack.hearts_2.points: original + 1}
        remove: pack.clubs_1
        add:
          choices.suit: stars
          pack: {"wild_{value}": {suit: stars, value: 7 to 8}}
    """
    rule = write("rule.yaml", rule)
    game = pickle.loads(pickle.dumps(interpreter.load(rule).start()))
    assert game.value("pack") == (
        "clubs_2", "hearts_1", "hearts_2", "stars_1", "stars_2", "joker", "wild_7", "wild_8",
    )  # fmt: skip
    assert game.value("[c.points for c in take(pack, 3)]") == (9, 0, 6)
    assert value(path, "clubs_2.points") == 0
    assert "points: 9" in command("show", rule, "pack.clubs_2")
    assert "clubs_2" in command("compare", rule, "--games", "2", "--jobs", "1")


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("{suit}_{value}", "{value}_{suit}", "bad-name"),
        ("{suit}_{value}", "{suit}_{value", "bad-name"),
        ("{suit}_{value}", "{suit}_{rank}", "missing-key"),
        ("{suit: suit, value: 1", "{suit: suits, value: 1", "wrong-type"),
        ("1 to top", "1 to many", "not-fixed"),
        ("1 to top", "3 to 1", "wrong-type"),
        ("1 to top", "[1, 1]", "duplicate-name"),
        ("1 to top", "1 to 999999999", "book-too-large"),
        ("name:", "pionts: 1, name:", "unknown-name"),
    ],
)
def test_a_mistake_in_a_pattern_is_told_once(book, mistake, old, new, code):
    problem = mistake(book(PACK.replace(old, new)))
    assert (problem.code, problem.line) == (code, 11)


def test_a_house_rule_alters_all_of_a_patterns_entries(book, write, mistake):
    book(PACK)

    def rule(lines):
        return write("rule.yaml", f"extends: rulebook.yaml\n{lines}")

    doubled = rule("change:\n  pack.{suit}_{value}.points: original + 1")
    assert interpreter.validate(doubled) == []
    assert value(doubled, "[c.points for c in pack]") == (1, 1, 1, 6, 0)
    anew = "remove: pack.{suit}_{value}\nadd:\n  pack.{suit}_{value}_b: {suit: [clubs], value: 8 to 9}"
    assert value(rule(anew), "pack") == ("joker", "clubs_8_b", "clubs_9_b")
    assert mistake(rule("change:\n  pack.{suit}_{value}.value: 1 to 9")).code == "fixed-target"
