"""Formulas, procedures, and the procedures that a kind leaves to its entries."""

import re
from collections.abc import Callable
from functools import partial

from interpreter import ir
from interpreter.checker.context import Binding, Context, Hookable, Hooked, Lazy, Parameter, Routine, Scope
from interpreter.checker.expressions import access, checks
from interpreter.checker.expressions.creation import ENTRY_KEYS
from interpreter.checker.steps.blocks import check_body
from interpreter.checker.type_names import read_type
from interpreter.ir.rules import Entry
from interpreter.rulebook.outline import node_at
from interpreter.rulebook.shapes import check_shape
from interpreter.runtime.late_binding import missing_procedure
from interpreter.runtime.types import NO_RESULT, UNKNOWN, Kind, Type
from interpreter.source.grids import Grid
from interpreter.source.nodes import Broken, Mapping, Node, Scalar
from interpreter.source.spans import Span
from interpreter.source.trees import descendants
from interpreter.syntax.parser import check_name

_VALUE = re.compile(r"return[\s(]|[dD]?[0-9]")


def parameters_of(context: Context, path: str, node: Node) -> list[Parameter]:
    found = []
    for name, spec in node.pairs_of("of"):
        check_name(name, context.report)
        if isinstance(spec, Mapping) and spec.get("type") is None:
            remedy = "Add one, as in `type: number`."
            context.report.error("missing-key", f"`{name.text}` lacks `type`.", name.span, remedy)
        of = read_type(context, spec.get("type") if isinstance(spec, Mapping) else spec)
        default: Lazy[ir.Expr] | None = None
        if (written := spec.get("default")) is not None:
            scope = context.scope(path, pure="a default")
            default = context.later(name, partial(checks.field_value, scope, written, of), ir.NONE)
        context.note_local(name, "parameter", of, path, spec.text_of("text"))
        found.append(Parameter(name.text, of, ir.Var(name.text), name.span, default))
    return found


def bindings(parameters: list[Parameter]) -> dict[str, Binding]:
    return {each.name: Binding(each.var, each.type, declared=each.span) for each in parameters}


def own_names(context: Context, own: ir.Expr, kind: Kind, span: Span) -> dict[str, Binding]:
    """The names `self` and `holder`, which every rule on an entry knows."""
    return {"self": Binding(own, kind), "holder": Binding(*access.holder_of(context, own, kind, span))}


def wrapper(context: Context, rule: ir.Rule) -> Callable[[Hooked], None]:
    """Moves a rule's steps into a rule of their own, so that hooks can run after any `return`."""

    def wrap(hooked: Hooked) -> None:
        result = ir.Var()
        if rule.pure and len(rule.body) == 1 and isinstance(rule.body[0], ir.Return):
            core = rule.body[0].value
        else:
            inner = context.new_rule(rule.title, rule.span, rule.parameters, pure=rule.pure)
            inner.body, core = rule.body, ir.Call(inner, tuple(rule.parameters), rule.span)
        rule.body = [*hooked([ir.Set(result, core)], result), ir.Return(result)]

    return wrap


_RETURN = re.compile(r"return[\s(]|original$")


def declare_routines(context: Context) -> None:
    for section, sort in (("formulas", "formula"), ("procedures", "procedure")):
        for name, node in context.root.pairs_of(section):
            if check_name(name, context.report) and name.text in context.routines:
                message = f"`{name.text}` is both a formula and a procedure."
                notes = [("the formula", context.routines[name.text].rule.span)]
                context.report.error("duplicate-name", message, name.span, "Rename one of them.", notes)
            else:
                _declare_routine(context, sort, name, node)


def _declare_routine(context: Context, sort: str, name: Scalar, node: Node) -> None:
    path, pure = f"{sort}s.{name.text}", sort == "formula"
    parameters = parameters_of(context, path, node)
    rule = context.new_rule(path, name.span, [each.var for each in parameters], pure=pure)
    rule.point = context.point(sort, name.text, path, name.span)
    stated = read_type(context, node.get("gives")) if node.get("gives") else None
    if stated is None and not pure and not isinstance(node, Broken) and not _hands_back(node.get("do")):
        stated = NO_RESULT

    def check() -> Type:
        scope = context.scope(path, bindings(parameters), pure="a formula" if pure else "")
        if not pure:
            rule.body, result = check_body(scope, node.get("do"), stated, name.span)
        elif stated is not None:
            rule.body, result = [ir.Return(checks.expect(scope, node.get("value"), stated))], stated
        else:
            value, result = checks.check(scope, node.get("value"))
            rule.body = [ir.Return(value)]
        result = UNKNOWN if isinstance(node, Broken) else result
        context.hookable.append(Hookable(path, bindings(parameters), result, wrapper(context, rule)))
        return result

    checked: Lazy[Type] = context.later(
        name, check, UNKNOWN, "A rule that calls itself states its result, as in `gives: number`."
    )
    context.routines[name.text] = Routine(
        path, rule, parameters, checked if stated is None else lambda: stated
    )


