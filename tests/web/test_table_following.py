"""What lets a player follow a game: who played which card, what a card says, and how the game ended."""

import pytest
from playwright.sync_api import expect

from tests.web.table_pages import Refused

DUEL = """
format: 1
name: Duel
players: 2
kinds:
  card: {fields: {worth: 1}}
  omen: {}
  player:
    fields:
      hand: {type: list of card, seen_by: self}
      won: list of card
      ready: no
      mood: {type: mood, default: calm}
      rival: player or nothing
choices: {mood: [calm, cross]}
catalogs:
  cards: {kind: card, entries: {ant: {}, bee: {worth: 2}, cat: {worth: 3}, dog: {worth: 4}, eel: {}, fox: {}}}
  omens: {kind: omen, entries: {comet: {text: Nobody sleeps tonight.}, eclipse: {}}}
table:
  trick: list of card
  sky: {type: deck of omen, default: "[comet]"}
actions:
  play:
    choose: {card: actor.hand}
    do: ["move(card, actor.hand, table.trick)"]
phases:
  game:
    start:
      - players[1].hand = [ant, bee, eel]
      - players[2].hand = [cat, dog, fox]
      - let sign = draw(table.sky)
      - say: "The sky shows the {sign}"
      - discard(table.sky, sign)
      - discard(table.sky, eclipse)
    repeat: forever
    phases: [trick]
  trick: {phases: [turn], end: "move(table.trick, players[1].won)"}
  turn: {for_each: players, actions: [play]}
endings:
  played_out:
    text: Whoever took least wins.
    when: count(players[1].won) == 6
    scores: count(player.won)
    best: lowest
layout:
  table: {show: {trick: row, sky: stack}}
"""


@pytest.fixture
def duel(folder, sit_down):
    (folder / "duel.yaml").write_text(DUEL)
    room = sit_down("duel.yaml")
    room.play_on()
    return room


def trick(page):
    [pile] = [each for each in page.state["scene"]["areas"][-1]["piles"] if each["id"] == "table.trick"]
    return pile["count"], [(each["piece"], each["seat"]) for each in pile["played"]]


def play(room, page, card):
    page.answer(next(each["key"] for each in page.question["options"] if each["piece"] == card))
    room.play_on()


def test_a_trick_on_the_table_names_its_players_and_stays_until_the_next(duel):
    one, two = duel.guest("player1"), duel.guest("player2")
    assert trick(two) == (0, [])
    play(duel, one, "bee")
    assert trick(two) == (1, [("bee", 0)])
    play(duel, two, "dog")
    assert trick(one) == (0, [("bee", 0), ("dog", 1)])
    play(duel, one, "ant")
    assert trick(two) == (1, [("ant", 0)])
    duel.host.do("undo", agreed=True)
    assert trick(two) == (0, [("bee", 0), ("dog", 1)])


def test_the_table_tells_what_a_drawn_card_says(duel):
    told = [card for line in duel.host.story for card in line.get("cardTexts", ())]
    assert told and all(each == {"name": "comet", "text": "Nobody sleeps tonight."} for each in told)


def test_the_last_discard_lies_on_top_on_the_table(duel):
    piles = {each["id"]: each["seen"] for each in duel.host.state["scene"]["areas"][-1]["piles"]}
    assert piles["table.sky.discards"] == ["eclipse", "comet"]


def test_the_table_gives_a_switch_or_a_list_to_correct_a_field(duel):
    def fields():
        return {each["id"]: each for each in duel.host.ask("look", id="player1")["fields"]}

    before = fields()
    assert before["ready"]["isOn"] is False
    assert [each["label"] for each in before["mood"]["choices"]] == ["calm", "cross"]
    assert [each["chosen"] for each in before["rival"]["choices"]] == [True, False, False]
    for name in ("mood", "rival"):
        duel.host.do("correct", verb="set", text=f"player1.{name} = {before[name]['choices'][-1]['written']}")
    assert [fields()[name]["value"] for name in ("mood", "rival")] == ["cross", "Player 2"]


def test_the_table_says_why_a_game_ended_and_ranks_the_scores(duel):
    pages = duel.guest("player1"), duel.guest("player2")
    while asked := next((each for each in pages if each.question), None):
        asked.answer(asked.keys[0])
        duel.play_on()
    ending = pages[0].state["ending"]
    assert (ending["name"], ending["text"]) == ("Played out", "Whoever took least wins.")
    assert list(ending["scores"].items()) == [("player2", "0"), ("player1", "6")]


def test_a_phone_at_the_table_shows_what_went_by_and_then_the_trick(server, page, folder):
    (folder / "duel.yaml").write_text(DUEL)
    page.set_viewport_size({"width": 390, "height": 780})
    page.goto(server.at(project="duel.yaml", page="table"))
    page.get_by_role("button", name="Start the game").click()
    missed = page.get_by_role("region", name="What has happened")
    expect(missed).to_contain_text("Nobody sleeps tonight.")
    missed.get_by_role("button", name="Close").click()
    page.locator("[data-choosable][data-piece=bee]").click()
    taken = page.get_by_role("group", name="Trick, before it was cleared")
    expect(taken.locator(".played-by")).to_have_text(["Player 1", "Player 2"])
    expect(missed).to_be_hidden()


def test_only_the_host_is_led_to_the_line_of_a_rule_that_fails(folder, sit_down):
    text = DUEL.replace("discard(table.sky, eclipse)", "players[1].rival.ready = 1d6 > 3")
    (folder / "duel.yaml").write_text(text)
    room = sit_down("duel.yaml")
    guest = room.guest("player2")
    room.play_on()
    place = room.host.state["faultPlace"]
    assert place["file"] == "duel.yaml"
    assert "rival.ready" in text.splitlines()[place["start"]["line"]]
    assert guest.state["fault"] and guest.state["faultPlace"] is None


def test_an_answer_that_meets_a_failing_rule_tells_the_host_its_line(folder, sit_down):
    text = DUEL.replace('["move(card, actor.hand, table.trick)"]', "actor.rival.ready = yes")
    (folder / "duel.yaml").write_text(text)
    line = text.partition("actor.rival.ready")[0].count("\n") + 1
    room = sit_down("duel.yaml")
    room.guest("player2")
    with pytest.raises(Refused, match=f"See line {line} of `duel.yaml`"):
        room.host.answer("ant")
