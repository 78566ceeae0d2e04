"""The jobs behind "What changed". Expected odds are counted from the faces of one die."""

import pytest

from interpreter.web.jobs import impact

RULES = """\
format: 1
name: Darts
players: 1
settings:
  needed: 4
  unused: 1
formulas:
  hits: {of: {face: number}, value: face >= needed}
"""
SCENARIOS = """\
rulebook: ..
scenarios:
  A one misses: {steps: [{expect: not hits(1)}]}
  A four hits: {steps: [{expect: hits(4)}]}
"""
ODDS = """\
rulebook: ..
scenarios:
  One throw:
    steps: [{run: let face = d6}]
    measure: {hit: hits(face), score: face - needed}
"""
GAME, RULE = "darts/rulebook.yaml", "harder/house-rule.yaml"
HARDER = "extends: ../darts\nname: Harder\nchange:\n  settings.needed: 5\n"


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def write_darts(folder):
    write(folder, {GAME: RULES, "darts/scenarios/a.yaml": SCENARIOS, "darts/odds/a.yaml": ODDS, RULE: HARDER})


@pytest.fixture(autouse=True)
def darts(folder):
    write_darts(folder)


def parts(replies, key):
    assert "result" in replies[-1], replies[-1]
    return [each["part"][key] for each in replies[:-1] if key in each["part"]]


def figures(replies):
    return {
        (question["title"], each["label"]): (each["before"], each["after"])
        for question in parts(replies, "question")
        for each in question["figures"]
    }


def test_a_house_rule_is_compared_with_its_base(jobs):
    replies = jobs("impact.compare", RULE)
    [[rule]] = parts(replies, "rules")
    [value] = rule["values"]
    assert (rule["path"], value["before"], value["after"]) == (["settings", "needed"], "4", "5")
    assert (value["place"]["file"], value["place"]["start"]["line"]) == (RULE, 3)
    assert [each["id"] for each in parts(replies, "scenario")] == ["darts/scenarios/a.yaml#A four hits"]
    assert figures(replies) == {
        ("One throw", "hit"): (3 / 6, 2 / 6),
        ("One throw", "mean score"): (-0.5, -1.5),
    }
    assert parts(replies, "question")[0]["figures"][1]["spread"]["chances"] == [
        [0, *[1 / 6] * 6],
        [*[1 / 6] * 6, 0],
    ]
    assert parts(replies, "progress")[-1]["played"] == 2


def test_a_house_rule_for_an_earlier_release_is_compared_with_that(jobs, folder):
    first = "extends: ..\nremove: [settings.unused]\nchange: {settings.needed: 3}\n"
    write(folder, {"darts/releases/1.yaml": first, RULE: HARDER + "add: {settings.unused: 2}\n"})
    assert figures(jobs("impact.compare", RULE))["One throw", "hit"] == (4 / 6, 2 / 6)


def test_a_house_rule_on_a_house_rule_is_compared_with_that(jobs, folder):
    text = "extends: ../harder\nname: Hardest\nchange:\n  settings.needed: 6\n"
    write(folder, {"hardest/house-rule.yaml": text})
    replies = jobs("impact.compare", "hardest/house-rule.yaml")
    assert figures(replies)["One throw", "hit"] == (2 / 6, 1 / 6)


def test_a_changed_rule_is_a_diff(jobs):
    text = HARDER.replace("settings.needed: 5", "formulas.hits.value: face > needed")
    [[rule]] = parts(jobs("impact.compare", RULE, {RULE: text}), "rules")
    assert rule["values"] == []
    assert [(mark, line.strip()) for mark, line in rule["lines"][1:]] == [
        ("-", "value: face >= needed"),
        ("+", "value: face > needed"),
    ]


def test_a_house_rules_own_scenarios_and_questions_count(jobs, folder):
    own = {
        "harder/scenarios/own.yaml": SCENARIOS.replace(
            "hits: {steps: [{expect:", "misses: {steps: [{expect: not"
        ),
        "harder/odds/own.yaml": ODDS.replace("One throw", "A long throw").replace("d6", "d10"),
    }
    write(folder, own)
    replies = jobs("impact.compare", RULE)
    [passes_now] = [each for each in parts(replies, "scenario") if each["after"] is None]
    assert passes_now["id"] == "harder/scenarios/own.yaml#A four misses"
    assert figures(replies)["A long throw", "hit"] == (0.7, 0.6)


