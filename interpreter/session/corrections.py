"""The game master's changes to the position. Each is a step of the language, which a save records."""

import re

from interpreter.checker.scripts import Script
from interpreter.game import Game
from interpreter.narration.voice import Voice
from interpreter.rulebook.shapes import check_shape
from interpreter.runtime.trace import Changed
from interpreter.runtime.values import Thing
from interpreter.runtime.waits import Draw, Over, Roll
from interpreter.runtime.world import HOLDER, held
from interpreter.scenarios import Act, Played
from interpreter.scenarios.expectations import names_of, shortest_name
from interpreter.scenarios.yaml_writer import yaml_text
from interpreter.session.inspection import as_hint, copies, find_things, with_copies
from interpreter.session.timeline import Timeline
from interpreter.source.diagnostics import Report
from interpreter.source.reader import parse_yaml
from interpreter.source.trees import Plain, plain
from interpreter.terminal.screen import Hint

_SET = re.compile(r"(?P<thing>.+?)[. ]\s*(?P<field>\w+)\s*(?P<sign>[-+*]?=)\s*(?P<value>.+)")
_SET_BARE = re.compile(r"(?P<field>\w+)\s*(?P<sign>[-+*]?=)\s*(?P<value>.+)")
_ADD = re.compile(r"""(?P<what>[^"=,]+?)(?:\s*(?P<name>".*?"))?(?:[\s,]+(?P<fields>\w+\s*=.+))?""")
_GIVE = re.compile(
    r"""(?P<what>[^"]+?)(?:\s+(?P<rating>-?[0-9]+))?(?:\s*(?P<name>".*"))?\s+to\s+(?P<whom>.+)"""
)


class Corrections:
    def __init__(self, game: Game, voice: Voice, script: Script) -> None:
        self.game, self.voice, self.script = game, voice, script

    def set(self, text: str) -> Plain:
        if found := _SET_BARE.fullmatch(text):
            of_table = found["field"] in self.game.world[self.game.book.rules.table].kind.fields
            return f"{'table.' * of_table}{found['field']} {found['sign']} {self._name(found['value'])}"
        if found := _SET.fullmatch(text):
            return (
                f"{self._name(found['thing'])}.{found['field']} {found['sign']} {self._name(found['value'])}"
            )
        raise Hint(
            "Write it as `set THING.FIELD = VALUE`, or with `+=` or `-=`. `look THING` shows its fields."
        )

    def add(self, text: str) -> Plain:
        if not (found := _ADD.fullmatch(text)):
            raise Hint(
                'Write it as `add WHAT`, `add WHAT "Name"` or `add WHAT FIELD = VALUE, FIELD = VALUE`.'
            )
        parts = self._entry(found["what"]), found["name"] and f"name = {found['name']}", found["fields"]
        return f"create({', '.join(each for each in parts if each)})"

    def give(self, text: str) -> Plain:
        if not (found := _GIVE.fullmatch(text)):
            raise Hint('Write it as `give WHAT to THING`. A rating or a "Name" may follow WHAT.')
        what = self._entry(found["what"])
        if what in self.game.book.rules.kinds and not find_things(self.game, self.voice, what, exactly=True):
            what = f"create({what})"
        step: dict[str, Plain] = {"give": what, "to": self._name(found["whom"])}
        if found["rating"]:
            step["rating"] = found["rating"]
        return step | ({"with": {"name": found["name"]}} if found["name"] else {})

    def remove(self, text: str) -> Plain:
        what, separator, whom = text.rpartition(" from ")
        if not text:
            raise Hint("Write it as `remove THING` or `remove WHAT from THING`.")
        if not separator:
            return f"remove({self._name(text)})"
        holders = find_things(self.game, self.voice, whom, exactly=True)
        among = [each for holder in holders for each in held(self.game.world, holder)]
        if found := find_things(self.game, self.voice, what, exactly=True, among=among):
            return f"remove({self._spelt(found[0])})"
        raise Hint(f"`{whom}` holds no `{what}`." if holders else f"Nothing in play is called `{whom}`.")

    def step(self, text: str) -> Plain:
        """Steps with keys are typed as YAML, in braces."""
        if not text:
            raise Hint("Write a step of the rulebook's language after `do`, such as a call of a procedure.")
        if text[0] not in "{[":
            return with_copies(self.game, self.script, text)
        report = Report()
        node = parse_yaml("typed", text, report)
        if node is None or report.error_count:
            raise as_hint(report)
        return plain(node)

    def _entry(self, text: str) -> str:
        world = self.game.world
        found = find_things(self.game, self.voice, text, exactly=True)
        entries = {world[each].entry for each in found}
        if len(entries) != 1 or None in entries or (world[found[0]].id == text and world[found[0]].number):
            return text.strip()
        return self._spelt(entries.pop())

    def _name(self, text: str) -> str:
        """A thing may be typed as players read it. Anything else is an expression."""
        is_name = text[:1].isalpha() and text not in self.script.names
        found = find_things(self.game, self.voice, text, exactly=True) if is_name else []
        if len(found) > 1:
            raise Hint(
                f"`{text}` could mean " + ", ".join(f"`{self._spelt(each)}`" for each in found[:8]) + "."
            )
        return self._spelt(found[0]) if found else with_copies(self.game, self.script, text)

    def _spelt(self, thing: Thing) -> str:
        game, world = self.game, self.game.world
        if names_of(game, thing):
            return shortest_name(game, thing)
        holder, entry = world[thing + HOLDER], world[thing].entry
        if holder is None or entry is None:
            return game.id_of(thing)
        place = held(world, holder, entry).index(thing) + 1
        return f"held({self._spelt(holder)}, {self._spelt(entry)})[{place}]"


def needs_decision(game: Game) -> None:
    if isinstance(game.pending, Roll | Draw | Over):
        raise Hint("That must wait until someone has a decision to make. `undo` goes back to one.")


def correct(timeline: Timeline, step: Plain) -> None:
    """The step is checked as the save will spell it, so whatever works now replays later."""
    game, script, report = timeline.game, timeline.script.copy(), Report()
    needs_decision(game)
    document = parse_yaml("typed", yaml_text({"run": step}), report)
    written = document and document.get("run")
    if written is None or report.error_count:
        raise as_hint(report)
    steps = check_shape(written, "steps", report)
    snippet = None if report.error_count else script.steps(steps, report)
    if report.error_count:
        raise as_hint(report)
    act = Act("run", snippet, step)
    timeline.add_typed([Played(game, act, act.apply(game))], script)


def entry_changed(game: Game) -> str:
    """A warning if the last step changed an entry where its copy in play was more likely meant."""
    for event in game.events:
        if isinstance(event, Changed) and (made := copies(game, event.thing)):
            names = ", ".join(f"`{game.id_of(each)}`" for each in made[:8])
            return (
                f"`{game.id_of(event.thing)}` is a catalog entry. In play: {names}. `undo` takes this back."
            )
    return ""
