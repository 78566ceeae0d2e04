"""Resolves every name and type of a rulebook, and reduces its rules to a small checked language.

It goes on after an error and reports them all; a wrong part takes a type that fits everywhere.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from interpreter.checker.context import Context
from interpreter.checker.declarations import (
    actions,
    catalogs,
    constants,
    costs,
    hooks,
    kinds,
    phases,
    read_only_parts,
    routines,
)
from interpreter.checker.hints import deduplicate, unused
from interpreter.checker.symbols import book_symbols
from interpreter.checker.symbols.index import SymbolIndex
from interpreter.ir.rules import Rules
from interpreter.rulebook.sources import HouseRule
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import Node


@dataclass(frozen=True)
class CheckedBook:
    """`rules` is what is compiled and played; `context` holds the declarations, for checking scripts."""

    rules: Rules
    context: Context


def check_book(root: Node, report: Report, house_rules: Sequence[HouseRule] = ()) -> CheckedBook:
    """The rules can be played only if `report` holds no error."""
    found = Report()
    context = Context(Rules(root), found)
    _check(context, lint=not report.error_count)
    checked = CheckedBook(context.rules, context)
    losses = [each for each in report.diagnostics if each.code == "replaces-whole"]
    if losses and found.error_count:
        # What the house rule dropped is the likely cause, and the rest only its echoes.
        for loss in losses:
            report.make_error(loss)
        return checked
    changes = [change for rule in house_rules for change in rule.changes]
    removed = {change.path[-1]: change.span for change in changes if change.verb == "remove"}
    report.extend(deduplicate.without_echoes(root, found.diagnostics, removed))
    return checked


def index_book(root: Node, house_rules: Sequence[HouseRule] = ()) -> SymbolIndex:
    """Checks the book for the sake of its names. It may have errors, or lack some of its files."""
    index = SymbolIndex()
    context = Context(Rules(root), Report(), index)
    _check(context, lint=False)
    book_symbols.declare_book(context, index)
    book_symbols.note_paths(root, [change for rule in house_rules for change in rule.changes], index)
    return index


def _check(context: Context, lint: bool) -> None:
    constants.declare_choices(context)
    declared = kinds.declare_kinds(context)
    catalogs.declare_things(context)
    constants.declare_constants(context)
    routines.declare_routines(context)
    routines.declare_kind_routines(context)
    costs.declare_currencies(context)
    actions.declare_actions(context)
    phases.declare_phases(context)

    for check in context.unfinished:
        check()
    for each in declared:
        kinds.finish_kind(context, each)
    catalogs.lay_table(context)
    hooks.attach_hooks(context)
    # What only looks at the game counts as use, but not for coverage.
    context.counts_coverage = False
    read_only_parts.check_reporting(context)
    if lint and not context.report.error_count:
        unused.warn_of_unused(context)
    read_only_parts.check_descriptions(context)
    context.sealed = True
    context.freeze()
