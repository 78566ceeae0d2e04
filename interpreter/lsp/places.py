"""Turns files and spans into the protocol's URIs and ranges, and back."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from lsprotocol import types
from pygls.uris import to_fs_path

from interpreter.rulebook.files import Files, real
from interpreter.source.diagnostics import Edit, Report
from interpreter.source.editor_positions import EditorText, Position, as_typed
from interpreter.source.spans import SourceFile, Span


def path_of(uri: str) -> Path | None:
    """None for a document that is no file, such as one that has never been given a name."""
    path = to_fs_path(uri) if uri.startswith("file:") else None
    return real(Path(path)) if path and "\0" not in path else None


class Places:
    """For the files as one job saw them. `uris` are the editor's own spellings of those that are open."""

    def __init__(self, files: Files, uris: Mapping[Path, str]) -> None:
        self._files, self._uris = files, uris
        self._texts: dict[SourceFile, EditorText] = {}

    def uri(self, path: Path) -> str:
        return self._uris.get(path) or path.as_uri()

    def path(self, file: SourceFile) -> Path:
        return self._files.real(Path(file.name).absolute())

    def offset(self, file: SourceFile, position: types.Position) -> int:
        return self._text(file).offset_of(Position(position.line, position.character))

    def range(self, span: Span) -> types.Range:
        text = self._text(span.file)
        return types.Range(*(types.Position(*text.position_of(each)) for each in (span.start, span.end)))

    def location(self, span: Span) -> types.Location:
        return types.Location(self.uri(self.path(span.file)), self.range(span))

    def workspace_edit(self, edits: Iterable[Edit]) -> types.WorkspaceEdit:
        changes: dict[str, list[types.TextEdit]] = {}
        for edit in edits:
            place, line_end = self.location(edit.span), self._text(edit.span.file).line_end
            change = types.TextEdit(place.range, edit.text.replace("\n", line_end))
            changes.setdefault(place.uri, []).append(change)
        return types.WorkspaceEdit(changes)

    def _text(self, file: SourceFile) -> EditorText:
        if file not in self._texts:
            content = self._files.content(self.path(file), Report())
            self._texts[file] = EditorText(file, as_typed(content or file.text))
        return self._texts[file]
