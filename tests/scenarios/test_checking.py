import pytest

from interpreter.scenarios import is_scenario_file
from interpreter.source.diagnostics import InputError, Report

# The code, the text that is underlined, a part of the remedy, and the scenario.
MISTAKES = [
    ("unknown-name", "gambel", "`gamble`", "steps: [{do: player1 gambel}]"),
    ("unknown-name", "playr1", "`player", "steps: [{do: playr1 gamble}]"),
    ("bad-do", "gamble", "who acts", "steps: [{do: gamble}]"),
    ("bad-do", "buy 2", "who acts", "steps: [{do: buy 2}]"),
    ("bad-do", '"', "closing", 'steps:\n  - do: player1 boast "Hello'),
    ("bad-do", "[", "closing", "steps:\n  - do: player1 charge [lamp"),
    ("bad-do", "]", "Take it out", "steps:\n  - do: player1 charge lamp]"),
    ("too-many-choices", "3", "brackets", "steps: [{do: player1 buy 2 3}]"),
    ("unknown-name", "lmap", "`lamp`", "steps: [{do: player1 charge lmap, refused: chosen}]"),
    ("unknown-name", "insits", "`insist`", "steps: [{do: player1 haggle, answers: {insits: yes}}]"),
    ("unknown-name", "tipp", "`tip`", "steps: [{do: player1 haggle, answers: {favours: [tipp 1]}}]"),
    ("unknown-name", "insits", "`insist`", "always: {insits: yes}"),
    ("bad-answer", "3", "action's name", "always: {turn: 3}"),
    ("unknown-name", "few_mule", "`few_mules`", "steps: [{do: player1 pack, refused: few_mule}]"),
    ("unknown-name", "ritch", "`rich`", "steps: [{do: player1 pack, ending: ritch}]"),
    ("unknown-name", "glod", "`gold`", "steps: [{expect: player1.glod == 1}]"),
    ("unknown-key", "expects", "`expect`", "steps: [{expects: price == 2}]"),
    ("bad-step", "dice", "dash", "steps:\n  - do: player1 gamble\n  - dice: [1, 2]"),
    ("bad-step", "player1.gold = 1", "dash", "steps: [{do: player1 pack, run: player1.gold = 1}]"),
    ("bad-step", "player1 pack", "unfinished", "steps: [{do: player1 pack, unfinished: yes}, {do: done}]"),
    ("bad-step", "3", "player1", "steps: [{winners: [3]}]"),
    ("player-count", "3", "1 to 2", "players: 3"),
    ("missing-file", "deer", "`dear`", "with: [deer]"),
]


@pytest.mark.parametrize(("code", "underlined", "remedy", "body"), MISTAKES)
def test_a_mistake_is_found_without_playing(load, code, underlined, remedy, body):
    with pytest.raises(InputError) as caught:
        load(body)
    [diagnostic] = caught.value.diagnostics
    assert (diagnostic.code, diagnostic.span.text) == (code, underlined)
    assert remedy in diagnostic.remedy


def test_a_mistake_at_the_top_is_told_once(library, tmp_path):
    path = tmp_path / "top.yaml"
    path.write_text("rulebook: pig\ngiven: {player1: {scor: 1}}\nscenarios:\n  One:\n  Two:\n")
    report = Report()
    assert library.scenarios(path, report) == []
    assert [each.span.text for each in report.diagnostics] == ["scor"]


def test_a_broken_scenario_leaves_the_others_playable(library, tmp_path):
    path = tmp_path / "two.yaml"
    path.write_text("rulebook: pig\nscenarios:\n  One: {steps: [{do: player1 rol}]}\n  Two: {start: game}\n")
    report = Report()
    assert [each.title for each in library.scenarios(path, report)] == ["Two"]
    assert report.error_count == 1


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "no-scenarios"),
        ("format: 2\nnovel: yes\nscenarios: {}", "newer-format"),
        ("rulebook: pig\nrules: {main: 3}\nscenarios: {A: }", "damaged-save"),
        ("rulebook: pog\nscenarios:", "unknown-book"),
    ],
)
def test_a_file_that_cannot_be_used(library, tmp_path, text, code):
    (path := tmp_path / "file.yaml").write_text(text)
    report = Report()
    assert library.scenarios(path, report) == []
    assert [each.code for each in report.diagnostics] == [code]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("rulebook: pig\nscenarios:\n\tbroken: [", True),
        ("rulebok: pig\nscenario:\n", True),
        ('{"rulebook": "pig", "scenarios": {}}', True),
        ("format: 1\nname: A game\n", False),
        ("extends: pig\n", False),
    ],
)
def test_a_scenario_file_is_known_despite_its_mistakes(tmp_path, text, expected):
    (path := tmp_path / "file.yaml").write_text(text)
    assert is_scenario_file(path) is expected
