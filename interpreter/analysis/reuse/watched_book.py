"""A book that tells which of its rules run."""

from collections.abc import Callable

from interpreter.compiler.program import Function
from interpreter.game import Book
from interpreter.runtime.world import World


class WatchedBook(Book):
    """The rules of `book` on new machines, which call `watch` with a rule's key before it first runs.

    That costs nothing in play, because a rule is compiled at that moment anyway. If `watch` raises, the rule
    does not run, and `watch` is asked again the next time.
    """

    # A run-through writes rules into one another, and so would not tell of them.
    runs_through = False

    def __init__(self, book: Book, watch: Callable[[str], None]) -> None:
        super().__init__(book.checked, book.sources)
        self._book = book
        for traced in (False, True):
            blocks = self.machine(traced).blocks
            blocks.find = _watched(blocks.find, watch)

    def starting_world(self, players: int | None = None) -> World:
        # Laying the table names every entry, so worlds are compared, and not the rules that make them.
        return self._book.starting_world(players)


def _watched(find: Callable[[str], Function], watch: Callable[[str], None]) -> Callable[[str], Function]:
    def watched_find(name: str) -> Function:
        watch(name.partition("_")[0])
        return find(name)

    return watched_find
