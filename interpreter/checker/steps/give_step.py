"""The `give` step."""

import re

from interpreter import ir
from interpreter.checker.context import Scope
from interpreter.checker.conversions import fitted
from interpreter.checker.expressions import bounded, checks, creation
from interpreter.checker.steps.moments import read_moment
from interpreter.ir.nodes import Steps
from interpreter.runtime import timing, world
from interpreter.runtime.types import NUMBER, THING, Kind
from interpreter.source.diagnostics import Edit, editing
from interpreter.source.nodes import Mapping, Scalar
from interpreter.source.scalar_edits import as_scalar


def give(scope: Scope, step: Mapping) -> Steps:
    context, written, span = scope.context, step.values["give"], step.keys["give"].span
    scope.needs_freedom("changes the game", span)
    if amount := re.fullmatch(r"([0-9]+) (\w+)", step.text_of("give")):
        receiver = step.text_of("to", "actor")
        change = f"{receiver}.{amount[2]} += {amount[1]}"
        advice = f"For a field, write `{change}`. For several things, use `repeat`."
        remedy = editing(advice, Edit(step.span, as_scalar(change, in_brackets=True)))
        scope.report.error("bad-step", "`give` hands over one thing, not an amount.", written.span, remedy)
        return []
    what = fitted(context, checks.check(scope, written, THING), THING, written.span)
    source, thing, holder = ir.Var(), ir.Var(), ir.Var()
    lineage = what.type.lineage if isinstance(what.type, Kind) else ()
    held_by = next((context.held_by[kind] for kind in lineage if kind in context.held_by), THING)
    steps: Steps = [
        ir.Set(source, what.expr),
        ir.Set(holder, checks.expect(scope, step.get("to"), held_by)),
    ]
    stores: Steps = []
    if step.get("rating"):
        rating = ir.Var()
        steps.append(ir.Set(rating, checks.expect(scope, step.get("rating"), NUMBER)))
        stores.append(ir.Store(ir.address(thing, world.RATING), rating))
    for key, node in step.pairs_of("with") if isinstance(what.type, Kind) else ():
        assert isinstance(what.type, Kind)
        wanted, store = creation.setter(context, thing, what.type, key.text, key.span)
        value = ir.Var()
        first = checks.expect(scope, node, wanted)
        steps.append(ir.Set(value, bounded.first_value(context, what.type, key.text, first, node.span)))
        stores.append(store(value))
    steps += [ir.Set(thing, ir.Apply(world.giveable, (source,), written.span, "world")), *stores]
    steps.append(ir.Do(ir.Apply(world.hand_over, (thing, holder), span, "blocks")))
    until = step.get("until")
    if isinstance(until, Scalar) and (moment := read_moment(context, until)):
        who: ir.Expr = holder if moment.theirs else ir.NONE
        if moment.whose:
            who = fitted(
                context, checks.ExpressionReader(scope, until).read(*moment.whose), THING, until.span
            ).expr
        timer = (thing, ir.Const(moment.edge), ir.Const(moment.phase), who, ir.Const(moment.skips_current))
        steps.append(ir.Do(ir.Apply(timing.set_timer, timer, span, "world")))
    return steps
