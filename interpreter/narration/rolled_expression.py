"""Rolls an expression once, and tells how the dice fell."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from random import Random
from typing import NamedTuple

from interpreter.game import Book, Game, empty_book
from interpreter.narration.records import Line
from interpreter.narration.transcript import Transcript
from interpreter.narration.voice import Voice
from interpreter.runtime.limits import FORCED_ANSWERS
from interpreter.runtime.trace import Named
from interpreter.runtime.values import Value
from interpreter.runtime.waits import Decision, Draw, Roll
from interpreter.source.diagnostics import InputError, Report
from interpreter.source.nodes import Scalar, loose_scalar

RESULT = "result"


class RolledExpression(NamedTuple):
    """`games` holds every position on the way to the result."""

    written: Scalar
    games: list[Game]
    result: Value

    def lines(self, voice: Voice, explain: bool = False) -> Iterator[Line]:
        transcript, own_file = Transcript(voice, explain), self.written.span.file
        for game in self.games:
            events = [
                each for each in game.events if not (isinstance(each, Named) and each.span.file is own_file)
            ]
            for line in transcript.tell(game.world, events, settle=game is self.games[-1]):
                yield replace(line, depth=max(0, line.depth - 1))


def roll_expression(
    written: Scalar,
    book: Book | None,
    generator: Random,
    roll: Callable[[Game, Roll], Game] | None = None,
    values: Mapping[str, Scalar] | None = None,
) -> RolledExpression:
    """Questions take their defaults. `roll` gives the dice their faces in place of `generator`.

    `values` are further names that the expression may use.
    """
    book, report = book or empty_book(written.span), Report()
    script = book.script()
    bindings = [script.name(*each, report) for each in (*(values or {}).items(), (RESULT, written))]
    report.raise_errors()
    game, games = Game.set_up(book, traced=True), list[Game]()
    for binding in bindings:
        games.append(game := game.run(binding))
        while isinstance(pending := game.pending, Decision | Roll | Draw):
            if len(games) > FORCED_ANSWERS:
                message = f"This is still not settled after {FORCED_ANSWERS:,} rolls and answers."
                remedy = "Check that its rules come to an end."
                raise InputError.at("endless-scenario", message, written.span, remedy)
            if isinstance(pending, Decision):
                game = game.answer(pending.default)
            elif isinstance(pending, Roll) and roll:
                game = roll(game, pending)
            else:
                game = game.chance(generator)
            games.append(game)
    result = game.evaluate(script.expression(loose_scalar(RESULT, "expression"), report))
    return RolledExpression(written, games, result)
