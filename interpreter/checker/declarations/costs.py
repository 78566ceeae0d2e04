"""Costs and limits: what must be tested before a rule is taken, and what taking it uses up."""

import re
from dataclasses import dataclass

from interpreter import ir
from interpreter.checker.context import Binding, Context, Currency, Scope, Typed
from interpreter.checker.expressions import access, checks
from interpreter.checker.expressions.placeholders import stock_phrase
from interpreter.checker.steps.blocks import steps_rule
from interpreter.checker.steps.statements import word_at
from interpreter.ir.nodes import Steps
from interpreter.runtime import operations, timing
from interpreter.runtime.trace import Changed, Point
from interpreter.runtime.types import NUMBER, THING, UNKNOWN, Kind
from interpreter.runtime.values import Word
from interpreter.source.diagnostics import suggest
from interpreter.source.nodes import Node, Scalar

TOO_DEAR = "{payer} needs {amount} {currency} and has {available}"
USED_UP = "{who} has used {rule} as often as one {phase} allows"
LIMIT = re.compile(r"(?P<times>.+?)(?: times)? (?:per|a|each) (?P<phase>\S+)")
TIMES_IN_WORDS = {"once": 1, "twice": 2}


@dataclass
class Requirement:
    """A need, a cost or a limit: a test, the reason for refusing, and the steps that pay.

    `reads` are the names that the test reads. All `prepare` steps of a rule run before any `take`.
    """

    need: Point
    test: ir.Expr
    reason: ir.Expr
    reads: set[str]
    prepare: Steps
    take: Steps
    # For a cost: all that is owed in its currency, earlier costs of the same rule included.
    total: ir.Expr | None = None


def declare_currencies(context: Context) -> None:
    for name, node in context.root.pairs_of("currencies"):
        _declare_currency(context, name, node)


def _declare_currency(context: Context, name: Scalar, node: Node) -> None:
    path, variables = f"currencies.{name.text}", [ir.Var("payer"), ir.Var("amount")]
    available = context.new_rule(path, name.span, variables, pure=True)
    pay = context.new_rule(path, name.span, variables)
    refusal = context.new_rule(path, name.span, variables, pure=True) if node.get("refusal") else None
    context.currencies[name.text] = Currency(available, pay, refusal)

    def check() -> None:
        names = {"payer": Binding(variables[0], THING), "amount": Binding(variables[1], NUMBER)}
        pure = context.scope(path, names, pure="a test of a cost")
        available.body = [ir.Return(checks.expect(pure, node.get("available"), NUMBER))]
        if (steps := node.get("pay")) is not None:
            pay.body = steps_rule(context.scope(path, names), steps, variables).body
        if refusal is not None:
            refusal.body = [ir.Return(checks.phrase(pure, node.get("refusal")))]

    context.unfinished.append(check)


def tracked(scope: Scope, what: str) -> Scope:
    """A pure inner scope with its own record of the names that are read."""
    inner = scope.inner(pure=what)
    inner.reads = set()
    return inner


def prices(scope: Scope, node: Node, payer: Typed, earlier: list[Requirement]) -> list[Requirement]:
    """Checks the `cost` and `limit` of a rule. Costs add to those in `earlier`, which come from its tags."""
    costs = {each.need.name: each for each in earlier if each.total}
    found = [
        _cost(tracked(scope, "a cost"), name, amount, payer, costs.get(name.text))
        for name, amount in node.pairs_of("cost")
    ]
    if (limit := node.get("limit")) is not None:
        found.append(_limit(tracked(scope, "a limit"), limit, payer))
    requirements = [each for each in found if each is not None]
    scope.context.rules.refusals.update(each.need.name for each in requirements)
    return requirements


def _cost(
    scope: Scope, name: Scalar, written: Node, payer: Typed, earlier: Requirement | None
) -> Requirement | None:
    context, span, owed = scope.context, name.span, ir.Var()
    own = checks.expect(scope, written, NUMBER)
    amount = ir.Op("+", (earlier.total, own), written.span) if earlier and earlier.total else own
    reason: ir.Expr | None = None
    available: ir.Expr
    if currency := context.currencies.get(name.text):
        context.used.add(f"currencies.{name.text}")
        context.note_use(("currencies", name.text), span)
        available = ir.Call(currency.available, (payer.expr, amount), span)
        take: Steps = [ir.Do(ir.Call(currency.pay, (payer.expr, owed), span))]
        reason = ir.Call(currency.refusal, (payer.expr, amount), span) if currency.refusal else None
    else:
        place = _purse(context, name, payer)
        if place is None:
            return None
        available = ir.Slot(place.address())
        left = ir.Op("-", (available, owed), span)
        take = [
            ir.note(Changed, place.owner, place.name, available, left, ir.Const(span)),
            ir.Store(place.address(), left),
        ]
    reason = reason or stock_phrase(TOO_DEAR, payer.expr, amount, ir.Const(Word(name.text)), available)
    test = ir.Op(">=", (available, amount), written.span)
    prepare: Steps = [ir.Set(owed, ir.Apply(operations.price, (own,), written.span))]
    return Requirement(
        Point("refusal", name.text, scope.path, span), test, reason, scope.reads, prepare, take, amount
    )


def _purse(context: Context, name: Scalar, payer: Typed) -> access.Place | None:
    if not isinstance(payer.type, Kind):
        return None
    owners = [(payer.expr, payer.type), (ir.Const(context.rules.table), context.table_kind)]
    if name.text not in payer.type.fields and name.text in context.table_kind.fields:
        owners.reverse()
    access.note_field(context, owners[0][1], name.text, name.span)
    place = access.field_of(context, *owners[0], name.text, name.span)
    if isinstance(place, access.Place) and place.type is NUMBER:
        return place
    if place is None:
        known = [*context.currencies, *(field for _, kind in owners for field in kind.fields)]
        message = f"`{name.text}` is no currency, and no field of the {payer.type} or of the table."
        context.report.error("unknown-name", message, name.span, suggest(name.text, known))
    elif place.type is not UNKNOWN:
        message = f"`{name.text}` is not a stored number, so nothing can be paid from it."
        context.report.error("wrong-type", message, name.span, "Declare it under `currencies`.")
    return None


def _limit(scope: Scope, node: Node, payer: Typed) -> Requirement | None:
    context, rule, who = scope.context, scope.path, payer.expr
    if not isinstance(node, Scalar):
        return None
    found = LIMIT.fullmatch(node.text)
    if found is None:
        remedy = "Write it like `once per turn` or `3 per round`."
        context.report.error("bad-moment", f"`{node.text}` is not a limit.", node.span, remedy)
        return None
    phase, written = word_at(node, found, "phase"), word_at(node, found, "times")
    if context.find("phase", context.phases, phase.text, phase.span) is None:
        return None
    named = TIMES_IN_WORDS.get(written.text)
    times = ir.Const(named) if named else checks.expect(scope, written, NUMBER)
    use = (ir.Const(rule), who, ir.Const(phase.text))
    test = ir.Op("<", (ir.Apply(timing.times_used, use, node.span, "world"), times), node.span)
    reason = stock_phrase(USED_UP, who, ir.Const(Word(rule.rpartition(".")[2])), ir.Const(Word(phase.text)))
    take: Steps = [ir.Do(ir.Apply(timing.note_use, use, node.span, "world"))]
    return Requirement(Point("refusal", "limit", scope.path, node.span), test, reason, scope.reads, [], take)


def payment(requirements: list[Requirement]) -> Steps:
    prepared = [step for each in requirements for step in each.prepare]
    return prepared + [step for each in requirements for step in each.take]
