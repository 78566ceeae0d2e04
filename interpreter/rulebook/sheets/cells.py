"""Reads a cell as the value that an author would have written in YAML."""

import re
from functools import cached_property

from interpreter.rulebook import outline
from interpreter.rulebook.sheets.columns import Column, choice_words, narrower_kinds
from interpreter.rulebook.sheets.names import id_from_name, loose
from interpreter.rulebook.sheets.numbers import DecimalSign, read_number
from interpreter.rulebook.sheets.writing import CONTROL
from interpreter.source.diagnostics import InputError, Report, write
from interpreter.source.grids import Cell
from interpreter.source.nodes import Broken, Mapping, Node, Scalar, Sequence
from interpreter.source.reader import parse_yaml
from interpreter.syntax.dice_notations import dice_between
from interpreter.syntax.parser import LONGEST_EXPRESSION, parses

# As spreadsheets write them in their languages, and as people tick a box.
_YES = (
    "true yes y x 1 ✓ ✔ ☑ wahr ja prawda tak vrai oui verdadero sí si vero verdadeiro sim waar sant sand sann"
)
_NO = "false no n 0 ✗ ✘ ☐ falsch nein fałsz nie faux non falso não onwaar nee falskt falsk usann"
TRUTHS = dict.fromkeys(f"{_YES} tosi pravda igaz истина doğru".split(), "yes") | dict.fromkeys(
    f"{_NO} epätosi nepravda hamis ложь yanliş yanlış".split(), "no"
)
_DASHES = ("-", "–", "—")
_ERROR = re.compile(r"#(?:[A-ZÀ-Ž/0_¡¿. ]{3,12}[!?]|N/[AD]|NV|#{2,})|Err:[0-9]{3}")
_MONTH = (
    "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mär|mrz|mai|okt|dez|sty|lut|kwi|maj|cze|lip|sie|wrz|paź"
    "|lis|gru|janv|févr|mars|avr|juin|juil|août|sept|déc|ene|abr|ago|dic)"
)
_DAY_AND_MONTH = re.compile(
    rf"[0-9]{{1,2}}[-./ ] ?{_MONTH}\.?(?:[- ][0-9]{{2,4}})?|{_MONTH}[-. ][0-9]{{1,2}}", re.I
)
_DATE = re.compile(
    r"(?:[0-9]{4}([-/.])[01]?[0-9]\1[0-3]?[0-9]"
    r"|[0-3]?[0-9]([-/.])[0-3]?[0-9]\2(?:19|20)?[0-9]{2})(?:[ T][0-9:]+)?"
    # A day and a month, as in `01/03`, `01.03` or `1.3.`; or a time of day.
    r"|0[1-9][-/][0-3]?[0-9]|[0-3]?[0-9][-/]0[1-9]"
    r"|0[1-9]\.(?:0[1-9]|1[0-2])|[0-3]?[0-9]\.[01]?[0-9]\.|[0-9]{1,2}(?::[0-5][0-9]){1,2}(?: [AP]M)?"
)
_RANGE = re.compile(r"([0-9]{1,6}) ?[-–] ?([0-9]{1,6})")
_WITH_UNIT = re.compile(r"(-?[0-9]+,[0-9]{1,2})\s*[^\W\d]+\.?")
_THOUSANDS = re.compile(r"-?[1-9][0-9]{0,2},[0-9]{3}")
_ONE_COMMA = re.compile(r"-?[0-9]+,[0-9]+")
# `2x Arrow` and `Arrow (20)` happen to be expressions too.
_NAME_WITH_COUNT = re.compile(r"[0-9]+ ?[x×] .+|[^()]+ \([0-9]+\)")
_LONGEST_NAME_IN_PARTS = 4


def is_blank(cell: Node, column: Column) -> bool:
    """A dash is how tables show that there is no value."""
    return isinstance(cell, Scalar) and (not cell.text or (cell.text in _DASHES and column.holds != "text"))


def is_filler(cell: Node) -> bool:
    """What a column of tick boxes or formulas leaves in the rows below the last entry."""
    return isinstance(cell, Scalar) and (cell.text in ("", *_DASHES) or TRUTHS.get(cell.text.lower()) == "no")


