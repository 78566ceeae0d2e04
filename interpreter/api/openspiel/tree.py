"""A book's games as a tree whose branches are numbered from 0."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any, Self

from interpreter.game import Book, Game
from interpreter.game.acts import is_certain
from interpreter.game.observation import Observation
from interpreter.runtime.limits import FORCED_ANSWERS, endless
from interpreter.runtime.values import Value
from interpreter.runtime.waits import Decision, Draw, Over, Roll
from interpreter.source.diagnostics import InputError, RulebrewError

# Solvers walk a small tree again and again, so nodes are kept until their worlds have so many slots in all.
KEPT_SLOTS = 2_000_000
# The branches that lead to a node, the last one outermost.
Path = tuple[int, "Path"] | None


@dataclass
class Tree:
    book: Book
    players: int | None
    most_actions: int
    most_moves: int

    def __post_init__(self) -> None:
        table = Game.set_up(self.book, self.players, traced=True)
        self.seats, self.room = table.seats, KEPT_SLOTS
        self.root = Node(self, *_settled(table.begin(), [Observation(table, seat) for seat in self.seats]))

    def __reduce__(self) -> tuple[Any, ...]:
        return Tree, (self.book, self.players, self.most_actions, self.most_moves)


class Node:
    """A position, which never changes. A roll takes one node for each die: `faces` are those so far."""

    def __init__(
        self,
        tree: Tree,
        game: Game,
        seen: list[Observation],
        faces: tuple[Value, ...] = (),
        path: Path = None,
        moves: int = 0,
    ) -> None:
        self.tree, self.game, self.seen, self.faces = tree, game, seen, faces
        self.path, self.moves = path, moves
        self.is_chance = isinstance(game.pending, Roll | Draw)
        self.is_over = moves >= tree.most_moves or not (self.is_chance or isinstance(game.pending, Decision))
        self._children: dict[int, Node] = {}

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _reached, (self.tree, self.history())

    def history(self) -> list[int]:
        branches, path = [], self.path
        while path is not None:
            branch, path = path
            branches.append(branch)
        return branches[::-1]

    @cached_property
    def player(self) -> int:
        """The number of the seat that decides."""
        assert isinstance(self.game.pending, Decision)
        seat = self.game.seat(self.game.pending.who)
        if seat not in self.tree.seats:
            raise RulebrewError("A player has joined in play, and an OpenSpiel game has no seat for one.")
        return self.tree.seats.index(seat)

    @cached_property
    def branches(self) -> list[tuple[Value, int]]:
        """Each legal answer, or each card or face with its weight."""
        game, pending, most = self.game, self.game.pending, self.tree.most_actions
        if isinstance(pending, Decision):
            answers = islice(pending.answers(), most + 1)
            found = [(each, 1) for each in answers if not pending.unsettled or game.allows(each)]
        else:
            assert isinstance(pending, Roll | Draw)
            found = list(Counter(pending.cards if isinstance(pending, Draw) else pending.die.faces).items())
        if len(found) > most:
            what = f"The question `{pending.name}`" if isinstance(pending, Decision) else "A die or a deck"
            raise RulebrewError(f"{what} has more than {most:,} outcomes. Raise `most_actions`.")
        return found or [(getattr(pending, "default", None), 1)]

    @cached_property
    def payoffs(self) -> list[float]:
        over = self.game.pending
        return [float(over.payoff(seat)) if isinstance(over, Over) else 0.0 for seat in self.tree.seats]

    def child(self, branch: int) -> "Node":
        if branch in self._children:
            return self._children[branch]
        if self.is_over or not 0 <= branch < len(self.branches):
            raise RulebrewError(f"The action {branch} is not legal here.")
        child, tree = self._after(branch), self.tree
        if tree.room > 0:
            tree.room -= len(self.game.world)
            self._children[branch] = child
        return child

    def _after(self, branch: int) -> "Node":
        game, pending, value = self.game, self.game.pending, self.branches[branch][0]
        path, moves = (branch, self.path), self.moves + 1
        if isinstance(pending, Roll):
            faces = (*self.faces, value)
            if len(faces) < pending.dice:
                return Node(self.tree, game, self.seen, faces, path, moves)
            game = game.roll(faces)
        else:
            game = game.draw(value) if isinstance(pending, Draw) else game.answer(value)
        return Node(self.tree, *_settled(game, self.seen), (), path, moves)


def _settled(game: Game, seen: list[Observation]) -> tuple[Game, list[Observation]]:
    """Lets each seat see the act that led to `game`, and plays on through what can go only one way."""
    for _ in range(FORCED_ANSWERS):
        seen, pending = [each.after(game) for each in seen], game.pending
        if not is_certain(game):
            return game, seen
        assert isinstance(pending, Decision | Draw)
        game = game.draw(pending.cards[0]) if isinstance(pending, Draw) else game.answer(pending.default)
    fault = endless()
    raise InputError.at(fault.code, fault.message, game.book.rules.root.span, fault.remedy)


def _reached(tree: Tree, history: list[int]) -> Node:
    node = tree.root
    for branch in history:
        node = node.child(branch)
    return node
