from collections import Counter
from random import Random

import pytest

from interpreter.bots import make_bot
from interpreter.game import Game, load_book
from interpreter.game.playout import play_out
from interpreter.runtime.waits import Decision, Over
from interpreter.source.diagnostics import InputError

GOLD = """
kinds: {player: {fields: {gold: 0}}}
evaluation: player.gold
"""


def answers(game, count=1, seed=0, bot="greedy"):
    bot, generator, given = make_bot(bot), Random(seed), []
    for _ in range(count):
        answer = bot.answer(game, generator)
        given.append(answer.action.name if hasattr(answer, "action") else game.id_of(answer))
        game = game.answer(answer)
    return given


@pytest.mark.parametrize("traced", [False, True])
def test_it_finds_the_one_good_combination_of_pieces(begun, traced):
    book = """
actions:
  beg: {do: [actor.gold += 1]}
  crack:
    choose: {left: 1 to 5, right: 1 to 5}
    do: [actor.gold += 9 if left == 4 and right == 2 else -1]
phases: {game: {for_each: players, actions: [beg, crack]}}
"""
    assert answers(begun(GOLD + book, traced), 3) == ["crack", "4", "2"]


def test_it_samples_a_billion_choices_and_still_does_well(begun):
    book = """
actions:
  gather:
    choose: {picked: {several_of: 1 to 30}}
    do: [actor.gold += count(picked)]
phases: {game: {for_each: players, actions: [gather]}}
"""
    assert answers(begun(GOLD + book), 2)[1].count(",") >= 24


def test_it_holds_in_pig_once_a_roll_loses_on_average():
    # A roll turns a pot p into 5/6 (p + 4), worth 0.98 a point. That beats p up to p = 17.8.
    start = Game.set_up(load_book("pig")).begin()
    for faces, best in (([6, 6, 5], "roll"), ([6, 6, 6], "hold")):
        game = start
        for face in faces:
            game = game.answer(game.move(game.players[0], "roll")).roll([face])
        assert {answers(game, seed=seed)[0] for seed in range(10)} == {best}


def test_wins_and_losses_come_before_the_evaluation(begun):
    book = """
players: 2
actions:
  crown: {do: [actor.gold -= 50, finish with crowned]}
  sell_out: {do: [actor.gold += 99, finish with betrayed]}
  burn_it: {do: [actor.gold += 99, finish with ruin]}
  work: {do: [actor.gold += 1]}
phases: {game: {for_each: players, actions: [OFFERED]}}
endings:
  crowned: {winners: first(players)}
  betrayed: {winners: last(players)}
  ruin: {text: Nobody wins.}
"""
    assert answers(begun(GOLD + book.replace("OFFERED", "sell_out, burn_it, work, crown"))) == ["crown"]
    assert answers(begun(GOLD + book.replace("OFFERED", "sell_out, burn_it, work"))) == ["work"]


def test_a_question_in_mid_action_is_answered_for_the_seat_that_is_asked(begun):
    book = """
players: 2
actions:
  demand:
    do:
      - {ask: tribute, who: last(players), one_of: 1 to 4, default: 3}
      - last(players).gold -= tribute
      - actor.gold += tribute
phases: {game: {for_each: players, actions: [demand]}}
"""
    assert answers(begun(GOLD + book), 2) == ["demand", "1"]


def test_ties_fall_at_random(begun):
    game = begun("""
        actions: {left: {do: [stop]}, right: {do: [stop]}}
        phases: {game: {for_each: players, actions: [left, right]}}
    """)
    chosen = Counter(answers(game, seed=seed)[0] for seed in range(200))
    assert 70 < chosen["left"] < 130


def test_ending_the_turn_is_not_blamed_for_what_follows_it(begun):
    book = """
actions: {waste: {do: [actor.gold -= 1]}}
phases:
  game: {for_each: players, repeat: forever, optional: yes, actions: [waste], end: [actor.gold -= 100]}
"""
    assert answers(begun(GOLD + book)) == ["done"]


