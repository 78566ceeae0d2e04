"""Kinds and their fields."""

import re
from dataclasses import dataclass
from functools import partial

from interpreter import ir
from interpreter.checker.context import WRONG, Binding, Context, Lazy, Typed
from interpreter.checker.conversions import fitted, is_vague, widened
from interpreter.checker.expressions import bounded, checks
from interpreter.checker.expressions.access import COMMON_FIELDS
from interpreter.checker.hints import key_combinations
from interpreter.checker.steps import secrets
from interpreter.checker.type_names import (
    OPTIONAL,
    SIMPLE,
    TALLY,
    looks_like_type,
    read_kind,
    read_type,
    type_from,
)
from interpreter.rulebook.outline import CATALOG_SECTIONS
from interpreter.runtime.types import HEADER_SIZE, THING, UNKNOWN, DeckOf, Field, Kind, ListOf, Type, fits
from interpreter.runtime.values import Deck, Tally
from interpreter.runtime.world import PLAYERS, Unset
from interpreter.source.diagnostics import closest, rewriting
from interpreter.source.nodes import Broken, Mapping, Node, Rewritten, Scalar
from interpreter.syntax.literals import TYPED_CONSTANTS
from interpreter.syntax.parser import check_name

DEEPEST_KIND = 50


@dataclass
class Declared:
    """A kind while it is being checked: its node, and each stored field's default."""

    kind: Kind
    name: Scalar
    fields: list[tuple[Scalar, Node]]
    node: Node
    defaults: dict[str, tuple[Lazy[Typed], ir.Var, Node] | None]


def declare_kinds(context: Context) -> list[Declared]:
    """Declares the kinds, parents first, and lays out their fields. Types and defaults are checked later."""
    root = context.root
    written = {name.text: (name, node) for name, node in root.pairs_of("kinds")}
    written = {"player": (Scalar(root.span, "player"), Mapping(root.span)), **written}
    declared: dict[Kind, Declared] = {}

    def declare(name: Scalar, node: Node, below: list[str]) -> Kind:
        if name.text in context.kinds:
            return context.kinds[name.text]
        parent, above = THING, node.get("is")
        if (
            isinstance(above, Scalar)
            and above.text != "thing"
            and context.find("kind", written, above.text, above.span) is not None
        ):
            if above.text in (*below, name.text) or len(below) > DEEPEST_KIND:
                context.report.error(
                    "circular",
                    f"The kind `{name.text}` would be its own ancestor.",
                    above.span,
                    "Remove this `is`.",
                )
            elif "player" in (name.text, above.text):
                remedy = "Give the other kind a field such as `owner: player`, and `seat: self.owner`."
                context.report.error("wrong-type", "The kind `player` stands by itself.", above.span, remedy)
            else:
                parent = declare(*written[above.text], [*below, name.text])
        kind = Kind(
            name.text, parent, node.text_of("name", name.text.replace("_", " ")), PLAYERS + len(context.kinds)
        )
        context.kinds[name.text] = kind
        declared[kind] = Declared(kind, name, node.pairs_of("fields"), node, {})
        return kind

    for name, node in written.values():
        if check_name(name, context.report) and (
            name.text in (*SIMPLE, "table") or name.text in context.choices
        ):
            message = f"`{name.text}` is already the name of a type."
            context.report.error("duplicate-name", message, name.span, "Give the kind another name.")
        declare(name, node, [])
    table = context.table_kind
    table.slot = PLAYERS + len(context.kinds)
    declared[table] = Declared(
        table, Scalar(root.span, "table"), root.pairs_of("table"), Mapping(root.span), {}
    )
    for each in declared.values():
        _declare_fields(context, each, declared.get(each.kind.parent or THING))
    context.declare("players", "", partial(Typed, ir.slot(PLAYERS), ListOf(context.kinds["player"])))
    return list(declared.values())


def _declare_fields(context: Context, declared: Declared, parent: Declared | None) -> None:
    kind, node = declared.kind, declared.node
    context.required[kind] = set(context.required[kind.parent or THING])
    if parent is not None:
        kind.fields = dict(parent.kind.fields)
        kind.blank = parent.kind.blank[:]
        declared.defaults = dict(parent.defaults)
    if kind.slot == PLAYERS:
        context.plurals[kind] = "players"
    plural = node.get("plural")
    if isinstance(plural, Scalar) and plural.text != context.plurals.get(kind):
        check_name(plural, context.report)
        context.plurals[kind] = plural.text
        context.declare(plural.text, "kinds", partial(Typed, ir.slot(kind.slot), ListOf(kind)))
    if holder := read_kind(context, node.get("held_by")):
        context.held_by[kind] = holder
    for name, spec in declared.fields:
        if name.text in (*COMMON_FIELDS, "holds", "text", "modifiers", "triggers", "actions"):
            message = f"Every thing already has `{name.text}`."
            context.report.error(
                "duplicate-name", message, name.span, "Leave it out, or choose another name."
            )
        elif check_name(name, context.report):
            sound = key_combinations.field_is_sound(context.report, name, spec)
            _declare_field(context, declared, name, spec if sound else Broken(spec.span))


