"""How a written scenario names the rules that it was played by."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from interpreter.game import Book
from interpreter.rulebook.bundled import HOUSE_RULE_FILE, MAIN_FILE
from interpreter.rulebook.files import Files
from interpreter.rulebook.locations import joined, real
from interpreter.rulebook.outline import node_at
from interpreter.runtime.behaviour import CURRENT
from interpreter.scenarios.model import Scenario
from interpreter.source.nodes import Node
from interpreter.source.trees import Plain, plain


class References(NamedTuple):
    """A path is a place on this disk. Text is a bundled book, or a house rule of the book's own."""

    rulebook: str | Path
    house_rules: tuple[str | Path, ...] = ()

    @classmethod
    def of(cls, rulebook: str, house_rules: Iterable[str] = (), folder: Path = Path()) -> "References":
        """From names as a command line gives them, or as a file in `folder` does."""
        return cls(_located(rulebook, folder), tuple(_located(each, folder) for each in house_rules))

    @classmethod
    def of_scenario(cls, top: Node, scenario: Scenario, added: Iterable[str]) -> "References":
        """`top` is the scenario's file, and `added` are house rules from the command line."""
        own = node_at(top, "scenarios", scenario.title)
        named = top.texts_of("with") + (own.texts_of("with") if own else [])
        found = cls.of(top.text_of("rulebook"), named, scenario.path.parent)
        return found._replace(house_rules=found.house_rules + cls.of("", added).house_rules)

    def written(self, book: Book, folder: Path) -> dict[str, Plain]:
        """The `rulebook`, `with`, `settings` and `behaviour` of a file in `folder`."""
        settings = book.sources.settings if book.sources else ()
        behaviour = book.behaviour
        keys: dict[str, Plain] = {
            "rulebook": _spelt(self.rulebook, folder),
            "with": [_spelt(each, folder) for each in dict.fromkeys(self.house_rules)],
            "settings": {name.text: plain(value) for name, value in settings},
            "behaviour": None if behaviour == CURRENT else behaviour.mark,
        }
        return {key: value for key, value in keys.items() if value}


def _located(name: str, folder: Path) -> str | Path:
    path = joined(folder, name)
    found = any(map(Files().is_file, (path, path / MAIN_FILE, path / HOUSE_RULE_FILE)))
    return real(path) if found or name.startswith(".") else name


def _spelt(reference: str | Path, folder: Path) -> str:
    if isinstance(reference, str):
        return reference
    try:
        return Path(os.path.relpath(reference, real(folder))).as_posix()
    except ValueError:
        # Windows has no relative path to another drive.
        return reference.as_posix()
