"""Catalogs and their entries, and the rule that lays the table."""

import re
from functools import partial
from graphlib import CycleError, TopologicalSorter

from interpreter import ir
from interpreter.checker.context import Binding, Context, Scope
from interpreter.checker.declarations.constants import fixed
from interpreter.checker.expressions import bounded, checks, creation
from interpreter.checker.expressions.access import narrower
from interpreter.checker.type_names import read_kind
from interpreter.ir.rules import Entry
from interpreter.rulebook.entry_patterns import Pattern, patterns_in
from interpreter.rulebook.outline import CATALOG_SECTIONS, members
from interpreter.runtime import setup, world
from interpreter.runtime.limits import LONGEST_LIST, MOST_PLAYERS
from interpreter.runtime.types import HEADER_SIZE, NUMBER, THING, UNKNOWN, Kind, ListOf
from interpreter.runtime.values import Thing, Value
from interpreter.runtime.world import HOST, PLAYERS, Origin, Unset
from interpreter.source.diagnostics import Edit, editing
from interpreter.source.nodes import Broken, Mapping, Node, Scalar
from interpreter.syntax.parser import check_name


def declare_things(context: Context) -> None:
    """Gives each setting its slot, and the table, the game master and every entry its row."""
    rules, root = context.rules, context.root
    rules.world = world.empty_world(len(context.kinds) + 1)
    for setting, _ in root.pairs_of("settings"):
        rules.setting_slots[setting.text] = len(rules.world)
        rules.world.append(None)
    rules.table = _add_row(context, Origin(context.table_kind, None, "table", "the table"))
    context.declare("table", "", fixed(rules.table, context.table_kind))
    _declare_players(context, root.get("players"))
    for section, node in root.pairs():
        if section.text in CATALOG_SECTIONS:
            name = CATALOG_SECTIONS[section.text]
            if name not in context.kinds:
                message = f"The entries of `{section.text}` are of the kind `{name}`, which is not declared."
                remedy = f"Under `kinds`, add `{name}:` with the `fields` that its entries have."
                context.report.error("unknown-name", message, section.span, remedy)
                context.undeclared.add(name)
            _declare_catalog(context, section, section.text, context.kinds.get(name), node)
    for name_node, node in root.pairs_of("catalogs"):
        if check_name(name_node, context.report):
            path = f"catalogs.{name_node.text}.entries"
            _declare_catalog(
                context, name_node, path, read_kind(context, node.get("kind")), node.get("entries")
            )


def _add_row(context: Context, origin: Origin) -> Thing:
    return world.add_row(context.rules.world, origin, origin.kind.blank)


def _declare_players(context: Context, node: Node | None) -> None:
    if node is None or isinstance(node, Broken):
        return
    least = node.text if isinstance(node, Scalar) else node.text_of("min", "1")
    most = node.text if isinstance(node, Scalar) else node.text_of("max", least)
    if (
        all(text.isascii() and text.isdigit() and len(text) < 5 for text in (least, most))
        and 1 <= int(least) <= int(most) <= MOST_PLAYERS
    ):
        context.rules.player_range = int(least), int(most)
    else:
        message = f"The number of players must be from 1 to {MOST_PLAYERS}, with `min` no larger than `max`."
        context.report.error("player-count", message, node.span, "Write it like `players: {min: 2, max: 4}`.")
    if node.flag("game_master"):
        player = context.kinds["player"]
        master = context.rules.game_master = _add_row(context, Origin(player, None, "gm", "the game master"))
        context.rules.world[HOST] = master
        context.declare("gm", "", fixed(master, player))


