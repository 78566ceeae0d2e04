"""Answers the editor's questions through the language service."""

from pathlib import Path

from interpreter.source.editor_positions import EditorText, Position
from interpreter.source.spans import Span
from interpreter.web.jobs.request import Request, job
from interpreter.web.replies import Record
from interpreter.workspace.language import completion
from interpreter.workspace.language import hover as hovers
from interpreter.workspace.language import references as uses
from interpreter.workspace.language import rename as renames
from interpreter.workspace.language.documents import Document
from interpreter.workspace.language.outline import Rule, project_outline
from interpreter.workspace.language.related_files import book_file

_MOST_SHOWN_OF_A_LINE = 300


@job
def complete(request: Request, file: str, position: Record) -> Record:
    typed, suggestions = completion.complete(*_cursor(request, file, position))
    place = request.place(typed)
    items = [each._asdict() | {"help": each.help._asdict()} for each in suggestions]
    return {"start": place["start"], "end": place["end"], "items": items}


@job
def hover(request: Request, file: str, position: Record) -> Record | None:
    found = hovers.hover(*_cursor(request, file, position))
    return {"place": request.place(found.span)} | found.help._asdict() if found else None


@job
def definition(request: Request, file: str, position: Record) -> Record:
    return {"places": [request.place(each) for each in uses.definitions(*_cursor(request, file, position))]}


@job
def references(request: Request, file: str, position: Record) -> Record:
    found = uses.references(*_cursor(request, file, position))
    return {
        "name": found[0].span.text if found else "",
        "places": [
            request.place(span) | {"text": _line(span), "declares": declares} for span, declares in found
        ],
    }


@job
def renamable(request: Request, file: str, position: Record) -> Record:
    span = renames.renamable(*_cursor(request, file, position))
    return {"name": span.text, "place": request.place(span)}


@job
def rename(request: Request, file: str, position: Record, name: str) -> Record:
    edits = renames.rename(*_cursor(request, file, position), name, request.folder.is_own)
    changes = [
        request.change(path, EditorText(own[0].span.file, request.typed_text(path) or "").edited(own))
        for path, own in edits.items()
    ]
    return {"changes": changes, "count": sum(map(len, edits.values()))}


@job
def outline(request: Request) -> Record:
    project = _document(request, request.project)
    homes = book_file(project).parent, project.path.parent, request.folder.root
    files = [
        {
            "file": request.folder.id_of(document.path),
            "name": _short_name(document.path, homes),
            "role": _role(document),
            "own": request.folder.is_own(document.path),
            "sections": [
                {"name": each.name, "rules": [_rule(request, rule) for rule in each.rules]}
                for each in sections
            ],
        }
        for document, sections in project_outline(project)
    ]
    return {"files": files}


def _document(request: Request, path: Path) -> Document:
    return Document.open(request.workspace, path, [request.folder.root], request.project)


def _cursor(request: Request, file: str, position: Record) -> tuple[Document, int]:
    document = _document(request, request.folder.readable(file))
    text = EditorText(document.file, request.typed_text(document.path) or "")
    return document, text.offset_of(Position(max(position["line"], 0), position["character"]))


def _line(span: Span) -> str:
    return span.file.line_text(span.line).strip()[:_MOST_SHOWN_OF_A_LINE]


def _short_name(path: Path, homes: tuple[Path, ...]) -> str:
    return next((path.relative_to(each).as_posix() for each in homes if path.is_relative_to(each)), path.name)


def _role(document: Document) -> str:
    if document.role == "scenario":
        return "odds" if document.path.parent.name == "odds" else "scenarios"
    return document.role if document.role in ("house-rule", "translation") else "rules"


def _rule(request: Request, rule: Rule) -> Record:
    return {
        "id": rule.id,
        "name": rule.name,
        "text": rule.text,
        "path": rule.path,
        "place": request.place(rule.span),
        "extent": request.place(rule.extent),
        "status": rule.status,
        "parts": [_rule(request, each) for each in rule.parts],
    }