def test_a_game_is_compared_with_the_texts_that_the_page_holds(jobs, folder):
    before = jobs("baseline.take", GAME)[-1]["result"]["files"]
    unchanged = jobs("impact.compare", GAME, before=before)
    assert parts(unchanged, "rules") == [[]]
    assert figures(unchanged)["One throw", "hit"] == (0.5, 0.5)
    more = "settings:\n  bonus: 2\n"
    write(
        folder,
        {GAME: RULES.replace("needed: 4", "needed: 2") + "include: [more.yaml]\n", "darts/more.yaml": more},
    )
    replies = jobs("impact.compare", GAME, before=before)
    assert [each["verb"] for each in parts(replies, "rules")[0]] == ["changed", "added"]
    assert figures(replies)["One throw", "hit"] == (3 / 6, 5 / 6)


@pytest.mark.parametrize(
    ("project", "text"),
    [
        (RULE, HARDER + "  nothing.here: 1\n"),
        (RULE, "extends: ["),
        (RULE, "extends: nowhere"),
        (GAME, RULES + "  x: y +\n"),
    ],
)
def test_a_mistake_in_the_rules_is_said(jobs, project, text):
    assert jobs("impact.compare", project, {project: text}) == [{"result": {"mistake": True}}]
    assert jobs("baseline.take", project, {project: text}) == [{"result": {"files": None}}]


def test_a_spreadsheet_is_among_the_texts_of_before(jobs, folder):
    catalog = (
        "kinds:\n  dart: {fields: {weight: 1}}\ncatalogs:\n  darts: {kind: dart}\ninclude: [darts.csv]\n"
    )
    write(folder, {GAME: RULES + catalog, "darts/darts.csv": "name,weight\nBrass tip,2\n"})
    before = jobs("baseline.take", GAME)[-1]["result"]["files"]
    write(folder, {"darts/darts.csv": "name,weight\nBrass tip,3\n"})
    [[rule]] = parts(jobs("impact.compare", GAME, before=before), "rules")
    [value] = rule["values"]
    assert (rule["name"], value["field"], value["before"], value["after"]) == (
        "Brass tip",
        "weight",
        "2",
        "3",
    )


def test_a_broken_scenario_file_costs_only_itself(jobs):
    replies = jobs("impact.compare", RULE, {"darts/scenarios/0.yaml": "rulebook: ..\nscenarios: ["})
    assert parts(replies, "progress")[-1]["unreadable"] == ["darts/scenarios/0.yaml"]
    assert len(parts(replies, "scenario")) == len(parts(replies, "question")) == 1


def test_what_a_change_touches_is_played_first_and_only_once(jobs, folder):
    # The first file fails too, but by a way that nothing points to.
    far = "rulebook: ..\nscenarios:\n  Far: {steps: [{expect: limit == 4}]}\n"
    write(folder, {GAME: RULES.replace("unused: 1", "limit: needed"), "darts/scenarios/0.yaml": far})
    jobs("impact.compare", RULE, {RULE: "extends: ../darts\nname: Nothing yet\n"})
    replies = jobs("impact.compare", RULE)
    assert [each["title"] for each in parts(replies, "scenario")] == ["A four hits", "Far"]
    assert parts(replies, "progress")[-1]["played"] == 3


def test_more_games_go_on_from_those_played(jobs, folder, monkeypatch):
    write(folder, {"short.yaml": "extends: pig\nname: Short\nchange:\n  settings.goal: 10\n"})
    monkeypatch.setattr(impact, "GAMES_A_ROUND", 10)
    first = jobs("impact.games", "short.yaml")[-2]["part"]
    more = [each["part"] for each in jobs("impact.games", "short.yaml", rounds=2)[:-1]]
    assert (first["games"], more[0], more[-1]["games"]) == (10, first, 20)
    [length] = [each for each in more[-1]["figures"] if each["group"] == "length"]
    assert length["verdict"] == "lower" and length["interval"][1] < 0
    monkeypatch.setattr(impact, "_kept", impact.BaseResults())
    assert jobs("impact.games", "short.yaml", rounds=2)[-2]["part"] == more[-1]


def test_games_end_when_their_time_is_used_up(jobs, monkeypatch):
    monkeypatch.setattr(impact, "SECONDS_A_ROUND", 1e-9)
    replies = jobs("impact.games", "bundled:pig/rulebook.yaml", bot="default")
    assert [each["part"]["games"] for each in replies[:-1]] == [1]


def test_a_changed_score_says_whose_it_is(jobs, folder):
    ending = (
        "phases: {game: {do: [say: Go]}}\nendings: {over: {when: 'yes', winners: players, scores: needed}}\n"
    )
    scored = "rulebook: ..\nscenarios:\n  Four: {start: game, steps: [{scores: {player1: 4}}]}\n"
    write(folder, {GAME: RULES + ending, "darts/scenarios/a.yaml": scored})
    [changed] = parts(jobs("impact.compare", RULE), "scenario")
    assert changed["after"] == "This is not the score of player1. Expected 4; actual: 5."
