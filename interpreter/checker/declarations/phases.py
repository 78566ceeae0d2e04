"""Phases and endings. Both become ordinary rules, so the machine knows neither."""

import re
from functools import partial
from graphlib import CycleError, TopologicalSorter

from interpreter import ir
from interpreter.checker.context import Binding, Context, Hookable, Hooked, Lazy, Phase, Scope, Typed
from interpreter.checker.expressions import checks
from interpreter.checker.hints import key_combinations
from interpreter.checker.steps.blocks import countdown, steps_rule
from interpreter.checker.steps.give_step import read_moment
from interpreter.checker.steps.offers import actions_named, actors_of, make_offer
from interpreter.checker.type_names import fitted, read_kind
from interpreter.ir.nodes import Steps
from interpreter.ir.rules import FIRST_PHASE
from interpreter.runtime import endings, setup, timing, world
from interpreter.runtime.trace import Entered, Left, Reached
from interpreter.runtime.types import NO_RESULT, THING, TRUTH, UNKNOWN, Kind, ListOf, Type, fits
from interpreter.source.nodes import Node, Scalar
from interpreter.syntax.parser import check_name

_ENDING = ir.slot(world.ENDING)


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
        rule.body = [ir.Do(ir.Call(first.whole, (ir.slot(world.HOST),), rule.span))]
        rules.game_rule = rule.key
        context.used.add(rule.title)


def _report_nesting(context: Context) -> None:
    """A phase may hold itself only if something can keep the next run from starting."""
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
    rule.body = [ir.note(Reached, ir.Const(point)), ir.Do(finish)]
    if node.get("when"):
        context.used.add(rule.title)
        check_all.body.append(
            ir.If(checks.expect(scope, node.get("when"), TRUTH), [ir.Do(ir.Call(rule, (), name.span))])
        )


def _declare_phase(context: Context, name: Scalar, node: Node) -> None:
    check_name(name, context.report, in_expressions=False)
    path, outer, listed = f"phases.{name.text}", ir.Var("actor"), node.get("for_each")
    run = context.new_rule(path, name.span, [ir.Var("actor")])
    whole = context.new_rule(path, name.span, [outer])
    key_combinations.check_phase(context.report, node)
    stated = (read_kind(context, node.get("by")) or UNKNOWN) if node.get("by") else None

    def order() -> Typed:
        if listed is None:
            return Typed(ir.NONE, THING)
        if isinstance(listed, Scalar) and (named := re.fullmatch(r"\w+ in (.+)", listed.text)):
            message = "A phase's `for_each` takes only the list. Each item in turn is the `actor`."
            context.report.error("wrong-type", message, listed.span, f"Write `for_each: {named[1]}`.")
            return Typed(ir.NONE, UNKNOWN)
        scope = context.scope(path, {"actor": Binding(outer, THING)}, pure="an order of turns")
        found = fitted(context, checks.check(scope, listed), ListOf(stated or THING), listed.span)
        return Typed(found.expr, found.type.item if isinstance(found.type, ListOf) else UNKNOWN)

    ordered: Lazy[Typed] = context.later(name, order, Typed(ir.NONE, UNKNOWN))
    phase = Phase(name, node, run, whole if listed or stated else run, lambda: stated or ordered().type)
    context.phases[name.text] = phase

    def check() -> None:
        if listed is not None:
            whole.body = _for_each(phase, ordered().expr)
        else:
            actor = fitted(context, Typed(outer, THING), phase.actor_type(), name.span).expr
            whole.body = [ir.Do(ir.Call(run, (actor,), name.span))]
        _Run(context, phase).check()

    context.unfinished.append(check)


def _for_each(phase: Phase, order: ir.Expr) -> Steps:
    rota, turn, actor, was_ending, span = ir.Var(), ir.Var(), ir.Var(), ir.Var(), phase.name.span
    body: Steps = [
        ir.Set(turn, ir.Apply(timing.next_turn, (order, rota), span)),
        ir.Set(actor, ir.Op("item", (turn, ir.Const(0)))),
        ir.break_if(ir.Op("is", (actor, ir.NONE))),
        ir.Set(rota, ir.Op("item", (turn, ir.Const(1)))),
        ir.Do(ir.Call(phase.run, (actor,), span)),
        ir.break_if(ir.Op("!=", (_ENDING, was_ending))),
    ]
    return [ir.Set(rota, ir.Const(timing.Rota())), ir.Set(was_ending, _ENDING), ir.Loop(body, span)]


