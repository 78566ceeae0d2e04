"""Tic-tac-toe written straight in Python: about as fast as the language goes without tricks."""

from random import Random

from benchmarks.workloads import Repeated

LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


def random_game(generator: Random) -> int:
    """The winner, 1 or 2, or 0 for a draw."""
    board, free, player = [0] * 9, list(range(9)), 1
    while free:
        board[free.pop(int(generator.random() * len(free)))] = player
        for a, b, c in LINES:
            if board[a] == player and board[b] == player and board[c] == player:
                return player
        player = 3 - player
    return 0


def tic_tac_toe() -> Repeated:
    generator = Random(1)
    return Repeated(lambda: len([random_game(generator) for _ in range(500)]))
