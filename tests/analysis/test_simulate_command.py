import json
import os
import subprocess
import sys
from pathlib import Path
from textwrap import dedent
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from interpreter.analysis.simulation import cluster, pools
from interpreter.commands import rulebrew

CLI = str(Path(__file__).parents[2] / "cli.py")
FAULTY = """
format: 1
name: "Faulty [bold]"
settings: {unlucky: 6}
table: {gold: 0}
actions:
  dig:
    choose: {depth: 1 to 3}
    do:
      - {ask: careful}
      - table.gold += depth * 12 / (1d6 - unlucky)
phases: {game: {for_each: players, repeat: 3, actions: [dig], end: [finish with home]}}
endings: {home: {winners: players}}
"""


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    return CliRunner().invoke(rulebrew, arguments, catch_exceptions=False)


def simulated(*arguments, code=0):
    result = run("simulate", *arguments, "--seed", "1", "--format", "json")
    assert result.exit_code == code, result.output
    return json.loads(result.stdout)


def write(name, text):
    Path(name).write_text(dedent(text), encoding="utf-8")
    return name


def test_the_counts_add_up():
    data = simulated("pig", "--games", "30", "--players", "3", "--bot", "2=greedy", "--set", "goal=30")
    assert (data["games"], data["endings"], data["errors"]) == (30, {"goal_reached": 30}, 0)
    assert sum(data["winners"].values()) == 30
    assert data["winners"]["player2"] > 15
    assert data["bots"] == {"player1": "random", "player2": "greedy", "player3": "random"}
    assert not list(Path().iterdir())


def test_the_text_has_every_part():
    result = run(
        "simulate", "tic-tac-toe", "--games", "1", "--seed", "4", "--measure", "left=count(table.free)"
    )
    for part in (
        "1 game, 2 players, random bots, seed 4",
        "three_in_a_line",
        "left",
        "mark",
        "too few games",
    ):
        assert part in result.stdout
    assert "Played 1 game" in result.stderr


def test_a_game_that_errs_is_counted_and_written_as_a_scenario_that_repeats_it():
    book = write("faulty.yaml", FAULTY)
    data = simulated(book, "--games", "300", "--set", "unlucky=2", code=1)
    # 1 - (5/6)^3 of 300 is 126.
    assert 95 < data["errors"] < 160
    assert (data["endless"], data["endings"]) == (0, {"home": 300 - data["errors"]})
    (failure,) = data["failures"]
    assert (failure["games"], failure["line"]) == (data["errors"], 11)
    replay = run("run", failure["scenario"])
    assert replay.exit_code == 1
    assert failure["message"] in replay.output
    write(book, FAULTY.replace(" / (", " * ("))
    assert run("run", failure["scenario"]).exit_code == 0


@pytest.mark.parametrize("bots", [(), ("--bot", "greedy")])
def test_a_failed_game_of_a_scenario_is_written_too(bots):
    write("faulty.yaml", FAULTY)
    write("cursed.yaml", "extends: faulty.yaml\nname: Cursed\nchange: {settings.unlucky: 1}")
    question = write("question.yaml", """
        rulebook: faulty.yaml
        with: [cursed.yaml]
        scenarios:
          Two digs:
            let: {purse: 1d4}
            given: {table: {gold: purse}}
            start: game
            always: {careful: yes}
            steps: [{do: player1 dig 2, dice: [3]}, {do: player1 dig}]
            measure: {gold: table.gold}
    """)  # fmt: skip
    (failure,) = simulated(question, "--games", "50", *bots, code=1)["failures"]
    assert failure["message"] in run("run", failure["scenario"]).output


def test_a_game_that_never_ends_is_counted_and_written():
    book = write("loop.yaml", """
        format: 1
        name: Loop
        actions: {wait: {do: [let luck = 1d6]}}
        phases: {game: {for_each: players, repeat: forever, actions: [wait]}}
    """)  # fmt: skip
    data = simulated(book, "--games", "3", "--max-answers", "40", code=1)
    assert (data["errors"], data["endless"], data["endings"]) == (3, 3, {})
    path = data["failures"][0]["scenario"]
    assert Path(path).read_text().count("player1 wait") == 40
    assert run("run", path).exit_code == 0
    assert "3 games never ended" in run("simulate", book, "--games", "3", "--max-answers", "40").stdout


