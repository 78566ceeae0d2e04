"""The one thing that a paused game waits for: a decision, a chance, or nothing."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from interpreter.runtime import distributions, selections
from interpreter.runtime.frozen import Freezable
from interpreter.runtime.limits import CALL_DEPTH, too_deep
from interpreter.runtime.types import Kind
from interpreter.runtime.values import Die, Number, Phrase, Thing, Value, Word
from interpreter.source.spans import Span

# The shapes of a decision.
ONE, SEVERAL, SHARE, FREE_TEXT, ACTION = "one", "several", "share", "text", "action"
DONE = Word("done")
# So few items are sorted more quickly without a table of their places.
_FEW = 8


@dataclass(frozen=True, eq=False)
class Piece:
    """One part of an action's `choose`. `matters` says whether any later check or piece reads it."""

    name: str
    rule: str
    matters: bool
    span: Span
    # For a choice of one, the rule that gives only the options.
    options: str | None = None
    # For a secret, the rule that gives who sees the answer. It takes the same values as `rule`.
    seen_by: str | None = None


@dataclass(eq=False)
class Action(Freezable):
    """A checked action. Its rules take the actor, the source, the `context` and the pieces chosen so far."""

    name: str
    path: str
    span: Span
    by: Kind
    entry: Thing | None = None
    tags: tuple[str, ...] = ()
    anytime: bool = False
    # Taking it does not use up the offer that it was taken from.
    free: bool = False
    context: tuple[str, ...] = ()
    pieces: tuple[Piece, ...] = ()
    # For each number of pieces chosen, the rule that tests what can be tested by then.
    checks: tuple[str | None, ...] = (None,)
    body: str = ""
    # Once so many pieces have passed their checks, the rest can always be chosen.
    sure_from: int = 0
    always_possible: bool = False


@dataclass(frozen=True, eq=False)
class Menu:
    """What a phase or a window offers."""

    name: str
    actions: tuple[Action, ...]
    optional: bool
    window: bool
    span: Span
    context: tuple[str, ...] = ()
    # A few actions, none of which belongs to an entry or takes values.
    simple: bool = False


class Move(NamedTuple):
    """An action before its pieces are chosen. `source` is the copy that carries an entry's action."""

    action: Action
    actor: Thing
    source: Thing | None = None


class Decision(NamedTuple):
    """A question. The answer is an option (ONE, ACTION), a tuple of options (SEVERAL, SHARE) or text."""

    name: str
    who: Thing
    shape: str
    options: tuple[Value, ...]
    default: Value = None
    least: int = 0
    most: int = 0
    points: int = 0
    # Only traced games word their prompts.
    prompt: Phrase | None = None
    # For a piece of an action: the options before its needs were applied, and the move that it belongs to.
    candidates: tuple[Value, ...] | None = None
    move: Move | None = None
    # The legal tuples, where an action's needs rule some out.
    allowed: tuple[Value, ...] | None = None
    menu: Menu | None = None
    actors: tuple[Thing, ...] = ()
    # Set where there were too many choices to try. `allowed` then has only those that are known to be legal,
    # of any shape, and `Game.allows` can tell of another.
    unsettled: bool = False

    def as_piece(self, move: Move) -> "Decision":
        """The same question as a piece of the move. This is hot, and `_replace` is slow."""
        return tuple.__new__(Decision, (
            self.name, self.who, self.shape, self.options, self.default, self.least, self.most, self.points,
            self.prompt, self.candidates, move, self.allowed, None, (), self.unsettled,
        ))  # fmt: skip

    @property
    def is_turn(self) -> bool:
        """Whether a phase offers its actions, as against a question or a window inside a rule."""
        return self.menu is not None and not self.menu.window

    def answers(self) -> Iterator[Value]:
        """Every legal answer once, lazily. For text, only the default."""
        if self.allowed is not None:
            return iter(self.allowed)
        if self.shape == SEVERAL:
            return selections.subsets(self.options, self.least, self.most)
        if self.shape == SHARE:
            return selections.shares(self.options, self.points, self.least, self.most)
        return iter((self.default,) if self.shape == FREE_TEXT else self.options)

    def has_more_answers_than(self, count: int) -> bool:
        """Tells without listing them. For options with repeats it may wrongly say no."""
        if self.shape == SEVERAL:
            return selections.more_subsets_than(count, self.options, self.least, self.most)
        if self.shape == SHARE:
            return selections.more_shares_than(count, len(self.options), self.points, self.least, self.most)
        return len(self.options) > count

    @property
    def has_an_answer(self) -> bool:
        """For a question as `questions` makes it, whose default is an answer if there is any."""
        return bool(self.options) if self.shape == ONE else self.default is not None

    @property
    def forced(self) -> bool:
        """Whether the default is the only legal answer."""
        if self.shape in (ONE, ACTION):
            return len(self.options) == 1
        if self.unsettled:
            return False
        answers = self.answers()
        return self.shape != FREE_TEXT and next(answers, None) is not None and next(answers, None) is None

    def well_formed(self, answer: Value) -> bool:
        """Whether the answer has the right shape, whatever an action's needs say of it."""
        if self.shape == FREE_TEXT:
            return isinstance(answer, str)
        if self.shape in (ONE, ACTION):
            return answer in (self.options if self.candidates is None else self.candidates)
        if not isinstance(answer, tuple):
            return False
        if self.shape == SEVERAL and len(answer) == 1:
            return self.least <= 1 <= self.most and answer[0] in self.options
        counts = Counter(answer)
        if self.shape == SEVERAL:
            return self.least <= len(answer) <= self.most and counts <= Counter(self.options)
        within = all(self.least <= counts[option] <= self.most for option in self.options)
        return within and len(answer) == self.points and counts.keys() <= set(self.options)

    def in_order(self, answer: Value) -> Value:
        """A well-formed answer as `answers` spells it: the order of a selection means nothing."""
        if self.shape in (SEVERAL, SHARE):
            if len(answer) < _FEW:
                return tuple(sorted(answer, key=self.options.index))
            places = {each: at for at, each in enumerate(dict.fromkeys(self.options))}
            return tuple(sorted(answer, key=places.__getitem__))
        if type(answer) is str:
            # Text that was typed or saved is plain, whereas its equal here may be a `FilledText`.
            return next((each for each in (self.default, *self.options) if each == answer), answer)
        return answer

    def accepts(self, answer: Value) -> bool:
        if self.shape in (ONE, ACTION):
            return answer in self.options
        return self.well_formed(answer) and (
            self.allowed is None or self.unsettled or self.in_order(answer) in self.allowed
        )

    def random_answer(self, generator: Random) -> Value:
        if self.allowed is not None:
            return generator.choice(self.allowed)
        if self.shape in (ONE, ACTION):
            return generator.choice(self.options)
        if self.shape == SEVERAL:
            return self.in_order(generator.sample(self.options, generator.randint(self.least, self.most)))
        if self.shape == SHARE:
            return self.in_order(
                selections.random_share(self.options, self.points, self.least, self.most, generator)
            )
        return self.default


