"""From a book's name, house rules and settings to one merged tree."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from interpreter.rulebook.files import Files
from interpreter.rulebook.house_rules import VERBS, Layer, apply_layers
from interpreter.rulebook.includes import Includes, checked_document
from interpreter.rulebook.locations import find_book, find_house_rule, joined, similar_files
from interpreter.rulebook.outline import has_lost_names
from interpreter.rulebook.sheets.reading import Sheets
from interpreter.rulebook.sources import HouseRule, Setting, Sources
from interpreter.rulebook.stored_rules import load_bundle
from interpreter.source import limits
from interpreter.source.decoding import file_start, normalised
from interpreter.source.diagnostics import Report, closest, suggest
from interpreter.source.nodes import Mapping, Node, Scalar, loose_scalar
from interpreter.source.scalar_edits import as_scalar
from interpreter.source.spans import SourceFile, Span
from interpreter.source.trees import is_empty

__all__ = ["Files", "HouseRule", "Sources", "find_book", "load_bundle", "load_sources", "parse_setting"]

Reference = str | Path | Scalar


def load_sources(
    book: Reference,
    report: Report,
    *,
    house_rules: Sequence[Reference] = (),
    settings: Sequence[Setting] = (),
    files: Files | None = None,
    beside: Path | None = None,
    partial: bool = False,
) -> Sources | None:
    """None if nothing useful can be checked; otherwise `report` tells whether all is well.

    Where a file names the book and the house rules, pass its scalars and its path as `beside`: paths then
    count from that file, and errors point into it. With `partial`, whatever can be read is merged, though
    names are then missing from it: that suits a symbol index, but not a check.
    """
    loader = _Loader(report, files or Files())
    reference = _scalar(book, "command line")
    path = find_book(reference, report, beside, loader.files)
    chain = path and loader.follow(path, reference.span)
    if not chain:
        return None
    loader.files.book_folders.add(chain.base.parent)
    includes = Includes(
        lambda name, item: loader.read_included(chain.base.parent, name, item), report, partial
    )
    root = includes.merged(chain.base.name, chain.main)
    layers = {
        path: loader.layer(rule, chain, chain.rules, includes, path) for path, rule in chain.rules.items()
    }
    complete = True
    for each in house_rules:
        extra = loader.follow_extra(_scalar(each, "--with"), chain, beside)
        complete &= extra is not None
        for path, rule in extra.rules.items() if extra else ():
            if extra and path not in layers:
                layers[path] = loader.layer(rule, extra, chain.rules | extra.rules, includes, path)
    if root is None or not complete or None in layers.values():
        return None
    applied = apply_layers(root, list(filter(None, layers.values())), settings, report)
    if has_lost_names(root) and not partial:
        return None
    return Sources(
        root, chain.base.parent, applied, includes.texts, tuple(settings), tuple(loader.read_files)
    )


def parse_settings(arguments: Sequence[str], report: Report) -> list[Setting]:
    return [setting for each in arguments if (setting := parse_setting(each, report))]


def parse_setting(argument: str, report: Report) -> Setting | None:
    """Reads the `NAME=VALUE` of `--set`."""
    whole = loose_scalar(normalised(argument), "--set")
    name, _, value = whole.text.partition("=")
    if not name.strip() or not value.strip():
        message = f"`{whole.text}` is not a setting's name, `=` and a value."
        report.error("bad-option", message, whole.span, "Write it as `--set NAME=VALUE`, with no spaces.")
        return None

    def piece(text: str, after: int) -> Scalar:
        start = whole.text.index(text, after)
        return Scalar(Span(whole.span.file, start, start + len(text)), text)

    return piece(name.strip(), 0), piece(value.strip(), len(name) + 1)


def _scalar(reference: Reference, origin: str) -> Scalar:
    return reference if isinstance(reference, Scalar) else loose_scalar(str(reference), origin)


def is_house_rule(document: Node) -> bool:
    """Also true of one whose `extends` is missing or misspelt, so that it gets the right message."""
    keys = {key.text for key, _ in document.pairs()} - {"format", "name", "text"}
    own = keys - {"include"}
    return "extends" in keys or bool(own) and all(closest(key, ["extends", *VERBS]) for key in own)


@dataclass
class _Chain:
    """A base book and the house rules that lead to it, the nearest to the base first."""

    base: Path
    main: Node
    rules: dict[Path, Mapping]


@dataclass
class _Loader:
    report: Report
    files: Files
    read_files: list[SourceFile] = field(default_factory=list)
    _names: dict[Path, str] = field(default_factory=dict)

    def _read(self, path: Path, named_at: Span) -> Node | None:
        if node := self.files.read(path, self.report, named_at):
            self.read_files.append(node.span.file)
        return node

    def follow(self, path: Path, named_at: Span) -> _Chain | None:
        rules: dict[Path, Mapping] = {}
        while True:
            path = self.files.real(path)
            if path in rules:
                message = "These house rules extend each other in a circle."
                self.report.error("extends-cycle", message, named_at, "Make one of them extend the rulebook.")
                return None
            if len(rules) > limits.HOUSE_RULES:
                message = f"More than {limits.HOUSE_RULES} house rules extend one another here."
                self.report.error("book-too-large", message, named_at, "Join some of them into one file.")
                return None
            node = self._read(path, named_at)
            if node is None:
                return None
            if not is_house_rule(node):
                return _Chain(path, node, dict(reversed(rules.items()))) if self._is_book(node) else None
            rule = checked_document(node, "house-rule", self.report)
            extends = rule and rule.get("extends")
            if not rule or not isinstance(extends, Scalar):
                return None
            rules[path] = rule
            found = find_book(extends, self.report, path, self.files)
            if found is None:
                return None
            path, named_at = found, extends.span

    def _is_book(self, node: Node) -> bool:
        start = Span(node.span.file, node.span.start, node.span.start)
        if isinstance(node, Sheets):
            name = as_scalar(Path(node.span.file.name).name, in_brackets=True)
            remedy = f"Write `include: [{name}]` in a book or a house rule, and name that file."
            message = "This file is a sheet, which is only a part of the rules."
            self.report.error("not-a-rulebook", message, file_start(node.span.file.name), remedy)
        elif is_empty(node):
            remedy = "Begin with `format: 1` and `name:`, or let `rulebrew new` write a starter game."
            self.report.error("not-a-rulebook", "This file is empty.", start, remedy)
        elif node.get("scenarios") and node.get("rulebook"):
            message = "This file holds scenarios, not rules."
            self.report.error("not-a-rulebook", message, start, "Play it with `rulebrew run`.")
        else:
            return True
        return False

    def follow_extra(self, reference: Scalar, book: _Chain, beside: Path | None) -> _Chain | None:
        path = find_house_rule(reference, book.base.parent, self.report, beside, self.files)
        chain = path and self.follow(path, reference.span)
        if not chain:
            return None
        if not chain.rules:
            message = f"`{reference.text}` is not a house rule."
            self.report.error(
                "not-a-house-rule", message, reference.span, "A house rule begins with `extends:`."
            )
            return None
        # A copy of a book takes the original's house rules.
        theirs, ours = chain.main.text_of("name"), book.main.text_of("name")
        if chain.base != book.base and theirs != ours and chain.base.parent.name != book.base.parent.name:
            message = f"This house rule is for {theirs or chain.base.name}, not for {ours or book.base.name}."
            extends = next(iter(chain.rules.values())).values["extends"]
            self.report.error("wrong-base", message, extends.span, "Make it extend the book that you play.")
            return None
        return chain

    def layer(
        self, rule: Mapping, book: _Chain, chain: dict[Path, Mapping], includes: Includes, path: Path
    ) -> Layer | None:
        """None if a file that the rule includes cannot be read."""
        texts = includes.texts
        name, number = f"house-rules/{path.name}", 1
        while name in texts:
            number += 1
            name = f"house-rules/{number}/{path.name}"
        texts[name] = rule.span.file.text
        self._names[path] = name
        home = book.base.parent if book.base.parent in path.parents else path.parent
        included = includes.of_house_rule(
            name, rule, lambda file, item: self.read_included(path.parent, file, item, home)
        )
        builds_on = frozenset(self._names[each] for each in chain if each in self._names)
        return Layer(name, rule, builds_on, included) if included else None

    def read_included(self, folder: Path, name: str, item: Scalar, home: Path | None = None) -> Node | None:
        """A house rule gives its `home`: its own folder, or its book's if it lies in that."""
        path, owner = joined(folder, name), "house rule" if home else "book"
        is_outside = name.startswith("/") or (name.startswith("../") and not home)
        if "\0" not in name and (is_outside or not self.files.real(path).is_relative_to(home or folder)):
            message = f"`{item.text}` is outside the {owner}'s folder, and a {owner} reads nothing there."
            self.report.error(
                "outside-folder", message, item.span, f"Copy the file into the {owner}'s folder."
            )
            return None
        if not self.files.exists(path):
            self.files.note_missing(path)
            similar = similar_files(folder, name, self.files)
            remedy = suggest(name, similar, "Create it, or take it out of this list.")
            self.report.error("missing-file", f"The {owner}'s folder has no `{name}`.", item.span, remedy)
            return None
        return self._read(path, item.span)
