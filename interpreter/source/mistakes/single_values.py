"""Single values that are valid YAML, but surely not what their author meant."""

import re

from interpreter.source.diagnostics import Diagnostic
from interpreter.source.mistakes.characters import UNPRINTABLE, described
from interpreter.source.mistakes.written_lines import (
    TEXT_KEYS,
    illustrating,
    quoting,
    replacing,
    rest_of_line,
)
from interpreter.source.nodes import Scalar
from interpreter.source.scalar_edits import in_quotes
from interpreter.source.spans import Span

_KEY_WITHOUT_SPACE = re.compile(r"[^\W\d][\w.]*:(?!//)(?=\S)")


def tag_slip(span: Span, key: str) -> Diagnostic:
    """Reports a value that starts with `!`, which YAML takes for a label and drops."""
    written = rest_of_line(span)
    condition = re.fullmatch(r"! *([\w(].*)", written.text)
    if condition and key not in TEXT_KEYS:
        remedy = replacing("Write `not`", written, f"not {condition[1]}")
    elif written.text.startswith("!="):
        return _half_comparison(written)
    else:
        remedy = quoting("Put this in quotes", written)
    return Diagnostic(
        "needs-quotes", "At the start of a value, `!` has a meaning of its own.", written, remedy
    )


def _half_comparison(written: Span) -> Diagnostic:
    remedy = illustrating("Say what is compared, as in", written, f"actor.score {written.text}")
    return Diagnostic("half-comparison", "This comparison has nothing on its left.", written, remedy)


def quoted_slip(node: Scalar, key: str) -> Diagnostic | None:
    """Reports `>4`, which YAML reads as an empty block of text, and escapes for invisible characters."""
    if not node.text and re.match(r"[>|][-+]?\d", node.span.text):
        written = rest_of_line(node.span)
        if written.text[0] == ">" and key not in TEXT_KEYS:
            return _half_comparison(written)
        message = f"At the start of a value, `{written.text[0]}` has a meaning of its own."
        remedy = quoting("Put this in quotes", written)
        return Diagnostic("needs-quotes", message, written, remedy)
    if match := UNPRINTABLE.search(node.text):
        message = f"A `\\` in this text stands for an invisible character: {described(match[0])}."
        remedy = replacing("Use single quotes", node.span, in_quotes(node.span.text[1:-1]))
        return Diagnostic("invisible-character", message, node.span, remedy)
    return None


def cut_by_comment(node: Scalar, key: str) -> Diagnostic | None:
    """Warns of a `#` that seems to belong to the value, as in `Phaser #2`."""
    span = node.span
    if not span.file.text.startswith(" #", span.end):
        return None
    after = span.file.text[span.end : span.end + 4]
    if not re.match(r" #(?:[^\s#]| \d)" if key in TEXT_KEYS else r" #\d", after):
        return None
    text = span.file.text[span.end : span.end + 200].partition("\n")[0].rstrip()
    whole = Span(span.file, span.start, span.end + len(text))
    quoted = in_quotes(whole.text.strip())
    remedy = replacing("If it belongs to the text, use quotes", whole, quoted if node.text else " " + quoted)
    message = "`#` starts a comment, so the rest of this line is left out."
    return Diagnostic("cut-by-comment", message, Span(span.file, span.end + 1, whole.end), remedy, "warning")


def key_without_space(node: Scalar, key: str) -> Diagnostic | None:
    """Reports `life:5` on a line of its own, which YAML reads as one word."""
    match = ":" in node.text and _KEY_WITHOUT_SPACE.match(node.text)
    if not match or key in TEXT_KEYS:
        return None
    span = node.span
    before = span.file.text[max(0, span.start - 200) : span.start].rpartition("\n")[2]
    if before.strip(" -"):
        return None
    colon = Span(span.file, span.start + match.end() - 1, span.start + match.end())
    return Diagnostic(
        "missing-space", "A space must follow the colon.", colon, replacing("Write", colon, ": ")
    )


def key_with_bracket(node: Scalar) -> Diagnostic | None:
    """Reports `entry {field: 5}`, which YAML reads as the key `entry {field`."""
    match = "{" in node.text and re.fullmatch(r"([\w.]+):? *\{\w+", node.span.text)
    if not match:
        return None
    name = Span(node.span.file, node.span.start, node.span.start + node.span.text.index("{"))
    message = f"A colon and a space must follow `{match[1]}`."
    return Diagnostic("missing-colon", message, name, replacing("Write", name, f"{match[1]}: "))
