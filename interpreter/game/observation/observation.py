"""The one door between a game and a seat."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from interpreter.game.game import Game
from interpreter.game.observation import text
from interpreter.game.observation.doubts import Doubts
from interpreter.game.observation.events import (
    Witness,
    is_asked,
    is_same_for_all,
    seen_pending,
    sees_the_wait,
    teaches_nothing,
)
from interpreter.game.observation.memory import Memory
from interpreter.game.observation.sampling import Sampler
from interpreter.game.observation.sight import Sight
from interpreter.runtime.trace import Answered, Drew, Event, Rolled, Shown
from interpreter.runtime.types import Field
from interpreter.runtime.values import Thing, Value
from interpreter.runtime.waits import Decision, Over, Pending
from interpreter.runtime.world import World

# What has been seen, as lines of text, with the latest act's first.
_Past = tuple[str, "_Past"] | None
_NO_MEMORY = Memory()


class Observation:
    """What a seat knows of a game. It never changes. A `seat` of None is an onlooker.

    To watch from the start, make it from the table before play, and call `after` with each traced game.
    It is quicker if it need not keep `text`, and quicker still without `events`. Bots need neither.
    """

    def __init__(
        self, game: Game, seat: Thing | None, *, keeps_text: bool = True, keeps_events: bool = True
    ) -> None:
        self._keeps_text, self._keeps_events = keeps_text, keeps_events or keeps_text
        self.seat, self.book, self._game = seat, game.book, game
        self._past: _Past = None
        self._first = self
        self._unknown: frozenset[Thing] = frozenset()
        self._witness: Witness | None = None
        self._doubts: Doubts | None = None
        self._memory = _NO_MEMORY
        if not game.book.rules.secrets:
            # Bots make one for each answer, and a cached property is slow the first time.
            self.world, self.pending = game.world, game.pending
        else:
            sight = Sight(game, seat)
            self._doubts = Doubts(sight, memory=game.frames is None)
            self._memory, self._unknown = Memory.at_first_sight(sight), frozenset(sight.concealed)

    def after(self, game: Game) -> "Observation":
        """Takes in the act that led from the game observed so far to this one."""
        return self._after(game, None)

    @staticmethod
    def all_after(observations: Sequence["Observation"], game: Game) -> list["Observation"]:
        """`after` for several seats of one game. Those that know and see the same share the work."""
        first, *others = observations
        later = first._after(game, None)
        shares = others and later._witness and is_same_for_all(first._game, game)
        return [
            later,
            *(each._after(game, later if shares and each._is_like(first) else None) for each in others),
        ]

    def _is_like(self, other: "Observation") -> bool:
        own, theirs = self._doubts, other._doubts
        assert own is not None and theirs is not None
        return (
            not self._keeps_events
            and own.sight.sees_as(theirs.sight)
            and (own.unseen, own.memory, self._unknown) == (theirs.unseen, theirs.memory, other._unknown)
            and self._memory == other._memory
        )

    def _after(self, game: Game, model: "Observation | None") -> "Observation":
        """`model` is another seat that knew the same, and has taken the act in already."""
        later = object.__new__(Observation)
        later._keeps_text, later._keeps_events = self._keeps_text, self._keeps_events
        later.seat, later.book, later._game, later._first = self.seat, game.book, game, self._first
        later._past, later._unknown, later._witness = self._past, self._unknown, None
        later._doubts, later._memory = doubts, memory = self._doubts, self._memory
        if doubts is not None:
            sight = Sight(game, self.seat, doubts.sight)
            watchful = self._keeps_events or memory.astray or self._unknown.difference(sight.concealed)
            if not watchful and teaches_nothing(doubts, sight):
                later._doubts = Doubts(sight, doubts.unseen, doubts.memory)
                later._memory = memory.with_view(game, ())
            elif model and model._doubts and sight.sees_as(model._doubts.sight):
                later._doubts = Doubts(sight, model._doubts.unseen, doubts.memory)
                later._unknown, later._memory = model._unknown, model._memory
            else:
                witness = later._witness = Witness(doubts, sight, self._unknown, self._keeps_events)
                later._unknown = witness.unknown
                later._doubts = doubts.after(sight, witness.outcome, witness.sighted)
                later._memory = memory.after(doubts.sight, later._doubts, witness.events, witness.sighted)
        if self._keeps_text and (lines := later._act_lines()):
            later._past = ("\n".join(lines), self._past)
        return later

    def _act_lines(self) -> list[str]:
        game, witness = self._game, self._witness
        if witness is None:
            # Without secrets, all else follows from the answers and the chances.
            inputs = [each for each in game.events[:1] if isinstance(each, Answered | Rolled | Drew)]
            return list(text.event_lines(game.world, inputs)) if inputs else self._position_lines()
        lines = list(text.event_lines(game.world, witness.events))
        lines += text.glance_lines(witness.before, witness.after, witness.unknown)
        if isinstance(game.pending, Decision) and is_asked(game, self.seat):
            lines.append(text.question_line(game.world, game.pending))
        return lines

    @property
    def _hiding(self) -> Doubts | None:
        """None where the seat sees everything."""
        return None if isinstance(self._game.pending, Over) else self._doubts

    @cached_property
    def events(self) -> Sequence[Event]:
        """Those of the last act. The act that an observation is first made from was not watched."""
        if self._doubts is None:
            return self._game.events
        return self._witness.with_safe_workings(self._doubts) if self._witness else ()

    @property
    def shown(self) -> list[Shown]:
        """These of the `events` need no look at the book's rules, unlike the workings."""
        seen = self._witness.events if self._witness else self.events
        return [each for each in seen if isinstance(each, Shown)]

    @cached_property
    def world(self) -> World:
        return self._hiding.sight.masked_world(self._unknown) if self._hiding else self._game.world

    @cached_property
    def pending(self) -> Pending:
        return seen_pending(self._hiding) if self._hiding else self._game.pending

    @property
    def position(self) -> Game:
        """The `world`, `pending` and `events` as a game, to be told and shown. It cannot be played on."""
        game = self._game
        if self._doubts is None:
            return game
        return Game(game.book, game.machine, self.world, None, self.pending, self.events)

    def sees(self, thing: Thing, field: Field) -> bool:
        """Whether the seat sees the field's value. Of a deck it sees at most the discards."""
        if self._hiding is None:
            return True
        return self.sees_thing(thing) and (
            not field.seen_by or self._hiding.sight.is_among(field.seen_by, thing)
        )

    def sees_thing(self, thing: Thing) -> bool:
        return self._hiding is None or (
            thing not in self._unknown and thing not in self._hiding.sight.concealed
        )

    @cached_property
    def text(self) -> str:
        """Equal for two games exactly when the seat, with perfect memory, cannot tell them apart."""
        acts, past = [], self._past
        while past is not None:
            acts.append(past[0])
            past = past[1]
        game, first = self._game, self._first
        lines = [*first._position_lines(), *reversed(acts), *self._position_lines()]
        if first._doubts and isinstance(first.pending, Decision) and is_asked(first._game, self.seat):
            lines.insert(0, text.question_line(first._game.world, first.pending))
        if self._hiding is None or sees_the_wait(game, self.seat):
            lines.append(text.waiting_line(game.world, self.pending))
        return "\n".join(lines)

    def _position_lines(self) -> list[str]:
        return list(text.position_lines(self.world, self.book.starting_world(len(self._game.players))))

    @property
    def hides_nothing(self) -> bool:
        """Whether every sample is the game itself, as in a book without secrets."""
        return self._hiding is None

    @property
    def hides_only_decks(self) -> bool:
        """Whether samples differ at most in which deck a card lies, and in what is held concealed."""
        return self._hiding is None or self._sampler.deals_only_decks

    def sample(self, generator: Random) -> Game:
        """An untraced game that the seat cannot tell from the true one. It does not depend on the truth."""
        return self._sampler.sample(generator) if self._hiding else self._game.with_trace(False)

    @cached_property
    def _sampler(self) -> Sampler:
        assert self._doubts is not None
        return Sampler(self._doubts, self._memory, self._unknown)

    def random_answer(self, generator: Random) -> Value:
        """A legal answer to the seat's own question."""
        return self._game.random_answer(generator)

    def allows(self, answer: Value) -> bool:
        """Whether this answer to the seat's own question is known to be legal."""
        return self._game.allows(answer)
