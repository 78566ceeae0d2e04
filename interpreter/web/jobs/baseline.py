"""Hands the page a game's files as they are now, to be sent back as "before" with each comparison."""

from base64 import b64decode, b64encode
from pathlib import Path

from interpreter.rulebook.files import Content
from interpreter.source.diagnostics import Report
from interpreter.web.jobs.request import Request, job
from interpreter.web.replies import Record


@job
def take(request: Request) -> Record:
    """`files` is None while the rules have a mistake. They are in Base64, since a sheet may be no text."""
    if request.check.book is None:
        return {"files": None}
    files = {}
    for path in filter(request.folder.is_own, request.check.paths):
        if (content := request.files.content(path, Report())) is not None:
            data = content.encode() if isinstance(content, str) else content
            files[request.folder.id_of(path)] = b64encode(data).decode()
    return {"files": files}


def contents_of(request: Request, files: dict[str, str]) -> dict[Path, Content]:
    """Reads what `take` gave."""
    return {request.folder.path_of(file): b64decode(data) for file, data in files.items()}
