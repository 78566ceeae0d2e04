"""The parts of a book that only look at a game: data checks, the view, the evaluation and descriptions."""

from interpreter import ir
from interpreter.checker.context import Binding, Context, Scope
from interpreter.checker.expressions import checks
from interpreter.checker.expressions.placeholders import stock_phrase
from interpreter.checker.steps.blocks import loop_head, steps_rule
from interpreter.ir.rules import DataCheck, Snippet
from interpreter.runtime import labels, limits
from interpreter.runtime.types import NO_RESULT, NUMBER, TEXT, TRUTH
from interpreter.source.nodes import Mapping, Node, Scalar

_DESCRIBED = {
    "settings", "dice", "kinds", "table", "catalogs", "formulas", "procedures", "actions", "tags",
    "currencies", "modifiers", "triggers", "phases", "endings", "checks", "fields", "tables", "grids",
}  # fmt: skip


def check_reporting(context: Context) -> None:
    root, rules = context.root, context.rules
    for name, node in root.pairs_of("checks"):
        _data_check(context, name, node)
    if (view := root.get("view")) is not None:
        rules.view = Snippet(steps_rule(context.scope("view", pure="the view"), view, []).key, NO_RESULT)
    if (evaluation := root.get("evaluation")) is not None:
        player = ir.Var("player")
        scope = context.scope(
            "evaluation", {"player": Binding(player, context.kinds["player"])}, pure="the evaluation"
        )
        rule = context.new_rule(scope.path, evaluation.span, [player], pure=True)
        rule.body = [ir.Return(checks.expect(scope, evaluation, NUMBER))]
        rules.evaluation = Snippet(rule.key, NUMBER)


def _data_check(context: Context, name: Scalar, node: Node) -> None:
    scope = context.scope(f"checks.{name.text}", pure="a check")
    subject, source = (
        loop_head(scope, node.get("for_each")) if node.get("for_each") else (ir.Var(), ir.Const((None,)))
    )
    # Each item has the whole step budget, so that a large catalog does not make a check endless.
    renewed = ir.Apply(limits.renew_steps, (), None, "world")
    failed = ir.Logic("or", renewed, ir.negation(checks.expect(scope, node.get("check"), TRUTH)))
    phrase = (
        checks.phrase(scope, node.get("message"))
        if node.get("message")
        else stock_phrase("The check {name} fails.", ir.Const(name.text))
    )
    failure = ir.Items((subject, ir.Apply(labels.label_of, (phrase,), name.span, "world")))
    rule = context.new_rule(scope.path, name.span, [], pure=True)
    rule.body = [ir.Return(ir.Gather(failure, (ir.Clause(subject, source, failed),), name.span))]
    context.rules.data_checks.append(DataCheck(name.text, rule.key, name.span))


def check_descriptions(context: Context) -> None:
    _describe(context.scope("text", pure="text"), context.root)
    for entry in context.rules.entries:
        names = {"self": Binding(ir.Const(entry.thing), entry.kind)}
        _describe(context.scope("text", names, pure="text"), entry.node)


def _describe(scope: Scope, node: Node) -> None:
    if isinstance(text := node.get("text"), Scalar):
        phrase, context = checks.phrase(scope, text), scope.context
        if isinstance(phrase, ir.Const):
            context.rules.descriptions[text] = phrase.value
        else:
            rule = context.new_rule("a description", text.span, [], pure=True)
            rule.body = [ir.Return(phrase)]
            context.rules.descriptions[text] = Snippet(rule.key, TEXT)
    for section, rules in node.values.items() if isinstance(node, Mapping) else ():
        if section in _DESCRIBED and isinstance(rules, Mapping):
            for part in rules.values.values():
                if isinstance(part, Mapping):
                    _describe(scope, part)
