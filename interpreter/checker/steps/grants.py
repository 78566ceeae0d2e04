"""An action granted out of turn: what an `offer` step changes about its actor for as long as it lasts."""

from interpreter import ir
from interpreter.checker.context import Scope, Typed
from interpreter.checker.conversions import fitted
from interpreter.checker.expressions import access, checks
from interpreter.checker.steps.assignments import stored
from interpreter.ir.nodes import Steps
from interpreter.runtime import world
from interpreter.runtime.types import THING, UNKNOWN, Kind, ListOf, fits, wording
from interpreter.source.diagnostics import suggest
from interpreter.source.nodes import Mapping, Node, Scalar


def for_window(scope: Scope, step: Mapping, usual: ir.Expr) -> tuple[ir.Expr, Steps, Steps]:
    """Checks `with` and `holding`. Gives the actor, the steps before the window and those that undo them."""
    actor = _actor(scope, step, usual)
    who = ir.Var()
    # Every value is worked out before the first field changes.
    prepare: Steps = [ir.Set(who, actor.expr)]
    change: Steps = []
    undo: Steps = []
    for key, node in step.pairs_of("with") if isinstance(actor.type, Kind) else ():
        assert isinstance(actor.type, Kind)
        if place := _field(scope, who, actor.type, key):
            address, earlier, new = place.settled(prepare), ir.Var(), ir.Var()
            prepare += [ir.Set(new, checks.expect(scope, node, place.type))]
            change += [ir.Set(earlier, ir.Slot(address)), *stored(scope, place, address, new, node.span)]
            undo += stored(scope, place, address, earlier, key.span)
    if holding := step.get("holding"):
        entries, copies = ir.kept(_entries(scope, holding), prepare), ir.Var()
        change.append(ir.Set(copies, ir.Apply(world.lend_copies, (entries, who), holding.span, "blocks")))
        undo.insert(0, ir.Do(ir.Apply(world.remove_all, (copies,), holding.span, "world")))
    return who, prepare + change, undo


def _actor(scope: Scope, step: Mapping, usual: ir.Expr) -> Typed:
    to = step.get("to")
    if to is None:
        named = scope.names.get("actor")
        return Typed(
            usual, named.type if named and fits(named.type, THING) else scope.context.kinds["player"]
        )
    found = checks.check(scope.inner(pure="an offer"), to)
    if isinstance(found.type, ListOf):
        message = "An offer that has `with` or `holding` goes to one thing, but this is a list."
        scope.report.error("wrong-type", message, to.span, "Make one offer to each, under `for_each`.")
        return Typed(ir.NONE, UNKNOWN)
    return fitted(scope.context, found, THING, to.span)


def _field(scope: Scope, who: ir.Expr, kind: Kind, key: Scalar) -> access.Place | None:
    access.note_field(scope.context, kind, key.text, key.span)
    found = access.field_of(scope.context, who, kind, key.text, key.span)
    if found is None:
        message = f"{wording(kind).capitalize()} has no field `{key.text}`."
        scope.report.error("unknown-name", message, key.span, suggest(key.text, list(kind.fields)))
    elif isinstance(found, access.Place) and not any(field.two_way for field in found.fields):
        return found
    elif found.type is not UNKNOWN:
        message = f"`{key.text}` cannot be given another value for a while."
        remedy = "Name a plain field, or let an entry under `holding` carry a modifier."
        scope.report.error("cannot-change", message, key.span, remedy)
    return None


def _entries(scope: Scope, node: Node) -> ir.Expr:
    found = checks.check(scope, node)
    if isinstance(found.type, ListOf):
        return fitted(scope.context, found, ListOf(THING), node.span).expr
    return ir.Items((fitted(scope.context, found, THING, node.span).expr,))
