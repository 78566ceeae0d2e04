"""A game being played: what people do to it, what it does by itself, and what it can tell."""

from collections.abc import Iterable, Iterator, Sequence

from interpreter.bots import make_bot
from interpreter.game import Book, Game, Refusal
from interpreter.game.acts import Act, Played, at_rest, is_certain
from interpreter.narration.records import Line
from interpreter.narration.story import step_in_short, told
from interpreter.narration.transcript import Transcript
from interpreter.narration.voice import Voice
from interpreter.runtime.limits import FORCED_ANSWERS
from interpreter.runtime.trace import Entered
from interpreter.runtime.values import Value
from interpreter.runtime.waits import FREE_TEXT, Decision, Draw, Move, Over, Roll
from interpreter.scenarios.yaml_writer import storable
from interpreter.session import corrections, inspection, reasons, views
from interpreter.session.autosave import Autosave
from interpreter.session.forecast import forecast
from interpreter.session.forecast_text import forecast_lines
from interpreter.session.hints import Hint
from interpreter.session.option_matching import Words
from interpreter.session.options import Offer, anytime_options, first_choice, offer_of
from interpreter.session.seats import Seats
from interpreter.session.start import Opened
from interpreter.session.typed_lines import Reader
from interpreter.session.typed_names import TypedNames
from interpreter.source.diagnostics import RulebrewError
from interpreter.source.plain_text import one_line

MOST_UNATTENDED_ACTS = FORCED_ANSWERS
_AWAITED = {"answer": Decision, "roll": Roll, "draw": Draw}


class Endless(RulebrewError):
    def __init__(self) -> None:
        super().__init__(
            f"The game goes on and on: {MOST_UNATTENDED_ACTS:,} answers and rolls have come from no person. "
            "Check that it has an ending that bots can reach."
        )


