"""Every word of a transcript passes through a `Voice`. A translation overrides its five hooks."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from interpreter.runtime import decks
from interpreter.runtime.labels import label_of, listing
from interpreter.runtime.limits import LONGEST_TEXT
from interpreter.runtime.values import Deck, Phrase, Template, Thing, Value, Word
from interpreter.runtime.waits import DONE, Move, Over
from interpreter.runtime.world import RATING, World
from interpreter.source.nodes import Node

if TYPE_CHECKING:
    from interpreter.game import Book

WORDINGS = {
    "yes": "yes",
    "no": "no",
    "nothing": "nothing",
    "none": "none",
    "done": "done",
    "cards": "{count} cards",
    "action": "{actor}: {action}",
    "phase_of": "{phase}: {actor}",
    "rolled": "Rolls {dice}: {faces}",
    "scored": "{faces} (scoring {scores})",
    "drew": "Draws from {deck}: {card}",
    "picked": "Picked at random: {card}",
    "answered": "{question} → {answer} ({who})",
    "passed": "{who} is done",
    "changed": "{thing}: {field} {change}",
    "made": "{thing} enters play",
    "given": "{holder} gets {thing}",
    "removed": "{thing} leaves play",
    "lost": "{holder} loses {thing}",
    "expired": "{holder} no longer has {thing}",
    "refused": "Refused: {reason}",
    "over": "The game is over",
    "ending": "The game ends: {ending}",
    "winner": "Winner: {winners}",
    "winners": "Winners: {winners}",
}


class Voice:
    """Speaks the book's own language, with English around it."""

    def __init__(self, book: Book) -> None:
        self.book = book

    def pattern(self, key: str) -> str:
        """Hook: one of the `WORDINGS`."""
        return WORDINGS[key]

    def template(self, template: Template) -> Template:
        """Hook: a text of the book. Its holes may come in any order, and may be left out."""
        return template

    def word(self, word: str) -> str:
        """Hook: a choice's value, or the id of a field, a question or a die."""
        return word.replace("_", " ")

    def name(self, name: str, path: str = "") -> str:
        """Hook: what players call the rule with this id and address."""
        node = self.declaration(path)
        return (node and node.text_of("name")) or self.word(name)

    def thing(self, world: World, thing: Thing) -> str:
        """Hook: what players call a thing."""
        return label_of(world, thing)

    def declaration(self, path: str) -> Node | None:
        node: Node | None = self.book.rules.root
        for key in path.split("."):
            node = node and (node.get(key) or (node.get("entries") or node).get(key))
        return node

    def wording(self, key: str, **parts: object) -> str:
        return self.pattern(key).format(**parts)

    def rated(self, world: World, thing: Thing) -> str:
        label, rating = self.label(world, thing), world[thing + RATING]
        return label if rating == 1 else f"{label} {self.label(world, rating)}"

    def ending(self, world: World, over: Over) -> str:
        """How the game ended and who won, without a full stop."""
        text = self.wording("over")
        if over.ending:
            text = self.wording("ending", ending=self.name(over.ending, f"endings.{over.ending}"))
        if not over.winners:
            return text
        key = "winners" if len(over.winners) > 1 else "winner"
        return f"{text}. {self.wording(key, winners=self.label(world, over.winners))}"

    def phrase(self, world: World, phrase: Phrase) -> str:
        shown = dict(zip(phrase.template.holes, (self.label(world, v) for v in phrase.values), strict=True))
        template = self.template(phrase.template)
        return template.fill([shown.get(hole, "") for hole in template.holes])

    def label(self, world: World, value: Value) -> str:
        """Any value, as players read it."""
        if isinstance(value, Thing):
            return self.thing(world, value)
        if isinstance(value, Phrase):
            return self.phrase(world, value)
        if isinstance(value, Move):
            return self.name(value.action.name, value.action.path)
        if isinstance(value, Word):
            return self.wording("done") if value is DONE else self.word(value)
        if isinstance(value, Deck):
            return self.wording("cards", count=decks.size(value))
        if type(value) is tuple:
            return listing(value, partial(self.label, world), LONGEST_TEXT) if value else self.wording("none")
        if value is None or isinstance(value, bool):
            return self.wording("nothing" if value is None else "yes" if value else "no")
        return label_of(world, value)
