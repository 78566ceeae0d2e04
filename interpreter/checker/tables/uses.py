"""A table's name in an expression."""

from interpreter import ir
from interpreter.checker.context import Typed
from interpreter.checker.expressions.reader import Reader
from interpreter.runtime.types import NUMBER
from interpreter.syntax import tree


def use(reader: Reader, name: tree.Name, number: tree.Tree | None = None) -> Typed:
    """`road` rolls on the table, and `road[12]` takes the row for a number."""
    scope, span = reader.scope, reader.span(name)
    table = scope.context.tables[name.name]
    reader.note_use(("tables", name.name), name)
    scope.needs_freedom(f"rolls on the table `{name.name}`", span)
    section, _, owner = scope.path.partition(".")
    if section == "tables" and owner in scope.context.tables and not scope.context.sealed:
        scope.context.tables[owner].uses.setdefault(name.name, span)
    if number is None:
        return Typed(ir.Call(table.rolled, (), span), table.gives)
    return Typed(ir.Call(table.row, (reader.expect(number, NUMBER).expr,), span), table.gives)
