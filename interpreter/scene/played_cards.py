"""Who played each card that lies in the middle, and what lay there last. A position alone does not tell."""

from typing import NamedTuple

from interpreter.game import Game
from interpreter.runtime.trace import Changed, Entered, Left
from interpreter.runtime.values import Thing, Value
from interpreter.scene.plans import plan_of


class PlayedRow(NamedTuple):
    """A list of the table that is shown as a `row`. Each card has the actor who played it, or None."""

    field: str
    cards: tuple[tuple[Value, Thing | None], ...] = ()
    is_cleared: bool = False

    def changed_to(self, cards: tuple[Value, ...], actor: Thing | None) -> "PlayedRow":
        if not cards:
            return self._replace(is_cleared=True)
        earlier = [] if self.is_cleared else list(self.cards)
        now = []
        for card in cards:
            known = next((each for each in earlier if each[0] == card), None)
            if known:
                earlier.remove(known)
            now.append(known or (card, actor))
        return PlayedRow(self.field, tuple(now))


class PlayedCards(NamedTuple):
    """`actor` is whoever's action is under way."""

    rows: tuple[PlayedRow, ...] = ()
    actor: Thing | None = None

    def after(self, game: Game) -> "PlayedCards":
        """Follows the act that led to this game, which must be as the seat saw it."""
        table = game.book.rules.table
        shown = plan_of(game.book)[game.world[table].kind].shown
        names = [each.field.name for each in shown if each.style == "row"]
        rows, actor = {each.field: each for each in self.rows}, self.actor
        for event in game.events if names else ():
            if isinstance(event, Entered | Left) and event.rule.sort == "action":
                actor = dict(event.values).get("actor") if isinstance(event, Entered) else None
            elif isinstance(event, Changed) and event.thing == table and event.field in names:
                if type(event.before) is not tuple or type(event.after) is not tuple:
                    continue
                row = rows.get(event.field) or PlayedRow(event.field).changed_to(event.before, None)
                rows[event.field] = row.changed_to(event.after, actor)
        return PlayedCards(tuple(rows.values()), actor)
