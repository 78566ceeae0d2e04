"""The transcript of a stretch of play."""

from collections.abc import Iterable
from dataclasses import replace

from interpreter.game.acts import Act, Played
from interpreter.narration.fragments import plain
from interpreter.narration.game_access import events_of
from interpreter.narration.own_words import own
from interpreter.narration.records import Cards, Fragment, Line
from interpreter.narration.transcript import Transcript
from interpreter.narration.voice import WORDINGS
from interpreter.runtime.trace import Event, Said
from interpreter.source.plain_text import one_line


def told(history: Iterable[Played], transcript: Transcript) -> list[Line]:
    """The lines for some acts. Cards that come from one deck, with nothing between them, share a line."""
    lines: list[Line] = []
    # The cards of the last line, if the last act told nothing else.
    open_cards = None
    for _, act, after in history:
        if is_note(act):
            lines += (*transcript.flush(), *(_as_note(each, transcript) for each in transcript.lines(after)))
            open_cards = None
            continue
        if act.sort == "run" and any(map(tells_of_new_rules, events_of(after))):
            # Its sentence stands for its steps, which nobody at the table wrote.
            *held, heading = transcript.command(transcript.voice.wording("new_rules"))
            changes = (each for each in transcript.lines(after) if each.text != heading.text)
            lines += (*held, replace(heading, sort="note"), *changes)
            open_cards = None
            continue
        if act.sort == "run" and not act.written:
            lines += transcript.command(transcript.voice.wording("correction"))
            lines += transcript.lines_with_changes(after)
            open_cards = None
            continue
        if act.sort == "run":
            lines += transcript.command(step_in_short(act))
        fresh = [] if act.sort == "given" else transcript.lines(after)
        drawn = _closing_cards(fresh[0]) if fresh and act.sort == "draw" else None
        if drawn and open_cards and drawn.deck == open_cards.deck:
            fragments = lines[-1].fragments + plain(", ") + drawn.cards
            drawn = Cards(drawn.deck, open_cards.cards + drawn.cards)
            lines[-1:] = [replace(lines[-1], fragments=fragments, drawn=drawn), *fresh[1:]]
        else:
            lines += fresh
        open_cards = drawn if len(fresh) == 1 else None
    return lines


def tells_of_new_rules(event: Event) -> bool:
    """Whether it is what a correction says when it brings a game over to other rules."""
    return isinstance(event, Said) and event.phrase.template.source == WORDINGS["new_rules"]


def is_note(act: Act) -> bool:
    """Whether it is a correction that only says something, to all or to the host."""
    step = act.written
    is_said = act.sort == "run" and isinstance(step, dict) and step.keys() - {"to"} == {"say"}
    return is_said and isinstance(step, dict) and step.get("to") in (None, "gm", "players[1]")


def _as_note(said: Line, transcript: Transcript) -> Line:
    if said.sort != "say":
        return said
    label = Fragment(own(transcript.voice, "Note:") + " ", "name")
    return Line("say", (label, *said.fragments))


def _closing_cards(line: Line) -> Cards | None:
    """The cards from a deck with which the line ends, so that more can follow them."""
    drawn = line.drawn
    return drawn if drawn and drawn.deck and not line.cited and line.fragments[-1:] == drawn.cards else None


def step_in_short(act: Act) -> str:
    """The steps that a `run` act ran, on one line."""
    steps = act.written if isinstance(act.written, list) else [act.written]
    parts = (
        " ".join(f"{key} {value}" for key, value in each.items() if isinstance(value, str))
        if isinstance(each, dict)
        else str(each)
        for each in steps
    )
    return one_line("; ".join(parts))
