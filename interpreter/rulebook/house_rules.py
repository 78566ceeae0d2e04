"""Applies house rules and settings to a merged book."""

from collections import abc
from dataclasses import dataclass, field
from functools import partial
from pathlib import PurePosixPath
from typing import get_args

from interpreter.rulebook import outline
from interpreter.rulebook.dotted_paths import PathError, Paths, Place
from interpreter.rulebook.includes import Included
from interpreter.rulebook.needed_endings import keep_needed_endings
from interpreter.rulebook.schemas import fixed_keys, is_collection, is_list, keyed_form, schema_of
from interpreter.rulebook.shapes import check_shape
from interpreter.rulebook.sheets.reading import IncludedSheet
from interpreter.rulebook.sources import Change, HouseRule, Setting, Verb
from interpreter.source import limits
from interpreter.source.diagnostics import Diagnostic, Report, suggest
from interpreter.source.nodes import Broken, Mapping, Node, Rewritten, Scalar, Sequence
from interpreter.source.spans import Span
from interpreter.source.trees import copied, height, is_empty

VERBS: tuple[Verb, ...] = get_args(Verb)


@dataclass(frozen=True)
class Layer:
    """A house rule file, and the files whose changes it knows of and may change again."""

    file: str
    node: Mapping
    builds_on: frozenset[str]
    included: Included = field(default_factory=Included)


def apply_layers(
    root: Mapping, layers: list[Layer], settings: abc.Sequence[Setting], report: Report
) -> tuple[HouseRule, ...]:
    """Changes `root` itself, but none of the trees in it or in the layers, which other books may share."""
    for name, section in root.values.items():
        if layers or (settings and name == "settings"):
            root.values[name] = copied(section)
    applied: list[HouseRule] = []
    for layer in layers:
        rivals = [change for rule in applied if rule.file not in layer.builds_on for change in rule.changes]
        editor = _Editor(root, report, rivals)
        editor.apply([copied(each) for each in (*layer.included.parts, layer.node)], layer.included.sheets)
        name = layer.node.text_of("name") or PurePosixPath(layer.file).stem
        applied.append(HouseRule(name, layer.node.text_of("text"), layer.file, tuple(editor.changes)))
    editor = _Editor(root, report, [])
    for key, value in settings:
        editor.set(key, copied(value))
    editor.check_shapes()
    return tuple(applied)


def _clash(verb: Verb, path: tuple[str, ...], other: Change) -> bool:
    """An insertion replaces nothing, so only the loss of its list or its neighbour disturbs it."""
    if verb == "remove" and other.beside[: len(path)] == path:
        return True
    return (verb != "insert" and other.path[: len(path)] == path) or (
        other.verb != "insert" and path[: len(other.path)] == other.path
    )


class _Editor:
    def __init__(self, root: Mapping, report: Report, rivals: list[Change]) -> None:
        self.root = root
        self.report = report
        self.rivals = rivals
        self.paths = Paths(root)
        self.changes: list[Change] = []

    def apply(self, parts: list[Mapping], sheets: list[IncludedSheet]) -> None:
        edits = {"change": self._change, "add": self._add, "insert": self._insert}
        endings = self.root.pairs_of("endings")
        lines: list[tuple[str, Scalar, abc.Callable[[Place, Span], None]]] = []
        for verb, body in (pair for part in parts for pair in part.pairs()):
            if verb.text == "remove":
                lines += [
                    ("remove", path, self._remove) for path in body.listed() if isinstance(path, Scalar)
                ]
            elif verb.text in edits:
                lines += [
                    (verb.text, path, partial(edits[verb.text], value=new)) for path, new in body.pairs()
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

        for row in read_rows(self.root, sheets, self.report) or ():
            place = Place(None, row.key, (), schema_of("rulebook"), self.root)
            for name in row.catalog_path:
                place = place.named(name)
            place = place.under(row.key)
            try:
                if row.old is None:
                    self._add_new(place, row.key.span, row.entry)
                for key, value in row.entry.pairs() if row.old else ():
                    self._change(place.under(key), value.span, value)
            except PathError as error:
                if error.diagnostic:
                    self.report.add(error.diagnostic)

    def set(self, name: Scalar, value: Node) -> None:
        known = [key.text for key, _ in self.root.pairs_of("settings")]
        if name.text not in known:
            remedy = suggest(name.text, known) if known else "This book has no settings."
            self.report.error("unknown-name", f"There is no setting `{name.text}`.", name.span, remedy)
            return
        self._attempt(
            Scalar(name.span, "settings"), lambda place, span: self._change(place.under(name), span, value)
        )

    def _attempt(self, path: Scalar, edit: abc.Callable[[Place, Span], None]) -> None:
        try:
            place = self.paths.follow(path)
            if place.path[0] in ("include", "format"):
                message = f"A house rule cannot alter `{place.path[0]}`."
                self.report.error("fixed-target", message, path.span, "Write new rules here, under `add`.")
            elif not isinstance(place.node, Broken):
                edit(place, path.span)
        except PathError as error:
            # The target may be missing only because another house rule took it away.
            if diagnostic := self._conflict("insert", error.path, path.span) or error.diagnostic:
                self.report.add(diagnostic)

    def _conflict(self, verb: Verb, path: tuple[str, ...], span: Span) -> Diagnostic | None:
        for other in self.rivals:
            if _clash(verb, path, other):
                shared = ".".join(path if len(path) > len(other.path) else other.path)
                message = f"This house rule and `{other.span.file.name}` both alter `{shared}`."
                remedy = "Use only one of them, or make one extend the other."
                notes = (("The other does so here.", other.span),)
                return Diagnostic("house-rule-conflict", message, span, remedy, notes=notes)
        return None

    def _claim(
        self, verb: Verb, place: Place, span: Span, value: Node | None = None, beside: tuple[str, ...] = ()
    ) -> None:
        if conflict := self._conflict(verb, place.path, span):
            raise PathError(conflict, ())
        depth, above = height(value) if value else 0, place.above
        while above:
            depth, above = depth + 1, above.above
        if depth > limits.NESTING:
            raise PathError(limits.too_deep(span), ())
        self.changes.append(Change(verb, place.path, span, beside, place.node if verb == "remove" else None))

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
        if old is None and place.above:
            old = self.paths.implied_keys(place.above).get(place.key.text)
        if isinstance(value, Scalar) and old:
            value = Rewritten(value.span, value.text, value.quoted, old)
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

    def _warn_of_loss(self, place: Place, old: Mapping, new: Mapping, span: Span) -> None:
        lost = [key for key in old.values if key not in new.values and key not in ("name", "text")]
        if lost and new.values and new.values.keys() <= old.values.keys():
            shown = ", ".join(f"`{key}`" for key in lost[:5]) + (" and more" if len(lost) > 5 else "")
            message = f"This replaces all of `{place}`, which loses {shown}."
            remedy = f"To keep the rest, change `{place}.{next(iter(new.values))}`. To lose it, use `remove`."
            self.report.warn("replaces-whole", message, span, remedy)

    def _add(self, place: Place, span: Span, value: Node) -> None:
        if is_collection(place.schema) and isinstance(value, Mapping):
            if place.node is not None or self.paths.may_be_absent(place):
                for key, inner in value.pairs():
                    try:
                        self._add_new(place.under(key), key.span, inner)
                    except PathError as error:
                        if error.diagnostic:
                            self.report.add(error.diagnostic)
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
        if place.node is not None and not self._conflict("add", place.path, span):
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
