"""Runs a script that only makes things and sets their fields, as a scenario's `given` does, uncompiled.

Most scenarios have a position of their own and lay it out once, which takes far less time than compiling it.
Like a run-through, this knows no places. At a fault or an unknown part it undoes its work and gives up.
"""

from interpreter import ir
from interpreter.ir.script_rules import ScriptRule
from interpreter.runtime.limits import Fault
from interpreter.runtime.values import Value, Values
from interpreter.runtime.world import TRACE, Blocks, World

_STATEMENTS = frozenset({ir.Set, ir.Do, ir.Store, ir.Note})
# A simulation runs a script in every game, and then compiling it pays.
MOST_PLAIN_RUNS = 100


class _NotPlain(Exception):
    pass


def may_be_plain(rule: ScriptRule) -> bool:
    is_worth_it = rule.plain_runs < MOST_PLAIN_RUNS and rule.resumable and not rule.parameters
    return is_worth_it and _STATEMENTS.issuperset(map(type, rule.body))


def run_plainly(rule: ScriptRule, world: World, blocks: Blocks, traced: bool) -> bool:
    """False if the compiled rule must do it. The world is then as it was."""
    rule.plain_runs += 1
    before, events = world[:], world[TRACE]
    told, values = len(events or ()), _Values(world, blocks)
    try:
        for step in rule.body:
            if type(step) is ir.Set:
                values.variables[step.var] = values.of(step.value)
            elif type(step) is ir.Do:
                values.of(step.value)
            elif type(step) is ir.Store:
                world[values.of(step.index)] = values.of(step.value)
            elif type(step) is ir.Note and traced:
                events.append(values.of(step.event))
    except (_NotPlain, Fault, TypeError, AttributeError, RecursionError):
        world[:] = before
        if events:
            del events[told:]
        return False
    return True


class _Values:
    def __init__(self, world: World, blocks: Blocks) -> None:
        self.variables: dict[ir.Var, Value] = {}
        self._seen: dict[str, Values] = {"": (), "world": (world,), "blocks": (world, blocks)}

    def of(self, term: ir.Expr) -> Value:
        if type(term) is ir.Const:
            return term.value
        if type(term) is ir.Var:
            return self.variables[term]
        if type(term) is ir.Apply:
            return term.code(*self._seen[term.sees], *map(self.of, term.arguments))
        if type(term) is ir.Op and term.operator == "+" and len(term.operands) == 2:
            return self.of(term.operands[0]) + self.of(term.operands[1])
        if type(term) is ir.Items:
            return tuple(map(self.of, term.items))
        raise _NotPlain
