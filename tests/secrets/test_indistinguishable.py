"""Two games that differ only in what a seat cannot see are the same to that seat, and to its bots.

A twin of a random game has one hidden chance or answer changed. `in_sight` says, from the manual's rules and
without the observation's code, what the seat has seen of each.
"""

from functools import cache
from pathlib import Path
from random import Random

import pytest

from interpreter.bots import make_bot
from interpreter.game import Game, Refusal, load_book
from interpreter.game.acts import Act
from interpreter.game.known_game import KnownGame
from interpreter.game.observation import Observation
from interpreter.narration.transcript import Transcript
from interpreter.narration.voice import Voice
from interpreter.rulebook.bundled import bundled_names
from interpreter.runtime import trace
from interpreter.runtime.values import Deck, Thing
from interpreter.runtime.waits import Decision, Draw, Over, Roll
from interpreter.runtime.world import HELD, PHASES, VEIL, remove
from interpreter.scene import scene_json, scene_of
from interpreter.session.views import position_of

OWN_BOOKS = sorted(Path(__file__).with_name("books").glob("*.yaml"))
LONGEST = 90
# This mission has nothing to hide before its second scene, and nothing at all from its game master.
LONGER = {"Star Trek Adventures": 200}


def may_see(game, seat, rule, *values):
    seats = game.book.machine(False).evaluate(game.with_trace(False)._scratch(), rule, *values)
    return seats is None or seat in seats


def is_hidden_input(game, seat):
    pending, veil = game.pending, game.world[VEIL]
    if isinstance(pending, Draw):
        return True
    if isinstance(pending, Decision) and game.seat(pending.who) == seat:
        return False
    if veil is not None and veil.seats is not None and seat not in veil.seats:
        return True
    pieces = pending.move.action.pieces if isinstance(pending, Decision) and pending.move else ()
    rule = next((each.seen_by for each in pieces if each.name == pending.name), None)
    return rule is not None and not may_see(game, seat, rule, *game.frames[1][1])


def is_concealed(game, seat, thing):
    """What a concealed thing holds is concealed with it."""
    world, holder = game.world, game.world[thing + 1]
    if not holder:
        return False
    rule = world[holder].kind.holds_seen_by
    if rule and world[holder].entry != holder and not may_see(game, seat, rule, holder, thing):
        return True
    return is_concealed(game, seat, holder)


def table_in_sight(game, seat):
    world, seen = game.world, [game.world[PHASES]]
    things = [game.book.rules.table, *(each.thing for each in game.book.rules.entries), *game.things]
    for thing in things:
        if is_concealed(game, seat, thing):
            continue
        seen.append((game.id_of(thing), game.id_of(world[thing + 1])))
        for field in world[thing].kind.fields.values():
            value = world[thing + field.offset] if field.offset else None
            visible = not field.seen_by or may_see(game, seat, field.seen_by, thing)
            if type(value) is Deck:
                seen.append(len(value.top + value.bag + value.bottom))
                value = value.discards
            seen.append(game.id_of(value) if visible else len(value) if type(value) is tuple else None)
    return seen


def in_sight(before, act, game, seat):
    seen = [] if act.sort == "start" or is_hidden_input(before, seat) else [game.id_of(act.value)]
    veil = before.world[VEIL]
    under = veil.seats if veil else None
    for event in game.events:
        if isinstance(event, trace.Veiled):
            under = event.seats
        elif isinstance(event, trace.Said | trace.Shown):
            to = event.to if event.to is not None or isinstance(event, trace.Shown) else under
            if to is None or seat in to:
                seen.append(game.id_of(event.phrase.values if isinstance(event, trace.Said) else event.value))
        elif isinstance(event, trace.Entered) and event.rule.sort == "action":
            action = next(each for each in game.book.rules.actions if each.path == event.rule.path)
            secret = [each.name for each in action.pieces if each.seen_by]
            seen += [action.name, *(game.id_of(value) for name, value in event.values if name not in secret)]
    if isinstance(game.pending, Decision) and game.seat(game.pending.who) == seat:
        seen.append(game.id_of(game.pending.options))
    return seen, table_in_sight(game, seat)


