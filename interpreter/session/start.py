"""From what the command line names to a game in progress: a book, a scenario or a save."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from interpreter.game import Book, Game, load_book
from interpreter.rulebook.files import Files
from interpreter.rulebook.loader import parse_settings
from interpreter.rulebook.locations import real
from interpreter.rulebook.sheets.reading import SAVE_START
from interpreter.runtime.limits import endless
from interpreter.runtime.waits import Decision, Draw, Roll
from interpreter.scenarios import (
    START,
    Act,
    Library,
    Overrides,
    Played,
    Scenario,
    StepFailed,
    advance,
    answers_itself,
    is_scenario_file,
    run_scenario,
)
from interpreter.scenarios.parties.fitting import left_behind
from interpreter.scenarios.parties.whole_game import whole_game
from interpreter.scenarios.references import References
from interpreter.scenarios.runner import StepRun
from interpreter.scenarios.saves import Sitting, read_sitting
from interpreter.scenarios.selection import Selection
from interpreter.session.timeline import Timeline
from interpreter.source.decoding import file_start
from interpreter.source.diagnostics import Diagnostic, InputError, Report, RulebrewError, argument_error
from interpreter.source.nodes import Scalar, loose_scalar
from interpreter.source.trees import Plain

LONGEST_SCRIPT = 20_000


class WrongRequest(RulebrewError):
    """A part of a request does not go with its target."""


@dataclass(frozen=True)
class Request:
    """What to play. `target` is a book, a scenario file or a save, and the rest are the options of `play`."""

    target: str
    house_rules: tuple[str, ...] = ()
    settings: tuple[str, ...] = ()
    players: int | None = None
    seed: int | None = None
    only: str | None = None
    current_rules: bool = False
    # The name of a party file.
    bring: str | None = None


@dataclass
class Opened:
    """A game, and all that a save records beside its acts. `header` is its `players`, `let` and `given`."""

    timeline: Timeline
    title: str
    references: References
    sitting: Sitting
    header: dict[str, Plain] = field(default_factory=dict)
    # The file that it came from, if that is a save.
    save: Path | None = None
    # Why a save stops short of its last step.
    difference: StepFailed | None = None
    # Whether it comes from a book, and not from a scenario or a save.
    is_new: bool = False
    # What a party had to leave behind.
    warnings: Sequence[Diagnostic] = ()


def open_game(request: Request, *, must_be_save: bool = False) -> Opened:
    """Raises `InputError` for mistakes in the files, and `WrongRequest`."""
    if must_be_save and not Files().is_file(Path(request.target)):
        remedy = "Name the file that `play --save` wrote."
        raise argument_error("missing-file", "There is no such file.", request.target, "command line", remedy)
    if must_be_save and not _begins_like_a_save(request.target):
        place, remedy = file_start(request.target), "`rulebrew play BOOK --save FILE` makes one."
        raise InputError.at("not-a-save", "This file is not a saved game.", place, remedy)
    if is_scenario_file(request.target) or _begins_like_a_save(request.target):
        return _from_file(real(Path(request.target)), request)
    report = Report()
    settings = parse_settings(request.settings, report)
    report.raise_errors()
    book = load_book(request.target, request.house_rules, settings)
    if request.only is not None or request.current_rules:
        raise WrongRequest("--only and --current-rules are for scenario files and saved games.")
    return new_game(book, request)


def new_game(book: Book, request: Request) -> Opened:
    """Begins a game of a book that is loaded already. Saves name the book as `request` does."""
    sitting = Sitting(seed_for(book, request.seed))
    references = References.of(request.target, request.house_rules)
    if request.bring is not None:
        scenario = whole_game(book, request.target, Overrides().bringing(request.bring), request.players)
        return replace(from_scenario(scenario, references, sitting), is_new=True)
    game = Game.set_up(book, request.players, traced=True)
    timeline = Timeline(game, sitting.seed)
    timeline.add(Played(game, Act("start"), game.begin()))
    return Opened(timeline, book.name, references, sitting, {"players": str(len(game.players))}, is_new=True)


def _begins_like_a_save(target: str) -> bool:
    text = Files().text(Path(target))
    return "\nsave:" in text or text.startswith(("save:", SAVE_START))


def seed_for(book: Book, wanted: int | None = None) -> str:
    # A short seed could be found from one's own cards, by trying every one.
    return str(secrets.randbelow(10**18 if book.rules.secrets else 10**9) if wanted is None else wanted)


def _from_file(path: Path, request: Request) -> Opened:
    if request.players is not None:
        raise WrongRequest("A scenario or a saved game has its own number of players.")
    overrides = Overrides(request.house_rules, request.settings, current_rules=request.current_rules)
    overrides = overrides.bringing(request.bring)
    library, report = Library(overrides), Report()
    top = library.files.read(path, report)
    titles = [title for title, _ in top.pairs_of("scenarios")] if top else []
    title = _chosen(titles, path, request.only).text if titles else None
    found = library.scenarios(path, report, lambda each: each == title)
    report.raise_errors()
    if not top or not found:
        message = "This file has no scenario to play."
        place = loose_scalar(request.target, "command line").span
        raise InputError.at("no-scenarios", message, place, "Write one under `scenarios:`.")
    scenario, note = found[0], top.get("save")
    if note and overrides.party:
        raise WrongRequest("A saved game goes on with its own figures. Bring a party to a new game.")
    sitting = read_sitting(note, report) if note else Sitting(seed_for(scenario.book, request.seed))
    report.raise_errors()
    if request.seed is not None:
        sitting.seed = str(request.seed)
    references = References.of_scenario(top, scenario, request.house_rules)
    return from_scenario(scenario, references, sitting, path if note else None)


def from_scenario(
    scenario: Scenario, references: References, sitting: Sitting, save: Path | None = None
) -> Opened:
    """The game as it stands after the scenario's steps. `save` is its file, if that is a saved game."""
    timeline = Timeline(scenario.set_up(traced=True), sitting.seed)
    opened = Opened(timeline, scenario.title, references, sitting, scenario.header, save)
    opened.warnings = left_behind(scenario.warnings)
    if save or scenario.steps[-1].unfinished:
        opened.difference = replay(scenario, timeline)
    else:
        _play_script(scenario, timeline)
    return opened


