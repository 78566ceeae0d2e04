"""Lists of steps, and the steps that hold other steps."""

import re
from collections.abc import Callable
from itertools import islice

from interpreter import ir
from interpreter.checker.context import Results, Scope
from interpreter.checker.conversions import fitted, item_type
from interpreter.checker.expressions import bounded, checks
from interpreter.checker.steps import give_step, offers, questions, secrets
from interpreter.checker.steps.statements import statement, word_at
from interpreter.ir.nodes import Steps
from interpreter.runtime import operations
from interpreter.runtime.trace import Reached, Said
from interpreter.runtime.types import NO_RESULT, NUMBER, TRUTH, UNKNOWN, Type, common, wording
from interpreter.source.diagnostics import write
from interpreter.source.nodes import Mapping, Node, Rewritten, Scalar
from interpreter.source.spans import Span
from interpreter.syntax.parser import LONGEST_EXPRESSION, check_name, parses

DEEPEST_LOOPS = 12
_LOOP_HEAD = re.compile(r"\s*(\S+)\s+in\s+(.+)", re.DOTALL)
_IF = re.compile(r"\sif\b")
_MOST_IFS = 10


def check_steps(scope: Scope, node: Node | None) -> Steps:
    """Checks a list of steps. The names that they declare are added to `scope`."""
    steps: Steps = []
    left = False
    for step in node.listed() if node else ():
        if not left and steps and isinstance(steps[-1], ir.Return):
            left = True
            message = "This step is never reached, because the one before it leaves the rule."
            scope.report.warn("never-reached", message, step.span, "Put it before that step, or remove it.")
        if isinstance(step, Rewritten) and step.text == "original" and step.original is not None:
            steps += check_steps(scope, step.original)
        elif isinstance(step, Scalar):
            steps += statement(scope, step)
        elif isinstance(step, Mapping) and (
            form := next((key for key in _FORMS if key in step.values), None)
        ):
            steps += _FORMS[form](scope, step)
    return steps


def check_body(scope: Scope, node: Node | None, wanted: Type | None, span: Span) -> tuple[Steps, Type]:
    """Checks the steps of a whole rule, and gives them with the type of its result.

    Without a `wanted` type, that is worked out from the `return` steps.
    """
    scope = scope.inner()
    scope.results, scope.loops = Results(wanted), 0
    errors = scope.report.error_count
    steps = check_steps(scope, node)
    values = [(of, place) for of, place in scope.results.found if of is not NO_RESULT]
    result = wanted or (values[0][0] if values else NO_RESULT)
    if scope.report.error_count > errors and wanted is None and not values:
        return steps, UNKNOWN
    for of, place in values if wanted is None else ():
        shared = common(result, of)
        if shared is None:
            message = f"This hands back {wording(of)}, but an earlier `return` hands back {wording(result)}."
            scope.report.error("wrong-type", message, place, "Make every result alike.")
        result = shared or UNKNOWN
    if result not in (NO_RESULT, UNKNOWN) and scope.report.error_count == errors:
        bare = [place for of, place in scope.results.found if of is NO_RESULT]
        if bare or not _always_leaves(steps):
            message = f"This rule hands back {wording(result)}, but it can also end without a result."
            remedy = "End every way through it with `return …`."
            scope.report.error("missing-return", message, bare[0] if bare else span, remedy)
    return bounded.tested_on_leaving(steps, scope.results), result


def steps_rule(scope: Scope, node: Node, parameters: list[ir.Var]) -> ir.Rule:
    """Makes a rule of its own from steps with no result, so that `stop` leaves only them."""
    rule = scope.context.new_rule(scope.path, node.span, parameters, pure=bool(scope.pure))
    rule.body = check_body(scope, node, NO_RESULT, node.span)[0]
    return rule


def _always_leaves(steps: Steps) -> bool:
    return any(
        isinstance(step, ir.Return)
        or (isinstance(step, ir.If) and _always_leaves(step.then) and _always_leaves(step.otherwise))
        or (isinstance(step, ir.Loop) and not _can_break(step))
        for step in steps
    )


def _can_break(loop: ir.Loop) -> bool:
    return any(
        isinstance(step, ir.If) and any(isinstance(each, ir.Break) for each in step.then)
        for step in loop.body
    )


def _if(scope: Scope, step: Mapping) -> Steps:
    test = checks.expect(scope, step.get("if"), TRUTH)
    branches = []
    for key in ("then", "else"):
        point = scope.context.point("branch", key, scope.path, step.keys.get(key, step.keys["if"]).span)
        branches.append([ir.note(Reached, ir.Const(point)), *check_steps(scope.inner(), step.get(key))])
    return [ir.If(test, *branches)]


