"""What one person at a table of several screens may see and do."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from interpreter.bots import make_bot
from interpreter.bots.seating import USUAL_OPPONENT
from interpreter.game import Game, Refusal
from interpreter.game.acts import Act, Played, at_rest
from interpreter.game.known_game import guesses
from interpreter.game.sealed_choices import asked_early, yet_to_choose
from interpreter.runtime.values import Thing, Value, Word
from interpreter.runtime.waits import IDLE, ONE, Decision, Draw, Move
from interpreter.runtime.world import VEIL
from interpreter.session.disclosures import GUESSES
from interpreter.session.forecast import forecast, forecast_over_guesses
from interpreter.session.forecast_text import Odds, odds_of
from interpreter.session.foresight import guess_at_turn_to_seal, next_choice, possible_games
from interpreter.session.forms import Form, FormOption, form_of, form_options
from interpreter.session.hints import Hint
from interpreter.session.options import first_choice, offer_of
from interpreter.session.perspective import Perspective
from interpreter.session.picks import Pick, act_for, key_of, on_offer, pick_of
from interpreter.session.reasons import belongs_here
from interpreter.session.session import Session, played_in_turn
from interpreter.session.stretches import sealing_round
from interpreter.source.diagnostics import InputError
from interpreter.source.plain_text import one_line, sentence

MOST_REFUSED = 60
MOST_ACTIONS_WITH_LEADS = 200


class Advice(NamedTuple):
    text: str
    picks: list[list[str]]


def _past_only_action(game: Game) -> tuple[Game, list[Act]]:
    """The game as it is asked, and the act that goes without saying on the way there."""
    ahead, turn = first_choice(game, of_any_shape=True), game.pending
    return (ahead, [Act("answer", turn.default)]) if ahead and isinstance(turn, Decision) else (game, [])


class Participant:
    """Made anew for each position. The host also gives dice and cards, and acts while no phase runs.

    `odds` and `hint` give a function that does the long part of the work. It reads nothing that play changes,
    so another thread may call it.
    """

    def __init__(self, session: Session, viewer: Perspective, *, is_host: bool) -> None:
        self.session, self.viewer, self.seat, self.is_host = session, viewer, viewer.seat, is_host
        self.asked_in = self._asked_in()

    def _asked_in(self) -> Game | None:
        session, game = self.session, self.viewer.asked_in
        if game is None or (game is session.game and session.goes_on):
            return None
        is_person = self.seat in session.seats.people
        if isinstance(game.pending, Decision):
            return game if is_person else None
        return game if self.is_host or (is_person and self._is_own_chance(game)) else None

    def _is_own_chance(self, game: Game) -> bool:
        """A guest rolls for its own action. Real cards are listed with all that is left in the deck."""
        if game.pending is IDLE:
            return True
        if game.world[VEIL] is not None or (isinstance(game.pending, Draw) and not self.viewer.sees_all):
            return False
        marks = map(self.session.timeline.mark_of, reversed(range(len(self.session.timeline))))
        opening = next((each for each in marks if each.seat is not None or each.opens_step), None)
        return self.viewer.thing in (opening and opening.seat, game.book.rules.game_master)

    def _keeps(self, value: Value) -> bool:
        """While no phase runs, the game offers everybody's actions."""
        game = self.session.game
        if game.pending is not IDLE or not isinstance(value, Move):
            return True
        return self.viewer.sees(value) and (self.is_host or game.seat(value.actor) == self.viewer.thing)

    @property
    def moment(self) -> Hashable:
        """Changes whenever the question does, but not when another seat seals a choice or acts unseen."""
        timeline = self.session.timeline
        if self.asked_in is not None and yet_to_choose(self.asked_in):
            return "sealed", timeline.mark_after(sealing_round(timeline).start)
        return timeline.last if self.asked_in is not None else None

    def _needs_question(self) -> Game:
        if self.asked_in is None:
            raise Hint("It is not your turn to decide.")
        return self.asked_in

    # The question and its answer.

    def form(self) -> Form | None:
        if (game := self.asked_in) is None:
            return None
        begun = self.session.half_made(self.seat) if self.seat else []
        form = form_of(game, self.viewer, begun, self._keeps)
        return replace(form, options=self._with_leads(game, form.options), can_cancel=self._can_cancel(begun))

    def _with_leads(self, game: Game, options: list[FormOption]) -> list[FormOption]:
        moves = [each.value for each in options if isinstance(each.value, Move) and each.value.action.pieces]
        games = possible_games(self.viewer, game) if moves else []
        leads: dict[Value, dict[str, Value]] = {}
        for move in moves[:MOST_ACTIONS_WITH_LEADS]:
            ahead = next_choice(games, [Act("take", move)])
            if ahead and isinstance(asked := ahead.pending, Decision) and asked.shape == ONE:
                leads[move] = {key_of(ahead, each): each for each in asked.options}
        return [self._led(each, leads[each.value]) if each.value in leads else each for each in options]

    def _led(self, option: FormOption, leads: dict[str, Value]) -> FormOption:
        """A bare number or yes would say nothing beside the action's name."""
        only, *others = list(leads.values()) or [None]
        is_named = not others and isinstance(only, Thing | Word) and only != option.actor
        implies = one_line(self.viewer.label(only)) if is_named and self.viewer.sees(only) else ""
        return replace(option, leads=leads, implies=implies)

    def sealed_choice(self) -> str:
        """What the seat has chosen in secret, in words, while it waits for the others to choose."""
        seat = self.viewer.thing
        if seat is None or self.asked_in is not None or self.seat not in self.session.seats.people:
            return ""
        answers = self.session.sealed_round.answers_of(seat)
        # Each action, followed by what was chosen for it.
        actions: list[list[str]] = []
        for before, act, _ in answers:
            if isinstance(act.value, Move) or not actions:
                actions.append([])
            actions[-1] += filter(None, [self.viewer.voice.label(before.world, act.value)])
        told = (": ".join(filter(None, [*each[:1], ", ".join(each[1:])])) for each in actions)
        return sentence(one_line("; ".join(told)))

    def _can_cancel(self, begun: Sequence[Played]) -> bool:
        """Not once its choices have shown something hidden, if there is anyone else to mind that."""
        session = self.session
        if not begun or self.viewer.sees_all or len(session.seats.people) < 2:
            return bool(begun)
        acts = [each.act for each in begun]
        if self.asked_in is session.game:
            before = self.viewer.observation_after(len(session.timeline) - len(acts))
            games = list(islice(guesses(before), GUESSES))
        else:
            actor = yet_to_choose(begun[0].before)[0]
            games = [asked_early(each, actor) for each in islice(guesses(self.viewer.observation), GUESSES)]
        return all(next_choice(games, acts[:count]) for count in range(1, len(acts) + 1))

    def cancel(self) -> None:
        self._needs_question()
        if self.seat is None or not self._can_cancel(self.session.half_made(self.seat)):
            raise Hint("There is nothing to take back.")
        self.session.cancel(self.seat)

    def answer(self, picks: Sequence[Pick]) -> None:
        """Plays an answer, and any later choices of its action. Without picks, the default or chance."""
        game = self._needs_question()
        if picks or (picks := self._usual(game)):
            self.session.apply(*self._acts(game, picks), seat=self.seat)
        elif isinstance(game.pending, Decision) or not self.session.answer_by_default():
            raise Hint("Pick one of the options.")

    def _usual(self, game: Game) -> list[Pick]:
        usual = form_of(game, self.viewer, (), self._keeps).usual
        return [] if usual is None else [usual]

    def _acts(self, game: Game, picks: Sequence[Pick]) -> list[Act]:
        asked, acts = _past_only_action(game)
        acts.append(act_for(asked, picks[0], filter(self._keeps, on_offer(asked))))
        games = possible_games(self.viewer, game) if picks[1:] else []
        for pick in picks[1:]:
            if (ahead := next_choice(games, acts)) is None:
                raise Hint("The game is not waiting for that.")
            acts.append(act_for(ahead, pick))
        return acts

    # Reasons and advice.

    def refused(self) -> list[tuple[FormOption, str]]:
        """What is left out of the options, each with the reason."""
        game = self._needs_question()
        asked, implied = _past_only_action(game)
        return self._refused(game, game, []) + (self._refused(game, asked, implied) if implied else [])

    def _refused(self, game: Game, asked: Game, implied: list[Act]) -> list[tuple[FormOption, str]]:
        takes_moves = getattr(asked.pending, "menu", None) is not None or asked.pending is IDLE
        missing = (
            each
            for each in offer_of(asked, self.viewer.voice).others
            if isinstance(each.value, Move) == takes_moves
            and belongs_here(asked, each)
            and self.viewer.sees(each.value)
            and self._keeps(each.value)
        )
        found = []
        for option in form_options(asked, self.viewer, islice(missing, MOST_REFUSED)):
            acts = [*implied, Act("take" if takes_moves else "answer", option.value)]
            if reason := self._reason(game, acts):
                found.append((option, reason))
        return found

    def _reason(self, game: Game, acts: Sequence[Act]) -> str:
        def attempt(game: Game) -> None:
            for act in acts:
                game = act.apply(game)

        try:
            with suppress(InputError):
                attempt(game)
        except Refusal as refusal:
            return self.reason_in_words(self.viewer.as_known(refusal, attempt))
        return ""

    def reason_in_words(self, refusal: Refusal) -> str:
        return sentence(one_line(self.viewer.voice.label(refusal.world, refusal.reason)))

    def odds(self, picks: Sequence[Pick]) -> Callable[[], Odds]:
        """The chances of what an answer, or the action under way, would bring about."""
        game, viewer = self._needs_question(), self.viewer
        if not picks and at_rest(game):
            raise Hint("Pick one of the options.")
        acts, known = self._acts(game, picks) if picks else [], viewer.game
        if yet_to_choose(game):
            work = viewer.sealed_forecast(game, acts)
            return lambda: odds_of(work(), known, viewer.voice)
        if not viewer.sees_all:
            seen = copy(viewer.observation)
            return lambda: odds_of(forecast_over_guesses(seen, acts), known, viewer.voice)
        history, generator = played_in_turn(game, acts), self.session.timeline.whims()
        return lambda: odds_of(forecast(game, history, generator), game, viewer.voice)

    def hint(self) -> Callable[[], Advice]:
        """What a bot would answer, with as many of the action's choices as can be foreseen."""
        asked, viewer = self._needs_question(), self.viewer
        if not isinstance(asked.pending, Decision):
            raise Hint("Nobody has a decision to make just now.")
        first = copy(viewer.observation)
        bot, generator = make_bot(USUAL_OPPONENT), self.session.timeline.whims()
        games, start = possible_games(viewer, asked), asked
        if asked is not self.session.game:
            actor = yet_to_choose(asked)[0]
            given = [each.act for each in self.session.early_choices.given_by(actor)]
            start, first = guess_at_turn_to_seal(first, actor, given)

        def advice() -> Advice:
            game, seen, acts, words, picks = start, first, list[Act](), list[str](), []
            is_implied = bool(_past_only_action(asked)[1])
            while isinstance(game.pending, Decision) and (
                len(acts) <= is_implied or next_choice(games, acts)
            ):
                answer = bot.answer(seen, generator)
                if isinstance(answer, Move) and len(game.pending.actors) > 1:
                    words.append(viewer.voice.label(game.world, answer.actor))
                words.append(viewer.voice.label(game.world, answer))
                picks.append(pick_of(game, answer))
                acts.append(Act("answer", answer))
                game = game.answer(answer)
                seen = seen.after(game)
            return Advice(sentence(one_line(", ".join(filter(None, words)))), picks[is_implied:])

        return advice
