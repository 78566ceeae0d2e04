"""Chooses the words for things, rules and values. A translation overrides the four hooks of `Voice`."""

from functools import partial

from interpreter.game import Book
from interpreter.narration.fragments import Fragments, filled, joined, plain, text_of
from interpreter.narration.game_access import origin_of, rating_of
from interpreter.narration.records import Fragment
from interpreter.runtime import decks
from interpreter.runtime.audiences import HIDDEN
from interpreter.runtime.labels import label_of, listing, tally_listing
from interpreter.runtime.limits import LONGEST_TEXT
from interpreter.runtime.setup import SEAT_NAME
from interpreter.runtime.templates import template_of
from interpreter.runtime.values import Deck, Die, Phrase, Tally, Template, Thing, Value, Word
from interpreter.runtime.waits import DONE, Move, Over, Roll
from interpreter.runtime.world import World
from interpreter.source.nodes import Node

WORDINGS = {
    "yes": "yes",
    "no": "no",
    "nothing": "nothing",
    "none": "none",
    "done": "done",
    "cards": "{count} cards",
    "seat": SEAT_NAME.source,
    "dice": "{count}d{sides}",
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
    "hidden": "{count} hidden",
    "shown": "Shown: {value}",
    "shown_by": "{thing} shows {field}: {value}",
    "only_for": "(only for {seats})",
    "hidden_reason": "the reason is hidden from you",
    "correction": "a correction",
    "new_rules": "A correction after the change of rules",
    "over": "The game is over",
    "ending": "The game ends: {ending}",
    "scores": "Scores: {scores}",
    "winner": "Winner: {winners}",
    "winners": "Winners: {winners}",
}


class Voice:
    """Speaks the book's own language, with English around it."""

    def __init__(self, book: Book) -> None:
        self.book = book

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
        """One of the `WORDINGS`, filled in."""
        return text_of(self.worded(key, **{name: plain(str(part)) for name, part in parts.items()}))

    def worded(self, key: str, **parts: Fragments) -> Fragments:
        """As `wording`, in fragments."""
        return filled(self.template(template_of(WORDINGS[key])), parts)

    def rated(self, world: World, thing: Thing) -> str:
        """A thing with its rating, unless that is 1."""
        label, rating = self.label(world, thing), rating_of(world, thing)
        return label if rating == 1 else f"{label} {self.label(world, rating)}"

    def die(self, die: Die) -> str:
        return self._numbered(die, "", "") if isinstance(die.faces, range) else self.word(die.name)

    def dice(self, roll: Roll) -> str:
        """Such as `4d6kh3`, or `2 × attack` for a die of the book's."""
        if not isinstance(roll.die.faces, range):
            return f"{roll.dice} × {self.word(roll.die.name)}"
        keep = "" if roll.keep is None else f"k{'h' if roll.keep >= 0 else 'l'}{abs(roll.keep)}"
        return self._numbered(roll.die, str(roll.dice), keep)

    def _numbered(self, die: Die, count: str, keep: str) -> str:
        return self.wording("dice", count=count, sides=die.name.removeprefix("d") + keep)

    def ending(self, world: World, over: Over) -> str:
        """How the game ended and who won, without a full stop."""
        return text_of(self.ending_fragments(world, over))

    def ending_fragments(self, world: World, over: Over) -> Fragments:
        told = self.worded("over")
        if over.ending:
            told = self.worded("ending", ending=plain(self.name(over.ending, f"endings.{over.ending}")))
        if over.scores:
            scores = [joined(" ", [self.fragments(world, part) for part in pair]) for pair in over.scores]
            told = joined(". ", (told, self.worded("scores", scores=joined(", ", scores))))
        if not over.winners:
            return told
        key = "winners" if len(over.winners) > 1 else "winner"
        return joined(". ", (told, self.worded(key, winners=self.fragments(world, over.winners))))

    def phrase(self, world: World, phrase: Phrase) -> str:
        return text_of(self.fragments(world, phrase))

    def fragments(self, world: World, value: Value) -> Fragments:
        """The value's `label`, cut so that each thing in it is a fragment with its id."""
        if isinstance(value, Thing):
            return (Fragment(self.thing(world, value), "thing", origin_of(world, value).id),)
        if isinstance(value, Phrase):
            values = (self.fragments(world, each) for each in value.values)
            return filled(self.template(value.template), dict(zip(value.template.holes, values, strict=True)))
        label = self.label(world, value)
        if type(value) is tuple and value and isinstance(value[0], Thing) and len(label) < LONGEST_TEXT:
            return joined(", ", (self.fragments(world, each) for each in value))
        return plain(label)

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
        if isinstance(value, Tally):
            return tally_listing(value, partial(self.label, world)) or self.wording("none")
        if isinstance(value, Deck):
            return self.wording("cards", count=decks.size(value))
        if type(value) is tuple and value and all(each is HIDDEN for each in value):
            return self.wording("hidden", count=len(value))
        if type(value) is tuple:
            return listing(value, partial(self.label, world), LONGEST_TEXT) if value else self.wording("none")
        if value is None or isinstance(value, bool):
            return self.wording("nothing" if value is None else "yes" if value else "no")
        return label_of(world, value)
