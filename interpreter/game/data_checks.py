"""Runs the checks that a rulebook declares on its own data."""

from interpreter.game.machine import Machine
from interpreter.ir.rules import Rules
from interpreter.runtime.values import Thing
from interpreter.runtime.world import World
from interpreter.source.diagnostics import Report


def run_data_checks(rules: Rules, machine: Machine, world: World, report: Report) -> None:
    places = {entry.thing: entry.span for entry in rules.entries}
    for check in rules.data_checks:
        for subject, message in machine.evaluate(world[:], check.rule):
            place = places.get(subject) if isinstance(subject, Thing) else None
            report.error(
                "failed-check",
                message,
                place or check.span,
                f"Change the data so that the book's check `{check.name}` holds.",
                [(f"the check `{check.name}`", check.span)] if place else [],
            )
