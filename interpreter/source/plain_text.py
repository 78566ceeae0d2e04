"""Small helpers for text that is shown to people, wherever it is shown."""

import re

# Control codes, the marks that reorder a line, and halves of characters from undecodable file names.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def clean(text: str) -> str:
    """Replaces each character that could steer a terminal by a harmless one. Columns and line ends stay."""
    return _UNSAFE.sub(lambda found: " " if found[0] == "\t" else "\ufffd", text)


def one_line(text: str) -> str:
    """The text cleaned and stripped, with spaces for its line ends."""
    return clean(text.strip().replace("\n", " "))


def sentence(text: str) -> str:
    """The text on one line, beginning with a capital."""
    text = one_line(text)
    return text[:1].upper() + text[1:]


def counted(number: int, noun: str, plural: str = "") -> str:
    """Such as `1 game` or `2,000 games`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def column_letters(column: int) -> str:
    """As in a spreadsheet: a to z, then aa."""
    before, last = divmod(column - 1, 26)
    return (column_letters(before) if before else "") + chr(ord("a") + last)
