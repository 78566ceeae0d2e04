"""Narration records as the page takes them."""

from collections.abc import Sequence

from interpreter.narration.records import Line, line
from interpreter.source.plain_text import counted
from interpreter.web.jobs.request import Request
from interpreter.web.replies import Record

MOST_LINES = 400


def story_lines(request: Request, lines: Sequence[Line]) -> list[Record]:
    """Of a very long stretch, the beginning and the end."""
    if len(lines) > MOST_LINES:
        gap = line("note", f"… {counted(len(lines) - MOST_LINES, 'more line')} …", depth=1)
        lines = [*lines[: MOST_LINES // 2], gap, *lines[-MOST_LINES // 2 :]]
    return [line_record(each, request.place(each.span) if each.span else None) for each in lines]


def line_record(told: Line, place: Record | None) -> Record:
    return {
        "sort": told.sort,
        "fragments": [
            {"text": part.text, "role": part.role} | ({"thing": part.thing} if part.thing else {})
            for part in told.fragments
        ],
        "depth": told.depth,
        "place": place,
        "dice": told.dice._asdict() if told.dice else None,
        "cards": [card.text for card in told.drawn.cards] if told.drawn else [],
    }
