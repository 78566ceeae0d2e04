"""Nothing reaches a seat but what it has observed: each way in which other engines leaked is tried here."""

import re
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

from interpreter.commands import rulebrew
from interpreter.game import Refusal
from interpreter.game.acts import Act
from interpreter.game.known_game import Unseen
from interpreter.narration import story
from interpreter.narration.transcript import Transcript
from interpreter.session import Hint, NeedsHost, Request, Session, open_game

BOOK = """
format: 1
name: Two cards
players: 2
kinds:
  card: {fields: {rank: number}}
  player:
    fields:
      hand: {type: list of card, seen_by: self}
      best: {value: highest(c.rank for c in self.hand), seen_by: self}
      points: 0
catalogs:
  pack:
    kind: card
    entries: {ant: {rank: 1}, bee: {rank: 2}, cat: {rank: 3}, dog: {rank: 4}, eel: {rank: 5}}
table:
  deck: {type: deck of card, default: pack}
actions:
  wait: {do: actor.points += 0}
  fish: {do: actor.hand += draw(table.deck)}
  bury:
    choose: {card: {one_of: actor.hand, seen_by: actor}}
    do: [actor.hand -= card, "put_on_top(table.deck, card)"]
  duel:
    do: {if: actor.best > first(players - actor).best, then: actor.points += 1}
  surrender:
    needs: {hopeless: {check: no, refusal: "The other holds {first(players - actor).hand}"}}
    do: stop
  demand:
    do: {ask: gift, who: first(players - actor), one_of: first(players - actor).hand, seen_by: nobody}
  leave: {do: finish with left}
phases:
  game: {phases: [deal, round]}
  deal: {for_each: players, do: actor.hand += draw(table.deck)}
  round: {repeat: forever, phases: [turn]}
  turn: {for_each: players, actions: [wait, fish, bury, duel, surrender, demand, leave]}
endings: {left: {winners: players}}
view:
  - {for_each: p in players, do: {say: "{p} holds {p.hand}"}}
"""
SCENARIO = """
rulebook: book.yaml
scenarios:
  A hand is its holder's secret:
    start: {phase: game, cards: [cat, eel]}
    steps:
      - do: player1 wait
        knows: {player1: [player1.hand, count(player2.hand)]}
        does_not_know: {player1: [player2.hand, eel in player2.hand]}
      - {do: player2 fish, cards: [dog], expect: dog in player2.hand}
"""


