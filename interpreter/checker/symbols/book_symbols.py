"""Declares the symbols of a book that has been checked, with or without errors."""

import re
from collections.abc import Sequence
from functools import cached_property

from interpreter.checker.context import Context, Routine
from interpreter.checker.expressions.access import COMMON_FIELDS, common_field, narrower
from interpreter.checker.expressions.builtin_calls import spelling_of
from interpreter.checker.symbols.index import EVERYWHERE, Key, Sort, Symbol, SymbolIndex, name_within
from interpreter.ir import NONE
from interpreter.ir.rules import FIRST_PHASE
from interpreter.rulebook.dotted_paths import item_name
from interpreter.rulebook.entry_patterns import GeneratedKey
from interpreter.rulebook.outline import CATALOG_SECTIONS, catalogs, entries_path, node_at
from interpreter.rulebook.short_forms import InnerKey
from interpreter.rulebook.sources import Change
from interpreter.runtime.builtins import BUILTINS
from interpreter.runtime.types import NO_RESULT, THING, UNKNOWN, Choice, Kind, Type, wording
from interpreter.source.nodes import Mapping, Node, Scalar
from interpreter.source.spans import Span

_PLAIN_SECTIONS: dict[str, Sort] = {
    "tags": "tag", "phases": "phase", "endings": "ending", "currencies": "currency", "checks": "check",
}  # fmt: skip


def declare_book(context: Context, index: SymbolIndex) -> None:
    index.rules = context.rules
    book = _Declarer(context, index)
    book.constants()
    book.kinds()
    book.catalogs()
    book.rules()
    book.provided()
    book.grids()
    book.costs()
    book.short_forms()
    book.sample_content()
    book.later_names()


def note_paths(root: Node, changes: Sequence[Change], index: SymbolIndex) -> None:
    """A word of a house rule's path names whatever the key that it leads to names."""
    uses: list[tuple[Key, Span]] = []
    for change in changes:
        steps, rest = _keys_along(root, change.path), change.span
        # A path may leave keys out, as `events.flood` does, so its words are matched from the end.
        for key in reversed(steps):
            if word := name_within(rest, key.text):
                rest = Span(rest.file, rest.start, word.start)
                found = (index.base or index).written_at(name_within(key.span, key.text))
                uses += [(each.declaration, word) for each in found if each.declaration]
    for use in uses:
        index.use(*use)


def _keys_along(node: Node | None, path: Sequence[str]) -> list[Scalar]:
    keys = []
    for word in path:
        if isinstance(node, Mapping):
            key, node = node.keys.get(word), node.get(word)
        else:
            items = [(item_name(each), each) for each in node.listed()] if node else []
            key, node = next(((key, item) for key, item in items if key and key.text == word), (None, None))
        keys += [key] if key else []
    return keys


