"""Warns where open text, a need or a question reads a secret that its reader plainly cannot see.

It follows formulas, and not named values. A `seen_by` with a condition is never judged, since it may hold
just where the field is read. Counting a hidden list is no leak, and nor is reading what the rule has shown.
Nor are a deck's cards judged, since players can often work out which are left.
"""

import re
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from functools import cache
from typing import NamedTuple

from interpreter import ir
from interpreter.checker.context import Context
from interpreter.runtime import audiences, decks, questions
from interpreter.runtime.trace import Said
from interpreter.runtime.types import DeckOf, Field
from interpreter.runtime.waits import Action
from interpreter.source.spans import Span

_QUESTIONS = (questions.one_of, questions.several_of, questions.share, questions.free_text)
_FIELD_PATH = re.compile(r"kinds\.\w+\.fields\.\w+")
_AS_FIELD = "If that much is open, read it from a derived field that has no `seen_by`."


class _Read(NamedTuple):
    """`span` is where the rule itself reads or calls."""

    field: Field
    owner: ir.Expr
    span: Span

    @property
    def what(self) -> str:
        return f"the secret `{self.field.name}`"


def warn_of_leaks(context: Context) -> None:
    leaks = _Leaks(context)
    if leaks.are_possible():
        leaks.warn()


class _Leaks:
    def __init__(self, context: Context) -> None:
        self.context, self.rules = context, context.rules
        self._derived = {rule: field for field, rule in context.derived.items()}
        self._formula_reads: dict[ir.Rule, list[_Read]] = {}
        self._actions = {action.path: action for action in self.rules.actions}
        # Rules that some `secretly` calls, whose plain lines may be for its audience only.
        self._veiled: set[ir.Rule] = set()
        self._found: list[tuple[ir.Rule | None, Span, str, str]] = []

    def are_possible(self) -> bool:
        """Whether any rule names a field that is judged, which is far quicker told than what the rule does.

        The fields' own defaults and values do not count: they say and ask nothing, and are not followed.
        """
        kinds, uses = [self.context.table_kind, *self.rules.kinds.values()], self.context.field_uses
        secret = {field for kind in kinds for field in kind.fields.values() if field.seen_by}
        return any(
            not _FIELD_PATH.fullmatch(path)
            for field in secret
            if self._audience(field) is not None
            for path in uses.get(field.name, ())
        )

    def warn(self) -> None:
        for rule in self.rules.by_key.values():
            self._rule, self._veils, self._shown = rule, 0, set[Field]()
            self._follow(rule.body)
        for action in self.rules.actions:
            self._needs(action)
        for rule in (queue := list(self._veiled)):
            called = {each.rule for each in _within(*rule.body) if isinstance(each, ir.Call)} - self._veiled
            self._veiled |= called
            queue += called
        told = {span: words for rule, span, *words in self._found if rule not in self._veiled}
        for span, (message, remedy) in told.items():
            self.context.report.warn("leaks-secret", message, span, remedy)

    def _follow(self, parts: list[ir.Stmt]) -> None:
        for part in _within(*parts):
            match part:
                case ir.Apply(audiences.lower_veil | audiences.lift_veil as code):
                    self._veils = max(0, self._veils + (1 if code is audiences.lower_veil else -1))
                case ir.Call(rule) if self._veils:
                    self._veiled.add(rule)
                case ir.Apply(audiences.shown, (_, value, *_)):
                    self._shown.update(each.field for each in self._reads(value))
                case ir.Apply(code, (phrase, _, ir.Const(None))) if code is Said and not self._veils:
                    self._open_text(phrase)
                case ir.Apply(code, (_, who, *asked)) if code in _QUESTIONS:
                    self._question(who, asked)

    def _open_text(self, phrase: ir.Expr) -> None:
        in_view = self.rules.view is not None and self._rule.key == self.rules.view.rule
        for read in self._reads(phrase):
            if read.field not in self._shown and self._audience(read.field) is not None:
                if in_view:
                    message = f"This line is for everyone, but reads {read.what}. Most will see `?` there."
                    remedy = "Add `to:` and who may see it."
                else:
                    message = f"This tells everyone about {read.what}."
                    remedy = "Add `to:` and who may hear it, or `to: everyone` if that is meant."
                self._found.append((self._rule, read.span, message, remedy))

    def _question(self, who: ir.Expr, asked: list[ir.Expr]) -> None:
        for read in (each for part in asked for each in self._reads(part)):
            if read.field not in self._shown and self._is_hidden_from(who, self._rule, read):
                message = f"This question tells whoever is asked about {read.what}, which they cannot see."
                remedy = f"If they may look, `show` it to them before an `ask`. {_AS_FIELD}"
                self._found.append((None, read.span, message, remedy))

    def _needs(self, action: Action) -> None:
        for rule in (self.rules.by_key[key] for key in action.checks if key):
            for read in (each for step in rule.body for each in self._reads(step)):
                if self._is_hidden_from(rule.parameters[0], rule, read):
                    message = f"A refusal of `{action.name}` would tell its actor about {read.what}."
                    remedy = f"Test it in the action's steps instead. {_AS_FIELD}"
                    self._found.append((None, read.span, message, remedy))

    def _is_hidden_from(self, who: ir.Expr, rule: ir.Rule, read: _Read) -> bool:
        audience, action = self._audience(read.field), self._actions.get(rule.title)
        if audience is None or not audience:
            return audience is not None
        player = self.rules.kinds["player"]
        # Any other actor may belong to anyone, the game master included.
        if not (action and player in action.by.lineage and not action.anytime and who is rule.parameters[0]):
            return False
        is_players = read.field in player.fields.values()
        return "self" not in audience or (is_players and read.owner is not who and _is_named(read.owner))

    def _audience(self, field: Field) -> set[str] | None:
        """Which of `self` and `gm` see the field. None if that cannot be told without playing."""
        assert field.seen_by
        rule, found = self.rules.by_key[field.seen_by], set()
        for part in _within(*rule.body):
            if part is rule.parameters[0]:
                found.add("self")
            elif isinstance(part, ir.Const) and part.value is not None and part.value in self._masters:
                found.add("gm")
            elif not _is_plain_list(part):
                return None
        return found

    @property
    def _masters(self) -> tuple[object, ...]:
        return self.rules.game_master, (self.rules.game_master,)

    def _reads(self, part: ir.Part) -> Iterator[_Read]:
        match part:
            case ir.Apply(code, (ir.Secret(),)) if code in (len, decks.size):
                return
            case ir.Secret(_, read) if not isinstance(read.fields[0].type, DeckOf):
                yield _Read(read.fields[0], read.owner, read.span)
            case ir.Call(rule, arguments, span) if rule in self._derived:
                if self._derived[rule].seen_by:
                    yield _Read(self._derived[rule], arguments[0], span)
            case ir.Call(rule, arguments, span) if rule.pure:
                given = dict[ir.Expr, ir.Expr](zip(rule.parameters, arguments, strict=False))
                # A formula's own loop may go through anyone, so its owner is left unknown.
                yield from (_Read(f, given.get(owner, ir.NONE), span) for f, owner, _ in self._reads_of(rule))
        for each in _parts_of(part):
            yield from self._reads(each)

    def _reads_of(self, formula: ir.Rule) -> list[_Read]:
        if formula not in self._formula_reads:
            self._formula_reads[formula] = []
            reads = {each[:2]: each for step in formula.body for each in self._reads(step)}
            self._formula_reads[formula] = list(reads.values())
        return self._formula_reads[formula]


def _is_plain_list(part: ir.Part) -> bool:
    match part:
        case ir.Return() | ir.Items() | ir.Apply(audiences.seats_of) | ir.Const(()):
            return True
    return False


def _is_named(owner: ir.Expr) -> bool:
    """Whether the owner is a piece or a loop's name, which may stand for someone other than the actor."""
    return isinstance(owner, ir.Var) and bool(owner.name)


@cache
def _attributes_of(sort: type) -> tuple[str, ...]:
    return tuple(each.name for each in fields(sort)) if is_dataclass(sort) and sort is not ir.Const else ()


def _parts_of(part: ir.Part) -> list[ir.Part]:
    found: list[ir.Part] = []
    sort: type = type(part)
    for name in _attributes_of(sort):
        inner = getattr(part, name)
        if isinstance(inner, ir.Part):
            found.append(inner)
        elif isinstance(inner, tuple | list):
            found += [each for each in inner if isinstance(each, ir.Part)]
    return found


def _within(*parts: ir.Part) -> Iterator[ir.Part]:
    """The parts and all that is in them, in the order written."""
    waiting = list(reversed(parts))
    while waiting:
        yield (part := waiting.pop())
        waiting += reversed(_parts_of(part))