def test_a_game_that_rolls_for_ever_is_cut_off_where_it_still_fits_a_file():
    book = write("loop.yaml", "format: 1\nname: Loop\nphases: {game: {repeat: forever, do: [let n = 999d6]}}")
    data = simulated(book, "--games", "2", code=1)
    assert data["endless"] == 2
    assert run("run", data["failures"][0]["scenario"]).exit_code == 0


def test_a_file_that_was_edited_is_not_overwritten():
    arguments = write("faulty.yaml", FAULTY), "--games", "20"
    first = simulated(*arguments, code=1)["failures"][0]["scenario"]
    assert simulated(*arguments, code=1)["failures"][0]["scenario"] == first
    write(first, "# mine")
    assert simulated(*arguments, code=1)["failures"][0]["scenario"] != first
    assert Path(first).read_text() == "# mine"


def test_results_survive_a_folder_that_cannot_be_written():
    write("failed-games.txt", "")
    data = simulated(
        write("faulty.yaml", FAULTY), "--games", "20", "--failures", "failed-games.txt/in", code=1
    )
    assert (data["games"], data["failures"][0]["scenario"]) == (20, None)


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["--bot", "clever"], "unknown-bot"),
        (["--bot", "3=greedy"], "unknown-seat"),
        (["--players", "9"], "player-count"),
        (["--measure", "x=player1.scor"], "unknown-name"),
        (["--scheduler", "127.0.0.1"], "bad-option"),
        (["--scheduler", ""], "bad-option"),
    ],
)
def test_a_wrong_option_is_a_diagnostic(arguments, code):
    assert [each["code"] for each in simulated("pig", *arguments, code=1)["diagnostics"]] == [code]


def test_a_script_that_fails_before_any_die_is_a_mistake_and_no_statistic():
    path = write(
        "wrong.yaml", "rulebook: pig\nscenarios: {Early: {start: game, steps: [{do: player2 roll}]}}"
    )
    assert simulated(path, code=1)["diagnostics"][0]["code"] == "refused"


def test_one_seed_gives_the_same_output_on_one_process_several_and_dask(monkeypatch):
    distributed = pytest.importorskip("distributed")
    monkeypatch.setattr(cluster, "PATIENCE_SECONDS", 3)
    arguments = write("faulty.yaml", FAULTY), "--games", "400", "--bot", "greedy", "--measure", "table.gold"
    alone = simulated(*arguments, "--jobs", "1", code=1)
    assert simulated(*arguments, "--jobs", "2", code=1) == alone
    with distributed.LocalCluster(
        n_workers=0,
        threads_per_worker=2,
        processes=False,
        protocol="tcp://",
        host="127.0.0.1",
        scheduler_port=0,
        dashboard_address="127.0.0.1:0",
        worker_dashboard_address="127.0.0.1:0",
    ) as local:
        arguments += "--scheduler", local.scheduler_address
        with monkeypatch.context() as impatient:
            impatient.setattr(cluster, "PATIENCE_SECONDS", 1)
            assert simulated(*arguments, code=1)["diagnostics"][0]["code"] == "no-cluster"
        local.scale(2)
        assert simulated(*arguments, code=1) == alone


@pytest.mark.skipif(os.name != "posix", reason="needs a terminal and process groups")
def test_ctrl_c_at_a_terminal_reports_what_has_finished():
    pexpect = pytest.importorskip("pexpect")
    arguments = [CLI, "simulate", "pig", "--games", "100000000", "--jobs", "2"]
    child = pexpect.spawn(sys.executable, arguments, timeout=60, env=os.environ | {"TERM": "xterm"})
    child.expect(r"[1-9]\d*/100000000")
    child.sendintr()
    shown = child.read().decode()
    child.close()
    assert child.exitstatus == 130
    assert "goal_reached" in shown
    assert "These are the results of" in shown
    assert "Traceback" not in shown


