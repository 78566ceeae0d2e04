"""The transcript of a stretch of play."""

from collections.abc import Iterable

from rich.text import Text

from interpreter.narration.transcript import CHANCE, HEADLINE, Transcript
from interpreter.runtime.waits import Draw
from interpreter.scenarios import Act
from interpreter.session.timeline import Moment
from interpreter.source.plain_text import one_line


def told(moments: Iterable[Moment], transcript: Transcript) -> list[Text]:
    """Cards that come from one deck, with nothing said between them, share a line."""
    lines: list[Text] = []
    # The deck of the last line, if that line ends with a card.
    open_deck = None
    for moment in moments:
        before, act, after = moment.played
        if act.sort == "run":
            lines += (*transcript.flush(), Text(f"> {step_in_short(act)}", HEADLINE))
        fresh = [] if act.sort == "given" else transcript.lines(after)
        deck = before.pending.source if act.sort == "draw" and isinstance(before.pending, Draw) else None
        card = one_line(transcript.voice.label(after.world, act.value)) if deck else ""
        ends_with_card = [bool(deck) and each.plain.endswith(card) for each in fresh]
        if deck == open_deck and ends_with_card[:1] == [True]:
            lines[-1].append(f", {card}", CHANCE)
            lines += fresh[1:]
        else:
            lines += fresh
        open_deck = deck if ends_with_card == [True] else None
    return lines


def step_in_short(act: Act) -> str:
    steps = act.written if isinstance(act.written, list) else [act.written]
    parts = (
        " ".join(f"{key} {value}" for key, value in each.items() if isinstance(value, str))
        if isinstance(each, dict)
        else str(each)
        for each in steps
    )
    return one_line("; ".join(parts))
