"""What the loader hands on."""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal, NamedTuple

from interpreter.runtime.behaviour import CURRENT, Behaviour
from interpreter.source.nodes import Mapping, Node, Scalar
from interpreter.source.spans import SourceFile, Span
from interpreter.source.trees import plain

Verb = Literal["change", "add", "insert", "remove"]
# A setting's name or a house rule's path, and its new value.
Setting = tuple[Scalar, Node]


def path_of(setting: Setting) -> tuple[str, ...]:
    keys = tuple(setting[0].text.split("."))
    return keys if len(keys) > 1 else ("settings", *keys)


class Change(NamedTuple):
    """`path` is written in full, as in ("catalogs", "events", "entries", "flood"). Appending is `insert`."""

    verb: Verb
    path: tuple[str, ...]
    span: Span
    # For an insertion: the path of the step or item that it stands next to.
    beside: tuple[str, ...] = ()
    # What was taken out or replaced.
    removed: Node | None = None


@dataclass(frozen=True)
class HouseRule:
    """`file` is its key in `Sources.texts`."""

    name: str
    text: str
    file: str
    changes: tuple[Change, ...]
    # Only if it has `prefer` or `leave_out`: the files behind each name under its `extends`.
    extended: dict[str, frozenset[str]] = field(default_factory=dict)
    builds_on: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Sources:
    root: Mapping
    # The base book's folder; None for rules that came from a bundle.
    folder: Path | None
    house_rules: tuple[HouseRule, ...]
    # By a name that holds nothing of this machine. The book's main file comes first.
    # `sheets.reading.content_of` gives a workbook's bytes back.
    texts: dict[str, str]
    settings: tuple[Setting, ...] = ()
    # Those that were read from a folder. While a file's content stays the same, so does its object.
    files: tuple[SourceFile, ...] = ()
    behaviour: Behaviour = CURRENT
    # Where the house rules lie, in their order. They may keep pictures there.
    house_rule_folders: tuple[Path, ...] = ()
    # The first of the house rules, if it is one that takes the book back to an earlier release.
    release: Path | None = None

    @property
    def identity(self) -> tuple[Hashable, ...]:
        """Which book this is, and under which house rules. It stays the same while their files are edited."""
        return self.folder, self.main_name, *(rule.file for rule in self.house_rules)

    @property
    def chosen_house_rules(self) -> tuple[HouseRule, ...]:
        """Without those that take the book back to an earlier release."""
        if self.release is None:
            return self.house_rules
        placed = zip(self.house_rules, self.house_rule_folders, strict=True)
        return tuple(rule for rule, folder in placed if folder != self.release.parent)

    @property
    def main_name(self) -> str:
        return next(iter(self.texts))

    @property
    def main_file(self) -> Path:
        assert self.folder is not None
        return self.folder / self.main_name

    def under(self, behaviour: Behaviour) -> "Sources":
        """These sources, as they were loaded, for a game with that behaviour."""
        return replace(self, root=behaviour.respelt(self.root), behaviour=behaviour)

    def bundle(self) -> dict[str, Any]:
        """Text, lists and dicts from which `load_bundle` makes the same rules without a disk."""
        return {
            "behaviour": self.behaviour.mark,
            "main": self.main_name,
            "house_rules": [rule.file for rule in self.house_rules],
            "settings": [[name.text, plain(value)] for name, value in self.settings],
            "files": dict(self.texts),
        } | self._relations()

    def _relations(self) -> dict[str, Any]:
        """Which house rule stands on which, where one of them settles clashes or leaves parts out."""
        if not any(rule.extended for rule in self.house_rules):
            return {}
        relations = {
            rule.file: {
                "builds_on": sorted(rule.builds_on),
                "extends": {name: sorted(files) for name, files in rule.extended.items()},
            }
            for rule in self.house_rules
        }
        return {"relations": relations}
