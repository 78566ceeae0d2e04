"""Tells which checked rules of two books do the same."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import fields, is_dataclass
from fractions import Fraction
from functools import cache, partial
from types import NoneType

from interpreter import ir
from interpreter.game import Book
from interpreter.ir.script_rules import ScriptKey
from interpreter.runtime import setup
from interpreter.runtime.types import THING, Kind
from interpreter.runtime.values import FilledText, Thing, Value, Word
from interpreter.runtime.world import BEHAVIOUR, PHASES, PLAYERS, Origin, Unset
from interpreter.source.spans import Span

# Values that mean the same in every book.
_PLAIN = frozenset((NoneType, bool, int, float, Fraction, str, FilledText, Word, range, Thing))
_ORDERINGS = ("<", "<=", ">", ">=")
_RESETS = (setup.reset, setup.field_values)


class Differences:
    """What differs between a base and a variant, for one number of players.

    A thing is reached only through a value that names it. So a slot of the starting world counts as changed
    if it differs, or names a changed thing or kind, and a thing is changed if any slot of its row is. Play
    in which only unchanged rules run never reads or writes a changed slot.
    """

    def __init__(self, base: Book, variant: Book, players: int | None) -> None:
        self._rules = base.rules.by_key, variant.rules.by_key
        self._effects = base.machine(False).program.effects, variant.machine(False).program.effects
        self._old, self._new = base.starting_world(players), variant.starting_world(players)
        self._written, self._entries = base.rules.world, base.rules.entries
        # The slots that differ, with the first slot of each row that has one, which is the thing itself.
        self._changed: set[int] = set()
        self._changed_kinds: set[Kind] = set()
        old_kinds, new_kinds = _kinds_by_name(base), _kinds_by_name(variant)
        self._kinds = {kind: new_kinds[name] for name, kind in old_kinds.items() if name in new_kinds}
        # By the id of one of the base's objects: the object, and the variant's that was found to be the same.
        self._counterparts: dict[int, tuple[Value, Value]] = {}
        self._variables: dict[ir.Var, ir.Var] = {}
        self._same_rules: dict[str, bool] = {}
        self.comparable = (
            len(self._old) == len(self._new)
            and self._old[BEHAVIOUR] == self._new[BEHAVIOUR]
            and self._find_changes()
        )

    def _find_changes(self) -> bool:
        """False if a change can be reached without naming it, as one to a player or a thing in play can."""
        rows = [slot for slot, value in enumerate(self._old) if type(value) is Origin]
        lists, found = {kind.slot for kind in self._kinds}, -1
        while found < (found := len(self._changed) + len(self._changed_kinds)):
            self._counterparts.clear()
            for slot in range(PHASES, len(self._old)):
                if slot not in self._changed and not self._same(self._old[slot], self._new[slot]):
                    if slot <= PLAYERS or slot in lists:
                        return False
                    self._changed |= {slot, *rows[: bisect_right(rows, slot)][-1:]}
            self._changed_kinds |= {
                old for old, new in self._kinds.items() if not self._same_fields(old, new)
            }
        return True

    def same_rule(self, key: str) -> bool:
        """Whether the base's rule does the same in the variant. The rules that it calls do not count."""
        if key not in self._same_rules:
            old, new = self._rules[0].get(key), self._rules[1].get(key)
            self._same_rules[key] = old is not None and new is not None and self._same_body(old, new)
        return self._same_rules[key]

    def same(self, old: Value, new: Value) -> bool:
        """Whether two values, or two checked parts of a scenario, are alike and name nothing that changed."""
        return self.comparable and self._same(old, new)

    def _same_body(self, old: ir.Rule, new: ir.Rule) -> bool:
        self._variables = {}
        calls_itself = self._effects[0].recursive(old), self._effects[1].recursive(new)
        return (
            self.comparable
            and self._same_call(old, new)
            and calls_itself[0] == calls_itself[1]
            and self._all_same((old.point, old.parameters, old.body), (new.point, new.parameters, new.body))
            and len(set(self._variables.values())) == len(self._variables)
        )

    def _same_call(self, old: ir.Rule, new: ir.Rule) -> bool:
        """A caller is cut into blocks where its callee may wait, and paused games name those blocks."""
        return self._effects[0].waits(old) == self._effects[1].waits(new)

    def _same(self, old: Value, new: Value) -> bool:
        sort = type(old)
        if sort is not type(new):
            return False
        if sort in _PLAIN:
            return bool(old == new) and not (sort is Thing and old in self._changed)
        if sort is Span:
            return True
        if sort is ir.Const:
            return self._same(old.value, new.value) and self._changed.isdisjoint(_whole_numbers(old.value))
        if sort is ir.Op and old.operator == new.operator and old.operator in _ORDERINGS:
            return self._all_same(*(list(map(_as_number, each.operands)) for each in (old, new)))
        if sort is ir.Var:
            return self._variables.setdefault(old, new) is new
        if sort is Kind:
            return self._kinds.get(old) is new and old not in self._changed_kinds
        if sort is ScriptKey:
            return self._same_body(old.rule, new.rule)
        if isinstance(old, ir.Rule):
            return old.key == new.key and self._same_call(old, new)
        if isinstance(old, tuple | list):
            return self._all_same(old, new)
        if sort is ir.Apply and old.code is new.code and old.code in _RESETS:
            return self._all_same(old.arguments[1:3], new.arguments[1:3]) and self._all_same(
                self._reset_arguments(old, old), self._reset_arguments(new, old)
            )
        if isinstance(old, ir.Part):
            return self._same_fields(old, new)
        return self._same_object(old, new)

    def _reset_arguments(self, reset: ir.Apply, base: ir.Apply) -> list[Value]:
        """A reset names every entry of a kind, and the whole world. This keeps only what matters to it."""
        things, home, offset, *written = reset.arguments
        assert isinstance(base.arguments[1], ir.Const) and isinstance(base.arguments[2], ir.Const)
        kind, place = base.arguments[1].value, base.arguments[2].value
        match things:
            case ir.Op("+", (in_play, ir.Const(named))):
                concerned = tuple(each for each in named if not self._resets_alike(each, place))
                things = ir.Op("+", (in_play, ir.Const(concerned)))
        slots = [each.thing + place for each in self._entries if kind in each.kind.lineage]
        values = [
            [world.value[slot] for slot in slots if slot not in self._changed]
            for world in written
            if isinstance(world, ir.Const)
        ]
        return [things, home, offset, values]

    def _resets_alike(self, thing: Thing, offset: int) -> bool:
        return (
            thing in self._changed
            and thing + offset not in self._changed
            and self._same(self._old[thing].kind, self._new[thing].kind)
            # Otherwise the field is worked out anew, perhaps from the one that changed.
            and self._written[thing + offset] is not Unset
        )

    def _same_object(self, old: Value, new: Value) -> bool:
        if id(old) in self._counterparts and self._counterparts[id(old)][1] is new:
            return True
        if isinstance(old, dict):
            # A key is only ever looked up, so what stands under a changed thing is out of reach.
            keys = [key for key in old if type(key) is not Thing or key not in self._changed]
            same = list(old) == list(new) and all(self._same(old[key], new[key]) for key in keys)
        elif isinstance(old, partial):
            same = self._all_same((old.func, old.args, old.keywords), (new.func, new.args, new.keywords))
        elif is_dataclass(old) and not isinstance(old, type):
            same = self._same_fields(old, new)
        else:
            same = old is new and callable(old)
        if same:
            self._counterparts[id(old)] = old, new
        return same

    def _same_fields(self, old: Value, new: Value) -> bool:
        sort: type = type(old)
        return all(self._same(getattr(old, name), getattr(new, name)) for name in _field_names(sort))

    def _all_same(self, old: Sequence[Value], new: Sequence[Value]) -> bool:
        return len(old) == len(new) and all(map(self._same, old, new))


def _kinds_by_name(book: Book) -> dict[str, Kind]:
    table: Origin = book.rules.world[book.rules.table]
    return {kind.name: kind for kind in (THING, table.kind, *book.rules.kinds.values())}


@cache
def _field_names(sort: type) -> tuple[str, ...]:
    return tuple(each.name for each in fields(sort))


def _as_number(operand: ir.Expr) -> Value:
    """What is tested for its size is no address, whichever slot it happens to equal."""
    return operand.value if isinstance(operand, ir.Const) and type(operand.value) is int else operand


def _whole_numbers(constant: Value) -> Iterable[int]:
    """The address of a known thing's field is a plain number, so any number in a rule may be one."""
    if type(constant) is tuple:
        return [number for each in constant for number in _whole_numbers(each)]
    return [constant] if type(constant) is int else []
