"""What stays as it is through a whole game, because no rule of the book can change it."""

from collections.abc import Callable
from operator import itemgetter
from typing import NamedTuple

from interpreter.compiler.run_through.survey import Survey, Surveys
from interpreter.ir.rules import Rules
from interpreter.runtime import timing, world
from interpreter.runtime.limits import Fault
from interpreter.runtime.values import Value
from interpreter.runtime.world import ENDING, EXPIRING, HOST, PHASES, RUN, TAKEN, USED, Origin, Unset, World

# Every function with which a rule can make, rename or remove a thing.
_CHANGE_THINGS = {world.make, world.giveable, world.lend_copies, world.rename, world.remove, world.remove_all}
# These keep the account of the running phases. The other functions of `timing` depend on it.
_PHASE_ACCOUNT = {timing.enter_phase, timing.leave_phase, timing.begin_round, timing.end_round}
# Each of these slots stays empty unless a rule calls the function.
_FILLED_BY = {EXPIRING: timing.set_timer, USED: timing.note_use, ENDING: timing.end_phase}


class Assumptions(NamedTuple):
    """`fixed` has the value of each slot that never changes. The default assumes nothing."""

    fixed: dict[int, Value] = {}
    # The size of a world in which nothing is ever made or removed, or else 0.
    settled_size: int = 0
    # Whether nothing reads which phases are running, so that no account of them need be kept.
    ignores_phases: bool = False

    def test(self) -> Callable[[World], bool]:
        """Gives a function that tells whether they hold for a world."""
        if not self.fixed:
            return lambda world: True
        read, size = itemgetter(*self.fixed), self.settled_size
        values = read(self.fixed)

        def hold(world: World) -> bool:
            try:
                return size in (0, len(world)) and bool(read(world) == values)
            except Fault:
                # A field without a value refuses to be compared.
                return False

        return hold


def reads_phases(survey: Survey) -> bool:
    helpers = survey.helpers - _PHASE_ACCOUNT
    return bool(survey.slots & {PHASES, RUN}) or any(
        getattr(each, "__module__", "") == timing.__name__ for each in helpers
    )


def assumptions_for(rules: Rules, surveys: Surveys, start: World) -> Assumptions:
    """Those that hold for every game that goes on from this world."""
    played = [surveys[rule] for key, rule in rules.by_key.items() if key != rules.setup_rule]
    helpers = {helper for survey in played for helper in survey.helpers}
    slots = [slot for slot, helper in _FILLED_BY.items() if helper not in helpers and not start[slot]]
    ignores_phases = len(slots) == len(_FILLED_BY) and not any(map(reads_phases, played))
    slots += [TAKEN] * (start[TAKEN] is None)
    rows = [at for at, value in enumerate(start) if type(value) is Origin]
    settled = EXPIRING in slots and not helpers & _CHANGE_THINGS and not any(start[at].removed for at in rows)
    if settled:
        slots += HOST, *rows, *(kind.slot for kind in rules.kinds.values() if kind.slot)
    else:
        # Later rows belong to other things in other games.
        rows = [at for at in rows if at < len(rules.world)]
    slots += (
        at + field.offset
        for at in rows
        for field in start[at].kind.fields.values()
        if not (field.derived or field.two_way or field.seen_by or field in rules.changed_fields)
    )
    fixed = {slot: start[slot] for slot in slots if start[slot] is not Unset}
    return Assumptions(fixed, len(start) if settled else 0, ignores_phases)
