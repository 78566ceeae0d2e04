"""From a book's name, house rules and settings to one merged tree."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from interpreter.rulebook.files import Files
from interpreter.rulebook.house_rules import VERBS, apply_layers
from interpreter.rulebook.includes import Included, Includes, checked_document
from interpreter.rulebook.later_names import check_later_names
from interpreter.rulebook.layers import COMBINING_KEYS, Layer
from interpreter.rulebook.locations import find_book, find_house_rule, joined, similar_files
from interpreter.rulebook.outline import has_lost_names
from interpreter.rulebook.sample_content import check_sample_content
from interpreter.rulebook.sheets.reading import Sheets
from interpreter.rulebook.sources import HouseRule, Setting, Sources
from interpreter.rulebook.stored_rules import load_bundle
from interpreter.source import limits
from interpreter.source.decoding import file_start, normalised
from interpreter.source.diagnostics import Report, closest, suggest
from interpreter.source.nodes import Mapping, Node, Scalar, loose_scalar
from interpreter.source.nodes import Sequence as SequenceNode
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
    release: Path | None = None,
) -> Sources | None:
    """None if nothing useful can be checked; otherwise `report` tells whether all is well.

    Where a file names the book and the house rules, pass its scalars and its path as `beside`: paths then
    count from that file, and errors point into it. With `partial`, whatever can be read is merged, though
    names are then missing from it: that suits a symbol index, but not a check. `release` is a house rule
    on which all the others build.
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
    back = loader.follow(release, reference.span) if release else None
    layers = {path: loader.layer(path, back, includes) for path in back.rules} if back else {}
    lowest = list(layers)
    layers |= {
        path: loader.layer(path, chain, includes, lowest) for path in chain.rules if path not in lowest
    }
    complete = True
    for each in house_rules:
        extra = loader.follow_extra(_scalar(each, "--with"), chain, beside)
        complete &= extra is not None
        for path in extra.rules if extra else ():
            if extra and path not in layers:
                layers[path] = loader.layer(path, extra, includes, [*lowest, *chain.rules])
    if root is None or not complete or None in layers.values():
        return None
    check_sample_content(root, report)
    check_later_names(root, report)
    applied = apply_layers(root, list(filter(None, layers.values())), settings, report)
    if has_lost_names(root) and not partial:
        return None
    return Sources(
        root,
        chain.base.parent,
        applied,
        includes.texts,
        tuple(settings),
        tuple(loader.read_files),
        house_rule_folders=tuple(each.parent for each in layers),
        release=release,
    )


def base_of(house_rule: Path, files: Files) -> Path | None:
    """The file that a house rule extends; for one that combines several, their book. None for a book."""
    document = files.glance(house_rule)
    items = document.scalars_of("extends") if document else []
    first = find_book(items[0], Report(), house_rule, files) if items else None
    if first is None or len(items) == 1:
        return first
    chain = _Loader(Report(), files).follow(first, items[0].span)
    return chain.base if chain else None


def with_settings(sources: Sources, settings: Sequence[Setting], report: Report) -> Sources:
    """What `load_sources` gives with these settings, from what it gave without any."""
    root = Mapping(sources.root.span, dict(sources.root.values), dict(sources.root.keys))
    apply_layers(root, [], settings, report, is_expanded=True)
    return replace(sources, root=root, settings=tuple(settings))


def parse_settings(arguments: Sequence[str], report: Report) -> list[Setting]:
    return [setting for each in arguments if (setting := parse_setting(each, report))]


def parse_setting(argument: str, report: Report, option: str = "--set") -> Setting | None:
    """Reads the `PATH=VALUE` of `--set`. A setting's path comes back as its bare name."""
    whole = loose_scalar(normalised(argument), option)
    name, _, value = whole.text.partition("=")
    if not name.strip() or not value.strip():
        message = f"`{whole.text}` is not a name or a path, `=` and a value."
        report.error("bad-option", message, whole.span, "Write it as `--set PATH=VALUE`, with no spaces.")
        return None

    def piece(text: str, after: int) -> Scalar:
        start = whole.text.index(text, after)
        return Scalar(Span(whole.span.file, start, start + len(text)), text)

    key, written = piece(name.strip(), 0), piece(value.strip(), len(name) + 1)
    if setting := re.fullmatch(r"settings\.(\w+)(\.value)?", key.text):
        return Scalar(key.span_of(*setting.span(1)), setting[1]), written
    if "." in key.text and re.fullmatch(r"\[[\w, ]*\]", written.text):
        # A list of names, such as `holds`, is no expression.
        names = re.finditer(r"\w[\w ]*(?<! )", written.text)
        return key, SequenceNode(
            written.span, [Scalar(written.span_of(*each.span()), each[0]) for each in names]
        )
    return key, written


def _scalar(reference: Reference, origin: str) -> Scalar:
    return reference if isinstance(reference, Scalar) else loose_scalar(str(reference), origin)


def is_house_rule(document: Node) -> bool:
    """Also true of one whose `extends` is missing or misspelt, so that it gets the right message."""
    keys = {key.text for key, _ in document.pairs()} - {"format", "name", "text"}
    own = keys - {"include"}
    return (
        "extends" in keys
        or bool(own)
        and all(closest(key, ["extends", *VERBS, *COMBINING_KEYS]) for key in own)
    )


@dataclass
class _Chain:
    """A base book and the house rules that lead to it, each after those that it extends."""

    base: Path
    main: Node
    rules: dict[Path, Mapping]


