import json

import pytest
from click.testing import CliRunner

from interpreter.commands import rulebrew
from interpreter.rulebook.bundled import bundled_folder

QUESTIONS = """
rulebook: pig
let: {limit: 2}
scenarios:
  A short turn:
    start: {phase: turn, actor: player1}
    always: {turn: roll if who.pot < limit else hold}
    measure: {score: player1.score, won: player1.score >= goal}
  "A [bold]turn :smile:":
    start: game
    measure: {score: player1.score}
"""


def odds(*arguments):
    return CliRunner().invoke(rulebrew, ["odds", *map(str, arguments)], catch_exceptions=False)


def data(*arguments):
    return json.loads(odds(*arguments, "--format", "json").stdout)


def rows(result):
    return [line.rstrip(" █▏▎▍▌▋▊▉").split() for line in result.stdout.splitlines()]


@pytest.fixture
def questions(tmp_path):
    (tmp_path / "my questions.yaml").write_text(QUESTIONS)
    return tmp_path / "my questions.yaml"


def test_json_has_fractions_as_text():
    found = data("3d6")
    assert (found["measures"]["result"]["3"], found["unresolved"]) == ("1/216", "0")
    assert found["means"] == {"result": "21/2"}
    assert data("d6", ">", "4")["measures"] == {"result": {"false": "2/3", "true": "1/3"}}
    assert data("d2 / 2")["measures"] == {"result": {"1/2": "1/2", "1": "1/2"}}
    assert data("roll(2, d2)")["measures"]["result"] == {"[1, 1]": "1/4", "[1, 2]": "1/2", "[2, 2]": "1/4"}


def test_the_table_has_chance_at_least_fraction_bar_and_mean():
    result = odds("2d6")
    assert ["7", "16.67%", "58.33%", "1/6"] in rows(result)
    assert "Mean 7, standard deviation 2.415" in result.stdout
    bars = {line.split()[0]: line.count("█") for line in result.stdout.splitlines()}
    assert bars["7"] == 2 * bars["4"] > 0


def test_long_tails_are_folded_unless_all_rows_are_wanted():
    folded, whole = rows(odds("20d6")), rows(odds("20d6", "--all-rows"))
    assert folded[2][1:] == ["or", "less", "<0.01%", "100%"]
    assert folded[-2][1:3] == ["or", "more"]
    assert [int(row[0]) for row in whole[2:-1]] == list(range(20, 121))


def test_a_remainder_is_shown_and_no_fraction_is_called_exact():
    shown = odds("sum(roll(1, d6, explode = face == 6))").stdout
    assert "Unresolved: " in shown
    assert "exactly" not in shown


def test_two_varied_names_make_a_grid():
    grid = rows(odds("(dice)d6 >= need", "--vary", "dice=1..2", "--vary", "need=4, 7"))
    assert grid[-3:] == [["dice", "4", "7"], ["1", "50.00%", "0%"], ["2", "91.67%", "58.33%"]]


def test_a_varied_value_may_be_an_expression():
    found = data("blow + 1", "--vary", "blow=2d6,max(d2, 2)")["scenarios"]
    assert [(each["values"], each["means"]["result"]) for each in found] == [
        ({"blow": "2d6"}, "8"),
        ({"blow": "max(d2, 2)"}, "3"),
    ]


def test_an_error_names_its_cell():
    assert data("d6 / n", "--vary", "n=1,0")["diagnostics"][0]["message"].startswith("With n = 0: ")


def test_a_scenarios_names_and_its_books_settings_vary(questions):
    found = data(questions, "--only", "short", "--vary", "limit=0,2", "--vary", "goal=4,6")["scenarios"]
    assert [each["measures"]["won"].get("true") for each in found] == [None, None, "1/2", "1/6"]


def test_an_expression_may_use_a_book():
    assert data("d100 >= goal", "--book", "pig", "--set", "goal=76")["measures"]["result"]["true"] == "1/4"
    found = data("d4 >= goal", "--book", "pig", "--vary", "goal=2,4")["scenarios"]
    assert [each["measures"]["result"]["true"] for each in found] == ["3/4", "1/4"]


def test_a_house_rule_is_asked_its_books_questions(tmp_path):
    rule = tmp_path / "rule.yaml"
    rule.write_text("extends: pig\nchange:\n  actions.roll.do: [actor.pot += 10 * d2]\n")
    assert data(rule, "--only", "holding at 20")["measures"]["score"] == {"20": "3/4", "30": "1/4"}


@pytest.mark.parametrize("has_scenarios", [False, True])
def test_a_house_rules_folder_stands_for_the_house_rule(tmp_path, has_scenarios):
    (tmp_path / "house-rule.yaml").write_text(
        "extends: pig\nchange:\n  actions.roll.do: [actor.pot += 10 * d2]\n"
    )
    if has_scenarios:
        (tmp_path / "scenarios.yaml").write_text("rulebook: .\nscenarios:\n  Begins: {start: game}\n")
    assert data(tmp_path)["measures"]["score"] == {"20": "3/4", "30": "1/4"}


