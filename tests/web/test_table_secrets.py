"""All that a seat receives is the same, whatever the others hold."""

import json
import re
from contextlib import suppress
from itertools import count
from random import Random

import pytest

from interpreter.session import Request, Session, open_game
from tests.web.table_pages import Refused, Room

CARDS = """
format: 1
name: Small hands
players: 3
kinds:
  card: {fields: {rank: number}}
  player:
    fields:
      hand: {type: list of card, seen_by: self}
      best: {value: "highest([0] + [c.rank for c in self.hand])", seen_by: self}
      points: 0
      rival: {value: "players[position(players, self) mod 3 + 1]"}
catalogs:
  pack:
    kind: card
    entries: {ant: {rank: 1}, bee: {rank: 2}, cat: {rank: 3}, doe: {rank: 4}, eel: {rank: 5}, fox: {rank: 6},
      gnu: {rank: 7}, hen: {rank: 8}}
table:
  deck: {type: deck of card, default: pack}
actions:
  wait: {do: actor.points += 1}
  bury:
    choose:
      card: {one_of: actor.hand, seen_by: actor}
      boast: {one_of: [yes, no], seen_by: actor}
    do: actor.hand -= card
  surrender:
    needs: {hopeless: {check: no, refusal: "The next holds {actor.rival.hand}"}}
    do: stop
  steal:
    choose:
      card: {one_of: actor.rival.hand, seen_by: actor}
      thanks: {one_of: [yes, no]}
    do: actor.rival.hand -= card
  blunder: {do: "actor.points += actor.rival.hand[actor.rival.best + 9].rank"}
phases:
  game: {phases: [deal, round, last], end: finish with over}
  deal: {for_each: players, repeat: 2, do: actor.hand += draw(table.deck)}
  round: {for_each: players, actions: [wait, bury, surrender, steal, blunder]}
  last: {for_each: players, simultaneous: yes, actions: [wait, bury]}
endings: {over: {winners: players}}
view:
  - {for_each: p in players, do: {say: "{p} holds {p.hand}"}}
"""
GOOFSPIEL = "bundled:goofspiel/rulebook.yaml"
DEALS = ("cat doe ant bee eel fox", "cat doe gnu hen bee ant")


@pytest.fixture
def dealt(folder, monkeypatch):
    monkeypatch.chdir(folder)
    (folder / "cards.yaml").write_text(CARDS)
    numbers = count()

    def deal(cards=DEALS[0]):
        session = Session(open_game(Request("cards.yaml", seed=918273645)))
        for card in cards.split():
            session.answer(card)
        session.autosave.save_as(folder / (name := f"game{next(numbers)}.yaml"))
        return Room(folder, name)

    return deal


def try_everything(page):
    requests = [("hint", {}), ("refused", {}), ("answer", {"answers": [[f"{page.state['you']} blunder"]]})]
    for key in page.keys if page.question else ():
        requests.append(("odds", {"answers": [[key]]}))
    for card in ("ant", "gnu"):
        steal = [[f"{page.state['you']} steal"], [card], ["maybe"]]
        requests += [("odds", {"answers": steal[:2]}), ("answer", {"answers": steal})]
    for method, params in requests:
        with suppress(Refused):
            page.do(method, **params)
    for method, params in (
        *(("look", {"id": each}) for each in ("table", "player2", "player3", "ant", "gnu")),
        *(("why", {"result": each}) for each in range(4)),
    ):
        with suppress(Refused):
            page.ask(method, **params)


def test_a_seat_receives_the_same_texts_whatever_the_others_hold_and_do_unseen(dealt):
    received = []
    for variant, cards in enumerate(DEALS):
        room = dealt(cards)
        first, second, third, onlooker = map(room.guest, ("player1", "player2", "player3", None))
        try_everything(first)
        first.answer("player1 wait")
        for page in (second, third):
            page.answer(f"{page.state['you']} bury")
            page.answer(page.keys[variant])
            page.answer(page.keys[variant])
        try_everything(first), try_everything(onlooker)
        # One variant takes more answers to seal, and thinks again.
        if variant:
            third.answer("player3 bury")
            third.do("cancel")
            third.answer("player3 bury", third.question["options"][1]["leads"][0]["key"], "yes")
        else:
            third.answer("player3 wait")
        first.answer("player1 wait")
        texts = "\n".join(first.received + onlooker.received)
        assert "918273645" not in texts and ".yaml" not in texts
        assert re.search(r"\bcat\b", texts) and not re.search(r"(?i)\b(bee|eel|fox|hen)\b", "".join(
            each for each in first.received + onlooker.received if each.startswith('{"state"')
        ))  # fmt: skip
        received.append(re.sub(r'"revision":"[^"]*"', "", texts).split("\n"))
    assert received[0] == received[1]


def test_a_choice_that_has_shown_a_hand_cannot_be_cancelled(dealt):
    first = dealt().guest("player1")
    assert next(each for each in first.question["options"] if "steal" in each["key"])["leads"] == []
    first.answer("player1 steal")
    assert first.keys == ["ant", "bee"] and not first.question["canCancel"]
    with pytest.raises(Refused):
        first.do("cancel")
    assert first.do("undo") == {"needsHost": True}


