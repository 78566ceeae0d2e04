"""The playtest report. How often it errs over many seeds is measured in benchmarks/balance_findings.py."""

import json
import pickle
from math import sqrt
from pathlib import Path
from textwrap import dedent

import pytest
from click.testing import CliRunner

import interpreter
from interpreter.analysis.balance.contrasts import RESULT, Contrast
from interpreter.analysis.balance.evidence import SeriesGames
from interpreter.analysis.balance.plan import make_plan
from interpreter.analysis.simulation.setup import Setup
from interpreter.commands import rulebrew
from interpreter.game import load_book
from interpreter.render.progress import ProgressLine

BOOKS = Path(__file__).parents[2] / "benchmarks" / "books" / "balance"


def run(book, *options, games=300, seed=1):
    target = BOOKS / f"{book}.yaml" if isinstance(book, str) and (BOOKS / f"{book}.yaml").exists() else book
    arguments = ["balance", str(target), "--games", str(games), "--seed", str(seed), "--jobs", "1", *options]
    return CliRunner().invoke(rulebrew, arguments, catch_exceptions=False)


def report(*arguments, **counts):
    return json.loads(run(*arguments, "--format", "json", **counts).stdout)


def verdicts(data):
    return [(each["subject"], each["verdict"]) for each in data["findings"]]


def said(result):
    return " ".join(result.stdout.split())


@pytest.fixture
def written(tmp_path):
    def write(text):
        (tmp_path / "rulebook.yaml").write_text("format: 1\nname: Test\n" + dedent(text))
        return tmp_path

    return write


@pytest.mark.parametrize(
    ("book", "setting", "bot", "expected"),
    [
        ("dealt", "boost=8", "random", ("cy", "strong")),
        ("dealt", "boost=-8", "random", ("cy", "weak")),
        ("dealt", "head_start=4", "random", ("player1", "strong")),
        ("dealt", "head_start=-4", "random", ("player2", "strong")),
        ("chosen", "boost=3", "random", ("dyers", "strong")),
        # Left to itself, greedy would always take the best guild and never the worst.
        ("chosen", "boost=-3", "greedy", ("dyers", "weak")),
        ("voyage", "boost=12", "random", ("tar", "strong")),
        ("market", "boost=4", "random", ("ring", "strong")),
    ],
)
def test_a_planted_fault_is_the_only_finding(book, setting, bot, expected):
    data = report(book, "--set", setting, "--bot", bot)
    assert verdicts(data) == [expected]
    assert data["findings"][0]["evidence"] == "experiment"


@pytest.mark.parametrize("book", ["dealt", "chosen", "voyage", "market"])
def test_a_fair_book_gets_no_finding(book):
    data = report(book, "--bot", "random")
    assert data["findings"] == []
    assert data["comparisons"] >= 4


def test_the_interval_holds_the_true_size():
    def wins(lead):
        return sum(mine + lead >= theirs for mine in range(20) for theirs in range(20)) / 400

    # If the first player misses Cy, the second gets it 1 time in 5. If the second misses it, nobody has it.
    first, second = wins(8) - (4 * wins(0) + wins(-8)) / 5, wins(8) - wins(0)
    # Each draw weighs p(1 - p), and the second can be Cy in 5 games of 6.
    weights = 1 / 6 * 5 / 6, 5 / 6 * 1 / 5 * 4 / 5
    truth = (first * weights[0] + second * weights[1]) / sum(weights)
    found = report("dealt", "--set", "boost=8", games=1500)["findings"][0]
    assert found["low"] < truth < found["high"] < found["low"] + 0.1


def test_seats_that_share_a_result_count_as_one_game():
    def error(seats):
        total = Contrast.of_game([])
        for game in range(400):
            total = total.plus(Contrast.of_game([(game % 2, 1 - game % 2, RESULT * (game % 4 < 2))] * seats))
        return total.difference().error

    assert error(1) == pytest.approx(sqrt(0.25 / 200 + 0.25 / 200))
    assert error(4) == pytest.approx(error(1))


