"""`rulebrew simulate --vary`"""

import time
from dataclasses import replace
from pathlib import Path

import click

from interpreter.analysis.simulation.batches import Workers
from interpreter.analysis.simulation.tallies import Tally
from interpreter.analysis.sweeps.order import Order
from interpreter.analysis.sweeps.runs import Played, Refused, check_size, played_cells
from interpreter.commands.failed_games import FailureLog
from interpreter.commands.options import (
    advise_on_bots,
    print_json,
)
from interpreter.commands.reports import write_html
from interpreter.commands.sheet_output import print_csv
from interpreter.commands.sweeps import exit_stopped, take_until_stopped, tell_reasons
from interpreter.render.documents import show
from interpreter.render.progress import ProgressLine
from interpreter.render.refused_values import refusal_notes, refusals_json
from interpreter.render.result_rows import sweep_rows
from interpreter.render.simulation import Data, summary
from interpreter.render.sweeps import Run, sweep_document, sweep_json
from interpreter.render.terminal import errors, output
from interpreter.source.plain_text import counted


def simulate_sweep(
    order: Order,
    games: int,
    seed: int,
    workers: Workers,
    log: FailureLog,
    html: Path | None,
    output_format: str,
) -> None:
    variants, started = order.variants, time.perf_counter()
    check_size(len(variants), games)
    tallies, summaries, refused = dict[int, Tally](), dict[int, Data](), list[Refused]()
    with ProgressLine() as line:

        def take(played: Played | Refused) -> None:
            if isinstance(played, Refused):
                refused.append(played)
                return
            tallies[played.cell] = played.tally
            # Now, while the cell's rules are still at hand.
            if played.is_complete:
                summaries[played.cell] = summary(variants.setup(played.cell), played.tally, seed)
            line.update("Playing", "game", played.done, played.total)

        wanted = dict.fromkeys(range(len(variants)), range(games))
        interrupted = take_until_stopped(played_cells(variants, wanted, seed, workers), take)
    seconds = time.perf_counter() - started

    for cell in tallies.keys() - summaries.keys():
        summaries[cell] = summary(variants.setup(cell), replace(tallies[cell], interrupted=interrupted), seed)
    runs = [Run(cell, tallies[cell], summaries[cell]) for cell in order.arranged(tallies)]
    blocks = [*sweep_document(variants, runs, games, as_rows=order.by is not None), *refusal_notes(refused)]
    if output_format == "text":
        show(output(), blocks)
    tell_reasons(refused, output_format)
    for cell, tally in sorted(tallies.items()):
        failed = log.tell(variants.setup(cell), tally, variants.cells[cell]) if tally.errors else []
        summaries[cell]["failures"] = failed
    if output_format == "json":
        print_json(sweep_json(variants, runs, interrupted) | refusals_json(refused))
    elif output_format == "csv":
        print_csv(sweep_rows([(variants.cells[each.cell], each.data) for each in runs]))
        errors().print(f"The seed is {seed}.", style="dim")
    played = counted(sum(each.games for each in tallies.values()), "game")
    errors().print(f"Played {played} in {seconds:.1f} s.", style="dim")
    advise_on_bots(variants.base, output_format)
    write_html(html, "Sweep", blocks)
    if interrupted:
        exit_stopped(interrupted)
    if refused or any(each.errors for each in tallies.values()):
        raise click.exceptions.Exit(1)
