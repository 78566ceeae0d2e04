"""Reads files and remembers them: one run may load a book under many house rules and settings."""

from dataclasses import dataclass, field
from pathlib import Path

from interpreter.source.decoding import display_name, read_text
from interpreter.source.diagnostics import Diagnostic, Report
from interpreter.source.nodes import Node
from interpreter.source.reader import parse_yaml
from interpreter.source.spans import SourceFile, Span
from interpreter.source.trees import copied


@dataclass
class Files:
    """Pass one to `load_sources` to learn which paths it tried, or to stand texts in for files."""

    # By resolved path: read in place of what is on the disk.
    overrides: dict[Path, str] = field(default_factory=dict)
    tried: list[Path] = field(default_factory=list)
    # Files already found to have a rulebook's shape.
    well_shaped: set[SourceFile] = field(default_factory=set)
    _parsed: dict[tuple[Path, str], tuple[Node | None, list[Diagnostic]]] = field(default_factory=dict)

    def read(self, path: Path, report: Report, named_at: Span | None = None) -> Node | None:
        if path not in self.tried:
            self.tried.append(path)
        text = self.overrides[path] if path in self.overrides else read_text(path, report, named_at)
        if text is None:
            return None
        if (path, text) not in self._parsed:
            own = Report()
            self._parsed[path, text] = parse_yaml(display_name(path), text, own), own.diagnostics
        node, diagnostics = self._parsed[path, text]
        report.extend(diagnostics)
        return copied(node) if node else None
