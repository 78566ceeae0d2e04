"""What stands on each card: the entry as the table shows it, with its own numbers, text and rules."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from interpreter.ir.layout import FromField
from interpreter.ir.rules import Entry
from interpreter.narration.own_words import own
from interpreter.render.printing.catalogs import NONE, entry_values, own_rules
from interpreter.render.printing.page import Marks
from interpreter.render.printing.rule_prose import Narrator
from interpreter.rulebook import outline
from interpreter.scene import catalog_scene
from interpreter.scene.maps import group_and_large
from interpreter.scene.records import Look, Piece, Scene
from interpreter.scene.sight import SeenGame
from interpreter.source.plain_text import one_line, sentence

# A number or dice. Any other value is a line of text.
_FIGURE = re.compile(r"(?=.*\d)(?!.*[^\W\d]{2}).{1,9}")


class Figure(NamedTuple):
    label: str
    value: str
    icon: str | None = None


class Passage(NamedTuple):
    """`style` is `plain`, `story` for what only sets the mood, or `terms` for a cost and a limit."""

    lead: str
    text: str
    style: str = "plain"

    def __str__(self) -> str:
        return f"{self.lead} {self.text}".strip()


class Face(NamedTuple):
    """Two cards with equal faces look the same."""

    id: str
    name: str
    kind: str
    look: Look
    back: Look
    corner: str
    figures: tuple[Figure, ...]
    passages: tuple[Passage, ...]


class Card(NamedTuple):
    face: Face
    copies: int
    marks: Marks


def copies_of(narrator: Narrator, entry: Entry) -> int:
    """A kind's own number field named `copies` counts as well."""
    seen = SeenGame(narrator.game) if "copies" in entry.kind.fields else None
    value = seen.named_value(entry.thing, "copies") if seen else entry.node.text_of("copies", "1")
    return int(value) if str(value).isdecimal() else 1


def faces_of(narrator: Narrator, entries: Sequence[Entry]) -> list[Face]:
    scene, ids = catalog_scene(narrator.game, narrator.voice, [each.thing for each in entries])
    reader = _FaceReader(narrator, scene)
    return [reader.face(entry, scene.pieces[name]) for entry, name in zip(entries, ids, strict=True)]


class _FaceReader:
    def __init__(self, narrator: Narrator, scene: Scene) -> None:
        self.narrator, self.scene, self.seen = narrator, scene, SeenGame(narrator.game)
        self.written: dict[str, set[str]] = {}
        for entry in narrator.book.rules.entries:
            self.written.setdefault(entry.catalog, set()).update(key.text for key, _ in entry.node.pairs())
        self.groups = {
            kind: group_and_large(self.seen, kind, self.seen.members(kind))[0]
            for kind, form in self.seen.plan.boards.items()
            if form == "place"
        }

    def face(self, entry: Entry, piece: Piece) -> Face:
        kind, look, figures, passages = piece.kind, piece.look, list[Figure](), list[Passage]()
        # That it is a card goes without saying.
        if entry.kind.name == "card":
            kind = self.narrator.title(("catalogs", entry.catalog))
        board = self.seen.plan.board_of(entry.kind)
        field = self.groups.get(board) if board else None
        if field and (region := self.seen.value(entry.thing, field)) is not None:
            regions, [key] = catalog_scene(self.narrator.game, self.narrator.voice, [region])
            kind = sentence(regions.pieces[key].name)
            look = look._replace(colour=look.colour or regions.pieces[key].look.colour)
        look, flags = look._replace(colour=look.colour or piece.back.colour), []
        for label, value, icon in self._values(entry, piece, field.name if field else ""):
            if not value:
                flags.append(label)
            elif _FIGURE.fullmatch(value):
                figures.append(Figure(label, value, icon))
            else:
                passages.append(Passage(f"{label}:", value))
        if flags:
            passages.append(Passage(" · ".join(flags), ""))
        passages += self._piles(entry, piece)
        passages += self._texts(entry)
        name = sentence(self.narrator.label(entry.thing))
        return Face(entry.id, name, kind, look, piece.back, piece.mark, tuple(figures), tuple(passages))

    def _values(self, entry: Entry, piece: Piece, group: str) -> Iterator[Figure]:
        """What the layout shows, and what else the entry is written with. A flag has no value."""
        narrator, plan, written = self.narrator, self.seen.plan[entry.kind], self.written[entry.catalog]
        declared, values = (
            outline.members(narrator.root, entry.kind.name, "fields"),
            entry_values(narrator, entry),
        )
        for stat in piece.stats:
            # What is 0 for all, or is refilled each turn, is there for play to change.
            is_state = stat.number == 0 or (stat.id in declared and declared[stat.id].get("resets"))
            if (stat.id in written or not is_state) and narrator.shows(
                "kinds", entry.kind.name, "fields", stat.id
            ):
                value = values.get(stat.id, stat.value) if stat.style == "text" else stat.value
                yield Figure(stat.label, "" if stat.style == "flag" else value, stat.look.icon)
        links = self.seen.plan.links_of(entry.kind) if plan.form == "place" else None
        told = {each.field.name for each in plan.shown} | {each.name for each in plan.layout.show or ()}
        told |= {each.name for each in plan.layout.paint if isinstance(each, FromField)}
        told |= {*plan.layout.corner, *plan.look_fields, group, "sign", "copies", links.name if links else ""}
        texts = " ".join(
            each.text_of("text") for each in (entry.node, *dict(entry.node.pairs_of("actions")).values())
        )
        for name, value in values.items():
            is_own = entry.node.get(name) or name not in entry.kind.fields
            if is_own and name not in told and name != "holds" and value != NONE and f".{name}" not in texts:
                yield Figure(sentence(narrator.word(name)), "" if value == "✓" else value)

    def _piles(self, entry: Entry, piece: Piece) -> Iterator[Passage]:
        held = []
        for pile in piece.piles:
            names, field = [self.scene.pieces[each].name for each in pile.seen], pile.id.partition(".")[2]
            if not field:
                held += names
            elif names and self.narrator.shows("kinds", entry.kind.name, "fields", field):
                yield Passage(f"{pile.label}:", ", ".join(names))
        if held:
            yield Passage(own(self.narrator.voice, "Has") + ":", ", ".join(held))

    def _texts(self, entry: Entry) -> Iterator[Passage]:
        narrator, rules = self.narrator, own_rules(self.narrator, entry)
        for line in filter(str.strip, narrator.text(entry.node).splitlines()):
            yield Passage("", one_line(line), "story" if entry.node.get("actions") else "plain")
        cost, limit = own(narrator.voice, "Cost"), own(narrator.voice, "Limit")
        for rule in rules:
            yield Passage(f"{rule.title}." if rule.text else rule.title, one_line(rule.text))
            facts = {label: f"{label} – " * (label == cost) + text for label, text in rule.facts}
            if terms := " · ".join(facts[each] for each in (cost, limit) if each in facts):
                yield Passage("", terms, "terms")
