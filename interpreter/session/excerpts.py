"""Exports steps of a game, for `rulebrew export` and for the command of that name in play."""

from pathlib import Path

from interpreter.scenarios.excerpts import GameStep, excerpt, scenario_text
from interpreter.scenarios.recorder import Recorder
from interpreter.scenarios.saves import count_parts
from interpreter.session.hints import Hint
from interpreter.session.start import Opened
from interpreter.source import limits
from interpreter.source.plain_text import one_line


def step_title(step: GameStep) -> str:
    """The step's `do` or `run`."""
    recorder = Recorder()
    for (before, act, _), _ in step:
        recorder.add(before, act)
    written = recorder.script(step[-1][0].after)["steps"]
    assert isinstance(written, list) and isinstance(written[0], dict)
    opening = written[0].get("do") or written[0].get("run")
    return one_line(opening if isinstance(opening, str) else "a correction")


def exported(
    opened: Opened, first: int, last: int, folder: Path, title: str | None = None
) -> tuple[str, str]:
    """The text of a scenario file for `folder`, and a remark if it is longer than was asked for."""
    steps, game = opened.timeline.finished_steps(), opened.timeline.first
    found = excerpt(game, opened.header, steps, first, last)
    if title is None and first and not found.from_the_start:
        title = step_title(steps[first]) + ", and what followed" * (last > first)
    text = scenario_text(game.book, found.scenario, opened.references, folder, title or opened.title)
    if len(text.encode()) > limits.FILE_BYTES or count_parts(found.scenario) + limits.FILES > limits.PARTS:
        raise Hint(
            "That is too long for a scenario file. Export fewer steps; `rulebrew run` plays the save itself."
        )
    remark = (
        "This plays out differently away from its turn, so the scenario has every step that led up to it."
    )
    return text, remark * (bool(first) and found.from_the_start)
