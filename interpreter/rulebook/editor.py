"""What `change`, `add`, `insert` and `remove` do at one place of a book."""

from collections import abc

from interpreter.rulebook import outline
from interpreter.rulebook.change_warnings import warn_of_loss, warn_of_override
from interpreter.rulebook.clashes import Referee
from interpreter.rulebook.dotted_paths import PathError, Paths, Place
from interpreter.rulebook.schemas import is_collection, is_list, keyed_form
from interpreter.rulebook.shapes import check_shape
from interpreter.rulebook.sources import Change, Verb
from interpreter.source import limits
from interpreter.source.diagnostics import Diagnostic, Report
from interpreter.source.nodes import Broken, Mapping, Node, Rewritten, Scalar, Sequence
from interpreter.source.spans import SourceFile, Span
from interpreter.source.trees import copied, height, is_empty


class Editor:
    """The edits of one house rule. `changes` lists them, and `referee` judges clashes with other rules."""

    def __init__(self, root: Mapping, report: Report, referee: Referee | None = None) -> None:
        self.root = root
        self.report = report
        self.referee = referee
        self.paths = Paths(root)
        self.changes: list[Change] = []
        self._own_files: set[SourceFile] = set()
        self._copied: set[str] = set()

    def make_editable(self, *sections: str) -> None:
        """Other books share the trees, so a section is copied before it is first edited."""
        for name in sections:
            if name not in self._copied and name in self.root.values:
                self.root.values[name] = copied(self.root.values[name])
            self._copied.add(name)

    def attempt_part(
        self, edit: abc.Callable[[Place, Span, Node], None], place: Place, span: Span, value: Node
    ) -> None:
        """One of several edits in a line or a row. The others go on if it fails or steps aside."""
        try:
            edit(place, span, value)
        except PathError as error:
            self._report_failure(error, span)

    def attempt(self, path: Scalar, edit: abc.Callable[[Place, Span], None]) -> None:
        if self.referee and self.referee.leaves_out(path.text):
            return
        first = path.text.strip(". \t\n").partition(".")[0].strip()
        self.make_editable(first, *["catalogs"] * bool(outline.node_at(self.root, "catalogs", first)))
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

    def change(self, place: Place, span: Span, value: Node) -> None:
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
            warn_of_override(place, old, value, span, self.report)
        if old is None and place.above:
            old = self.paths.implied_keys(place.above).get(place.key.text)
        if isinstance(value, Scalar) and old:
            value = Rewritten(value.span, value.text, value.quoted, old)
        elif isinstance(value, Sequence) and old and place.key.text == "value":
            _let_cases_use(old, value)
        elif isinstance(value, Mapping) and isinstance(old, Mapping) and not place.holds("steps"):
            warn_of_loss(place, old, value, span, self.report)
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

    def add(self, place: Place, span: Span, value: Node) -> None:
        if place.path[0] == "layout" and isinstance(place.node, Mapping) and isinstance(value, Mapping):
            for key, inner in value.pairs():
                self.attempt_part(self.add, place.under(key), key.span, inner)
            return
        if is_collection(place.schema) and isinstance(value, Mapping):
            if place.node is not None or self.paths.may_be_absent(place):
                for key, inner in value.pairs():
                    self.attempt_part(self.add_new, place.under(key), key.span, inner)
                return
        elif self._takes_items(place, value):
            self._claim("insert", place, span, value)
            place.sequence().items += value.listed()
            return
        if len(place.path) == 1 and not self.paths.may_be_absent(place):
            raise self.paths.missing(place)
        self.add_new(place, span, value)

    def _takes_items(self, place: Place, value: Node) -> bool:
        if place.node is None and not self.paths.may_be_absent(place):
            return False
        return is_list(place.schema) or isinstance(place.node, Sequence)

    def add_new(self, place: Place, span: Span, value: Node) -> None:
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

    def insert(self, place: Place, span: Span, value: Node) -> None:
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

    def remove(self, place: Place, span: Span) -> None:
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


def _let_cases_use(old: Node, cases: Sequence) -> None:
    """Makes `original` known in the values of cases, so that new ones can stand before the old value."""
    for case in cases.items:
        for key, value in list(case.pairs()):
            if isinstance(case, Mapping) and isinstance(value, Scalar) and "original" in value.text:
                case.values[key.text] = Rewritten(value.span, value.text, value.quoted, old)