def random_act(game, generator):
    pending = game.pending
    if isinstance(pending, Roll):
        return Act("roll", pending.throw(generator))
    if isinstance(pending, Draw):
        return Act("draw", generator.choice(pending.cards))
    return Act("answer", game.random_answer(generator))


def random_game(table, generator):
    acts, games = [Act("start")], [table, table.begin()]
    while len(acts) < LONGER.get(table.book.name, LONGEST) and not isinstance(games[-1].pending, Over):
        acts.append(random_act(games[-1], generator))
        games.append(acts[-1].apply(games[-1]))
    return acts, games


def swapped(value, one, other):
    if type(value) is tuple:
        return tuple(swapped(each, one, other) for each in value)
    return {one: other, other: one}.get(value, value) if type(value) is Thing else value


def twin_of(acts, games, seat, generator):
    """The games that follow another hidden act, for as long as the old acts fit. Two cards change places."""
    hidden = [at for at in range(1, len(acts)) if is_hidden_input(games[at], seat)]
    if not hidden:
        return twin_by_hand(acts, games, seat, generator)
    at = generator.choice(hidden)
    new = random_act(games[at], generator)
    cards = (acts[at].value, new.value) if new.sort == "draw" else (None, None)
    later = [new, *(Act(each.sort, swapped(each.value, *cards)) for each in acts[at + 1 :])]
    return at, *played_on(acts[:at], games[: at + 1], [] if new == acts[at] else later)


def twin_by_hand(acts, games, seat, generator):
    """Where nothing is drawn or answered in secret, an act leaves other secrets behind than it did.

    A thing that it has made in concealment is not there, or a hidden number of a new thing is higher.
    """
    changes = []
    for at in range(1, len(acts)):
        game = games[at + 1]
        made = game.things if len(game.world) > len(games[at].world) else ()
        for thing in (each for each in made if each >= len(games[at].world)):
            if is_concealed(game, seat, thing):
                changes += [(at, thing, None)] * 10
            for field in game.world[thing].kind.fields.values():
                is_number = field.offset and type(game.world[thing + field.offset]) is int
                if is_number and field.seen_by and not may_see(game, seat, field.seen_by, thing):
                    changes.append((at, thing, field))
    if not changes:
        return len(acts), acts, games
    at, thing, field = generator.choice(changes)
    game, world = games[at + 1], games[at + 1].world[:]
    if field:
        world[thing + field.offset] += 1
    else:
        remove(world, thing)
    twin = Game(game.book, game.machine, world, game.frames, game.pending, game.events)
    return at, *played_on(acts[: at + 1], [*games[: at + 1], twin], acts[at + 1 : at + 16])


def played_on(acts, games, later):
    """Goes on with the later acts, for as long as they fit."""
    for act in later:
        if act.sort != {Roll: "roll", Draw: "draw", Decision: "answer"}.get(type(games[-1].pending)):
            break
        try:
            games.append(act.apply(games[-1]))
        except Refusal:
            break
        acts.append(act)
    return acts, games


def observations(games, seat):
    found = [Observation(games[0], seat)]
    for game in games[1:]:
        found.append(found[-1].after(game))
    return found


def twin_pairs(book, seeds):
    """Pairs of observations, each with whether the seat has seen the same in both."""
    table = Game.set_up(book, traced=True)
    for seed in seeds:
        generator = Random(seed)
        acts, games = random_game(table, generator)
        seat = table.players[0] if book.name in LONGER else generator.choice(table.seats)
        seen = observations(games, seat)
        for _ in range(2 if book.name in LONGER else 4):
            at, twin_acts, twins = twin_of(acts, games, seat, generator)
            other, alike = seen[at], []
            for step in range(at, len(twin_acts)):
                if Over in (type(games[step + 1].pending), type(twins[step + 1].pending)):
                    break
                other = other.after(twins[step + 1])
                one = in_sight(games[step], acts[step], games[step + 1], seat)
                if one != in_sight(twins[step], twin_acts[step], twins[step + 1], seat):
                    yield seen[step + 1], other, False
                    break
                alike.append((seen[step + 1], other, games[step + 1]))
            asked = [each for each in alike if is_asked(each[2], seat)]
            for first, second, _ in alike[-1:] + asked[:1] + asked[1:][-1:]:
                yield first, second, True


