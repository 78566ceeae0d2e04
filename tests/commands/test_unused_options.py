"""An option that is typed either has its effect, or is said to have none."""

import shlex

import pytest
from click.testing import CliRunner

from interpreter.commands import rulebrew


@pytest.fixture
def cli(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda line: CliRunner().invoke(rulebrew, shlex.split(line), "quit\n", catch_exceptions=False)


@pytest.mark.parametrize(
    ("line", "idle", "said"),
    [
        (
            "run pig --format json",
            "--explain --transcript",
            "--transcript and --explain have no effect on JSON",
        ),
        ("run pig", "--current-rules", "--current-rules has no effect without a saved game"),
        ("roll d6 --format json --seed 1", "--explain", "--explain has no effect on JSON"),
        ("roll d6 --dice 3", "--seed 1", "--seed has no effect where --dice"),
        ("roll d6 --seed 1", "--seed 1", "--seed takes one value"),
        ("odds d6", "--jobs 2", "--jobs has no effect without --vary"),
        ("odds n*d4 --vary n=1,2", "--set n=3", "--set n=3 has no effect, since --vary"),
        ("show pig", "--overwrite", "--overwrite has no effect without --output"),
        ("play pig --seed 1", "--overwrite", "--overwrite has no effect without --save"),
        ("schema --write", "--for scenario", "--for has no effect with --write"),
    ],
)
def test_an_option_without_effect_is_named_and_stops_nothing(cli, line, idle, said):
    plain, noted = cli(line), cli(f"{line} {idle}")
    assert (noted.exit_code, noted.stdout) == (0, plain.stdout)
    assert said in noted.stderr and "--" not in plain.stderr


def test_a_list_of_steps_is_not_taken_for_a_file(cli):
    cli("play pig --save game.yaml")
    assert "--output has no effect with --list" in cli("export game.yaml --list -o steps.yaml").stderr


@pytest.mark.parametrize("option", ["--as player1", "--explain"])
def test_no_transcript_has_the_last_word(cli, option):
    assert cli(f"run kuhn-poker {option} --no-transcript").stdout == cli("run kuhn-poker").stdout


def test_a_failed_step_is_told_as_the_seat_saw_it(cli, tmp_path):
    (tmp_path / "s.yaml").write_text(
        "rulebook: kuhn-poker\nscenarios:\n  Deal: {start: {phase: game, cards: [king, jack], expect: no}}\n"
    )
    told = cli("run s.yaml --no-transcript --as player1").stdout.partition("error")[0]
    assert "king" in told and "jack" not in told


def test_cards_options_need_cards(cli):
    assert "are for cards" in cli("print old-world --tokens --backs").stderr
