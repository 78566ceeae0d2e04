"""Steps that YAML joins to the line above, because their dash is missing or out of line."""

import re
from collections.abc import Iterator
from itertools import pairwise

from interpreter.source.diagnostics import Diagnostic, Edit, editing
from interpreter.source.mistakes.written_lines import TEXT_KEYS, showing, unclosed
from interpreter.source.nodes import Scalar
from interpreter.source.spans import Span

_STEP_KEYS = frozenset({"do", "then", "else", "start", "end", "pay", "run", "secretly"})
_JOINING_WORDS = "and|or|if|else|for|in|is|mod|to"
_ENDS_OPEN = rf"(?:[-+*/=<>,.≥≤×−]|\b(?:{_JOINING_WORDS}|not|return|with|as|be|of))$"
_STARTS_OPEN = rf"[+*/=<>!.,≥≤×]|(?:{_JOINING_WORDS}|not in|with|as)\b"
_STATEMENT = r"let \w+ (?:=|be)|[\w.]+ *[-+*]?= |\w+\(.*\)$"
_BULLETS = "-–—•"


def run_on(node: Scalar, key: str, is_item: bool) -> Diagnostic | None:
    """Reports the first line of a value that was meant as a further step. The fix mends them all."""
    if node.span.file.text.find("\n", node.span.start, node.span.end) < 0:
        return None
    lines = [node.span.part(*found.span()) for found in re.finditer(r"\S(?:.*\S)?", node.span.text)]
    steps = list(_further_steps(lines, key, is_item))
    if not steps:
        return None
    step = steps[0]
    if step.text[0] == "-" and not (is_item or key in TEXT_KEYS) and step == lines[1]:
        step = lines[0]
        message = "This step has no dash, so the steps below are read as more of it."
        advice = "Give it a line and a dash of its own, lined up with the other dashes"
    elif step.text[0] not in _BULLETS:
        message = "This line has no dash, so it is read as more of the line above."
        advice = "Give each step a line and a dash of its own, with the dashes lined up"
    elif not step.text.startswith("- "):
        message = "This line lacks a plain dash and a space, so it is read as more of the line above."
        advice = "Start each step like this"
    else:
        message = "This line is indented too far, so it is read as more of the line above."
        advice = "Line its dash up with the dash above"
    remedy = showing(advice, f"- {_bare(step)}")
    edits = _dashes(lines[0], steps, key, is_item)
    return Diagnostic("run-on", message, step, editing(remedy, *edits) if edits else remedy)


def _bare(line: Span) -> str:
    return line.text.lstrip(_BULLETS + " ")


def _further_steps(lines: list[Span], key: str, is_item: bool) -> Iterator[Span]:
    prose = key in TEXT_KEYS
    among_steps = not prose and (is_item or key in _STEP_KEYS)
    balanced = not unclosed("\n".join(each.text for each in lines))
    depth = 0
    for upper, lower in pairwise(lines):
        above, line = upper.text, lower.text
        depth += above.count("(") + above.count("[") - above.count(")") - above.count("]")
        if not prose and depth > 0 and balanced:
            continue
        if line[0] in _BULLETS:
            if among_steps or (key == "say" and line[0] == "-") or re.match(_STATEMENT, _bare(lower)):
                yield lower
        elif prose:
            if re.match(_STATEMENT, line) and (key == "say" or "=" in line):
                yield lower
        elif not (re.search(_ENDS_OPEN, above[-10:]) or re.match(_STARTS_OPEN, line)) and (
            among_steps or re.match(_STATEMENT, line)
        ):
            yield lower


def _dashes(first: Span, steps: list[Span], key: str, is_item: bool) -> list[Edit]:
    """Edits that give each step a dash. None where it is unclear which list the steps belong to."""
    head = first.before.text
    lead = head[: len(head) - len(head.lstrip("- "))]
    edits = []
    if is_item or (key == "say" and "-" in lead):
        column = lead.rfind("-") if "-" in lead else -1
    elif key in TEXT_KEYS or key in ("if", "while", "for_each", "repeat", "when"):
        return []
    elif head.strip():
        column = len(lead) + 2
        edits.append(Edit(first.part(len(head.rstrip()) - len(head), 0), "\n" + " " * column + "- "))
    else:
        column, steps = len(head), [first, *steps]
    for step in steps:
        margin = step.part(-len(step.before.text), len(step.text) - len(_bare(step)))
        edits.append(Edit(margin, " " * column + "- "))
    return edits if column >= 0 else []
