"""Everything in a book that a translation can name or reword."""

from collections.abc import Iterator, Sequence
from pathlib import PurePath
from typing import NamedTuple

from interpreter.game import Book
from interpreter.rulebook import outline
from interpreter.runtime.templates import plain_template
from interpreter.runtime.types import Choice
from interpreter.runtime.values import Template
from interpreter.source.nodes import Mapping, Node, Scalar
from interpreter.source.nodes import Sequence as Items
from interpreter.source.spans import Span

Address = tuple[str, ...]
# The sections whose rules the printed page sorts under the name of their file.
TOPIC_SECTIONS = (
    "currencies",
    "dice",
    "formulas",
    "procedures",
    "modifiers",
    "triggers",
    "lookups",
    "tables",
)
_SECTIONS = ("kinds", "table", "choices", "actions", "tags", "phases", "endings", *TOPIC_SECTIONS)


class Name(NamedTuple):
    """Something that has a name to translate. If not `needed`, the name is shown to authors at most."""

    address: Address
    original: str
    span: Span
    needed: bool = True


def address_of(path: str | Sequence[str]) -> Address:
    """A path as house rules abbreviate it: `events.flood` for `catalogs.events.entries.flood`."""
    parts = tuple(path.split(".") if isinstance(path, str) else path)
    return (parts[1], *parts[3:]) if parts[0] == "catalogs" and parts[2:3] == ("entries",) else parts


def topic_of(book: Book, key: Scalar) -> str:
    """The name of the included file that declares a rule; empty for the main file and for house rules."""
    if book.sources is None:
        return ""
    house_rules = [each.file for each in book.sources.house_rules]
    for name, text in list(book.sources.texts.items())[1:]:
        if text == key.span.file.text and name not in house_rules:
            return "_".join(PurePath(name).stem.replace("-", " ").replace(".", " ").split())
    return ""


def names_in(book: Book, beside: Node | None = None) -> list[Name]:
    """Everything in the book that a translation may name, each once.

    Sections that it shares with `beside`, the tree of another version, may be left out.
    """
    found: dict[Address, Name] = {}
    for name in _names(book, beside):
        if name.address not in found or name.needed > found[name.address].needed:
            found[name.address] = name
    return list(found.values())


def _names(book: Book, beside: Node | None) -> Iterator[Name]:
    root = book.rules.root
    own = Mapping(root.span)
    for key, node in root.pairs():
        if beside is None or beside.get(key.text) is not node:
            own.put(key, node)
    for catalog, (kind, entries) in outline.catalogs(root).items():
        declared = outline.node_at(root, "catalogs", catalog) or Node(entries.span)
        yield _name(("catalogs",), Scalar(entries.span, catalog), declared)
        if not outline.node_at(root, "kinds", kind):
            yield _name(("kinds",), Scalar(entries.span, kind))
        for key, node in entries.pairs():
            yield _name((catalog,), key, node)
            for section in ("actions", "modifiers", "triggers"):
                for inner, rule in node.pairs_of(section):
                    yield from _rule((catalog, key.text, section), inner, rule)
    for key, node in root.pairs_of("grids"):
        yield _name(("grids",), key, node)
    yield from (_name((), word) for word in book.checked.context.legend_words.values())
    for word in book.checked.context.choices.get("direction", Choice(())).words if book.rules.boards else ():
        yield _name((), Scalar(root.span, word), needed=False)
    files = set()
    for section in _SECTIONS:
        for key, node in own.pairs_of(section):
            yield from _rule((section,), key, node)
            if section in TOPIC_SECTIONS and key.span.file not in files and (topic := topic_of(book, key)):
                files.add(key.span.file)
                yield _name(("topics",), Scalar(key.span, topic))
    for section in ("settings", "checks"):
        yield from (_name((section,), key, node, needed=False) for key, node in root.pairs_of(section))
    # A field may well be called `offer` or `tags`, so the checker has the last word.
    tags = {tag for action in book.rules.actions for tag in action.tags}
    asked = {*book.rules.questions, *tags}
    for node in _mappings_with(("ask", "offer", "tags"), own):
        for sort in ("ask", "offer"):
            if isinstance(question := node.get(sort), Scalar) and question.text in asked:
                yield _name((), question, needed=not node.get("prompt"))
        for tag in node.items_of("tags"):
            if isinstance(tag, Scalar) and tag.text in tags:
                yield _name(("tags",), tag, outline.node_at(root, "tags", tag.text))


def _mappings_with(keys: tuple[str, ...], root: Node) -> Iterator[Mapping]:
    """Quicker than `descendants`, which matters since `validate` comes here for every house rule."""
    waiting = [root]
    while waiting:
        node = waiting.pop()
        if type(node) is Mapping:
            if not node.values.keys().isdisjoint(keys):
                yield node
            waiting += node.values.values()
        elif type(node) is Items:
            waiting += node.items


def _rule(home: Address, key: Scalar, node: Node) -> Iterator[Name]:
    is_hook = home[-1] in ("modifiers", "triggers")
    is_told = node.get("text") or node.get("optional") or node.get("limit")
    yield _name(home, key, None if home == ("lookups",) else node, needed=bool(is_told or not is_hook))
    if home == ("choices",):
        yield from (_name((), word) for word in node.listed() if isinstance(word, Scalar))
    elif home == ("kinds",):
        for section in ("fields", "procedures"):
            for inner, part in node.pairs_of(section):
                yield _name((), inner, part, needed=section == "fields" or bool(part.get("gives")))
    elif home != ("lookups",):
        yield from (_name((), piece) for piece, _ in node.pairs_of("choose"))
        for need, part in node.pairs_of("needs"):
            yield _name((), need, needed=not part.get("refusal"))


def _name(home: Address, key: Scalar, node: Node | None = None, needed: bool = True) -> Name:
    original = (node and node.text_of("name")) or key.text.replace("_", " ")
    # The runtime knows the table's fields by their ids alone.
    return Name((*home, key.text)[home == ("table",) :], original, key.span, needed)


def texts_in(book: Book) -> dict[str, tuple[Template, Span]]:
    """Each text of the book with its place, by its wording. The titles of book and house rules count."""
    rules = book.rules
    titles = [book.name]
    for each in book.sources.house_rules if book.sources else ():
        titles += (each.name, each.text.rstrip())
    where = (rules.root.get("name") or rules.root).span
    return {title: (plain_template(title), where) for title in titles if title} | rules.templates


def needs_translating(template: Template) -> bool:
    """False for a text that is all placeholders and signs."""
    has_words = any(character.isalpha() for part in template.parts for character in part)
    return has_words or bool(template.inflections)
