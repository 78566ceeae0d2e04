"""A whole game with a party in it, as a scenario."""

from pathlib import Path

from interpreter.game import Book
from interpreter.scenarios.model import Overrides, Recipe, Scenario
from interpreter.scenarios.scenario_checker import ScenarioChecker
from interpreter.scenarios.yaml_writer import yaml_text
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import loose_scalar
from interpreter.source.reader import parse_yaml


def whole_game(book: Book, overrides: Overrides, players: int | None) -> Scenario:
    """Without `players`, as many as the party's file says, if the book allows it. Raises `InputError`."""
    assert overrides.party
    report, (fewest, most) = Report(), book.rules.player_range
    book.first_phase()
    if players is None:
        players = min(max(int(overrides.party.text_of("players", "0")), fewest), most)
    book.check_players(players, loose_scalar(str(players), "--players").span, report)
    report.raise_errors()
    text = yaml_text({"scenarios": {book.name: {"players": str(players), "start": "game"}}})
    top = parse_yaml("the game", text, report)
    assert top
    [(title, node)] = top.pairs_of("scenarios")
    scenario = ScenarioChecker(book, report).scenario(top, title, node, Recipe(Path(), title.text, overrides))
    report.raise_errors()
    return scenario
