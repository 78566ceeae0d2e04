"""What stands on a character sheet: the fields that the layout shows, blank or with a figure's values."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from interpreter.game import Game
from interpreter.game.known_game import KnownGame
from interpreter.game.observation import Observation
from interpreter.narration.game_access import holder_of, origin_of
from interpreter.narration.own_words import own
from interpreter.render.printing.kit.faces import Passage
from interpreter.render.printing.kit.token_heaps import seat_colour
from interpreter.render.printing.rule_prose import Narrator
from interpreter.rulebook import outline
from interpreter.runtime.types import THING, Kind
from interpreter.runtime.values import Thing
from interpreter.runtime.world import PLAYERS
from interpreter.scene.pieces import PILE_STYLES, Pieces
from interpreter.scene.plans import Plan, is_enemy
from interpreter.scene.records import Look, Piece
from interpreter.scene.sight import SeenGame


class Blank(NamedTuple):
    """A field to fill in. `style` is `number`, `detail` for a lesser number, `bar`, `flag` or `lines`."""

    style: str
    label: str
    icon: str | None = None
    value: str = ""
    most: int | None = None
    passages: tuple[Passage, ...] = ()


class Character(NamedTuple):
    name: str
    kind: str
    text: str
    look: Look
    blanks: tuple[Blank, ...]


def sheet_kinds(narrator: Narrator, plan: Plan) -> list[Kind]:
    """The narrowest kinds of figure that have a sheet. Without any, the players have one themselves."""
    kinds = [each for each in plan.rules.kinds.values() if each is not THING]
    figures = [
        each for each in kinds if plan[each].form == "sheet" and plan.is_figure(each) and each.slot != PLAYERS
    ]
    parents = {each.parent for each in figures} - {each.kind for each in plan.rules.entries}
    found = [each for each in figures if each not in parents] or [
        each for each in kinds if each.slot == PLAYERS
    ]
    return [each for each in found if plan[each].shown and narrator.shows("kinds", each.name)]


def blank_characters(narrator: Narrator) -> list[Character]:
    pieces = Pieces(SeenGame(narrator.game), narrator.voice)
    return [_character(narrator, pieces, each, None) for each in sheet_kinds(narrator, pieces.seen.plan)]


def figures_in(narrator: Narrator, game: Game) -> list[Thing]:
    seen = SeenGame(game)
    kinds = set(sheet_kinds(narrator, seen.plan))
    things = dict.fromkeys((*seen.players, *seen.things))
    return [
        each
        for each in things
        if seen.kind_of(each) in kinds
        and holder_of(seen.world, each) is None
        and each != seen.plan.rules.game_master
    ]


def filled_characters(narrator: Narrator, game: Game, figures: list[Thing]) -> Iterator[Character]:
    """Each as its own seat sees it, so that a sheet can be handed over."""
    seen, views = SeenGame(game), dict[Thing | None, Pieces]()
    for thing in figures:
        seat = seen.seat_of(thing)
        viewer = seen.players[seat] if seat is not None else game.book.rules.game_master
        if seat is None and viewer is not None and narrator.for_players:
            continue
        if viewer not in views:
            view = KnownGame(Observation(game, viewer)) if game.book.rules.secrets else game
            views[viewer] = Pieces(SeenGame(view), narrator.voice)
        yield _character(narrator, views[viewer], origin_of(game.world, thing).kind, thing)


def ready_characters(narrator: Narrator) -> list[Character]:
    """The players' figures that the book has ready, and a blank sheet for each kind of them."""
    pieces = Pieces(SeenGame(narrator.game), narrator.voice)
    plan = pieces.seen.plan
    kinds = [each for each in sheet_kinds(narrator, plan) if not is_enemy(each)]
    ready = [
        _character(narrator, pieces, each.kind, each.thing) for each in narrator.entries if each.kind in kinds
    ]
    return ready + [_character(narrator, pieces, each, None) for each in kinds]


def _character(narrator: Narrator, pieces: Pieces, kind: Kind, thing: Thing | None) -> Character:
    plan, voice = pieces.seen.plan[kind], narrator.voice
    name = "" if thing is None else pieces.add(thing)
    stats, piles = ((), ()) if thing is None else pieces.contents(thing)
    made = pieces.finished()
    piece = made.get(name) or Piece("", "", look=pieces.looks.painted(plan.layout.paint))
    values, blanks = {each.id: each for each in stats}, []
    declared = outline.members(narrator.root, kind.name, "fields")
    unseen = {key for key, node in declared.items() if node.text_of("seen_by") == "nobody"}

    def listed(ids: tuple[str, ...]) -> tuple[Passage, ...]:
        return tuple(_described(made[each], made) for each in ids)

    for shown in plan.shown:
        field, stat = shown.field, values.get(shown.field.name)
        if not narrator.shows("kinds", kind.name, "fields", field.name):
            continue
        label, icon = pieces.field_words(kind, field)[0], pieces.looks.painted(shown.paint).icon
        if shown.style in PILE_STYLES:
            cards = tuple(card for each in piles if each.id == f"{name}.{field.name}" for card in each.seen)
            if shown.style != "stack" and field.name not in unseen:
                blanks.append(Blank("lines", label, passages=listed(cards)))
        elif shown.style == "text":
            value = pieces.seen.value(thing, field) if stat and thing is not None else None
            told = (Passage("", voice.label(pieces.seen.world, value)),) if stat else ()
            blanks.append(Blank("lines", label, passages=told))
        else:
            most = int(stat.most) if stat and stat.most is not None else None
            style = (
                shown.style if shown.style in ("bar", "flag") else "detail" if shown.is_detail else "number"
            )
            zero = "0" if thing is not None and style != "flag" else ""
            blanks.append(Blank(style, label, icon, stat.value if stat else zero, most))
    held = tuple(card for each in piles if each.id.startswith(f"{name}/") for card in each.seen)
    if actions := tuple(Passage(f"{each.name}.", each.text) for each in piece.actions):
        blanks.append(Blank("lines", own(voice, "Actions"), passages=actions))
    if held or kind.slot != PLAYERS:
        blanks.append(Blank("lines", own(voice, "Has"), passages=listed(held)))
    entry = (
        None
        if thing is None
        else pieces.seen.plan.entries.get(origin_of(pieces.seen.world, thing).entry or thing)
    )
    story = piece.text if entry and entry.node.get("text") else ""
    look = piece.look
    if piece.seat is not None and thing not in pieces.seen.plan.entries:
        look = look._replace(colour=seat_colour(pieces, piece.seat))
    return Character(piece.name, pieces.kind_name(kind), story, look, tuple(blanks))


def _described(piece: Piece, pieces: Mapping[str, Piece]) -> Passage:
    stats = (each.label + f" {each.value}" * (each.style != "flag") for each in piece.stats)
    facts = " · ".join((*stats, *(pieces[name].name for each in piece.piles for name in each.seen)))
    return Passage(piece.name, " ".join(filter(None, (f"({facts})" * bool(facts), piece.text))))
