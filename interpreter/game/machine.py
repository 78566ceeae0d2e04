"""Runs compiled rules until they wait, and turns their failures into located errors."""

from interpreter.compiler.program import Program
from interpreter.game.faults import locate
from interpreter.game.legality import Legality
from interpreter.game.menus import Menus
from interpreter.game.moves import Moves
from interpreter.ir.rules import Rules
from interpreter.runtime.endings import GameOver
from interpreter.runtime.limits import Fault
from interpreter.runtime.values import Thing, Value
from interpreter.runtime.waits import IDLE, Bounce, Decision, Frames, Pending
from interpreter.runtime.world import BROUGHT, World, seat_of
from interpreter.source.diagnostics import InputError

# The checker rules out every mistake of type but one: a value that turns out to be nothing.
FAILURES = (Fault, TypeError, AttributeError, RecursionError)


class Machine:
    """Runs rules on a world, changing it in place. Use `Game` unless copying the world is too slow."""

    def __init__(self, rules: Rules, traced: bool) -> None:
        self.traced = traced
        # What `run_through` has compiled for the same rules.
        self.run_throughs: Value = None
        self.program = Program(rules, traced)
        self.blocks = self.program.blocks
        legality = Legality(self.blocks)
        moves = Moves(self.blocks, rules.endings_rule, legality)
        self.menus = Menus(legality)
        self.program.install({"offer": self.menus.offer, "call": self._call, **moves.as_blocks()})
        # These never wait, and are for `evaluate`.
        self.program.install({"verdict": legality.verdict, "piece": moves.piece_verdict, "seat": self._seat})
        if rules.secrets:
            from interpreter.game.sealing import SealedChoices

            self.program.install(SealedChoices(rules, self.blocks, legality).as_blocks())

    def resume(self, world: World, frames: Frames, value: Value) -> tuple[Frames, Pending]:
        """Hands over a legal answer, a settled roll or a card. The caller refills the step budget."""
        blocks = self.blocks
        try:
            while frames is not None:
                name, saved, callers = frames
                frames, value, waiting = blocks[name](world, callers, value, *saved)
                if waiting:
                    if world[BROUGHT] is not None and isinstance(value, Decision):
                        world[BROUGHT] = None
                    return frames, value
        except GameOver as stop:
            return None, stop.over
        except FAILURES as failure:
            raise InputError([locate(failure, self.program, frames)]) from None
        return None, IDLE

    def _call(self, world: World, frames: Frames, unused: Value, rule: str, *values: Value) -> Bounce:
        bounce: Bounce = self.blocks[rule](world, frames, *values)
        return bounce

    def evaluate(self, world: World, rule: str, *values: Value) -> Value:
        """The result of a rule that never waits."""
        try:
            return self.blocks[rule](world, *values)
        except FAILURES as failure:
            raise InputError([locate(failure, self.program, None)]) from None

    def _seat(self, world: World, thing: Thing) -> Thing:
        return seat_of(world, self.blocks, thing)
