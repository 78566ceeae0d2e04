"""A whole scene: the boards, what lies before each seat and in the middle, and every piece that they name."""

from collections.abc import Iterable

from interpreter.game import Game
from interpreter.narration.game_access import holder_of
from interpreter.narration.voice import Voice
from interpreter.runtime.types import Kind
from interpreter.runtime.values import Thing
from interpreter.scene.grids import declared_grids, numbered_rows, squares_of
from interpreter.scene.lands.plots import map_plan
from interpreter.scene.maps import map_of, places_in_use
from interpreter.scene.pieces import Pieces
from interpreter.scene.played_cards import PlayedRow
from interpreter.scene.records import Area, Pile, PlayedCard, Scene
from interpreter.scene.sight import SeenGame
from interpreter.source.plain_text import sentence


def scene_of(game: Game, voice: Voice, played: Iterable[PlayedRow] = ()) -> Scene:
    """`game` is a `Perspective.game`. Any other game is shown with all its secrets."""
    pieces = Pieces(SeenGame(game), voice, game.phases)
    seen, maps, grids = pieces.seen, [], list(declared_grids(pieces))
    for kind, form in seen.plan.boards.items():
        if places := places_in_use(seen, kind):
            if form == "place":
                board = map_of(pieces, kind, places)
                maps.append(board._replace(plan=map_plan(board)))
            else:
                grids.append(squares_of(pieces, kind, places))
    grids += numbered_rows(pieces)
    *seats, middle = _areas(pieces)
    rows = {f"{middle.id}.{each.field}": each for each in played}
    piles = (_with_players(pieces, each, rows[each.id]) if each.id in rows else each for each in middle.piles)
    areas = (*seats, middle._replace(piles=tuple(piles)))
    marked = pieces.highlights(filter(seen.sees, (seen.plan.rules.table, *seen.things))) if grids else {}
    return Scene(tuple(maps), tuple(grids), areas, pieces.finished(), pieces.looks.icons, marked)


def catalog_scene(game: Game, voice: Voice, things: Iterable[Thing]) -> tuple[Scene, list[str]]:
    """A scene with nothing but these entries or things and what they hold, and the id of each.

    For the printer: `game` may be the table before play, from `Game.set_up`.
    """
    pieces = Pieces(SeenGame(game), voice)
    ids = [pieces.add(each) for each in things]
    return Scene((), (), (), pieces.finished(), pieces.looks.icons, {}), ids


def _with_players(pieces: Pieces, pile: Pile, row: PlayedRow) -> Pile:
    seen = pieces.seen
    if not any(actor for _, actor in row.cards) or not all(seen.sees(card) for card, _ in row.cards):
        return pile
    played = (PlayedCard(pieces.add(card), actor and seen.seat_of(actor)) for card, actor in row.cards)
    return pile._replace(played=tuple(played))


def _areas(pieces: Pieces) -> tuple[Area, ...]:
    seen = pieces.seen
    rules, owners = seen.plan.rules, (*seen.game.seats, seen.plan.rules.table)
    contents = [pieces.contents(each) for each in owners]
    loose = [each for each in seen.things if each not in owners and holder_of(seen.world, each) is None]
    forms = {each: seen.plan[seen.kind_of(each)].form for each in loose}
    # Only once the sheets are made is it known which cards lie on them.
    sheets = {each: pieces.add(each) for each in loose if forms[each] == "sheet"}
    homes: dict[Thing, list[Thing]] = {each: [] for each in owners}
    for owner in owners:
        homes[owner] += (each for each in pieces.sheets_named_by(owner) if each not in sheets)
        sheets |= {each: pieces.add(each) for each in homes[owner]}
    named = {each for things in homes.values() for each in things}
    pieces.finished()
    for thing in (each for each in loose if each not in named):
        if thing in sheets or (forms[thing] != "hidden" and thing not in pieces.placed):
            seat = seen.seat_of(thing)
            master = rules.game_master if seen.plan.is_figure(seen.kind_of(thing)) else None
            homes[seen.players[seat] if seat is not None else master or rules.table].append(thing)
    return tuple(
        Area(
            seen.game.id_of(owner),
            sentence(pieces.label(owner)),
            seen.players.index(owner) if owner in seen.players else None,
            pieces.looks.of(owner),
            stats,
            (*piles, *_spare_piles(pieces, owner, [each for each in homes[owner] if each not in sheets])),
            tuple(sheets[each] for each in homes[owner] if each in sheets),
        )
        for owner, (stats, piles) in zip(owners, contents, strict=True)
    )


def _spare_piles(pieces: Pieces, owner: Thing, things: list[Thing]) -> Iterable[Pile]:
    """The cards and tokens that are in play and lie nowhere, in a row for each kind.

    A kind that may lie face down is left out: one that is in no open pile would be in a hidden one.
    """
    seen, kinds = pieces.seen, dict[Kind, list[Thing]]()
    for thing in things:
        if not seen.plan.may_lie_hidden(kind := seen.kind_of(thing)):
            kinds.setdefault(kind, []).append(thing)
    for kind, alike in kinds.items():
        name, back = f"{seen.game.id_of(owner)}/{kind.name}/spare", seen.plan[kind].layout.back
        label = pieces.kind_name(kind)
        yield Pile(name, label, "row", len(alike), pieces.place(alike), pieces.looks.painted(back))
