"""The statements that a rule is lowered to, and the blocks that hold them.

Their expressions are terms: expressions of the IR that cannot wait. A term holds no `Wait`, `Delegate` or
`Then`, and no `Call` of a rule that may wait. Beside the IR's operators it may use "rest", which gives a
list without its first item.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from interpreter import ir
from interpreter.runtime.trace import Point
from interpreter.runtime.values import Value
from interpreter.source.spans import Span

Term = ir.Expr


@dataclass(eq=False, repr=False, slots=True)
class Spelled(ir.Expr):
    """A term in a fixed spelling of our own, whose braces name the `operands` by place and `others` by name.

    Only a run-through has these.
    """

    spelling: str
    operands: tuple[Term, ...]
    others: Mapping[str, Term] = field(default_factory=dict)


@dataclass(eq=False, repr=False, slots=True)
class Tick:
    """Counts one step against the budget."""

    span: Span


@dataclass(eq=False, repr=False, slots=True)
class CheckDepth:
    """Stops a rule that waits and calls itself, once too many of its calls are paused."""


@dataclass(eq=False, repr=False, slots=True)
class Branch:
    test: Term
    then: "list[Code]"
    otherwise: "list[Code]"


@dataclass(eq=False, repr=False, slots=True)
class Loop:
    """Endless without `over`; else one pass for each of its items."""

    body: "list[Code]"
    over: ir.Clause | None = None
    span: Span | None = None


@dataclass(eq=False, repr=False, slots=True)
class Leave:
    """Ends the rule. With a `point`, a traced game records the result."""

    value: Term
    point: Point | None


@dataclass(eq=False, repr=False, slots=True)
class Suspend:
    """Ends a block. The rule goes on in `resume`, where `answer` holds what came back.

    Without a `receiver` the game waits for the only argument. Otherwise the frames go, with the arguments,
    to a rule, to the block that a term names, or to a function of the runtime.
    """

    receiver: ir.Rule | Term | Callable[..., Value] | None
    arguments: tuple[Term, ...]
    answer: ir.Var
    span: Span
    resume: "Block | None" = None


@dataclass(eq=False, repr=False, slots=True)
class Goto:
    """A jump backwards goes through the machine, so that a long loop does not pile up calls."""

    block: "Block"
    backwards: bool = False


Code = (
    ir.Set
    | ir.Store
    | ir.Do
    | ir.Note
    | ir.Break
    | Tick
    | CheckDepth
    | Branch
    | Loop
    | Leave
    | Suspend
    | Goto
)


@dataclass(eq=False)
class Block:
    """`span` is the place of the wait that it follows."""

    name: str
    answer: ir.Var | None = None
    span: Span | None = None
    body: list[Code] = field(default_factory=list)


def size(lines: list[Code]) -> int:
    """How many statements there are, at any depth. A tick takes two."""
    total = len(lines)
    for line in lines:
        if type(line) is Branch:
            total += size(line.then) + size(line.otherwise)
        elif type(line) is Loop:
            total += size(line.body)
        elif type(line) is Tick:
            total += 1
    return total
