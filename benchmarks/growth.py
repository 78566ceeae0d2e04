"""Workloads of any size, to show how the time grows."""

import atexit
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from benchmarks.workloads import HERE, Once, Repeated
from interpreter import validate
from interpreter.analysis.simulation.batches import Workers
from interpreter.analysis.simulation.many_games import Games, simulate
from interpreter.analysis.simulation.setup import Setup
from interpreter.commands import collect_seldom
from interpreter.game import Game, load_book
from interpreter.rulebook.loader import parse_setting
from interpreter.rulebook.sheets.writing import SheetValue, csv_text, workbook_bytes
from interpreter.scenarios import Library, run_scenario
from interpreter.source.diagnostics import Report

LARGE_BOOK = """
format: 1
name: Large
kinds: {player: {fields: {gold: 0}}, item: {fields: {price: 0}}}
phases: {game: {for_each: players, actions: [work]}}
"""
# Each is written many times, with a number for N.
LARGE_SECTIONS = {
    "equipment": "item_N: {price: N}",
    "formulas": "worth_N: {of: {p: player}, value: p.gold + item_N.price}",
    "modifiers": "bonus_N: {formula: worth_N, when: p.gold > N, plus: 1}",
    "procedures": "earn_N: {of: {p: player}, do: [p.gold += 1d6 + worth_N(p)]}",
    "actions": "work_N: {tags: [work], needs: {poor: actor.gold <= N}, do: [earn_N(actor)]}",
}


def _written(text: str) -> Path:
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder)
    (folder / "file.yaml").write_text(text, encoding="utf-8")
    return folder / "file.yaml"


def rulebook(size: str) -> Once:
    """Loads a book with so many entries, formulas, modifiers, procedures and actions, and begins a game."""
    lines = [LARGE_BOOK]
    for section, rule in LARGE_SECTIONS.items():
        lines += [f"{section}:", *(f"  {rule.replace('N', str(number))}" for number in range(int(size)))]
    path = _written("\n".join(lines))
    load_book("pig")
    collect_seldom()

    def run() -> None:
        Game.set_up(load_book(path)).begin()

    return Once(run)


def _validation(size: str, name: str, content: Callable[[list[list[SheetValue]]], bytes]) -> Once:
    rows: list[list[SheetValue]] = [["Name", "Price", "Damage", "Style", "Both hands"]]
    rows += [[f"Blade no. {n}", n, f"1d6+{n % 9}", "Hand", n % 2 == 0] for n in range(int(size))]
    path = _written(f"extends: warrior-wizard-rogue\ninclude: [{name}]")
    path.with_name(name).write_bytes(content(rows[:2]))
    validate(path)
    path.with_name(name).write_bytes(content(rows))
    collect_seldom()

    def run() -> None:
        assert validate(path) == []

    return Once(run)


def sheet(size: str) -> Once:
    """Validates a house rule that includes so many weapons."""
    return _validation(size, "weapons.csv", lambda rows: csv_text(rows).encode())


def workbook(size: str) -> Once:
    return _validation(size, "content.xlsx", lambda rows: workbook_bytes({"weapons": rows}))


def fighters(size: str) -> Repeated:
    setting = parse_setting(f"crowd={size}", Report())
    assert setting is not None
    task = Games(Setup.of_book(load_book(HERE / "books" / "crowd.yaml", settings=[setting])), seed=1)

    def run() -> int:
        assert task(range(1)).length.total == int(size)
        return 1

    return Repeated(run)


def walk(side: str) -> Repeated:
    """Moves on a square grid with so many cells along a side."""
    rows = ["." * int(side)] * int(side)
    path = _written((HERE / "books" / "walk.yaml").read_text("utf-8").replace('["..", ".."]', str(rows)))
    task = Games(Setup.of_book(load_book(path)), seed=1)

    def run() -> int:
        return int(task(range(10)).length.total)

    return Repeated(run)


def steps(size: str) -> Once:
    """Reads, checks and runs a scenario."""
    script = (
        f"      - {{do: player1 roll, dice: [2], expect: [player1.pot == {2 * n + 2}]}}"
        for n in range(int(size))
    )
    path = _written(
        "\n".join(["rulebook: pig", "scenarios:", "  Long:", "    start: game", "    steps:", *script])
    )
    library = Library()
    library.scenarios(_written("rulebook: pig\nscenarios: {Short: {start: game}}"), Report())

    def run() -> None:
        (scenario,) = library.scenarios(path, Report())
        assert run_scenario(scenario).passed

    return Once(run)


def games(size: str) -> Once:
    setup = Setup.of_book(load_book("tic-tac-toe"))
    simulate(setup, 10, 0, Workers(jobs=1))

    def run() -> None:
        assert simulate(setup, int(size), 1, Workers(jobs=1)).finished == int(size)

    return Once(run)
