"""Gathers a book's page, chapter by chapter."""

import re
from collections.abc import Sequence

from interpreter.game import Book
from interpreter.narration.own_words import own
from interpreter.narration.translations.inventory import TOPIC_SECTIONS, address_of, topic_of
from interpreter.narration.voice import Voice
from interpreter.render.printing.catalogs import catalog_sections
from interpreter.render.printing.maps import maps
from interpreter.render.printing.order import order_sections
from interpreter.render.printing.page import Cell, Chapter, Page, PrintedTable, Row, Rule, Section
from interpreter.render.printing.random_tables import random_table, row_numbers
from interpreter.render.printing.rule_prose import Narrator
from interpreter.rulebook import outline
from interpreter.rulebook.sources import Change, path_of
from interpreter.source.nodes import Node, Scalar
from interpreter.source.plain_text import one_line, sentence
from interpreter.source.trees import descendants
from interpreter.syntax.row_keys import OTHERWISE, printed_intervals

_ONLOOKERS = ("evaluation", "view", "checks")
_CALLED = re.compile(r"\b(\w+) *\(")


def page_of(book: Book, voice: Voice, language: str = "", for_players: bool = False) -> Page:
    """The whole book as a page, in the words of `voice`."""
    narrator = Narrator(book, voice, for_players)
    chapters = [
        Chapter(own(voice, "Order of play"), order_sections(narrator)),
        Chapter(own(voice, "Map"), _maps(narrator)),
        Chapter(own(voice, "Actions"), _actions(narrator)),
        Chapter(own(voice, "Rules"), _topics(narrator)),
        Chapter(own(voice, "Catalogs"), catalog_sections(narrator)),
        Chapter(own(voice, "Glossary"), [_glossary(narrator)]),
        Chapter(own(voice, "Settings"), [_settings(narrator)]),
    ]
    for chapter in chapters:
        chapter.sections = [
            each
            for each in chapter.sections
            if each.text or each.facts or each.rules or each.tables or each.map or each.grid
        ]
    return Page(
        language,
        narrator.literal(book.name) or own(voice, "Rules"),
        _players(narrator),
        narrator.text(narrator.root),
        [chapter for chapter in chapters if chapter.sections],
        own(voice, "Contents"),
        own(voice, "House rules"),
        _house_rules(narrator),
    )


def _maps(narrator: Narrator) -> list[Section]:
    sections = [Section(map=each) for each in maps(narrator)]
    if not narrator.book.rules.boards:
        return sections
    from interpreter.render.printing.grids import grid_sections

    return grid_sections(narrator) + sections


def _players(narrator: Narrator) -> str:
    voice, rules = narrator.voice, narrator.book.rules
    count = "–".join(map(str, dict.fromkeys(rules.player_range)))
    if rules.game_master is not None:
        return own(voice, "Players: {count}, and a game master", count=count)
    return own(voice, "Players: {count}", count=count)


def _actions(narrator: Narrator) -> list[Section]:
    """By their first tag. An entry's own actions stand with the entry."""
    groups: dict[str, list[Rule]] = {"": []}
    # Further tags are worth telling if the page speaks of them elsewhere.
    told = {key.text for key, _ in narrator.root.pairs_of("tags")}
    for _, phase in narrator.root.pairs_of("phases"):
        told |= set(phase.texts_of("actions"))
    for key, node in narrator.parts("actions"):
        tags = node.texts_of("tags")
        rule = narrator.rule(("actions", key.text), node)
        if others := ", ".join(narrator.title(("tags", tag)) for tag in tags[1:] if tag in told):
            rule.facts.append((own(narrator.voice, "Also under"), others))
        groups.setdefault(tags[0] if tags else "", []).append(rule)
    used = {
        tag
        for each in narrator.book.rules.actions
        if narrator.shows(*each.path.split("."))
        for tag in each.tags
    }
    for key, _ in narrator.parts("tags"):
        if key.text in used or not narrator.for_players:
            groups.setdefault(key.text, [])
    sections = []
    for tag, rules in groups.items():
        declared = outline.node_at(narrator.root, "tags", tag)
        about = (
            narrator.rule(("tags", tag), declared)
            if declared
            else Rule(narrator.title(("tags", tag)) if tag else "")
        )
        sections.append(
            Section(about.title, about.text, "cards", rules, facts=about.facts, marks=about.marks)
        )
    return sections