def _declare_catalog(
    context: Context, name: Scalar, path: str, kind: Kind | None, entries: Node | None
) -> None:
    if kind is not None and (kind is THING or kind.slot == PLAYERS):
        context.report.error(
            "wrong-type", f"A catalog cannot hold the kind `{kind}`.", name.span, "Declare a kind for it."
        )
        kind = None
    things: list[Thing] = []
    for pattern in patterns_in(entries) if entries else ():
        context.unfinished.append(partial(_use_lists, context, path, pattern))
    for key, node in entries.pairs() if entries else ():
        check_name(key, context.report)
        narrow = node.get("is")
        own = read_kind(context, narrow) if narrow else kind
        if narrow and own and kind and kind not in own.lineage:
            message = f"`{name.text}` holds things of the kind `{kind}`, and `{own}` is not one."
            context.report.error(
                "wrong-type", message, narrow.span, f"Give the kind `{own}` the key `is: {kind}`."
            )
            own = None
        if own is None or kind is None:
            context.declare(key.text, name.text, fixed(None, UNKNOWN))
            continue
        thing = Thing(len(context.rules.world))
        _add_row(context, Origin(own, thing, key.text, node.text_of("name") or None))
        entry = context.entries[thing] = Entry(
            key.text, name.text, f"{path}.{key.text}", own, node, key.span, thing
        )
        context.rules.entries.append(entry)
        context.rules.entry_ids.add(entry.id)
        context.declare(key.text, name.text, fixed(thing, own))
        things += [thing] * _copies(context, entry, LONGEST_LIST - len(things))
    context.declare(name.text, "catalogs", fixed(tuple(things), ListOf(kind or UNKNOWN)))


def _use_lists(context: Context, path: str, pattern: Pattern) -> None:
    """The choices and settings that a pattern lists count as used, and as known before play."""
    scope = context.scope(path, pure="an entry's field")
    with context.settings.fixed():
        for field in pattern.fields:
            for item in pattern.node.scalars_of(field):
                # A single word in a list is checked as each entry's value.
                if " to " in item.text or item is pattern.node.get(field):
                    checks.check(scope, item)


def _copies(context: Context, entry: Entry, room: int) -> int:
    """How often the catalog's list has the entry. A kind's own `copies` is only a field or a procedure."""
    node = entry.node.get("copies")
    if node is None or isinstance(node, Broken) or _has_own_copies(context, entry.kind):
        return 1
    if isinstance(node, Scalar) and re.fullmatch("[0-9]{1,9}", node.text) and int(node.text) <= max(room, 1):
        return int(node.text)
    message = f"`copies` must be a whole number from 0 up, and a catalog may have {LONGEST_LIST:,} in all."
    context.report.error("wrong-type", message, node.span, "Write a plain number, as in `copies: 4`.")
    return 1


def _has_own_copies(context: Context, kind: Kind) -> bool:
    return "copies" in kind.fields or "copies" in members(context.root, kind.name, "procedures")


def lay_table(context: Context) -> None:
    """Fills in the starting world, once every kind is finished.

    Fixed values go straight into the world, and the others into the set-up rule.
    """
    rules, span, count = context.rules, context.root.span, ir.Var("players")
    standing = (*context.entries, rules.table, *([rules.game_master] if rules.game_master else []))
    for thing in standing:
        blank = rules.world[thing].kind.blank
        rules.world[thing + HEADER_SIZE : thing + HEADER_SIZE + len(blank)] = blank
    rule = context.new_rule("the setting up of the table", span, [count], pure=True)
    rule.body.append(
        ir.Do(ir.Apply(setup.seat_players, (ir.Const(context.kinds["player"]), count), span, "world"))
    )
    for entry in rules.entries:
        rule.body += _fill_entry(context, entry)
    rule.body += _equip_entries(context)
    rule.body.append(
        ir.Do(ir.Apply(setup.withdraw_copies, (ir.Const(tuple(context.kinds.values())),), span, "world"))
    )
    each = ir.Var()
    for kind in context.kinds.values():
        if steps := creation.linked(each, kind, span):
            rule.body.append(
                ir.Each(each, ir.Const(tuple(e.thing for e in rules.entries if e.kind is kind)), steps, span)
            )
    for things in (ir.Const(standing), ir.slot(PLAYERS)):
        rule.body.append(
            ir.Each(each, things, [ir.Do(ir.Apply(world.complete, (each,), span, "blocks"))], span)
        )
    rules.setup_rule = rule.key


