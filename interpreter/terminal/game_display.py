"""A session at the terminal: shows what it plays by itself, its sheets and its troubles."""

from rich.text import Text

from interpreter.game import Refusal
from interpreter.narration.own_words import own
from interpreter.render.lines import ROLE_STYLES
from interpreter.render.terminal import errors
from interpreter.runtime.waits import IDLE
from interpreter.session import Session
from interpreter.session.inspection import Sheet
from interpreter.session.option_matching import Words
from interpreter.session.options import Offer
from interpreter.source.diagnostics import RulebrewError
from interpreter.source.plain_text import one_line
from interpreter.terminal.keyboard import Keyboard
from interpreter.terminal.prompts import Asker
from interpreter.terminal.screen import NOTE, TROUBLE, Screen
from interpreter.terminal.shared_screen import SharedScreen


class GameDisplay:
    def __init__(self, session: Session, screen: Screen, keyboard: Keyboard) -> None:
        self.session, self.screen, self.keyboard = session, screen, keyboard
        self.shared = SharedScreen(session, screen, keyboard)
        self.asker = Asker(self.shared)
        # A smaller menu that the last line opened, and the choices that were typed with it.
        self.narrowed: Offer | None = None
        self.later: Words = ()
        self._save_trouble = ""

    @property
    def offer(self) -> Offer:
        return self.menu or self.session.offer

    @property
    def menu(self) -> Offer | None:
        """None where it is all that the session offers.

        With no phase nobody is asked, so the screen is not handed over. The menu then lists what the viewer
        sees, and a person may still type an action that only they know of.
        """
        session, viewer = self.session, self.shared.viewer
        if self.narrowed or session.game.pending is not IDLE or viewer.sees_all:
            return self.narrowed
        whole, people = session.offer, [session.perspective(each) for each in session.seats.people]
        seen = whole.only(viewer.sees)
        private = (
            each
            for each in whole.legal
            if not (each.inside or viewer.sees(each.value)) and any(one.sees(each.value) for one in people)
        )
        return Offer(seen.shown, (*seen.legal, *private), seen.others)

    def widen(self) -> None:
        """Goes back to the whole menu."""
        self.narrowed, self.later = None, ()

    def play_on(self) -> None:
        """Plays until a person is needed, and tells what has happened before each bot thinks."""
        session = self.session
        while session.goes_on:
            if session.bot_is_asked:
                self.tell()
            session.step()
        self.tell()
        if session.fault:
            self.complain(session.fault)

    def tell(self) -> None:
        self._tell_save_trouble()
        lines = self.shared.news()
        # The ending comes last, so that a long view does not push it off the screen.
        ending = [lines.pop()] if lines and lines[-1].sort == "ending" else []
        self.screen.tell(lines)
        if ending:
            self.asker.show_position(if_news=True)
            self.screen.tell(ending)
            if self.session.keeps_secrets:
                seed = self.shared.viewer.seed
                note = own(self.session.voice, "`look` and `log` now show all. Seed {seed}.", seed=seed)
                self.screen.say(note, NOTE)

    def show_sheet(self, sheet: Sheet) -> None:
        lines = [Text.assemble((sheet.name, ROLE_STYLES["name"]), (f"  {', '.join(sheet.facts)}", NOTE))]
        lines += [Text(f"  {sheet.text}")] * bool(sheet.text)
        cells = [Text.assemble((f"{name} ", NOTE), value) for name, value in sheet.fields]
        narrow = self.screen.width // 2 - 4
        lines += self.screen.columns([each for each in cells if each.cell_len <= narrow])
        lines += (Text.assemble("  ", each) for each in cells if each.cell_len > narrow)
        lines += [Text.assemble("  ", ("holds ", NOTE), ", ".join(sheet.holds))] * bool(sheet.holds)
        self.screen.show(lines)

    def complain(self, error: RulebrewError) -> None:
        if isinstance(error, Refusal):
            self.screen.show([Text(self.shared.viewer.refusal(error).text, TROUBLE)])
        else:
            self.screen.complain(error)

    def keep(self) -> None:
        """Saves whatever the session has put off saving."""
        self.session.autosave.keep()
        self._tell_save_trouble()

    def _tell_save_trouble(self) -> None:
        """A failed save is told once, though it is tried again after each answer."""
        trouble = str(self.session.autosave.trouble or "")
        if trouble and trouble != self._save_trouble:
            message = one_line(f"{trouble} The game goes on; `save FILE` saves it elsewhere.")
            errors().print(message, style=TROUBLE)
        self._save_trouble = trouble
