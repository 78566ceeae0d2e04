"""One mistake, one message: folds together the diagnostics that have the same cause."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from interpreter.checker.type_names import OPTIONAL
from interpreter.rulebook.sources import Change
from interpreter.source.diagnostics import (
    Diagnostic,
    Edit,
    Fix,
    Remedy,
    Rewrite,
    changes_of,
    names_of,
    rewriting,
)
from interpreter.source.nodes import Node, Scalar
from interpreter.source.spans import Span
from interpreter.source.trees import descendants

MOST_NOTES = 4
_UNKNOWN = ("unknown-name", "unknown-type")


def without_echoes(root: Node, found: list[Diagnostic], changes: Sequence[Change]) -> Iterator[Diagnostic]:
    """One diagnostic for each cause, with the other places as notes. `changes` are the house rules'."""
    bad_names = {each.span.text for each in found if each.code == "bad-name"}
    culprits = _Culprits(changes if found else ())
    groups: dict[object, list[Diagnostic]] = {}
    for each, following in zip(found, [*found[1:], None], strict=False):
        if _suggested(each) not in bad_names and not _follows_from(each, following):
            groups.setdefault(culprits.of(each) or _cause(each), []).append(each)
    lone = _lone_names(root) if len(groups) < len(found) else {}
    renamed = _renamed_fields(root, list(groups.values()), lone)
    for cause, group in groups.items():
        first, word, meant = group[0], _unknown_word(group[0]), _suggested(group[0])
        if isinstance(cause, Change):
            yield _blamed_on(cause, group)
        elif word and len(group) > 1 and meant in lone:
            message = f"This is spelt `{meant}` here, but `{word}` wherever it is used."
            remedy = Remedy(f"Write `{word}` here, or `{meant}` in all those places.", Rewrite(word))
            yield Diagnostic(first.code, message, lone[meant], remedy, notes=_notes("used", group))
        elif word in renamed:
            new = renamed[word]
            advice = (
                f"If `{new}` is its new name, use that in all these places, or name the field `{{}}` again."
            )
            notes = ((f"`{new}` is declared and never used", lone[new]), *_notes("the same again", group[1:]))
            yield replace(first, remedy=rewriting(advice, word, old=lone[new]), notes=notes)
        elif first.code != "missing-field" or set(names_of(first.remedy)).isdisjoint(renamed.values()):
            notes = first.notes + _notes("the same again", group[1:])
            yield replace(first, remedy=_for_all(group), notes=notes)


class _Culprits:
    """The changes of house rules that take a name from the book, or give it a second meaning."""

    def __init__(self, changes: Sequence[Change]) -> None:
        self._own_files = {each.span.file for each in changes}
        self._removed = {n: each for each in changes if each.verb == "remove" for n in _names_removed(each)}
        self._replaced = {
            n: each for each in changes if each.verb == "change" for n in _names_removed(each)[1:]
        }
        self._added = {each.path[-1]: each for each in changes if each.verb == "add"}

    def of(self, diagnostic: Diagnostic) -> Change | None:
        word = _unknown_word(diagnostic)
        if word in self._removed or diagnostic.span.file in self._own_files:
            return self._removed.get(word)
        if diagnostic.code == "ambiguous-name":
            return self._added.get(diagnostic.span.text)
        return self._replaced.get(word)


def _blamed_on(change: Change, group: list[Diagnostic]) -> Diagnostic:
    name = change.path[-1]
    if change.verb == "add":
        message = f"`{name}` already means something else in the book, whose rules use it."
        remedy = (
            "Choose another name. In a spreadsheet, keep the name and give the row a word in a column `Id`."
        )
    elif change.verb == "change":
        lost = ", ".join(f"`{word}`" for word in dict.fromkeys(map(_unknown_word, group)))
        message = f"What this replaces has {lost}, which the rules still use."
        remedy = "Change or remove those places too, or use `add`, which keeps what is there."
    else:
        name = ".".join(change.path) if name in ("entries", "fields") else name
        message = f"This removes `{name}`, but the rules still use it."
        remedy = "Change or remove those places too, or keep it."
    return Diagnostic(group[0].code, message, change.span, remedy, notes=_notes("used", group))


