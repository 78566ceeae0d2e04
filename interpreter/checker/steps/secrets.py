"""Audiences, and the steps that keep or tell a secret."""

from interpreter import ir
from interpreter.checker.context import Binding, Context, Scope
from interpreter.checker.conversions import fitted
from interpreter.checker.expressions import checks
from interpreter.ir.nodes import Steps
from interpreter.runtime import audiences
from interpreter.runtime.types import NO_RESULT, THING, UNKNOWN, DeckOf, ListOf
from interpreter.source.nodes import Mapping, Node, Scalar

# Their type fits everywhere, so that `self if … else everyone` and `[a, b] if … else nobody` both hold.
_WORDS = {
    "nobody": Binding(ir.Const(()), UNKNOWN),
    "everyone": Binding(ir.Apply(audiences.everyone, (), None, "world"), UNKNOWN),
}
_LIFT = ir.Do(ir.Apply(audiences.lift_veil, (), None, "world"))


def note_secrets(context: Context) -> None:
    if not context.sealed:
        context.rules.secrets = True


def audience(scope: Scope, node: Node | None, absent: ir.Expr = ir.NONE) -> ir.Expr:
    """Checks who may see something. The value is their seats, or nothing for everyone."""
    if node is None:
        return absent
    context, inner = scope.context, scope.inner(pure="an audience")
    note_secrets(context)
    inner.names = {word: each for word, each in _WORDS.items() if word not in context.meanings} | inner.names
    found = checks.check(inner, node)
    fitted(context, found, ListOf(THING) if isinstance(found.type, ListOf) else THING, node.span)
    return ir.Apply(audiences.seats_of, (found.expr,), node.span, "blocks")


def audience_rule(scope: Scope, node: Node | None, parameters: list[ir.Var]) -> str | None:
    """The key of a rule that gives the audience, if one is written."""
    if node is None:
        return None
    rule = scope.context.new_rule(scope.path, node.span, parameters, pure=True)
    rule.body = [ir.Return(unplayed_audience(scope, node))]
    return rule.key


def unplayed_audience(scope: Scope, node: Node) -> ir.Expr:
    """An audience that only observations work out. No scenario reaches its branches, so none counts."""
    points, span = scope.context.rules.points, node.span
    first, seats = len(points), audience(scope, node)
    points[first:] = [
        each
        for each in points[first:]
        if each.span.file is not span.file or not span.start <= each.span.start < span.end
    ]
    return seats


def veiled(seats: ir.Expr, steps: Steps, *, question: bool = False) -> Steps:
    """The steps, with what is rolled, answered and said in them kept to these seats."""
    lower = ir.Apply(audiences.lower_veil, (seats, ir.Const(question)), None, "world")
    return [ir.Do(lower), *_lifted_on_leaving(steps), _LIFT]


def _lifted_on_leaving(steps: Steps) -> Steps:
    result: Steps = []
    for step in steps:
        match step:
            case ir.Return(value):
                kept = ir.kept(value, result)
                result.append(_LIFT)
                step.value = kept
            case ir.If():
                step.then, step.otherwise = _lifted_on_leaving(step.then), _lifted_on_leaving(step.otherwise)
            case ir.Loop() | ir.Each():
                step.body = _lifted_on_leaving(step.body)
        result.append(step)
    return result


def show(scope: Scope, step: Mapping) -> Steps:
    written = step.values["show"]
    scope.needs_freedom("shows a secret", step.keys["show"].span)
    note_secrets(scope.context)
    found = checks.check(scope.inner(pure="`show`"), written)
    if isinstance(found.type, DeckOf) or found.type is NO_RESULT:
        remedy = "Show a card, a list or another value. For a deck's cards, use `cards(…)`."
        scope.report.error("wrong-type", "This cannot be shown.", written.span, remedy)
    address = found.expr.index if isinstance(found.expr, ir.Slot) else ir.NONE
    what = ir.Const(written.text if isinstance(written, Scalar) else "")
    seats = audience(scope, step.get("to"))
    shown = (what, found.expr, seats, ir.Const(step.span), address)
    return [ir.Note(ir.Apply(audiences.shown, shown, step.span, "world"))]
