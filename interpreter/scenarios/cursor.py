"""Plays a scenario's script from a cursor, as far as the script can say."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from interpreter.game import Game, Refusal
from interpreter.game.acts import Act, Played, answers_itself, at_rest
from interpreter.game.refusals import NOT_OFFERED, NOT_OFFERED_NOW, refuse
from interpreter.runtime.limits import FORCED_ANSWERS
from interpreter.runtime.values import Value
from interpreter.runtime.waits import ACTION, DONE, SEVERAL, SHARE, Decision, Draw, Move, Over, Roll
from interpreter.runtime.world import HOST
from interpreter.scenarios.answer_text import is_done, read, read_face, read_move, spell, spell_roll
from interpreter.scenarios.do_lines import as_word, parse_line
from interpreter.scenarios.failures import StepFailed
from interpreter.scenarios.history import History
from interpreter.scenarios.model import Line, Scenario, Step
from interpreter.scenarios.rolled_values import past_questions
from interpreter.source.diagnostics import Diagnostic, InputError, Report
from interpreter.source.nodes import Node, Scalar


class Cursor(NamedTuple):
    """A place in a script: the step, and how much of each of its parts has been used."""

    step: int = 0
    begun: int = 0
    dice: int = 0
    cards: int = 0
    answers: tuple[int, ...] = ()
    # What the last `do` has yet to choose.
    choices: Line = ()
    # Whether anything has been left to chance or to a player yet.
    opened: bool = False


START = Cursor()


@dataclass
class Notes:
    """What open play decided by itself: defaults by question, and the steps that some branch refused."""

    assumed: set[tuple[str, str]] = field(default_factory=set)
    skipped: set[Step] = field(default_factory=set)


def advance(
    scenario: Scenario,
    game: Game,
    cursor: Cursor,
    *,
    assume: bool = True,
    notes: Notes | None = None,
    watch: Callable[[Game, Act, Game], None] | None = None,
) -> tuple[Game, Cursor]:
    """Plays on to a chance that the script does not give, a turn after the last step, or the end.

    It also stops at a question whose answer under `always` rolls dice that the script does not give, and
    without `assume` at unscripted questions. Expectations are not checked.
    """
    driver = Driver(scenario, game, cursor, assume, notes, History(game) if watch else None)
    try:
        driver.play_on()
    except StepFailed as failed:
        failed.step = driver.step
        raise
    finally:
        for played in driver.history.since(0) if driver.history else ():
            if watch:
                watch(*played)
    return driver.game, driver.cursor()


def standing_answer(scenario: Scenario, game: Game, notes: Notes | None, rolled: Game | None) -> Value:
    """The answer under `always`, or else the default, which is then noted. `rolled` is its side game."""
    decision = game.pending
    assert isinstance(decision, Decision)
    answer, standing = scenario.always.answer(game, decision, rolled)
    if notes and not standing:
        spelt = spell(game, answer)
        notes.assumed.add((decision.name, str(spelt) if decision.shape == ACTION else as_word(spelt)))
    return answer


class Driver:
    def __init__(
        self,
        scenario: Scenario,
        game: Game,
        cursor: Cursor = START,
        assume: bool = True,
        notes: Notes | None = None,
        history: History | None = None,
    ) -> None:
        self.scenario, self.game, self.assume, self.notes, self.history = (
            scenario,
            game,
            assume,
            notes,
            history,
        )
        self.at, self.begun, self.dice, self.cards, answered, self.choices, self.opened = cursor
        self.step = scenario.steps[self.at] if self.at < len(scenario.steps) else None
        self.answered = list(answered) or [0] * len(self.step.answers if self.step else ())
        # The part of the script that was used last, where a refusal is reported.
        self.last_used: Node | None = None
        # How many acts in a row have come from no script.
        self.unscripted = 0

    def cursor(self) -> Cursor:
        return Cursor(self.at, self.begun, self.dice, self.cards, tuple(self.answered), self.choices, True)

    def next_step(self) -> None:
        self.at += 1
        self.step = self.scenario.steps[self.at] if self.at < len(self.scenario.steps) else None
        self.begun, self.dice, self.cards, self.choices, self.last_used = 0, 0, 0, (), None
        self.answered = [0] * len(self.step.answers if self.step else ())

    def play_on(self) -> None:
        while step := self.step:
            start, mark, fresh = self.game, len(self.history or ()), not self.begun
            try:
                if not (step.refused or self.play_step()):
                    return
            except Refusal as refusal:
                if not (fresh and self.opened):
                    raise self.unexpected(refusal) from None
                self.game = start
                if self.history is not None:
                    self.history.truncate(mark)
                if self.notes:
                    self.notes.skipped.add(step)
            self.next_step()
        while not at_rest(self.game) or self._turn_is_answered():
            if not self._respond():
                return

    def _turn_is_answered(self) -> bool:
        pending = self.game.pending
        return isinstance(pending, Decision) and self.scenario.always.covers(pending)

    def play_step(self) -> bool:
        """False if it stopped for want of dice, cards or answers."""
        assert self.step
        while True:
            if not at_rest(self.game):
                if not self._respond():
                    return False
            elif self.begun < len(self.step.openings):
                self.begun += 1
                self._open(self.step.openings[self.begun - 1])
            else:
                return True

    def refusal_here(self) -> Refusal | None:
        """What the step meets if it opens now, even in a turn that is about to end by itself."""
        assert self.step
        try:
            for opening in self.step.openings:
                self.begun += 1
                self._open(opening)
            self.play_step()
        except Refusal as refusal:
            return refusal
        except InputError:
            pass
        return None

    def unexpected(self, refusal: Refusal) -> StepFailed:
        assert self.step
        notes = [("the requirement that is not met", refusal.need.span)] if refusal.need else []
        remedy = f"If that is what should happen, add `refused: {refusal.name}` to the step."
        if refusal.name == NOT_OFFERED or not refusal.need:
            remedy = f"{self._situation()} {remedy}".strip()
        span = self.last_used.span if self.last_used and not refusal.need else self.step.span
        message = f"The rules refuse this: {str(refusal).rstrip('.')}."
        return StepFailed([Diagnostic("refused", message, span, remedy, notes=tuple(notes))], self.step)

    def _situation(self) -> str:
        game, pending = self.game, self.game.pending
        if isinstance(pending, Over):
            return "The game is over."
        if not isinstance(pending, Decision | Draw):
            return ""
        options = dict.fromkeys(pending.cards if isinstance(pending, Draw) else pending.options)
        listed = ", ".join(f"`{game.id_of(each)}`" for each in list(options)[:12]) + ", …" * (
            len(options) > 12
        )
        if isinstance(pending, Decision) and pending.shape == SHARE:
            return f"`{pending.name}` shares {pending.points} among {listed}."
        if isinstance(pending, Decision) and pending.shape == SEVERAL:
            return f"`{pending.name}` takes {pending.least} to {pending.most} of {listed}."
        return f"Possible now: {listed}." if listed else ""

    def _play(self, act: Act, used: Node | None = None) -> bool:
        self.last_used = used or self.last_used
        self.unscripted = 0 if used else self.unscripted + 1
        if self.unscripted > FORCED_ANSWERS:
            raise StepFailed.at(
                "endless-scenario",
                f"Play goes on and on here: {FORCED_ANSWERS:,} answers in a row came from no script.",
                getattr(self.game.pending, "span", self.step.span if self.step else self.scenario.span),
                "Check that the defaults and the answers under `always` let the rules come to an end.",
            )
        before = self.game
        try:
            self.game = act.apply(before, insist=True)
        except InputError:
            self.game = before.with_trace(before.machine.traced)
            raise
        finally:
            if self.history is not None and self.game is not before:
                self.history.append(Played(before, act, self.game))
        return True

    def _open(self, opening: Act | Line) -> bool:
        if isinstance(opening, Act):
            self.unscripted = 0
            return self._play(opening)
        self.last_used = opening[-1] if is_done(opening) else None
        move, self.choices = read_move(self.game, opening, self._value_of)
        if isinstance(move, Move):
            pieces = move.action.pieces
            if len(self.choices) > len(pieces):
                raise too_many_choices(move.action.name, [each.name for each in pieces], self.choices)
            return self._play(Act("take", move), opening[0])
        pending = self.game.pending
        if not isinstance(pending, Decision) or pending.menu is None or DONE not in pending.options:
            who = pending.who if isinstance(pending, Decision) else self.game.world[HOST]
            raise refuse(NOT_OFFERED, NOT_OFFERED_NOW, self.game.world, who, DONE)
        return self._play(Act("answer", DONE), opening[0])

    def _value_of(self, word: Scalar) -> Value:
        assert self.step
        report = Report()
        snippet = self.step.script.expression(word, report)
        if report.error_count:
            raise LookupError
        try:
            return self.game.evaluate(snippet)
        except InputError:
            raise LookupError from None

    def _respond(self) -> bool:
        pending = self.game.pending
        if isinstance(pending, Roll):
            return self._roll(pending)
        if isinstance(pending, Draw):
            return self._draw(pending)
        assert isinstance(pending, Decision)
        if self.step and self._scripted(self.step, pending):
            return True
        if answers_itself(pending):
            return self._play(Act("answer", pending.default))
        if not self.assume and not self.scenario.always.covers(pending):
            return False
        rolled = None
        if self.scenario.always.rolls_for(pending):
            side = self._side_driver(pending)
            if isinstance((rolled := side.game).pending, Roll | Draw):
                if (side.dice, side.cards) != (self.dice, self.cards):
                    raise side.missing_chance()
                return False
            self.dice, self.cards = side.dice, side.cards
        return self._play(Act("answer", standing_answer(self.scenario, self.game, self.notes, rolled)))

    def _side_driver(self, decision: Decision) -> "Driver":
        """Plays an answer that rolls, as far as the step's dice and cards go."""
        side = Driver(self.scenario, self.scenario.always.side_game(self.game, decision), self.cursor())
        while isinstance(side.game.pending, Roll | Draw) and side._respond():
            side.game = past_questions(side.game)
        return side

    def _roll(self, roll: Roll) -> bool:
        written = self.step.dice[self.dice : self.dice + roll.dice] if self.step else ()
        if not written:
            return False
        if len(written) < roll.dice:
            raise self.missing_chance()
        faces = tuple(read_face(roll.die, each, self.game) for each in written)
        self.dice += roll.dice
        return self._play(Act("roll", faces), written[0])

    def _draw(self, draw: Draw) -> bool:
        if self.step and self.cards < len(self.step.cards):
            written = self.step.cards[self.cards]
            if not draw.forced or self._means(written, draw.cards[0]):
                card = read(self.game, written, self._value_of)
                self.cards += 1
                return self._play(Act("draw", card), written)
        return draw.forced and self._play(Act("draw", draw.cards[0]))

    def missing_chance(self) -> StepFailed:
        step, pending = self.step, self.game.pending
        if isinstance(pending, Decision):
            return self._side_driver(pending).missing_chance()
        assert step and isinstance(pending, Roll | Draw)
        if isinstance(pending, Roll):
            lacking = pending.dice - (len(step.dice) - self.dice)
            had = f"only {pending.dice - lacking}" if lacking < pending.dice else "no dice"
            code, written = "missing-dice", step.dice
            message = f"The rules roll {spell_roll(pending)}, but the step has {had} for it."
            remedy = f"Add {lacking} more to `dice`." if written else "Give the faces, as in `dice: [3, 5]`."
        else:
            code, written = "missing-cards", step.cards
            what = f"draw from `{pending.source}`" if pending.source else "pick at random"
            message = f"The rules {what}, and the script does not say what comes."
            remedy = f"Add it to `cards`. {self._situation()}"
        if self.scenario.measures and not written:
            remedy += " To leave it to chance, use `rulebrew odds`."
        span = written[-1].span if written else step.span
        return StepFailed(
            [Diagnostic(code, message, span, remedy, notes=(("the rule", pending.span),))], step
        )

    def _means(self, written: Node, value: Value) -> bool:
        try:
            meant = read(self.game, written, self._value_of)
        except StepFailed:
            return False
        if type(meant) is tuple and isinstance(self.game.pending, Decision):
            return self.game.pending.accepts(meant)
        return bool(meant == value)

    def _scripted(self, step: Step, decision: Decision) -> bool:
        """Gives the script's next answer to the question, if it has one."""
        if decision.move is not None and self.choices:
            written, self.choices = self.choices[0], self.choices[1:]
            self.last_used = written
            return self._play(Act("answer", read(self.game, written, self._value_of)), written)
        slot = next((at for at, each in enumerate(step.answers) if each.question.text == decision.name), None)
        if slot is None or decision.is_turn:
            return False
        _, node, items = step.answers[slot]
        used = self.answered[slot]
        if decision.shape in (SEVERAL, SHARE) and not used and all(type(each) is Scalar for each in items):
            written, length = node, max(1, len(items))
        elif used < len(items):
            written, length = items[used], 1
        else:
            return False
        if written in step.interruptions:
            self.answered[slot] += 1
            return self._open(step.interruptions[written])
        # A question that answers itself takes an answer only if it agrees; the answer may be for a later one.
        certain = decision.forced and not step.refused
        if decision.shape == ACTION:
            words = self._line(step, written)
            if (certain and not is_done(words)) or self._is_for_another(decision, words):
                return False
            self.answered[slot] += 1
            return self._open(words)
        if certain and not self._means(written, decision.default):
            return False
        self.answered[slot] += length
        return self._play(Act("answer", read(self.game, written, self._value_of)), written)

    def _is_for_another(self, window: Decision, words: Line) -> bool:
        try:
            move = read_move(self.game, words, self._value_of)[0]
        except Refusal:
            return False
        return isinstance(move, Move) and move.actor not in window.actors

    def _line(self, step: Step, written: Node) -> Line:
        if written not in step.lines:
            joins_calls = self.game.book.behaviour.joins_calls
            words = parse_line(written, joins_calls) if isinstance(written, Scalar) else []
            if not words:
                remedy = "Write an action and its choices, or `done`."
                raise StepFailed.at("bad-answer", "A window takes a list of actions.", written.span, remedy)
            step.lines[written] = tuple(words)
        return step.lines[written]


def too_many_choices(action: str, pieces: list[str], choices: Line) -> StepFailed:
    takes = "only " + ", ".join(f"`{name}`" for name in pieces) if pieces else "nothing"
    remedy = (
        "Take this out. A list goes in brackets, a sum in parentheses, a text in quotes, "
        "and other answers under `answers`."
    )
    return StepFailed.at(
        "too-many-choices", f"The action `{action}` chooses {takes}.", choices[len(pieces)].span, remedy
    )
