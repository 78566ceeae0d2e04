"""A voice that speaks through a translation, and falls back on the book's own words."""

import os
from pathlib import Path

from interpreter.game import Book
from interpreter.narration.game_access import origin_of
from interpreter.narration.own_words import own
from interpreter.narration.translations.checks import checked_templates
from interpreter.narration.translations.files import (
    FOLDER,
    Translation,
    forms_for,
    languages,
    own_translation,
    read_translation,
)
from interpreter.narration.translations.inventory import address_of, texts_in
from interpreter.narration.voice import Voice
from interpreter.rulebook.bundled import MAIN_FILE, bundled_folder, bundled_names, is_bundled
from interpreter.rulebook.files import SUFFIXES, Files
from interpreter.runtime.labels import nameless_label
from interpreter.runtime.values import Die, FilledText, Template, Thing, Value, Word, is_text
from interpreter.runtime.world import World
from interpreter.source.diagnostics import Diagnostic, InputError, Report
from interpreter.source.nodes import loose_scalar
from interpreter.source.reader import read_yaml


def voice_for(
    book: Book, lang: str, folder: Path | None = None, files: Files | None = None
) -> "TranslatedVoice":
    """A voice for a translation. Raises `InputError` if there is none, or if it has mistakes.

    `lang` is a code or the path of a file. `folder` is the book's, for rules that came out of a save.
    """
    report = Report()
    translation = find_translation(book, lang, report, folder, files)
    if not translation.paths:
        raise InputError([_not_found(book, lang, folder)])
    voice = TranslatedVoice(book, translation, report)
    if report.error_count:
        raise InputError(report.errors)
    return voice


def find_translation(
    book: Book, lang: str, report: Report, folder: Path | None = None, files: Files | None = None
) -> Translation:
    """Reads the translation that `lang` names. It is empty if there is none yet."""
    is_path = Path(lang).suffix in SUFFIXES
    code, home = (Path(lang).stem, Path(lang).parent) if is_path else (lang, _home(book, folder))
    files = files or Files()
    if book.sources and book.sources.folder:
        files.book_folders.add(book.sources.folder)
    found = languages(home, files) if home else {}
    code = next((each for each in (code, *found) if each in found and each.lower() == code.lower()), code)
    return read_translation(code, found.get(code, []), report, files)


def _home(book: Book, folder: Path | None) -> Path | None:
    if book.sources and book.sources.folder:
        return book.sources.folder / FOLDER
    if folder and os.path.isdir(folder):
        return folder / FOLDER
    # A save carries its rules, but not their translations.
    for bundled in filter(None, map(bundled_folder, bundled_names())):
        main = read_yaml(bundled / MAIN_FILE, Report())
        if main and main.text_of("name") == book.name:
            return bundled / FOLDER
    return None


def _not_found(book: Book, lang: str, folder: Path | None) -> Diagnostic:
    home = _home(book, folder)
    codes = ", ".join(f"`{code}`" for code in (languages(home) if home else ()))
    remedy = "To start one, add `--missing` to `rulebrew print BOOK --lang CODE`."
    return Diagnostic(
        "no-translation",
        f"This book has no translation `{lang}`.",
        loose_scalar(lang, "--lang").span,
        f"It has {codes}. {remedy}" if codes else remedy,
    )


class TranslatedVoice(Voice):
    """Takes each word from a translation, else from our own stock phrases, else from the book."""

    def __init__(self, book: Book, translation: Translation, report: Report) -> None:
        super().__init__(book)
        self.code, self.translation = translation.code, translation
        forms = forms_for(translation)
        self._templates = checked_templates(own_translation(self.code), {}, report, forms)
        self._texts = texts_in(book)
        self._templates |= checked_templates(translation, self._texts, report, forms)
        # Where only an id is known, a name that was given under a longer path is better than none.
        self._qualified = {
            key.rpartition(".")[2]: line.value.text.strip()
            for key, line in reversed(translation.names.items())
            if line.is_done and not key.startswith("topics.")
        }
        self._entries = {entry.thing: entry for entry in book.rules.entries}
        house_rules = book.sources.house_rules if book.sources else ()
        changed = [address_of(change.path) for rule in house_rules for change in rule.changes]
        self._renamed = {address[:-1] for address in changed if address[-1] == "name"}
        # Nor has a bundled translation heard of the entries with which a user has replaced a catalog.
        if any(map(is_bundled, translation.paths)):
            unknown = (rule for rule in house_rules if rule.name not in self._templates)
            replaced = {address_of(change.path) for rule in unknown for change in rule.changes}
            own_entries = (each for each in book.rules.entries if (each.catalog,) in replaced)
            self._renamed |= {address_of(each.path) for each in own_entries if each.node.get("name")}

    def template(self, template: Template) -> Template:
        return self._templates.get(template.source, template)

    def word(self, word: str) -> str:
        return self.translation.name((word,)) or self._qualified.get(word) or super().word(word)

    def name(self, name: str, path: str = "") -> str:
        address = address_of(path or name)
        # What a house rule has renamed is no longer what the translator meant.
        found = None if address in self._renamed else self.translation.name((*address[:-1], name))
        return found or super().name(name, path)

    def thing(self, world: World, thing: Thing) -> str:
        origin = origin_of(world, thing)
        rules, entry = self.book.rules, self._entries.get(thing)
        if entry and (origin.name or "") == entry.node.text_of("name"):
            return self.name(entry.id, entry.path)
        if thing == rules.table:
            return own(self, "the table")
        if thing == rules.game_master and origin.name == "the game master":
            return own(self, "the game master")
        if origin.name is not None:
            return self._kept(origin.name)
        if origin.entry is not None:
            base = self.thing(world, origin.entry)
        else:
            base = self.translation.name(("kinds", origin.kind.name)) or origin.kind.label
        return nameless_label(world, origin, base)

    def label(self, world: World, value: Value) -> str:
        if isinstance(value, Die):
            return self.die(value)
        return self._kept(value) if is_text(value) else super().label(world, value)

    def _kept(self, text: str) -> str:
        """Text that the game holds: one that it filled in, one of the book's, or else a player's own."""
        if isinstance(text, FilledText):
            parts = (self._part(*each) for each in text.parts)
            shown = dict(zip(text.template.holes, parts, strict=True))
            template = self.template(text.template)
            return template.fill([shown.get(hole, "") for hole in template.holes])
        whole = self._templates.get(text)
        return whole.parts[0] if whole and not whole.holes and text in self._texts else text

    def _part(self, label: str, named: Thing | Word | None) -> str:
        if isinstance(named, Word):
            return self.label([], named)
        entry = None if named is None else self._entries.get(named)
        if entry and label == (entry.node.text_of("name") or entry.id.replace("_", " ")):
            return self.name(entry.id, entry.path)
        return self._kept(label)
