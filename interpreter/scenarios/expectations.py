"""Turns what a step changed into conditions for its `expect`."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from interpreter.checker.scripts import Script
from interpreter.game import Game
from interpreter.ir.rules import Snippet
from interpreter.runtime.trace import Changed, Event, Given, Removed
from interpreter.runtime.types import NUMBER, TRUTH
from interpreter.runtime.values import Deck, Tally, Thing, Value, is_text
from interpreter.runtime.world import Unset, held, in_play
from interpreter.source.diagnostics import InputError, Report
from interpreter.source.nodes import Node, Scalar, loose_scalar
from interpreter.syntax import tree
from interpreter.syntax.parser import parse

MOST_CONDITIONS = 12
LONGEST_LIST = 8
# The events from which conditions are made.
OBSERVED = (Changed, Given, Removed)


class _Claim(NamedTuple):
    """That `subject` holds or, with a `number`, equals it. One check of a subject serves for all numbers."""

    subject: str
    number: int | None = None

    def __str__(self) -> str:
        return self.subject if self.number is None else f"{self.subject} == {self.number}"


class Observer:
    """Every condition is tried before it is given out, so none names a thing that a script cannot name."""

    def __init__(self) -> None:
        self._script: Script | None = None
        self._checked: dict[str, Snippet | None] = {}

    def conditions(self, events: Iterable[Event], game: Game, script: Script) -> list[str]:
        """`game` is the position after the events, and `script` has the names known there."""
        if self._script is None or self._script.names != script.names:
            self._script, self._checked = script.copy(), {}
        found: dict[str, None] = {}
        for spellings in _claims(events, game):
            if len(found) == MOST_CONDITIONS:
                break
            if claim := next((each for each in spellings if self._holds(each, game)), None):
                found[str(claim)] = None
        return list(found)

    def restated(self, condition: Node, game: Game, script: Script) -> str | None:
        """A condition that fails, written so that it expects what is so. None if there is no one way."""
        part = parse(condition, Report()) if isinstance(condition, Scalar) else None
        if not isinstance(condition, Scalar) or part is None:
            return None
        self._script, self._checked, text = script.copy(), {}, " ".join(condition.text.split())
        if isinstance(part, tree.Binary):
            sides = script.sides(condition, Report()) if part.operator in ("==", "is") else []
            is_subject = sides and not re.fullmatch(r"[-0-9. ]+", sides[0][0])
            claims = _equal(game, sides[0][0], game.evaluate(sides[0][1])) if is_subject else []
        else:
            claims = [_Claim(text.removeprefix("not ") if text.startswith("not ") else f"not {text}")]
        return next((str(each) for each in claims if self._holds(each, game)), None)

    def _holds(self, claim: _Claim, game: Game) -> bool:
        assert self._script
        text, number = claim
        if text not in self._checked:
            report = Report()
            snippet = self._script.expression(
                loose_scalar(text, "expect"), report, TRUTH if number is None else NUMBER
            )
            self._checked[text] = None if report.diagnostics else snippet
        condition = self._checked[text]
        try:
            return condition is not None and game.evaluate(condition) == (True if number is None else number)
        except InputError:
            return False


def _claims(events: Iterable[Event], game: Game) -> Iterator[list[_Claim]]:
    """For each change, the ways in which it might be written."""
    world = game.world
    earlier: dict[tuple[Value, str], Value] = {}
    holdings: dict[tuple[Thing, Thing], None] = {}
    for event in events:
        if isinstance(event, Changed):
            earlier.setdefault((event.thing, event.field), event.before)
        elif isinstance(event, Given | Removed) and event.holder and (entry := world[event.thing].entry):
            holdings[event.holder, entry] = None
    for (thing, name), before in earlier.items():
        if not isinstance(thing, Thing):
            if (now := game.book.rules.cell_value(world, thing, name)) != before:
                yield _equal(game, f"{thing}.{name}", now)
            continue
        field = world[thing].kind.fields.get(name)
        if field and before is not Unset and (now := world[thing + field.offset]) != before:
            yield [each for owner in names_of(game, thing) for each in _equal(game, f"{owner}.{name}", now)]
    for holder, entry in holdings:
        number = len(held(world, holder, entry))
        form = {0: "not has({}, {})", 1: "has({}, {})"}.get(number, f"count(held({{}}, {{}})) == {number}")
        yield [
            _Claim(form.format(owner, what))
            for owner in names_of(game, holder)
            for what in names_of(game, entry)
        ]


def _equal(game: Game, place: str, value: Value) -> list[_Claim]:
    if isinstance(value, bool):
        return [_Claim(place if value else f"not {place}")]
    if value is None:
        return [_Claim(f"{place} is nothing")]
    if isinstance(value, Thing):
        return [_Claim(f"{place} == {name}") for name in names_of(game, value)]
    if type(value) is tuple:
        whole = [_Claim(f"{place} == {game.id_of(value)}")] if 0 < len(value) <= LONGEST_LIST else []
        return [*whole, _Claim(f"count({place})", len(value))]
    if type(value) is int and abs(value) < 10**18:
        return [_Claim(place, value)]
    return (
        []
        if isinstance(value, Deck | Tally) or is_text(value)
        else [_Claim(f"{place} == {game.id_of(value)}")]
    )


def names_of(game: Game, thing: Thing) -> list[str]:
    """What a script may call the thing, the shortest first. A nameless copy has only its entry's name."""
    origin, rules = game.world[thing], game.book.rules
    if origin.entry == thing:
        return [origin.id, *(f"{each.catalog}.{each.id}" for each in rules.entries if each.thing == thing)]
    nameless = origin.entry is not None and game.world[origin.entry].id == origin.id
    present = in_play(game.world, thing) or thing in (rules.table, rules.game_master)
    return [origin.id] if present and not nameless else []


def named_copies(game: Game, entry: Thing) -> list[Thing]:
    """The copies of an entry that are in play under a name of their own."""
    return [each for each in game.things if game.world[each].entry == entry and names_of(game, each)]


def shortest_name(game: Game, thing: Thing) -> str:
    """An entry whose name something else shares is written with its catalog."""
    names, report = names_of(game, thing), Report()
    if len(names) > 1:
        game.book.script().expression(loose_scalar(names[0], "name"), report)
    return names[-1] if report.error_count else names[0]
