"""A book's rules as Python functions, each compiled when it is first called, by whichever thread."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from threading import Lock
from types import FrameType
from typing import cast

from interpreter import ir
from interpreter.compiler.effects import Effects
from interpreter.compiler.emit import Emitter
from interpreter.compiler.lower import Lowering
from interpreter.compiler.plain_scripts import may_be_plain, run_plainly
from interpreter.compiler.shared_code import byte_code
from interpreter.ir.rules import Rules
from interpreter.ir.script_rules import ScriptKey, ScriptRule
from interpreter.runtime.dice import more_dice
from interpreter.runtime.limits import Fault
from interpreter.runtime.modified_dice import more_modified_dice
from interpreter.runtime.values import Value
from interpreter.runtime.waits import Frames
from interpreter.runtime.world import World
from interpreter.source.spans import Span

Function = Callable[..., Value]
Place = tuple[str, Span]
# Under this name, a compiled function's globals hold the title and the lines' places of each rule.
_LINES = "__lines__"
_script_code = lru_cache(maxsize=256)(byte_code)


class _Blocks(dict[str, Function]):
    def __init__(self, find: Callable[[str], Function]) -> None:
        super().__init__(more_dice=more_dice, more_modified_dice=more_modified_dice)
        self.find = find

    def __missing__(self, name: str) -> Function:
        return self.find(name)


class _Module:
    """Compiled rules that share their globals: all of a book's, or one of a script's."""

    def __init__(self, blocks: _Blocks) -> None:
        self.globals: dict[str, Value] = {"__builtins__": {}, "R": blocks, _LINES: {}}
        self.waiting_at: dict[str, Place] = {}
        self._constants: dict[int, str] = {}

    def constant(self, value: Value) -> str:
        if value is None or type(value) is bool or (type(value) is int and 0 <= value < 10**9):
            return repr(value)
        if (name := self._constants.get(id(value))) is None:
            name = self._constants[id(value)] = f"c{len(self._constants)}"
            self.globals[name] = value
        return name


class _ScriptModule(_Module):
    def constant(self, value: Value) -> str:
        """Even a number gets a name of its own, so that scripts of one shape have the same source."""
        if value is None or type(value) is bool:
            return repr(value)
        name = f"c{len(self.globals)}"
        self.globals[name] = value
        return name


class Program:
    """`blocks` gives the function of any rule or block by its name. It keeps only the book's own."""

    def __init__(self, rules: Rules, traced: bool) -> None:
        self.rules, self.traced, self.effects = rules, traced, Effects()
        self.blocks = _Blocks(self._find)
        self._module = _Module(self.blocks)
        self._compiling = Lock()

    def install(self, blocks: Mapping[str, Function]) -> None:
        self.blocks.update(blocks)

    def place_of_line(self, frame: FrameType, line: int) -> Place | None:
        title, places = frame.f_globals.get(_LINES, {}).get(frame.f_code.co_filename, ("", []))
        return (title, places[line - 1]) if places else None

    def place_of_block(self, name: str) -> Place | None:
        module = name.rule.compiled.get(self) if isinstance(name, ScriptKey) else self._module
        return module.waiting_at.get(name) if module else None

    def _first_call(self, key: str, *values: Value) -> Value:
        return self.blocks[key](*values)

    def _find(self, name: str) -> Function:
        if isinstance(name, ScriptKey):
            if module := name.rule.compiled.get(self):
                function: Function = module.globals[name]
                return function
            if name == name.rule.key and may_be_plain(name.rule):
                return partial(self._try_plainly, name)
            return self._script_block(name)
        with self._compiling:
            key = name.partition("_")[0]
            if key not in self.blocks:
                self.blocks.update(self._compile(self.rules.by_key[key], self._module))
        return cast(Function, self._module.globals[name])

    def _try_plainly(self, key: ScriptKey, world: World, frames: Frames) -> Value:
        if run_plainly(key.rule, world, self.blocks, self.traced):
            return frames, None, False
        return self._script_block(key)(world, frames)

    def _script_block(self, name: ScriptKey) -> Function:
        if self not in name.rule.compiled:
            with self._compiling:
                self._compile(name.rule, module := _ScriptModule(self.blocks))
                name.rule.compiled[self] = module
        return cast(Function, name.rule.compiled[self].globals[name])

    def _compile(self, rule: ir.Rule, module: _Module) -> dict[str, Function]:
        lowering = Lowering(rule, self.effects)
        return self._load(rule, Emitter(lowering, self.traced, module.constant), lowering.callees, module)

    def _load(
        self, rule: ir.Rule, emitter: Emitter, callees: set[str], module: _Module
    ) -> dict[str, Function]:
        # Many scripts differ only in their constants. Under one name, those share their compiled code.
        key = "script" if isinstance(rule, ScriptRule) else rule.key
        filename = f"<rule {key}>"
        source = emitter.source()
        try:
            code = (
                byte_code(source, filename)
                if key == rule.key
                else _script_code(source.replace(rule.key, key), filename)
            )
        except (SyntaxError, MemoryError) as failure:
            if isinstance(failure, SyntaxError) and "too many" not in str(failure):
                raise
            message = "This rule has too many parts inside one another."
            raise Fault("too-deep", message, "Split it into several rules.", rule.span) from None
        functions: dict[str, Function] = {}
        exec(code, module.globals, functions)
        for callee in callees:
            module.globals.setdefault(
                str(callee), self.blocks.get(callee) or partial(self._first_call, callee)
            )
        module.globals[_LINES][filename] = rule.title, emitter.places
        for block in emitter.blocks:
            if block.span is not None:
                module.waiting_at[block.name] = rule.title, block.span
        # Other threads run on without the lock, so the way in is published after all that it needs.
        for name in reversed(functions):
            module.globals[name] = module.globals[name.replace(key, rule.key)] = functions[name]
        return functions
