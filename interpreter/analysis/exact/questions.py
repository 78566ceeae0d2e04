"""Turns what `odds` is asked into scenarios: an expression, a file or a book, once for each `--vary`."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from math import prod
from pathlib import Path
from typing import NamedTuple

from interpreter.game import Book, empty_book
from interpreter.rulebook.bundled import HOUSE_RULE_FILE, MAIN_FILE, bundled_names
from interpreter.rulebook.locations import SUFFIXES, yaml_files
from interpreter.scenarios import Act, Library, Overrides, Recipe, Scenario, Step, is_scenario_file
from interpreter.scenarios.always import Standing
from interpreter.scenarios.selection import Selection
from interpreter.source.decoding import normalised
from interpreter.source.diagnostics import InputError, Report, closest, suggest
from interpreter.source.nodes import Scalar, loose_scalar
from interpreter.syntax.parser import check_name

RESULT = "result"
MOST_CELLS = 1_000
_DICE = r"[0-9]*[dDwWkK]?[0-9]+"
# For each varied name, one of its values as written.
Values = tuple[tuple[str, str], ...]


class Varied(NamedTuple):
    name: Scalar
    values: tuple[str, ...]


class Question(NamedTuple):
    scenario: Scenario
    values: Values = ()


def parse_varied(arguments: Sequence[str]) -> list[Varied]:
    """Each is NAME=1..6, NAME=a,b,c or a mix of the two."""
    found: dict[str, Varied] = {}
    for argument in arguments:
        whole = loose_scalar(normalised(argument), "--vary")
        name, _, listed = (part.strip() for part in whole.text.partition("="))
        items = list(_items(listed))
        if not name or not all(items):
            raise _bad_vary("This is not a name and its values.", whole, "Write `dice=1..6` or `dice=2,4,8`.")
        if name in found:
            raise _bad_vary(f"`{name}` is varied twice.", whole, "Give all its values at once, with commas.")
        values = dict.fromkeys(value for item in items for value in _spread(item, whole))
        found[name] = Varied(Scalar(whole.span, name), tuple(values))
        if prod(len(each.values) for each in found.values()) > MOST_CELLS:
            raise _too_many_cells(whole)
    return list(found.values())


def _items(listed: str) -> Iterator[str]:
    """Splits at the commas outside brackets."""
    depth = start = 0
    for at, character in enumerate(listed):
        depth += (character in "([") - (character in ")]")
        if character == "," and not depth:
            yield listed[start:at].strip()
            start = at + 1
    yield listed[start:].strip()


def _spread(item: str, whole: Scalar) -> Sequence[str]:
    found = re.fullmatch(r"(-?[0-9]{1,100}) *(?:\.\.\.?|…| to ) *(-?[0-9]{1,100})", item)
    if not found:
        # As an expression this is a subtraction, which is hardly what was meant.
        if re.fullmatch(r"[0-9]+[-–][0-9]+", item):
            remedy = f"For a range write `{re.sub('[-–]', '..', item)}`."
            raise _bad_vary(f"`{item}` could be a range or a subtraction.", whole, remedy)
        return [item]
    first, last = int(found[1]), int(found[2])
    if abs(last - first) >= MOST_CELLS:
        raise _too_many_cells(whole)
    step = 1 if first <= last else -1
    return [str(each) for each in range(first, last + step, step)]


def _too_many_cells(whole: Scalar) -> InputError:
    return _bad_vary(f"This table would have more than {MOST_CELLS:,} cells.", whole, "Give fewer values.")


def _bad_vary(message: str, whole: Scalar, remedy: str) -> InputError:
    return InputError.at("bad-option", message, whole.span, remedy)


def _varying(library: Library, varied: Sequence[Varied], settings: set[str]) -> Iterator[Values]:
    """Lays each combination over the library in turn, which keeps its books unless a setting varies."""
    own = library.overrides
    for values in product(*([(each.name.text, value) for value in each.values] for each in varied)):
        changed = tuple(f"{name}={value}" for name, value in values if name in settings)
        named = tuple(pair for pair in values if pair[0] not in settings)
        library.overrides = replace(own, settings=own.settings + changed, values=own.values + named)
        try:
            yield values
        finally:
            library.overrides = own


def expression_scenario(text: str, book: Book | None = None, values: Values = ()) -> Scenario:
    """A scenario whose one measure, `result`, is the expression. Each of `values` is a name in it."""
    written, report = loose_scalar(normalised(text), "expression"), Report()
    book = book or empty_book(written.span)
    script = book.script()
    steps = [script.name(name, loose_scalar(value, "--vary"), report) for name, value in values]
    steps.append(script.name(RESULT, written, report))
    report.raise_errors()
    measures = {RESULT: script.expression(Scalar(written.span, RESULT), report)}
    start = Step(0, written.span, script, tuple(Act("given", each) for each in steps))
    recipe = Recipe(Path(), written.text, Overrides())
    return Scenario(
        written.text, "", written.span, recipe, book, None, script, (start,), Standing(), measures, (), {}
    )


def expression_questions(
    text: str, book: str | None, library: Library, varied: Sequence[Varied] = ()
) -> Iterator[Question]:
    report = Report()
    rules = library.open(book) if book else None
    settings = set(rules.rules.settings) if rules else set()
    words = re.findall(r"\w+", normalised(text) + " " + " ".join(v for each in varied for v in each.values))
    for name, _ in varied:
        if name.text not in settings and check_name(name, report) and name.text not in words:
            remedy = suggest(name.text, [*words, *settings], f"Use it, as in `({name.text})d6`.")
            report.error("bad-option", f"The expression does not use `{name.text}`.", name.span, remedy)
    report.raise_errors()
    for values in _varying(library, varied, settings):
        rules = library.open(book) if book else None
        yield Question(expression_scenario(text, rules, library.overrides.values), values)


def names_questions(text: str, book: str | None) -> bool:
    """Whether the text names a file or a book, and is no expression."""
    return text.endswith(SUFFIXES) or (book is None and _names_a_book(text))


def _names_a_book(text: str) -> bool:
    """A near miss counts too, since it is no use as an expression."""
    near_miss = re.fullmatch(r"[^\W\d][\w-]*", text) and closest(text, bundled_names())
    return bool(near_miss) or (os.path.exists(text) and not re.fullmatch(_DICE, text))


def scenario_questions(
    target: str, library: Library, only: str = "", varied: Sequence[Varied] = ()
) -> Iterator[Question]:
    """The scenarios of a file, a folder or a book's `odds` folder, that have every varied name."""
    files = [Path(target)]
    if loose := loose_scenario_files(Path(target)):
        files = loose
    elif not is_scenario_file(target):
        book = library.open(target)
        files = library.own_files(book, "odds")
        is_rule = os.path.isfile(target) or os.path.isfile(Path(target) / HOUSE_RULE_FILE)
        if book.sources and book.sources.house_rules and is_rule:
            library = library.with_overrides(replace(library.overrides, rulebook=target))
    scenarios = _picked(target, files, library, only)
    for name, _ in varied:
        known = [each for scenario in scenarios for each in (*scenario.values, *scenario.book.rules.settings)]
        if name.text not in known:
            remedy = suggest(name.text, known, f"Name it in the scenario, as in `let: {{{name.text}: 3}}`.")
            raise _bad_vary(f"`{name.text}` is no setting, and no name under `let`.", name, remedy)
        scenarios = [each for each in scenarios if name.text in (*each.values, *each.book.rules.settings)]
    for scenario in scenarios:
        settings = set(scenario.book.rules.settings) - set(scenario.values)
        for values in _varying(library, varied, settings):
            yield Question(_again(scenario, library) if values else scenario, values)


def loose_scenario_files(folder: Path) -> list[Path]:
    """Those that lie directly in a folder that is neither a book nor a house rule."""
    if any(os.path.isfile(folder / name) for name in (MAIN_FILE, HOUSE_RULE_FILE)):
        return []
    return [
        folder / name for name in yaml_files(folder) if name[0] != "." and is_scenario_file(folder / name)
    ]


def _again(scenario: Scenario, library: Library) -> Scenario:
    report = Report()
    found = library.scenarios(scenario.path, report, lambda title: title == scenario.title)
    report.raise_errors()
    return found[0]


def _picked(target: str, files: list[Path], library: Library, only: str) -> list[Scenario]:
    report, selection = Report(), Selection(only)
    found = [each for file in files for each in library.scenarios(file, report, selection.in_file(file))]
    report.raise_errors()
    if found:
        return found
    if selection.titles:
        raise InputError([selection.none_picked()])
    place = loose_scalar(target, "command line").span
    remedy = (
        "Put a scenario with a `measure` in the book's `odds` folder, or give an expression and `--book`."
    )
    raise InputError.at("no-scenarios", "There is no question here to work out.", place, remedy)
