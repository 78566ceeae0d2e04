"""How often `rulebrew balance` cries wolf on fair books, and how often it finds a planted fault.

Run it with `python -m benchmarks.balance_findings`.
"""

from pathlib import Path

import click

from interpreter.analysis.balance.findings import Finding
from interpreter.analysis.balance.report import playtest
from interpreter.analysis.simulation.batches import Workers
from interpreter.analysis.simulation.setup import Setup
from interpreter.scenarios import Library, Overrides

BOOKS = Path(__file__).parent / "books" / "balance"
# Each book with the setting that plants a fault, and the finding that should then come first.
FAULTS = [
    ("dealt", "boost=4", ("cy", "strong")),
    ("dealt", "boost=-4", ("cy", "weak")),
    ("dealt", "head_start=2", ("player1", "strong")),
    ("chosen", "boost=1", ("dyers", "strong")),
    ("voyage", "boost=8", ("tar", "strong")),
    ("market", "boost=2", ("ring", "strong")),
]


def findings(name: str, setting: str, games: int, seeds: int) -> list[list[Finding]]:
    setup = Setup.of_book(Library(Overrides(settings=(setting,))).open(str(BOOKS / f"{name}.yaml")))
    found = []
    for seed in range(seeds):
        # Only the main series has a say in these findings, so the others are not played.
        reports = playtest(setup, seed, games, "random", Workers(1))
        found.append(next(each for each in reports if each.done >= games).findings)
    return found


@click.command()
@click.option("--games", default=400, help="The games of one report.")
@click.option("--seeds", default=100, help="The reports on each fair book. Each fault gets a fifth as many.")
def main(games: int, seeds: int) -> None:
    for name in dict.fromkeys(name for name, _, _ in FAULTS):
        alarms = sum(map(bool, findings(name, "boost=0", games, seeds)))
        click.echo(f"{name}, fair: a finding in {alarms} of {seeds} reports")
    for name, setting, expected in FAULTS:
        reports = [
            [(f.subject, f.verdict) for f in each] for each in findings(name, setting, games, seeds // 5)
        ]
        first = sum(each[:1] == [expected] for each in reports)
        wrong = sum(bool(set(each) - {expected}) for each in reports)
        click.echo(
            f"{name}, {setting}: first in {first} of {len(reports)} reports, another finding in {wrong}"
        )


if __name__ == "__main__":
    main()
