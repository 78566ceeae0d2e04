"""Draws the curve of one figure against one number, and finds the value that meets a target."""

import time
from collections.abc import Generator
from contextlib import closing

from interpreter.analysis.simulation.setup import Setup
from interpreter.analysis.sweeps.findings import Findings, Point
from interpreter.analysis.sweeps.gauges import WrittenTarget, named_gauge
from interpreter.analysis.sweeps.tuning import Method, Progress, tuning
from interpreter.analysis.sweeps.variants import Variants
from interpreter.analysis.sweeps.varied import parse_varied
from interpreter.render.documents import Note
from interpreter.render.figures import json_float
from interpreter.render.odds import assumptions, caveats
from interpreter.render.refused_values import refusal_notes, refusal_reasons
from interpreter.render.tuning import Tuned, remarks
from interpreter.source.nodes import loose_scalar
from interpreter.web.jobs.impact import METHOD
from interpreter.web.jobs.request import Request, job
from interpreter.web.jobs.sweep_subjects import WHOLE_GAMES, questions, rules_besides
from interpreter.web.replies import Record, RequestRefused

_PROGRESS_SECONDS = 0.2


@job
def run(
    request: Request,
    path: str,
    values: str,
    subject: str,
    measure: str,
    games: int,
    target: str = "",
    bot: str = "random",
    players: int | None = None,
) -> Generator[Record, None, Record]:
    """Parts are the `values`, then any `point` and `progress`. Texts are as on the command line."""
    if games < 1:
        raise RequestRefused("Play at least one game.")
    base = _setup(request, subject, bot, players)
    wanted = WrittenTarget.parse(f"{measure}={target}").read(base) if target else None
    gauge = wanted.gauge if wanted else named_gauge(base, loose_scalar(measure, "measure"))
    variants, findings = Variants.of(base, parse_varied([f"{path}={values}"])), Findings()
    yield {"values": [value for [(_, value)] in variants.cells], "rules": rules_besides(request, path)}
    method, told = Method(METHOD.seed, games, METHOD.most_states), 0.0
    with closing(tuning(variants, gauge, wanted.goal if wanted else None, method)) as parts:
        for part in parts:
            findings.take(part)
            if isinstance(part, Point):
                yield {"point": _point(part)}
            elif isinstance(part, Progress) and time.monotonic() - told > _PROGRESS_SECONDS:
                yield {"progress": part._asdict()}
                told = time.monotonic()
    tuned = Tuned(variants, wanted, findings, method.seed) if wanted else None
    notes = list(remarks(tuned)) if tuned else refusal_notes(findings.refused)
    notes += [Note(each.message, True) for each in refusal_reasons(findings.refused)]
    if solved := [each.odds for each in findings.points.values() if each.odds]:
        notes += [
            *caveats(solved, with_tiny=False),
            *assumptions({pair for each in solved for pair in each.assumed}),
        ]
    figures = [each.estimate[0] for each in findings.points.values() if each.estimate]
    if len(figures) > 1 and len(set(figures)) == 1:
        notes.insert(
            0, Note("Every value gave the same result. Try another measure, or a wider range.", True)
        )
    if set(base.bots.values()) == {"random"} and base.book.rules.evaluation is not None:
        notes.append(
            Note("These bots play at random. Bots that look ahead try to win, and may need another value.")
        )
    verdict = tuned.verdict if tuned else None
    return {
        "verdict": verdict
        and {"outcome": verdict.outcome, "best": _point(verdict.best), "ties": verdict.ties},
        "notes": [{"text": each.text, "warning": each.warning} for each in notes],
    }


def _setup(request: Request, subject: str, bot: str, players: int | None) -> Setup:
    if subject == WHOLE_GAMES:
        return Setup.of_book(request.book, players, [bot])
    scenario = questions(request).get(subject)
    if scenario is None:
        raise RequestRefused("That question has a mistake, or is no longer there. Choose another.")
    return Setup.of_scenario(scenario)


def _point(point: Point) -> Record:
    """An end of the interval is None where too few games leave it open."""
    value, low, high = map(json_float, point.estimate) if point.estimate else (None, None, None)
    return {
        "cell": point.cell,
        "value": value,
        "low": low,
        "high": high,
        "games": point.games,
        "failed": point.failed,
    }
