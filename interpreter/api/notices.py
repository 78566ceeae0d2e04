"""What a program is told through Python's `warnings`, since its results have no place for it."""

import warnings
from collections.abc import Iterable

from interpreter.game import Book
from interpreter.game.earlier_releases import release_warnings


def warn_of_releases(books: Iterable[Book]) -> None:
    """Call it straight from a public function, so that the warning points at that one's caller."""
    found = (each for book in books for each in release_warnings(book))
    for text in dict.fromkeys(f"{each.span.file.name}:{each.span.line}: {each.message}" for each in found):
        warnings.warn(text, stacklevel=3)