def test_one_screen_is_handed_from_seat_to_seat(dealt):
    room = dealt()
    host, guest = room.host, room.guest("player3")
    assert (host.state["you"], host.state["host"]["handTo"], host.question) == (None, "player1", None)
    assert '"cat"' not in "".join(host.received)
    host.ask("sit", seat="player1")
    assert "cat" in host.state["scene"]["pieces"]
    host.answer("player1 wait")
    assert (host.state["you"], host.state["host"]["handTo"]) == (None, "player2")
    assert not re.search(r"\bcat\b", json.dumps([host.state, host.story]))
    host.ask("options", faceUp=True)
    assert host.state["you"] == "player2" and "eel" in host.state["scene"]["pieces"]
    assert (
        "The host now sees all that is hidden." in guest.told and "cat" not in guest.state["scene"]["pieces"]
    )


def test_a_whole_game_of_hearts_names_no_card_that_a_seat_has_not_seen(sit_down):
    room = sit_down(
        "bundled:hearts/rulebook.yaml", bots=dict.fromkeys(("player1", "player3", "player4"), "random")
    )
    guest, generator, known, checked = room.guest("player2"), Random(1), set(), 0
    while True:
        timeline, game = room.session.timeline, room.session.game
        if guest.state["ending"] or timeline.step_count > 55:
            break
        held = {}
        for seat, thing in room.session.seats.things.items():
            held[seat] = {
                game.id_of(each) for each in game.world[thing + game.world[thing].kind.fields["hand"].offset]
            }
        known |= held.pop("player2")
        texts, checked = "".join(guest.received[checked:]).lower().replace(" ", "_"), len(guest.received)
        assert not [card for hand in held.values() for card in hand - known if card in texts]
        if guest.question:
            guest.do("answer", answers=guest.any_answer(generator))
        else:
            room.loop.play()
    assert len(known) > 13 and checked > 30


def test_sealed_choices_are_made_in_any_order_saved_and_taken_back(sit_down, folder):
    room = sit_down(GOOFSPIEL, players=3)
    first, second, third = map(room.guest, ("player1", "player2", "player3"))
    revision = second.state["revision"]
    assert second.question["sealed"] and second.question["options"][0]["piece"] == "1"
    third.answer("13")
    assert first.state["waitingFor"] == ["player1", "player2"] and third.question is None
    resumed = Room(folder, room.id)
    assert resumed.host.state["waitingFor"] == ["player1", "player2"]

    first.answer("5")
    assert first.do("undo") == {"needsHost": False} and first.state["waitingFor"] == ["player1", "player2"]
    assert second.do("hint")["answers"][0][0] in second.keys
    second.ask("answer", revision=revision, answers=[["7"]])
    second.do("undo")
    second.answer("8")
    first.answer("6")
    bids = [each for each in third.told if ": bid" in each]
    assert bids == [f"Player {seat}: bid (card: {card})" for seat, card in ((1, 6), (2, 8), (3, 13))]
    assert "sealed" not in room.path.read_text().partition("scenarios:")[0]


def test_a_sealed_choice_is_shown_to_its_seat_alone_until_all_are_turned_up(sit_down):
    room = sit_down(GOOFSPIEL, players=3)
    first, second, third = map(room.guest, ("player1", "player2", "player3"))
    pages = first, second, third, room.guest(None), room.host
    third.answer("13"), first.answer("5")
    assert [each.state["sealedChoice"] for each in pages] == ["Bid: 5", "", "Bid: 13", "", ""]
    second.answer("1")
    assert {each.state["sealedChoice"] for each in pages} == {""}


def test_a_shared_screen_shows_no_sealed_choice(sit_down):
    room = sit_down(GOOFSPIEL, players=3)
    room.guest("player3")
    for seat in ("player1", "player2"):
        room.host.ask("sit", seat=seat), room.host.answer("5")
    assert room.host.state["waitingFor"] == ["player3"]
    assert not any('"sealedChoice":"B' in each for each in room.host.received)


def test_the_odds_of_a_sealed_choice_take_the_others_at_random(sit_down):
    room = sit_down(GOOFSPIEL, players=2)
    first, second = map(room.guest, ("player1", "player2"))
    out_of_turn = second.do("odds", answers=[["10"]])
    [wins] = [
        each["chance"] for each in out_of_turn["chances"] if each["text"].startswith("Player 2: points")
    ]
    # Nine of the thirteen cards are lower.
    assert wins == pytest.approx(9 / 13, abs=0.08) and "at random" in out_of_turn["note"]
    first.answer("13")
    in_turn = second.do("odds", answers=[["10"]])
    [wins] = [each["chance"] for each in in_turn["chances"] if each["text"].startswith("Player 2: points")]
    assert wins == pytest.approx(9 / 13, abs=0.08)


def test_taking_back_a_sealed_choice_leaves_those_sealed_after_it(sit_down):
    room = sit_down(GOOFSPIEL, players=3)
    first, second, third = map(room.guest, ("player1", "player2", "player3"))
    first.answer("1"), second.answer("2")
    first.do("undo")
    assert first.state["waitingFor"] == ["player1", "player3"]
    third.answer("3"), first.answer("4")
    assert [each[-2] for each in first.told if ": bid" in each] == ["4", "2", "3"]
    assert first.do("undo") == {"needsHost": True}
