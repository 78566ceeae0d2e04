"""The `simulate` command that estimates a question which is too large for exact odds."""

from pathlib import Path

from interpreter.scenarios import Scenario
from interpreter.source.shell_words import as_argument

# The path in the recipe of a scenario that stands for an expression.
NO_FILE = Path()


def estimate_command(scenario: Scenario) -> str:
    """It plays the scenario under the same rules, with the same values and the same answers."""
    overrides, settings = scenario.recipe.overrides, scenario.book.rules.settings
    own = {name: f"{name}={value}" for name, value in overrides.values}
    words: list[str | Path] = ["rulebrew", "simulate"]
    if scenario.path == NO_FILE:
        words += ["--expression", scenario.title]
    else:
        words += [scenario.path, "--only", scenario.title]
    options = {
        "--book": [overrides.rulebook] if overrides.rulebook else [],
        "--with": overrides.house_rules,
        "--set": [*overrides.settings, *(text for name, text in own.items() if name not in settings)],
        # Where a `let` hides a setting, `--set` means the setting.
        "--vary": [text for name, text in own.items() if name in settings],
        "--bring": [overrides.party.span.file.name] if overrides.party else [],
        # Without a measure, `simulate` would seat random bots.
        "--bot": [] if scenario.measures else ["default"],
    }
    words += [word for option, values in options.items() for value in values for word in (option, value)]
    return " ".join(map(as_argument, words))
