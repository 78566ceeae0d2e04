"""The result of a scenario as records: its steps told one by one, its failures, and the rules it missed."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from interpreter.game.acts import Act, Played
from interpreter.narration.game_access import events_of
from interpreter.narration.records import Line, line
from interpreter.narration.transcript import Transcript, explain
from interpreter.narration.voice import Voice
from interpreter.runtime.trace import Drew, Point, Rolled
from interpreter.runtime.values import Thing
from interpreter.runtime.waits import Decision
from interpreter.scenarios import Coverage, Result
from interpreter.scenarios.answer_text import spell_roll
from interpreter.scenarios.runner import StepRun
from interpreter.source.diagnostics import Diagnostic
from interpreter.source.nodes import Scalar
from interpreter.source.plain_text import one_line
from interpreter.source.spans import Span

LONGEST_QUOTATION = 70
# Leaves room for the mark that a terminal puts before a command.
_LONGEST_COMMAND = LONGEST_QUOTATION - 2


class StepStory(NamedTuple):
    """One step that was played. Number 0 is the set-up before the scenario's first step."""

    number: int
    title: str
    span: Span
    lines: tuple[Line, ...]
    passed: bool


class Failure(NamedTuple):
    """Why a scenario failed. `details` are labelled texts: the values found, the step, its dice and cards."""

    diagnostic: Diagnostic
    details: tuple[tuple[str, str], ...]


class ScenarioStory(NamedTuple):
    """A scenario that failed has steps only up to the failing one."""

    title: str
    text: str
    span: Span
    passed: bool
    steps: tuple[StepStory, ...]
    failures: tuple[Failure, ...]


def story_of(
    result: Result, voice: Voice, explained: bool = False, seat: Thing | None = None
) -> ScenarioStory:
    """The whole scenario, step by step. If `explained`, the lines include the workings.

    With `seat` it is what that seat saw of play, without the script's own words and expectations.
    """
    scenario, transcript = result.scenario, Transcript(voice, explained)
    runs = result.steps if seat is None else _as_seen(result, seat)
    steps = tuple(_step_story(result, run, transcript, explained) for run in runs)
    title, text = one_line(scenario.title), one_line(scenario.text)
    return ScenarioStory(title, text, scenario.span, result.passed, steps, failures_of(result))


def _as_seen(result: Result, seat: Thing) -> Iterator[StepRun]:
    from interpreter.game.observation import Observation

    seen = Observation(result.scenario.set_up(traced=True), seat)
    for run in result.steps:
        history = []
        for before, act, after in () if run.refusal else run.history:
            seen = seen.after(after)
            history.append(Played(before, Act("answer" if act.sort == "run" else act.sort), seen.position))
        # Only whoever tried a step hears that it is refused.
        asked = run.game.pending if run.game else None
        is_own = run.game and isinstance(asked, Decision) and run.game.seat(asked.who) == seat
        yield StepRun(run.step, history, run.refusal if is_own else None)


def last_step_of(
    result: Result, voice: Voice, explained: bool = False, seat: Thing | None = None
) -> StepStory:
    """The last step alone, which is the failing one if any failed."""
    *_, run = result.steps if seat is None else _as_seen(result, seat)
    return _step_story(result, run, Transcript(voice, explained), explained)


def failures_of(result: Result) -> tuple[Failure, ...]:
    failure = result.failure
    if not failure:
        return ()
    of_step = tuple(_step_details(result.steps[-1]))
    return tuple(Failure(each, (*failure.details.get(each, ()), *of_step)) for each in failure.diagnostics)


def missed_lines(coverage: Coverage) -> list[Line]:
    """A line for each rule, branch and refusal that no passing scenario reached."""
    return [
        line("text", one_line(_described(each)), span=each.span, path=each.path) for each in coverage.missed
    ]


def deeper(lines: Iterable[Line]) -> list[Line]:
    return [replace(each, depth=each.depth + 1) for each in lines]


def _step_story(result: Result, run: StepRun, transcript: Transcript, explained: bool) -> StepStory:
    step, lines = run.step, tuple(_step_lines(run, transcript, explained))
    return StepStory(
        step.number, step.title, step.span, lines, result.passed or step is not result.steps[-1].step
    )


def _step_lines(run: StepRun, transcript: Transcript, explained: bool) -> Iterator[Line]:
    span = run.step.span
    if run.refusal:
        # The step was taken back, so the rules that were running still are.
        yield from transcript.flush()
        yield line("command", _shortened(span.text), span=span)
        yield transcript.refusal(run.refusal)
    for _, act, after in () if run.refusal else run.history:
        if act.sort == "run":
            steps = act.written if isinstance(act.written, list) else [act.written]
            written = "; ".join(each if isinstance(each, str) else "…" for each in steps)
            yield from transcript.command(_shortened(written, _LONGEST_COMMAND), span)
        if act.sort != "given":
            yield from transcript.lines(after)
    for node, events in run.held:
        written = node.text if isinstance(node, Scalar) else node.span.text
        yield line("held", one_line(" ".join(written.split())), depth=1, span=node.span)
        if explained and run.game:
            yield from deeper(explain(transcript.voice, run.game.world, events))


def _step_details(run: StepRun) -> Iterator[tuple[str, str]]:
    if run.step.number:
        yield run.step.title, _shortened(run.step.span.text)
    rolls, cards = [], []
    for _, _, game in run.history:
        for event in events_of(game):
            if isinstance(event, Rolled):
                rolls.append(f"{spell_roll(event.roll)} {game.id_of(event.faces)}")
            elif isinstance(event, Drew):
                cards.append(game.id_of(event.card))
    yield from ((label, ", ".join(used)) for label, used in (("dice", rolls), ("cards", cards)) if used)


def _described(point: Point) -> str:
    if point.sort == "branch":
        return f"the `{point.name}` branch in {point.path}: {_shortened(point.span.text)}"
    if point.sort == "refusal":
        return f"the refusal `{point.name}` of {point.path}"
    return f"the {point.sort} `{point.name}`"


def _shortened(text: str, longest: int = LONGEST_QUOTATION) -> str:
    text = one_line(" ".join(text.split()))
    return text if len(text) <= longest else text[: longest - 1] + "…"
