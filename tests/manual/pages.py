"""Reads the manual's pages: their examples, commands, links and companion files.

A page's companion, `tests/manual/PAGE.yaml`, holds what the page takes for granted:

    files:    path -> text. A line `<<anchor>>` stands for the YAML example under that heading,
              `<<anchor 2>>` for the second, and `<<page.md#anchor>>` for one of another page.
              The scenarios of a file `claims.yaml` check what the page says that its game does
    parties_join:  the book with which a party file is tried
    prepare:  commands that make further files
    instead:  a command as the page has it -> what is run in its place
    outputs:  the name of a block that shows output alone, or YAML with `…` in it -> the `command` behind it,
              what is `typed`, an `edit` to make first as [file, old, new], and the file that it `writes`
"""

import re
import textwrap
from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
SLOT = re.compile(r"^( *)<<(.+)>>\n", re.MULTILINE)


@dataclass(frozen=True)
class Block:
    name: str
    language: str
    text: str
    saved_as: str | None


@dataclass
class Page:
    path: Path
    companion: dict[str, Any]
    anchors: list[str] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)
    spans: list[str] = field(default_factory=list)
    links: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        return _name_of(self.path)

    @property
    def examples(self) -> dict[str, Block]:
        return {block.name: block for block in self.blocks if block.language == "yaml"}

    def home_of(self, example: Block) -> str:
        """The file in which an example stands. One that nobody places must be a whole file."""
        for path, text in self.companion.get("files", {}).items():
            if f"<<{example.name}>>" in text:
                return path
        return example.saved_as or f"{example.name.replace(' ', '-')}.yaml"

    def files(self) -> dict[str, str]:
        def filled(slot: re.Match[str]) -> str:
            other, _, name = slot[2].rpartition("#")
            page = read_page(self.path.parent / other) if other else self
            return textwrap.indent(page.examples[name].text, slot[1])

        whole = {self.home_of(example): example.text for example in self.examples.values()}
        return whole | {
            path: SLOT.sub(filled, text) for path, text in self.companion.get("files", {}).items()
        }


def _name_of(path: Path) -> str:
    """`guides-things` for a page in a folder, and `contents` for the manual's own README."""
    if path == ROOT / "docs" / "README.md":
        return "contents"
    return path.stem if path.parent in (ROOT, ROOT / "docs") else f"{path.parent.name}-{path.stem}"


@cache
def read_page(path: Path) -> Page:
    companion = Path(__file__).with_name(f"{_name_of(path)}.yaml")
    page = Page(path, yaml.safe_load(companion.read_text("utf-8")) if companion.exists() else {})
    tokens = MarkdownIt().enable("table").parse(path.read_text("utf-8"))
    headings: Counter[str] = Counter()
    seen: Counter[tuple[str, bool]] = Counter()
    prose = ""
    for before, token in zip([None, *tokens], tokens, strict=False):
        if token.type == "inline":
            prose, parts = token.content, token.children or []
            page.spans += [part.content for part in parts if part.type == "code_inline"]
            page.links += [
                str(part.attrs[key]) for part in parts for key in ("href", "src") if key in part.attrs
            ]
            if before and before.type == "heading_open":
                anchor = re.sub(r"[^\w\- ]", "", prose.lower()).replace(" ", "-")
                page.anchors.append(f"{anchor}-{headings[anchor]}" if headings[anchor] else anchor)
                headings[anchor] += 1
        elif token.type in ("fence", "code_block"):
            # Examples and other blocks are numbered apart, so that adding one does not rename the others.
            language = "excerpt" if token.info == "yaml" and "…" in token.content else token.info
            seen[place := (page.anchors[-1], language == "yaml")] += 1
            name = place[0] if seen[place] == 1 else f"{place[0]} {seen[place]}"
            saved = re.search(r"\bas\s+`([^`]+\.yaml)`:$", prose)
            page.blocks.append(Block(name, language, token.content, saved and saved[1]))
            prose = ""
    return page


def all_pages() -> list[Page]:
    return [read_page(path) for path in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]]
