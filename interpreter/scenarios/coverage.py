"""Which rules and branches the scenarios reached."""

from collections.abc import Iterator
from contextlib import suppress

from interpreter.game import Book, Game
from interpreter.runtime.trace import Point
from interpreter.scenarios.runner import Result, points_in
from interpreter.source.diagnostics import InputError

Place = tuple[str, int, str, str]
# The sorts of rule that a view or an evaluation can never reach, since it changes nothing.
_ONLY_PLAYED = ("procedure", "action", "phase", "trigger", "ending", "refusal")


def _place(point: Point) -> Place:
    """The same in every load of a file, so that scenarios with other settings or house rules add up."""
    return point.span.file.name, point.span.start, point.sort, point.name


def _displayed(game: Game) -> Iterator[Point]:
    """No step calls the view or the evaluation, so they are tried on each position."""
    rules = game.book.rules
    with suppress(InputError):
        if rules.view:
            yield from points_in(game.explain(rules.view)[1])
    with suppress(InputError):
        if rules.evaluation:
            for seat in game.seats:
                yield from points_in(game.explain(rules.evaluation, seat)[1])


class Coverage:
    def __init__(self, only: Book | None = None) -> None:
        """With `only`, the rules that scenarios add to that book for themselves are not counted."""
        self._only = only
        self._points: dict[Place, Point] = {}
        self._reached: set[Place] = set()
        self._books: set[Book] = set()
        self._positions: list[Game] = []

    def include(self, book: Book) -> None:
        if book not in self._books and self._only in (None, book):
            self._books.add(book)
            self._points.update((_place(point), point) for point in book.rules.points)

    def add(self, result: Result) -> None:
        """A scenario that fails proves nothing about what it reached."""
        self.include(result.scenario.book)
        if result.passed:
            self._reached.update(map(_place, result.reached))
            self._positions += (run.game.with_trace(True) for run in result.steps if run.game)

    def _unreached(self) -> set[Place]:
        """Displaying a position costs more than playing it, so it is done only while that may help."""
        unreached = self._points.keys() - self._reached
        played = {point.path for point in self._points.values() if point.sort in _ONLY_PLAYED}
        hoped_for = {place for place in unreached if self._points[place].path not in played}
        while hoped_for and self._positions:
            shown = set(map(_place, _displayed(self._positions.pop())))
            self._reached |= shown
            hoped_for -= shown
        return unreached - self._reached

    @property
    def total(self) -> int:
        return len(self._points)

    @property
    def covered(self) -> int:
        return self.total - len(self._unreached())

    @property
    def missed(self) -> list[Point]:
        return [self._points[place] for place in sorted(self._unreached())]
