"""Finds where a line names a catalog entry in a place at which a thing in play could be meant."""

import re
from collections.abc import Collection, Iterator
from dataclasses import fields
from typing import Literal, NamedTuple

from interpreter.ir.rules import Entry, Rules
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import Scalar
from interpreter.source.trees import Plain
from interpreter.syntax import tree
from interpreter.syntax.parser import parse

# The keys of steps whose values are texts, names or an entry to give.
NO_EXPRESSIONS = ("say", "prompt", "text", "name", "give", "ask", "type", "offer", "step", "id", "until")
# The argument of each of these built-ins that is an entry or a kind.
_TAKES_ENTRY = {"create": 0, "has": 1, "held": 1, "rating": 1}
_TAKES_CARDS = ("discard", "put_on_top", "put_at_bottom", "count", "position", "repeated", "starting_with")
_BEFORE_EXPRESSION = re.compile(r"let\s[^=]*=|play\s+\w+\s+as\s|return\s")
Role = Literal["owner", "argument", "value"]


class EntryUse(NamedTuple):
    """`start` and `end` count in the line. An `owner` has a field after it, and an `argument` is a call's."""

    start: int
    end: int
    entry: Entry
    role: Role


def entry_uses(line: Scalar, rules: Rules, hidden: Collection[str]) -> list[EntryUse]:
    """`line` is an expression or a one-line step, and `hidden` are names that mean something else in it."""
    opening = _BEFORE_EXPRESSION.match(line.text)
    parsed = parse(line, Report(), opening.end() if opening else 0, goal="statement")
    entries = {each.id: each for each in rules.entries}
    catalogs = {each.catalog for each in rules.entries}
    return [
        EntryUse(name.start, name.end, entries[name.name], role)
        for name, role in (_names(parsed, "value", catalogs) if parsed else ())
        if name.name in entries and name.name not in hidden and name.name not in catalogs
    ]


def names_bound_in(steps: Plain, key: str = "") -> set[str]:
    """The names that some steps introduce themselves."""
    if isinstance(steps, dict):
        return {name for inner, each in steps.items() for name in names_bound_in(each, inner)}
    if isinstance(steps, list):
        return {name for each in steps for name in names_bound_in(each)}
    found = re.match(r"\s*(\w+)" if key in ("for_each", "ask") else r"let\s+(\w+)", steps or "")
    return {found[1]} if found else set()


def _names(part: tree.Tree, role: Role, catalogs: Collection[str]) -> Iterator[tuple[tree.Name, Role]]:
    if isinstance(part, tree.Name):
        yield part, role
        return
    bound = {each.name.name for each in part.clauses} if isinstance(part, tree.Comprehension) else ()
    for inner, its_role in _inner_parts(part, role, catalogs):
        yield from (each for each in _names(inner, its_role, catalogs) if each[0].name not in bound)


def _inner_parts(part: tree.Tree, role: Role, catalogs: Collection[str]) -> list[tuple[tree.Tree, Role]]:
    match part:
        case tree.Member(owner=owner):
            return [(owner, "owner")]
        case tree.Named(value=value):
            return [(value, role)]
        case tree.Call(callee=tree.Name(name=name), arguments=arguments):
            role = "value" if name in (*_TAKES_CARDS, "create") else "argument"
            return [
                (each, role)
                for at, each in enumerate(arguments)
                if at != _TAKES_ENTRY.get(name) or not isinstance(each, tree.Name)
            ]
        case tree.Binary(operator=operator, left=left, right=right) if operator.startswith("is"):
            return [(each, "value") for each in ([left] if isinstance(right, tree.Name) else [left, right])]
        case tree.Binary(left=left, right=right) if any(_is_of_entries(e, catalogs) for e in (left, right)):
            return [(each, "value") for each in (left, right) if not isinstance(each, tree.Name)]
    values = [getattr(part, each.name) for each in fields(part)]
    inner = (item for each in values for item in (each if isinstance(each, list) else [each]))
    return [(each, "value") for each in inner if isinstance(each, tree.Tree)]


def _is_of_entries(part: tree.Tree, catalogs: Collection[str]) -> bool:
    """Whether the other side of a comparison with this must be an entry."""
    if isinstance(part, tree.Member):
        return part.field.name == "entry"
    return isinstance(part, tree.Name) and part.name in catalogs
