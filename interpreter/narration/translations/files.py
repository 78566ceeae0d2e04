"""Finds and reads translations: `lang/CODE.yaml`, with whatever lies in `lang/CODE/`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from interpreter.narration.translations.name_forms import WITH_FORM, NameForm
from interpreter.rulebook.files import Files
from interpreter.rulebook.includes import checked_document
from interpreter.runtime.plurals import PLURAL_SPELLING, Plural, is_known, miscount
from interpreter.runtime.templates import lone_brace, plain_template, template_of
from interpreter.runtime.values import Template
from interpreter.source.diagnostics import Report, suggest
from interpreter.source.nodes import Node, Scalar
from interpreter.source.spans import Span

FOLDER = "lang"
Forms = Mapping[str, Mapping[str, str]]
_WORDINGS = Path(__file__).parent.with_name("wordings")
TABLE_WORDINGS = _WORDINGS.with_name("table_wordings")


class Line(NamedTuple):
    key: Scalar
    value: Scalar

    @property
    def is_done(self) -> bool:
        return bool(self.value.text.strip())


@dataclass
class Translation:
    """One language's names and texts, gathered from all of its files."""

    code: str
    paths: Sequence[Path] = ()
    names: dict[str, Line] = field(default_factory=dict)
    texts: dict[str, Line] = field(default_factory=dict)
    # For each form, such as `acc`, the names that have it.
    forms: dict[str, dict[str, str]] = field(default_factory=dict)
    # The names under `forms`, as written.
    inflected: dict[str, Scalar] = field(default_factory=dict)
    # The start of its first file.
    span: Span | None = None
    # False if a part could not be read, so that nobody can tell what is missing.
    is_whole: bool = True

    def name(self, path: Sequence[str]) -> str | None:
        """The translated name for a path, or None. Of several keys that fit, the longest wins."""
        lines = (self.names.get(key) for key in keys_for(path))
        return next((line.value.text.strip() for line in lines if line and line.is_done), None)

    def text(self, source: str) -> Scalar | None:
        line = self.texts.get(source)
        return line.value if line and line.is_done else None


def keys_for(path: Sequence[str]) -> Iterator[str]:
    """The keys under which a path may be translated, longest first: `actions.hold`, then `hold`."""
    return (".".join(path[at:]) for at in range(len(path)))


def languages(folder: Path, files: Files | None = None) -> dict[str, list[Path]]:
    """The files of each language in a folder. A link out of the book stands for the files behind it."""
    files = files or Files()
    found: dict[str, list[Path]] = {}
    for path in _visible(folder, files):
        if not files.is_folder(path):
            found.setdefault(path.stem, []).insert(0, path)
        elif files.leaves_book(path):
            found.setdefault(path.name, []).append(path)
        else:
            found.setdefault(path.name, []).extend(filter(files.is_file, _visible(path, files)))
    return {code: paths for code, paths in found.items() if paths}


def _visible(folder: Path, files: Files) -> list[Path]:
    return [
        each
        for each in files.inside(folder)
        if each.name[0] != "." and (files.is_file(each) or files.is_folder(each))
    ]


def read_translation(
    code: str, paths: Sequence[Path], report: Report, files: Files | None = None
) -> Translation:
    """Reads and merges the files of one language, reporting their mistakes."""
    translation, files, errors = Translation(code, paths), files or Files(), report.error_count
    for path in paths:
        node = files.read(path, report) if files.resolved(path, report) else None
        document = node and checked_document(node, "translation", report)
        if not document:
            continue
        first = next((key.span for key, _ in document.pairs()), document.span)
        translation.span = translation.span or first
        for section, lines in (("names", translation.names), ("texts", translation.texts)):
            for key, value in document.pairs_of(section):
                if isinstance(value, Scalar):
                    _note(lines, Line(key, value), report)
        for name, forms in document.pairs_of("forms"):
            _note_forms(translation, name, forms, report)
    translation.is_whole = report.error_count == errors
    return translation


def _note_forms(translation: Translation, name: Scalar, forms: Node, report: Report) -> None:
    if earlier := translation.inflected.get(name.text):
        notes = [("They are also given here.", earlier.span)]
        report.error(
            "duplicate-key", "This name's forms are given twice.", name.span, "Keep one line.", notes
        )
    translation.inflected[name.text] = name
    for form, value in forms.pairs():
        names = translation.forms.setdefault(form.text, {})
        if isinstance(value, Scalar) and value.text.strip():
            names[name.text] = value.text.strip()


