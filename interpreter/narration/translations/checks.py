"""Holds a translation against its book: what it names in vain, and what it lacks."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import groupby
from pathlib import PurePath

from interpreter.game import Book
from interpreter.narration.translations.files import (
    FOLDER,
    Forms,
    Translation,
    forms_for,
    keys_for,
    languages,
    own_sources,
    own_translation,
    read_translation,
    table_sources,
    translated_template,
)
from interpreter.narration.translations.inventory import Name, names_in, needs_translating, texts_in
from interpreter.narration.translations.name_forms import ANY_NAME
from interpreter.narration.voice import WORDINGS
from interpreter.rulebook.files import Files
from interpreter.runtime.templates import template_of
from interpreter.runtime.values import Template
from interpreter.source.ci_commands import YAML_ESCAPE, escaped
from interpreter.source.diagnostics import Report, suggest
from interpreter.source.plain_text import counted, one_line
from interpreter.source.spans import Span

# Comparing sentences is slow, so a file meant for another book gets only so many messages.
_MOST_UNKNOWN = 20
# YAML allows a key of 1,024 characters, unless a question mark announces it.
_LONGEST_KEY = 900
_WIDEST_LINE = 110


@dataclass
class Originals:
    """What some versions of one book have to translate."""

    names: list[Name]
    texts: dict[str, tuple[Template, Span]]

    @classmethod
    def of(cls, books: Sequence[Book]) -> "Originals":
        versions = [names_in(book, books[0].rules.root if at else None) for at, book in enumerate(books)]
        names = {name.address: name for version in versions[::-1] for name in version}
        texts: dict[str, tuple[Template, Span]] = {}
        for book in books:
            texts |= texts_in(book)
        return cls(list(names.values()), texts)

    def missing_names(self, translation: Translation) -> list[Name]:
        return [name for name in self.names if name.needed and translation.name(name.address) is None]

    def missing_texts(self, translation: Translation) -> list[str]:
        ours = own_translation(translation.code)
        return [
            source
            for source, (template, _) in self.texts.items()
            if needs_translating(template) and not translation.text(source) and not ours.text(source)
        ]


def check_translations(versions: Sequence[Book | None], report: Report, files: Files) -> None:
    """Reports the mistakes and gaps of each translation of a book.

    `versions` are the book and the book under each of its house rules; None is one with mistakes.
    """
    books = [book for book in versions if book]
    folder = books[0].sources.folder if books and books[0].sources else None
    found = languages(folder / FOLDER, files) if folder else {}
    originals = Originals.of(books) if found else Originals([], {})
    for code, paths in found.items():
        translation = read_translation(code, paths, report, files)
        checked_templates(translation, originals.texts, report)
        if len(books) == len(versions) and translation.is_whole:
            _warn_of_unknown(translation, originals, report)
            _warn_of_unknown_forms(translation, originals, report)
            _warn_of_missing(translation, originals, report)


def checked_templates(
    translation: Translation,
    texts: dict[str, tuple[Template, Span]],
    report: Report,
    forms: Forms | None = None,
) -> dict[str, Template]:
    """The usable templates of a translation, by their original wording.

    A text that is not the book's is read as one of our own. `forms` stand in for the translation's.
    """
    found, code, forms = {}, translation.code, forms or forms_for(translation)
    for source, line in translation.texts.items():
        original = texts[source][0] if source in texts else template_of(source)
        if line.is_done and (template := translated_template(original, line.value, code, forms, report)):
            found[source] = template
    return found


def _warn_of_unknown(translation: Translation, originals: Originals, report: Report) -> None:
    keys = {key for name in originals.names for key in keys_for(name.address)}
    for line in [line for key, line in translation.names.items() if key not in keys][:_MOST_UNKNOWN]:
        remedy = suggest(line.key.text, sorted(keys), "Write the id, not the name, or remove the line.")
        message = f"Nothing in this book has the id `{line.key.text}`."
        report.warn("unknown-translation", message, line.key.span, remedy)
    unknown = [line for source, line in translation.texts.items() if source not in originals.texts]
    ours = [*own_sources(), *table_sources(), *WORDINGS.values()] if unknown else []
    missing = originals.missing_texts(translation) if unknown else []
    for line in [line for line in unknown if line.key.text not in ours][:_MOST_UNKNOWN]:
        candidates = [source for source in missing if len(source) < _LONGEST_KEY]
        like = get_close_matches(line.key.text[:_LONGEST_KEY], candidates, n=1)
        remedy = f"If it was reworded, it now reads: {_quoted(like[0])}" if like else "Remove it."
        report.warn("unknown-translation", "This book has no such text.", line.key.span, remedy)


def _warn_of_unknown_forms(translation: Translation, originals: Originals, report: Report) -> None:
    if not translation.inflected:
        return
    lines = (*translation.names.values(), *translation.texts.values())
    ours = own_translation(translation.code).texts.values()
    shown = {line.value.text.strip() for line in (*lines, *ours)} | {
        name.original for name in originals.names
    }
    # "Player {number}" is a name with a number after it.
    shown |= {text.partition(" {")[0] for text in shown} | {ANY_NAME}
    for name in [key for text, key in translation.inflected.items() if text not in shown][:_MOST_UNKNOWN]:
        names = sorted(line.value.text.strip() for line in translation.names.values())
        remedy = suggest(name.text, names, "Write the name as players read it, not its id.")
        report.warn("unknown-translation", f"Nothing is called `{name.text}` here.", name.span, remedy)


def _warn_of_missing(translation: Translation, originals: Originals, report: Report) -> None:
    names, texts = originals.missing_names(translation), originals.missing_texts(translation)
    ours = _missing_wordings(translation)
    amounts = [
        counted(len(missing), noun)
        for missing, noun in ((_keyed(names, originals), "name"), (texts, "text"), (ours, "stock phrase"))
        if missing
    ]
    if amounts and translation.span:
        example = [*(name.address[-1] for name in names), *texts, *ours][0]
        message = f"Not translated yet: {', '.join(amounts)}. The first is `{one_line(example)[:80]}`."
        remedy = f"`rulebrew print BOOK --lang {translation.code} --missing` lists them, ready to fill in."
        report.warn("untranslated", message, translation.span, remedy)


def _missing_wordings(translation: Translation, sources: Callable[[], list[str]] = own_sources) -> list[str]:
    if own_translation(translation.code).texts:
        return []
    return [source for source in sources() if not translation.text(source)]


def _keyed(missing: list[Name], originals: Originals) -> dict[str, Name]:
    """Each under its id alone, unless something else with that id has another name."""
    wordings = defaultdict(set)
    for name in originals.names:
        for key in keys_for(name.address) if name.needed else ():
            wordings[key].add(name.original.casefold())
    found: dict[str, Name] = {}
    for name in missing:
        keys = list(keys_for(name.address))
        found.setdefault(next((key for key in keys[::-1] if len(wordings[key]) == 1), keys[0]), name)
    return found


def skeleton(originals: Originals, translation: Translation) -> str:
    """A translation file with an empty line for all that `translation` lacks."""
    names = sorted(_keyed(originals.missing_names(translation), originals).items(), key=_by_file)
    lines = ["names:"] * bool(names)
    for file, group in groupby(names, _by_file):
        lines.append(f"  # {file}")
        lines += (f'  {_key(key)}: ""  # {one_line(name.original)}' for key, name in group)
    texts = sorted(
        (_file(originals.texts[source][1]), originals.texts[source][1].start, source)
        for source in originals.missing_texts(translation)
    )
    ours = [source for source in _missing_wordings(translation) if source not in originals.texts]
    texts += [("Rulebrew's stock phrases", 0, source) for source in ours]
    buttons = set(_missing_wordings(translation, table_sources)) - {*ours, *originals.texts}
    texts += [("The table in the browser (optional)", 0, source) for source in sorted(buttons)]
    lines += ["texts:"] * bool(texts)
    for file, sources in groupby(texts, lambda each: each[0]):
        lines.append(f"  # {file}")
        lines += (line for _, _, source in sources for line in text_lines(source, ""))
    # An author's text stands only between double quotes or in a comment, where an escape is safe.
    return escaped("".join(f"{line}\n" for line in lines), YAML_ESCAPE)


def text_lines(source: str, translated: str) -> Iterator[str]:
    key, value = _quoted(source), _quoted(translated)
    if len(key) > _LONGEST_KEY:
        yield from (f"  ? {key}", f"  : {value}")
    elif len(key) + max(len(value), len(key) * (not translated)) + 4 > _WIDEST_LINE:
        yield from (f"  {key}:", f"    {value}")
    else:
        yield f"  {key}: {value}"


def _by_file(item: tuple[str, Name]) -> str:
    return _file(item[1].span)


def _file(span: Span) -> str:
    return one_line(PurePath(span.file.name).name)


def _key(key: str) -> str:
    return key if key.replace(".", "_").isidentifier() else _quoted(key)


def _quoted(text: str) -> str:
    written = json.dumps(text, ensure_ascii=False)
    return "".join(each if each.isprintable() else f"\\U{ord(each):08x}" for each in written)
