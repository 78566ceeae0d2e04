"""How often the bots win. Run it with `python -m benchmarks.bot_strength [MATCH]...`.

The match at Pig needs OpenSpiel beside Rulebrew, as the tests do.
"""

from collections.abc import Callable
from importlib import import_module
from random import Random
from time import process_time
from typing import Any, NamedTuple

import click

from interpreter.analysis.simulation.batches import Workers
from interpreter.analysis.simulation.intervals import share
from interpreter.analysis.simulation.many_games import simulate
from interpreter.analysis.simulation.setup import Setup
from interpreter.bots import make_bot
from interpreter.game import Game, load_book
from interpreter.runtime.waits import Decision, Over, Roll

SEED = 1
# OpenSpiel's search gets this constant, and one random rollout for each leaf.
EXPLORATION = 2
FEWEST_SIMULATIONS, MOST_MEGABYTES = 100, 1_000


class Match(NamedTuple):
    """`play` takes a number of games, and gives those that were won, with a remark."""

    title: str
    play: Callable[[int], tuple[int, str]]
    games: int
    aim: float | None


def old_world(bot: str) -> Callable[[int], tuple[int, str]]:
    def play(games: int) -> tuple[int, str]:
        tally = simulate(Setup.of_book(load_book("old-world"), bots=[bot]), games, SEED, Workers())
        return tally.endings["all_sealed"], ""

    return play


def connect_four(games: int) -> tuple[int, str]:
    book, wins = load_book("connect-four"), 0
    for seat, count in (("player1", games // 2), ("player2", games - games // 2)):
        setup = Setup.of_book(book, bots=["greedy", f"{seat}=search"])
        wins += simulate(setup, count, SEED, Workers()).winners[seat]
    return wins, ""


class _Spent:
    """The CPU seconds and the moves of one side, over the whole match."""

    seconds, moves = 0.0, 0

    def timed(self, move: Callable[..., Any], *arguments: Any) -> Any:
        started = process_time()
        answer = move(*arguments)
        self.seconds, self.moves = self.seconds + process_time() - started, self.moves + 1
        return answer

    @property
    def each(self) -> float:
        return self.seconds / self.moves


class _PigMatch:
    """Both games are played side by side on the same dice.

    Our bot's budget is fixed. OpenSpiel's gets as many simulations as make its moves take as long.
    """

    def __init__(self) -> None:
        self.spiel = import_module("pyspiel")
        self.their_game, self.start = self.spiel.load_game("pig"), Game.set_up(load_book("pig")).begin()
        self.ours, self.theirs, self.simulations = _Spent(), _Spent(), 0
        # Compiles the rules, which is no part of a move.
        make_bot("search").answer(self.start, Random(SEED))

    def wins(self, number: int) -> bool:
        game, state, bot = self.start, self.their_game.new_initial_state(), make_bot("search")
        own, dice, choices = game.players[number % 2], Random(2 * number), Random(2 * number + 1)
        while not isinstance(pending := game.pending, Over):
            if isinstance(pending, Roll):
                face = dice.randint(1, 6)
                game, action = game.roll([face]), face - 1
            else:
                assert isinstance(pending, Decision)
                if pending.who == own:
                    action = pending.options.index(self.ours.timed(bot.answer, game, choices))
                else:
                    action = self._their_move(state, choices.getrandbits(30))
                game = game.answer(pending.options[action])
            state.apply_action(action)
        assert state.is_terminal() and (state.returns()[number % 2] > 0) == (own in pending.winners)
        return own in pending.winners

    def _their_move(self, state: Any, seed: int) -> int:
        count = FEWEST_SIMULATIONS
        if self.theirs.moves:
            # What they are behind by is made up, since simulations are short near the end of a game.
            owed = self.ours.each * (self.theirs.moves + 1) - self.theirs.seconds
            count = max(count, round(owed * self.simulations / self.theirs.seconds))
        self.simulations += count
        rollouts = self.spiel.RandomRolloutEvaluator(1, seed)
        bot = self.spiel.MCTSBot(
            self.their_game, rollouts, EXPLORATION, count, MOST_MEGABYTES, True, seed, False
        )
        return int(self.theirs.timed(bot.step, state))


def pig(games: int) -> tuple[int, str]:
    match = _PigMatch()
    wins = sum(map(match.wins, range(games)))
    times = f"{match.ours.each * 1000:.1f} ms a move against {match.theirs.each * 1000:.1f} ms"
    return wins, f"{times}, or {match.simulations // match.theirs.moves:,} simulations"


MATCHES = {
    "greedy": Match("The Old World, `greedy` in both seats", old_world("greedy"), 200, None),
    "planner": Match("The Old World, `planner` in both seats", old_world("planner"), 200, 0.65),
    "connect-four": Match("Connect Four, `search` against `greedy`", connect_four, 12, 0.5),
    "pig": Match("Pig, `search` against OpenSpiel's MCTS at equal CPU time", pig, 100, 0.4),
}


@click.command()
@click.argument("names", metavar="[MATCH]...", nargs=-1, type=click.Choice(list(MATCHES)))
@click.option("--games", type=click.IntRange(2), help="The games of each match, in place of its own number.")
def main(names: tuple[str, ...], games: int | None) -> None:
    click.echo("| Match | Won | Share | 95% interval | Aim | |\n" + "|---" * 6 + "|")
    for name in names or MATCHES:
        match = MATCHES[name]
        count = games or match.games
        wins, remark = match.play(count)
        won = share(wins, count)
        aim = f"{match.aim:.0%}: {'met' if won.value >= match.aim else 'MISSED'}" if match.aim else ""
        cells = match.title, f"{wins} of {count}", f"{won.value:.1%}", f"{won.low:.0%} to {won.high:.0%}", aim
        click.echo(f"| {' | '.join(cells)} | {remark} |")


if __name__ == "__main__":
    main(prog_name="python -m benchmarks.bot_strength")
