"""Puts checked steps into other forms that mean the same."""

from interpreter import ir
from interpreter.compiler.run_through.assumptions import Assumptions
from interpreter.compiler.run_through.survey import parts_of
from interpreter.runtime import turn_order
from interpreter.runtime.world import PLAYERS


def without_returns(steps: ir.Steps, result: ir.Var) -> ir.Expr | None:
    """A rule's steps as an expression, which may set `result`. None if it returns from within a loop."""
    if not _returns(steps):
        return ir.Then(steps, ir.NONE)
    if isinstance(last := steps[-1], ir.Return) and not _returns(steps[:-1]):
        return ir.Then(steps[:-1], last.value)
    branches = _with_result([*steps, ir.Return(ir.NONE)], result)
    return None if branches is None else ir.Then(branches, result)


def _with_result(steps: ir.Steps, result: ir.Var) -> ir.Steps | None:
    """What follows a branch that returns moves into the other branch."""
    for at, step in enumerate(steps):
        if isinstance(step, ir.Return):
            return [*steps[:at], ir.Set(result, step.value)]
        if _returns([step]):
            if not isinstance(step, ir.If) or not (_ends(step.then) or _ends(step.otherwise)):
                return None
            then, otherwise = (
                _with_result([*each, *steps[at + 1 :]], result) for each in (step.then, step.otherwise)
            )
            if then is None or otherwise is None:
                return None
            return [*steps[:at], ir.If(step.test, then, otherwise)]
    return steps


def _returns(steps: ir.Steps) -> bool:
    return any(isinstance(part, ir.Return) for part in parts_of(steps))


def _ends(steps: ir.Steps) -> bool:
    """Whether every way through the steps returns."""
    last = steps[-1] if steps else None
    return isinstance(last, ir.Return) or (
        isinstance(last, ir.If) and _ends(last.then) and _ends(last.otherwise)
    )


def for_each_turn(loop: ir.Loop, assumptions: Assumptions) -> ir.Each | None:
    """A round of a phase as a plain loop, if it is for the players and those never change."""
    match loop.body:
        case [
            ir.Set(_, ir.Apply(turn_order.next_turn, (ir.Slot(ir.Const(slot)) as order, *_))),
            ir.Set(actor),
            ir.If(_, [ir.Break()]),
            ir.Set(),
            *run,
        ] if slot == PLAYERS and slot in assumptions.fixed and loop.span:
            return ir.Each(actor, order, run, loop.span)
    return None