def _chosen(titles: Sequence[Scalar], path: Path, only: str | None) -> Scalar:
    selection = Selection(only)
    picked = [each for each in titles if selection.in_file(path)(each.text)]
    found = [each for each in picked if selection.is_whole_title(each.text)] or picked
    if len(found) == 1:
        return found[0]
    if not found:
        raise InputError([selection.none_picked()])
    message = f"{len(found)} scenarios of this file could be meant."
    remedy = "Add `--only` and a part of one title:" + "".join(f"\n{each.text}" for each in found)
    raise InputError.at("which-scenario", message, found[0].span, remedy)


def replay(scenario: Scenario, timeline: Timeline) -> StepFailed | None:
    """Keeps the steps before the first that fails."""

    def keep(run: StepRun) -> None:
        for played in () if run.refusal else run.history:
            timeline.add(played, typed=_begins_a_line(played), script=run.step.script)

    return run_scenario(scenario, keep).failure


def _begins_a_line(played: Played) -> bool:
    pending = played.before.pending
    if played.act.sort == "answer" and isinstance(pending, Decision):
        return pending.move is None and not answers_itself(pending)
    return played.act.sort not in ("given", "start")


def _play_script(scenario: Scenario, timeline: Timeline) -> None:
    """Steps are played as written, their open dice rolled. What follows a bare `start` is the player's."""
    first = scenario.steps[0]
    scripted = len(scenario.steps) > 1 or bool(first.dice or first.cards or first.answers)
    turns = {name.text for name, _ in scenario.book.rules.root.pairs_of("phases")}
    windows = {name: each for name, each in scenario.always.offers.items() if name not in turns}
    always = replace(scenario.always, offers=windows) if scripted else type(scenario.always)()
    scenario, cursor = replace(scenario, always=always), START

    def watch(before: Game, act: Act, after: Game) -> None:
        played = Played(before, act, after)
        timeline.add(played, typed=_begins_a_line(played), script=scenario.script)

    while len(timeline) < LONGEST_SCRIPT:
        game, cursor = advance(scenario, timeline.game, cursor, assume=scripted, watch=watch)
        if not scripted or not isinstance(game.pending, Roll | Draw):
            return
        act = timeline.by_chance()
        watch(game, act, act.apply(game))
    fault = endless()
    raise InputError.at(fault.code, fault.message, scenario.span, fault.remedy)
