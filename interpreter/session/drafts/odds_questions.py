"""Turns a draft that was played once into an odds question, which leaves its dice and cards open."""

import re

from interpreter.scenarios.excerpts import checked_scenario
from interpreter.session.drafts.draft import CHECK_KEYS, Replay
from interpreter.session.hints import Hint
from interpreter.source.trees import Plain

_LEFT_OUT = ("dice", "cards", *CHECK_KEYS)


def measure_of(condition: str) -> str:
    """Of `a.gold == 7` the gold is measured. Of any other condition, how often it holds."""
    return re.sub(r" == -?\d+$", "", condition)


def question_of(played: Replay) -> dict[str, Plain]:
    """What the ticked checks speak of is measured, once all steps are played."""
    question = dict(played.proven_scenario())
    start, steps = question.get("start"), question.get("steps")
    parts = [each for each in (start, *(steps if isinstance(steps, list) else ())) if isinstance(each, dict)]
    expected = [each for part in parts if isinstance(listed := part.get("expect"), list) for each in listed]
    measures = dict.fromkeys(measure_of(str(each)) for each in expected)
    # Without measures, the ending and the winners are measured.
    if not measures and not any("ending" in each for each in parts):
        raise Hint(
            "Tick something to measure. If nothing is offered, play it with dice that change something."
        )
    opened: list[Plain] = [{key: each[key] for key in each if key not in _LEFT_OUT} for each in parts]
    if isinstance(start, dict):
        question["start"] = opened.pop(0)
    question |= {"steps": opened, "measure": {_name_of(each): each for each in measures}}
    question = {key: part for key, part in question.items() if part}
    checked_scenario(played.game.book, question)
    return question


def _name_of(expression: str) -> str:
    return "_".join(re.findall(r"\w+", expression.replace("==", "is")))
