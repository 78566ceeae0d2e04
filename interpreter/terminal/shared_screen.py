"""Several people at one keyboard: whose eyes the screen is for, and how it passes from one to the next.

The screen is open to all, and shows what an onlooker sees, until a seat must be shown more. It is then handed
to that seat, and wiped before anyone else is asked. A person who plays alone always has it.
"""

from collections import defaultdict

from interpreter.narration.own_words import own
from interpreter.narration.records import Line
from interpreter.session import Perspective, Session
from interpreter.terminal.keyboard import Keyboard
from interpreter.terminal.screen import QUESTION, Screen

# After the screen is wiped, so many lines that all have seen are shown again.
RECALLED_LINES = 12


class Leave(Exception):
    """The person wants to stop."""


class SharedScreen:
    def __init__(self, session: Session, screen: Screen, keyboard: Keyboard) -> None:
        self.session, self.screen, self.keyboard = session, screen, keyboard
        self._holder: str | None = None
        # For each person and the onlooker, the latest lines, and all since its first unread secret.
        self._stories: dict[str | None, list[Line]] = defaultdict(list)
        self._with_unread: set[str | None] = set()
        self._with_past_secrets: set[str | None] = set()
        self._holder_is_reading = False

    @property
    def _is_shared(self) -> bool:
        return self.session.keeps_secrets and len(self.session.seats.people) > 1

    @property
    def viewer(self) -> Perspective:
        """The perspective from which the screen is filled."""
        people = self.session.seats.people if self.session.keeps_secrets else []
        if len(people) > 1:
            return self.session.perspective(self._holder if self._holder in people else None)
        return self.session.perspective(people[0] if people else None)

    def news(self) -> list[Line]:
        """The viewer's news. What the other people have to read is kept for them."""
        session, viewer = self.session, self.viewer
        if not session.keeps_secrets:
            return viewer.news()
        fresh = {seat: session.perspective(seat).news() for seat in (None, *session.seats.people)}
        for seat, lines in fresh.items():
            self._stories[seat] += lines
            if [each.text for each in lines] != [each.text for each in fresh[None]]:
                self._with_past_secrets.add(seat)
                if seat == viewer.seat:
                    self._holder_is_reading = True
                else:
                    self._with_unread.add(seat)
            if seat not in self._with_unread:
                del self._stories[seat][:-RECALLED_LINES]
        return fresh[viewer.seat]

    def answered(self) -> None:
        """Whoever has the screen has typed a line, and so has read all before it."""
        self._holder_is_reading = False

    def take_back(self) -> None:
        """After an undo, the kept lines may tell of what never happened."""
        self._stories.clear()
        self._with_unread.clear()

    def pass_to_asked(self) -> bool:
        """Makes the screen fit for the seat that is asked. True if it was wiped."""
        seat = self.session.asked_seat
        if not self._is_shared or seat is None or seat == self._holder:
            return False
        wiped = self._open()
        asked, onlooker = self.session.perspective(seat), self.session.perspective()
        if seat in self._with_unread or asked.has_private_question or asked.position() != onlooker.position():
            self._hand_to(seat)
            return True
        return wiped

    def private(self) -> Perspective:
        """The perspective of whoever is asked, once the screen is safe for all that they know."""
        seat = self.session.asked_seat
        if not self._is_shared or seat not in self.session.seats.people:
            return self.viewer
        asked = self.session.perspective(seat)
        knows_more = seat in self._with_past_secrets or asked.game.world != self.viewer.game.world
        if seat != self._holder and knows_more:
            self._open()
            self._hand_to(seat)
        return asked

    def _open(self) -> bool:
        if self._holder is None:
            return False
        if self._holder_is_reading:
            self._wait(own(self.session.voice, "Enter hides the screen."))
        self._holder, self._holder_is_reading = None, False
        self._wipe()
        return True

    def _hand_to(self, seat: str) -> None:
        voice = self.session.voice
        name = self.viewer.label(self.session.seats.things[seat])
        self._wait(own(voice, "{seat}, press Enter when nobody else is looking.", seat=name))
        self._holder = seat
        self._wipe()
        self._with_unread.discard(seat)
        self.screen.say(own(voice, "For {seat} alone:", seat=name), QUESTION)

    def _wipe(self) -> None:
        """A pipe's output is one record for one reader, so it is told only what it has missed."""
        self.keyboard.wipe_screen()
        if self.keyboard.interactive or self._holder in self._with_unread:
            self.screen.tell(self._stories[self._holder])

    def _wait(self, prompt: str) -> None:
        if self.keyboard.interactive and self.keyboard.read(prompt) in (None, "quit"):
            raise Leave
