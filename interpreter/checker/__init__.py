"""Resolves every name and type of a rulebook, and reduces its rules to the small language of `ir`.

The input is the one tree that `rulebook` has merged from a book's files and house rules. Its shape is known
to be right, apart from `Broken` nodes, but its values are still text. The output is `Rules`: the starting
world, and one `ir.Rule` for each piece of behaviour. Checking and reducing are one walk: each function that
checks something returns its IR, and for an expression also its type.

Authors declare things in any order and in any file, and seldom write a type. A formula's type is that of
its value, which may read a field, whose type is that of its default, which may call another formula. So
`_check` works in passes:

1. Declare. Every name is entered into the `Context`, fields get their offsets and entries their rows.
   No expression is read yet. Each body is put off, as a `Lazy` or a plain job in `Context.unfinished`.
2. Check the bodies, in the order declared. An expression that needs the type of something unchecked calls
   its `Lazy`, which checks it there and then, and only once. A `Lazy` that is called while it is running has
   found a circle, and reports it. A rule with `gives` needs no such call, which is why it may recurse.
3. Finish the kinds and fill in the entries. Fixed values go straight into the starting world, and all
   others into the rule that sets the table up.
4. Attach the hooks. A modifier or trigger is checked for each rule that it names, with that rule's
   names, and its steps are written into that rule. Nothing is looked up in play.
5. Check what only looks at the game, such as the view, and warn of what is never used.
6. Freeze the rules and the context.

A name in an expression is looked for in the `Scope` first: parameters, `let`s, loop variables, and names
such as `actor`. Then come the book's `meanings`: settings, dice, words, entries, catalogs and plurals. If a
name has several, the type that the place expects decides; failing that, the author must write it in full.
Formulas, procedures, lookups, kinds and phases are looked for only where the syntax calls for one, so they
never clash with values. A scope also knows whether its place is *pure*, and so may not roll, ask or change.

The checker goes on after an error and reports them all. A wrong part takes the type `UNKNOWN`, which fits
everywhere, so that it causes no second message; `hints/deduplicate.py` folds together those that remain.

- `context.py`: the book's declarations, and the scope of one place.
- `type_names.py`: types as written. `conversions.py`: fitting a value to the type that its place needs.
- `settings.py`: whether a setting is read from the world or built into a rule.
- `declarations/`, `steps/` and `expressions/`: the three levels of the language, each using the next.
- `boards/`: grids, their cells and their built-ins.
- `tables/`: random tables.
- `layout/`: how pieces look on the table and in print.
- `hints/`: guesses at what was meant, and warnings.
- `scripts.py`: steps and expressions from outside the book, checked against its frozen declarations.
- `symbols/`: the index of names for editors, which `index_book` fills.
"""

from collections.abc import Sequence
from typing import NamedTuple

from interpreter.checker.context import Context
from interpreter.checker.declarations import (
    actions,
    bounds,
    catalogs,
    constants,
    costs,
    hooks,
    kinds,
    phases,
    read_only_parts,
    routines,
)
from interpreter.checker.hints import card_mistakes, unused
from interpreter.checker.symbols.index import SymbolIndex
from interpreter.ir.rules import Rules
from interpreter.rulebook.sources import HouseRule
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import Node


class CheckedBook(NamedTuple):
    """`rules` is what is compiled and played; `context` holds the declarations, for checking scripts."""

    rules: Rules
    context: Context


def check_book(root: Node, report: Report, house_rules: Sequence[HouseRule] = ()) -> CheckedBook:
    """Checks a merged book, and adds what is wrong to `report`.

    The result is complete enough to look things up in, but can be played only if `report` holds no error.
    """
    found = Report()
    context = Context(Rules(root), found)
    context.rules.house_rule_files = frozenset(
        each.span.file for rule in house_rules for each in rule.changes
    )
    _check(context, lint=not report.error_count)
    checked = CheckedBook(context.rules, context)
    if not found.diagnostics:
        return checked
    from interpreter.checker.hints import deduplicate

    losses = [each for each in report.diagnostics if each.code == "replaces-whole"]
    if losses and found.error_count:
        # What the house rule dropped is the likely cause, and the rest only its echoes.
        for loss in losses:
            report.make_error(loss)
        return checked
    changes = [change for rule in house_rules for change in rule.changes]
    kept = unused.without_leftovers(root, found.diagnostics, changes)
    report.extend(deduplicate.without_echoes(root, kept, changes))
    return checked


def index_book(root: Node, house_rules: Sequence[HouseRule] = ()) -> SymbolIndex:
    """Checks the book for the sake of its names. It may have errors, or lack some of its files."""
    from interpreter.checker.symbols import book_symbols

    index = SymbolIndex()
    context = Context(Rules(root), Report(), index)
    _check(context, lint=False)
    book_symbols.declare_book(context, index)
    book_symbols.note_paths(root, [change for rule in house_rules for change in rule.changes], index)
    return index


def _check(context: Context, lint: bool) -> None:
    constants.declare_choices(context)
    grids = None
    if context.root.pairs_of("grids"):
        from interpreter.checker.boards.declarations import Grids

        grids = Grids(context)
    declared = kinds.declare_kinds(context)
    catalogs.declare_things(context)
    constants.declare_constants(context)
    if grids:
        grids.declare_names()
    for each in declared:
        bounds.declare_bounds(context, each)
    if context.root.pairs_of("tables"):
        from interpreter.checker.tables.declaration import declare_tables

        declare_tables(context)
    routines.declare_routines(context)
    routines.declare_kind_routines(context)
    costs.declare_currencies(context)
    actions.declare_actions(context)
    phases.declare_phases(context)

    for check in context.unfinished:
        check()
    for each in declared:
        kinds.finish_kind(context, each)
    if grids:
        grids.lay_cells()
    with context.settings.fixed():
        catalogs.lay_table(context)
    hooks.attach_hooks(context)
    # What only looks at the game counts as use, but not for coverage.
    context.counts_coverage = False
    read_only_parts.check_reporting(context)
    if lint and not context.report.error_count:
        unused.warn_of_unused(context)
        card_mistakes.warn_of_has(context)
        if context.rules.secrets:
            from interpreter.checker.hints.leaks import warn_of_leaks

            warn_of_leaks(context)
    read_only_parts.check_descriptions(context)
    if layout := context.root.get("layout"):
        from interpreter.checker.layout import check_layout

        context.rules.layout = check_layout(context, layout, lint and not context.report.error_count)
    context.has_warnings.clear()
    context.sealed = True
    context.freeze()
