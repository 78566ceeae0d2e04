import json
import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pexpect
import pytest
from click.testing import CliRunner

from interpreter.commands import rulebrew

CLI = [sys.executable, str(Path(__file__).parents[2] / "cli.py")]
BOOK = """\
format: 1
name: Archery
settings: {bonus: 1}
kinds:
  player:
    fields: {score: 0, arrows: 2, steady: no}
formulas:
  aim: {value: bonus}
modifiers:
  calm: {formula: aim, when: first(players).arrows == 1, plus: 2}
actions:
  shoot:
    needs:
      loaded: {check: actor.arrows > 0, refusal: "{actor} has no arrows"}
    do:
      - actor.arrows -= 1
      - actor.steady = yes
      - let points = 1d6 + aim()
      - if: points > 3
        then:
          - actor.score += points
          - say: "{actor} hits for {points}"
        else:
          - say: A miss
      - actor.steady = no
phases:
  game: {phases: [turn]}
  turn: {for_each: players, repeat: 2, actions: [shoot]}
"""
SCENARIOS = """\
rulebook: ..
scenarios:
  A good shot:
    start: game
    steps:
      - do: player1 shoot
        dice: [4]
        expect: player1.score == 7
  An empty quiver:
    given: {player1: {arrows: 0}}
    steps: [{do: player1 shoot, refused: loaded}]
"""
FILE = "game/scenarios/shots.yaml"


