"""A look at a few games, to see what a book has and how much work its games are.

They are the same games for every seed, and their work is counted in the rules' own steps, never by a clock.
So one seed gives one report on any machine.
"""

from collections.abc import Sequence

from interpreter.analysis.balance.holdings import Holdings
from interpreter.analysis.balance.playthrough import RANDOM, Playthrough, Record
from interpreter.analysis.simulation.one_game import MOST_GAMES
from interpreter.analysis.simulation.setup import Setup
from interpreter.bots.registry import looks_ahead
from interpreter.runtime.limits import ENDLESS_RULE

# For each sort of bot, in rough seconds of one core.
SURVEY_WORK, FIRST_GAME_WORK = 1.0, 2.5
FEWEST_RANDOM, MOST_RANDOM, MOST_SKILLED = 5, 80, 5
# What it costs a bot to weigh one option, in waits of the rules. Guessing at secrets costs more.
OPTION_WAITS, GUESS_WAITS = 7, 28
# Other bots that look ahead, beside `greedy`.
DEEPER_LOOK = 5


class Survey:
    """Good bots may play far longer games than random ones, so a few of theirs are played too."""

    def __init__(self, setup: Setup, good_bot: str) -> None:
        self.setup, self.good_bot = setup, good_bot
        self._holdings = Holdings(setup.table())
        self.at_random: list[Record] = []
        self._skilled: list[Record] = []
        while len(self.at_random) < FEWEST_RANDOM or self._has_room(self.at_random, RANDOM, MOST_RANDOM):
            self.at_random.append(self._game(RANDOM, len(self.at_random)))
        # Bots that look ahead would run into such a rule at every move, each time up to the step limit.
        self.met_endless_rule = any(
            each.failure and each.failure.code == ENDLESS_RULE for each in self.at_random
        )
        while not self.met_endless_rule and self._has_room(self._skilled, good_bot, MOST_SKILLED):
            self._skilled.append(self._game(good_bot, len(self._skilled)))

    @property
    def finished(self) -> list[Record]:
        return [each for each in self.at_random + self._skilled if each.failure is None]

    def _has_room(self, records: Sequence[Record], bot: str, most: int) -> bool:
        return len(records) < most and (len(records) + 1) * self.work(bot) <= (
            SURVEY_WORK if records else FIRST_GAME_WORK
        )

    def _game(self, bot: str, number: int) -> Record:
        bots = dict.fromkeys(self.setup.seats, bot)
        return Playthrough(self.setup, self._holdings, bots, None).play(0, MOST_GAMES - 1 - number)

    def work(self, bot: str) -> float:
        """Seconds for a game of such bots, to within a factor of about three on the bundled books."""
        records = (bot == self.good_bot and self._skilled) or self.at_random
        rules, count = self.setup.book.rules, len(records)
        waits = 1 + sum(each.waits for each in records) / count
        steps = sum(each.steps + sum(len(trial.options) for trial in each.trials) for each in records) / count
        played = waits * (2e-5 + 1e-7 * len(rules.world)) + 1e-6 * steps
        if not looks_ahead(bot):
            return played
        name, _, budget = (part.strip() for part in bot.partition(":"))
        if name == "search":
            return played * (1 + int(budget or 400) * sum(each.decisions for each in records) / count / 1.5)
        weighing = sum(OPTION_WAITS * each.options + GUESS_WAITS * each.guessed for each in records) / count
        return played * (1 + (1 if name == "greedy" else DEEPER_LOOK) * weighing / waits)
