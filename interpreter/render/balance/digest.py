"""Keeps a report's findings few enough to read, and answers a question about one entry."""

from collections import defaultdict
from typing import NamedTuple

from interpreter.render.balance.data import Data
from interpreter.render.balance.sentences import listed
from interpreter.source.plain_text import sentence

# Of findings that are alike, so many get a card each.
MOST_ALIKE = 3
_MANY = {
    ("entry", "strong"): "more entries are stronger than the rest",
    ("entry", "weak"): "more entries are weaker than the rest",
    ("seat", "strong"): "more seats have an edge",
    ("seat", "weak"): "more seats are at a disadvantage",
    ("entry", "unused"): "entries never come into play",
    ("action", "unused"): "actions are never used",
    ("ending", "unreached"): "endings never happen",
}


class Card(NamedTuple):
    """One finding, or several alike under one title."""

    title: str
    text: str
    findings: list[Data]


def cards_of(data: Data) -> list[Card]:
    """In the order of the findings."""
    alike = defaultdict[tuple[str, str, str], list[Data]](list)
    for finding in data["findings"]:
        alike[finding["sort"], finding["verdict"], finding["evidence"]].append(finding)
    cards = []
    for (sort, verdict, evidence), findings in alike.items():
        alone = len(findings) if len(findings) <= MOST_ALIKE + 1 else 0 if evidence == "count" else MOST_ALIKE
        cards += [Card(each["title"], each["text"], [each]) for each in findings[:alone]]
        if rest := findings[alone:]:
            title = _MANY[sort, verdict]
            if evidence == "association":
                title = f"more entries go with {'winning' if verdict == 'strong' else 'losing'}"
            text = f"Not once in {data['all_games'] - data['errors']:,} games." if evidence == "count" else ""
            cards.append(Card(f"{len(rest):,} {title}", text, rest))
    places = {id(each): at for at, each in enumerate(data["findings"])}
    return sorted(cards, key=lambda card: places[id(card.findings[0])])


def names_on(card: Card) -> str:
    """Whom a card of several findings is about."""
    return listed([each["name"] for each in card.findings], 20) + "." if len(card.findings) > 1 else ""


def answer_about(data: Data, subject: str, name: str) -> list[str]:
    """Whether the entry is too strong, and then what each ranking says of it."""
    finding = next((e for e in data["findings"] if e["sort"] == "entry" and e["subject"] == subject), None)
    rows = [
        (ranking, place, entry)
        for ranking in data["rankings"]
        for place, entry in enumerate(ranking["entries"], 1)
        if entry["subject"] == subject
    ]
    lines = [
        f"{each['title']}: place {place} of {len(each['entries'])}. {entry['text']}"
        for each, place, entry in rows
    ]
    if finding is not None:
        is_said = any(finding["text"] in each for each in lines)
        return [f"{finding['title']}.", *[finding["text"]] * (not is_said), *lines]
    if not rows:
        return [
            f"These games cannot tell how strong {name} is: too few differed in who had it, or in the result."
        ]
    ranking, place, entry = rows[0]
    answer = f"{name} was not shown to be stronger or weaker than the rest."
    is_top, is_bottom = 4 * (place - 1) < len(ranking["entries"]), 4 * place > 3 * len(ranking["entries"])
    if (is_top or is_bottom) and not entry["low"] <= 0 <= entry["high"]:
        answer = (
            f"{name} may be {'stronger' if is_top else 'weaker'} than the rest, but that could still be luck."
        )
    return [sentence(answer), *lines, f"To halve these intervals, play {4 * data['games']:,} games."]
