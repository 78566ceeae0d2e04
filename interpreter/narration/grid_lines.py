"""A grid's drawing as lines of text, for a terminal or for Markdown."""

import unicodedata
from itertools import groupby

from interpreter.narration.grid_drawings import DrawnCell, GridDrawing
from interpreter.narration.records import Fragment, Line, line
from interpreter.runtime.boards.geometry import HEX, TRACK

_KEY_WIDTH = 72


def grid_lines(drawing: GridDrawing, *, titled: bool = False) -> list[Line]:
    """The cells between their labels, then a key. Each line has the grid's path."""
    texts = [*(_shown(cell).text for cell in drawing.cells), *drawing.columns]
    texts += [cell.caption for cell in drawing.cells if drawing.shape == TRACK]
    pitch = max(map(_width, texts)) + 1
    # Half a cell must be a whole number of columns.
    pitch = max(4, pitch + pitch % 2) if drawing.shape == HEX else pitch
    margin = max(map(len, drawing.rows), default=-1) + 1
    rows: list[list[Fragment]] = [[Fragment(drawing.name, "name")]] * titled

    def row(label: str, parts: list[tuple[float, Fragment]]) -> list[Fragment]:
        fragments, used = [Fragment(label.rjust(margin - 1), "aside")], max(margin - 1, 0)
        for x, part in parts:
            start = margin + round((x - 0.5) * pitch)
            fragments += Fragment(" " * (start - used)), part
            used = start + _width(part.text)
        return fragments

    def letters(cell: DrawnCell) -> list[Fragment]:
        """Lined up with the row of this cell."""
        left = cell.x - cell.place
        return row("", [(left + at, Fragment(each, "aside")) for at, each in enumerate(drawing.columns)])

    rows += [letters(drawing.cells[0])] if drawing.columns else []
    for number, group in groupby(drawing.cells, lambda cell: cell.line):
        cells = list(group)
        if drawing.shape == TRACK:
            rows.append(row("", [(cell.x, Fragment(cell.caption, "aside")) for cell in cells]))
        rows.append(
            row(drawing.rows[number] if drawing.rows else "", [(each.x, _shown(each)) for each in cells])
        )
    rows += [letters(drawing.cells[-1])] if drawing.shape == HEX else []
    rows += ([Fragment(each, "aside")] for each in _key(drawing))
    return [line("text", *(part for part in each if part.text), path=f"grids.{drawing.id}") for each in rows]


def _shown(cell: DrawnCell) -> Fragment:
    if not cell.pieces:
        return Fragment(cell.terrain.sign if cell.terrain else ".")
    first = cell.pieces[0]
    return Fragment(
        first.sign + "+" * (len(cell.pieces) > 1), "thing" if first.thing else "name", first.thing
    )


def _width(text: str) -> int:
    wide = sum(unicodedata.east_asian_width(each) in "WF" for each in text)
    return len(text) + wide - sum(bool(unicodedata.combining(each)) for each in text)


def _key(drawing: GridDrawing) -> list[str]:
    """What each sign means, and what a sign hides: other pieces, or a terrain that is not the commonest."""
    terrains = [cell.terrain for cell in drawing.cells]
    usual = max(dict.fromkeys(terrains), key=terrains.count)
    labels: dict[str, dict[str, None]] = {}
    hidden = []
    for cell in drawing.cells:
        for piece in cell.pieces[:1]:
            labels.setdefault(piece.sign, {})[piece.label] = None
        under = [piece.label or piece.sign for piece in cell.pieces[1:]]
        under += [cell.terrain.label] if cell.pieces and cell.terrain and cell.terrain != usual else []
        hidden += [f"{cell.caption}: {', '.join(under)}"] if under else []
    pieces = [f"{sign} {', '.join(names)}" for sign, names in sorted(labels.items()) if any(names)]
    lines: list[str] = []
    for items in ([f"{each.sign} {each.label}" for each in drawing.terrains], pieces, hidden):
        for at, item in enumerate(items):
            if at and len(lines[-1]) + len(item) < _KEY_WIDTH:
                lines[-1] += f"   {item}"
            else:
                lines.append(item)
    return lines
