"""Single values that are valid YAML, but surely not what their author meant."""

import re
from itertools import pairwise

from interpreter.source.diagnostics import Diagnostic
from interpreter.source.mistakes.characters import UNPRINTABLE, described
from interpreter.source.mistakes.written_lines import (
    TEXT_KEYS,
    in_quotes,
    replacing,
    rest_of_line,
    showing,
    unclosed,
)
from interpreter.source.nodes import Scalar
from interpreter.source.spans import Span

_STEP_KEYS = frozenset({"do", "then", "else", "start", "end", "pay", "run"})
_JOINING_WORDS = "and|or|if|else|for|in|is|mod|to"
_ENDS_OPEN = re.compile(rf"(?:[-+*/=<>,.≥≤×−]|\b(?:{_JOINING_WORDS}|not|return|with|as|be|of))$")
_STARTS_OPEN = re.compile(rf"[+*/=<>!.,≥≤×]|(?:{_JOINING_WORDS}|not in|with|as)\b")
_STATEMENT = re.compile(r"let \w+ (?:=|be)|[\w.]+ *[-+*]?= |\w+\(.*\)$")
_KEY_WITHOUT_SPACE = re.compile(r"[^\W\d][\w.]*:(?!//)(?=\S)")
_BULLETS = "-–—•"


def tag_slip(span: Span, key: str) -> Diagnostic:
    """A value that starts with `!`, which YAML takes for a label and drops."""
    written = rest_of_line(span)
    condition = re.fullmatch(r"! *([\w(].*)", written.text)
    if condition and key not in TEXT_KEYS:
        remedy = replacing("Write `not`", written, f"not {condition[1]}")
    elif written.text.startswith("!="):
        return _half_comparison(written)
    else:
        remedy = replacing("Put this in quotes", written, in_quotes(written.text))
    return Diagnostic(
        "needs-quotes", "At the start of a value, `!` has a meaning of its own.", written, remedy
    )


def _half_comparison(written: Span) -> Diagnostic:
    remedy = replacing("Say what is compared, as in", written, f"actor.score {written.text}")
    return Diagnostic("half-comparison", "This comparison has nothing on its left.", written, remedy)


def quoted_slip(node: Scalar, key: str) -> Diagnostic | None:
    if not node.text and re.match(r"[>|][-+]?\d", node.span.text):
        written = rest_of_line(node.span)
        if written.text[0] == ">" and key not in TEXT_KEYS:
            return _half_comparison(written)
        message = f"At the start of a value, `{written.text[0]}` has a meaning of its own."
        remedy = replacing("Put this in quotes", written, in_quotes(written.text))
        return Diagnostic("needs-quotes", message, written, remedy)
    if match := UNPRINTABLE.search(node.text):
        message = f"A `\\` in this text stands for an invisible character: {described(match[0])}."
        remedy = replacing("Use single quotes", node.span, in_quotes(node.span.text[1:-1]))
        return Diagnostic("invisible-character", message, node.span, remedy)
    return None


def cut_by_comment(node: Scalar, key: str) -> Diagnostic | None:
    span = node.span
    after = span.file.text[span.end : span.end + 4]
    prose = key in TEXT_KEYS
    if not re.match(r" #(?:[^\s#]| \d)" if prose else r" #\d", after):
        return None
    text = span.file.text[span.end : span.end + 200].partition("\n")[0].rstrip()
    whole = Span(span.file, span.start, span.end + len(text))
    quoted = in_quotes(whole.text.strip())
    remedy = replacing("If it belongs to the text, use quotes", whole, quoted if node.text else " " + quoted)
    message = "`#` starts a comment, so the rest of this line is left out."
    return Diagnostic("cut-by-comment", message, Span(span.file, span.end + 1, whole.end), remedy, "warning")


def key_without_space(node: Scalar, key: str) -> Diagnostic | None:
    """`life:5` on a line of its own is one word to YAML."""
    match = _KEY_WITHOUT_SPACE.match(node.text)
    span = node.span
    before = span.file.text[max(0, span.start - 200) : span.start].rpartition("\n")[2]
    if not match or key in TEXT_KEYS or before.strip(" -"):
        return None
    colon = Span(span.file, span.start + match.end() - 1, span.start + match.end())
    return Diagnostic(
        "missing-space", "A space must follow the colon.", colon, replacing("Write", colon, ": ")
    )


def run_on(node: Scalar, key: str, is_item: bool) -> Diagnostic | None:
    """YAML joins an indented line to the one above, also where it was meant as the next step."""
    written = node.span.text
    if "\n" not in written:
        return None
    prose = key in TEXT_KEYS
    steps = not prose and (is_item or key in _STEP_KEYS)
    balanced = not unclosed(written)
    depth = 0
    for above, match in pairwise(re.finditer(r"\S(?:.*\S)?", written)):
        line = match[0]
        depth += above[0].count("(") + above[0].count("[") - above[0].count(")") - above[0].count("]")
        if not prose and depth > 0 and balanced:
            continue
        span = Span(node.span.file, node.span.start + match.start(), node.span.start + match.end())
        bare = line.lstrip(_BULLETS + " ")
        if line[0] in _BULLETS:
            if steps or (key == "say" and line[0] == "-") or _STATEMENT.match(bare):
                if line[0] == "-" and not (is_item or prose) and above.start() == 0:
                    return _first_dashless(node, above[0])
                return _indented_too_far(span, bare)
        elif prose:
            if _STATEMENT.match(line) and (key == "say" or "=" in line):
                return _dashless(span, bare)
        elif not (_ENDS_OPEN.search(above[0][-10:]) or _STARTS_OPEN.match(line)) and (
            steps or _STATEMENT.match(line)
        ):
            return _dashless(span, bare)
    return None


def _dashless(span: Span, step: str) -> Diagnostic:
    message = "This line has no dash, so it is read as more of the line above."
    remedy = showing("Give each step a line and a dash of its own, with the dashes lined up", f"- {step}")
    return Diagnostic("run-on", message, span, remedy)


def _first_dashless(node: Scalar, step: str) -> Diagnostic:
    span = Span(node.span.file, node.span.start, node.span.start + len(step))
    message = "This step has no dash, so the steps below are read as more of it."
    remedy = showing("Give it a line and a dash of its own, lined up with the other dashes", f"- {step}")
    return Diagnostic("run-on", message, span, remedy)


def _indented_too_far(span: Span, step: str) -> Diagnostic:
    if not span.text.startswith("- "):
        message = "This line lacks a plain dash and a space, so it is read as more of the line above."
        return Diagnostic("run-on", message, span, showing("Start each step like this", f"- {step}"))
    message = "This line is indented too far, so it is read as more of the line above."
    return Diagnostic("run-on", message, span, showing("Line its dash up with the dash above", f"- {step}"))


def key_with_bracket(node: Scalar) -> Diagnostic | None:
    """`entry {field: 5}` is the key `entry {field` to YAML."""
    match = re.fullmatch(r"([\w.]+):? *\{\w+", node.span.text)
    if not match:
        return None
    name = Span(node.span.file, node.span.start, node.span.start + node.span.text.index("{"))
    message = f"A colon and a space must follow `{match[1]}`."
    return Diagnostic("missing-colon", message, name, replacing("Write", name, f"{match[1]}: "))
