"""Offers of actions: a phase's, and the windows that the `offer` step opens."""

from interpreter import ir
from interpreter.checker.context import Context, Scope
from interpreter.checker.conversions import fitted
from interpreter.checker.expressions import checks
from interpreter.checker.steps import grants
from interpreter.checker.steps.questions import prompt_of
from interpreter.checker.steps.statements import current_actor
from interpreter.ir.nodes import Steps
from interpreter.runtime import operations
from interpreter.runtime.types import NUMBER, THING, ListOf, fits, wording
from interpreter.runtime.waits import Action, Menu
from interpreter.source.diagnostics import suggest
from interpreter.source.nodes import Mapping, Node, Scalar
from interpreter.source.spans import Span


def actions_named(context: Context, names: list[Node]) -> list[Action]:
    """The actions that have one of these names or tags. Reports a name that is neither."""
    found: dict[Action, None] = {}
    for name in names:
        if not isinstance(name, Scalar):
            continue
        context.named_tags.add(name.text)
        context.note_use(("actions", name.text), name.span)
        context.note_use(("tags", name.text), name.span)
        matching = [
            each for each in context.rules.actions if name.text == each.name or name.text in each.tags
        ]
        if not matching and not any(tag.text == name.text for tag, _ in context.root.pairs_of("tags")):
            known = [word for each in context.rules.actions for word in (each.name, *each.tags)]
            message = f"There is no action or tag named `{name.text}`."
            context.report.error("unknown-name", message, name.span, suggest(name.text, known))
        found.update(dict.fromkeys(matching))
    context.used.update(action.path for action in found)
    return list(found)


def actors_of(scope: Scope, node: Node) -> tuple[ir.Expr, bool]:
    """Checks a thing or a list of things. Gives it as a list, and whether it was one thing."""
    found = checks.check(scope.inner(pure="an offer"), node)
    if isinstance(found.type, ListOf):
        return fitted(scope.context, found, ListOf(THING), node.span).expr, False
    return ir.Items((fitted(scope.context, found, THING, node.span).expr,)), True


def make_offer(
    scope: Scope, name: str, actions: list[Action], who: ir.Expr, actors: ir.Expr, node: Node, span: Span
) -> ir.Expr:
    """Builds the expression that offers the actions.

    Its value is yes if one was taken, no if none was, and nothing if the offer must be made anew.
    """
    context, window = scope.context, node.get("offer") is not None
    passed: dict[str, ir.Expr] = {}
    for action in actions:
        for wanted in context.action_contexts[action]:
            binding = scope.names.get(wanted.name)
            if binding is not None and fits(binding.type, wanted.type):
                passed[wanted.name] = binding.expr
                if context.symbols:
                    context.symbols.link(wanted.span, scope.key_of(wanted.name))
                continue
            message = (
                f"The action `{action.name}` needs {wording(wanted.type)} named `{wanted.name}`, and "
                "there is none here."
            )
            remedy = f"Name one with `let {wanted.name} = …` before the `offer` step."
            if not window:
                remedy = (
                    f"A phase hands over only `actor`. To ask for `{wanted.name}`, put it under `choose`."
                )
            context.report.error("bad-call", message, span, remedy, [("the action", action.span)])
    simple = len(actions) <= 8 and not passed and all(each.entry is None for each in actions)
    menu = Menu(name, tuple(actions), window or node.flag("optional"), window, span, tuple(passed), simple)
    context.rules.questions.setdefault(name, [])
    if not context.sealed:
        context.rules.menus.append(menu)
    arguments = (ir.Const(menu), who, actors, ir.items(list(passed.values())), prompt_of(scope, node))
    return ir.Delegate(
        ir.Const("offer"), arguments, span, tuple(context.rules.by_key[each.body] for each in actions)
    )


def offer(scope: Scope, step: Mapping) -> Steps:
    tag, to, times = step.values["offer"], step.get("to"), step.get("times")
    scope.needs_freedom("offers actions", tag.span)
    actions = actions_named(scope.context, [tag])
    who = current_actor(scope)
    before: Steps = []
    after: Steps = []
    actors: ir.Expr
    if step.get("with") or step.get("holding"):
        who, before, after = grants.for_window(scope, step, who)
        actors, single = ir.Items((who,)), True
    else:
        actors, single = actors_of(scope, to) if to else (ir.Items((who,)), True)
    if single:
        who = ir.Apply(operations.first, (actors,))
    taken, left = ir.Var(), ir.Var()
    made = make_offer(scope, step.text_of("offer"), actions, who, actors, step, tag.span)
    body: Steps = [ir.Set(taken, made), ir.break_if(ir.Op("is", (taken, ir.NO)))]
    if times is None:
        return [*before, ir.Loop(body, tag.span), *after]
    used_up = ir.break_if(ir.Op("<", (left, ir.Const(1)), times.span))
    count = ir.If(taken, [ir.Set(left, ir.Op("-", (left, ir.Const(1))))])
    return [
        ir.Set(left, checks.expect(scope, times, NUMBER)),
        *before,
        ir.Loop([used_up, *body, count], tag.span),
        *after,
    ]
