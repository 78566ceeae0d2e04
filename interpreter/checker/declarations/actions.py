"""Actions: their pieces, their needs and their steps."""

from functools import partial

from interpreter import ir
from interpreter.checker.context import Binding, Context, Hookable, Hooked, Scope, Typed
from interpreter.checker.declarations.costs import Requirement, payment, prices, tracked
from interpreter.checker.declarations.repeats import checked_once
from interpreter.checker.declarations.routines import bindings, own_names, parameters_of, wrapper
from interpreter.checker.expressions import checks
from interpreter.checker.expressions.placeholders import stock_phrase
from interpreter.checker.steps.blocks import check_body
from interpreter.checker.steps.questions import note_question, question
from interpreter.checker.steps.secrets import audience_rule
from interpreter.checker.type_names import read_kind
from interpreter.ir.rules import Entry
from interpreter.runtime.questions import Unmet, free_text, one_of
from interpreter.runtime.types import NO_RESULT, THING, TRUTH, Kind
from interpreter.runtime.values import Word
from interpreter.runtime.waits import DONE, Action, Piece
from interpreter.source.nodes import Mapping, Node, Scalar
from interpreter.syntax.parser import check_name

NOT_MET = "the need {need} is not met"
MOST_PIECES = 20


def declare_actions(context: Context) -> None:
    written = context.root.get("actions_by")
    usual = (read_kind(context, written) or THING) if written else None
    for name, node in context.root.pairs_of("actions"):
        _declare(context, name, node, None, usual)
    for entry in context.rules.entries:
        for name, node in entry.node.pairs_of("actions"):
            _declare(context, name, node, entry, usual)


def _declare(context: Context, name: Scalar, node: Node, entry: Entry | None, usual: Kind | None) -> None:
    if check_name(name, context.report, in_expressions=False) and name.text == DONE:
        context.report.error(
            "bad-name", "`done` is the answer that declines an offer.", name.span, "Choose another name."
        )
    path = f"{entry.path}.actions.{name.text}" if entry else f"actions.{name.text}"
    by = _taken_by(context, node, usual or (THING if entry else context.kinds["player"]))
    parameters = parameters_of(context, path, node)
    written_tags = node.scalars_of("tags")
    tags = tuple(dict.fromkeys(tag.text for tag in written_tags))
    action = Action(
        name.text, path, name.span, by, entry.thing if entry else None, tags, node.flag("anytime")
    )
    action.free = node.flag("free")
    action.context = tuple(each.name for each in parameters)
    action.body = context.new_rule(path, name.span, [], resumable=True).key
    context.rules.actions.append(action)
    context.rules.actions_by_name.setdefault(action.name, []).append(action)
    context.rules.action_tags.update(tags)
    context.action_contexts[action] = parameters
    context.action_tags[action] = written_tags
    context.unfinished.append(partial(_check, context, action, node, entry))


def _taken_by(context: Context, node: Node, usual: Kind) -> Kind:
    if node.get("by"):
        return read_kind(context, node.get("by")) or THING
    return context.kinds["player"] if node.flag("anytime") else usual


