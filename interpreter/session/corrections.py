"""The game master's changes to the position. Each is a step of the language, which a save records."""

import re
from contextlib import suppress
from itertools import islice
from typing import Literal

from interpreter.checker.scripts import Script
from interpreter.game import Game
from interpreter.game.acts import is_certain
from interpreter.game.known_game import guesses
from interpreter.game.observation import Observation
from interpreter.rulebook.shapes import check_shape
from interpreter.runtime.trace import Changed, Given, Removed, Said
from interpreter.runtime.values import Thing
from interpreter.runtime.waits import Decision, Draw, Over, Roll
from interpreter.runtime.world import held
from interpreter.scenarios import Act, Played
from interpreter.scenarios.expectations import named_copies
from interpreter.scenarios.yaml_writer import yaml_text
from interpreter.session.hints import Hint, as_hint
from interpreter.session.typed_names import TypedNames
from interpreter.source import limits
from interpreter.source.diagnostics import Report, RulebrewError
from interpreter.source.reader import parse_yaml
from interpreter.source.trees import Plain, height, plain

_SET = re.compile(r"(?P<thing>.+?)[. ]\s*(?P<field>\w+)\s*(?P<sign>[-+*]?=)\s*(?P<value>.+)")
_SET_BARE = re.compile(r"(?P<field>\w+)\s*(?P<sign>[-+*]?=)\s*(?P<value>.+)")
_ADD = re.compile(r"""(?P<what>[^"=,]+?)(?:\s*(?P<name>".*?"))?(?:[\s,]+(?P<fields>\w+\s*=.+))?""")
_GIVE = re.compile(
    r"""(?P<what>[^"]+?)(?:\s+(?P<rating>-?[0-9]+))?(?:\s*(?P<name>".*"))?\s+to\s+(?P<whom>.+)"""
)


Verb = Literal["set", "add", "give", "remove", "do"]
# How deep a correction that interrupts a question stands in a save.
_DEPTH_IN_SAVE = 8
_GUESSES = 12


class _Speller:
    """Turns what follows each verb into a step."""

    def __init__(self, names: TypedNames) -> None:
        self.game, self.names = names.game, names

    def set(self, text: str) -> Plain:
        if found := _SET_BARE.fullmatch(text):
            of_table = found["field"] in self.game.world[self.game.book.rules.table].kind.fields
            return f"{'table.' * of_table}{found['field']} {found['sign']} {self.names.one(found['value'])}"
        if found := _SET.fullmatch(text):
            thing, value = self.names.one(found["thing"]), self.names.one(found["value"])
            return f"{thing}.{found['field']} {found['sign']} {value}"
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
        if what in self.game.book.rules.kinds and not self.names.find(what):
            what = f"create({what})"
        step: dict[str, Plain] = {"give": what, "to": self.names.one(found["whom"])}
        if found["rating"]:
            step["rating"] = found["rating"]
        return step | ({"with": {"name": found["name"]}} if found["name"] else {})

    def remove(self, text: str) -> Plain:
        what, separator, whom = text.rpartition(" from ")
        if not text:
            raise Hint("Write it as `remove THING` or `remove WHAT from THING`.")
        if not separator:
            return f"remove({self.names.one(text)})"
        holders = self.names.find(whom)
        among = [each for holder in holders for each in held(self.game.world, holder)]
        if found := self.names.find(what, among=among):
            return f"remove({self.names.spelt(found[0])})"
        raise Hint(f"`{whom}` holds no `{what}`." if holders else f"Nothing in play is called `{whom}`.")

    def do(self, text: str) -> Plain:
        """Steps with keys are typed as YAML, in braces."""
        if not text:
            raise Hint("Write a step of the rulebook's language after `do`, such as a call of a procedure.")
        if text[0] not in "{[":
            return text
        report = Report()
        node = parse_yaml("typed", text, report)
        if node is None or report.error_count:
            raise as_hint(report.errors)
        return plain(node)

    def _entry(self, text: str) -> str:
        world = self.game.world
        found = self.names.find(text)
        entries = {world[each].entry for each in found}
        if len(entries) != 1 or None in entries or (world[found[0]].id == text and world[found[0]].number):
            return text.strip()
        return self.names.spelt(entries.pop())


def needs_decision(game: Game) -> None:
    """Raises a `Hint` where a save would have no place for an interruption."""
    pending = game.pending
    passes_by_itself = isinstance(pending, Decision) and pending.is_turn and is_certain(game)
    if passes_by_itself or isinstance(pending, Roll | Draw | Over):
        raise Hint("That must wait until someone has a decision to make. `undo` goes back to one.")


def corrected(game: Game, names: TypedNames, verb: Verb, text: str) -> tuple[Played, Script]:
    """Plays a correction, and gives the names that are known after it."""
    return played_step(game, names.script, names.in_steps(getattr(_Speller(names), verb)(text)))


def played_step(game: Game, known: Script, step: Plain) -> tuple[Played, Script]:
    """The step is checked as the save will spell it, so whatever works now replays later."""
    script, report = known.copy(), Report()
    needs_decision(game)
    document = parse_yaml("typed", yaml_text({"run": step}), report)
    written = document and document.get("run")
    if written and height(written) + _DEPTH_IN_SAVE > limits.NESTING:
        raise Hint("These steps lie too deep in one another to be saved. Give them in several parts.")
    if written is None or report.error_count:
        raise as_hint(report.errors)
    steps = check_shape(written, "steps", report)
    snippet = None if report.error_count else script.steps(steps, report)
    if report.error_count:
        raise as_hint(report.errors)
    act = Act("run", snippet, step)
    return Played(game, act, act.apply(game)), script


def refuse_peeking(act: Act, seen: Observation) -> None:
    """Raises a `Hint` if what all would see of a correction depends on something that the host cannot see."""
    told = set()
    for guess in islice(guesses(seen), _GUESSES):
        with suppress(RulebrewError):
            after = act.apply(guess)
            events = Observation(guess, None).after(after).events
            told.add(tuple(each for each in events if isinstance(each, Said | Changed | Given | Removed)))
    if len(told) > 1:
        raise Hint("That would tell everyone something that is hidden. To reveal it, use `do {show: …}`.")


def names_a_secret(played: Played) -> bool:
    """Whether a correction's words name a field that has `seen_by`, or have a part for only some seats."""
    words = set(re.findall(r"\w+", str(played.act.written)))
    rules = played.after.book.rules
    kinds = (*rules.kinds.values(), played.after.world[rules.table].kind)
    secret = {field.name for kind in kinds for field in kind.fields.values() if field.seen_by}
    return bool(words & {*secret, "secretly", "seen_by"})


def entry_changed(game: Game) -> str:
    """A warning if the last step changed an entry where its copy in play was more likely meant."""
    for event in game.events:
        if (
            isinstance(event, Changed)
            and isinstance(event.thing, Thing)
            and (made := named_copies(game, event.thing))
        ):
            names = ", ".join(f"`{game.id_of(each)}`" for each in made[:8])
            return (
                f"`{game.id_of(event.thing)}` is a catalog entry. In play: {names}. `undo` takes this back."
            )
    return ""
