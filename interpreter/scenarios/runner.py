"""Plays a scenario strictly: the script must give every die, use all that it gives, and be right."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

from interpreter.game import Game, Refusal
from interpreter.game.acts import Played, at_rest, is_certain
from interpreter.game.refusals import NOT_OFFERED
from interpreter.runtime.trace import Answered, Entered, Event, Modified, Point, Reached, Said
from interpreter.runtime.values import Thing, Value
from interpreter.runtime.waits import Decision, Over
from interpreter.runtime.world import TRACE
from interpreter.scenarios.cursor import START, Driver
from interpreter.scenarios.expectations import named_copies
from interpreter.scenarios.failure_values import witnesses
from interpreter.scenarios.failures import StepFailed
from interpreter.scenarios.history import History
from interpreter.scenarios.model import Scenario, Step
from interpreter.scenarios.out_of_step import with_cause
from interpreter.source.diagnostics import Diagnostic, InputError
from interpreter.source.nodes import Node, Scalar
from interpreter.source.spans import Span

if TYPE_CHECKING:
    from interpreter.scenarios.knowledge import Witness


@dataclass
class StepRun:
    """What one step did. After a `refusal` all of it was taken back."""

    step: Step
    history: Sequence[Played] = ()
    refusal: Refusal | None = None
    # Fetches the position that the checks saw, which is not kept for every step of a long game.
    position: Callable[[], Game] | None = None
    # Each expectation that held, and the events of working it out.
    held: list[tuple[Node, list[Event]]] = field(default_factory=list)

    @property
    def game(self) -> Game | None:
        """The position after the step, unless it could not be played."""
        return self.position() if self.position else None


@dataclass
class Result:
    scenario: Scenario
    game: Game
    # The acts that lead to `game`.
    history: Sequence[Played] = ()
    steps: list[StepRun] = field(default_factory=list)
    failure: StepFailed | None = None
    warnings: list[Diagnostic] = field(default_factory=list)

    @property
    def passed(self) -> bool:
        return self.failure is None

    @property
    def reached(self) -> set[Point]:
        points = {run.refusal.need for run in self.steps if run.refusal and run.refusal.need}
        for run in self.steps:
            for events in chain((each.after.events for each in run.history), (each[1] for each in run.held)):
                points.update(points_in(events))
            if run.refusal:
                points.update(points_in(run.refusal.world[TRACE] or ()))
        return points


def points_in(events: Iterable[Event]) -> Iterator[Point]:
    return (event[0] for event in events if isinstance(event, Entered | Reached | Modified))


def run_scenario(scenario: Scenario, watch: Callable[[StepRun], None] | None = None) -> Result:
    """`watch` gets each step as soon as it has passed, while its positions are still at hand."""
    driver = Driver(scenario, scenario.set_up(traced=True))
    result, history = Result(scenario, driver.game), History(driver.game)
    driver.history, result.warnings = history, [*scenario.warnings]
    watchers: dict[Thing, Witness] = {}
    while step := driver.step:
        result.steps.append(run := StepRun(step))
        try:
            checkable = _play(driver, history, run)
            run.position = partial(history.game_after, len(history))
            result.warnings += _entries_beside_copies(scenario, step, driver.game)
            if checkable:
                _Checks(driver, run, partial(_witness, history, watchers)).make()
        except StepFailed as failed:
            failure = StepFailed(failed.diagnostics, step, failed.details)
            result.failure = with_cause(failure, driver, run.history, run.refusal)
        except InputError as error:
            place = (f"in {step.title}", step.span)
            noted = [
                each if each.span.file is step.span.file else replace(each, notes=(*each.notes, place))
                for each in error.diagnostics
            ]
            result.failure = StepFailed(noted, step)
        result.game, result.history = driver.game, history.since(0)
        if result.failure:
            break
        if watch:
            watch(run)
        driver.next_step()
    return result


def _witness(history: History, watchers: "dict[Thing, Witness]", seat: Thing) -> "Witness":
    """The seat's witness, brought up to date."""
    from interpreter.scenarios.knowledge import Witness

    if seat not in watchers:
        watchers[seat] = Witness(history.game_after(0), seat)
    watchers[seat].follow(history.since(watchers[seat].acts))
    return watchers[seat]


