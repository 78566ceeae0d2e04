"""Lays out what `show` tells for a terminal."""

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from interpreter.source.plain_text import clean, one_line
from interpreter.workspace.lookup import Facts

_NARROWEST_COLUMN = 12


def show_overview(console: Console, facts: Facts) -> None:
    console.print(one_line(facts["name"]), style="bold")
    if facts["house_rules"]:
        console.print(one_line("With house rules: " + ", ".join(facts["house_rules"])))
    for table in facts["tables"]:
        console.print()
        _table(console, table)
    console.print()
    _pairs(console, [(section, ", ".join(names)) for section, names in facts["index"].items()])
    console.print(
        "\nAdd any of these names to see its rule, or `builtins` for the built-in calls.", style="dim"
    )


def show_named(console: Console, facts: Facts) -> None:
    blocks = [(_table, table) for table in facts["tables"]] + [(_rule, rule) for rule in facts["rules"]]
    if facts["builtins"]:
        rows = [[each["call"], each["gives"], each["text"]] for each in facts["builtins"]]
        blocks.append((_table, {"name": "built-ins", "columns": ["call", "gives", "about"], "rows": rows}))
    for number, (show, part) in enumerate(blocks):
        if number:
            console.print()
        show(console, part)


def _table(console: Console, facts: Facts) -> None:
    """Columns that do not fit go into further tables, each with the first column again."""
    console.print(one_line(facts["name"]), style="bold cyan")
    grid = [[one_line(cell) for cell in row] for row in (facts["columns"], *facts["rows"])]
    # A column must hold its longest word; a long cell may wrap, but should not become a ribbon.
    widths = [
        max(max(map(len, " ".join(column).split()), default=0), min(max(map(len, column)), _NARROWEST_COLUMN))
        + 2
        for column in zip(*grid, strict=True)
    ]
    pages = [[0]]
    for at in range(1, len(widths)):
        if len(pages[-1]) > 1 and sum(widths[each] for each in (*pages[-1], at)) > console.width:
            pages.append([0])
        pages[-1].append(at)
    for number, page in enumerate(pages):
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
        for at in page:
            short = max(len(row[at]) for row in grid) <= widths[at]
            table.add_column(
                Text(grid[0][at]), overflow="fold", no_wrap=short and widths[at] < console.width / 2
            )
        for row in grid[1:]:
            if not number or any(row[at] for at in page[1:]):
                table.add_row(*(Text(row[at]) for at in page))
        if number:
            console.print()
        console.print(table, soft_wrap=False)


def _pairs(console: Console, pairs: list[tuple[str, str]]) -> None:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="bold", no_wrap=True)
    grid.add_column(overflow="fold")
    for name, text in pairs:
        grid.add_row(Text(one_line(name)), Text(one_line(text)))
    console.print(grid, soft_wrap=False)


def _rule(console: Console, facts: Facts) -> None:
    console.print(clean(f"# {facts['path']}"), style="bold cyan")
    home, previous = facts["lines"][0]["file"], None
    for line in facts["lines"]:
        text = Text(clean(line["text"]), style="" if line["file"] == home else "yellow")
        if line["file"] != previous or line["was"]:
            was = f", was {line['was']}" if line["was"] else ""
            text.append(clean(f"  # {line['file']}:{line['line']}{was}"), style="dim")
        console.print(text)
        previous = line["file"]
    if facts["names"]:
        console.print(
            "\nNames inside it, besides the book's settings, entries and choices:", style="bold cyan"
        )
        _pairs(console, list(facts["names"].items()))
    if facts["fields"]:
        console.print("\nFields, to write after a dot:", style="bold cyan")
        _pairs(console, [(kind, _by_type(fields)) for kind, fields in facts["fields"].items()])
    if facts["hooks"]:
        console.print("\nAltered by:", style="bold cyan")
        console.print(clean("\n".join(facts["hooks"])))


def _by_type(fields: dict[str, str]) -> str:
    groups: dict[str, list[str]] = {}
    for name, of in fields.items():
        groups.setdefault(of, []).append(name)
    return "; ".join(f"{', '.join(names)} ({of})" for of, names in groups.items())
