"""Gives a name another spelling in all files that use it, or says why that cannot be done."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from interpreter.checker.symbols.index import Symbol, SymbolIndex, in_order
from interpreter.rulebook.bundled import is_bundled
from interpreter.rulebook.files import Content, Files, real
from interpreter.source.decoding import normalised
from interpreter.source.diagnostics import Diagnostic, Edit, Fix, Report, RulebrewError, apply_fix
from interpreter.source.grids import Grid
from interpreter.source.nodes import Scalar, loose_scalar
from interpreter.source.spans import Span
from interpreter.source.trees import descendants
from interpreter.syntax.parser import check_name
from interpreter.workspace.language.descriptions import describe_symbol
from interpreter.workspace.language.documents import Document
from interpreter.workspace.language.references import all_indexes, names_at, symbols_written_at
from interpreter.workspace.language.related_files import book_file, related_documents
from interpreter.workspace.language.repairs import RepairedFiles
from interpreter.workspace.language.translation_edits import name_edits, text_edits
from interpreter.workspace.validation import Validation

Edits = dict[Path, list[Edit]]


class RenameRefused(RulebrewError):
    """The message is written for the user."""


@dataclass
class _Uses:
    """All that goes by one name, and has to be renamed together."""

    name: str
    spans: list[Span]
    symbols: list[Symbol]
    indexes: list[SymbolIndex]
    related: list[Document]


def renamable(document: Document, offset: int) -> Span:
    """The name at the offset. Raises `RenameRefused` if it is plain that it must stay."""
    found = names_at(document, offset)
    if not found:
        raise RenameRefused("There is no name here. Put the cursor on a name that the rules declare.")
    for index, (symbol, _) in found:
        if symbol.extent and isinstance(symbol.extent.file, Grid):
            raise _in_spreadsheet(symbol.name, symbol.extent)
        _own_spans(document, index, symbol)
    return found[0][1].span


def rename(
    document: Document, offset: int, name: str, is_writable: Callable[[Path], bool] = lambda path: True
) -> Edits:
    """The edits for each file, in order. Raises `RenameRefused`."""
    name = normalised(name).strip()
    if renamable(document, offset).text == name:
        return {}
    if not check_name(loose_scalar(name, "rename"), report := Report()):
        raise RenameRefused(f"{report.errors[0].message} {report.errors[0].remedy}")
    uses = _uses(document, offset)
    _check_free(uses, name)
    plain = Files(document.files.buffers, document.files.parsed)
    targets = [book_file(document), *(each.path for each in uses.related if each.role != "translation")]
    earlier = document.workspace.validate(targets).report.errors
    _check_readable(uses.name, earlier)

    edits = _by_file([Edit(span, name) for span in uses.spans])
    namesakes = [
        each
        for index in uses.indexes
        for each in index.symbols
        if each.name == uses.name and each not in uses.symbols
    ]
    reworded = dict(_reworded(plain, edits))
    # A bundled translation is about the bundled book, whose name can only be a namesake.
    own = [each for each in uses.related if not is_bundled(each.path)]
    edits |= _by_file([*name_edits(own, uses.symbols, namesakes, name), *text_edits(own, reworded)])
    for path in edits:
        if not is_writable(path):
            raise RenameRefused(f"`{uses.name}` is also used in `{path}`, which cannot be changed from here.")
    _try_out(document, uses, name, _edited(plain, edits), targets, len(earlier))
    return edits


def _uses(document: Document, offset: int) -> _Uses:
    found = [each.symbol for _, each in names_at(document, offset)]
    name = found[0].name
    related = related_documents(document, name)
    indexes = all_indexes(document, related)
    spans, new = set[Span](), {each.declaration for each in found if each.declaration}
    symbols: dict[Symbol, None] = {}
    # A house rule may tie the name to a declaration of its own, which has further uses.
    while new:
        spans |= new
        reached = [(index, symbol) for index in indexes for symbol in symbols_written_at(index, new)]
        symbols |= {each: None for index, symbol in reached for each in index.renamed_with(symbol)}
        new = {span for index, each in reached for span in _own_spans(document, index, each)} - spans
    return _Uses(name, in_order(spans), list(symbols), indexes, related)


def _own_spans(document: Document, index: SymbolIndex, symbol: Symbol) -> list[Span]:
    name, spans = symbol.name, index.spans_to_rename(symbol)
    if spans is None:
        raise RenameRefused(f"`{name}` has a fixed meaning in the language, so it cannot be renamed.")
    release = document.sources and document.sources.release
    if release and symbol.declaration and _path_of(symbol.declaration) == document.path:
        # The way back to an earlier release means the book's namesake, which it removes.
        spans = [each for each in spans if _path_of(each) != release]
    for span in {each.file: each for each in spans}.values():
        if is_bundled(_path_of(span)):
            raise RenameRefused(
                f"`{name}` belongs to a bundled game, which is never changed. Rename it in a copy."
            )
        if isinstance(span.file, Grid):
            raise _in_spreadsheet(name, span)
    return spans


def _in_spreadsheet(name: str, span: Span) -> RenameRefused:
    return RenameRefused(
        f"`{name}` is written in `{_path_of(span).name}`, and a rename changes no spreadsheet."
    )


def _check_free(uses: _Uses, name: str) -> None:
    homes = {each.path.rpartition(".")[0] for each in uses.symbols if each.sort not in ("local", "parameter")}
    for other in (each for index in uses.indexes for each in index.symbols if each.name == name):
        if other.path.rpartition(".")[0] in homes and other.sort not in ("local", "parameter", "built-in"):
            what = describe_symbol(other).title.partition(": ")[2]
            raise RenameRefused(f"`{name}` is taken: it is already {what}. Choose another name.")


def _check_readable(name: str, errors: list[Diagnostic]) -> None:
    for span in (each.span for each in errors if name in each.span.file.text):
        raise RenameRefused(
            f"`{Path(span.file.name).name}` has a mistake on line {span.line}. Mend that first, so that no "
            f"use of `{name}` is missed."
        )


def _try_out(
    document: Document, uses: _Uses, name: str, files: Files, targets: list[Path], errors: int
) -> None:
    """The new name may hide another, or be hidden. That shows as a mistake, or as another number of uses."""
    validation = Validation(document.workspace.library(files=files))
    validation.check([str(each) for each in targets])
    clash = f"`{uses.name}` cannot be called `{name}`"
    if len(found := validation.report.errors) > errors:
        where = f"`{Path(found[-1].span.file.name).name}` a mistake on line {found[-1].span.line}"
        raise RenameRefused(f"{clash}, since that would give {where}: {found[-1].message}")
    first = uses.spans[0]
    after = replace(document, files=RepairedFiles(files.buffers, files.parsed)).beside(_path_of(first))
    after = replace(after, folders=[*document.folders, document.path.parent], project=document.project)
    if names_at(after, first.start) and len(_uses(after, first.start).spans) != len(uses.spans):
        raise RenameRefused(f"{clash}, since that already means something else in a rule that uses it.")


def _reworded(files: Files, edits: Edits) -> Iterator[tuple[str, str]]:
    edited = _edited(files, edits)
    for path in edits:
        if (old := files.glance(path)) and (new := edited.glance(path)):
            for before, after in zip(descendants(old), descendants(new), strict=False):
                if isinstance(before, Scalar) and isinstance(after, Scalar) and before.text != after.text:
                    yield before.text.rstrip(), after.text.rstrip()
                    # An expression may hold texts in quotes.
                    yield from zip(before.text.split('"')[1::2], after.text.split('"')[1::2], strict=False)


def _edited(files: Files, edits: Edits) -> Files:
    texts: dict[Path, Content] = {
        path: apply_fix(Fix("", tuple(own)), own[0].span.file.text) for path, own in edits.items()
    }
    return Files({**files.buffers, **texts}, files.parsed)


def _by_file(edits: list[Edit]) -> Edits:
    found: Edits = {}
    for edit in sorted(dict.fromkeys(edits), key=lambda each: each.span.start):
        found.setdefault(_path_of(edit.span), []).append(edit)
    return found


def _path_of(span: Span) -> Path:
    return real(Path(span.file.name))
