"""Writes scenario files: YAML that people can read, and that the reader gives back unchanged.

PyYAML does the writing. This module only chooses the layout, and asks for quotes wherever Rulebrew's
reader, which is stricter than YAML, could take a bare value for a slip.
"""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

import yaml

from interpreter.source.ci_commands import YAML_ESCAPE, escaped, holds_command
from interpreter.source.mistakes.characters import BLANKS, UNPRINTABLE, with_plain_spaces
from interpreter.source.trees import NullWord, Plain

WIDTH = 100
_BARE = re.compile(r"(\w|-[0-9]|\.\.?/)([\w .=+*/()<>!-]|(?<=\w)[#'])*(?<! )")
# Commas, brackets and quotation marks mean nothing inside a value that has a line to itself.
_BARE_ON_A_LINE = re.compile(r"""(\w|-[0-9]|\.\.?/)([\w .,=+*/()<>!"'\[\]-]|(?<=\w)#)*(?<! )""")
_WORD = re.compile(r"-?\w{1,40}(#[0-9]+)?")
_ODD_INDENT = re.compile(f"^ *[\t{BLANKS}]", re.MULTILINE)
# What stands under these keys gets a line for each item, however short it is.
_SPREAD = ("scenarios", "steps", "start", "given", "files", "rules")


class _Dumper(yaml.SafeDumper):
    """Indents lists under their keys, and never breaks a value across lines."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def choose_scalar_style(self) -> Any:
        # PyYAML would put a whole stored file in quotes for one space at the end of a line.
        return "|" if getattr(self.event, "style", "") == "|" else super().choose_scalar_style()

    def write_plain(self, text: str, split: bool = True) -> None:
        super().write_plain(text, False)

    def write_single_quoted(self, text: str, split: bool = True) -> None:
        super().write_single_quoted(text, False)

    def write_double_quoted(self, text: str, split: bool = True) -> None:
        # The reader joins accents to letters, and would join one to the `n` of `\n`.
        self.allow_unicode = text.isprintable()
        super().write_double_quoted(text, False)
        self.allow_unicode = True


def yaml_text(document: dict[str, Plain] | list[Plain], margin: int = 0) -> str:
    """`margin` indents every line, for a part that will stand inside a larger file."""
    events = (
        yaml.StreamStartEvent(),
        yaml.DocumentStartEvent(),
        *_events(document, margin - 2, margin, spread=True),
        yaml.DocumentEndEvent(),
        yaml.StreamEndEvent(),
    )
    text: str = yaml.emit(events, Dumper=_Dumper, width=WIDTH - margin, allow_unicode=True)
    # `export` may print this. What a CI service would obey stands in double quotes, where escapes are safe.
    text = escaped(text, YAML_ESCAPE)
    # The mark that ends a document follows a text that ends in empty lines.
    text = text[:-4] if text.endswith("\n...\n") else text
    return re.sub("^(?=.)", " " * margin, text, flags=re.MULTILINE) if margin else text


def storable(text: str) -> str:
    """The text as a file can hold it: accents joined to their letters, and no control codes."""
    return UNPRINTABLE.sub("\ufffd", unicodedata.normalize("NFC", text))


def _events(
    value: Plain, indent: int, column: int, spread: bool = False, spread_inside: bool = False
) -> Iterator[yaml.Event]:
    """A value that has a line to itself. It starts at `column`, in a line that starts at `indent`."""
    if value is None or isinstance(value, NullWord):
        yield _scalar(value or "", None)
    elif isinstance(value, str):
        text = storable(value)
        is_block = "\n" in text and with_plain_spaces(text) == text and not _ODD_INDENT.search(text)
        is_block = is_block and not holds_command(text)
        yield _scalar(text, "|" if is_block else _style(text, _BARE_ON_A_LINE.fullmatch(text) is not None))
    elif not value or (not spread and column + _length(value) <= WIDTH) or _is_row_of_words(value):
        yield from _in_brackets(value)
    elif isinstance(value, dict):
        yield yaml.MappingStartEvent(None, None, True, flow_style=False)
        for key, each in value.items():
            yield from _in_brackets(key)
            inner, spreads = indent + 2, spread_inside or key in _SPREAD
            yield from _events(each, inner, inner + len(key) + 2, spreads, key == "scenarios")
        yield yaml.MappingEndEvent()
    else:
        yield yaml.SequenceStartEvent(None, None, True, flow_style=False)
        for each in value:
            yield from _events(each, indent + 2, indent + 4, spread=isinstance(each, dict))
        yield yaml.SequenceEndEvent()


def _in_brackets(value: Plain) -> Iterator[yaml.Event]:
    if isinstance(value, list):
        yield yaml.SequenceStartEvent(None, None, True, flow_style=True)
        yield from (event for each in value for event in _in_brackets(each))
        yield yaml.SequenceEndEvent()
    elif isinstance(value, dict):
        yield yaml.MappingStartEvent(None, None, True, flow_style=True)
        yield from (event for pair in value.items() for each in pair for event in _in_brackets(each))
        yield yaml.MappingEndEvent()
    elif isinstance(value, NullWord):
        yield _scalar(value, None)
    else:
        text = storable(value or "")
        yield _scalar(text, _style(text, bool(_BARE.fullmatch(text)) and text.count("(") == text.count(")")))


def _scalar(text: str, style: str | None) -> yaml.ScalarEvent:
    return yaml.ScalarEvent(None, None, (True, True), text, style=style)


def _style(text: str, may_be_bare: bool) -> str | None:
    if holds_command(text):
        return '"'
    if may_be_bare and text.lower() != "null":
        return None
    return "'" if '"' in text and "'" not in text and text.isprintable() else '"'


def _length(value: Plain) -> int:
    """Roughly how long the value is in brackets. An empty value cannot stand there."""
    if isinstance(value, list):
        return sum(_length(each) + 2 for each in value)
    if isinstance(value, dict):
        return sum(len(key) + _length(each) + 4 for key, each in value.items())
    return WIDTH if value is None else len(value) + 2 * (not _BARE.fullmatch(value))


def _is_row_of_words(value: Plain) -> bool:
    return isinstance(value, list) and all(isinstance(each, str) and _WORD.fullmatch(each) for each in value)
