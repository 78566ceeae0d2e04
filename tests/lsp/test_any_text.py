"""Every question has an answer at any place of any text, and that answer lies inside the text."""

import random
from contextlib import suppress

import pytest

from interpreter.workspace.language.completion import complete
from interpreter.workspace.language.hover import hover
from interpreter.workspace.language.outline import project_outline
from interpreter.workspace.language.references import definitions, references
from interpreter.workspace.language.rename import RenameRefused, rename

FILES = (
    "game/rulebook.yaml",
    "game/rules.yaml",
    "game/scenarios/turns.yaml",
    "game/lang/de.yaml",
    "hard.yaml",
)
PIECES = [
    *"{}[]()\"':,.-#&*!|>?\n\t \0",
    ": ",
    "\n  ",
    "\n- ",
    "\r\n",
    "&a ",
    "*a",
    "---\n",
    "🎲",
    "e\u0301",
    "²",
    "\ud800",
]


def mutated(text, chance):
    for _ in range(chance.randint(0, 3)):
        start, other = chance.randrange(len(text) + 1), chance.randrange(len(text) + 1)
        put = chance.choice(["", chance.choice(PIECES), text[other : other + 20]])
        text = text[:start] + put + text[start + chance.choice([0, 0, 1, 5, 30, 1000]) :]
    return text


@pytest.mark.parametrize("name", FILES)
def test_any_text(desk, name):
    chance, written = random.Random(name), (desk.folder / name).read_text(encoding="utf-8")
    for _ in range(40):
        desk.workspace.set_buffer(desk.folder / name, mutated(written, chance))
        document = desk.open(name)
        offset = chance.randint(0, len(document.file.text))
        typed = complete(document, offset).typed
        assert 0 <= typed.start <= typed.end == offset
        if found := hover(document, offset):
            assert found.span.start <= offset <= found.span.end
        spans = [*definitions(document, offset), *(each.span for each in references(document, offset))]
        spans += [each.extent for _, sections in project_outline(document) for each in sections]
        assert all(0 <= each.start <= each.end <= len(each.file.text) for each in spans)
        with suppress(RenameRefused):
            edits = rename(document, offset, "fresh")
            assert all("fresh" in each.text for own in edits.values() for each in own)
