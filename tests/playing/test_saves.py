"""Saves replay, resume, and are never lost."""

import errno
import os
import shutil
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from interpreter.rulebook.bundled import bundled_names
from interpreter.scenarios.yaml_writer import yaml_text
from interpreter.session.start import Request, open_game
from interpreter.source import limits
from interpreter.source.diagnostics import Report
from interpreter.source.reader import parse_yaml
from interpreter.source.trees import plain
from interpreter.terminal import conversation, keyboard

HOUSE_RULE = "extends: market\nname: Short\nchange:\n  modifiers.fair_wind.plus: 5\n"


@pytest.mark.parametrize("book", bundled_names())
def test_every_bundled_book_plays_itself_and_replays(cli, steps, book):
    cli(f"play {book} --auto --seed 1 --save game.yaml")
    assert "ending" in steps()[-1]
    assert "1 scenario passed" in cli("run game.yaml --no-transcript")


def test_stopping_after_any_answer_changes_nothing(cli):
    lines = [
        "gamble",
        "buy lamp",
        "1",
        "haggle",
        "",
        "tax",
        "1",
        "2",
        "yes",
        "tip",
        "",
        "pack",
        "1 1 2",
        "rummage",
    ]
    cli("play market --seed 2 --save straight.yaml", *lines)
    cli("play market --seed 2 --save stopped.yaml")
    for line in lines:
        cli("play stopped.yaml", line)
    assert Path("stopped.yaml").read_text() == Path("straight.yaml").read_text()
    assert "tip" in Path("straight.yaml").read_text().partition("\nrules:")[0]


TYPED = (
    "1|2|3|4|5|6|7|8|9|||||1 1 2|1 2|yes|none|s|tax|tax 1 1|tip|haggle|buy|pack|undo|undo|redo|why|why not|"
    "odds|odds 1|hint|options|log|rules 2|/look mule|dice ask|dice roll|add mule|do let x = 1d6|"
    "set player1.gold -= 1|give lamp to player1|remove lamp from player1|seat player2 random|seat player2 me"
)


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_typed_the_save_is_the_game(cli, monkeypatch, seed):
    generator, tables, read = Random(seed), [], keyboard.Keyboard.read
    start = conversation.Conversation.__init__
    monkeypatch.setattr(
        conversation.Conversation, "__init__", lambda *both: tables.append(both[1].session) or start(*both)
    )

    def check_then_read(*arguments):
        if generator.random() < 0.15:
            saved, live = open_game(Request("game.yaml")), tables[0].timeline
            assert saved.difference is None
            assert len(saved.timeline.moments) == len(live.moments)
            assert _position(saved.timeline.game) == _position(live.game)
        return read(*arguments)

    monkeypatch.setattr(keyboard.Keyboard, "read", check_then_read)
    cli(
        f"play market --seed {seed} --set goal=999 --save game.yaml",
        *generator.choices(TYPED.split("|"), k=120),
    )
    assert len(tables[0].timeline.moments) > 20


def _position(game):
    """Two loads of one book share no objects, so they are compared as text."""
    fields = [each for each in game.key()[0][4:] if isinstance(each, int | str | tuple) and each != ()]
    return repr(fields), type(game.pending), getattr(game.pending, "name", None)


def test_a_save_opens_after_its_rules_have_gone(cli, steps):
    Path("windy.yaml").write_text(HOUSE_RULE)
    cli("play market --with windy.yaml --set goal=12 --dice ask --save game.yaml", "sail", "south")
    shutil.rmtree("market")
    os.remove("windy.yaml")
    assert "Winner: Player 1" in cli("play game.yaml", "gamble", "1 1")
    assert steps()[-1]["expect"] == ["player1.gold == 12"]
    cli("run game.yaml")


def test_current_rules_name_the_first_step_that_differs(cli, edit, steps):
    Path("games").mkdir()
    lines = ["gamble", "1 1", "sail", "south", "gamble", "2 2", "gamble", "3 3"]
    cli("play market --dice ask --save games/old.yaml", *lines)
    cli("run games/old.yaml --current-rules")
    edit("market/rulebook.yaml", "plus: 1", "plus: 2")
    saved = Path("games/old.yaml").read_bytes()
    cli("run games/old.yaml")
    assert "after step 3" in cli("run games/old.yaml --current-rules", code=1)
    assert "part ways at step 3" in cli("play games/old.yaml --current-rules", "done", code=1)
    cli("play games/old.yaml --current-rules --save new.yaml", "gamble", "2 2")
    assert steps("new.yaml")[2]["expect"] == ["player2.gold == 11"]
    assert Path("games/old.yaml").read_bytes() == saved