WAYS = """
    players: 2
    kinds:
      hero: {fields: {might: 0, owner: player or nothing}}
      player: {fields: {total: 0, hero: hero or nothing, band: list of hero}}
    catalogs: {heroes: {kind: hero, entries: {ada: {}, bo: {}, cy: {might: 12}, di: {}}}}
    table: {free: {default: heroes}}
    phases:
      game: {phases: [turn], end: finish with counted}
      turn: {for_each: players, do: [STEPS, actor.total = 1d20 + got.might]}
    endings: {counted: {winners: "p for p in players if p.total == highest(q.total for q in players)"}}
"""


@pytest.mark.parametrize(
    ("steps", "evidence"),
    [
        ("let got = pick(heroes), actor.hero = got", "experiment"),
        ("{ask: got, one_of: table.free}, table.free -= got, got.owner = actor", "experiment"),
        (
            "{ask: both, several_of: heroes, at_least: 2, at_most: 2},"
            " 'let got = highest(both, by = it.might)'",
            "experiment",
        ),
        ("'let got = heroes[1d4]', {give: got, to: actor}", "association"),
        ("'let got = heroes[1d4]', actor.band += got", "association"),
        ("'let got = heroes[1d4]', actor.hero = got", "association"),
    ],
)
def test_a_strong_hero_is_found_however_a_seat_gets_it(written, steps, evidence):
    [found] = [
        e
        for e in report(written(WAYS.replace("STEPS", steps)), games=200)["findings"]
        if e["sort"] == "entry"
    ]
    assert (found["subject"], found["verdict"], found["evidence"]) == ("cy", "strong", evidence)


def test_the_first_to_act_is_told_from_the_first_seat(written):
    book = written("""
        players: 2
        table: {first: player or nothing, winner: player or nothing}
        actions: {shoot: {do: {if: 1d6 > 1, then: [table.winner = actor, finish with hit]}}}
        phases:
          game: {start: table.first = pick(players), repeat: forever, phases: [turn]}
          turn: {for_each: "starting_with(players, table.first)", actions: [shoot]}
        endings: {hit: {winners: "[table.winner]"}}
    """)
    data = report(book, games=200)
    assert verdicts(data) == [("first_to_act", "strong")]
    # The first wins 6 games of 7.
    assert data["findings"][0]["low"] < 5 / 7 < data["findings"][0]["high"]


PRIZE = """
    players: 2
    kinds: {item: {fields: {}}, player: {fields: {total: 0}}}
    equipment: {medal: {}}
    phases:
      game: {phases: [turn], end: finish with counted}
      turn:
        for_each: players
        do:
          - actor.total = 1d20
          - {if: actor.total > 14, then: {give: medal, to: actor}}
    endings: {counted: {scores: player.total}}
"""


def test_a_prize_for_doing_well_is_only_an_association(written):
    [found] = report(written(PRIZE), games=100)["findings"]
    assert (found["subject"], found["evidence"]) == ("medal", "association")
    assert found["title"] == "Medal goes with winning"
    assert "only an association" in found["text"]


def test_the_milder_of_two_curses_does_not_go_with_winning(written):
    curses = PRIZE.replace("{medal: {}}", "{cough: {}, plague: {}}").replace(
        "actor.total > 14, then: {give: medal,",
        "actor.total < 11, then: {give: plague if actor.total < 4 else cough,",
    )
    assert verdicts(report(written(curses), games=200)) == [("plague", "weak")]


def test_an_enemy_that_beats_the_players_is_strong(written):
    book = written("""
        kinds: {enemy: {fields: {might: 10}}}
        enemies: {rat: {}, bat: {}, imp: {}, troll: {might: 19}}
        phases:
          game:
            do:
              - let foe = pick(enemies)
              - {if: 1d20 > foe.might, then: finish with victory, else: finish with defeat}
        endings: {victory: {winners: players}, defeat: {}}
    """)
    data = report(book)
    assert verdicts(data) == [("troll", "strong")]
    assert data["findings"][0]["text"].startswith("When a seat draws troll, it wins ")
    assert data["findings"][0]["value"] < 0


