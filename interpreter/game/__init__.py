"""The one machine that every driver uses: a game waits, a driver answers, a new game results."""

from interpreter.game.book import Book, empty_book, load_book, open_book
from interpreter.game.game import Game
from interpreter.game.refusals import Refusal

__all__ = ["Book", "Game", "Refusal", "empty_book", "load_book", "open_book"]
