"""The commands at the prompt, and the ways to begin a game."""

from pathlib import Path

import pytest

from interpreter.session import forecast, session


def test_undo_restores_the_dice_to_come(cli, steps):
    cli("play market --seed 4 --save straight.yaml", "gamble", "gamble", "gamble")
    detour = [
        "gamble",
        "undo",
        "haggle",
        "undo",
        "odds gamble",
        "hint",
        "gamble",
        "gamble",
        "undo 2",
        "redo 2",
    ]
    cli("play market --seed 4 --save detour.yaml", *detour, "gamble")
    assert steps("detour.yaml") == steps("straight.yaml")
    assert len({tuple(step["dice"]) for step in steps("straight.yaml")}) > 1


def test_undo_takes_back_the_bots_reply_too(cli, steps):
    cli("play market --bot player2 --seed 1 --save game.yaml", "look", "done", "undo")
    assert [step["do"] for step in steps()] == ["player1 look"]


def test_a_new_answer_ends_redo(play):
    assert "nothing to play again" in play("look", "undo", "done", "redo")
    assert "nothing to take back" in play("undo")


def test_the_ending_can_be_undone(cli, steps):
    output = cli("play market --set goal=7 --dice ask --save game.yaml", "gamble", "1 1", "undo 2", "done")
    assert "Winner: Player 1" in output
    assert steps() == [{"do": "done"}]


def test_games_without_a_seed_differ_and_tell_theirs(cli):
    assert len({cli("play market").partition("Seed ")[2].split(".")[0] for _ in range(3)}) > 1


def test_why_names_the_modifier_and_its_place(play):
    explained = play("sail", "south", "gamble", "3 4", "why").partition("> why\n")[2]
    line = Path("market/rulebook.yaml").read_text().partition("fair_wind")[0].count("\n") + 1
    assert f"fair_wind: plus 1 → 8  (rulebook.yaml:{line})" in explained
    assert "vane" not in explained


def test_why_not(play, steps):
    answers = play("why not charge", "why not buy rope", "why not gamble", "why not").split("> why not")[1:]
    assert "Player 1 has nothing to charge" in answers[0] and "has(actor, item)" in answers[0]
    assert "Player 1 cannot pay for rope" in answers[1]
    assert "Nothing stands in the way" in answers[2]
    assert "charge: Player 1 has nothing to charge" in answers[3]
    assert steps() == []


def test_odds_are_those_of_the_dice(play):
    output = play("odds gamble", "odds sail", "odds rummage", "odds buy lamp 2")
    assert "11 (13.9%), 12 (16.7%), 13 (13.9%)" in output and "on average 12.00" in output
    assert "33.3%  Blows north → south" in output
    assert "50.0%  Player 1 gets Old lamp" in output
    assert "For certain: Player 1: gold 5 → 1" in output


def test_odds_of_an_ending(cli):
    # Two dice show 10 or more in 6 of 36 throws.
    assert "16.7%  The game ends: wealth" in cli("play market --set goal=15", "odds gamble")


def test_odds_that_are_too_much_work_say_that_they_are_estimated(cli, monkeypatch):
    monkeypatch.setattr(forecast, "EXACT_ACTS", 5)
    output = cli("play market --seed 1", "odds gamble")
    assert "Estimated from 2,000 tries" in output
    assert abs(float(output.partition("on average ")[2].split()[0]) - 12) < 0.25


def test_look_and_rules(play):
    output = play(
        "buy lamp 1", "/look player 1", "/look player1.gold * 2", "rules old lamp", "rules 1", "rules"
    )
    for wanted in ("gold 3", "rich no", "holds Old lamp", "* 2 = 6", "It smokes.", "let won = 2d6"):
        assert wanted in output
    assert output.count("Be the first with 40 gold.") == 2


def test_a_book_without_a_view_shows_its_fields(cli):
    book = Path("market/rulebook.yaml")
    book.write_text(book.read_text().partition("\nview:")[0])
    assert "Player 2: gold 5, motto -" in cli("play market")


@pytest.mark.parametrize(
    ("lines", "question", "answer"),
    [
        (["set player2.gold = 9"], "player2.gold", "9"),
        (["set Player 2 gold += 1d1"], "player2.gold", "6"),
        (["set blows = south"], "table.blows", "south"),
        (["add mule load = 2"], "mule.load", "2"),
        (['add trait "Thick: smoke"'], "first(traits)", "Thick: smoke"),
        (["give old lamp 3 to player 2"], "rating(player2, lamp)", "3"),
        (['give trait "Lucky" to player2'], "held(player2)", "Lucky"),
        (["give rope to player2", "remove rope from player2"], "count(items)", "0"),
        (["add mule", "add mule", "remove mule 2"], "count(mules)", "1"),
        (["do let x = 4", "do {for_each: p in players, do: p.gold = x}"], "player2.gold", "4"),
        (["gm tax player2 2"], "player2.gold", "3"),
        (["tax", "2", "1"], "player2.gold", "4"),
    ],
)
def test_corrections_are_saved(play, cli, lines, question, answer):
    play(*lines, *[""] * ("1d1" in lines[0]))
    assert f" = {answer}\n" in cli("play game.yaml", f"/look {question}")


