"""Guesses what was meant by a name that stands for nothing."""

import re
from collections.abc import Iterable

from interpreter.checker.context import WRONG, Scope, Typed
from interpreter.checker.expressions.reader import Reader
from interpreter.runtime.builtins import BUILTINS
from interpreter.runtime.types import NUMBER, THING, TRUTH, Choice, Kind, ListOf, Type, common, fits, wording
from interpreter.source.diagnostics import Edit, closest, editing, rewriting, suggest, write
from interpreter.source.nodes import Rewritten, Scalar
from interpreter.syntax import tree
from interpreter.syntax.dice_notations import foreign_notation

_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
# A guess looks at every name in the book, and one wrong column of a sheet may ask for thousands.
_MOST_GUESSES = 100
_ENDLESS = "A phase takes `repeat: forever`. For steps, write `while:` with a condition."
_REMEDIES = {
    "forever": _ENDLESS,
    "always": rewriting("For a condition, write `{}`. " + _ENDLESS, "yes"),
    "none": write("nothing"),
    "nil": write("nothing"),
    "nothing": write("nothing"),
    "end": "Name the phase that ends, as in `end turn`.",
    "it": "`it` is known only after `by =`, as in `highest(list, by = it.life)`.",
    "self": "`self` is known only in a field, and in the rules that an entry carries.",
    "result": "`result` is known only in an `after` trigger, on a procedure that returns a value.",
    "original": "`original` is known only where a house rule's `change` replaces a value.",
}


def report_unknown(
    reader: Reader, name: tree.Name, message: str, known: Iterable[str], remedy: str = ""
) -> Typed:
    """Reports the name with the nearest of the `known` ones, or else with `remedy`.

    The message has `{}` for the name. `hit-points` is reported as one name if `hit_points` is known.
    """
    text, context = reader.scalar.text, reader.scope.context
    start, end = name.start, name.end
    before = re.search(r"(?:[^\W\d]\w*-)+$", text[max(0, start - 80) : start])
    after = re.match(r"(?:-\w+)+", text[end:])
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


def unknown_value(reader: Reader, name: tree.Name, hint: Type | None) -> Typed:
    scope, word, context = reader.scope, name.name, reader.scope.context
    if word in context.undeclared or (context.has_lost_cells and word[-1].isdigit()):
        return WRONG
    if len(context.misspelt) >= _MOST_GUESSES:
        return reader.error("unknown-name", f"Nothing is named `{word}` here.", name, "Check its spelling.")
    own = scope.names.get("self")
    if isinstance(reader.scalar, Rewritten) and own and word in getattr(own.type, "fields", ()):
        remedy = rewriting(
            "Write `{}` for the value that this replaces, or `{}` for another field.",
            "original",
            f"self.{word}",
        )
        if re.search(rf"\b{word}:[^:]*$", reader.span(name).before.text):
            remedy = rewriting("Write `{}` for the value that this replaces.", "original")
        return reader.error("unknown-name", f"Which `{word}` is meant?", name, remedy)
    if misuse := _misuse(scope, word, hint):
        message, remedy = misuse
        return reader.error("unknown-name", message, name, remedy)
    message = "Nothing is named `{}` here."
    known = [*scope.names, *context.meanings, *context.tables, "yes", "no", "nothing"]
    if isinstance(hint, Choice) and len(hint.words) > 1 and not closest(word, scope.names):
        return report_unknown(reader, name, message, hint.words)
    if hint is not None and fits(hint, THING):
        known += context.kinds
    alone = reader.scalar.text.strip() == word
    if isinstance(hint, Kind) and not closest(word, known) and (alone or hint is not THING):
        things = [local for local, each in scope.names.items() if fits(each.type, hint)]
        things += [entry.id for entry in context.rules.entries if common(entry.kind, hint) is hint]
        if things:
            return report_unknown(reader, name, message, things)
    return report_unknown(reader, name, message, known, _last_resort(scope, word, hint, reader.scalar))


