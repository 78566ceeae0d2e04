"""Plays one numbered game of a simulation. The seed and the number alone decide how it goes."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cached_property
from itertools import chain, repeat, starmap
from random import Random

from interpreter.analysis.simulation.journal import Journal, TracedReplay
from interpreter.analysis.simulation.onlookers import Onlookers
from interpreter.analysis.simulation.setup import Setup
from interpreter.analysis.simulation.tallies import ENDLESS, NO_ENDING, Failure, Measured, Outcome
from interpreter.bots import Bot, make_bot
from interpreter.bots.registry import looks_ahead
from interpreter.checker.scripts import RollingSnippet
from interpreter.compiler.run_through.assumptions import reads_phases
from interpreter.compiler.run_through.survey import survey_of
from interpreter.game import Game, Refusal
from interpreter.game.playout import Uniform, draw, play_out, throw
from interpreter.game.run_through.answers import Playout
from interpreter.game.run_through.machine import CUT_OFF, RunThrough, run_through, run_through_for
from interpreter.ir.rules import Snippet
from interpreter.ir.script_rules import ScriptKey
from interpreter.runtime.values import Thing, Value
from interpreter.runtime.waits import Action, Decision, Draw, Move, Over, Roll
from interpreter.scenarios import START, Act, Notes, Scenario, advance
from interpreter.scenarios.cursor import standing_answer
from interpreter.scenarios.rolled_values import at_random, result_of, side_game
from interpreter.source.diagnostics import InputError

MOST_GAMES = 10**12
_seed_with_number: Value = super(Random, Random).seed


class Endless(Exception):
    """The game has used up its answers or its dice."""


class _GivenUp(Exception):
    """A run-through has not reached the end of the game."""


def luck(seed: int, index: int, most_dice: int) -> tuple[Iterator[float], Random]:
    """The dice and the bots' generator of a numbered game. After `most_dice`, the dice raise `Endless`.

    Dice have a generator to themselves: no bot can use them up, so variants of a book get the same.
    """
    number = 2 * (seed * MOST_GAMES + index)
    # Seeding is slow beside a short game, so it waits for the first die.
    return chain.from_iterable(map(_uniforms, (number,), (most_dice,))), _seeded(number + 1)


class GameRunner:
    """Plays the games of one setup."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.notes = Notes()
        self._all_random = set(setup.bots.values()) == {"random"}
        # Bots need more than the game only if it has secrets, and they look ahead.
        self._has_onlookers = setup.book.rules.secrets and any(map(looks_ahead, setup.bots.values()))
        self._most_dice = setup.most_dice

    def play(self, seed: int, index: int, journal: Journal | None = None) -> Outcome:
        """A game that fails has the `failure` in its outcome."""
        try:
            return self.outcome(seed, index, journal)
        except Endless:
            failure = Failure(ENDLESS)
        except InputError as error:
            first = error.diagnostics[0]
            failure = Failure(first.code, first.span.start, first.span.end)
            if first.code == "endless-scenario":
                failure = Failure(ENDLESS)
        return Outcome(NO_ENDING, (), 0, {}, {}, failure)

    def outcome(self, seed: int, index: int, journal: Journal | None = None) -> Outcome:
        """Raises `Endless` or `InputError` for a game that fails."""
        if journal is None and self._all_random:
            try:
                if self.setup.scenario is None:
                    return self._whole_run_through(seed, index)
                return self._outcome(seed, index, None, quick=True)
            except (Endless, _GivenUp):
                # The same seed gives the same game on the resumable machine, which knows what is wrong.
                pass
        return self._outcome(seed, index, journal, quick=False)

    def _whole_run_through(self, seed: int, index: int) -> Outcome:
        uniforms, choices = luck(seed, index, self._most_dice)
        table, run_through = self._table_and_run_through
        playout = Playout(uniforms.__next__, choices, self.setup.most_answers, [])
        game = run_through.play(table, playout, True) if run_through else None
        if game is None or game.pending is CUT_OFF:
            raise _GivenUp
        return self._summary(game, playout.taken, playout.dice)

    @cached_property
    def _table_and_run_through(self) -> tuple[Game, RunThrough | None]:
        table = self.setup.table()
        return table, run_through_for(table, self._measures_phases)

    @cached_property
    def _measures_phases(self) -> bool:
        keys = [each.rule for each in self.setup.measures.values()]
        return any(not isinstance(key, ScriptKey) or reads_phases(survey_of(key.rule)) for key in keys)

    def _outcome(self, seed: int, index: int, journal: Journal | None, quick: bool) -> Outcome:
        """A `quick` game goes on as a run-through from where it is left to the bots."""
        setup, taken = self.setup, list[Action]()
        if type(journal) is TracedReplay and self._has_onlookers:
            # They trace the game anyway.
            journal = None
        uniforms, choices = luck(seed, index, setup.most_dice)
        dice = uniforms.__next__
        try:
            if setup.scenario is not None:
                game = self._follow(setup.scenario, dice, choices, taken, journal, quick)
            elif type(journal) is TracedReplay and self._all_random:
                # No bot needs a plain game to look ahead in, so the traced one is played at once.
                game = self._play_on(journal.game.begin(), dice, choices, setup.most_answers, taken, None)
                game = game.with_trace(False)
            else:
                if journal is not None:
                    journal.apply(Act("start"))
                if isinstance(opening := self._opening, InputError):
                    raise InputError(opening.diagnostics)
                if (onlookers := self._onlookers()) is not None:
                    onlookers.apply(Act("start"))
                game = self._play_on(opening, dice, choices, setup.most_answers, taken, journal, onlookers)
        except Refusal as refusal:
            raise self._stuck(refusal) from None
        return self._summary(game, taken, dice)

    def _summary(self, game: Game, taken: list[Action], dice: Uniform) -> Outcome:
        actions: dict[str, int] = {}
        for action in taken:
            name = action.name
            actions[name] = actions[name] + 1 if name in actions else 1
        measures = {}
        for name, measure in self.setup.measures.items():
            measures[name] = _measured(game, measure, dice)
        if type(over := game.pending) is not Over:
            return Outcome(NO_ENDING, (), len(taken), actions, measures)
        world, winners = game.world, []
        for seat in over.winners:
            winners.append(world[seat].id)
        scores = tuple([(game.world[seat].id, score) for seat, score in over.scores]) if over.scores else ()
        # Past the constructor of a named tuple, which a short game would notice.
        return tuple.__new__(
            Outcome, (over.ending or NO_ENDING, tuple(winners), len(taken), actions, measures, None, scores)
        )

    @cached_property
    def _opening(self) -> Game | InputError:
        try:
            return self.setup.table().begin()
        except InputError as error:
            return error

    def _play_on(
        self,
        game: Game,
        dice: Uniform,
        choices: Random,
        most_answers: int,
        taken: list[Action],
        journal: Journal | None,
        onlookers: Onlookers | None = None,
        quick: bool = False,
    ) -> Game:
        if quick:
            end = run_through(game, dice, choices, most_answers, taken, self._measures_phases)
            if end is None or end.pending is CUT_OFF:
                raise _GivenUp
            return end
        decide = None if self._all_random else self._decider(choices, onlookers)
        log: list[Value] = []
        try:
            if onlookers and decide:
                game = onlookers.play_out(dice, most_answers, taken, decide, log)
            else:
                game = play_out(game, dice, choices, most_answers, taken, decide, log if journal else None)
        finally:
            if journal is not None:
                journal.replay(log)
        if type(game.pending) is Decision:
            raise Endless
        return game

    def _onlookers(self) -> Onlookers | None:
        if not self._has_onlookers:
            return None
        setup = self.setup
        table = setup.table()
        return Onlookers(
            table, (each for each in table.seats if looks_ahead(setup.bots.get(table.id_of(each), "")))
        )

    def _decider(self, choices: Random, onlookers: Onlookers | None) -> Callable[[Game], Value]:
        bots: dict[Thing, tuple[Bot, bool]] = {}
        names = self.setup.bots

        def decide(game: Game) -> Value:
            decision = game.pending
            assert isinstance(decision, Decision)
            if decision.forced:
                return decision.default
            seat = game.seat(decision.who)
            if seat not in bots:
                # A player who joins in play gets the first seat's kind of bot.
                name = names.get(game.id_of(seat)) or next(iter(names.values()))
                bots[seat] = make_bot(name), looks_ahead(name)
            bot, thinks = bots[seat]
            return bot.answer(onlookers.observation(seat) if onlookers and thinks else game, choices)

        return decide

    def _follow(
        self,
        scenario: Scenario,
        dice: Uniform,
        choices: Random,
        taken: list[Action],
        journal: Journal | None,
        quick: bool,
    ) -> Game:
        onlookers = self._onlookers()
        setup, decide, left = self.setup, self._decider(choices, onlookers), self.setup.most_answers
        standing = scenario.always.offers or scenario.always.questions

        def watch(before: Game, act: Act, after: Game) -> None:
            nonlocal left
            left -= act.sort in ("answer", "take")
            if type(act.value) is Move:
                taken.append(act.value.action)
            if journal is not None:
                journal.note(before, act, after)
            if onlookers is not None and after is not before:
                onlookers.apply(act)

        game, cursor = scenario.set_up(), START
        while True:
            game, cursor = advance(
                scenario, game, cursor, assume=not setup.bots, notes=self.notes, watch=watch
            )
            pending = game.pending
            is_rolled = scenario.always.rolls_for(pending)
            if not (
                isinstance(pending, Roll | Draw) or is_rolled or (setup.bots and type(pending) is Decision)
            ):
                return game
            if setup.bots and scenario.is_over(cursor) and not standing:
                return self._play_on(game, dice, choices, left, taken, journal, onlookers, quick)
            if left < (type(pending) is Decision):
                raise Endless
            if isinstance(pending, Roll):
                act = Act("roll", throw(pending, dice))
            elif is_rolled and isinstance(pending, Decision):
                rolled = at_random(scenario.always.side_game(game, pending), dice)
                act = Act("answer", standing_answer(scenario, game, self.notes, rolled))
            else:
                act = (
                    Act("draw", draw(pending, dice))
                    if isinstance(pending, Draw)
                    else Act("answer", decide(game))
                )
            before = game
            try:
                game = act.apply(before)
            finally:
                watch(before, act, game)

    def _stuck(self, refusal: Refusal) -> InputError:
        message = f"The rules refuse an answer that they offered: {str(refusal).rstrip('.')}."
        place = refusal.need.span if refusal.need else self.setup.book.rules.root.span
        return InputError.at("refused", message, place, "Check the choices and needs of this action.")


def _seeded(seed: int) -> Random:
    """`Random(seed)`, without two layers of Python code that a short game would notice."""
    generator = Random.__new__(Random)
    _seed_with_number(generator, seed)
    generator.gauss_next = None  # type: ignore[attr-defined]
    return generator


def _uniforms(seed: int, most: int) -> Iterator[float]:
    return chain(starmap(_seeded(seed).random, repeat((), most)), iter(_out_of_dice, None))


def _out_of_dice() -> float:
    raise Endless


def _measured(game: Game, measure: Snippet, dice: Uniform) -> Measured:
    if isinstance(measure, RollingSnippet):
        game = at_random(side_game(game, measure), dice)
        value = result_of(game)
    else:
        value = game.evaluate(measure)
    if type(value) in (int, bool, Fraction):
        number: Measured = value
        return number
    return game.id_of(value)
