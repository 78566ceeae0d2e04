"""Reading fields, list items and lookups, and finding the slot that an assignment changes."""

from dataclasses import dataclass

from interpreter import ir
from interpreter.checker.context import WRONG, Context, Typed
from interpreter.checker.expressions.reader import Reader
from interpreter.checker.hints.unknown_names import report_unknown
from interpreter.checker.symbols.index import Key
from interpreter.runtime import labels, late_binding, operations, tallies, world
from interpreter.runtime.types import (
    NUMBER,
    TEXT,
    THING,
    UNKNOWN,
    CellType,
    Choice,
    Field,
    Kind,
    ListOf,
    TallyOf,
    Type,
    common,
    wording,
)
from interpreter.runtime.values import Word
from interpreter.source.diagnostics import Remedy, suggest
from interpreter.source.spans import Span
from interpreter.syntax import tree
from interpreter.syntax.dice_notations import label_notation

COMMON_FIELDS = ("name", "holder", "rating", "entry")


@dataclass(eq=False, slots=True)
class Place:
    """A stored field. Without an `offset`, the thing's kind and `name` decide it as the game runs."""

    owner: ir.Expr
    name: ir.Expr
    offset: int | None
    type: Type
    fields: list[Field]
    span: Span
    context: Context

    def address(self) -> ir.Expr:
        """For a step that may change the field."""
        if not self.context.sealed:
            self.context.rules.changed_fields.update(self.fields)
        return self.bare_address()

    def bare_address(self) -> ir.Expr:
        """For reading the field, or for giving a new thing its first value."""
        if self.offset is not None:
            return ir.address(self.owner, self.offset, self.span)
        return ir.Apply(late_binding.address_of, (self.owner, self.name), self.span, "world")

    def settled(self, steps: list[ir.Stmt]) -> ir.Expr:
        """Adds steps that work out the owner and the name once, and gives an address for repeated use."""
        self.owner, self.name = ir.kept(self.owner, steps), ir.kept(self.name, steps)
        return ir.kept(self.address(), steps)

    def field(self) -> ir.Expr:
        if len(self.fields) == 1:
            return ir.Const(self.fields[0])
        return ir.Apply(late_binding.field_named, (self.owner, self.name), self.span, "world")


def read(reader: Reader, part: tree.Member | tree.Index) -> Typed:
    return value_of(locate(reader, part))


def value_of(found: Place | Typed) -> Typed:
    if not isinstance(found, Place):
        return found
    address = found.bare_address()
    if secret := [field for field in found.fields if field.seen_by]:
        return Typed(ir.Secret(address, ir.FieldRead(tuple(secret), found.owner, found.span)), found.type)
    return Typed(ir.Slot(address), found.type)


def locate(reader: Reader, part: tree.Member | tree.Index) -> Place | Typed:
    """Checks `a.b` or `a[b]`. Gives a `Place` for a stored field, and otherwise only the value."""
    if isinstance(part, tree.Member):
        return locate_in(reader, reader.check(part.owner, THING), part)
    context, span = reader.scope.context, reader.span(part)
    base = part.owner.name if isinstance(part.owner, tree.Name) else ""
    if base in context.lookups and base not in reader.scope.names:
        context.used.add(f"lookups.{base}")
        reader.note_use(("lookups", base), part.owner)
        lookup = context.lookups[base]()
        key = reader.check(part.key, lookup.key)
        if common(key.type, lookup.key) is None:
            reader.fit(key, lookup.key, part.key)
        if lookup.otherwise:
            rows = ir.Const(lookup.rows)
            return Typed(ir.Apply(operations.row_or, (rows, key.expr, lookup.otherwise), span), lookup.value)
        arguments = (ir.Const(lookup.rows), key.expr, ir.Const(base))
        return Typed(ir.Apply(operations.look_up, arguments, span, "world"), lookup.value)
    if isinstance(part.owner, tree.Name) and reader.scope.names_table(base):
        from interpreter.checker.tables.uses import use

        return use(reader, part.owner, part.key)
    if isinstance(part.owner, tree.Dice | tree.ModifiedDice):
        label = label_notation(reader.scalar.text, part.owner.end, part.end)
        return reader.error("bad-expression", label.message, part, label.advice)
    return locate_in(reader, reader.check(part.owner), part)