def _hands_back(steps: Node | None) -> bool:
    parts = descendants(steps) if steps else ()
    return any(
        isinstance(each, Broken) or (isinstance(each, Scalar) and _RETURN.match(each.text)) for each in parts
    )


def declare_kind_routines(context: Context) -> None:
    for kind_name, kind_node in context.root.pairs_of("kinds"):
        kind = context.kinds[kind_name.text]
        for name, node in kind_node.pairs_of("procedures"):
            if check_name(name, context.report) and name.text in kind.fields:
                context.report.error(
                    "duplicate-name", f"`{name.text}` is also a field of this kind.", name.span, "Rename one."
                )
            for wider in kind.lineage[1:]:
                if node_at(context.root, "kinds", wider.name, "procedures", name.text):
                    message = f"`{wider}` already has the procedure `{name.text}`."
                    remedy = (
                        "Let entries give it steps of their own, or test the kind there with `self is …`."
                    )
                    context.report.error("duplicate-name", message, name.span, remedy)
            _declare_kind_routine(context, kind, name, node)


def _declare_kind_routine(context: Context, kind: Kind, name: Scalar, node: Node) -> None:
    path, own = f"kinds.{kind.name}.procedures.{name.text}", ir.Var("self")
    parameters = parameters_of(context, path, node)
    result = _kind_result(context, kind, name, node)
    variables = [own, *(each.var for each in parameters)]
    routine = Routine(
        path, context.new_rule(path, name.span, variables, resumable=True), parameters, lambda: result
    )
    context.kind_routines.setdefault(kind, {})[name.text] = routine

    def check(rule: ir.Rule, of: Kind, steps: Node) -> None:
        scope = context.scope(rule.title, {**own_names(context, own, of, rule.span), **bindings(parameters)})
        rule.point = context.point("procedure", name.text, rule.title, rule.span)
        rule.body = _implementation(scope, steps, result, rule.span)

    if (default := node.get("do")) is not None:
        context.unfinished.append(partial(check, routine.rule, kind, default))
    elif result is not NO_RESULT:
        routine.rule.body = [
            ir.Return(ir.Apply(missing_procedure, (own, ir.Const(name.text)), name.span, "world"))
        ]
    for entry in context.rules.entries:
        if kind in entry.kind.lineage and isinstance(entry.node, Mapping) and name.text in entry.node.values:
            rule = context.new_rule(
                f"{entry.path}.{name.text}", entry.node.keys[name.text].span, variables, resumable=True
            )
            routine.implementations[entry.thing] = rule
            context.unfinished.append(partial(check, rule, entry.kind, entry.node.values[name.text]))
        elif kind in entry.kind.lineage and default is None and result not in (NO_RESULT, UNKNOWN):
            context.unfinished.append(partial(_report_missing, context, entry, name.text))


def _kind_result(context: Context, kind: Kind, name: Scalar, node: Node) -> Type:
    if node.get("gives") or isinstance(node, Broken):
        return read_type(context, node.get("gives"))
    entries = [entry for entry in context.rules.entries if kind in entry.kind.lineage]
    for steps in filter(None, [node.get("do"), *(entry.node.get(name.text) for entry in entries)]):
        if any(isinstance(step, Scalar) and _VALUE.match(step.text) for step in steps.listed()):
            message = f"`{name.text}` hands back a value, but does not say of what type."
            notes = [("a value is given", steps.span)]
            context.report.error("missing-key", message, name.span, "Add it, as in `gives: number`.", notes)
            return UNKNOWN
    return NO_RESULT


def _implementation(scope: Scope, node: Node, result: Type, span: Span) -> list[ir.Stmt]:
    if isinstance(node, Broken):
        return []
    if result is not NO_RESULT and isinstance(node, Scalar) and not node.text.startswith("return "):
        return [ir.Return(checks.expect(scope, node, result))]
    return check_body(scope, check_shape(node, "steps", scope.report), result, span)[0]


def _report_missing(context: Context, entry: Entry, name: str) -> None:
    known = {*entry.kind.fields, *ENTRY_KEYS, "copies", *context.procedures_of(entry.kind)}
    # A key that the kind lacks is probably this one misspelt, and is reported anyway.
    if not isinstance(entry.node, Broken) and all(key.text in known for key, _ in entry.node.pairs()):
        what = f"a value in a column `{name}`" if isinstance(entry.span.file, Grid) else f"`{name}`"
        remedy = f"Add {what}, or give it a `do` in the kind."
        context.report.error("missing-field", f"Every {entry.kind} needs a `{name}`.", entry.span, remedy)
