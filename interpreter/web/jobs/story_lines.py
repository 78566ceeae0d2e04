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
    return [
        {
            "sort": each.sort,
            "fragments": [{"text": part.text, "role": part.role} for part in each.fragments],
            "depth": each.depth,
            "place": request.place(each.span) if each.span else None,
            "dice": each.dice._asdict() if each.dice else None,
            "cards": [card.text for card in each.drawn.cards] if each.drawn else [],
        }
        for each in lines
    ]
