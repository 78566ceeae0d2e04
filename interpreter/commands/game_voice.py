"""The voice in which a command tells a game."""

from interpreter.commands.options import voice_of
from interpreter.narration.voice import Voice
from interpreter.rulebook.loader import load_sources
from interpreter.session.start import Opened
from interpreter.source.diagnostics import Report


def voice_of_game(opened: Opened, lang: str | None) -> Voice:
    """A save carries its rules but no translations, so these come from the book that it names."""
    book = opened.timeline.first.book
    if lang and book.sources and book.sources.folder is None:
        from interpreter.narration.translations.translated_voice import voice_for

        found = load_sources(opened.references.rulebook, Report())
        return voice_for(book, lang, found.folder if found else None)
    return voice_of(book, lang)
