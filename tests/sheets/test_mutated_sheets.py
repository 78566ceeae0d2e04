"""Whatever is done to a sheet, it gives a book or messages that have a place."""

import re
from random import Random

import pytest

from interpreter.render.diagnostics import as_json, as_text
from interpreter.workspace.workspace import Workspace
from tests.sheets.books import ods, rule, unzipped, xlsx, zipped

ROUNDS = 80
ROWS = [
    ["Name", "Id", "Price", "Damage", "Style", "Both hands", "Tags", "Bands", "Holds", "Qty", "Is"],
    ["Axe", "axe", 2.5, "1d6", "Hand", True, "a; b", "1; 2", "rope: 2", 2, "weapon"],
    ["Old club", None, 4, "2", None, False, "[x]", "1 to 3", "Axe", 1, None],
]
CSV = "\n".join(",".join("" if each is None else str(each) for each in row) for row in ROWS)
JSON = (
    '[{"name": "Axe", "price": 2.5, "tags": ["a"], "holds": [{"rope": 2}]}, {"id": "club", "is": "weapon"}]'
)
PIECES = [
    *',;\t\n\r"\'[]{}():=-+%#\\ \0\x1b\ufeff²é', "1,200", "03-Jan", "9" * 5000, "1E+99", "original",
    "Name", "null",
    "[[1]]", '{"a": 1}', "triggers", "-1", "0", "XFD1048576", "99999999", "sep=;\n", "wand", "<", "nan",
]  # fmt: skip


def mutated(text, random):
    """Changes whole words, so that XML and JSON often stay readable."""
    parts = re.split(r"(\w+)", text)
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(parts))
        piece = random.choice([random.choice(PIECES), random.choice(parts), ""])
        parts[at] = random.choice([piece, piece, parts[at] + piece])
    return "".join(parts)


def mutated_workbook(data, random):
    if random.random() < 0.2:
        at = random.randrange(len(data))
        return data[:at] + random.randbytes(2) + data[at + random.choice([2, 50, 9999]) :]
    parts = unzipped(data)
    name = random.choice([name for name in parts if re.search("sheet1|content.xml|workbook|shared", name)])
    return zipped(parts | {name: mutated(parts[name], random)})


@pytest.mark.parametrize(
    ("name", "original"),
    [
        ("weapons.csv", CSV),
        ("weapons.json", JSON),
        ("a.xlsx", xlsx({"Weapons": ROWS})),
        ("a.ods", ods({"Weapons": ROWS})),
    ],
    ids=["csv", "json", "xlsx", "ods"],
)
def test_a_mutated_sheet_gives_a_book_or_located_messages(name, original):
    assert Workspace().check(rule({name: original})).book
    random, outcomes = Random(name), set()
    for _ in range(ROUNDS):
        content = (mutated if isinstance(original, str) else mutated_workbook)(original, random)
        checked = Workspace().check(rule({name: content}))
        errors = [each for each in checked.diagnostics if each.severity == "error"]
        assert bool(checked.book) != bool(errors), content
        for each in errors:
            assert each.span.file.name in (name, "rule.yaml") and as_text(each) and as_json(each), content
        outcomes.add(bool(errors))
    assert outcomes == {True, False}
