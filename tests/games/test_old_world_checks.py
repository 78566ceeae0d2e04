"""Mistakes in a swapped map or card are errors that point at the line to mend."""

import shutil
from pathlib import Path

import pytest

from interpreter.game import load_book
from interpreter.source.diagnostics import InputError

BOOK = Path(__file__).parents[2] / "rulebooks" / "old-world"


@pytest.mark.parametrize(
    ("file", "old", "new", "line_with", "words"),
    [
        ("map", "roads: [kingsbridge]", "roads: [kingsbrige]", "kingsbrige", "kingsbrige"),
        (
            "map",
            "region: blackwood, capital: yes",
            "region: blackwood",
            "  blackwood:",
            "exactly one capital",
        ),
        ("map", "Elk Ford,", "Elk Ford, capital: yes,", "  frostmark:", "exactly one capital"),
        ("map", "Gull Rock, region: saltcoast", "Gull Rock, region: saltcost", "saltcost", "saltcost"),
        (
            "map",
            "      slag_pit:",
            "      far_isle: {region: saltcoast, x: 0, y: 0}\n      slag_pit:",
            "far_isle",
            "No way leads",
        ),
        ("adventures", "difficulty: 10", "difficulty: 11", "  sleeping_wyrm:", "difficulty from 1 to 10"),
        ("heroes", "defence: 4", "defence: 0", "  bruna:", "defence of at least 1"),
    ],
)
def test_a_mistake_in_the_content_is_located(
    tmp_path: Path, file: str, old: str, new: str, line_with: str, words: str
) -> None:
    copy = shutil.copytree(BOOK, tmp_path / "old-world")
    changed = copy / "content" / f"{file}.yaml"
    text = changed.read_text(encoding="utf-8")
    assert text.count(old) == 1
    text = text.replace(old, new)
    changed.write_text(text, encoding="utf-8")

    with pytest.raises(InputError) as raised:
        load_book(copy)

    [error] = raised.value.diagnostics
    assert words in error.message
    assert Path(error.span.file.name).name == changed.name
    assert line_with in text.splitlines()[error.span.line - 1]
