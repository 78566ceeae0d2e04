"""What `show` tells of a book, as plain data."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from interpreter.ir.rules import Rules
from interpreter.rulebook import outline
from interpreter.rulebook.dotted_paths import PathError, Paths
from interpreter.rulebook.files import Files
from interpreter.rulebook.merged_text import merged_lines, one_line_of
from interpreter.rulebook.schemas import is_collection, schema_of, schema_under
from interpreter.rulebook.sources import Sources
from interpreter.runtime.builtins import BUILTINS
from interpreter.runtime.labels import id_of
from interpreter.runtime.types import DeckOf, Kind, ListOf, Type
from interpreter.runtime.values import Thing, Value
from interpreter.runtime.world import World
from interpreter.source.diagnostics import Diagnostic, InputError, suggest
from interpreter.source.nodes import Node, Scalar
from interpreter.source.spans import Span
from interpreter.source.trees import copied

Facts = dict[str, Any]


@dataclass
class Lookup:
    """`world` is the table as it is set up; without one, fields are shown as written."""

    sources: Sources
    rules: Rules
    world: World | None

    def overview(self) -> Facts:
        root, catalogs = self.sources.root, outline.catalogs(self.sources.root)
        return {
            "name": root.text_of("name"),
            "text": root.text_of("text"),
            "house_rules": [rule.name for rule in self.sources.house_rules],
            "tables": [self._settings()] * bool(root.pairs_of("settings"))
            + [self._catalog(name) for name in catalogs],
            "index": {
                section: [name.text for name, _ in node.pairs()]
                for section, node in self._sections()
                if section not in (*catalogs, "catalogs", "settings") and node.pairs()
            },
        }

    def named(self, name: Scalar) -> Facts:
        """Everything that goes by the name: a catalog, a section, rules, fields or built-ins."""
        root, word = self.sources.root, name.text
        facts: Facts = {"tables": [], "rules": [], "builtins": []}
        if word.removeprefix("catalogs.") in outline.catalogs(root):
            facts["tables"].append(self._catalog(word.removeprefix("catalogs.")))
        elif word == "settings":
            facts["tables"].append(self._settings())
        elif section := dict(self._sections()).get(word):
            rows = [
                [
                    key.text,
                    node.text_of("text")
                    or (one_line_of(node) if word in ("choices", "lookups", "table") else ""),
                ]
                for key, node in section.pairs()
            ]
            facts["tables"].append({"name": word, "columns": ["id", "about"], "rows": rows})
        elif word in root.values:
            facts["rules"].append(self._rule((word,), root.keys[word], root.values[word]))
        declared = list(self._declarations())
        facts["rules"] += [self._rule(path, key, node) for path, key, node in declared if key.text == word]
        facts["builtins"] = [
            {
                "call": f"{form.name}({', '.join(form.takes)}{', …' * form.variadic})",
                "gives": form.gives,
                "text": form.help,
            }
            for builtin, forms in BUILTINS.items()
            for form in forms
            if word in (builtin, "builtins")
        ]
        if "." in word and not any(facts.values()):
            facts["rules"].append(self._at_path(name))
        if not any(facts.values()):
            known = [
                *outline.catalogs(root),
                *root.values,
                *(key.text for _, key, _ in declared),
                *BUILTINS,
                "builtins",
            ]
            remedy = suggest(word, known, "Leave the name out to see what there is.")
            raise InputError.at("unknown-name", f"Nothing in this book is named `{word}`.", name.span, remedy)
        return facts

    def _at_path(self, name: Scalar) -> Facts:
        # Following a path may rewrite short forms, so it gets a tree of its own.
        paths = Paths(copied(self.sources.root))
        try:
            place = paths.follow(name)
            default = paths.implied_keys(place.above).get(place.key.text) if place.above else None
            if (node := place.node or default) is None:
                raise paths.missing(place)
        except PathError as error:
            broken = Diagnostic(
                "missing-target",
                "This part of the book has a mistake.",
                name.span,
                "Run `rulebrew validate`.",
            )
            raise InputError([error.diagnostic or broken]) from None
        return self._rule(place.path, Scalar(node.span, place.key.text), node)

    def _sections(self) -> list[tuple[str, Node]]:
        book = schema_of("rulebook")
        return [
            (key.text, node)
            for key, node in self.sources.root.pairs()
            if is_collection(schema_under(book, key.text))
        ]

    def _declarations(self) -> Iterator[tuple[tuple[str, ...], Scalar, Node]]:
        for section, rules in self._sections():
            homes = (
                [(("catalogs", key.text, "entries"), node.get("entries")) for key, node in rules.pairs()]
                if section == "catalogs"
                else [((section,), rules)]
            )
            for home, members in homes:
                for key, node in members.pairs() if members else ():
                    yield (*home, key.text), key, node
                    for group in ("fields", "procedures", "actions", "modifiers", "triggers"):
                        for inner, part in node.pairs_of(group):
                            yield (*home, key.text, group, inner.text), inner, part

    def _place(self, span: Span) -> Facts:
        file, folder = Path(span.file.name).absolute(), self.sources.folder
        inside = folder is not None and Files().is_file(file) and file.is_relative_to(folder)
        return {
            "file": file.relative_to(folder).as_posix() if folder and inside else span.file.name,
            "line": span.line,
        }

    def _rule(self, path: tuple[str, ...], key: Scalar, node: Node) -> Facts:
        names = self._names_in(path)
        kinds = [kind for each in names.values() if (kind := _kind_in(each))]
        if path[0] == "kinds" and len(path) == 2 and path[1] in self.rules.kinds:
            kinds.insert(0, self.rules.kinds[path[1]])
        if names:
            kinds.append(self.rules.world[self.rules.table].kind)
        short = (
            (path[1], *path[3:]) if path[0] == "catalogs" and len(path) > 2 and path[2] == "entries" else path
        )
        return {
            "path": ".".join(short),
            "lines": [
                {"text": line.text, **self._place(line.span), "was": line.was}
                for line in merged_lines(key, node)
            ],
            "names": {name: str(each) for name, each in names.items()},
            "fields": {
                kind.name: {name: str(field.type) for name, field in kind.fields.items()}
                for kind in kinds
                if kind.fields
            },
            "hooks": self._hooks_on(path, node),
        }

    def _names_in(self, path: tuple[str, ...]) -> dict[str, Type]:
        scopes = self.rules.scopes
        for length in range(len(path), 0, -1):
            if (dotted := ".".join(path[:length])) in scopes:
                return scopes[dotted]
        return {}

    def _hooks_on(self, path: tuple[str, ...], node: Node) -> list[str]:
        """The paths of the modifiers and triggers that name this rule or one of its tags."""
        keys = (
            ("formula",)
            if path[0] == "formulas" or path[-2:-1] == ("fields",)
            else ("before", "after", "instead_of")
        )
        if len(path) < 2 or path[-2] not in ("formulas", "fields", "procedures", "actions", "phases", "tags"):
            return []
        own = {
            path[-1],
            ".".join(path[-2:]),
            *node.texts_of("tags"),
        }
        return [
            ".".join((hook[1], *hook[3:]) if hook[0] == "catalogs" else hook)
            for hook, _, body in self._declarations()
            if hook[-2] in ("modifiers", "triggers")
            and any(target in own for key in keys for target in body.texts_of(key))
        ]

    def _settings(self) -> Facts:
        rows = []
        for name, node in self.sources.root.pairs_of("settings"):
            known = self.world is not None and name.text in self.rules.settings
            value = (
                self._value(self.rules.settings[name.text])
                if known
                else one_line_of(node.get("value") or node)
            )
            rows.append([name.text, value, node.text_of("text")])
        return {"name": "settings", "columns": ["id", "value", "about"], "rows": rows}

    def _catalog(self, name: str) -> Facts:
        root = self.sources.root
        kind, entries = outline.catalogs(root)[name]
        things = {entry.id: entry.thing for entry in self.rules.entries if entry.catalog == name}
        rows = [
            {"id": key.text, **self._cells(node, node.text_of("is", kind), things.get(key.text))}
            for key, node in entries.pairs()
        ]
        written = {key.text for _, node in entries.pairs() for key, _ in node.pairs()}
        for row, (_, node) in zip(rows, entries.pairs(), strict=True) if "copies" in written else ():
            row.setdefault("copies", node.text_of("copies", "1"))
        # A field that no entry sets, and that is the same for all, would only take up room.
        columns = [
            column
            for column in dict.fromkeys(["id", "name", "is", *(key for row in rows for key in row)])
            if column == "id" or column in written or len({row[column] for row in rows if column in row}) > 1
        ]
        return {
            "name": name,
            "columns": columns,
            "rows": [[row.get(column, "") for column in columns] for row in rows],
        }

    def _cells(self, entry: Node, kind: str, thing: Thing | None) -> dict[str, str]:
        root, world = self.sources.root, self.world
        cells = {key: entry.text_of(key) for key in ("name", "is") if entry.get(key)}
        for name, field in outline.members(root, kind, "fields").items():
            if field.get("value"):
                continue
            if world is not None and thing is not None:
                cells[name] = self._value(world[thing + world[thing].kind.fields[name].offset])
            elif written := entry.get(name) or outline.default_of(root, field):
                cells[name] = one_line_of(written)
        for name in outline.members(root, kind, "procedures"):
            if steps := entry.get(name):
                cells[name] = steps.text if isinstance(steps, Scalar) else "(steps)"
        if holds := entry.get("holds"):
            cells["holds"] = ", ".join(one_line_of(item).strip("{}") for item in holds.listed())
        return cells

    def _value(self, value: Value) -> str:
        assert self.world is not None
        if type(value) is tuple:
            return ", ".join(
                f"[{self._value(item)}]" if type(item) is tuple else self._value(item) for item in value[:50]
            ) + ", …" * (len(value) > 50)
        return id_of(self.world, value)


def _kind_in(of: Type) -> Kind | None:
    while isinstance(of, ListOf | DeckOf):
        of = of.item
    return of if isinstance(of, Kind) else None
