"""A position as one seat knows it, on which expressions can be worked out without giving a secret away."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from random import Random
from typing import Any, NoReturn

from interpreter.game.game import Game
from interpreter.game.observation import Observation
from interpreter.ir.rules import Snippet
from interpreter.runtime.audiences import HIDDEN, includes
from interpreter.runtime.limits import fresh_budget
from interpreter.runtime.trace import Event, Said
from interpreter.runtime.values import Phrase, Value
from interpreter.runtime.world import TRACE, World
from interpreter.source.diagnostics import InputError, RulebrewError
from interpreter.source.spans import Span

VIEW_GUESSES = 8


class Unseen(RulebrewError):
    """A value depends on something that the seat cannot see."""

    def __init__(self) -> None:
        super().__init__("That depends on something that is hidden from you.")


class _FaceDown:
    """An item of a hidden list. It can be counted and handed on, and any other use raises `Unseen`."""

    def _refuse(self, *others: object) -> NoReturn:
        raise Unseen

    __bool__ = __eq__ = __hash__ = __index__ = __str__ = __neg__ = __len__ = __iter__ = _refuse
    __lt__ = __le__ = __gt__ = __ge__ = __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = _refuse


class _GuardedWorld(list[Value]):
    """Raises `Unseen` where a rule reads a hidden value."""

    def __getitem__(self, at: Any) -> Value:
        value = super().__getitem__(at)
        if value is HIDDEN:
            raise Unseen
        return _mapped(value, _face_down) if isinstance(value, tuple) and holds_hidden(value) else value


def _face_down(value: Value) -> Value:
    return _FaceDown() if value is HIDDEN else value


def _as_hidden(value: Value) -> Value:
    return HIDDEN if type(value) is _FaceDown else value


def _mapped(value: Value, change: Callable[[Value], Value]) -> Value:
    if not isinstance(value, tuple) or isinstance(value, Span):
        return change(value)
    return tuple.__new__(type(value), [_mapped(each, change) for each in value])


def holds_hidden(value: Value) -> bool:
    """Whether the value is hidden, or has a hidden part."""
    return value is HIDDEN or (isinstance(value, tuple) and any(map(holds_hidden, value)))


def guesses(seen: Observation) -> Iterator[Game]:
    """Traced positions that the seat cannot tell from the true one. Equal knowledge gives equal ones."""
    generator = Random(0)
    while True:
        yield seen.sample(generator).with_trace(True)


def lines_of_view(game: Game) -> list[Said]:
    """Every line of the book's view, whoever it is for."""
    view = game.book.rules.view
    return [each for each in game.explain(view)[1] if isinstance(each, Said)] if view else []


class KnownGame(Game):
    """It can be looked at and not played. `evaluate` and `explain` raise `Unseen` where a secret is read."""

    __slots__ = ("seen",)

    def __init__(self, seen: Observation, world: World | None = None) -> None:
        """Another `world` than the one that is seen is only for evaluating, and comes with no events."""
        book, events = seen.book, () if world else seen.events
        super().__init__(book, book.machine(True), world or seen.world, None, seen.pending, events)
        self.seen = seen

    def evaluate(self, expression: Snippet, *values: Value) -> Value:
        return self.explain(expression, *values)[0]

    def explain(self, expression: Snippet, *values: Value) -> tuple[Value, list[Event]]:
        world, events = _GuardedWorld(self.world), list[Event]()
        fresh_budget(world)
        world[TRACE] = events
        try:
            value = self.machine.evaluate(world, expression.rule, *values)
        except (TypeError, AttributeError) as failure:
            if _FaceDown.__name__ not in str(failure):
                raise
            raise Unseen from None
        return _mapped(value, _as_hidden), [_mapped(each, _as_hidden) for each in events]

    def view(self) -> list[Phrase]:
        """The lines for this seat. Where the view reads a secret, they are what several guesses agree on."""
        try:
            return list(self._own_lines(self).values())
        except Unseen:
            pass
        views = []
        for guess in islice(guesses(self.seen), VIEW_GUESSES):
            # A guess may be a position that the rules never reach.
            with suppress(InputError):
                views.append(self._own_lines(guess))
        common = [key for key in views[0] if all(key in each for each in views)] if views else []
        # The guesses may all be alike by chance, so what the hidden world itself gives must agree too.
        with suppress(InputError, TypeError, AttributeError):
            views.append(self._own_lines(self.seen.position))
        return [_agreed([each[key] for each in views if key in each]) for key in common]

    def _own_lines(self, game: Game) -> dict[tuple[Span, int], Phrase]:
        """Each by its step, and by how often that step has been reached."""
        times, lines = Counter[Span](), {}
        for said in lines_of_view(game):
            times[said.span] += 1
            if includes(said.to, self.seen.seat):
                lines[said.span, times[said.span]] = said.phrase
        return lines


def _agreed(phrases: list[Phrase]) -> Phrase:
    first = phrases[0]
    if any(each.template != first.template for each in phrases):
        return Phrase(first.template._replace(source="?", parts=("?",), holes=()), ())
    values = zip(*(each.values for each in phrases), strict=True)
    return Phrase(first.template, tuple(_agreed_value(each) for each in values))


def _agreed_value(values: tuple[Value, ...]) -> Value:
    """A list of hidden cards has no say: only the guesses know which cards are left."""
    known = {each for each in values if not (type(each) is tuple and holds_hidden(each))}
    return known.pop() if len(known) == 1 else HIDDEN
