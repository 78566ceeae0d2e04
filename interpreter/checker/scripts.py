"""Checks what a scenario, a command or a player at the terminal writes in a book's terms."""

import re
from collections.abc import Mapping as Names
from functools import partial

from interpreter import ir
from interpreter.checker.context import Binding, Context, Results, Scope, Typed
from interpreter.checker.declarations.catalogs import holdings
from interpreter.checker.expressions import bounded, checks, creation
from interpreter.checker.expressions.operators import COMPARISONS
from interpreter.checker.steps.blocks import check_steps
from interpreter.checker.steps.offers import actions_named
from interpreter.checker.steps.statements import name_value, play_phase, word_at
from interpreter.checker.symbols.index import SymbolIndex
from interpreter.ir.nodes import Steps
from interpreter.ir.rules import Snippet
from interpreter.rulebook.short_forms import open_fields
from interpreter.runtime import late_binding, parties, script_names, setup, tallies, world
from interpreter.runtime.types import NO_RESULT, NUMBER, TEXT, THING, UNKNOWN, Choice, Kind, Type
from interpreter.runtime.values import Word
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import Broken, Node, Scalar
from interpreter.source.spans import Span
from interpreter.syntax import tree
from interpreter.syntax.parser import check_name, parse

_TIMES_TAKEN = re.compile(r"\s*times_taken\s*\(\s*([\w-]+)\s*\)\s*")


class RollingSnippet(Snippet):
    """An expression that may wait for dice. `scenarios.rolled_values` works it out."""


