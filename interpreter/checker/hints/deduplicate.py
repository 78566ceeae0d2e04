"""One mistake, one message: folds together the diagnostics that have the same cause."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from interpreter.checker.type_names import OPTIONAL
from interpreter.source.diagnostics import Diagnostic
from interpreter.source.nodes import Node, Scalar
from interpreter.source.spans import Span
from interpreter.source.trees import descendants

MOST_NOTES = 4
_UNKNOWN = ("unknown-name", "unknown-type")
_SUGGESTION = re.compile(r"Did you mean `(.+)`\?")


def without_echoes(root: Node, found: list[Diagnostic], removed: Mapping[str, Span]) -> Iterator[Diagnostic]:
    """`removed` holds the names that house rules take out, and where they do."""
    bad_names = {each.span.text for each in found if each.code == "bad-name"}
    groups: dict[tuple[str, ...], list[Diagnostic]] = {}
    for each, following in zip(found, [*found[1:], None], strict=False):
        if _suggested(each) not in bad_names and not _follows_from(each, following):
            groups.setdefault(_cause(each), []).append(each)
    lone = _lone_names(root) if len(groups) < len(found) else {}
    for first, *others in groups.values():
        meant = _suggested(first)
        word = _unknown_word(first)
        if word in removed:
            message = f"This removes `{word}`, but the rules still use it."
            remedy = "Change or remove those places too, or keep it."
            yield Diagnostic(
                first.code, message, removed[word], remedy, notes=_notes("used", [first, *others])
            )
        elif word and others and meant in lone:
            message = f"This is spelt `{meant}` here, but `{word}` wherever it is used."
            remedy = f"Write `{word}` here, or `{meant}` in all those places."
            yield Diagnostic(first.code, message, lone[meant], remedy, notes=_notes("used", [first, *others]))
        else:
            yield replace(first, notes=first.notes + _notes("the same again", others))


def _unknown_word(diagnostic: Diagnostic) -> str:
    words = diagnostic.span.text.removesuffix(OPTIONAL).split()
    return words[-1] if words and diagnostic.code in _UNKNOWN else ""


def _suggested(diagnostic: Diagnostic) -> str:
    found = _SUGGESTION.fullmatch(diagnostic.remedy)
    return found[1] if found else ""


def _follows_from(outer: Diagnostic, inner: Diagnostic | None) -> bool:
    """The type of an expression says little while a name in it is unknown."""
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
    nodes = list(descendants(root))
    prose = {node.get(key) for node in nodes for key in ("text", "name", "say", "prompt", "refusal")}
    scalars = [node for node in nodes if isinstance(node, Scalar) and node not in prose]
    counts = Counter(word for each in scalars for word in re.findall(r"\w+", each.text))
    return {each.text: each.span for each in scalars if counts[each.text] == 1}
