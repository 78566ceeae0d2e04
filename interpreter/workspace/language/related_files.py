"""Finds the files that may use a book's names: its own, and the user's house rules and scenarios for it."""

from collections.abc import Iterator
from pathlib import Path

from interpreter.rulebook.files import Files
from interpreter.source.decoding import normalised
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
    return [each for each in found if each.role not in (None, "rulebook") and book_file(each) == book]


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
