"""A saved game: a scenario that carries its rules, and what `play` needs to go on."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from interpreter.game import Book
from interpreter.rulebook.includes import FORMAT
from interpreter.scenarios.references import References
from interpreter.scenarios.yaml_writer import yaml_text
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import Node, Scalar
from interpreter.source.spans import Span
from interpreter.source.trees import Plain, plain

PREFACE = "# A saved game. `rulebrew play` goes on with it; `rulebrew run` replays and checks it.\n"
_UNEDITED = "Use an unedited copy."


@dataclass
class Sitting:
    """How the game is being played. `bots` gives a bot's name for each seat that no person has."""

    seed: str
    ask_dice: bool = False
    bots: dict[str, str] = field(default_factory=dict)


def save_text(
    book: Book, scenario: dict[str, Plain], references: References, sitting: Sitting, folder: Path, title: str
) -> str:
    """The rules come last, so that a file that was cut short anywhere fails their checksum."""
    assert book.sources
    bundle = book.sources.bundle()
    note: dict[str, Plain] = {"checksum": _checksum(bundle["files"]), "seed": sitting.seed}
    if sitting.ask_dice:
        note["dice"] = "ask"
    if sitting.bots:
        note["bots"] = {**sitting.bots}
    document: dict[str, Plain] = {"format": FORMAT, "save": note, **references.written(book, folder)}
    return PREFACE + yaml_text(document | {"scenarios": {title: scenario}, "rules": bundle})


def check_save(top: Node, report: Report, *, uses_stored_rules: bool = True) -> None:
    """Reports a save that was cut short, or whose rules were changed. Other scenario files pass."""
    note, rules = top.get("save"), top.get("rules")
    if note is None:
        return
    if rules is None:
        end = Span(top.span.file, top.span.end, top.span.end)
        report.error("damaged-save", "This saved game is cut short: its rules are missing.", end, _UNEDITED)
        return
    stored = {name.text: text.text for name, text in rules.pairs_of("files") if isinstance(text, Scalar)}
    if uses_stored_rules and note.text_of("checksum") != _checksum(stored):
        message = "The rules in this saved game are cut short, or have been changed."
        remedy = f"{_UNEDITED} To change a rule, edit the rulebook and add `--current-rules`."
        report.error("damaged-save", message, (note.get("checksum") or note).span, remedy)


def read_sitting(note: Node, report: Report) -> Sitting:
    dice, bots = plain(written) if (written := note.get("dice")) else "roll", note.get("bots")
    named = {seat.text: bot.text for seat, bot in note.pairs_of("bots") if isinstance(bot, Scalar)}
    if not note.text_of("seed") or dice not in ("roll", "ask") or (bots and plain(bots) != named):
        report.error("damaged-save", "The seed, dice or bots of this game are damaged.", note.span, _UNEDITED)
    return Sitting(note.text_of("seed"), dice == "ask", named)


def _checksum(files: Mapping[str, str]) -> str:
    """Spaces at the ends of lines do not count, since editors trim them unasked."""
    trimmed = {name: [line.rstrip() for line in text.rstrip().split("\n")] for name, text in files.items()}
    return hashlib.sha256(json.dumps(trimmed, sort_keys=True).encode()).hexdigest()[:16]
