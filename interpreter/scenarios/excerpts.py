"""Cuts a short scenario out of a played game."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from interpreter.checker.scripts import Script
from interpreter.game import Book, Game
from interpreter.game.acts import Played
from interpreter.runtime import trace
from interpreter.runtime.waits import DONE, Decision
from interpreter.scenarios.chronicle import Chronicle
from interpreter.scenarios.expectations import names_of
from interpreter.scenarios.model import Overrides, Recipe, Scenario
from interpreter.scenarios.positions import Position, called
from interpreter.scenarios.recorder import Recorder
from interpreter.scenarios.references import References
from interpreter.scenarios.runner import Result, run_scenario
from interpreter.scenarios.scenario_checker import ScenarioChecker
from interpreter.scenarios.yaml_writer import yaml_text
from interpreter.source.diagnostics import InputError, Report
from interpreter.source.nodes import Mapping as MappingNode
from interpreter.source.nodes import loose_scalar
from interpreter.source.reader import parse_yaml
from interpreter.source.trees import Plain

# One step of a game: its acts, each with the names that are known after it.
GameStep = Sequence[tuple[Played, Script]]
Given = dict[str, dict[str, Plain]]
MOST_TRIALS = 400


class Excerpt(NamedTuple):
    scenario: dict[str, Plain]
    # Whether it begins where the game began, and not from a position of its own.
    from_the_start: bool


def excerpt(
    game: Game, header: Mapping[str, Plain], steps: Sequence[GameStep], first: int, last: int
) -> Excerpt:
    """Steps `first` to `last`, where 0 is the start. `game` is the table before play.

    Steps that play out differently away from their turn keep all that led up to them.
    """
    if first and (alone := _standing_alone(steps[first : last + 1])):
        return Excerpt(alone, False)
    chronicle = Chronicle(game, header)
    for step in steps[: last + 1]:
        for played, script in step:
            chronicle.add(played, script)
    return Excerpt(chronicle.scenario(), True)


def scenario_text(
    book: Book, scenario: dict[str, Plain], references: References, folder: Path, title: str
) -> str:
    return yaml_text({**references.written(book, folder), "scenarios": {title: scenario}})


def checked_scenario(book: Book, written: dict[str, Plain]) -> Scenario:
    """A scenario that is in no file yet, read as it would be from one. Raises `InputError`."""
    report, title = Report(), loose_scalar("trial", "export")
    node = parse_yaml("export", yaml_text(written), report)
    report.raise_errors()
    assert node is not None
    recipe = Recipe(Path(), title.text, Overrides())
    scenario = ScenarioChecker(book, report).scenario(MappingNode(node.span), title, node, recipe)
    report.raise_errors()
    return scenario


def _standing_alone(steps: Sequence[GameStep]) -> dict[str, Plain] | None:
    actions = [step for step in steps if step[0][0].act.value is not DONE]
    if not actions:
        return None
    game, written, facts = actions[0][0][0].before, list[Plain](), list[str]()
    for step in actions:
        length, done = _the_action(played for played, _ in step)
        written.append(_written(step[:length]))
        facts += done
    position, trial = Position(game), _Trial(game, written, facts)
    given, preparation = position.given, position.steps
    for start in _starts(game):
        trial.start = start
        if trial.result(given, preparation):
            break
    else:
        return None
    if preparation and trial.result(given, []):
        preparation = []
    given = _pruned(given, lambda smaller: trial.result(smaller, preparation) is not None)
    result = trial.result(given, preparation)
    assert result
    chronicle = Chronicle(result.history[0].before, trial.header(given))
    for run in result.steps:
        for played in run.history:
            chronicle.add(played, run.step.script)
    return chronicle.scenario()


def _starts(game: Game) -> Iterator[Plain]:
    """With no phase running if that will do, else in a run of the phase that offered the first step."""
    yield None
    if isinstance(game.pending, Decision) and (names := names_of(game, game.pending.who)):
        yield {"phase": game.pending.name, "actor": names[0]}


def _the_action(step: Iterable[Played]) -> tuple[int, list[str]]:
    """How many acts of a step lead to the end of its action, and what they did, without later phases."""
    facts: list[str] = []
    depth = length = 0
    for played in step:
        length += 1
        for event in played.after.events:
            if isinstance(event, trace.Entered | trace.Left) and event.rule.sort in ("action", "phase"):
                outside = not depth and event.rule.sort == "phase"
                depth += 1 if isinstance(event, trace.Entered) else -1
                if outside or not depth:
                    return length, facts
            elif fact := _fact(played.after, event):
                facts.append(fact)
    return length, facts


def _fact(game: Game, event: trace.Event) -> str:
    match event:
        case trace.Changed(thing, field, before, after) if before != after:
            return f"{called(game, thing)}.{field} {called(game, before)} {called(game, after)}"
        case trace.Said(phrase):
            return f"{phrase.template.source} {called(game, phrase.values)}"
        case trace.Rolled(roll, faces):
            return f"{roll.die.name} {game.id_of(faces)}"
        case trace.Made(thing) | trace.Given(thing) | trace.Removed(thing):
            return f"{type(event).__name__} {called(game, thing)}"
    return ""


def _written(acts: GameStep) -> Plain:
    recorder = Recorder()
    for (before, act, _), _ in acts:
        recorder.add(before, act)
    steps = recorder.script(acts[0][0].before)["steps"]
    assert isinstance(steps, list)
    return steps[0]


class _Trial:
    """Plays the steps from a position, to see whether they do what they did in the game."""

    def __init__(self, game: Game, steps: list[Plain], facts: list[str]) -> None:
        self.book, self.players, self.steps, self.facts = game.book, len(game.players), steps, facts
        self.start: Plain = None

    def header(self, given: Given) -> dict[str, Plain]:
        header: dict[str, Plain] = {}
        if self.players != self.book.rules.player_range[0]:
            header["players"] = str(self.players)
        return header | ({"given": {**given}} if given else {})

    def result(self, given: Given, preparation: list[Plain]) -> Result | None:
        opening: list[Plain] = [{"run": preparation}] if preparation else []
        start = {"start": self.start} if self.start else {}
        written = {**self.header(given), **start, "steps": [*opening, *self.steps]}
        try:
            result = run_scenario(checked_scenario(self.book, written))
        except InputError:
            return None
        if not result.passed:
            return None
        played = result.steps[1 + len(opening) :]
        same = [fact for run in played for fact in _the_action(run.history)[1]] == self.facts
        return result if same else None


def _pruned(given: Given, still_works: Callable[[Given], bool]) -> Given:
    """Drops whole things, then single fields, and again, since one thing may only have named another."""
    trials = 0
    while trials < MOST_TRIALS:
        before = given
        for name, key in list(_parts(given)):
            if name in given and (key is None or key in given[name]) and (trials := trials + 1) < MOST_TRIALS:
                smaller = _without(given, name, key)
                given = smaller if still_works(smaller) else given
        if given is before:
            break
    return given


def _parts(given: Given) -> Iterator[tuple[str, str | None]]:
    yield from ((name, None) for name in reversed(given))
    yield from ((name, key) for name, parts in given.items() for key in parts if key != "is")


def _without(given: Given, name: str, key: str | None) -> Given:
    kept = {each: value for each, value in given[name].items() if key not in (None, each)}
    return {each: kept if each == name else parts for each, parts in given.items() if each != name or kept}
