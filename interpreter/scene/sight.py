"""Reads the game that a seat is shown, in which `HIDDEN` stands for what it cannot see."""

from functools import cached_property

from interpreter.game import Game
from interpreter.game.known_game import KnownGame
from interpreter.ir.layout import EntryLayout
from interpreter.ir.rules import Snippet
from interpreter.narration.game_access import field_of, held_by, holder_of, origin_of, unused_entries
from interpreter.runtime.audiences import HIDDEN
from interpreter.runtime.types import THING, Field, Kind
from interpreter.runtime.values import Thing, Value
from interpreter.runtime.waits import Move
from interpreter.runtime.world import PHASES, RUN, Unset
from interpreter.scene.plans import plan_of
from interpreter.source.diagnostics import RulebrewError


def piece_id(game: Game, value: Value) -> str:
    """What a scene calls a thing, a cell or a plain card, such as an option's value.

    That is its id in a scenario. Held copies of an entry share one, so there the holder's id goes first.
    """
    if not isinstance(value, Thing):
        return piece_id(game, value.source or value.actor) if isinstance(value, Move) else game.id_of(value)
    world = game.world
    origin, holder = origin_of(world, value), holder_of(world, value)
    if holder is None or origin.number or origin.entry is None:
        return origin.id
    alike = [each for each in held_by(world, holder) if origin_of(world, each).id == origin.id]
    return f"{piece_id(game, holder)}/{origin.id}" + (f"/{at + 1}" if (at := alike.index(value)) else "")


class SeenGame:
    def __init__(self, game: Game) -> None:
        self.game, self.world, self.plan = game, game.world, plan_of(game.book)
        self.players, self.things = game.players, game.things
        self._observation = game.seen if isinstance(game, KnownGame) else None

    def kind_of(self, thing: Thing) -> Kind:
        return origin_of(self.world, thing).kind

    def entry_layout(self, thing: Thing) -> EntryLayout:
        entry = origin_of(self.world, thing).entry
        name = "" if entry is None else origin_of(self.world, entry).id
        return self.plan.layout.entries.get(name, EntryLayout())

    def sees(self, value: Value) -> bool:
        if not isinstance(value, Thing):
            return value is not HIDDEN
        return self._observation is None or self._observation.sees_thing(value)

    def value(self, thing: Thing, field: Field) -> Value:
        """`HIDDEN` also for a derived field that reads a secret or fails."""
        if not field.derived:
            value = field_of(self.world, thing, field)
            return None if value is Unset else value
        if self._observation and not self._observation.sees(thing, field):
            return HIDDEN
        return self._worked_out(Snippet(field.derived, field.type), thing)

    def named_value(self, thing: Thing, name: str) -> Value:
        field = self.kind_of(thing).fields.get(name)
        return field and self.value(thing, field)

    def _worked_out(self, rule: Snippet, thing: Thing) -> Value:
        try:
            return self.game.evaluate(rule, thing)
        except RulebrewError:
            return HIDDEN

    def is_in_phase(self, thing: Thing, phase: str) -> bool:
        """Whether the phase runs with this thing as its actor. For the table, any actor will do."""
        run = self.world[RUN]
        for name in reversed(self.world[PHASES]):
            actor, _, _, run = run
            if name == phase and thing in (actor, self.plan.rules.table):
                return True
        return False

    def seat_of(self, thing: Thing) -> int | None:
        """The number of the player whose it is, as far as can be seen."""
        passed = []
        while (
            isinstance(thing, Thing)
            and thing not in self.players
            and thing not in passed
            and self.sees(thing)
        ):
            passed.append(thing)
            kind = self.kind_of(thing)
            if kind.seat_rule:
                thing = self._worked_out(Snippet(kind.seat_rule, THING), thing)
            else:
                owner = self.plan[kind].owner
                thing = (owner and self.value(thing, owner)) or holder_of(self.world, thing) or Thing(0)
                if not thing:
                    return None
        return self.players.index(thing) if thing in self.players else None

    @cached_property
    def unused_entries(self) -> list[Thing]:
        return unused_entries(self.game)

    def members(self, kind: Kind) -> list[Thing]:
        """The places or squares of a board."""
        return [each for each in (*self.unused_entries, *self.things) if kind in self.kind_of(each).lineage]

    @cached_property
    def standing(self) -> dict[tuple[Field | None, Value], list[Thing]]:
        """What stands at each place or cell. The key has the field too where the place is a number."""
        found: dict[tuple[Field | None, Value], list[Thing]] = {}
        for thing in (*self.things, *self.unused_entries):
            kind = self.kind_of(thing)
            plan = self.plan[kind]
            if plan.at is None or plan.form == "hidden" or holder_of(self.world, thing) is not None:
                continue
            place = self.value(thing, plan.at)
            if place is None or not self.sees(place):
                continue
            is_number = not isinstance(place, Thing | str)
            if thing in self.plan.entries and (is_number or not self._is_on_board(thing, plan.at, place)):
                continue
            found.setdefault((plan.at if is_number else None, place), []).append(thing)
        return found

    def _is_on_board(self, entry: Thing, at: Field, place: Value) -> bool:
        """Most entries that name a place only say where their copies will appear."""
        kind, start = self.kind_of(entry), self.game.book.starting_world(len(self.players))
        if not at.derived and place is not field_of(start, entry, at):
            return True
        has_copies = any(self.kind_of(each).lineage[-2] is kind.lineage[-2] for each in self.things)
        return self.plan.is_figure(kind) and not has_copies and not self.plan.is_dealt(kind)
