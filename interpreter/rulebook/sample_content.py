"""Takes out what a book lists under `goes_with` a catalog, once house rules have replaced all its entries.

A part stays if a house rule has altered it, or if anything that stays names it. A catalog's entries stay or
go together, so that a map is never left with holes. Any other part also stays if all that it names does, as
an ending does with the challenge that it waits for. Entries that each have steps of their own may count
on the rest of the book, and so may their scenarios. Then only what names a lost thing goes, and idle endings.
"""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass

from interpreter.rulebook import outline
from interpreter.source.diagnostics import Report, suggest
from interpreter.source.nodes import Mapping, Node, Scalar, Sequence
from interpreter.source.trees import descendants, replaced_at

PROSE = ("name", "text", "say", "prompt", "refusal", "message")
_ONLY_MENTIONS = ("layout", "goes_with", "added_later", "choices")


@dataclass(eq=False)
class _Part:
    """A rule, a step, or the entries that the book gave a catalog: `nodes` by name, under `path`."""

    path: tuple[str, ...]
    nodes: dict[str, Node]
    is_catalog: bool
    is_altered: bool


def check_sample_content(book: Node, report: Report) -> None:
    catalogs = outline.catalogs(book)
    for name, listed in book.pairs_of("goes_with"):
        for each in (name, *listed.listed()):
            if not isinstance(each, Scalar) or each.text in catalogs:
                continue
            if each is name or "." not in each.text or not _written(book, book, each.text)[1]:
                message = f"The book has no {'catalog' if each is name else 'catalog or rule'} `{each.text}`."
                report.error("unknown-name", message, each.span, suggest(each.text, catalogs))


def drop_sample_content(root: Mapping, book: Node) -> None:
    """`book` is `root` before any house rule. Changes `root` itself, but none of the trees in it."""
    for name, _ in book.pairs_of("goes_with"):
        if name.text in outline.catalogs(book) and not _part(root, book, name.text).nodes:
            listed = (root.get("goes_with") or root).texts_of(name.text)
            _drop(root, book, listed, keeps_rest=_all_have_steps(root, name.text))


def _all_have_steps(root: Node, catalog: str) -> bool:
    kind, entries = outline.catalogs(root).get(catalog, ("", Node(root.span)))
    return all(
        any(map(entry.get, outline.members(root, entry.text_of("is", kind), "procedures")))
        for _, entry in entries.pairs()
    )


def _written(root: Node, book: Node, listed: str) -> tuple[tuple[str, ...], dict[str, Node]]:
    """Where a listed part stands, and what `root` has of it."""
    if listed in outline.catalogs(book):
        path = outline.entries_path(book, listed)
        entries = outline.node_at(root, *path)
        return path, {key.text: node for key, node in entries.pairs()} if entries else {}
    *above, name = listed.split(".")
    holder = outline.node_at(root, *above) or Node(root.span)
    steps = holder.items if isinstance(holder, Sequence) else []
    having = (
        step for step in steps for each in descendants(step) if isinstance(each, Scalar) and each.text == name
    )
    node = holder.get(name) or next(having, None)
    return tuple(above), {name: node} if node else {}


def _part(root: Node, book: Node, listed: str) -> _Part:
    (path, now), (_, before) = _written(root, book, listed), _written(book, book, listed)
    nodes = {name: node for name, node in now.items() if name in before and node.span == before[name].span}
    is_altered = any(
        each.span.file is not node.span.file for node in nodes.values() for each in descendants(node)
    )
    return _Part(path, nodes, listed in outline.catalogs(book), is_altered)


def _drop(root: Mapping, book: Node, listed: list[str], keeps_rest: bool) -> None:
    going = [part for each in listed if (part := _part(root, book, each)).nodes and not part.is_altered]
    if keeps_rest:
        going = [part for part in going if not isinstance(outline.node_at(root, *part.path), Sequence)]
    names = {name for each in listed for name in _written(book, book, each)[1]}
    present = {name for each in listed for name in _written(root, book, each)[1]}
    prose = {*PROSE, *_text_fields(root)}
    doubtful = {node for part in going for node in part.nodes.values()}
    rules = (node for key, node in root.pairs() if key.text not in (*_ONLY_MENTIONS, *prose))
    named = {word for node in rules for word in _names_in(node, prose, doubtful)}
    # A new entry may happen to have the name of an old one.
    entries = (pair for _, each in outline.catalogs(root).values() for pair in each.pairs())
    named -= {key.text for key, node in entries if node not in doubtful}
    uses = {
        part: names.intersection(word for node in part.nodes.values() for word in _names_in(node, prose))
        for part in going
    }
    while True:
        left = present.difference(*(part.nodes for part in going))
        staying = [
            part
            for part in going
            if named & part.nodes.keys()
            or (not part.is_catalog and uses[part] and uses[part] <= left)
            or (keeps_rest and part.path != ("endings",) and uses[part] <= left.union(part.nodes))
        ]
        if not staying:
            break
        for part in staying:
            going.remove(part)
            named |= uses[part]
            if part.path == ("endings",) and not uses[part] <= present:
                # A step still finishes with it, but what it waited for has been replaced.
                root.values = replaced_at(root, (*part.path, *part.nodes, "when"), None).values
    for part in going:
        _take_out(root, part)


def _take_out(root: Mapping, part: _Part) -> None:
    holder = outline.node_at(root, *part.path)
    if isinstance(holder, Mapping):
        for name in part.nodes:
            root.values = replaced_at(root, (*part.path, name), None).values
    elif holder:
        rest = [each for each in holder.listed() if each not in part.nodes.values()]
        root.values = replaced_at(root, part.path, Sequence(holder.span, rest)).values


def _text_fields(root: Node) -> Iterator[str]:
    for _, kind in root.pairs_of("kinds"):
        for name, field in kind.pairs_of("fields"):
            written = field.get("type") or field
            if isinstance(written, Scalar) and "text" in written.text.split():
                yield name.text


def _names_in(node: Node, prose: Container[str], skipped: Container[Node] = ()) -> Iterator[str]:
    """In prose, only placeholders name anything."""
    if node in skipped:
        return
    if isinstance(node, Scalar):
        yield from re.findall(r"\w+", node.text)
    elif isinstance(node, Mapping):
        for key, value in node.pairs():
            if key.text in prose and isinstance(value, Scalar):
                yield from re.findall(r"\w+", " ".join(re.findall(r"\{[^{}]*", value.text)))
            else:
                yield from _names_in(value, prose, skipped)
    else:
        for item in node.listed():
            if item is not node:
                yield from _names_in(item, prose, skipped)
