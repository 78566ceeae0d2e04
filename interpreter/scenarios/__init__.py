"""Scripted play: scenarios are checked when loaded, then run strictly or driven with their dice left open.

A `Library` reads scenario files and loads the book that each scenario asks for (`loaded_books` keeps those).
`scenario_checker` turns a scenario into the steps of `model`, with every expression checked against the book.

`cursor` plays a step: it looks at what the game waits for, and answers from the step's dice, cards and
answers, or else from `always`. `runner` does so for each step and tests its expectations. Odds and
simulations call `advance` instead, which stops wherever the script leaves a chance open.

The way back is `recorder`, which writes a played game as steps again. A saved game (`saves`) is such a
scenario with its rules inside, so one reader serves both. `answer_text` reads and spells answers.
`parties` carries figures from one game into the next.
"""

from interpreter.game.acts import Act, Played, answers_itself
from interpreter.scenarios.answer_text import read, read_face, read_move, spell, spell_move
from interpreter.scenarios.coverage import Coverage
from interpreter.scenarios.cursor import START, Cursor, Notes, advance
from interpreter.scenarios.do_lines import parse_line
from interpreter.scenarios.failures import StepFailed
from interpreter.scenarios.library import Library, is_scenario_file, scenario_files
from interpreter.scenarios.model import Overrides, Recipe, Scenario, Step
from interpreter.scenarios.runner import Result, run_scenario

__all__ = [
    "START", "Act", "Coverage", "Cursor", "Library", "Notes", "Overrides", "Played", "Recipe",
    "Result", "Scenario", "Step", "StepFailed", "advance", "answers_itself", "is_scenario_file", "parse_line",
    "read", "read_face", "read_move", "run_scenario", "scenario_files", "spell", "spell_move",
]  # fmt: skip
