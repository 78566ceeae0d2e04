"""Where a name is declared, and where it is used."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from interpreter.checker.symbols.index import Occurrence, Symbol, SymbolIndex, in_order
from interpreter.rulebook.locations import find_house_rule, joined
from interpreter.source.decoding import display_name, file_start
from interpreter.source.diagnostics import Report
from interpreter.source.spans import Span
from interpreter.workspace.language.documents import Document
from interpreter.workspace.language.house_rule_paths import BasePaths, PathWord
from interpreter.workspace.language.related_files import book_file, related_documents
from interpreter.workspace.language.spots import find_spot
from interpreter.workspace.language.translation_edits import name_keys, translated_names_at


class Reference(NamedTuple):
    span: Span
    declares: bool


def holds(span: Span, offset: int) -> bool:
    return span.start <= offset <= span.end


def names_at(document: Document, offset: int) -> list[tuple[SymbolIndex, Occurrence]]:
    """What the name at the offset stands for, each with the index that knows it."""
    if document.role == "translation":
        return [(document.indexes[0], each) for each in translated_names_at(document, offset)]
    if document.role is None:
        return []
    for index in _indexes_of(document):
        if found := index.at(document.file.name, offset):
            return [(index, each) for each in found]
    return []


def path_word_at(document: Document, offset: int) -> PathWord | None:
    words = BasePaths(document).words() if document.role == "house-rule" else []
    return next((each for each in words if holds(each.word, offset)), None)


def definitions(document: Document, offset: int) -> list[Span]:
    if found := names_at(document, offset):
        # A spreadsheet's row has a place, but need not spell its id out.
        return in_order({span for _, (symbol, _) in found if (span := symbol.declaration or symbol.extent)})
    if word := path_word_at(document, offset):
        return [word.key.span]
    path = _named_file(document, offset)
    return [file_start(display_name(path))] if path and document.files.is_file(path) else []


def references(document: Document, offset: int) -> list[Reference]:
    """The declarations first."""
    found = names_at(document, offset)
    symbols = [each.symbol for _, each in found]
    declared = {each.declaration for each in symbols if each.declaration}
    used = {span for index, each in found for span in index.uses(each.symbol)}
    related = related_documents(document, symbols[0].name) if declared else []
    for index in all_indexes(document, related) if declared else ():
        used.update(span for each in symbols_written_at(index, declared) for span in index.uses(each))
    used.update(word for word, _ in name_keys(related, symbols))
    return [Reference(each, each in declared) for each in (*in_order(declared), *in_order(used - declared))]


def all_indexes(document: Document, related: list[Document]) -> list[SymbolIndex]:
    documents = (document, document.beside(book_file(document)), *related)
    found = (one for each in documents for index in _indexes_of(each) for one in index.chain())
    return list(dict.fromkeys(found))


def symbols_written_at(index: SymbolIndex, spans: Iterable[Span]) -> list[Symbol]:
    """Each index has symbols of its own, but all have the same spans."""
    return list({symbol: None for span in spans for one in index.chain() for symbol in one.written_at(span)})


def _indexes_of(document: Document) -> Iterable[SymbolIndex]:
    yield from document.indexes
    if document.role == "house-rule":
        yield BasePaths(document).index()


def _named_file(document: Document, offset: int) -> Path | None:
    spot = document.tree and find_spot(document, document.tree, lambda scalar: holds(scalar.span, offset))
    address = spot.shape.address if spot and not spot.is_key else ""
    if spot and address.endswith(".include"):
        return joined(document.path.parent, spot.scalar.text)
    if spot and address == "scenario.with":
        return find_house_rule(
            spot.scalar, book_file(document).parent, Report(), document.path, document.files
        )
    return document.base_file if address in ("house-rule.extends", "scenario.rulebook") else None
