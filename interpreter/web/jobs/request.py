"""What a job is given: the workspace, the project, and the means to name files and places for the page."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from interpreter.game import Book
from interpreter.rulebook.files import Files
from interpreter.source.diagnostics import Diagnostic, Report
from interpreter.source.editor_positions import EditorText, as_typed
from interpreter.source.spans import SourceFile, Span
from interpreter.web.folder import Folder
from interpreter.web.replies import Record, RequestRefused
from interpreter.workspace import Check, Workspace

_Job = TypeVar("_Job", bound=Callable[..., object])
JOBS: set[Callable[..., object]] = set()


def job(function: _Job) -> _Job:
    """Lets the page call the function."""
    JOBS.add(function)
    return function


def place_record(span: Span, file: str | None, text: EditorText) -> Record:
    start, end = (text.position_of(each)._asdict() for each in (span.start, span.end))
    return {"file": file, "start": start, "end": end}


@dataclass
class Request:
    workspace: Workspace
    folder: Folder
    project_id: str | None
    _texts: dict[SourceFile, tuple[str | None, EditorText]] = field(default_factory=dict)

    @cached_property
    def files(self) -> Files:
        return self.workspace.files()

    @cached_property
    def project(self) -> Path:
        """The main file of the open game or house rule."""
        path = self.folder.readable(self.project_id or "")
        if not self.files.is_file(path):
            raise RequestRefused(f"There is no `{self.project_id}`. It may have been moved or deleted.")
        return path

    @cached_property
    def check(self) -> Check:
        return self.workspace.check(self.project)

    @property
    def book(self) -> Book:
        if self.check.book is None:
            raise RequestRefused("The rules have a mistake. Mend that first.")
        return self.check.book

    def typed_text(self, path: Path) -> str | None:
        """The file as the page holds it, accents uncomposed. None if it is not there."""
        content = self.files.content(path, Report())
        return None if content is None else as_typed(content).replace("\r\n", "\n").replace("\r", "\n")

    def change(self, path: Path, after: str) -> Record:
        """One of the `changes` that a job gives."""
        file = self.folder.id_of(path)
        return {"file": file, "before": self.typed_text(self.folder.writable(file)), "after": after}

    def place(self, span: Span) -> Record:
        if span.file not in self._texts:
            path = self.folder.root / span.file.name
            typed = self.typed_text(path)
            file = None if typed is None else self.folder.id_of(path)
            self._texts[span.file] = file, EditorText(span.file, typed or span.file.text)
        return place_record(span, *self._texts[span.file])

    def diagnostic(self, found: Diagnostic) -> Record:
        return {
            "code": found.code,
            "severity": found.severity,
            "message": found.message,
            "remedy": str(found.remedy),
            "place": self.place(found.span),
            "notes": [{"text": text, "place": self.place(span)} for text, span in found.notes],
            "fixes": [
                {
                    "title": fix.title,
                    "edits": [{"place": self.place(edit.span), "text": edit.text} for edit in fix.edits],
                }
                for fix in found.fixes
                if self.folder.is_own(fix.file.name)
            ],
        }
