"""The one machine that every driver uses: a game waits, a driver answers, a new game results.

A `Book` holds checked rules and two `Machine`s, a traced and a plain one. A machine takes a world, the frames
of the paused rules and a value, and calls compiled blocks until one of them waits. A `Game` is such a pause.
It copies its world before each answer, so it never changes and a `Refusal` costs nothing. `acts` has the
answers as data, for scripts and undo; `playout` plays on in a single world, for simulations and searches.
Random play answers as `random_answers` says, and `run_through` plays the same games without pausing.
Through `pauses` a front end can make a search wait, or end it.

Only actions are not compiled whole. `menus` finds which to offer, `moves` asks for the chosen one's pieces
and then runs its steps, and both ask `legality` whether a choice can still be completed. When a rule fails,
`faults` finds its place in the rulebook.

`earlier_releases` finds the release of a book that an old house rule still fits.

`observation` is what one seat knows of a game. `sealing` runs a simultaneous phase, and `sealed_choices`
lets a front end ask for its choices in any order.
"""

from interpreter.game.book import Book, empty_book, open_book
from interpreter.game.game import Game
from interpreter.game.loading import load_book
from interpreter.game.refusals import Refusal

__all__ = ["Book", "Game", "Refusal", "empty_book", "load_book", "open_book"]
