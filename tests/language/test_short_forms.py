"""Entries in short: `together`, and fields with `adds_to`."""

import pytest
from click.testing import CliRunner

from interpreter.commands import rulebrew
from interpreter.game import Game, load_book
from tests.snippets import snippet

BOOK = """\
format: 1
name: Guides
settings: {usual: common}
choices: {tongue: [common, dwarvish], way: [north]}
kinds:
  saying: {}
  tale: {fields: {length: 1, told_in: {type: tongue, adds_to: tongue, default: common}}}
  guide:
    together: {skills: [climbing, rowing]}
    fields:
      climbing: 0
      rowing: 0
      tongues: {type: list of tongue, adds_to: tongue}
      tales: {type: list of tale, adds_to: tales}
      motto: {type: saying or nothing, adds_to: sayings}
catalogs:
  sayings: {kind: saying, entries: {onwards: {}}}
  tales: {kind: tale, entries: {mine: {name: The Lost Mine}}}
  guides: {kind: guide, entries: {ulla: {%s}}}
view: {say: "{usual}"}
"""


def book_with(tmp_path, fields):
    (path := tmp_path / "book.yaml").write_text(BOOK % fields, encoding="utf-8")
    return path


@pytest.mark.parametrize(
    ("fields", "holds"),
    [
        ("skills: [3, 1]", "ulla.climbing == 3 and ulla.rowing == 1"),
        ("rowing: 5, skills: [3, 1]", "ulla.climbing == 3 and ulla.rowing == 5"),
        ("tongues: [Common, High Elvish]", "ulla.tongues == [common, high_elvish] and count(tongue) == 3"),
        ("tongues: [usual, last(tongue)]", "ulla.tongues == tongue"),
        ("tongues: [tales, 3D signs, north, in]", "count(tongue) == 6 and count(tales) == 1"),
        ("tales: [the lost mine, mine, first(tales)]", "ulla.tales == [mine, mine, mine]"),
        ("tales: [{name: The Flood, length: 2, told_in: orcish}]", "the_flood.told_in == last(tongue)"),
        ("tales: [{length: 2}, {length: 3}]", "[t.length for t in ulla.tales] == [2, 3]"),
        ("motto: Logic is everything", 'ulla.motto.name == "Logic is everything"'),
        ("motto: duty", "ulla.motto == duty"),
        ("motto: nothing", "count(sayings) == 1"),
    ],
)
def test_what_is_written_in_short_is_there(tmp_path, fields, holds):
    book = load_book(book_with(tmp_path, fields))
    assert Game.set_up(book, 1).evaluate(snippet(book, holds)) is True


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ("skills: [3]", "takes 2 values"),
        ("tongues: [dwarfish]", "warning[new-word]"),
        ("motto: onwads", "Did you mean `onwards`?"),
        ("tales: [flood]", "error[unknown-name]"),
        ("tales: [{name: The Flood, lenth: 2}]", "Did you mean `length`?"),
    ],
)
def test_a_slip_is_reported_once(tmp_path, fields, told):
    output = CliRunner().invoke(rulebrew, ["validate", str(book_with(tmp_path, fields))]).output
    assert told in output
    assert output.count("-->") == 1
