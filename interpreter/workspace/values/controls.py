"""Chooses how a value is edited, by its type."""

from dataclasses import replace

from interpreter.checker import CheckedBook
from interpreter.runtime.types import (
    NUMBER,
    TEXT,
    TRUTH,
    UNKNOWN,
    Choice,
    DeckOf,
    DieOf,
    Field,
    Kind,
    ListOf,
    TallyOf,
    Type,
)
from interpreter.source.nodes import Node, Scalar, Sequence
from interpreter.workspace.values import cell_text
from interpreter.workspace.values.records import Control

PLAIN_TEXT, AMOUNT, FORMULA, STEPS = Control("text"), Control("amount"), Control("formula"), Control("steps")


class Controls:
    """A mistake may cost a value its type, so the last good book is asked next."""

    def __init__(self, books: list[CheckedBook]) -> None:
        self._books = books
        self._known: dict[Type, Control] = {}

    def of_setting(self, name: str, written: Node | None) -> Control:
        for book in self._books:
            meaning = book.context.full_names.get(f"settings.{name}")
            if meaning and (of := meaning.resolve().type) is not UNKNOWN:
                # Unlike a field's, a setting's text has quotes of its own.
                return FORMULA if of in (TEXT, ListOf(TEXT)) else self._of_type(of)
        return self.by_looks(written)

    def of_field(self, kind: str, name: str) -> Control:
        for field in self._fields(kind, name):
            if field.type is not UNKNOWN:
                return replace(
                    self._of_type(field.type), least=_bound(field.at_least), most=_bound(field.at_most)
                )
        return FORMULA

    def of_holdings(self, holder: list[str]) -> Control:
        """For `holds`: the entries that things of these kinds are meant to hold."""
        context = self._books[0].context
        held = {kind for kind, by in context.held_by.items() if isinstance(by, Kind) and by.name in holder}
        entries = [each for each in self._books[0].rules.entries if held.intersection(each.kind.lineage)]
        return Control(
            "choice",
            True,
            tuple((each.id, each.node.text_of("name")) for each in entries),
            names=("entry", ""),
        )

    @staticmethod
    def by_looks(written: Node | None) -> Control:
        text = written.text if isinstance(written, Scalar) else ""
        if cell_text.NUMBER.fullmatch(text):
            return Control("number")
        return Control("truth" if text in ("yes", "no") else "formula", isinstance(written, Sequence))

    def _fields(self, kind: str, name: str) -> list[Field]:
        kinds = [
            each.context.table_kind if kind == "table" else each.rules.kinds.get(kind) for each in self._books
        ]
        return [each.fields[name] for each in kinds if each and name in each.fields]

    def _of_type(self, of: Type) -> Control:
        if of not in self._known:
            self._known[of] = self._chosen(of)
        return self._known[of]

    def _chosen(self, of: Type) -> Control:
        match of:
            case ListOf(item) | DeckOf(item):
                inner = self._of_type(item)
                return FORMULA if inner.is_list else replace(inner, is_list=True)
            case Choice(words, name):
                return Control("choice", options=tuple((word, "") for word in words), names=("word", name))
            case Kind():
                entries = [
                    each for each in self._books[0].rules.entries if of.name in map(str, each.kind.lineage)
                ]
                options = tuple((each.id, each.node.text_of("name")) for each in entries)
                return Control("choice", options=options, names=("entry", of.name)) if options else FORMULA
            case DieOf():
                return Control("die")
            case TallyOf():
                return FORMULA
        return {NUMBER: Control("number"), TRUTH: Control("truth"), TEXT: PLAIN_TEXT}.get(of, FORMULA)


def _bound(value: object) -> float | None:
    return None if value is None else float(value)  # type: ignore[arg-type]
