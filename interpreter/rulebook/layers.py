"""A house rule as it lies among the others, and what it says about those that it extends.

`prefer` settles which of two rules gives way where they clash, and `leave_out` drops parts of one.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from interpreter.rulebook.dotted_paths import short_path
from interpreter.rulebook.includes import Included
from interpreter.source.diagnostics import Report, suggest
from interpreter.source.nodes import Mapping, Scalar

COMBINING_KEYS = ("prefer", "leave_out")


@dataclass(frozen=True)
class Layer:
    """A house rule file, and the files whose changes it knows of and may change again."""

    file: str
    node: Mapping
    builds_on: frozenset[str]
    included: Included = field(default_factory=Included)
    # For each house rule under `extends`, as it is written there: its file, and those that it extends.
    extended: dict[str, frozenset[str]] = field(default_factory=dict)

    @property
    def lineage(self) -> frozenset[str]:
        return frozenset([self.file]).union(*self.extended.values())

    def name_for(self, file: str) -> str | None:
        """The item of `extends` through which this rule has that one."""
        return next((name for name, files in self.extended.items() if file in files), None)


class _Omission(NamedTuple):
    written: Scalar
    keys: tuple[str, ...]
    files: frozenset[str]


class Combination:
    """What `prefer` and `leave_out` say, in all the layers of one book."""

    def __init__(self, layers: Sequence[Layer], report: Report) -> None:
        self.layers, self._report = layers, report
        self._wins: set[tuple[str, str]] = set()
        self._omissions: dict[tuple[str, ...], list[_Omission]] = {}
        self._used: set[_Omission] = set()
        # The paths that each file alters, for the message about a part that it does not have.
        self._altered: dict[str, dict[tuple[str, ...], None]] = {}
        for layer in layers:
            self._read_preference(layer)
            for omission in self._read_omissions(layer):
                self._omissions.setdefault(omission.keys, []).append(omission)

    def wins(self, file: str, over: str) -> bool:
        return (file, over) in self._wins

    def leaves_out(self, file: str, path: str | Sequence[str]) -> bool:
        if not self._omissions:
            return False
        keys = _comparable(path)
        self._altered.setdefault(file, {})[keys] = None
        near = (each for end in range(len(keys)) for each in self._omissions.get(keys[: end + 1], ()))
        found = [each for each in near if file in each.files]
        self._used.update(found)
        return bool(found)

    def report_idle_omissions(self) -> None:
        for omission in (each for same in self._omissions.values() for each in same):
            if omission not in self._used:
                self._report_idle(omission)

    def _report_idle(self, omission: _Omission) -> None:
        written, keys, files = omission
        known = [path for file in sorted(files) for path in self._altered.get(file, ())]
        wholes = [".".join(path) for path in known if keys[: len(path)] == path]
        remedy = (
            f"It alters `{max(wholes, key=len)}` as a whole. Leave that out, or set this part under `change`."
            if wholes
            else suggest(written.text, map(".".join, known))
        )
        message = f"`{written.text}` cannot be left out: no house rule that is meant here alters it."
        self._report.error("missing-target", message, written.span, remedy)

    def _read_preference(self, layer: Layer) -> None:
        """Each rule named wins over those named after it, and over those that are not named."""
        weaker = set(layer.lineage - {layer.file})
        for name in layer.node.scalars_of("prefer"):
            stronger = self._files_of(layer, name) & weaker
            weaker -= stronger
            pairs = [(one, other) for one in stronger for other in weaker]
            # Where an inner rule has settled a pair, it stays so: both could not give way.
            self._wins.update(pair for pair in pairs if pair[::-1] not in self._wins)

    def _read_omissions(self, layer: Layer) -> Iterator[_Omission]:
        lists = [(self._files_of(layer, name), paths) for name, paths in layer.node.pairs_of("leave_out")]
        if (section := layer.node.get("leave_out")) and not isinstance(section, Mapping):
            lists = [(layer.lineage - {layer.file}, section)]
        for files, paths in lists:
            for path in paths.listed() if files or paths is section else ():
                if isinstance(path, Scalar):
                    yield _Omission(path, _comparable(path.text), files)

    def _files_of(self, layer: Layer, name: Scalar) -> frozenset[str]:
        if name.text not in layer.extended:
            message = f"`{name.text}` is not one of the house rules under `extends`."
            remedy = suggest(name.text, layer.extended, "" if layer.extended else "Name it there first.")
            self._report.error("unknown-name", message, name.span, remedy)
        return layer.extended.get(name.text, frozenset())


def _comparable(path: str | Sequence[str]) -> tuple[str, ...]:
    """A step may be named with or without the `do` that holds it."""
    return tuple(key for key in short_path(path) if key != "do")
