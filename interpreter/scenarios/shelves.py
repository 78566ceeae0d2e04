"""Where the scenarios and odds questions lie that were written for one game or house rule."""

from dataclasses import dataclass
from pathlib import Path

from interpreter.rulebook.bundled import HOUSE_RULE_FILE, MAIN_FILE
from interpreter.rulebook.files import Files
from interpreter.rulebook.locations import find_book, real
from interpreter.scenarios.library import scenario_files
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import Scalar


@dataclass(frozen=True)
class Shelves:
    """`project` is the real path of the main file. Where others share its folder, a file must name it."""

    project: Path
    files: Files

    @property
    def home(self) -> Path:
        """Whatever lies in a book's `house-rules` is taken for a house rule, so scenarios cannot."""
        folder = self.project.parent
        in_book = folder.name == "house-rules" and self.files.is_file(folder.parent / MAIN_FILE)
        return folder.parent if in_book else folder

    @property
    def has_folder(self) -> bool:
        """Whether the folder is this project's alone."""
        beside_book = self.files.is_file(self.project.with_name(MAIN_FILE))
        return self.project.name == MAIN_FILE or (self.project.name == HOUSE_RULE_FILE and not beside_book)

    def scenarios(self) -> list[Path]:
        single = self.home / "scenarios.yaml"
        beside = [single] * self.files.is_file(single) + scenario_files(self.home, files=self.files)
        return list(filter(self._belongs, beside))

    def odds(self) -> list[Path]:
        return list(filter(self._belongs, scenario_files(self.home, "odds", self.files)))

    def _belongs(self, path: Path) -> bool:
        return self.has_folder or self.is_named_by(path)

    def is_named_by(self, path: Path) -> bool:
        top = self.files.glance(path)
        named = top and top.get("rulebook")
        found = find_book(named, Report(), path, self.files) if isinstance(named, Scalar) else None
        return found is not None and real(found) == self.project
