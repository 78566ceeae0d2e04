"""One file as an editor has it, with the project that it belongs to."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Literal

from interpreter.checker import index_book
from interpreter.checker.symbols.index import SymbolIndex
from interpreter.narration.translations.files import FOLDER as TRANSLATIONS
from interpreter.rulebook.bundled import HOUSE_RULE_FILE, MAIN_FILE
from interpreter.rulebook.files import SUFFIXES, Files, real
from interpreter.rulebook.garbage import collector_paused
from interpreter.rulebook.house_rules import VERBS
from interpreter.rulebook.locations import find_book
from interpreter.rulebook.sources import Sources
from interpreter.source.decoding import display_name, normalised
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import Node, Scalar
from interpreter.source.spans import SourceFile
from interpreter.workspace.language.repairs import RepairedFiles
from interpreter.workspace.workspace import Workspace

# Each is also the name of its schema.
Role = Literal["rulebook", "house-rule", "scenario", "translation"]


@dataclass(frozen=True)
class Document:
    """Made anew for each question, since it does not see later edits."""

    workspace: Workspace
    files: RepairedFiles
    path: Path
    # Where the user keeps other files, which may be house rules or scenarios for the same book.
    folders: Sequence[Path] = ()
    # The book or house rule that is open, through which the files of its rules are then seen.
    project: Path | None = None

    @classmethod
    def open(
        cls, workspace: Workspace, path: Path, folders: Sequence[Path] = (), project: Path | None = None
    ) -> "Document":
        files = workspace.files()
        return cls(workspace, RepairedFiles(files.buffers, files.parsed), real(path), folders, project)

    def beside(self, path: Path) -> "Document":
        """Another file, as it stands at the same moment."""
        return replace(self, path=self.files.real(path), project=None)

    def with_tree(self, tree: Node) -> "Document":
        return replace(self, files=replace(self.files, trees={self.path: tree}))

    @cached_property
    def file(self) -> SourceFile:
        return SourceFile(display_name(self.path), normalised(self.files.text(self.path)), is_yaml=True)

    @cached_property
    def tree(self) -> Node | None:
        return self.files.glance(self.path)

    @cached_property
    def role(self) -> Role | None:
        """None for a file that is none of ours. Goes by the margin, which survives most mistakes."""
        path, keys = self.path, margin_keys(self.file.text)
        home = self._home.parent if self._home else None
        shelves = path.relative_to(home).parts[:-1] if home else ()
        if path.suffix not in SUFFIXES or any(each.startswith(".") for each in shelves):
            return None
        if shelves[:1] == (TRANSLATIONS,):
            return "translation"
        if path.name == MAIN_FILE:
            return "house-rule" if "extends" in keys else "rulebook"
        if path.name == HOUSE_RULE_FILE or shelves[:1] == ("house-rules",):
            return "house-rule"
        if "extends" in keys and keys & {"format", "name", *VERBS} or keys == {"extends"}:
            return "house-rule"
        if shelves[:1] in (("scenarios",), ("odds",)) or "rulebook" in keys or (home and "scenarios" in keys):
            return "scenario"
        return "rulebook" if home or {"format", "name"} <= keys else None

    @cached_property
    def main_file(self) -> Path:
        """The file that `validate` is given for this one: its book's, unless it stands by itself."""
        if self.role == "translation" or (self.role == "rulebook" and not self._is_main):
            return self._home or self.path
        return self.path

    @cached_property
    def base_file(self) -> Path | None:
        """What a house rule extends, or a scenario file plays."""
        named = self.tree and self.tree.get("rulebook" if self.role == "scenario" else "extends")
        found = find_book(named, Report(), self.path, self.files) if isinstance(named, Scalar) else None
        return found and self.files.real(found)

    @cached_property
    def sources(self) -> Sources | None:
        """The merged rules that this file is part of, or is about."""
        return self._load(self._target) if self._target else None

    @cached_property
    def indexes(self) -> list[SymbolIndex]:
        """Those that hold the names in this file. Without any, that of its book."""
        if self.role == "scenario" and (own := self.workspace.scenario_symbols(self.path, self.files)):
            return own
        if self.files.trees and self.role != "scenario" and self.sources:
            # Not through the workspace, where it would take the place of the real text's index.
            with collector_paused():
                return [index_book(self.sources.root, self.sources.house_rules)]
        for target in filter(None, (self._target, self.base_file)):
            if index := self.workspace.symbols(target, self.files):
                return [index]
        return [SymbolIndex()]

    def _load(self, target: Path) -> Sources | None:
        return self.workspace.sources(target, self.files)

    @cached_property
    def _target(self) -> Path | None:
        if self.role == "scenario":
            return self.base_file
        opened = self._load(self.project) if self.project else None
        if opened and any(each.name == self.file.name for each in opened.files):
            return self.project
        return self.main_file

    @property
    def _is_main(self) -> bool:
        return self.path.name == MAIN_FILE or {"format", "name"} <= margin_keys(self.file.text)

    @cached_property
    def _home(self) -> Path | None:
        """The main file of the book in whose folder this lies."""
        for folder in self.path.parents:
            if self.files.is_file(folder / MAIN_FILE):
                return folder / MAIN_FILE
        nearby = (each for folder in self.path.parents[:2] for each in self.files.inside(folder))
        return next((each for each in nearby if _includes(each, self.path, self.files)), None)


def margin_keys(text: str) -> set[str]:
    return set(re.findall(r"""^["']?(\w+)["']? *:""", text, re.MULTILINE))


def _includes(main: Path, path: Path, files: Files) -> bool:
    """For a book whose main file has a name of its own."""
    text = files.text(main) if main != path and files.is_file(main) else ""
    return path.name in text and {"format", "include"} <= margin_keys(normalised(text))