def _entries_beside_copies(scenario: Scenario, step: Step, game: Game) -> Iterator[Diagnostic]:
    for each in scenario.entry_fields:
        if each.step == step.number and (copies := named_copies(game, each.entry.thing)):
            yield each.warning([game.id_of(copy) for copy in copies])


def _play(driver: Driver, history: History, run: StepRun) -> bool:
    """False if a saved game stops where `play` could not go on either, which leaves nothing to check."""
    step, start, mark = run.step, driver.game, len(history)
    driver.assume = not step.unfinished
    try:
        try:
            complete = driver.play_step()
        finally:
            run.history = history.since(mark)
    except Refusal as refusal:
        # Its traceback would keep every position of the scenario alive, in a circle.
        run.refusal, run.history = refusal.with_traceback(None), list(run.history)
        history.truncate(mark)
        failed = driver.unexpected(refusal)
        driver.game = start
        if step.refused is None:
            raise failed from None
        if step.refused.text != refusal.name == NOT_OFFERED:
            refusal = run.refusal = _refusal_in_spent_turn(driver, history, step.refused.text) or refusal
        if step.refused.text != refusal.name:
            message = f"The step is refused, but by `{refusal.name}`: {str(refusal).rstrip('.')}."
            remedy = f"Write `refused: {refusal.name}`, or change the position so that this is met."
            notes = failed.diagnostics[0].notes
            raise StepFailed(
                [Diagnostic("wrong-refusal", message, step.refused.span, remedy, notes=notes)]
            ) from None
        return True
    except InputError as error:
        if not (driver.scenario.saved and step.unfinished and _has_run_out(driver, step)):
            raise
        if not isinstance(error, StepFailed):
            history.truncate(len(history) - 1)
        driver.game, run.history = history.game_after(len(history)), history.since(mark)
        return False
    if step.refused:
        message = (
            "The rules allow this step."
            if complete
            else "The rules allow this step, and go on to roll or draw."
        )
        remedy = f"Take `refused` out, or change the position so that `{step.refused.text}` is not met."
        raise StepFailed.at("not-refused", message, step.refused.span, remedy)
    if not complete and not step.unfinished:
        raise driver.missing_chance()
    return True


def _refusal_in_spent_turn(driver: Driver, history: History, name: str) -> Refusal | None:
    """A turn with only `done` left ends by itself. The next step may still ask why nothing else was left."""
    for game, _, _ in reversed(history.since(0)):
        if at_rest(game):
            break
        if isinstance(game.pending, Decision) and game.pending.is_turn:
            refusal = Driver(driver.scenario, game, START._replace(step=driver.at)).refusal_here()
            if refusal and refusal.name == name:
                return refusal
    return None


def _has_run_out(driver: Driver, step: Step) -> bool:
    """Whether the whole step has been used, and the last act was one that the rules played by themselves."""
    used = (driver.begun, driver.dice, driver.cards, *driver.answered)
    written = (step.openings, step.dice, step.cards, *(each.items for each in step.answers))
    return driver.unscripted > 0 and is_certain(driver.game) and used == tuple(map(len, written))


