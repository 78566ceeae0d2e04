"""Applies house rules and settings to a merged book."""

import re
from collections import abc
from functools import partial
from pathlib import PurePosixPath
from typing import get_args

from interpreter.rulebook import outline
from interpreter.rulebook.clashes import Claim, Foreseen, Referee, Rivals
from interpreter.rulebook.dotted_paths import PathError, Paths, Place, short_path
from interpreter.rulebook.entry_patterns import entry_paths, generate_entries
from interpreter.rulebook.later_names import paths_to_hide
from interpreter.rulebook.layers import COMBINING_KEYS, Combination, Layer
from interpreter.rulebook.needed_endings import keep_needed_endings
from interpreter.rulebook.sample_content import drop_sample_content
from interpreter.rulebook.schemas import fixed_keys, is_collection, is_list, keyed_form, schema_of
from interpreter.rulebook.shapes import check_shape
from interpreter.rulebook.sheets.reading import IncludedSheet
from interpreter.rulebook.short_forms import expand_short_forms
from interpreter.rulebook.sources import Change, HouseRule, Setting, Verb
from interpreter.source import limits
from interpreter.source.diagnostics import Diagnostic, Report, suggest
from interpreter.source.nodes import Broken, Mapping, Node, Rewritten, Scalar, Sequence
from interpreter.source.spans import SourceFile, Span
from interpreter.source.trees import copied, height, is_empty

VERBS: tuple[Verb, ...] = get_args(Verb)
_CONTENT = ("kinds", "choices", "catalogs", *outline.CATALOG_SECTIONS)


def apply_layers(
    root: Mapping,
    layers: list[Layer],
    settings: abc.Sequence[Setting],
    report: Report,
    is_expanded: bool = False,
) -> tuple[HouseRule, ...]:
    """Changes `root` itself, but none of the trees in it or in the layers, which other books may share.

    Where a later rule is preferred to an earlier one, the clash shows only when the earlier has been applied.
    All are then applied afresh, and the earlier rule steps aside for the changes that it now foresees.
    """
    if layers and root.get("added_later") and (hidden := paths_to_hide(root, layers)):
        from interpreter.rulebook.respelling import respell

        respell(root, hidden, layers)
    if not is_expanded:
        _expand(root, report)
    keys, sections = dict(root.keys), dict(root.values)
    foreseen: Foreseen = {}
    while True:
        known, found = len(foreseen), Report()
        root.keys, root.values = dict(keys), dict(sections)
        applied = _apply_once(root, Combination(layers, found), foreseen, found)
        if len(foreseen) == known:
            break
    report.extend(found.diagnostics)
    if layers and "goes_with" in sections:
        drop_sample_content(root, Mapping(root.span, sections, keys))
    editor = _Editor(root, report)
    for key, value in settings:
        editor.set(key, copied(value))
    editor.check_shapes()
    if settings:
        _expand(root, report, editor.changes)
    return applied


def _expand(root: Mapping, report: Report, changes: list[Change] | None = None) -> None:
    generate_entries(root, report)
    if changes is None or any(each.path[0] in _CONTENT for each in changes):
        expand_short_forms(root, report)


def _apply_once(
    root: Mapping, combination: Combination, foreseen: Foreseen, report: Report
) -> tuple[HouseRule, ...]:
    applied, claims = list[HouseRule](), list[Claim]()
    for layer in combination.layers:
        rivals = [each for each in claims if each.layer.file not in layer.builds_on]
        rivals += [each for each in foreseen.values() if combination.wins(each.layer.file, layer.file)]
        editor = _Editor(root, report, Referee(layer, combination, Rivals(rivals), foreseen))
        editor.apply([copied(each) for each in (*layer.included.parts, layer.node)], layer.included.sheets)
        _expand(root, report, editor.changes)
        name = layer.node.text_of("name") or PurePosixPath(layer.file).stem
        extended = layer.extended if any(map(layer.node.get, COMBINING_KEYS)) else {}
        text, changes = layer.node.text_of("text"), tuple(editor.changes)
        applied.append(HouseRule(name, text, layer.file, changes, extended, layer.builds_on))
        claims += [Claim(layer, each) for each in editor.changes]
    combination.report_idle_omissions()
    return tuple(applied)


