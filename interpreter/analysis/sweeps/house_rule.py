"""Writes the values of a cell as a house rule."""

from pathlib import Path

from interpreter.analysis.simulation.failures import rule_keys
from interpreter.analysis.sweeps.variants import Variants
from interpreter.analysis.sweeps.varied import described
from interpreter.rulebook.bundled import bundled_root
from interpreter.rulebook.house_rule_edits import HouseRuleEditor
from interpreter.rulebook.locations import SUFFIXES, real
from interpreter.rulebook.sources import path_of
from interpreter.scenarios import Overrides, is_scenario_file
from interpreter.scenarios.references import References
from interpreter.source.atomic_writes import NotWritten, holds_something, write_safely
from interpreter.source.editor_positions import as_typed
from interpreter.source.trees import plain
from interpreter.source.yaml_edits import NotEditable, YamlEditor


class AnswerFile:
    """A new house rule over the rules that were tuned, or else the last of their own house rules."""

    def __init__(
        self, path: Path, variants: Variants, target: str, overrides: Overrides, overwrite: bool
    ) -> None:
        """Raises `NotWritten` before the work is done, if the answer could not be written after it."""
        self.path, self._variants, self._target, self._overrides = path, variants, target, overrides
        sources = variants.base.book.sources
        if own := next(filter(variants.is_own, variants.names), None):
            raise NotWritten(path, f"`{own}` belongs to the scenario, which no house rule can change")
        if sources is None or sources.folder is None:
            raise NotWritten(path, "a saved game carries its own rules. Tune its book")
        if path.suffix.lower() not in SUFFIXES:
            raise NotWritten(path, "a house rule's name ends in `.yaml`")
        if not path.parent.is_dir():
            raise NotWritten(path, "its folder does not exist")
        scenario = variants.base.scenario
        files = [*sources.files, *([scenario.span.file] if scenario else [])]
        read = {real(Path(file.name)): file.text for file in files}
        last = sources.texts[sources.house_rules[-1].file] if sources.house_rules else None
        self.is_in_force = real(path) in read
        if self.is_in_force and read[real(path)] != last:
            raise NotWritten(path, "it is a part of the rules that are tuned. Name another file")
        if self.is_in_force and any("original" in value for cell in variants.cells for _, value in cell):
            raise NotWritten(path, "`original` would mean another value there. Name another file")
        if holds_something(path) and not self.is_in_force and not overwrite:
            raise NotWritten(path, "it is there already. Name another file, or add --overwrite")

    def write(self, cell: int, text: str) -> None:
        """`text` says what the values do. What `--set` changed goes in too, since the figure rests on it."""
        sources = self._variants.setup(cell).book.sources
        assert sources is not None
        try:
            old = as_typed(self.path.read_bytes()) if self.is_in_force else self._heading(cell, text)
            editor = HouseRuleEditor(old)
            for setting in sources.settings:
                if setting[0].span.file.name in ("--set", "--vary"):
                    editor.change(path_of(setting), plain(setting[1]))
            write_safely(self.path, editor.text())
        except NotEditable as refusal:
            raise NotWritten(self.path, str(refusal).rstrip(".")) from None

    def _heading(self, cell: int, text: str) -> str:
        base, folder, rules = self._variants.base, self.path.parent, self._overrides.house_rules
        if is_scenario_file(self._target):
            keys = rule_keys(base, folder, self._target, rules)
        else:
            keys = References.of(self._target, rules).written(base.book, folder)
        book, others = real(folder / str(keys["rulebook"])), keys.get("with")
        # A path into the installation would not outlast it.
        extends = book.name if book.parent == real(bundled_root()) else keys["rulebook"]
        editor = YamlEditor("# Found by `rulebrew tune`.\n")
        editor.set(["extends"], [extends, *others] if isinstance(others, list) else extends)
        editor.set(["name"], described(self._variants.cells[cell]))
        editor.set(["text"], text)
        return editor.text()
