"""Decides, for each use of a setting, whether it is read from the world or built into the rule."""

from collections.abc import Iterator
from contextlib import contextmanager

from interpreter import ir
from interpreter.ir.rules import Rules
from interpreter.runtime.values import Value


class SettingUses:
    """A setting that is built into any rule leaves `Rules.setting_slots`, so a new value forces a check."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._reads: dict[str, ir.Setting] = {}
        self._names: dict[ir.Expr, str] = {}
        self._depth = 0

    def declare(self, name: str, value: Value) -> None:
        """Only numbers and truths go into the world: with any other value, the type may change too."""
        rules = self._rules
        rules.settings[name] = value
        if type(value) in (int, bool):
            rules.world[rules.setting_slots[name]] = value
            self._reads[name] = read = ir.Setting(ir.Const(rules.setting_slots[name]))
            self._names[read] = name
        else:
            del rules.setting_slots[name]

    def use(self, name: str, value: ir.Expr) -> ir.Expr:
        read = self._reads.get(name, value)
        return self.built_in(read) if self._depth else read

    @contextmanager
    def fixed(self) -> Iterator[None]:
        """For checking what must be known before play begins."""
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1

    def built_in(self, expr: ir.Expr) -> ir.Expr:
        """The value of a setting as a constant. Any other expression stays as it is."""
        if expr not in self._names:
            return expr
        self._rules.setting_slots.pop(self._names[expr], None)
        return ir.Const(self._rules.settings[self._names[expr]])
