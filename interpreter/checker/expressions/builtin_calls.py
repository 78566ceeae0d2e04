"""Calls of built-ins, checked against the signatures in their table."""

from interpreter import ir
from interpreter.checker.context import WRONG, Typed
from interpreter.checker.conversions import item_type
from interpreter.checker.expressions import access, chance, creation, names, operators, ordering
from interpreter.checker.expressions.reader import Reader
from interpreter.checker.hints import card_mistakes, pool_mistakes
from interpreter.runtime.builtins import CELL_BUILTINS, Builtin
from interpreter.runtime.types import (
    NO_RESULT,
    NUMBER,
    TEXT,
    THING,
    TRUTH,
    UNKNOWN,
    DeckOf,
    DieOf,
    Kind,
    ListOf,
    Type,
    wording,
)
from interpreter.syntax import tree

BY_NAME = ("by", "order", "through")
_FIXED: dict[str, Type] = {
    "number": NUMBER, "text": TEXT, "truth": TRUTH, "thing": THING, "die": DieOf(NUMBER), "": NO_RESULT,
    "list of number": ListOf(NUMBER), "list of truth": ListOf(TRUTH), "list of thing": ListOf(THING),
}  # fmt: skip
_FOR_LISTS = {"min": "lowest", "max": "highest"}
_OWN_CHECKS = {"create": creation.create, "roll": chance.roll, "pick": chance.pick, "draw": chance.draw}


def call(reader: Reader, part: tree.Call, forms: list[Builtin]) -> Typed:
    name = forms[0].name
    if not forms[0].pure:
        doing = "leaves something to chance" if name in ("roll", "pick", "draw") else "changes the game"
        reader.scope.needs_freedom(doing, reader.span(part))
    if name in ("peek", "deal", "move") or (name == "draw" and len(part.arguments) != 1):
        from interpreter.checker.expressions import card_moves

        return card_moves.call(reader, part, name)
    if name == "sorted" and ordering.is_in_words(part):
        return ordering.sorted_in_words(reader, part)
    if name in _OWN_CHECKS:
        return _OWN_CHECKS[name](reader, part)
    head = None
    if name in CELL_BUILTINS or (name in ("distance", "next_step") and reader.scope.context.rules.boards):
        from interpreter.checker.boards import calls

        head = calls.first_value(reader, part)
        if name in CELL_BUILTINS or not calls.is_place(reader, head):
            return calls.call(reader, part, name, head)
    matching = [form for form in forms if _has_shape(form, part.arguments)]
    if not matching:
        spellings = " or ".join(f"`{spelling_of(form)}`" for form in forms)
        remedy = f"Write it like {spellings}." + (
            f" For a list, write it like `{_FOR_LISTS[name]}(list)`." if name in _FOR_LISTS else ""
        )
        return reader.error("bad-call", f"`{name}` does not take these values.", part, remedy)
    return _BuiltinCall(reader, part).check(matching, head)


def spelling_of(form: Builtin) -> str:
    words = {
        "T": "item",
        "pile": "deck",
        "what": "entry or kind",
        "by": "by = it.field",
        "order": "highest_first = it.field, then_lowest = it.field",
        "through": "through = list",
    }
    takes = [words.get(each, each.removesuffix(" of T").removesuffix(" of S")) for each in form.takes]
    return f"{form.name}({', '.join(takes)}{', …' if form.variadic else ''})"


def _has_shape(form: Builtin, arguments: list[tree.Tree]) -> bool:
    takes = form.takes + form.takes[-1:] * (len(arguments) - len(form.takes) if form.variadic else 0)
    written = [each.name.name if isinstance(each, tree.Named) else "" for each in arguments]
    return written == [each if each in BY_NAME else "" for each in takes]


