"""Turns what `odds` is asked into scenarios: an expression, a file or a book."""

import re
from collections.abc import Container
from dataclasses import replace
from functools import partial
from pathlib import Path

from interpreter.analysis.exact.estimate_command import NO_FILE
from interpreter.game import Book, empty_book
from interpreter.rulebook.bundled import HOUSE_RULE_FILE, MAIN_FILE, bundled_names
from interpreter.rulebook.files import Files
from interpreter.rulebook.locations import SUFFIXES, find_book, real, yaml_files
from interpreter.rulebook.packs.archive import PACK_SUFFIX
from interpreter.scenarios import Act, Library, Overrides, Recipe, Scenario, Step, is_scenario_file
from interpreter.scenarios.always import Standing
from interpreter.scenarios.own_values import given_value, has_own_value, names_under_let
from interpreter.scenarios.replaced_content import ReplacedContent, SetAside
from interpreter.scenarios.selection import Selection
from interpreter.scenarios.shelves import Shelves
from interpreter.source.decoding import normalised
from interpreter.source.diagnostics import InputError, Report, closest
from interpreter.source.nodes import Scalar, loose_scalar

RESULT = "result"
_DICE = r"[0-9]*[dDwWkK]?[0-9]+"


def expression_scenario(text: str, book: Book | None = None, overrides: Overrides | None = None) -> Scenario:
    """A scenario whose one measure, `result`, is the expression.

    The `values` of `overrides` are names in it. The rest only records how `book` was loaded.
    """
    written, report = loose_scalar(normalised(text), "expression"), Report()
    book, overrides = book or empty_book(written.span), overrides or Overrides()
    script = book.script()
    steps = [script.name(name, given_value(name, value), report) for name, value in overrides.values]
    steps.append(script.name(RESULT, written, report))
    report.raise_errors()
    measures = {RESULT: script.expression(Scalar(written.span, RESULT), report)}
    start = Step(0, written.span, script, tuple(Act("given", each) for each in steps))
    recipe = Recipe(NO_FILE, written.text, overrides)
    return Scenario(
        written.text, "", written.span, recipe, book, None, script, (start,), Standing(), measures, (), {}
    )


def names_questions(text: str, book: str | None) -> bool:
    """Whether the text names a file or a book, and is no expression."""
    return text.endswith((*SUFFIXES, PACK_SUFFIX)) or (book is None and _names_a_book(text))


def _names_a_book(text: str) -> bool:
    """A near miss counts too, since it is no use as an expression."""
    near_miss = re.fullmatch(r"[^\W\d][\w-]*", text) and closest(text, bundled_names())
    return bool(near_miss) or (bool(text) and Files().exists(Path(text)) and not re.fullmatch(_DICE, text))


def scenario_questions(
    target: str,
    library: Library,
    only: str = "",
    set_aside: list[SetAside] | None = None,
) -> list[Scenario]:
    """The scenarios of a file, a folder or a book's `odds` folder.

    Those of the book that use what a house rule replaces go into `set_aside`.
    """
    files, replaced = [Path(target)], None
    if loose := loose_scenario_files(Path(target)):
        files = _with_set_values(loose, library, {})
    elif not is_scenario_file(target, library.files):
        try:
            book = library.open(target)
        except InputError:
            # A `--set` may be meant for the scenarios. If it is wrong, loading them says so.
            book = library.with_overrides(replace(library.overrides, settings=())).open(target)
        files = _with_set_values(odds_files(target, book, library), library, book.rules.settings)
        is_rule = any(map(library.files.is_file, (Path(target), Path(target) / HOUSE_RULE_FILE)))
        if book.sources and book.sources.house_rules and is_rule:
            library = library.with_overrides(replace(library.overrides, rulebook=target))
        replaced = ReplacedContent(library, book)
    return _picked(target, files, replaced or library, only, [] if set_aside is None else set_aside)


def odds_files(target: str, book: Book, library: Library) -> list[Path]:
    """Those of the book, after any that were written for the house rule that `target` names."""
    of_book = library.own_files(book, "odds")
    main = find_book(loose_scalar(target, "command line"), Report(), files=library.files)
    if not (main and book.sources) or real(main) == real(book.sources.main_file):
        return of_book
    return [*(each for each in Shelves(real(main), library.files).odds() if each not in of_book), *of_book]


def _with_set_values(files: list[Path], library: Library, settings: Container[str]) -> list[Path]:
    """Where `--set` names a value of some files' scenarios, the other files are left out."""
    for name in (each.partition("=")[0].strip() for each in library.overrides.settings):
        tops = {} if name in settings else {each: library.files.glance(each) for each in files}
        having = [each for each, top in tops.items() if top and has_own_value(top, name)]
        # A file with nearly that name is the one to say what was meant.
        near = [each for each, top in tops.items() if top and closest(name, names_under_let(top))]
        files = having or near or files
    return files


def loose_scenario_files(folder: Path) -> list[Path]:
    """Those that lie directly in a folder that is neither a book nor a house rule."""
    if any(Files().is_file(folder / name) for name in (MAIN_FILE, HOUSE_RULE_FILE)):
        return []
    return [
        folder / name for name in yaml_files(folder) if name[0] != "." and is_scenario_file(folder / name)
    ]


def _picked(
    target: str, files: list[Path], source: Library | ReplacedContent, only: str, set_aside: list[SetAside]
) -> list[Scenario]:
    report, selection = Report(), Selection(only)
    load = source.scenarios if isinstance(source, Library) else partial(source.scenarios, set_aside=set_aside)
    found = [each for file in files for each in load(file, report, wanted=selection.in_file(file))]
    report.raise_errors()
    if found:
        return found
    if selection.titles and not set_aside:
        raise InputError([selection.none_picked()])
    place = loose_scalar(target, "command line").span
    remedy = (
        "Put a scenario with a `measure` in the book's `odds` folder, or give an expression and `--book`."
    )
    raise InputError.at("no-scenarios", "There is no question here to work out.", place, remedy)
