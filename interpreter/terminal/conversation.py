"""The loop: ask, read a line, and take it as an answer or a command."""

from contextlib import suppress

from interpreter.commands.options import INTERRUPTED
from interpreter.game.acts import at_rest
from interpreter.narration.own_words import own
from interpreter.narration.transcript import Transcript
from interpreter.render.lines import HEADLINE
from interpreter.runtime.waits import FREE_TEXT, IDLE, Decision, Draw, Over, Roll
from interpreter.scenarios import Act, Played
from interpreter.scenarios.answer_text import NUMBER
from interpreter.scenarios.chronicle import opens_step
from interpreter.session import descriptions
from interpreter.session.option_matching import Unknown, named, words_of
from interpreter.session.options import anytime_options, first_choice, offer_of
from interpreter.session.reasons import results
from interpreter.session.start import by_chance
from interpreter.session.typed_lines import Reader, Several
from interpreter.source.diagnostics import RulebrewError, closest
from interpreter.source.plain_text import one_line
from interpreter.source.shell_words import as_argument
from interpreter.terminal import prompt_commands
from interpreter.terminal.completion import next_words
from interpreter.terminal.game_display import Table
from interpreter.terminal.prompt_commands import ORDERS, OTHER_NAMES, Leave, Order
from interpreter.terminal.prompts import default_of
from interpreter.terminal.screen import NOTE, Hint
from interpreter.terminal.story import told

RECALLED_LINES = 12