def _note(lines: dict[str, Line], line: Line, report: Report) -> None:
    earlier = lines.get(line.key.text)
    if earlier is None or not earlier.is_done:
        lines[line.key.text] = line
    elif line.is_done:
        notes = [("It is also translated here.", earlier.key.span)]
        report.error("duplicate-key", "This is translated twice.", line.key.span, "Remove one.", notes)


@cache
def own_translation(code: str, folder: Path = _WORDINGS) -> Translation:
    """Our own wordings, if we have them. `de-AT` gets those of `de`."""
    base = code.replace("_", "-").partition("-")[0].lower()
    report = Report()
    translation = read_translation(base, languages(folder).get(base, []), report)
    report.raise_errors()
    return translation


def forms_for(translation: Translation) -> Forms:
    """The translation's forms of names, over those of our own words."""
    ours, theirs = own_translation(translation.code).forms, translation.forms
    return {form: ours.get(form, {}) | theirs.get(form, {}) for form in ours | theirs}


def own_sources() -> list[str]:
    """Every sentence of our own. A test keeps each of our files complete."""
    return list(own_translation("de").texts)


def table_sources() -> list[str]:
    """The words of the table in the browser, which a translation may leave in English unwarned."""
    return list(own_translation("de", TABLE_WORDINGS).texts)


def translated_template(
    original: Template, written: Scalar, language: str, forms: Forms, report: Report
) -> Template | None:
    """The template for a translated text, or None after reporting a placeholder that cannot be filled."""
    # A word that `joined` puts between items needs the space after it.
    text = written.text.rstrip() + " " * original.source.endswith(" ")
    if original == plain_template(original.source) and "{" in original.source:
        # Text in a field is taken as it stands, braces and all.
        return plain_template(text)
    if (at := lone_brace(text)) is not None:
        remedy = f"Put a placeholder between `{{` and `}}`, or write `{text[at] * 2}` for the brace itself."
        report.error("bad-placeholder", "This brace has no partner.", written.span_of(at, at + 1), remedy)
        return None
    template = _inflected(template_of(text, language), written, forms, report)
    unknown = [hole for hole in template.holes if hole not in original.holes]
    unused = [f"{{{hole}}}" for hole in dict.fromkeys(original.holes) if hole not in template.holes]
    for hole in unknown:
        at = max(text.find(f"{{{hole}}}"), 0) or max(text.find(f"{{{hole}"), 0)
        known = unused or [f"{{{each}}}" for each in original.holes]
        remedy = suggest(f"{{{hole}}}", known, "" if known else "The original has none, so take it out.")
        message = f"The original text has no placeholder `{{{hole}}}`."
        report.error("bad-placeholder", message, written.span_of(at, at + len(hole) + 2), remedy)
    if unused and not unknown:
        message = f"This translation leaves out {', '.join(f'`{each}`' for each in unused)}."
        remedy = "Keep every placeholder, so that the text follows the rules when they change."
        report.warn("missing-placeholder", message, written.span, remedy)
    return None if unknown else template


def _inflected(template: Template, written: Scalar, forms: Forms, report: Report) -> Template:
    """Reads the `:acc` of each `{target:acc}`, and checks those and the plurals."""
    if not template.inflections and not any(":" in hole for hole in template.holes):
        return template
    holes, inflections = list(template.holes), list(template.inflections or [None] * len(template.holes))
    for at, (hole, plural) in enumerate(zip(template.holes, inflections, strict=True)):
        start = max(written.text.find(f"{{{hole}{'|' * bool(plural)}"), 0)
        if isinstance(plural, Plural):
            if is_known(plural.language) and (trouble := miscount(len(plural.forms), plural.language)):
                report.error("bad-placeholder", trouble, _hole_span(written, start), PLURAL_SPELLING)
        elif found := WITH_FORM.fullmatch(hole):
            holes[at], form = found[1].rstrip(), found[2]
            inflections[at] = NameForm(forms.get(form, {}))
            if form not in forms:
                advice = f"Give it under `forms`, as in `Kobold: {{{form}: den Kobold}}`."
                message, span = f"No name has the form `{form}`.", _hole_span(written, start)
                report.error("bad-placeholder", message, span, suggest(form, list(forms), advice))
    return template._replace(holes=tuple(holes), inflections=tuple(inflections))


def _hole_span(written: Scalar, start: int) -> Span:
    return written.span_of(start, written.text.index("}", start) + 1)
