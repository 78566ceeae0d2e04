"""Diagnostics as annotations for GitHub Actions."""

import os
from pathlib import Path

from interpreter.source.diagnostics import Diagnostic
from interpreter.source.plain_text import clean
from interpreter.source.spans import Span


def as_annotation(diagnostic: Diagnostic) -> bytes:
    """One workflow command, in UTF-8, which GitHub reads whatever the console's encoding."""
    span = diagnostic.span
    end = Span(span.file, span.end, span.end)
    properties = {"file": _in_repository(span.file.name), "line": span.line, "col": span.column}
    if end.line == span.line:
        properties["endColumn"] = end.column
    properties["title"] = diagnostic.code
    listed = ",".join(
        f"{name}={_escaped(str(value)).replace(':', '%3A').replace(',', '%2C')}"
        for name, value in properties.items()
    )
    text = f"{diagnostic.message}\n{diagnostic.remedy}".strip()
    return f"::{diagnostic.severity} {listed}::{_escaped(text)}".encode()


def _escaped(text: str) -> str:
    return clean(text).replace("%", "%25").replace("\n", "%0A")


def _in_repository(name: str) -> str:
    """The path from the repository's root, with `/`: by no other does GitHub find the file."""
    if os.path.lexists(name):
        path = Path(os.path.realpath(Path(name).parent), Path(name).name)
        if root := _root_of(path):
            return path.relative_to(root).as_posix()
    return name.replace(os.sep, "/")


def _root_of(path: Path) -> Path | None:
    checkouts = [folder for folder in path.parents if os.path.lexists(folder / ".git")]
    named = os.environ.get("GITHUB_WORKSPACE")
    if named and path.is_relative_to(workspace := Path(os.path.realpath(named))):
        # The outermost, since a submodule has a `.git` too. Without git, a checkout has none.
        return next((each for each in checkouts[::-1] if each.is_relative_to(workspace)), workspace)
    return next(iter(checkouts), None)
