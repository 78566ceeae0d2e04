"""The records from which transcripts are shown."""

import pickle
from pathlib import Path

import pytest

from interpreter.narration.fragments import as_sentence, text_of
from interpreter.narration.records import Cards, Dice, Fragment
from interpreter.narration.scenario_story import missed_lines, story_of
from interpreter.narration.story import told
from interpreter.narration.transcript import Transcript
from interpreter.narration.voice import Voice
from interpreter.render.lines import line_as_text
from interpreter.scenarios import Library, Overrides
from interpreter.source.plain_text import sentence
from interpreter.workspace.scenario_runs import Run

BOOK = """\
format: 1
name: Mine
players: 1
kinds:
  player: {fields: {gold: 0}}
  item: {fields: {worth: number}}
equipment:
  ruby: {name: Red ruby, worth: 5}
  opal: {worth: 2}
table:
  pile: {type: deck of item, default: [ruby, opal, opal]}
formulas:
  luck: {value: 1 + 1}
procedures:
  cheer:
    do:
      - say: "hooray"
actions:
  dig:
    needs:
      poor: {check: actor.gold < 5, refusal: "{actor} is rich"}
    do:
      - let found = 2d6
      - cheer()
      - actor.gold += found
      - actor.gold += luck()
      - say: "hooray"
  sift:
    do:
      - let one = draw(table.pile)
      - let two = draw(table.pile)
  rest: {do: stop}
phases:
  game: {phases: [turn]}
  turn: {for_each: players, repeat: forever, actions: [dig, sift, rest]}
"""
SCENARIO = """\
rulebook: mine.yaml
scenarios:
  A day:
    start: game
    steps:
      - {do: player1 dig, dice: [3, 4], expect: player1.gold == 9}
      - {do: player1 dig, refused: poor}
      - {do: player1 sift, cards: [ruby, opal]}
      - expect: player1.gold == WANTED
"""


def line_of(text, nth=0):
    return [number for number, line in enumerate(BOOK.splitlines(), 1) if text in line][nth]


@pytest.fixture
def play(here):
    def played(wanted=9):
        here.write("mine.yaml", BOOK)
        here.write("day.yaml", SCENARIO.replace("WANTED", str(wanted)))
        run = Run(Library(Overrides()), None)
        run.play([str(Path("day.yaml"))])
        assert run.mistakes == []
        return run

    return played


def story(run, explained=False):
    [result] = run.results
    return story_of(result, Voice(result.scenario.book), explained)


def test_each_line_knows_its_sort_its_rule_and_its_place(play):
    lines = story(play()).steps[1].lines
    assert [(each.sort, each.depth, each.text, each.path, each.span.line) for each in lines] == [
        ("phase", 0, "Turn: Player 1", "phases.turn", line_of("turn:")),
        ("headline", 0, "Player 1: dig", "actions.dig", line_of("dig:")),
        ("roll", 1, "Rolls 2d6: 3, 4 → 7", "actions.dig", line_of("2d6")),
        ("say", 1, "Hooray", "procedures.cheer", line_of("hooray")),
        ("say", 1, "Hooray", "actions.dig", line_of("hooray", 1)),
        ("change", 1, "Player 1: gold 0 → 9", "actions.dig", line_of("+= luck")),
        ("held", 1, "player1.gold == 9", "", 6),
    ]
    assert lines[2].dice == Dice("d6", 6, ("3", "4"), "7")
    assert [each[:4] for each in lines[5].changes] == [("player1", "gold", "0", "9")]
    assert lines[1].fragments[0] == Fragment("Player 1", "thing", "player1")
    assert [each.text for each in pickle.loads(pickle.dumps(lines))] == [each.text for each in lines]


def test_a_refusal_points_at_its_need(play):
    command, refusal = story(play()).steps[2].lines
    assert (command.sort, command.span.line) == ("command", 7)
    assert (refusal.text, refusal.things) == ("Refused: Player 1 is rich", ("player1",))
    assert refusal.span.line == line_of("poor:")


def test_workings_are_cited_and_only_the_terminal_spells_the_place(play):
    [luck] = [each for each in story(play(), True).steps[1].lines if each.path == "formulas.luck"]
    assert (luck.sort, luck.text, luck.cited) == ("working", "luck = 2", True)
    assert line_as_text(luck).plain == f"  luck = 2  (mine.yaml:{line_of('luck:')})"


def test_cards_from_one_deck_share_a_line(play):
    [result] = play().results
    last = told(result.history, Transcript(Voice(result.scenario.book)))[-1]
    assert last.text == "Draws from pile: Red ruby, opal"
    cards = (Fragment("Red ruby", "thing", "ruby"), Fragment("opal", "thing", "opal"))
    assert last.drawn == Cards("pile", cards)


def test_a_failed_scenario_names_its_step(play):
    failed = story(play(wanted=1))
    assert [(each.number, each.passed) for each in failed.steps] == [(n, n < 4) for n in range(5)]
    [failure] = failed.failures
    assert failure.diagnostic.span.line == 9
    assert (failed.steps[-1].title, "expect: player1.gold == 1") in failure.details


def test_a_missed_rule_has_its_place(play):
    [missed] = missed_lines(play().coverage())
    assert (missed.text, missed.path, missed.span.line) == (
        "the action `rest`",
        "actions.rest",
        line_of("rest:"),
    )


@pytest.mark.parametrize(
    "texts", [(), (" ", "\n"), ("", " ßa\n", "b ", " "), ("é", "\x1b[1m", "\tc\t"), (" ", "a", " ", "b")]
)
def test_a_sentence_of_fragments_reads_like_one_of_text(texts):
    assert text_of(as_sentence(tuple(map(Fragment, texts)))) == sentence("".join(texts))
