"""What can be typed at each shape of question."""

from pathlib import Path

import pytest


@pytest.mark.parametrize(
    "lines",
    [
        ["2", "2"],
        ["buy", "2"],
        ["BUY lamp 2"],
        ["bu old 2"],
        ["buy Old Lamp, 2"],
        ["player1 buy lamp 2"],
        ["Player 1 buy 2"],
        ["2 lamp 2"],
    ],
)
def test_an_action_by_number_name_or_first_letters(play, steps, lines):
    play(*lines)
    assert [step["do"] for step in steps()] == ["player1 buy lamp 2"]
    assert "player1.gold == 1" in steps()[0]["expect"]


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("gambel", "Did you mean `gamble`?"),
        ("udno", "Did you mean `undo`?"),
        ("99", "There is no number `99`"),
        ("0", "There is no number `0`"),
        ("", "Type a number or a name"),
        ("buy rope", "Player 1 cannot pay for rope"),
        ("buy lamp 3", "Player 1 cannot pay for Old lamp"),
        ("buy lamp 1 1", "`1` is more than this answer takes"),
        ("charge", "Player 1 has nothing to charge"),
        ("tip", "cannot take the action tip now"),
        ('buy "lamp', "This text has no end"),
        ("[1]", "One answer is needed here"),
        ("/gamble", "There is no command `gamble`"),
    ],
)
def test_a_mistake_gets_a_hint_and_the_question_again(play, steps, line, hint):
    before, _, after = play(line).partition(hint)
    assert "1 gamble" in before and "1 gamble" in after
    assert steps() == []


def test_first_letters_that_fit_two_options_open_a_menu_of_those(play, steps):
    assert "1 sail   2 split" in play("s", "2", "1")
    assert steps()[0]["do"] == "player1 split"


def test_an_option_wins_over_a_command_unless_a_slash_insists(play):
    output = play("look", "/look player2")
    assert "Player 1 looks about" in output
    assert "player2, player" in output


@pytest.mark.parametrize(
    ("dropped", "gold"), [("1 2", 11), ("2,1", 11), ("[1]", 13), ("none", 14), ("", 14), ("6", 8)]
)
def test_numbers_among_the_options_are_values_not_places(play, steps, dropped, gold):
    play("haggle", "6 1 2", dropped, "no", "")
    assert steps()[0]["expect"] == [f"player1.gold == {gold}"]


@pytest.mark.parametrize(
    ("dropped", "hint"),
    [("all", "That makes 3. Choose up to 2."), ("1 1", "that often"), ("3", "`3` is no answer here")],
)
def test_a_selection_is_checked(play, steps, dropped, hint):
    assert hint in play("haggle", "6 1 2", dropped)
    assert "answers" not in steps()[0]


@pytest.mark.parametrize("line", ["1 2 2", "1 2=2", "mule_2 = 2, mule_1", "Mule, Mule 2, Mule 2"])
def test_points_are_shared(play, steps, line):
    play("pack", line)
    assert steps()[0]["expect"] == ["mule_1.load == 1", "mule_2.load == 2"]


def test_a_window_repeats_until_enter(play, steps):
    play("haggle", "1 1 1", "", "y", "tip", "1", "")
    assert steps()[0]["expect"] == ["player1.gold == 7"]


@pytest.mark.parametrize(
    ("typed", "motto"),
    [
        ("save the whales", "save the whales"),
        ('"undo"', "undo"),
        ("a: {b} #c, 'd' \"e\" \\n", "a: {b} #c, 'd' \"e\" \\n"),
        ("Zo\u0308e\u00a0\U0001f3b2", "Zöe\u00a0\U0001f3b2"),
    ],
)
def test_text_survives_a_save(play, cli, typed, motto):
    play("boast", typed)
    assert f"player1.motto = {motto}\n" in cli("play game.yaml", "/look player1.motto")


@pytest.mark.parametrize("faces", ["3 4", "3,4", "34", "[3, 4]"])
def test_real_dice_are_asked_for(play, steps, faces):
    assert "Roll 2d6." in play("gamble", faces)
    assert steps() == [{"do": "player1 gamble", "dice": ["3", "4"], "expect": ["player1.gold == 12"]}]


@pytest.mark.parametrize(
    ("action", "typed", "hint"),
    [
        ("gamble", "7", "has no face `7`"),
        ("gamble", "3", "1 face for 2 dice"),
        ("gamble", "1 2 3", "3 faces for 2 dice"),
        ("sail", "east", "has no face `east`"),
        ("rummage", "sword", "`sword` is no answer here"),
    ],
)
def test_real_dice_and_cards_are_checked(play, steps, action, typed, hint):
    assert hint in play(action, typed)
    assert steps() == [{"do": f"player1 {action}", "unfinished": "yes"}]


@pytest.mark.parametrize("face", ["South", "3"])
def test_named_faces_and_cards(play, steps, face):
    assert "1 north   2 north   3 south" in play("sail", face, "rummage", "old lamp")
    assert [step["expect"] for step in steps()] == [["table.blows == south"], ["has(player1, lamp)"]]


def test_text_from_books_and_players_stays_text(cli, edit, monkeypatch):
    hostile = r'"[red]:smile: \u202e<b>"'
    edit("market/rulebook.yaml", "name: Old lamp", f"name: {hostile}")
    edit("market/rulebook.yaml", "name: Market", f"name: {hostile}")
    edit("market/rulebook.yaml", "text: Win the total of two dice.", f"text: {hostile}")
    monkeypatch.setenv("NO_COLOR", "1")
    lines = ["rules gamble", "odds rummage", "/look lamp", "buy lamp 1", "boast", "\x1b[31m[bold]x", "why"]
    lines += [r'boast "\u001b\u0007"']
    lines += ["\x1b[1A", "/look \x1b", "set \x07", "undo", "log", "hint", "why not \x1b[0m", "options"]
    output = cli("play market --save game.yaml", *lines) + cli("export game.yaml")
    assert "[red]" in output and "[bold]x" in output
    assert not any(code in output + Path("game.yaml").read_text() for code in "\x1b\x07\x9b")
    assert "\u202e" not in output.partition("rulebook: market")[0] and ":smile:" in output
    cli("run game.yaml")


@pytest.mark.parametrize(("line", "square"), [("b2", "b2"), ("5", "b2"), ("mark b2", "b2"), ("", "a1")])
def test_a_turn_with_one_action_asks_for_its_choice_at_once(cli, steps, line, square):
    assert "5 b2" in cli("play tic-tac-toe --save game.yaml", line).partition(">")[0]
    assert [step["do"] for step in steps()] == [f"player1 mark {square}"]


def test_a_translation_is_shown_and_understood_and_the_save_keeps_ids(cli, steps):
    assert "Helden erschaffen" in cli(
        "play warrior-wizard-rogue --lang de --save game.yaml", "helden wahlen 1"
    )
    assert steps()[0]["do"].startswith("player1 pick_hero ")
    assert "Spieler 1" in cli("play game.yaml --lang de")
