"""Whole games on both sides that can be broken off, and taken up again where they stopped."""

import time
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from interpreter.analysis.comparison.base_results import BaseResults
from interpreter.analysis.comparison.pairs import Pairs, paired_games
from interpreter.analysis.simulation.batches import Workers, running_totals
from interpreter.analysis.simulation.setup import Setup


class Series(NamedTuple):
    """The games so far, and the processor time that they took."""

    pairs: Pairs
    seconds: float


def game_series(
    setups: Sequence[Setup], seed: int, games: int, seconds: float, kept: BaseResults
) -> Iterator[Series]:
    """The totals after each batch, until so many `games` or `seconds` are reached. Earlier calls count."""
    base, variant = setups
    assert variant.book.sources is not None
    known, rules = kept.of_book(base.book, seed, base.arguments), variant.book.sources.bundle()
    earlier_rules, earlier = known.get("series", (None, None))
    if earlier_rules == rules:
        yield earlier
    else:
        earlier = Series(Pairs(), 0.0)
    done = earlier.pairs.base.games
    if done >= games or earlier.seconds >= seconds:
        return
    task, started = paired_games(base, variant, seed, known.setdefault("games", {})), time.process_time()

    def further_games(indexes: range) -> Pairs:
        return task(range(done + indexes.start, done + indexes.stop))

    for pairs, _ in running_totals(further_games, games - done, Workers(1)):
        series = Series(earlier.pairs + pairs, earlier.seconds + time.process_time() - started)
        known["series"] = rules, series
        yield series
        if series.seconds >= seconds:
            return
