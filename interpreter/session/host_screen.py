"""Which seat the host's screen shows, when several people may share it."""

from collections.abc import Callable, Collection, Hashable

from interpreter.session.inspection import own_view
from interpreter.session.participant import Participant
from interpreter.session.perspective import Perspective
from interpreter.session.session import Session
from interpreter.session.story_log import RECALLED_LINES, StoryLog


class HostScreen:
    """Shows `seat`. With `hand_to` it shows what an onlooker sees, until that seat has taken it by `sit`.

    A seat that knows no more than an onlooker is shown at once, as in a game whose only secret is a deck.
    """

    def __init__(self, session: Session, story_of: Callable[[Perspective], StoryLog]) -> None:
        self._session, self._story_of = session, story_of
        self.seat: str | None = None
        self.hand_to: str | None = None
        self._question: Hashable = None
        # Whether a person has sat down at the seat, and whether no new question has come since.
        self._is_taken = self._is_picked = False

    def sit(self, seat: str | None) -> None:
        self.seat, self._is_taken, self._is_picked = seat, True, True
        if seat is not None:
            self.hand_to = None

    def follow(self, away: Collection[str], face_up: bool) -> None:
        """Turns to whoever is asked among the people here. Those `away` have screens of their own."""
        session = self._session
        here = [each for each in session.seats.people if each not in away]
        is_guarded = session.keeps_secrets and not face_up and not session.is_over and len(here) > 1
        waiting = (each for each in session.waiting_for if each in here)
        people = (Participant(session, session.perspective(each), is_host=False) for each in waiting)
        moments = {each.seat: each.moment for each in people if each.asked_in}
        asked = self.seat if self.seat in moments else next(iter(moments), None)
        question = asked and (asked, moments[asked])
        if self.seat in away or question not in (None, self._question):
            self._is_picked = False
        self._question = question
        if self._is_picked:
            self.hand_to = self.hand_to if is_guarded and self.hand_to in moments else None
            return
        wanted = asked or (self.seat if self.seat in here else None if is_guarded else next(iter(here), None))
        self._is_taken &= wanted == self.seat
        if is_guarded and wanted and not self._is_taken and self._knows_more(wanted, asked is not None):
            self.seat, self.hand_to = None, asked
        else:
            self.seat, self.hand_to = wanted, None

    def _knows_more(self, seat: str, is_asked: bool) -> bool:
        viewer, onlooker = self._session.perspective(seat), self._session.perspective()
        if is_asked and (viewer.asked_in is not self._session.game or viewer.has_private_question):
            return True
        return viewer.in_sight != onlooker.in_sight or self._shown(viewer) != self._shown(onlooker)

    def _shown(self, viewer: Perspective) -> tuple[object, ...]:
        story = [each.line.text for each in self._story_of(viewer).entries[-RECALLED_LINES:]]
        return story, own_view(viewer.game, viewer.voice)
