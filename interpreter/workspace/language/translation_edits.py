"""The names in translations: as keys under `names`, and in the placeholders of `texts`."""

import re
from collections.abc import Iterator, Sequence

from interpreter.checker.symbols.index import Occurrence, Symbol, SymbolIndex
from interpreter.narration.translations.inventory import address_of
from interpreter.narration.translations.name_forms import WITH_FORM
from interpreter.runtime.templates import braces_in, value_length
from interpreter.source.diagnostics import Edit
from interpreter.source.nodes import Node, Scalar
from interpreter.source.spans import Span
from interpreter.workspace.language.documents import Document


def translated_names_at(document: Document, offset: int) -> list[Occurrence]:
    index = document.indexes[0]
    return [
        Occurrence(symbol, word)
        for key, _ in _lines([document], "names")
        if key.span.start <= offset <= key.span.end
        for symbol in index.symbols
        if _is_translated(symbol, index)
        and (word := _word_for(key, symbol))
        and word.start <= offset <= word.end
    ]


def name_keys(documents: Sequence[Document], symbols: Sequence[Symbol]) -> Iterator[tuple[Span, Scalar]]:
    """Each word that names one of the symbols, with the key that it is part of."""
    for document in (each for each in documents if each.role == "translation"):
        translated = [each for each in symbols if _is_translated(each, document.indexes[0])]
        for key, _ in _lines([document], "names"):
            words = filter(None, (_word_for(key, each) for each in translated))
            yield from ((word, key) for word in dict.fromkeys(words))


def name_edits(
    documents: Sequence[Document], renamed: Sequence[Symbol], namesakes: Sequence[Symbol], name: str
) -> Iterator[Edit]:
    """A line that also serves one of the `namesakes`, which keep their name, is kept and copied."""
    shared = {key for _, key in name_keys(documents, namesakes)}
    values = dict(_lines(documents, "names"))
    for word, key in name_keys(documents, renamed):
        if key not in shared:
            yield Edit(word, name)
            continue
        text, margin = word.file.text, key.span.before.text
        line = text[key.span.start : word.start] + name + text[word.end : values[key].span.end].rstrip()
        yield Edit(key.span.part(0, 0), line + (", " if margin.strip() else f"\n{margin}"))


def text_edits(documents: Sequence[Document], reworded: dict[str, str]) -> Iterator[Edit]:
    """`reworded` has the book's texts whose placeholders change, each with its new wording."""
    for key, value in _lines(documents, "texts"):
        if new := reworded.get(key.text):
            holes = dict(zip(_holes(key.text), _holes(new), strict=False))
            for scalar in (key, value) if isinstance(value, Scalar) else (key,):
                yield from _hole_edits(scalar, holes)


def _hole_edits(scalar: Scalar, holes: dict[str, str]) -> Iterator[Edit]:
    for found in braces_in(scalar.text, 0, len(scalar.text)):
        old, start = _value_in(found["hole"] or ""), found.start("hole")
        words = zip(re.finditer(r"\w+", old), re.findall(r"\w+", holes.get(old.strip(), old)), strict=False)
        for word, new in words:
            if word[0] != new:
                yield Edit(scalar.span_of(start + word.start(), start + word.end()), new)


def _value_in(hole: str) -> str:
    """The placeholder without the forms of a plural, or the form of a name."""
    value = hole[: value_length(hole)]
    return found[1] if (found := WITH_FORM.fullmatch(value.rstrip())) else value


def _holes(text: str) -> list[str]:
    return [_value_in(each["hole"]).strip() for each in braces_in(text, 0, len(text)) if each["hole"]]


def _lines(documents: Sequence[Document], section: str) -> list[tuple[Scalar, Node]]:
    trees = (each.tree for each in documents if each.role == "translation")
    return [line for tree in trees if tree for line in tree.pairs_of(section)]


def _is_translated(symbol: Symbol, index: SymbolIndex) -> bool:
    """Of the names within a rule, players see only those of questions."""
    if symbol.sort in ("local", "parameter"):
        return any(each.declaration == symbol.declaration for each in index.named(("questions", symbol.name)))
    return symbol.declaration is not None and symbol.sort != "plural"


def _word_for(key: Scalar, symbol: Symbol) -> Span | None:
    """A key is the end of a path, so it may hold the symbol's name before its last word too."""
    words = key.text.split(".")
    address = address_of(symbol.path) if symbol.sort != "local" else (symbol.name,)
    for at, word in enumerate(words):
        is_end = tuple(words[: at + 1]) == address[-at - 1 :]
        if word == symbol.name and is_end and (at == len(words) - 1 or symbol.sort in ("catalog", "entry")):
            start = sum(len(each) + 1 for each in words[:at])
            return key.span_of(start, start + len(word))
    return None
