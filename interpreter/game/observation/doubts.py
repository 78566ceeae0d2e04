"""Which of the values that rules work with a seat cannot know."""

from collections.abc import Collection
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from interpreter.compiler.secret_flow import DECK, HOLDING, SecretFlow, Sources
from interpreter.game.book import Book
from interpreter.game.game import Game
from interpreter.game.observation.sight import Sight
from interpreter.runtime.values import Value
from interpreter.runtime.waits import Decision, Draw, Piece, Roll
from interpreter.source.spans import Span

# By the plain machine, which books that differ only in their settings share.
_FLOWS: WeakKeyDictionary[object, SecretFlow] = WeakKeyDictionary()


def flow_of(book: Book) -> SecretFlow:
    machine = book.machine(False)
    if machine not in _FLOWS:
        _FLOWS[machine] = SecretFlow(book.rules)
    return _FLOWS[machine]


def piece_of(decision: Decision) -> Piece | None:
    pieces = decision.move.action.pieces if decision.move else ()
    return next((each for each in pieces if each.name == decision.name), None)


def waits_at(game: Game) -> tuple[str, Span] | None:
    """The title of the rule that waits for a chance or an answer, and the place of that wait."""
    pending = game.pending
    if isinstance(pending, Roll | Draw):
        return "", pending.span
    if not isinstance(pending, Decision) or game.frames is None:
        return None
    if pending.move and (piece := piece_of(pending)):
        return pending.move.action.path, piece.span
    program = game.machine.program
    program.blocks[game.frames[0]]
    return program.place_of_block(game.frames[0])


@dataclass(frozen=True)
class Doubts:
    """`unseen` has, for the place of each wait, what it gave that the seat has not come to see.

    That is the cards of a draw, or `HIDDEN` for the last roll or answer there. Without `memory`, the seat
    began to watch a game under way, and has seen none of them.
    """

    sight: Sight
    unseen: dict[Span, tuple[Value, ...]] = field(default_factory=dict)
    memory: bool = True

    def after(self, sight: Sight, outcome: tuple[Value, ...], sighted: Collection[Value]) -> "Doubts":
        """`outcome` is what the act gave out of sight: its card, `HIDDEN`, or nothing."""
        unseen, game = self.unseen, self.sight.game
        if (outcome or unseen) and (wait := waits_at(game)):
            earlier = unseen.get(wait[1], ()) if isinstance(game.pending, Draw) else ()
            unseen = unseen | {wait[1]: (*dict.fromkeys((*earlier, *outcome)),)}
        left = {span: tuple(each for each in cards if each not in sighted) for span, cards in unseen.items()}
        return Doubts(sight, {span: cards for span, cards in left.items() if cards}, self.memory)

    def touch(self, sources: Sources) -> bool:
        return bool(sources) and (
            not self.memory
            or DECK in sources
            or not sources.isdisjoint(self.sight.hidden_names)
            or (HOLDING in sources and bool(self.sight.holders))
            or not sources.isdisjoint(self.unseen)
        )

    def touch_rule(self, title: str, *, by_holding: bool = True) -> bool:
        sources = flow_of(self.sight.game.book).read_by.get(title, frozenset())
        return self.touch(sources if by_holding else sources - {HOLDING})
