"""A game being played: what people do to it, what it does by itself, and what it can tell."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from interpreter.game import Book, Game, Refusal
from interpreter.game.acts import Act, Played, at_rest, is_certain
from interpreter.game.observation import Observation
from interpreter.narration.own_words import own
from interpreter.narration.voice import Voice
from interpreter.runtime.limits import FORCED_ANSWERS
from interpreter.runtime.waits import FREE_TEXT, Decision, Draw, Move, Over, Roll
from interpreter.runtime.world import HOST
from interpreter.scenarios.yaml_writer import storable
from interpreter.session import corrections, views
from interpreter.session.autosave import Autosave
from interpreter.session.disclosures import sees_more_fields
from interpreter.session.early_choices import EarlyChoices
from interpreter.session.hints import Hint
from interpreter.session.memory import Memory
from interpreter.session.notes import Note, note_step
from interpreter.session.option_matching import Words
from interpreter.session.options import Offer, anytime_options, first_choice, offer_of
from interpreter.session.past_acts import has_disclosed
from interpreter.session.perspective import Perspective
from interpreter.session.sealed_round import SealedRound
from interpreter.session.seats import Seats
from interpreter.session.start import Opened
from interpreter.session.thoughts import Thought
from interpreter.session.typed_lines import Reader
from interpreter.session.undo import Undo
from interpreter.source.diagnostics import RulebrewError

MOST_UNATTENDED_ACTS = FORCED_ANSWERS
_AWAITED = {"answer": Decision, "roll": Roll, "draw": Draw}


class Endless(RulebrewError):
    def __init__(self) -> None:
        super().__init__(
            f"The game goes on and on: {MOST_UNATTENDED_ACTS:,} answers and rolls have come from no person. "
            "Check that it has an ending that bots can reach."
        )


def played_in_turn(game: Game, acts: Sequence[Act]) -> list[Played]:
    """Plays a person's acts one after the other. Raises a `Hint` for one that the game does not wait for."""
    history = []
    for act in acts:
        pending = game.pending
        if act.sort != "take" and not isinstance(pending, _AWAITED.get(act.sort, ())):
            raise Hint("The game is not waiting for that.")
        if isinstance(pending, Decision) and pending.shape == FREE_TEXT and isinstance(act.value, str):
            act = Act(act.sort, storable(act.value))
        history.append(Played(game, act, act.apply(game)))
        game = history[-1].after
    return history


