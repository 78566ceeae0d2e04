"""What the check of each form of expression is given: its text, its scope, and a way to check its parts."""

from abc import ABC, abstractmethod
from itertools import accumulate
from typing import Self

from interpreter import ir
from interpreter.checker.context import WRONG, Scope, Typed
from interpreter.checker.conversions import fitted
from interpreter.checker.symbols.index import Key
from interpreter.runtime.types import Kind, Type, fits
from interpreter.source.diagnostics import rewriting
from interpreter.source.nodes import Node, Scalar
from interpreter.source.spans import Span
from interpreter.syntax import tree
from interpreter.syntax.parser import parse


class Reader(ABC):
    """Checks the expressions within one YAML value.

    Expressions nest, so each form has to check parts of any other form. It does that through `check`,
    and only `checks.ExpressionReader`, which implements it, knows all the forms.
    """

    def __init__(self, scope: Scope, scalar: Scalar) -> None:
        self.scope, self.scalar = scope, scalar
        # Test this before working out a span only to record it.
        self.symbols = scope.context.symbols
        if self.symbols:
            self.symbols.note_scope(scalar.span, [*map(scope.key_of, scope.names)])

    @abstractmethod
    def check(self, part: tree.Tree, hint: Type | None = None) -> Typed:
        """Checks a part of this value, of any form."""

    @abstractmethod
    def original(self, node: Node, hint: Type | None) -> Typed:
        """Checks, in the same scope, another value, such as the one that a house rule has replaced."""

    def read(self, start: int = 0, end: int | None = None, hint: Type | None = None) -> Typed:
        parsed = parse(self.scalar, self.scope.report, start, end, is_name=self.scope.declares)
        return self.check(parsed, hint) if parsed else WRONG

    def span(self, part: tree.Tree) -> Span:
        return self.scalar.span_of(part.start, part.end)

    def source(self, part: tree.Tree) -> str:
        return self.scalar.text[part.start : part.end]

    def error(self, code: str, message: str, part: tree.Tree, remedy: str) -> Typed:
        self.scope.report.error(code, message, self.span(part), remedy)
        return WRONG

    def note_use(self, key: Key, name: tree.Tree) -> None:
        if self.symbols:
            self.symbols.use(key, self.span(name))

    def note_local_use(self, name: tree.Name) -> None:
        if self.symbols:
            self.symbols.use(self.scope.key_of(name.name), self.span(name))

    def note_owner(self, name: tree.Name, owner: Key | Kind) -> None:
        if self.symbols:
            self.symbols.note_owner(self.span(name), owner)

    def bind(self, name: str, of: Type, within: tree.Tree, declared: tree.Name | None = None) -> ir.Var:
        """Names a value for one part of the expression. Call it on an `inner` reader."""
        var = self.scope.bind(name, of, self.span(declared) if declared else None)
        if self.symbols:
            self.symbols.note_scope(
                self.span(within), [*map(self.scope.key_of, self.scope.names)], replace=True
            )
        return var

    def rewriting(self, advice: str, part: tree.Tree, *ways: str) -> str:
        """A remedy that puts one of the `ways` in the place of `part`. The advice has a `{}` for each."""
        written = self.source(part)
        # A part's place includes the parentheses around it, which have to stay.
        depths = list(accumulate((sign == "(") - (sign == ")") for sign in written))
        margin = int(written[0] == "(" and 0 not in depths[:-1])
        return rewriting(advice, *ways, old=self.scalar.span_of(part.start + margin, part.end - margin))

    def inner(self, pure: str = "") -> Self:
        return type(self)(self.scope.inner(pure), self.scalar)

    def expect(self, part: tree.Tree, wanted: Type) -> Typed:
        return self.fit(self.check(part, wanted), wanted, part)

    def fit(self, found: Typed, wanted: Type, part: tree.Tree) -> Typed:
        if found.type is wanted or fits(found.type, wanted):
            return found
        return fitted(self.scope.context, found, wanted, self.span(part))