def key_of(reader: Reader, of: ListOf | TallyOf, part: tree.Index) -> ir.Expr:
    """Checks what stands in the brackets after a list or a tally."""
    return reader.expect(part.key, of.key if isinstance(of, TallyOf) else NUMBER).expr


def item_of(of: ListOf | TallyOf, whole: ir.Expr, key: ir.Expr, span: Span) -> Typed:
    if isinstance(of, TallyOf):
        return Typed(ir.Apply(tallies.number_for, (whole, key), span), NUMBER)
    return Typed(ir.Apply(operations.item_at, (whole, key), span), of.item)


def locate_in(reader: Reader, owner: Typed, part: tree.Member | tree.Index) -> Place | Typed:
    """As `locate`, where the owner is checked already."""
    context, span = reader.scope.context, reader.span(part)
    if isinstance(part, tree.Index) and isinstance(owner.type, ListOf | TallyOf):
        return item_of(owner.type, owner.expr, key_of(reader, owner.type, part), span)
    if owner.type is UNKNOWN:
        return WRONG
    if isinstance(owner.type, CellType) and isinstance(part, tree.Member):
        from interpreter.checker.boards import fields

        return fields.read(reader, owner, part.field, span)
    if not isinstance(owner.type, Kind):
        remedy = "Only things have fields."
        if isinstance(owner.type, ListOf):
            each = f"x.{part.field.name}" if isinstance(part, tree.Member) else "x"
            remedy = (
                f"Go through it, as in `{each} for x in {reader.source(part.owner)}`, take one item with "
                "`first(…)`, or count them with `count(…)`."
            )
        message = f"This is {wording(owner.type)}, which has no fields."
        return reader.error("wrong-type", message, part.owner, remedy)
    if isinstance(part, tree.Index):
        return _chosen_field(reader, owner.expr, owner.type, part)
    context.field_uses.setdefault(part.field.name, set()).add(reader.scope.path)
    if reader.symbols:
        reader.note_owner(part.field, owner.type)
        note_field(context, owner.type, part.field.name, span)
    found = field_of(context, owner.expr, owner.type, part.field.name, span)
    if found is None:
        return unknown_field(reader, owner.type, part.field)
    return found


def unknown_field(reader: Reader, kind: Kind, name: tree.Name) -> Typed:
    context = reader.scope.context
    if any(name.name in context.kind_routines.get(each, {}) for each in kind.lineage):
        remedy = f"Call it: `….{name.name}()`."
        return reader.error("unknown-name", f"`{name.name}` is a procedure.", name, remedy)
    if name.name == "holds":
        remedy = "Write `has(thing, entry)` to test for one, or `held(thing)` for the list."
        return reader.error("unknown-name", "What a thing holds is not a field.", name, remedy)
    if kind is context.table_kind:
        return report_unknown(
            reader, name, "The table has no field `{}`.", kind.fields, "Declare it under `table`."
        )
    known = [
        *kind.fields,
        *(field for each in narrower(context, kind) for field in each.fields),
        *COMMON_FIELDS,
    ]
    home = "the `fields` of its kind" if kind is THING else f"`kinds.{kind}.fields`"
    declare = f"Or declare `{name.name}` under {home}, with the value that it starts at."
    remedy = f"{suggest('', known)} {declare}"
    return report_unknown(reader, name, f"{wording(kind).capitalize()} has no field `{{}}`.", known, remedy)


def narrower(context: Context, kind: Kind) -> list[Kind]:
    """All kinds that descend from this one."""
    return [each for each in context.kinds.values() if kind in each.lineage[1:]]


