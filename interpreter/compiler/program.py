"""A book's rules as Python functions, each compiled when it is first called."""

from collections.abc import Callable, Mapping
from functools import partial

from interpreter.compiler.effects import Effects
from interpreter.compiler.emit import Emitter
from interpreter.compiler.lower import Lowering
from interpreter.ir.rules import Rules
from interpreter.runtime.dice import more_dice
from interpreter.runtime.limits import Fault
from interpreter.runtime.values import Value
from interpreter.source.spans import Span

Function = Callable[..., Value]
Place = tuple[str, Span]


class _Blocks(dict[str, Function]):
    def __init__(self, compile_rule: Callable[[str], None]) -> None:
        super().__init__(more_dice=more_dice)
        self.compile_rule = compile_rule

    def __missing__(self, name: str) -> Function:
        self.compile_rule(name.partition("_")[0])
        return self[name]


class Program:
    def __init__(self, rules: Rules, traced: bool) -> None:
        self.rules, self.traced, self.effects = rules, traced, Effects()
        self.blocks = _Blocks(self._compile)
        self._globals: dict[str, Value] = {"__builtins__": {}, "R": self.blocks}
        self._constants: dict[int, str] = {}
        self._lines: dict[str, tuple[str, list[Span]]] = {}
        self._waiting_at: dict[str, Place] = {}

    def install(self, blocks: Mapping[str, Function]) -> None:
        self.blocks.update(blocks)

    def place_of_line(self, filename: str, line: int) -> Place | None:
        title, places = self._lines.get(filename, ("", []))
        return (title, places[line - 1]) if places else None

    def place_of_block(self, name: str) -> Place | None:
        return self._waiting_at.get(name)

    def _constant(self, value: Value) -> str:
        if value is None or type(value) is bool or (type(value) is int and 0 <= value < 10**9):
            return repr(value)
        name = self._constants.setdefault(id(value), f"c{len(self._constants)}")
        self._globals[name] = value
        return name

    def _first_call(self, key: str, *values: Value) -> Value:
        return self.blocks[key](*values)

    def _compile(self, key: str) -> None:
        rule, filename = self.rules.by_key[key], f"<rule {key}>"
        lowering = Lowering(rule, self.effects, self._constant)
        emitter = Emitter(lowering, self.traced)
        source = emitter.source()
        try:
            code = compile(source, filename, "exec")
        except (SyntaxError, MemoryError) as failure:
            if isinstance(failure, SyntaxError) and "too many" not in str(failure):
                raise
            message = "This rule has too many parts inside one another."
            raise Fault("too-deep", message, "Split it into several rules.", rule.span) from None
        exec(code, self._globals)
        for callee in lowering.callees:
            self._globals.setdefault(callee, partial(self._first_call, callee))
        self._lines[filename] = rule.title, emitter.places
        for block in emitter.blocks:
            self.blocks[block.name] = self._globals[block.name]
            if block.span is not None:
                self._waiting_at[block.name] = rule.title, block.span
