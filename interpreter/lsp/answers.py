"""One function for each request about a document."""

from collections.abc import Sequence
from dataclasses import dataclass

from lsprotocol import types

from interpreter.lsp.checks import Published
from interpreter.lsp.markup import markup
from interpreter.lsp.places import Places
from interpreter.rulebook.bundled import bundled_root
from interpreter.source.plain_text import one_line
from interpreter.workspace.language import completion, outline
from interpreter.workspace.language import hover as hovers
from interpreter.workspace.language import references as uses
from interpreter.workspace.language import rename as renames
from interpreter.workspace.language.documents import Document

_Item = types.CompletionItemKind
_ITEM_KINDS = {
    sort: kind
    for kind, sorts in {
        _Item.Property: "key path",
        _Item.Keyword: "keyword",
        _Item.Variable: "local parameter plural catalog",
        _Item.Field: "field",
        _Item.Constant: "setting die lookup",
        _Item.Class: "kind choice",
        _Item.EnumMember: "word entry",
        _Item.Function: "formula procedure built-in",
        _Item.Event: "action phase ending",
    }.items()
    for sort in sorts.split()
}


@dataclass(frozen=True)
class Asked:
    """A document as it stood when the request arrived."""

    document: Document
    places: Places
    published: Sequence[Published]
    # Whether the editor shows Markdown.
    markdown: bool

    def at(self, position: types.Position) -> tuple[Document, int]:
        return self.document, self.places.offset(self.document.file, position)


def complete(asked: Asked, params: types.CompletionParams) -> list[types.CompletionItem]:
    typed, suggestions = completion.complete(*asked.at(params.position))
    replaced = asked.places.range(typed)
    return [
        types.CompletionItem(
            label=each.label,
            kind=_ITEM_KINDS.get(each.sort, _Item.Value),
            detail=each.detail or None,
            documentation=markup(each.help, asked.markdown),
            sort_text=f"{rank:05}",
            filter_text=each.insert.strip(": (["),
            text_edit=types.TextEdit(replaced, each.insert),
        )
        for rank, each in enumerate(suggestions)
    ]


def hover(asked: Asked, params: types.HoverParams) -> types.Hover | None:
    found = hovers.hover(*asked.at(params.position))
    return types.Hover(markup(found.help, asked.markdown), asked.places.range(found.span)) if found else None


def definition(asked: Asked, params: types.DefinitionParams) -> list[types.Location]:
    return [asked.places.location(each) for each in uses.definitions(*asked.at(params.position))]


def references(asked: Asked, params: types.ReferenceParams) -> list[types.Location]:
    found, everything = uses.references(*asked.at(params.position)), params.context.include_declaration
    return [asked.places.location(span) for span, declares in found if everything or not declares]


def prepare_rename(asked: Asked, params: types.PrepareRenameParams) -> types.Range:
    return asked.places.range(renames.renamable(*asked.at(params.position)))


def rename(asked: Asked, params: types.RenameParams) -> types.WorkspaceEdit:
    edits = renames.rename(*asked.at(params.position), params.new_name)
    return asked.places.workspace_edit(edit for own in edits.values() for edit in own)


def quick_fixes(asked: Asked, params: types.CodeActionParams) -> list[types.CodeAction]:
    """A fix is left out once its file has changed since the check."""
    actions = []
    for found, told in asked.published:
        is_near = (
            told.range.start.line <= params.range.end.line and params.range.start.line <= told.range.end.line
        )
        for number, fix in enumerate(found.fixes if is_near else ()):
            path = asked.places.path(fix.file)
            if asked.document.beside(path).file.text == fix.file.text and not path.is_relative_to(
                bundled_root()
            ):
                edit, kind = asked.places.workspace_edit(fix.edits), types.CodeActionKind.QuickFix
                actions.append(types.CodeAction(one_line(fix.title), kind, [told], number == 0, edit=edit))
    return actions


def symbols(asked: Asked, params: types.DocumentSymbolParams) -> list[types.DocumentSymbol]:
    def symbol(rule: outline.Rule) -> types.DocumentSymbol:
        return types.DocumentSymbol(
            name=one_line(rule.id) or "?",
            kind=types.SymbolKind.Object,
            range=asked.places.range(rule.extent),
            selection_range=asked.places.range(rule.span),
            detail=one_line(rule.name or rule.text),
            children=list(map(symbol, rule.parts)),
        )

    return [
        types.DocumentSymbol(
            name=one_line(section.name) or "?",
            kind=types.SymbolKind.Namespace,
            range=asked.places.range(section.extent),
            selection_range=asked.places.range(section.span),
            children=list(map(symbol, section.rules)),
        )
        for section in outline.file_outline(asked.document)
    ]
