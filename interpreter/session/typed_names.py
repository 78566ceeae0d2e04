"""The names of things as people type them. One name means the same thing in every command.

Things in play hide the catalog entry that they are copies of, except where only an entry makes sense, as in
`create(orc)`. The entry's full name, `enemies.orc`, always means the entry.
"""

import re
from collections.abc import Collection, Sequence

from interpreter.checker.scripts import Script
from interpreter.game import Game
from interpreter.ir.rules import Snippet
from interpreter.narration.voice import Voice
from interpreter.runtime.values import Thing
from interpreter.runtime.world import HOLDER, held
from interpreter.scenarios.entry_uses import NO_EXPRESSIONS, EntryUse, entry_uses, names_bound_in
from interpreter.scenarios.expectations import names_of, shortest_name
from interpreter.session.hints import Hint, as_hint
from interpreter.session.option_matching import begun, named, words_of
from interpreter.session.options import Option, options_for, things_in_play
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import loose_scalar
from interpreter.source.trees import Plain

_HOLE = re.compile(r"(?<=\{)[^{}]+(?=\})")


class TypedNames:
    """`script` has the names that corrections and scenarios have introduced, which win over all others."""

    def __init__(self, game: Game, voice: Voice, script: Script) -> None:
        self.game, self.voice, self.script = game, voice, script

    def every(self) -> tuple[Option, ...]:
        """All that is in play, the table, and the entries."""
        rules = self.game.book.rules
        things = (*things_in_play(self.game), rules.table, *(each.thing for each in rules.entries))
        return options_for(self.game, self.voice, things)

    def find(self, text: str, *, exactly: bool = True, among: Sequence[Thing] | None = None) -> list[Thing]:
        """The things that are called so or, unless `exactly`, whose names begin so."""
        if re.search(r"\w\.\w|[(\[\"]", text):
            return []
        world, words = self.game.world, words_of(text)
        known = self.every() if among is None else options_for(self.game, self.voice, among)
        present = [each for each in known if world[each.value].entry != each.value]
        for find in (named,) if exactly else (named, begun):
            for options in (present, known):
                if (found := find(options, words)) and not found[1]:
                    return [each.value for each in found[0]]
        return []

    def one(self, text: str) -> str:
        """How a rule names the thing that is called so. Any other text comes back as it is."""
        found = self.find(text) if text[:1].isalpha() and text not in self.script.names else []
        return self._only(text, found) if found else text

    def _only(self, text: str, found: Sequence[Thing], more: str = "") -> str:
        if len(found) > 1:
            listed = ", ".join(f"`{self.spelt(each)}`" for each in found[:8])
            raise Hint(f"`{text}` could mean {listed}.{more}")
        return self.spelt(found[0])

    def spelt(self, thing: Thing) -> str:
        """An expression for the thing. A nameless copy is found through its holder."""
        game, world = self.game, self.game.world
        if names_of(game, thing):
            return shortest_name(game, thing)
        holder, entry = world[thing + HOLDER], world[thing].entry
        if holder is None or entry is None:
            return game.id_of(thing)
        place = held(world, holder, entry).index(thing) + 1
        return f"held({self.spelt(holder)}, {self.spelt(entry)})[{place}]"

    def expression(self, text: str) -> tuple[str, Snippet]:
        """A typed expression with its names made plain, and checked."""
        meant, report = self._in_line(text, ()), Report()
        snippet = self.script.copy().expression(loose_scalar(meant, "typed"), report)
        if report.error_count:
            raise as_hint(report.errors)
        return meant, snippet

    def in_steps(self, steps: Plain) -> Plain:
        """Typed steps, with each entry's name replaced by that of the copy in play that it means."""
        return self._in_part(steps, "", names_bound_in(steps))

    def _in_part(self, part: Plain, key: str, bound: Collection[str]) -> Plain:
        if isinstance(part, dict):
            return {name: self._in_part(each, name, bound) for name, each in part.items()}
        if isinstance(part, list):
            return [self._in_part(each, key, bound) for each in part]
        if part is not None and key in ("say", "prompt"):
            return _HOLE.sub(lambda hole: self._in_line(hole[0], bound), part)
        return part if part is None or key in NO_EXPRESSIONS else self._in_line(part, bound)

    def _in_line(self, text: str, bound: Collection[str]) -> str:
        uses = entry_uses(loose_scalar(text, "typed"), self.game.book.rules, {*self.script.names, *bound})
        for use in sorted(uses, key=lambda each: -each.start):
            if meant := self._copy_meant(use):
                text = text[: use.start] + meant + text[use.end :]
        return text

    def _copy_meant(self, use: EntryUse) -> str:
        entry = use.entry
        found = [each for each in self.find(entry.id) if self.game.world[each].entry == entry.thing]
        if use.role == "value":
            # In a list or a comparison, a card or a piece of gear is its entry, whoever holds a copy.
            found = [each for each in found if names_of(self.game, each)]
        if not found or entry.thing in found:
            return ""
        if use.role != "owner" and shortest_name(self.game, entry.thing) != entry.id:
            return ""
        return self._only(entry.id, found, f" The entry is `{entry.catalog}.{entry.id}`.")
