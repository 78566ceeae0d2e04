"""A whole game with a party in it, as a scenario."""

from pathlib import Path

from interpreter.game import Book
from interpreter.scenarios.model import Overrides, Recipe, Scenario
from interpreter.scenarios.scenario_checker import ScenarioChecker
from interpreter.scenarios.yaml_writer import yaml_text
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import loose_scalar
from interpreter.source.reader import parse_yaml
from interpreter.source.trees import Plain

_NO_FILE = Path("the game")


def whole_game(book: Book, named: str, overrides: Overrides, players: int | None) -> Scenario:
    """`named` is the book as a command names it. Raises `InputError`.

    Without `players`, as many play as the party's file says, if the book allows that.
    """
    assert overrides.party
    report, (fewest, most) = Report(), book.rules.player_range
    book.first_phase()
    if players is None:
        players = min(max(int(overrides.party.text_of("players", "0")), fewest), most)
    book.check_players(players, loose_scalar(str(players), "--players").span, report)
    report.raise_errors()
    written: dict[str, Plain] = {
        "rulebook": named,
        "scenarios": {book.name: {"players": str(players), "start": "game"}},
    }
    top = parse_yaml(_NO_FILE.name, yaml_text(written), report)
    assert top
    [(title, node)] = top.pairs_of("scenarios")
    scenario = ScenarioChecker(book, report).scenario(
        top, title, node, Recipe(_NO_FILE, title.text, overrides)
    )
    report.raise_errors()
    return scenario
