"""The loop: ask, read a line, and take it as an answer or a command."""

from contextlib import suppress

from interpreter.game.acts import at_rest
from interpreter.narration.own_words import own
from interpreter.narration.rule_texts import text_of
from interpreter.render.lines import SORT_STYLES
from interpreter.runtime.waits import FREE_TEXT, IDLE, Decision
from interpreter.scenarios.answer_text import NUMBER
from interpreter.session import Hint
from interpreter.session.option_matching import Unknown, named, words_of
from interpreter.session.options import anytime_options
from interpreter.session.typed_lines import Several
from interpreter.source.diagnostics import RulebrewError, closest
from interpreter.source.plain_text import one_line
from interpreter.source.shell_words import as_argument
from interpreter.terminal import prompt_commands
from interpreter.terminal.completion import next_words
from interpreter.terminal.game_display import GameDisplay
from interpreter.terminal.prompt_commands import ORDERS, OTHER_NAMES, Order
from interpreter.terminal.prompts import prompt_for
from interpreter.terminal.screen import NOTE
from interpreter.terminal.shared_screen import Leave

RECALLED_RESULTS, RECALLED_LINES = 3, 12


class Conversation:
    def __init__(self, display: GameDisplay) -> None:
        self.display, self.session, self.screen = display, display.session, display.screen
        self._unattended = self.session.seats.all_bots
        self._opened_with = self.session.timeline.last
        self.interrupted = False

    def hold(self) -> bool:
        """Plays until the person leaves. False if a rule has failed, or the save is out of date."""
        self._greet()
        try:
            with suppress(Leave):
                while True:
                    self.display.play_on()
                    self._converse()
        except KeyboardInterrupt:
            self.interrupted = True
        finally:
            self.display.keep()
        return self._farewell()

    def _greet(self) -> None:
        session, screen, voice = self.session, self.screen, self.session.voice
        book, opened, viewer = session.book, session.opened, self.display.shared.viewer
        rules = ", ".join(each.name for each in book.sources.house_rules) if book.sources else ""
        titles = dict.fromkeys(map(viewer.label, (book.name, opened.title)))
        screen.say(one_line(": ".join(titles) + f", with {rules}" * bool(rules)), SORT_STYLES["headline"])
        if not opened.save and (text := text_of(viewer.game, voice, book.rules.root)):
            screen.say(text)
        seed = own(voice, "Seed {seed}.", seed=viewer.seed) if viewer.seed else ""
        screen.say(f"{prompt_commands.seating(session)} {seed}".rstrip(), NOTE)
        if not self._unattended:
            advice, seats = [own(voice, "`help` lists the commands.")], list(session.seats.things)
            if len(seats) > 1 and not session.seats.bots:
                advice.append(own(voice, "`seat {seat} bot` gives a seat to a bot.", seat=seats[-1]))
            if anytime_options(session.game, voice):
                advice.append(own(voice, "`gm` shows the game master's powers."))
            screen.say(" ".join(advice), NOTE)
        if opened.save:
            screen.say(own(voice, "Going on after step {number}:", number=session.timeline.step_count), NOTE)
            screen.tell(viewer.story(RECALLED_RESULTS)[-RECALLED_LINES:])
        screen.say()

    def _converse(self) -> None:
        """Returns once the game has changed."""
        display, session, keyboard = self.display, self.session, self.display.keyboard
        revision, stopped = session.revision, session.is_over or session.fault is not None
        wiped = not session.is_over and display.shared.pass_to_asked()
        # Any question may be about the board, so a book with one shows it in mid-action too.
        if wiped or ((at_rest(session.game) or session.game.book.rules.boards) and not stopped):
            display.asker.show_position(if_news=not wiped)
        if self._unattended and (stopped or session.game.pending is IDLE):
            raise Leave
        while session.revision == revision:
            prompt = self._ask()
            if not keyboard.runs_script:
                display.keep()
            line = keyboard.read(prompt, lambda typed: next_words(display, typed))
            if line is None or (not line and session.is_over):
                raise Leave
            display.shared.answered()
            session.hurried = keyboard.runs_script
            try:
                self._take(line, stopped)
            except RulebrewError as error:
                display.complain(error)
        display.widen()

    def _ask(self) -> str:
        """Says what can be typed now, and gives the prompt."""
        display, session = self.display, self.session
        if session.fault:
            self.screen.say("The game cannot go on from here. Type `undo`, a correction or `quit`.", NOTE)
        elif not session.is_over:
            display.asker.ask(question := session.question(display.menu))
            return prompt_for(question)
        elif display.keyboard.interactive:
            self.screen.say(
                own(session.voice, "Enter leaves. `undo`, `why` and `save FILE` still work."), NOTE
            )
        return ">"

    def _take(self, line: str, stopped: bool) -> None:
        display, session = self.display, self.session
        if order := self._order(line):
            order[0].carry_out(display, order[1])
        elif stopped:
            raise Hint("Only commands work now. `help` lists them.")
        elif line:
            try:
                session.answer(line, display.menu, display.later)
            except Several as several:
                display.narrowed, display.later = display.offer.narrowed(several.options), several.words
            except Unknown as unknown:
                raise Hint(self._mistyped(unknown)) from None
        elif not session.answer_by_default(display.narrowed):
            raise Hint(own(session.voice, "Type a number or a name from the list, or `help`."))

    def _mistyped(self, unknown: Unknown) -> str:
        voice, first = self.session.voice, unknown.words[0].span
        meant = closest(first.text, [*unknown.known, *(() if first.start else ORDERS)])
        hint = own(voice, "`{typed}` is no answer here.", typed=first.text[:40])
        if meant and not NUMBER.fullmatch(first.text):
            return hint + " " + own(voice, "Did you mean `{name}`?", name=meant)
        return hint + " " + own(voice, "`help` lists the commands.") * (not first.start)

    def _order(self, line: str) -> tuple[Order, str] | None:
        """An answer on offer wins over a command of the same name, unless the line begins with `/`."""
        session, insisted = self.session, line.startswith("/")
        word, *rest = line.removeprefix("/").split(None, 1) or [""]
        order, text = ORDERS.get(OTHER_NAMES.get(word.lower(), word.lower())), "".join(rest)
        if insisted:
            if order is None:
                raise Hint(f"There is no command `{word[:40]}`. `help` lists them.")
            return order, text
        pending = session.game.pending
        if order is None or (text and not order.takes_words):
            return None
        if isinstance(pending, Decision) and pending.shape == FREE_TEXT:
            return None if text or word != word.lower() else (order, text)
        with suppress(Hint):
            found = named(self.display.offer.legal, words_of(line))
            # `gm` alone, or with one of its own actions, is the command even where the seat is on the menu.
            if found and not session.fault and not (word == "gm" and found[0][0].inside):
                return None
        return order, text

    def _farewell(self) -> bool:
        display, session, voice = self.display, self.session, self.session.voice
        saver, timeline, over = session.autosave, session.timeline, session.is_over
        at_stake = timeline.last is not self._opened_with and not self._unattended
        at_stake &= timeline.has_typed and (not over or bool(saver.path))
        with suppress(KeyboardInterrupt):
            while at_stake and display.keyboard.interactive and not saver.up_to_date:
                question = own(voice, "To keep this game, name a file. Enter drops it:")
                if not (name := display.keyboard.read(question)):
                    break
                try:
                    prompt_commands.save(display, name)
                except RulebrewError as error:
                    display.complain(error)
        if saver.path and saver.up_to_date:
            file = as_argument(saver.path)
            replays = own(voice, "The game is saved: `rulebrew run {file}` replays it.", file=file)
            goes_on = own(voice, "The game is saved: `rulebrew play {file}` goes on.", file=file)
            self.screen.say(replays if over else goes_on, NOTE)
        elif at_stake:
            self.screen.say(
                "The game was not saved." if not saver.path else "The last answers were not saved.", NOTE
            )
        return session.fault is None and (saver.up_to_date or not saver.path)
