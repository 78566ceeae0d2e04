"""Long games and large books: memory and saving stay in bounds, and whatever is saved opens."""

import gc
import unicodedata
from pathlib import Path

import pytest

from interpreter.game import Game
from interpreter.scenarios import Library, cursor, history, recorder, run_scenario, saves
from interpreter.session import Request, Session, autosave, open_game
from interpreter.session import session as session_module
from interpreter.source import limits
from interpreter.source.diagnostics import Report
from interpreter.source.reader import parse_yaml
from interpreter.terminal import keyboard

COUNTER = "go: {do: table.n += 1}\n  wait: {do: table.n += 2}"
FOREVER = "game: {for_each: players, repeat: forever, actions: [go]}"
CERTAIN = "{ask: q, one_of: '[1]'}"


def write_book(actions, phases=FOREVER, more="", table="n: 0, d: 1"):
    book = f"name: T\ntable: {{{table}}}\n{more}\nactions:\n  {actions}\nphases:\n  {phases}\n"
    Path("book.yaml").write_text(book, encoding="utf-8")


@pytest.fixture
def low_limit(monkeypatch):
    """Play and a replay both give up after 100 certain answers."""
    for module, name in (
        (cursor, "FORCED_ANSWERS"),
        (session_module, "FORCED_ANSWERS"),
        (session_module, "MOST_UNATTENDED_ACTS"),
    ):
        monkeypatch.setattr(module, name, 100)
    monkeypatch.setattr(recorder, "LONG_STEP", 50)


def test_a_growing_world_is_not_kept_for_every_act(cli, monkeypatch):
    def slots_held():
        gc.collect()
        return sum(len(each.world) for each in gc.get_objects() if isinstance(each, Game)) - before

    monkeypatch.setattr(history, "KEPT_SLOTS", 20_000)
    waves = "game: {for_each: players, repeat: 100, actions: [go]}"
    write_book(
        "go: {do: [remove(mobs), {repeat: 10, do: create(mob)}]}", waves, "kinds: {mob: {plural: mobs}}"
    )
    before = 0
    before = slots_held()
    # A thing takes four slots, so all hundred worlds would come to more than 200,000.
    session = Session(open_game(Request("book.yaml")))
    session.autosave.save_as(Path("game.yaml"))
    session.give_seat("1", "default")
    session.play_on()
    assert session.is_over and slots_held() < 40_000
    session = open_game(Request("game.yaml"))
    assert session.timeline.step_count == 100 and slots_held() < 40_000
    session = run_scenario(Library().scenarios("game.yaml", Report())[0])
    assert session.passed and slots_held() < 40_000


def test_a_step_is_spelt_out_once_however_often_the_game_is_saved(cli, steps, monkeypatch):
    write_book(COUNTER)
    spelt, spell = [], saves.SavedStep.of
    monkeypatch.setattr(saves.SavedStep, "of", lambda step: spelt.append(step) or spell(step))
    cli("play book.yaml --save game.yaml", *["go", "go", "undo"] * 30)
    assert len(spelt) == 60
    assert [step["expect"] for step in steps()] == [[f"table.n == {n}"] for n in range(1, 31)]


def test_a_piped_script_is_saved_now_and_then_and_at_its_end(cli, steps, monkeypatch):
    write_book(COUNTER)
    written, write = [], autosave.write_safely
    monkeypatch.setattr(
        autosave, "write_safely", lambda path, text: written.append(text) or write(path, text)
    )
    monkeypatch.setattr(autosave, "SECONDS_BETWEEN_SAVES", 3600)
    monkeypatch.setattr(keyboard, "LINES_BEFORE_SCRIPT", 5)
    cli("play book.yaml --save game.yaml", *["go"] * 40, "look")
    assert [text.count("- do: player1 go") for text in written] == [0, 1, 2, 3, 4, 5, 40]


@pytest.mark.parametrize(("times", "code"), [(99, 0), (250, 1)])
def test_a_run_of_certain_answers_opens_again(cli, low_limit, times, code):
    write_book(f"go: {{do: {{repeat: {times}, do: [{CERTAIN}, table.n += 1]}}}}")
    cli("play book.yaml --save game.yaml", "go", "dice ask", "dice roll", code=code)
    cli("run game.yaml --no-transcript")
    assert "Going on after step 1" in cli("play game.yaml", "look table.n", code=code)
    cli("run game.yaml --no-transcript")


