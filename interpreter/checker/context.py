"""What the parts of the checker share: the book's declarations, and the names known at one place."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from interpreter import ir
from interpreter.checker.settings import SettingUses
from interpreter.checker.symbols.index import Key, Sort, Symbol, SymbolIndex, name_within
from interpreter.ir.rules import Entry, Rules
from interpreter.ir.script_rules import ScriptRule
from interpreter.runtime.frozen import Freezable
from interpreter.runtime.trace import Point
from interpreter.runtime.types import THING, UNKNOWN, Choice, Field, Kind, Type, wording
from interpreter.runtime.values import Value
from interpreter.runtime.waits import Action
from interpreter.source.diagnostics import Report, suggest
from interpreter.source.nodes import Node, Scalar
from interpreter.source.spans import Span

T = TypeVar("T")
# Puts hooks round a rule's own steps, which leave their result in the variable.
Hooked = Callable[[list[ir.Stmt], ir.Var], list[ir.Stmt]]


class Typed(NamedTuple):
    """A checked expression and its type."""

    expr: ir.Expr
    type: Type


WRONG = Typed(ir.NONE, UNKNOWN)


class Lazy(Generic[T]):
    """A check that runs once, when its result is first needed, so that declarations may come in any order.

    If it turns out to need its own result, it reports the circle and gives `fallback`.
    """

    def __init__(
        self, context: "Context", name: Scalar, work: Callable[[], T], fallback: T, remedy: str = ""
    ) -> None:
        self.context, self.name, self.work, self.value = context, name, work, fallback
        self.remedy = remedy or "Give one of them a value of its own."
        self.started = self.finished = False

    def __call__(self) -> T:
        if self.finished:
            return self.value
        if self.started:
            message = f"`{self.name.text}` is worked out from itself, directly or through other rules."
            self.context.report.error("circular", message, self.name.span, self.remedy)
            return self.value
        self.started = True
        try:
            self.value = self.work()
        except RecursionError:
            message = "This rule rests on too long a chain of other rules."
            self.context.report.error("too-deep", message, self.name.span, "Shorten the chain.")
        self.finished = True
        return self.value


class Meaning(NamedTuple):
    """One thing that a name may stand for, and how to write it in full."""

    full_name: str
    resolve: Callable[[], Typed]


@dataclass
class Parameter:
    name: str
    type: Type
    var: ir.Var
    span: Span
    default: Callable[[], ir.Expr] | None = None


@dataclass
class Routine:
    """A formula or a procedure. A kind's procedure has an implementation for each entry that gives one."""

    path: str
    rule: ir.Rule
    parameters: list[Parameter]
    result: Callable[[], Type]
    implementations: dict[Value, ir.Rule] = field(default_factory=dict)

    def spelling(self, name: str) -> str:
        return f"{name}({', '.join(each.name for each in self.parameters)})"


@dataclass
class Phase:
    name: Scalar
    node: Node
    # One run, for one actor; and the whole phase, for each of its `for_each`.
    run: ir.Rule
    whole: ir.Rule
    actor_type: Callable[[], Type]


@dataclass
class Hookable:
    """A rule that hooks may alter."""

    path: str
    names: "dict[str, Binding]"
    result: Type
    wrap: Callable[[Hooked], None]
    tags: tuple[str, ...] = ()


@dataclass
class Lookup:
    rows: Mapping[Value, Value]
    key: Type
    value: Type
    otherwise: ir.Const | None = None


class RandomTable:
    """`rolled` rolls and then calls `row` with the number. `uses` has the tables that this one names."""

    def __init__(self, rolled: ir.Rule, row: ir.Rule, gives: Type) -> None:
        self.rolled, self.row, self.gives = rolled, row, gives
        self.uses: dict[str, Span] = {}


@dataclass
class Currency:
    available: ir.Rule
    pay: ir.Rule
    refusal: ir.Rule | None


