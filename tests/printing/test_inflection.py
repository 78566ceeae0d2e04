"""Plurals, and the forms of names."""

from decimal import Decimal
from fractions import Fraction
from types import SimpleNamespace

import pytest
from babel import Locale

from interpreter.game import Game, load_book
from interpreter.narration.translations.translated_voice import voice_for
from interpreter.runtime.labels import label_of
from interpreter.runtime.plurals import rules_of
from interpreter.runtime.templates import template_of
from interpreter.runtime.values import Phrase
from interpreter.source.diagnostics import Fix, InputError, Report, apply_fix
from interpreter.source.reader import parse_yaml
from interpreter.workspace.language.translation_edits import text_edits
from tests.snippets import snippet

BOOK = """\
format: 1
name: Hunt
kinds: {enemy: {}}
enemies: {kobold: {}, ghost: {}}
procedures:
  shoot:
    of: {target: enemy, n: number}
    do: {say: "{n} {n|arrow|arrows} at {target}"}
"""
SAID = "{n} {n|arrow|arrows} at {target}"
GERMAN = f"""\
names: {{kobold: Kobold, ghost: Geist}}
forms:
  Kobold: {{acc: den Kobold}}
texts:
  "{SAID}": "{{n}} {{n|Pfeil|Pfeile}} auf {{target:acc}}"
"""


@pytest.fixture
def hunt(tmp_path):
    def hunt(rules=BOOK, german=GERMAN):
        (tmp_path / "lang").mkdir()
        (tmp_path / "lang/de.yaml").write_text(german, "utf-8")
        (tmp_path / "rulebook.yaml").write_text(rules, "utf-8")
        return load_book(tmp_path)

    return hunt


@pytest.mark.parametrize(
    ("language", "forms", "numbers", "expected"),
    [
        ("en", "a|b", [0, 1, 2, -1, Fraction(3, 2), Fraction(4, 3)], "bababb"),
        (
            "pl",
            "a|b|c|d",
            [0, 1, 2, 5, 12, 22, 101, Fraction(3, 2), Fraction(4, 3), 10**40 + 2],
            "cabccbcddb",
        ),
        ("pl", "a|b|c", [Fraction(3, 2)], "c"),
        ("pt-BR", "a|b", [0, 1, 2, 10**6], "aabb"),
        ("de_AT", "a|b", [0, 1], "ba"),
        ("klingon", "a|b", [1, 2], "ab"),
    ],
)
def test_each_number_gets_its_form(language, forms, numbers, expected):
    template = template_of(f"{{n|{forms}}}", language)
    assert "".join(label_of([], Phrase(template, (number,))) for number in numbers) == expected


def test_a_bar_in_quotes_is_no_plural():
    assert template_of('{joined(row, "|")}').holes == ('joined(row, "|")',)


def test_a_translation_inflects_numbers_and_names(hunt):
    book = hunt()
    voice, world = voice_for(book, "de"), Game.set_up(book).world
    kobold, ghost = (entry.thing for entry in book.rules.entries)
    said = [Phrase(template_of(SAID), (n, n, who)) for n, who in ((1, kobold), (2, (ghost, kobold)))]
    assert [voice.phrase(world, each) for each in said] == [
        "1 Pfeil auf den Kobold",
        "2 Pfeile auf Geist, den Kobold",
    ]
    assert voice.template(template_of(SAID)).fill(["1", "1", "Kobold 2"]) == "1 Pfeil auf den Kobold 2"


def test_one_line_gives_a_form_to_every_other_name(hunt):
    voice = voice_for(
        hunt(german=GERMAN.replace("forms:", 'forms:\n  "{name}": {acc: "Herrn {name}"}')), "de"
    )
    assert voice.template(template_of(SAID)).fill(["1", "1", "Ork 2"]) == "1 Pfeil auf Herrn Ork 2"


def test_a_joined_list_is_translated(hunt):
    rules = BOOK + """formulas:\n  all: {value: 'joined(enemies, ", ", " and ")'}\n"""
    book = hunt(rules, GERMAN + '  " and ": " und "\n')
    game = Game.set_up(book)
    assert (
        voice_for(book, "de").label(game.world, game.evaluate(snippet(book, "all()"))) == "Kobold und Geist"
    )


@pytest.mark.parametrize(
    ("rules", "german", "said"),
    [
        (BOOK.replace("|arrows", ""), GERMAN, "has 1 form"),
        (BOOK + "language: pl", GERMAN, "one, few, many"),
        (BOOK + "language: Polish", GERMAN, "`Polish` are not known"),
        (BOOK.replace("{n|", "{target|"), GERMAN, "must be a number"),
        (BOOK, GERMAN.replace("|Pfeile", "|Pfeile|Pfeilen"), "has 3 forms"),
        (BOOK, GERMAN.replace(":acc", ":akk"), "No name has the form `akk`"),
        (BOOK, GERMAN.replace("target:", "traget:"), "no placeholder `{traget}`"),
    ],
)
def test_mistakes(hunt, rules, german, said):
    with pytest.raises(InputError) as raised:
        voice_for(hunt(rules, german), "de")
    assert said in raised.value.diagnostics[0].message


def test_a_renamed_value_is_renamed_in_its_plurals_and_forms():
    text = 'texts: {"{n} at {foe}": "{n} {n|n|ns} auf {foe:foe}"}'
    document = SimpleNamespace(role="translation", tree=parse_yaml("de.yaml", text, Report()))
    edits = tuple(text_edits([document], {"{n} at {foe}": "{k} at {orc}"}))
    assert apply_fix(Fix("", edits), text) == 'texts: {"{k} at {orc}": "{k} {k|n|ns} auf {orc:foe}"}'


def test_german_counts_as_babel_says():
    categories, rule = rules_of("de")
    babels = Locale("de").plural_form
    numbers = [*map(Decimal, range(120)), Decimal("0.5"), Decimal("1.5")]
    assert [rule(each) for each in numbers] == [babels(each) for each in numbers]
    assert set(categories) == {*babels.tags, "other"}
