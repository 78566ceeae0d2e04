"""Turns the manual's Markdown into HTML, and finds words in it."""

import posixpath
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token

from interpreter.rulebook.bundled import manual_folder

CONTENTS = "README"
MOST_FOUND = 30
_CONTEXT = 70
_MARKDOWN = MarkdownIt("js-default")


class Section(NamedTuple):
    page: str
    page_title: str
    anchor: str
    title: str
    text: str


@cache
def files() -> dict[str, Path]:
    """By their paths in the manual. A page's name has no `.md`."""
    folder = manual_folder()
    found = (each for each in sorted(folder.rglob("*")) if each.suffix in (".md", ".png"))
    return {each.relative_to(folder).as_posix().removesuffix(".md"): each for each in found}


def is_page(name: str) -> bool:
    return name in files() and files()[name].suffix == ".md"


def _plain(inline: Token) -> str:
    return "".join(each.content or " " * (each.type == "softbreak") for each in inline.children or ())


def _tokens(page: str) -> list[Token]:
    """Headings get the anchors that GitHub gives them, and a row that begins with code is named by that."""
    tokens = _MARKDOWN.parse(files()[page].read_text(encoding="utf-8"))
    seen: Counter[str] = Counter()
    for at, (token, following) in enumerate(pairwise(tokens)):
        if token.type == "heading_open":
            anchor = re.sub(r"[^\w\- ]", "", following.content.lower()).replace(" ", "-")
            token.attrs["id"] = f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor
            seen[anchor] += 1
        elif token.type == "tr_open" and (code := re.match(r"`([a-z-]+)`", tokens[at + 2].content)):
            token.attrs["id"] = f"row-{code[1]}"
    return tokens


def title_of(page: str) -> str:
    return _sections(page)[0].page_title


def html_of(page: str, address: Callable[[str], str]) -> str:
    """`address` gives that of a page or a picture. A link to anything else of the project is left as text."""
    tokens = _tokens(page)
    for part in (part for token in tokens for part in token.children or ()):
        key = "href" if part.type == "link_open" else "src"
        target = urlsplit(str(part.attrs.get(key, "")))
        if target.path and not target.scheme:
            name = posixpath.normpath(posixpath.join(posixpath.dirname(page), unquote(target.path)))
            del part.attrs[key]
            if (name := name.removesuffix(".md")) in files():
                part.attrs[key] = address(name) + f"#{target.fragment}" * bool(target.fragment)
    html: str = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    return html


def contents() -> Iterator[tuple[str, list[tuple[str, str]]]]:
    """Each heading of the contents page, with the pages that it lists and their titles."""
    heading, listed = "", dict[str, str]()
    for token, following in pairwise(_tokens(CONTENTS)):
        if token.type == "heading_open":
            yield from [(heading, list(listed.items()))] * bool(listed)
            heading, listed = following.content, {}
        for link, text in pairwise(following.children or ()):
            if is_page(name := str(link.attrs.get("href", "")).removesuffix(".md")):
                listed[name] = text.content[:1].upper() + text.content[1:]
    yield heading, list(listed.items())


@cache
def _sections(page: str) -> list[Section]:
    parts: list[tuple[str, str, list[str]]] = []
    for before, token in pairwise(_tokens(page)):
        if before.type == "heading_open":
            parts.append((str(before.attrs["id"]), _plain(token), []))
        elif parts:
            parts[-1][2].append(_plain(token) if token.type == "inline" else token.content)
    return [
        Section(page, parts[0][1], anchor, title, " ".join(" ".join(texts).split()))
        for anchor, title, texts in parts
    ]


def search(sought: str) -> list[Section]:
    """The sections that hold every word, each cut down to the first. Headings count most, then page order."""
    words = sought.lower().split()
    pages = [name for _, listed in contents() for name, _ in listed]
    sections = (each for page in pages for each in _sections(page))
    found = [each for each in sections if all(word in f"{each.title} {each.text}".lower() for word in words)]
    found.sort(key=lambda each: -sum(word in each.title.lower() for word in words))
    return [each._replace(text=_around(each.text, words[0])) for each in found[:MOST_FOUND] if words]


def _around(text: str, word: str) -> str:
    start = max(text.lower().find(word) - _CONTEXT, 0)
    start = text.find(" ", start) + 1 if start else 0
    cut = text[start : start + 3 * _CONTEXT]
    return "… " * bool(start) + cut + " …" * (start + len(cut) < len(text))
