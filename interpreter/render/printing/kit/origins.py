"""Opens all that an order is printed from."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from interpreter.game import Book, Game
from interpreter.game.book import open_book
from interpreter.narration.translations.translated_voice import voice_for
from interpreter.narration.voice import Voice
from interpreter.render.printing.kit.order import CannotPrint, Order
from interpreter.rulebook.files import Files
from interpreter.rulebook.loader import load_sources
from interpreter.scene.pictures import Picture, picture_of
from interpreter.session.start import Request, open_game
from interpreter.source.diagnostics import InputError, Report
from interpreter.source.trees import plain

_SAVE_COUNTS = "The character sheets follow the rules in the save."


class Origins(NamedTuple):
    """`base` is the book without its house rules, and `saved` the game that fills the sheets."""

    book: Book
    voice: Voice
    language: str
    pictures: Callable[[str], Picture | None]
    base: tuple[Book, Voice] | None = None
    saved: tuple[Game, Voice] | None = None


def origins_of(book: Book, order: Order, lang: str | None, save: str | None, files: Files) -> Origins:
    folder = book.sources.folder if book.sources else None

    def voiced(rules: Book) -> Voice:
        return Voice(rules) if lang is None else voice_for(rules, lang, folder, files)

    translated = None if lang is None else voice_for(book, lang, folder, files)
    base = _without_house_rules(book, files) if order.changed else None
    game = _saved_game(save) if save else None
    return Origins(
        book,
        translated or Voice(book),
        translated.code if translated else "",
        partial(picture_of, book, files=files),
        (base, voiced(base)) if base else None,
        (game, voiced(game.book)) if game else None,
    )


def save_warning(origins: Origins) -> str:
    """A save carries its own rules, and its sheets follow those. Says so if the book's are others."""
    if origins.saved is None:
        return ""
    saved, book = origins.saved[0].book, origins.book
    if saved.name != book.name:
        return f"The saved game is one of “{saved.name}”, not of “{book.name}”. {_SAVE_COUNTS}"
    if _changes(book) - _changes(saved):
        return f"The game was saved without these house rules or settings. {_SAVE_COUNTS}"
    return ""


def _changes(book: Book) -> set[str]:
    rules, settings = (book.sources.house_rules, book.sources.settings) if book.sources else ((), ())
    return {*(each.name for each in rules), *(f"{name.text}={plain(value)}" for name, value in settings)}


def _without_house_rules(book: Book, files: Files) -> Book:
    if not book.sources or not (book.sources.house_rules or book.sources.settings):
        raise CannotPrint("No house rule is in use, so no card has changed. Name one with --with.")
    report = Report()
    sources = load_sources(book.sources.main_file, report, files=files, release=book.sources.release)
    if base := open_book(sources, report) if sources else None:
        return base
    raise InputError(report.diagnostics)


def _saved_game(save: str) -> Game:
    opened = open_game(Request(save), must_be_save=True)
    if opened.difference:
        raise CannotPrint("This saved game cannot be replayed to its end. `rulebrew run` on it tells why.")
    return opened.timeline.game