class _BuiltinCall:
    def __init__(self, reader: Reader, part: tree.Call) -> None:
        self.reader, self.part, self.context = reader, part, reader.scope.context
        # What T, S, `what` or `place` has turned out to be.
        self.item: Type = UNKNOWN
        self.values: list[ir.Expr] = []
        self.holder: Type = UNKNOWN
        # With `by` the list is used twice, so it is worked out first and named by this clause.
        self.named: ir.Clause | None = None

    def check(self, forms: list[Builtin], first: Typed | None = None) -> Typed:
        """`first` is the first value, if that has been checked already."""
        head, *rest = self.part.arguments
        form = self._head(forms, head, first)
        for position, argument in enumerate(rest, 1):
            self._argument(form, form.takes[min(position, len(form.takes) - 1)], argument)
        assert form.code is not None
        if form.name == "sum":
            chance.only_summed(self.values[0])
        span = self.reader.span(self.part)
        made: ir.Expr = ir.Apply(form.code, tuple(self.values), span, form.sees)
        if self.named is not None:
            made = ir.Op("item", (ir.Gather(made, (self.named,), span), ir.Const(0)))
        return Typed(made, self._result(form.gives))

    def _head(self, forms: list[Builtin], head: tree.Tree, first: Typed | None) -> Builtin:
        reader, takes = self.reader, forms[0].takes[0]
        if takes == "phase":
            name = reader.source(head)
            self.context.find("phase", self.context.phases, name, reader.span(head))
            self.values.append(ir.Const(name))
            return forms[0]
        if takes == "pile":
            place = chance.pile(reader, head)
            self.item = place.type.item if place and isinstance(place.type, DeckOf) else UNKNOWN
            self.values.append(place.address() if place else ir.NONE)
            return forms[0]
        found = first or reader.check(head, _FIXED.get(takes))
        shape = {ListOf: "list", DeckOf: "deck"}.get(type(found.type), "thing")
        form = next((each for each in forms if each.takes[0].startswith(shape)), forms[0])
        takes = form.takes[0]
        if takes.startswith("list"):
            found = pool_mistakes.in_list(reader, form.name, self.part, found)
        if takes in _FIXED:
            found = reader.fit(found, _FIXED[takes], head)
            self.holder = found.type
        elif takes == "place":
            found = self._place(found, head)
        elif takes == "T":
            self.item = found.type
        elif takes.startswith("list"):
            self.item = item_type(self.context, found, reader.span(head))
        elif isinstance(found.type, DeckOf):
            self.item = found.type.item
        elif found.type is not UNKNOWN:
            message = f"A deck is needed here, but this is {wording(found.type)}."
            reader.error("wrong-type", message, head, "Name a field that holds a deck.")
        if takes.endswith("S") and isinstance(self.item, DieOf | DeckOf):
            reader.error(
                "wrong-type",
                f"Dice and decks have no order for `{form.name}`.",
                head,
                "Use entries for them.",
            )
        self.values.append(found.expr)
        return form

    def _place(self, found: Typed, part: tree.Tree) -> Typed:
        kind = self.reader.fit(found, THING, part).type
        if not isinstance(kind, Kind):
            if kind is not UNKNOWN:
                self.reader.error("wrong-type", "This is nothing.", part, "Name a place.")
            return WRONG
        for each in [*reversed(kind.lineage), *access.narrower(self.context, kind)]:
            for field in each.fields.values():
                if field.two_way:
                    self.item = each
                    self.values.append(ir.Const(field.offset))
                    return self.reader.fit(found, each, part)
        remedy = f"Give a place, or add a field such as `roads: {{type: list of {kind}, two_way: yes}}`."
        return self.reader.error(
            "wrong-type", f"This is {wording(kind)}, which has no two-way links.", part, remedy
        )

    def _argument(self, form: Builtin, takes: str, argument: tree.Tree) -> None:
        reader = self.reader
        part = argument.value if isinstance(argument, tree.Named) else argument
        if takes == "by":
            self._keys(part)
            return
        if takes == "what":
            found = names.entry_or_kind(reader, part)
            self.item = found.type
            if form.name == "has":
                card_mistakes.doubt_has(reader, self.part, self.holder, found.type)
        elif takes == "T" and form.pure:
            found = reader.check(part, self.item)
            operators.comparable(reader, self.item, found, part)
        else:
            found = reader.expect(
                part, ListOf(self.item) if takes == "through" else _FIXED.get(takes, self.item)
            )
        self.values.append(found.expr)

    def _keys(self, part: tree.Tree) -> None:
        if not isinstance(self.values[0], ir.Var | ir.Const):
            self.named = ir.Clause(ir.Var(), ir.Items((self.values[0],)))
            self.values[0] = self.named.var
        self.values.append(ordering.sort_key(self.reader, part, self.item, self.values[0]))

    def _result(self, gives: str) -> Type:
        if gives in _FIXED:
            return _FIXED[gives]
        if gives == "player":
            return self.context.kinds["player"]
        if gives.startswith("list"):
            return ListOf(self.item)
        return DeckOf(self.item) if gives.startswith("deck") else self.item
