"""Carries a move out: asks for the action's pieces one by one, runs its steps, and returns to the offer."""

from collections.abc import Callable, Iterable

from interpreter.game.legality import Legality
from interpreter.game.refusals import NO_OPTIONS, Refusal, refuse
from interpreter.runtime.questions import Unmet, with_default
from interpreter.runtime.tallies import count_action
from interpreter.runtime.templates import plain_template
from interpreter.runtime.values import Phrase, Thing, Value, Values, Word
from interpreter.runtime.waits import (
    FREE_TEXT,
    ONE,
    Action,
    Bounce,
    Decision,
    Frames,
    Menu,
    Move,
    Over,
    Pending,
)
from interpreter.runtime.world import HELD, HOST, TAKEN, TRACE, Blocks, World


class Moves:
    """Its blocks are called like those of compiled rules. `endings` is the rule that checks them."""

    def __init__(self, blocks: Blocks, endings: str, legality: Legality) -> None:
        self.blocks, self.endings, self.legality = blocks, endings, legality

    def as_blocks(self) -> dict[str, Callable[..., Bounce]]:
        steps = (self.take, self.chosen, self.acted, self.again, self.go_back, self.out_of_phases)
        return {step.__name__: step for step in steps}

    def take(self, world: World, frames: Frames, move: Value, menu: Menu | None, context: Values) -> Bounce:
        """Goes on with the answer to an offer. `menu` is None for an action that was not on offer."""
        if type(move) is not Move:
            return frames, False, False
        action, actor, source = move
        if world[TAKEN] is not None:
            count_action(world, action.path)
        if action.free:
            frames = ("again", (), frames)
        frames = ("acted", (menu is None or not menu.window,), frames)
        if menu is not None and context:
            return self._next_piece(
                world, frames, move, (actor, source, *context_for(action, menu, context)), 0, False
            )
        if action.always_possible:
            bounce: Bounce = self.blocks[action.body](world, frames, actor, source)
            return bounce
        return self._next_piece(world, frames, move, (actor, source), 0, menu is None)

    def chosen(
        self,
        world: World,
        frames: Frames,
        answer: Value,
        move: Move,
        values: Values,
        level: int,
        verify: bool,
    ) -> Bounce:
        """Goes on with the answer to a piece. `verify` says that it is not yet known to be legal."""
        if level == len(move[0].pieces) and not verify and world[TRACE] is None:
            bounce: Bounce = self.blocks[move[0].body](world, frames, *values, answer)
            return bounce
        return self._next_piece(world, frames, move, (*values, answer), level, verify)

    def _next_piece(
        self, world: World, frames: Frames, move: Move, values: Values, level: int, verify: bool
    ) -> Bounce:
        """Asks for the next piece, or runs the steps. Traced games check every answer, for the trace."""
        action, trace = move[0], world[TRACE]
        if (verify or trace is not None) and (check := action.checks[level]) is not None:
            unmet: Unmet | None = self.blocks[check](world, *values)
            if unmet is not None:
                reason = unmet.reason or Phrase(plain_template(f"`{unmet.need.name}` is not met"), ())
                raise Refusal(unmet.need.name, reason, world, unmet.need)
        if level == len(action.pieces):
            bounce: Bounce = self.blocks[action.body](world, frames, *values)
            return bounce
        piece = action.pieces[level]
        asked: Decision = self.blocks[piece.rule](world, *values)
        if not asked.has_an_answer:
            raise refuse(piece.name, NO_OPTIONS, world, Word(piece.name))
        if asked.shape is FREE_TEXT:
            verify = True
        elif piece.matters and (level + 1 < action.sure_from or action.checks[level + 1]):
            world[TRACE] = None if trace is None else []
            legal, settled = self.legality.legal_answers(world, action, values, level, asked)
            world[TRACE] = trace
            if not settled:
                asked = _unsettled(asked, legal)
            elif legal:
                asked = _narrowed(asked, legal)
            # With no legal answer the question stands as it is, and whatever is answered meets its refusal.
            verify = not (legal and settled)
        return ("chosen", (move, values, level + 1, verify), frames), asked.as_piece(move), True

    def piece_verdict(self, world: World, frames: Frames, answer: Value) -> bool | None:
        """Whether the action can be completed with this answer to the piece that `frames` wait for."""
        assert frames is not None
        _, (move, values, level, _), _ = frames
        return self.legality.verdict(world, move.action, (*values, answer), level)

    def acted(self, world: World, frames: Frames, result: Value, may_end: bool) -> Bounce:
        """Follows an action's steps. Endings are checked after a phase's action, not a window's."""
        if may_end:
            self.blocks[self.endings](world)
        return frames, True, False

    def again(self, world: World, frames: Frames, result: Value) -> Bounce:
        """After a free action, the same offer is made anew."""
        return frames, None, False

    def go_back(self, world: World, frames: Frames, result: Value, pending: Pending) -> Bounce:
        """Returns from an interruption. An offer may have gone stale, so it is made anew."""
        if type(pending) is Decision and pending.menu is not None and frames is not None:
            if pending.is_turn:
                self.blocks[self.endings](world)
            return frames[2], None, False
        if type(pending) is Decision and pending.move is not None and has_left(world, pending.move):
            # The frames are those of the question and of `acted`; nothing has been paid or done yet.
            assert frames is not None and frames[2] is not None
            self.blocks[self.endings](world)
            return frames[2][2], None, False
        return frames, pending, True

    def out_of_phases(self, world: World, frames: Frames, result: Value) -> Bounce:
        """Ends the game when the phase `game` is over."""
        self.blocks[self.endings](world)
        return None, Over(None), True


def moves_named(world: World, actions: Iterable[Action], actor: Thing, name: str) -> list[Move]:
    """The actor's moves among the actions of that name, whether or not their needs are met."""
    return [
        Move(action, actor, source)
        for action in actions
        if action.name == name and action.by in world[actor].kind.lineage
        for source in ([None] if action.entry is None else sources(world, action, actor))
    ]


def has_left(world: World, move: Move) -> bool:
    """Whether the actor, or the copy that carries the action, is removed. The game master's seat stays."""
    if move.action.anytime and move.actor == world[HOST]:
        return False
    return any(world[each].removed for each in (move.actor, move.source) if each is not None)


def sources(world: World, action: Action, actor: Thing) -> list[Thing]:
    """The copies through which the actor has an entry's action."""
    entry = action.entry
    found = [actor] if world[actor].entry == entry else []
    for each in world[actor + HELD]:
        if world[each].entry == entry:
            found.append(each)
    return found


def context_for(action: Action, menu: Menu, context: Values) -> Values:
    """Of the values that a window hands over, those that the action takes."""
    if action.context == menu.context:
        return context
    return tuple([context[menu.context.index(name)] for name in action.context])


def _narrowed(asked: Decision, legal: Values) -> Decision:
    if asked.shape != ONE:
        return with_default(asked._replace(allowed=legal))
    default = asked.default if asked.default in legal else legal[0]
    return Decision(asked.name, asked.who, ONE, legal, default, 0, 0, 0, asked.prompt, asked.options)


def _unsettled(asked: Decision, known: Values) -> Decision:
    """Any answer may be tried. The default is one that is known to be legal, if there is one."""
    default = asked.default
    if known and default not in known:
        default = known[0] if asked.shape == ONE else min(known, key=len)
    return asked._replace(default=default, allowed=known or None, unsettled=True)
