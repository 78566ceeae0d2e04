"""Things, seats and files go by the same names everywhere."""

import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from interpreter.commands import rulebrew
from interpreter.source import shell_words
from interpreter.source.shell_words import as_argument


@pytest.fixture(autouse=True)
def procedure(edit):
    burden = "procedures:\n  burden: {of: {who: enemy, by: number}, do: who.load += by}\nmodifiers:"
    edit("market/rulebook.yaml", "modifiers:", burden)


@pytest.mark.parametrize(
    "line",
    [
        "set mule.load = 2",
        "do mule.load = 2",
        "do burden(mule, 2)",
        "do burden(who = mule, by = 2)",
        "do {repeat: 2, do: 'burden(mule, 1)'}",
        "do {for_each: 'each in [mule]', do: each.load = 2}",
        "do [let it = mule, it.load = 2]",
        "do {if: mule is mule and mule.entry == mule and mule in mules, then: mule.load = 2}",
    ],
)
def test_a_name_means_the_copy_in_play_in_every_command(play, cli, line):
    play("add mule", line)
    output = cli("play game.yaml", "/look mule_1.load", "/look enemies.mule.load")
    assert "mule_1.load = 2" in output and "enemies.mule.load = 0" in output


@pytest.mark.parametrize(
    ("line", "question", "answer"),
    [
        ("do create(mule)", "count(mules)", "2"),
        ("do {give: lamp, to: player2}", "count(items)", "2"),
        ("do lamp.charges = 3", "first(held(player1)).charges", "3"),
        ("do remove(lamp)", "count(items)", "0"),
        ("do discard(table.wares, lamp)", "first(discards(table.wares)) == equipment.lamp", "yes"),
        ("do {for_each: mule in 1 to 3, do: player1.gold += mule}", "player1.gold", "11"),
        ("do enemies.mule.load = 4", "mule.load", "0"),
        ("why mule.load", "has(player1, lamp) and lamp in equipment", "yes"),
    ],
)
def test_an_entry_is_still_meant_where_only_an_entry_makes_sense(play, line, question, answer):
    assert f" = {answer}\n" in play("add mule", "give lamp to player1", line, f"/look {question}")


@pytest.mark.parametrize(
    "line", ["set mule.load = 2", "do burden(mule, 2)", "/look mule.load", "why mule.load"]
)
def test_a_name_for_several_copies_is_refused_alike(play, steps, line):
    assert "could mean `mule_1`, `mule_2`." in play('add mule "Ann"', 'add mule "Bob"', line)
    assert len(steps()) == 2


@pytest.mark.parametrize("seat", ["2=random", "player2=random", "'Player 2 = random'"])
def test_play_and_simulate_name_seats_alike(cli, seat):
    assert "player1, player2 (random bot), gm." in cli(f"play market --bot {seat}")
    simulate = "simulate market --games 3 --jobs 1 --seed 1 --bot default --format json"
    assert '"player2": "random"' in cli(f"{simulate} --bot {seat}")


def test_a_seat_alone_gets_the_same_bot_everywhere(cli):
    assert cli("play market --bot 2", "seat 1 bot", "quit").count("player2 (greedy bot)") == 2
    assert '"player2": "greedy"' in cli(
        "simulate market --games 1 --jobs 1 --set goal=6 --bot 2 --format json"
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_piped_input_is_read_by_its_mark_or_else_by_the_code_page(steps, encoding):
    typed = "boast\r\nGrüße\r\nlook".encode(encoding)
    CliRunner(charset="cp1252").invoke(rulebrew, "play market --save game.yaml", input=typed)
    assert [step["do"] for step in steps()] == ["player1 boast Grüße", "player1 look"]


@pytest.mark.parametrize(
    "text", ["a b", "it's", "a&b", "(1)", "x > 0", 'say "hi"', "$HOME", "a\\b", "", "ł,"]
)
def test_an_argument_for_copying_comes_back_whole_from_a_shell(monkeypatch, text):
    monkeypatch.setattr(shell_words, "ON_WINDOWS", False)
    assert shlex.split(f"rulebrew {as_argument(text)}") == ["rulebrew", text]


@pytest.mark.parametrize(
    ("text", "typed"),
    [
        ("games\\one.yaml", "games\\one.yaml"),
        ("my games\\", '"my games\\\\"'),
        ("it's $5 & more", '"it\'s $5 & more"'),
        ('x == "a"', '"x == ""a"""'),
        ("%PATH% 1", '^%"PATH"^%" 1"'),
    ],
)
def test_cmd_exe_gets_double_quotes(monkeypatch, text, typed):
    monkeypatch.setattr(shell_words, "ON_WINDOWS", True)
    assert as_argument(text) == typed


def test_printed_commands_quote_their_files(cli):
    assert 'rulebrew play "a&b.yaml"' in cli("play market --save a&b.yaml")
    assert 'rulebrew validate "my game"' in cli("new 'my game'")
    assert Path("my game").is_dir()


@pytest.mark.parametrize(
    ("scenario", "copy", "known_before_play"),
    [
        ("{given: {jenny: {is: mule}}, steps: [expect: mule.load == 0]}", "jenny", True),
        ("{given: {jenny: {is: mule}}, steps: [run: {repeat: 2, do: mule.load += 1}]}", "jenny", True),
        ("{steps: [run: let jenny = create(mule)], measure: {load: mule.load}}", "jenny", True),
        ("{steps: [{do: player1 pack, expect: mule.load == 0}]}", "mule_1", False),
        ("{steps: [do: player1 pack, run: mule.load = 1]}", "mule_1", False),
    ],
)
def test_a_scenario_is_warned_of_an_entrys_field_beside_a_copy(cli, scenario, copy, known_before_play):
    Path("case.yaml").write_text(f"rulebook: market\nscenarios:\n  Case: {scenario}\n")
    output = cli("run case.yaml")
    assert output.count("warning[entry-not-copy]") == 1
    assert f"Write `{copy}` for the copy, or `enemies.mule` for the entry." in output
    assert ("entry-not-copy" in cli("validate case.yaml")) == known_before_play


@pytest.mark.parametrize(
    "scenario",
    [
        "{steps: [expect: mule.load == 0]}",
        "{steps: [run: [mule.load = 3, create(mule)]]}",
        "{given: {mule: {is: mule}}, steps: [expect: mule.load == 0]}",
        "{given: {jenny: {is: mule}}, steps: [expect: enemies.mule.load == 0 and jenny is mule]}",
        "{given: {jenny: {is: mule}}, steps: [expect: all(mule.load == 0 for mule in mules)]}",
    ],
)
def test_a_scenario_that_says_what_it_means_is_not_warned(cli, scenario):
    Path("case.yaml").write_text(f"rulebook: market\nscenarios:\n  Case: {scenario}\n")
    assert "warning" not in cli("run case.yaml")
