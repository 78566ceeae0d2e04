from random import Random

import pytest

from interpreter.game import Game, load_book
from interpreter.rulebook.bundled import bundled_folder
from interpreter.runtime.waits import Over


def test_it_agrees_with_open_spiel_over_500_random_games():
    pyspiel = pytest.importorskip("pyspiel")
    start, peer, luck = (
        Game.set_up(load_book("connect-four")).begin(),
        pyspiel.load_game("connect_four"),
        Random(1),
    )
    first_wins = moves = 0
    for _ in range(500):
        game, state = start, peer.new_initial_state()
        while not state.is_terminal():
            assert game.pending.who == game.players[state.current_player()]
            game = game.answer(*game.pending.options)
            slots = {"abcdefg".index(each[0]): each for each in game.pending.options}
            assert (list(slots), len(game.pending.options)) == (state.legal_actions(), len(slots))
            state.apply_action(column := luck.choice(state.legal_actions()))
            game, moves = game.answer(slots[column]), moves + 1
        assert isinstance(game.pending, Over)
        assert list(game.pending.winners) == [
            player for player, result in zip(game.players, state.returns(), strict=True) if result > 0
        ]
        first_wins += state.returns()[0] > 0
    # Three standard errors round the known figures of random play.
    assert abs(first_wins / 500 - 0.556) < 0.067 and abs(moves / 500 - 21.3) < 1


def test_it_takes_under_40_lines():
    assert len((bundled_folder("connect-four") / "rulebook.yaml").read_text("utf-8").splitlines()) < 40
