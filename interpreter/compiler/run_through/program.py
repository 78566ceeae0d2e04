"""A book's rules as functions that never pause, each compiled when it is first called."""

from collections.abc import Callable
from typing import NoReturn

from interpreter import ir
from interpreter.compiler.code import Suspend
from interpreter.compiler.emit import Emitter
from interpreter.compiler.lower import Lowering
from interpreter.compiler.program import Function, Program
from interpreter.compiler.run_through.basis import Basis
from interpreter.compiler.run_through.simplify import Simplifier
from interpreter.ir.rules import Rules
from interpreter.runtime.limits import Fault, too_deep
from interpreter.runtime.values import Value
from interpreter.runtime.waits import Menu


class RunThroughProgram(Program):
    """`blocks` has each rule, and each block at which the resumable machine may have paused one.

    Such a block takes the playout in place of frames. It gives what a resumable block gives: the next block
    and its value or, at the end of its rule, the playout and the result.
    """

    def __init__(self, rules: Rules, basis: Basis, offer: Callable[[Menu], Function]) -> None:
        super().__init__(rules, traced=False)
        self.basis, self._offer = basis, offer
        self._menus = {basis.driver.offer_key(menu): menu for menu in rules.menus}

    def _find(self, name: str) -> Function:
        found = self._offer(self._menus[name]) if name in self._menus else self._compiled(name)
        self.blocks[name] = self._module.globals[name] = found
        return found

    def _compiled(self, name: str) -> Function:
        rule, module = self.rules.by_key[name.partition("_")[0]], self._module
        with self._compiling:
            try:
                if name != rule.key:
                    lowering = Lowering(rule, self.basis.effects)
                    emitter: Emitter = _Continuation(lowering, module.constant, self.basis)
                else:
                    lowering = self._lowering(rule)
                    emitter = Emitter(lowering, False, module.constant)
                functions = self._load(rule, emitter, lowering.callees, module)
            except Fault:
                # It has too many parts inside one another for Python, and is left to the resumable machine.
                return _give_up
            self.blocks.update(functions)
            return functions[name]

    def _lowering(self, rule: ir.Rule) -> Lowering:
        effects, surveys = self.basis.effects, self.basis.surveys
        if not effects.waits(rule) and surveys.calls_itself(rule):
            # Python's recursion limit must stop it no later than on the resumable machine.
            return Lowering(rule, effects)
        return Simplifier(rule, self.basis)


def _give_up(*values: Value) -> NoReturn:
    raise too_deep()


class _Continuation(Emitter):
    """Writes the blocks that follow a rule's waits. They run through whatever they enter afresh."""

    def __init__(self, lowering: Lowering, constant: Callable[[Value], str], basis: Basis) -> None:
        super().__init__(lowering, False, constant)
        self.driver, self.callees = basis.driver, lowering.callees

    def _begin(self) -> None:
        for block in self.blocks[1:]:
            self._name(block)

    def _suspend(self, suspend: Suspend) -> str:
        assert suspend.resume is not None
        terms, arguments = self.terms, suspend.arguments
        match suspend.receiver, arguments:
            case None, _:
                call = f"{self.constant(self.driver.answer)}(S, K, "
            case ir.Rule(key), _:
                call = f"{key}(S, K, "
            case ir.Const("offer"), (ir.Const(menu), *_):
                self.callees.add(key := self.driver.offer_key(menu))
                call, arguments = f"{key}(S, K, ", arguments[1:-1]
            case ir.Apply() as rule, _:
                call = f"R[{terms.text(rule)}](S, K, "
            case target, _:
                named = terms.text(target) if isinstance(target, ir.Expr) else self.constant(target)
                call = f"{self.constant(self.driver.delegate)}(S, K, {named}, "
        return f"return {self._frames(suspend.resume)}, {call}{terms.listed(arguments)}), False"
