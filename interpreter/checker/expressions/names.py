"""Finds what a name stands for."""

from interpreter import ir
from interpreter.checker.context import WRONG, Typed
from interpreter.checker.expressions.reader import Reader
from interpreter.checker.hints.unknown_names import report_unknown, unknown_value
from interpreter.runtime.types import NOTHING, THING, Choice, Kind, Type, fits
from interpreter.source.diagnostics import rewriting, write
from interpreter.source.nodes import Rewritten
from interpreter.syntax import tree
from interpreter.syntax.literals import TYPED_CONSTANTS
from interpreter.syntax.parser import name_as_dice


def resolve(reader: Reader, name: tree.Name, hint: Type | None) -> Typed:
    """Looks a name up among the local names, then the book's, and in a script among the things in play."""
    scope, word = reader.scope, name.name
    if word == "original" and isinstance(reader.scalar, Rewritten) and reader.scalar.original is not None:
        return reader.original(reader.scalar.original, hint)
    if local := scope.names.get(word):
        scope.reads.add(word)
        reader.note_local_use(name)
        return Typed(local.expr, local.type)
    meanings = scope.context.meanings.get(word)
    if not meanings and word in scope.context.tables:
        from interpreter.checker.tables.uses import use

        return use(reader, name)
    if not meanings:
        found = scope.in_play(word, reader.span(name)) if scope.in_play else None
        if found is None and word in TYPED_CONSTANTS:
            return reader.check(tree.Literal(name.start, name.end, 1, TYPED_CONSTANTS[word]))
        if found is None and scope.context.rules.boards and not scope.context.has_lost_cells:
            from interpreter.checker.boards.fields import missing_cell

            found = missing_cell(reader, name)
        if found is None and (dice := name_as_dice(word, name.start, name.end)):
            return reader.check(dice, hint)
        return found or unknown_value(reader, name, hint)
    if len(meanings) == 1:
        if scope.context.sealed:
            scope.context.used.add(meanings[0].full_name)
        reader.note_use(("values", meanings[0].full_name), name)
        return meanings[0].resolve()
    possible = [(meaning, meaning.resolve()) for meaning in meanings]
    if hint is not None:
        fitting = [
            (meaning, each) for meaning, each in possible if fits(each.type, hint) or fits(hint, each.type)
        ]
        possible = fitting or possible
    for meaning, _ in possible:
        reader.note_use(("values", meaning.full_name), name)
    values = [each for _, each in possible]
    # The same word in two choices is one value.
    if len(values) == 1 or all(each.type == Choice((word,)) for each in values):
        return values[0]
    spellings = [meaning.full_name for meaning in meanings]
    return reader.error("ambiguous-name", f"`{word}` has more than one meaning.", name, write(*spellings))


def resolve_full_name(reader: Reader, member: tree.Member) -> Typed | None:
    """Resolves `CATALOG.entry`, `CHOICE.word` or `settings.NAME`. Gives None for any other use of a dot."""
    owner, context = member.owner, reader.scope.context
    if not isinstance(owner, tree.Name) or owner.name not in context.sections:
        return None
    meaning = context.full_names.get(f"{owner.name}.{member.field.name}")
    shadow = reader.scope.names.get(owner.name)
    if shadow and (not meaning or isinstance(shadow.type, Kind)):
        return None
    reader.note_owner(member.field, ("sections", owner.name))
    for section in ("catalogs", "choices"):
        reader.note_use(("values", f"{section}.{owner.name}"), owner)
    if meaning:
        reader.note_use(("values", meaning.full_name), member.field)
        return meaning.resolve()
    prefix = f"{owner.name}."
    known = [each.removeprefix(prefix) for each in context.full_names if each.startswith(prefix)]
    return report_unknown(reader, member.field, f"There is no `{{}}` in `{owner.name}`.", known)


def some_thing(reader: Reader, part: tree.Tree) -> Typed:
    """Checks an expression that must be a thing, and reports a plain `nothing`."""
    found = reader.expect(part, THING)
    if found.type is NOTHING:
        return reader.error("wrong-type", "This is nothing.", part, "Name a thing.")
    return found


def entry_or_kind(reader: Reader, what: tree.Tree, subject: tree.Tree | None = None) -> Typed:
    """Checks a part that may name a kind as well as a thing, such as the right side of `is`.

    A kind is given as a constant whose type is that kind. `subject` is the left side of `is`.
    """
    context = reader.scope.context
    if isinstance(what, tree.Member) and isinstance(what.owner, tree.Name) and what.owner.name == "kinds":
        kind = context.find("kind", context.kinds, what.field.name, reader.span(what.field))
        return Typed(ir.Const(kind), kind) if kind else WRONG
    if isinstance(what, tree.Name) and what.name in context.kinds:
        word, local = what.name, reader.scope.names.get(what.name)
        entries = [each for each in context.meanings.get(word, []) if isinstance(each.resolve().type, Kind)]
        other = entries[0].full_name if entries else ""
        if local and isinstance(local.type, Kind):
            other = f"{word}.entry"
        if other and not (isinstance(subject, tree.Name) and subject.name == word):
            remedy = rewriting("Write `{}` for the kind, or `{}` for the entry.", f"kinds.{word}", other)
            message = f"`{word}` is a kind and also names a thing here."
            return reader.error("ambiguous-name", message, what, remedy)
        reader.note_use(("kinds", word), what)
        return Typed(ir.Const(context.kinds[word]), context.kinds[word])
    return reader.expect(what, THING)
