"""Keeps an author's text from being obeyed by a CI service that reads our output.

GitHub Actions takes a line that begins with `::name` for a command, however far it is indented. It also
takes `##[name]` anywhere in a line, as Azure Pipelines does `##vso[` and TeamCity `##teamcity[`.
"""

import re

# Each match ends with the one character that is taken out of the command.
_COMMAND = re.compile(r"^[^\S\n]*:(?=:\w)|#(?=#(?:vso|teamcity)?\[)", re.MULTILINE | re.IGNORECASE)
JSON_ESCAPE, YAML_ESCAPE, HTML_ESCAPE = "\\u{:04x}", "\\x{:02x}", "&#{};"


def holds_command(text: str) -> bool:
    return _COMMAND.search(text) is not None


def defused(text: str) -> str:
    """For people: a space breaks each command's opening mark."""
    return _COMMAND.sub(lambda found: found[0] + " ", text)


def escaped(text: str, spelling: str) -> str:
    """For formats that have escapes, and so lose nothing. `spelling` formats a character's number."""
    return _COMMAND.sub(lambda found: found[0][:-1] + spelling.format(ord(found[0][-1])), text)
