"""Finds what a name stands for."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from interpreter.checker import ir
from interpreter.checker.context import WRONG, Typed
from interpreter.runtime.builtins import BUILTINS
from interpreter.runtime.types import THING, Choice, Kind, Type, common, fits
from interpreter.source.diagnostics import closest, suggest
from interpreter.source.nodes import Rewritten
from interpreter.syntax import tree

if TYPE_CHECKING:
    from interpreter.checker.expressions import Reader


def resolve(reader: "Reader", name: tree.Name, hint: Type | None) -> Typed:
    scope, word = reader.scope, name.name
    if word == "original" and isinstance(reader.scalar, Rewritten) and reader.scalar.original is not None:
        return reader.original(reader.scalar.original, hint)
    if word in scope.names:
        scope.reads.add(word)
        return Typed(scope.names[word].expr, scope.names[word].type)
    meanings = scope.context.meanings.get(word)
    if not meanings:
        found = scope.in_play(word, reader.span(name)) if scope.in_play else None
        return found or _unknown(reader, name, hint)
    if len(meanings) == 1:
        return meanings[0].resolve()
    values = [meaning.resolve() for meaning in meanings]
    if hint is not None:
        values = [each for each in values if fits(each.type, hint) or fits(hint, each.type)] or values
    # The same word in two choices is one value.
    if len(values) == 1 or all(each.type == Choice((word,)) for each in values):
        return values[0]
    spellings = " or ".join(f"`{meaning.full_name}`" for meaning in meanings)
    return reader.error("ambiguous-name", f"`{word}` has more than one meaning.", name, f"Write {spellings}.")


def resolve_full_name(reader: "Reader", member: tree.Member) -> Typed | None:
    """`weapons.spear`, `attribute.rogue` and `settings.goal`; None for any other use of a dot."""
    owner, context = member.owner, reader.scope.context
    if not isinstance(owner, tree.Name):
        return None
    meaning = context.full_names.get(f"{owner.name}.{member.field.name}")
    if owner.name in reader.scope.names:
        shadow = reader.scope.names[owner.name].type
        return meaning.resolve() if meaning and not isinstance(shadow, Kind) else None
    if meaning:
        return meaning.resolve()
    if owner.name not in context.sections:
        return None
    prefix = f"{owner.name}."
    known = [each.removeprefix(prefix) for each in context.full_names if each.startswith(prefix)]
    return report_unknown(reader, member.field, f"There is no `{{}}` in `{owner.name}`.", known)


def entry_or_kind(reader: "Reader", what: tree.Tree, subject: tree.Tree | None = None) -> Typed:
    """A kind stands as a constant of its own type."""
    context = reader.scope.context
    if isinstance(what, tree.Member) and isinstance(what.owner, tree.Name) and what.owner.name == "kinds":
        kind = context.find("kind", context.kinds, what.field.name, reader.span(what.field))
        return Typed(ir.Const(kind), kind) if kind else WRONG
    if isinstance(what, tree.Name) and what.name in context.kinds:
        word, local = what.name, reader.scope.names.get(what.name)
        entries = [each for each in context.meanings.get(word, []) if isinstance(each.resolve().type, Kind)]
        other = (
            f"{word}.entry"
            if local and isinstance(local.type, Kind)
            else entries[0].full_name
            if entries
            else ""
        )
        if other and not (isinstance(subject, tree.Name) and subject.name == word):
            remedy = f"Write `kinds.{word}` for the kind, or `{other}` for the entry."
            return reader.error(
                "ambiguous-name", f"`{word}` is a kind and also names a thing here.", what, remedy
            )
        return Typed(ir.Const(context.kinds[word]), context.kinds[word])
    return reader.expect(what, THING)


def report_unknown(
    reader: "Reader", name: tree.Name, message: str, known: Iterable[str], remedy: str = ""
) -> Typed:
    """Takes `hit-points` as the one name that its author meant."""
    text, context = reader.scalar.text, reader.scope.context
    start, end = name.start, name.end
    before, after = (
        re.search(r"(?:[^\W\d]\w*-)+$", text[max(0, start - 80) : start]),
        re.match(r"(?:-\w+)+", text[end:]),
    )
    wide = start - (len(before[0]) if before else 0), end + (len(after[0]) if after else 0)
    options = list(known)
    if reader.scalar.span_of(*wide) in context.misspelt:
        return WRONG
    joined = text[wide[0] : wide[1]].replace("-", "_")
    if wide != (start, end) and any(joined in each for each in (options, context.routines, BUILTINS)):
        (start, end), options = wide, [joined]
    word, span = text[start:end], reader.scalar.span_of(start, end)
    context.misspelt.add(span)
    context.report.error("unknown-name", message.replace("{}", word), span, suggest(word, options, remedy))
    return WRONG


def _unknown(reader: "Reader", name: tree.Name, hint: Type | None) -> Typed:
    scope, word, context = reader.scope, name.name, reader.scope.context
    owners = {**{local: each.type for local, each in scope.names.items()}, "table": context.table_kind}
    fields = [
        f"`{owner}.{word}`"
        for owner, kind in owners.items()
        if isinstance(kind, Kind) and word in kind.fields
    ]
    if fields:
        return reader.error(
            "unknown-name", f"Whose `{word}` is meant?", name, f"Write {' or '.join(fields[:3])}."
        )
    if word in context.routines:
        return reader.error(
            "unknown-name", f"`{word}` is a rule, so it must be called.", name, f"Write `{word}(…)`."
        )
    if word in context.lookups:
        return reader.error("unknown-name", f"`{word}` is a lookup.", name, f"Name a row: `{word}[…]`.")
    if word in context.kinds:
        remedy = "Name one thing of that kind, or give the kind a `plural` for the list of them all."
        return reader.error("unknown-name", f"`{word}` is a kind, not a value.", name, remedy)
    if word == "gm":
        remedy = "Add `game_master: yes` under `players`."
        return reader.error("unknown-name", "This game has no game master.", name, remedy)
    message = "Nothing is named `{}` here."
    known = [*scope.names, *context.meanings, "yes", "no", "nothing"]
    if isinstance(hint, Choice) and len(hint.words) > 1 and not closest(word, scope.names):
        return report_unknown(reader, name, message, hint.words)
    if isinstance(hint, Kind) and not closest(word, known):
        entries = [entry.id for entry in context.rules.entries if common(entry.kind, hint) is hint]
        if entries and hint is not THING:
            return report_unknown(reader, name, message, entries)
    if hint is not None and fits(hint, THING):
        known += context.kinds
    nearby = ", ".join(f"`{each}`" for each in scope.names)
    remedy = f"Names here: {nearby}, and the book's settings, entries and choices." if nearby else ""
    return report_unknown(reader, name, message, known, remedy or "Declare it, for example under `settings`.")
