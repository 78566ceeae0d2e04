"""Spells the arguments of the commands that Rulebrew prints for people to copy."""

import os
import re
import shlex
from pathlib import Path

from interpreter.source.decoding import display_name

ON_WINDOWS = os.name == "nt"


def as_argument(value: str | Path) -> str:
    """The text or path as one argument in this system's shell.

    Double quotes are used wherever they will do, because cmd.exe knows no others.
    """
    text = value if isinstance(value, str) else display_name(value)
    if isinstance(value, Path) and text.startswith("-"):
        text = os.path.join(os.curdir, text)
    if re.fullmatch(r"[\w.:=+/\\-]+" if ON_WINDOWS else r"[\w.:=+/-]+", text):
        return text
    if not ON_WINDOWS:
        return shlex.quote(text) if re.search(r'["$`\\!]', text) else f'"{text}"'
    # cmd.exe expands %NAME% even between quotes, so a percent sign is escaped outside them.
    return "^%".join(_in_windows_quotes(part) if part else "" for part in text.split("%")) or '""'


def _in_windows_quotes(text: str) -> str:
    """Programs read backslashes before a quote in pairs, and two quotes as one."""
    return '"' + re.sub(r'(\\+)(?="|$)', r"\1\1", text).replace('"', '""') + '"'