def _topics(narrator: Narrator) -> list[Section]:
    """Authors keep a topic to a file, so the files and their order make the best outline."""
    book, topics, unplayed = narrator.book, dict[str, Section](), _unplayed_formulas(narrator.root)
    files = list(book.sources.texts.values()) if book.sources else []

    def position(key: Scalar) -> tuple[int, int]:
        text = key.span.file.text
        return files.index(text) if text in files else len(files), key.span.start

    found = [(section, *pair) for section in TOPIC_SECTIONS for pair in narrator.parts(section)]
    for section, key, node in sorted(found, key=lambda each: position(each[1])):
        if section == "formulas" and key.text in unplayed:
            continue
        path, topic = (section, key.text), topic_of(book, key)
        title = narrator.title(("topics", topic)) if topic else ""
        if not topic and position(key)[0]:
            title = own(narrator.voice, "House rules")
        home = topics.setdefault(title, Section(title))
        if section == "tables":
            home.tables.append((narrator.title(path), random_table(narrator, key.text, node)))
            continue
        if section == "lookups":
            home.tables.append((narrator.title(path), _lookup(narrator, path, node)))
            continue
        rule = narrator.rule(path, node)
        if section == "dice":
            faces = ", ".join(narrator.amount(face, "dice") for face in node.items_of("faces"))
            rule.facts.append((own(narrator.voice, "Faces"), faces))
        if rule.text or rule.facts:
            home.rules.append(rule)
    return list(topics.values())


def _unplayed_formulas(root: Node) -> set[str]:
    """Those that serve only the bots, the display or the data checks."""
    formulas = {key.text: node for key, node in root.pairs_of("formulas")}

    def reached(*starts: Node) -> set[str]:
        found, waiting = set[str](), list(starts)
        while waiting:
            scalars = (each.text for each in descendants(waiting.pop()) if isinstance(each, Scalar))
            new = {name for text in scalars for name in _CALLED.findall(text) if name in formulas} - found
            found |= new
            waiting += (formulas[name] for name in new)
        return found

    looking = reached(*(node for key, node in root.pairs() if key.text in _ONLOOKERS))
    playing = (node for key, node in root.pairs() if key.text not in (*_ONLOOKERS, "formulas"))
    return looking - reached(*playing) if looking else looking


def _row_key(narrator: Narrator, key: Scalar) -> str:
    """A range is printed as it is written, since working `1–3` out would subtract."""
    text = row_numbers(narrator, key)
    return (
        text
        if printed_intervals(text) or key.text == OTHERWISE
        else sentence(narrator.amount(key, "lookups"))
    )


def _lookup(narrator: Narrator, path: tuple[str, str], node: Node) -> PrintedTable:
    rows = [
        Row(
            [
                Cell(_row_key(narrator, key)),
                Cell(narrator.amount(value, "lookups"), narrator.marks((*path, key.text), value)),
            ]
        )
        for key, value in node.pairs()
    ]
    return PrintedTable([], rows)


