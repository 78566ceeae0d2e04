"""The connection to an editor."""

import asyncio
import logging
import sys
from collections.abc import Callable, Generator
from contextlib import redirect_stdout, suppress
from functools import cached_property
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol, lsp_method

from interpreter.lsp import answers
from interpreter.lsp.checks import Checks
from interpreter.lsp.places import Places, path_of
from interpreter.source.diagnostics import RulebrewError
from interpreter.workspace import Workspace
from interpreter.workspace.language.documents import Document

_Answer = Callable[[answers.Asked, Any], object]
# Each request with its answer, and what the editor is told about it at the start.
_REQUESTS: dict[str, tuple[_Answer, object]] = {
    types.TEXT_DOCUMENT_COMPLETION: (
        answers.complete,
        types.CompletionOptions(trigger_characters=[".", "{"]),
    ),
    types.TEXT_DOCUMENT_HOVER: (answers.hover, None),
    types.TEXT_DOCUMENT_DEFINITION: (answers.definition, None),
    types.TEXT_DOCUMENT_REFERENCES: (answers.references, None),
    types.TEXT_DOCUMENT_PREPARE_RENAME: (answers.prepare_rename, None),
    types.TEXT_DOCUMENT_RENAME: (answers.rename, None),
    types.TEXT_DOCUMENT_DOCUMENT_SYMBOL: (answers.symbols, None),
    types.TEXT_DOCUMENT_CODE_ACTION: (
        answers.quick_fixes,
        types.CodeActionOptions(code_action_kinds=[types.CodeActionKind.QuickFix]),
    ),
}


class _Utf16Protocol(LanguageServerProtocol):
    """pygls would agree to count in whichever units an editor prefers. All editors can count in ours."""

    @lsp_method(types.INITIALIZE)
    def lsp_initialize(self, params: types.InitializeParams) -> Generator[Any, Any, types.InitializeResult]:
        if params.capabilities.general:
            params.capabilities.general.position_encodings = None
        result: types.InitializeResult = yield from super().lsp_initialize(params)
        return result


class _Connection:
    def __init__(self) -> None:
        self.server = LanguageServer(
            "rulebrew", _version(), types.TextDocumentSyncKind.Full, protocol_cls=_Utf16Protocol
        )
        self._workspace = Workspace()
        # Replaced, never changed, since other threads hold on to it.
        self._open: dict[Path, str] = {}
        for method in (
            types.TEXT_DOCUMENT_DID_OPEN,
            types.TEXT_DOCUMENT_DID_CHANGE,
            types.TEXT_DOCUMENT_DID_CLOSE,
        ):
            self.server.feature(method)(lambda params: self._take_buffer(params.text_document.uri, params))
        for method, (answer, options) in _REQUESTS.items():
            self.server.feature(method, options)(self._handler(answer))

    @cached_property
    def _checks(self) -> Checks:
        loop, publish = asyncio.get_running_loop(), self.server.text_document_publish_diagnostics
        return Checks(self._workspace, lambda params: loop.call_soon_threadsafe(publish, params))

    def _take_buffer(self, uri: str, params: object) -> None:
        if (path := path_of(uri)) is None:
            return
        if isinstance(params, types.DidCloseTextDocumentParams):
            self._workspace.drop_buffer(path)
            self._open = {each: own for each, own in self._open.items() if each != path}
        else:
            self._workspace.set_buffer(path, self.server.workspace.get_text_document(uri).source)
            self._open = {**self._open, path: uri}
        self._checks.note_edit(self._open)

    def _handler(self, answer: _Answer) -> Callable[[Any], object]:
        async def handle(params: Any) -> object:
            asked = self._asked(params.text_document.uri)
            try:
                return asked and await asyncio.to_thread(answer, asked, params)
            except RulebrewError as refusal:
                raise JsonRpcException(str(refusal), types.LSPErrorCodes.RequestFailed.value) from None

        return handle

    def _asked(self, uri: str) -> answers.Asked | None:
        if (path := path_of(uri)) is None:
            return None
        editor, abilities = self.server.workspace, self.server.client_capabilities.text_document
        folders = [folder for each in (*editor.folders, editor.root_uri or "") if (folder := path_of(each))]
        document = Document.open(self._workspace, path, folders)
        formats = (abilities and abilities.hover and abilities.hover.content_format) or ()
        published = self._checks.published.get(uri, ())
        return answers.Asked(document, Places(document.files, self._open), published, "markdown" in formats)


def _version() -> str:
    with suppress(PackageNotFoundError):
        return version("rulebrew")
    return "unknown"


def _is_fault(record: logging.LogRecord) -> bool:
    """A refusal is an answer, and needs no traceback in the editor's log."""
    return not (record.exc_info and isinstance(record.exc_info[1], JsonRpcException))


def serve() -> None:
    """Until the editor says that it is done, or closes standard input."""
    handler = logging.StreamHandler()
    handler.addFilter(_is_fault)
    logging.basicConfig(level=logging.ERROR, handlers=[handler])
    protocol = sys.stdout.buffer
    with redirect_stdout(sys.stderr):
        _Connection().server.start_io(sys.stdin.buffer, protocol)
