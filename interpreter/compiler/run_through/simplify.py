"""Lowers a rule for a run-through: nothing waits, and whatever is known beforehand is worked out."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import replace

from interpreter import ir
from interpreter.compiler.code import Branch, Code, Leave, Loop, Spelled, Term
from interpreter.compiler.lower import Lowering, is_short
from interpreter.compiler.run_through.basis import Basis
from interpreter.compiler.run_through.rewrites import (
    Search,
    as_test,
    for_each_turn,
    search_of,
    with_search,
    without_returns,
)
from interpreter.compiler.run_through.shortcuts import NAMES, ONLY_READ, SPELLINGS
from interpreter.runtime import decks, limits, operations, questions, timing
from interpreter.runtime.limits import FUEL
from interpreter.runtime.values import Thing, Value
from interpreter.runtime.waits import Roll
from interpreter.runtime.world import REMOVED, has, is_a
from interpreter.source.spans import Span

# Sizes count parts of the IR. Python allows no more than 20 loops within one another.
_MOST_INLINED, _MOST_ADDED, _DEEPEST = 100, 600, 12
_MOST_UNROLLED = 10
_AS_TUPLE = "(*{},)"
_CONSTANTS: dict[str, Term] = {name: ir.Const(value) for name, value in NAMES.items()}
_FOLDED: dict[str, Callable[..., Value]] = {
    "is": operator.is_,
    "is not": operator.is_not,
    "not": operator.not_,
    "==": operator.eq,
    "!=": operator.ne,
}


class Simplifier(Lowering):
    """`rule` becomes one that never waits. If `source` does, it takes the playout as its first value."""

    def __init__(self, source: ir.Rule, basis: Basis) -> None:
        self.playout = ir.Var()
        self.world, effects, self.surveys, self.assumptions, self.driver = basis
        waits = effects.waits(source)
        parameters = [self.playout, *source.parameters] if waits else source.parameters
        super().__init__(
            replace(source, parameters=parameters, point=None, pure=True, resumable=False), effects
        )
        self._counts_depth = waits and effects.recursive(source)
        # For the rule that is being written, perhaps into another: what its variables stand for, and
        # which of them it gives a value more than once.
        self._scope: dict[ir.Var, Term] = {each: each for each in source.parameters}
        self._reassigned = self.surveys[source].changing
        # The variables of the result that get more than one value.
        self._changing = set(self._reassigned)
        self._room, self._depth = _MOST_ADDED, 0

    def lower(self) -> list[Code]:
        if self._counts_depth:
            self._do("{}.descend()", self.playout)
        return super().lower()

    def _do(self, spelling: str, *operands: Term) -> None:
        self.out.append(ir.Do(Spelled(spelling, operands)))

    def _simple(self, term: Term) -> Term:
        """The term in a form that costs nothing to use twice, and whose value stays."""
        if type(term) is ir.Const or (type(term) is ir.Var and term not in self._changing):
            return term
        return self.temporary(term)

    def _variable(self, var: ir.Var) -> ir.Var:
        """A new one for each time that its rule is written out."""
        own = self._scope.get(var)
        if type(own) is not ir.Var:
            own = self._scope[var] = self.temporary()
            if var in self._reassigned:
                self._changing.add(own)
        return own

    def _bind(self, var: ir.Var, term: Term) -> None:
        if var in self._reassigned:
            self.out.append(ir.Set(self._variable(var), term))
        else:
            self._scope[var] = self._simple(term)

    def step(self, step: ir.Stmt) -> None:
        match step:
            case ir.Note():
                pass
            case ir.Set():
                self._bind(step.var, self.value(step.value))
            case ir.If():
                test = as_test(self.value(step.test))
                if type(test) is ir.Const:
                    self.out += self.steps(step.then if test.value else step.otherwise)
                else:
                    self.out.append(Branch(test, self.steps(step.then), self.steps(step.otherwise)))
            case ir.Return() if self._counts_depth:
                result = self._simple(self.value(step.value))
                self._do("{}.depth -= 1", self.playout)
                self.out.append(Leave(result, None))
            case ir.Each():
                self._each(step, step.span)
            case ir.Loop():
                if turns := for_each_turn(step, self.assumptions):
                    self._each(turns, None)
                else:
                    self.out.append(Loop(self._loop_body(step.body, step.span)))
            case _:
                super().step(step)

    def _each(self, loop: ir.Each, tick: Span | None) -> None:
        if search := search_of(loop.source, loop.var, self.world):
            source, var = self.value(search.source), self._variable(loop.var)
            before, test = self._apart(search.condition or ir.YES)
            body = [*before, Branch(test, self._loop_body(loop.body, tick), [])]
        else:
            source, var = _as_it_is(self.value(loop.source)), self._variable(loop.var)
            body = self._loop_body(loop.body, tick)
        self.out.append(Loop(body, ir.Clause(var, source)))

    def _loop_body(self, steps: ir.Steps, tick: Span | None) -> list[Code]:
        self._depth += 1
        lines = self.steps(steps, tick)
        self._depth -= 1
        return lines

    def value(self, part: ir.Expr) -> Term:
        match part:
            case ir.Var():
                return self._scope.get(part) or self._variable(part)
            case ir.Const():
                return part
            case ir.Slot():
                index, fixed = self.value(part.index), self.assumptions.fixed
                if type(index) is ir.Const and index.value in fixed:
                    return ir.Const(fixed[index.value])
                return ir.Slot(index)
            case ir.Op():
                return self._operation(part)
            case ir.Apply():
                return self._application(part)
            case ir.Traced():
                return self.value(part.plain)
            case ir.Reach():
                return self.value(part.value)
            case ir.Wait():
                return self.temporary(self._wait(part.request))
            case ir.Delegate():
                return self.temporary(self._delegate(part))
        return super().value(part)

    def _operation(self, part: ir.Op) -> Term:
        match part:
            case ir.Op("item", (ir.Slot(), ir.Const(place))) if place == REMOVED:
                if self.assumptions.settled_size:
                    return ir.NO
            case ir.Op("item", (ir.Gather(item, (ir.Clause(var, ir.Items((only,)), None),)), ir.Const(0))):
                # The checker's way to name a value within an expression.
                term, outer = self._simple(self.value(only)), self._scope
                self._scope = {**outer, var: term}
                term, self._scope = self.value(item), outer
                return term
        operands = self.values(part.operands)
        known = [each.value for each in operands if type(each) is ir.Const]
        if len(known) == len(operands):
            if part.operator in _FOLDED:
                return ir.Const(_FOLDED[part.operator](*known))
            if part.operator == "+" and all(isinstance(each, int) for each in known):
                return ir.Const(sum(known))
        return ir.Op(part.operator, operands)

    def _application(self, part: ir.Apply) -> Term:
        code = part.code
        if code in (timing.enter_phase, timing.leave_phase) and self.assumptions.ignores_phases:
            return ir.NONE
        if search := search_of(part, each := ir.Var(), self.world):
            if code is has:
                return self._gather(ir.Gather(ir.YES, (search,), self.rule.span), any)
            return self._gather(ir.Gather(each, (search,), self.rule.span))
        match part:
            case ir.Apply(_, (ir.Gather(_, (_,)) as listed,)) if code in (any, all, len):
                return self._gather(listed, code)
            case ir.Apply(decks.end_draw, (_, ir.Wait(ir.Apply(decks.begin_draw, deck)))):
                return self.temporary(self._driven(self.driver.take_card, *self.values(deck)))
            case ir.Apply(operations.without, (items, ir.Items((item,)))):
                items, item = self.values((items, item))
                left, item = self.temporary(Spelled("[*{}]", (items,))), self._simple(item)
                self._do("if {1} in {0}: {0}.remove({1})", left, item)
                return Spelled(_AS_TUPLE, (left,))
            case ir.Apply(operations.item_at, (items, ir.Const(int(place)))) if place > 0:
                return ir.Op("item", (_as_it_is(self.value(items)), ir.Const(place - 1)))
            case ir.Apply(operations.total, numbers):
                return self.value(ir.Apply(limits.sized, (ir.Apply(sum, numbers),)))
        arguments = self.values(part.arguments)
        if code in ONLY_READ:
            arguments = tuple(map(_as_it_is, arguments))
        if code is is_a:
            thing, what = arguments = (self._simple(arguments[0]), arguments[1])
            if type(what) is ir.Const and type(what.value) is Thing:
                return Spelled("({0} is not None and ({0} == {1} or S[{0}].entry == {1}))", (thing, what))
        elif code in SPELLINGS:
            arguments = tuple(map(self._simple, arguments))
            call = ir.Apply(code, arguments, None, part.sees)
            return Spelled(SPELLINGS[code], arguments, {"call": call, **_CONSTANTS})
        return ir.Apply(code, arguments, None, part.sees)

    def _wait(self, request: ir.Expr) -> Term:
        match request:
            case ir.Const(Roll(die, dice, _, True, None)) if dice <= _MOST_UNROLLED:
                faces = tuple(die.faces)
                one = f"{{1}}[{{floor}}({{0}}.dice() * {len(faces)})]"
                return Spelled(f"({' + '.join([one] * dice)})", (self.playout, ir.Const(faces)), _CONSTANTS)
            case ir.Apply(questions.answerable, (ir.Apply(questions.one_of, (*head, options)),)):
                # Random play has no use for a default, but meets any fault in it.
                for each in head:
                    self.step(ir.Do(each))
                return self._driven(self.driver.choose, self.value(options))
        return self._driven(self.driver.answer, self.value(request))

    def _driven(self, code: Callable[..., Value], *arguments: Term) -> Term:
        return ir.Apply(code, (self.playout, *arguments), None, "world")

    def _delegate(self, part: ir.Delegate) -> Term:
        self._calls += 1
        match part.target, part.arguments:
            case ir.Const("offer"), (ir.Const(menu), who, actors, context, _):
                self.callees.add(key := self.driver.offer_key(menu))
                offer = ir.Rule(key, "", part.span)
                return ir.Call(offer, (self.playout, *self.values((who, actors, context))), part.span)
            case ir.Apply() as rule, _:
                named, *arguments = self.values((rule, *part.arguments))
                return Spelled(
                    "R[{}](S, {}, " + "{}, " * len(arguments) + ")", (named, self.playout, *arguments)
                )
        target = part.target if isinstance(part.target, ir.Expr) else ir.Const(part.target)
        return self._driven(self.driver.delegate, target, *self.values(part.arguments))

    def _call(self, call: ir.Call) -> Term:
        rule, arguments = call.rule, self.values(call.arguments)
        result = ir.Var()
        if self._is_inlined(rule) and (body := without_returns(rule.body, result)) is not None:
            survey, outer = self.surveys[rule], (self._scope, self._reassigned, self._depth)
            self._scope, self._reassigned, self._depth = {}, {result, *survey.changing}, self._depth + 1
            self._room -= survey.size
            for parameter, argument in zip(rule.parameters, arguments, strict=True):
                self._bind(parameter, argument)
            term = self.value(body)
            self._scope, self._reassigned, self._depth = outer
            return term
        self.callees.add(rule.key)
        self._calls += 1
        if self.effects.waits(rule):
            return self.temporary(ir.Call(rule, (self.playout, *arguments), call.span))
        return ir.Call(rule, arguments, call.span)

    def _is_inlined(self, rule: ir.Rule) -> bool:
        fits = self.surveys[rule].size <= min(_MOST_INLINED, self._room) and self._depth < _DEEPEST
        return fits and not self.surveys.calls_itself(rule)

    def _logic(self, first: Term, logic: ir.Logic) -> Term:
        if type(first) is ir.Const:
            return self.value(logic.right) if bool(first.value) == (logic.operator == "and") else first
        return super()._logic(first, logic)

    def _conditional(self, test: Term, choice: ir.Cond) -> Term:
        test = as_test(test)
        if type(test) is ir.Const:
            return self.value(choice.then if test.value else choice.otherwise)
        return super()._conditional(test, choice)

    def _gather(self, gather: ir.Gather, use: Value = None) -> Term:
        """Every item is worked out even for `any` and `all`, since a later one may be at fault."""
        start = {None: Spelled("[]", ()), len: ir.Const(0), any: ir.NO, all: ir.YES}[use]
        result, calls = self.temporary(start), self._calls
        size = self.surveys.size_with_callees(gather)

        def passes(clauses: Sequence[ir.Clause]) -> None:
            if clauses:
                return self._clause(with_search(clauses[0], self.world), size, lambda: passes(clauses[1:]))
            item = self.value(gather.item)
            if use is None:
                self._do("{}.append({})", result, item)
            elif use is len:
                self._simple(item)
                self._do("{} += 1", result)
            else:
                test = item if use is any else ir.negation(item)
                self.out.append(Branch(as_test(test), [ir.Set(result, ir.Const(use is any))], []))
            return None

        outer, self._scope = self._scope, dict(self._scope)
        passes(gather.clauses)
        self._scope = outer
        # A call inside a loop counts as several.
        self._calls = 2 * self._calls - calls
        if use is not None:
            return result
        made = Spelled(_AS_TUPLE, (result,))
        return ir.Apply(limits.bounded, (made,)) if len(gather.clauses) > 1 else made

    def _clause(self, clause: ir.Clause, size: int, inner: Callable[[], None]) -> None:
        def one_pass() -> None:
            test = as_test(self.value(clause.condition)) if clause.condition else ir.YES
            if type(test) is not ir.Const:
                outer, self.out = self.out, []
                inner()
                lines, self.out = self.out, outer
                self.out.append(Branch(test, lines, []))
            elif test.value:
                inner()

        source = self._simple(_as_it_is(self.value(clause.source)))
        passes = len(source.value) if type(source) is ir.Const else _MOST_UNROLLED + 1
        if passes <= _MOST_UNROLLED and passes * size <= _MOST_ADDED and not self._gathering:
            assert isinstance(source, ir.Const)
            self._gathering += 1
            for item in source.value:
                self._scope[clause.var] = ir.Const(item)
                one_pass()
            self._gathering -= 1
            return
        if not isinstance(clause, Search) and (self._gathering or not is_short(clause.source)):
            self._do(f"S[{FUEL}] -= {{}}", ir.Apply(len, (source,)))
            if self._gathering:
                self._do(f"if S[{FUEL}] < 0: {{}}(S)", ir.Const(limits.refuel))
        var = self._scope[clause.var] = self.temporary()
        outer, self.out = self.out, []
        self._gathering, self._depth = self._gathering + 1, self._depth + 1
        one_pass()
        self._gathering, self._depth = self._gathering - 1, self._depth - 1
        lines, self.out = self.out, outer
        self.out.append(Loop(lines, ir.Clause(var, source)))


def _as_it_is(items: Term) -> Term:
    """A list that has just been gathered need not become a tuple if it is only looked through."""
    return items.operands[0] if type(items) is Spelled and items.spelling is _AS_TUPLE else items
