"""The names that grids bring with them, for editors. None of them can be renamed: no key declares them."""

from interpreter.checker.boards.declarations import DIRECTION
from interpreter.checker.boards.fields import COORDINATES
from interpreter.checker.context import Context
from interpreter.checker.symbols.index import EVERYWHERE, Key, Sort, Symbol, SymbolIndex
from interpreter.runtime.types import NUMBER, Type, wording


def declare_provided(context: Context, index: SymbolIndex) -> None:
    def declare(name: str, sort: Sort, of: Type, key: Key, *keys: Key) -> None:
        if not index.named(key):
            index.declare(Symbol(name, sort, "", None, of, wording(of)), key, *keys)

    for name, board in context.rules.boards.items():
        members = ("cell members", name)
        declare(name, "kind", board.type, ("types", name))
        for field in board.kind.fields.values():
            declare(field.name, "field", field.type, field.span)
            index.add_keys(field.span, members)
        for each in COORDINATES:
            if each not in board.kind.fields:
                declare(each, "field", NUMBER, ("common", f"{name}.{each}"), members)
    grids = {key.text for key, _ in context.root.pairs_of("grids")}
    for full_name, meaning in context.full_names.items():
        section, _, name = full_name.partition(".")
        if section in (*grids, DIRECTION):
            # Hundreds of cells would bury the other names, so they are offered only after `GRID.`.
            keys = [("sections", section), *[EVERYWHERE] * (section not in grids)]
            declare(name, "word", meaning.resolve().type, ("values", full_name), *keys)
