"""The game master's notes, and the recap of a game."""

import pytest
from click.testing import CliRunner

from interpreter.commands import rulebrew
from interpreter.render.recaps import recap_as_html, recap_as_markdown
from interpreter.session import Hint, Request, Session, open_game
from interpreter.session.notes import Note, notes_on
from interpreter.session.recap import recap_of

BOOK = """\
format: 1
name: Ghost story
players: {min: 1, max: 1, game_master: yes}
layout: {recap: {chapters: [night], tell: [knock, night]}}
procedures:
  bookkeeping: {do: {say: A die is fetched}}
actions:
  knock: {do: [bookkeeping(), let face = 1d6, {say: Nobody answers}%s]}
  wait: {}
phases:
  game: {phases: [night], end: finish with dawn}
  night: {for_each: players, start: {say: The lamp goes out.}, actions: [knock, wait]}
endings:
  dawn: {text: The sun comes up.}
"""
SECRET = ", {say: The butler did it, to: gm}"


@pytest.fixture(params=["", SECRET], ids=["open", "with secrets"])
def session(request, tmp_path):
    (tmp_path / "book.yaml").write_text(BOOK % request.param, encoding="utf-8")
    session = Session(open_game(Request(str(tmp_path / "book.yaml"))))
    session.play_on()
    session.add_note(Note("It is {only} the wind", is_private=True))
    session.add_note(Note("Bring <b>snacks</b>", is_private=False))
    return session


def finish(session):
    session.answer("knock")
    session.play_on()
    assert session.is_over


def test_a_private_note_is_the_game_masters_even_after_the_end(session):
    finish(session)
    for seat in (None, "player1", "gm"):
        viewer = session.perspective(seat)
        for lines in (viewer.news(), viewer.story()):
            told = "\n".join(each.text for each in lines)
            assert "Note: Bring <b>snacks</b>" in told
            assert ("It is {only} the wind" in told) == (seat == "gm")


def test_notes_are_saved_and_undone(session, tmp_path):
    session.autosave.save_as(tmp_path / "save.yaml")
    again = Session(open_game(Request(str(tmp_path / "save.yaml"))))
    assert list(notes_on(again.timeline)) == [("It is {only} the wind", True), ("Bring <b>snacks</b>", False)]
    assert [session.undo(), session.undo()] == ["a note", "a note"]
    assert not list(notes_on(session.timeline))
    with pytest.raises(Hint, match="needs some words"):
        session.add_note(Note(" ", is_private=True))


def test_the_players_recap_has_the_story_and_no_secrets(session):
    finish(session)
    recap = recap_of(session.perspective())
    assert recap_as_markdown(recap).split("\n\n") == [
        "# Ghost story",
        "## Night: Player 1",
        "The lamp goes out.",
        r"> Bring \<b\>snacks\</b\>",
        "Nobody answers.",
        "## The end",
        "**The sun comes up.**",
        "The game ends: dawn.\n",
    ]
    assert "Bring &lt;b&gt;snacks" in recap_as_html(recap)


def test_export_writes_the_game_masters_page(session, tmp_path):
    finish(session)
    session.autosave.save_as(save := tmp_path / "save.yaml")
    words = ["export", str(save), "--recap", "--for", "gm", "-o", str(page := tmp_path / "recap.html")]
    assert CliRunner().invoke(rulebrew, words).exit_code == 0
    text = page.read_text("utf-8")
    assert text.startswith("<!doctype html>")
    assert "the wind" in text
    assert ("butler" in text) == session.keeps_secrets
