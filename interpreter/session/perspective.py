"""All that a session tells one seat, or an onlooker.

In a book with secrets each answer comes from the seat's observation, or from positions guessed from it. The
true game is read only for the question that the seat is asked, and for derived fields that it may see.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Protocol

from interpreter.bots import make_bot
from interpreter.game import Game, Refusal
from interpreter.game.acts import Act, Played, at_rest
from interpreter.game.known_game import KnownGame, Unseen, guesses
from interpreter.game.observation import Observation
from interpreter.game.refusals import refuse
from interpreter.game.sealed_choices import yet_to_choose
from interpreter.narration.records import Line, line
from interpreter.narration.story import is_note, told
from interpreter.narration.transcript import Transcript
from interpreter.narration.voice import WORDINGS, Voice
from interpreter.runtime.templates import template_of
from interpreter.runtime.trace import Entered
from interpreter.runtime.values import Thing, Value
from interpreter.runtime.waits import Decision, Move
from interpreter.runtime.world import HOST, PHASES, VEIL, Unset
from interpreter.session import inspection, reasons, views
from interpreter.session.disclosures import derived_in_sight, is_secret_question, sees_more_fields
from interpreter.session.early_choices import EarlyChoices
from interpreter.session.forecast import Forecast, forecast, forecast_of_sealed, forecast_over_guesses
from interpreter.session.forecast_text import forecast_lines
from interpreter.session.hints import Hint
from interpreter.session.memory import Memory
from interpreter.session.notes import is_kept_from, untold
from interpreter.session.options import Offer
from interpreter.session.seats import Seats
from interpreter.session.timeline import Timeline
from interpreter.session.typed_names import TypedNames
from interpreter.source.diagnostics import RulebrewError
from interpreter.source.plain_text import one_line

if TYPE_CHECKING:
    from interpreter.scene import Scene
    from interpreter.scene.played_cards import PlayedRow

# How many guessed positions must give the same reason for it to be told.
AGREEING_GUESSES = 8
HIDDEN_REASON = template_of(WORDINGS["hidden_reason"])


class GameInPlay(Protocol):
    """What a perspective reads of its `Session`."""

    timeline: Timeline
    voice: Voice
    seats: Seats
    early_choices: EarlyChoices
    fault: RulebrewError | None
    notices: list[Callable[[Voice], str]]
    revision: int
    explain: bool
    keeps_secrets: bool

    @property
    def game(self) -> Game: ...
    @property
    def is_over(self) -> bool: ...
    @property
    def goes_on(self) -> bool: ...
    @property
    def host(self) -> str: ...
    @property
    def asked_seat(self) -> str | None: ...
    def perspective(self, seat: str | None = None) -> "Perspective": ...
    def preview(self, text: str, offer: Offer | None = None, *, seat: str | None = None) -> list[Played]: ...
    def is_open_correction(self, at: int) -> bool: ...


class Perspective:
    """`seat` is the seat's id, or None for an onlooker. Get one from `Session.perspective`."""

    def __init__(
        self, session: GameInPlay, seat: str | None, voice: Voice, face_up: bool, memory: Memory, told: int
    ) -> None:
        self.session, self.seat, self.voice = session, seat, voice
        self.keeps_secrets = session.keeps_secrets and not face_up
        self.thing: Thing | None = None if seat is None else session.seats.things[seat]
        # How many phases have begun in all that `news` has told.
        self.phases_told = 0
        self._timeline, self._memory = session.timeline, memory
        self._told, self._transcript = told, Transcript(self.voice, session.explain)
        self._notices_told = 0

    @property
    def sees_all(self) -> bool:
        return not self.keeps_secrets or self.session.is_over

    @property
    def observation(self) -> Observation:
        has_secrets = self.session.game.book.rules.secrets
        return self._memory.now if has_secrets else Observation(self.session.game, self.thing)

    def observation_after(self, count: int) -> Observation:
        """What the seat knew after the first `count` acts."""
        return self._memory.after(count)

    @property
    def game(self) -> Game:
        """The position, to be looked at only."""
        return self.session.game if self.sees_all else KnownGame(self.observation)

    @property
    def seed(self) -> str | None:
        """None while it would tell the cards."""
        return self._timeline.seed if self.sees_all else None

    # The story.

    def news(self) -> list[Line]:
        """The story since this was last called. While the game goes on by itself, sums are held back."""
        session, fresh = self.session, range(self._told, len(self._timeline))
        notices = [line("note", each(self.voice)) for each in session.notices[self._notices_told :]]
        self._told, self._notices_told = len(self._timeline), len(session.notices)
        lines = notices + told(self._counting_phases(map(self.seen_act, fresh)), self._transcript)
        return lines if session.goes_on else lines + self._transcript.flush()

    def rewind(self) -> None:
        """After an undo, the news goes on from where the game now stands."""
        self._told = min(self._told, len(self._timeline))
        self._transcript = Transcript(self.voice, self.session.explain)

    def seen_act(self, at: int) -> Played:
        """The act at this place on the timeline, as the seat saw it."""
        if not self.keeps_secrets:
            return self._open_act(at)
        seen, played = self._memory.played(at), self._timeline.played(at)
        if is_kept_from(played, self.thing):
            return untold(seen)
        is_open = played.act.sort == "run" and (is_note(played.act) or self.session.is_open_correction(at))
        return seen._replace(act=played.act) if is_open else seen

    def _open_act(self, at: int) -> Played:
        """A private note stays so where there are no other secrets, and when the game is over."""
        played = self._timeline.played(at)
        return untold(played) if is_kept_from(played, self.thing) else played

    def _counting_phases(self, history: Iterable[Played]) -> Iterator[Played]:
        for played in history:
            events = played.after.events
            self.phases_told += sum(
                isinstance(each, Entered) and each.rule.sort == "phase" for each in events
            )
            yield played

    def _results(self) -> reasons.Results:
        timeline = self._timeline
        if self.sees_all:
            return reasons.Results(timeline.results(), self._open_act)
        return reasons.Results(timeline.results(self._memory.sections), self.seen_act)

    def story(self, results: int | None = None) -> list[Line]:
        """Tells the last few results again, or all of them. An action or a phase is one result."""
        return self._results().told(slice(-(results or 0), None), Transcript(self.voice))

    # The position.

    @property
    def asked_in(self) -> Game | None:
        """The game whose question this seat may answer: the session's, or one for a sealed choice."""
        session = self.session
        if session.fault or session.is_over:
            return None
        asked = session.asked_seat
        if asked in (None, self.seat) or (self.seat is None and not session.keeps_secrets):
            return session.game
        return None if self.thing is None else session.early_choices.side_game(session.game, self.thing)

    @property
    def has_private_question(self) -> bool:
        """Whether an onlooker could learn something from the seat's options, or from its answer."""
        game, onlooker = self.session.game, self.session.perspective()
        if self.sees_all or not isinstance(game.pending, Decision):
            return False
        offered = views.question_of(game, self.voice).offer.legal
        options = (each.value.source if isinstance(each.value, Move) else each.value for each in offered)
        # An `ask` may name in its prompt what only this seat has seen.
        is_ask = not (game.pending.menu or game.pending.move)
        seen_asked = onlooker.observation.pending
        return (
            is_secret_question(game)
            or (is_ask and isinstance(seen_asked, Decision) and seen_asked.prompt != game.pending.prompt)
            or sees_more_fields(game, self.observation, onlooker.observation)
            or not all(map(onlooker.sees, options))
        )

    def view(self) -> views.View:
        session, asked = self.session, self.asked_in
        if asked is session.game and (session.goes_on or not (session.asked_seat or self._may_act_freely)):
            asked = None
        question = views.question_of(asked, self.voice) if asked else None
        return views.view_of(self.game, self.voice, self.seat, question, session.revision)

    @property
    def _may_act_freely(self) -> bool:
        """Real cards, and the actions of a table with no phase, are listed with all that is hidden."""
        return self.sees_all or self.seat == self.session.host

    def position(self) -> tuple[Line, ...]:
        """The lines of the book's `view`, or every field if it has none."""
        return views.position_of(self.game, self.voice)

    @property
    def in_sight(self) -> tuple[object, ...]:
        """Where this is equal, for two seats or at two times, so is the `scene` in one voice."""
        game = self.game
        # `Unset` cannot be compared.
        slots = [... if each is Unset else each for each in game.world[PHASES:VEIL] + game.world[HOST:]]
        return slots, self.sees_all or derived_in_sight(game, self.observation)

    def scene(self, played: "Iterable[PlayedRow]" = ()) -> "Scene":
        """The position, ready to be drawn."""
        from interpreter.scene import scene_of

        return scene_of(self.game, self.voice, played)

    @property
    def names(self) -> TypedNames:
        """Finds things by the names that people type."""
        return TypedNames(self.game, self.voice, self._timeline.script)

    def sees(self, value: Value) -> bool:
        """False for a thing that is held out of the seat's sight, and for its actions."""
        if isinstance(value, Move):
            return self.sees(value.actor) and self.sees(value.source)
        return self.sees_all or not isinstance(value, Thing) or self.observation.sees_thing(value)

    def label(self, value: Value) -> str:
        """A value of this game as players read it, on one line."""
        return one_line(self.voice.label(self.game.world, value))

    def look(self, text: str) -> list[inspection.Sheet] | Line:
        """The sheets of the things that are called so, or else the value of the text as an expression."""
        return inspection.look(self.names, text, self.session.game)

    # Reasons and advice.

    def why(self, text: str = "") -> list[Line]:
        """Explains the last result, an earlier one by its number, or an expression."""
        if text and not text.isdecimal():
            return reasons.why_value(self.names, text)
        return reasons.why_result(self._results(), self.voice, int(text[:9] or 1))

    def why_not(self, text: str = "") -> list[Line]:
        """The refusal that a typed answer meets or, without one, those of all that the menu leaves out."""
        game = self._needs_question()
        if self.sees_all:
            return reasons.why_not(game, self.voice, text)
        return self._agreed(lambda game: reasons.why_not(game, self.voice, text))

    def refusal(self, refusal: Refusal) -> Line:
        """A refusal that an answer met, in the session's voice."""
        return self._transcript.refusal(refusal)

    def as_known(self, refusal: Refusal, attempt: Callable[[Game], object]) -> Refusal:
        """The refusal, with its reason left out unless `attempt` meets the same in every guessed position."""
        if self.sees_all:
            return refusal
        world = self.observation.world
        for guess in islice(self.guesses(), AGREEING_GUESSES):
            try:
                attempt(guess)
            except Refusal as again:
                if (again.name, str(again)) == (refusal.name, str(refusal)):
                    continue
            except RulebrewError:
                pass
            return refuse("hidden", HIDDEN_REASON, world)
        # A rule may have made something before it refused.
        return Refusal(refusal.name, refusal.reason, world + refusal.world[len(world) :], refusal.need)

    def _agreed(self, tell: Callable[[Game], list[Line]]) -> list[Line]:
        """The lines that are the same in every guessed position."""
        first, *others = map(tell, islice(self.guesses(), AGREEING_GUESSES))
        texts = [{each.text for each in lines} for lines in others]
        agreed = [each for each in first if all(each.text in known for known in texts)]
        is_whole = all(len(each) == len(agreed) for each in (first, *others))
        return agreed if is_whole else [*agreed, line("text", str(Unseen()), depth=1)]

    def guesses(self) -> Iterator[Game]:
        """Games that the seat cannot tell from the one that it is `asked_in`."""
        early = self.asked_in not in (None, self.session.game)
        for guess in guesses(self.observation):
            side = self.session.early_choices.side_game(guess, self.thing) if early and self.thing else None
            yield side or guess

    def _needs_question(self) -> Game:
        """Another seat's options are none of this one's business."""
        if self.sees_all or self.session.fault:
            return self.session.game
        if (game := self.asked_in) is None:
            raise Hint("That can be asked only when it is your turn to decide.")
        return game

    def forecast(self, text: str = "", offer: Offer | None = None) -> list[Line]:
        """The chances of what a typed answer, or the action under way, would bring about."""
        if self.session.is_over:
            raise Hint("The game is over.")
        game, generator = self._needs_question(), self._timeline.whims()
        if not text and at_rest(game):
            raise Hint("Add an option's number or name, as in `odds 1`. Its choices may follow.")
        out_of_turn = None if game is self.session.game else self.seat
        history = self.session.preview(text, offer, seat=out_of_turn) if text else []
        acts: list[Act] = [each.act for each in history]
        if yet_to_choose(game):
            return forecast_lines(self.sealed_forecast(game, acts)(), self.game, self.voice)
        if self.sees_all:
            return forecast_lines(forecast(game, history, generator), game, self.voice)
        return forecast_lines(forecast_over_guesses(self.observation, acts), self.game, self.voice)

    def sealed_forecast(self, asked_in: Game, acts: Sequence[Act]) -> Callable[[], Forecast]:
        """Gives the long part of the work, which reads nothing that play changes."""
        session = self.session
        seat = asked_in.id_of(asked_in.seat(yet_to_choose(asked_in)[0]))
        given = session.early_choices.of_seat(session.game, asked_in, acts)
        return partial(forecast_of_sealed, session.perspective(seat).observation, given)

    def advice(self, bot: str) -> list[str]:
        """What a bot would answer, with each choice of the action, as players read them."""
        player, generator = make_bot(bot, "typed"), self._timeline.whims()
        game, asked = self.session.game, self.session.asked_seat
        if not isinstance(game.pending, Decision):
            raise Hint("Nobody has a decision to make just now.")
        if self._needs_question() is not game:
            raise Hint("There is no hint for a choice that is sealed out of turn.")
        seen, parts = self.session.perspective(asked).observation, list[str]()
        while isinstance(game.pending, Decision) and (game.pending.move or not parts):
            answer = player.answer(seen, generator)
            if isinstance(answer, Move) and len(game.pending.actors) > 1:
                parts.append(self.voice.label(game.world, answer.actor))
            parts.append(self.voice.label(game.world, answer))
            game = game.answer(answer)
            seen = seen.after(game)
        return [each for each in parts if each]