@pytest.mark.parametrize(
    ("before", "after"),
    [(["buy"], ["2"]), (["haggle", "1 2 3"], ["1 2", "no", "done"]), (["boast"], ["Hear me"])],
    ids=["choice", "selection", "text"],
)
def test_the_game_master_interrupts_any_question(play, cli, steps, before, after):
    play(*before, "/set player2.gold = 9", "/gm tax player2", "2")
    assert "player2.gold = 7" in cli("play game.yaml", *after, "/look player2.gold")
    (step,) = steps()
    assert step["do"].startswith(f"player1 {before[0]}") and "unfinished" not in step
    cli("run game.yaml")


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("set player1.glod = 3", "Did you mean `gold`?"),
        ("set player1.gold = north", "number"),
        ("set player1.gold = 1 / 0", "zero"),
        ("set", "set THING.FIELD = VALUE"),
        ("add dragon", "dragon"),
        ("remove rope from player1", "holds no `rope`"),
    ],
)
def test_a_wrong_correction_changes_nothing(play, steps, line, hint):
    assert hint in play(line)
    assert steps() == []


def test_a_rule_that_fails_leaves_the_game_to_be_mended(cli, steps):
    lines = ["set share = 0", "split", "undo", "set share = 1", "split"]
    output = cli("play market --save game.yaml", *lines)
    assert "rulebook.yaml" in output and "cannot go on from here" in output
    assert steps()[-1]["do"] == "player1 split" and "expect" in steps()[-1]


def test_bots_that_never_finish_are_stopped(cli, monkeypatch):
    monkeypatch.setattr(session, "MOST_UNATTENDED_ACTS", 50)
    assert "goes on and on" in cli("play market --auto --set goal=100000 --save game.yaml", code=1)
    cli("run game.yaml")


@pytest.mark.parametrize(
    ("options", "seats"),
    [
        ("--bot player2", "player1, player2 (greedy bot), gm."),
        ("--bot gm=random --players 3", "player1, player2, player3, gm (random bot)."),
        ("--bot gm=person --bot random", "player1, player2 (random bot), gm."),
        ("--auto --bot random", "player1 (random bot), player2 (random bot), gm (random bot)."),
    ],
)
def test_seats(cli, options, seats):
    assert f"Seats: {seats}" in cli(f"play market --seed 1 {options}")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--bot player3", "no seat `player3`"),
        ("--bot gm=clever", "no bot `clever`"),
        ("--players 4", "2 to 3"),
    ],
)
def test_wrong_seats(cli, options, message):
    assert message in cli(f"play market {options}", code=1)


SCENARIOS = """
rulebook: market
given: {player1: {gold: 20}}
scenarios:
  Bare table:
  One turn: {start: {phase: turn, actor: player2}, always: {turn: gamble}}
  After a gamble:
    start: game
    steps:
      - {do: player1 gamble, dice: [1, 2]}
      - do: player1 haggle
"""


def test_a_scenario_is_played_on_and_left_untouched(cli, steps):
    Path("cases.yaml").write_text(SCENARIOS)
    assert "Bare table" in cli("play cases.yaml", code=1)
    cli("play cases.yaml --only gamble --save a.yaml", "look")
    assert [step["do"] for step in steps("a.yaml")] == ["player1 gamble", "player1 haggle", "player2 look"]
    assert steps("a.yaml")[0]["expect"] == ["player1.gold == 23"]
    cli("play cases.yaml --only turn --save b.yaml", "look")
    assert steps("b.yaml") == [{"do": "player2 look"}]
    assert "anyone may act" in cli("play cases.yaml --only bare --save c.yaml", "player2 buy lamp 1")
    assert "3 scenarios passed" in cli("run a.yaml b.yaml c.yaml")
    assert Path("cases.yaml").read_text() == SCENARIOS


def test_a_missing_file_is_told_before_an_option_that_needs_one(cli):
    assert "unknown-book" in cli("play nosuch.yaml --only x", code=1)
    assert "for scenario files" in cli("play market --only x", code=2)