def _split(context: Context, spec: Node) -> tuple[Node | None, Node | None]:
    """Gives the nodes of a field's type and its default. The short form is one or the other."""
    if isinstance(spec, Mapping):
        return spec.get("type"), spec.get("default")
    if isinstance(spec, Scalar):
        text = spec.text
        if looks_like_type(text) or type_from(context, text) or _is_misspelt_type(context, text):
            return spec, None
        if isinstance(spec, Rewritten) and spec.original is not None:
            return _split(context, spec.original)[0], spec
    return None, spec


def _is_misspelt_type(context: Context, text: str) -> bool:
    if not text.isidentifier() or text in TYPED_CONSTANTS or _is_declared(context, text):
        return False
    return closest(text, [*SIMPLE, *context.kinds, *context.choices]) is not None


def _is_declared(context: Context, word: str) -> bool:
    root = context.root
    sections = [root.get(key) for key in ("settings", "dice", *CATALOG_SECTIONS, "catalogs")]
    sections += [catalog.get("entries") for _, catalog in root.pairs_of("catalogs")]
    plurals = [node.text_of("plural") for _, node in root.pairs_of("kinds")]
    builtin = word in ("players", *CATALOG_SECTIONS, *plurals)
    return builtin or word in context.meanings or any(section and section.get(word) for section in sections)


def _declare_field(context: Context, declared: Declared, name: Scalar, spec: Node) -> None:
    kind, formula = declared.kind, spec.get("value")
    typed, default = _split(context, spec)
    path = f"table.{name.text}" if kind is context.table_kind else f"kinds.{kind.name}.fields.{name.text}"
    field = kind.fields.get(name.text)
    if field is not None and (field.derived or formula or default is None or typed is not None):
        remedy = "Give only a new default here, or choose another name."
        context.report.error(
            "duplicate-name", f"`{kind.parent}` already has the field `{name.text}`.", name.span, remedy
        )
        return
    inherited = field
    field = kind.fields[name.text] = inherited or Field(name.text, UNKNOWN, name.span)
    written, own = formula or default, ir.Var("self")

    def value() -> Typed:
        scope = context.scope(path, {"self": Binding(own, context.type_of(kind))}, pure="a field's value")
        if written is None:
            return WRONG
        if inherited or typed:
            wanted = context.field_types[field]()
            if formula:
                return Typed(checks.expect(scope, written, wanted), wanted)
            return Typed(checks.field_value(scope, written, wanted, field.optional), wanted)
        found = checks.check(scope, written)
        if is_vague(found.type):
            remedy = (
                f"Write its type instead, as in `{name.text}: list of number` or `{name.text}: player "
                "or nothing`."
            )
            context.report.error(
                "unknown-type", "This value does not tell the field's type.", written.span, remedy
            )
            return WRONG
        return Typed(found.expr, widened(context, found.type))

    work = value if formula else context.settings.fixed()(value)
    checked = context.later(name, work, WRONG, "Give the field a `type`.")
    if inherited is None:
        stated: Lazy[Type] = context.later(
            name, partial(_stated_type, context, kind, name.text, typed), UNKNOWN
        )
        context.field_types[field] = stated if typed else lambda: checked().type
        field.two_way, field.refill = spec.flag("two_way"), spec.flag("refill")
        field.optional = isinstance(typed, Scalar) and typed.text.endswith(OPTIONAL)
    if (audience := spec.get("seen_by")) is not None:
        _declare_secret(context, kind, field, path, audience, inherited is not None)
    if formula is not None:
        rule = context.derived[field] = context.new_rule(path, name.span, [own], pure=True)
        rule.point, field.derived = context.point("formula", name.text, path, name.span), rule.key
        context.unfinished.append(lambda: rule.body.append(ir.Return(checked().expr)))
        return
    if inherited is None:
        field.offset = HEADER_SIZE + len(kind.blank)
        kind.blank.append(Unset)
    declared.defaults[name.text] = (checked, own, default) if default is not None else None
    context.required[kind].discard(name.text)
    if default is None:
        text = typed.text if isinstance(typed, Scalar) else OPTIONAL
        empty = Tally() if text.startswith(TALLY) else {"list ": (), "deck ": Deck()}.get(text[:5])
        if empty is None and not text.endswith(OPTIONAL):
            context.required[kind].add(name.text)
        else:
            kind.blank[-1] = empty
    if (moment := spec.get("resets")) is not None:
        field.resets = True
        context.resets.append((kind, field, moment))
        context.rules.changed_fields.add(field)
        if name.text in context.required[kind]:
            context.report.error(
                "missing-field", "A field that resets needs a `default`.", moment.span, "Add one."
            )