class Roll(NamedTuple):
    """Dice to roll. The rule receives their total, or a sorted tuple with one label for each die."""

    die: Die
    dice: int
    span: Span
    total: bool = False
    # How many dice count towards a total: the highest if positive, the lowest if negative.
    keep: int | None = None
    # What each side counts as, where that is not its face.
    labels: tuple[Value, ...] | None = None
    # For transcripts: each side's score, and the events of working it out.
    scores: tuple[Value, ...] | None = None
    workings: tuple[Value, ...] | None = None
    # Each label is three numbers, and the rule receives only their three sums.
    added: bool = False

    def throw(self, generator: Random) -> tuple[Value, ...]:
        return tuple(generator.choices(self.die.faces, k=self.dice))

    def settle(self, faces: Sequence[Value]) -> Value:
        if self.total:
            if self.keep is None:
                return sum(faces)
            return sum(sorted(faces, reverse=self.keep > 0)[: abs(self.keep)])
        if self.labels is not None:
            faces = [self.labels[self.die.faces.index(face)] for face in faces]
        return tuple(map(sum, zip(*faces, strict=True)) if self.added else sorted(faces))

    def outcomes(self) -> distributions.Weighted:
        """Each settled value with a whole-number weight. Ask `effort` first: there may be millions."""
        if self.total:
            return distributions.totals(len(self.die.faces), self.dice, self.keep)
        if self.added and self.labels:
            return distributions.label_sums(self.labels, self.dice)
        return distributions.pools(self.labels or tuple(self.die.faces), self.dice, self.span)

    def effort(self) -> int:
        """Roughly how many operations `outcomes` takes."""
        if self.total:
            return distributions.totals_effort(len(self.die.faces), self.dice, self.keep)
        if self.added and self.labels:
            return distributions.label_sums_effort(self.labels, self.dice)
        return distributions.pools_effort(self.labels or self.die.faces, self.dice)


class Draw(NamedTuple):
    """One of `cards`, each equally likely. `source` names the deck's field, or is empty for `pick`."""

    cards: tuple[Value, ...]
    source: str
    span: Span

    @property
    def forced(self) -> bool:
        return len(set(self.cards)) == 1

    def outcomes(self) -> distributions.Weighted:
        return tuple(Counter(self.cards).items())


class Over(NamedTuple):
    """The end of a game. `ending` is None if the phases ran out, and `winners` are seats."""

    ending: str | None
    winners: tuple[Thing, ...] = ()
    # Each player with a score, in seat order. Empty if the ending has no `scores`.
    scores: tuple[tuple[Thing, Number], ...] = ()
    lowest_is_best: bool = False

    def result(self, seat: Thing) -> Number:
        """The seat's score. Without scores: 1 for a win, -1 if only others won, and otherwise 0."""
        if self.scores:
            return dict(self.scores).get(seat, 0)
        return 1 if seat in self.winners else -1 if self.winners else 0

    def payoff(self, seat: Thing) -> Number:
        """The seat's result, turned so that more is always better."""
        return -self.result(seat) if self.lowest_is_best else self.result(seat)


@dataclass(frozen=True)
class Idle:
    """No phase is running: anyone may take any action."""


IDLE = Idle()
Pending = Decision | Roll | Draw | Over | Idle

# A paused rule: the name of the block that goes on, its saved values, and the frames of its callers.
Frames = tuple[str, tuple[Value, ...], "Frames"] | None
# What a block hands back: frames, and either a result for them or, if the flag is set, what they wait for.
Bounce = tuple[Frames, Value, bool]


def check_depth(frames: Frames) -> None:
    for _ in range(CALL_DEPTH):
        if frames is None:
            return
        frames = frames[2]
    raise too_deep()
