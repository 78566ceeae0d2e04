"""Writes scenario files: YAML that people can read, and that the reader gives back unchanged."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from textwrap import TextWrapper

from interpreter.source.diagnostics import Report
from interpreter.source.mistakes.characters import UNPRINTABLE
from interpreter.source.reader import parse_yaml
from interpreter.source.trees import Plain, plain

WIDTH = 100
_BARE = re.compile(r"(\w|-[0-9]|\.\.?/)([\w .=+*/()<>!-]|(?<=\w)[#'])*(?<! )")
# Commas, brackets and quotation marks mean nothing inside a value that has a line to itself.
_BARE_ON_A_LINE = re.compile(r"""(\w|-[0-9]|\.\.?/)([\w .,=+*/()<>!"'\[\]-]|(?<=\w)#)*(?<! )""")
_WORD = re.compile(r"-?\w{1,40}(#[0-9]+)?")
_SPREAD = ("scenarios", "steps", "start", "given", "files", "rules")
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n"}


def yaml_text(document: Mapping[str, Plain]) -> str:
    return "".join(f"{line}\n" for line in _mapping(document, ""))


def storable(text: str) -> str:
    """The text as a file can hold it: accents joined to their letters, and no control codes."""
    return UNPRINTABLE.sub("\ufffd", unicodedata.normalize("NFC", text))


def _mapping(pairs: Mapping[str, Plain], indent: str, spread: bool = False) -> Iterator[str]:
    for key, value in pairs.items():
        yield from _value(
            f"{indent}{_word(key)}:", value, indent, spread or key in _SPREAD, key == "scenarios"
        )


def _value(lead: str, value: Plain, indent: str, spread: bool, spread_inside: bool = False) -> Iterator[str]:
    inner = indent + "  "
    if value is None:
        yield lead
    elif isinstance(value, str):
        if block := "\n" in value and _block(value):
            yield f"{lead} {block[0]}"
            yield from (inner + line if line else "" for line in block[1:])
        else:
            yield f"{lead} {value if _BARE_ON_A_LINE.fullmatch(value) else _quoted(value)}"
    elif not value or (not spread and len(f"{lead} {_flow(value)}") <= WIDTH):
        yield f"{lead} {_flow(value)}"
    elif isinstance(value, list) and all(isinstance(each, str) and _WORD.fullmatch(each) for each in value):
        yield from _wrapped(lead, _flow(value), inner)
    elif isinstance(value, dict):
        yield lead
        yield from _mapping(value, inner, spread_inside)
    else:
        yield lead
        yield from _items(value, inner)


def _items(items: Iterable[Plain], indent: str) -> Iterator[str]:
    for item in items:
        if isinstance(item, dict) and item:
            first, *rest = _mapping(item, indent + "  ")
            yield f"{indent}- {first.lstrip(' ')}"
            yield from rest
        else:
            yield from _value(f"{indent}-", item, indent, False)


def _wrapped(lead: str, words: str, indent: str) -> list[str]:
    return TextWrapper(WIDTH, f"{lead} ", indent, break_long_words=False, break_on_hyphens=False).wrap(words)


def _flow(value: Plain) -> str:
    if isinstance(value, list):
        return "[" + ", ".join(_flow("" if each is None else each) for each in value) + "]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_word(key)}: {_flow(each)}" for key, each in value.items()) + "}"
    return "" if value is None else _word(value)


def _word(text: str) -> str:
    return text if _BARE.fullmatch(text) and text.count("(") == text.count(")") else _quoted(text)


def _quoted(text: str) -> str:
    text = storable(text)
    if '"' in text and "'" not in text and text.isprintable():
        return f"'{text}'"
    return '"' + "".join(_ESCAPES.get(each) or _printable(each) for each in text) + '"'


def _printable(character: str) -> str:
    if character.isprintable():
        return character
    code = ord(character)
    return f"\\u{code:04x}" if code < 0x10000 else f"\\U{code:08x}"


@lru_cache(maxsize=1024)
def _block(text: str) -> tuple[str, ...]:
    """The header and lines of a literal block, or nothing if the reader would not give the text back."""
    ending = "-" if not text.endswith("\n") else "+" if text.endswith("\n\n") else ""
    header = f"|{'2' * text[0].isspace()}{ending}"
    lines = text.removesuffix("\n").split("\n")
    report = Report()
    trial = parse_yaml("", f"text: {header}\n" + "".join(f"  {line}\n" for line in lines), report)
    return (header, *lines) if trial and not report.diagnostics and plain(trial) == {"text": text} else ()
