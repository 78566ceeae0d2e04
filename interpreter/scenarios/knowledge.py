"""What a seat has seen of a scenario, for `knows` and `does_not_know`."""

from collections.abc import Iterable

from interpreter.game import Game
from interpreter.game.acts import Played
from interpreter.game.known_game import KnownGame, Unseen, holds_hidden
from interpreter.game.observation import Observation
from interpreter.ir.rules import Snippet
from interpreter.runtime.trace import Changed, Event, Shown
from interpreter.runtime.values import Thing, Value


class Witness:
    """Follows a scenario's acts for one seat."""

    def __init__(self, first: Game, seat: Thing | None) -> None:
        self.seen, self.acts = Observation(first, seat, keeps_text=False), 0
        # The fields that have been shown to the seat, and have not changed since.
        self._shown: dict[tuple[Thing, str], Value] = {}

    def follow(self, history: Iterable[Played]) -> None:
        for played in history:
            self.seen, self.acts = self.seen.after(played.after), self.acts + 1
            shown = self.seen.shown
            for event in played.after.events:
                self._note(event, shown)

    def _note(self, event: Event, shown: list[Shown]) -> None:
        if isinstance(event, Changed):
            self._shown.pop((event.thing, event.field), None)
        elif isinstance(event, Shown) and event.owner is not None and event in shown:
            self._shown[event.owner, event.field] = event.value

    def knows(self, expression: Snippet) -> bool:
        """Whether the whole value follows from what the seat sees, or was shown. Deductions do not count."""
        world = list(self.seen.world)
        for (owner, name), value in self._shown.items():
            world[owner + world[owner].kind.fields[name].offset] = value
        try:
            value = KnownGame(self.seen, world).evaluate(expression)
        except Unseen:
            return False
        things = [each for each in (value if type(value) is tuple else (value,)) if isinstance(each, Thing)]
        return not holds_hidden(value) and all(map(self.seen.sees_thing, things))