class CellReader:
    """Knows the names that cells may use. Entries that the book lacks as yet are told with `expect_entry`."""

    def __init__(self, root: Node, report: Report) -> None:
        self.root = root
        self.report = report
        self._names: dict[tuple[str, str], dict[str, str]] = {}

    @cached_property
    def _entries(self) -> list[tuple[str, str, str]]:
        return [
            (entry.text_of("is") or kind, key.text, entry.text_of("name"))
            for kind, entries in outline.catalogs(self.root).values()
            for key, entry in entries.pairs()
        ]

    def expect_entry(self, kind: str, entry_id: str, name: str) -> None:
        self._entries.append((kind, entry_id, name))
        self._names.clear()

    def read(self, cell: Node, column: Column, decimal: DecimalSign = "unknown") -> Node:
        """`Broken` after reporting a doubt. What is plainly wrong is passed on, for the checker to report."""
        try:
            if isinstance(cell, Sequence) and column.is_list:
                items = [
                    self._item(each, column, decimal) if isinstance(each, Scalar) else each
                    for each in cell.items
                ]
                return Sequence(cell.span, items)
            if not isinstance(cell, Scalar):
                return cell
            self._refuse_lost_value(cell, column)
            return self._list(cell, column, decimal) if column.is_list else self._item(cell, column, decimal)
        except InputError as error:
            self.report.extend(error.diagnostics)
            return Broken(cell.span)

    def _refuse_lost_value(self, cell: Scalar, column: Column) -> None:
        text, sort = cell.text, cell.sort if isinstance(cell, Cell) else "text"
        is_text = column.holds == "text"
        as_date = "Format the column as text, and type the value again. For a roll, write dice such as `1d3`."
        if sort == "formula" or (text.startswith("=") and not is_text):
            message = (
                f"The formula `{text}` has no stored value, and only a spreadsheet program can work it out."
            )
            remedy = "Open the file in one and save it again, or type the value."
        elif sort == "error" or not is_text and _ERROR.fullmatch(text):
            message, remedy = f"This cell holds the spreadsheet's error `{text}`.", "Mend its formula."
        elif sort == "date" or not is_text and (_DATE.fullmatch(text) or _DAY_AND_MONTH.fullmatch(text)):
            message = (
                f"`{text}` is a date or a time. Spreadsheets make one of what is typed like `1-3` or `1/2`."
            )
            remedy = as_date
        elif found := CONTROL.search(text):
            message = f"This cell holds the invisible character U+{ord(found[0]):04X}."
            remedy = "Type the cell again."
        else:
            if _DAY_AND_MONTH.fullmatch(text):
                message = f"`{text}` looks like a date that a spreadsheet made of something like `1-3`."
                self.report.warn("doubtful-value", message, cell.span, as_date)
            elif _ERROR.fullmatch(text):
                message = f"`{text}` looks like a spreadsheet's error."
                self.report.warn("doubtful-value", message, cell.span, "Mend the cell's formula.")
            return
        raise InputError.at("ambiguous-cell", message, cell.span, remedy)

    def _item(self, cell: Scalar, column: Column, decimal: DecimalSign) -> Node:
        text = cell.text
        if column.holds in ("text", "steps"):
            return Scalar(cell.span, text, quoted=column.holds == "text")
        if column.key == "holds" and not self._named(text, column) and ":" in text:
            name, _, rating = text.rpartition(":")
            held = self._item(_part(cell, name), column, decimal)
            rated = Mapping(cell.span)
            rated.put(held if isinstance(held, Scalar) else cell, _part(cell, rating))
            return rated
        return Scalar(cell.span, self._value(cell, column, decimal) or self._as_expression(text, column))

    def _value(self, cell: Scalar, column: Column, decimal: DecimalSign) -> str | None:
        """None unless the cell is one plain value."""
        text = cell.text
        if isinstance(cell, Cell) and cell.sort == "number":
            decimal = "point"
        if column.holds == "truth":
            return TRUTHS.get(text.lower())
        if column.holds not in ("number", "anything"):
            return self._named(text, column)
        if text.endswith("%") and (share := read_number(_part(cell, text[:-1]), "point")):
            message = f"`{text}` may mean {share}, or {share} hundredths."
            raise InputError.at("ambiguous-cell", message, cell.span, write(share, f"{share} / 100"))
        if (ends := _RANGE.fullmatch(text)) and int(ends[1]) < int(ends[2]):
            message = f"`{text}` looks like a range, but would be read as {ends[1]} minus {ends[2]}."
            remedy = (
                f"Write one number or, where dice are rolled, `{dice_between(*map(int, ends.groups()))}`."
            )
            raise InputError.at("ambiguous-cell", message, cell.span, remedy)
        if text.lower() == "n/a" and column.holds == "number":
            raise InputError.at(
                "ambiguous-cell", f"`{text}` is no number.", cell.span, "Leave the cell empty."
            )
        number = read_number(cell, decimal)
        if not number and (measure := _WITH_UNIT.fullmatch(text)) and column.holds == "number":
            message = "A number is written without its unit."
            remedy = f"Leave only `{measure[1]}`. The header may name the unit, in brackets."
            raise InputError.at("bad-expression", message, cell.span, remedy)
        is_word = column.holds == "anything" and len(text) > 3 and text.isupper()
        return number or (TRUTHS.get(text.lower()) if is_word else None)

    def _as_expression(self, text: str, column: Column) -> str:
        """A name that the book lacks becomes an id, so that the checker calls it unknown and suggests one.

        Where the field has `adds_to`, it is the name of a new entry.
        """
        if column.holds not in ("word", "entry", "kind") or (
            _parses(text) and not _NAME_WITH_COUNT.fullmatch(text)
        ):
            return text
        fields = (
            outline.node_at(kind, "fields", column.key, "adds_to") for _, kind in self.root.pairs_of("kinds")
        )
        return text if any(fields) else id_from_name(text) or text

    def _named(self, text: str, column: Column) -> str | None:
        if column.holds not in ("word", "entry", "kind"):
            return None
        if (column.holds, column.of) not in self._names:
            pairs = self._choices(column)
            known = {loose(name): meant for meant, name in pairs}
            known |= {loose(meant): meant for meant, _ in pairs} | {meant: meant for meant, _ in pairs}
            self._names[column.holds, column.of] = {name: meant for name, meant in known.items() if name}
        known = self._names[column.holds, column.of]
        return known.get(text) or known.get(loose(text))

    def _choices(self, column: Column) -> list[tuple[str, str]]:
        """Each id that the column may hold, with its name."""
        if column.holds == "word":
            return [(word, word) for word in choice_words(self.root, column.of)]
        kinds = narrower_kinds(self.root, column.of)
        if column.holds == "kind":
            return [
                (kind, (outline.node_at(self.root, "kinds", kind) or self.root).text_of("name"))
                for kind in kinds
            ]
        # Those of the wanted kind come last, so that they win.
        entries = sorted(self._entries, key=lambda each: each[0] in kinds)
        return [(entry_id, name) for _, entry_id, name in entries]

    def _list(self, cell: Scalar, column: Column, decimal: DecimalSign) -> Node:
        text = cell.text
        if isinstance(cell, Cell) and cell.sort == "number" and column.holds == "number":
            return Sequence(cell.span, [self._item(cell, column, decimal)])
        if text.startswith("[") and text.endswith("]"):
            if column.holds != "text":
                return Sequence(cell.span) if text == "[]" else Scalar(cell.span, text)
            written = parse_yaml("", text, Report())
            texts = [each.text for each in written.listed() if isinstance(each, Scalar)] if written else []
            if isinstance(written, Sequence) and len(texts) == len(written.items):
                return Sequence(cell.span, [Scalar(cell.span, each, quoted=True) for each in texts])
        pieces = self._numbers(cell, decimal) if column.holds == "number" else None
        parts = [_part(cell, each) for each in pieces or self._split(text, column)]
        # One part that is no item may be an expression for a whole list, such as `1 to 6`.
        is_single = len(parts) == 1 and column.holds != "text" and column.key != "holds"
        if is_single and not self._value(parts[0], column, decimal) and _parses(text):
            return Scalar(cell.span, text)
        return Sequence(cell.span, [self._item(each, column, decimal) for each in parts])

    def _numbers(self, cell: Scalar, decimal: DecimalSign) -> list[str] | None:
        """The items of a list such as `1,5, 2,5`, if its commas stand inside numbers too."""
        pieces = re.split(r",\s+", cell.text)
        are_numbers = all(_ONE_COMMA.fullmatch(each) or re.fullmatch("-?[0-9]+", each) for each in pieces)
        has_thousands = any(_THOUSANDS.fullmatch(each) for each in pieces)
        if not are_numbers or not (has_thousands or decimal in ("comma", "perhaps comma")):
            return None
        if len(pieces) > 1 or decimal == "comma":
            return pieces
        if "," in cell.text:
            one, other = cell.text.split(",")
            message = f"`{cell.text}` is read as the two numbers {one} and {other}."
            remedy = f"If that is meant, write `{one}; {other}`; for one number, `{one}.{other}`"
            remedy += f" or `{one}{other}`." if has_thousands else "."
            self.report.warn("doubtful-value", message, cell.span, remedy)
        return None

    def _split(self, text: str, column: Column) -> list[str]:
        """At semicolons and line ends, or else at commas, but never inside brackets or a known name."""
        masked = re.sub(r"\([^()]*\)", lambda found: "_" * len(found[0]), text)
        cuts = [each.start() for each in re.finditer("[;\n]" if re.search("[;\n]", masked) else ",", masked)]
        edges, parts, at = [-1, *cuts, len(text)], [], 0
        while at < len(edges) - 1:
            ends = range(min(at + _LONGEST_NAME_IN_PARTS, len(edges) - 1), at + 1, -1)
            end = next(
                (end for end in ends if self._is_one_name(text[edges[at] + 1 : edges[end]], column)), at + 1
            )
            parts.append(text[edges[at] + 1 : edges[end]])
            at = end
        return [part for part in parts if part.strip()]

    def _is_one_name(self, text: str, column: Column) -> bool:
        """`Crossbow, light` is, unless the book also has a `Crossbow` and a `Light`."""
        pieces = re.split("[,;\n]", text)
        return bool(self._named(text, column)) and not all(
            self._named(each.strip(), column) for each in pieces
        )


def _part(cell: Scalar, text: str) -> Scalar:
    start = cell.text.find(text := text.strip())
    return Scalar(cell.span_of(start, start + len(text)), text)


def _parses(text: str) -> bool:
    return len(text) <= LONGEST_EXPRESSION and parses(text)
