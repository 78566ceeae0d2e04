"""Writes terms as Python expressions.

No text of a rulebook is ever part of the source. It holds only our own fixed spellings, numbered variables
(`v3`), numbered constants (`c7`), rule keys (`r12`) and small whole numbers. `S` is the world, `K` the frames
and `R` the blocks by name.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from interpreter import ir
from interpreter.compiler.code import Spelled, Term
from interpreter.runtime.limits import bounded
from interpreter.runtime.trace import Entered, Reached
from interpreter.runtime.types import Kind
from interpreter.runtime.values import Value
from interpreter.runtime.world import TRACE, is_a
from interpreter.source.spans import Span

_SEES = {"": "", "world": "S, ", "blocks": "S, R, "}
# Makes the commonest event without the constructor of a named tuple, which is Python code.
_ENTERED = partial(tuple.__new__, Entered)


class TermWriter:
    """A part that can fail begins a new line, whose place is added to `places`.

    So every method must write its parts in the order in which they stand in the text.
    """

    def __init__(self, numbers: Mapping[ir.Var, int], constant: Callable[[Value], str], traced: bool) -> None:
        self.names = {var: f"v{number}" for var, number in numbers.items()}
        self.constant, self.traced = constant, traced
        self.places: list[Span] = []

    def opening(self, span: Span | None) -> str:
        """An opening parenthesis, after which the text stands for `span`."""
        if span is None:
            return "("
        self.places.append(span)
        return "(\n"

    def listed(self, terms: Iterable[Term]) -> str:
        return "".join([self.text(each) + ", " for each in terms])

    def text(self, term: Term) -> str:
        # Most terms are one of these, and a test of the class is quicker than a pattern.
        if type(term) is ir.Const:
            return self.constant(term.value)
        if type(term) is ir.Var:
            return self.names[term]
        if type(term) is ir.Apply:
            return self._application(term)
        match term:
            case ir.Op():
                return self._operation(term)
            case ir.Slot():
                return f"S[{self.text(term.index)}]"
            case ir.Items():
                return f"({self.listed(term.items)})"
            case ir.Call():
                return f"{self.opening(term.span)}{term.rule.key}(S, {self.listed(term.arguments)}))"
            case ir.Logic():
                return f"({self.text(term.left)} {term.operator} {self.text(term.right)})"
            case ir.Cond():
                return f"({self.text(term.then)} if {self.text(term.test)} else {self.text(term.otherwise)})"
            case ir.Traced():
                return self.text(term.traced if self.traced else term.plain)
            case ir.Reach() if self.traced:
                event = self.constant(Reached(term.point))
                return f"(S[{TRACE}].append({event}) or {self.text(term.value)})"
            case ir.Reach():
                return self.text(term.value)
            case Spelled():
                others = {name: self.text(each) for name, each in term.others.items()}
                return term.spelling.format(*map(self.text, term.operands), **others)
        assert isinstance(term, ir.Gather)
        return f"(*{self._list(term)}, )"

    def event(self, term: Term) -> str:
        """An event that is the same each time, as most are, is made only once."""
        if isinstance(term, ir.Apply) and isinstance(term.code, type):
            values = [each.value for each in term.arguments if isinstance(each, ir.Const)]
            if len(values) == len(term.arguments):
                return self.constant(term.code(*values))
            if term.code is Entered:
                return f"{self.constant(_ENTERED)}(({self.listed(term.arguments)}))"
        return self.text(term)

    def _operation(self, term: ir.Op) -> str:
        first = term.operands[0]
        if term.operator == "item":
            return f"{self.text(first)}[{self.text(term.operands[1])}]"
        if term.operator == "rest":
            return f"{self.text(first)}[1:]"
        if term.operator == "not":
            return f"{self.opening(term.span)}not {self.text(first)})"
        return self.opening(term.span) + f" {term.operator} ".join(map(self.text, term.operands)) + ")"

    def _application(self, term: ir.Apply, only_read: bool = False) -> str:
        if term.code is is_a:
            match term.arguments:
                case ir.Var() as thing, ir.Const(Kind() as kind):
                    # The commonest test in lists of things, and one that cannot fail.
                    name = self.names[thing]
                    return f"({name} is not None and {self.constant(kind)} in S[{name}].kind.lineage)"
        opening, closing = (self.opening(term.span), ")") if term.span else ("", "")
        if only_read or term.code in (any, all, len):
            arguments = self._list(term.arguments[0])
        else:
            arguments = _SEES[term.sees] + self.listed(term.arguments)
        return f"{opening}{self.constant(term.code)}({arguments}){closing}"

    def _list(self, term: Term) -> str:
        """For a list that is only looked through: a comprehension is not copied into a tuple."""
        if isinstance(term, ir.Apply) and term.code is bounded:
            return self._application(term, only_read=True)
        if not isinstance(term, ir.Gather):
            return self.text(term)
        text = "[" + self.text(term.item)
        for clause in term.clauses:
            text += f" for {self.names[clause.var]} in {self.text(clause.source)}"
            if clause.condition:
                text += f" if {self.text(clause.condition)}"
        return text + "]"
