"""The house rules that a book brings in `templates/`, to be copied and filled in."""

from pathlib import Path

from interpreter.rulebook.bundled import MAIN_FILE
from interpreter.rulebook.files import Files

SHELF = "templates"


def templates_of(book_folder: Path, files: Files) -> dict[str, Path]:
    """By name. What lies in folders below them is for them to include."""
    inside = files.inside(book_folder / SHELF) if files.is_folder(book_folder / SHELF) else []
    found = (each for each in inside if each.suffix == ".yaml" and files.is_file(each))
    return {each.stem: each for each in found if not files.leaves_book(each)}


def book_of_template(path: Path, files: Files) -> Path | None:
    """The main file of the book that brings this template. None for any other file."""
    main = path.parent.parent / MAIN_FILE
    return main if path.parent.name == SHELF and files.is_file(main) else None
