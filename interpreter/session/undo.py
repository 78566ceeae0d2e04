"""Taking back what people have answered: which acts go, and who must agree to that."""

from collections.abc import Callable
from itertools import dropwhile

from interpreter.game import Game
from interpreter.game.acts import Played
from interpreter.game.sealed_choices import yet_to_choose
from interpreter.narration.own_words import own
from interpreter.runtime.waits import Decision
from interpreter.session.hints import Hint
from interpreter.session.past_acts import has_disclosed, in_public_words
from interpreter.session.perspective import GameInPlay
from interpreter.session.sealed_round import SealedRound
from interpreter.session.stretches import half_made_action


class NeedsHost(Hint):
    """An undo would take back something that has been learnt."""


class Undo:
    """Shortens a session's timeline and drops its early choices. The session brings all else into step.

    Seats are given by id. `plays_itself` says of a position that it waits for no person.
    """

    def __init__(
        self, session: GameInPlay, sealed: SealedRound, plays_itself: Callable[[Game], bool]
    ) -> None:
        self._session, self._sealed, self._plays_itself = session, sealed, plays_itself
        self._timeline, self._early = session.timeline, session.early_choices

    def is_possible(self, seat: str | None) -> bool:
        is_early = seat is not None and self._sealed.has_early_answer(self._session.seats.things[seat])
        return is_early or self._last_answer(seat) is not None

    def take_back(self, seat: str | None, *, host_agrees: bool) -> str | None:
        """The work of `Session.undo`."""
        session, at = self._session, self._last_answer(seat)
        if seat is not None and self._sealed.withdraw(session.seats.things[seat], at):
            return own(session.voice, "a secret choice")
        if at is None:
            return None
        if at != self._last_answer(None) and not host_agrees:
            raise NeedsHost(f"Somebody else has answered since, so the host, {session.host}, must agree.")
        later = range(at, len(self._timeline))
        discloses = session.keeps_secrets and any(has_disclosed(session, each) for each in later)
        if discloses and not host_agrees:
            raise NeedsHost(f"Something hidden has been seen since, so the host, {session.host}, must agree.")
        words = in_public_words(session, at)
        self._timeline.undo(at)
        self._early.forget()
        if discloses:
            session.notices.append(
                lambda voice: own(voice, "The host took back play in which something hidden was seen.")
            )
        return words

    def _last_answer(self, seat: str | None) -> int | None:
        thing = None if seat is None else self._session.seats.things[seat]
        return self._timeline.last_answer(lambda game: not self._plays_itself(game), thing)

    def half_made(self, seat: str) -> list[Played]:
        """The work of `Session.half_made`."""
        asked, timeline = self._session.perspective(seat).asked_in, self._timeline
        if asked is None or not isinstance(asked.pending, Decision):
            return []
        if asked is not timeline.game:
            return list(self._early.given_by(yet_to_choose(asked)[0]))
        places = dropwhile(lambda at: not timeline.mark_of(at).typed, half_made_action(timeline))
        return [timeline.played(at) for at in places]

    def cancel(self, seat: str) -> None:
        """Takes back what `half_made` gives, for good. The sealed choices of others stay."""
        if not (begun := self.half_made(seat)):
            raise Hint("There is nothing to take back.")
        if self._session.asked_seat != seat:
            self._early.drop(yet_to_choose(begun[0].before)[0])
            return
        self._timeline.cut(len(self._timeline) - len(begun))
        if not yet_to_choose(self._timeline.game):
            self._early.forget()
