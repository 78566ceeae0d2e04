"""Turns an order into one HTML file."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from interpreter.game import Book, Game
from interpreter.game.known_game import KnownGame
from interpreter.game.observation import Observation
from interpreter.narration.own_words import own
from interpreter.narration.voice import Voice
from interpreter.render.printing.chapters import page_of
from interpreter.render.printing.html import rendered
from interpreter.render.printing.kit import characters
from interpreter.render.printing.kit.canvas import Canvas, Misfit, Sheet
from interpreter.render.printing.kit.card_pages import card_pages
from interpreter.render.printing.kit.decks import card_catalogs, cards_of
from interpreter.render.printing.kit.faces import copies_of
from interpreter.render.printing.kit.fonts import FONTS, PLAIN, embedded
from interpreter.render.printing.kit.grids import grid_board
from interpreter.render.printing.kit.maps import MapArt
from interpreter.render.printing.kit.order import MOST_SHEETS, CannotPrint, Order
from interpreter.render.printing.kit.origins import Origins
from interpreter.render.printing.kit.palettes import SOFT
from interpreter.render.printing.kit.sheets import sheet_pages
from interpreter.render.printing.kit.svg import moved, path
from interpreter.render.printing.kit.text_blocks import Run, fitted, text
from interpreter.render.printing.kit.tiles import tiled
from interpreter.render.printing.kit.token_heaps import Heap, token_heaps
from interpreter.render.printing.kit.tokens import token_pages
from interpreter.render.printing.rule_prose import Narrator
from interpreter.runtime.types import Kind
from interpreter.runtime.values import Thing
from interpreter.runtime.waits import Over
from interpreter.scene.grids import declared_grids, numbered_rows, squares_of
from interpreter.scene.maps import map_of, places_in_use
from interpreter.scene.pieces import Pieces
from interpreter.scene.plans import plan_of
from interpreter.scene.records import GridBoard
from interpreter.scene.sight import SeenGame
from interpreter.source.diagnostics import InputError


class Part(NamedTuple):
    """The pages are counted from 1."""

    name: str
    first: int
    last: int
    is_two_sided: bool


class Kit(NamedTuple):
    html: str
    parts: list[Part]
    cards: int
    misfits: list[Misfit]


class Catalog(NamedTuple):
    """It is `usual` if its entries are cards on the table."""

    id: str
    title: str
    cards: int
    usual: bool


class Offers(NamedTuple):
    catalogs: list[Catalog]
    parts: list[str]
    has_secrets: bool


def offers_of(book: Book) -> Offers:
    """What there is to print of this book."""
    return _Assembly(Origins(book, Voice(book), "", lambda name: None), Order()).offers()


def kit_of(origins: Origins, order: Order) -> Kit:
    """Raises `CannotPrint` if the order is past a limit, or asks for what the book does not have."""
    return _Assembly(origins, order).kit()


class _Assembly:
    def __init__(self, origins: Origins, order: Order) -> None:
        self.origins, self.order, self.voice = origins, order, origins.voice
        self.narrator = Narrator(origins.book, origins.voice, order.for_players)
        title = self.narrator.literal(origins.book.name)
        self.canvas = Canvas(order, origins.voice, title, origins.pictures)
        self.canvas.spans = {each.id: each.span for each in self.narrator.entries}

    def offers(self) -> Offers:
        narrator, sources = self.narrator, self.origins.book.sources
        counts, usual = Counter[str](), card_catalogs(narrator)
        for entry in narrator.entries:
            counts[entry.catalog] += copies_of(narrator, entry)
        dealt = {each.catalog for each in narrator.entries if self._pieces.seen.plan.is_dealt(each.kind)}
        catalogs = [
            Catalog(name, narrator.title(("catalogs", name)), count, name in (dealt or usual))
            for name, count in counts.items()
        ]
        parts = {
            "whole": True,
            "rules": True,
            "cards": catalogs,
            "changed": catalogs and sources and sources.house_rules,
            "tokens": self._heaps,
            "board": self._maps or self._grids,
            "sheets": characters.sheet_kinds(narrator, self._pieces.seen.plan),
        }
        has_secrets = (
            narrator.book.rules.game_master is not None or self._pieces.seen.plan.layout.for_game_master
        )
        return Offers(catalogs, [name for name, found in parts.items() if found], bool(has_secrets))

    def kit(self) -> Kit:
        order, canvas, base = self.order, self.canvas, self.origins.base
        before = Narrator(*base, order.for_players) if base else None
        cards = cards_of(self.narrator, order, before)
        if order.changed and not cards and not order.catalogs:
            # The change may be to a catalog that the table does not show as cards.
            every = replace(
                order, catalogs=tuple(dict.fromkeys(each.catalog for each in self.narrator.entries))
            )
            cards = cards_of(self.narrator, every, before)
        if order.changed and not cards:
            raise CannotPrint("The house rules change no card.")
        pages = [*card_pages(canvas, cards, self._located)]
        for is_asked, make, lack in (
            (order.tokens, self._tokens, "This game has no figures or counters to make tokens of."),
            (order.board, self._boards, f"This game has no map or grid{' for players' * order.for_players}."),
            (order.sheets, self._sheets, "There is nobody to make a character sheet for."),
        ):
            more = list(make()) if is_asked or order.whole else []
            if is_asked and not more:
                raise CannotPrint(lack)
            pages += more
        if not pages and not order.whole:
            raise CannotPrint("There is nothing to print: every entry has `copies: 0`.")
        parts, misfits = list(self._parts(pages)), list(canvas.misfits)
        return Kit(self._html(pages, parts, misfits), parts, sum(each.copies for each in cards), misfits)

    @cached_property
    def _pieces(self) -> Pieces:
        """Of a game with all its players, at its first decision or roll, as an onlooker sees it."""
        book = self.origins.book
        game = self.narrator.game
        # A book may have no phases, or fail in them, and still have a board worth printing.
        with suppress(InputError):
            game = Game.set_up(book, book.rules.player_range[1])
            # At the end of a game all its secrets are out.
            game = game if isinstance((begun := game.begin()).pending, Over) else begun
        seen = KnownGame(Observation(game, None)) if book.rules.secrets else game
        return Pieces(SeenGame(seen), self.voice)

    def _places(self, pieces: Pieces, form: str) -> Iterator[tuple[Kind, list[Thing]]]:
        hidden = {each.thing for each in self.origins.book.rules.entries} - {
            each.thing for each in self.narrator.entries
        }
        for kind in (kind for kind, each in pieces.seen.plan.boards.items() if each == form):
            if places := [each for each in places_in_use(pieces.seen, kind) if each not in hidden]:
                yield kind, places

    @cached_property
    def _maps(self) -> list[MapArt]:
        pieces = self._pieces
        boards = [map_of(pieces, *each) for each in self._places(pieces, "place")]
        return [MapArt(self.canvas, each, pieces.finished()) for each in boards]

    @cached_property
    def _grids(self) -> list[GridBoard]:
        pieces = self._pieces
        squares = (squares_of(pieces, *each) for each in self._places(pieces, "square"))
        return [*declared_grids(pieces), *squares, *numbered_rows(pieces, with_empty=True)]

    @cached_property
    def _place_ids(self) -> set[str]:
        plan = plan_of(self.origins.book)
        return {each.id for each in self.narrator.entries if plan[each.kind].form == "place"}

    def _located(self, piece: str) -> Markup | None:
        if piece not in self._place_ids:
            return None
        return next(filter(None, (each.located(piece) for each in self._maps)), None)

    def _boards(self) -> Iterator[Sheet]:
        for art in self._maps:
            yield from tiled(self.canvas, art.drawn(), art.board.id)
        for grid in self._grids:
            yield from tiled(self.canvas, grid_board(self.canvas, grid), grid.id)

    @cached_property
    def _heaps(self) -> list[Heap]:
        cells = sum(len(each.cells) for each in self._grids if each.columns)
        return token_heaps(self.narrator, self._pieces, cells)

    def _tokens(self) -> Iterator[Sheet]:
        return token_pages(self.canvas, self._heaps)

    def _sheets(self) -> Iterator[Sheet]:
        narrator = self.narrator
        if self.origins.saved:
            game, voice = self.origins.saved
            narrator = Narrator(game.book, voice, self.order.for_players)
            found = list(characters.filled_characters(narrator, game, characters.figures_in(narrator, game)))
        elif self.order.sheets:
            found = characters.blank_characters(narrator)
        elif narrator.book.rules.game_master is not None:
            found = characters.ready_characters(narrator)
        else:
            # In a board game, the cards say all there is to a figure.
            found = []
        if len(found) > MOST_SHEETS:
            raise CannotPrint(f"That would be {len(found):,} sheets, and one file may have {MOST_SHEETS}.")
        return sheet_pages(self.canvas, found)

    def _parts(self, pages: Sequence[Sheet]) -> Iterator[Part]:
        first = 1
        for name, alike in groupby(pages, lambda each: each.part):
            last = first + len(list(alike)) - 1
            yield Part(name, first, last, self.order.backs and name == own(self.voice, "Cards"))
            first = last + 1

    def _caption(self, page: Sheet, number: int) -> Markup:
        """What the page is, and a ruler to check the printer's scale by."""
        width, height = self.order.paper
        length = height if page.caption_beside else width
        words = Run(f"{number} · {page.caption} · {self.canvas.title}", PLAIN, SOFT)
        drawn = (
            fitted([[words]], length - 105, 3, 2.2, 2.2).around(18, 0, "start"),
            text(Run("50 mm", PLAIN, SOFT), length - 70, 0, 2.2, "end"),
            moved(
                length - 68,
                0,
                path(
                    "M0 0h50" + "".join(f"M{at * 10} -.8v1.6" for at in range(6)),
                    stroke=SOFT,
                    stroke_width=0.15,
                ),
            ),
        )
        return moved(5.2, height, *drawn, turn=-90) if page.caption_beside else moved(0, height - 5.8, *drawn)

    def _html(self, pages: Sequence[Sheet], parts: list[Part], misfits: list[Misfit]) -> str:
        origins, order, voice = self.origins, self.order, self.voice
        drawings = [each.drawing + self._caption(each, at) for at, each in enumerate(pages, 1)]
        letters = {letter for each in (*drawings, *self.canvas.shared) for letter in set(each)} | set(
            "&<>'\""
        )
        heaps = self._heaps if order.tokens or order.whole else []
        words = {
            "guesses": own(voice, "These numbers are guesses. A book can give them under layout.tokens:"),
            "scale": own(voice, "Print at 100%, without margins or “fit to page”."),
            "two_sided": own(voice, "on both sides, turned on the long edge"),
            "one_sided": own(voice, "on one side"),
            "misfits": own(voice, "Text that does not fit"),
            "advice": own(
                voice,
                "Even the smallest type is too large for these. Shorten the text, or choose larger cards.",
            ),
        }
        return rendered(
            "kit/kit.html.jinja",
            title=self.canvas.title,
            language=origins.language,
            paper=order.paper,
            fonts={each.name: embedded(each, letters) for each in FONTS},
            shared=self.canvas.shared,
            pages=list(zip(pages, drawings, strict=True)),
            parts=parts,
            misfits=misfits,
            guesses={each.guessed: each.size for each in heaps if each.guessed},
            words=words,
            page=page_of(origins.book, voice, origins.language, order.for_players) if order.whole else None,
        )