def _names_removed(change: Change) -> list[str]:
    """The name that a house rule takes out, and the names that were declared inside it."""
    name, node = change.path[-1], change.removed
    if node is None:
        return [name]
    inner = [key for key, _ in (*node.pairs_of("entries"), *node.pairs_of("fields"))] + node.scalars_of(
        "plural"
    )
    if len(change.path) == 1 or name in ("entries", "fields"):
        inner += [key for key, _ in node.pairs()]
    elif change.path[0] == "choices":
        inner += [each for each in node.listed() if isinstance(each, Scalar)]
    return [name, *(each.text for each in inner)]


def _renamed_fields(root: Node, groups: list[list[Diagnostic]], lone: Mapping[str, Span]) -> dict[str, str]:
    """For a name that is unknown in several places: the one field that would do there and is never used."""
    declared = [
        *root.pairs_of("table"),
        *(each for _, kind in root.pairs_of("kinds") for each in kind.pairs_of("fields")),
    ]
    unused = {name.text for name, _ in declared if name.text in lone}
    renamed = {}
    for group in groups:
        candidates = unused.intersection(name for each in group for name in names_of(each.remedy))
        word = _unknown_word(group[0])
        if word and len(group) > 1 and len(candidates) == 1 and _suggested(group[0]) in ("", *candidates):
            renamed[word] = candidates.pop()
    return renamed


def _for_all(group: list[Diagnostic]) -> str:
    """The first remedy, with fixes that also mend the other places in its file."""
    first = group[0]
    if len(group) == 1 or not changes_of(first.remedy):
        return first.remedy
    every = [fix for each in group for fix in each.fixes]
    fixes = []
    for own in first.fixes:
        edits: list[Edit] = []
        alike = (fix for fix in every if fix.title == own.title and fix.file is own.file)
        for edit in sorted((edit for fix in alike for edit in fix.edits), key=lambda each: each.span.start):
            if not edits or (edit != edits[-1] and edit.span.start >= edits[-1].span.end):
                edits.append(edit)
        fixes.append(Fix(own.title, tuple(edits)))
    return Remedy(first.remedy, *fixes)


def _unknown_word(diagnostic: Diagnostic) -> str:
    if isinstance(diagnostic.remedy, Remedy) and diagnostic.remedy.unknown:
        return diagnostic.remedy.unknown
    words = diagnostic.span.text.removesuffix(OPTIONAL).split()
    return words[-1] if words and diagnostic.code in _UNKNOWN else ""


def _suggested(diagnostic: Diagnostic) -> str:
    """The known name that the remedy proposes, if it does."""
    changes = changes_of(diagnostic.remedy)
    proposed = changes[0].new if changes and isinstance(changes[0], Rewrite) else ""
    return proposed if proposed in names_of(diagnostic.remedy) else ""


def _follows_from(outer: Diagnostic, inner: Diagnostic | None) -> bool:
    """Whether `outer` is a wrong type that may come only from an unknown name inside it."""
    return (
        inner is not None
        and (outer.code, inner.code) == ("wrong-type", "unknown-name")
        and inner.span.file is outer.span.file
        and inner.span.end <= outer.span.end
    )


def _cause(diagnostic: Diagnostic) -> tuple[str, ...]:
    text = diagnostic.span.text
    if word := _unknown_word(diagnostic):
        return (word,)
    if diagnostic.code == "missing-field":
        return diagnostic.code, diagnostic.message
    if diagnostic.code in ("wrong-type", "cannot-change") and re.fullmatch(r"[^\W\d][\w.]*", text):
        return diagnostic.message, text
    return diagnostic.message, str(diagnostic.span)


def _notes(label: str, others: list[Diagnostic]) -> tuple[tuple[str, Span], ...]:
    places = list(dict.fromkeys(each.span for each in others))
    notes = [(label, place) for place in places[:MOST_NOTES]]
    if len(places) > MOST_NOTES:
        notes.append((f"and {len(places) - MOST_NOTES} more, the last", places[-1]))
    return tuple(notes)


def _lone_names(root: Node) -> dict[str, Span]:
    """Names that are written once in the whole book, prose aside: declared, then, and never used."""
    nodes = [each for key, part in root.pairs() if key.text != "layout" for each in (key, *descendants(part))]
    nodes.append(root)
    prose = {node.get(key) for node in nodes for key in ("text", "name", "say", "prompt", "refusal")}
    scalars = [node for node in nodes if isinstance(node, Scalar) and node not in prose]
    counts = Counter(word for each in scalars for word in re.findall(r"\w+", each.text))
    return {each.text: each.span for each in scalars if counts[each.text] == 1}
