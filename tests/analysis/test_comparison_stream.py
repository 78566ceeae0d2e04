"""A comparison as front ends use it: part by part, on unsaved text, and given up halfway."""

import multiprocessing
from itertools import groupby

from click.testing import CliRunner

from interpreter.analysis.comparison import comparison
from interpreter.analysis.comparison.comparison import Method, compare
from interpreter.analysis.comparison.parts import Comparison, Measured, Progress
from interpreter.analysis.comparison.sides import open_sides
from interpreter.analysis.simulation.batches import Workers
from interpreter.commands import rulebrew
from interpreter.rulebook.files import Files
from interpreter.scenarios import Library


def pig_to_50():
    return open_sides(Library(), "pig", None, (), ["goal=50"])


def test_the_parts_come_in_order_with_progress_between():
    parts = compare(*pig_to_50(), Method(5, 1, workers=Workers(1)))
    names = [each.unit if isinstance(each, Progress) else type(each).__name__ for each in parts]
    assert "ScenarioChange" in names
    assert [name for name, _ in groupby(name for name in names if name != "ScenarioChange")] == [
        "RulesCompared", "scenario", "ScenariosPlayed", "state", "Measured", "game", "WholeGames",
    ]  # fmt: skip


def test_a_house_rule_and_a_question_count_before_they_are_saved(tmp_path):
    buffers = {
        tmp_path / "rule.yaml": "extends: pig\nchange: {settings.goal: 7}",
        tmp_path / "ask.yaml": "rulebook: pig\nscenarios: {Goal: {measure: {goal: goal}}}",
    }
    sides = open_sides(Library(files=Files(buffers)), str(tmp_path / "rule.yaml"), None)
    parts = compare(*sides, Method(1, 1, whole_games=False), [str(tmp_path / "ask.yaml")])
    ((shift,),) = (each.shifts for each in parts if isinstance(each, Measured))
    assert (shift.base, shift.variant) == (100, 7)


def test_giving_up_ends_the_workers_and_keeps_the_games_so_far():
    before, result = set(multiprocessing.active_children()), Comparison()
    parts = compare(*pig_to_50(), Method(10**9, 1, workers=Workers(2)))
    for part in parts:
        result.add(part)
        if isinstance(part, Progress) and part.so_far:
            break
    parts.close()
    result.stop("Edited.")
    assert set(multiprocessing.active_children()) == before
    assert result.games.pairs.count == part.done > 0


def test_each_section_is_printed_before_the_next_is_begun(monkeypatch):
    def fail(*arguments):
        raise RuntimeError

    for work, last in (
        ("run_scenario", "Rules:"),
        ("odds_in_steps", "Scenarios:"),
        ("paired_games", "Odds:"),
    ):
        with monkeypatch.context() as patch:
            patch.setattr(comparison, work, fail)
            shown = CliRunner().invoke(rulebrew, ["compare", "pig", "--set", "goal=50"]).stdout
        headings = [
            line.split()[0] for line in shown.splitlines() if line.startswith(("Rules:", "Scen", "Odds:"))
        ]
        assert headings[-1] == last
