"""The IR's rules, statements and expressions, and short ways to build common ones."""

from collections.abc import Callable
from dataclasses import dataclass, field

from interpreter.runtime.trace import Point
from interpreter.runtime.types import Field
from interpreter.runtime.values import Value
from interpreter.source.spans import Span


class Part:
    __slots__ = ()


class Expr(Part):
    __slots__ = ()


class Stmt(Part):
    __slots__ = ()


Steps = list[Stmt]


@dataclass(eq=False)
class Rule:
    """One function. A `resumable` rule is called as one that waits, whether or not it does."""

    key: str
    title: str
    span: Span
    parameters: "list[Var]" = field(default_factory=list)
    body: list[Stmt] = field(default_factory=list)
    point: Point | None = None
    pure: bool = False
    resumable: bool = False


@dataclass(eq=False, repr=False, slots=True)
class Var(Expr):
    name: str = ""


@dataclass(eq=False, repr=False, slots=True)
class Const(Expr):
    value: Value


@dataclass(eq=False, repr=False, slots=True)
class Slot(Expr):
    """A slot of the world."""

    index: Expr


class Setting(Slot):
    """The slot of a setting, which no rule changes."""

    __slots__ = ()


@dataclass(eq=False, repr=False, slots=True)
class FieldRead:
    """What is read, and where that is written. There are several `fields` where play decides which."""

    fields: tuple[Field, ...]
    owner: Expr
    span: Span


@dataclass(eq=False, repr=False, slots=True)
class Secret(Slot):
    """The slot of a field that has `seen_by`."""

    read: FieldRead


@dataclass(eq=False, repr=False, slots=True)
class Op(Expr):
    operator: str
    operands: tuple[Expr, ...]
    span: Span | None = None


@dataclass(eq=False, repr=False, slots=True)
class Items(Expr):
    items: tuple[Expr, ...]


@dataclass(eq=False, repr=False, slots=True)
class Logic(Expr):
    operator: str
    left: Expr
    right: Expr


@dataclass(eq=False, repr=False, slots=True)
class Cond(Expr):
    test: Expr
    then: Expr
    otherwise: Expr


@dataclass(eq=False, repr=False, slots=True)
class Reach(Expr):
    """A value whose evaluation counts for coverage."""

    point: Point
    value: Expr


@dataclass(eq=False, repr=False, slots=True)
class Traced(Expr):
    """One value in a traced game and another in a plain one. Both must be pure."""

    traced: Expr
    plain: Expr


@dataclass(eq=False, repr=False, slots=True)
class Clause(Part):
    var: Var
    source: Expr
    condition: Expr | None = None


@dataclass(eq=False, repr=False, slots=True)
class Gather(Expr):
    """A comprehension: the list of `item` for each pass through the clauses."""

    item: Expr
    clauses: tuple[Clause, ...]
    span: Span


@dataclass(eq=False, repr=False, slots=True)
class Apply(Expr):
    """A call of the runtime. With `sees`, the code first gets the "world", or with "blocks" the rules too."""

    code: Callable[..., Value]
    arguments: tuple[Expr, ...]
    span: Span | None = None
    sees: str = ""


@dataclass(eq=False, repr=False, slots=True)
class Call(Expr):
    rule: Rule
    arguments: tuple[Expr, ...]
    span: Span


@dataclass(eq=False, repr=False, slots=True)
class Wait(Expr):
    """Pauses the game for a decision or a chance, and is its answer."""

    request: Expr
    span: Span


@dataclass(eq=False, repr=False, slots=True)
class Delegate(Expr):
    """A call that may wait: of a runtime function, or of the block whose name `target` gives.

    The callee gets the frames. `rules` are those that it may enter.
    """

    target: Callable[..., Value] | Expr
    arguments: tuple[Expr, ...]
    span: Span
    rules: tuple[Rule, ...] = ()


@dataclass(eq=False, repr=False, slots=True)
class Then(Expr):
    """Statements, then a value. Never part of a pure expression."""

    steps: list[Stmt]
    result: Expr


@dataclass(eq=False, repr=False, slots=True)
class Set(Stmt):
    var: Var
    value: Expr


@dataclass(eq=False, repr=False, slots=True)
class Store(Stmt):
    index: Expr
    value: Expr


@dataclass(eq=False, repr=False, slots=True)
class Do(Stmt):
    value: Expr


@dataclass(eq=False, repr=False, slots=True)
class Note(Stmt):
    """Adds an event to the trace, if there is one."""

    event: Expr


@dataclass(eq=False, repr=False, slots=True)
class If(Stmt):
    test: Expr
    then: list[Stmt]
    otherwise: list[Stmt] = field(default_factory=list)


@dataclass(eq=False, repr=False, slots=True)
class Loop(Stmt):
    """Repeats until a `Break`. Passes count against the step budget, unless there is no span."""

    body: list[Stmt]
    span: Span | None


@dataclass(eq=False, repr=False, slots=True)
class Each(Stmt):
    var: Var
    source: Expr
    body: list[Stmt]
    span: Span


@dataclass(eq=False, repr=False, slots=True)
class Break(Stmt):
    pass


@dataclass(eq=False, repr=False, slots=True)
class Return(Stmt):
    value: Expr


NONE, YES, NO = Const(None), Const(True), Const(False)


def slot(index: int) -> Expr:
    return Slot(Const(index))


def address(thing: Expr, offset: int, span: Span | None = None) -> Expr:
    if isinstance(thing, Const) and thing.value is not None:
        return Const(thing.value + offset)
    return Op("+", (thing, Const(offset)), span)


def negation(test: Expr) -> Expr:
    return Op("not", (test,))


def items(values: list[Expr]) -> Expr:
    if all(isinstance(each, Const) for each in values):
        return Const(tuple(each.value for each in values if isinstance(each, Const)))
    return Items(tuple(values))


def kept(value: Expr, steps: list[Stmt]) -> Expr:
    """The value in a form that can be used twice. Any step that this takes is added to `steps`."""
    if isinstance(value, Const | Var):
        return value
    var = Var()
    steps.append(Set(var, value))
    return var


def break_if(test: Expr) -> Stmt:
    return If(test, [Break()])


def note(event: Callable[..., Value], *values: Expr) -> Stmt:
    return Note(Apply(event, values))