class Context(Freezable):
    """A book's declarations. It is frozen with the book's rules; a script works in a copy, `for_script`."""

    def __init__(self, rules: Rules, report: Report, symbols: SymbolIndex | None = None) -> None:
        self.rules, self.root, self.report = rules, rules.root, report
        # Where names are recorded, if anyone has asked for that.
        self.symbols = symbols
        self.kinds: dict[str, Kind] = rules.kinds
        self.table_kind = Kind("table", THING, "the table")
        self.choices: dict[str, Choice] = {}
        self.meanings: dict[str, list[Meaning]] = {}
        self.full_names: dict[str, Meaning] = {}
        self.sections: set[str] = set()
        self.settings = SettingUses(rules)
        self.lookups: dict[str, Lazy[Lookup]] = {}
        self.tables: dict[str, RandomTable] = {}
        self.field_types: dict[Field, Callable[[], Type]] = {}
        self.derived: dict[Field, ir.Rule] = {}
        self.audiences: dict[tuple[Kind, str | Node], str] = {}
        self.plurals: dict[Kind, str] = {}
        self.held_by: dict[Kind, Type] = {}
        self.required: dict[Kind, set[str]] = {THING: set()}
        self.kind_routines: dict[Kind, dict[str, Routine]] = {}
        self.resets: list[tuple[Kind, Field, Node]] = []
        self.entries: dict[Value, Entry] = {}
        self.routines: dict[str, Routine] = {}
        self.currencies: dict[str, Currency] = {}
        self.action_contexts: dict[Action, list[Parameter]] = {}
        self.action_tags: dict[Action, list[Scalar]] = {}
        self.phases: dict[str, Phase] = {}
        self.endings: dict[str, ir.Rule] = {}
        self.hookable: list[Hookable] = []
        # The same in every action, so that they can share the `repeats` (see `declarations/repeats.py`).
        self.actor = ir.Var("actor")
        self.repeats: dict[Hashable, object] = {}
        self.unfinished: list[Callable[[], object]] = []
        # Paths of the rules and settings that something uses.
        self.used: set[str] = set()
        # For the name of each field, the paths of the rules that name it.
        self.field_uses: dict[str, set[str]] = {}
        # Tags that a phase, a window or a trigger names.
        self.named_tags: set[str] = set()
        self.misspelt: set[Span] = set()
        # Kinds whose absence has been reported.
        self.undeclared: set[str] = set()
        # Whether a map has an error, so that its cells are not known.
        self.has_lost_cells = False
        # What to say of each call of `has`, should it turn out that nothing is ever held.
        self.has_warnings: list[Callable[[], None]] = []
        # The terrains that only a legend declares.
        self.legend_words: dict[str, Scalar] = {}
        # Set once the book is checked: what scripts add afterwards is not part of it.
        self.sealed = False
        self.counts_coverage = True
        self._points: dict[tuple[str, str, Span], Point] = {}

    def for_script(
        self, rules: Rules, report: Report, symbols: SymbolIndex | None, used: set[str]
    ) -> "Context":
        """The same declarations, with all that checking writes to replaced by the script's own."""
        return self.thawed(
            rules=rules,
            report=report,
            symbols=symbols,
            # A script builds no setting in, since it may be run in any variant of the book.
            settings=SettingUses(rules),
            used=used,
            field_uses={},
            named_tags=set(),
            misspelt=set(),
        )

    def declare(self, name: str, section: str, resolve: Callable[[], Typed]) -> None:
        meaning = Meaning(f"{section}.{name}" if section else name, resolve)
        self.meanings.setdefault(name, []).append(meaning)
        self.full_names[meaning.full_name] = meaning
        self.sections.add(section)

    def note_use(self, key: Key, span: Span) -> None:
        if self.symbols:
            self.symbols.use(key, span)

    def note_local(self, name: Scalar, sort: Sort, of: Type, path: str, text: str = "") -> None:
        if self.symbols:
            # Questions, costs and phases look for whoever is called `actor` or `holder`.
            reserved, place = name.text in ("actor", "holder"), name_within(name.span, name.text)
            symbol = Symbol(name.text, sort, path, place, of, wording(of), text, name.span, reserved)
            self.symbols.declare(symbol, name.span, *([place] if place else []))

    def type_of(self, kind: Kind) -> Type:
        """The type of the kind's `self`: the kind itself, unless it is that of a grid's cells."""
        return self.rules.boards[kind.name].type if kind.name in self.rules.boards else kind

    def refuses_cells(self, name: str, span: Span) -> bool:
        """Reports the kind of a grid's cells where one of things is needed."""
        if name in self.rules.boards:
            remedy = f"Name another kind. A thing stands on a cell by a field such as `at: {name}`."
            self.report.error(
                "wrong-type", f"`{name}` is the kind of a grid's cells, not of things.", span, remedy
            )
        return name in self.rules.boards

    def procedures_of(self, kind: Kind) -> list[str]:
        return [name for each in kind.lineage for name in self.kind_routines.get(each, {})]

    def later(self, name: Scalar, work: Callable[[], T], fallback: T, remedy: str = "") -> Lazy[T]:
        """Puts a check off until its result is needed, or else until every name is declared."""
        lazy = Lazy(self, name, work, fallback, remedy)
        self.unfinished.append(lazy)
        return lazy

    def new_rule(
        self, title: str, span: Span, parameters: list[ir.Var], *, pure: bool = False, resumable: bool = False
    ) -> ir.Rule:
        if self.sealed:
            return ScriptRule("", title, span, parameters, pure=pure, resumable=resumable)
        rule = ir.Rule(f"r{len(self.rules.by_key)}", title, span, parameters, pure=pure, resumable=resumable)
        self.rules.by_key[rule.key] = rule
        return rule

    def point(self, sort: str, name: str, path: str, span: Span) -> Point:
        """A rule or a branch for traces, which is also listed for coverage."""
        if not self.counts_coverage:
            return Point(sort, name, path, span)
        if (point := self._points.get((sort, name, span))) is None:
            point = self._points[sort, name, span] = Point(sort, name, path, span)
            self.rules.points.append(point)
        return point

    def find(self, what: str, known: dict[str, T], name: str, span: Span) -> T | None:
        """Looks up a kind, a phase or an ending, and reports one that is not there."""
        self.note_use((f"{what}s", name), span)
        if name not in known and name not in self.undeclared:
            remedy = suggest(name, known, "" if known else f"Declare it under `{what}s`.")
            if what == "phase" and any(action.name == name for action in self.rules.actions):
                remedy = f"`{name}` is an action. A phase lists those under `actions`."
            self.report.error("unknown-name", f"There is no {what} named `{name}`.", span, remedy)
        return known.get(name)

    def scope(self, path: str, names: "dict[str, Binding] | None" = None, pure: str = "") -> "Scope":
        if names and not self.sealed:
            known = self.rules.scopes.setdefault(path, {})
            for name, each in names.items():
                known[name] = each.type
        return Scope(self, path, names.copy() if names else {}, pure)


