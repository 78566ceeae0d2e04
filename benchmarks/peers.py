"""The peers' workloads. They run in an environment of their own, without Rulebrew."""

from importlib import import_module
from random import Random
from typing import Any

from benchmarks.workloads import Once, Repeated


def _spiel_game(name: str) -> Any:
    if name.startswith("python_"):
        import_module(f"open_spiel.python.games.{name.removeprefix('python_')}")
    return import_module("pyspiel").load_game(name)


def _play(state: Any, uniform: Any, most_moves: int = 10**9) -> int:
    """Every chance in these games is uniform, so its legal actions can be drawn like a player's."""
    moves = 0
    while moves < most_moves and not state.is_terminal():
        legal = state.legal_actions()
        state.apply_action(legal[int(uniform() * len(legal))])
        moves += 1
    return moves


def games(name: str) -> Repeated:
    game, uniform = _spiel_game(name), Random(1).random

    def run() -> int:
        for _ in range(50):
            state = game.new_initial_state()
            while not state.is_terminal():
                legal = state.legal_actions()
                state.apply_action(legal[int(uniform() * len(legal))])
            state.returns()
        return 50

    return Repeated(run)


def moves(name: str) -> Repeated:
    game, uniform = _spiel_game(name), Random(1).random
    return Repeated(lambda: sum(_play(game.new_initial_state(), uniform) for _ in range(20)))


def clones(name: str) -> Repeated:
    state = _spiel_game(name).new_initial_state()
    # The deal and four tiles.
    _play(state, Random(1).random, 18)
    assert not state.is_terminal()

    def run() -> int:
        for _ in range(100):
            state.clone()
        return 100

    return Repeated(run)


def rolls(expression: str) -> Repeated:
    roll = import_module("d20").roll

    def run() -> int:
        for _ in range(200):
            roll(expression).total  # noqa: B018
        return 200

    return Repeated(run)


def _icepool() -> Any:
    icepool = import_module("icepool")
    icepool.d4.highest(3, 2) + 2 @ icepool.d4
    return icepool


def _figures(**dice: Any) -> dict[str, float]:
    return {
        f"{name} {value}": float(chance)
        for name, die in dice.items()
        for value, chance in zip(die.outcomes(), die.probabilities(), strict=True)
    }


def keep_highest() -> Once:
    icepool = _icepool()
    return Once(lambda: _figures(result=icepool.d6.highest(10, 3)))


def many_dice() -> Once:
    icepool = _icepool()
    return Once(lambda: _figures(result=100 @ icepool.d6))


def five_d20() -> Once:
    icepool = _icepool()

    def pool(dice: int, target: int, critical: int) -> dict[str, float]:
        one = icepool.d20.map(
            lambda face: icepool.Vector(((face <= target) + (face <= critical), int(face == 20)))
        )
        joint = dice @ one
        return _figures(successes=joint.marginals[0], complications=joint.marginals[1])

    pool(1, 9, 1)
    return Once(lambda: pool(5, 14, 3))


def duel() -> Once:
    icepool = _icepool()

    def one_round(lives: tuple[int, int], blow: int, answer: int) -> tuple[int, int]:
        first, second = lives
        if not first or not second:
            return lives
        second = max(0, second - blow)
        return max(0, first - answer) if second else first, second

    def fight(life: int) -> dict[str, float]:
        damage = (icepool.d20 + 5 >= 15).if_else(icepool.d8 + 3, 0)
        end = icepool.map(one_round, (life, life), damage, damage, star=False, repeat="inf")
        return _figures(first_wins=end.marginals[1] == 0)

    fight(3)
    return Once(lambda: fight(20))