class _Editor:
    def __init__(self, root: Mapping, report: Report, referee: Referee | None = None) -> None:
        self.root = root
        self.report = report
        self.referee = referee
        self.paths = Paths(root)
        self.changes: list[Change] = []
        self._own_files: set[SourceFile] = set()
        self._copied: set[str] = set()

    def _make_editable(self, *sections: str) -> None:
        """Other books share the trees, so a section is copied before it is first edited."""
        for name in sections:
            if name not in self._copied and name in self.root.values:
                self.root.values[name] = copied(self.root.values[name])
            self._copied.add(name)

    def apply(self, parts: list[Mapping], sheets: list[IncludedSheet]) -> None:
        edits = {"change": self._change, "add": self._add, "insert": self._insert}
        endings = self.root.pairs_of("endings")
        lines: list[tuple[str, Scalar, abc.Callable[[Place, Span], None]]] = []
        for verb, body in (pair for part in parts for pair in part.pairs()):
            if verb.text == "remove":
                lines += [
                    ("remove", each, self._remove)
                    for path in body.listed()
                    if isinstance(path, Scalar)
                    for each in entry_paths(self.root, path, self.report, may_be_whole=True)
                ]
            elif verb.text in edits:
                lines += [
                    (verb.text, each, partial(edits[verb.text], value=new if each is path else copied(new)))
                    for path, new in body.pairs()
                    for each in entry_paths(self.root, path, self.report)
                ]
        # Sheets need the rule's new fields and catalogs, and its lines about entries may need the sheets.
        after_sheets = []
        for name, path, edit in lines:
            if sheets and self._is_about_entries(name, path):
                after_sheets.append((path, edit))
            else:
                self._attempt(path, edit)
        if sheets:
            self._apply_sheets(sheets)
        for path, edit in after_sheets:
            self._attempt(path, edit)
        if any(each.verb == "change" and each.path == ("endings",) for each in self.changes):
            keep_needed_endings(self.root, endings)
        self.check_shapes()

    def _is_about_entries(self, verb: str, path: Scalar) -> bool:
        keys = path.text.split(".")
        if keys[0] == "catalogs":
            return len(keys) > 2
        is_catalog = keys[0] in outline.CATALOG_SECTIONS or keys[0] not in fixed_keys(schema_of("rulebook"))
        return is_catalog and (len(keys) > 1 or verb == "add")

    def _apply_sheets(self, sheets: list[IncludedSheet]) -> None:
        """A row adds an entry, or changes those fields of an entry in which it differs."""
        from interpreter.rulebook.sheets.entries import read_rows
        from interpreter.rulebook.sheets.random_tables import split_off_tables

        self._make_editable(*outline.CATALOG_SECTIONS, "catalogs", "tables")
        tables, sheets = split_off_tables(self.root, sheets, self.report)
        for key, table in tables:
            place = Place(None, key, (), schema_of("rulebook"), self.root).named("tables").under(key)
            self._edit(self._change if place.node else self._add_new, place, key.span, table)
        for row in read_rows(self.root, sheets, self.report) or ():
            place = Place(None, row.key, (), schema_of("rulebook"), self.root)
            for name in row.catalog_path:
                place = place.named(name)
            place = place.under(row.key)
            if row.old is None:
                self._edit(self._add_new, place, row.key.span, row.entry)
            for key, value in row.entry.pairs() if row.old else ():
                self._edit(self._change, place.under(key), value.span, value)

    def _edit(
        self, edit: abc.Callable[[Place, Span, Node], None], place: Place, span: Span, value: Node
    ) -> None:
        """One of several edits in a line or a row. The others go on if it fails or steps aside."""
        try:
            edit(place, span, value)
        except PathError as error:
            self._report_failure(error, span)

    def set(self, name: Scalar, value: Node) -> None:
        """`name` is a setting's, or a path as under `change`."""
        if "." in name.text:
            for path in entry_paths(self.root, name, self.report):
                self._attempt(path, partial(self._change, value=copied(value)))
            return
        known = [key.text for key, _ in self.root.pairs_of("settings")]
        if name.text not in known:
            remedy = setting_remedy(self.root, name.text, known)
            self.report.error("unknown-name", f"There is no setting `{name.text}`.", name.span, remedy)
            return
        self._attempt(
            Scalar(name.span, "settings"), lambda place, span: self._change(place.under(name), span, value)
        )

    def _attempt(self, path: Scalar, edit: abc.Callable[[Place, Span], None]) -> None:
        if self.referee and self.referee.leaves_out(path.text):
            return
        first = path.text.strip(". \t\n").partition(".")[0].strip()
        self._make_editable(first if first in fixed_keys(schema_of("rulebook")) else "catalogs")
        try:
            place = self.paths.follow(path)
            if place.path[0] in ("include", "format"):
                message = f"A house rule cannot alter `{place.path[0]}`."
                self.report.error("fixed-target", message, path.span, "Write new rules here, under `add`.")
            elif not isinstance(place.node, Broken):
                edit(place, path.span)
        except PathError as error:
            self._report_failure(error, path.span)

    def _report_failure(self, error: PathError, span: Span) -> None:
        try:
            # The target may be missing only because another house rule took it away.
            if self.referee and error.path:
                self.referee.admit(Change("insert", error.path, span))
        except PathError as clash:
            error = clash
        if error.diagnostic:
            self.report.add(error.diagnostic)

    def _claim(
        self, verb: Verb, place: Place, span: Span, value: Node | None = None, beside: tuple[str, ...] = ()
    ) -> None:
        change = Change(verb, place.path, span, beside, place.node if verb in ("remove", "change") else None)
        if self.referee:
            self.referee.admit(change)
        depth, above = height(value) if value else 0, place.above
        while above:
            depth, above = depth + 1, above.above
        if depth > limits.NESTING:
            raise PathError(limits.too_deep(span), ())
        self.changes.append(change)
        self._own_files.add(span.file)

    def _change(self, place: Place, span: Span, value: Node) -> None:
        if place.node is None and not self.paths.may_be_absent(place):
            raise self.paths.missing(place, hint="For something new, use `add` in place of `change`.")
        if is_empty(value):
            message = f"`{place}` is given no new value."
            self.report.error("missing-value", message, span, "Write one after the colon, or use `remove`.")
            return
        place = self._value_holder(place, value)
        self._claim("change", place, span, value)
        old = place.node
        if old and old.span.file in self._own_files:
            self._warn_of_override(place, old, value, span)
        if old is None and place.above:
            old = self.paths.implied_keys(place.above).get(place.key.text)
        if isinstance(value, Scalar) and old:
            value = Rewritten(value.span, value.text, value.quoted, old)
        elif isinstance(value, Sequence) and old and place.key.text == "value":
            _let_cases_use(old, value)
        elif isinstance(value, Mapping) and isinstance(old, Mapping) and not place.holds("steps"):
            self._warn_of_loss(place, old, value, span)
        if place.among and place.node and isinstance(value, Sequence):
            at = place.among.items.index(place.node)
            place.among.items[at : at + 1] = value.items
        else:
            place.put(value)

    def _value_holder(self, place: Place, value: Node) -> Place:
        """The part of a definition that a short value is meant for."""
        main, old = self.paths.main_key(place), place.node
        if old is None or main is None:
            return place
        if isinstance(value, Mapping):
            is_bare_step = place.holds("step") and not value.get("step")
            return place.named(main) if is_bare_step else place
        if place.holds("field"):
            if outline.is_type(self.root, value):
                return place.named("type") if isinstance(old, Mapping) else place
            if main == "type":
                place.put(long := Mapping(old.span))
                long.put(Scalar(old.span, "type"), old)
                return place.named("default")
        return place.named(main) if isinstance(old, Mapping) else place

    def _warn_of_override(self, place: Place, old: Node, new: Node, span: Span) -> None:
        """`old` was written by this same house rule, in this file or in one that it includes."""
        builds_on_it = isinstance(new, Scalar) and re.search(r"\boriginal\b", new.text)
        if not builds_on_it and (old.span.file is not span.file or isinstance(old, Rewritten)):
            message = f"This house rule sets `{'.'.join(short_path(place.path))}` twice, and this one counts."
            notes = (("The other is here.", old.span),)
            self.report.add(Diagnostic("overridden", message, span, "Keep one of the two.", "warning", notes))

    def _warn_of_loss(self, place: Place, old: Mapping, new: Mapping, span: Span) -> None:
        lost = [key for key in old.values if key not in new.values and key not in ("name", "text")]
        if lost and new.values and new.values.keys() <= old.values.keys():
            shown = ", ".join(f"`{key}`" for key in lost[:5]) + (" and more" if len(lost) > 5 else "")
            message = f"This replaces all of `{place}`, which loses {shown}."
            remedy = f"To keep the rest, change `{place}.{next(iter(new.values))}`. To lose it, use `remove`."
            self.report.warn("replaces-whole", message, span, remedy)

    def _add(self, place: Place, span: Span, value: Node) -> None:
        if place.path[0] == "layout" and isinstance(place.node, Mapping) and isinstance(value, Mapping):
            for key, inner in value.pairs():
                self._edit(self._add, place.under(key), key.span, inner)
            return
        if is_collection(place.schema) and isinstance(value, Mapping):
            if place.node is not None or self.paths.may_be_absent(place):
                for key, inner in value.pairs():
                    self._edit(self._add_new, place.under(key), key.span, inner)
                return
        elif self._takes_items(place, value):
            self._claim("insert", place, span, value)
            place.sequence().items += value.listed()
            return
        if len(place.path) == 1 and not self.paths.may_be_absent(place):
            raise self.paths.missing(place)
        self._add_new(place, span, value)

    def _takes_items(self, place: Place, value: Node) -> bool:
        if place.node is None and not self.paths.may_be_absent(place):
            return False
        return is_list(place.schema) or isinstance(place.node, Sequence)

    def _add_new(self, place: Place, span: Span, value: Node) -> None:
        if place.node is not None:
            if self.referee:
                self.referee.admit(Change("add", place.path, span))
            first = (
                place.above.node.keys.get(place.key.text)
                if place.above and isinstance(place.above.node, Mapping)
                else None
            )
            notes = (("It is here.", (first or place.node).span),)
            remedy = "To replace it, use `change` in place of `add`. Otherwise choose another name."
            raise PathError(
                Diagnostic("already-there", f"`{place}` is already there.", span, remedy, notes=notes), ()
            )
        self._claim("add", place, span, value)
        place.put(value)

    def _insert(self, place: Place, span: Span, value: Node) -> None:
        if place.node is None and not self.paths.may_be_absent(place):
            raise self.paths.missing(place)
        if isinstance(place.node, Mapping) and not place.holds("steps") and place.named("do").holds("steps"):
            place = place.named("do")
        if not self._takes_items(place, value):
            message = f"`{place}` is not a list, so nothing can be inserted into it."
            self.report.error("not-a-list", message, span, "Name a list of steps or names, or use `add`.")
            return
        for insertion in value.listed():
            if isinstance(insertion, Mapping):
                self._insert_one(place, span, insertion)

    def _insert_one(self, place: Place, span: Span, insertion: Mapping) -> None:
        for one, other in (("before", "after"), ("steps", "items")):
            if insertion.get(one) and insertion.get(other):
                message = f"An insertion takes `{one}` or `{other}`, not both."
                self.report.error("misplaced-key", message, insertion.keys[other].span, "Keep one of them.")
                return
        new = Sequence(span, insertion.items_of("steps") + insertion.items_of("items"))
        anchor = insertion.get("before") or insertion.get("after")
        if isinstance(anchor, Scalar):
            neighbour = self.paths.item(place, anchor)
            self._claim("insert", neighbour.above or place, span, new, beside=neighbour.path)
            if neighbour.among and neighbour.node:
                at = neighbour.among.items.index(neighbour.node) + (anchor is insertion.get("after"))
                neighbour.among.items[at:at] = new.items
        elif anchor is None:
            self._claim("insert", place, span, new)
            place.sequence().items += new.items

    def _remove(self, place: Place, span: Span) -> None:
        if place.node is None:
            raise self.paths.missing(place)
        if place.above and place.key.text in keyed_form(place.above.schema).get("required", ()):
            message = f"`{place.above}` cannot do without `{place.key.text}`."
            self.report.error(
                "missing-key", message, span, f"Change it, or remove all of `{place.above.key.text}`."
            )
            return
        self._claim("remove", place, span)
        place.remove()

    def check_shapes(self) -> None:
        """Checks again only the rules that were altered."""
        altered = Mapping(self.root.span)
        for change in self.changes:
            section = self.root.get(name := change.path[0])
            if section is None or altered.get(name) is section:
                continue
            rule = change.path[1] if len(change.path) > 1 else ""
            if not isinstance(section, Mapping) or not rule or name in ("players", "view"):
                altered.put(self.root.keys[name], section)
            elif rule in section.values:
                part = altered.get(name)
                if not isinstance(part, Mapping):
                    altered.put(self.root.keys[name], part := Mapping(section.span))
                part.put(section.keys[rule], section.values[rule])
        if not altered.values:
            return
        for key, checked in check_shape(altered, "rulebook", self.report).pairs():
            section = self.root.values[key.text]
            if altered.get(key.text) is section:
                self.root.put(key, checked)
            elif isinstance(section, Mapping):
                for rule_key, node in checked.pairs():
                    section.put(rule_key, node)


def setting_remedy(root: Node, name: str, known: list[str]) -> str:
    """For a name that is not among the `known` ones, and may be meant for a field of an entry."""
    paths = (
        f"{catalog}.{key.text}.{name}"
        for catalog, (_, entries) in outline.catalogs(root).items()
        for key, entry in entries.pairs()
        if entry.get(name)
    )
    if example := next(paths, None):
        return f"For the `{name}` of an entry, give its whole path, such as `{example}`."
    return suggest(name, known) if known else "This book has no settings."


def _let_cases_use(old: Node, cases: Sequence) -> None:
    """Makes `original` known in the values of cases, so that new ones can stand before the old value."""
    for case in cases.items:
        for key, value in list(case.pairs()):
            if isinstance(case, Mapping) and isinstance(value, Scalar) and "original" in value.text:
                case.values[key.text] = Rewritten(value.span, value.text, value.quoted, old)
