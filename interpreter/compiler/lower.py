"""Reduces a checked rule to structured lines, lifting waits out of expressions from left to right."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from interpreter import ir
from interpreter.compiler.code import (
    AT,
    DONE,
    END,
    PLAIN,
    TRACED,
    Branch,
    Break,
    Code,
    Leave,
    Line,
    Loop,
    Suspend,
    variant,
)
from interpreter.compiler.effects import Effects
from interpreter.runtime import limits
from interpreter.runtime.trace import Entered, Left, Point, Reached
from interpreter.runtime.values import Value
from interpreter.runtime.waits import check_depth
from interpreter.runtime.world import PLAYERS, TRACE, World
from interpreter.source.spans import Span

_SEES = {"": [], "world": ["S"], "blocks": ["S", "R"]}
_SETTLED = re.compile(r"c?[0-9]+|None|True|False")
_SHORT = 32


def _is_short(items: ir.Expr) -> bool:
    """A loop over the players, or a short fixed list, is not worth counting against the budget."""
    match items:
        case ir.Const(listed) | ir.Items(listed):
            return len(listed) <= _SHORT
        case ir.Slot(ir.Const(index)):
            return bool(index == PLAYERS)
    return False


def _leaving(world: World, rule: Point, result: Value) -> Value:
    world[TRACE].append(Left(rule, result))
    return result


class Lowering:
    """In the lines, `S` is the world, `K` the frames and `R` the blocks by name."""

    def __init__(self, rule: ir.Rule, effects: Effects, constant: Callable[[Value], str]) -> None:
        self.rule, self.effects, self.constant = rule, effects, constant
        self.out: list[Code] = []
        self.spans: list[Span] = []
        self.callees: set[str] = set()
        # Variables of comprehensions that stay within one line.
        self.inline: set[str] = set()
        self._names: dict[ir.Var, str] = {}
        self._gathering = self._calls = 0
        self.parameters = [self.name(each) for each in rule.parameters]

    def lower(self) -> list[Code]:
        rule = self.rule
        if self.effects.waits(rule) and self.effects.recursive(rule):
            self.out.append(Line(f"{self.constant(check_depth)}(K)"))
        if rule.point is not None:
            named = [ir.Items((ir.Const(each.name), each)) for each in rule.parameters if each.name]
            self.step(ir.note(Entered, ir.Const(rule.point), ir.Items(tuple(named))))
        for step in rule.body:
            self.step(step)
        if not (rule.body and isinstance(rule.body[-1], ir.Return)):
            self.step(ir.Return(ir.NONE))
        # Work can multiply only through loops, which count their passes, and rules that make several calls.
        return self.steps([], rule.span if self._calls > 1 else None) + self.out

    def name(self, var: ir.Var) -> str:
        return self._names.setdefault(var, f"v{len(self._names)}")

    def temporary(self, text: str | None = None) -> str:
        name = self.name(ir.Var())
        if text is not None:
            self.out.append(Line(text, name))
        return name

    @contextmanager
    def apart(self) -> Iterator[list[Code]]:
        outer, self.out = self.out, []
        yield self.out
        self.out = outer

    def steps(self, steps: Sequence[ir.Stmt], tick: Span | None = None) -> list[Code]:
        with self.apart() as lines:
            if tick is not None:
                self._tick(tick)
            for step in steps:
                self.step(step)
        return lines

    def _tick(self, span: Span) -> None:
        self.out.append(Line(f"S[{limits.FUEL}] -= 1"))
        self.out.append(
            Line(f"if S[{limits.FUEL}] < 0: {self.at(span, self.constant(limits.refuel) + '(S)')}")
        )

    def at(self, span: Span | None, text: str) -> str:
        if span is None:
            return text
        self.spans.append(span)
        return f"({AT}{len(self.spans) - 1}{DONE}{text})"

    def step(self, step: ir.Stmt) -> None:
        line: Code
        match step:
            case ir.Set(var, value):
                line = Line(self.value(value), self.name(var))
            case ir.Store(index, value):
                line = Line("S[{}] = {}".format(*self.values((index, value))))
            case ir.Do(value):
                text = self.value(value)
                if text.isalnum():
                    return
                line = Line(text)
            case ir.Note(event):
                line = Line(f"S[{TRACE}].append({variant(self.value(event), True)})", traced_only=True)
            case ir.If(test, then, otherwise):
                line = Branch(self.value(test), self.steps(then), self.steps(otherwise))
            case ir.Loop(body, span):
                line = Loop(self.steps(body, span))
            case ir.Each(var, source, body, span):
                over = self.at(span, self.value(source))
                line = Loop(self.steps(body, span), self.name(var), over)
            case ir.Return(value):
                text = self.value(value)
                if self.rule.point is not None:
                    leaving = f"{self.constant(_leaving)}(S, {self.constant(self.rule.point)}, "
                    text = f"{TRACED}{leaving}{PLAIN}{END}{text}{TRACED}){PLAIN}{END}"
                line = Leave(text)
            case _:
                line = Break()
        self.out.append(line)

    def values(self, parts: Sequence[ir.Expr]) -> list[str]:
        """What stands left of a lifted wait is worked out before it."""
        texts: list[str] = []
        for part in parts:
            before = len(self.out)
            text = self.value(part)
            if len(self.out) > before:
                lifted, self.out[before:] = self.out[before:], []
                for at, earlier in enumerate(texts):
                    if not _SETTLED.fullmatch(earlier) and not isinstance(parts[at], ir.Var):
                        texts[at] = self.temporary(earlier)
                self.out += lifted
            texts.append(text)
        return texts

    def value(self, part: ir.Expr) -> str:
        match part:
            case ir.Var():
                return self.name(part)
            case ir.Const(value):
                return self.constant(value)
            case ir.Slot(index):
                return f"S[{self.value(index)}]"
            case ir.Op(operator, operands, span):
                texts = self.values(operands)
                if operator == "item":
                    return f"{texts[0]}[{texts[1]}]"
                text = f"not {texts[0]}" if operator == "not" else f" {operator} ".join(texts)
                return self.at(span, text) if span else f"({text})"
            case ir.Apply(code, (ir.Gather() as gather,), span) if code in (any, all, len):
                # These take the list as it is made, without the copy into a tuple.
                return self.at(span, f"{self.constant(code)}({self._gather(gather, frozen=False)})")
            case ir.Apply(code, arguments, span, sees):
                return self.at(
                    span, f"{self.constant(code)}({', '.join(_SEES[sees] + self.values(arguments))})"
                )
            case ir.Items(items):
                return "(" + "".join(text + ", " for text in self.values(items)) + ")"
            case ir.Call():
                return self._call(part)
            case ir.Logic(operator, left, right):
                return self._logic(operator, left, right)
            case ir.Cond(test, then, otherwise):
                return self._conditional(test, then, otherwise)
            case ir.Reach(point, value):
                reached = f"S[{TRACE}].append({self.constant(Reached)}({self.constant(point)}))"
                return f"({TRACED}{reached} or {PLAIN}{END}{self.value(value)})"
            case ir.Traced(traced, plain):
                first, second = variant(self.value(traced), True), variant(self.value(plain), False)
                return f"{TRACED}{first}{PLAIN}{second}{END}"
            case ir.Gather():
                return self._gather(part)
            case ir.Then(steps, result):
                for step in steps:
                    self.step(step)
                return self.value(result)
            case ir.Wait(request, span):
                return self._suspend("", f", {self.value(request)}, True", span)
        assert isinstance(part, ir.Delegate)
        if isinstance(part.target, ir.Expr):
            target, *texts = self.values((part.target, *part.arguments))
            self._calls += 1
            return self._hand_frames(f"R[{target}](S, ", texts, part.span)
        return self._hand_frames(f"{self.constant(part.target)}(", self.values(part.arguments), part.span)

    def _suspend(self, before: str, after: str, span: Span) -> str:
        answer = self.temporary()
        self.spans.append(span)
        self.out.append(Suspend(f"({AT}{len(self.spans) - 1}{DONE}{before}", after + ")", answer, span))
        return answer

    def _hand_frames(self, opening: str, arguments: list[str], span: Span) -> str:
        return self._suspend(opening, "".join(", " + each for each in arguments) + ")", span)

    def _call(self, call: ir.Call) -> str:
        texts = self.values(call.arguments)
        self.callees.add(call.rule.key)
        self._calls += 1
        if self.effects.waits(call.rule):
            return self._hand_frames(f"{call.rule.key}(S, ", texts, call.span)
        return self.at(call.span, f"{call.rule.key}({', '.join(['S', *texts])})")

    def _logic(self, operator: str, left: ir.Expr, right: ir.Expr) -> str:
        first = self.value(left)
        with self.apart() as lifted:
            second = self.value(right)
        if not lifted:
            return f"({first} {operator} {second})"
        result = self.temporary(first)
        self.out.append(
            Branch(result if operator == "and" else f"not {result}", [*lifted, Line(second, result)], [])
        )
        return result

    def _conditional(self, test: ir.Expr, then: ir.Expr, otherwise: ir.Expr) -> str:
        condition = self.value(test)
        with self.apart() as before_first:
            first = self.value(then)
        with self.apart() as before_second:
            second = self.value(otherwise)
        if not before_first and not before_second:
            return f"({first} if {condition} else {second})"
        result = self.temporary()
        self.out.append(
            Branch(condition, [*before_first, Line(first, result)], [*before_second, Line(second, result)])
        )
        return result

    def _gather(self, gather: ir.Gather, frozen: bool = True) -> str:
        clauses: list[tuple[list[Code], str, str, list[Code], str | None]] = []
        depth, calls = self._gathering, self._calls
        for clause in gather.clauses:
            with self.apart() as before_source:
                source = self.value(clause.source)
            if self._gathering or not _is_short(clause.source):
                source = self.at(gather.span, f"{self.constant(limits.spend)}(S, {source})")
            self._gathering += 1
            with self.apart() as before_test:
                test = self.value(clause.condition) if clause.condition else None
            clauses.append((before_source, source, self.name(clause.var), before_test, test))
        with self.apart() as body:
            item = self.value(gather.item)
        # A call inside a loop counts as several.
        self._gathering, self._calls = depth, 2 * self._calls - calls
        bounded = self.constant(limits.bounded)
        if not body and not any(before or between for before, _, _, between, _ in clauses):
            self.inline.update(name for _, _, name, _, _ in clauses)
            loops = "".join(
                f" for {name} in {source}" + (f" if {test}" if test else "")
                for _, source, name, _, test in clauses
            )
            made = f"(*[{item}{loops}], )" if frozen else f"[{item}{loops}]"
            return self.at(gather.span, f"{bounded}({made})") if len(clauses) > 1 else made
        result = self.temporary("()")
        body.append(Line(self.at(gather.span, f"{bounded}({result} + ({item}, ))"), result))
        for before_source, source, name, before_test, test in reversed(clauses):
            body = [
                *before_source,
                Loop([*before_test, Branch(test, body, [])] if test else body, name, source),
            ]
        self.out += body
        return result
