"""A saved game: a scenario that carries its rules, and what `play` needs to go on."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from interpreter.game import Book
from interpreter.rulebook.includes import FORMAT
from interpreter.rulebook.sheets.reading import SAVE_START
from interpreter.scenarios.references import References
from interpreter.scenarios.yaml_writer import storable, yaml_text
from interpreter.source import limits
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import Node, Scalar
from interpreter.source.spans import Span
from interpreter.source.trees import Plain, plain

PREFACE = f"{SAVE_START} `rulebrew play` goes on with it; `rulebrew run` replays and checks it.\n"
_UNEDITED = "Use an unedited copy."


@dataclass
class Sitting:
    """How the game is being played. `bots` gives a bot's name for each seat that no person has."""

    seed: str
    ask_dice: bool = False
    bots: dict[str, str] = field(default_factory=dict)
    # The choices that were sealed before their turn: for each actor, the keys of each answer.
    sealed: dict[str, list[list[str]]] = field(default_factory=dict)
    # The language in which the workbench's table opens.
    lang: str = ""
    # Only written, so that a list of saves need not play them.
    is_over: bool = False
    # Whether people give the cards. Until that is set, they do if they give the dice.
    ask_cards: bool | None = None

    @property
    def has_real_cards(self) -> bool:
        return self.ask_dice if self.ask_cards is None else self.ask_cards


class SavedStep(NamedTuple):
    """A step as it stands in the file, and how many keys and values that makes."""

    text: str
    parts: int

    @classmethod
    def of(cls, step: Plain) -> "SavedStep":
        return cls(yaml_text([step], margin=6), count_parts(step))


class SaveFile:
    """Puts a save together from its steps. What does not change is spelt only once.

    The rules come last, so that a file that was cut short anywhere fails their checksum.
    """

    def __init__(self, book: Book, references: References, title: str) -> None:
        assert book.sources
        self._book, self._references, self._title = book, references, title.strip() or "Game"
        bundle = book.sources.bundle()
        bundle["files"] = {storable(name): text for name, text in bundle["files"].items()}
        self._checksum = _checksum(bundle["files"])
        self._rules, self._rule_parts = yaml_text({"rules": bundle}), count_parts(bundle)
        self._head: tuple[object, str, int] | None = None

    def contents(
        self, opening: dict[str, Plain], steps: Sequence[SavedStep], sitting: Sitting, folder: Path
    ) -> str | None:
        """`opening` is the scenario without its steps. None if the reader would refuse the file's size."""
        key = (opening, bool(steps), replace(sitting, bots={**sitting.bots}), folder)
        if self._head is None or self._head[0] != key:
            document = self._document(opening | ({"steps": None} if steps else {}), sitting, folder)
            self._head = key, PREFACE + yaml_text(document), count_parts(document)
        _, head, head_parts = self._head
        text = "".join((head, *map(attrgetter("text"), steps), self._rules))
        parts = head_parts + sum(map(attrgetter("parts"), steps)) + 1 + self._rule_parts
        return text if len(text.encode()) <= limits.SAVE_BYTES and parts <= limits.SAVE_PARTS else None

    def _document(self, scenario: dict[str, Plain], sitting: Sitting, folder: Path) -> dict[str, Plain]:
        note: dict[str, Plain] = {"checksum": self._checksum, "seed": sitting.seed}
        if sitting.ask_dice:
            note["dice"] = "ask"
        if sitting.has_real_cards != sitting.ask_dice:
            note["cards"] = "ask" if sitting.has_real_cards else "draw"
        if sitting.bots:
            note["bots"] = {**sitting.bots}
        if sitting.sealed:
            note["sealed"] = {actor: [[*each] for each in picks] for actor, picks in sitting.sealed.items()}
        if sitting.lang:
            note["lang"] = sitting.lang
        if sitting.is_over:
            note["over"] = "yes"
        names = self._references.written(self._book, folder)
        return {"format": FORMAT, "save": note, **names, "scenarios": {self._title: scenario}}


def count_parts(value: Plain) -> int:
    """How many keys and values the reader counts in it."""
    if isinstance(value, dict):
        return 1 + len(value) + sum(map(count_parts, value.values()))
    return 1 + sum(map(count_parts, value)) if isinstance(value, list) else 1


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
    if (cards := note.get("cards")) and plain(cards) not in ("ask", "draw"):
        report.error("damaged-save", "The `cards` of this game are `ask` or `draw`.", cards.span, _UNEDITED)
    ask_cards = plain(cards) == "ask" if cards else None
    sealed = {
        actor.text: [
            [key.text for key in pick.listed() if isinstance(key, Scalar)] for pick in picks.listed()
        ]
        for actor, picks in note.pairs_of("sealed")
    }
    return Sitting(
        note.text_of("seed"), dice == "ask", named, sealed, note.text_of("lang"), ask_cards=ask_cards
    )


def _checksum(files: Mapping[str, str]) -> str:
    """Spaces at the ends of lines do not count, since editors trim them unasked."""
    trimmed = {name: [line.rstrip() for line in text.rstrip().split("\n")] for name, text in files.items()}
    return hashlib.sha256(json.dumps(trimmed, sort_keys=True).encode()).hexdigest()[:16]
