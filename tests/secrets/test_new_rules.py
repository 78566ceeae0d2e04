"""Going on under new rules tells no seat what another holds, and gives up in time."""

import pytest

from interpreter.game import load_book
from interpreter.scenarios.positions import described
from interpreter.session import Request, Session, open_game, retracing
from interpreter.session.new_rules import under_new_rules

DEAL = """
format: 1
name: Deal
players: 2
kinds:
  player: {fields: {hand: {type: list of number, seen_by: self}, played: 0}}
table: {deck: {type: deck of number, default: 100 to 399}}
actions:
  lay:
    choose: {card: {one_of: actor.hand}}
    do: [actor.played += card]
  wait: {}
phases:
  game:
    start:
      - for_each: one in players
        do:
          - for_each: time in 1 to 2
            do: "one.hand += [draw(table.deck)]"
    phases: [round]
  round: {repeat: 9, phases: [turn]}
  turn: {for_each: players, actions: [lay, wait]}
"""


def hand(game, seat):
    player = game.players[seat]
    return game.world[player + game.world[player].kind.fields["hand"].offset]


def adopted(tmp_path, *edits):
    (path := tmp_path / "deal.yaml").write_text(text := DEAL)
    session = Session(old := open_game(Request(str(path), seed=2)))
    for seat in (0, 1):
        session.play_on()
        session.answer(f"lay {hand(session.game, seat)[0]}")
    session.play_on()
    for edit in edits:
        text = text.replace(*edit)
    path.write_text(text)
    return session.game, *under_new_rules(old, load_book(path), old.references)


@pytest.mark.parametrize(
    "edit", [("1 to 2", "1 to 3"), ("one in players", "one in [last(players), first(players)]")]
)
def test_nobody_is_dealt_anothers_cards_on_the_way_to_the_position(tmp_path, edit):
    """The deck is so large that a made-up card is seldom a real one by chance."""
    old, new, note = adopted(tmp_path, edit)
    assert [hand(new.timeline.game, seat) for seat in (0, 1)] == [hand(old, seat) for seat in (0, 1)]
    assert "gone back" not in note
    for played, _ in new.timeline.moments:
        for seat in (0, 1):
            assert not set(hand(played.after, seat)) & set(hand(old, 1 - seat))


def test_a_step_that_takes_too_long_is_not_tried_again(tmp_path, monkeypatch):
    attempts, attempt = [], retracing._attempt
    monkeypatch.setattr(retracing, "SECONDS_FOR_STEP", 0)
    monkeypatch.setattr(retracing, "_attempt", lambda *a, **k: attempts.append(a) or attempt(*a, **k))
    _, _, note = adopted(tmp_path, ("actor.played += card", "actor.played = 1 / actor.played"))
    assert 0 < len(attempts) <= 3 and "not fit" in note


def test_a_figure_that_was_dealt_face_down_and_turned_up_is_the_same_again(tmp_path):
    """With a further location card before it, the first hero must still be the one whose turn it is."""
    (path := tmp_path / "house.yaml").write_text("extends: old-world\n")
    session = Session(old := open_game(Request(str(path), seed=3, players=2)))
    session.play_on()
    path.write_text("extends: old-world\nchange: {settings.cultists_a_turn: 2}\n")
    new, note = under_new_rules(old, load_book(path), old.references)
    assert "gone back" not in note
    assert described(new.timeline.game) == described(session.game)
