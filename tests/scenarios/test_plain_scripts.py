"""A position that is laid out without compiling is the one that the compiled script lays out."""

import pytest

from interpreter.compiler import program
from interpreter.compiler.plain_scripts import MOST_PLAIN_RUNS
from interpreter.scenarios import Library, run_scenario
from interpreter.source.diagnostics import Report

BOOK = """\
format: 1
name: Camp
kinds:
  hero:
    fields:
      life: {default: 3, at_least: 0}
      friend: hero or nothing
"""


def laid_out(scenario):
    game, events = scenario.set_up(traced=True), []
    for act in scenario.steps[0].openings:
        if act.sort == "given":
            game = act.apply(game)
            events += game.events
    return game.world, events


@pytest.mark.parametrize("name", ["warrior-wizard-rogue", "old-world", "hearts", "three-beacons"])
def test_both_ways_give_the_same_position_and_events(name, monkeypatch):
    library = Library()
    paths = library.own_files(library.open(name), "scenarios")
    scenarios = [each for path in paths for each in library.scenarios(path, Report())]
    verdicts, run_plainly = [], program.run_plainly
    monkeypatch.setattr(
        program, "run_plainly", lambda *all: verdicts.append(run_plainly(*all)) or verdicts[-1]
    )
    plainly = [laid_out(each) for each in scenarios]
    assert any(verdicts)
    monkeypatch.setattr(program, "may_be_plain", lambda rule: False)
    assert [laid_out(each) for each in scenarios] == plainly


@pytest.fixture
def camp(tmp_path):
    (tmp_path / "camp.yaml").write_text(BOOK, "utf-8")
    return tmp_path / "camp.yaml"


def test_what_was_made_before_an_unknown_part_is_not_made_twice(load, camp):
    given = "given: {ann: {is: hero}, bo: {is: hero, life: ann.life + 1}}\nsteps: [{expect: bo.life == 4}]"
    result = run_scenario(load(given, camp))
    assert result.passed
    assert [result.game.id_of(each) for each in result.game.things] == ["player1", "ann", "bo"]


def test_a_fault_keeps_its_place(load, camp):
    result = run_scenario(load("given:\n  ann: {is: hero}\n  player7: {name: Bo}", camp))
    (found,) = result.failure.diagnostics
    assert (found.span.line, found.span.text) == (6, "player7")


def test_a_script_that_runs_often_is_compiled_after_all(load, camp):
    scenario = load("given: {ann: {is: hero, life: 2}}", camp)
    [act] = (each for each in scenario.steps[0].openings if each.sort == "given")
    game = scenario.set_up(traced=False)
    worlds = [act.apply(game).world for _ in range(MOST_PLAIN_RUNS + 1)]
    assert act.value.rule.rule.compiled and worlds[-1] == worlds[0]
