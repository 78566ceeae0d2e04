"""Looks ahead within an action for one seat, and never further than what that seat knows.

Choosing an action can show what was hidden, such as the cards of a hand from which one is to be taken. So in
a book with secrets these look ahead in guessed games, and never in the true one.
"""

from collections.abc import Iterable, Sequence
from itertools import islice
from random import Random

from interpreter.game import Game
from interpreter.game.acts import Act
from interpreter.game.known_game import guesses
from interpreter.game.observation import Observation
from interpreter.game.sealed_choices import is_sealing
from interpreter.runtime.values import Thing
from interpreter.runtime.waits import Decision
from interpreter.session.disclosures import GUESSES
from interpreter.session.perspective import Perspective
from interpreter.source.diagnostics import RulebrewError


def possible_games(viewer: Perspective, asked_in: Game) -> list[Game]:
    """The game in which the seat is asked, or some guesses at it."""
    return [asked_in] if viewer.sees_all else list(islice(viewer.guesses(), GUESSES))


def next_choice(games: Iterable[Game], acts: Sequence[Act]) -> Game | None:
    """One of the games after these acts, if all then ask the same seat the same choice of an action."""
    ahead = []
    for game in games:
        seat = game.seat(game.pending.who) if isinstance(game.pending, Decision) else None
        try:
            for act in acts:
                game = act.apply(game)
        except RulebrewError:
            return None
        asked = game.pending
        if not isinstance(asked, Decision) or asked.move is None:
            return None
        if game.seat(asked.who) != (game.seat(asked.move.actor) if seat is None else seat):
            return None
        ahead.append((game, (asked.name, asked.options, asked.prompt)))
    return ahead[0][0] if all(each[1] == ahead[0][1] for each in ahead) else None


def guess_at_turn_to_seal(seen: Observation, actor: Thing, given: Sequence[Act]) -> tuple[Game, Observation]:
    """A guessed game in which those before the actor have chosen at random, and it has `given` these answers.

    A bot can play on from there, which it cannot in the side game that asks the actor early.
    """
    game, generator = next(guesses(seen)), Random(0)
    seen = Observation(game, seen.seat, keeps_text=False)
    while not is_sealing(game, actor):
        seen = seen.after(game := game.answer(game.random_answer(generator)))
    for act in given:
        seen = seen.after(game := act.apply(game))
    return game, seen
