"""A save becomes a short scenario."""

from pathlib import Path

import pytest
import yaml

GAME = ["sail", "south", "pack", "1 1 2", "buy lamp 1", "gamble", "3 4", "gamble"]


def test_the_whole_game_without_its_rules_or_its_unfinished_step(play, cli, steps):
    play(*GAME)
    Path("market/scenarios").mkdir()
    cli("export game.yaml -o market/scenarios/first.yaml --title 'My: first'")
    written = yaml.safe_load(Path("market/scenarios/first.yaml").read_text())
    assert list(written) == ["rulebook", "scenarios"] and list(written["scenarios"]) == ["My: first"]
    assert steps("market/scenarios/first.yaml") == steps()[:-1]
    assert "1 scenario passed" in cli("run market")


def test_one_step_gets_only_the_position_that_it_depends_on(play, cli):
    play(*GAME)
    assert "4  player2 gamble" in cli("export game.yaml --list")
    assert yaml.safe_load(cli("export game.yaml --steps last"))["scenarios"] == {
        "player2 gamble": {
            "given": {"table": {"blows": "south"}, "player2": {"gold": 3}},
            "steps": [{"do": "player2 gamble", "dice": [3, 4], "expect": ["player2.gold == 11"]}],
        }
    }


def test_an_export_catches_a_changed_rule(play, cli, edit):
    play(*GAME[:-1], "export test 2")
    cli("run test.yaml")
    edit("market/rulebook.yaml", "plus: 1", "plus: 2")
    assert "player2.gold is 12" in cli("run test.yaml", code=1)


def test_steps_that_need_their_past_keep_it(play, cli, steps):
    output = play("do let x = 4", "set player1.gold = x", "export test")
    assert "every step that led up to it" in output
    assert len(steps("test.yaml")) == 2
    cli("run test.yaml")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("game.yaml --steps 9", "4 finished steps"),
        ("game.yaml --steps 3..2", "bad-option"),
        ("game.yaml -o game.yaml --overwrite", "the saved game itself"),
        ("game.yaml -o market/rulebook.yaml", "--overwrite"),
        ("market/rulebook.yaml", "not a saved game"),
    ],
)
def test_wrong_requests(play, cli, arguments, message):
    play(*GAME)
    assert message in cli(f"export {arguments}", code=1)


@pytest.mark.parametrize("book", ["old-world", "warrior-wizard-rogue"])
def test_an_action_from_late_in_a_game_stands_alone(cli, steps, book):
    cli(f"play {book} --auto --seed 3 --save game.yaml")
    number = max(at for at, step in enumerate(steps()[:-1], 1) if step["do"] != "done")
    cli(f"export game.yaml --steps {number} -o test.yaml")
    assert [step["do"] for step in steps("test.yaml") if "do" in step] == [steps()[number - 1]["do"]]
    cli("run test.yaml")
