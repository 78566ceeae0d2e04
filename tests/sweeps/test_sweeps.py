"""`--vary` in `odds` and `simulate`."""

import csv
from fractions import Fraction
from pathlib import Path

import pytest

import interpreter
from interpreter.analysis.sweeps import runs
from interpreter.analysis.sweeps.varied import parse_varied

SHOT = "hunt/odds/shot.yaml"


@pytest.mark.parametrize(
    ("written", "values"),
    [
        ("10..31 by 10", "10 20 30"),
        ("0.5..1.5 step 0.25", "0.5 0.75 1 1.25 1.5"),
        ("2..-2 by 2", "2 0 -2"),
        ("100..102,7,101", "100 101 102 7"),
    ],
)
def test_ranges_have_steps(written, values):
    assert parse_varied([f"n={written}"])[0].values == tuple(values.split())


@pytest.mark.parametrize("path", ["enemies.boar.life", "prey.life"])
def test_odds_vary_a_path_and_a_let_together(cli, path):
    found = cli.data(f"odds hunt --vary {path}=5,15 --vary aim=0..1")["scenarios"]
    assert [(*each["values"].values(), Fraction(each["measures"]["hit"]["true"])) for each in found] == [
        (str(life), str(aim), Fraction(22 + aim - life, 20)) for life in (5, 15) for aim in (0, 1)
    ]


@pytest.mark.parametrize(
    ("options", "order"),
    [("", "sling spear bow"), ("--sort", "spear bow sling"), ("--sort hit --reverse", "sling bow spear"),
     ("--sort w", "spear sling bow")],
)  # fmt: skip
def test_a_catalog_is_shown_by_name_and_sorted(cli, options, order):
    rows = {
        "sling": ["Leather sling", "55.00%"],
        "spear": ["Boar spear", "80.00%"],
        "bow": ["Yew bow", "65.00%"],
    }
    shown = cli.rows(f"odds {SHOT} --vary w=weapons {options}")[2:5]
    assert [row[:2] for row in shown] == [rows[each] for each in order.split()]
    played = cli.data(f"simulate {SHOT} --vary w=weapons --games 100 --seed 1 {options}")["runs"]
    assert [each["values"]["w"] for each in played] == order.split()


def test_each_run_is_what_set_gives_however_it_is_spread(cli):
    line = "simulate hunt --games 150 --seed 4"
    vary = "--vary enemies.boar.life=6,16 --vary lucky=no,yes"
    found = cli.data(f"{line} {vary} --jobs 1")
    assert cli.data(f"{line} {vary} --jobs 2") == found
    assert [tuple(each["values"].values()) for each in found["runs"]] == [
        (6, False),
        (6, True),
        (16, False),
        (16, True),
    ]
    for run, chance in zip(found["runs"], (0.75, 1, 0.25, 1), strict=True):
        assert run["endings"]["feast"] / 150 == pytest.approx(chance, abs=0.11)
        options = " ".join(f"--set {path}={str(value).lower()}" for path, value in run.pop("values").items())
        assert run == cli.data(f"{line} {options}")


def test_workers_that_start_afresh_make_the_same_cells(cli, monkeypatch):
    monkeypatch.setattr("interpreter.analysis.simulation.pools._can_fork", lambda: False)
    line = f"odds {SHOT} --set bonus=1 --vary enemies.boar.life=9,12 --vary w=weapons"
    assert cli.data(f"{line} --jobs 2") == cli.data(f"{line} --jobs 1")


def test_a_sweep_as_text_csv_and_a_page(cli):
    line = "simulate hunt --vary enemies.boar.life=1,21 --games 10 --seed 1"
    assert cli.rows(f"{line} --html sweep.html")[2:5] == [
        ["enemies.boar.life", "feast", "hunger", "length"],
        ["1", "100.0%", "0.0%", "1.00"],
        ["21", "0.0%", "100.0%", "1.00"],
    ]
    assert "<svg" in Path("sweep.html").read_text()
    rows = csv.DictReader(cli(f"{line} --format csv").stdout.splitlines())
    assert {row["enemies.boar.life"]: row["count"] for row in rows if row["name"] == "feast"} == {
        "1": "10",
        "21": "0",
    }


def test_an_expression_is_swept(cli):
    found = cli.data(
        "simulate --expression 'n * boar.life' --book hunt --vary n=2,3 --vary enemies.boar.life=5 --games 2"
    )
    assert [each["measures"]["result"]["values"] for each in found["runs"]] == [{"10": 2}, {"15": 2}]


def test_a_failed_game_is_written_with_its_values(cli):
    line = "simulate hunt --vary enemies.boar.life=1,0 --measure 'x=1 / boar.life' --games 3 --seed 1"
    sound, broken = cli.data(line, code=1)["runs"]
    assert (sound["errors"], broken["errors"]) == (0, 3)
    assert "enemies.boar.life: 0" in Path(broken["failures"][0]["scenario"]).read_text()


