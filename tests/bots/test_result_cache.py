from functools import partial
from random import Random

import pytest

from interpreter.game import Game, load_book
from interpreter.game.playout import play_out
from interpreter.game.result_cache import ResultCache


@pytest.mark.parametrize("name", ["old-world", "warrior-wizard-rogue"])
def test_a_kept_evaluation_is_the_one_that_the_rule_gives(name):
    book, generator, worlds = load_book(name), Random(1), []
    start, rule = Game.set_up(book).begin(), book.rules.evaluation
    player = start.players[0]

    def note(game):
        worlds.append((game.world[:], game.evaluate(rule, player)))
        return game.random_answer(generator)

    def evaluate(runs, world):
        runs.append(None)
        return start.machine.evaluate(world, rule.rule, player)

    for _ in range(5):
        play_out(start, generator.random, generator, 100, [], note)
    runs = []
    cache = ResultCache(partial(evaluate, runs))
    for world, standing in worlds + generator.sample(worlds, len(worlds)):
        assert cache.result(world) == standing
        count = len(runs)
        assert (cache.result(world[:]), len(runs)) == (standing, count)


def test_a_changed_road_is_noticed_though_distances_are_kept_apart(begun):
    game = begun("""
        kinds: {town: {fields: {roads: {type: list of town, two_way: yes}}}}
        catalogs:
          towns:
            kind: town
            entries:
              {a: {roads: [b]}, b: {roads: [c]}, c: {roads: [d]}, d: {roads: [e]}, e: {roads: [f]}, f: {}}
        evaluation: distance(a, f)
        actions: {build: {do: "link(b, e)"}}
        phases: {game: {for_each: players, repeat: 2, actions: [build]}}
    """)
    rule, player = game.book.rules.evaluation, game.players[0]
    assert game.evaluate(rule, player) == 5
    cache = ResultCache(lambda world: game.machine.evaluate(world, rule.rule, player))
    assert [cache.result(each.world) for each in (game, game.answer(game.pending.default))] == [5, 3]
