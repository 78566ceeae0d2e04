"""Colours, icons and pictures as a layout writes them, and the fields that it names."""

from collections.abc import Callable

from interpreter.checker.context import Context
from interpreter.ir.layout import FromField, Paint
from interpreter.runtime import icons, looks
from interpreter.runtime.types import TEXT, UNKNOWN, Choice, Field, Kind, Type, wording
from interpreter.runtime.values import is_text
from interpreter.source.diagnostics import Report, suggest
from interpreter.source.nodes import Node, Scalar
from interpreter.source.spans import Span

_MOST_ICONS_LISTED = 6


class LayoutReader:
    def __init__(self, context: Context, is_judged: bool) -> None:
        self.context, self._is_judged = context, is_judged
        # Each picture's name, with the first place that gives it.
        self.pictures: dict[str, Span] = {}

    def is_judged(self, span: Span) -> bool:
        """With house rules, only what they wrote is. Their authors cannot edit the book's layout."""
        own = self.context.rules.house_rule_files
        return self._is_judged and (not own or span.file in own)

    def report(self, span: Span) -> Report:
        return self.context.report if self.is_judged(span) else Report()

    def report_unknown(self, what: str, name: Scalar, known: list[str]) -> None:
        message = f"There is no {what} named `{name.text}`."
        self.report(name.span).error("unknown-name", message, name.span, suggest(name.text, known))

    def phases(self, node: Node, key: str) -> tuple[str, ...]:
        """Those that the key names, as far as the book has them."""
        known, names = self.context.phases, node.scalars_of(key)
        for name in names:
            self.context.note_use(("phases", name.text), name.span)
            if name.text not in known:
                self.report_unknown("phase", name, list(known))
        return tuple(name.text for name in names if name.text in known)

    def field(self, kind: Kind, name: Node | None) -> Field | None:
        if not isinstance(name, Scalar):
            return None
        if field := kind.fields.get(name.text):
            self.context.note_use(field.span, name.span)
            return field
        owner = "The table" if kind is self.context.table_kind else wording(kind).capitalize()
        message = f"{owner} has no field `{name.text}`."
        self.report(name.span).error("unknown-name", message, name.span, suggest(name.text, kind.fields))
        return None

    def field_of_type(self, kind: Kind, name: Node | None, fits: Callable[[Type], bool], wanted: str) -> str:
        """The field's name, or an empty text if it will not do."""
        field = self.field(kind, name)
        if field is None or name is None or field.type is UNKNOWN:
            return ""
        if fits(field.type):
            return field.name
        message = f"This needs a field that holds {wanted}, but `{field.name}` holds {wording(field.type)}."
        others = [each.name for each in kind.fields.values() if fits(each.type)]
        self.report(name.span).error(
            "wrong-type", message, name.span, suggest("", others, "" if others else "Leave it out.")
        )
        return ""

    def paint(self, node: Node | None, kind: Kind | None = None) -> Paint:
        """`kind` has the fields that `from` may name."""
        if node is None:
            return Paint()
        return Paint._make(self._part(key, node.get(key), kind) for key in Paint._fields)

    def _part(self, key: str, node: Node | None, kind: Kind | None) -> str | FromField | None:
        if isinstance(node, Scalar):
            return self._written(key, node.text.strip(), node.span)
        if node is None or (source := node.get("from")) is None:
            return None
        if kind is None:
            message = f"There is no field here from which the {key} could come."
            remedy = f"Write the {key} itself, or use `from` under a kind."
            self.report(node.span).error("misplaced-key", message, node.span, remedy)
            return None
        name = self.field_of_type(kind, source, _has_look, "text, a word or a thing")
        if name and kind.fields[name].type is TEXT and not kind.fields[name].derived:
            self._check_column(key, kind, kind.fields[name], source.span)
        return FromField(name) if name else None

    def _check_column(self, key: str, kind: Kind, field: Field, named_at: Span) -> None:
        """What each entry has in a field, as in a column of its spreadsheet."""
        rules = self.context.rules
        for entry in rules.entries:
            value = rules.world[entry.thing + field.offset] if kind in entry.kind.lineage else None
            if is_text(value) and str(value).strip():
                cell = entry.node.get(field.name)
                self._written(key, str(value).strip(), cell.span if cell else named_at)

    def _written(self, key: str, text: str, span: Span) -> str | None:
        return {"colour": self._colour, "icon": self._icon, "picture": self._picture}[key](text, span)

    def _colour(self, text: str, span: Span) -> str | None:
        if looks.is_colour(text):
            return text
        usual = 'Write a name such as `crimson` or `steelblue`, or a code in quotes, such as `"#b03030"`.'
        remedy = suggest(text.replace(" ", ""), sorted(looks.COLOUR_NAMES), usual)
        self.report(span).error("unknown-look", f"`{text}` is not a colour.", span, remedy)
        return None

    def _icon(self, text: str, span: Span) -> str | None:
        name = icons.spelt(text)
        if looks.is_sign(text):
            return text
        if name in icons.COMMON_ICONS or not self.is_judged(span) or name in icons.icon_names():
            return name
        alike = sorted(
            (each for each in icons.icon_names() if name in each.split("-")),
            key=lambda each: (len(each), each),
        )
        usual = "Write an emoji, up to three capitals or digits, or a name such as `sword`."
        if alike:
            remedy = suggest("", alike[:_MOST_ICONS_LISTED])
        else:
            remedy = suggest(
                name, sorted(icons.COMMON_ICONS), suggest(name, sorted(icons.icon_names()), usual)
            )
        self.report(span).error("unknown-look", f"There is no icon named `{text}`.", span, remedy)
        return None

    def _picture(self, text: str, span: Span) -> str | None:
        if name := looks.picture_name(text):
            self.pictures.setdefault(name, span)
        elif text.lower().endswith(tuple(looks.PICTURE_TYPES)):
            message = f"`{text}` is outside the book's folder, and a book reads nothing there."
            self.report(span).error("outside-folder", message, span, "Copy the picture into the folder.")
        else:
            remedy = "Name a file in the book's folder that ends in `.png`, `.jpg`, `.webp` or `.svg`."
            self.report(span).error("unknown-look", f"`{text}` is not a picture.", span, remedy)
        return name


def _has_look(of: Type) -> bool:
    return of is TEXT or isinstance(of, Kind | Choice)
