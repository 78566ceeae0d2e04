"""Offers actions and asks for their pieces, with the same calling convention as compiled rules."""

from collections.abc import Callable, Iterable

from interpreter.game.legality import Legality, TooManyChoices, overflowed
from interpreter.game.refusals import NO_OPTIONS, Refusal, refuse
from interpreter.runtime.limits import METER, STEPS_BETWEEN_DECISIONS, Fault
from interpreter.runtime.questions import Unmet, with_default
from interpreter.runtime.templates import plain_template
from interpreter.runtime.values import Phrase, Thing, Value, Values, Word
from interpreter.runtime.waits import (
    ACTION,
    DONE,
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
from interpreter.runtime.world import HELD, HOST, PLAYERS, TRACE, Blocks, World

# Whether an action is to be offered, given its values and how many of its pieces are among them.
Test = Callable[[World, Action, Values, int], bool]
# Offers are the hottest code of a simulation, and this is twice as quick as a named tuple's own constructor.
_new = tuple.__new__
_MOST_REMEMBERED = 2_000
# An offer that begins after so many steps is not to blame when the budget runs out.
_LATE = STEPS_BETWEEN_DECISIONS * 9 // 10


class Menus:
    """An offer results in yes if an action was taken, no if none was, and nothing if it must be made anew."""

    def __init__(self, blocks: Blocks, endings: str) -> None:
        self.blocks = blocks
        self.endings = endings
        self.legality = Legality(blocks)
        self._possible = self.legality.possible
        self._decisions: dict[Values, Decision | None] = {}

    def as_blocks(self) -> dict[str, Callable[..., Bounce]]:
        steps = (self.offer, self.take, self.chosen, self.acted, self.again, self.go_back, self.out_of_phases)
        return {step.__name__: step for step in steps}

    def offer(
        self,
        world: World,
        frames: Frames,
        menu: Menu,
        who: Thing,
        actors: Values,
        context: Values,
        prompt: Phrase | None,
    ) -> Bounce:
        trace, meter = world[TRACE], world[METER]
        try:
            if menu.simple and trace is None and len(actors) == 1 and not world[actors[0]].removed:
                decision = self._remembered(world, menu, who, actors[0])
            else:
                decision = self._decision(world, menu, who, actors, context, prompt, self._possible)
        except (TooManyChoices, Fault) as stop:
            if not overflowed(stop) or (isinstance(stop, Fault) and meter and meter[0] > _LATE):
                raise
            world[TRACE] = trace
            decision = self._sampled_decision(world, menu, who, actors, context, prompt)
        return (("take", (menu, context), frames), decision, True) if decision else (frames, False, False)

    def _sampled_decision(
        self, world: World, menu: Menu, who: Thing, actors: Values, context: Values, prompt: Phrase | None
    ) -> Decision | None:
        """Also offers what may be impossible. If nothing else is certain, the turn can be given up."""
        doubtful: list[Move] = []

        def may_be_possible(world: World, action: Action, values: Values, level: int) -> bool:
            verdict = self.legality.verdict(world, action, values, level)
            if verdict is None:
                doubtful.append(Move(action, *values[:2]))
            return verdict is not False

        decision = self._decision(world, menu, who, actors, context, prompt, may_be_possible)
        if decision is None or not doubtful:
            return decision
        options = decision.options
        certain = tuple(each for each in options if each not in doubtful)
        if not certain:
            options, certain = (*options, DONE), (DONE,)
        default = DONE if menu.optional else certain[0]
        return decision._replace(options=options, default=default, allowed=certain, unsettled=True)

    def _remembered(self, world: World, menu: Menu, who: Thing, actor: Thing) -> Decision | None:
        """A simple menu's decision depends only on whose it is and on which actions are barred."""
        kind = world[actor].kind
        key: Values = (menu, who, actor, kind)
        for action in menu.actions:
            if (
                not action.always_possible
                and action.by in kind.lineage
                and not self._possible(world, action, (actor, None), 0)
            ):
                key += (action,)
        decision = self._decisions.get(key)
        if decision is None:
            if len(self._decisions) > _MOST_REMEMBERED:
                self._decisions.clear()
            decision = self._decisions[key] = self._decision(
                world, menu, who, (actor,), (), None, self._possible
            )
        return decision

    def _decision(
        self,
        world: World,
        menu: Menu,
        who: Thing,
        actors: Values,
        context: Values,
        prompt: Phrase | None,
        possible: Test,
    ) -> Decision | None:
        # Trying actions out is not play, so it leaves no trace.
        trace = world[TRACE]
        if trace is not None:
            world[TRACE] = []
        options: list[Value] = []
        for actor in actors:
            origin = world[actor]
            if origin.removed:
                continue
            lineage, carried = origin.kind.lineage, None
            for action in menu.actions:
                if action.by not in lineage:
                    continue
                if action.entry is None and not action.context:
                    if action.always_possible or possible(world, action, (actor, None), 0):
                        options.append(_new(Move, (action, actor, None)))
                    continue
                if carried is None:
                    carried = [world[each].entry for each in (actor, *world[actor + HELD])]
                if action.entry is None or action.entry in carried:
                    extra = _context_for(action, menu, context)
                    for source in (None,) if action.entry is None else sources(world, action, actor):
                        if possible(world, action, (actor, source, *extra), 0):
                            options.append(Move(action, actor, source))
                            break
        world[TRACE] = trace
        if not options and not menu.window and actors == (who,):
            _check_fit(world, menu, who)
        if menu.optional:
            options.append(DONE)
        elif not options:
            return None
        default = DONE if menu.optional else options[0]
        return _new(Decision, (
            menu.name, who, ACTION, tuple(options), default, 0, 0, 0, prompt, None, None, None, menu, actors,
            False,
        ))  # fmt: skip

    def take(self, world: World, frames: Frames, move: Value, menu: Menu | None, context: Values) -> Bounce:
        if type(move) is not Move:
            return frames, False, False
        action, actor, source = move
        if action.free:
            frames = ("again", (), frames)
        frames = ("acted", (menu is None or not menu.window,), frames)
        if menu is not None and context:
            return self._next_piece(
                world, frames, move, (actor, source, *_context_for(action, menu, context)), 0, False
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
        if level == len(move[0].pieces) and not verify and world[TRACE] is None:
            bounce: Bounce = self.blocks[move[0].body](world, frames, *values, answer)
            return bounce
        return self._next_piece(world, frames, move, (*values, answer), level, verify)

    def _next_piece(
        self, world: World, frames: Frames, move: Move, values: Values, level: int, verify: bool
    ) -> Bounce:
        """An answer from among the options is known to pass, so only traced games check it again."""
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
        if not (asked.options if piece.options else asked.well_formed(asked.default)):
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
        self.blocks[self.endings](world)
        return None, Over(None), True


def moves_named(world: World, actions: Iterable[Action], actor: Thing, name: str) -> list[Move]:
    """Whether or not their needs are met."""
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
    return [each for each in (actor, *world[actor + HELD]) if world[each].entry == action.entry]


def _check_fit(world: World, menu: Menu, who: Thing) -> None:
    """A phase that offers its figures' actions to a player would end in silence every time."""
    kind = world[who].kind
    if kind.slot == PLAYERS and menu.actions and not any(each.by in kind.lineage for each in menu.actions):
        message = (
            f"This phase's actions are taken by things of the kind `{menu.actions[0].by}`, but its "
            "actor is a player."
        )
        raise Fault(
            "wrong-kind", message, "Give the phase a `for_each` or an `offer_to` that lists them.", menu.span
        )


def _context_for(action: Action, menu: Menu, context: Values) -> Values:
    return tuple(context[menu.context.index(name)] for name in action.context)


def _narrowed(asked: Decision, legal: Values) -> Decision:
    if asked.shape != ONE:
        return with_default(asked._replace(allowed=legal))
    default = asked.default if asked.default in legal else legal[0]
    return Decision(asked.name, asked.who, ONE, legal, default, 0, 0, 0, asked.prompt, asked.options)


def _unsettled(asked: Decision, known: Values) -> Decision:
    """Any answer may be tried. The default is one that is known to be legal, if there is one."""
    default = known[0] if known and asked.default not in known else asked.default
    return asked._replace(default=default, allowed=known or None, unsettled=True)
