"""The round of sealed choices that is under way: whom it waits for, and how a choice is withdrawn."""

from interpreter.game.acts import Played
from interpreter.game.observation.events import is_asked
from interpreter.game.sealed_choices import yet_to_choose
from interpreter.runtime.values import Thing
from interpreter.session.early_choices import EarlyChoices
from interpreter.session.stretches import sealing_round
from interpreter.session.timeline import Timeline


class SealedRound:
    """A choice that was made in turn is on the timeline, and one made out of turn is in `early`."""

    def __init__(self, timeline: Timeline, early: EarlyChoices) -> None:
        self._timeline, self._early = timeline, early

    @property
    def waiting_seats(self) -> list[str]:
        """The ids of the seats that can go on with a choice that is not sealed. Empty outside a round."""
        game = self._timeline.game
        seats = (self._early.awaited_for(game, each) for each in yet_to_choose(game))
        return [game.id_of(each) for each in seats if each is not None]

    def has_early_answer(self, seat: Thing) -> bool:
        return self._early.last_of(self._timeline.game, seat) is not None

    def answers_of(self, seat: Thing) -> list[Played]:
        """What the seat has answered for its own actors in this round, in turn or out of it."""
        timeline = self._timeline
        in_turn = map(timeline.played, sealing_round(timeline))
        early = (each for actor in yet_to_choose(timeline.game) for each in self._early.given_by(actor))
        own = (each for each in (*in_turn, *early) if timeline.game.seat(_chooser(each)) == seat)
        return [each for each in own if is_asked(each.before, seat)]

    def withdraw(self, seat: Thing, at: int | None) -> bool:
        """Takes back the seat's choice if that is still sealed, and leaves those of the others.

        `at` is the place of the seat's last answer on the timeline, if it has one.
        """
        timeline = self._timeline
        if (actor := self._early.last_of(timeline.game, seat)) is not None:
            self._early.drop(actor)
            return True
        if at is None or at not in sealing_round(timeline):
            return False
        later = [timeline.played(each) for each in range(at, len(timeline))]
        self._early.put_back([each for each in later if _chooser(each) != _chooser(later[0])])
        timeline.cut(at)
        return True


def _chooser(played: Played) -> Thing:
    return yet_to_choose(played.before)[0]