class _Declarer:
    def __init__(self, context: Context, index: SymbolIndex) -> None:
        self.context, self.root, self.index = context, context.root, index
        self._costs: list[Scalar] = []

    def constants(self) -> None:
        for name, node in self.root.pairs_of("settings"):
            self._value("settings", name, node, "setting")
        for name, node in self.root.pairs_of("dice"):
            self._value("dice", name, node, "die")
        for name, node in self.root.pairs_of("choices"):
            self._value("choices", name, node, "choice")
            self.index.add_keys(name.span, ("types", name.text))
            for word in node.listed():
                if isinstance(word, Scalar):
                    self._value(name.text, word, word, "word", f"choices.{name.text}.{word.text}")
                    self.index.add_keys(word.span, ("words", word.text))
                    # The same word in two choices is one value.
                    self.index.link(("words", word.text))
        for name, node in self.root.pairs_of("tables"):
            gives, keys = self.context.tables[name.text].gives, (("tables", name.text), EVERYWHERE)
            self._declare(name, node, "table", f"tables.{name.text}", keys, gives, f"rolls {wording(gives)}")
        for name, node in self.root.pairs_of("lookups"):
            lookup = self.context.lookups[name.text]()
            words = f"{name.text}[{lookup.key}] gives {wording(lookup.value)}"
            keys = ("lookups", name.text), EVERYWHERE
            self._declare(name, node, "lookup", f"lookups.{name.text}", keys, lookup.value, words)

    def kinds(self) -> None:
        context = self.context
        for name, node in self.root.pairs_of("kinds"):
            kind, path = context.kinds[name.text], f"kinds.{name.text}"
            keys = ("kinds", name.text), ("types", name.text), EVERYWHERE
            self._declare(name, node, "kind", path, keys, kind, f"a kind of {kind.parent}")
            if isinstance(plural := node.get("plural"), Scalar):
                self._value("kinds", plural, plural, "plural", f"{path}.plural")
            self._fields(kind, node.pairs_of("fields"), f"{path}.fields")
            for own, spec in node.pairs_of("procedures"):
                routine = context.kind_routines[kind][own.text]
                self._routine(own, spec, "procedure", routine)
                for rule in routine.implementations.values():
                    self.index.use(own.span, rule.span)
        self._fields(context.table_kind, self.root.pairs_of("table"), "table")
        for kind in (THING, context.table_kind, *context.kinds.values()):
            self._members(kind)

    def _fields(self, kind: Kind, written: list[tuple[Scalar, Node]], path: str) -> None:
        for name, node in written:
            field = kind.fields.get(name.text)
            if field and field.span == name.span:
                self._declare(name, node, "field", f"{path}.{name.text}", (), field.type)
            elif field:
                self.index.use(field.span, name.span)

    def _members(self, kind: Kind) -> None:
        """A narrower kind's members count too: they are looked for as the game runs."""
        context, key = self.context, ("members", kind.name)
        below = narrower(context, kind)
        fields = (field.span for each in (kind, *below) for field in each.fields.values())
        routines = (context.kind_routines.get(each, {}) for each in (*kind.lineage, *below))
        for span in dict.fromkeys((*fields, *(each.rule.span for own in routines for each in own.values()))):
            self.index.add_keys(span, key)
        for name in COMMON_FIELDS:
            of = common_field(context, NONE, kind, name, self.root.span).type
            symbol = Symbol(name, "field", "", None, of, wording(of))
            self.index.declare(symbol, ("common", f"{kind}.{name}"), key)

    def catalogs(self) -> None:
        for name, node in self.root.pairs():
            if name.text in CATALOG_SECTIONS:
                self._value("catalogs", name, node, "catalog", name.text)
                self._entries(name, name.text, node.pairs())
        for name, node in self.root.pairs_of("catalogs"):
            self._value("catalogs", name, node, "catalog")
            self._entries(name, f"catalogs.{name.text}.entries", node.pairs_of("entries"))

    def _entries(self, catalog: Scalar, path: str, entries: list[tuple[Scalar, Node]]) -> None:
        for name, node in entries:
            if isinstance(name, GeneratedKey | InnerKey):
                self._generated(catalog.text, name, node, f"{path}.{name.text}")
                continue
            self._value(catalog.text, name, node, "entry", f"{path}.{name.text}")
            self._hooks(node, f"{path}.{name.text}.")

    def _generated(self, catalog: str, name: Scalar, node: Node, path: str) -> None:
        """Its id is written nowhere as a whole, so it has no declaration and cannot be renamed."""
        meaning = self.context.full_names.get(full_name := f"{catalog}.{name.text}")
        of = meaning.resolve().type if meaning else UNKNOWN
        symbol = Symbol(name.text, "entry", path, None, of, wording(of), node.text_of("text"), name.span)
        self.index.declare(symbol, ("values", full_name), ("sections", catalog), EVERYWHERE)
        self._hooks(node, f"{path}.")

    def grids(self) -> None:
        if self.context.rules.boards:
            from interpreter.checker.boards.symbols import declare_provided

            for name, node in self.root.pairs_of("grids"):
                self._value("grids", name, node, "catalog")
            for word in self.context.legend_words.values():
                self._value("terrain", word, word, "word")
            declare_provided(self.context, self.index)

    def rules(self) -> None:
        for name, node in self.root.pairs_of("formulas"):
            self._routine(name, node, "formula", self.context.routines[name.text])
        for name, node in self.root.pairs_of("procedures"):
            self._routine(name, node, "procedure", self.context.routines[name.text])
        for section, sort in _PLAIN_SECTIONS.items():
            for name, node in self.root.pairs_of(section):
                self._declare(name, node, sort, f"{section}.{name.text}", [(section, name.text)])
                self._needs(node, f"{section}.{name.text}")
        self._hooks(self.root, "")
        for action, tags in self.context.action_tags.items():
            name = Scalar(action.span, action.name)
            node = node_at(self.root, *action.path.split(".")) or name
            words = f"an action of {wording(action.by)}"
            self._declare(name, node, "action", action.path, [("actions", action.name)], None, words)
            self._needs(node, action.path)
            for tag in tags:
                # A tag needs no declaration of its own. Its first mention then counts as one.
                if not self.index.named(("tags", tag.text)):
                    self._declare(tag, tag, "tag", f"tags.{tag.text}", [("tags", tag.text)])
                self.index.use(("tags", tag.text), tag.span)

    def _needs(self, owner: Node, path: str) -> None:
        self._costs += (name for name, _ in owner.pairs_of("cost"))
        for name, node in owner.pairs_of("needs"):
            self._declare(name, node, "need", f"{path}.needs.{name.text}", [("refusals", name.text)])

    def costs(self) -> None:
        """A scenario calls an unpaid cost by the name of its field or currency."""
        paid = [
            each for name in self._costs for each in self.index.written_at(name_within(name.span, name.text))
        ]
        for each in paid:
            if each.declaration:
                self.index.add_keys(each.declaration, ("refusals", each.name))

    def short_forms(self) -> None:
        for name, node in self.root.pairs_of("kinds"):
            fields = self.context.kinds[name.text].fields
            for _, group in node.pairs_of("together"):
                for each in group.listed():
                    if isinstance(each, Scalar) and each.text in fields:
                        self.index.use(fields[each.text].span, each.span)
            for home in (
                home for _, field in node.pairs_of("fields") for home in field.scalars_of("adds_to")
            ):
                section = "choices" if home.text in self.context.choices else "catalogs"
                self.index.use(("values", f"{section}.{home.text}"), home.span)

    def sample_content(self) -> None:
        """Each item under `goes_with` is a catalog, or a path that may end in a step."""
        for name, listed in self.root.pairs_of("goes_with"):
            for each in (name, *listed.listed()):
                if not isinstance(each, Scalar):
                    continue
                if rule := re.match(r"(\w+)\.(\w+)", each.text):
                    key = ("values", rule[0]) if rule[1] == "settings" else (rule[1], rule[2])
                    self.index.use(key, each.span_of(*rule.span(2)))
                else:
                    self.index.use(("values", f"catalogs.{each.text}"), each.span)
                if step := re.search(r"\.finish with (\w+)", each.text):
                    self.index.use(("endings", step[1]), each.span_of(*step.span(1)))

    def later_names(self) -> None:
        """Under `added_later`, each word of a path names whatever the key that it leads to names."""
        for holder, listed in self.root.pairs_of("added_later"):
            above = holder.text.split(".")
            if above[0] in catalogs(self.root):
                above = list(entries_path(self.root, above[0]))
            for name in (each for each in listed.listed() if isinstance(each, Scalar)):
                for key in _keys_along(self.root, [*above, name.text]):
                    written = name if key.text == name.text else holder
                    if word := name_within(written.span, key.text):
                        self.index.use(key.span, word)

    def _hooks(self, owner: Node, prefix: str) -> None:
        for name, node in owner.pairs_of("modifiers"):
            self._declare(name, node, "modifier", f"{prefix}modifiers.{name.text}")
        for name, node in owner.pairs_of("triggers"):
            keys = [("questions", name.text)] if node.get("optional") else []
            self._declare(name, node, "trigger", f"{prefix}triggers.{name.text}", keys)

    def provided(self) -> None:
        """What a book has without declaring it."""
        index, player = self.index, self.context.kinds["player"]
        symbol = Symbol("player", "kind", "kinds.player", None, player, "a kind of thing")
        index.declare(symbol, ("kinds", "player"), ("types", "player"))
        for name in ("table", "players", "gm"):
            if meaning := self.context.full_names.get(name):
                of = meaning.resolve().type
                symbol = Symbol(name, "built-in", "", None, of, wording(of))
                index.declare(symbol, ("values", name), EVERYWHERE)
        for name, forms in BUILTINS.items():
            if name not in self.context.routines:
                words, text = " or ".join(map(spelling_of, forms)), " ".join(each.help for each in forms)
                symbol = Symbol(name, "built-in", "", None, None, words, text)
                index.declare(symbol, ("built-ins", name), EVERYWHERE)

    def _routine(self, name: Scalar, node: Node, sort: Sort, routine: Routine) -> None:
        if routine.rule.span != name.span:
            return
        result, takes = (
            routine.result(),
            ", ".join(f"{each.name}: {each.type}" for each in routine.parameters),
        )
        words = f"{name.text}({takes})" + ("" if result is NO_RESULT else f" gives {wording(result)}")
        section = routine.path.partition(".")[0]
        keys: list[Key] = [] if section == "kinds" else [(section, name.text), EVERYWHERE]
        self._declare(name, node, sort, routine.path, keys, result, words)

    def _value(self, section: str, name: Scalar, node: Node, sort: Sort, path: str = "") -> None:
        """A name that an expression may write alone, or in full as `section.name`."""
        full_name = f"{section}.{name.text}"
        meaning = self.context.full_names.get(full_name)
        of = meaning.resolve().type if meaning else UNKNOWN
        words = f"a word of {section}" if sort == "word" and isinstance(of, Choice) else ""
        keys = ("values", full_name), ("sections", section), EVERYWHERE
        self._declare(name, node, sort, path or full_name, keys, of, words)

    def _declare(
        self,
        name: Scalar,
        node: Node,
        sort: Sort,
        path: str,
        keys: Sequence[Key] = (),
        of: Type | None = None,
        words: str = "",
    ) -> None:
        span, body = name.span, node.span
        end = max(span.end, body.end) if body.file is span.file else span.end
        symbol = Symbol(
            name.text, sort, path, name_within(span, name.text), of, words or (wording(of) if of else ""),
            node.text_of("text"), Span(span.file, span.start, end), self._is_reserved(sort, name.text),
        )  # fmt: skip
        self.index.declare(symbol, span, *keys)
        if symbol.declaration not in (span, None):
            self.index.add_keys(span, symbol.declaration)

    def _is_reserved(self, sort: Sort, name: str) -> bool:
        sections = {section: kind for section, kind in CATALOG_SECTIONS.items() if self.root.get(section)}
        reserved = {
            # A grid need not write `kind: cell`, and the ids of cells may begin with its name.
            "kind": ("player", *sections.values(), *{"cell"} & self.context.rules.boards.keys()),
            "catalog": (*sections, *(key.text for key, _ in self.root.pairs_of("grids"))),
            "field": ("terrain",) * bool(self.context.rules.boards),
            "phase": (FIRST_PHASE,),
            "plural": ("players",),
        }
        return name in reserved.get(sort, ()) or (sort, name) in self._parts_of_ids

    @cached_property
    def _parts_of_ids(self) -> set[tuple[Sort, str]]:
        """The fields and words that generated ids are spelt with. A new name would alter those ids."""
        found: set[tuple[Sort, str]] = set()
        for _, entries in catalogs(self.root).values():
            for key, node in entries.pairs():
                for field in key.pattern.fields if isinstance(key, GeneratedKey) and key.pattern else ():
                    word = node.text_of(field)
                    found |= {("field", field), ("word", word), ("entry", word)}
        return found
