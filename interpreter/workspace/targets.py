"""What `validate` and `run` are pointed at: books, house rules, scenario files and folders of them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from interpreter.game import Book
from interpreter.rulebook.bundled import HOUSE_RULE_FILE, MAIN_FILE
from interpreter.rulebook.files import Files
from interpreter.rulebook.loader import is_house_rule, load_sources
from interpreter.rulebook.locations import find_book, real
from interpreter.scenarios import is_scenario_file, scenario_files
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import loose_scalar


@dataclass
class Targets:
    """`books` are names or paths of books and house rules."""

    books: list[str] = field(default_factory=list)
    scenario_files: list[Path] = field(default_factory=list)


def sort_targets(written: Sequence[str], files: Files) -> Targets:
    targets = Targets()
    for each in dict.fromkeys(written):
        inside = _loose_files(Path(each), files)
        for target in map(str, inside) if inside else [each]:
            # Reading a link that leaves its book gives the error, without a look at where it leads.
            if files.leaves_book(Path(target)) or is_scenario_file(target, files):
                targets.scenario_files.append(Path(target))
            else:
                targets.books.append(book_of(target, files))
    return targets


def _loose_files(folder: Path, files: Files) -> list[Path]:
    """The scenarios of a folder that is no book, or the house rules of a book's folder for them."""
    if not files.is_folder(folder) or files.is_file(folder / MAIN_FILE) or files.leaves_book(folder):
        return []
    if real(folder).name in ("scenarios", "odds", "house-rules", "templates"):
        return scenario_files(folder, ".", files)
    inside = files.inside(folder)
    books = [each for each in inside if files.is_file(each / MAIN_FILE)]
    # A house rule's folder may hold the book that it extends.
    if files.is_file(folder / HOUSE_RULE_FILE) and (books or files.pack_of(folder)):
        if load_sources(folder, Report(), files=files) is None:
            return []
        books = [each for each in books if files.real(each) not in files.book_folders]
    return books + [each for each in inside if is_scenario_file(each, files)]


def book_of(target: str, files: Files) -> str:
    """A file that a book includes, or its translation, stands for that book."""
    path = Path(target)
    if not files.is_file(path) or path.name == MAIN_FILE:
        return target
    pack = files.pack_of(path)
    for folder in real(path).parents:
        if pack and not folder.is_relative_to(pack):
            break
        if files.is_file(folder / MAIN_FILE):
            main, inside = files.glance(folder / MAIN_FILE), real(path).relative_to(folder)
            node = files.glance(path)
            stands_alone = node and (node.get("format") or is_house_rule(node))
            if main and (
                inside.parts[0] == "lang"
                or (inside.parts[0] not in ("house-rules", "templates") and not stands_alone)
            ):
                return str(folder)
            break
    return target


def names_house_rule(target: str, book: Book, files: Files) -> bool:
    """Whether the target from which `book` was loaded is a house rule over it."""
    assert book.sources and book.sources.folder
    main = book.sources.main_file
    path = find_book(loose_scalar(target, "command line"), Report(), files=files)
    return path is not None and real(path) != real(main)
