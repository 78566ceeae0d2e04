"""The rules of a file by section, and the files of a project."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple

from interpreter.narration.translations.inventory import address_of
from interpreter.rulebook.files import real
from interpreter.rulebook.house_rules import VERBS
from interpreter.rulebook.outline import CATALOG_SECTIONS, catalogs
from interpreter.rulebook.schemas import is_collection, schema_of, schema_under
from interpreter.rulebook.sources import Change
from interpreter.source.grids import Grid
from interpreter.source.nodes import Node, Scalar
from interpreter.source.spans import Span
from interpreter.workspace.language.documents import Document
from interpreter.workspace.language.related_files import book_file, related_documents

Status = Literal["", "changed", "added", "removed"]
_STATUSES: dict[str, Status] = {"change": "changed", "insert": "changed", "add": "added", "remove": "removed"}
_PARTS = ("fields", "procedures", "actions", "modifiers", "triggers")


class Rule(NamedTuple):
    id: str
    name: str
    text: str
    # As a house rule writes it. Empty for a scenario.
    path: str
    span: Span
    extent: Span
    status: Status = ""
    parts: "Sequence[Rule]" = ()


class Section(NamedTuple):
    name: str
    span: Span
    extent: Span
    rules: list[Rule]


def file_outline(document: Document, changes: Sequence[Change] = ()) -> list[Section]:
    """`changes` are those of the house rule through which a book's file is seen."""
    if document.role is None:
        return []
    sections = []
    for key, node in document.tree.pairs() if document.tree else ():
        if document.role == "rulebook" and key.text == "catalogs":
            for name, catalog in node.pairs():
                home = ("catalogs", name.text, "entries")
                sections.append(_section(name, catalog, _rules(home, catalog.pairs_of("entries"), changes)))
        elif document.role == "rulebook" and is_collection(schema_under(schema_of("rulebook"), key.text)):
            sections.append(_section(key, node, _rules((key.text,), node.pairs(), changes)))
        elif document.role == "house-rule" and key.text in VERBS:
            sections.append(_section(key, node, _alterations(document, key.text, node)))
        elif document.role == "scenario" and key.text == "scenarios":
            sections.append(_section(key, node, [_rule(title, each, "") for title, each in node.pairs()]))
    return sections


def project_outline(project: Document) -> list[tuple[Document, list[Section]]]:
    """A book with all that belongs to it, or a house rule and its scenarios followed by what it extends."""
    sources = project.sources
    rules = [project.beside(Path(each.name)) for each in sources.files] if sources else []
    rules = [each for each in rules if not sources or each.path != sources.release]
    is_house_rule = project.role == "house-rule"
    changes = sources.house_rules[-1].changes if sources and sources.house_rules else ()
    home = book_file(project).parent
    others = [
        each
        for each in related_documents(project)
        if (_plays(each, project) if is_house_rule else each.path.is_relative_to(home))
    ]
    ordered = [project, *others, *rules] if is_house_rule else [project, *rules, *others]
    sheets = _sheet_sections(sources.root, changes) if sources else {}
    return [
        (each, sheets.get(each.path) or file_outline(each, changes))
        for each in {each.path: each for each in ordered}.values()
    ]


def _sheet_sections(root: Node, changes: Sequence[Change]) -> dict[Path, list[Section]]:
    """A spreadsheet's entries are known only once the book has been merged."""
    found: dict[Path, list[Section]] = {}
    for name, (_, entries) in catalogs(root).items():
        home = (name,) if name in CATALOG_SECTIONS else ("catalogs", name, "entries")
        rows = [pair for pair in entries.pairs() if isinstance(pair[0].span.file, Grid)]
        for file, own in groupby(rows, key=lambda pair: pair[0].span.file):
            rules = _rules(home, list(own), changes)
            section = Section(name, rules[0].span, rules[0].extent, rules)
            found.setdefault(real(Path(file.name)), []).append(section)
    return found


def _plays(document: Document, house_rule: Document) -> bool:
    named = document.tree.texts_of("with") if document.tree else []
    is_named = house_rule.path.stem in (Path(each).stem for each in named)
    return document.role == "scenario" and (document.base_file == house_rule.path or is_named)


def _section(key: Scalar, node: Node, rules: list[Rule]) -> Section:
    return Section(key.text, key.span, _extent(key, node), rules)


def _rule(key: Scalar, node: Node, path: str, status: Status = "", parts: Sequence[Rule] = ()) -> Rule:
    name, text = node.text_of("name"), node.text_of("text")
    return Rule(key.text, name, text, path, key.span, _extent(key, node), status, parts)


def _rules(home: tuple[str, ...], pairs: list[tuple[Scalar, Node]], changes: Sequence[Change]) -> list[Rule]:
    rules = []
    for key, node in pairs:
        path = (*home, key.text)
        groups = () if home[0] in ("lookups", "tables", "phases") else _PARTS
        parts = [each for group in groups for each in _rules((*path, group), node.pairs_of(group), changes)]
        rules.append(_rule(key, node, ".".join(address_of(path)), _status(path, changes), parts))
    return rules


def _status(path: tuple[str, ...], changes: Sequence[Change]) -> Status:
    status: Status = ""
    for change in changes:
        if path[: len(change.path)] == change.path:
            status = _STATUSES[change.verb]
        elif change.path[: len(path)] == path:
            status = status or "changed"
    return status


def _alterations(document: Document, verb: str, body: Node) -> list[Rule]:
    """What `add` puts into a section is listed rule by rule."""
    applied = document.sources.house_rules if document.sources else ()
    paths = {each.span: ".".join(address_of(each.path)) for rule in applied for each in rule.changes}
    written = body.pairs() or [(each, each) for each in body.listed() if isinstance(each, Scalar)]
    rules = []
    for key, node in written:
        for name, part in [pair for pair in node.pairs() if pair[0].span in paths] or [(key, node)]:
            rules.append(_rule(name, part, paths.get(name.span, name.text), _STATUSES[verb]))
    return rules


def _extent(key: Scalar, node: Node) -> Span:
    end = node.span.end if node.span.file is key.span.file else 0
    whole = Span(key.span.file, key.span.start, max(key.span.end, end))
    return whole.part(0, max(len(whole.text.rstrip()), len(key.span.text)))
