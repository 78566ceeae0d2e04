"""Warns where a phase's `for_each` plainly lists someone twice, since only the first mention gets a run."""

from collections.abc import Hashable, Iterator
from dataclasses import fields, is_dataclass

from interpreter import ir
from interpreter.checker.context import Context
from interpreter.runtime import late_binding, operations, world
from interpreter.source.diagnostics import Edit, Fix, Remedy
from interpreter.source.nodes import Node
from interpreter.source.spans import Span

# These give the items of their first list, in some order.
_SAME_ITEMS = (
    operations.in_order, operations.in_order_by, operations.starting_with, late_binding.narrow_all,
)  # fmt: skip
# These give some of the items of their first list.
_SOME_ITEMS = (
    operations.first, operations.last, operations.item_at, operations.highest_by, operations.lowest_by,
    operations.take, operations.without,
)  # fmt: skip


def warn_of_repeats(context: Context, phase: Node, written: Node, order: ir.Expr) -> None:
    """`written` is the phase's `for_each`, and `order` what it was checked to."""
    if any(map(_has_repeats, (order, *_origins(context, order)))):
        message = "This lists someone more than once, but a phase runs only once for each."
        context.report.warn("repeated-turn", message, written.span, _remedy(phase))


def _origins(context: Context, order: ir.Expr) -> Iterator[ir.Expr]:
    """What the formulas in the order give, and what rules put into the table's fields that it reads."""
    for mention in _mentions(order):
        match mention:
            case ir.Call(rule):
                yield from _kept_values(rule, None)
            case ir.Slot(ir.Const(slot)) if slot != world.PLAYERS:
                for rule in context.rules.by_key.values():
                    yield from _kept_values(rule, slot)


def _kept_values(rule: ir.Rule, slot: object) -> Iterator[ir.Expr]:
    """What the rule stores in that slot of the world or, for None, what it returns."""
    named: dict[ir.Expr, ir.Expr] = {}
    for step in _steps(rule.body):
        match step:
            case ir.Set(var, value):
                named[var] = named.get(value, value)
            case ir.Return(value) if slot is None:
                yield named.get(value, value)
            case ir.Store(index, value):
                if isinstance(place := named.get(index, index), ir.Const) and place.value == slot:
                    yield named.get(value, value)


def _steps(body: list[ir.Stmt]) -> Iterator[ir.Stmt]:
    for step in body:
        yield step
        if isinstance(step, ir.If):
            yield from _steps(step.then + step.otherwise)
        elif isinstance(step, ir.Loop | ir.Each):
            yield from _steps(step.body)


def _has_repeats(order: ir.Expr) -> bool:
    mentions = list(_mentions(order))
    spellings = [_spelling(each) for each in mentions]
    picked_again = any(_spelling(source) in spellings for source in map(_picked_from, mentions) if source)
    return picked_again or len(set(spellings)) < len(spellings)


def _remedy(phase: Node) -> str:
    advice = "For one run each time, add `keep_repeats: yes` to the phase; otherwise `keep_repeats: no`."
    key = next(key.span for key, _ in phase.pairs() if key.text == "for_each")
    # A house rule may have put the key there from a place of its own.
    if key.file is not phase.span.file or not phase.span.start <= key.start < phase.span.end:
        return advice
    gap = ", " if phase.span.text.startswith("{") else "\n" + " " * len(key.before.text)
    return Remedy(advice, Fix("Add `keep_repeats: yes`", (Edit(key.part(0, 0), f"keep_repeats: yes{gap}"),)))


def _picked_from(mention: ir.Expr) -> ir.Expr | None:
    """The list of which this is a part, as `players` for `[p for p in players if p.hasted]`."""
    match mention:
        case ir.Apply(code, (source, *_)) if code in _SOME_ITEMS:
            return source
        case ir.Gather(item, (ir.Clause(var, source),)) if item is var:
            return source
    return None


def _mentions(order: ir.Expr) -> Iterator[ir.Expr]:
    """The single things and the whole lists that the order is put together from."""
    match order:
        case ir.Const(tuple(things)):
            yield from (ir.Const(each) for each in things if each is not None)
        case ir.Items(things):
            yield from things
        case ir.Apply(operations.joined, (left, right)):
            yield from _mentions(left)
            yield from _mentions(right)
        case ir.Apply(operations.repeated, (thing, _)):
            yield from (thing, thing)
        case ir.Apply(code, (source, *_)) if code in _SAME_ITEMS:
            yield from _mentions(source)
        case ir.Op(
            "item", (ir.Gather(ir.Apply(operations.in_order_by), (ir.Clause(_, ir.Items(named)),)), _)
        ):
            # `sorted` with `by` names its list first.
            yield from _mentions(named[0])
        case ir.Gather(item, clauses) if all(each.condition is None for each in clauses):
            # As in `[p for lap in 1 to 2 for p in players]`.
            sources = [each.source for each in clauses if each.var is item and _is_fixed(each.source)]
            for source in sources * min(len(clauses), 2):
                yield from _mentions(source)
        case _:
            yield order


def _is_fixed(source: ir.Expr) -> bool:
    """Whether the list cannot depend on another clause."""
    return isinstance(source.index if isinstance(source, ir.Slot) else source, ir.Const)


def _spelling(part: object) -> Hashable:
    """Equal for expressions that are written alike, wherever they stand."""
    if isinstance(part, Span):
        return None
    if isinstance(part, ir.Part) and is_dataclass(part) and not isinstance(part, ir.Var):
        return type(part), *(_spelling(getattr(part, each.name)) for each in fields(part))
    if type(part) is tuple:
        return tuple(map(_spelling, part))
    return part if isinstance(part, int | str) else id(part)