@dataclass
class _Loader:
    report: Report
    files: Files
    read_files: list[SourceFile] = field(default_factory=list)
    _chains: dict[Path, _Chain | None] = field(default_factory=dict)
    # For each house rule, the files of those that it extends, by the names that it calls them.
    _extended: dict[Path, dict[str, Path]] = field(default_factory=dict)
    _layers: dict[Path, Layer] = field(default_factory=dict)

    def _read(self, path: Path, named_at: Span) -> Node | None:
        if node := self.files.read(path, self.report, named_at):
            self.read_files.append(node.span.file)
        return node

    def follow(self, path: Path, named_at: Span, above: tuple[Path, ...] = ()) -> _Chain | None:
        """`above` are the house rules through which this file was reached."""
        path = self.files.real(path)
        if path in above:
            message = "These house rules extend each other in a circle."
            self.report.error("extends-cycle", message, named_at, "Make one of them extend the rulebook.")
            return None
        if path not in self._chains:
            self._chains[path] = (
                None if self._is_too_many(len(above), named_at) else self._chain(path, named_at, above)
            )
        return self._chains[path]

    def _is_too_many(self, count: int, named_at: Span) -> bool:
        if count > limits.HOUSE_RULES:
            message = f"More than {limits.HOUSE_RULES} house rules extend one another here."
            self.report.error("book-too-large", message, named_at, "Join some of them into one file.")
        return count > limits.HOUSE_RULES

    def _chain(self, path: Path, named_at: Span, above: tuple[Path, ...]) -> _Chain | None:
        node = self._read(path, named_at)
        if node is None:
            return None
        if not is_house_rule(node):
            return _Chain(path, node, {}) if self._is_book(node) else None
        rule = checked_document(node, "house-rule", self.report)
        items = rule.items_of("extends") if rule else []
        chain = None
        for item in items:
            found = self._find_extended(item, path, chain) if isinstance(item, Scalar) else None
            other = found and self.follow(found, item.span, (*above, path))
            if not other or (chain and not self._is_for_book(other, chain, item.span)):
                return None
            chain = _Chain(chain.base, chain.main, chain.rules | other.rules) if chain else other
            if self._is_too_many(len(chain.rules), item.span):
                return None
            if other.rules and isinstance(item, Scalar):
                self._extended.setdefault(path, {})[item.text] = next(reversed(other.rules))
        return _Chain(chain.base, chain.main, chain.rules | {path: rule}) if chain and rule else None

    def _find_extended(self, item: Scalar, rule: Path, book: _Chain | None) -> Path | None:
        """Once the book is known, one of its own house rules may go by its bare name, as after `--with`."""
        if book and not find_book(item, Report(), rule, self.files):
            return find_house_rule(item, book.base.parent, self.report, rule, self.files)
        return find_book(item, self.report, rule, self.files)

    def _is_for_book(self, chain: _Chain, book: _Chain, named_at: Span) -> bool:
        """A copy of a book takes the original's house rules."""
        theirs, ours = chain.main.text_of("name"), book.main.text_of("name")
        if chain.base == book.base or theirs == ours or chain.base.parent.name == book.base.parent.name:
            return True
        what = "This house rule is for" if chain.rules else "This is"
        message = (
            f"{what} {theirs or chain.base.name}, not {'for ' * bool(chain.rules)}{ours or book.base.name}."
        )
        remedy = "Make it extend the book that you play." if chain.rules else "Name only one game."
        self.report.error("wrong-base", message, named_at, remedy)
        return False

    def _is_book(self, node: Node) -> bool:
        start = Span(node.span.file, node.span.start, node.span.start)
        if isinstance(node, Sheets):
            name = as_scalar(Path(node.span.file.name).name, in_brackets=True)
            remedy = f"Write `include: [{name}]` in a book or a house rule, and name that file."
            message = "This file is a spreadsheet, which is only a part of the rules."
            self.report.error("not-a-rulebook", message, file_start(node.span.file.name), remedy)
        elif is_empty(node):
            remedy = "Begin with `format: 1` and `name:`, or let `rulebrew new` write a starter game."
            self.report.error("not-a-rulebook", "This file is empty.", start, remedy)
        elif node.get("scenarios") and node.get("rulebook"):
            message = "This file holds scenarios, not rules."
            self.report.error("not-a-rulebook", message, start, "Play it with `rulebrew run`.")
        elif node.get("things") and not node.get("name"):
            remedy = "`rulebrew play BOOK --bring FILE` checks it, and begins a game with it."
            self.report.error("not-a-rulebook", "This file holds a party, not rules.", start, remedy)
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
        extends = next(iter(chain.rules.values())).values["extends"]
        return chain if self._is_for_book(chain, book, extends.span) else None

    def layer(
        self, path: Path, book: _Chain, includes: Includes, beneath: Iterable[Path] = ()
    ) -> Layer | None:
        """It builds on those that it extends, and on those `beneath`. None if an include cannot be read."""
        rule, texts = book.rules[path], includes.texts
        name, number = f"house-rules/{path.name}", 1
        while name in texts:
            number += 1
            name = f"house-rules/{number}/{path.name}"
        texts[name] = rule.span.file.text
        home = book.base.parent if book.base.parent in path.parents else path.parent
        included = includes.of_house_rule(
            name, rule, lambda file, item: self.read_included(path.parent, file, item, home)
        )
        extended = {text: self._layers[each].lineage for text, each in self._extended.get(path, {}).items()}
        builds_on = frozenset(self._layers[each].file for each in beneath).union(*extended.values())
        self._layers[path] = Layer(name, rule, builds_on, included or Included(), extended)
        return self._layers[path] if included else None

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
