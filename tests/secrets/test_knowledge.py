"""What a seat sees and remembers, and what its samples keep. Expected values follow from the books' rules."""

import pickle
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path
from random import Random

import pytest

import interpreter
from interpreter.game import Game, load_book
from interpreter.game.observation import Observation
from interpreter.runtime import trace
from interpreter.runtime.audiences import HIDDEN
from interpreter.runtime.waits import Draw, Roll
from tests.snippets import snippet

BOOKS = Path(__file__).with_name("books")
# The mole; the envelope; the burnt card; and two cards for each player.
DEAL = "player2 ant bee cat dog eel fox gnu hen"
loaded = cache(load_book)


class Table:
    """Plays by ids, while every seat watches."""

    def __init__(self, book, words=""):
        self.game = Game.set_up(loaded(book), traced=True)
        self.seen = {self.game.id_of(each): Observation(self.game, each) for each in self.game.seats}
        self._go(self.game.begin())
        self.play(words)

    def _go(self, game):
        self.game, self.seen = game, {seat: seen.after(game) for seat, seen in self.seen.items()}

    def play(self, words):
        for word in words.split():
            game, pending = self.game, self.game.pending
            if isinstance(pending, Roll):
                self._go(game.roll([int(each) for each in word.split(",")]))
            elif isinstance(pending, Draw):
                self._go(game.draw(next(each for each in pending.cards if game.id_of(each) == word)))
            else:
                self._go(
                    game.answer(
                        next(each for each in pending.options if game.id_of(each).split()[-1] == word)
                    )
                )
        return self

    def sampled(self, seat, expression, count=200):
        checked, generator = snippet(self.game.book, expression), Random(1)
        samples = (self.seen[seat].sample(generator) for _ in range(count))
        return Counter(each.id_of(each.evaluate(checked)) for each in samples)


def spies(words=""):
    return Table(BOOKS / "spies.yaml", f"{DEAL} {words}")


def written(tmp_path, text):
    (path := tmp_path / f"book{len(list(tmp_path.iterdir()))}.yaml").write_text(
        f"format: 1\nname: Trial\n{text}", encoding="utf-8"
    )
    return path


@pytest.mark.parametrize("book", ["kuhn-poker", BOOKS / "three-cards.yaml"])
def test_kuhn_poker_has_30_endings_and_6_information_sets_for_each_seat(book):
    endings, sets, games = 0, defaultdict(set), [interpreter.load(book).start()]
    for game in games:
        endings += game.waits_for == "nothing"
        if game.waits_for == "decision":
            sets[game.seat].add(game.observation(game.seat))
        games += [game.answer(each) for each in game.options]
    assert endings == 30
    assert {seat: len(texts) for seat, texts in sets.items()} == {"player1": 6, "player2": 6}


def test_without_secrets_two_ways_to_one_position_are_told_apart():
    def rolled(*faces):
        game = interpreter.load("pig").start()
        for face in faces:
            game = game.answer("roll").answer([face])
        return game.observation("player2")

    assert rolled(2, 4) == rolled(2, 4) != rolled(4, 2)


def test_a_long_game_keeps_its_observation_through_a_pickle():
    game, generator = interpreter.load("pig", settings={"goal": 10**6}).start(), Random(1)
    for _ in range(3_000):
        game = game.at_random(generator)
    assert pickle.loads(pickle.dumps(game)).observation("2") == game.observation("player2")


def test_an_unknown_seat_is_an_input_error():
    with pytest.raises(interpreter.InputError, match="no seat `gm`"):
        interpreter.load("pig").start().observation("gm")


def test_the_unseen_cards_are_dealt_again_with_the_burnt_one():
    unseen = {"ant", "bee", "eel", "fox", "gnu", "hen", "ibis", "jay", "koi", "lynx"}
    table = spies()
    assert set(table.sampled("player1", "table.envelope")) == unseen
    assert set(table.sampled("player1", "player2.hand[1]")) == unseen
    assert set(table.sampled("player1", "player1.hand")) == {"[cat, dog]"}


def test_a_card_that_was_played_is_not_dealt_again():
    assert "eel" not in spies("unmask lay eel").sampled("player1", "table.envelope")


def test_a_shown_hand_is_remembered_by_that_seat_alone():
    table = spies("spy player2")
    assert set(table.sampled("player1", "player2.hand")) == {"[eel, fox]"}
    assert len(table.sampled("player3", "player2.hand")) > 20
    assert set(table.play("lay fox").sampled("player1", "player2.hand")) == {"[eel]"}


def test_a_passed_card_is_known_to_the_giver_and_not_to_a_third():
    table = spies("slip player2 cat")
    assert set(table.sampled("player1", "cat in player2.hand")) == {"yes"}
    assert set(table.sampled("player3", "cat in player2.hand")) == {"yes", "no"}
    assert "cat" not in table.seen["player3"].text


def test_a_card_put_on_top_is_known_only_to_whoever_put_it():
    table = spies("bury dog gamble 3")

    def next_cards(seat):
        return {table.game.id_of(table.seen[seat].sample(Random(n)).pending.cards) for n in range(60)}

    assert next_cards("player1") == {"[dog]"}
    assert len(next_cards("player3")) > 5
    assert not table.seen["player3"].pending.forced


def test_secrets_in_a_paused_rule_are_made_up_for_the_others():
    table = spies("gamble 5 koi yes")
    code, card = (snippet(table.game.book, each) for each in ("player1.code", "last(player1.hand)"))

    def endings(seat):
        games = [table.seen[seat].sample(Random(n)).answer(False) for n in range(120)]
        return {each.evaluate(code) for each in games}, {each.id_of(each.evaluate(card)) for each in games}

    codes, cards = endings("player2")
    assert codes == {1, 2, 3, 4, 5, 6}
    assert len(cards) == 10
    assert endings("player1")[1] == {"koi"}
    assert endings("gm")[0] == {5}


