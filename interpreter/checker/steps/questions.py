"""Questions, in steps and as the pieces of an action."""

from interpreter import ir
from interpreter.checker.context import Scope, Typed
from interpreter.checker.conversions import fitted, widened
from interpreter.checker.expressions import checks
from interpreter.checker.expressions.operators import disjoint
from interpreter.checker.hints import card_mistakes, key_combinations
from interpreter.checker.steps import secrets
from interpreter.checker.steps.statements import current_actor, name_value
from interpreter.ir.nodes import Steps
from interpreter.runtime import questions
from interpreter.runtime.labels import kept_text
from interpreter.runtime.types import NUMBER, TEXT, THING, TRUTH, UNKNOWN, Choice, ListOf, Type, common
from interpreter.source.diagnostics import Edit, editing
from interpreter.source.nodes import Broken, Mapping, Node, Scalar
from interpreter.source.scalar_edits import in_quotes
from interpreter.syntax.parser import check_name


def ask(scope: Scope, step: Mapping) -> Steps:
    name = step.get("ask")
    if not isinstance(name, Scalar):
        return []
    scope.needs_freedom("asks a question", name.span)
    if len(name.text.split()) > 2:
        prompt, margin = f"prompt: {in_quotes(name.text)}", step.keys["ask"].span.before.text
        remedy = f"Write `ask: answer`, and under it `{prompt}`."
        if not step.get("prompt"):
            gap = ", " if step.span.text.startswith("{") else "\n" + " " * len(margin)
            remedy = editing(remedy, Edit(name.span, f"answer{gap}{prompt}"))
        scope.report.error(
            "bad-name", "`ask` takes a name for the answer, not the question.", name.span, remedy
        )
        return []
    check_name(name, scope.report, in_expressions=False)
    request, of = question(scope, name, step, current_actor(scope))
    answer = ir.Wait(ir.Apply(questions.answerable, (request,), name.span), name.span)
    seats = secrets.audience(scope, step.get("seen_by"))
    steps = name_value(scope, name, Typed(answer, widened(scope.context, of)))
    note_question(scope, name)
    return steps if seats is ir.NONE else secrets.veiled(seats, steps, question=True)


def note_question(scope: Scope, name: Scalar) -> None:
    """Lets the symbol index find an answer's name under `answers` and `refused` in scenarios."""
    if scope.context.symbols:
        scope.context.symbols.add_keys(name.span, ("questions", name.text))


def question(scope: Scope, name: Scalar, node: Node, who: ir.Expr) -> Typed:
    """The decision to wait for, with the type of its answer. A node that is no mapping lists the options."""
    if isinstance(node, Broken) or not key_combinations.question_is_sound(scope.report, node):
        return Typed(ir.NONE, UNKNOWN)
    scope = scope.inner(pure="a question")
    if node.get("who"):
        who = checks.expect(scope, node.get("who"), THING)
    head = (ir.Const(name.text), who, prompt_of(scope, node))
    least = checks.expect(scope, node.get("at_least"), NUMBER) if node.get("at_least") else ir.Const(0)
    bounds = (least, checks.expect(scope, node.get("at_most"), NUMBER))
    default, listed = node.get("default"), node.get("one_of") if isinstance(node, Mapping) else node
    item: Type
    if listed is not None:
        options, item = checks.check_list(scope, listed)
        card_mistakes.doubt_options(scope, listed, options)
        of, given = item, _default(scope, default, item)
        made = ir.Apply(questions.one_of, (*head, given, options), name.span)
    elif node.get("several_of"):
        options, item = checks.check_list(scope, node.get("several_of"))
        of = ListOf(item)
        made = ir.Apply(
            questions.several_of, (*head, _default(scope, default, of), options, *bounds), name.span
        )
    elif node.get("share"):
        options, item = checks.check_list(scope, node.get("among"))
        of, points = ListOf(item), checks.expect(scope, node.get("share"), NUMBER)
        made = ir.Apply(
            questions.share, (*head, _default(scope, default, of), options, *bounds, points), name.span
        )
    elif node.get("type"):
        of = item = TEXT
        given = ir.Apply(kept_text, (checks.phrase(scope, default),), None, "world") if default else ir.NONE
        made = ir.Apply(questions.free_text, (*head, given), name.span)
    else:
        of = item = TRUTH
        given = checks.expect(scope, default, TRUTH) if default else ir.NO
        made = ir.Apply(questions.one_of, (*head, given, ir.Const((True, False))), name.span)
    asked = scope.context.rules.questions
    asked[name.text] = [*asked.get(name.text, ()), item]
    return Typed(made, of)


def prompt_of(scope: Scope, node: Node) -> ir.Expr:
    return ir.Traced(checks.phrase(scope, node.get("prompt")), ir.NONE)


def _default(scope: Scope, node: Node | None, of: Type) -> ir.Expr:
    """Checks a question's default. A wider type is allowed, since a default that is no option is ignored."""
    if node is None:
        return ir.NONE
    found = checks.check(scope, node, of)
    if common(found.type, of) is None:
        fitted(scope.context, found, of, node.span)
    elif isinstance(of, Choice) and disjoint(found.type, of):
        message = f"This is never among the options, which are {', '.join(of.words)}."
        scope.report.warn("never-equal", message, node.span, "Make one of the options the default.")
    return found.expr
