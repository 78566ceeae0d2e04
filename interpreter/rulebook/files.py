"""Reads the files of one load, and remembers them."""

from dataclasses import dataclass, field
from pathlib import Path

from interpreter.source.decoding import display_name, read_text
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import Node
from interpreter.source.reader import parse_yaml
from interpreter.source.spans import Span


@dataclass
class Files:
    """Pass one to `load_sources` to learn which paths it tried, or to stand texts in for files."""

    # By resolved path: read in place of what is on the disk.
    overrides: dict[Path, str] = field(default_factory=dict)
    tried: list[Path] = field(default_factory=list)

    def read(self, path: Path, report: Report, named_at: Span | None = None) -> Node | None:
        if path not in self.tried:
            self.tried.append(path)
        text = self.overrides[path] if path in self.overrides else read_text(path, report, named_at)
        return None if text is None else parse_yaml(display_name(path), text, report)
