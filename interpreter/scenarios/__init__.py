"""Scripted play: scenarios are checked when loaded, then run strictly or driven with their dice left open."""

from interpreter.scenarios.acts import Act, Played, answers_itself
from interpreter.scenarios.coverage import Coverage
from interpreter.scenarios.driving import START, Cursor, Notes, advance
from interpreter.scenarios.failures import StepFailed
from interpreter.scenarios.library import Library, is_scenario_file, scenario_files
from interpreter.scenarios.lines import parse_line
from interpreter.scenarios.model import Overrides, Recipe, Scenario, Step
from interpreter.scenarios.recording import Recorder
from interpreter.scenarios.running import Result, run_scenario
from interpreter.scenarios.spelling import read, read_face, read_move, spell, spell_move

__all__ = [
    "START", "Act", "Coverage", "Cursor", "Library", "Notes", "Overrides", "Played", "Recipe", "Recorder",
    "Result", "Scenario", "Step", "StepFailed", "advance", "answers_itself", "is_scenario_file", "parse_line",
    "read", "read_face", "read_move", "run_scenario", "scenario_files", "spell", "spell_move",
]  # fmt: skip
