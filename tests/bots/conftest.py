from textwrap import dedent

import pytest

from interpreter.game import Game, load_book


@pytest.fixture
def begun(tmp_path):
    def begun(text, traced=False):
        path = tmp_path / "rulebook.yaml"
        path.write_text("format: 1\nname: Test\n" + dedent(text).lstrip("\n"), encoding="utf-8")
        return Game.set_up(load_book(path), traced=traced).begin()

    return begun
