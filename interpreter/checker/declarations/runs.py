"""One run of a phase, as a rule.

The rule takes the actor, the owner, and whether `for_each` began the run. The owner is the thing whose
removal ends the run: the actor if `for_each` or `play … as` chose it, here or for a phase around this one,
and otherwise nothing. So a fight goes on when the hero who began it is slain.
"""

from interpreter import ir
from interpreter.checker.context import Binding, Context, Hookable, Hooked, Phase, Scope
from interpreter.checker.expressions import checks
from interpreter.checker.steps.blocks import countdown, steps_rule
from interpreter.checker.steps.moments import read_moment
from interpreter.checker.steps.offers import actions_named, actors_of, make_offer
from interpreter.ir.nodes import Steps
from interpreter.runtime import links, setup, timing, turn_order, world
from interpreter.runtime.trace import Entered, Left
from interpreter.runtime.types import NO_RESULT, TRUTH, Kind, Type, fits
from interpreter.source.diagnostics import write

ENDING = ir.slot(world.ENDING)
_REMOVED = ir.Const(world.REMOVED)


class Run:
    """One run of a phase, for one actor."""

    def __init__(self, context: Context, phase: Phase) -> None:
        self.context, self.phase, self.node, self.span = context, phase, phase.node, phase.name.span
        self.actor, self.owner, self.in_round = phase.run.parameters
        self.actor_type = phase.actor_type()
        self.owner_left = ir.Logic("and", self.owner, ir.Op("item", (ir.Slot(self.owner), _REMOVED)))
        self.scope: Scope = context.scope(phase.run.title, {"actor": Binding(self.actor, self.actor_type)})
        self.pure = self.scope.inner(pure="a phase's condition")
        # What `check` finds, for a simultaneous phase to ask with: the `when`, and the offer's arguments.
        self.takes_part: ir.Expr = ir.YES
        self.offer: ir.Delegate | None = None

    def check(self) -> None:
        name, run = self.phase.name.text, self.phase.run
        point = ir.Const(self.context.point("phase", name, run.title, self.span))
        opening: Steps = []
        if self.node.get("when"):
            wanted = self.takes_part = checks.expect(self.pure, self.node.get("when"), TRUTH)
            if self.node.flag("simultaneous"):
                sealed = ir.Apply(turn_order.has_sealed, (self.actor, ir.Const(name)), None, "world")
                wanted = ir.Logic("or", sealed, wanted)
            opening.append(ir.If(ir.negation(wanted), [ir.Return(ir.NONE)]))
        if not _offers_actions(self.context, self.phase):
            # Mere steps may well be meant for the fallen, as in a phase that shares out their loot.
            opening.append(ir.If(self.owner_left, [ir.Set(self.owner, ir.NONE)]))
        at_start, at_end = self._resets()
        opening += [
            ir.note(Entered, point, ir.Items((ir.Items((ir.Const("actor"), self.actor)),))),
            ir.Do(
                ir.Apply(timing.enter_phase, (ir.Const(name), self.actor, self.in_round), self.span, "world")
            ),
            *at_start,
        ]
        core = [*self._steps("start"), *self._body(), *self._steps("end")]
        closing: Steps = [
            *at_end,
            ir.Do(ir.Apply(timing.leave_phase, (), self.span, "world")),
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
        over = ended = ir.Logic("or", ENDING, self.owner_left)
        if node.get("until"):
            over = ir.Logic("or", over, checks.expect(self.pure, node.get("until"), TRUTH))
        parts = [self._steps("do")]
        for inner in node.scalars_of("phases"):
            if phase := self.context.find("phase", self.context.phases, inner.text, inner.span):
                self.context.used.add(phase.run.title)
                parts.append([ir.Do(ir.Call(phase.whole, (self.actor, self.owner, ir.NO), inner.span))])
        parts.append(self._offer(over))
        body: Steps = []
        for part in filter(None, parts):
            body += [ir.break_if(ended), *part] if body else part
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
        if self.node.flag("simultaneous") and isinstance(made, ir.Delegate):
            self.offer, made.target = made, ir.Const("carry_out")
        settled = ir.Logic("or", ir.Op("is not", (taken, ir.NONE)), over)
        return [
            ir.Loop([ir.Set(taken, made), ir.break_if(settled)], None),
            ir.break_if(ir.negation(taken)),
        ]

    def _resets(self) -> tuple[Steps, Steps]:
        """The steps for the start and for the end. An inserted run hands the fields back as they were."""
        context = self.context
        keeping: Steps = []
        resetting: dict[str, Steps] = {timing.START: [], timing.END: []}
        restoring: Steps = []
        # Nearly always false, and quicker to find out than whether the run is inserted.
        open_runs = ir.Apply(tuple.count, (ir.slot(world.PHASES), ir.Const(self.phase.name.text)))
        nested = ir.Op(">", (open_runs, ir.Const(1)))
        for kind, field, written in context.resets:
            moment = read_moment(context, written)
            if moment is None or moment.phase != self.phase.name.text:
                continue
            if moment.whose:
                message = "A field resets for everyone, or for its own thing."
                context.report.error(
                    "bad-moment", message, written.span, "Use `their`, as in `start of their turn`."
                )
            elif moment.theirs and (kind is context.table_kind or not _related(self.actor_type, kind)):
                message = f"No {kind} is ever the actor of `{moment.phase}`, so this would never reset."
                remedy = write(f"{moment.edge} of {moment.phase}")
                context.report.error("bad-moment", message, written.span, remedy)
            standing = [each.thing for each in context.rules.entries if kind in each.kind.lineage]
            standing += [
                each
                for each in (context.rules.table, context.rules.game_master)
                if each and context.rules.world[each].kind is kind
            ]
            everyone = ir.Op("+", (ir.slot(kind.slot), ir.Const(tuple(standing))))
            things = ir.Items((self.actor,)) if moment.theirs else everyone
            place, kept = (things, ir.Const(kind), ir.Const(field.offset)), ir.Var()
            inserted = ir.Apply(
                timing.is_inserted, (self.actor if moment.theirs else ir.NONE,), None, "world"
            )
            keeping.append(
                ir.Set(
                    kept,
                    ir.Cond(
                        ir.Logic("and", nested, inserted),
                        ir.Apply(setup.field_values, place, None, "world"),
                        ir.NONE,
                    ),
                )
            )
            reset = ir.Apply(setup.reset, (*place, ir.Const(context.rules.world)), written.span, "blocks")
            resetting[moment.edge].append(ir.Do(reset))
            restoring.append(ir.If(kept, [ir.Do(ir.Apply(setup.put_back, (kept,), None, "world"))]))
            for steps in (resetting[moment.edge], restoring) if field.two_way else ():
                steps.append(ir.Do(ir.Apply(links.forget_routes, (), None, "world")))
        return keeping + resetting[timing.START], resetting[timing.END] + restoring


def _offers_actions(context: Context, phase: Phase) -> bool:
    """Whether the phase offers actions, itself or in an inner phase with the same actor."""
    found, seen = [phase.node], {phase.name.text}
    for node in found:
        for name in node.texts_of("phases"):
            inner = context.phases.get(name)
            if inner and name not in seen and not inner.node.get("for_each"):
                seen.add(name)
                found.append(inner.node)
    return any(node.items_of("actions") for node in found)


def _related(actor: Type, by: Kind) -> bool:
    return fits(actor, by) or fits(by, actor)
