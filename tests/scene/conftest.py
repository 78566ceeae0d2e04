from pathlib import Path

import pytest

from interpreter.game import Game, load_book
from interpreter.game.known_game import KnownGame
from interpreter.game.observation import Observation
from interpreter.narration.voice import Voice
from interpreter.scene import scene_of
from interpreter.source.diagnostics import Report
from interpreter.source.nodes import loose_scalar

SMUGGLERS = Path(__file__).with_name("smugglers.yaml").read_text("utf-8")


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes the smugglers' book with more sections, and other files beside it."""
    monkeypatch.chdir(tmp_path)

    def write(more="", files=None, rules=SMUGGLERS):
        for name, content in {"rulebook.yaml": rules + more, **(files or {})}.items():
            path = tmp_path / "book" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / "book"

    return write


@pytest.fixture
def scene():
    """What the first player sees of a book's table after some steps."""

    def scene(book, *steps, house_rules=()):
        book = load_book(book, house_rules)
        game, script = Game.set_up(book, traced=True), book.script()
        for step in steps:
            report = Report()
            checked = script.steps(loose_scalar(step, "test"), report)
            report.raise_errors()
            game = game.run(checked)
        seen = KnownGame(Observation(game, game.players[0])) if book.rules.secrets else game
        return scene_of(seen, Voice(book))

    return scene
