"""Keeps the editor's list of mistakes up to date for the projects of all open files."""

import logging
import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from threading import Event, Thread

from lsprotocol import types

from interpreter.lsp.places import Places
from interpreter.rulebook.files import Files
from interpreter.source.decoding import display_name, file_start
from interpreter.source.diagnostics import Diagnostic, Report, message_with_cell
from interpreter.source.plain_text import clean
from interpreter.workspace import Workspace
from interpreter.workspace.language.documents import Document

_SECONDS_WITHOUT_TYPING = 0.15
# The disk is asked, since not every editor tells of changes, and none of those outside its folder.
_SECONDS_BETWEEN_LOOKS = 0.5
_SEVERITIES = {"error": types.DiagnosticSeverity.Error, "warning": types.DiagnosticSeverity.Warning}

# A mistake, and how the editor was told of it.
Published = tuple[Diagnostic, types.Diagnostic]


class Checks:
    """Works in a thread of its own, from which it calls `publish`."""

    def __init__(
        self, workspace: Workspace, publish: Callable[[types.PublishDiagnosticsParams], object]
    ) -> None:
        self._workspace, self._publish = workspace, publish
        self._open: Mapping[Path, str] = {}
        self._edited = Event()
        self._read: list[Files] = []
        # By URI. Replaced, never changed, since other threads read it.
        self.published: Mapping[str, list[Published]] = {}
        # A daemon, so that a slow rule cannot keep the server from ending.
        Thread(target=self._run, daemon=True).start()

    def note_edit(self, open_files: Mapping[Path, str]) -> None:
        """`open_files` has the URI of each file that is open now."""
        self._open = open_files
        self._edited.set()

    def _run(self) -> None:
        while True:
            if not (
                self._edited.wait(_SECONDS_BETWEEN_LOOKS) or any(each.have_changed() for each in self._read)
            ):
                continue
            while self._edited.is_set():
                self._edited.clear()
                time.sleep(_SECONDS_WITHOUT_TYPING)
            try:
                self._check(self._open)
            except Exception:
                # Our own fault. The next edit gets another try.
                logging.getLogger(__package__).exception("A check failed.")

    def _check(self, open_files: Mapping[Path, str]) -> None:
        documents = [Document.open(self._workspace, path) for path in open_files]
        self._read = [each.files for each in documents]
        ours = {each.path: each.main_file for each in documents if each.role}
        found: dict[str, list[Published]] = {open_files[path]: [] for path in ours}
        for main in dict.fromkeys(ours.values()):
            validation = self._workspace.validate([main])
            files, report = validation.library.files, Report()
            # A file that the book does not include yet can still have a syntax error.
            for path in (path for path in ours if ours[path] == main and path not in files.tried):
                files.read(path, report)
            self._read.append(files)
            places = Places(files, open_files)
            for each in (*validation.report.diagnostics, *report.diagnostics):
                if not files.is_file(places.path(each.span.file)):
                    each = replace(each, span=file_start(display_name(main)))
                listed, told = found.setdefault(places.location(each.span).uri, []), _told(each, places)
                listed += [] if any(told == other for _, other in listed) else [(each, told)]
            if self._edited.is_set():
                return
        self._send(found)

    def _send(self, found: Mapping[str, list[Published]]) -> None:
        earlier, self.published = self.published, found
        for uri in {**earlier, **found}:
            diagnostics = [told for _, told in found.get(uri, ())]
            self._publish(types.PublishDiagnosticsParams(uri, diagnostics))


def _told(found: Diagnostic, places: Places) -> types.Diagnostic:
    return types.Diagnostic(
        range=places.range(found.span),
        message=clean(f"{message_with_cell(found)} {found.remedy}".strip()),
        severity=_SEVERITIES[found.severity],
        code=found.code,
        source="rulebrew",
        related_information=[
            types.DiagnosticRelatedInformation(places.location(span), clean(text))
            for text, span in found.notes
        ],
    )
