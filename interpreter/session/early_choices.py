"""Sealed choices that people make before the game asks for them."""

from collections.abc import Sequence

from interpreter.game import Game
from interpreter.game.acts import Act, is_certain
from interpreter.game.sealed_choices import asked_early, is_sealing, yet_to_choose
from interpreter.runtime.values import Thing
from interpreter.runtime.waits import Decision
from interpreter.session.hints import Hint


class EarlyChoices:
    """Keeps each actor's answers until its turn to seal comes. They are in no save until then."""

    def __init__(self) -> None:
        self._answers: dict[Thing, list[Act]] = {}

    def side_game(self, game: Game, seat: Thing) -> Game | None:
        """A game that asks the seat now for a choice that it has yet to seal, if there is one."""
        for actor in yet_to_choose(game)[1:]:
            if game.seat(actor) == seat:
                side = asked_early(game, actor)
                for act in self._answers.get(actor, ()):
                    side = act.apply(side)
                if is_sealing(side, actor):
                    return side
        return None

    def add(self, side: Game, acts: Sequence[Act]) -> None:
        """Keeps answers to the side game's questions, and any that then go without saying."""
        actor, given = yet_to_choose(side)[0], list(acts)
        for act in acts:
            if act.sort not in ("answer", "take") or not is_sealing(side, actor):
                raise Hint("The game is not waiting for that.")
            side = act.apply(side)
        while is_sealing(side, actor) and is_certain(side) and isinstance(side.pending, Decision):
            given.append(Act("answer", side.pending.default))
            side = given[-1].apply(side)
        self._answers.setdefault(actor, []).extend(given)

    def has_answer(self, game: Game) -> bool:
        return bool(self._answers) and any(each in self._answers for each in yet_to_choose(game)[:1])

    def take(self, game: Game) -> Act:
        """The next answer of the actor whom the game asks."""
        actor = yet_to_choose(game)[0]
        act = self._answers[actor].pop(0)
        if not self._answers[actor]:
            del self._answers[actor]
        return act

    def forget(self) -> None:
        self._answers.clear()
