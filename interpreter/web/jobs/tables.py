"""Sets games up for the table. Each is written as a new save, which `web/tables/` then plays."""

from functools import lru_cache
from pathlib import Path

from interpreter.game import Game
from interpreter.game.earlier_releases import release_warnings
from interpreter.narration.voice import Voice
from interpreter.rulebook.files import Files
from interpreter.rulebook.stored_rules import load_bundle
from interpreter.scenarios.saves import Sitting
from interpreter.session import Opened, Session, open_game
from interpreter.session import Request as GameRequest
from interpreter.session.new_rules import under_new_rules
from interpreter.session.start import from_scenario, new_game, seed_for
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import Node, loose_scalar
from interpreter.source.plain_text import one_line
from interpreter.source.trees import plain
from interpreter.web.folder import GAMES_FOLDER
from interpreter.web.jobs.creation import file_stem
from interpreter.web.jobs.projects import describe
from interpreter.web.jobs.request import Request, job
from interpreter.web.replies import Record, RequestRefused
from interpreter.web.tables.book_files import language_records
from interpreter.web.tables.chances import chances_record
from interpreter.web.tables.links import Links
from interpreter.web.tables.records import BOTS, seat_records
from interpreter.web.tables.saved_games import references_to, saved_game_at, saves_of
from interpreter.workspace.project_scenarios import ProjectScenarios

# A book may allow any number, and each is set up to find its seats' names.
MOST_PLAYERS = 24


@job
def setup(request: Request) -> Record:
    book = request.book
    assert book.sources
    least, most = book.rules.player_range
    counts = range(least, max(least, min(most, MOST_PLAYERS)) + 1)
    return {
        "name": describe(request, request.project)["name"],
        "players": {"min": least, "max": counts[-1]},
        "seats": {str(count): seat_records(Game.set_up(book, count), Voice(book)) for count in counts},
        "bots": BOTS,
        "languages": language_records(book, book.sources.folder, request.files),
        "hasSecrets": book.rules.secrets,
        "hasEvaluation": book.rules.evaluation is not None,
        **chances_record(book.rules),
        "saves": saves_of(request.folder, request.project, request.files),
    }


@job
def open(
    request: Request,
    players: int | None = None,
    bots: dict[str, str | None] | None = None,
    askDice: bool = False,
    askCards: bool | None = None,
    seed: int | str | None = None,
    lang: str = "",
    save: str | None = None,
    scenarioFile: str | None = None,
    scenarioTitle: str = "",
    bring: str | None = None,
) -> Record:
    if save is not None:
        return {"table": request.folder.id_of(saved_game_at(request.folder, save, request.files).path)}
    if scenarioFile is not None:
        opened = _scenario(request, scenarioFile, scenarioTitle)
    else:
        party = bring and str(request.folder.writable(bring))
        opened = new_game(request.book, GameRequest(str(request.project), players=players, bring=party))
        opened.title, opened.references = (
            describe(request, request.project)["name"],
            references_to(request.project),
        )
    if seed is not None and (typed := one_line(str(seed)).strip()):
        opened.sitting.seed = opened.timeline.seed = typed
    opened.sitting.ask_dice, opened.sitting.lang = bool(askDice), str(lang)
    opened.sitting.ask_cards = None if askCards is None else bool(askCards)
    session = Session(opened)
    for seat, bot in (bots or {}).items():
        if bot:
            session.give_seat(seat, bot)
    warnings = (*release_warnings(session.book), *opened.warnings)
    return {"table": _saved(request, session), "note": " ".join(each.message for each in warnings)}


def _scenario(request: Request, file: str, title: str) -> Opened:
    project = ProjectScenarios(request.workspace.library(), request.project, request.book)
    paths = (path for path in project.files if request.folder.id_of(path) == file)
    wanted = [each for path in paths for each in project.listed_in(path) if each.title == title]
    outcome = next(project.play(wanted), None)
    if outcome is None or outcome.result is None:
        raise RequestRefused("That scenario cannot be played as it stands.")
    scenario = outcome.result.scenario
    return from_scenario(scenario, references_to(request.project), Sitting(seed_for(scenario.book)))


def _saved(request: Request, session: Session) -> str:
    """Writes a new save, and gives its id. Links to an earlier game of that name must not open this one."""
    folder, links = request.folder, Links(request.folder.root)
    home = folder.path_of(GAMES_FOLDER)
    home.mkdir(exist_ok=True)
    table = folder.id_of(folder.unused_name(file_stem(session.opened.title), ".yaml", home))
    for link in links.of_table(table):
        links.remove(link)
    session.autosave.save_as(folder.writable(table))
    return table


@job
def rules(request: Request, table: str) -> Record:
    """Only what the files say counts, not how they are laid out or what the house rule is called."""
    save = saved_game_at(request.folder, table, request.files)
    note = save.head.get("save")
    stored = _stored_rules(save.path, note.text_of("checksum") if note else "")
    return {"differ": stored != _rules_text(request.book.rules.root)}


@job
def adopt(request: Request, table: str) -> Record:
    """The game goes on in a new save, and the old one is left as it is."""
    save = saved_game_at(request.folder, table, request.files)
    old = open_game(GameRequest(str(save.path)), must_be_save=True)
    stored, book = old.timeline.first.book.sources, request.book
    if stored and stored.settings:
        project = loose_scalar(str(request.project), "project")
        book = request.workspace.library().book(project, Report(), settings=stored.settings) or book
    opened, note = under_new_rules(old, book, references_to(request.project))
    if save.project != request.project:
        opened.title = describe(request, request.project)["name"]
    return {
        "table": _saved(request, Session(opened)),
        "note": f"{note} The game under the old rules is still in `{table}`.",
    }


@lru_cache(maxsize=8)
def _stored_rules(path: Path, checksum: str) -> str:
    """`checksum` tells the cache of another game in the same file."""
    top = Files().read(path, Report())
    bundle = plain(stored) if top and (stored := top.get("rules")) else None
    sources = load_bundle(bundle | {"settings": []}, Report()) if isinstance(bundle, dict) else None
    return _rules_text(sources.root) if sources else ""


def _rules_text(root: Node) -> str:
    return repr([(key.text, plain(part)) for key, part in root.pairs() if key.text != "name"])
