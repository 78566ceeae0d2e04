"""Steps that are written as one line."""

import re
from collections.abc import Callable

from interpreter import ir
from interpreter.checker.context import WRONG, Binding, Phase, Scope, Typed
from interpreter.checker.conversions import fitted, is_vague, widened
from interpreter.checker.expressions import calls
from interpreter.checker.expressions.checks import ExpressionReader
from interpreter.checker.expressions.reader import Reader
from interpreter.checker.hints import value_warnings
from interpreter.checker.steps import assignments
from interpreter.checker.type_names import written_type
from interpreter.ir.nodes import Steps
from interpreter.runtime import timing, world
from interpreter.runtime.trace import Named
from interpreter.runtime.types import (
    NO_RESULT,
    NOTHING,
    THING,
    UNKNOWN,
    DeckOf,
    ListOf,
    TallyOf,
    fits,
)
from interpreter.runtime.values import Deck, Tally
from interpreter.source.diagnostics import rewriting, write
from interpreter.source.nodes import Scalar
from interpreter.source.spans import Span
from interpreter.syntax import tree
from interpreter.syntax.parser import NAME, check_name, parse


def statement(scope: Scope, scalar: Scalar) -> Steps:
    reader = ExpressionReader(scope, scalar)
    for pattern, check in _FORMS:
        if found := pattern.fullmatch(scalar.text):
            return check(reader, found)
    found = _NEARLY.match(scalar.text)
    if found and found[1].lower() in _SPELLINGS:
        remedy = _SPELLINGS[found[1].lower()]
        scope.report.error(
            "bad-step", f"This is not how a step with `{found[1]}` is written.", scalar.span, remedy
        )
        if found[1].lower() == "let":
            scope.bind(found[2], UNKNOWN)
        return []
    if found and found[1] in scope.context.routines:
        remedy = f"Write it like `{scope.context.routines[found[1]].spelling(found[1])}`."
        scope.report.error("bad-step", "A call puts its values in brackets.", scalar.span, remedy)
        return []
    part = parse(scalar, scope.report, goal="statement", is_name=scope.declares)
    if isinstance(part, tree.Assignment):
        value_warnings.doubt_assignment(scope, scalar)
        return assignments.assignment(reader, part)
    if isinstance(part, tree.Call) and calls.has_effect(reader, part):
        return [ir.Do(calls.call(reader, part).expr)]
    if part is not None and reader.check(part).type is not UNKNOWN:
        remedy = "Name the value with `let x = …`, or hand it back with `return …`."
        if isinstance(part, tree.Binary) and part.operator in ("==", "+", "-"):
            sign = "=" if part.operator == "==" else part.operator + "="
            if isinstance(part.left, tree.Name | tree.Member | tree.Index):
                step = f"{reader.source(part.left)} {sign} {reader.source(part.right)}"
                remedy = rewriting("To change it, write `{}`.", step)
        reader.error("no-effect", "This step works out a value but does nothing with it.", part, remedy)
    return []


def name_value(scope: Scope, name: Scalar, value: Typed, declared: Span | None = None) -> Steps:
    """Gives a value a name for the rest of the scope. `declared` is where it is written, if not at `name`."""
    declared = declared or name.span
    check_name(name, scope.report)
    if scope.keep is not None:
        binding = scope.keep(value.type)._replace(declared=declared)
    else:
        var = ir.Var(name.text)
        binding = Binding(var, value.type, lambda new: ir.Set(var, new), declared)
    scope.names[name.text] = binding
    scope.context.note_local(Scalar(declared, name.text), "local", value.type, scope.path)
    if not scope.context.sealed:
        scope.context.rules.scopes.setdefault(scope.path, {})[name.text] = value.type
    assert binding.assign is not None
    return [
        binding.assign(value.expr),
        ir.note(Named, ir.Const(name.text), binding.expr, ir.Const(name.span)),
    ]


def word_at(scalar: Scalar, found: re.Match[str], group: int | str) -> Scalar:
    return Scalar(scalar.span_of(*found.span(group)), found[group])


def _let(reader: Reader, found: re.Match[str]) -> Steps:
    scope, name = reader.scope, word_at(reader.scalar, found, "name")
    if found["type"] and found["value"] is None and re.match(r"[dD]?[0-9]", found["type"]):
        remedy = write(f"let {name.text} = {found['type']}")
        scope.report.error(
            "bad-step", "`be` states a type, and `=` gives a value.", reader.scalar.span, remedy
        )
        return name_value(scope, name, WRONG)
    wanted = (
        written_type(scope.context, found["type"], word_at(reader.scalar, found, "type").span)
        if found["type"]
        else None
    )
    if found["value"] is not None:
        value = reader.read(found.start("value"), hint=wanted)
        if wanted is not None:
            value = fitted(scope.context, value, wanted, word_at(reader.scalar, found, "value").span)
    elif wanted is not None and (isinstance(wanted, ListOf | DeckOf | TallyOf) or fits(NOTHING, wanted)):
        empty = {ListOf: (), DeckOf: Deck(), TallyOf: Tally()}.get(type(wanted))
        value = Typed(ir.Const(empty), wanted)
    else:
        scope.report.error("bad-step", f"`{name.text}` has no value.", name.span, _SPELLINGS["let"])
        value = WRONG
    if wanted is None and is_vague(value.type):
        remedy = f"Write it like `let {name.text} be list of number` or `let {name.text} be player`."
        scope.report.error(
            "unknown-type", f"This value does not tell the type of `{name.text}`.", name.span, remedy
        )
        value = WRONG
    if name.text in scope.names and scope.names[name.text].assign and scope.keep is None:
        message = f"`{name.text}` already has a value here, which a second `let` would only hide."
        scope.report.error(
            "duplicate-name", message, name.span, "Leave out `let` to change it, or choose another name."
        )
    return name_value(scope, name, Typed(value.expr, wanted or widened(scope.context, value.type)))


