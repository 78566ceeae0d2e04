"""Finds the files that may use a book's names: its own, and the user's house rules and scenarios for it."""

from collections.abc import Iterator
from pathlib import Path

from interpreter.rulebook.files import Files
from interpreter.source.decoding import normalised
from interpreter.source.nodes import Mapping
from interpreter.workspace.language.documents import Document

# An editor may have been opened on a whole home folder.
_MOST_FOLDERS = 1000


def related_documents(document: Document, name: str = "") -> list[Document]:
    """The house rules, scenario files and translations of its book that have `name` in their text."""
    book = book_file(document)
    folders = [book.parent, document.path.parent, *document.folders]
    paths = dict.fromkeys(
        path for folder in dict.fromkeys(folders) for path in _below(folder, document.files)
    )
    found = (document.beside(path) for path in paths if name in normalised(document.files.text(path)))
    related = [each for each in found if each.role not in (None, "rulebook") and book_file(each) == book]
    return [_narrowed(each, name) if name else each for each in related]


def _narrowed(document: Document, name: str) -> Document:
    """Leaves out the scenarios without the name, since each would have to be checked."""
    tree = document.tree
    if document.role != "scenario" or not isinstance(tree, Mapping) or not tree.pairs_of("scenarios"):
        return document
    written, kept = tree.pairs_of("scenarios"), Mapping(tree.span)
    # An alias may bring the name in from elsewhere. One scenario is needed to read what they all share.
    for pair in [
        each for each in written if name in each[1].span.text or "*" in each[1].span.text
    ] or written[:1]:
        kept.put(*pair)
    return document.with_tree(Mapping(tree.span, tree.values | {"scenarios": kept}, tree.keys))


def book_file(document: Document) -> Path:
    """The main file of the book at the bottom of all house rules."""
    seen = set()
    while document.role in ("house-rule", "scenario") and document.base_file and document.path not in seen:
        seen.add(document.path)
        document = document.beside(document.base_file)
    return document.main_file


def _below(top: Path, files: Files) -> Iterator[Path]:
    """The nearest first. Hidden folders and links to folders are left out."""
    folders = [top]
    for folder in folders:
        for path in files.inside(folder):
            if path.name.startswith(".") or path.name == "node_modules":
                continue
            if not files.is_folder(path):
                yield from [files.real(path)] if files.is_file(path) and not files.leaves_book(path) else []
            elif len(folders) < _MOST_FOLDERS and not path.is_symlink():
                folders.append(path)