def _declare_secret(
    context: Context, kind: Kind, field: Field, path: str, node: Node, inherited: bool
) -> None:
    if inherited or field.two_way:
        why = f"It is a field of `{kind.parent}`." if inherited else "Its links show at their other ends."
        remedy = "Move `seen_by` to the kind that declares the field." if inherited else "Remove `seen_by`."
        context.report.error(
            "misplaced-key", f"`{field.name}` cannot be secret here. {why}", node.span, remedy
        )
        return
    owner = ir.Var("self")
    rule = context.new_rule(path, node.span, [owner], pure=True)
    # Fields of one kind whose audience is written alike are asked about as one.
    alike = (kind, node.text if isinstance(node, Scalar) and not isinstance(node, Rewritten) else node)
    field.seen_by = context.audiences.setdefault(alike, rule.key)

    def check() -> None:
        rule.body = [
            ir.Return(secrets.unplayed_audience(context.scope(path, {"self": Binding(owner, kind)}), node))
        ]

    context.unfinished.append(check)


def _stated_type(context: Context, kind: Kind, name: str, typed: Node | None) -> Type:
    """Reads a field's type. If it is a plain `die` and entries give a die of words, reports that here."""
    stated = read_type(context, typed)
    for entry in context.rules.entries if stated == SIMPLE["die"] else ():
        die = context.full_names.get(f"dice.{entry.node.text_of(name)}")
        if typed and die and kind in entry.kind.lineage and not fits(die.resolve().type, stated):
            return fitted(context, die.resolve(), stated, typed.span).type
    return stated


def finish_kind(context: Context, declared: Declared) -> None:
    kind, thing = declared.kind, ir.Var("self")
    for field in kind.fields.values():
        field.type = context.field_types[field]()
        inherited = kind.parent is not None and field.name in kind.parent.fields
        if field.two_way and not inherited and not _lists(field.type, kind):
            message = "A two-way field must be a list of its own kind."
            context.report.error(
                "wrong-type", message, field.span, f"Give it a type such as `list of {kind}`."
            )
        if field.refill and not isinstance(field.type, DeckOf) and field.type is not UNKNOWN:
            context.report.error(
                "wrong-type", "Only a deck can refill.", field.span, "Write `type: deck of …`."
            )
    if kind.slot == PLAYERS or kind is context.table_kind:
        for name in sorted(context.required[kind]):
            remedy = _first_value(context, declared, name)
            if kind.fields[name].type is not UNKNOWN:
                context.report.error(
                    "missing-field",
                    f"Nothing gives `{name}` its first value.",
                    kind.fields[name].span,
                    remedy,
                )
    steps: list[ir.Stmt] = []
    for name in _by_need(declared):
        default, field = declared.defaults[name], kind.fields[name]
        if default is not None:
            expr = bounded.first_value(context, kind, name, default[0]().expr, default[2].span)
            kind.blank[field.offset - HEADER_SIZE] = expr.value if isinstance(expr, ir.Const) else Unset
            if not isinstance(expr, ir.Const):
                address = ir.address(thing, field.offset)
                unset = ir.Op("is", (ir.Slot(address), ir.Const(Unset)))
                steps.append(ir.If(unset, [ir.Set(default[1], thing), ir.Store(address, expr)]))
    if steps:
        rule = context.new_rule(f"kinds.{kind.name}", declared.name.span, [thing], pure=True)
        rule.body, kind.defaults_rule = steps, rule.key
    kind.holds_seen_by = kind.parent.holds_seen_by if kind.parent else None
    if (holds := declared.node.get("holds")) is not None:
        held = ir.Var("it")
        names = {"self": Binding(thing, kind), "it": Binding(held, THING)}
        scope = context.scope(f"kinds.{kind.name}.holds", names)
        kind.holds_seen_by = secrets.audience_rule(scope, holds.get("seen_by"), [thing, held])
    kind.seat_rule = kind.parent.seat_rule if kind.parent else None
    if (seat := declared.node.get("seat")) is not None and kind.slot == PLAYERS:
        context.report.error(
            "wrong-type", "A player always answers for themselves.", seat.span, "Remove `seat`."
        )
    elif seat is not None:
        scope = context.scope(f"kinds.{kind.name}.seat", {"self": Binding(thing, kind)}, pure="a seat")
        rule = context.new_rule(scope.path, seat.span, [thing], pure=True)
        rule.body, kind.seat_rule = [ir.Return(checks.expect(scope, seat, THING))], rule.key


def _first_value(context: Context, declared: Declared, name: str) -> str:
    """The remedy for a field of the table or the players that has only a type."""
    typed = next((_split(context, spec)[0] for key, spec in declared.fields if key.text == name), None)
    if not isinstance(typed, Scalar) or type_from(context, typed.text + OPTIONAL) is None:
        return "Write a starting value."
    return rewriting("Write a starting value, or `{}`.", typed.text + OPTIONAL, old=typed.span)


def _lists(of: Type, kind: Kind) -> bool:
    return isinstance(of, ListOf) and of.item in (kind, UNKNOWN)


def _by_need(declared: Declared) -> list[str]:
    """Orders the stored fields as declared, but puts each default after those that it reads."""
    needs = {
        name: set(re.findall(r"(?:self|table)\.(\w+)", default[2].span.text)) - {name} if default else set()
        for name, default in declared.defaults.items()
    }
    order = []
    while needs:
        ready = next((name for name, others in needs.items() if others.isdisjoint(needs)), next(iter(needs)))
        order.append(ready)
        del needs[ready]
    return order
