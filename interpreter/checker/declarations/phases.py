"""Phases and endings. Both become ordinary rules, so the machine knows neither."""

import re
from collections.abc import Callable
from functools import partial
from graphlib import CycleError, TopologicalSorter

from interpreter import ir
from interpreter.checker.context import Binding, Context, Lazy, Phase, Scope, Typed
from interpreter.checker.conversions import fitted
from interpreter.checker.declarations.runs import ENDING, Run
from interpreter.checker.expressions import checks
from interpreter.checker.hints import key_combinations, repeated_turns
from interpreter.checker.steps.offers import actors_of
from interpreter.checker.steps.secrets import note_secrets
from interpreter.checker.type_names import read_kind
from interpreter.ir.nodes import Steps
from interpreter.ir.rules import FIRST_PHASE
from interpreter.runtime import endings, limits, operations, timing, turn_order, world
from interpreter.runtime.trace import Reached
from interpreter.runtime.types import NUMBER, THING, TRUTH, UNKNOWN, ListOf
from interpreter.source.diagnostics import rewriting
from interpreter.source.nodes import Node, Scalar
from interpreter.syntax.parser import check_name


def declare_phases(context: Context) -> None:
    rules, span = context.rules, context.root.span
    check_all = context.new_rule("the endings", span, [], pure=True)
    rules.endings_rule = check_all.key
    for name, node in context.root.pairs_of("endings"):
        check_name(name, context.report, in_expressions=False)
        rule = context.endings[name.text] = context.new_rule(f"endings.{name.text}", name.span, [], pure=True)
        context.unfinished.append(partial(_check_ending, context, name, node, rule, check_all))
    for name, node in context.root.pairs_of("phases"):
        _declare_phase(context, name, node)
    _report_nesting(context)
    if first := context.phases.get(FIRST_PHASE):
        rule = context.new_rule(first.run.title, first.name.span, [], resumable=True)
        rule.body = [ir.Do(ir.Call(first.whole, (ir.slot(world.HOST), ir.NONE, ir.NO), rule.span))]
        rules.game_rule = rule.key
        context.used.add(rule.title)


def _report_nesting(context: Context) -> None:
    """Reports a phase that holds itself, unless a `when` or an `until` can stop the nesting."""
    inner = {
        name: phase.node.texts_of("phases")
        for name, phase in context.phases.items()
        if not any(phase.node.get(key) for key in ("when", "until"))
    }
    try:
        TopologicalSorter(inner).prepare()
    except CycleError as cycle:
        held, holder = cycle.args[1][:2]
        listed = context.phases[holder].node.scalars_of("phases")
        span = next(each.span for each in listed if each.text == held)
        remedy = "Take it out of this list. To play a phase again and again, give it `repeat: forever`."
        context.report.error("circular", f"The phase `{held}` would lie inside itself.", span, remedy)


def _check_ending(context: Context, name: Scalar, node: Node, rule: ir.Rule, check_all: ir.Rule) -> None:
    scope, written = context.scope(rule.title, pure="an ending"), node.get("winners")
    winners = actors_of(scope, written)[0] if written else ir.Const(())
    point = context.point("ending", name.text, rule.title, name.span)
    finish = ir.Apply(endings.finish, (ir.Const(name.text), winners), name.span, "blocks")
    if scores := node.get("scores"):
        lowest = ir.Const(node.text_of("best").lower() == "lowest")
        values = (ir.Const(name.text), winners if written else ir.NONE, _scores(scope, scores), lowest)
        finish = ir.Apply(endings.finish_with_scores, values, scores.span, "blocks")
    elif best := node.get("best"):
        remedy = "Add each player's score, as in `scores: player.points`."
        context.report.error("missing-key", "`best` needs `scores` beside it.", best.span, remedy)
    rule.body = [ir.note(Reached, ir.Const(point)), ir.Do(finish)]
    if node.get("when"):
        context.used.add(rule.title)
        check_all.body.append(
            ir.If(checks.expect(scope, node.get("when"), TRUTH), [ir.Do(ir.Call(rule, (), name.span))])
        )


def _scores(scope: Scope, node: Node) -> ir.Expr:
    """Each player, paired with the score."""
    context, player = scope.context, ir.Var("player")
    inner = context.scope(scope.path, {"player": Binding(player, context.kinds["player"])}, pure="an ending")
    everyone = ir.Apply(endings.all_players, (ir.Const(context.rules.game_master),), node.span, "world")
    pair = ir.Items((player, checks.expect(inner, node, NUMBER)))
    return ir.Gather(pair, (ir.Clause(player, everyone),), node.span)


