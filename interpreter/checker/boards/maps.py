"""Reads a grid's map: rows of characters, each of which the legend explains."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import NamedTuple

from interpreter.runtime.boards.geometry import HEX, SQUARE, TRACK, Layout
from interpreter.runtime.limits import LONGEST_LIST
from interpreter.runtime.values import Word
from interpreter.source.diagnostics import Report, suggest
from interpreter.source.nodes import Broken, Node, Scalar
from interpreter.source.plain_text import column_letters, counted
from interpreter.source.spans import Span

MOST_CELLS = LONGEST_LIST
LONGEST_SIDE = 200
PLAIN = "."
_SHAPE_KEYS = {"diagonals": (SQUARE,), "loop": (TRACK,), "first_row": (SQUARE, HEX)}
# An accent or an emoji's variant belongs to the character before it.
_CHARACTER = re.compile(r".[\u0300-\u036f\ufe0e\ufe0f]*")
_VISIBLE = re.compile(rf"(?=\S){_CHARACTER.pattern}")


class _Row(NamedTuple):
    """A line of the map. `starts` are the offsets of its signs in the text of `scalar`."""

    scalar: Scalar
    indent: int
    signs: list[str]
    starts: list[int]

    def span(self, first: int = 0, last: int = -1) -> Span:
        return self.scalar.span_of(self.starts[first], self.starts[last] + 1)


@dataclass
class Drawn:
    """A grid as its author drew it. For each cell, `parts` has its sign and what `cells` says of it."""

    name: Scalar
    node: Node
    layout: Layout
    legend: dict[str, tuple[Scalar, Node]]
    parts: dict[Word, tuple[str, Node | None]]


def read_grid(report: Report, name: Scalar, node: Node, prefix: str, room: int) -> Drawn:
    """`prefix` opens the id of each cell, and `room` is how many cells the book may still have."""
    shape, legend = node.text_of("shape", SQUARE), _legend(report, node)
    for key, _ in node.pairs():
        if shape not in _SHAPE_KEYS.get(key.text, (shape,)):
            message = f"`{key.text}` does not go with `shape: {shape}`."
            report.error("misplaced-key", message, key.span, "Take it out, or change the shape.")
    rows = _rows(report, node.get("map"), shape, " " in legend, room)
    _check_signs(report, rows, legend, isinstance(node.get("legend"), Broken))
    from_bottom = shape != TRACK and node.text_of("first_row") == "bottom"
    singles = {key.text: (key, value) for key, value in node.pairs_of("cells")}
    parts: dict[Word, tuple[str, Node | None]] = {}
    lines, ids = [], list[str]()
    for line, row in enumerate(rows):
        cells: list[Word | None] = []
        for column, sign in enumerate(row.signs, 1):
            place = f"{column_letters(column)}{len(rows) - line if from_bottom else line + 1}"
            ids.append(cell := Word(prefix + (str(len(ids) + 1) if shape == TRACK else place)))
            single = singles[cell][1] if cell in singles else None
            gap = _gap(single or (legend[sign][1] if sign in legend else None))
            if gap and shape == TRACK:
                report.error("bad-map", "A track has no gaps.", gap.span, "Name a terrain.")
            cells.append(None if gap else cell)
            if not gap:
                parts[cell] = PLAIN if sign in legend and _gap(legend[sign][1]) else sign, single
        lines.append(tuple(cells))
    for key, _ in (singles[each] for each in singles.keys() - set(ids) if rows):
        remedy = suggest(key.text, ids, f"Its cells run from `{ids[0]}` to `{ids[-1]}`.")
        report.error("unknown-name", f"`{name.text}` has no cell `{key.text}`.", key.span, remedy)
    if rows and not parts:
        report.error("bad-map", "This map has only gaps.", rows[0].span(), "Draw at least one cell.")
    top_shifted = len(rows) > 1 and rows[0].indent > rows[1].indent
    options = shape == SQUARE and node.flag("diagonals"), shape == TRACK and node.flag("loop")
    layout = Layout(name.text, shape, tuple(lines), *options, from_bottom, top_shifted)
    return Drawn(name, node, layout, legend, parts)


def _gap(meaning: Node | None) -> Node | None:
    return meaning if isinstance(meaning, Scalar) and meaning.text == "nothing" else None


def _sign(text: str) -> str:
    return unicodedata.normalize("NFC", re.sub("[\ufe0e\ufe0f]", "", text))


def _legend(report: Report, node: Node) -> dict[str, tuple[Scalar, Node]]:
    legend = {}
    for key, value in node.pairs_of("legend"):
        if not _CHARACTER.fullmatch(key.text):
            message = f"A legend's key is one character of the map, and `{key.text}` is not."
            report.error("bad-map", message, key.span, 'Put the character first, as in `"#": wall`.')
            value, key = Broken(value.span), value if isinstance(value, Scalar) else key
        legend[_sign(key.text)] = key, value
    return legend


def _rows(report: Report, written: Node | None, shape: str, spaces_are_cells: bool, room: int) -> list[_Row]:
    """The rows, or none if they do not make a map."""
    if written is None or isinstance(written, Broken):
        return []
    errors, rows = report.error_count, list[_Row]()
    for item in written.listed():
        if not isinstance(item, Scalar):
            return []
        if not item.text or (item.span.text[:1] != "|" and "\n" in item.span.text.strip()):
            message = "YAML joins these lines into one." if item.text else "This row is empty."
            remedy = "Write `map: |` with the rows under it, or put each row of a list in quotes."
            report.error("bad-map", message, item.span, remedy)
            return []
        for line in re.finditer(r"[^\n]+", item.text):
            found = (_CHARACTER if spaces_are_cells else _VISIBLE).finditer(item.text, *line.span())
            signs = list(islice(found, MOST_CELLS + 1))
            if not signs:
                continue
            starts = [each.start() for each in signs]
            rows.append(
                row := _Row(item, starts[0] - line.start(), [_sign(each[0]) for each in signs], starts)
            )
            room -= len(signs)
            if room < 0 or (shape != TRACK and max(len(signs), len(rows)) > LONGEST_SIDE):
                message = (
                    f"This map is too large: a book's grids may have {MOST_CELLS:,} cells in all, "
                    f"and a grid {LONGEST_SIDE} along a side."
                )
                report.error("too-large", message, row.span(0, 0), "Draw a smaller one.")
                return []
            spaces = [after.start() - before.end() for before, after in pairwise(signs)]
            odd = next((at for at, each in enumerate(spaces) if each > 1 or each != spaces[0]), None)
            if odd is not None and shape != TRACK:
                message = "The spaces in this row are uneven. A space is no cell: it only spreads a row out."
                remedy = (
                    'Write `.` for a plain cell. For a gap, give the legend a sign, as in `"_": nothing`.'
                )
                report.error("bad-map", message, row.span(odd, odd + 1), remedy)
                return []
    if not rows:
        report.error("bad-map", "This map has no rows.", written.span, "Draw one, as in `map: [....]`.")
    elif shape != TRACK:
        _check_outline(report, rows, shape)
    return rows if report.error_count == errors else []


def _check_outline(report: Report, rows: list[_Row], shape: str) -> None:
    lengths = [len(row.signs) for row in rows]
    usual = max(lengths, key=lengths.count)
    gaps = 'For a gap, give the legend a sign, as in `"_": nothing`.'
    for row in rows:
        if len(row.signs) != usual:
            others = f"row {lengths.index(usual) + 1} from the top has {usual}"
            message = f"This row has {counted(len(row.signs), 'cell')}, but {others}."
            report.error("bad-map", message, row.span(), f"Make all rows equally long. {gaps}")
            return
    for line, row in enumerate(rows):
        if row.indent != rows[line % 2 if shape == HEX else 0].indent:
            advice = "Indent every second row alike" if shape == HEX else "Line them up, or add `shape: hex`"
            report.error(
                "bad-map", "This row is indented unlike those above.", row.span(), f"{advice}. {gaps}"
            )
            return


def _check_signs(
    report: Report, rows: list[_Row], legend: dict[str, tuple[Scalar, Node]], is_broken: bool
) -> None:
    known = {PLAIN, *legend}
    for row in () if is_broken else rows:
        for at, sign in enumerate(row.signs):
            if sign not in known:
                known.add(sign)
                remedy = f"Add it under `legend`, or draw one of: {' '.join(dict.fromkeys([PLAIN, *legend]))}"
                if sign.swapcase() in legend:
                    remedy = f"The legend has `{sign.swapcase()}`, and capitals count."
                report.error(
                    "bad-map", f"The legend does not say what `{sign}` is.", row.span(at, at), remedy
                )
