"""The position: the book's view, a thing's sheet, or the value of an expression."""

from collections.abc import Sequence
from itertools import dropwhile
from typing import NamedTuple

from interpreter.game import Game
from interpreter.game.known_game import KnownGame, lines_of_view
from interpreter.narration.event_lines import addressed
from interpreter.narration.records import Fragment, Line, line
from interpreter.narration.rule_texts import text_of
from interpreter.narration.voice import Voice
from interpreter.runtime.types import Field
from interpreter.runtime.values import Thing, Value, Word
from interpreter.runtime.world import HELD, HOLDER
from interpreter.session.descriptions import path_of
from interpreter.session.hints import Hint
from interpreter.session.options import things_in_play
from interpreter.session.typed_names import TypedNames
from interpreter.source.diagnostics import InputError, Report
from interpreter.source.nodes import loose_scalar
from interpreter.source.plain_text import clean, one_line, sentence

LONGEST_VALUE = 200
MOST_SHEETS = 4


class Sheet(NamedTuple):
    """A thing with every field, as players read it. `facts` are its id, its kind and who holds it."""

    name: str
    facts: tuple[str, ...]
    text: str
    fields: tuple[tuple[str, str], ...]
    holds: tuple[str, ...]


def position(game: Game, voice: Voice) -> list[Line]:
    """The book's grids, and then its view."""
    if not game.book.rules.boards:
        return _view(game, voice)
    from interpreter.narration.grid_drawings import grid_drawings
    from interpreter.narration.grid_lines import grid_lines

    drawings = grid_drawings(game, voice)
    drawn = [each for drawing in drawings for each in grid_lines(drawing, titled=len(drawings) > 1)]
    return drawn + _view(game, voice)


def own_view(game: Game, voice: Voice) -> list[Line]:
    """The lines of the book's `view`, if it has one that can be worked out."""
    try:
        return _view(game, voice) if game.book.rules.view else []
    except InputError:
        return []


def _view(game: Game, voice: Voice) -> list[Line]:
    """The book's `view`. A book without one gets the fields of the table and of all that nobody holds."""
    if game.book.rules.view and game.book.rules.secrets and not isinstance(game, KnownGame):
        said = (addressed(voice, game.world, each.phrase, each.to) for each in lines_of_view(game))
        return [each for fragments in said for each in _lines(fragments)]
    if game.book.rules.view:
        return [each for phrase in game.view() for each in _lines(voice.fragments(game.world, phrase))]
    lines = []
    for thing in (game.book.rules.table, *things_in_play(game)):
        stored = [each for each in game.world[thing].kind.fields.values() if not each.derived]
        parts = [f"{voice.word(each.name)} {_shown(game, voice, thing, each, game)}" for each in stored]
        parts += _holdings(game, voice, thing)
        if parts and game.world[thing + HOLDER] is None:
            name = Fragment(sentence(voice.label(game.world, thing)), "thing", game.id_of(thing))
            lines.append(line("text", name, one_line(f": {', '.join(parts)}")))
    return lines


def _lines(fragments: Sequence[Fragment]) -> list[Line]:
    rows: list[list[Fragment]] = [[]]
    for fragment in fragments:
        first, *others = (fragment._replace(text=each) for each in clean(fragment.text).split("\n"))
        rows[-1].append(first)
        rows += ([each] for each in others)
    return [line("text", *(each for each in row if each.text)) for row in rows]


def remarks(game: Game, voice: Voice, wanted: Sequence[Value]) -> dict[Value, str]:
    """What the book's view says of some things: the rest of the one line that each of them opens."""
    chosen = [each for each in wanted if isinstance(each, Thing)]
    lines = own_view(game, voice) if chosen else []
    rests: dict[str | None, list[str]] = {}
    for each in lines:
        opening, *others = [*dropwhile(lambda part: part.text.isspace(), each.fragments)] or [Fragment("")]
        if (rest := "".join(part.text for part in others).rstrip())[:1] in (" ", ":"):
            rests.setdefault(opening.thing, []).append(rest.lstrip(": "))
    found = {each: rests.get(game.id_of(each), []) for each in chosen}
    return {thing: said[0] for thing, said in found.items() if len(said) == 1}


def _holdings(game: Game, voice: Voice, holder: Thing) -> list[str]:
    return [voice.rated(game.world, each) for each in game.world[holder + HELD]]


def _shown(game: Game, voice: Voice, thing: Thing, field: Field, truth: Game) -> str:
    if isinstance(game, KnownGame) and field.derived and not game.seen.sees(thing, field):
        return "?"
    # A derived field is as secret as it says itself, whatever it is worked out from.
    try:
        value: Value = _derived(truth, thing, field) if field.derived else game.world[thing + field.offset]
    except InputError:
        return "?"
    label = one_line(voice.label(game.world, value))
    return label if len(label) <= LONGEST_VALUE else label[:LONGEST_VALUE] + "…"


def _derived(game: Game, thing: Thing, field: Field) -> Value:
    report, kind = Report(), game.world[thing].kind
    snippet = game.book.script().expression(
        loose_scalar(f"it.{field.name}", "look"), report, None, {"it": kind}
    )
    report.raise_errors()
    return game.evaluate(snippet, thing)


def stored_fields(game: Game, thing: Thing) -> list[str]:
    """The ids of the fields that a correction can set."""
    return [each.name for each in game.world[thing].kind.fields.values() if not each.derived]


def look(names: TypedNames, text: str, truth: Game) -> list[Sheet] | Line:
    """A whole name wins over an expression, and an expression over the first letters of a name."""
    game, voice = names.game, names.voice
    if game.book.rules.is_cell(text.strip().lower()):
        return [cell_sheet(game, voice, Word(text.strip().lower()))]
    if not (found := names.find(text)):
        try:
            meant, snippet = names.expression(text)
            return line("text", one_line(f"{meant} = {voice.label(game.world, game.evaluate(snippet))}"))
        except Hint:
            if not (found := names.find(text, exactly=False)):
                raise
    if len(found) > MOST_SHEETS:
        raise Hint(f"That could mean {voice.label(game.world, tuple(found[:20]))}.")
    return [sheet(game, voice, each, truth) for each in found]


def cell_sheet(game: Game, voice: Voice, cell: Word) -> Sheet:
    from interpreter.narration.grid_drawings import cell_contents

    kind, fields, standing = cell_contents(game, voice, cell)
    return Sheet(cell, (kind,), "", fields, standing)


def sheet(game: Game, voice: Voice, thing: Thing, truth: Game) -> Sheet:
    origin, holder = game.world[thing], game.world[thing + HOLDER]
    fields = origin.kind.fields.values()
    return Sheet(
        sentence(voice.label(game.world, thing)),
        (origin.id, origin.kind.name, *([] if holder is None else [f"held by {game.id_of(holder)}"])),
        "" if origin.entry is None else text_of(game, voice, voice.declaration(path_of(game, thing))),
        tuple((one_line(voice.word(each.name)), _shown(game, voice, thing, each, truth)) for each in fields),
        tuple(map(one_line, _holdings(game, voice, thing))),
    )