class Conversation:
    def __init__(self, table: Table) -> None:
        self.table, self.screen = table, table.screen
        self._unattended = table.seats.all_bots
        self._opened_with = table.timeline.moments[-1:]

    def hold(self) -> int:
        """Gives the exit code."""
        self._greet()
        code = 0
        try:
            with suppress(Leave):
                while True:
                    self.table.play_on()
                    self._converse()
        except KeyboardInterrupt:
            code = INTERRUPTED
        finally:
            self.table.settle()
            self.table.keep()
        return self._farewell() or code

    def _greet(self) -> None:
        table, screen, voice = self.table, self.screen, self.table.voice
        book, resumed = table.game.book, table.opened.save is not None
        rules = ", ".join(each.name for each in book.sources.house_rules) if book.sources else ""
        titles = dict.fromkeys(
            voice.label(table.game.world, each) for each in (book.name, table.opened.title)
        )
        screen.say(one_line(": ".join(titles) + f", with {rules}" * bool(rules)), HEADLINE)
        if not resumed and (text := descriptions.text_of(table.game, table.voice, book.rules.root)):
            screen.say(text)
        screen.say(
            prompt_commands.seating(table) + " " + own(voice, "Seed {seed}.", seed=table.sitting.seed), NOTE
        )
        if not self._unattended:
            advice, seats = [own(voice, "`help` lists the commands.")], list(table.seats.things)
            if len(seats) > 1 and not table.seats.bots:
                advice.append(own(voice, "`seat {seat} bot` gives a seat to a bot.", seat=seats[-1]))
            if anytime_options(table.game, voice):
                advice.append(own(voice, "`gm` shows the game master's powers."))
            screen.say(" ".join(advice), NOTE)
        if resumed:
            table.told, steps = len(table.timeline.moments), results(table.timeline.moments)
            played = sum(opens_step(each.played) for each in table.timeline.moments)
            screen.say(own(voice, "Going on after step {number}:", number=played), NOTE)
            recent = told((each for step in steps[-3:] for each in step), Transcript(table.voice))
            screen.show(recent[-RECALLED_LINES:])
        screen.say()

    def _converse(self) -> None:
        """Returns once the game has changed."""
        table = self.table
        game, before = table.game, self._state()
        stopped = isinstance(game.pending, Over) or table.fault is not None
        if at_rest(game) and not stopped:
            table.asker.show_position(game, if_news=True)
        if self._unattended and (stopped or game.pending is IDLE):
            raise Leave
        while self._state() == before:
            ahead = None if table.narrowed else first_choice(game)
            asked, offer = (ahead, offer_of(ahead, table.voice)) if ahead else (game, table.offer)
            if table.fault:
                self.screen.say("The game cannot go on from here. Type `undo`, a correction or `quit`.", NOTE)
            elif not stopped:
                table.asker.ask(asked, offer)
            elif table.keyboard.interactive:
                self.screen.say(
                    own(table.voice, "Enter leaves. `undo`, `why` and `save FILE` still work."), NOTE
                )
            prompt = ">" if stopped else table.asker.prompt(asked, offer)
            line = table.keyboard.read(prompt, lambda typed: next_words(table, typed))
            if line is None or (not line and isinstance(game.pending, Over)):
                raise Leave
            try:
                self._take(line, stopped)
            except RulebrewError as error:
                table.complain(error)
        table.narrowed, table.fault = None, None

    def _state(self) -> tuple[object, ...]:
        return self.table.game, self.table.sitting.ask_dice, dict(self.table.sitting.bots)

    def _take(self, line: str, stopped: bool) -> None:
        table = self.table
        if order := self._order(line):
            order[0].carry_out(table, order[1])
        elif stopped:
            raise Hint("Only commands work now. `help` lists them.")
        elif not line:
            table.timeline.add_typed(self._by_default())
        else:
            later = table.narrowed[1] if table.narrowed else ()
            try:
                table.timeline.add_typed(Reader(table.game, table.voice, table.offer).line(line, later))
            except Several as several:
                table.narrowed = table.offer.narrowed(several.options), several.words
            except Unknown as unknown:
                raise Hint(self._mistyped(unknown)) from None

    def _mistyped(self, unknown: Unknown) -> str:
        voice, first = self.table.voice, unknown.words[0].span
        meant = closest(first.text, [*unknown.known, *(() if first.start else ORDERS)])
        hint = own(voice, "`{typed}` is no answer here.", typed=first.text[:40])
        if meant and not NUMBER.fullmatch(first.text):
            return hint + " " + own(voice, "Did you mean `{name}`?", name=meant)
        return hint + " " + own(voice, "`help` lists the commands.") * (not first.start)

    def _order(self, line: str) -> tuple[Order, str] | None:
        """An answer on offer wins over a command of the same name, unless the line begins with `/`."""
        table, insisted = self.table, line.startswith("/")
        word, *rest = line.removeprefix("/").split(None, 1) or [""]
        order, text = ORDERS.get(OTHER_NAMES.get(word.lower(), word.lower())), "".join(rest)
        if insisted:
            if order is None:
                raise Hint(f"There is no command `{word[:40]}`. `help` lists them.")
            return order, text
        pending = table.game.pending
        if order is None or (text and not order.takes_words):
            return None
        if isinstance(pending, Decision) and pending.shape == FREE_TEXT:
            return None if text or word != word.lower() else (order, text)
        with suppress(Hint):
            found = named(table.offer.legal, words_of(line))
            # `gm` alone, or with one of its own actions, is the command even where the seat is on the menu.
            if found and not table.fault and not (word == "gm" and found[0][0].inside):
                return None
        return order, text

    def _by_default(self) -> list[Played]:
        table, game = self.table, self.table.game
        if isinstance(game.pending, Roll | Draw):
            act = by_chance(table.timeline)
        elif default := default_of(game, table.offer):
            act = Act("answer", default[0])
        else:
            raise Hint(own(table.voice, "Type a number or a name from the list, or `help`."))
        history = [Played(game, act, act.apply(game))]
        if (ahead := first_choice(game)) and isinstance(ahead.pending, Decision):
            choice = Act("answer", ahead.pending.default)
            history.append(Played(history[0].after, choice, choice.apply(history[0].after)))
        return history

    def _farewell(self) -> int:
        table, saver, voice = self.table, self.table.saver, self.table.voice
        over = isinstance(table.game.pending, Over)
        at_stake = table.timeline.moments[-1:] != self._opened_with and not self._unattended
        at_stake &= any(each.typed for each in table.timeline.moments) and (not over or bool(saver.path))
        with suppress(KeyboardInterrupt):
            while at_stake and table.keyboard.interactive and not saver.up_to_date:
                question = own(voice, "To keep this game, name a file. Enter drops it:")
                if not (name := table.keyboard.read(question)):
                    break
                try:
                    prompt_commands.save(table, name)
                except RulebrewError as error:
                    table.complain(error)
        if saver.path and saver.up_to_date:
            file = as_argument(saver.path)
            replays = own(voice, "The game is saved: `rulebrew run {file}` replays it.", file=file)
            goes_on = own(voice, "The game is saved: `rulebrew play {file}` goes on.", file=file)
            self.screen.say(replays if over else goes_on, NOTE)
        elif at_stake:
            self.screen.say(
                "The game was not saved." if not saver.path else "The last answers were not saved.", NOTE
            )
        return int(table.fault is not None or bool(saver.path and not saver.up_to_date))
