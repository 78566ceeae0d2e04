"""Finds the changes of two house rules that cannot both stand, and says how to settle them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from interpreter.rulebook.dotted_paths import PathError, short_path
from interpreter.rulebook.layers import Combination, Layer
from interpreter.rulebook.sources import Change
from interpreter.source.diagnostics import Diagnostic, Edit, Fix, Remedy
from interpreter.source.scalar_edits import as_scalar
from interpreter.source.spans import Span

_Path = tuple[str, ...]


class Claim(NamedTuple):
    layer: Layer
    change: Change


# The changes that have won over an earlier rule's, each once.
Foreseen = dict[tuple[str, str, _Path, _Path], Claim]


class Rivals:
    """The changes of other house rules, kept by path, since a sheet may make thousands."""

    def __init__(self, claims: Iterable[Claim]) -> None:
        self._replacing: dict[_Path, list[Claim]] = {}
        self._inside: dict[_Path, list[Claim]] = {}
        self._beside: dict[_Path, list[Claim]] = {}
        for claim in claims:
            change = claim.change
            if change.verb != "insert":
                self._replacing.setdefault(change.path, []).append(claim)
            for index, path in ((self._inside, change.path), (self._beside, change.beside)):
                for start in _starts(path):
                    index.setdefault(start, []).append(claim)

    def clashing(self, change: Change) -> list[Claim]:
        """An insertion replaces nothing, so only the loss of its list or its neighbour disturbs it."""
        found = [claim for start in _starts(change.path) for claim in self._replacing.get(start, ())]
        if change.verb != "insert":
            found += self._inside.get(change.path, ())
        if change.verb == "remove":
            found += self._beside.get(change.path, ())
        neighbours = (claim for start in _starts(change.beside) for claim in self._replacing.get(start, ()))
        return found + [claim for claim in neighbours if claim.change.verb == "remove"]


@dataclass
class Referee:
    """Decides which changes one house rule may make."""

    layer: Layer
    combination: Combination
    rivals: Rivals
    foreseen: Foreseen
    # What another rule adds is one clash, however many of its fields a row gives anew.
    _reported_additions: set[_Path] = field(default_factory=set)

    def leaves_out(self, path: str | Sequence[str]) -> bool:
        return self.combination.leaves_out(self.layer.file, path)

    def admit(self, change: Change) -> None:
        """Raises `PathError` if the change is not to be made: with a message, unless that is settled."""
        file, wins, clashing = self.layer.file, self.combination.wins, self.rivals.clashing(change)
        if self.leaves_out(change.path) or any(wins(each.layer.file, file) for each in clashing):
            raise PathError(None, ())
        claim = Claim(self.layer, change)
        for rival in clashing:
            if not wins(file, rival.layer.file):
                if rival.change.verb == "add":
                    if rival.change.path in self._reported_additions:
                        raise PathError(None, ())
                    self._reported_additions.add(rival.change.path)
                raise PathError(_clash_message(rival, claim, self.combination.layers), ())
        if clashing:
            self.foreseen[file, change.verb, change.path, change.beside] = claim
            raise PathError(None, ())


def _starts(path: _Path) -> list[_Path]:
    return [path[: end + 1] for end in range(len(path))]


def _clash_message(earlier: Claim, later: Claim, layers: Sequence[Layer]) -> Diagnostic:
    inner = max(earlier.change.path, later.change.path, key=len)
    shared = ".".join(short_path(earlier.change.path if earlier.change.verb == "add" else inner))
    for joiner in layers:
        names = [joiner.name_for(each.layer.file) or "" for each in (earlier, later)]
        if all(names) and names[0] != names[1]:
            message = f"`{names[0]}` and `{names[1]}` both alter `{shared}`."
            lines = " or ".join(f"`prefer: {_preference(joiner, name)}`" for name in names)
            fixes = [fix for name in names if (fix := _preferring(joiner, name))]
            remedy = Remedy(f"Say which one wins, with the line {lines}.", *fixes)
            notes = (("One does so here.", earlier.change.span), ("The other here.", later.change.span))
            place = joiner.node.values["extends"].span
            return Diagnostic("house-rule-conflict", message, place, remedy, notes=notes)
    one, other = (each.layer.node.span.file.name.replace("\\", "/") for each in (earlier, later))
    both = ", ".join(as_scalar(name, in_brackets=True) for name in (one, other))
    advice = (
        f"To use both, name a house rule of your own in their place, with the two lines `extends: [{both}]` "
        f"and `prefer: {as_scalar(other)}`. The one under `prefer` wins."
    )
    message = f"This house rule and `{one}` both alter `{shared}`."
    note = "The other does so here.", earlier.change.span
    return Diagnostic("house-rule-conflict", message, later.change.span, advice, notes=(note,))


def _preference(joiner: Layer, name: str) -> str:
    names = [*joiner.node.texts_of("prefer"), name]
    listed = ", ".join(as_scalar(each, in_brackets=True) for each in names)
    return f"[{listed}]" if len(names) > 1 else as_scalar(name)


def _preferring(joiner: Layer, name: str) -> Fix | None:
    from interpreter.source.yaml_edits import NotEditable, YamlEditor

    file, names = joiner.node.span.file, joiner.node.texts_of("prefer")
    try:
        editor = YamlEditor(file.text)
        editor.set(["prefer"], [*names, name] if names else name)
        return Fix(f"Let `{name}` win", (Edit(Span(file, 0, len(file.text)), editor.text()),))
    except NotEditable:
        return None
