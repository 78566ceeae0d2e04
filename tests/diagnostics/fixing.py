"""Applies the fixes that `--format json` gives, as an editor would, and checks what comes of them."""

import json
import re
from collections import Counter
from pathlib import Path

from click.testing import CliRunner

from interpreter.commands import rulebrew

PROPOSES = re.compile(r"Did you mean|\b[Ww]rite:? `|: `[^`]*`\.?$|^(Replace|Delete|Start|Indent) ")
# A sketch leaves something for the author to fill in, or is advice in general.
SKETCH = re.compile(r"…|\b(?:like|as in|such as|For example)\b|`[^`]*[A-Z]{4}|`\w+:`")
# These are looked for only in a book without errors, so mending an error may bring them to light.
LATE_WARNINGS = {"unused-rule", "unused-setting", "never-offered"}


def diagnose(command):
    result = CliRunner().invoke(rulebrew, [*command, "--format", "json"], catch_exceptions=False)
    return result.exit_code, json.loads(result.stdout).get("diagnostics", [])


def fixed(text, fix):
    def offset(line, column):
        return sum(len(each) + 1 for each in text.split("\n")[: line - 1]) + column - 1

    edits = [
        (offset(each["line"], each["column"]), offset(each["end_line"], each["end_column"]), each["text"])
        for each in fix["edits"]
    ]
    for start, end, new in sorted(edits, reverse=True):
        text = text[:start] + new + text[end:]
    return text


def check_fixes(command, found):
    """Each message's first fix takes it away and brings no other. Gives the texts of all fixes."""
    texts = []
    for message in found:
        if PROPOSES.search(message["remedy"]) and not SKETCH.search(message["remedy"]):
            assert message["fixes"], f"no fix for: {message['remedy']}"
        others = Counter(each["code"] for each in found if each is not message)
        for number, fix in enumerate(message["fixes"]):
            (path,) = {Path(each["file"]) for each in fix["edits"]}
            before = path.read_text("utf-8")
            texts.append(fixed(before, fix))
            path.write_text(texts[-1], "utf-8")
            after = diagnose(command)[1]
            path.write_text(before, "utf-8")
            assert message["message"] not in [each["message"] for each in after], texts[-1]
            new = Counter(each["code"] for each in after if each["code"] not in LATE_WARNINGS) - others
            # A further fix is for another reading, whose names and types may not suit this book.
            assert set(new) <= ({"unknown-name", "wrong-type"} if number else set()), (texts[-1], after)
    return texts
