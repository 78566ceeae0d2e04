"""Turns what `odds` is asked into scenarios: an expression, a file or a book, once for each `--vary`."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from interpreter.analysis.exact.estimate_command import NO_FILE
from interpreter.analysis.exact.varied import Values, Varied, bad_vary, cells
from interpreter.game import Book, empty_book
from interpreter.rulebook.bundled import HOUSE_RULE_FILE, MAIN_FILE, bundled_names
from interpreter.rulebook.files import Files
from interpreter.rulebook.locations import SUFFIXES, yaml_files
from interpreter.rulebook.packs.archive import PACK_SUFFIX
from interpreter.scenarios import Act, Library, Overrides, Recipe, Scenario, Step, is_scenario_file
from interpreter.scenarios.always import Standing
from interpreter.scenarios.own_values import has_own_value
from interpreter.scenarios.replaced_content import ReplacedContent, SetAside
from interpreter.scenarios.selection import Selection
from interpreter.source.decoding import normalised
from interpreter.source.diagnostics import InputError, Report, closest, suggest
from interpreter.source.nodes import Scalar, loose_scalar
from interpreter.syntax.parser import check_name

RESULT = "result"
_DICE = r"[0-9]*[dDwWkK]?[0-9]+"


class Question(NamedTuple):
    """A scenario to work out, and its cell in the table of `--vary`."""

    scenario: Scenario
    values: Values = ()


def _laid_over(library: Library, values: Values, settings: set[str]) -> Library:
    """Each of `values` changes the setting of its name, if it is among `settings`, or else a `let`."""
    own = library.overrides
    changed = tuple(f"{name}={value}" for name, value in values if name in settings)
    named = tuple(pair for pair in values if pair[0] not in settings)
    return library.with_overrides(replace(own, settings=own.settings + changed, values=own.values + named))


def expression_scenario(text: str, book: Book | None = None, overrides: Overrides | None = None) -> Scenario:
    """A scenario whose one measure, `result`, is the expression.

    The `values` of `overrides` are names in it. The rest only records how `book` was loaded.
    """
    written, report = loose_scalar(normalised(text), "expression"), Report()
    book, overrides = book or empty_book(written.span), overrides or Overrides()
    script = book.script()
    steps = [script.name(name, loose_scalar(value, "--vary"), report) for name, value in overrides.values]
    steps.append(script.name(RESULT, written, report))
    report.raise_errors()
    measures = {RESULT: script.expression(Scalar(written.span, RESULT), report)}
    start = Step(0, written.span, script, tuple(Act("given", each) for each in steps))
    recipe = Recipe(NO_FILE, written.text, overrides)
    return Scenario(
        written.text, "", written.span, recipe, book, None, script, (start,), Standing(), measures, (), {}
    )


def expression_questions(
    text: str, book: str | None, library: Library, varied: Sequence[Varied] = ()
) -> Iterator[Question]:
    """The expression in the terms of `book`, once for each combination of the varied values."""
    report = Report()
    rules = library.open(book) if book else None
    settings = set(rules.rules.settings) if rules else set()
    words = re.findall(r"\w+", normalised(text) + " " + " ".join(v for each in varied for v in each.values))
    for name, _ in varied:
        if name.text not in settings and check_name(name, report) and name.text not in words:
            remedy = suggest(name.text, [*words, *settings], f"Use it, as in `({name.text})d6`.")
            report.error("bad-option", f"The expression does not use `{name.text}`.", name.span, remedy)
    report.raise_errors()

    def load(values: Values) -> Scenario:
        own = _laid_over(library, values, settings)
        return expression_scenario(
            text, own.open(book) if book else None, replace(own.overrides, rulebook=book)
        )

    for values in cells(varied, rules, load):
        yield Question(load(values), values)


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
    varied: Sequence[Varied] = (),
    set_aside: list[SetAside] | None = None,
) -> Iterator[Question]:
    """The scenarios of a file, a folder or a book's `odds` folder, that have every varied name.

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
        files = _with_set_values(library.own_files(book, "odds"), library, book.rules.settings)
        is_rule = any(map(library.files.is_file, (Path(target), Path(target) / HOUSE_RULE_FILE)))
        if book.sources and book.sources.house_rules and is_rule:
            library = library.with_overrides(replace(library.overrides, rulebook=target))
        replaced = ReplacedContent(library, book)
    scenarios = _picked(target, files, replaced or library, only, [] if set_aside is None else set_aside)
    for name, _ in varied:
        known = [each for scenario in scenarios for each in (*scenario.values, *scenario.book.rules.settings)]
        if name.text not in known:
            remedy = suggest(name.text, known, f"Name it in the scenario, as in `let: {{{name.text}: 3}}`.")
            if "." in name.text:
                remedy = "Change it in a house rule, and see what that does with `rulebrew compare`."
            raise bad_vary(f"`{name.text}` is no setting, and no name under `let`.", name, remedy)
        scenarios = [each for each in scenarios if name.text in (*each.values, *each.book.rules.settings)]
    for scenario in scenarios:
        load = partial(_again, scenario, library)
        for values in cells(varied, scenario.book, load):
            yield Question(load(values) if values else scenario, values)


def _with_set_values(files: list[Path], library: Library, settings: Container[str]) -> list[Path]:
    """Where `--set` names a value of some files' scenarios, the other files are left out."""
    for name in (each.partition("=")[0].strip() for each in library.overrides.settings):
        tops = {} if name in settings else {each: library.files.glance(each) for each in files}
        files = [each for each, top in tops.items() if top and has_own_value(top, name)] or files
    return files


def loose_scenario_files(folder: Path) -> list[Path]:
    """Those that lie directly in a folder that is neither a book nor a house rule."""
    if any(Files().is_file(folder / name) for name in (MAIN_FILE, HOUSE_RULE_FILE)):
        return []
    return [
        folder / name for name in yaml_files(folder) if name[0] != "." and is_scenario_file(folder / name)
    ]


def _again(scenario: Scenario, library: Library, values: Values) -> Scenario:
    report, settings = Report(), set(scenario.book.rules.settings) - set(scenario.values)
    found = _laid_over(library, values, settings).scenarios(
        scenario.path, report, lambda title: title == scenario.title
    )
    report.raise_errors()
    return found[0]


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
