"""Plays a failed game of a simulation again, and writes it out as a scenario."""

import os
import re
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from interpreter.analysis.simulation.games import Endless, Journal, Table
from interpreter.analysis.simulation.setup import Setup
from interpreter.analysis.simulation.tallies import ENDLESS, Tally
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
    found = []
    for failure, index in sorted(tally.examples.items(), key=lambda each: each[1])[:MOST_WRITTEN]:
        journal, diagnostic = Journal(setup.table()), _endless(setup)
        try:
            Table(setup).outcome(seed, index, journal)
        except Endless:
            pass
        except InputError as error:
            diagnostic = error.diagnostics[0]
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
    failed: FailedGame,
    setup: Setup,
    seed: int,
    folder: Path,
    book: str = "",
    house_rules: Sequence[str] = (),
    settings: Sequence[str] = (),
) -> Path:
    """The file names its rules, so it shows whether a repair works. No other file is overwritten.

    `book`, `house_rules` and `settings` are as on the command line.
    """
    title = f"Game {failed.number} of seed {seed}"
    document: dict[str, Any] = (
        _rules_of_scenario(setup, folder) if setup.scenario else {"rulebook": _from(folder, book)}
    )
    earlier, changed = document.pop("with", None), document.pop("settings", None)
    applied = [
        *(earlier if isinstance(earlier, list) else ()),
        *(_from(folder, each) for each in house_rules),
    ]
    values = (changed if isinstance(changed, dict) else {}) | dict(map(_setting, settings))
    document |= {key: part for key, part in (("with", applied), ("settings", values)) if part}
    header = setup.scenario.header if setup.scenario else {"players": str(len(setup.table().players))}
    document["scenarios"] = {title: {**header, **failed.script}}
    comment = " ".join(f"# A simulated game that went wrong: {failed.diagnostic.code}.".split())
    text = (
        comment
        + "\n"
        + yaml.dump(
            document,
            Dumper=_Dumper,
            sort_keys=False,
            allow_unicode=True,
            default_flow_style=None,
            width=10**6,
        )
    )
    stem = "-".join(
        [*re.findall(r"[a-z0-9]+", setup.book.name.lower())[:8], f"seed-{seed}-game-{failed.number}"]
    )
    folder.mkdir(parents=True, exist_ok=True)
    paths = (folder / f"{stem}{f'-{copy}' * (copy > 1)}.yaml" for copy in count(1))
    path = next(each for each in paths if not each.exists() or each.read_bytes() == text.encode())
    path.write_bytes(text.encode())
    return path


class _Dumper(yaml.SafeDumper):
    """Rulebrew reads every scalar as text, so `yes` and `3` need no quotes."""

    yaml_implicit_resolvers = {"": [("tag:yaml.org,2002:null", re.compile("^$"))]}


def _rules_of_scenario(setup: Setup, folder: Path) -> dict[str, Plain]:
    scenario = setup.scenario
    assert scenario is not None
    top = parse_yaml("", scenario.span.file.text, Report())
    assert top is not None
    own = next(node for title, node in top.pairs_of("scenarios") if title.text == scenario.title)
    beside = scenario.path.parent
    named = [plain(each) for node in (top, own) for each in node.items_of("with")]
    kept = {key: plain(node) for key in ("format", "rules") if (node := top.get(key))}
    return {
        "rulebook": _from(folder, top.text_of("rulebook"), beside),
        **kept,
        "with": [] if "rules" in kept else [_from(folder, str(each), beside) for each in named],
        "settings": {
            name.text: plain(value) for node in (top, own) for name, value in node.pairs_of("settings")
        },
    }


def _from(folder: Path, reference: str, beside: Path = Path()) -> str:
    """A path as seen from `folder`. What is no path is a name, and stays as it is."""
    candidates = (beside / f"{reference}{suffix}" for suffix in ("", ".yaml", ".yml"))
    path = next((each.resolve() for each in candidates if os.path.exists(each)), None)
    if path is None:
        return reference
    try:
        return Path(os.path.relpath(path, folder.resolve())).as_posix()
    except ValueError:
        # On another drive.
        return path.as_posix()


def _setting(argument: str) -> tuple[str, Plain]:
    name, _, value = argument.partition("=")
    return name.strip(), value.strip()