def test_a_save_that_is_cut_short_anywhere_is_refused_and_untouched(play, cli):
    play("gamble", "1 2", "gamble", "3 4")
    whole = Path("game.yaml").read_bytes()
    for length in [*range(20, whole.index(b"\nrules:") + 60, 29), len(whole) // 2, len(whole) - 5]:
        Path("game.yaml").write_bytes(whole[:length])
        assert "error[" in cli("play game.yaml", "done", code=1)
        assert Path("game.yaml").read_bytes() == whole[:length]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 1", "format: 2", "newer-format"),
        ("plus: 1", "plus: 3", "damaged-save"),
        ("dice: ask", "dice: [ask]", "damaged-save"),
        ("dice: ask", "bots: {player9: greedy}", "unknown-seat"),
        ("dice: [1, 2]", "dice: [1, 3]", "part ways at step 1"),
    ],
)
def test_a_damaged_or_newer_save_is_refused_and_untouched(play, cli, edit, old, new, message):
    play("gamble", "1 2")
    edit("game.yaml", old, new)
    before = Path("game.yaml").read_bytes()
    assert message in cli("play game.yaml", "done", code=1)
    assert Path("game.yaml").read_bytes() == before


def test_an_editors_line_ends_do_no_damage(play, cli):
    play("gamble", "1 2")
    Path("game.yaml").write_bytes(b"\xef\xbb\xbf" + Path("game.yaml").read_bytes().replace(b"\n", b"\r\n"))
    assert "Player 1 has 8 gold" in cli("play game.yaml")


def test_nothing_is_overwritten_unasked(cli):
    Path("notes.yaml").write_text("precious")
    assert "--overwrite" in cli("play market --save notes.yaml", "yes", code=1)
    assert cli("play market", "look", "save notes", "yes", "export notes").count("left as it is") == 2
    assert Path("notes.yaml").read_text() == "precious"


@pytest.mark.parametrize(
    ("path", "reason"), [("market", "a folder"), ("nowhere/game.yaml", "does not exist")]
)
def test_an_impossible_save_is_told_before_the_game(cli, path, reason):
    output = cli(f"play market --save {path}", code=1)
    assert reason in output and "gamble" not in output


def test_a_write_protected_save_stays_as_it_is(play, cli, steps):
    play("look")
    Path("game.yaml").chmod(0o444)
    cli("play game.yaml", "why")
    assert "write-protected" in cli("play game.yaml", "look", code=1)
    assert len(steps()) == 1


def test_a_full_disk_loses_only_what_came_after(play, cli, steps, monkeypatch, folder):
    play("look")

    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    output = cli("play game.yaml", "look", "look", code=1)
    assert output.count("no space left") == 1 and "not saved" in output
    assert len(steps()) == 1
    assert sorted(os.listdir(folder)) == ["game.yaml", "market"]


def test_a_file_that_something_else_changed_is_left_alone(cli, monkeypatch):
    read = keyboard.Keyboard.read
    monkeypatch.setattr(
        keyboard.Keyboard, "read", lambda *all: Path("game.yaml").write_text("x") and read(*all)
    )
    assert "something else has changed it" in cli("play market --save game.yaml", "look", code=1)
    assert Path("game.yaml").read_text() == "x"


def test_no_save_is_written_that_could_not_be_read(play, cli, monkeypatch):
    play("look")
    monkeypatch.setattr(limits, "SAVE_BYTES", Path("game.yaml").stat().st_size + 100)
    assert "too long" in cli("play game.yaml", *["look"] * 20, code=1)
    cli("run game.yaml")


TEXTS = st.text(st.sampled_from(list("ab1 -:#,[]{}'\"\\\n\t|>&*!%@`?.=()\u00a0\u200b\ufeffł")), max_size=8)
TREES = st.recursive(
    TEXTS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=3)
)


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(TREES, st.sampled_from(["one_line", "steps"]))
def test_what_is_written_reads_back_unchanged(tree, key):
    report = Report()
    node = parse_yaml("written", yaml_text({key: tree}), report)
    assert report.diagnostics == []
    assert plain(node) == {key: tree}


def test_a_save_in_another_folder_finds_a_house_rule_that_is_a_folder(cli, folder):
    cli("new mine --extends market")
    (folder / "saves").mkdir()
    cli("play mine --save saves/game.yaml", "look")
    assert "\nrulebook: ../mine\n" in Path("saves/game.yaml").read_text(encoding="utf-8")
    cli("run saves/game.yaml --current-rules")
