"""A paused game. It never changes: every answer gives a new one, so undo is keeping the old."""

from collections.abc import Hashable, Sequence
from random import Random
from typing import Any, Self

from interpreter.game.book import Book
from interpreter.game.machine import Machine
from interpreter.game.moves import has_left, moves_named
from interpreter.game.pickling import dumped_state, loaded_state
from interpreter.game.refusals import NOT_AN_OPTION, NOT_OFFERED, NOT_OFFERED_NOW, refuse
from interpreter.ir.rules import Snippet
from interpreter.runtime.labels import id_of, label_of
from interpreter.runtime.limits import LONGEST_TEXT, fresh_budget
from interpreter.runtime.trace import Answered, Drew, Ended, Event, Rolled, Said
from interpreter.runtime.values import Phrase, Thing, Value, Word
from interpreter.runtime.waits import (
    FREE_TEXT,
    IDLE,
    SEVERAL,
    SHARE,
    Decision,
    Draw,
    Frames,
    Move,
    Over,
    Pending,
    Roll,
)
from interpreter.runtime.world import HOST, PHASES, PLAYERS, TRACE, World
from interpreter.source.nodes import Scalar

RANDOM_TRIES = 50


class Game:
    """`pending` is what the game waits for; `events` is what its last step did, if it is traced.

    Illegal answers raise `Refusal`. A rule that fails raises `InputError`.
    """

    __slots__ = ("book", "events", "frames", "machine", "pending", "world")

    def __init__(
        self,
        book: Book,
        machine: Machine,
        world: World,
        frames: Frames,
        pending: Pending,
        events: Sequence[Event] = (),
    ) -> None:
        self.book, self.machine, self.world = book, machine, world
        self.frames, self.pending, self.events = frames, pending, events

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        state = dumped_state(self.book.rules, (self.world, self.frames, self.pending, self.events))
        return _unpickled, (self.book, self.machine.traced, state)

    @classmethod
    def set_up(cls, book: Book, players: int | None = None, *, traced: bool = False) -> "Game":
        """The table before play, with no phase running."""
        return cls(book, book.machine(traced), book.starting_world(players), None, IDLE)

    def begin(self) -> "Game":
        """Plays from the phase `game` to the end."""
        return self._resume(("call", (self.book.first_phase(),), ("out_of_phases", (), None)), None, [])

    def answer(self, answer: Value, *, insist: bool = False) -> "Game":
        """Answers the pending decision.

        An action that cannot be completed is refused at once. With `insist` a traced game goes on to
        its pieces, so that the refusal is the one that a script's own choices meet.
        """
        decision = self.pending
        assert isinstance(decision, Decision)
        if not decision.accepts(answer) or (decision.shape == FREE_TEXT and len(answer) > LONGEST_TEXT):
            return self._not_an_option(decision, answer, insist)
        answer = decision.in_order(answer)
        if decision.unsettled and self.verdict(answer) is False:
            return self._not_an_option(decision, answer, insist)
        return self._resume(self.frames, answer, [Answered(decision, answer)])

    def allows(self, answer: Value) -> bool:
        """Whether this answer to the pending decision is known to be legal."""
        decision = self.pending
        assert isinstance(decision, Decision)
        return decision.accepts(answer) and (
            not decision.unsettled or self.verdict(decision.in_order(answer)) is True
        )

    def verdict(self, answer: Value) -> bool | None:
        """Whether an answer to the pending unsettled decision is legal, or None if that cannot be told."""
        unsettled = self.pending
        assert isinstance(unsettled, Decision)
        if answer in (unsettled.allowed or ()):
            return True
        if unsettled.move is None:
            return None
        verdict: bool | None = self.machine.evaluate(self._scratch(), "piece", self.frames, answer)
        return verdict

    def random_answer(self, generator: Random) -> Value:
        """A legal answer to the pending decision, if one can be found."""
        decision = self.pending
        assert isinstance(decision, Decision)
        if decision.unsettled and decision.shape in (SEVERAL, SHARE):
            # The answers that are known are always the same few, so fresh ones come first.
            unbounded = decision._replace(allowed=None)
            for _ in range(RANDOM_TRIES):
                if self.allows(answer := unbounded.random_answer(generator)):
                    return answer
        return decision.random_answer(generator)

    def _not_an_option(self, decision: Decision, answer: Value, insist: bool) -> "Game":
        if decision.menu is not None and isinstance(answer, Move):
            known = (
                answer.action in decision.menu.actions
                and answer.actor in decision.actors
                and not has_left(self.world, answer)
            )
            refusal = refuse(NOT_OFFERED, NOT_OFFERED_NOW, self.world, answer.actor, Word(answer.action.name))
        else:
            known = decision.move is not None and decision.shape != FREE_TEXT and decision.well_formed(answer)
            refusal = refuse(decision.name, NOT_AN_OPTION, self.world, answer, Word(decision.name))
        if not known:
            raise refusal
        answer = decision.in_order(answer)
        game = self.with_trace(True)._resume(self.frames, answer, [Answered(decision, answer)])
        if insist and self.machine.traced:
            return game
        game._meet_refusal()
        raise refusal

    def _meet_refusal(self) -> None:
        """Takes the default for each piece of an action that cannot be completed, until it is refused."""
        game = self
        while isinstance(game.pending, Decision) and game.pending.move is not None:
            game = game.answer(game.pending.default)

    def roll(self, faces: Sequence[Value]) -> "Game":
        """Gives the faces of the pending roll."""
        roll = self.pending
        assert isinstance(roll, Roll)
        if len(faces) != roll.dice or any(face not in roll.die.faces for face in faces):
            raise refuse("dice", NOT_AN_OPTION, self.world, tuple(faces), f"{roll.dice} × {roll.die.name}")
        sides = [roll.die.faces.index(face) for face in faces]
        faces = tuple(roll.die.faces[side] for side in sides)
        events: list[Event] = [Rolled(roll, faces)]
        if roll.workings is not None:
            events += (event for side in sides for event in roll.workings[side])
        return self._resume(self.frames, roll.settle(faces), events, refill=False)

    def draw(self, card: Value) -> "Game":
        draw = self.pending
        assert isinstance(draw, Draw)
        if card not in draw.cards:
            raise refuse("cards", NOT_AN_OPTION, self.world, card, Word(draw.source or "pick"))
        card = draw.cards[draw.cards.index(card)]
        return self._resume(self.frames, card, [Drew(draw, card)], refill=False)

    def chance(self, generator: Random) -> "Game":
        """Rolls or draws at random."""
        if isinstance(self.pending, Roll):
            faces = self.pending.throw(generator)
            return self.roll(faces) if self.machine.traced else self.outcome(self.pending.settle(faces))
        assert isinstance(self.pending, Draw)
        return self.draw(generator.choice(self.pending.cards))

    def outcome(self, value: Value) -> "Game":
        """Goes on with one of the pending chance's `outcomes()`."""
        return self._resume(self.frames, value, [], refill=False)

    def move(self, actor: Thing, name: str) -> Move:
        """The actor's action of that name, whether or not its needs are met."""
        pending = self.pending
        menu = pending.menu if isinstance(pending, Decision) else None
        if isinstance(pending, Decision) and menu is not None:
            for option in pending.options:
                if isinstance(option, Move) and option.actor == actor and option.action.name == name:
                    return option
        offered = menu.actions if menu else ()
        found = moves_named(self.world, (*offered, *self.book.rules.actions), actor, name)
        if not found:
            raise refuse(NOT_OFFERED, NOT_OFFERED_NOW, self.world, actor, Word(name))
        return next((each for each in found if len(found) > 1 and self.can_take(each)), found[0])

    def can_take(self, move: Move) -> bool:
        """Whether the move's needs may be met, whoever's turn it is."""
        if move.action.context or has_left(self.world, move):
            return False
        values = move.actor, move.source
        return self.machine.evaluate(self._scratch(), "verdict", move.action, values, 0) is not False

    def take(self, move: Move, *, insist: bool = False) -> "Game":
        """Takes an action: one on offer, any while no phase runs, or the game master's at any decision."""
        pending, action = self.pending, move.action
        if isinstance(pending, Decision) and pending.menu is not None and action in pending.menu.actions:
            return self.answer(move, insist=insist)
        interrupts = action.anytime and isinstance(pending, Decision) and move.actor == self.world[HOST]
        if action.context or has_left(self.world, move) or not (interrupts or pending is IDLE):
            raise refuse(NOT_OFFERED, NOT_OFFERED_NOW, self.world, move.actor, Word(action.name))
        frames: Frames = ("take", (None, ()), ("go_back", (pending,), self.frames))
        if not (insist and self.machine.traced) and not self.can_take(move):
            self.with_trace(True)._resume(frames, move, [])._meet_refusal()
        return self._resume(frames, move, [])

    def run(self, steps: Snippet) -> "Game":
        """Interrupts the game with checked steps, then returns to what it was waiting for."""
        return self._resume(("call", (steps.rule,), ("go_back", (self.pending,), self.frames)), None, [])

    def evaluate(self, expression: Snippet, *values: Value) -> Value:
        """The value of a checked pure expression."""
        return self.machine.evaluate(self._scratch(), expression.rule, *values)

    def description(self, text: Scalar) -> Value:
        """The phrase of one of the book's `text`s, or the bare text of any other."""
        known = self.book.rules.descriptions.get(text, text.text)
        return self.evaluate(known) if isinstance(known, Snippet) else known

    def explain(self, expression: Snippet, *values: Value) -> tuple[Value, list[Event]]:
        """The value, and the events of working it out."""
        world = self.with_trace(True)._scratch()
        return self.book.machine(True).evaluate(world, expression.rule, *values), world[TRACE]

    def view(self) -> list[Phrase]:
        """The lines of the book's `view`."""
        view = self.book.rules.view
        return [each.phrase for each in self.explain(view)[1] if isinstance(each, Said)] if view else []

    def seat(self, thing: Thing) -> Thing:
        """The player, or the game master, who answers for a thing."""
        seat: Thing = self.machine.evaluate(self._scratch(), "seat", thing)
        return seat

    @property
    def players(self) -> tuple[Thing, ...]:
        return tuple(self.world[PLAYERS])

    @property
    def seats(self) -> tuple[Thing, ...]:
        """The players, then the game master if there is one."""
        master = self.book.rules.game_master
        return self.players if master is None else (*self.players, master)

    @property
    def things(self) -> list[Thing]:
        """All that are in play, oldest first. The game master is not among them."""
        return sorted({thing for kind in self.book.rules.kinds.values() for thing in self.world[kind.slot]})

    @property
    def phases(self) -> tuple[str, ...]:
        """The running phases, outermost first."""
        return tuple(self.world[PHASES])

    def id_of(self, value: Value) -> str:
        return id_of(self.world, value)

    def label_of(self, value: Value) -> str:
        return label_of(self.world, value)

    def with_trace(self, traced: bool) -> "Game":
        """The same game on the other machine.

        An untraced game keeps no values that only its `say` steps need, so trace it only where no
        rule is under way, or for a look at a refusal.
        """
        return Game(self.book, self.book.machine(traced), self.world, self.frames, self.pending)

    def key(self) -> Hashable:
        """Equal for games that will play on alike."""
        return tuple(self.world[PHASES:]), self.frames, self.pending

    def _scratch(self) -> World:
        world = self.world[:]
        fresh_budget(world)
        world[TRACE] = [] if self.machine.traced else None
        return world

    def _resume(self, frames: Frames, value: Value, events: list[Event], refill: bool = True) -> "Game":
        world = self.world[:]
        if refill:
            fresh_budget(world)
        traced = self.machine.traced
        world[TRACE] = events if traced else None
        frames, pending = self.machine.resume(world, frames, value)
        world[TRACE] = None
        if isinstance(pending, Over) and not isinstance(self.pending, Over):
            events.append(Ended(pending))
        return Game(self.book, self.machine, world, frames, pending, events if traced else ())


def _unpickled(book: Book, traced: bool, state: bytes) -> Game:
    return Game(book, book.machine(traced), *loaded_state(book.rules, state))
