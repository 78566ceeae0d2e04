"""`tune`, on a game in which a life of L gives the hunter a chance of (21 - L) / 20."""

from fractions import Fraction
from pathlib import Path

import pytest

import interpreter
from interpreter.analysis.sweeps import runs

LIFE = "enemies.boar.life"
SHOT = "hunt/odds/shot.yaml"


@pytest.mark.parametrize(
    ("options", "best", "figure", "outcome", "ties"),
    [
        # With the sling, the chance of a hit is (22 - L) / 20.
        (f"{LIFE}=1..20 --target hit=60%", 10, "3/5", "met", []),
        (f"{LIFE}=8..12 --target hit=0.61", 10, "3/5", "between", []),
        (f"{LIFE}=8..12 --target 'hit = 57,5 %'", 10, "3/5", "between", [11]),
        (f"{LIFE}=5..8 --target hit=1/10", 8, "7/10", "unreachable", []),
        ("aim=0..4 --target total=5.5", 3, "11/2", "met", []),
        ("aim=0..4 --target total:6=25%", 2, "1/4", "met", [3, 4]),
        ("w=weapons --target hit=70%", "bow", "13/20", "between", []),
    ],
)
def test_exact_odds_give_the_exact_answer(cli, options, best, figure, outcome, ties):
    found, path = cli.data(f"tune hunt --vary {options}"), options.partition("=")[0]
    assert (found["best"], found["exactly"], found["outcome"]) == ({path: best}, figure, outcome)
    assert found["low"] == found["value"] == found["high"] == float(Fraction(figure))
    assert found["ties"] == [{path: each} for each in ties]


@pytest.mark.parametrize("measure", ["feast", "player1"])
def test_an_ending_or_a_seat_is_exact_where_the_scenario_plays_itself(cli, measure):
    Path("a.yaml").write_text("rulebook: hunt\nscenarios: {A: {start: game, always: {game: throw}}}")
    Path("b.yaml").write_text("rulebook: hunt\nscenarios: {B: {start: game}}")
    options = f"--vary {LIFE}=3,9,18 --target {measure}=60% --seed 1 --games 100"
    exact, sampled = (cli.data(f"tune {file} {options}") for file in ("a.yaml", "b.yaml"))
    assert (exact["best"], exact["exactly"]) == ({LIFE: 9}, "3/5")
    assert (sampled["best"], sampled["exactly"]) == ({LIFE: 9}, None)


def test_games_go_where_they_matter_and_fresh_ones_confirm(cli):
    line = f"tune hunt --vary '{LIFE}=1..21 by 2' --target feast=60% --seed 3"
    found = cli.data(f"{line} --jobs 1")
    assert (found["best"], found["outcome"], found["confirmed"], found["ties"]) == (
        {LIFE: 9},
        "met",
        True,
        [],
    )
    games = {each["values"][LIFE]: each["games"] for each in found["points"]}
    assert games[9] >= 4 * max(games[1], games[21])
    again = cli.data(
        f"simulate hunt --set {LIFE}=9 --games {found['games']} --seed {found['confirmation_seed']}"
    )
    assert found["confirmation_seed"] != 3
    assert again["shares"]["endings"]["feast"] == {key: found[key] for key in ("value", "low", "high")}


def test_one_seed_gives_one_answer_however_the_games_are_spread(cli):
    line = f"tune hunt --vary {LIFE}=7..11 --target feast=60% --seed 3 --games 30"
    assert cli.data(f"{line} --jobs 2") == cli.data(f"{line} --jobs 1")


def test_a_figure_that_rises_and_falls_is_followed(cli):
    # The life is 11 + 4 * |bonus| - bonus, so the chance of a feast is (10 - 4 * |bonus| + 2 * bonus) / 20.
    life = f"--set '{LIFE}=11 + 4 * max(bonus, -bonus) - bonus'"
    found = cli.data(f"tune hunt {life} --vary bonus=-3..6 --target feast=30% --seed 1 --games 800")
    assert found["best"] == {"bonus": 2}
    assert "passes 30% more than once" in found["text"]


def test_what_is_too_large_for_exact_odds_is_played(cli):
    Path("q.yaml").write_text(
        "rulebook: hunt\nlet: {n: 1}\nscenarios: {Q: {measure: {top: 'highest(roll(n, d6)) == 6'}}}"
    )
    found = cli.data("tune q.yaml --vary n=1,5,12 --target top=60% --max-states 20 --seed 1 --games 200")
    assert [bool(each["games"]) for each in found["points"]] == [False, True, True]
    assert found["best"] == {"n": 5}
    assert found["low"] < 1 - (5 / 6) ** 5 < found["high"]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (
            f"--vary {LIFE}=12..15 --target feast=90%",
            "No value reaches 90%. The nearest: enemies.boar.life = 12",
        ),
        (f"--vary {LIFE}=8..10 --target feast=60% --games 40", "cannot tell it apart from"),
        ("--vary weapons.bow.edge=1..4 --target feast=50%", "seems to play no part"),
        (f"--vary {LIFE}=21..24 --target feast=50%", "It never happens, whatever the value."),
    ],
)
def test_it_says_what_it_could_not_find(cli, options, said):
    assert said in cli(f"tune hunt {options} --seed 1").stdout


