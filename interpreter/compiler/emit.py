"""Writes a rule's blocks out as Python, with the place in the rulebook that each line stands for."""

import re

from interpreter.compiler.blocks import split
from interpreter.compiler.code import (
    AT,
    DONE,
    Block,
    Branch,
    Break,
    Code,
    Goto,
    Leave,
    Line,
    Loop,
    size,
    variant,
)
from interpreter.compiler.liveness import needs_of
from interpreter.compiler.lower import Lowering
from interpreter.ir.script_rules import ScriptRule
from interpreter.source.spans import Span

_PLACE = re.compile(f"{AT}([0-9]+){DONE}")
_MOST_INLINED = 24


class Emitter:
    """Both variants save the same variables in the same order, so a paused game can pass from a
    traced machine to a plain one. The plain one saves None for those that only the trace reads."""

    def __init__(self, lowering: Lowering, traced: bool) -> None:
        self.lowering, self.traced, rule = lowering, traced, lowering.rule
        self.waits = lowering.effects.waits(rule)
        lines = lowering.lower()
        self.blocks = (
            split(rule.key, lines, lowering.temporary) if self.waits else [Block(rule.key, body=lines)]
        )
        self.saved = needs_of(self.blocks, lowering.inline, True) if len(self.blocks) > 1 else {}
        self.needed = (
            self.saved if traced or not self.saved else needs_of(self.blocks, lowering.inline, False)
        )
        self.text: list[str] = []
        self.places: list[Span] = []
        self._within: list[Block] = []
        self._room = 0

    def source(self) -> str:
        self._function(self.blocks[0], ["S", *(["K"] if self.waits else []), *self.lowering.parameters])
        for block in self.blocks[1:]:
            self._function(block, ["S", "K", block.answer, *sorted(self.saved[block])])
        return "\n".join(self.text)

    def _function(self, block: Block, parameters: list[str]) -> None:
        self._write(0, f"def {block.name}({', '.join(parameters)}):")
        self._within, self._room = [block], _MOST_INLINED
        self._lines(1, block.body)

    def _write(self, depth: int, text: str) -> None:
        first, *rest = _PLACE.split(variant(text, self.traced))
        marked = [self.lowering.spans[int(number)] for number in rest[::2]]
        self.text += [" " * depth + first, *rest[1::2]]
        self.places += [
            marked[0] if marked else self.places[-1] if self.places else self.lowering.rule.span,
            *marked,
        ]

    def _values(self, block: Block) -> str:
        return "".join(
            f"{name if name in self.needed[block] else None}, " for name in sorted(self.saved[block])
        )

    def _frames(self, block: Block) -> str:
        rule, name = self.lowering.rule, f'"{block.name}"'
        if isinstance(rule, ScriptRule):
            name = self.lowering.constant(rule.block_key(block.name))
        return f"({name}, ({self._values(block)}), K)"

    def _goto(self, depth: int, jump: Goto) -> None:
        """Writes a short block out in place, which saves a call."""
        block = jump.block
        if block not in self._within and size(block.body) <= self._room and depth < _MOST_INLINED:
            self._room -= size(block.body)
            self._within.append(block)
            self._lines(depth, block.body)
            self._within.pop()
        elif jump.backwards:
            self._write(depth, f"return {self._frames(block)}, None, False")
        else:
            self._write(depth, f"return {block.name}(S, K, None, {self._values(block)})")

    def _lines(self, depth: int, lines: list[Code]) -> None:
        start = len(self.text)
        for line in lines:
            if isinstance(line, Line):
                if self.traced or not line.traced_only:
                    self._write(depth, f"{line.target} = {line.text}" if line.target else line.text)
            elif isinstance(line, Branch):
                self._write(depth, f"if {line.test}:")
                self._lines(depth + 1, line.then)
                if line.otherwise:
                    self._write(depth, "else:")
                    self._lines(depth + 1, line.otherwise)
            elif isinstance(line, Loop):
                self._write(depth, f"for {line.target} in {line.over}:" if line.over else "while True:")
                self._lines(depth + 1, line.body)
            elif isinstance(line, Break):
                self._write(depth, "break")
            elif isinstance(line, Leave):
                self._write(depth, f"return K, {line.value}, False" if self.waits else f"return {line.value}")
            elif isinstance(line, Goto):
                self._goto(depth, line)
            else:
                assert line.resume is not None
                self._write(depth, f"return {line.before}{self._frames(line.resume)}{line.after}")
        if len(self.text) == start:
            self._write(depth, "pass")