def test_a_secret_roll_reaches_only_its_audience():
    seen = spies("gamble 5").seen
    rolled = {seat for seat in seen if any(isinstance(each, trace.Rolled) for each in seen[seat].events)}
    assert rolled == {"gm"}


def test_a_role_is_guessed_until_it_is_turned_up():
    table = spies()
    assert set(table.sampled("player1", "player2.side")) == {"loyal", "traitor"}
    assert set(table.play("unmask unmask").sampled("player1", "player2.side")) == {"traitor"}


def test_a_concealed_thing_is_not_seen_and_another_is():
    dagger, poison, pike = (spies(f"arm {each}").seen for each in ("dagger", "poison", "pike"))
    assert dagger["player2"].text == poison["player2"].text != pike["player2"].text
    assert dagger["player1"].text != poison["player1"].text


def test_all_is_shown_when_the_game_is_over():
    table = Table(BOOKS / "three-cards.yaml", "jack king bet")
    assert "king" not in table.seen["player1"].text
    assert "king" in table.play("fold").seen["player1"].text


def test_a_question_that_answers_itself_looks_like_any_other(tmp_path):
    book = written(
        tmp_path,
        """players: 2
kinds: {player: {fields: {top: {default: 0, seen_by: self}}}}
phases:
  game:
    do:
      - players[1].top = pick([1, 3])
      - {ask: number, who: "players[1]", one_of: "1 to players[1].top", prompt: "Up to {players[1].top}?"}
      - {ask: again, who: "players[2]"}
""",
    )
    forced, free = (Table(book, top) for top in "13")
    assert forced.game.pending.forced
    assert forced.seen["player2"].pending == free.seen["player2"].pending
    assert forced.play("1").seen["player2"].text == free.play("1").seen["player2"].text
    assert forced.seen["player2"].events[0] == free.seen["player2"].events[0]


def test_the_starting_position_does_not_leak(tmp_path):
    def seen(plot):
        text = "players: {min: 1, max: 1, game_master: yes}\n"
        text += f"table: {{plot: {{type: text, default: {plot}, seen_by: gm}}}}\n"
        return Table(written(tmp_path, text + "phases: {game: {do: {ask: ready}}}")).seen

    one, other = seen("The butler"), seen("The cook")
    assert one["player1"].text == other["player1"].text
    assert one["gm"].text != other["gm"].text
    assert "The butler" not in one["player1"].world


def test_a_copy_made_in_secret_leaves_no_gap_in_the_numbers(tmp_path):
    book = written(
        tmp_path,
        """players: 2
kinds: {enemy: {plural: foes}}
enemies: {goblin: {}, troll: {}}
phases:
  game:
    do:
      - secretly: create(pick(enemies))
      - create(goblin)
      - ask: ready
""",
    )
    goblin, troll = Table(book, "goblin"), Table(book, "troll")
    assert [goblin.game.id_of(each) for each in goblin.game.things[2:]] == ["goblin_01", "goblin_1"]
    assert goblin.seen["player1"].text == troll.seen["player1"].text
    assert goblin.sampled("player1", "foes") == troll.sampled("player1", "foes")


def test_leaving_a_rule_from_within_secretly_ends_the_secrecy(tmp_path):
    book = written(
        tmp_path,
        """players: 2
procedures: {hidden: {do: {secretly: [let face = 1d6, return face]}}}
phases: {game: {do: [let total = hidden() + 1d6, ask: ready]}}
""",
    )
    texts = {rolls: Table(book, rolls).seen["player2"].text for rolls in ("1 2", "6 2", "1 3")}
    assert texts["1 2"] == texts["6 2"] != texts["1 3"]


def test_a_thing_without_an_owner_shows_nothing_to_the_first_player(tmp_path):
    book = written(
        tmp_path, "players: 2\ntable: {code: {default: 7, seen_by: self}}\nphases: {game: {do: {ask: ready}}}"
    )
    table = Table(book)
    thing = table.game.book.rules.table
    assert table.seen["player1"].world[thing + table.game.world[thing].kind.fields["code"].offset] is HIDDEN


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("table: {code: {default: 7, seen_by: 3}}", "wrong-type"),
        ("table: {code: {default: 7, seen_by: nobdy}}", "unknown-name"),
        ("table: {code: {default: 7, seen_by: pick(players)}}", "not-pure"),
        (
            "kinds: {a: {fields: {x: 1}}, b: {is: a, fields: {x: {default: 2, seen_by: self}}}}",
            "misplaced-key",
        ),
        ("actions: {go: {}}\nphases: {game: {simultaneous: yes, actions: [go]}}", "misplaced-key"),
        (
            "actions: {go: {}}\n"
            "phases: {game: {for_each: players, simultaneous: yes, repeat: 2, actions: [go]}}",
            "misplaced-key",
        ),
        ("table: {deck: deck of number}\nphases: {game: {do: {show: table.deck}}}", "wrong-type"),
        ("view: {secretly: {say: Hello}}", "not-pure"),
    ],
)
def test_mistakes_are_reported(tmp_path, text, code):
    with pytest.raises(interpreter.InputError) as raised:
        load_book(written(tmp_path, text))
    assert [each.code for each in raised.value.diagnostics] == [code]


def test_a_sample_has_as_many_traitors_as_the_rules_deal():
    table, traitors = spies(), "[p for p in players if p.side == traitor]"
    assert set(table.sampled("player1", traitors, 40)) == {"[player2]", "[player3]"}
    assert set(table.sampled("player2", traitors, 40)) == {"[player2]"}
    assert set(table.sampled("gm", traitors, 40)) == {"[player1]", "[player2]", "[player3]"}
