"""Writes a rule's blocks out as Python, with the place in the rulebook that each line stands for."""

from collections.abc import Callable

from interpreter import ir
from interpreter.compiler.blocks import split
from interpreter.compiler.code import Block, Branch, Code, Goto, Leave, Loop, Suspend, Term, Tick, size
from interpreter.compiler.emit_terms import TermWriter
from interpreter.compiler.liveness import needs_of
from interpreter.compiler.lower import Lowering
from interpreter.ir.script_rules import ScriptRule
from interpreter.runtime.limits import FUEL, refuel
from interpreter.runtime.trace import Left, Point
from interpreter.runtime.values import Value
from interpreter.runtime.waits import check_depth
from interpreter.runtime.world import TRACE, World
from interpreter.source.spans import Span

_MOST_INLINED = 24


def _leaving(world: World, rule: Point, result: Value) -> Value:
    # Past the constructor of a named tuple, which is Python code.
    world[TRACE].append(tuple.__new__(Left, (rule, result)))
    return result


class Emitter:
    """Writes one variant of a rule. `constant` gives the name by which the source may use a value.

    Both variants save the same variables in the same order, so a paused game can pass from a traced machine
    to a plain one. The plain one saves None for those that only the trace reads.
    """

    def __init__(self, lowering: Lowering, traced: bool, constant: Callable[[Value], str]) -> None:
        self.rule, self.traced, self.constant = lowering.rule, traced, constant
        self.waits = lowering.effects.waits(self.rule)
        lines, key = lowering.lower(), self.rule.key
        self.blocks = split(key, lines, lowering.temporary) if self.waits else [Block(key, body=lines)]
        saved = needs_of(self.blocks, traced=True) if len(self.blocks) > 1 else {}
        self.needed = saved if traced or not saved else needs_of(self.blocks, traced=False)
        self.terms = TermWriter(lowering.numbers, constant, traced)
        self.saved = {block: sorted(each, key=self.terms.names.__getitem__) for block, each in saved.items()}
        self.text: list[str] = []
        # One for each line of the source.
        self.places: list[Span] = []
        # The blocks that are being written in place of a jump, and how many more statements may be.
        self._within: list[Block] = []
        self._room = 0
        # The blocks that the source names. One that is always written in place needs no function.
        self._named: list[Block] = []
        self._seen: set[Block] = set()

    def source(self) -> str:
        self._begin()
        for block in self._named:
            answer = self.terms.names[block.answer] if block.answer else "_"
            self._function(block, f"S, K, {answer}, ", self.saved[block])
        return "\n".join(self.text)

    def _begin(self) -> None:
        self._function(self.blocks[0], "S, K, " if self.waits else "S, ", self.rule.parameters)

    def _function(self, block: Block, first: str, parameters: list[ir.Var]) -> None:
        self._write(0, f"def {block.name}({first}{self.terms.listed(parameters)}):")
        self._within, self._room = [block], _MOST_INLINED
        self._lines(1, block.body)

    def _write(self, depth: int, text: str) -> None:
        """A statement's first line stands for its first place, or else for that of the line before."""
        self.text.append(" " * depth + text)
        if places := self.terms.places:
            self.places += places[0], *places
            places.clear()
        else:
            self.places.append(self.places[-1] if self.places else self.rule.span)

    def _lines(self, depth: int, lines: list[Code]) -> None:
        start, text, names = len(self.text), self.terms.text, self.terms.names
        for line in lines:
            match line:
                case ir.Note():
                    if self.traced:
                        self._write(depth, f"S[{TRACE}].append({self.terms.event(line.event)})")
                case ir.Set():
                    self._write(depth, f"{names[line.var]} = {text(line.value)}")
                case Branch():
                    self._write(depth, f"if {text(line.test)}:")
                    self._lines(depth + 1, line.then)
                    if line.otherwise:
                        self._write(depth, "else:")
                        self._lines(depth + 1, line.otherwise)
                case Leave():
                    self._write(depth, self._leave(line))
                case Goto():
                    self._goto(depth, line)
                case Suspend():
                    self._write(depth, self._suspend(line))
                case ir.Do():
                    self._write(depth, text(line.value))
                case ir.Store():
                    self._write(depth, f"S[{text(line.index)}] = {text(line.value)}")
                case Tick():
                    self._write(depth, f"S[{FUEL}] -= 1")
                    refill = f"{self.terms.opening(line.span)}{self.constant(refuel)}(S))"
                    self._write(depth, f"if S[{FUEL}] < 0: {refill}")
                case Loop():
                    self._write(depth, self._loop_head(line))
                    self._lines(depth + 1, line.body)
                case ir.Break():
                    self._write(depth, "break")
                case _:
                    self._write(depth, f"{self.constant(check_depth)}(K)")
        if len(self.text) == start:
            self._write(depth, "pass")

    def _loop_head(self, loop: Loop) -> str:
        terms, over = self.terms, loop.over
        if over is None:
            return "while True:"
        return f"for {terms.names[over.var]} in {terms.opening(loop.span)}{terms.text(over.source)}):"

    def _leave(self, leave: Leave) -> str:
        result = self.terms.text(leave.value)
        if self.traced and leave.point is not None:
            result = f"{self.constant(_leaving)}(S, {self.constant(leave.point)}, {result})"
        return f"return K, {result}, False" if self.waits else f"return {result}"

    def _suspend(self, suspend: Suspend) -> str:
        assert suspend.resume is not None
        terms, receiver, frames = self.terms, suspend.receiver, self._frames(suspend.resume)
        opening = terms.opening(suspend.span)
        if receiver is None:
            return f"return {opening}{frames}, {terms.listed(suspend.arguments)}True)"
        if isinstance(receiver, ir.Rule):
            call = f"{receiver.key}(S, "
        elif isinstance(receiver, Term):
            call = f"R[{terms.text(receiver)}](S, "
        else:
            call = f"{self.constant(receiver)}("
        return f"return {opening}{call}{frames}, {terms.listed(suspend.arguments)}))"

    def _goto(self, depth: int, jump: Goto) -> None:
        """Writes a short block out in place, which saves a call."""
        block = jump.block
        if block not in self._within and depth < _MOST_INLINED and (length := size(block.body)) <= self._room:
            self._room -= length
            self._within.append(block)
            self._lines(depth, block.body)
            self._within.pop()
        elif jump.backwards:
            self._write(depth, f"return {self._frames(block)}, None, False")
        else:
            self._write(depth, f"return {self._name(block)}(S, K, None, {self._values(block)})")

    def _name(self, block: Block) -> str:
        if block not in self._seen:
            self._seen.add(block)
            self._named.append(block)
        return block.name

    def _frames(self, block: Block) -> str:
        name = f'"{self._name(block)}"'
        if isinstance(self.rule, ScriptRule):
            name = self.constant(self.rule.block_key(block.name))
        return f"({name}, ({self._values(block)}), K)"

    def _values(self, block: Block) -> str:
        names, needed = self.terms.names, self.needed[block]
        return "".join([f"{names[each] if each in needed else None}, " for each in self.saved[block]])
