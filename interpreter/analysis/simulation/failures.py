"""Plays a failed game of a simulation again, and writes it out as a scenario."""

import re
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from interpreter.analysis.simulation.journal import Journal
from interpreter.analysis.simulation.many_games import traced_replay
from interpreter.analysis.simulation.one_game import Endless, GameRunner
from interpreter.analysis.simulation.setup import Setup
from interpreter.analysis.simulation.tallies import ENDLESS, Tally
from interpreter.scenarios.references import References
from interpreter.scenarios.yaml_writer import yaml_text
from interpreter.source.atomic_writes import write_safely
from interpreter.source.diagnostics import Diagnostic, InputError, Report
from interpreter.source.reader import parse_yaml
from interpreter.source.trees import Plain, plain

MOST_WRITTEN = 10


class FailedGame(NamedTuple):
    """The first game with a fault. `number` counts from 1, and `games` is how many had that fault."""

    number: int
    games: int
    diagnostic: Diagnostic
    script: dict[str, Plain]


def failed_games(setup: Setup, tally: Tally, seed: int) -> list[FailedGame]:
    """The first game with each of the first few faults, with its error and its script."""
    found = []
    for failure, index in sorted(tally.examples.items(), key=lambda each: each[1])[:MOST_WRITTEN]:
        journal, diagnostic = Journal(setup.table()), _endless(setup)
        try:
            GameRunner(setup).outcome(seed, index, traced_replay(setup, index))
        except Endless:
            pass
        except InputError as error:
            diagnostic = error.diagnostics[0]
        GameRunner(setup).play(seed, index, journal)
        found.append(
            FailedGame(index + 1, tally.failures[failure], diagnostic, journal.recorder.script(journal.game))
        )
    return found


def _endless(setup: Setup) -> Diagnostic:
    root = setup.book.rules.root
    places = {key.text: key.span for key, _ in root.pairs()}
    place = places.get("endings") or places.get("phases") or root.span
    message = f"This game had not ended after {setup.most_answers:,} answers or {setup.most_dice:,} dice."
    remedy = "Check that an ending can always be reached. For a very long game, raise `--max-answers`."
    return Diagnostic(ENDLESS, message, place, remedy)


def write_failed_game(
    failed: FailedGame, setup: Setup, seed: int, folder: Path, book: str, house_rules: Sequence[str]
) -> Path:
    """The file names its rules, so it shows whether a repair works. No other file is overwritten.

    `book` and `house_rules` are as on the command line.
    """
    header = setup.scenario.header if setup.scenario else {"players": str(len(setup.table().players))}
    document = rule_keys(setup, folder, book, house_rules)
    document["scenarios"] = {f"Game {failed.number} of seed {seed}": {**header, **failed.script}}
    text = f"# A simulated game that went wrong: {failed.diagnostic.code}.\n{yaml_text(document)}"
    stem = "-".join(
        [*re.findall(r"[a-z0-9]+", setup.book.name.lower())[:8], f"seed-{seed}-game-{failed.number}"]
    )
    paths = (folder / f"{stem}{f'-{copy}' * (copy > 1)}.yaml" for copy in count(1))
    path = next(each for each in paths if not each.exists() or each.read_bytes() == text.encode())
    write_safely(path, text, make_folders=True)
    return path


def rule_keys(setup: Setup, folder: Path, book: str, house_rules: Sequence[str]) -> dict[str, Plain]:
    """The keys by which a scenario file in `folder` names the setup's rules."""
    if setup.scenario is None:
        return References.of(book, house_rules).written(setup.book, folder)
    top = parse_yaml("", setup.scenario.span.file.text, Report())
    assert top is not None
    references = References.of_scenario(top, setup.scenario, house_rules)
    if other_book := setup.scenario.recipe.overrides.rulebook:
        return references._replace(rulebook=References.of(other_book).rulebook).written(setup.book, folder)
    named = references.written(setup.book, folder)
    return named | {key: plain(node) for key in ("format", "rules") if (node := top.get(key))}
