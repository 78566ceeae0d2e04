"""Measures Rulebrew beside its peers, and prints Markdown tables."""

import os
import platform
import sys
from pathlib import Path
from statistics import median

import click

from benchmarks.measuring import Measurement, measure, peers_python, profile, warm_up, whole_process
from benchmarks.rows import (
    EDITS,
    MOST_GROWTH_IN_EDITS,
    MOST_MEGABYTES,
    MOST_SERVER_MEGABYTES,
    MOST_TABLES_MEGABYTES,
    ROWS,
    SERVER_EDITS,
    TEN_TABLES,
    Row,
    Side,
    memory_commands,
)

MEMORY, EDIT_MEMORY, SERVER_MEMORY = "memory", "release-memory", "workbench-memory"
TABLE_MEMORY = "table-memory"
NAMES = [*(row.name for row in ROWS), EDIT_MEMORY, SERVER_MEMORY, TABLE_MEMORY, MEMORY]


@click.command(epilog=f"Rows: {', '.join(NAMES)}. The start of a name picks all that begin so.")
@click.argument("wanted", metavar="[ROW]...", nargs=-1)
@click.option("--rounds", type=click.IntRange(1), default=5, help="Each figure is the median of so many.")
@click.option("--seconds", default=0.5, help="The CPU time of one round of repeated work.")
@click.option("--quick", is_flag=True, help="One short round.")
@click.option("--profile", "profiled", is_flag=True, help="Show where our side of the rows spends its time.")
@click.option(
    "--peers", type=click.Path(exists=True, dir_okay=False, path_type=Path), envvar="RULEBREW_PEERS",
    help="A Python with requirements.txt installed. Without it, one is made in benchmarks/.venv.",
)  # fmt: skip
def main(
    wanted: tuple[str, ...], rounds: int, seconds: float, quick: bool, profiled: bool, peers: Path | None
) -> None:
    """Runs every row, or those named. The two sides of a row take turns, and CPU time counts."""
    for start in wanted:
        if not any(name.startswith(start) for name in NAMES):
            raise click.UsageError(f"There is no row {start!r}. Choose from: {', '.join(NAMES)}.")
    rows = [row for row in ROWS if row.name.startswith(wanted or "")]
    if quick:
        rounds, seconds = 1, 0.2
    if profiled:
        for ours in dict.fromkeys(row.ours for row in rows):
            profile(ours, seconds)
        return
    if any(row.other.needs_peers for row in rows):
        peers = peers.absolute() if peers else peers_python()
    warm_up()
    click.echo(f"{_hardware()}; medians of {rounds}\n")
    if rows:
        click.echo("| Work | Rulebrew | Beside | Its figure | Ratio | Spread | Aim |\n" + "|---" * 7 + "|")
    # Rows that share our side share its rounds.
    for ours in dict.fromkeys(row.ours for row in rows):
        group = [row for row in rows if row.ours == ours]
        results: dict[Side, list[Measurement]] = {side: [] for side in (ours, *(row.other for row in group))}
        for number in range(rounds):
            for side in reversed(results) if number % 2 else results:
                results[side].append(measure(side, seconds, peers))
        for row in group:
            click.echo(_line(row, results[ours], results[row.other]))
    if EDIT_MEMORY.startswith(wanted or ""):
        _show_edit_memory()
    if SERVER_MEMORY.startswith(wanted or ""):
        _show_server_memory("The workbench's processes after 500 edits", SERVER_EDITS, MOST_SERVER_MEGABYTES)
    if TABLE_MEMORY.startswith(wanted or ""):
        _show_server_memory("The server with 10 tables of 5 seats", TEN_TABLES, MOST_TABLES_MEGABYTES)
    if MEMORY.startswith(wanted or ""):
        _show_memory()


def _line(row: Row, ours: list[Measurement], theirs: list[Measurement]) -> str:
    _check_agreement(row, ours[0].figures or {}, theirs[0].figures or {})
    own, other = (median(each.seconds for each in side) for side in (ours, theirs))
    power = -1 if row.rate else 1
    ratio = (own / other) ** power
    ratios = [(mine.seconds / its.seconds) ** power for mine, its in zip(ours, theirs, strict=True)]
    aim = ""
    if row.aim is not None:
        met = ratio >= row.aim if row.rate else ratio <= row.aim
        aim = f"{'at least' if row.rate else 'at most'} {row.aim:g}: {'met' if met else 'MISSED'}"
    cells = (
        row.title, _figure(own, row.rate), row.other.title, _figure(other, row.rate),
        f"{ratio:.3g}× its {'rate' if row.rate else 'time'}", f"{min(ratios):.3g} to {max(ratios):.3g}", aim,
    )  # fmt: skip
    return f"| {' | '.join(cells)} |"


def _check_agreement(row: Row, ours: dict[str, float], theirs: dict[str, float]) -> None:
    for name in ours | theirs:
        if abs(ours.get(name, 0) - theirs.get(name, 0)) > 1e-9:
            raise click.ClickException(f"{row.name}: `{name}` is {ours.get(name)}, not {theirs.get(name)}.")


def _figure(seconds: float, unit: str) -> str:
    if unit:
        return f"{float(f'{1 / seconds:.3g}'):,.0f} {unit}/s"
    return f"{seconds:.3g} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def _show_edit_memory() -> None:
    sizes = measure(EDITS, 0, None).figures
    assert sizes
    growth = sizes["1000"] / sizes["100"]
    verdict = "met" if growth <= MOST_GROWTH_IN_EDITS else "MISSED"
    click.echo(
        f"\nMemory after 1,000 edits: {growth:.2f}× that after 100; at most {MOST_GROWTH_IN_EDITS}: {verdict}"
    )


def _show_server_memory(title: str, work: Side, most: int) -> None:
    sizes = measure(work, 0, None).figures
    assert sizes
    total, each = sum(sizes.values()), ", ".join(f"{size:.0f}" for size in sizes.values())
    click.echo(f"\n{title}: {total:.0f} MB ({each}); under {most}: {'met' if total < most else 'MISSED'}")


def _show_memory() -> None:
    click.echo(f"\n| Command | Peak memory | Under {MOST_MEGABYTES} MB |\n|---|---|---|")
    for command in memory_commands():
        megabytes = whole_process([sys.executable, "cli.py", *command.split()]).megabytes
        click.echo(f"| `{command}` | {megabytes:.0f} MB | {'yes' if megabytes < MOST_MEGABYTES else 'NO'} |")


def _hardware() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    models = [line.partition(":")[2].strip() for line in lines if line.startswith("model name")]
    processor = models[0] if models else platform.processor() or platform.machine()
    return f"{processor}, {os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}"


if __name__ == "__main__":
    main(prog_name="python -m benchmarks")
