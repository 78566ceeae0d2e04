"""Calls of the book's own formulas and procedures."""

from interpreter import ir
from interpreter.checker.context import WRONG, Routine, Typed
from interpreter.checker.expressions import access, builtin_calls, names
from interpreter.checker.expressions.reader import Reader
from interpreter.checker.hints.unknown_names import report_unknown
from interpreter.runtime import late_binding
from interpreter.runtime.builtins import BUILTINS
from interpreter.runtime.types import UNKNOWN, Kind, common, fits, wording
from interpreter.source.diagnostics import Remedy, Rewrite, rewriting, suggest
from interpreter.syntax import tree

# What spreadsheets and dice rollers call the built-ins.
_ELSEWHERE = {
    "round": Remedy("Write `round_down(…)` or `round_up(…)`.", Rewrite("round_down"), Rewrite("round_up")),
    "floor": rewriting("Write `{}(…)`.", "round_down"),
    "ceil": rewriting("Write `{}(…)`.", "round_up"),
    "random": "Roll dice, as in `1d6`, or write `pick(…)` with a list.",
    "times_taken": "It is a whole measure of a scenario, as in `measure: {blows: times_taken(melee)}`.",
    "swap": "Use three steps: `let kept = a`, then `a = b`, then `b = kept`.",
    "len": rewriting("Write `{}(…)`.", "count"),
}


def call(reader: Reader, part: tree.Call) -> Typed:
    context, callee = reader.scope.context, part.callee
    if isinstance(callee, tree.Member):
        return _kind_procedure(reader, part, callee)
    if not isinstance(callee, tree.Name):
        return reader.error(
            "bad-call", "Only a rule or a built-in can be called.", callee, "To multiply, write `*`."
        )
    routine = context.routines.get(callee.name)
    if routine is None:
        if callee.name in BUILTINS:
            reader.note_use(("built-ins", callee.name), callee)
            return builtin_calls.call(reader, part, BUILTINS[callee.name])
        if any(action.name == callee.name for action in context.rules.actions):
            remedy = "Move its steps into a procedure, and call that from both places."
            return reader.error(
                "bad-call", f"`{callee.name}` is an action, which only players take.", callee, remedy
            )
        message = "There is no formula, procedure or built-in named `{}`."
        if callee.name in _ELSEWHERE:
            return reader.error("unknown-name", message.format(callee.name), callee, _ELSEWHERE[callee.name])
        remedy = "Declare it under `formulas` or `procedures`."
        return report_unknown(reader, callee, message, [*context.routines, *BUILTINS], remedy)
    reader.note_use(routine.rule.span, callee)
    if routine.path != reader.scope.path:
        context.used.add(routine.path)
    if reader.scope.pure and not routine.rule.pure:
        reader.scope.needs_freedom(f"calls the procedure `{callee.name}`", reader.span(callee))
    steps, arguments = _arguments(reader, part, callee.name, routine)
    made = ir.Call(routine.rule, arguments, reader.span(part))
    return Typed(ir.Then(steps, made) if steps else made, routine.result())


def has_effect(reader: Reader, part: tree.Call) -> bool:
    if not isinstance(part.callee, tree.Name):
        return True
    routine = reader.scope.context.routines.get(part.callee.name)
    if routine is not None:
        return not routine.rule.pure
    return part.callee.name not in BUILTINS or not BUILTINS[part.callee.name][0].pure


def _kind_procedure(reader: Reader, part: tree.Call, callee: tree.Member) -> Typed:
    context, name, span = reader.scope.context, callee.field.name, reader.span(part)
    owner = names.some_thing(reader, callee.owner)
    if not isinstance(owner.type, Kind):
        return WRONG
    reader.note_owner(callee.field, owner.type)
    kinds = [*owner.type.lineage, *access.narrower(context, owner.type)]
    home = next((kind for kind in kinds if name in context.kind_routines.get(kind, {})), None)
    if home is None:
        known = [each for kind in kinds for each in context.kind_routines.get(kind, {})]
        remedy = (
            f"Leave out the brackets: `….{name}`."
            if name in owner.type.fields
            else f"Write `{name}(thing, …)`."
        )
        message = f"{wording(owner.type).capitalize()} has no procedure `{{}}`."
        return report_unknown(reader, callee.field, message, known, remedy)
    routine = context.kind_routines[home][name]
    reader.note_use(routine.rule.span, callee.field)
    reader.scope.needs_freedom(f"calls the procedure `{name}`", reader.span(callee.field))
    thing = ir.Var()
    steps, arguments = _arguments(reader, part, name, routine)
    keys = {entry: rule.key for entry, rule in routine.implementations.items()}
    target = ir.Apply(
        late_binding.implementation, (thing, ir.Const(keys), ir.Const(routine.rule.key)), span, "world"
    )
    made = ir.Delegate(target, (thing, *arguments), span, (routine.rule, *routine.implementations.values()))
    return Typed(
        ir.Then([ir.Set(thing, reader.fit(owner, home, callee.owner).expr), *steps], made), routine.result()
    )


def _form(routine: Routine, name: str) -> str:
    return f"It is called as `{routine.spelling(name)}`."


def _arguments(
    reader: Reader, part: tree.Call, name: str, routine: Routine
) -> tuple[list[ir.Stmt], tuple[ir.Expr, ...]]:
    """Checks a call's values. Gives steps that work them out as written, and them in the routine's order."""
    parameters = {each.name: each for each in routine.parameters}
    given: dict[str, ir.Expr] = {}
    confused = False
    for position, argument in enumerate(part.arguments):
        if isinstance(argument, tree.Named):
            key, value = argument.name.name, argument.value
            if key in parameters:
                reader.note_use(parameters[key].span, argument.name)
        else:
            key, value = routine.parameters[position].name if position < len(parameters) else "", argument
        if key in parameters and key not in given:
            wanted = parameters[key].type
            found = reader.check(value, wanted)
            if common(found.type, wanted) is None and any(
                fits(found.type, each.type) for each in routine.parameters
            ):
                if not confused:
                    message = f"`{key}` must be {wording(wanted)}, but this is {wording(found.type)}."
                    reader.error("wrong-type", message, value, f"Check the order. {_form(routine, name)}")
                confused, found = True, WRONG
            given[key] = reader.fit(found, wanted, value).expr
            continue
        confused = True
        reader.check(value, UNKNOWN)
        form = _form(routine, name)
        if key in given:
            reader.error("bad-call", f"`{key}` is given twice.", argument, form)
        elif key:
            reader.error("bad-call", f"`{name}` takes no `{key}`.", argument, suggest(key, parameters, form))
        elif position == len(parameters):
            reader.error("bad-call", f"`{name}` is given too many values.", argument, form)
    if list(given) == list(parameters):
        return [], tuple(given.values())
    missing = [key for key, each in parameters.items() if key not in given and each.default is None]
    if missing and not confused:
        reader.error("bad-call", f"`{name}` also needs `{'`, `'.join(missing)}`.", part, _form(routine, name))
    steps: list[ir.Stmt] = []
    if list(given) != [key for key in parameters if key in given] and not reader.scope.pure:
        for key, expr in given.items():
            given[key] = held = ir.Var()
            steps.append(ir.Set(held, expr))
    return steps, tuple(
        given.get(key) or (each.default() if each.default else ir.NONE) for key, each in parameters.items()
    )