TALKATIVE = """
format: 1
name: Talkative
table: {gold: 0}
actions:
  dig:
    do:
      - table.gold = d4 - 1
      - STEP
phases: {game: {for_each: players, actions: [dig], end: [finish with home]}}
endings: {home: {winners: players}}
"""


@pytest.mark.parametrize("step", ['say: "{12 / table.gold} each"', '{ask: on, prompt: "{12 / table.gold}?"}'])
@pytest.mark.parametrize("target", ["talk.yaml", "question.yaml"])
def test_a_fault_in_a_text_is_found_and_written_down(step, target):
    write("talk.yaml", TALKATIVE.replace("STEP", step))
    write(
        "question.yaml", "rulebook: talk.yaml\nscenarios: {Q: {steps: [{do: player1 dig}], measure: {n: 1}}}"
    )
    (failure,) = simulated(target, "--games", "30", code=1)["failures"]
    assert (failure["code"], failure["line"]) == ("division-by-zero", 9)
    assert failure["message"] in run("run", failure["scenario"]).output


def test_the_same_games_show_a_fault_in_a_text_however_they_are_spread():
    arguments = write("talk.yaml", TALKATIVE.replace("STEP", 'say: "{1 / table.gold}"')), "--games", "900"
    assert simulated(*arguments, "--jobs", "2", code=1) == simulated(*arguments, "--jobs", "1", code=1)


@pytest.mark.parametrize("only", ["ZWÖLF", "zwo\u0308lf", "Turns", "turns.yaml"])
@pytest.mark.parametrize(
    "command", [["run"], ["odds"], ["simulate"], ["compare", "pig", "pig", "--scenarios"]]
)
def test_only_means_the_same_in_every_command(command, only):
    write("turns.yaml", "rulebook: pig\nscenarios: {Zwölf Punkte: {measure: {n: goal}}}")
    assert run(*command, "turns.yaml", "--only", only).exit_code == 0
    refused = run(*command, "turns.yaml", "--only", f"{only}?", "--format", "json")
    assert "No scenario has this in its title." in refused.stdout


def test_without_dask_the_advice_names_dask_itself(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    (found,) = simulated("pig", "--scheduler", "tcp://127.0.0.1:1", code=1)["diagnostics"]
    assert 'pip install "dask[distributed]"' in found["remedy"]


def test_a_program_without_a_main_guard_is_told_so():
    # With a second thread the workers are not forked, but started afresh as on Windows and macOS.
    write("mine.py", """
        import interpreter, threading
        threading.Thread(target=threading.Event().wait, daemon=True).start()
        interpreter.simulate(interpreter.load("pig"), games=4, seed=1, jobs=2)
    """)  # fmt: skip
    environment = os.environ | {"PYTHONPATH": str(Path(CLI).parent)}
    ran = subprocess.run(
        [sys.executable, "mine.py"], env=environment, capture_output=True, text=True, timeout=120
    )
    assert 'if __name__ == "__main__":' in ran.stderr.splitlines()[-1]
    assert (ran.stderr.count("Traceback"), "memory" in ran.stderr) == (1, False)


def test_windows_gets_no_more_workers_than_it_can_wait_for(monkeypatch):
    monkeypatch.setattr(pools, "sys", SimpleNamespace(platform="win32"))
    # Workers start only when they get work.
    with pools.process_pool(len, 200) as pool:
        assert pool.size == 61


@pytest.mark.parametrize("command", [["simulate", "pig"], ["compare", "pig", "--set", "goal=30"]])
def test_forked_workers_and_fresh_ones_give_the_output_of_one_process(command, monkeypatch):
    arguments = [*command, "--games", "30", "--seed", "1", "--format", "json", "--jobs"]
    alone = run(*arguments, "1").stdout
    # Only a new process is sure to have a single thread, and so to fork.
    ran = subprocess.run([sys.executable, CLI, *arguments, "2"], capture_output=True, text=True, timeout=120)
    monkeypatch.setattr(pools, "_can_fork", lambda: False)
    assert ran.stdout == run(*arguments, "2").stdout == alone
