"""What `--book`, `--with` and `--set` mean for an expression that `roll`, `odds` or `simulate` is given."""

import re
from dataclasses import replace

import click

from interpreter.game import Book
from interpreter.scenarios import Library, Overrides
from interpreter.source.decoding import normalised
from interpreter.source.plain_text import clean


def expression_terms(expression: str, overrides: Overrides) -> tuple[Book | None, Overrides]:
    """Its book, if any. A `--set` of a name in it that is no setting becomes one of its `values`."""
    pairs = {each: _name_and_value(each) for each in overrides.settings}
    words = re.findall(r"\w+", " ".join([normalised(expression), *(value for _, value in pairs.values())]))
    own = {each: (name, value) for each, (name, value) in pairs.items() if value and name in words}
    if own and overrides.rulebook:
        settings = Library(replace(overrides, settings=())).open(overrides.rulebook).rules.settings
        own = {each: pair for each, pair in own.items() if pair[0] not in settings}
    rest = tuple(each for each in overrides.settings if each not in own)
    overrides = replace(overrides, settings=rest, values=tuple(dict(own.values()).items()))
    if overrides.rulebook:
        return Library(overrides).open(overrides.rulebook), overrides
    if overrides.house_rules:
        raise click.UsageError("With an expression, --with needs --book.")
    if rest:
        name, value = pairs[rest[0]]
        problem = f"the expression does not use `{name}`" if name and value else "this is not NAME=VALUE"
        raise click.UsageError(clean(f"--set {rest[0]}: {problem}. For a setting of a book, add --book."))
    return None, overrides


def _name_and_value(written: str) -> tuple[str, str]:
    name, _, value = normalised(written).partition("=")
    return name.strip(), value.strip()
