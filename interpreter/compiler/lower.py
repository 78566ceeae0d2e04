"""Reduces a checked rule to the statements of `code`, lifting waits out of expressions from left to right."""

from collections.abc import Callable, Sequence

from interpreter import ir
from interpreter.compiler.code import Branch, CheckDepth, Code, Leave, Loop, Suspend, Term, Tick
from interpreter.compiler.effects import Effects
from interpreter.runtime import limits
from interpreter.runtime.trace import Entered
from interpreter.runtime.values import Value
from interpreter.runtime.world import PLAYERS
from interpreter.source.spans import Span

_SHORT = 32


def is_short(items: ir.Expr) -> bool:
    """A loop over the players, or a short fixed list, is not worth counting against the budget."""
    match items:
        case ir.Const(listed) | ir.Items(listed):
            return len(listed) <= _SHORT
        case ir.Slot(ir.Const(index)):
            return bool(index == PLAYERS)
    return False


class Lowering:
    """Lowers one rule. What a step or an expression needs to have run first is added to `out`."""

    def __init__(self, rule: ir.Rule, effects: Effects) -> None:
        self.rule, self.effects = rule, effects
        self.out: list[Code] = []
        self.callees: set[str] = set()
        # Each variable's number. Parameters come first, and the order is the same for both variants.
        self.numbers = {each: number for number, each in enumerate(rule.parameters)}
        self._gathering = self._calls = 0

    def lower(self) -> list[Code]:
        rule = self.rule
        if self.effects.waits(rule) and self.effects.recursive(rule):
            self.out.append(CheckDepth())
        if rule.point is not None:
            named = [ir.items([ir.Const(each.name), each]) for each in rule.parameters if each.name]
            self.step(ir.note(Entered, ir.Const(rule.point), ir.items(named)))
        for step in rule.body:
            self.step(step)
        if not (rule.body and isinstance(rule.body[-1], ir.Return)):
            self.step(ir.Return(ir.NONE))
        # Work can multiply only through loops, which count their passes, and rules that make several calls.
        return [Tick(rule.span), *self.out] if self._calls > 1 else self.out

    def numbered(self, var: ir.Var) -> ir.Var:
        self.numbers.setdefault(var, len(self.numbers))
        return var

    def temporary(self, value: Term | None = None) -> ir.Var:
        var = self.numbered(ir.Var())
        if value is not None:
            self.out.append(ir.Set(var, value))
        return var

    def steps(self, steps: Sequence[ir.Stmt], tick: Span | None = None) -> list[Code]:
        outer, self.out = self.out, [Tick(tick)] if tick else []
        for step in steps:
            self.step(step)
        lines, self.out = self.out, outer
        return lines

    def step(self, step: ir.Stmt) -> None:
        line: Code
        match step:
            case ir.Note():
                line = ir.Note(self.value(step.event))
            case ir.Set():
                value = self.value(step.value)
                line = ir.Set(self.numbered(step.var), value)
            case ir.If():
                line = Branch(self.value(step.test), self.steps(step.then), self.steps(step.otherwise))
            case ir.Return():
                line = Leave(self.value(step.value), self.rule.point)
            case ir.Do():
                line = ir.Do(self.value(step.value))
                if isinstance(line.value, (ir.Var, ir.Const)):
                    return
            case ir.Store():
                line = ir.Store(*self.values((step.index, step.value)))
            case ir.Loop():
                line = Loop(self.steps(step.body, step.span))
            case ir.Each():
                source, body = self.value(step.source), self.steps(step.body, step.span)
                line = Loop(body, ir.Clause(self.numbered(step.var), source), step.span)
            case _:
                line = ir.Break()
        self.out.append(line)

    def values(self, parts: Sequence[ir.Expr]) -> tuple[Term, ...]:
        """What stands left of a lifted wait is worked out before it."""
        terms: list[Term] = []
        out = self.out
        for part in parts:
            if type(part) is ir.Const:
                terms.append(part)
                continue
            before = len(out)
            term = self.value(part)
            if len(out) > before:
                lifted, out[before:] = out[before:], []
                for at, earlier in enumerate(terms):
                    if not isinstance(earlier, ir.Const) and not isinstance(parts[at], ir.Var):
                        terms[at] = self.temporary(earlier)
                out += lifted
            terms.append(term)
        return tuple(terms)

    def value(self, part: ir.Expr) -> Term:
        match part:
            case ir.Var():
                self.numbers.setdefault(part, len(self.numbers))
                return part
            case ir.Const():
                return part
            case ir.Op():
                return ir.Op(part.operator, self.values(part.operands), part.span)
            case ir.Slot():
                return part if type(part.index) is ir.Const else ir.Slot(self.value(part.index))
            case ir.Apply():
                return ir.Apply(part.code, self.values(part.arguments), part.span, part.sees)
            case ir.Items():
                return ir.Items(self.values(part.items))
            case ir.Call():
                return self._call(part)
            case ir.Logic():
                return self._logic(self.value(part.left), part)
            case ir.Cond():
                return self._conditional(self.value(part.test), part)
            case ir.Reach():
                return ir.Reach(part.point, self.value(part.value))
            case ir.Traced():
                return ir.Traced(self.value(part.traced), self.value(part.plain))
            case ir.Gather():
                return self._gather(part)
            case ir.Then():
                for step in part.steps:
                    self.step(step)
                return self.value(part.result)
            case ir.Wait():
                return self._suspend(None, (self.value(part.request),), part.span)
        assert isinstance(part, ir.Delegate)
        if isinstance(part.target, ir.Expr):
            terms = self.values((part.target, *part.arguments))
            self._calls += 1
            return self._suspend(terms[0], terms[1:], part.span)
        return self._suspend(part.target, self.values(part.arguments), part.span)

    def _apart(self, part: ir.Expr) -> tuple[list[Code], Term]:
        """For a part that may be skipped or repeated: what was lifted out of it, and what is left."""
        outer, self.out = self.out, []
        term = self.value(part)
        lifted, self.out = self.out, outer
        return lifted, term

    def _suspend(
        self, receiver: ir.Rule | Term | Callable[..., Value] | None, arguments: tuple[Term, ...], span: Span
    ) -> Term:
        answer = self.temporary()
        self.out.append(Suspend(receiver, arguments, answer, span))
        return answer

    def _call(self, call: ir.Call) -> Term:
        arguments = self.values(call.arguments)
        self.callees.add(call.rule.key)
        self._calls += 1
        if self.effects.waits(call.rule):
            return self._suspend(call.rule, arguments, call.span)
        return ir.Call(call.rule, arguments, call.span)

    def _logic(self, first: Term, logic: ir.Logic) -> Term:
        lifted, second = self._apart(logic.right)
        if not lifted:
            return ir.Logic(logic.operator, first, second)
        result = self.temporary(first)
        undecided = result if logic.operator == "and" else ir.negation(result)
        self.out.append(Branch(undecided, [*lifted, ir.Set(result, second)], []))
        return result

    def _conditional(self, test: Term, choice: ir.Cond) -> Term:
        before_first, first = self._apart(choice.then)
        before_second, second = self._apart(choice.otherwise)
        if not before_first and not before_second:
            return ir.Cond(test, first, second)
        result = self.temporary()
        self.out.append(
            Branch(test, [*before_first, ir.Set(result, first)], [*before_second, ir.Set(result, second)])
        )
        return result

    def _gather(self, gather: ir.Gather) -> Term:
        """A comprehension stays one, unless something was lifted out of it. Then it becomes loops."""
        clauses: list[tuple[list[Code], ir.Clause, list[Code]]] = []
        depth, calls, span = self._gathering, self._calls, gather.span
        for clause in gather.clauses:
            before_source, source = self._apart(clause.source)
            if self._gathering or not is_short(clause.source):
                source = ir.Apply(limits.spend, (source,), span, "world")
            self._gathering += 1
            before_test, test = self._apart(clause.condition) if clause.condition else ([], None)
            clauses.append((before_source, ir.Clause(self.numbered(clause.var), source, test), before_test))
        body, item = self._apart(gather.item)
        # A call inside a loop counts as several.
        self._gathering, self._calls = depth, 2 * self._calls - calls
        if not body and not any(before or between for before, _, between in clauses):
            made = ir.Gather(item, tuple(clause for _, clause, _ in clauses), span)
            return ir.Apply(limits.bounded, (made,), span) if len(clauses) > 1 else made
        result = self.temporary(ir.Items(()))
        longer = ir.Op("+", (result, ir.Items((item,))))
        body.append(ir.Set(result, ir.Apply(limits.bounded, (longer,), span)))
        for before_source, clause, before_test in reversed(clauses):
            if clause.condition:
                body = [*before_test, Branch(clause.condition, body, [])]
            body = [*before_source, Loop(body, ir.Clause(clause.var, clause.source))]
        self.out += body
        return result