def _glossary(narrator: Narrator) -> Section:
    def bounds(node: Node) -> str:
        least, most = (narrator.amount(node.get(key), "") for key in ("at_least", "at_most"))
        if least and most:
            return own(narrator.voice, "From {least} to {most}.", least=least, most=most)
        if least:
            return own(narrator.voice, "At least {least}.", least=least)
        return own(narrator.voice, "At most {most}.", most=most) if most else ""

    def secrecy(node: Node) -> str:
        """Any other audience depends on the position, and is for the field's text to tell."""
        return {
            "self": own(narrator.voice, "Only its owner sees it."),
            "gm": own(narrator.voice, "Only the game master sees it."),
            "nobody": own(narrator.voice, "Nobody sees it."),
        }.get(node.text_of("seen_by"), "")

    def fields(home: Sequence[str], *pairs: tuple[Scalar, Node]) -> list[tuple[str, str]]:
        texts = (
            (key.text, " ".join(filter(None, (narrator.text(node), bounds(node), secrecy(node)))))
            for key, node in pairs
        )
        return [(narrator.title((*home, name)), text) for name, text in texts if text]

    rules = [
        Rule(
            sentence(narrator.kind(key.text)),
            narrator.text(node),
            fields(("kinds", key.text, "fields"), *narrator.parts("kinds", key.text, "fields"))
            + fields(("kinds", key.text, "procedures"), *node.pairs_of("procedures")),
            narrator.marks(("kinds", key.text), node),
        )
        for key, node in narrator.parts("kinds")
    ]
    table = fields(("table",), *narrator.parts("table"))
    rules.append(Rule(sentence(own(narrator.voice, "the table")), "", table, narrator.marks(("table",))))
    return Section(layout="cards", rules=[rule for rule in rules if rule.text or rule.facts])


def _settings(narrator: Narrator) -> Section:
    voice, rows = narrator.voice, []
    for key, node in narrator.parts("settings"):
        value = Cell(
            narrator.label(narrator.book.rules.settings[key.text]), narrator.marks(("settings", key.text))
        )
        about = narrator.text(node) or narrator.title(("settings", key.text))
        rows.append(Row([Cell(one_line(about)), value, Cell(key.text)]))
    table = PrintedTable([own(voice, "Setting"), own(voice, "Value"), "--set"], rows)
    return Section(layout="settings", tables=[("", table)] if rows else [])


def _house_rules(narrator: Narrator) -> list[Rule]:
    voice, sources = narrator.voice, narrator.book.sources
    if sources is None:
        return []
    changes = own(voice, "Changes")
    verbs = {"change": changes, "insert": changes, "add": own(voice, "Adds"), "remove": own(voice, "Removes")}
    rules = []
    for number, rule in enumerate(sources.chosen_house_rules, 1):
        touched: dict[str, dict[str, None]] = {}
        for change in rule.changes:
            if narrator.shows(*change.path):
                touched.setdefault(verbs[change.verb], {})[_subject(narrator, change)] = None
        facts = [(verb, ", ".join(names)) for verb, names in touched.items()]
        text = narrator.literal(rule.text) if facts or not rule.changes else ""
        rules.append(Rule(narrator.literal(rule.name or rule.file), text, facts, (number,)))
    if sources.settings:
        changed = (Change("change", path_of(each), each[0].span) for each in sources.settings)
        names = ", ".join(
            dict.fromkeys(_subject(narrator, each) for each in changed if narrator.shows(*each.path))
        )
        rules.append(
            Rule(own(voice, "Changed settings"), "", [(changes, names)] * bool(names), (len(rules) + 1,))
        )
    return rules


def _subject(narrator: Narrator, change: Change) -> str:
    address = address_of(change.path)
    if address[0] == "settings" and len(address) > 1:
        return _setting(narrator, address[1])
    if len(address) == 1:
        return narrator.title(("catalogs", *address))
    name = narrator.title(change.path[: 4 if address != change.path else 2])
    is_entry = address[0] in outline.catalogs(narrator.root)
    return (
        f"{name} ({narrator.word(address[-1])})"
        if len(address) > 2 and (is_entry or change.verb == "remove")
        else name
    )


def _setting(narrator: Narrator, name: str) -> str:
    settings = narrator.book.rules.settings
    return f"{name} = {narrator.label(settings[name])}" if name in settings else name
