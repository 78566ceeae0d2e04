"""A rulebook and a game in progress, as programs see them."""

from collections.abc import Sequence
from fractions import Fraction
from importlib.util import find_spec
from random import Random
from typing import Any, Literal

from interpreter import game as core
from interpreter.analysis.exact.odds import portable
from interpreter.api.past import Past
from interpreter.api.results import Plain
from interpreter.api.throws import throws
from interpreter.bots.seating import seat_named
from interpreter.game.acts import Act
from interpreter.runtime.endings import all_players
from interpreter.runtime.limits import FORCED_ANSWERS, endless
from interpreter.runtime.waits import ACTION, FREE_TEXT, SEVERAL, SHARE, Decision, Draw, Over, Roll
from interpreter.scenarios import answers_itself, parse_line, read, read_face, read_move, spell
from interpreter.source.diagnostics import InputError, Report, RulebrewError
from interpreter.source.nodes import Node, loose_scalar
from interpreter.source.nodes import Sequence as Listed

Answer = str | int | bool | Sequence[str | int]


class Rulebook:
    """Made by `load`."""

    def __init__(self, book: core.Book) -> None:
        self._book = book

    @property
    def name(self) -> str:
        return self._book.name

    def start(self, players: int | None = None) -> "Game":
        table = core.Game.set_up(self._book, players, traced=True)
        return Game(table.begin(), Past(table).then(Act("start")))

    def openspiel(
        self,
        players: int | None = None,
        *,
        zero_sum: bool = False,
        most_actions: int = 1_000,
        most_moves: int = 100_000,
    ) -> Any:
        """The book as a `pyspiel.Game`. It needs the extra `openspiel`."""
        if find_spec("pyspiel") is None:
            raise RulebrewError(
                'OpenSpiel is not installed. Install it with: pip install "rulebrew[openspiel]"'
            )
        from interpreter.api.openspiel import adapter, tree

        return adapter.spiel_game(tree.Tree(self._book, players, most_actions, most_moves), zero_sum)