def _declare_phase(context: Context, name: Scalar, node: Node) -> None:
    check_name(name, context.report, in_expressions=False)
    path, outer, listed = f"phases.{name.text}", ir.Var("actor"), node.get("for_each")
    run = context.new_rule(path, name.span, [ir.Var("actor"), ir.Var(), ir.Var()])
    whole = context.new_rule(path, name.span, [outer, ir.Var(), ir.Var()])
    key_combinations.check_phase(context.report, node)
    stated = (read_kind(context, node.get("by")) or UNKNOWN) if node.get("by") else None

    def order() -> Typed:
        if listed is None:
            return Typed(ir.NONE, THING)
        if isinstance(listed, Scalar) and (named := re.fullmatch(r"\w+ in (.+)", listed.text)):
            message = "A phase's `for_each` takes only the list. Each item in turn is the `actor`."
            context.report.error(
                "wrong-type", message, listed.span, rewriting("Write `for_each: {}`.", named[1])
            )
            return Typed(ir.NONE, UNKNOWN)
        scope = context.scope(path, {"actor": Binding(outer, THING)}, pure="an order of turns")
        found = fitted(context, checks.check(scope, listed), ListOf(stated or THING), listed.span)
        return Typed(found.expr, found.type.item if isinstance(found.type, ListOf) else UNKNOWN)

    ordered: Lazy[Typed] = context.later(name, order, Typed(ir.NONE, UNKNOWN))
    phase = Phase(name, node, run, whole if listed or stated else run, lambda: stated or ordered().type)
    context.phases[name.text] = phase

    def check() -> None:
        if listed is not None:
            if not node.get("keep_repeats"):
                # Last of all, since it reads the rules that fill the list.
                warn = partial(repeated_turns.warn_of_repeats, context, node, listed, ordered().expr)
                context.unfinished.append(warn)
            whole.body = _for_each(phase, ordered().expr)
        else:
            actor = fitted(context, Typed(outer, THING), phase.actor_type(), name.span).expr
            whole.body = [ir.Do(ir.Call(run, (actor, *whole.parameters[1:]), name.span))]
        checked = Run(context, phase)
        checked.check()
        if listed is not None and checked.offer is not None:
            note_secrets(context)
            whole.body = _all_at_once(checked, checked.offer, ordered().expr)

    context.unfinished.append(check)


def _for_each(phase: Phase, order: ir.Expr) -> Steps:
    """One round of the phase: a run for each actor."""
    rota, turn, actor, was_ending, span = ir.Var(), ir.Var(), ir.Var(), ir.Var(), phase.name.span
    keeps_repeats = ir.Const(phase.node.flag("keep_repeats"))
    choice = ir.Set(turn, ir.Apply(turn_order.next_turn, (order, rota, keeps_repeats), span))
    body: Steps = [
        *([choice] if isinstance(order, ir.Const | ir.Slot) else _free_of_charge(choice)),
        ir.Set(actor, ir.Op("item", (turn, ir.Const(0)))),
        ir.break_if(ir.Op("is", (actor, ir.NONE))),
        ir.Set(rota, ir.Op("item", (turn, ir.Const(1)))),
        ir.Do(ir.Call(phase.run, (actor, actor, ir.YES), span)),
        ir.break_if(ir.Op("!=", (ENDING, was_ending))),
    ]
    return [
        _tell_timers(phase, timing.begin_round),
        ir.Set(rota, ir.Const(turn_order.Rota())),
        ir.Set(was_ending, ENDING),
        ir.Loop(body, span),
        _tell_timers(phase, timing.end_round),
    ]


def _all_at_once(run: Run, offer: ir.Delegate, order: ir.Expr) -> Steps:
    """One round of a simultaneous phase: the sealed choices, a run for each actor, then the endings."""
    phase, rules, span = run.phase, run.context.rules, run.span
    actors, actor, was_ending, earlier = ir.Var(), ir.Var(), ir.Var(), ir.Var()
    menu, _, offered_to, *_ = offer.arguments
    listed = ir.Clause(run.actor, ir.Apply(operations.unique, (order,), span), run.takes_part)
    choosers = ir.Gather(ir.Items((run.actor, offered_to)), (ir.Clause(run.actor, actors),), span)
    sealed = ir.Const(world.SEALED)
    return [
        _tell_timers(phase, timing.begin_round),
        ir.Set(was_ending, ENDING),
        ir.Set(actors, ir.Gather(run.actor, (listed,), span)),
        ir.Set(earlier, ir.Slot(sealed)),
        ir.Store(sealed, ir.Const(())),
        ir.Do(ir.Delegate(ir.Const("seal_all"), (menu, choosers), span)),
        ir.Each(
            actor,
            actors,
            [
                ir.If(
                    ir.Op("==", (ENDING, was_ending)),
                    [ir.Do(ir.Call(phase.run, (actor, actor, ir.YES), span))],
                )
            ],
            span,
        ),
        ir.Store(sealed, earlier),
        _tell_timers(phase, timing.end_round),
        ir.Do(ir.Call(rules.by_key[rules.endings_rule], (), span)),
    ]


def _tell_timers(phase: Phase, event: Callable[..., None]) -> ir.Stmt:
    call = ir.Apply(event, (ir.Const(phase.name.text),), phase.name.span, "world")
    return ir.If(ir.slot(world.EXPIRING), [ir.Do(call)])


def _free_of_charge(step: ir.Stmt) -> Steps:
    """The order is worked out before every run, which would use up the step budget in a large crowd."""
    meter, earlier = ir.slot(limits.METER), ir.Var()
    refund = ir.Do(ir.Apply(limits.refund, (earlier,), None, "world"))
    return [ir.Set(earlier, meter), step, ir.If(ir.Op("is not", (meter, earlier)), [refund])]