def _fill_entry(context: Context, entry: Entry) -> list[ir.Stmt]:
    kind, thing, steps = entry.kind, ir.Const(entry.thing), []
    scope = context.scope(entry.path, {"self": Binding(thing, kind)}, pure="an entry's field")
    other_keys = (*context.procedures_of(kind), *creation.ENTRY_KEYS)
    other_keys += () if "copies" in kind.fields else ("copies",)
    given = [(key, node) for key, node in entry.node.pairs() if key.text not in other_keys]
    for key, node in given:
        if _needs_narrower_kind(context, kind, key):
            continue
        wanted, store = creation.setter(context, thing, kind, key.text, key.span, other_keys)
        if wanted is UNKNOWN:
            continue
        first = checks.field_value(scope, node, wanted, kind.is_optional(key.text))
        step = store(bounded.first_value(context, kind, key.text, first, node.span))
        if (
            isinstance(step, ir.Store)
            and isinstance(step.index, ir.Const)
            and isinstance(step.value, ir.Const)
        ):
            context.rules.world[step.index.value] = step.value.value
        elif any(field is kind.fields.get(key.text) for _, field, _ in context.resets):
            message = f"`{key.text}` resets, so an entry's value for it must be fixed."
            context.report.error("not-fixed", message, node.span, "Work it out in the field's `default`.")
        else:
            steps.append(step)
    names = [key.text for key, _ in given]
    if not isinstance(entry.node, Broken):
        # A house rule may have replaced all that stands under the book's key.
        place = entry.span if entry.node.span.file is entry.span.file else entry.node.span
        creation.require_fields(context, kind, names, place)
    computed = (field for field in kind.fields.values() if not field.derived and field.name not in names)
    kind.recomputed[entry.thing] = tuple(
        f.offset for f in computed if kind.blank[f.offset - HEADER_SIZE] is Unset
    )
    return steps


def _needs_narrower_kind(context: Context, kind: Kind, key: Scalar) -> bool:
    homes = [each for each in narrower(context, kind) if key.text in each.fields]
    if key.text in kind.fields or not homes:
        return False
    message = f"A plain {kind} has no field `{key.text}`."
    remedy = "Add " + " or ".join(f"`is: {each}`" for each in homes[:3]) + " to the entry."
    context.report.error("unknown-name", message, key.span, remedy)
    return True


def holdings(scope: Scope, node: Node | None) -> list[tuple[Node, ir.Expr, ir.Expr]]:
    """Checks a `holds`, and gives each item's node, its value and its rating."""
    found = []
    for item in node.listed() if node else ():
        pairs: list[tuple[Node, Node | None]] = (
            list(item.pairs()) if isinstance(item, Mapping) else [(item, None)]
        )
        for what, rating in pairs:
            if isinstance(what, Scalar) and (counted := re.fullmatch(r"([0-9]+) ?x? +(\w+)", what.text)):
                amount_text, name = counted.groups()
                remedy = (
                    f"List `{name}` once for each, or give one a rating, as in `{{{name}: {amount_text}}}`."
                )
                if (
                    node
                    and node.span.text.startswith("[")
                    and what is item
                    and 0 < int(amount_text[:3]) <= 20
                ):
                    remedy = editing(remedy, Edit(what.span, ", ".join([name] * int(amount_text))))
                scope.report.error(
                    "bad-expression", "`holds` takes no count before a name.", what.span, remedy
                )
                continue
            amount = checks.expect(scope, rating, NUMBER) if rating else ir.Const(1)
            found.append((what, checks.expect(scope, what, THING), amount))
    return found


def _equip_entries(context: Context) -> list[ir.Stmt]:
    steps: dict[Value, list[ir.Stmt]] = {}
    needs: dict[Value, list[Value]] = {}
    for entry in context.rules.entries:
        scope = context.scope(entry.path, pure="`holds`")
        errors = context.report.error_count
        for node, what, rating in holdings(scope, entry.node.get("holds")):
            if isinstance(what, ir.Const) and what.value in context.entries:
                needs.setdefault(entry.thing, []).append(what.value)
                step = ir.Apply(setup.equip, (ir.Const(entry.thing), what, rating), node.span, "world")
                steps.setdefault(entry.thing, []).append(ir.Do(step))
            elif context.report.error_count == errors and not (
                isinstance(what, ir.Const) and what.value is None
            ):
                context.report.error(
                    "not-an-entry", "An entry can hold only other entries.", node.span, "Name one."
                )
    try:
        return [step for thing in TopologicalSorter(needs).static_order() for step in steps.get(thing, [])]
    except CycleError as cycle:
        entry = context.entries[cycle.args[1][0]]
        context.report.error(
            "circular", f"`{entry.id}` holds itself, or something that holds it.", entry.span, "Remove one."
        )
        return []