class _Checks:
    """Gathers all that is wrong after a step."""

    def __init__(self, driver: Driver, run: StepRun, witness_at: "Callable[[Thing], Witness]") -> None:
        self.driver, self.run, self.step, self.game = driver, run, run.step, driver.game
        self.witness_at = witness_at
        self.found: dict[Diagnostic, list[tuple[str, str]]] = {}

    def make(self) -> None:
        self._left_over_chance()
        if not self.run.refusal:
            self._left_over_answers()
        # A script that is out of step with the rules explains whatever else went wrong.
        if not self.found:
            self._expectations()
            self._says()
            self._ending()
            self._scores()
            self._knowledge()
        if self.found:
            raise StepFailed(list(self.found), self.step, self.found)

    def _left_over_chance(self) -> None:
        step, driver = self.step, self.driver
        for code, written, used, verb in (
            ("dice", step.dice, driver.dice, "rolled"),
            ("cards", step.cards, driver.cards, "drew"),
        ):
            if used < len(written):
                span = Span(written[used].span.file, written[used].span.start, written[-1].span.end)
                message = f"The rules {verb} {used or 'none'} of the {len(written)} in `{code}`."
                remedy = "Take out the rest, or look for the rule that should have used them."
                self.found[Diagnostic(f"left-over-{code}", message, span, remedy)] = []

    def _left_over_answers(self) -> None:
        step, driver = self.step, self.driver
        for (question, _, items), used in zip(step.answers, driver.answered, strict=True):
            if used >= len(items):
                continue
            asked = (event for event in self._events() if isinstance(event, Answered))
            times = [each for each in asked if each.decision.name == question.text]
            remedy = "Take it out, or look for the condition that kept the question from being asked."
            message = (
                f"`{question.text}` was {'not asked often enough for this' if times else 'never asked'}."
            )
            if times and times[-1].decision.forced:
                only = self.game.id_of(times[-1].answer)
                message = f"This answer was not used: `{question.text}` had only the answer `{only}`."
                remedy = "Take it out, or change the position so that it is possible."
            self.found[Diagnostic("left-over-answer", message, items[used].span, remedy)] = []

    def _events(self) -> Iterator[Event]:
        return (event for played in self.run.history for event in played.after.events)

    def _expectations(self) -> None:
        for node, condition in self.step.expectations:
            holds, events = self.game.explain(condition)
            if holds:
                self.run.held.append((node, events))
                continue
            diagnostic = Diagnostic(
                "failed-expectation", f"This does not hold after {self.step.title}.", node.span
            )
            written = node.text if isinstance(node, Scalar) else node.span.text
            actual = [("actual", each) for each in witnesses(self.game, self.step.script, node)]
            self.found[diagnostic] = [("expected", " ".join(written.split())), *actual]

    def _knowledge(self) -> None:
        for who, node, value, known in self.step.knowledge:
            seat = self.game.seat(self.game.evaluate(who))
            if self.witness_at(seat).knows(value) != known:
                verb = "does not know" if known else "knows"
                message = f"{self.game.id_of(seat)} {verb} this after {self.step.title}."
                actual = self.game.id_of(self.game.evaluate(value))
                self.found[Diagnostic("failed-expectation", message, node.span)] = [("value", actual)]

    def _says(self) -> None:
        if not self.step.says:
            return
        lines = []
        for played in self.run.history:
            for event in played.after.events:
                if isinstance(event, Said):
                    lines.append(played.after.label_of(event.phrase))
                elif isinstance(event, Answered) and event.decision.prompt:
                    lines.append(played.after.label_of(event.decision.prompt))
        if self.run.refusal:
            lines.append(str(self.run.refusal))
        for wanted in self.step.says:
            if _folded(wanted.text) not in _folded(" ".join(lines)):
                diagnostic = Diagnostic(
                    "not-said", f"The rules do not say this in {self.step.title}.", wanted.span
                )
                said = "\n".join(lines) or "nothing is said"
                self.found[diagnostic] = [("expected", wanted.text), ("actual", said)]

    def _ending(self) -> None:
        game, step = self.game, self.step
        over = game.pending if isinstance(game.pending, Over) else None
        actual = f"{over.ending or 'the phases ran out'}" if over else "the game goes on"
        if step.ending and not (over and over.ending == step.ending.text):
            diagnostic = Diagnostic("wrong-ending", "The game has not ended in this way.", step.ending.span)
            self.found[diagnostic] = [("expected", step.ending.text), ("actual", actual)]
        elif step.winners:
            span, named = step.winners
            seats = {game.seat(thing) for each in named for thing in _as_tuple(game.evaluate(each))}
            if not over or seats != set(over.winners):
                self.found[Diagnostic("wrong-winners", "These are not the winners.", span)] = [
                    ("expected", game.id_of(tuple(sorted(seats)))),
                    ("actual", game.id_of(over.winners) if over else actual),
                ]

    def _scores(self) -> None:
        game, over = self.game, self.game.pending
        for span, who, score in self.step.scores:
            seat, expected = game.seat(game.evaluate(who)), game.evaluate(score)
            if not isinstance(over, Over) or over.result(seat) != expected:
                message = f"This is not the score of {game.id_of(seat)}."
                self.found[Diagnostic("wrong-score", message, span)] = [
                    ("expected", game.id_of(expected)),
                    (
                        "actual",
                        game.id_of(over.result(seat)) if isinstance(over, Over) else "the game goes on",
                    ),
                ]


def _as_tuple(value: Value) -> tuple[Value, ...]:
    return value if type(value) is tuple else (value,)


def _folded(text: str) -> str:
    return " ".join(text.casefold().split())