@pytest.fixture(autouse=True)
def book(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    put("game/rulebook.yaml", BOOK)
    put(FILE, SCENARIOS)
    put("game/house-rules/sharp.yaml", "extends: ..\nchange:\n  settings.bonus: 2\n")
    put("game/house-rules/sharper.yaml", "extends: sharp.yaml\nchange:\n  settings.bonus: 3\n")


def put(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def run(*arguments):
    return CliRunner().invoke(rulebrew, ["run", *arguments], catch_exceptions=False)


def counts(*arguments):
    data = json.loads(run(*arguments, "--format", "json").stdout)
    return data["passed"], data["failed"]


def test_a_book_gives_a_list():
    result = run("game")
    assert result.exit_code == 0
    assert result.stdout.splitlines() == [
        FILE,
        "✓ A good shot",
        "✓ An empty quiver",
        "",
        "2 scenarios passed.",
    ]


def test_one_file_is_told_like_table_talk():
    assert run(FILE).stdout.splitlines() == [
        "✓ A good shot",
        "  — Turn: Player 1 —",
        "  Player 1: shoot",
        "    Rolls 1d6: 4",
        "    Player 1 hits for 7",
        "    · Player 1: arrows 2 → 1; score 0 → 7",
        "    ✓ player1.score == 7",
        "",
        "✓ An empty quiver",
        "  > player1 shoot",
        "    Refused: Player 1 has no arrows",
        "",
        "2 scenarios passed.",
    ]


def test_a_silent_inner_phase_does_not_hide_the_turn():
    put(
        "game/rulebook.yaml",
        BOOK.replace("repeat: 2,", "phases: [breathe],") + "  breathe: {do: [let x = 1]}\n",
    )
    assert run(FILE).stdout.splitlines()[1:3] == ["  — Turn: Player 1 —", "  Player 1: shoot"]


def test_a_narrated_book_keeps_its_bookkeeping_for_explain():
    put("game/rulebook.yaml", BOOK + "narrated: yes\n")
    assert "hits for 7" in (told := run(FILE).stdout) and "score 0 → 7" not in told
    assert "score 0 → 7" in run(FILE, "--explain").stdout


def test_explain_places_each_die_formula_and_modifier():
    lines = [line.strip() for line in run("game", "--only", "GOOD", "--explain").stdout.splitlines()]
    start = lines.index("Rolls 1d6: 4  (rulebook.yaml:18)")
    assert lines[start + 1 : start + 4] == [
        "aim = 3  (rulebook.yaml:8)",
        "calm: plus 2 → 3  (rulebook.yaml:10)",
        "points = 7  (rulebook.yaml:18)",
    ]


def test_a_failure_shows_step_values_and_dice():
    result = run("game", "--set", "bonus=2")
    assert result.exit_code == 1
    for part in (
        "✗ A good shot",
        f"--> {FILE}:8:17",
        "expected: player1.score == 7",
        "actual: player1.score is 8",
        "step 1: player1 shoot",
        "dice: 1d6 [4]",
        "1 scenario passed, 1 failed.",
    ):
        assert part in result.stdout


@pytest.mark.parametrize(
    "arguments",
    [
        ["game", "--with", "sharp"],
        [FILE, "--with", "game/house-rules/sharp.yaml"],
        ["game/house-rules/sharp.yaml"],
        ["game", "--with", "sharper"],
        ["game/scenarios", FILE, "--set", "bonus=2"],
    ],
)
def test_house_rules_and_settings_apply_to_every_scenario(arguments):
    assert counts(*arguments) == (1, 1)


def test_a_copy_of_a_book_is_played_by_its_own_rules():
    put("copy/rulebook.yaml", BOOK.replace("bonus: 1", "bonus: 2"))
    put("copy/scenarios/shots.yaml", SCENARIOS)
    assert counts("copy") == (1, 1)


def test_coverage_names_what_was_not_reached():
    text = run("game", "--coverage").stdout
    assert "the `else` branch in actions.shoot" in text
    coverage = json.loads(run("game", "--coverage", "--format", "json").stdout)["coverage"]
    # One formula, modifier, action and need; two phases and two branches.
    assert (coverage["covered"], coverage["total"]) == (7, 8)


def test_a_mistake_in_one_file_fails_the_run_but_not_the_others():
    put("game/scenarios/bad.yaml", "rulebook: ..\nscenarios:\n  Bad: {start: gaem}")
    result = run("game")
    assert result.exit_code == 1
    assert "2 scenarios passed" in result.stdout and "Did you mean `game`?" in result.stderr


def test_playing_nothing_is_not_success():
    assert run("game", "--only", "fishing").exit_code == 1
    Path(FILE).unlink()
    result = run("game")
    assert result.exit_code == 1 and "no-scenarios" in result.stderr


def test_junit():
    put("game/scenarios/bad.yaml", "rulebook: ..\nscenarios:\n  Bad: {start: gaem}")
    run("game", "--set", "bonus=2", "--junit", "out/report.xml")
    root = ElementTree.parse("out/report.xml").getroot()
    assert [root.get(key) for key in ("tests", "failures", "errors")] == ["3", "1", "1"]
    assert "player1.score is 8" in root.find(".//testcase[@name='A good shot']/failure").text


def test_a_report_replaces_an_older_report_and_nothing_else():
    before = Path(FILE).read_bytes()
    assert run("game", "--junit", FILE).exit_code == 2
    assert Path(FILE).read_bytes() == before
    run("game", "--set", "bonus=2", "--junit", "report.xml")
    assert run("game", "--junit", "report.xml").exit_code == 0
    assert ElementTree.parse("report.xml").getroot().get("failures") == "0"


def test_a_report_that_cannot_be_written_is_a_plain_error():
    result = run("game", "--junit", f"{FILE}/report.xml")
    assert result.exit_code == 1 and result.stderr.startswith("error: ")


def test_text_is_never_markup_or_a_control_code():
    shout = "  shout:\n    choose: {words: {type: text}}\n    do: {say: '{words}'}\nphases:"
    put("game/rulebook.yaml", BOOK.replace("phases:", shout, 1))
    step = r"""do: 'player1 shout "[red]Hey\u001b[2J :smile: \u0007\u202e\ud800"'"""
    put(FILE, f"rulebook: ..\nscenarios:\n  A [/b] cry:\n    steps: [{{{step}, says: Ho}}]")
    result = run(FILE, "--junit", "report.xml")
    assert "[red]Hey\ufffd[2J :smile:" in result.stdout and "A [/b] cry" in result.stdout
    assert not set("\x1b\x07\u202e") & set(result.output)
    assert ElementTree.parse("report.xml").getroot().get("failures") == "1"


def test_an_ascii_terminal_gets_plainer_characters():
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    put(FILE, SCENARIOS.replace("A good shot", "Żółw 漢"))
    result = subprocess.run([*CLI, "run", FILE], env=environment, capture_output=True, timeout=60)
    assert (result.returncode, result.stderr) == (0, b"")
    assert b"+ Zolw ?" in result.stdout and b"score 0 -> 7" in result.stdout


@pytest.mark.parametrize("form", ["text", "json"])
def test_a_closed_pipe_ends_quietly(form):
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run(
        [*CLI, "run", FILE, "--format", form], stdout=writer, stderr=subprocess.PIPE, timeout=60
    )
    os.close(writer)
    assert result.stderr == b""


@pytest.mark.parametrize(("no_color", "green"), [("", True), ("1", False)])
def test_no_color(no_color, green):
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": no_color}
    shown = pexpect.spawn(CLI[0], [*CLI[1:], "run", "game"], env=environment, timeout=60).read()
    assert b"2 scenarios passed" in shown and (b"32m" in shown) is green


def test_printing_with_no_standard_output_ends_quietly():
    result = subprocess.run(
        [*CLI, "print", "game"], stderr=subprocess.PIPE, preexec_fn=lambda: os.close(1), timeout=60
    )
    assert (result.returncode, result.stderr) == (0, b"")
