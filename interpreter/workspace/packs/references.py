"""The places where one file names a book or a house rule."""

import posixpath
from collections.abc import Iterator, Mapping

from interpreter.source.nodes import Node, Scalar
from interpreter.source.scalar_edits import splice


def references_in(document: Node) -> Iterator[Scalar]:
    yield from document.scalars_of("extends")
    if document.get("scenarios"):
        yield from document.scalars_of("rulebook") + document.scalars_of("with")
        for _, scenario in document.pairs_of("scenarios"):
            yield from scenario.scalars_of("with")


def followed(file: str, written: str) -> str:
    """Where a path leads that is written in `file`. Both count from the top of a pack."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(file), written))


def rewritten(document: Node, new_texts: Mapping[Scalar, str]) -> str:
    """Keeps the comments and the layout. An alias and its anchor are one place."""
    text, spellings = document.span.file.text, {old.text: new for old, new in new_texts.items()}
    # These repeat an item of `extends`, and must stay spelt like it.
    repeats = [*document.scalars_of("prefer"), *(name for name, _ in document.pairs_of("leave_out"))]
    changes = {**new_texts, **{each: spellings[each.text] for each in repeats if each.text in spellings}}
    edits = {span.start: (span, new) for span, new in (splice(old.span, new) for old, new in changes.items())}
    for _, (span, new) in sorted(edits.items(), reverse=True):
        text = text[: span.start] + new + text[span.end :]
    return text
