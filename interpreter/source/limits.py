"""Bounds on what is read, far above real use. docs/files.md lists them."""

from interpreter.source.diagnostics import Diagnostic
from interpreter.source.spans import Span

FILE_BYTES = 2_000_000
BOOK_CHARACTERS = 8_000_000
NESTING = 60
PARTS = 200_000
BOOK_PARTS = 400_000
ALIASED_PARTS = 50_000
ALIASED_CHARACTERS = 2_000_000
FILES = 500
HOUSE_RULES = 50
MESSAGES_PER_FILE = 100
SHEET_ROWS = 20_000
SHEET_COLUMNS = 200
# In the rectangles round the cells of all tabs.
WORKBOOK_CELLS = 500_000
WORKBOOK_UNPACKED_BYTES = 30_000_000
PACK_FILES = 2_000
PACK_BYTES = 50_000_000
# A saved game holds a whole book, in which a character may take ten bytes, and every answer.
SAVE_BYTES = 100_000_000
SAVE_PARTS = 2_000_000
START_OF_FILE = 4_000


def of_file(text: str) -> tuple[int, int]:
    """The most bytes, and the most keys and values, of a file that starts with this text."""
    is_save = "\nsave:" in "\n" + text[:START_OF_FILE]
    return (SAVE_BYTES, SAVE_PARTS) if is_save else (FILE_BYTES, PARTS)


def too_deep(span: Span) -> Diagnostic:
    message = f"This is nested more than {NESTING} levels deep."
    return Diagnostic("too-deep", message, span, "Move the inner part into a rule of its own.")


def sheet_too_large(span: Span) -> Diagnostic:
    message = (
        f"A spreadsheet may have {SHEET_ROWS:,} rows and {SHEET_COLUMNS} columns, and a workbook "
        f"{WORKBOOK_CELLS:,} cells and {BOOK_CHARACTERS:,} characters."
    )
    return Diagnostic("sheet-too-large", message, span, "Split it, or clear stray cells far from the rest.")


def too_many_errors(span: Span) -> Diagnostic:
    message = "There is too much wrong in this file to list it all."
    return Diagnostic("too-many-errors", message, span, "Mend the other mistakes first.")