class Session:
    """One game and those who play it. Use it from one thread at a time.

    `voice` words all that it tells, and with `explain` the story says where each number came from.
    """

    def __init__(self, opened: Opened, voice: Voice | None = None, *, explain: bool = False) -> None:
        self.opened, self.timeline = opened, opened.timeline
        self.voice = voice or Voice(self.book)
        self.seats, self.autosave = Seats(self.game, opened.sitting.bots), Autosave(opened)
        # Why the game cannot go on by itself. It stands just before the act that failed.
        self.fault: RulebrewError | None = None
        # Rises with every change, so that a client can tell whether what it shows is out of date.
        self.revision = 0
        # How many phases have begun in all that `news` has told.
        self.phases_told = 0
        # Set this while answers come from a script, to save only now and then.
        self.hurried = False
        self._explain, self._transcript = explain, Transcript(self.voice, explain)
        self._told = len(self.timeline) if opened.save else 0
        self._unattended = 0
        self._answer_is_unsaved = False

    @property
    def game(self) -> Game:
        return self.timeline.game

    @property
    def book(self) -> Book:
        return self.timeline.first.book

    @property
    def is_over(self) -> bool:
        return isinstance(self.game.pending, Over)

    @property
    def goes_on(self) -> bool:
        """Whether `step` has something to play."""
        return self.fault is None and self._plays_itself(self.game)

    @property
    def bot_is_asked(self) -> bool:
        """Whether the next `step` is a bot's, which may take a while."""
        return not is_certain(self.game) and self.seats.is_for_bot(self.game)

    def _plays_itself(self, game: Game) -> bool:
        if isinstance(game.pending, Roll | Draw) and not self.opened.sitting.ask_dice:
            return True
        return is_certain(game) or self.seats.is_for_bot(game)

    # What plays by itself.

    def step(self) -> bool:
        """Plays one roll, certain answer or bot's answer. False if there is none, or if it sets `fault`."""
        if not self.goes_on:
            return False
        game = self.game
        try:
            # A replay gives no more certain answers in a row than this, beside the act that led to them.
            if self._unattended >= MOST_UNATTENDED_ACTS or self.timeline.last.certain >= FORCED_ANSWERS - 1:
                raise Endless
            act = self._own_act(game)
            self.timeline.add(Played(game, act, act.apply(game)))
            self._unattended += 1
        except RulebrewError as error:
            self.fault = error
        self._changed()
        return self.fault is None

    def _own_act(self, game: Game) -> Act:
        if not isinstance(game.pending, Decision):
            return self.timeline.by_chance()
        if is_certain(game):
            return Act("answer", game.pending.default)
        return Act("answer", self.seats.answer(game, self.timeline.whims()))

    def play_on(self) -> None:
        """Plays until a person is needed, the game is over or a rule fails."""
        while self.step():
            pass

    # What people do. Whatever raises has changed nothing.

    def apply(self, *acts: Act) -> None:
        """Plays a person's answers, moves, faces or cards: all or none. One undo takes them all back."""
        game, history = self.game, []
        for act in acts:
            pending = game.pending
            if act.sort != "take" and not isinstance(pending, _AWAITED.get(act.sort, ())):
                raise Hint("The game is not waiting for that.")
            if isinstance(pending, Decision) and pending.shape == FREE_TEXT and isinstance(act.value, str):
                act = Act(act.sort, storable(act.value))
            history.append(Played(game, act, act.apply(game)))
            game = history[-1].after
        self._add(history)

    def answer(self, text: str, offer: Offer | None = None, later: Words = ()) -> None:
        """Plays a typed answer, such as `buy lamp 2`.

        Words that fit several options raise `Several`, from which `offer` and `later` come for the next try.
        """
        self._add(self.preview(text, offer, later))

    def preview(self, text: str, offer: Offer | None = None, later: Words = ()) -> list[Played]:
        """The acts that a typed answer stands for, without playing them."""
        return Reader(self.game, self.voice, offer or self.offer).line(text, later)

    def answer_by_default(self, offer: Offer | None = None) -> bool:
        """Gives the question's default, or leaves a roll or a card to chance. False if there is neither."""
        game = self.game
        if isinstance(game.pending, Roll | Draw):
            acts = [self.timeline.by_chance()]
        else:
            acts = [Act("answer", each) for each in views.default_of(game, offer or self.offer)]
        if acts and (ahead := first_choice(game)) and isinstance(ahead.pending, Decision):
            acts.append(Act("answer", ahead.pending.default))
        self.apply(*acts)
        return bool(acts)

    def interrupt(self, text: str) -> None:
        """Takes one of the game master's `anytime` actions, typed as an answer is."""
        corrections.needs_decision(self.game)
        options = anytime_options(self.game, self.voice)
        self.answer(text, Offer(options, options))

    def correct(self, verb: corrections.Verb, text: str) -> str:
        """Changes the position, as in `correct("set", "player1.gold += 2")`. Gives a warning, or nothing."""
        played, script = corrections.corrected(self.game, self.names, verb, text)
        self.timeline.add_typed([played], script)
        self._changed_by_person()
        return corrections.entry_changed(played.after)

    def _add(self, history: Sequence[Played]) -> None:
        if any(each.act.sort == "take" and not at_rest(each.before) for each in history[:1]):
            corrections.needs_decision(self.game)
        if history:
            self.timeline.add_typed(history)
            self._changed_by_person()

    def undo(self) -> str | None:
        """Takes back the last answer of a person, and all that followed. Gives it in words, or None."""
        undone = self.timeline.undo(lambda game: not self._plays_itself(game))
        if undone is None:
            return None
        self._rewound()
        before, act, _ = undone
        return (
            step_in_short(act) if act.sort == "run" else one_line(self.voice.label(before.world, act.value))
        )

    def redo(self) -> bool:
        """Plays again what the last undo took back. False if there has been a new answer since."""
        if done := self.timeline.redo():
            self._rewound()
        return done

    def give_seat(self, seat: str, player: str) -> None:
        """Gives a seat to a bot, by the bot's name, or to a `person`."""
        before = dict(self.seats.bots)
        self.seats.give(seat, player, "typed")
        if self.seats.bots != before:
            self._changed_by_person()

    def ask_for_dice(self, ask: bool) -> None:
        """Sets whether people give the rolls and cards, or the session makes them."""
        if self.opened.sitting.ask_dice != ask:
            self.opened.sitting.ask_dice = ask
            self._changed_by_person()

    def _rewound(self) -> None:
        self._told, self._transcript = (
            min(self._told, len(self.timeline)),
            Transcript(self.voice, self._explain),
        )
        self.seats.forget()
        self._changed_by_person()

    def _changed_by_person(self) -> None:
        self.fault, self._unattended, self._answer_is_unsaved = None, 0, True
        self._changed()

    def _changed(self) -> None:
        """Saves before a person is asked, and before a bot thinks about a person's answer."""
        self.revision += 1
        if self.autosave.path and (not (goes_on := self.goes_on) or self.bot_is_asked):
            self.autosave.keep(if_due=self.hurried or (goes_on and not self._answer_is_unsaved))
            self._answer_is_unsaved = False

    # What it tells.

    def news(self) -> list[Line]:
        """The story since this was last called. While the game goes on by itself, sums are held back."""
        fresh, self._told = self.timeline.moments[self._told :], len(self.timeline)
        lines = told(self._counting_phases(each.played for each in fresh), self._transcript)
        return lines if self.goes_on else lines + self._transcript.flush()

    def _counting_phases(self, history: Iterable[Played]) -> Iterator[Played]:
        for played in history:
            events = played.after.events
            self.phases_told += sum(
                isinstance(each, Entered) and each.rule.sort == "phase" for each in events
            )
            yield played

    def story(self, results: int | None = None) -> list[Line]:
        """Tells the last few results again, or all of them. An action or a phase is one result."""
        wanted, transcript = self.timeline.results()[-(results or 0) :], Transcript(self.voice)
        return told(self.timeline.acts_of(wanted), transcript) + transcript.flush()

    def view(self, seat: str | None = None) -> views.View:
        """What a seat is shown. Without one, what is shown at a keyboard that all share."""
        seat = None if seat is None else self.seats.named(seat)
        question = None if self.goes_on or self.fault or self.is_over else self.question()
        return views.view_of(self.game, self.voice, seat, question, self.revision)

    def position(self) -> tuple[Line, ...]:
        """The lines of the book's `view`, or every field if it has none."""
        return views.position_of(self.game, self.voice)

    def question(self, offer: Offer | None = None) -> views.Question:
        """What is being asked. `offer` is a part of the options, to which the choice has been narrowed."""
        return views.question_of(self.game, self.voice, offer)

    @property
    def offer(self) -> Offer:
        """All that `answer` knows by name just now."""
        return offer_of(self.game, self.voice)

    @property
    def names(self) -> TypedNames:
        """Finds things by the names that people type."""
        return TypedNames(self.game, self.voice, self.timeline.script)

    def label(self, value: Value) -> str:
        """A value of this game as players read it, on one line."""
        return one_line(self.voice.label(self.game.world, value))

    def refusal(self, refusal: Refusal) -> Line:
        """A refusal that an answer met, in the session's voice."""
        return self._transcript.refusal(refusal)

    def look(self, text: str) -> list[inspection.Sheet] | Line:
        """The sheets of the things that are called so, or else the value of the text as an expression."""
        return inspection.look(self.names, text)

    def why(self, text: str = "") -> list[Line]:
        """Explains the last result, an earlier one by its number, or an expression."""
        if text and not text.isdecimal():
            return reasons.why_value(self.names, text)
        return reasons.why_result(self.timeline, self.voice, int(text[:9] or 1))

    def why_not(self, text: str = "") -> list[Line]:
        """The refusal that a typed answer meets or, without one, those of all that the menu leaves out."""
        return reasons.why_not(self.game, self.voice, text)

    def forecast(self, text: str = "", offer: Offer | None = None) -> list[Line]:
        """The chances of what a typed answer, or the action under way, would bring about."""
        game = self.game
        if self.is_over:
            raise Hint("The game is over.")
        if not text and at_rest(game):
            raise Hint("Add an option's number or name, as in `odds 1`. Its choices may follow.")
        history = self.preview(text, offer) if text else []
        return forecast_lines(forecast(game, history, self.timeline.whims()), game, self.voice)

    def advice(self, bot: str) -> list[str]:
        """What a bot would answer, with each choice of the action, as players read them."""
        game, player, generator = self.game, make_bot(bot, "typed"), self.timeline.whims()
        if not isinstance(game.pending, Decision):
            raise Hint("Nobody has a decision to make just now.")
        parts: list[str] = []
        while isinstance(game.pending, Decision) and (game.pending.move or not parts):
            answer = player.answer(game, generator)
            if isinstance(answer, Move) and len(game.pending.actors) > 1:
                parts.append(self.voice.label(game.world, answer.actor))
            parts.append(self.voice.label(game.world, answer))
            game = game.answer(answer)
        return [each for each in parts if each]
