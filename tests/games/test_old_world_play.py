"""What must hold after every step of the Old World, whatever the players do."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from random import Random
from typing import Any

import pytest

from interpreter.game import Book, Game, load_book
from interpreter.runtime.waits import Decision, Over
from tests.snippets import snippet

# For each sort of card: the whole set, and every place where one may lie.
CARDS = {
    "locations": ["cards(table.location_deck)", "discards(table.location_deck)"],
    "hero_cards": [
        "cards(table.hero_deck)",
        "[cards(p.hero_pile) for p in players]",
        "[h.entry for h in heroes]",
        "table.graveyard",
    ],
    "event_cards + adventure_cards": [
        "cards(table.event_deck)",
        "discards(table.event_deck)",
        "[quest.entry for quest in adventures]",
        "[p.won_cards for p in players]",
    ],
}


@cache
def old_world(*house_rules: str) -> Book:
    return load_book("old-world", house_rules)


def read(game: Game, expression: str) -> Any:
    return game.evaluate(snippet(game.book, expression))


def flattened(value: Any) -> list[Any]:
    return [card for each in value for card in flattened(each)] if isinstance(value, tuple) else [value]


def random_steps(book: Book, players: int, seed: int) -> Iterator[tuple[Game, Game]]:
    generator = Random(seed)
    game = Game.set_up(book, players).begin()
    for _ in range(5000):
        if isinstance(game.pending, Over):
            return
        before = game
        if isinstance(game.pending, Decision):
            game = game.answer(game.pending.random_answer(generator))
        else:
            game = game.chance(generator)
        yield before, game
    pytest.fail("The game did not end.")


def assert_no_card_is_lost_or_doubled(game: Game) -> None:
    for whole, places in CARDS.items():
        found = Counter(card for place in places for card in flattened(read(game, place)))
        # In the middle of a rule, drawn cards are in somebody's hand.
        if isinstance(game.pending, Decision) and game.pending.is_turn:
            assert found == Counter(read(game, whole))
        else:
            assert found <= Counter(read(game, whole))


def assert_seals_hold(before: Game, after: Game) -> None:
    assert not read(after, "any(c.location.region.sealed for c in champions)")
    cults = "[place.cultists for place in locations]"
    sealed = "[place.region.sealed for place in locations]"
    for was_sealed, is_sealed, had, has in zip(
        read(before, sealed), read(after, sealed), read(before, cults), read(after, cults), strict=True
    ):
        assert has >= 0
        if was_sealed:
            assert is_sealed
            assert has <= had


def assert_points_fall_only_by_slander(before: Game, after: Game) -> None:
    slandered = "slander in discards(table.event_deck)"
    if read(before, slandered) == read(after, slandered):
        points = "[p.points for p in players]"
        assert all(old <= new for old, new in zip(read(before, points), read(after, points), strict=True))


@pytest.mark.parametrize("house_rules", [(), ("three-isles", "rat-catcher")], ids=["base", "house rules"])
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_random_play_ends_and_keeps_the_invariants(players: int, house_rules: tuple[str, ...]) -> None:
    for seed in range(8):
        for before, after in random_steps(old_world(*house_rules), players, seed):
            assert_no_card_is_lost_or_doubled(after)
            assert_seals_hold(before, after)
            assert_points_fall_only_by_slander(before, after)
        assert isinstance(after.pending, Over)
        assert after.pending.ending in {"all_sealed", "overrun", "champions_meet", "out_of_time"}
        assert bool(after.pending.winners) == (after.pending.ending == "all_sealed")


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_set_up_places_one_champion_and_three_cultists_more_than_three_a_player(players: int) -> None:
    for seed in range(5):
        game = next(game for _, game in random_steps(old_world(), players, seed) if "turn" in game.phases)
        assert read(game, "count(champions)") == 1
        assert read(game, "sum(place.cultists for place in locations)") == 3 + 3 * players
        share = read(game, "count(hero_cards)") // players
        assert read(game, "[count(p.hero_pile) for p in players]") == (share,) * players


def test_the_content_is_as_large_and_varied_as_the_game_needs() -> None:
    game = Game.set_up(old_world())
    sizes = read(game, "[count(land.places) for land in regions]")
    assert (len(sizes), sum(sizes), min(sizes), max(sizes)) == (5, 20, 3, 5)
    assert len(set(read(game, "[[place.x, place.y] for place in locations]"))) == 20
    assert read(game, "count(table.event_deck)") >= 30
    heroes = read(game, "hero_cards")
    specials = [action for action in game.book.rules.actions if "special" in action.tags]
    assert len(heroes) >= 12
    assert sorted(action.entry or 0 for action in specials) == sorted(heroes)
    assert len({action.name for action in specials}) == len(heroes)
