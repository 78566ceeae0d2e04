"""A checked scenario."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple, Protocol

from interpreter.checker.scripts import Script
from interpreter.game import Book, Game
from interpreter.game.acts import Act
from interpreter.ir.rules import Snippet
from interpreter.runtime.values import Tally
from interpreter.runtime.world import TAKEN
from interpreter.scenarios.always import Standing
from interpreter.scenarios.entry_fields import EntryField
from interpreter.scenarios.parties.reading import read_party
from interpreter.source.diagnostics import Diagnostic
from interpreter.source.nodes import Node, Scalar
from interpreter.source.spans import Span
from interpreter.source.trees import Plain

# The words of a `do`, or of a window's answer.
Line = tuple[Node, ...]


@dataclass(frozen=True)
class Overrides:
    """What a command lays over every scenario: `settings` as PATH=VALUE, `values` in place of its own."""

    house_rules: tuple[str, ...] = ()
    settings: tuple[str, ...] = ()
    values: tuple[tuple[str, str], ...] = ()
    rulebook: str | None = None
    current_rules: bool = False
    # A party file, whose figures take the place of each scenario's own.
    party: Node | None = None

    def bringing(self, file: str | None) -> "Overrides":
        """With the party of this file, if one is named. Raises `InputError`."""
        return self if file is None else replace(self, party=read_party(file))


class Recipe(NamedTuple):
    """Where a scenario came from, and what was laid over it."""

    path: Path
    title: str
    overrides: Overrides


class Answers(NamedTuple):
    """What a step says to one question. Whether `items` are one answer or many depends on the question."""

    question: Scalar
    node: Node
    items: tuple[Node, ...]


class Knowledge(NamedTuple):
    """That a seat does, or does not, know the value of an expression."""

    seat: Snippet
    node: Node
    value: Snippet
    known: bool


@dataclass(eq=False)
class Step:
    """Step 0 lays out the position and plays the `start`. `openings` are what sets the step going."""

    number: int
    span: Span
    script: Script
    openings: tuple[Act | Line, ...] = ()
    dice: tuple[Node, ...] = ()
    cards: tuple[Node, ...] = ()
    answers: tuple[Answers, ...] = ()
    # The items among the answers that interrupt a question with `do` or `run`.
    interruptions: dict[Node, Act | Line] = field(default_factory=dict)
    expectations: tuple[tuple[Node, Snippet], ...] = ()
    says: tuple[Scalar, ...] = ()
    ending: Scalar | None = None
    winners: tuple[Span, tuple[Snippet, ...]] | None = None
    # Each player whose score is expected: the place, the player and the score.
    scores: tuple[tuple[Span, Snippet, Snippet], ...] = ()
    knowledge: tuple[Knowledge, ...] = ()
    refused: Scalar | None = None
    unfinished: bool = False
    # Kept so that equal cursors hold the same nodes.
    lines: dict[Node, Line] = field(default_factory=dict)

    @property
    def title(self) -> str:
        return f"step {self.number}" if self.number else "the start"


class Progress(Protocol):
    """How far a scenario has been played."""

    @property
    def step(self) -> int: ...


@dataclass(eq=False)
class Scenario:
    title: str
    text: str
    span: Span
    recipe: Recipe
    book: Book
    players: int | None
    # The names known after the last step.
    script: Script
    steps: tuple[Step, ...]
    always: Standing
    measures: dict[str, Snippet]
    values: tuple[str, ...]
    # The `players`, `bring`, `let` and `given` that make the position, as they would be written.
    header: dict[str, Plain]
    # Whether it is a saved game.
    saved: bool = False
    warnings: Sequence[Diagnostic] = ()
    # The places that get a warning only if the rules put a copy of their entry into play.
    entry_fields: Sequence[EntryField] = ()
    # The measures that are `times_taken`.
    counted: tuple[str, ...] = ()

    @property
    def path(self) -> Path:
        return self.recipe.path

    def set_up(self, traced: bool = False) -> Game:
        game = Game.set_up(self.book, self.players, traced=traced)
        if not self.counted:
            return game
        world = game.world[:]
        world[TAKEN] = Tally()
        return Game(self.book, game.machine, world, game.frames, game.pending)

    def is_over(self, cursor: Progress) -> bool:
        """Whether every step has been played."""
        return cursor.step >= len(self.steps)
