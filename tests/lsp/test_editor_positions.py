"""Offsets in composed text with `\\n` line ends, against an editor's lines and UTF-16 units."""

import pytest

from interpreter.source.decoding import normalised
from interpreter.source.diagnostics import Edit
from interpreter.source.editor_positions import EditorText, Position, as_typed
from interpreter.source.spans import SourceFile, Span


def editor_text(typed):
    return EditorText(SourceFile("a.yaml", normalised(typed)), typed)


@pytest.mark.parametrize(
    ("typed", "position"),
    [
        ("ab\ncX", (1, 1)),
        ("a\r\nb\r\ncX", (2, 1)),
        ("a\rX", (1, 0)),
        ("🎲🎲X", (0, 4)),
        ("e\u0301e\u0301X", (0, 4)),
        ("\u1112\u1161\u11abX", (0, 3)),
        ("\ufeffaX", (0, 2)),
        ("a\u2028bX", (0, 3)),
    ],
)
def test_both_ways(typed, position):
    text = editor_text(typed)
    offset = text.file.text.index("X")
    assert text.position_of(offset) == position
    assert text.offset_of(Position(*position)) == offset


def test_a_position_past_an_end_is_that_end():
    text = editor_text("ab\r\ncd")
    assert [text.offset_of(Position(*each)) for each in ((0, 9), (1, 9), (7, 0))] == [2, 5, 5]


def test_edits_leave_the_rest_as_typed():
    text = editor_text("e\u0301 old 🎲 old\nold")
    edits = [Edit(Span(text.file, at, at + 3), "newer") for at in (2, 8, 12)]
    assert text.edited(edits) == "e\u0301 newer 🎲 newer\nnewer"


def test_a_file_in_utf16_is_read_as_an_editor_shows_it():
    assert as_typed("ł\r\n".encode("utf-16")) == "ł\r\n"