@pytest.mark.parametrize(
    ("options", "place", "advice"),
    [
        ("--vary enemies.baor.life=1..3", "--vary", "`boar`"),
        ("--vary bonsu=1..3", "--vary", "`bonus`"),
        ("--vary life=1..3", "--vary", "`enemies.boar.life`"),
        ("--vary enemies.boar.life=1,bonnus,3", "--vary", "`bonus`"),
        ("--vary bonus=1..", "--vary", "`1..40`"),
        ("--vary bonus=1:9", "--vary", "`1..40`"),
        ("--vary bonus=0,5..1,5", "--vary", "`0.5`"),
        ("--vary bonus=500,1,000", "--vary", "`1000`"),
        ("--vary 'bonus=1 - 5'", "--vary", "`1..5`"),
        ("--vary bonus=-2-2", "--vary", "`-2..2`"),
        ("--vary bonus=0.5-1.5", "--vary", "`0.5..1.5`"),
        ("--vary 'bonus=1;2;3'", "--vary", "`1,2,3`"),
        ("--vary 'bonus=1 2'", "--vary", "`1,2`"),
        ("--vary bonus=0.5..2", "--vary", "by 0.1"),
        ("--vary 'bonus=1..5 by 0'", "--vary", "by 1"),
        ("--vary bonus=1..40 --vary enemies.boar.life=1..40", "--vary", "fewer values"),
        ("--vary bonus=1..100 --games 200000", "--games", "`--games 100000`"),
        ("--vary bonus=1..3 --sort faest", "--sort", "`feast`"),
    ],
)
def test_a_wrong_sweep_is_refused_before_any_game(cli, monkeypatch, options, place, advice):
    monkeypatch.delattr(runs, "Games")
    found = cli.mistake(f"simulate hunt {options}")
    assert found["file"] == place
    assert advice in found["remedy"]


@pytest.mark.parametrize(
    ("line", "task", "key"),
    [("simulate hunt --games 9", "Games", "runs"), ("odds hunt", "exact_odds", "scenarios")],
)
def test_ctrl_c_keeps_the_finished_cells(cli, monkeypatch, line, task, key):
    real = getattr(runs, task)

    def stop_at_the_last(subject, *rest):
        if subject.book.rules.settings["bonus"] == 30:
            raise KeyboardInterrupt
        return real(subject, *rest)

    monkeypatch.setattr(runs, task, stop_at_the_last)
    found = cli.data(f"{line} --vary bonus=1..30 --jobs 1", code=130)[key]
    assert 0 < len(found) < 30
    assert [int(each["values"]["bonus"]) for each in found] == list(range(1, len(found) + 1))
    assert (
        "by bonus (down)" in cli(f"{line} --vary bonus=26..30 --vary lucky=no,yes --jobs 1", code=130).stdout
    )


def test_programs_sweep_too(cli):
    found = interpreter.odds(SHOT, vary={"enemies.boar.life": range(10, 12)}, settings={"aim": 2})
    assert [(each.values, each.measures["hit"][True]) for each in found] == [
        ({"enemies.boar.life": life}, Fraction(24 - life, 20)) for life in (10, 11)
    ]
    played = interpreter.sweep("hunt", vary={"enemies.boar.life": "1,21"}, games=5, seed=1)
    assert [each.endings for each in played] == [{"feast": 5}, {"hunger": 5}]
    with pytest.raises(interpreter.InputError):
        interpreter.sweep("hunt", vary={"bonus": range(10**12)}, games=1, seed=1)


FRAIL = "extends: hunt\nadd:\n  checks.alive: {check: boar.life > 0 and boar.life != 3}\n"


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("simulate hunt --games 9 --seed 1", "runs"),
        ("odds hunt", "scenarios"),
        ("tune hunt --target feast=50% --games 50 --seed 1", "points"),
        ("tune hunt --target hit=50% --seed 1", "points"),
    ],
)
def test_a_value_that_the_rules_refuse_is_left_out_and_the_others_go_on(cli, line, key):
    Path("frail.yaml").write_text(FRAIL)
    line += " --with frail.yaml --jobs 1 --vary enemies.boar.life="
    found = cli.data(f"{line}-1..4", code=1)
    assert [int(each["values"]["enemies.boar.life"]) for each in found[key]] == [1, 2, 4]
    assert [each["enemies.boar.life"] for each in found["refused"]] == [-1, 0, 3]
    assert found["diagnostics"][2]["message"].startswith("With enemies.boar.life = 3: ")
    told = cli(f"{line}2..3", code=1)
    assert "refuse them: enemies.boar.life = 3." in told.stdout and "failed-check" in told.stderr
    assert list(cli.data(f"{line}-1..0", code=1)) == ["diagnostics"]


def test_refusals_are_the_same_however_the_games_are_spread_and_programs_get_an_error(cli):
    Path("frail.yaml").write_text(FRAIL)
    line = "simulate frail.yaml --vary enemies.boar.life=0..4 --games 40 --seed 1"
    assert cli.data(f"{line} --jobs 2", code=1) == cli.data(f"{line} --jobs 1", code=1)
    with pytest.raises(interpreter.InputError, match="life = 3"):
        interpreter.sweep("frail.yaml", vary={"enemies.boar.life": "2..3"}, games=1, seed=1)


@pytest.mark.parametrize(
    ("written", "values"),
    [
        ("−1..+1", ["-1", "0", "1"]),
        ("1 TO 2", ["1", "2"]),
        ("0,5..6", ["0", "5", "6"]),
        ("10,5..4", ["10", "5", "4"]),
        ("01,02", ["01", "02"]),
        ("0, 2..1", ["0", "2", "1"]),
        ('"a, b",5 - 1', ['"a, b"', "5 - 1"]),
    ],
)
def test_values_are_read_as_people_type_them(written, values):
    assert list(parse_varied([f"x={written}"])[0].values) == values
