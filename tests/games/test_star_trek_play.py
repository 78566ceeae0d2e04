"""What must hold after every step of Star Trek Adventures, whatever the table does."""

from collections.abc import Iterator
from functools import cache
from random import Random

import pytest

from interpreter.game import Book, Game, load_book
from interpreter.runtime.waits import Decision, Over
from tests.snippets import snippet

ALWAYS = [
    "table.momentum >= 0 and table.threat >= 0",
    "all(c.stress >= 0 and c.stress <= c.full_stress for c in characters)",
    "all(c.determination >= 0 and c.bonus_momentum >= 0 and c.dice_bought <= 3 for c in characters)",
    "all(c.tasks_left >= 0 and rating(c, poisoned) <= 3 for c in characters)",
    "all(all(other.zone == c.zone for other in c.beside) for c in characters)",
    "realign_core.work >= 0 and realign_core.work <= realign_core.work_track",
]
BETWEEN_ACTIONS = [
    "table.momentum <= 6 and count(table.at_work) == 0",
    "all(c.complications + c.bonus_momentum + c.dice_bought == 0 and not c.succeeded for c in characters)",
    "all(c.injuries <= 1 and (c.dead or c.lethal_injuries <= 1) for c in characters)",
    "all(all(not any(q.from_charge for q in held(w, quality)) for w in weapons_of(c)) for c in characters)",
]
HOUSE_RULES = ("published", "dodge", "suppressing-fire", "venom-dart")


@cache
def star_trek(*house_rules: str) -> Book:
    return load_book("star-trek-adventures", house_rules)


def random_game(book: Book, players: int, seed: int) -> Iterator[Game]:
    generator = Random(seed)
    game = Game.set_up(book, players).begin()
    for _ in range(3000):
        yield game
        if isinstance(game.pending, Over):
            return
        if isinstance(game.pending, Decision):
            game = game.answer(game.pending.random_answer(generator))
        else:
            game = game.chance(generator)
    pytest.fail("The mission did not end.")


@pytest.mark.parametrize("house_rules", [(), HOUSE_RULES], ids=["summary", "house rules"])
@pytest.mark.parametrize("players", [1, 4])
def test_random_play_ends_and_keeps_the_invariants(players: int, house_rules: tuple[str, ...]) -> None:
    book = star_trek(*house_rules)
    for seed in range(5):
        for game in random_game(book, players, seed):
            between_actions = isinstance(game.pending, Decision) and game.pending.is_turn
            for invariant in ALWAYS + (BETWEEN_ACTIONS if between_actions else []):
                assert game.evaluate(snippet(book, invariant)), (invariant, seed)
            if between_actions:
                assert game.view()
        assert isinstance(game.pending, Over)
        assert game.pending.ending in {"station_saved", "station_lost", "crew_captured"}
