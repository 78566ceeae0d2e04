"""`rulebrew lsp` as an editor meets it, through pygls's own client."""

import asyncio
import sys
from collections import defaultdict
from pathlib import Path

import pytest
from lsprotocol import types
from markdown_it import MarkdownIt
from pygls.exceptions import JsonRpcException
from pygls.lsp.client import LanguageClient

from interpreter.lsp.markup import markup
from interpreter.workspace.language.descriptions import Help

CLI = Path(__file__).parents[2] / "cli.py"
BOOK, RULES, SCENARIOS = "game/rulebook.yaml", "game/rules.yaml", "game/scenarios/turns.yaml"
PATIENCE_SECONDS = 90


class Editor:
    def __init__(self, folder):
        self.folder, self.client = folder, LanguageClient("test", "1")
        self.published = defaultdict(asyncio.Queue)
        self.client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(
            lambda params: self.published[params.uri].put_nowait(list(params.diagnostics))
        )

    async def work(self, steps):
        await self.client.start_io(sys.executable, str(CLI), "lsp", "--stdio")
        abilities = types.ClientCapabilities(
            general=types.GeneralClientCapabilities(position_encodings=["utf-8", "utf-16"]),
            text_document=types.TextDocumentClientCapabilities(
                hover=types.HoverClientCapabilities(content_format=[types.MarkupKind.Markdown])
            ),
        )
        try:
            start = await self.client.initialize_async(
                types.InitializeParams(abilities, root_uri=self.folder.as_uri())
            )
            assert start.capabilities.position_encoding == "utf-16"
            await asyncio.wait_for(steps(self), PATIENCE_SECONDS)
        finally:
            await self.client.shutdown_async(None)
            self.client.exit(None)
            await self.client.stop()

    def uri(self, name):
        return (self.folder / name).as_uri()

    def id(self, name):
        return types.TextDocumentIdentifier(self.uri(name))

    def open(self, name, text):
        item = types.TextDocumentItem(self.uri(name), "yaml", 1, text)
        self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))

    def type(self, name, text):
        document = types.VersionedTextDocumentIdentifier(uri=self.uri(name), version=2)
        change = types.TextDocumentContentChangeWholeDocument(text)
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))

    async def mistakes(self, name, expected=True):
        """The next list for the file that is empty, or not, as expected."""
        while bool(found := await self.published[self.uri(name)].get()) != expected:
            pass
        return found


def between(line, start, end):
    return types.Range(types.Position(line, start), types.Position(line, end))


def test_mistakes_come_and_go_in_every_file_concerned(desk):
    rules, book = ((desk.folder / name).read_text() for name in (RULES, BOOK))

    async def steps(editor):
        editor.open(RULES, rules.replace("  rest:", "  nap:"))
        assert "`rest`" in (await editor.mistakes(BOOK))[0].message
        editor.type(RULES, rules)
        await editor.mistakes(BOOK, expected=False)

        (desk.folder / SCENARIOS).write_text("rulebook: ..\nscenarios: {A: {steps: [{do: player1 fly}]}}\n")
        assert "`fly`" in (await editor.mistakes(SCENARIOS))[0].message
        (desk.folder / BOOK).write_text(book.replace("[rules.yaml]", "[rules.yaml, gone.yaml]"))
        assert (await editor.mistakes(BOOK))[0].code == "missing-file"
        editor.client.text_document_did_close(types.DidCloseTextDocumentParams(editor.id(RULES)))
        await editor.mistakes(BOOK, expected=False)

    asyncio.run(Editor(desk.folder).work(steps))


def test_requests_count_in_the_text_as_it_was_typed(desk):
    # The die takes two units, and the accent one of its own.
    text = 'extends: game\r\nadd: {settings.cafe\u0301: 1}\r\nchange:\r\n  text: "🎲 cafe\u0301: {gaol}"\r\n'
    name, word, position = "new.yaml", between(3, 20, 24), types.Position(3, 22)

    async def steps(editor):
        client, document = editor.client, editor.id(name)
        editor.open(name, text)
        (mistake,) = [each for each in await editor.mistakes(name) if each.code == "unknown-name"]
        assert mistake.range == word
        asked = types.CodeActionParams(document, word, types.CodeActionContext([mistake]))
        fix = (await client.text_document_code_action_async(asked))[0]
        assert list(fix.edit.changes[document.uri]) == [types.TextEdit(word, "goal")]

        items = await client.text_document_completion_async(types.CompletionParams(document, position))
        assert next(each for each in items if each.label == "goal").text_edit.range == between(3, 20, 22)

        editor.type(name, text.replace("gaol", "goal"))
        hover = await client.text_document_hover_async(types.HoverParams(document, position))
        assert hover.range == word
        assert hover.contents.value.startswith("**goal: a setting**\n\nThe gold that wins.")
        found = await client.text_document_definition_async(types.DefinitionParams(document, position))
        assert list(found) == [types.Location(editor.uri(BOOK), between(5, 2, 6))]
        asked = types.ReferenceParams(types.ReferenceContext(False), document, position)
        assert types.Location(document.uri, word) in await client.text_document_references_async(asked)
        outline = await client.text_document_document_symbol_async(types.DocumentSymbolParams(document))
        assert outline[0].children[0].selection_range == between(1, 6, 20)

        edit = await client.text_document_rename_async(types.RenameParams(document, position, "aim"))
        assert set(edit.changes) == set(
            map(editor.uri, (name, BOOK, RULES, "hard.yaml", "game/lang/de.yaml"))
        )
        with pytest.raises(JsonRpcException, match="is taken"):
            await client.text_document_rename_async(types.RenameParams(document, position, "café"))

    asyncio.run(Editor(desk.folder).work(steps))


@pytest.mark.parametrize(
    "text", ["![x](http://a.test/x.png)", "<img src=x>", "``[a](b)`", "`a``[a](b)` *b*", "```\n# Big\n[a](b)"]
)
def test_an_authors_text_stays_text(text):
    page = MarkdownIt().render(markup(Help(text, (text,), text), as_markdown=True).value)
    assert not any(tag in page for tag in ("<img", "<a ", "<em", "<h1"))
