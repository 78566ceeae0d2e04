"""Whatever is done to a scenario file, the outcome is a result or located messages."""

import re
from random import Random

import pytest

from interpreter.narration.voice import Voice
from interpreter.render.results import failures, told
from interpreter.scenarios import START, advance, run_scenario
from interpreter.source.diagnostics import InputError, Report

SCENARIO = """\
players: 2
let: {purse: 9}
given:
  player1: {gold: purse, holds: [lamp, lamp, rope]}
  dobbin: {is: mule}
always: {insist: who.gold < 6, favours: [tip], turn: first(options), chosen: options, loads: [dobbin, dobbin]}
start: {phase: turn, actor: player1}
steps:
  - do: player1 charge [lamp#2, rope]
  - {do: player1 buy 2, cards: [rope, lamp], expect: [player1.gold == 5 and not in_play(lamp)]}
  - {do: player1 buy 3, refused: gold, says: gold}
  - do: player1 haggle
    answers:
      insist: [yes, {do: gm tax player1 1}, {run: player1.gold += 1}, no]
      favours: [tip 1, done, player1 tip 1]
  - {do: player1 pack, answers: {loads: [dobbin, mule_1]}}
  - do: player1 boast "Hear me" [2, 1]
  - {do: player1 sail, dice: [south]}
  - run: player1.gold = 29
  - {do: player1 gamble, dice: [3, 4], ending: rich, winners: [player1]}
measure: {gold: player1.gold}"""
WORDS = re.findall(r"[\w#]+", SCENARIO)
ODD = [
    "",
    "[]",
    "[[]]",
    "{}",
    "nothing",
    "done",
    "0",
    "-1",
    "1.5",
    "9" * 120,
    '""',
    "table",
    "x#9",
    "d6",
    "{a: b}",
]


def mutated(generator):
    text = SCENARIO
    for _ in range(generator.randint(1, 2)):
        pattern = generator.choice(
            [r"[\w#]+", r"(?<=[ \[])[\w#]+(?=[,\]}\n])", r"\[[^\[\]]*\]", r"(?<=: )[^,{}\[\n]+"]
        )
        spot = generator.choice(list(re.finditer(pattern, text)))
        text = text[: spot.start()] + generator.choice(generator.choice([WORDS, ODD])) + text[spot.end() :]
    return text


def test_the_unchanged_scenario_passes(play):
    result = play(SCENARIO)
    assert result.passed, str(result.failure)


@pytest.mark.parametrize("seed", range(3))
def test_a_mutated_scenario_never_crashes(library, write, seed):
    generator = Random(seed)
    for _ in range(60):
        report = Report()
        scenarios = library.scenarios(write(mutated(generator)), report)
        assert scenarios or report.error_count
        for scenario in scenarios:
            result = run_scenario(scenario)
            assert list(told(result, Voice(scenario.book), explain=True))
            assert result.passed or list(failures(result))
            try:
                advance(scenario, scenario.set_up(), START)
            except InputError as error:
                assert error.diagnostics