class Session:
    """One game and those who play it. Use it from one thread at a time.

    `voice` words all that it tells, and with `explain` the story says where each number came from. With
    `face_up`, people are shown every secret; bots still are not. `game` is the truth, and not to be shown.
    """

    def __init__(
        self, opened: Opened, voice: Voice | None = None, *, explain: bool = False, face_up: bool = False
    ) -> None:
        self.opened, self.timeline = opened, opened.timeline
        self.voice = voice or Voice(self.book)
        self.seats, self.autosave = Seats(self.game, opened.sitting.bots), Autosave(opened)
        # Why the game cannot go on by itself. It stands just before the act that failed.
        self.fault: RulebrewError | None = None
        # Rises with every change, so that a client can tell whether what it shows is out of date.
        self.revision = 0
        # What all are told beside the story: whatever would otherwise be a way to peek unnoticed.
        self.notices: list[Callable[[Voice], str]] = []
        # Set this while answers come from a script, to save only now and then.
        self.hurried = False
        self.explain, self.keeps_secrets = explain, self.book.rules.secrets and not face_up
        self.early_choices = EarlyChoices(self.game, opened.sitting.sealed)
        self.sealed_round = SealedRound(self.timeline, self.early_choices)
        self._undo = Undo(self, self.sealed_round, self._plays_itself)
        self._perspectives: dict[tuple[str | None, Voice, bool], Perspective] = {}
        self._memories: dict[str | None, Memory] = {}
        # The acts of a saved game are no news.
        self._known_acts = len(self.timeline) if opened.save else 0
        self._unattended = 0
        # The game master's bot, while a person has borrowed its seat.
        self._lender: str | None = None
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
    def host(self) -> str:
        """The id of the game master's seat, or else of the first player's."""
        return self.game.id_of(self.game.world[HOST])

    @property
    def asked_seat(self) -> str | None:
        """The id of the seat that must decide, if one must."""
        return self.seats.asked(self.game) if isinstance(self.game.pending, Decision) else None

    @property
    def waiting_for(self) -> list[str]:
        """The ids of the seats that must decide: one, or all who have yet to seal a choice.

        Bots seal theirs as soon as their turn comes, so they are left out while a person is waited for.
        """
        seats = self.sealed_round.waiting_seats or [*filter(None, [self.asked_seat])]
        return list(dict.fromkeys([each for each in seats if each not in self.seats.bots] or seats))

    @property
    def goes_on(self) -> bool:
        """Whether `step` has something to play."""
        game = self.game
        return self.fault is None and (self._plays_itself(game) or self.early_choices.has_answer(game))

    @property
    def bot_is_asked(self) -> bool:
        """Whether the next `step` is a bot's, which may take a while."""
        return not is_certain(self.game) and self.seats.is_for_bot(self.game)

    def _plays_itself(self, game: Game) -> bool:
        pending, sitting = game.pending, self.opened.sitting
        is_real = sitting.ask_dice if isinstance(pending, Roll) else sitting.has_real_cards
        if isinstance(pending, Roll | Draw) and not is_real:
            return True
        return self.seats.is_for_bot(game) or (is_certain(game) and not self._would_betray(game))

    def _would_betray(self, game: Game) -> bool:
        """Whether skipping a question with one answer would tell other people about a hidden hand."""
        pending = game.pending
        if not (self.keeps_secrets and isinstance(pending, Decision)) or pending.move:
            return False
        return len(self.seats.people) > 1 and sees_more_fields(
            game, Observation(game, game.seat(pending.who)), Observation(game, None)
        )

    # What plays by itself.

    def thought(self) -> Thought | None:
        """The work of the next `step`, if that is a bot's. Once it is worked out, hand it to `step`."""
        if self.bot_is_asked and not self.early_choices.has_answer(self.game):
            # A rule that fails here fails again in `step`, which reports it.
            with suppress(RulebrewError):
                return self._thought_of(self.seats.asked(self.game))
        return None

    def _thought_of(self, seat: str) -> Thought:
        return self.seats.thought(seat, self.perspective(seat).observation, self.timeline.whims())

    def step(self, thought: Thought | None = None) -> bool:
        """Plays one roll, certain answer or bot's answer. False if there is none, or if it sets `fault`."""
        if not self.goes_on:
            return False
        game = self.game
        try:
            # A replay gives no more certain answers in a row than this, beside the act that led to them.
            if self._unattended >= MOST_UNATTENDED_ACTS or self.timeline.last.certain >= FORCED_ANSWERS - 1:
                raise Endless
            is_early = self.early_choices.has_answer(game)
            act = self.early_choices.take(game) if is_early else self._own_act(game, thought)
            self.timeline.add(Played(game, act, act.apply(game)), typed=is_early and at_rest(game))
            self._unattended += 1
        except RulebrewError as error:
            self.fault = error
        self._changed()
        return self.fault is None

    def _own_act(self, game: Game, thought: Thought | None) -> Act:
        if not isinstance(game.pending, Decision):
            return self.timeline.by_chance()
        if is_certain(game):
            return Act("answer", game.pending.default)
        seat = self.seats.asked(game)
        if thought is None:
            thought = self._thought_of(seat)
            thought.work_out()
        return Act("answer", self.seats.answer(seat, thought))

    def play_on(self) -> None:
        """Plays until a person is needed, the game is over or a rule fails."""
        while self.step():
            pass

    # What people do. Whatever raises has changed nothing.

    def apply(self, *acts: Act, seat: str | None = None) -> None:
        """Plays a person's answers, moves, faces or cards: all or none. One undo takes them all back.

        With `seat`, they must answer that seat's question. That may be a sealed choice, made out of turn.
        """
        asked = self.game if seat is None else self.perspective(seat).asked_in
        if asked is None:
            raise Hint("It is not your turn to decide.")
        history = self._tried(lambda game: played_in_turn(game, acts), asked, seat)
        if asked is self.game:
            self._add(history)
        else:
            self.early_choices.add(asked, [each.act for each in history])
            self._changed_by_person()

    def _tried(self, attempt: Callable[[Game], list[Played]], game: Game, seat: str | None) -> list[Played]:
        try:
            return attempt(game)
        except Refusal as refusal:
            raise self.perspective(seat or self.asked_seat).as_known(refusal, attempt) from None

    def answer(self, text: str, offer: Offer | None = None, later: Words = ()) -> None:
        """Plays a typed answer, such as `buy lamp 2`.

        Words that fit several options raise `Several`, from which `offer` and `later` come for the next try.
        """
        self._add(self.preview(text, offer, later))

    def preview(
        self, text: str, offer: Offer | None = None, later: Words = (), seat: str | None = None
    ) -> list[Played]:
        """The acts that a typed answer stands for, without playing them. `seat` is as for `apply`."""
        asked = (seat and self.perspective(seat).asked_in) or self.game
        known = offer or offer_of(asked, self.voice)
        return self._tried(lambda game: Reader(game, self.voice, known).line(text, later), asked, seat)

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

    def take_anytime(self, move: Move) -> None:
        """Begins one of the game master's `anytime` actions."""
        corrections.needs_decision(self.game)
        self._add(self._tried(lambda game: played_in_turn(game, [Act("take", move)]), self.game, self.host))

    def correct(self, verb: corrections.Verb, text: str) -> str:
        """Changes the position, as in `correct("set", "player1.gold += 2")`. Gives a warning, or nothing."""
        host = self.perspective(self.host)
        played, script = corrections.corrected(self.game, host.names, verb, text)
        if not host.sees_all:
            corrections.refuse_peeking(played.act, host.observation)
        self.early_choices.forget()
        self.timeline.add_typed([played], script)
        self._changed_by_person()
        return corrections.entry_changed(played.after)

    def add_note(self, note: Note) -> None:
        """It is saved and undone like an answer."""
        played, script = corrections.played_step(self.game, self.timeline.script, note_step(self.game, note))
        self.timeline.add_typed([played], script)
        self._changed_by_person()

    def _add(self, history: Sequence[Played]) -> None:
        if any(each.act.sort == "take" and not at_rest(each.before) for each in history[:1]):
            corrections.needs_decision(self.game)
        if any(isinstance(each.act.value, Move) and each.act.value.action.anytime for each in history):
            # It may change what there is to choose from.
            self.early_choices.forget()
            self._borrow_seat(history[-1].after)
        if history:
            self.timeline.add_typed(history)
            self._changed_by_person()

    def _borrow_seat(self, game: Game) -> None:
        """Whoever takes an `anytime` action for a bot makes its choices too, and then gives the seat back."""
        if self.host in self.seats.bots and self._asks_host(game):
            self._lender = self.seats.bots.pop(self.host)
            if self.keeps_secrets:
                self.tell_of_look(self.host)

    def _asks_host(self, game: Game) -> bool:
        pending = game.pending
        return isinstance(pending, Decision) and not pending.menu and self.seats.asked(game) == self.host

    def undo(self, *, host_agrees: bool = False, seat: str | None = None) -> str | None:
        """Takes back the last answer of a person, or of `seat`, and all that followed. Gives it in words.

        None if there is no such answer. Unless `host_agrees`, it raises `NeedsHost` where that would take
        back another person's answer, or somebody has learnt a secret since. Of the latter all are told.
        """
        length = len(self.timeline)
        if (words := self._undo.take_back(seat, host_agrees=host_agrees)) is not None:
            self._revised(length)
        return words

    def can_undo(self, seat: str | None = None) -> bool:
        """Whether there is an answer to take back, if need be with the host's agreement."""
        return self._undo.is_possible(seat)

    def half_made(self, seat: str) -> list[Played]:
        """What the seat has given so far of the action whose choices it is being asked for."""
        return self._undo.half_made(seat)

    def cancel(self, seat: str) -> None:
        """Takes back what `half_made` gives."""
        length = len(self.timeline)
        self._undo.cancel(seat)
        self._revised(length)

    def redo(self) -> bool:
        """Plays again what the last undo took back. False if there has been a new answer since."""
        length = len(self.timeline)
        if done := self.timeline.redo():
            self.early_choices.forget()
            self._revised(length)
        return done

    def give_seat(self, seat: str, player: str) -> None:
        """Gives a seat to a bot, by the bot's name, or to a `person`."""
        before = dict(self.seats.bots)
        self.seats.give(seat, player, "typed")
        if self.keeps_secrets and not self.is_over:
            for taken in sorted(before.keys() - self.seats.bots.keys()):
                self.tell_of_look(taken)
        if self.seats.bots != before:
            self._changed_by_person()

    def tell_of_look(self, seat: str) -> None:
        """Tells all that a person has been shown what was meant for a bot or for somebody else."""
        self.notices.append(lambda voice: own(voice, "A person now sees what {seat} sees.", seat=seat))

    def tell_of_face_up(self) -> None:
        self.notices.append(lambda voice: own(voice, "The host now sees all that is hidden."))

    def ask_for_dice(self, ask: bool, cards: bool | None = None) -> None:
        """Sets whether people give the rolls, or the session makes them. Without `cards`, those go alike."""
        sitting = self.opened.sitting
        if (sitting.ask_dice, sitting.ask_cards) != (ask, cards):
            sitting.ask_dice, sitting.ask_cards = ask, cards
            self._changed_by_person()

    def _revised(self, length: int) -> None:
        """Follows an undo or a redo, before which the timeline had this length."""
        if len(self.timeline) != length:
            self._known_acts = min(self._known_acts, len(self.timeline))
            for each in self._perspectives.values():
                each.rewind()
            self.seats.forget()
        self._changed_by_person()

    def _changed_by_person(self) -> None:
        self.fault, self._unattended, self._answer_is_unsaved = None, 0, True
        self._changed()

    def _changed(self) -> None:
        """Saves before a person is asked, and before a bot thinks about a person's answer."""
        self.revision += 1
        if self._lender and not self._asks_host(self.game):
            self.seats.bots.setdefault(self.host, self._lender)
            self._lender = None
        self.opened.sitting.sealed = self.early_choices.written
        if self.autosave.path and (not (goes_on := self.goes_on) or self.bot_is_asked):
            self.autosave.keep(if_due=self.hurried or (goes_on and not self._answer_is_unsaved))
            self._answer_is_unsaved = False

    # What it tells.

    def perspective(
        self, seat: str | None = None, voice: Voice | None = None, *, face_up: bool = False
    ) -> Perspective:
        """All that a seat is told. Without one, what an onlooker is told: all, if the book has no secrets.

        `voice` and `face_up` are for a reader who differs in those from the rest of the session.
        """
        seat = None if seat is None else self.seats.named(seat)
        key = seat, voice or self.voice, face_up
        if key not in self._perspectives:
            if seat not in self._memories:
                self._memories[seat] = Memory(self.timeline, self.seats.things.get(seat or ""))
            told = min(self._known_acts, len(self.timeline))
            self._perspectives[key] = Perspective(self, *key, self._memories[seat], told)
        return self._perspectives[key]

    def view(self, seat: str | None = None) -> views.View:
        """The position and the question, as a seat or an onlooker is shown them."""
        return self.perspective(seat).view()

    def is_open_correction(self, at: int) -> bool:
        """Whether the words of the correction at this place on the timeline may be told to all."""
        return not has_disclosed(self, at) and not corrections.names_a_secret(self.timeline.played(at))

    # These are for the seat that is asked, and for nobody else.

    def question(self, offer: Offer | None = None) -> views.Question:
        """What is being asked. `offer` is a part of the options, to which the choice has been narrowed."""
        return views.question_of(self.game, self.voice, offer)

    @property
    def offer(self) -> Offer:
        """All that `answer` knows by name just now."""
        return offer_of(self.game, self.voice)