@pytest.fixture(autouse=True)
def book(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("book.yaml").write_text(BOOK)


def dealt(other="eel"):
    """The first player holds the cat."""
    session = Session(open_game(Request("book.yaml", seed=1)))
    session.ask_for_dice(True)
    for card in ("cat", other):
        session.answer(card)
    session.ask_for_dice(False)
    return session


def play(session, *answers):
    for each in answers:
        session.answer(each)
        session.play_on()
    return session


def text(lines):
    return "\n".join(each.text for each in lines)


def cli(command, *lines, code=0):
    result = CliRunner().invoke(rulebrew, command, input="\n".join(lines), catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result.output


def all_told(session, seat):
    told = session.perspective(seat)
    sheets = [each for name in ("player1", "player2", "table") for each in told.look(name)]
    return text([*told.news(), *told.story(), *told.position(), *told.why()]) + repr(sheets)


def test_the_start_the_log_and_the_sheets_name_only_ones_own_card():
    session = dealt()
    first, second, onlooker = (all_told(session, seat) for seat in ("player1", "player2", None))
    assert "Player 1 holds cat\nPlayer 2 holds 1 hidden" in first and "eel" not in first
    assert "eel" in second and "cat" not in second
    assert "cat" not in onlooker and "eel" not in onlooker
    assert first == all_told(dealt("ant"), "player1")


@pytest.mark.parametrize(
    "expression",
    [
        "player2.best",
        "eel in player2.hand",
        "player2.hand[1].rank",
        "sorted(player2.hand + player1.hand)",
        "player2.hand == [eel]",
        "cards(table.deck)",
    ],
)
def test_an_expression_tells_no_card_or_place_in_a_list(expression):
    told = dealt().perspective("player1")
    for ask in (told.look, told.why):
        with pytest.raises(Unseen):
            ask(expression)
    assert told.look("count(player2.hand) + player1.best").text.endswith("= 4")


def test_a_question_is_for_its_own_seat():
    session = dealt()
    assert session.view("player1").question and not session.view("player2").question
    assert session.view().question is None
    other = session.perspective("player2")
    for ask in (other.why_not, lambda: other.forecast("duel"), lambda: other.advice("greedy")):
        with pytest.raises(Hint, match="your turn"):
            ask()
    with pytest.raises(Hint, match="your turn"):
        session.apply(Act("answer", session.game.pending.default), seat="player2")


def test_odds_and_hints_are_the_same_whatever_the_other_holds():
    strong, weak = (dealt(each).perspective("player1") for each in ("eel", "ant"))
    odds = strong.forecast("duel")
    assert text(odds) == text(weak.forecast("duel"))
    # The cat beats two of the other four cards.
    assert 40 <= int(odds[0].text.partition("%")[0]) <= 60 and "guesses" in odds[-1].text
    assert strong.advice("greedy") == weak.advice("greedy")


def test_a_refusal_keeps_a_reason_that_names_a_secret():
    session = dealt()
    with pytest.raises(Refusal, match="hidden from you"):
        session.answer("surrender")
    told = session.perspective("player1")
    reasons = text(told.why_not() + told.why_not("surrender"))
    assert "hidden from you" in reasons and not re.search(r"\b(ant|bee|dog|eel)\b", reasons)


def test_a_card_put_on_top_of_the_deck_is_not_told():
    session = play(dealt(), "wait", "bury eel")
    assert "eel" not in all_told(session, "player1")
    other = play(dealt("ant"), "wait", "bury ant")
    assert len({text(each.perspective("player1").forecast("fish")) for each in (session, other)}) == 1


def test_a_question_with_one_answer_is_still_asked():
    assert play(dealt(), "demand").view("player1").waiting_for == "player2"
    assert play(dealt(), "demand").view("player2").question.pending.name == "gift"


def test_undo_after_a_peek_needs_the_host_and_is_told_to_all():
    session = play(dealt(), "wait")
    assert session.undo() == "wait" and not session.notices
    hand = play(session, "fish").perspective("player1").look("player1.hand").text
    with pytest.raises(NeedsHost):
        session.undo()
    session.undo(host_agrees=True)
    for seat in ("player1", "player2", None):
        assert "The host took back" in text(session.perspective(seat).news())
    assert "fish" not in text(session.perspective("player1").story())
    assert play(session, "fish").perspective("player1").look("player1.hand").text == hand


def test_undo_does_not_name_a_secret_choice():
    session = play(dealt(), "fish", "wait", "bury", "cat")
    assert session.undo(host_agrees=True) == "a secret choice"


def test_reloading_goes_on_after_the_peek_and_shows_no_more():
    session = dealt()
    session.autosave.save_as(Path("game.yaml"))
    play(session, "fish")
    again = Session(open_game(Request("game.yaml")))
    assert again.view("player2").question and "eel" in Path("game.yaml").read_text()
    assert again.view("player1").position == session.view("player1").position
    assert "eel" not in all_told(again, "player1")


def test_the_seed_and_all_else_are_shown_at_the_end():
    session = dealt()
    assert session.perspective("player1").seed is None
    play(session, "leave")
    assert session.perspective().seed == "1"
    assert "Player 2 holds eel" in all_told(session, "player1")
    assert "Seed" not in cli("play book.yaml --seed 7") and "Seed 7" in cli(
        "play book.yaml --seed 7", "leave"
    )
    assert "Seed 7" in cli("play book.yaml --seed 7 --face-up")


def test_corrections_tell_no_secret():
    session = dealt()
    with pytest.raises(Hint, match="hidden"):
        session.correct("set", "player1.points = player2.best")
    session.correct("set", "player1.hand = [dog]")
    session.correct("set", "player1.points = 2")
    told = all_told(session, "player2")
    assert "dog" not in told and "a correction" in told and "player1.points = 2" in told


def test_taking_over_a_bots_seat_is_told():
    session = dealt()
    session.give_seat("player2", "random")
    session.give_seat("player2", "person")
    assert "now sees what player2 sees" in text(session.perspective().news())


def test_sealed_choices_come_in_any_order():
    session = Session(open_game(Request("goofspiel", players=3, seed=1)))
    session.play_on()
    for seat, card in (("player3", 9), ("player1", 2), ("player2", 4)):
        assert "card" not in text(session.perspective().news())
        session.apply(*session.view(seat).question.acts(card), seat=seat)
        session.play_on()
        assert seat == "player2" or session.view(seat).question is None
    assert session.perspective().look("[p.bid for p in players]").text.endswith("2, 4, 9")


def test_a_scenario_expects_what_a_seat_knows_and_is_told_as_it_saw_it():
    Path("test.yaml").write_text(SCENARIO)
    assert "dog" in cli("run test.yaml --as player2")
    told = cli("run test.yaml --as player1 --explain")
    assert "cat" in told and "dog" not in told and "eel" not in told
    cli("run test.yaml --as player9", code=1)
    Path("test.yaml").write_text(SCENARIO.replace("knows: {player1", "knows: {player2"))
    assert "player2 does not know this after step 1" in cli("run test.yaml", code=1)


def test_what_was_shown_is_known_until_it_changes():
    shown = "      - {run: {show: player2.hand, to: player1}, knows: {player1: eel in player2.hand}}\n"
    first, _, _ = SCENARIO.rpartition("      - ")
    last = "      - {do: player2 fish, cards: [dog], does_not_know: {player1: player2.hand}}\n"
    Path("test.yaml").write_text(first + shown + last)
    cli("run test.yaml")


@pytest.mark.parametrize("name", ["old-world", "star-trek-adventures"])
def test_the_seed_games_tell_all_but_their_draws(name):
    session, generator = Session(open_game(Request(name, seed=3))), Random(1)
    for _ in range(25):
        session.play_on()
        if not session.is_over:
            session.apply(Act("answer", session.game.random_answer(generator)))
    session.play_on()
    whole = story.told((each.played for each in session.timeline.moments), Transcript(session.voice))
    seen = session.perspective().news()
    assert session.keeps_secrets and len(seen) > 30
    assert text(seen) == text(each for each in whole if each.sort != "draw")
