"""The public functions that vary values."""

import os
from collections.abc import Sequence

from interpreter.analysis.simulation.batches import Workers
from interpreter.analysis.sweeps.findings import Findings
from interpreter.analysis.sweeps.gauges import WrittenTarget
from interpreter.analysis.sweeps.runs import check_size, played_cells, without_refusals
from interpreter.analysis.sweeps.subjects import Play, open_subject
from interpreter.analysis.sweeps.tuning import USUAL_GAMES, Method, tuning
from interpreter.analysis.sweeps.variants import Variants
from interpreter.analysis.sweeps.varied import plain_values
from interpreter.api.arguments import Place, Settings, Vary, check_counts, overrides_of, varied_of
from interpreter.api.functions import simulation_of
from interpreter.api.notices import warn_of_releases
from interpreter.api.results import Simulation, Tuning
from interpreter.source.diagnostics import RulebrewError
from interpreter.workspace import Workspace


def sweep(
    subject: Place,
    *,
    vary: Vary,
    games: int,
    seed: int,
    bot: str | None = None,
    players: int | None = None,
    only: str | None = None,
    jobs: int = 1,
    house_rules: Sequence[Place] = (),
    settings: Settings | None = None,
) -> list[Simulation]:
    """Plays so many games of a book or a scenario file for each combination of the values."""
    check_counts(games, jobs)
    library, varied = Workspace().library(overrides_of(house_rules, settings)), varied_of(vary)
    base = open_subject(os.fspath(subject), library, varied, Play(players, [bot] if bot else []), only)
    warn_of_releases([base.book])
    variants = Variants.of(base, varied)
    check_size(len(variants), games)
    wanted = dict.fromkeys(range(len(variants)), range(games))
    return [
        simulation_of(each.tally, variants.cells[each.cell])
        for each in without_refusals(played_cells(variants, wanted, seed, Workers(jobs)))
        if each.is_complete
    ]


def tune(
    subject: Place,
    *,
    vary: Vary,
    target: str,
    seed: int,
    games: int = USUAL_GAMES,
    bot: str | None = None,
    players: int | None = None,
    only: str | None = None,
    jobs: int = 1,
    house_rules: Sequence[Place] = (),
    settings: Settings | None = None,
) -> Tuning:
    """Finds the values nearest a `target` such as "victory=60%". `games` is the most that one gets."""
    check_counts(games, jobs)
    library, varied = Workspace().library(overrides_of(house_rules, settings)), varied_of(vary)
    written, play = WrittenTarget.parse(target), Play(players, [bot] if bot else [])
    base = open_subject(os.fspath(subject), library, varied, play, only, written.name.text)
    warn_of_releases([base.book])
    wanted, variants, findings = written.read(base), Variants.of(base, varied), Findings()
    for part in without_refusals(tuning(variants, *wanted, Method(seed, games, workers=Workers(jobs)))):
        findings.take(part)
    verdict = findings.verdict(wanted.goal)
    if verdict is None or verdict.best.estimate is None:
        raise RulebrewError(
            f"No value gave a figure for `{wanted.gauge.key}`. `sweep` counts the games that fail."
        )
    best, ties = verdict.best, [plain_values(variants.cells[each]) for each in verdict.ties]
    return Tuning(
        plain_values(variants.cells[best.cell]), *verdict.best.estimate, best.exactly, verdict.outcome, ties
    )
