"""A page as Markdown, in which an author's text can be nothing but text."""

import re
from collections.abc import Iterator

from interpreter.render.printing.page import SIGNATURE, Cell, Marks, Page, PrintedTable, Rule, Section
from interpreter.source.plain_text import one_line

# Markup, and what would begin a list or turn into a link by itself.
_SPECIAL = re.compile(r"[\\`*\[\]<>|#~&$@]|(?<![^\W_])_|_(?![^\W_])|^[-+=]|^:(?=:)|:(?=//)|(?<=www)\.")
_NUMBERED = re.compile(r"^(\d+)([.)])(?= |$)")


def as_markdown(page: Page) -> str:
    blocks = [f"<!-- {SIGNATURE} -->", f"# {as_text(page.title)}", f"*{as_text(page.players)}*"]
    blocks += _paragraphs(page.text)
    if page.house_rules:
        blocks += (f"## {as_text(page.house_rules_title)}", _list(page.house_rules))
    for chapter in page.chapters:
        # Markdown has no way to hold a picture; the catalog's table lists every link.
        if sections := [section for section in chapter.sections if not section.map]:
            blocks.append(f"## {as_text(chapter.title)}")
            blocks += (block for section in sections for block in _section(section))
    return "\n\n".join(block for block in blocks if block) + "\n"


def _section(section: Section) -> Iterator[str]:
    if section.title:
        yield f"### {as_text(section.title)}{_marks(section.marks)}"
    paragraphs = _paragraphs(section.text)
    if paragraphs and not section.title:
        paragraphs[-1] += _marks(section.marks)
    yield from paragraphs
    yield from (f"*{as_text(label)}:* {as_text(text)}" for label, text in section.facts)
    if section.grid:
        # Indented, since no text of an author's can close such a block.
        yield "\n".join(f"    {line}" for line in section.grid.lines)
    yield _list(section.rules, numbered=section.layout == "steps")
    for title, table in section.tables:
        yield _table(title, table)
        for row in table.rows:
            if row.rules:
                yield from (f"#### {as_text(row.cells[0].text)}", _list(row.rules))


def _list(rules: list[Rule], numbered: bool = False) -> str:
    return "\n".join(_items(rules, numbered, ""))


def _items(rules: list[Rule], numbered: bool, indent: str) -> Iterator[str]:
    for number, rule in enumerate(rules, 1):
        bullet = f"{number}. " if numbered else "- "
        inner = indent + " " * len(bullet)
        text = f" – {as_text(rule.text)}" if rule.text else ""
        yield f"{indent}{bullet}**{as_text(rule.title)}**{_marks(rule.marks)}{text}"
        yield from (f"{inner}- *{as_text(label)}:* {as_text(text)}" for label, text in rule.facts)
        yield from _items(rule.inner, True, inner)


def _table(title: str, table: PrintedTable) -> str:
    has_text = any(row.text for row in table.rows)
    columns = table.columns or [title, ""]
    rulers = [":-:" if table.is_narrow(at) else "---" for at in range(len(columns))]
    lines = [[*map(as_text, columns), *[""] * has_text], [*rulers, *["---"] * has_text]]
    lines += ([*map(_cell, row.cells), *[as_text(row.text)] * has_text] for row in table.rows)
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _cell(cell: Cell) -> str:
    return as_text(cell.text) + _marks(cell.marks)


def _marks(marks: Marks) -> str:
    return "".join(f" ⌂{number}" for number in marks)


def _paragraphs(text: str) -> list[str]:
    return [as_text(line) for line in text.splitlines() if line.strip()]


def as_text(text: str) -> str:
    return _NUMBERED.sub(r"\1\\\2", _SPECIAL.sub(lambda found: "\\" + found[0], one_line(text)))