class Binding(NamedTuple):
    """What a local name stands for. `assign` makes the step that changes it, if it may be changed."""

    expr: ir.Expr
    type: Type
    assign: Callable[[ir.Expr], ir.Stmt] | None = None
    # None for a name that the language provides, such as `actor`.
    declared: Span | None = None


@dataclass
class Results:
    """The `return` steps of the rule being checked."""

    wanted: Type | None = None
    found: list[tuple[Type, Span]] = field(default_factory=list)
    # What its steps have put out of bounds, if they change any field that has bounds.
    breaches: ir.Var | None = None


@dataclass(slots=True)
class Scope:
    """What is known at one place in a rule: its local names, and what may be done there."""

    context: Context
    path: str
    names: dict[str, Binding]
    # What this place is called, if it may not roll, ask or change anything.
    pure: str = ""
    results: Results = field(default_factory=Results)
    # The names that the expressions checked so far have read.
    reads: set[str] = field(default_factory=set)
    loops: int = 0
    # Scripts keep their names in the world, and know things in play by their ids.
    keep: Callable[[Type], Binding] | None = None
    in_play: Callable[[str, Span], Typed | None] | None = None

    @property
    def report(self) -> Report:
        return self.context.report

    def inner(self, pure: str = "") -> "Scope":
        """A scope for nested steps or expressions. Names that are added to it stay in it."""
        names, pure = self.names.copy(), self.pure or pure
        return Scope(
            self.context, self.path, names, pure, self.results, self.reads, self.loops, None, self.in_play
        )

    def bind(self, name: str, of: Type, declared: Span | None = None, sort: Sort = "local") -> ir.Var:
        var = ir.Var(name)
        self.names[name] = Binding(var, of, declared=declared)
        if declared:
            self.context.note_local(Scalar(declared, name), sort, of, self.path)
        return var

    def declares(self, name: str) -> bool:
        return name in self.names or name in self.context.meanings

    def names_table(self, name: str) -> bool:
        return name in self.context.tables and not self.declares(name)

    def key_of(self, name: str) -> Key:
        """The key of one of `names` in the symbol index."""
        binding, symbols = self.names[name], self.context.symbols
        if binding.declared:
            return binding.declared
        key = (f"provided in {self.path}", f"{name}: {binding.type}")
        if symbols and not symbols.named(key):
            symbols.declare(Symbol(name, "local", self.path, None, binding.type, wording(binding.type)), key)
        return key

    def needs_freedom(self, doing: str, span: Span) -> None:
        """Reports an error if this place is pure. `doing` says what is done, as in "rolls dice"."""
        if self.pure:
            message = f"This {doing}, which {self.pure} may not do."
            remedy = "Do it in the steps of a procedure or an action, and use the result here."
            self.report.error("not-pure", message, span, remedy)
