"""What a position is worth to each seat, for the searches."""

from math import tanh
from random import Random

from interpreter.game import Book, Game
from interpreter.game.playout import roll_out
from interpreter.runtime.limits import ENDLESS_RULE, nothing_here
from interpreter.runtime.values import Thing, Value
from interpreter.runtime.waits import Over
from interpreter.runtime.world import HOST
from interpreter.source.diagnostics import InputError, RulebrewError

# How many answers a playout gives before it is cut off, with an evaluation to judge it and without.
SHORT_PLAYOUT, LONG_PLAYOUT = 10, 500

WIN, EVEN, LOSS = 1.0, 0.5, 0.0
# What an evaluation can be worth. An ending without a winner is worth the least of that.
WORST_STANDING, BEST_STANDING = 0.1, 0.9

# One for each seat.
Rewards = list[float]


def has_scores(book: Book) -> bool:
    return any(ending.get("scores") for _, ending in book.rules.root.pairs_of("endings"))


def as_standing(book: Book, evaluation: Value) -> float:
    """What the book's evaluation has given, as a number."""
    if evaluation is None:
        written, fault = book.rules.root.get("evaluation") or book.rules.root, nothing_here()
        raise InputError.at(fault.code, "The evaluation is `nothing` here.", written.span, fault.remedy)
    return float(evaluation)


class Referee:
    """Rewards lie between `LOSS` and `WIN`. In a book with scores they are scores, or else evaluations."""

    def __init__(self, game: Game, generator: Random) -> None:
        self.generator = generator
        self.seats: list[Thing] = list(dict.fromkeys((*game.players, game.world[HOST])))
        self.evaluation, self.scored = game.book.rules.evaluation, has_scores(game.book)
        self.before = self.standings(game)
        # The evaluation has no fixed scale, so changes are measured against those seen so far.
        self.change_sum, self.change_count = 0.0, 0
        # Each playout that meets such a rule runs up to the step limit, so a search stops at the first.
        self.met_endless_rule = False

    def after_playout(self, game: Game) -> Rewards:
        length = SHORT_PLAYOUT if self.evaluation else LONG_PLAYOUT
        try:
            end = roll_out(game, self.generator, length)
        except RulebrewError as error:
            return self.after_failure(error)
        return self.rewards(end)

    def after_failure(self, error: RulebrewError) -> Rewards:
        if isinstance(error, InputError) and error.diagnostics[0].code == ENDLESS_RULE:
            self.met_endless_rule = True
        return self.undecided()

    def undecided(self) -> Rewards:
        """Even rewards. A faulty rule gets these too, so that the bot does not avoid it and hide it."""
        return (self.before or [0.0] * len(self.seats)) if self.scored else [EVEN] * len(self.seats)

    def rewards(self, game: Game) -> Rewards:
        over = game.pending
        if self.scored and isinstance(over, Over):
            return [float(over.payoff(seat)) for seat in self.seats]
        if isinstance(over, Over) and over.winners:
            return [WIN if seat in over.winners else LOSS for seat in self.seats]
        if self.evaluation is None:
            return self.undecided()
        if self.scored:
            return self.standings(game)
        if isinstance(over, Over) and over.ending is not None:
            return [WORST_STANDING] * len(self.seats)
        changes = [now - before for now, before in zip(self.standings(game), self.before, strict=True)]
        self.change_sum += sum(map(abs, changes))
        self.change_count += len(changes)
        scale = 2 * self.change_sum / self.change_count or 1.0
        return [EVEN + (BEST_STANDING - EVEN) * tanh(change / scale) for change in changes]

    def standings(self, game: Game) -> list[float]:
        evaluation = self.evaluation
        if evaluation is None:
            return []
        return [as_standing(game.book, game.evaluate(evaluation, seat)) for seat in self.seats]
