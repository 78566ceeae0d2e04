from random import Random

import pytest

from interpreter.analysis.simulation.batches import Workers
from interpreter.analysis.simulation.many_games import simulate
from interpreter.analysis.simulation.setup import Setup
from interpreter.bots import make_bot
from interpreter.game import Game, load_book
from interpreter.runtime import limits


def test_it_never_loses_tic_tac_toe_to_random():
    book = load_book("tic-tac-toe")
    # Most games are played from the second seat, which is the harder one.
    for seat, other, games in (("player1", "player2", 10), ("player2", "player1", 190)):
        tally = simulate(Setup.of_book(book, bots=[f"{seat}=search"]), games, 1, Workers(jobs=1))
        assert tally.finished == games
        assert tally.winners[other] == 0
        assert tally.winners[seat] > games / 2


def chosen(game, bot, seeds=5):
    return {game.id_of(make_bot(bot).answer(game, Random(seed))) for seed in range(seeds)}


@pytest.mark.parametrize("traced", [False, True])
def test_it_weighs_chances(begun, traced):
    game = begun(
        """
        players: 2
        phases:
          game:
            do:
              - {ask: bet, one_of: 5 to 9}
              - if: (2d6 == 7 or 1d6 <= 4) if bet == 7 else 2d6 == bet
                then: finish with hit
                else: finish with miss
        endings: {hit: {winners: first(players)}, miss: {winners: last(players)}}
        """,
        traced,
    )
    assert chosen(game, "search") == {"7"}


def test_each_of_three_seats_plays_for_itself(begun):
    # Trusting the third player looks best to random playouts, but that player takes the one answer that wins.
    game = begun("""
        players: 3
        phases:
          game:
            do:
              - {ask: trust, who: "players[1]"}
              - if: trust
                then:
                  - let weather = 1d2
                  - {ask: door, who: "players[3]", one_of: 1 to 6}
                  - {if: door == weather, then: finish with third, else: finish with first_one}
              - {if: 1d2 == 1, then: finish with first_one, else: finish with second}
        endings:
          first_one: {winners: "players[1]"}
          second: {winners: "players[2]"}
          third: {winners: "players[3]"}
    """)
    assert chosen(game, "search") == {"no"}


def test_it_looks_further_than_greedy(begun):
    game = begun("""
        kinds: {player: {fields: {gold: 0, sown: no}}}
        evaluation: player.gold
        actions:
          beg: {do: [actor.gold += 1]}
          farm: {do: [actor.gold += 20 + 1d4 if actor.sown else -2, actor.sown = yes]}
        phases: {game: {for_each: players, repeat: 2, actions: [beg, farm]}}
    """)
    best = {bot: make_bot(bot).answer(game, Random(1)).action.name for bot in ("greedy", "search")}
    assert best == {"greedy": "beg", "search": "farm"}


def test_it_answers_in_a_game_that_goes_round_in_circles(begun):
    game = begun("phases: {game: {repeat: forever, do: [{ask: again}]}}")
    assert chosen(game, "search:20", seeds=1) <= {"yes", "no"}


@pytest.mark.parametrize(
    ("score", "faces", "best"),
    [(0, [6, 6, 6], "roll"), (0, [6, 6, 6, 3], "hold"), (75, [6, 6, 6, 5], "roll")],
)
def test_it_works_out_a_turn_of_pig(score, faces, best):
    # A roll gains while the pot is under about 19. Two points from the goal it wins five times in six.
    game = Game.set_up(load_book("pig")).begin()
    player = game.players[0]
    game.world[player + game.world[player].kind.fields["score"].offset] = score
    for face in faces:
        game = game.answer(game.move(player, "roll")).roll([face])
    assert make_bot("search").answer(game, Random(1)).action.name == best


def test_it_sees_the_reply_to_a_turn(begun):
    game = begun("""
        players: 2
        kinds: {player: {fields: {gold: 0, exposed: no}}}
        evaluation: player.gold
        actions:
          hide: {do: [actor.gold += 1d2]}
          dig: {do: [actor.gold += 3 + 1d2, actor.exposed = yes]}
          rob:
            choose: {victim: p for p in players if p.exposed and p != actor}
            do: [actor.gold += 20, victim.gold -= 20]
        phases:
          game: {repeat: forever, phases: [turn]}
          turn: {for_each: players, actions: [hide, dig, rob]}
    """)
    best = {bot: make_bot(bot).answer(game, Random(1)).action.name for bot in ("greedy", "search:20")}
    assert best == {"greedy": "dig", "search:20": "hide"}


@pytest.mark.parametrize("ending", ["winners: players", "scores: 1"])
def test_it_stops_thinking_at_a_rule_that_goes_on_and_on(begun, monkeypatch, ending):
    met, endless = [], limits.endless
    monkeypatch.setattr(limits, "STEPS_BETWEEN_DECISIONS", 1)
    monkeypatch.setattr(limits, "endless", lambda span: met.append(span) or endless(span))
    game = begun(
        f"""
        table: {{n: 0}}
        phases:
          game:
            do:
              - {{ask: door, one_of: 1 to 2}}
              - table.n = 1d100
              - {{ask: key, one_of: 1 to 2}}
              - {{while: table.n > 0, do: table.n = 1}}
              - finish with out
        endings: {{out: {{{ending}}}}}
        """
    )
    assert chosen(game, "search", seeds=1) <= {"1", "2"}
    assert 0 < len(met) < 5


def test_it_takes_a_win_at_once_before_one_that_is_only_sure(begun):
    game = begun("""
        players: 2
        kinds: {player: {fields: {gold: 0}}}
        actions:
          dawdle: {do: actor.gold += 1}
          strike: {do: [actor.gold = 100, finish with won]}
        phases:
          game: {repeat: 2, phases: [turn]}
          turn: {for_each: "[players[1]]", actions: [dawdle, strike]}
        endings: {won: {winners: p for p in players if p.gold == 100}}
    """)
    assert chosen(game, "search", seeds=10) == {"player1 strike"}
