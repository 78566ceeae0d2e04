"""A game at the terminal: what plays by itself, what is told, and when it is saved."""

from contextlib import suppress
from time import monotonic

from rich.text import Text

from interpreter.game import Game, Refusal
from interpreter.game.acts import is_certain
from interpreter.narration.transcript import Transcript
from interpreter.narration.voice import Voice
from interpreter.render.lines import line_as_text
from interpreter.render.terminal import errors
from interpreter.runtime.trace import Entered
from interpreter.runtime.waits import Decision, Draw, Over, Roll
from interpreter.scenarios import Act, Played, answers_itself
from interpreter.session.autosave import Saver
from interpreter.session.option_matching import Words
from interpreter.session.options import Offer, offer_of
from interpreter.session.seats import Seats
from interpreter.session.start import Opened, by_chance
from interpreter.source.atomic_writes import NotWritten
from interpreter.source.diagnostics import RulebrewError
from interpreter.source.plain_text import one_line
from interpreter.terminal.keyboard import Keyboard
from interpreter.terminal.prompts import Asker
from interpreter.terminal.screen import TROUBLE, Screen
from interpreter.terminal.story import told

MOST_UNATTENDED_ACTS = 20_000
# Bots answer faster than a disk writes, and their answers follow from the seed.
SECONDS_BETWEEN_SAVES = 0.5


class Endless(RulebrewError):
    def __init__(self) -> None:
        super().__init__(
            f"The game goes on and on: {MOST_UNATTENDED_ACTS:,} answers and rolls have come from no person. "
            "Check that it has an ending that bots can reach."
        )


class Table:
    def __init__(
        self, opened: Opened, voice: Voice, screen: Screen, keyboard: Keyboard, explain: bool
    ) -> None:
        self.opened, self.timeline, self.sitting = opened, opened.timeline, opened.sitting
        self.voice, self.screen, self.keyboard, self.explain = voice, screen, keyboard, explain
        self.seats = Seats(self.game, self.sitting.bots)
        self.saver, self.asker = Saver(opened), Asker(voice, screen)
        self.transcript = Transcript(voice, explain)
        # A smaller menu that the last line opened, and the choices that were typed with it.
        self.narrowed: tuple[Offer, Words] | None = None
        # Why the game cannot go on by itself.
        self.fault: RulebrewError | None = None
        self.told = 0
        self._saved_at, self._save_trouble = 0.0, ""

    @property
    def game(self) -> Game:
        return self.timeline.game

    @property
    def offer(self) -> Offer:
        return self.narrowed[0] if self.narrowed else offer_of(self.game, self.voice)

    def plays_itself(self, game: Game) -> bool:
        pending = game.pending
        if isinstance(pending, Roll | Draw):
            return not self.sitting.ask_dice or (isinstance(pending, Draw) and pending.forced)
        return isinstance(pending, Decision) and (answers_itself(pending) or self.seats.is_for_bot(game))

    def play_on(self) -> None:
        """Plays until a person is needed. A rule that fails leaves the game just before it."""
        self._saved_at, acts = 0.0, 0
        while self.plays_itself(self.game) and not self.fault:
            try:
                if (acts := acts + 1) > MOST_UNATTENDED_ACTS:
                    raise Endless
                act = self._next_act()
                self.timeline.add(Played(self.game, act, act.apply(self.game)))
            except RulebrewError as error:
                self.fault = error
                self.tell()
                self.screen.show(map(line_as_text, self.transcript.flush()))
                self.complain(error)
        self.keep()
        self.tell()
        self.screen.show(map(line_as_text, self.transcript.flush()))

    def _next_act(self) -> Act:
        pending = self.game.pending
        if not isinstance(pending, Decision):
            return by_chance(self.timeline)
        if answers_itself(pending):
            return Act("answer", pending.default)
        if monotonic() - self._saved_at > SECONDS_BETWEEN_SAVES:
            self.keep()
        self.tell()
        return Act("answer", self.seats.answer(self.game, self.timeline.whims()))

    def settle(self) -> None:
        """Gives the answers that are certain, since a replay does not stop before them."""
        with suppress(RulebrewError):
            for _ in range(MOST_UNATTENDED_ACTS):
                if self.fault or not is_certain(self.game):
                    return
                act = self._next_act()
                self.timeline.add(Played(self.game, act, act.apply(self.game)))

    def tell(self) -> None:
        fresh, self.told = self.timeline.moments[self.told :], len(self.timeline.moments)
        events = (event for each in fresh for event in each.played.after.events)
        self.asker.new_phase |= any(
            isinstance(each, Entered) and each.rule.sort == "phase" for each in events
        )
        lines = told(fresh, self.transcript)
        # The ending comes last, so that a long view does not push it off the screen.
        ending = [lines.pop()] if lines and isinstance(self.game.pending, Over) else []
        self.screen.show(lines)
        if ending:
            self.asker.show_position(self.game, if_news=True)
            self.screen.show(ending)

    def rewound(self) -> None:
        self.told = min(self.told, len(self.timeline.moments))
        self.transcript, self.narrowed, self.fault = Transcript(self.voice, self.explain), None, None
        self.seats.forget()

    def complain(self, error: RulebrewError) -> None:
        if isinstance(error, Refusal):
            self.screen.show([Text(self.transcript.refusal(error).text, TROUBLE)])
        else:
            self.screen.complain(error)

    def keep(self) -> None:
        """A failed save is told once, and tried again after each answer."""
        try:
            self.saver.keep()
            self._save_trouble = ""
        except NotWritten as error:
            if str(error) != self._save_trouble:
                errors().print(
                    one_line(f"{error} The game goes on; `save FILE` saves it elsewhere."), style=TROUBLE
                )
            self._save_trouble = str(error)
        self._saved_at = monotonic()
