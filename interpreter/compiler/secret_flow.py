"""Where the values of a book's rules may come from: which draws, rolls and answers, and whether a secret.

It follows named values, conditions and calls, but not fields: a field is as secret as its `seen_by` says.
"""

from collections import defaultdict

from interpreter import ir
from interpreter.compiler.effects import Effects, parts_inside
from interpreter.compiler.emit import Emitter
from interpreter.compiler.lower import Lowering
from interpreter.ir.rules import Rules
from interpreter.runtime import decks, world
from interpreter.runtime.trace import Changed, Said
from interpreter.source.spans import Span

# A source is the place of a wait, or the name of a field with `seen_by`, a deck's cards, or what is held.
DECK, HOLDING = "a deck", "a holding"
Sources = frozenset[Span | str]
NONE: Sources = frozenset()
_READERS: dict[object, str] = {
    decks.cards: DECK,
    world.held: HOLDING,
    world.has: HOLDING,
    world.rating: HOLDING,
}


class SecretFlow:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        # For a variable, all that it is ever given. For a rule, its results.
        self._given: dict[ir.Var | ir.Rule, Sources] = defaultdict(frozenset)
        # All that the rules with this title read; and the new value of the change at this place.
        self.read_by: dict[str, Sources] = defaultdict(frozenset)
        self.stored_at: dict[Span, Sources] = {}
        # For the `say` step at this place, the sources of each value in its line.
        self.said_at: dict[Span, tuple[Sources, ...]] = {}
        self._saved: dict[str, tuple[Sources, ...]] = {}
        # A rule is followed again only when something that it has read is given more.
        self._readers: dict[ir.Var | ir.Rule, set[ir.Rule]] = defaultdict(set)
        self._stale = set(rules.by_key.values())
        # By rule, because a hook's steps stand in each rule that it names.
        self._stored: dict[ir.Rule, dict[Span, Sources]] = {rule: {} for rule in rules.by_key.values()}
        self._said: dict[ir.Rule, dict[Span, tuple[Sources, ...]]] = {rule: {} for rule in self._stored}
        for action in rules.actions:
            first = 2 + len(action.context)
            for var, piece in zip(rules.by_key[action.body].parameters[first:], action.pieces, strict=True):
                self._given[var] = frozenset((piece.span,))
        while self._stale:
            for self._rule in rules.by_key.values():
                if self._rule in self._stale:
                    self._stale.remove(self._rule)
                    self._steps(self._rule.body, NONE)
        for rule in rules.by_key.values():
            self.stored_at |= self._stored[rule]
            self.said_at |= self._said[rule]

    def saved_by(self, block: str) -> tuple[Sources, ...] | None:
        """The sources of each value in a frame of this block. None if it is not one of a book's rule."""
        rule = self._rules.by_key.get(block.partition("_")[0])
        if rule is not None and block not in self._saved:
            lowering = Lowering(rule, Effects())
            saved = Emitter(lowering, True, repr).saved
            # The compiler's own variables hold parts of expressions: anything that the rule reads.
            own = self.read_by[rule.title]
            self._saved |= {
                each.name: tuple(self._given.get(var, own) for var in variables)
                for each, variables in saved.items()
            }
        return self._saved.get(block)

    def _give(self, target: ir.Var | ir.Rule, sources: Sources) -> None:
        if not sources <= self._given[target]:
            self._given[target] |= sources
            self._stale |= self._readers[target]

    def _read(self, target: ir.Var | ir.Rule) -> Sources:
        self._readers[target].add(self._rule)
        return self._given[target]

    def _steps(self, steps: list[ir.Stmt], condition: Sources) -> None:
        for step in steps:
            match step:
                case ir.Set(var, value):
                    self._give(var, condition | self._whole(value))
                case ir.Return(value):
                    self._give(self._rule, condition | self._whole(value))
                case ir.If(test, then, otherwise):
                    self._steps(then + otherwise, condition | self._whole(test))
                case ir.Each(var, source, body):
                    self._give(var, self._whole(source))
                    self._steps(body, condition)
                case ir.Loop(body):
                    self._steps(body, condition)
                case ir.Note(ir.Apply(code, (*_, new, ir.Const(span)))) if code is Changed:
                    self._stored[self._rule][span] = condition | self._whole(new)
                case ir.Note(ir.Apply(code, (ir.Apply(_, (_, ir.Items(values))), ir.Const(span), _))) if (
                    code is Said
                ):
                    self._said[self._rule][span] = tuple(map(self._whole, values))
                case _:
                    for part in parts_inside(step):
                        self._whole(part)

    def _whole(self, value: ir.Part) -> Sources:
        sources = self._sources(value)
        self.read_by[self._rule.title] |= sources
        return sources

    def _sources(self, part: ir.Part) -> Sources:
        match part:
            case ir.Const():
                return NONE
            case ir.Var():
                return self._read(part)
            case ir.Apply(code, (ir.Secret(address),)) if code in (len, decks.size):
                return self._sources(address)
            case ir.Wait(request, span):
                self._whole(request)
                return frozenset((span,))
            case ir.Then(steps, result):
                self._steps(steps, NONE)
                return self._sources(result)
            case ir.Call(rule, arguments):
                for var, argument in zip(rule.parameters, arguments, strict=False):
                    self._give(var, self._whole(argument))
                return self._read(rule)
            case ir.Delegate(ir.Const()):
                # An offer: its actions take a window's values, and whether one was taken is seen.
                passed = NONE.union(*map(self._whole, part.arguments))
                for rule in part.rules:
                    for var in rule.parameters[2:]:
                        self._give(var, passed)
                return NONE
            case ir.Clause(var, source):
                self._give(var, self._sources(source))
        found = NONE.union(*map(self._sources, parts_inside(part)))
        if isinstance(part, ir.Delegate):
            for rule in part.rules:
                for var in rule.parameters:
                    self._give(var, found)
            return found.union((part.span,), *map(self._read, part.rules))
        if isinstance(part, ir.Secret):
            return found | {each.name for each in part.read.fields}
        return (
            found | {_READERS[part.code]} if isinstance(part, ir.Apply) and part.code in _READERS else found
        )