def _return(reader: Reader, found: re.Match[str]) -> Steps:
    scope = reader.scope
    if not found.groupdict().get("value"):
        return _leave(scope, reader.scalar.span)
    span, wanted = word_at(reader.scalar, found, "value").span, scope.results.wanted
    value = reader.read(found.start("value"), hint=wanted)
    if wanted is NO_RESULT:
        remedy = "Write `stop` to leave it. A procedure of a kind needs `gives` to have a result."
        scope.report.error("bad-step", "This rule hands back no result.", span, remedy)
    elif wanted is not None:
        value = fitted(scope.context, value, wanted, span)
    scope.results.found.append((value.type, span))
    return [ir.Return(value.expr)]


def _leave(scope: Scope, span: Span) -> Steps:
    scope.results.found.append((NO_RESULT, span))
    return [ir.Return(ir.NONE)]


def _end(reader: Reader, found: re.Match[str]) -> Steps:
    scope, span = reader.scope, reader.scalar.span
    scope.needs_freedom("ends a phase", span)
    if found[1] in scope.context.endings and found[1] not in scope.context.phases:
        scope.report.error(
            "bad-step", f"`{found[1]}` is an ending, not a phase.", span, write(f"finish with {found[1]}")
        )
    else:
        scope.context.find("phase", scope.context.phases, found[1], word_at(reader.scalar, found, 1).span)
    return [ir.Do(ir.Apply(timing.end_phase, (ir.Const(found[1]),), span, "world")), *_leave(scope, span)]


def _finish(reader: Reader, found: re.Match[str]) -> Steps:
    context, span = reader.scope.context, reader.scalar.span
    reader.scope.needs_freedom("ends the game", span)
    rule = context.find("ending", context.endings, found[1], word_at(reader.scalar, found, 1).span)
    context.used.add(f"endings.{found[1]}")
    return [ir.Return(ir.Call(rule, (), span) if rule else ir.NONE)]


def _play(reader: Reader, found: re.Match[str]) -> Steps:
    scope, span = reader.scope, reader.scalar.span
    scope.needs_freedom("plays a phase", span)
    phase = scope.context.find("phase", scope.context.phases, found[1], word_at(reader.scalar, found, 1).span)
    scope.context.used.add(f"phases.{found[1]}")
    if found[2] is None:
        return play_phase(phase, current_actor(scope), span, alone=False) if phase else []
    actor = reader.read(found.start(2))
    if phase is None:
        return []
    actor = fitted(scope.context, actor, phase.actor_type(), word_at(reader.scalar, found, 2).span)
    return play_phase(phase, actor.expr, span, alone=True)


def play_phase(phase: Phase, actor: ir.Expr, span: Span, *, alone: bool) -> Steps:
    """The whole phase, or with `alone` one run that belongs to the actor."""
    if not alone:
        return [ir.Do(ir.Call(phase.whole, (actor, ir.NONE, ir.NO), span))]
    steps: Steps = []
    who = ir.kept(actor, steps)
    return [*steps, ir.Do(ir.Call(phase.run, (who, who, ir.NO), span))]


def current_actor(scope: Scope) -> ir.Expr:
    actor = scope.names.get("actor")
    if actor is None or not fits(actor.type, THING):
        return ir.slot(world.HOST)
    scope.reads.add("actor")
    return actor.expr


_FORMS: list[tuple[re.Pattern[str], Callable[[Reader, re.Match[str]], Steps]]] = [
    (re.compile(pattern + r"\s*", re.DOTALL), check)
    for pattern, check in (
        (r"let\s+(?P<name>[^\s=]+)(?:\s+be\s+(?P<type>\w+(?: \w+)*))?(?:\s*=(?!=)\s*(?P<value>.*))?", _let),
        (r"return(?:(?:\s+(?![-+*]?=)|(?=\())(?P<value>.*))?", _return),
        (r"stop", _return),
        (rf"end\s+({NAME})", _end),
        (rf"finish\s+with\s+({NAME})", _finish),
        (rf"play\s+({NAME})(?:\s+as\s+(.+))?", _play),
    )
]
_NEARLY = re.compile(r"(\w+)\s+(?![-+*=.(])(\w*)")
_SPELLINGS = {
    "let": "Write it like `let damage = 1d6`.",
    "set": assignments.SPELLING,
    "return": "Write it like `return damage`, in small letters.",
    "end": "Write `end` and the name of a phase, as in `end turn`.",
    "finish": "Write `finish with` and the name of an ending.",
    "play": "Write `play round`, or `play turn as actor`.",
    "say": 'Write it with a colon: `say: "…"`.',
    "if": "Write `if: CONDITION`, and under it `then:` with the steps.",
    "while": "Write `while: CONDITION`, and under it `do:` with the steps.",
    "for": "Write `for_each: x in LIST`, and under it `do:` with the steps.",
    "give": "Write `give: THING`, and under it `to: HOLDER`.",
    "ask": "Write `ask: NAME`, and under it a `prompt:`.",
}
