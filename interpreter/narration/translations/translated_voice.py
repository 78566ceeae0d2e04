"""A voice that speaks through a translation, and falls back on the book's own words."""

import os
import re
from functools import cached_property
from pathlib import Path

from interpreter.game import Book
from interpreter.narration.game_access import origin_of
from interpreter.narration.own_words import own
from interpreter.narration.translations.checks import checked_templates
from interpreter.narration.translations.files import (
    FOLDER,
    Translation,
    languages,
    own_translation,
    read_translation,
)
from interpreter.narration.translations.inventory import address_of, needs_translating, texts_in
from interpreter.narration.voice import Voice
from interpreter.rulebook.bundled import MAIN_FILE, bundled_folder, bundled_names
from interpreter.rulebook.files import SUFFIXES, Files
from interpreter.runtime.labels import label_of, nameless_label
from interpreter.runtime.values import Die, Template, Thing, Value
from interpreter.runtime.world import World
from interpreter.source.diagnostics import Diagnostic, InputError, Report
from interpreter.source.nodes import Scalar, loose_scalar
from interpreter.source.reader import read_yaml
from interpreter.source.trees import descendants

_SEAT = re.compile(r"Player (\d+)")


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
    folder = (book.sources and book.sources.folder) or folder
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
        self.code, self._translation = translation.code, translation
        self._templates = checked_templates(own_translation(self.code), {}, report)
        self._texts = texts_in(book)
        self._templates |= checked_templates(translation, self._texts, report)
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

    def template(self, template: Template) -> Template:
        return self._templates.get(template.source, template)

    def word(self, word: str) -> str:
        return self._translation.name((word,)) or self._qualified.get(word) or super().word(word)

    def name(self, name: str, path: str = "") -> str:
        address = address_of(path or name)
        # What a house rule has renamed is no longer what the translator meant.
        found = None if address in self._renamed else self._translation.name((*address[:-1], name))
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
            return self._finished(origin.name)
        if origin.entry is not None:
            base = self.thing(world, origin.entry)
        else:
            base = self._translation.name(("kinds", origin.kind.name)) or origin.kind.label
        return nameless_label(world, origin, base)

    def label(self, world: World, value: Value) -> str:
        if isinstance(value, Die):
            return self.die(value)
        return self._finished(value) if type(value) is str else super().label(world, value)

    def _finished(self, text: str) -> str:
        """Text that the game has stored has lost its template, so the template is found again."""
        if (whole := self._templates.get(text)) and not whole.holes and text in self._texts:
            return whole.parts[0]
        for original in self._stored_templates:
            if (values := _unfilled(original, text)) is not None:
                shown = dict(zip(original.holes, map(self._value, values), strict=True))
                template = self.template(original)
                return template.fill([shown[hole] for hole in template.holes])
        return self._seat(text)

    def _value(self, label: str) -> str:
        world = self.book.starting_world()
        named = (thing for thing in self._entries if label_of(world, thing) == label)
        thing = next(named, None)
        return self._seat(label) if thing is None else self.thing(world, thing)

    def _seat(self, label: str) -> str:
        seat = _SEAT.fullmatch(label)
        return own(self, "Player {number}", number=seat[1]) if seat else label

    @cached_property
    def _stored_templates(self) -> list[Template]:
        """Those of quoted text in expressions, and the defaults of questions that ask for text."""
        sources = []
        for node in descendants(self.book.rules.root):
            if isinstance(node, Scalar):
                sources += node.text.split('"')[1::2]
            elif node.text_of("type") == "text":
                sources.append(node.text_of("default"))
        known = self.book.rules.templates
        templates = (known[each][0] for each in dict.fromkeys(sources) if each in known)
        return [each for each in templates if each.holes and needs_translating(each)]


def _unfilled(template: Template, text: str) -> list[str] | None:
    """What stands in each hole, if the text fits the template."""
    first, *between, last = template.parts
    if not (text.startswith(first) and text[len(first) :].endswith(last)):
        return None
    rest, values = text[len(first) : len(text) - len(last)], []
    for part in between:
        if not part or part not in rest:
            return None
        value, _, rest = rest.partition(part)
        values.append(value)
    return [*values, rest]
