"""Keeps what a party's fields with `adds_to` name, though the rules that it comes to lack it.

A checked book takes no further words or entries. So an entry that is written out becomes a thing of the
party's own, and a word stays on the sheet without being part of its choice.
"""

from interpreter.game import Book
from interpreter.rulebook import outline
from interpreter.rulebook.sheets.names import id_from_name
from interpreter.rulebook.short_forms import open_fields
from interpreter.source.diagnostics import Report, closest, did_you_mean
from interpreter.source.nodes import Mapping, Node, Scalar, Sequence


def reads_as_name(text: str) -> bool:
    """Whether the text is taken for what a thing is called, and not for its id."""
    return text[:1].isupper() or (" " in text and text.replace(" ", "").isalpha())


def with_open_values(given: Mapping, book: Book, report: Report) -> Mapping:
    party = _OpenValues(given, book, report)
    for name, sheet in given.pairs():
        party.things.put(name, party.sheet(sheet))
    return party.things


class _OpenValues:
    def __init__(self, given: Mapping, book: Book, report: Report) -> None:
        self._rules, self._meanings, self._report = book.rules, book.checked.context.meanings, report
        self._catalogs = outline.catalogs(book.rules.root)
        self.things = Mapping(given.span, dict(given.values), dict(given.keys))

    def sheet(self, sheet: Node) -> Node:
        made_of = sheet.text_of("is").rpartition(".")[2]
        kind = next((each.kind.name for each in self._rules.entries if each.id == made_of), made_of)
        homes = open_fields(self._rules.root, kind)
        if not isinstance(sheet, Mapping) or not homes:
            return sheet
        made = Mapping(sheet.span)
        for key, value in sheet.pairs():
            made.put(key, self._value(value, homes[key.text].text) if key.text in homes else value)
        return made

    def _value(self, value: Node, home: str) -> Node:
        if isinstance(value, Sequence):
            return Sequence(value.span, [self._value(each, home) for each in value.items])
        if home not in self._catalogs:
            return self._word(value, home) if isinstance(value, Scalar) else value
        if isinstance(value, Scalar) and (value.text in self.things.values or not reads_as_name(value.text)):
            return value
        name = value.get("name") or value
        return self._thing(name, value, home) if isinstance(name, Scalar) else value

    def _word(self, written: Scalar, choice: str) -> Scalar:
        words = (self._rules.root.get("choices") or written).texts_of(choice)
        word = (
            written.text
            if written.text.isidentifier() and written.text.islower()
            else id_from_name(written.text)
        )
        if word not in words and (meant := closest(word, words)):
            message = f"`{written.text}` is kept as a new {choice}, but it is much like `{meant}`."
            self._report.warn("new-word", message, written.span, did_you_mean(meant, written.span))
        return Scalar(written.span, word or written.text)

    def _thing(self, name: Scalar, written: Node, catalog: str) -> Scalar:
        """Like gear, it follows the new rules where they have an entry of its name."""
        kind, entries = self._catalogs[catalog]
        for key, entry in entries.pairs():
            if id_from_name(entry.text_of("name", key.text)) == id_from_name(name.text):
                return Scalar(name.span, key.text)
        sheet = Mapping(written.span)
        sheet.put(Scalar(name.span, "is"), Scalar(name.span, kind))
        for key, value in written.pairs() or [(Scalar(name.span, "name"), name)]:
            sheet.put(key, value)
        id = f"our_{id_from_name(name.text)}"
        while id in self.things.values or id in self._meanings:
            id += "_"
        self.things.put(Scalar(name.span, id), self.sheet(sheet))
        return Scalar(name.span, id)
