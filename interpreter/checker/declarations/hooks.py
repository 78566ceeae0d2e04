"""Modifiers and triggers. Each is compiled into the rule that it hooks, so nothing is looked up in play."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from interpreter import ir
from interpreter.checker.context import Binding, Context, Hookable, Scope, Typed
from interpreter.checker.conversions import widened
from interpreter.checker.declarations.costs import payment, prices
from interpreter.checker.declarations.hook_targets import target_spellings, targets
from interpreter.checker.declarations.repeats import checked_once
from interpreter.checker.declarations.routines import own_names
from interpreter.checker.expressions import checks, operators
from interpreter.checker.hints import key_combinations
from interpreter.checker.steps.blocks import check_body
from interpreter.checker.steps.questions import question
from interpreter.ir.nodes import Steps
from interpreter.ir.rules import Entry
from interpreter.runtime import late_binding, limits, world
from interpreter.runtime.trace import Modified
from interpreter.runtime.types import NO_RESULT, NUMBER, THING, TRUTH, UNKNOWN, fits, wording
from interpreter.source.nodes import Mapping, Node, Scalar

TIMES = ("before", "instead_of", "after")
_OPERATIONS: dict[str, Callable[[ir.Expr, ir.Expr], ir.Expr]] = {
    "set": lambda value, amount: amount,
    "plus": partial(operators.added, "+"),
    "times": lambda value, amount: ir.Apply(limits.sized, (ir.Op("*", (value, amount)),)),
    "at_least": lambda value, amount: ir.Apply(max, (value, amount)),
    "at_most": lambda value, amount: ir.Apply(min, (value, amount)),
}


@dataclass
class Hook:
    name: Scalar
    node: Node
    path: str
    entry: Entry | None
    time: str


def attach_hooks(context: Context) -> None:
    hooked: dict[int, list[Hook]] = {}
    spellings = target_spellings(context)
    owners: list[tuple[Node, Entry | None]] = [
        (context.root, None),
        *((each.node, each) for each in context.rules.entries),
    ]
    for owner, entry in owners:
        for hook in _hooks_of(context, owner, entry):
            names = hook.node.scalars_of(hook.time)
            # A rule may be named twice, as by its name and by a tag.
            for at in dict.fromkeys(
                at for name in names for at in targets(context, spellings, name, hook.time)
            ):
                hooked.setdefault(at, []).append(hook)
    for at, hooks in hooked.items():
        rule = context.hookable[at]
        rule.wrap(
            partial(_modified if rule.path.startswith("formulas.") else _triggered, context, rule, hooks)
        )


def _hooks_of(context: Context, owner: Node, entry: Entry | None) -> Iterator[Hook]:
    prefix = f"{entry.path}." if entry else ""
    for section, keys in (("modifiers", ("formula",)), ("triggers", TIMES)):
        for name, node in owner.pairs_of(section):
            if key_combinations.trigger_is_sound(context.report, node):
                time = next((key for key in keys if node.get(key)), "")
                yield Hook(name, node, f"{prefix}{section}.{name.text}", entry, time)


class _Site:
    """One hook at one rule: the names it knows, and the loop over the copies that carry it."""

    def __init__(self, context: Context, hook: Hook, names: dict[str, Binding]) -> None:
        self.hook, self.copy, node, span = hook, ir.Var("self"), hook.node, hook.name.span
        outer = context.scope(hook.path, names, pure="a hook's condition")
        self.copies: ir.Expr | None = None
        if hook.entry is not None:
            entry = ir.Const(hook.entry.thing)
            names = {**names, **own_names(context, self.copy, hook.entry.kind, span)}
            self.copies = ir.Apply(late_binding.copies, (entry,), span, "world")
            if node.get("holder_is"):
                holder = checks.expect(outer, node.get("holder_is"), THING)
                self.copies = ir.Apply(late_binding.held_copies, (holder, entry), span, "world")
        elif isinstance(node, Mapping) and "holder_is" in node.keys:
            message = "`holder_is` belongs to a hook on an entry."
            remedy = "Move the hook into an entry, or test with `when: has(…)`."
            context.report.error("bad-step", message, node.keys["holder_is"].span, remedy)
        self.scope: Scope = context.scope(hook.path, names)
        self.pure = self.scope.inner(pure="a hook's condition")
        self.when: ir.Expr | None = None
        if when := node.get("when"):
            test = partial(checks.expect, self.pure, when, TRUTH)
            self.when = checked_once(self.pure, [when], hook.path, test)

    def around(self, steps: Steps, *first: ir.Expr) -> Steps:
        for test in reversed([*first, *([self.when] if self.when else [])]):
            steps = [ir.If(test, steps)]
        return [ir.Each(self.copy, self.copies, steps, self.hook.name.span)] if self.copies else steps


def _modified(context: Context, rule: Hookable, hooks: list[Hook], core: Steps, result: ir.Var) -> Steps:
    sites, steps, amount = [_Site(context, hook, rule.names) for hook in hooks], list(core), ir.Var()
    for operation, apply in _OPERATIONS.items():
        for site in sites:
            hook, written = site.hook, site.hook.node.get(operation)
            if written is None:
                continue
            if operation != "set" and not fits(rule.result, NUMBER):
                message = f"The formula gives {wording(rule.result)}, so `{operation}` cannot apply to it."
                context.report.error("wrong-type", message, written.span, "Use `set`.")
            wanted = widened(context, rule.result) if operation == "set" else NUMBER
            point = context.point("modifier", hook.name.text, hook.path, hook.name.span)
            change: Steps = [
                ir.Set(amount, checks.expect(site.pure, written, wanted)),
                ir.Set(result, apply(result, amount)),
                ir.note(Modified, ir.Const(point), ir.Const(operation), amount, result),
            ]
            steps += site.around(change)
    return steps


def _triggered(context: Context, rule: Hookable, hooks: list[Hook], core: Steps, result: ir.Var) -> Steps:
    replaced = ir.Var()
    parts: dict[str, Steps] = {time: [] for time in TIMES}
    for hook in hooks:
        parts[hook.time] += _trigger(context, rule, hook, result, replaced)
    if parts["instead_of"]:
        core = [
            ir.Set(replaced, ir.NO),
            ir.Set(result, ir.NONE),
            *parts["instead_of"],
            ir.If(ir.negation(replaced), core),
        ]
    check_endings = rule.path.startswith("phases.")
    for time in ("before", "after") if check_endings else ():
        if parts[time]:
            parts[time].append(
                ir.Do(ir.Call(context.rules.by_key[context.rules.endings_rule], (), context.root.span))
            )
    return [*parts["before"], *core, *parts["after"]]


def _trigger(context: Context, rule: Hookable, hook: Hook, result: ir.Var, replaced: ir.Var) -> Steps:
    names, node, span = dict(rule.names), hook.node, hook.name.span
    instead = hook.time == "instead_of"
    if hook.time == "after" and rule.result is not NO_RESULT:
        names["result"] = Binding(result, rule.result)
    site = _Site(context, hook, names)
    variables = [each.expr for each in names.values() if isinstance(each.expr, ir.Var)]
    if hook.entry:
        variables.append(site.copy)
    body = context.new_rule(hook.path, span, variables)
    body.point = context.point("trigger", hook.name.text, hook.path, span)
    optional, payer = node.get("optional"), _payer(site)
    requirements = prices(site.scope, node, payer, [])
    wanted = rule.result if instead else NO_RESULT
    check = partial(check_body, site.scope, node.get("do"), wanted, span)
    own_steps, _ = checked_once(site.scope, node.items_of("do"), (hook.path, wanted), check)
    body.body = payment(requirements) + own_steps
    call = ir.Call(body, tuple(variables), span)
    steps: Steps = [ir.Set(result, call), ir.Set(replaced, ir.YES)] if instead else [ir.Do(call)]
    if isinstance(optional, Mapping) or node.flag("optional"):
        who = ir.slot(world.HOST) if payer.type is context.table_kind else payer.expr
        asked = question(
            site.scope, hook.name, optional if isinstance(optional, Mapping) else Mapping(span), who
        )
        steps = [ir.If(ir.Wait(asked.expr, span), steps)]
    for each in reversed(requirements):
        steps = [ir.If(each.test, steps)]
    first = [ir.negation(replaced)] if instead else []
    if hook.entry is not None:
        # An earlier trigger may have taken this copy out of play.
        first.append(ir.Apply(late_binding.not_removed, (site.copy,), span, "world"))
    return site.around(steps, *first)


def _payer(site: _Site) -> Typed:
    scope, node = site.pure, site.hook.node
    optional = node.get("optional")
    if optional is not None and optional.get("who"):
        return checks.check(scope, optional.get("who"), THING)
    payer = Typed(ir.Const(scope.context.rules.table), scope.context.table_kind)
    for name in ("actor", "holder"):
        found = scope.names.get(name)
        if found is None or found.type is UNKNOWN or not fits(found.type, THING):
            continue
        # Without `held_by`, a copy may well have no holder.
        unsure = name == "holder" and found.type is THING
        payer = Typed(ir.Logic("or", found.expr, payer.expr) if unsure else found.expr, found.type)
    return payer