class _Run:
    """One run of a phase, for one actor."""

    def __init__(self, context: Context, phase: Phase) -> None:
        self.context, self.phase, self.node, self.span = context, phase, phase.node, phase.name.span
        self.actor, self.actor_type = phase.run.parameters[0], phase.actor_type()
        self.scope: Scope = context.scope(phase.run.title, {"actor": Binding(self.actor, self.actor_type)})
        self.pure = self.scope.inner(pure="a phase's condition")

    def check(self) -> None:
        name, run, outer = self.phase.name.text, self.phase.run, ir.Var()
        point = ir.Const(self.context.point("phase", name, run.title, self.span))
        opening: Steps = []
        if self.node.get("when"):
            wanted = checks.expect(self.pure, self.node.get("when"), TRUTH)
            opening.append(ir.If(ir.negation(wanted), [ir.Return(ir.NONE)]))
        opening += [
            ir.note(Entered, point, ir.Items((ir.Items((ir.Const("actor"), self.actor)),))),
            ir.Set(outer, ir.Apply(timing.enter_phase, (ir.Const(name), self.actor), self.span, "world")),
            *self._resets(timing.START),
        ]
        core = [*self._steps("start"), *self._body(), *self._steps("end")]
        closing: Steps = [
            *self._resets(timing.END),
            ir.Do(ir.Apply(timing.leave_phase, (self.actor, outer), self.span, "world")),
            ir.note(Left, point, ir.NONE),
        ]
        run.body = opening + core + closing

        def wrap(hooked: Hooked) -> None:
            run.body = opening + hooked(core, ir.Var()) + closing

        self.context.hookable.append(Hookable(run.title, self.scope.names, NO_RESULT, wrap))

    def _steps(self, key: str) -> Steps:
        node, rules = self.node.get(key), self.context.rules
        if node is None:
            return []
        rule = steps_rule(self.scope, node, [self.actor])
        return [
            ir.Do(ir.Call(rule, (self.actor,), self.span)),
            ir.Do(ir.Call(rules.by_key[rules.endings_rule], (), self.span)),
        ]

    def _body(self) -> Steps:
        node, repeat = self.node, self.node.get("repeat")
        over = _ENDING
        if node.get("until"):
            over = ir.Logic("or", over, checks.expect(self.pure, node.get("until"), TRUTH))
        parts = [self._steps("do")]
        for inner in node.scalars_of("phases"):
            if phase := self.context.find("phase", self.context.phases, inner.text, inner.span):
                self.context.used.add(phase.run.title)
                parts.append([ir.Do(ir.Call(phase.whole, (self.actor,), inner.span))])
        parts.append(self._offer(over))
        body: Steps = []
        for part in filter(None, parts):
            body += [ir.break_if(_ENDING), *part] if body else part
        before: Steps = []
        top: Steps = [ir.break_if(over)]
        if repeat is None and not node.get("until"):
            return [ir.Loop([*top, *body, ir.Break()], None)]
        if repeat is not None and node.text_of("repeat") != "forever":
            start, counting = countdown(self.pure, repeat)
            before, top = [start], top + counting
        return [*before, ir.Loop(top + body, self.span)]

    def _offer(self, over: ir.Expr) -> Steps:
        names, to = self.node.items_of("actions"), self.node.get("offer_to")
        if not names:
            return []
        actions = actions_named(self.context, names)
        actors = actors_of(self.scope, to)[0] if to else ir.Items((self.actor,))
        if to is None and actions and not any(_related(self.actor_type, each.by) for each in actions):
            message = (
                f"These actions are taken by things of the kind `{actions[0].by}`, but the actor here "
                f"is of the kind `{self.actor_type}`."
            )
            self.context.report.error(
                "wrong-type",
                message,
                names[0].span,
                "Change the actions' `by`, or add `offer_to` to the phase.",
            )
        taken = ir.Var()
        made = make_offer(self.scope, self.phase.name.text, actions, self.actor, actors, self.node, self.span)
        settled = ir.Logic("or", ir.Op("is not", (taken, ir.NONE)), over)
        return [
            ir.Loop([ir.Set(taken, made), ir.break_if(settled)], None),
            ir.break_if(ir.negation(taken)),
        ]

    def _resets(self, edge: str) -> Steps:
        context, steps = self.context, list[ir.Stmt]()
        for kind, field, written in context.resets:
            moment = read_moment(context, written)
            if moment is None or (moment.edge, moment.phase) != (edge, self.phase.name.text):
                continue
            if moment.whose:
                message = "A field resets for everyone, or for its own thing."
                context.report.error("bad-moment", message, written.span, "Write `their`.")
            elif moment.theirs and (kind is context.table_kind or not _related(self.actor_type, kind)):
                message = f"No {kind} is ever the actor of `{moment.phase}`, so this would never reset."
                remedy = f"Write `{moment.edge} of {moment.phase}`."
                context.report.error("bad-moment", message, written.span, remedy)
            standing = [each.thing for each in context.rules.entries if kind in each.kind.lineage]
            standing += [
                each
                for each in (context.rules.table, context.rules.game_master)
                if each and context.rules.world[each].kind is kind
            ]
            everyone = ir.Op("+", (ir.slot(kind.slot), ir.Const(tuple(standing))))
            things = ir.Items((self.actor,)) if moment.theirs else everyone
            arguments = (things, ir.Const(kind), ir.Const(field.offset), ir.Const(context.rules.world))
            steps.append(ir.Do(ir.Apply(setup.reset, arguments, written.span, "blocks")))
        return steps


def _related(actor: Type, by: Kind) -> bool:
    return fits(actor, by) or fits(by, actor)