DEAD_ENDS = """
    kinds: {item: {fields: {price: 1}}, player: {fields: {gold: 3}}}
    equipment: {pin: {}, cup: {}, palace: {price: 99}, spare: {copies: 0}}
    actions:
      buy: {choose: {ware: equipment}, cost: {gold: ware.price}, do: {give: ware, to: actor}}
      retire: {needs: {rich: {check: actor.gold > 50, refusal: Too poor}}, do: finish with retired}
    phases: {game: {for_each: players, actions: [buy, retire], end: finish with home}}
    endings: {home: {winners: players}, retired: {winners: players}}
"""


def test_what_never_happens_is_reported_once_there_are_enough_games(written):
    book = written(DEAD_ENDS)
    data = report(book, games=60)
    assert verdicts(data) == [("retired", "unreached"), ("retire", "unused"), ("palace", "unused")]
    assert data["findings"][1]["title"] == "The action “retire” is never possible"
    few = report(book, games=5)
    assert few["findings"] == []
    assert any("With only 5 games" in each for each in few["caveats"])


def test_games_that_go_wrong_come_first_and_fail_the_command(written):
    book = written("table: {n: 0}\nphases: {game: {do: table.n = 6 / (1d6 - 1)}}")
    result = run(book, games=60)
    assert result.exit_code == 1
    assert "1. Some games go wrong" in said(result)
    assert "See line 4 of `rulebook.yaml`." in said(result)


def test_a_game_that_never_ends_is_a_finding(written):
    book = written(
        "actions: {wait: {do: []}}\nphases: {game: {for_each: players, repeat: forever, actions: [wait]}}"
    )
    assert verdicts(report(book, "--max-answers", "20", games=3)) == [("game", "endless")]


def test_no_bot_looks_ahead_into_a_rule_that_goes_on_and_on(written, monkeypatch):
    monkeypatch.setattr("interpreter.runtime.limits.STEPS_BETWEEN_DECISIONS", 1)
    book = written(
        "table: {n: 0}\nevaluation: table.n\nendings: {over: {when: table.n == 4}}\n"
        "actions: {count: {do: table.n += 1}, spin: {do: {while: table.n == 3, do: table.n = 3}}}\n"
        "phases: {game: {for_each: players, repeat: forever, actions: [count, spin]}}"
    )
    found = report(book, games=20)
    assert (found["bot"], found["all_games"]) == ("random", 20)
    assert found["errors"] > 0
    assert any("first mend the rule" in each for each in found["caveats"])


def test_good_play_is_measured_against_random_play():
    # Greedy always takes the guild that saves 4 faults, which a random player does 1 time in 4.
    skill = report("chosen", "--set", "boost=4", "--bot", "random")["skill"]
    assert skill["result"] == "score"
    assert skill["low"] < -3 < skill["high"] < 0


def test_the_batches_and_the_process_make_no_difference():
    setup = Setup.of_book(load_book(BOOKS / "market.yaml"))
    task = SeriesGames(setup, make_plan(setup, 30, "greedy"), 0, 7)
    elsewhere = pickle.loads(pickle.dumps(task))
    assert elsewhere(range(11, 30)) + task(range(11)) == task(range(30))


def test_ctrl_c_reports_what_has_finished(monkeypatch):
    def update(self, title, unit, done, total):
        if done >= 20:
            raise KeyboardInterrupt

    monkeypatch.setattr(ProgressLine, "update", update)
    result = run("dealt", "--format", "json", games=10**9)
    assert result.exit_code == 130
    assert 20 <= json.loads(result.stdout)["games"] < 1000


def test_a_question_about_one_entry_is_answered():
    text = said(run("dealt", "--set", "boost=8", "--about", "Cy", "--about", "heroes.bo"))
    assert "Cy is stronger than the rest. - Heroes, dealt from deck: place 1 of 6." in text
    assert "Bo was not shown to be stronger or weaker than the rest." in text
    assert "Did you mean `heroes`?" in run("dealt", "--about", "heros").stderr


def test_the_python_function_gives_the_findings():
    book = interpreter.load(BOOKS / "dealt.yaml", settings={"boost": 8})
    [found] = interpreter.balance(book, games=300, seed=1).findings
    assert (found.subject, found.verdict, found.evidence) == ("cy", "strong", "experiment")
    assert 0 < found.low < found.value < found.high
