"""The game master's notes. Each is a correction that only says something, so saves and undo need no more."""

from collections.abc import Iterator
from typing import NamedTuple

from interpreter.game import Game
from interpreter.game.acts import Act, Played
from interpreter.narration.story import is_note
from interpreter.runtime.trace import Said
from interpreter.runtime.values import Thing
from interpreter.scenarios.yaml_writer import storable
from interpreter.session.hints import Hint
from interpreter.session.timeline import Timeline
from interpreter.source.plain_text import one_line
from interpreter.source.trees import Plain

LONGEST_NOTE = 2_000


class Note(NamedTuple):
    text: str
    is_private: bool


def note_step(game: Game, note: Note) -> Plain:
    """In a game without a game master, a private note is for the first player, who is the host."""
    text = one_line(storable(note.text)).strip()
    if not text or len(text) > LONGEST_NOTE:
        raise Hint(f"A note needs some words, and may have up to {LONGEST_NOTE:,} characters.")
    step: dict[str, Plain] = {"say": text.replace("{", "{{").replace("}", "}}")}
    host = "players[1]" if game.book.rules.game_master is None else "gm"
    return step | {"to": host} if note.is_private else step


def notes_on(timeline: Timeline) -> Iterator[Note]:
    for played in timeline.corrections():
        for event in played.after.events if is_note(played.act) else ():
            if isinstance(event, Said):
                yield Note(played.after.label_of(event.phrase), event.to is not None)


def is_kept_from(played: Played, seat: Thing | None) -> bool:
    """Whether the act is a note that the seat is not told. That holds in a book without secrets too."""
    events = played.after.events if is_note(played.act) else ()
    return any(isinstance(each, Said) and each.to is not None and seat not in each.to for each in events)


def untold(played: Played) -> Played:
    """The act as one in which nothing happened."""
    after = played.after
    silent = Game(after.book, after.machine, after.world, after.frames, after.pending, [])
    return Played(played.before, Act("answer"), silent)
