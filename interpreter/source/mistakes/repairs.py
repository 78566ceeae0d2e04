"""Guesses at what a line that cannot be read was meant to be. `syntax_errors` tries each guess."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from interpreter.source.mistakes.written_lines import (
    LONGEST_SHOWN,
    TEXT_KEYS,
    Line,
    indentation,
    is_quoted,
    requoted,
    showing,
    split_line,
    unclosed,
)
from interpreter.source.scalar_edits import in_quotes

_LOOK_BACK = 200
_STEP_WITH_KEYS = re.compile(r"(?:if|for_each|while|repeat|say|ask|give|offer|step|do|run)\b(?![.(])")
_ONE_LINE_STEP = re.compile(
    r"(?:let|return|stop|play|end|finish)(?: |$)|[\w.]+ *[-+*]= |\w+\.[\w.]+ = |\w+\("
)
_COMMENT_SIGN = re.compile(r"([{\[]|[{\[,:] +)(#\w*)(?=: |, | *[\]}])")
_NAMED_VALUE = re.compile(r"([(,] *\w+): ")


@dataclass(frozen=True)
class Repair:
    """`new` replaces as many lines, from the one numbered `at` (from 0). `column` is where to point.

    An empty line in `new` is to be deleted, and one with a line end in it becomes two.
    """

    code: str
    message: str
    remedy: str
    at: int
    column: int
    new: tuple[str, ...]


def is_blank(line: str) -> bool:
    return line.lstrip()[:1] in ("", "#")


def line_repairs(text: str, at: int) -> Iterator[Repair]:
    """Repairs within one line, the likeliest first."""
    if len(text) > LONGEST_SHOWN or is_blank(text):
        return
    line = split_line(text)
    for guess in (_marks, _comment_signs, _brackets, _named_values, _keys, _quotes, _colons):
        for code, message, remedy, column, new in guess(text, line):
            if new != text:
                yield Repair(code, message, remedy, at, column, (new,))


_Guesses = Iterator[tuple[str, str, str, int, str]]


def _marks(text: str, line: Line) -> _Guesses:
    start = indentation(text)
    if text.lstrip().startswith("```"):
        yield (
            "stray-line",
            "This line marks an example on a web page; it is no rule.",
            "Delete it.",
            start,
            "",
        )
    if match := re.match(r" *([–—−•*]) ", text):
        new = text.replace(match[1], "-", 1)
        message = f"An item of a list starts with a plain dash, not `{match[1]}`."
        yield "missing-dash", message, showing("Write", new), start, new
    if re.match(r" *-[^\s\d-]", text):
        new = text.replace("-", "- ", 1)
        yield "missing-space", "A space must follow the dash.", showing("Write", new), start, new
    if match := re.match(r" *(?:- +)*[\w.]+:(?=\S)", text):
        new = f"{match[0]} {text[match.end() :]}"
        yield "missing-space", "A space must follow the colon.", showing("Write", new), match.end() - 1, new
    if text.lstrip().startswith("//"):
        new = text.replace("//", "#", 1)
        yield "stray-line", "A comment starts with `#`.", showing("Write", new), start, new


def _comment_signs(text: str, line: Line) -> _Guesses:
    """A colour code or a character of a map that cuts off the rest of a `{…}` or `[…]`."""
    found = list(_COMMENT_SIGN.finditer(text, len(line.head)))
    if found and line.value[:1] in ("[", "{"):
        new = line.head + _COMMENT_SIGN.sub(r'\1"\2"', text[len(line.head) :])
        message = "`#` begins a comment, unless it is in quotes."
        yield "needs-quotes", message, showing("Put this in quotes", new), found[0].start(2), new


def _named_values(text: str, line: Line) -> _Guesses:
    """`create(man, owner: actor)`, where the colon would start a key."""
    call = re.search(r"\w\(", line.value)
    if not call or line.key in TEXT_KEYS or line.value[0] in "[{\"'":
        return
    if found := _NAMED_VALUE.search(line.value, call.start()):
        new = line.with_value(_NAMED_VALUE.sub(r"\1 = ", line.value))
        message = "Inside a call, a value is named with `=`, not with a colon."
        yield "stray-mark", message, showing("Write", new), len(line.head) + found.end(1), new


def _brackets(text: str, line: Line) -> _Guesses:
    value, column = line.value, len(line.head)
    if value[:1] in ("'", '"') and value.count(value[0]) == 1:
        body = value[:-1] if value[-1] in "\"'”“’" and len(value) > 1 else value
        new = line.with_value(body + value[0])
        yield "unclosed", "This quote is never closed.", showing("Close it", new), column, new
    if value[:1] not in ("[", "{"):
        return
    if value.count('"') % 2 and (match := re.search(r'"[^"]*?(?=(?:, \w+: [^"]*)?[\]}]*$)', value)):
        new = line.with_value(f'{value[: match.end()]}"{value[match.end() :]}')
        yield "unclosed", "This quote is never closed.", showing("Close it", new), column + match.start(), new
    if missing := unclosed(value):
        for body in (value[:-1], value) if value[-1] in ")]}" else (value,):
            # A wrong closing bracket is swapped for the right one, and a right one is kept.
            if body == value or unclosed(body) == missing:
                new = line.with_value(body.rstrip(",") + missing)
                message = f"A bracket on this line lacks its closing `{missing[0]}`."
                yield "unclosed", message, showing("Close it", new), column, new
    elif value[-1] in "]}," and value.count("[") + value.count("{") < value.count("]") + value.count("}") + (
        value[-1] == ","
    ):
        new = line.with_value(value[:-1])
        message = f"There is one `{value[-1]}` too many."
        yield "stray-mark", message, showing("Write", new), column + len(value) - 1, new
    for match in re.finditer(r"(\w+): +(?:[^\s,:{\[][^,:]*?|\[[^\]]*\])( +|; *)(?=\w+: )", value):
        if match[1] not in TEXT_KEYS or match[0].rstrip().endswith('"'):
            new = line.with_value(f"{value[: match.start(2)]}, {value[match.end(2) :]}")
            yield (
                "missing-comma",
                "A comma is missing here.",
                showing("Write", new),
                column + match.start(2),
                new,
            )


def _keys(text: str, line: Line) -> _Guesses:
    """Structure on a line that has no room for it."""
    value, column = line.value, len(line.head)
    if not line.key or line.key in TEXT_KEYS:
        return
    if value.endswith(":") and not re.fullmatch(r"[a-z_]+", line.key):
        title = text.strip()[:-1]
        new = text.replace(title, in_quotes(title), 1)
        message = "The colon in this name would end it too early."
        yield "needs-quotes", message, showing("Put this in quotes", new), indentation(text), new
    margin = " " * (len(text) - len(text.lstrip("- ")))
    if value.endswith(":") and ": " not in value:
        new = line.with_value(value[:-1])
        yield (
            "stray-mark",
            "No colon belongs at the end of this line.",
            showing("Write", new),
            column + len(value) - 1,
            new,
        )
    elif re.match(r"- |[a-z_]+: ", value):
        message = f"This cannot share a line with `{line.key}:`."
        remedy = showing(f"Move it to the next line, indented further than `{line.key}`", value)
        yield (
            "crowded-line",
            message,
            remedy,
            column,
            f"{line.head.rstrip()}\n{margin}  {value}{line.comment}",
        )
    elif (
        value[:1] not in "[{\"'"
        and (match := re.search(r" ([a-z_]+): ", value))
        and value[0].islower() | value[0].isdigit()
    ):
        message = f"`{match[1]}:` cannot share a line with `{line.key}:`."
        remedy = showing(f"Move it to the next line, right below `{line.key}`", value[match.start(1) :])
        new = line.with_value(f"{value[: match.start()]}\n{margin}{value[match.start(1) :]}")
        yield "crowded-line", message, remedy, column + match.start(1), new


def _quotes(text: str, line: Line) -> _Guesses:
    value, column = line.value, len(line.head)
    if not value or (value[0] in "[{" and unclosed(value)):
        return
    if re.match(r"(>=?|!=) *\w", value) and line.key not in TEXT_KEYS:
        remedy = showing("Say what is compared, as in", line.with_value(f"actor.score {value}"))
        # Quotes stand in for the missing side, so that the search can go on.
        message = "This comparison has nothing on its left."
        yield "half-comparison", message, remedy, column, line.with_value(in_quotes(value))
        return
    mark = value[0]
    if mark == '"' and "\\" in value and value[-1] == mark:
        new = line.with_value(in_quotes(value[1:-1]))
        message = "Between double quotes, `\\` has a meaning of its own."
        yield "needs-quotes", message, showing("Use single quotes", new), column + value.index("\\"), new
    if is_quoted(value):
        return
    if mark in "\"'" and value[-1] == mark and line.key in TEXT_KEYS:
        message, quoted = "The quote inside this text ends it too early.", in_quotes(value[1:-1])
    elif mark in "[{" and line.key not in TEXT_KEYS and requoted(value)[0] == mark:
        message = "Inside brackets, a value that has brackets, commas or colons of its own is torn apart."
        quoted = requoted(value)
    elif mark in "[{\"'*&!|>%@`,]}" or value[:2] in ("- ", "? "):
        message, quoted = f"At the start of a value, `{mark}` has a meaning of its own.", in_quotes(value)
    elif ": " in value or value.endswith(":"):
        message = "The colon in this text would start another key."
        quoted = in_quotes(value[1:-1] if mark in "“„" and value[-1] in "”“" else value)
    else:
        return
    new = line.with_value(quoted)
    yield "needs-quotes", message, showing("Put this in quotes", new), column, new


def _colons(text: str, line: Line) -> _Guesses:
    match = re.fullmatch(r"( *(?:- +)*)(\w[\w.]*)(?: *[;：=](?!=) *| +|$)(.*)", text.rstrip())
    if not match or (line.key and not re.search(r"[{\[]", line.key)):
        return
    head, word, rest = match.groups()
    if ("-" in head and not _STEP_WITH_KEYS.match(word)) or _ONE_LINE_STEP.match(f"{word} {rest}") and rest:
        return
    guesses = [f"{head}{word}: {rest}".rstrip()]
    if rest and not rest.startswith(("{", "[")):
        guesses.append(f"{text.rstrip()}:")
    for new in guesses:
        yield "missing-colon", "A colon is missing on this line.", showing("Write", new), len(head), new


def dash_repairs(lines: list[str], at: int) -> Iterator[Repair]:
    """For a line that stands among the items of a list without a dash."""
    text, depth = lines[at].strip(), indentation(lines[at])
    if text.startswith("- ") and split_line(text).key:
        for new, remedy in (
            (lines[at].replace("-", " ", 1), "Replace the dash with a space."),
            (lines[at].replace("- ", "", 1), "Delete the dash and its space."),
        ):
            message = "This line has a dash, but its neighbours are no list."
            if _has_keyed_neighbour(lines, at, indentation(new)):
                yield Repair("stray-dash", message, remedy, at, depth, (new,))
    if is_blank(text) or text.startswith("- ") or split_line(text).key in ("then", "else"):
        return
    columns = []
    outer = next((lines[other] for other in _above(lines, at) if indentation(lines[other]) <= depth), "")
    if outer.lstrip().startswith("- "):
        one_line_above = not split_line(outer).key and not _STEP_WITH_KEYS.match(outer.lstrip("- "))
        if not (split_line(outer).key or one_line_above) and indentation(outer) < depth:
            return
        if indentation(outer) == depth or one_line_above or _ONE_LINE_STEP.match(text):
            columns.append(indentation(outer))
    below = next(
        (
            line
            for line in lines[at + 1 : at + _LOOK_BACK]
            if not is_blank(line) and indentation(line) <= depth
        ),
        "",
    )
    if below.lstrip().startswith("- ") and indentation(below) >= depth - 2:
        columns.append(indentation(below))
    for column in dict.fromkeys(columns):
        new = " " * column + "- " + text
        remedy = showing("Give it one, lined up with the other dashes", new)
        for block in dict.fromkeys([(new,), (new, *_shifted(lines, at, column + 2 - depth)[1:])]):
            yield Repair(
                "missing-dash", "This line stands in a list, but has no dash.", remedy, at, depth, block
            )


def _has_keyed_neighbour(lines: list[str], at: int, column: int) -> bool:
    """Whether the nearest line above at that column is a key with no dash, and no list has begun since."""
    for other in _above(lines, at):
        if indentation(lines[other]) <= column:
            return (
                indentation(lines[other]) == column
                and not lines[other].startswith("- ", column)
                and (bool(split_line(lines[other]).value) or indentation(lines[at]) < column)
            )
    return False


def indentation_repairs(lines: list[str], at: int) -> Iterator[Repair]:
    """Lines a line up with each neighbour in turn, the nearest column first."""
    text, depth = lines[at], indentation(lines[at])
    if is_blank(text):
        return
    is_item = text.lstrip().startswith("- ")
    models: dict[int, int] = {}
    below = [other for other in range(at + 1, min(at + 30, len(lines))) if not is_blank(lines[other])]
    for other in [*_above(lines, at), *below]:
        start = indentation(lines[other])
        if not lines[other].startswith("- ", start):
            models.setdefault(start, other)
        else:
            models.setdefault(start if is_item else start + 2, other)
    for column in sorted(models.keys() - {depth}, key=lambda each: (abs(each - depth), -each))[:4]:
        message = f"This line is indented too {'far' if column < depth else 'little'}."
        spaces = f"{column} space{'s' * (column != 1)}" if column else "no spaces"
        remedy = f"Start it with {spaces}, not {depth}, so that it lines up with line {models[column] + 1}."
        block = _shifted(lines, at, column - depth)
        for new in dict.fromkeys((block[:1], block)):
            yield Repair("bad-indentation", message, remedy, at, depth, new)


def untidiness(lines: list[str], repair: Repair) -> tuple[int, int, int]:
    """Lower for the repair that leaves the file more like a tidy one, and more like the rest of itself."""
    start, end = max(0, repair.at - 10), repair.at + len(repair.new)
    near = [
        line
        for line in (*lines[start : repair.at], *repair.new, *lines[end : end + 10])
        if not is_blank(line)
    ]
    odd = sum(indentation(line) % 2 for line in near)
    for upper, lower in pairwise(near):
        step = indentation(lower) - (len(upper) - len(upper.lstrip("- ")))
        odd += step > 2 or (step <= 0 and upper.endswith(":"))
    word = lines[repair.at].split()[0]
    around = lines[max(0, repair.at - _LOOK_BACK) : repair.at + _LOOK_BACK]
    columns = Counter(indentation(line) for line in around if line.lstrip().startswith(word))
    gain = columns[indentation(repair.new[0])] - (columns[indentation(lines[repair.at])] - 1)
    return odd, len(repair.new) > 1, -gain if word != "-" else 0


def _above(lines: list[str], at: int) -> list[int]:
    return [other for other in range(at - 1, max(at - _LOOK_BACK, -1), -1) if not is_blank(lines[other])]


def _shifted(lines: list[str], at: int, by: int) -> tuple[str, ...]:
    """The line and those indented below it, all moved sideways."""
    end, depth = at + 1, indentation(lines[at])
    while end < len(lines) and (is_blank(lines[end]) or indentation(lines[end]) > depth):
        end += 1
    return tuple(" " * (indentation(line) + by) + line.lstrip(" ") for line in lines[at:end])
