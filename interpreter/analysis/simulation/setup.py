"""What a simulation plays: the rules, the start, who sits where, and what is measured."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from interpreter.analysis.exact.estimate_command import NO_FILE
from interpreter.analysis.exact.questions import expression_scenario
from interpreter.bots import make_bot
from interpreter.bots.seating import read_bot_option
from interpreter.game import Book, Game, open_book
from interpreter.ir.rules import Snippet
from interpreter.rulebook.loader import load_bundle
from interpreter.rulebook.shapes import check_shape
from interpreter.runtime.values import Thing
from interpreter.scenarios import Recipe, Scenario
from interpreter.scenarios.scenario_checker import ScenarioChecker
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import Node, Scalar, loose_scalar
from interpreter.source.reader import parse_yaml
from interpreter.source.spans import SourceFile, Span

MOST_ANSWERS = 10_000
DICE_PER_ANSWER = 5
USUAL_BOT = "random"


@dataclass(eq=False)
class Setup:
    """`written_bots` and `written_measures` are the texts of `--bot` and `--measure`."""

    book: Book
    scenario: Scenario | None
    players: int | None
    written_bots: tuple[str, ...]
    written_measures: tuple[str, ...]
    most_answers: int
    # The id of each seat, the game master's last.
    seats: dict[Thing, str] = field(init=False)
    # The bot of each seat, by id. It is empty where a scenario plays by itself, as it does for exact odds.
    bots: dict[str, str] = field(init=False)
    measures: dict[str, Snippet] = field(init=False)

    @classmethod
    def of_book(
        cls,
        book: Book,
        players: int | None = None,
        bots: Sequence[str] = (),
        measures: Sequence[str] = (),
        most_answers: int = MOST_ANSWERS,
    ) -> "Setup":
        """Whole games from the beginning. Raises `InputError` for a wrong bot, seat or measure."""
        book.first_phase()
        return cls(book, None, players, tuple(bots), tuple(measures), most_answers)

    @classmethod
    def of_scenario(
        cls,
        scenario: Scenario,
        bots: Sequence[str] = (),
        measures: Sequence[str] = (),
        most_answers: int = MOST_ANSWERS,
    ) -> "Setup":
        """Games from a scenario's position, with its steps and its measures."""
        return cls(scenario.book, scenario, scenario.players, tuple(bots), tuple(measures), most_answers)

    def __post_init__(self) -> None:
        table, report = self.table(), Report()
        self.seats = {seat: table.id_of(seat) for seat in table.seats}
        self.measures = dict(self.scenario.measures if self.scenario else {})
        self.bots = {} if self.measures and not self.written_bots else self._seat_bots()
        for written in self.written_measures:
            self._add_measure(written, report)
        report.raise_errors()

    @property
    def most_dice(self) -> int:
        """The dice and cards after which a game counts as endless. So many still fit a scenario file."""
        return min(DICE_PER_ANSWER * max(self.most_answers, MOST_ANSWERS), sys.maxsize)

    @property
    def arguments(self) -> tuple[Any, ...]:
        """The arguments that made it, but for the book and the scenario."""
        return self.players, self.written_bots, self.written_measures, self.most_answers

    def table(self) -> Game:
        """The game before its first step."""
        return Game.set_up(self.book, self.players)

    def _seat_bots(self) -> dict[str, str]:
        everyone, chosen, seats = USUAL_BOT, {}, list(self.seats.values())
        for written in self.written_bots:
            seat, name = read_bot_option(written, seats)
            make_bot(name)
            if seat is None:
                everyone = name
            else:
                chosen[seat] = name
        return {seat: chosen.get(seat, everyone) for seat in seats}

    def _add_measure(self, written: str, report: Report) -> None:
        """`NAME=EXPRESSION`, or an expression that is its own name."""
        whole = loose_scalar(written, "--measure")
        name, equals, rest = whole.text.partition("=")
        start = len(name) + 1 if equals and name.strip().isidentifier() and not rest.startswith("=") else 0
        expression = Scalar(Span(whole.span.file, start, len(whole.text)), whole.text[start:])
        script = self.scenario.script if self.scenario else self.book.script()
        self.measures[(name if start else whole.text).strip()] = script.rolling(expression, report)

    def __reduce__(self) -> tuple[Any, ...]:
        """Workers get the texts, so they need no shared disk and never see a later edit."""
        scenario = self.scenario and (self.scenario.span.file.text, self.scenario.recipe)
        return _rebuilt, (self.book.sources and self.book.sources.bundle(), scenario, *self.arguments)


def _rebuilt(bundle: dict[str, Any] | None, written: tuple[str, Recipe] | None, *rest: Any) -> Setup:
    report = Report()
    sources = load_bundle(bundle, report, loose_scalar("", "simulation").span) if bundle else None
    book = open_book(sources, report) if sources else None
    report.raise_errors()
    if written is not None and written[1].path == NO_FILE:
        scenario = expression_scenario(written[0], book, written[1].overrides)
        return Setup(scenario.book, scenario, *rest)
    assert book is not None
    if written is None:
        return Setup(book, None, *rest)
    text, recipe = written
    parts = written_scenario(SourceFile(recipe.path.name, text), recipe.title)
    return Setup(book, ScenarioChecker(book, Report()).scenario(*parts, recipe), *rest)


@lru_cache(maxsize=4)
def written_scenario(file: SourceFile, title: str) -> tuple[Node, Scalar, Node]:
    """The top of a scenario's file, its title and its own part, for checking it again."""
    # The file's other scenarios may have mistakes; this one has been checked.
    document = parse_yaml(file.name, file.text, Report())
    assert document is not None
    top = check_shape(document, "scenario", Report())
    return top, *next(pair for pair in top.pairs_of("scenarios") if pair[0].text == title)
