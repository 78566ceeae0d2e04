"""What a table needs of the book's folder: a save has its rules, but no translations, pictures or paths."""

from pathlib import Path

from interpreter.game import Book
from interpreter.narration.translations.files import FOLDER, languages
from interpreter.narration.translations.translated_voice import voice_for
from interpreter.narration.voice import Voice
from interpreter.rulebook.files import Files
from interpreter.rulebook.loader import load_sources
from interpreter.scene.pictures import picture_of
from interpreter.source.diagnostics import Report
from interpreter.source.editor_positions import EditorText
from interpreter.source.spans import SourceFile, Span
from interpreter.web.folder import Folder
from interpreter.web.jobs.request import place_record
from interpreter.web.replies import Record, RequestRefused


def language_records(book: Book, home: Path | None, files: Files) -> list[Record]:
    """The book's own language has the code "". A book without translations has no list."""
    codes = list(languages(home / FOLDER, files)) if home else []
    own = book.rules.root.text_of("language") or "en"
    return [{"code": each, "name": _language_name(each or own)} for each in (["", *codes] if codes else ())]


def _language_name(code: str) -> str:
    from babel import Locale, UnknownLocaleError

    try:
        name = Locale.parse(code.replace("-", "_")).display_name or code
    except (ValueError, UnknownLocaleError):
        return code
    return name[:1].upper() + name[1:]


class BookFiles:
    """`project` is the main file of the game or house rule that the save names, if that is still there."""

    def __init__(self, folder: Folder, project: Path | None, voice: Voice) -> None:
        self._book, self._voices = voice.book, {"": voice}
        sources = load_sources(project, Report(), partial=True) if project else None
        self.project = folder.id_of(project) if project else None
        self.home = sources.folder if sources else None
        self._picture_homes = [*reversed(sources.house_rule_folders), self.home] if sources else []
        self.languages = language_records(self._book, self.home, Files())
        by_text = {each.text: folder.id_of(each.name) for each in sources.files} if sources else {}
        by_name = {name: by_text.get(text) for name, text in sources.texts.items()} if sources else {}
        self._ids = by_text, by_name
        self._texts: dict[SourceFile, tuple[str | None, EditorText]] = {}

    def voice(self, lang: str) -> Voice:
        if lang not in self._voices:
            # A language may also be given as a path, which a page must not do.
            if lang not in (each["code"] for each in self.languages):
                raise RequestRefused("This game has no such translation.")
            self._voices[lang] = voice_for(self._book, lang, self.home)
        return self._voices[lang]

    def picture(self, name: str) -> tuple[bytes, str] | None:
        found = next(filter(None, (picture_of(self._book, name, each) for each in self._picture_homes)), None)
        return found and (found.data, found.media_type)

    def place(self, span: Span | None) -> Record | None:
        """Where the rule stood when the game began."""
        if span is None:
            return None
        if (file := span.file) not in self._texts:
            by_text, by_name = self._ids
            self._texts[file] = by_text.get(file.text) or by_name.get(file.name), EditorText(file, file.text)
        return place_record(span, *self._texts[file]) if self._texts[file][0] else None
