"""What a scenario of a book may begin with: things, their fields, what they hold, and phases."""

from dataclasses import dataclass
from typing import Literal

from interpreter.game import Book, Game
from interpreter.ir.rules import FIRST_PHASE
from interpreter.narration.rule_texts import text_of
from interpreter.narration.voice import Voice
from interpreter.runtime.types import NUMBER, TEXT, THING, TRUTH, Choice, DeckOf, Field, Kind, ListOf
from interpreter.scenarios.expectations import shortest_name
from interpreter.source.nodes import Node
from interpreter.source.plain_text import one_line, sentence


@dataclass(frozen=True)
class FieldForm:
    """A field that `given` can set. Its values are `words`, or things of a `kind`, or else typed."""

    name: str
    text: str
    sort: Literal["number", "word", "thing", "text"]
    several: bool
    required: bool
    words: tuple[str, ...]
    kind: str
    # What a required field begins with, where any value will do.
    first: str


@dataclass(frozen=True)
class KindForm:
    lineage: list[str]
    fields: list[FieldForm]
    # The kinds that may hold one; none if the book does not say.
    held_by: list[str]
    acts: bool


@dataclass(frozen=True)
class Source:
    """A kind or an entry, of which a thing can be made; or something that is there in every game."""

    id: str
    label: str
    sort: Literal["kind", "entry", "table", "player"]
    kind: str
    catalog: str = ""


@dataclass(frozen=True)
class Start:
    """`actor` is the kind for which the phase is played in turn, if there is one."""

    phase: str
    label: str
    text: str
    actor: str


@dataclass(frozen=True)
class Palette:
    players: tuple[int, int]
    kinds: dict[str, KindForm]
    sources: list[Source]
    starts: list[Start]


def palette_of(book: Book) -> Palette:
    rules, voice, game = book.rules, Voice(book), Game.set_up(book)
    table = game.world[rules.table].kind
    host = game.world[rules.game_master].kind if rules.game_master is not None else None
    kinds = {each.name: each for each in (*rules.kinds.values(), table)}
    sources = [Source("table", "The table", "table", table.name)]
    sources += (
        Source(f"player{number}", f"Player {number}", "player", "player")
        for number in range(1, rules.player_range[1] + 1)
    )
    sources += (
        Source(name, sentence(voice.word(name)), "kind", name)
        for name, kind in kinds.items()
        if kind not in (table, host, THING) and name != "player"
    )
    sources += (
        Source(
            shortest_name(game, each.thing),
            sentence(one_line(voice.label(game.world, each.thing))),
            "entry",
            each.kind.name,
            each.catalog,
        )
        for each in rules.entries
    )
    phases = sorted(rules.root.pairs_of("phases"), key=lambda pair: pair[0].text != FIRST_PHASE)
    return Palette(
        rules.player_range,
        {name: _kind_form(game, voice, kind) for name, kind in kinds.items()},
        sources,
        [_start(game, voice, name.text, node) for name, node in phases],
    )


def _start(game: Game, voice: Voice, name: str, node: Node) -> Start:
    actor = game.book.checked.context.phases[name].actor_type() if node.get("for_each") else None
    label = sentence(voice.name(name, f"phases.{name}"))
    return Start(name, label, text_of(game, voice, node), actor.name if isinstance(actor, Kind) else "")


def _kind_form(game: Game, voice: Voice, kind: Kind) -> KindForm:
    declared = [node for each in kind.lineage if (node := voice.declaration(f"kinds.{each.name}"))]
    required = game.book.checked.context.required.get(kind, ())
    fields = []
    for name, field in kind.fields.items():
        nodes = (
            own for node in declared if (fields_node := node.get("fields")) and (own := fields_node.get(name))
        )
        text = next(filter(None, (text_of(game, voice, each) for each in nodes)), "")
        if not field.derived and (form := _field_form(field, text, name in required)):
            fields.append(form)
    return KindForm(
        [each.name for each in (*kind.lineage, THING)],
        sorted(fields, key=lambda each: not each.required),
        next(filter(None, (node.texts_of("held_by") for node in declared)), []),
        any(action.by in kind.lineage for action in game.book.rules.actions),
    )


def _field_form(field: Field, text: str, required: bool) -> FieldForm | None:
    several = isinstance(field.type, ListOf | DeckOf)
    item = field.type.item if isinstance(field.type, ListOf | DeckOf) else field.type
    if isinstance(item, Kind):
        return FieldForm(field.name, text, "thing", several, required, (), item.name, "")
    if words := (item.words if isinstance(item, Choice) else ("no", "yes") if item is TRUTH else ()):
        return FieldForm(field.name, text, "word", several, required, words, "", words[0])
    if item is NUMBER:
        first = field.at_least if type(field.at_least) is int and field.at_least > 1 else 1
        return FieldForm(field.name, text, "number", several, required, (), "", str(first))
    return (
        FieldForm(field.name, text, "text", several, required, (), "", "")
        if item is TEXT or required
        else None
    )
