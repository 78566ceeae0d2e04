"""A playtest report in a terminal."""

from collections.abc import Collection

from rich.console import Console
from rich.text import Text

from interpreter.render.balance.data import Data
from interpreter.render.balance.digest import answer_about, cards_of, names_on
from interpreter.render.balance.sentences import amount, places_for
from interpreter.source.plain_text import counted, one_line

WIDEST, LONGEST_NAME, HALF_CHART = 100, 28, 12
_COLOURS = {"strong": "red", "weak": "blue", "fails": "red", "endless": "red"}


def show_report(console: Console, data: Data) -> None:
    _show_heading(console, data)
    console.print()
    cards = cards_of(data)
    for number, card in enumerate(cards, 1):
        style = f"bold {_COLOURS.get(card.findings[0]['verdict'], 'yellow')}"
        _paragraph(console, f"{number:>2}. ", card.title, style)
        _paragraph(console, "    ", f"{card.text} {names_on(card)}")
    if not cards:
        console.print("Nothing stands out in these games.", style="bold green")
    if data["overview"]:
        console.print("\nHow it plays", style="bold")
    for each in data["overview"]:
        _paragraph(console, f"  {each['topic']:<12}", each["text"])
    if rankings := [each for each in data["rankings"] if each["entries"]]:
        console.print("\nWhat was compared", style="bold")
        for each in rankings:
            _paragraph(
                console, "  - ", f"{each['title']}: {counted(len(each['entries']), 'entry', 'entries')}"
            )
        catalogs = dict.fromkeys(catalog for each in rankings for catalog in each["catalogs"])
        _paragraph(
            console, "  ", f"--about judges one entry, or ranks a catalog: {', '.join(catalogs)}", "dim"
        )
    _show_limits(console, data)


def show_about(console: Console, data: Data, entries: dict[str, str], catalogs: Collection[str]) -> None:
    """`entries` has the id and the name of each entry that was asked about."""
    _show_heading(console, data)
    for subject, name in entries.items():
        first, *rest = answer_about(data, subject, name)
        console.print()
        _paragraph(console, "", first, "bold")
        for line in rest:
            _paragraph(console, "  - ", line)
    compared = set[str]()
    for ranking in data["rankings"]:
        is_asked = any(each["subject"] in entries for each in ranking["entries"])
        if ranking["entries"] and (is_asked or set(catalogs) & set(ranking["catalogs"])):
            compared.update(ranking["catalogs"])
            _show_ranking(console, ranking, entries)
    for catalog in catalogs:
        if catalog not in compared:
            console.print()
            _paragraph(
                console,
                "",
                f"These games cannot rank {catalog}: too few differed in who had what, or in the result.",
            )
    _show_limits(console, data)


def _show_heading(console: Console, data: Data) -> None:
    console.print(Text(one_line(data["book"]), style="bold"))
    played = f"{counted(data['games'], 'game')}, {counted(data['players'], 'player')}"
    console.print(one_line(f"{played}, {data['bot']} bots, seed {data['seed']}"))


def _show_limits(console: Console, data: Data) -> None:
    console.print("\nWhat these games cannot tell", style="bold")
    for each in data["caveats"]:
        _paragraph(console, "  - ", each)


def _show_ranking(console: Console, ranking: Data, marked: Collection[str]) -> None:
    entries, result = ranking["entries"], ranking["entries"][0]["result"]
    caution = "; only an association" * (ranking["evidence"] == "association")
    console.print()
    _paragraph(console, "", f"{ranking['title']} ({ranking['unit']}{caution})", "bold")
    places = places_for(min(each["high"] - each["low"] for each in entries) / 4, result)
    reach = max(max(-each["low"], each["high"]) for each in entries)
    rows = []
    for each in entries:
        name = Text(each["name"])
        name.truncate(LONGEST_NAME, overflow="ellipsis")
        value, low, high = (amount(each[key], result, places, "+") for key in ("value", "low", "high"))
        rows.append((name, value, f"{low} to {high}"))
    widths = [max(Text(str(row[at])).cell_len for row in rows) for at in range(3)]
    for each, (name, value, interval) in zip(entries, rows, strict=True):
        name.align("left", widths[0])
        figures = (
            f"  {value:>{widths[1]}}  {interval:>{widths[2]}}  {_bar(each, reach)} {each['verdict'] or ''}"
        )
        line = Text.assemble("› " if each["subject"] in marked else "  ", name, figures.rstrip())
        console.print(line, style=_COLOURS.get(each["verdict"], ""))


def _bar(entry: Data, reach: float) -> str:
    """The interval as a line, beside a mark for no difference."""
    value, low, high = (
        HALF_CHART + round(HALF_CHART * entry[key] / reach) for key in ("value", "low", "high")
    )
    return "".join(
        "█" if at == value else "│" if at == HALF_CHART else "─" if low <= at <= high else " "
        for at in range(2 * HALF_CHART + 1)
    )


def _paragraph(console: Console, lead: str, text: str, style: str = "") -> None:
    """Wraps the text, with its later lines indented as far as `lead`."""
    lines = Text(one_line(text), style).wrap(console, max(20, min(console.width, WIDEST) - len(lead)))
    for at, line in enumerate(lines):
        line.rstrip()
        console.print(Text.assemble(" " * len(lead) if at else lead, line))