def field_of(context: Context, owner: ir.Expr, kind: Kind, name: str, span: Span) -> Place | Typed | None:
    """Finds a field of the kind or of a narrower one: a `Place` if stored, a value if derived, or None."""
    if name in kind.fields:
        field = kind.fields[name]
        of = context.field_types[field]()
        if field.derived:
            return Typed(ir.Call(context.derived[field], (owner,), span), of)
        return Place(owner, ir.Const(name), field.offset, of, [field], span, context)
    if name in COMMON_FIELDS:
        return common_field(context, owner, kind, name, span)
    homes = {each.fields[name]: each for each in reversed(narrower(context, kind)) if name in each.fields}
    if not homes:
        return None
    types = [context.field_types[field]() for field in homes]
    if any(of != types[0] for of in types) or (len(homes) > 1 and any(field.derived for field in homes)):
        kinds = " and ".join(f"`{each}`" for each in homes.values())
        message = f"{kinds} each have a different `{name}`, and this is only known to be {wording(kind)}."
        remedy = "Say which kind it is: with `by` or `held_by`, or as in `let x be KIND = …`."
        context.report.error("ambiguous-name", message, span, remedy)
        return WRONG
    field = next(iter(homes))
    if field.derived:
        home = min((each for each in narrower(context, kind) if each.fields.get(name) is field), key=_depth)
        narrowed = ir.Apply(late_binding.narrow, (owner, ir.Const(home)), span, "world")
        return Typed(ir.Call(context.derived[field], (narrowed,), span), types[0])
    return Place(owner, ir.Const(name), None, types[0], list(homes), span, context)


def note_field(context: Context, kind: Kind, name: str, span: Span) -> None:
    """Records a use of the field, whose name is the last word of `span`."""
    for key in _field_keys(context, kind, name) if context.symbols else ():
        context.note_use(key, span)


def _field_keys(context: Context, kind: Kind, name: str) -> list[Key]:
    if name in COMMON_FIELDS:
        return [("common", f"{kind}.{name}")]
    homes = [kind] if name in kind.fields else narrower(context, kind)
    return [each.fields[name].span for each in homes if name in each.fields]


def _depth(kind: Kind) -> int:
    return len(kind.lineage)


def holder_of(context: Context, thing: ir.Expr, kind: Kind, span: Span) -> Typed:
    holder = ir.Slot(ir.address(thing, world.HOLDER, span))
    of = next((context.held_by[each] for each in kind.lineage if each in context.held_by), THING)
    if of is THING:
        return Typed(holder, of)
    return Typed(ir.Apply(late_binding.narrow, (holder, ir.Const(of)), span, "world"), of)


def common_field(context: Context, owner: ir.Expr, kind: Kind, name: str, span: Span) -> Place | Typed:
    if name == "rating":
        return Place(owner, ir.Const(name), world.RATING, NUMBER, [], span, context)
    if name == "name":
        return Typed(ir.Apply(labels.label_of, (owner,), span, "world"), TEXT)
    if name == "entry":
        return Typed(ir.Apply(late_binding.entry_of, (owner,), span, "world"), kind)
    return holder_of(context, owner, kind, span)


def _chosen_field(reader: Reader, owner: ir.Expr, kind: Kind, part: tree.Index) -> Place | Typed:
    context, span = reader.scope.context, reader.span(part)
    key = reader.check(part.key)
    if key.type is UNKNOWN:
        return WRONG
    if not isinstance(key.type, Choice):
        message = f"A field is picked by the value of a choice, but this is {wording(key.type)}."
        return reader.error(
            "wrong-type", message, part.key, "Write `thing.field`, or use a choice of field names."
        )
    thing, word = ir.Var(), ir.Var()
    found = {}
    for name in key.type.words:
        each = field_of(context, thing, kind, name, span)
        if each is None:
            message = f"This may be `{name}`, but {wording(kind)} has no such field."
            remedy = Remedy(f"Add the field `{name}` to the kind.", names=kind.fields, unknown=name)
            return reader.error("unknown-name", message, part.key, remedy)
        found[name] = each
        context.field_uses.setdefault(name, set()).add(reader.scope.path)
        if context.symbols:
            context.symbols.link(("words", name), *_field_keys(context, kind, name))
    types = [each.type for each in found.values()]
    if any(of != types[0] and UNKNOWN not in (of, types[0]) for of in types):
        return reader.error(
            "wrong-type", "The fields that this may pick differ in type.", part.key, "Make them alike."
        )
    if all(isinstance(each, Place) and each.fields for each in found.values()):
        fields = [field for each in found.values() if isinstance(each, Place) for field in each.fields]
        return Place(owner, key.expr, None, types[0], fields, span, context)
    rule = context.new_rule(reader.scope.path, span, [thing, word], pure=True)
    for name, each in found.items():
        rule.body.append(ir.If(ir.Op("==", (word, ir.Const(Word(name)))), [ir.Return(value_of(each).expr)]))
    return Typed(ir.Call(rule, (owner, key.expr), span), types[0])