def _check(context: Context, action: Action, node: Node, entry: Entry | None) -> None:
    actor, source = context.actor, ir.Var("self" if entry else "")
    parameters = context.action_contexts[action]
    names = {"actor": Binding(actor, action.by)}
    if entry:
        names |= own_names(context, source, entry.kind, action.span)
    scope = context.scope(action.path, {**names, **bindings(parameters)})
    fixed, chosen = [actor, source, *(each.var for each in parameters)], list[ir.Var]()
    requirements: list[Requirement] = []
    for tag in action.tags:
        requirements += _tag_requirements(context, tag, Typed(actor, action.by), requirements)
    asked: list[tuple[Scalar, ir.Rule]] = []
    read_by_pieces: set[str] = set()
    seen_by: dict[ir.Rule, str | None] = {}
    for name, spec in node.pairs_of("choose"):
        if check_name(name, context.report) and name.text in scope.names:
            message = f"`{name.text}` is already known here."
            context.report.error("duplicate-name", message, name.span, "Choose another name.")
        if len(asked) == MOST_PIECES:
            message = f"This action has more than {MOST_PIECES} questions under `choose`."
            remedy = "Ask for the rest in its steps with `ask`, or pick several at once with `several_of`."
            context.report.error("too-many-pieces", message, name.span, remedy)
        inner = tracked(scope, "a choice")
        request, of = question(inner, name, spec, actor)
        rule = context.new_rule(action.path, name.span, fixed + chosen, pure=True)
        rule.body = [ir.Return(request)]
        asked.append((name, rule))
        seen_by[rule] = audience_rule(scope, spec.get("seen_by"), fixed + chosen)
        read_by_pieces |= inner.reads
        chosen.append(scope.bind(name.text, of, name.span, "parameter"))
        note_question(scope, name)
        context.rules.refusals.add(name.text)
    scope = context.scope(action.path, scope.names)
    requirements += _needs(scope, node) + prices(scope, node, Typed(actor, action.by), requirements)
    read = read_by_pieces.union(*(each.reads for each in requirements))
    levels: list[list[Requirement]] = [[] for _ in range(len(chosen) + 1)]
    for each in requirements:
        last_read = max((at for at, var in enumerate(chosen, 1) if var.name in each.reads), default=0)
        levels[last_read].append(each)
    action.checks = tuple(
        _test(context, action, fixed + chosen[:at], level) for at, level in enumerate(levels)
    )
    action.pieces = tuple(
        Piece(name.text, rule.key, name.text in read, name.span, _options_rule(context, rule), seen_by[rule])
        for name, rule in asked
    )
    action.sure_from = _sure_from([rule for _, rule in asked], levels)
    action.always_possible = not asked and not requirements

    body = context.rules.by_key[action.body]
    body.parameters = fixed + chosen
    body.point = context.point("action", action.name, action.path, action.span)
    steps, paying = check_body(scope, node.get("do"), NO_RESULT, action.span)[0], payment(requirements)
    body.body = paying + steps

    def wrap(hooked: Hooked) -> None:
        body.body = steps
        wrapper(context, body)(hooked)
        body.body = paying + body.body

    context.hookable.append(Hookable(action.path, scope.names, NO_RESULT, wrap, action.tags))


def _sure_from(asking: list[ir.Rule], levels: list[list[Requirement]]) -> int:
    level = len(asking)
    while level and not levels[level] and _has_an_answer(asking[level - 1]):
        level -= 1
    return level


def _has_an_answer(asking: ir.Rule) -> bool:
    match asking.body:
        case [ir.Return(ir.Apply(code, (*_, options)))]:
            return code is free_text or (
                code is one_of and isinstance(options, ir.Const) and bool(options.value)
            )
    return False


def _options_rule(context: Context, asking: ir.Rule) -> str | None:
    """Makes a rule for a piece's options alone, which is enough to test whether the action is possible."""
    match asking.body:
        case [ir.Return(ir.Apply(code, (*_, options)))] if code is one_of:
            rule = context.new_rule(asking.title, asking.span, asking.parameters, pure=True)
            rule.body = [ir.Return(options)]
            return rule.key
    return None


def _tag_requirements(
    context: Context, tag: str, actor: Typed, earlier: list[Requirement]
) -> list[Requirement]:
    node = (context.root.get("tags") or Mapping(context.root.span)).get(tag)
    if node is None:
        return []
    context.used.add(f"tags.{tag}")
    scope = context.scope(f"tags.{tag}", {"actor": Binding(*actor)})
    # The actor is all that a tag's needs know of the action.
    needs = checked_once(scope, [], node, partial(_needs, scope, node))
    return needs + prices(scope, node, actor, earlier)


def _needs(scope: Scope, node: Node) -> list[Requirement]:
    found = []
    for name, need in node.pairs_of("needs"):
        inner = tracked(scope, "a need")
        test = checks.expect(inner, need.get("check") if isinstance(need, Mapping) else need, TRUTH)
        reason = (
            checks.phrase(inner, need.get("refusal"))
            if need.get("refusal")
            else stock_phrase(NOT_MET, ir.Const(Word(name.text)))
        )
        point = scope.context.point("refusal", name.text, scope.path, name.span)
        found.append(Requirement(point, test, reason, inner.reads, [], []))
        scope.context.rules.refusals.add(name.text)
    return found


def _test(
    context: Context, action: Action, parameters: list[ir.Var], requirements: list[Requirement]
) -> str | None:
    if not requirements:
        return None
    rule = context.new_rule(action.path, action.span, parameters, pure=True)
    for each in requirements:
        unmet = ir.Traced(
            ir.Apply(Unmet, (ir.Const(each.need), each.reason)), ir.Const(Unmet(each.need, None))
        )
        rule.body.append(ir.If(ir.negation(each.test), [ir.Return(unmet)]))
    return rule.key
