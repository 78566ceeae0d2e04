"""A simultaneous phase: each actor seals an action with its pieces, and then the actions are carried out.

Sealing changes nothing but the slot `SEALED`, which no rule can read. So nobody's options depend on another's
choice, and a front end may ask its people in any order, through `sealed_choices`.
"""

from collections import ChainMap
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from interpreter.game.legality import Legality
from interpreter.game.moves import Moves, has_left
from interpreter.game.refusals import NOT_AN_OPTION, NOT_OFFERED_NOW
from interpreter.ir.rules import Rules
from interpreter.runtime.audiences import lift_veil, lower_veil
from interpreter.runtime.tallies import count_action
from interpreter.runtime.trace import Said
from interpreter.runtime.values import Phrase, Thing, Value, Values, Word
from interpreter.runtime.waits import Action, Bounce, Frames, Menu, Move
from interpreter.runtime.world import PHASES, RUN, SEALED, TAKEN, TRACE, Blocks, World, seat_of

# An actor, and those whose actions are offered to it.
Chooser = tuple[Thing, tuple[Thing, ...]]


class Sealed(NamedTuple):
    """One actor's choice. `move` is None if it passed, or had nothing to choose."""

    actor: Thing
    phase: str
    offered_to: tuple[Thing, ...]
    menu: Menu
    move: Move | None = None
    pieces: Values = ()


class _PieceQuestions(Moves):
    """Asks for an action's pieces as usual. Its `blocks` hand them back in place of running the steps."""

    def _next_piece(
        self, world: World, frames: Frames, move: Move, values: Values, level: int, verify: bool
    ) -> Bounce:
        frames, value, waiting = super()._next_piece(world, frames, move, values, level, verify)
        return ("seal_piece", *frames[1:]) if waiting and frames else frames, value, waiting


class SealedChoices:
    """Its blocks are called like those of compiled rules."""

    def __init__(self, rules: Rules, blocks: Blocks, legality: Legality) -> None:
        self.blocks = blocks
        bodies: dict[str, Value] = {each.body: partial(_chosen, each) for each in rules.actions}
        others: Value = blocks
        self.questions = _PieceQuestions(ChainMap(bodies, others), rules.endings_rule, legality)

    def as_blocks(self) -> dict[str, Callable[..., Bounce]]:
        steps = (self.seal_all, self.seal_move, self.seal_next, self.carry_out)
        return {step.__name__: step for step in steps} | {
            "seal_piece": self.questions.chosen,
            "seal_pieces": lambda world, frames, choice: (frames, choice, False),
        }

    def seal_all(self, world: World, frames: Frames, menu: Menu, choosers: tuple[Chooser, ...]) -> Bounce:
        """Asks the first of the choosers, as if in a run of the phase."""
        if not choosers:
            return frames, None, False
        who, actors = choosers[0]
        world[RUN], world[PHASES] = (who, 0, world[PHASES], world[RUN]), (*world[PHASES], menu.name)
        lower_veil(world, (seat_of(world, self.blocks, who),))
        frames = ("seal_next", (menu, choosers), frames)
        _, offer, waiting = self.blocks["offer"](world, frames, menu, who, actors, (), None)
        return (("seal_move", (), frames), offer, True) if waiting else (frames, False, False)

    def seal_move(self, world: World, frames: Frames, move: Value) -> Bounce:
        if type(move) is not Move:
            return frames, False, False
        return self.questions._next_piece(world, ("seal_pieces", (), frames), move, move[1:], 0, False)

    def seal_next(
        self, world: World, frames: Frames, choice: Value, menu: Menu, choosers: tuple[Chooser, ...]
    ) -> Bounce:
        """`choice` is a move with its pieces, False for none, or None if the offer must be made anew."""
        lift_veil(world)
        _, _, world[PHASES], world[RUN] = world[RUN]
        if choice is not None:
            (who, actors), choosers = choosers[0], choosers[1:]
            world[SEALED] += (Sealed(who, menu.name, actors, menu, *(choice or ())),)
        return ("call", ("seal_all", menu, choosers), frames), None, False

    def carry_out(self, world: World, frames: Frames, menu: Menu, who: Thing, *offer: Value) -> Bounce:
        """Stands in for the offer of a run. One that `play … as` began has nothing sealed, and asks."""
        sealed: tuple[Sealed, ...] = world[SEALED]
        at = next((at for at, each in enumerate(sealed) if each[:2] == (who, menu.name)), None)
        if at is None:
            offered: Bounce = self.blocks["offer"](world, frames, menu, who, *offer)
            return offered
        world[SEALED] = sealed[:at] + sealed[at + 1 :]
        move, pieces = sealed[at].move, sealed[at].pieces
        if move is None:
            return frames, False, False
        if (reason := self._obstacle(world, move, pieces)) is not None:
            if world[TRACE] is not None:
                to = (seat_of(world, self.blocks, who),)
                world[TRACE] += Said(_not_now(move), menu.span), Said(reason, menu.span, to)
                if reason == _not_now(move):
                    world[TRACE].pop()
            return frames, False, False
        if world[TAKEN] is not None:
            count_action(world, move.action.path)
        bounce: Bounce = self.blocks[move.action.body](world, ("acted", (False,), frames), *move[1:], *pieces)
        return bounce

    def _obstacle(self, world: World, move: Move, pieces: Values) -> Phrase | None:
        """Why an earlier actor's action has made this one impossible, if it has."""
        action = move.action
        if has_left(world, move):
            return _not_now(move)
        for level, check in enumerate(action.checks):
            values = (*move[1:], *pieces[:level])
            if check is not None and (unmet := self.blocks[check](world, *values)) is not None:
                return unmet.reason or _not_now(move)
            for piece in action.pieces[level : level + 1]:
                if not self.blocks[piece.rule](world, *values).well_formed(pieces[level]):
                    return Phrase(NOT_AN_OPTION, (pieces[level], Word(piece.name)))
        return None


def _chosen(
    action: Action, world: World, frames: Frames, actor: Thing, source: Thing | None, *pieces: Value
) -> Bounce:
    return frames, (Move(action, actor, source), pieces), False


def _not_now(move: Move) -> Phrase:
    return Phrase(NOT_OFFERED_NOW, (move.actor, Word(move.action.name)))