def test_the_answer_is_written_as_a_house_rule(cli):
    line = f"--vary {LIFE}=8..14 --target hit"
    cli(f"tune hunt {line}=60% --set bonus=2 -o easy.yaml")
    assert cli.data("odds easy.yaml")["measures"]["hit"]["true"] == "3/5"
    assert interpreter.load("easy.yaml").start().value("[boar.life, bonus]") == (12, 2)
    text = Path("easy.yaml").read_text()
    assert "there already" in cli(f"tune hunt {line}=50% -o easy.yaml", code=1).output
    assert "no answer" in cli(f"tune easy.yaml {line}=1% -o easy.yaml", code=1).output
    assert Path("easy.yaml").read_text() == text
    cli(f"tune easy.yaml {line}=50% -o easy.yaml")
    assert Path("easy.yaml").read_text() == text.replace("life: 12", "life: 14")
    cli(f"tune {SHOT} --with easy.yaml --vary bonus=0..5 --target hit=65% -o hunt/more.yaml")
    assert interpreter.load("hunt/more.yaml").start().value("[boar.life, bonus]") == (14, 5)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--vary aim=1..3 -o a.yaml", "belongs to the scenario"),
        ("--vary bonus=1..3 -o hunt/rulebook.yaml --overwrite", "part of the rules"),
        (f"--vary bonus=1..3 -o {SHOT} --overwrite", "part of the rules"),
        ("--vary bonus=1..3 -o nowhere/a.yaml", "folder does not exist"),
    ],
)
def test_a_file_that_cannot_be_written_is_refused_before_the_search(cli, monkeypatch, options, said):
    monkeypatch.delattr(runs, "exact_odds")
    assert said in cli(f"tune {SHOT} --target hit=60% {options}", code=1).output


@pytest.mark.parametrize(
    ("target", "advice"),
    [("faest=60%", "`feast`"), ("hitt=60%", "`hit`"), ("feast=60", "`60%`"), ("feast", "`victory=60%`"),
     ("feast=160%", "`60%`"), ("length=60%", "a mean"), ("length=1,000", "a point")],
)  # fmt: skip
def test_a_wrong_target_is_located(cli, target, advice):
    found = cli.mistake(f"tune hunt --vary bonus=1..3 --target {target}")
    assert found["file"] == "--target"
    assert advice in found["remedy"]


def test_ctrl_c_gives_the_nearest_so_far_and_writes_nothing(cli, monkeypatch):
    real = runs.Games

    def stop_at_the_confirmation(setup, seed):
        if seed != 1:
            raise KeyboardInterrupt
        return real(setup, seed)

    monkeypatch.setattr(runs, "Games", stop_at_the_confirmation)
    found = cli.data(
        f"tune hunt --vary {LIFE}=1,9,20 --target feast=60% --seed 1 --jobs 1 -o a.yaml", code=130
    )
    assert (found["best"], found["confirmed"]) == ({LIFE: 9}, None)
    assert found["interrupted"]
    assert not Path("a.yaml").exists()


def test_programs_tune_too(cli):
    found = interpreter.tune(SHOT, vary={LIFE: range(8, 13)}, target="hit=60%", seed=1)
    assert (found.best, found.exactly, found.outcome) == ({LIFE: 10}, Fraction(3, 5), "met")


def test_only_the_ends_of_a_plateau_get_further_games(cli):
    # From a bonus of 2 on, the chance of a feast stays at 12 in 20.
    line = f"tune hunt --set '{LIFE}=max(11, 9 + bonus)' --vary bonus=2..21 --target feast=60%"
    found = cli.data(f"{line} --games 400 --seed 1")
    first, *inner, last = (each["games"] for each in found["points"])
    assert set(inner) == {25} and first == last > 25
    assert found["best"] == {"bonus": 2} and len(found["ties"]) == 19


def test_a_slope_that_seems_level_at_first_is_still_searched(cli):
    # The chance is (1000 - bonus) in 1000, and a few games cannot part neighbours.
    Path("fine.yaml").write_text(
        "extends: hunt\nchange:\n  actions.throw.do:\n"
        "    - {if: d1000 > bonus, then: finish with feast, else: finish with hunger}\n"
    )
    found = cli.data("tune fine.yaml --vary 'bonus=0..200 by 5' --target feast=90% --seed 2")
    assert abs(found["best"]["bonus"] - 100) <= 25