class Game:
    """Made by `Rulebook.start`. Each step gives a new game, so keeping one is copying it.

    Games and rulebooks can be shared between threads, copied, and pickled for another process.
    """

    def __init__(self, game: core.Game, past: Past | None = None) -> None:
        past = past or Past(game)
        for _ in range(FORCED_ANSWERS):
            if not (isinstance(game.pending, Decision) and answers_itself(game.pending)):
                self._game, self._past = game, past
                return
            act = Act("answer", game.pending.default)
            game, past = act.apply(game), past.then(act)
        fault = endless()
        raise InputError.at(fault.code, fault.message, game.book.rules.root.span, fault.remedy)

    def _after(self, act: Act) -> "Game":
        return Game(act.apply(self._game), self._past.then(act))

    def observation(self, seat: str) -> str:
        """A text that is equal for two games exactly when the seat cannot tell them apart."""
        seats = {self._game.id_of(each): each for each in self._game.seats}
        return self._past.observation(seats[seat_named(str(seat), seats, "seat")]).text

    @property
    def waits_for(self) -> Literal["decision", "dice", "card", "nothing"]:
        pending = self._game.pending
        if isinstance(pending, Decision):
            return "decision"
        return "dice" if isinstance(pending, Roll) else "card" if isinstance(pending, Draw) else "nothing"

    @property
    def question(self) -> str | None:
        """The name of the pending question; for a choice of action, that of the phase or the tag."""
        pending = self._game.pending
        return pending.name if isinstance(pending, Decision) else None

    @property
    def seat(self) -> str | None:
        game = self._game
        return game.id_of(game.seat(game.pending.who)) if isinstance(game.pending, Decision) else None

    @property
    def options(self) -> list[str]:
        """The options of a decision, the faces of a die, or the cards that may come."""
        game, pending = self._game, self._game.pending
        if isinstance(pending, Roll):
            return [game.id_of(face) for face in pending.die.faces]
        if isinstance(pending, Draw):
            return [_as_text(spell(game, card)) for card in pending.cards]
        if not isinstance(pending, Decision):
            return []
        if pending.shape in (SEVERAL, SHARE):
            return [_as_text(each) for each in spell(game, pending.options) or ()]
        return [_as_text(spell(game, each)) for each in pending.options]

    @property
    def ending(self) -> str | None:
        pending = self._game.pending
        return pending.ending if isinstance(pending, Over) else None

    @property
    def winners(self) -> list[str]:
        game = self._game
        return [game.id_of(each) for each in game.pending.winners] if isinstance(game.pending, Over) else []

    @property
    def scores(self) -> dict[str, int | Fraction]:
        """Each player's result, once the game is over.

        Without `scores` in the ending, that is 1 for a win, -1 if only others won, and otherwise 0.
        """
        game, over = self._game, self._game.pending
        if not isinstance(over, Over):
            return {}
        players = all_players(game.world, game.book.rules.game_master)
        return {game.id_of(each): over.result(each) for each in players}

    @property
    def chances(self) -> dict[str | tuple[str, ...], Fraction]:
        """The probability of each card that may come, or of each set of faces. `answer` takes the keys."""
        game, pending = self._game, self._game.pending
        if isinstance(pending, Draw):
            total = len(pending.cards)
            return {_as_text(spell(game, card)): Fraction(count, total) for card, count in pending.outcomes()}
        if not isinstance(pending, Roll):
            return {}
        return {tuple(map(game.id_of, faces)): chance for faces, chance in throws(pending)}

    def answer(self, answer: Answer) -> "Game":
        """One of `options`; a list for several options or for the faces of a roll; any text if asked for."""
        game, pending, node = self._game, self._game.pending, _as_node(answer)
        if isinstance(pending, Roll):
            return self._after(Act("roll", [read_face(pending.die, each, game) for each in node.listed()]))
        if isinstance(pending, Draw):
            return self._after(Act("draw", read(game, node)))
        if not isinstance(pending, Decision):
            raise RulebrewError("The game is over, so it takes no answer.")
        written = loose_scalar(_as_text(answer), "answer")
        if pending.shape != ACTION:
            # An option that is itself a list comes back as the text that `options` gave.
            if pending.shape != FREE_TEXT and isinstance(answer, str) and answer.startswith("["):
                node = parse_line(written)[0]
            return self._after(Act("answer", read(game, node)))
        move, choices = read_move(game, parse_line(written) or [node])
        if choices:
            raise RulebrewError("Give an action's choices one by one, as the game asks for them.")
        return self._after(Act("answer", move))

    def at_random(self, generator: Random) -> "Game":
        """Rolls, draws or decides at random."""
        game, pending = self._game, self._game.pending
        if isinstance(pending, Decision):
            return self._after(Act("answer", game.random_answer(generator)))
        if not isinstance(pending, Roll | Draw):
            raise RulebrewError("The game is over, so nothing is left to chance.")
        if isinstance(pending, Roll):
            return self._after(Act("roll", pending.throw(generator)))
        return self._after(Act("draw", generator.choice(pending.cards)))

    def value(self, expression: str) -> Plain:
        game, report = self._game, Report()
        checked = game.book.script().expression(loose_scalar(expression, "expression"), report)
        report.raise_errors()
        found: Plain = portable(game, game.evaluate(checked))
        return found


def _as_text(answer: object) -> str:
    if isinstance(answer, list | tuple):
        return "[" + ", ".join(map(_as_text, answer)) + "]"
    return ("yes" if answer else "no") if isinstance(answer, bool) else str(answer)


def _as_node(answer: Answer) -> Node:
    whole = loose_scalar(_as_text(answer), "answer")
    return whole if isinstance(answer, str | int) else Listed(whole.span, [_as_node(each) for each in answer])