def test_windows_that_a_person_closed_between_certain_answers_are_kept(cli, low_limit):
    run = f"{{repeat: 60, do: {CERTAIN}}}"
    write_book(f"go: {{do: {{repeat: 3, do: [{run}, {{offer: tips, to: actor}}]}}}}\n  tip: {{tags: [tips]}}")
    cli("play book.yaml --save game.yaml", "go", "done", "done", "done")
    cli("run game.yaml --no-transcript")


def test_a_game_that_stopped_at_a_failing_rule_opens_to_be_mended(cli, steps):
    write_book(f"go: {{do: [table.n += 1, {CERTAIN}, table.n += 6 / table.d]}}")
    cli("play book.yaml --save game.yaml", "set d = 0", "go", code=1)
    output = cli("play game.yaml", "set d = 2")
    assert "cannot go on from here" in output
    assert steps()[-1]["expect"] == ["table.n == 4", "table.d == 2"]
    cli("run game.yaml")


def test_no_correction_is_taken_where_a_save_has_no_place_for_it(cli, steps):
    phases = "game: {repeat: forever, phases: [turn]}\n  "
    phases += "turn: {for_each: players, repeat: 2, actions: [go], optional: yes, end: table.d = 1 / table.d}"
    write_book("go: {needs: {once: table.n == 0}, do: table.n += 1}", phases)
    output = cli("play book.yaml --save game.yaml", "set d = 0", "go", "set d = 1", code=1)
    assert "must wait until someone has a decision" in output
    assert "Going on after step 2" in cli("play game.yaml", "undo 2")


def test_a_correction_too_deep_for_a_save_is_refused(play, steps):
    assert "too deep" in play("do " + "{if: yes, then: " * 55 + "player1.gold = 1" + "}" * 55)
    assert steps() == []


@pytest.mark.parametrize(
    "text", ["null", "~", '""', "a: b", "- x", "\u0303", "a\t\u0307", "<<", "1#2", "[", "\\", "🎲"]
)
def test_any_text_that_is_answered_opens_again(cli, text):
    steps = "[{ask: b, type: text, default: x}, table.t = a, table.u = b]"
    table = "t: {type: text, default: x}, u: {type: text, default: x}"
    write_book(f"go: {{choose: {{a: {{type: text}}}}, do: {steps}}}", table=table)
    looks = "/look table.t", "/look table.u"
    live, opened = (
        cli("play book.yaml --save game.yaml", "go", text, text, *looks),
        cli("play game.yaml", *looks),
    )
    assert live.partition(looks[0])[2] == opened.partition(looks[0])[2] != ""


def test_long_titles_and_decomposed_file_names_open_again(cli, edit):
    name = unicodedata.normalize("NFD", "żółw.yaml")
    Path(name).write_text("extends: market\nname: Slow  \nchange:\n  settings.goal: 9\n\n\n")
    edit("market/rulebook.yaml", "name: Market", "name: " + "Market " * 200)
    cli(f"play market --with {name} --save game.yaml", "look")
    assert "Going on after step 1" in cli("play game.yaml")


def test_a_save_may_be_larger_than_any_other_file(cli, steps, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 5_000)
    monkeypatch.setattr(limits, "PARTS", 400)
    Path("more.yaml").write_text("# Notes.\n" * 500 + "settings: {a: 1}\n")
    write_book(COUNTER, more="include: [more.yaml]\n" + "# Notes.\n" * 500)
    cli("play book.yaml --save game.yaml", *["go"] * 80)
    assert Path("game.yaml").stat().st_size > 3 * 5_000
    assert "table.n = 80" in cli("play game.yaml", "look table.n")
    assert "Export fewer steps" in cli("export game.yaml", code=1)
    report = Report()
    parse_yaml("other", Path("game.yaml").read_text().replace("\nsave:", "\ntext:"), report)
    assert [each.code for each in report.errors] == ["file-too-large"]


@pytest.mark.parametrize(("written", "is_nothing"), [("null", "yes"), ("~", "yes"), ('"null"', "no")])
def test_a_given_null_stays_what_it_was(cli, written, is_nothing):
    write_book(COUNTER, table="n: 0, t: {type: text or nothing, default: x}")
    scenario = f"{{given: {{table: {{t: {written}}}}}, start: game}}"
    Path("case.yaml").write_text(f"rulebook: book.yaml\nscenarios:\n  Case: {scenario}\n")
    for command in ("play case.yaml --save game.yaml", "play game.yaml"):
        assert f"is nothing = {is_nothing}" in cli(command, "look table.t is nothing")
