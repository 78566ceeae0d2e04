"""The position: the book's view, a thing's sheet, or the value of an expression."""

import re
from collections.abc import Sequence

from rich.text import Text

from interpreter.checker.scripts import Script
from interpreter.game import Game
from interpreter.ir.rules import Snippet
from interpreter.narration.voice import Voice
from interpreter.render.lines import HEADLINE
from interpreter.runtime.types import Field
from interpreter.runtime.values import Thing, Value
from interpreter.runtime.world import HELD, HOLDER
from interpreter.scenarios.expectations import names_of
from interpreter.session.descriptions import path_of, text_of
from interpreter.session.option_matching import begun, named, words_of
from interpreter.session.options import Option, options_for, things_in_play
from interpreter.source.diagnostics import InputError, Report
from interpreter.source.nodes import loose_scalar
from interpreter.source.plain_text import clean, one_line, sentence
from interpreter.terminal.screen import NOTE, Hint, Screen

LONGEST_VALUE = 200


def position(game: Game, voice: Voice) -> list[str]:
    """A book without a `view` gets the fields of the table and of all that nobody holds."""
    if game.book.rules.view:
        return [part for each in game.view() for part in clean(voice.label(game.world, each)).split("\n")]
    lines = []
    for thing in (game.book.rules.table, *things_in_play(game)):
        stored = [each for each in game.world[thing].kind.fields.values() if not each.derived]
        parts = [f"{voice.word(each.name)} {_shown(game, voice, thing, each)}" for each in stored]
        parts += _holdings(game, voice, thing)
        if parts and game.world[thing + HOLDER] is None:
            lines.append(sentence(f"{voice.label(game.world, thing)}: {', '.join(parts)}"))
    return lines


def remarks(game: Game, voice: Voice, wanted: Sequence[Value]) -> dict[Value, str]:
    """What the book's view says of some things: the rest of a line that begins with one's name."""
    chosen = [each for each in wanted if isinstance(each, Thing)]
    try:
        lines = [each.strip() for each in position(game, voice)] if chosen and game.book.rules.view else []
    except InputError:
        return {}
    labels = sorted({each.label for each in things(game, voice)} if lines else (), key=len, reverse=True)
    rests: dict[str, list[str]] = {}
    for line in lines:
        if label := next((each for each in labels if line.startswith((f"{each} ", f"{each}:"))), None):
            rests.setdefault(label, []).append(line[len(label) :].lstrip(": "))
    found = {each: rests.get(one_line(voice.label(game.world, each)), []) for each in chosen}
    return {thing: said[0] for thing, said in found.items() if len(said) == 1}


def _holdings(game: Game, voice: Voice, holder: Thing) -> list[str]:
    return [voice.rated(game.world, each) for each in game.world[holder + HELD]]


def _shown(game: Game, voice: Voice, thing: Thing, field: Field) -> str:
    try:
        value: Value = _derived(game, thing, field) if field.derived else game.world[thing + field.offset]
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


def things(game: Game, voice: Voice) -> tuple[Option, ...]:
    rules = game.book.rules
    return options_for(game, voice, (*things_in_play(game), rules.table, *(e.thing for e in rules.entries)))


def find_things(
    game: Game, voice: Voice, text: str, *, exactly: bool = False, among: Sequence[Thing] | None = None
) -> list[Thing]:
    """Those in play hide the entry that they are copies of."""
    if re.search(r"\w\.\w|[(\[\"]", text):
        return []
    known = things(game, voice) if among is None else options_for(game, voice, among)
    present, words = [each for each in known if game.world[each.value].entry != each.value], words_of(text)
    for find in (named,) if exactly else (named, begun):
        for options in (present, known):
            if (found := find(options, words)) and not found[1]:
                return [each.value for each in found[0]]
    return []


def copies(game: Game, entry: Thing) -> list[Thing]:
    """Those in play that have a name of their own."""
    world = game.world
    return [each for each in things_in_play(game) if world[each].entry == entry and names_of(game, each)]


def with_copies(game: Game, script: Script, text: str) -> str:
    """In `entry.field`, an entry that has one copy in play means that copy."""
    entries = {each.id: each.thing for each in game.book.rules.entries}

    def meant(found: re.Match[str]) -> str:
        entry = None if found[0] in script.names else entries.get(found[0])
        made = [] if entry is None else copies(game, entry)
        return game.id_of(made[0]) if len(made) == 1 else found[0]

    return re.sub(r'"[^"]*"|(?<![\w.])\w+(?=\.)', meant, text)


def sheet(game: Game, voice: Voice, screen: Screen, thing: Thing) -> list[Text]:
    world, origin = game.world, game.world[thing]
    holder = world[thing + HOLDER]
    facts = [origin.id, origin.kind.name, *([] if holder is None else [f"held by {game.id_of(holder)}"])]
    lines = [Text.assemble((sentence(voice.label(world, thing)), HEADLINE), (f"  {', '.join(facts)}", NOTE))]
    if origin.entry is not None and (text := text_of(game, voice, voice.declaration(path_of(game, thing)))):
        lines.append(Text(f"  {text}"))
    cells = [
        Text.assemble((one_line(voice.word(each.name)) + " ", NOTE), _shown(game, voice, thing, each))
        for each in origin.kind.fields.values()
    ]
    narrow = screen.width // 2 - 4
    lines += screen.columns([each for each in cells if each.cell_len <= narrow])
    lines += (Text.assemble("  ", each) for each in cells if each.cell_len > narrow)
    if holdings := _holdings(game, voice, thing):
        lines.append(Text.assemble("  ", ("holds ", NOTE), one_line(", ".join(holdings))))
    return lines


def expression(script: Script, text: str) -> Snippet:
    report = Report()
    snippet = script.copy().expression(loose_scalar(text, "typed"), report)
    if report.error_count:
        raise as_hint(report)
    return snippet


def as_hint(report: Report) -> Hint:
    """What was typed is still on the screen, so it needs no excerpt."""
    mistakes = report.errors
    return Hint("\n".join(f"{each.message} {each.remedy}".strip() for each in mistakes[:3]))
