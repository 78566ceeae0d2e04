"""Whether a book has dice or decks, so that real ones are offered only where they would be asked for."""

from functools import lru_cache

from interpreter import ir
from interpreter.compiler.effects import parts_inside
from interpreter.ir.rules import Rules
from interpreter.runtime import dice
from interpreter.runtime.modified_dice import roll_modified
from interpreter.runtime.types import DeckOf
from interpreter.runtime.waits import Roll
from interpreter.web.replies import Record

_ROLLS = (dice.roll_total, dice.roll_pool, roll_modified)


@lru_cache(maxsize=4)
def chances_record(rules: Rules) -> Record:
    kinds = (*rules.kinds.values(), rules.world[rules.table].kind)
    has_decks = any(isinstance(field.type, DeckOf) for kind in kinds for field in kind.fields.values())
    return {"hasDice": _rolls_dice(rules), "hasCards": has_decks}


def _rolls_dice(rules: Rules) -> bool:
    waiting: list[ir.Part] = [step for rule in rules.by_key.values() for step in rule.body]
    while waiting:
        part = waiting.pop()
        if isinstance(part, ir.Const) and isinstance(part.value, Roll):
            return True
        if isinstance(part, ir.Delegate) and part.target in _ROLLS:
            return True
        waiting += parts_inside(part)
    return False