def _misuse(scope: Scope, word: str, hint: Type | None) -> tuple[str, str] | None:
    """The message and the remedy for a word that means something, though not here or not like this."""
    context, nameless = scope.context, f"Nothing is named `{word}` here."
    owners = {**{local: each.type for local, each in scope.names.items()}, "table": context.table_kind}
    fields = [f"{owner}.{word}" for owner, of in owners.items() if isinstance(of, Kind) and word in of.fields]
    if fields:
        return f"Whose `{word}` is meant?", write(*fields[:3])
    if word in context.routines:
        routine = context.routines[word]
        call = routine.spelling(word)
        is_complete = all(
            each.name in scope.names and fits(scope.names[each.name].type, each.type)
            for each in routine.parameters
        )
        return f"`{word}` is a rule, so it must be called.", write(
            call
        ) if is_complete else f"Write it like `{call}`."
    if word in context.lookups:
        return f"`{word}` is a lookup.", f"Name a row: `{word}[…]`."
    if word in context.kinds:
        return f"`{word}` is a kind, not a value.", _of_kind(scope, context.kinds[word], hint)
    if word == "gm":
        return "This game has no game master.", "Add `game_master: yes` under `players`."
    if word == "actor":
        remedy = "Ask about everyone, as in `any(… for p in players)`, or take a value under `of`."
        if scope.path.startswith("endings."):
            remedy = (
                "Ask about everyone, as in `any(… for p in players)`. Or give `table` a field such as "
                "`winner: player or nothing`, and set it in the steps that end the game."
            )
            return "An ending has no `actor`.", remedy
        return "Nobody is the `actor` here.", _names_here(scope) or remedy
    if word in context.rules.scopes.get(scope.path, ()) and not scope.pure:
        remedy = f"Put `let {word} = …` before the step that holds both, and inside it write `{word} = …`."
        return f"`{word}` is known only in the list of steps that names it.", remedy
    if seat := re.fullmatch(r"player([0-9]+)", word):
        return f"`{word}` is a name only in scenarios.", write(f"players[{seat[1]}]")
    if word in _NUMBERS:
        return nameless, rewriting("Write it in digits: `{}`.", str(_NUMBERS.index(word)))
    if dice := foreign_notation(word, 0):
        return dice.message, rewriting(dice.advice, *dice.equivalents)
    if word.lower() in _REMEDIES and not closest(word, scope.names):
        return nameless, _REMEDIES[word.lower()]
    return None


def _of_kind(scope: Scope, kind: Kind, hint: Type | None) -> str:
    context = scope.context
    lists = [entry.catalog for entry in context.rules.entries if entry.kind is kind][:1]
    plural = context.plurals.get(kind)
    ways = ["`{}` for all that are in play"] if plural else []
    ways += ["`{}` for the catalog's entries"] * len(lists)
    if not isinstance(hint, ListOf):
        ones = [
            local
            for local, each in scope.names.items()
            if isinstance(each.type, Kind) and fits(each.type, kind)
        ]
        ones += [entry.id for entry in context.rules.entries if fits(entry.kind, kind)]
        if ones and hint is not None:
            return f"Name one thing of that kind, such as `{ones[0]}`."
        if plural and hint is not None:
            return f"Ask about each one in turn, as in `any(… for x in {plural})`."
    if ways:
        return rewriting(f"Write {', or '.join(ways)}.", *filter(None, [plural, *lists]))
    return "Name one thing of that kind, or give the kind a `plural` for the list of them all."


def _names_here(scope: Scope) -> str:
    nearby = ", ".join(f"`{each}`" for each in scope.names)
    return f"Names here: {nearby}, and the book's settings, entries and choices." if nearby else ""


def _last_resort(scope: Scope, word: str, hint: Type | None, scalar: Scalar) -> str:
    alone = scalar.text.strip() == word
    if any(action.name == word for action in scope.context.rules.actions):
        return "An action is taken only by players. To share its steps, move them into a procedure."
    if owner := next((kind for kind in scope.context.kinds.values() if word in kind.fields), None):
        return f"It is a field of {wording(owner)}. Say whose, as in `….{word}`."
    if alone and hint is TRUTH:
        return "Write `yes`, `no` or a condition."
    if alone and hint is None and scope.pure == "a field's value":
        text = f"{{type: text, default: {word}}}"
        advice = f"For free text, write `{text}`. For one of several words, list them under `choices`."
        is_short_form = not re.search(r"\b(default|value): *$", scalar.span.before.text)
        return editing(advice, Edit(scalar.span, text)) if is_short_form else advice
    if alone and hint is NUMBER and set(scope.names) <= {"self"}:
        return "Write a number, or declare the name under `settings`."
    return _names_here(scope) or "Declare it, for example under `settings`."