@cache
def book_with_secrets(name):
    book = load_book(name)
    if not book.rules.secrets or book.rules.game_rule is None:
        pytest.skip("no secrets, or no whole game")
    return book


def is_asked(game, seat):
    return isinstance(game.pending, Decision) and game.seat(game.pending.who) == seat


@pytest.mark.parametrize("name", [*OWN_BOOKS, *bundled_names()], ids=lambda each: Path(each).stem)
def test_twins_look_alike_and_bots_move_alike(name):
    book = book_with_secrets(name)
    # The planner is slow, so it is compared once, and not in the largest book.
    compared, compared_planner = set(), book.name in LONGER
    games = 8 if name in OWN_BOOKS else 1 if book.name in LONGER else 3
    for one, other, alike in twin_pairs(book, range(games)):
        assert (one.text == other.text) == alike
        compared.add(alike)
        assert not alike or shown_to(one) == shown_to(other)
        if alike and is_asked(one._game, one.seat):
            assert one.position.id_of(one.pending.options) == other.position.id_of(other.pending.options)
            samples = [each.sample(Random(1)) for each in (one, other)]
            assert table_in_sight(samples[0], one.seat) == table_in_sight(one._game, one.seat)
            assert everything(samples[0]) == everything(samples[1])
            for bot in ("random", "greedy:2", "search:6", *["planner:1"] * (not compared_planner)):
                answers = [
                    each.position.id_of(make_bot(bot).answer(each, Random(2))) for each in (one, other)
                ]
                assert answers[0] == answers[1], bot
            compared_planner |= one.pending.is_turn
    # Where every card that is drawn is turned up at once, no twin may be alike.
    assert compared == {True, False} if name in OWN_BOOKS or book.name in LONGER else compared


@pytest.mark.parametrize("name", [*OWN_BOOKS, *bundled_names()], ids=lambda each: Path(each).stem)
def test_a_sample_is_a_twin_of_the_position(name):
    book, generator = book_with_secrets(name), Random(1)
    games = random_game(Game.set_up(book, traced=True), generator)[1]
    asked = [at for at, game in enumerate(games) if isinstance(game.pending, Decision)]
    at = asked[len(asked) // 2]
    game, seat = games[at], games[at].seat(games[at].pending.who)
    twin = observations(games[: at + 1], seat)[-1].sample(generator)
    assert table_in_sight(twin, seat) == table_in_sight(game, seat)
    assert twin.pending == game.pending


@pytest.mark.parametrize("name", [*OWN_BOOKS, *bundled_names()], ids=lambda each: Path(each).stem)
def test_seats_that_are_followed_together_know_what_each_would_alone(name):
    book = book_with_secrets(name)
    games = random_game(Game.set_up(book, traced=True), Random(2))[1]
    alone = together = [
        Observation(games[0], seat, keeps_text=False, keeps_events=False) for seat in games[0].seats
    ]
    for at, game in enumerate(games[1:]):
        alone, together = [each.after(game) for each in alone], Observation.all_after(together, game)
        for one, other in zip(alone, together, strict=True):
            assert (one._memory, one._unknown) == (other._memory, other._unknown)
            if at % 10 == 0 and is_asked(game, one.seat):
                assert one.sample(Random(1)).key() == other.sample(Random(1)).key()


def shown_to(seen):
    """The view, the scene, and the last act's transcript with its workings."""
    voice = Voice(seen.book)
    lines = [*position_of(KnownGame(seen), voice), *Transcript(voice, explain=True).lines(seen.position)]
    return [each.fragments for each in lines], scene_json(scene_of(KnownGame(seen), voice))


def everything(game):
    """Every field of what is in play, secret or not."""
    world = game.world
    return [
        (
            game.id_of(thing),
            game.id_of(world[thing + HELD]),
            name,
            repr(value) if type(value) is Deck else game.id_of(value),
        )
        for thing in (game.book.rules.table, *game.things)
        for name, field in world[thing].kind.fields.items()
        if field.offset
        for value in [world[thing + field.offset]]
    ]