def _loop_body(inner: Scope, step: Mapping) -> Steps:
    inner.loops += 1
    if inner.loops == DEEPEST_LOOPS + 1:
        message = f"More than {DEEPEST_LOOPS} loops stand inside one another here."
        inner.report.error("too-deep", message, step.span, "Move the inner ones into a procedure.")
    return check_steps(inner, step.get("do"))


def loop_head(inner: Scope, head: Node | None) -> tuple[ir.Var, ir.Expr]:
    """Checks `x in LIST` or `x in LIST if TEST`, and names `x` in the scope."""
    found = _LOOP_HEAD.fullmatch(head.text) if isinstance(head, Scalar) else None
    if not isinstance(head, Scalar) or found is None:
        if isinstance(head, Scalar):
            remedy = f"Write it like `for_each: x in {head.text or 'players'}`."
            if doubled := re.fullmatch(r"(\w+) for (\1 in .+)", head.text):
                remedy = write(doubled[2])
            inner.report.error("bad-step", "This does not name each item.", head.span, remedy)
        inner.in_play = lambda name, span: checks.check(inner, None)
        return ir.Var(), ir.NONE
    check_name(name := word_at(head, found, 1), inner.report)
    test_at = _test_in(head.text, found.start(2))
    source = checks.ExpressionReader(inner, head).read(found.start(2), test_at)
    item = item_type(inner.context, source, head.span_of(found.start(2), test_at or found.end(2)))
    var = inner.bind(name.text, item, name.span)
    if test_at is None:
        return var, source.expr
    # The items are picked before the first run, so the test has a variable of its own.
    tested, each = inner.inner(), ir.Var(name.text)
    tested.names[name.text] = inner.names[name.text]._replace(expr=each)
    reader = checks.ExpressionReader(tested, head)
    start = head.text.index("if", test_at) + len("if")
    test = fitted(inner.context, reader.read(start, hint=TRUTH), TRUTH, head.span_of(start + 1, found.end(2)))
    return var, ir.Gather(each, (ir.Clause(each, source.expr, test.expr),), head.span)


def _test_in(text: str, start: int) -> int | None:
    """Where the list ends, if a test follows it. An `if` with an `else` or a `for` is part of the list."""
    ends = [each.start() for each in islice(_IF.finditer(text, start), _MOST_IFS)]
    if not ends or len(text) > LONGEST_EXPRESSION or parses(text[start:]):
        return None
    return next((end for end in ends if parses(text[start:end])), None)


def _for_each(scope: Scope, step: Mapping) -> Steps:
    inner = scope.inner()
    var, source = loop_head(inner, step.get("for_each"))
    return [ir.Each(var, source, _loop_body(inner, step), step.keys["for_each"].span)]


def _while(scope: Scope, step: Mapping) -> Steps:
    test = checks.expect(scope, step.get("while"), TRUTH)
    way_out = [] if isinstance(test, ir.Const) and test.value else [ir.break_if(ir.negation(test))]
    return [ir.Loop([*way_out, *_loop_body(scope.inner(), step)], step.keys["while"].span)]


def countdown(scope: Scope, times: Node) -> tuple[ir.Stmt, Steps]:
    """The step before a loop that runs so many times, and the steps at its top."""
    left, written = ir.Var(), checks.expect(scope, times, NUMBER)
    start = ir.Set(
        left, ir.Apply(operations.amount, (written, ir.Const("The number of repeats")), times.span)
    )
    return start, [ir.break_if(ir.negation(left)), ir.Set(left, ir.Op("-", (left, ir.Const(1))))]


def _repeat(scope: Scope, step: Mapping) -> Steps:
    start, top = countdown(scope, step.values["repeat"])
    return [start, ir.Loop([*top, *_loop_body(scope.inner(), step)], step.keys["repeat"].span)]


def _say(scope: Scope, step: Mapping) -> Steps:
    rolls: Steps = []
    phrase, seats = checks.phrase(scope, step.get("say"), rolls), secrets.audience(scope, step.get("to"))
    return [*rolls, ir.note(Said, phrase, ir.Const(step.span), seats)]


def _secretly(scope: Scope, step: Mapping) -> Steps:
    scope.needs_freedom("does something in secret", step.keys["secretly"].span)
    secrets.note_secrets(scope.context)
    seats = secrets.audience(scope, step.get("seen_by"), absent=ir.Const(()))
    return secrets.veiled(seats, check_steps(scope, step.get("secretly")))


def _group(scope: Scope, step: Mapping) -> Steps:
    return check_steps(scope, step.get("do"))


_FORMS: dict[str, Callable[[Scope, Mapping], Steps]] = {
    "if": _if,
    "for_each": _for_each,
    "while": _while,
    "repeat": _repeat,
    "say": _say,
    "ask": questions.ask,
    "give": give_step.give,
    "offer": offers.offer,
    "step": _group,
    "secretly": _secretly,
    "show": secrets.show,
}
