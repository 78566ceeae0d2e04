from itertools import product
from random import Random

import pytest

from interpreter.runtime import links
from interpreter.runtime.limits import fresh_budget
from interpreter.runtime.world import empty_world

KINDS = "kinds: {place: {fields: {roads: {type: list of place, two_way: yes}}}}\n"


def grid(side):
    entries = (
        f"p{x}_{y}: {{roads: [{', '.join([f'p{x - 1}_{y}'] * (x > 0) + [f'p{x}_{y - 1}'] * (y > 0))}]}}"
        for x, y in product(range(side), repeat=2)
    )
    return KINDS + f"catalogs: {{places: {{kind: place, entries: {{{', '.join(entries)}}}}}}}"


def test_all_distances_on_a_large_map(traced):
    # Along one axis the pairs of 20 points lie 2,660 apart in all; each comes 400 times, on two axes.
    total = traced(grid(20))["sum(sum(distance(p, q) for q in places) for p in places)"]
    assert total == str(2 * 400 * 2_660)


def test_a_changed_link_alters_only_the_game_that_changed_it(table):
    game = table(grid(3))
    assert game["distance(p0_0, p2_2)"] == "4"
    before = game.game
    assert game.run("link(p0_0, p2_1)")["distance(p0_0, p2_2)"] == "2"
    game.game = before
    assert game["distance(p0_0, p2_2)"] == "4"


def shortest(roads, start, goal, through):
    ring, seen, steps = {start}, {start}, 0
    while ring and goal not in ring:
        ring = {far for near in ring if near == start or near in through for far in roads[near]} - seen
        seen, steps = seen | ring, steps + 1
    return steps if ring else None


@pytest.mark.parametrize("seed", range(10))
def test_kept_distances_agree_with_a_fresh_search(seed):
    random, world = Random(seed), empty_world(0)
    places = range(len(world), len(world) + 16)
    world += [()] * len(places)
    fresh_budget(world)
    links.forget_routes(world)
    some = tuple(random.sample(places, 12))
    for _ in range(40):
        (links.link if random.random() < 0.7 else links.unlink)(world, 0, *random.sample(places, 2))
        for _ in range(30):
            start, goal, through = *random.choices(places, k=2), random.choice([None, some])
            steps = shortest(world, start, goal, through or places)
            assert links.distance(world, 0, start, goal, through) == steps
            nearer = [
                each
                for each in world[start]
                if steps
                and each in (goal, *(through or places))
                and shortest(world, each, goal, through or places) == steps - 1
            ]
            assert links.next_step(world, 0, start, goal, through) == min(nearer, default=None)