class Script:
    """A growing set of names, whose values the game keeps. Run no snippet whose check reported an error.

    Nothing is added to the book: each snippet owns its rule and its compiled code. `rules` are the book's,
    but with the questions that this script's own steps ask.
    """

    def __init__(self, context: Context, symbols: SymbolIndex | None = None) -> None:
        """`symbols` gets the names that the script declares and uses."""
        self._book, self.symbols = context, symbols
        self.rules = context.rules.thawed(questions=context.rules.questions.copy())
        self.names: dict[str, Binding] = {}
        self._slots = 0
        # The paths of the book's rules that the script uses.
        self.used: set[str] = set()

    def copy(self) -> "Script":
        twin = Script(self._book, self.symbols)
        twin.rules.questions.update(self.rules.questions)
        twin.names, twin._slots = dict(self.names), self._slots
        return twin

    def steps(self, node: Node, report: Report) -> Snippet:
        scope = self._scope(report)
        return self._snippet(node.span, bounded.tested_on_leaving(check_steps(scope, node), scope.results))

    def name(self, name: str, node: Node, report: Report, declared: Span | None = None) -> Snippet:
        """Steps that give a name to the value of an expression, which may roll and call procedures.

        `declared` is where the name is written, for the symbol index.
        """
        scope = self._scope(report)
        value = checks.check(scope, node)
        steps = name_value(scope, Scalar(node.span, name), value, declared)
        return Snippet(self._snippet(node.span, steps).rule, value.type)

    def start(self, phase: Scalar, actor: Node | None, report: Report) -> Snippet:
        """Steps that play a phase: all of it, or one run if there is an `actor`."""
        scope = self._scope(report)
        found = scope.context.find("phase", scope.context.phases, phase.text, phase.span)
        if found is None:
            return self._snippet(phase.span, [])
        self.used.add(f"phases.{phase.text}")
        who = checks.expect(scope, actor, found.actor_type()) if actor else ir.slot(world.HOST)
        return self._snippet(phase.span, play_phase(found, who, phase.span, alone=actor is not None))

    def expression(
        self,
        node: Node,
        report: Report,
        expected: Type | None = None,
        extra: Names[str, Type] | None = None,
        place: str = "an expectation or a measure",
    ) -> Snippet:
        """Checks a pure expression. `extra` are further names, whose values `Game.evaluate` is then given."""
        scope = self._scope(report).inner(pure=place)
        variables = [scope.bind(name, of, self._action_at(name, of)) for name, of in (extra or {}).items()]
        found = (
            Typed(checks.expect(scope, node, expected), expected) if expected else checks.check(scope, node)
        )
        return self._pure(node.span, found, variables)

    def rolling(
        self, node: Node, report: Report, expected: Type | None = None, extra: Names[str, Type] | None = None
    ) -> Snippet:
        """Like `expression`, but one that rolls dice or calls a procedure gives a `RollingSnippet`."""
        first = Report()
        snippet = self.expression(node, first, expected, extra)
        if not any(each.code == "not-pure" for each in first.diagnostics):
            report.extend(first.diagnostics)
            return snippet
        scope = self._scope(report).inner()
        variables = [scope.bind(name, of, self._action_at(name, of)) for name, of in (extra or {}).items()]
        found = (
            Typed(checks.expect(scope, node, expected), expected) if expected else checks.check(scope, node)
        )
        rule = self._book.new_rule("the script", node.span, variables, resumable=True)
        rule.body = [ir.Do(ir.Wait(ir.Apply(script_names.Result, (found.expr,)), node.span))]
        return RollingSnippet(rule.key, found.type)

    def times_taken(self, node: Node, report: Report) -> Snippet | None:
        """Checks a measure that is `times_taken(ACTION)`. None for any other."""
        found = _TIMES_TAKEN.fullmatch(node.text) if isinstance(node, Scalar) else None
        if not isinstance(node, Scalar) or found is None or "times_taken" in self._book.routines:
            return None
        actions = actions_named(self._scope(report).context, [word_at(node, found, 1)])
        paths = ir.Const(tuple(action.path for action in actions))
        return self._pure(
            node.span, Typed(ir.Apply(tallies.times_taken, (paths,), node.span, "world"), NUMBER), []
        )

    def sides(self, node: Node, report: Report) -> list[tuple[str, Snippet]]:
        """The two sides of a comparison, to show where an expectation went wrong."""
        part = parse(node, report) if isinstance(node, Scalar) else None
        if (
            not isinstance(node, Scalar)
            or not isinstance(part, tree.Binary)
            or part.operator not in COMPARISONS
        ):
            return []
        reader = checks.ExpressionReader(self._scope(report).inner(pure="an expectation"), node)
        left = reader.check(part.left)
        found = [(part.left, left)]
        if not part.operator.startswith("is"):
            found.append((part.right, reader.check(part.right, left.type)))
        return [(reader.source(side), self._pure(node.span, value, [])) for side, value in found]

    def text(self, node: Scalar, report: Report) -> Snippet:
        known = self.rules.descriptions.get(node)
        if isinstance(known, Snippet):
            return known
        phrase = ir.Const(known) if known else checks.phrase(self._scope(report), node)
        return self._pure(node.span, Typed(phrase, TEXT), [])

    def given(self, node: Node, report: Report, *, is_party: bool = False) -> Snippet:
        """Checks a scenario's `given`. All things are made first, so that fields may name any of them.

        A party may have words that the book lacks, in fields with `adds_to`.
        """
        scope, steps, things = self._scope(report), list[ir.Stmt](), list[tuple[Scalar, Node, Typed]]()
        sources = {
            name.text: self._source(scope, name, spec) for name, spec in node.pairs() if spec.get("is")
        }
        # Variables make less code to compile than the script's names, which lie in the world.
        made = dict[str, Typed]()
        for name, _ in node.pairs():
            if name.text in sources:
                var, of = ir.Var(), sources[name.text].type
                new = ir.Apply(world.make, (sources[name.text].expr, ir.Const(name.text)), name.span, "world")
                made[name.text] = Typed(var, of)
                steps += [ir.Set(var, new), *name_value(scope, name, made[name.text])[:1]]
        for name, spec in node.pairs():
            if name.text not in scope.names and self.rules.is_cell(name.text):
                from interpreter.checker.boards import changes

                inner = scope.inner(pure="`given`")
                steps += changes.given(inner, name, spec, partial(checks.field_value, inner))
                continue
            is_made = name.text in made and not self.symbols
            things.append((name, spec, made[name.text] if is_made else self._given_thing(scope, name)))
            steps += self._fields(scope.inner(pure="`given`"), spec, things[-1][2], is_party)
        for name, spec, thing in things:
            if spec.get("holds"):
                steps += self._holdings(scope.inner(pure="`given`"), spec, thing.expr)
            steps += (
                creation.linked(thing.expr, thing.type, name.span) if isinstance(thing.type, Kind) else []
            )
        steps += [
            ir.Do(ir.Apply(world.complete, (thing.expr,), name.span, "blocks")) for name, _, thing in things
        ]
        return self._snippet(node.span, steps)

    def settle(
        self, names: list[Scalar], usual_holdings: list[int], replaced: frozenset[parties.Pattern], span: Span
    ) -> Snippet:
        """Steps that call `parties.settle` for things that have been given."""
        scope = self._scope(Report())
        things = ir.items([self._given_thing(scope, each).expr for each in names])
        arguments = things, ir.Const(tuple(usual_holdings)), ir.Const(replaced)
        return self._snippet(span, [ir.Do(ir.Apply(parties.settle, arguments, span, "world"))])

    def _action_at(self, name: str, of: Type) -> Span | None:
        """Under `always`, an action's name is a value. To the symbol index it is still that action."""
        if self.symbols and isinstance(of, Choice) and name in of.words:
            return next((action.span for action in self.rules.actions if action.name == name), None)
        return None

    def _given_thing(self, scope: Scope, name: Scalar) -> Typed:
        if (
            name.text in scope.names
            or name.text in scope.context.meanings
            or self._in_play(name.text, name.span)
        ):
            reader = checks.ExpressionReader(scope, name)
            return reader.expect(tree.Name(0, len(name.text), 1, name.text), THING)
        remedy = (
            "To make it, add `is:` with a kind or an entry. The players are `player1`, `player2` and so on."
        )
        scope.report.error("unknown-name", f"Nothing is named `{name.text}`.", name.span, remedy)
        scope.bind(name.text, UNKNOWN)
        return Typed(ir.NONE, UNKNOWN)

    def _source(self, scope: Scope, name: Scalar, spec: Node) -> Typed:
        written = spec.get("is")
        part = parse(written, scope.report) if isinstance(written, Scalar) else None
        if not isinstance(written, Scalar) or part is None or not check_name(name, scope.report):
            return Typed(ir.NONE, UNKNOWN)
        found = creation.makeable(checks.ExpressionReader(scope.inner(pure="`given`"), written), part)
        if isinstance(found.expr, ir.Const) and isinstance(found.expr.value, Kind):
            creation.require_fields(
                scope.context, found.expr.value, [key.text for key, _ in spec.pairs()], name.span
            )
        return found

    def _fields(self, scope: Scope, spec: Node, thing: Typed, is_party: bool) -> Steps:
        steps: Steps = []
        for key, value in spec.pairs():
            if (
                key.text not in ("is", "holds")
                and isinstance(thing.type, Kind)
                and not isinstance(value, Broken)
            ):
                wanted, store = creation.setter(
                    scope.context, thing.expr, thing.type, key.text, key.span, ("is", "holds")
                )
                if wanted is not UNKNOWN:
                    own = self._own_words(scope, thing.type, key.text, value) if is_party else scope
                    first = checks.field_value(own, value, wanted, thing.type.is_optional(key.text))
                    steps.append(
                        store(bounded.first_value(scope.context, thing.type, key.text, first, value.span))
                    )
        return steps

    def _own_words(self, scope: Scope, kind: Kind, field: str, value: Node) -> Scope:
        """A scope in which each word of the value belongs to the choice that the field adds to."""
        home, inner = open_fields(self.rules.root, kind.name).get(field), scope.inner()
        if home and (choice := self._book.choices.get(home.text)):
            for each in value.listed():
                if isinstance(each, Scalar) and each.text not in choice.words and check_name(each, Report()):
                    inner.names[each.text] = Binding(ir.Const(Word(each.text)), choice)
        return inner

    def _holdings(self, scope: Scope, spec: Node, holder: ir.Expr) -> Steps:
        return [
            ir.Do(ir.Apply(setup.equip, (holder, what, rating), node.span, "world"))
            for node, what, rating in holdings(scope, spec.get("holds"))
        ]

    def _scope(self, report: Report) -> Scope:
        return Scope(
            self._book.for_script(self.rules, report, self.symbols, self.used),
            "the script",
            self.names,
            results=Results(NO_RESULT),
            keep=self._keep,
            in_play=self._in_play,
        )

    def _keep(self, of: Type) -> Binding:
        index = ir.Const(self._slots)
        self._slots += 1
        value = ir.Apply(script_names.get_name, (index,), None, "world")
        return Binding(
            value, of, lambda new: ir.Do(ir.Apply(script_names.set_name, (index, new), None, "world"))
        )

    def _in_play(self, name: str, span: Span) -> Typed | None:
        if found := re.fullmatch(r"player([1-9][0-9]{0,2})", name):
            return Typed(
                ir.Apply(setup.player_at, (ir.Const(int(found[1])),), span, "world"),
                self.rules.kinds["player"],
            )
        base, _, number = name.rpartition("_")
        entry = next((each for each in self.rules.entries if each.id == base), None)
        kind = entry.kind if entry else self.rules.kinds.get(base)
        if kind is None or not number.isdigit():
            return None
        if self.symbols:
            self.symbols.use(entry.span if entry else ("kinds", base), span.part(0, len(base)))
        return Typed(ir.Apply(late_binding.find, (ir.Const(kind), ir.Const(name)), span, "world"), kind)

    def _snippet(self, span: Span, steps: Steps) -> Snippet:
        rule = self._book.new_rule("the script", span, [], resumable=True)
        rule.body = steps
        return Snippet(rule.key, NO_RESULT)

    def _pure(self, span: Span, value: Typed, variables: list[ir.Var]) -> Snippet:
        rule = self._book.new_rule("the script", span, variables, pure=True)
        rule.body = [ir.Return(value.expr)]
        return Snippet(rule.key, value.type)
