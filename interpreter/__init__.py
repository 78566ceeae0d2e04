"""Rulebrew: a rules interpreter for tabletop games. Only the names in `__all__` are public."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from interpreter.api.functions import load, odds, run, simulate, validate
    from interpreter.api.games import Game, Rulebook
    from interpreter.api.playtests import Finding, Playtest, balance
    from interpreter.api.results import Odds, ScenarioResult, Simulation, Tuning
    from interpreter.api.sweeps import sweep, tune
    from interpreter.game.refusals import Refusal
    from interpreter.source.diagnostics import InputError, Problem, RulebrewError

__all__ = [
    "Finding", "Game", "InputError", "Odds", "Playtest", "Problem", "Refusal", "Rulebook", "RulebrewError",
    "ScenarioResult", "Simulation", "Tuning", "balance", "load", "odds", "run", "simulate", "sweep", "tune",
    "validate",
]  # fmt: skip
_HOMES = (
    "source.diagnostics",
    "game.refusals",
    "api.results",
    "api.functions",
    "api.games",
    "api.playtests",
    "api.sweeps",
)


def _public(name: str) -> object:
    """Imported on first use, so that a command loads only what it needs."""
    for home in _HOMES if name in __all__ else ():
        found = getattr(module := import_module(f"interpreter.{home}"), name, None)
        if getattr(found, "__module__", None) == module.__name__:
            return found
    raise AttributeError(f"module 'interpreter' has no attribute {name!r}")


# Hidden from type checkers, which would otherwise accept any name.
if not TYPE_CHECKING:
    __getattr__ = _public
