"""Puts checked steps and expressions into other forms that mean the same."""

from interpreter import ir
from interpreter.compiler.run_through.assumptions import Assumptions
from interpreter.compiler.run_through.survey import parts_of
from interpreter.runtime import late_binding, questions, turn_order, world
from interpreter.runtime.types import Kind
from interpreter.runtime.values import Thing
from interpreter.runtime.world import PLAYERS, World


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


class Search(ir.Clause):
    """Goes through some things for those of an entry or a kind, which never change. It costs no steps."""

    __slots__ = ()


def search_of(part: ir.Expr, thing: ir.Var, start: World) -> Search | None:
    """The search that a call of the runtime stands for, if what it looks for is known beforehand."""
    match part:
        case ir.Apply(late_binding.copies, (ir.Const(Thing() as what),)):
            among = ir.slot(start[what].kind.slot)
        case ir.Apply(late_binding.held_copies, (ir.Var() as holder, ir.Const(Thing() as what))):
            among = ir.Cond(ir.Op("is", (holder, ir.NONE)), ir.Const(()), _held_by(holder))
        case ir.Apply(world.held | world.has, (owner, ir.Const(Kind() as kind))):
            return Search(
                thing, _held_by(owner), ir.Apply(world.is_a, (thing, ir.Const(kind)), None, "world")
            )
        case ir.Apply(world.held | world.has, (owner, ir.Const(Thing() as what))) if (
            start[what].entry == what
        ):
            among = _held_by(owner)
        case _:
            return None
    entry = ir.Apply(late_binding.entry_of, (thing,), None, "world")
    return Search(thing, among, ir.Op("==", (entry, ir.Const(what))))


def with_search(clause: ir.Clause, start: World) -> ir.Clause:
    """A comprehension's clause with any search in its source written out."""
    search = search_of(clause.source, clause.var, start)
    if search is None or search.condition is None:
        return clause
    return ir.Clause(clause.var, search.source, ir.Logic("and", search.condition, clause.condition or ir.YES))


def _held_by(holder: ir.Expr) -> ir.Expr:
    return ir.Slot(ir.address(holder, world.HELD))


def has_only_options(question: ir.Rule) -> bool:
    """Whether a piece is a choice of one, in which nothing but the options has to be worked out."""
    match question.body:
        case [ir.Return(ir.Apply(questions.one_of, (_, ir.Var() | ir.Const(), _, ir.Const(), _)))]:
            return True
    return False


def as_test(test: ir.Expr) -> ir.Expr:
    """A test of which only yes or no matters, without the parts that are known."""
    match test:
        case ir.Op("not", (inner,)):
            match inner := as_test(inner):
                case ir.Const(value):
                    return ir.Const(not value)
                case ir.Op("not", (twice,)):
                    return twice
            return ir.negation(inner)
        case ir.Logic(word, left, right):
            left, right, neutral = as_test(left), as_test(right), word == "and"
            if type(left) is ir.Const:
                return right if bool(left.value) == neutral else left
            if type(right) is ir.Const and bool(right.value) == neutral:
                return left
            return right if type(right) is ir.Const and type(left) is ir.Var else ir.Logic(word, left, right)
    return test