def test_a_folder_of_questions_and_the_book_in_the_working_folder(questions, monkeypatch):
    assert data(questions.parent) == data(questions)
    monkeypatch.chdir(bundled_folder("pig"))
    assert data() == data("pig")


def test_titles_stay_text_and_an_open_turn_is_pointed_out(questions):
    shown = odds(questions).stdout
    assert "A [bold]turn :smile:" in shown
    assert "Play stops where `turn` offers actions" in shown


def test_assumed_answers_are_printed():
    assert "Assumed by default: " in odds("warrior-wizard-rogue", "--only", "two-handed").stdout


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["3d6 + bonus"], "unknown-name"),
        (["d0"], "bad-die"),
        (["roll(40, d20)"], "too-many-states"),
        (["d6 * d6", "--max-states", "5"], "too-many-states"),
        (["(n)d6", "--vary", "n"], "bad-option"),
        (["(n)d6", "--vary", "n=1,,2"], "bad-option"),
        (["(n)d6", "--vary", "n=1-6"], "bad-option"),
        (["(n)d6", "--vary", "n=1..99999999999"], "bad-option"),
        (["(n)d6", "--vary", "n=1", "--vary", "n=2"], "bad-option"),
        (["(dice)d6", "--vary", "dise=1..3"], "bad-option"),
        (["pig", "--vary", "gaol=1..3"], "bad-option"),
        (["pig", "--only", "no such title"], "unknown-scenario"),
        (["tic-tac-toe"], "no-scenarios"),
        (["d6", "--book", "pgi"], "unknown-book"),
        (["missing.yaml"], "unknown-book"),
        (["tic-tac-to"], "unknown-book"),
    ],
)
def test_mistakes_have_a_code(arguments, code):
    result = odds(*arguments, "--format", "json")
    assert result.exit_code == 1
    assert json.loads(result.stdout)["diagnostics"][0]["code"] == code


@pytest.mark.parametrize("arguments", [[], ["d6", "--set", "a=1"], ["d6", "--only", "x"]])
def test_wrong_usage(arguments):
    assert odds(*arguments).exit_code == 2


ARMOURY = """
format: 1
name: Armoury
kinds: {weapon: {fields: {reach: 0}}}
catalogs:
  blades: {kind: weapon, entries: {knife: {reach: 1}, sword: {reach: 3}}}
  poles: {kind: weapon, entries: {pike: {reach: 9}}}
"""


@pytest.mark.parametrize(
    ("expression", "varied", "means"),
    [
        ("w.reach + 0", ["w=blades"], {"knife": "1", "sword": "3"}),
        ("w.reach + 0", ["w=pike,blades,knife"], {"pike": "9", "knife": "1", "sword": "3"}),
        ("w.reach - v.reach", ["w=poles", "v=blades"], {"pike knife": "8", "pike sword": "6"}),
        ("count(x for x in w)", ["w=blades,poles"], {"blades": "2", "poles": "1"}),
    ],
)
@pytest.mark.parametrize("in_a_file", [False, True])
def test_a_varied_catalog_runs_through_its_entries_unless_a_list_is_wanted(
    tmp_path, expression, varied, means, in_a_file
):
    (tmp_path / "rulebook.yaml").write_text(ARMOURY)
    usual = "poles" if "count" in expression else "pike"
    (tmp_path / "q.yaml").write_text(
        f"rulebook: .\nscenarios: {{Q: {{let: {{w: {usual}, v: pike}}, measure: {{result: {expression}}}}}}}"
    )
    question = [tmp_path / "q.yaml"] if in_a_file else [expression, "--book", tmp_path]
    found = data(*question, *(word for each in varied for word in ("--vary", each)))["scenarios"]
    assert {" ".join(each["values"].values()): each["means"]["result"] for each in found} == means


@pytest.mark.parametrize("name", ["house-rule.yaml", "short.yaml"])
def test_a_house_rules_own_questions_are_worked_out(tmp_path, name):
    (tmp_path / name).write_text("extends: pig\nchange: {settings.goal: 30}\n")
    (tmp_path / "odds").mkdir()
    (tmp_path / "odds/mine.yaml").write_text(
        f"rulebook: ../{name}\nscenarios:\n  Far enough: {{measure: {{far: goal + d2}}}}\n"
    )
    assert data(tmp_path / name, "--only", "Far enough")["measures"]["far"] == {"31": "1/2", "32": "1/2"}
    (tmp_path / "other.yaml").write_text("extends: pig\n")
    assert "Far enough" not in odds(tmp_path / "other.yaml").stdout