@pytest.mark.parametrize("pastime", ["stop", "actor.gold += 1"])
def test_it_does_not_dither_for_ever(begun, pastime):
    book = f"""
actions:
  linger: {{do: [{pastime}]}}
  leave: {{do: [actor.gold -= 5, end game]}}
phases: {{game: {{for_each: players, repeat: forever, actions: [linger, leave]}}}}
"""
    bot, generator = make_bot("greedy"), Random(1)
    end = play_out(
        begun(GOLD + book), generator.random, generator, 3000, [], lambda g: bot.answer(g, generator)
    )
    assert isinstance(end.pending, Over)


@pytest.mark.parametrize("bot", ["greedy", "planner", "search:20"])
def test_a_faulty_rule_is_met_in_play_and_not_in_thought(begun, bot):
    book = """
actions:
  waste: {do: [actor.gold -= 1]}
  divide: {do: [actor.gold = 1 / actor.gold]}
phases: {game: {for_each: players, actions: [waste, divide]}}
"""
    game = begun(GOLD + book)
    answer = make_bot(bot).answer(game, Random(1))
    assert answer.action.name == "divide"
    with pytest.raises(InputError):
        game.answer(answer)


@pytest.mark.parametrize("name", ["random", "greedy", "planner:1", "search:10", "default"])
def test_a_bot_leaves_the_game_unchanged_and_copes_with_undo(name):
    bot, generator = make_bot(name), Random(2)
    history = [Game.set_up(load_book("old-world"), traced=True).begin()]
    for step in range(60):
        game = history[-1]
        before = list(game.world)
        if isinstance(game.pending, Decision):
            history.append(game.answer(bot.answer(game, generator)))
        elif not isinstance(game.pending, Over):
            history.append(game.chance(generator))
        assert game.world == before
        if step % 7 == 6:
            del history[-2:]


@pytest.mark.parametrize(
    ("written", "code", "hint"),
    [
        ("gredy", "unknown-bot", "`greedy`"),
        ("", "unknown-bot", "`random`"),
        ("random:3", "bad-option", "`random`"),
        *(
            (f"search:{budget}", "bad-option", "search:50")
            for budget in ("0", "-1", "lots", "", "²", "9" * 5000)
        ),
    ],
    ids=lambda each: each[:12],
)
def test_a_wrong_name_is_told_with_a_remedy(written, code, hint):
    with pytest.raises(InputError) as raised:
        make_bot(written)
    (diagnostic,) = raised.value.diagnostics
    assert diagnostic.code == code
    assert hint in diagnostic.remedy


def test_an_action_that_was_of_no_use_is_taken_up_when_it_becomes_useful(begun):
    book = """
actions:
  beg: {do: [actor.gold += 1]}
  trade:
    choose: {ware: 1 to 30}
    do: [actor.gold += ware + 1 if actor.gold >= 3 else -ware]
phases: {game: {for_each: players, repeat: forever, actions: [beg, trade]}}
"""
    given = answers(begun(GOLD + book), 7)
    assert given[:4] == ["beg", "beg", "beg", "trade"]
    assert given[5:] == ["trade", "30"]


def test_plans_meet_the_same_luck_though_one_rolls_more_dice(begun):
    book = """
actions:
  plain: {do: [let aim = 1d6, actor.gold += 1d1000]}
  careful: {do: [let aim = 3d6, let wind = 1d8, actor.gold += 1d1000 + 1]}
phases: {game: {for_each: players, actions: [plain, careful]}}
"""
    game = begun(GOLD + book)
    assert {answers(game, seed=seed)[0] for seed in range(20)} == {"careful"}


@pytest.mark.parametrize("bot", ["greedy", "planner", "search"])
def test_an_evaluation_that_is_nothing_is_told_where_it_is_written(begun, bot):
    game = begun("""
        table: {lead: number or nothing}
        evaluation: table.lead
        actions: {left: {do: [let face = 1d6]}, right: {do: [let face = 1d6]}}
        phases: {game: {for_each: players, actions: [left, right]}}
    """)
    with pytest.raises(InputError) as raised:
        make_bot(bot).answer(game, Random(1))
    (diagnostic,) = raised.value.diagnostics
    assert (diagnostic.code, diagnostic.span) == ("nothing-here", game.book.rules.root.get("evaluation").span)
