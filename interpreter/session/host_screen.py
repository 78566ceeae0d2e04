"""Which seat the host's screen shows, when several people may share it."""

from collections.abc import Collection, Hashable

from interpreter.session.participant import Participant
from interpreter.session.session import Session


class HostScreen:
    """Shows `seat`. With `hand_to` it shows what an onlooker sees, until that seat has taken it by `sit`."""

    def __init__(self) -> None:
        self.seat: str | None = None
        self.hand_to: str | None = None
        self._question: Hashable = None
        # Whether a person picked the seat, and no new question has come since.
        self._is_picked = False

    def sit(self, seat: str | None) -> None:
        self.seat, self._is_picked = seat, True
        if seat is not None:
            self.hand_to = None

    def follow(self, session: Session, away: Collection[str], face_up: bool) -> None:
        """Turns to whoever is asked among the people here. Those `away` have screens of their own."""
        here = [each for each in session.seats.people if each not in away]
        is_guarded = session.keeps_secrets and not face_up and not session.is_over and len(here) > 1
        if self.seat in away:
            self.seat, self._is_picked = None, False
        waiting = [each for each in session.waiting_for if each in here]
        people = (Participant(session, session.perspective(each), is_host=False) for each in waiting)
        moments = {each.seat: each.moment for each in people if each.asked_in}
        asked = self.seat if self.seat in moments else next(iter(moments), None)
        if (question := asked and (asked, moments[asked])) and question != self._question:
            self._is_picked = False
        self._question = question
        if self._is_picked:
            self.hand_to = self.hand_to if is_guarded and self.hand_to in moments else None
        elif is_guarded:
            self.hand_to = None if asked == self.seat else asked
            self.seat = self.seat if self.seat in here and not self.hand_to else None
        else:
            self.hand_to = None
            self.seat = asked or (self.seat if self.seat in here else next(iter(here), None))
