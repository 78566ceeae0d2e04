"""Reduces each table to its two rules."""

import re
from functools import partial
from graphlib import CycleError, TopologicalSorter
from math import isinf

from interpreter import ir
from interpreter.checker.context import Context, RandomTable
from interpreter.checker.expressions import checks, placeholders
from interpreter.checker.tables.rows import Rows, check_coverage, numbered_rows, weighted_rows
from interpreter.checker.tables.totals import possible_totals
from interpreter.checker.type_names import read_type
from interpreter.ir.rules import TableLayout
from interpreter.runtime import labels, random_tables
from interpreter.runtime.types import NUMBER, TEXT
from interpreter.runtime.values import Template
from interpreter.source.nodes import Broken, Mapping, Node, Scalar
from interpreter.source.trees import descendants
from interpreter.syntax.parser import check_name, name_as_dice, parse
from interpreter.syntax.row_keys import Interval


def declare_tables(context: Context) -> None:
    for name, node in context.root.pairs_of("tables"):
        path = f"tables.{name.text}"
        if check_name(name, context.report) and (others := context.meanings.get(name.text)):
            message = f"`{name.text}` is the name of a table, and also of `{others[0].full_name}`."
            remedy = f"Give the table another, such as `random_{name.text}`."
            context.report.error("duplicate-name", message, name.span, remedy)
        rolled, row = (
            context.new_rule(path, name.span, []),
            context.new_rule(path, name.span, [ir.Var("roll")]),
        )
        row.point = context.point("procedure", name.text, path, name.span)
        gives = read_type(context, node.get("gives")) if node.get("gives") else TEXT
        table = context.tables[name.text] = RandomTable(rolled, row, gives)
        if not any(isinstance(each, Broken) for each in descendants(node)):
            context.unfinished.append(partial(_check, context, name, node, table))
    context.unfinished.append(partial(_refuse_circles, context))


def _check(context: Context, name: Scalar, node: Node, table: RandomTable) -> None:
    report, path = context.report, table.row.title
    errors, roll, numbered, weights = report.error_count, *map(node.get, ("roll", "rows", "weights"))
    written = numbered or weights
    if written is None or (numbered and weights):
        remedy = "Give it one of them, as in `rows: {1–4: Rain, 5–6: Sun}` or `weights: {Rain: 2, Sun: 1}`."
        report.error("bad-table", "A table has either `rows` or `weights`.", name.span, remedy)
        return
    rows = (
        numbered_rows(numbered, report)
        if isinstance(numbered, Mapping)
        else weighted_rows(context, path, written)
    )
    if roll and weights:
        report.error("bad-table", "A table with `weights` finds its own die.", roll.span, "Leave `roll` out.")
    if report.error_count == errors and (dice := roll or _usual_roll(context, rows, name)):
        assert isinstance(dice, Scalar)
        _check_roll(context, name, dice, rows, table)
        context.rules.tables[name.text] = TableLayout(dice.text, tuple(rows.results), rows.runs())
    _check_results(context, name, rows, table)


def _usual_roll(context: Context, rows: Rows, name: Scalar) -> Scalar | None:
    """The one die that the rows' numbers plainly ask for."""
    if rows.covered and rows.otherwise is None and not isinf(high := rows.covered[-1][0].high):
        low = rows.covered[0][0].low
        if low == 1 or (low, high) in ((11, 66), (111, 666)):
            return Scalar(name.span, f"d{high}")
        if low == 0 and high in (9, 99):
            return Scalar(name.span, f"d{high + 1}")
    message = f"The table `{name.text}` does not say what is rolled."
    context.report.error("missing-key", message, name.span, "Add it, as in `roll: 2d6`.")
    return None


def _check_roll(context: Context, name: Scalar, written: Scalar, rows: Rows, table: RandomTable) -> None:
    roll, errors = written, context.report.error_count
    digits = re.fullmatch(r"1?[dDwWkK]([2-9]{2,4})", written.text)
    # No row for 1 to 10 shows that `d66` means a die for the tens and one for the units.
    if digits and rows.covered and rows.covered[0][0].low > 10:
        terms = [f"{10**place} * d{sides}" for place, sides in enumerate(reversed(digits[1]))]
        roll = Scalar(written.span, " + ".join(reversed(terms)))
    elif digits:
        roll = Scalar(written.span, f"(1)d{digits[1]}")
    number = checks.expect(context.scope(table.row.title), roll, NUMBER)
    table.rolled.body = [ir.Return(ir.Call(table.row, (number,), name.span))]
    if context.report.error_count > errors or not rows.covered:
        return
    part = (
        name_as_dice(roll.text, 0, 0)
        if roll.text.isidentifier() and roll.text not in context.meanings
        else None
    )
    part = part or parse(roll, context.report)
    if totals := part and possible_totals(part, roll.span):
        # The highest face of a d10 or a d100 is printed as 0 or 00.
        if min(totals) == 1 and (top := max(totals)) in (10, 100, 1000) and not rows.covers(top):
            zero = [(Interval(top, top), row) for each, row in rows.covered if each.low == 0]
            rows.covered = sorted(rows.covered + zero)
        check_coverage(rows, totals, name, written.text, context.report)


def _check_results(context: Context, name: Scalar, rows: Rows, table: RandomTable) -> None:
    row, scope = ir.Var(), context.scope(table.row.title)
    found = (ir.Const(rows.runs()), ir.Const(rows.otherwise), table.row.parameters[0], ir.Const(name.text))
    table.row.body = [ir.Set(row, ir.Apply(random_tables.row_for, found, name.span))]
    sentences: list[Template | None] = [None] * len(rows.results)
    for at, result in enumerate(rows.results):
        if table.gives is TEXT and isinstance(result, Scalar):
            reader = checks.ExpressionReader(scope, result)
            template, values = placeholders.template(reader, 0, len(result.text.rstrip()), rolls="anything")
            if not values:
                sentences[at] = template
                continue
            value: ir.Expr = ir.Apply(
                labels.fill_text, (ir.Const(template), ir.Items(values)), result.span, "world"
            )
        else:
            value = checks.expect(scope, result, table.gives)
        table.row.body.append(ir.If(ir.Op("==", (row, ir.Const(at))), [ir.Return(value)]))
    table.row.body.append(ir.Return(ir.Apply(random_tables.sentence_of, (ir.Const(tuple(sentences)), row))))


def _refuse_circles(context: Context) -> None:
    try:
        TopologicalSorter({name: table.uses for name, table in context.tables.items()}).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        message = f"These tables go round in a circle: {' → '.join(f'`{each}`' for each in circle)}."
        remedy = (
            "For a row that says to roll again, put the other rows in a table of their own, and name that."
        )
        context.report.error("circular", message, context.tables[circle[-2]].uses[circle[-1]], remedy)
