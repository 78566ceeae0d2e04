"""What `validate` and `run` are pointed at: books, house rules, scenario files and folders of them."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from interpreter.game import Book
from interpreter.rulebook.bundled import MAIN_FILE
from interpreter.rulebook.loader import is_house_rule
from interpreter.rulebook.locations import SUFFIXES, find_book, real
from interpreter.scenarios import is_scenario_file, scenario_files
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import loose_scalar
from interpreter.source.reader import read_yaml


@dataclass
class Targets:
    """`books` are names or paths of books and house rules."""

    books: list[str] = field(default_factory=list)
    scenario_files: list[Path] = field(default_factory=list)


def sort_targets(written: Sequence[str]) -> Targets:
    targets = Targets()
    for each in dict.fromkeys(written):
        inside = _loose_files(Path(each))
        for target in map(str, inside) if inside else [each]:
            if is_scenario_file(target):
                targets.scenario_files.append(Path(target))
            else:
                targets.books.append(_book_of(target))
    return targets


def _loose_files(folder: Path) -> list[Path]:
    """The scenarios of a folder that is no book, or the house rules of a book's folder for them."""
    if not os.path.isdir(folder) or os.path.isfile(folder / MAIN_FILE):
        return []
    if real(folder).name in ("scenarios", "odds", "house-rules"):
        return scenario_files(folder, ".")
    books = sorted(each.parent for each in folder.glob(f"*/{MAIN_FILE}"))
    return books + [
        each for each in sorted(folder.iterdir()) if each.suffix in SUFFIXES and is_scenario_file(each)
    ]


def _book_of(target: str) -> str:
    """A file that a book includes, or its translation, stands for that book."""
    path = Path(target)
    if not os.path.isfile(path) or path.name == MAIN_FILE:
        return target
    for folder in real(path).parents:
        if os.path.isfile(folder / MAIN_FILE):
            main, inside = read_yaml(folder / MAIN_FILE, Report()), real(path).relative_to(folder)
            node = read_yaml(path, Report())
            stands_alone = node and (node.get("format") or is_house_rule(node))
            if main and (
                inside.parts[0] == "lang" or (inside.parts[0] != "house-rules" and not stands_alone)
            ):
                return str(folder)
            break
    return target


def names_house_rule(target: str, book: Book) -> bool:
    """Whether the target from which `book` was loaded is a house rule over it."""
    assert book.sources and book.sources.folder
    main = book.sources.main_file
    path = find_book(loose_scalar(target, "command line"), Report())
    return path is not None and real(path) != real(main)


def folders_of(folder: Path) -> list[Path]:
    """Those in which a new file would belong to the book."""
    return [
        folder,
        *(each for name in ("scenarios", "odds", "house-rules", "lang") if (each := folder / name).is_dir()),
    ]
